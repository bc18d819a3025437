/* Runs the user's dasm or build command. Everything here waits for it, so call it from a job. */
#pragma once

#include "app/game/source/wyrm-game-text.h"
#include "model/wyrm-progress.h"

/* The user's own settings. A document never supplies them. Any of them may be NULL or "". */
typedef struct {
  const char *dasm;    /* the program; by default, dasm on PATH */
  const char *command; /* builds the game in place of dasm: sh runs it in the game's folder, with
                          the game's file as $1 */
  const char *rom;     /* what the command writes, from the game's folder; by default, the newest
                          .bin or .a26 there, or in bin or build, that is named after the game */
} WyrmBuildTools;

typedef struct {
  int value;
  bool is_referenced;
} WyrmSymbol;

typedef struct {
  GBytes *rom;
  GHashTable *symbols; /* a name to its WyrmSymbol */
  GStrv included;      /* the names of the source files, as the source spells them */
} WyrmAssembly;

void wyrm_assembly_clear (WyrmAssembly *assembly);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (WyrmAssembly, wyrm_assembly_clear)

/* After a failed build the error is WYRM_ERROR_MALFORMED, with a line for each complaint. One that
 * has a place reads "FILE:LINE: text", where FILE is relative to the game's folder or absolute. */

/* Assembles the game where it is, and writes nothing there. */
gboolean wyrm_assemble (const char *path, const WyrmGameSetup *setup, const WyrmBuildTools *tools,
                        WyrmAssembly *assembly, WyrmProgress *progress, GError **error);

/* Assembles a copy of the game, in which the files of text have these contents. */
GBytes *wyrm_assemble_copy (const WyrmGameText *text, GBytes *const *contents,
                            const WyrmGameSetup *setup, const WyrmBuildTools *tools,
                            WyrmProgress *progress, GError **error);

/* Runs tools->command, and gives the ROM that it wrote. */
GBytes *wyrm_run_build_command (const char *path, const WyrmBuildTools *tools,
                                WyrmProgress *progress, GError **error);
