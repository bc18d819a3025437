/* A user's game as it is on disk: its ROM, and where in the source each byte is spelled.
 *
 * A build does not change once it is made, so threads may share it.
 */
#pragma once

#include "app/game/source/wyrm-assembler.h"
#include "console/wyrm-cart.h"

typedef enum {
  WYRM_BUILD_ROM,     /* there is no source */
  WYRM_BUILD_DASM,    /* Wyrm ran dasm */
  WYRM_BUILD_COMMAND, /* the user's command made the ROM */
  WYRM_BUILD_TABLES,  /* nothing builds it, and its image is its operands' bytes in a row */
} WyrmBuildKind;

typedef struct {
  const char *name; /* interned, and unique: namesakes get #2 and so on */
  int offset;       /* in the image */
  bool is_referenced;
} WyrmBuildLabel;

typedef struct {
  WyrmBuildKind kind;
  WyrmPath path; /* absolute */
  char *name;    /* for messages */
  WyrmGameSetup setup;
  WyrmBuildTools tools; /* its strings are interned */
  GBytes *image;

  WyrmGameText *text;  /* NULL for a ROM */
  int *operands;       /* for each byte of the image, the index of its operand in text, or -1 */
  GArray *labels;      /* of WyrmBuildLabel, by offset */
  GHashTable *offsets; /* an interned label to its offset */
} WyrmBuild;

/* Reads or builds the game, which waits for a program, so call it from a job. tools may be NULL.
 * wyrm-assembler.h has the form of a failed build's error. */
WyrmBuild *wyrm_build_new (const char *path, const WyrmGameSetup *setup,
                           const WyrmBuildTools *tools, WyrmProgress *progress, GError **error);
WyrmBuild *wyrm_build_ref (const WyrmBuild *build);
void wyrm_build_unref (WyrmBuild *build);
G_DEFINE_AUTOPTR_CLEANUP_FUNC (WyrmBuild, wyrm_build_unref)

/* Whether a file is named as ROMs are. */
bool wyrm_build_is_rom_name (const char *path);

/* Fails, with the reason, if the image is no ROM. */
gboolean wyrm_build_check_program (const WyrmBuild *build, GError **error);

/* The type that a setup names, or WYRM_CART_AUTO. */
WyrmCartType wyrm_game_setup_cartridge (const WyrmGameSetup *setup);

/* The last label at or before an offset, or NULL. A command gives no symbols, so there a byte has a
 * label only if its operand was found. */
const WyrmBuildLabel *wyrm_build_label_before (const WyrmBuild *build, int offset);

/* The operand that spells a byte of the image, or NULL. */
const WyrmOperand *wyrm_build_operand_at (const WyrmBuild *build, int offset);

/* A new text that names a byte for people: "game.asm:120", "Hero+3" or "offset $0F20". */
char *wyrm_build_describe (const WyrmBuild *build, int offset);

/* The bytes of all operands that have a value, which are the image of WYRM_BUILD_TABLES. */
GBytes *wyrm_game_text_image (const WyrmGameText *text);

/* wyrm-byte-map.c. Each fills build->operands and build->labels. */

/* Asks dasm itself, by assembling copies in which every operand spells its own number. Returns
 * FALSE, with nothing filled, if those do not assemble to the same layout. */
gboolean wyrm_map_by_probing (WyrmBuild *build, GHashTable *symbols, WyrmProgress *progress);

/* Looks for each run of plain numbers in the image. */
void wyrm_map_by_searching (WyrmBuild *build);

/* For WYRM_BUILD_TABLES. */
void wyrm_map_in_order (WyrmBuild *build);
