/* Changes a game's source so that it builds to an edited image, and to nothing else.
 *
 * Making a rewrite changes no file, so its diff can be shown first. Both steps may wait for a
 * program, so call them from a job.
 */
#pragma once

#include "app/game/source/wyrm-build.h"

typedef struct {
  WyrmBuild *build;
  GBytes *image;
  GPtrArray *contents; /* for each file of build->text, its new GBytes; empty for a ROM */
  GPtrArray *notes;    /* of sentences: each name that became a number, or was redefined */
  int n_bytes;         /* that differ */
} WyrmRewrite;

/* image has the size of build->image. Fails, with a line for each place, if a byte has no operand
 * of its own. An expression becomes a number only with replace_expressions, and without it the code
 * of the error is WYRM_ERROR_IMPOSSIBLE if nothing else is wrong. A game that Wyrm assembles is
 * proved here: a changed copy must give exactly the image. */
WyrmRewrite *wyrm_rewrite_new (const WyrmBuild *build, GBytes *image, gboolean replace_expressions,
                               WyrmProgress *progress, GError **error);
void wyrm_rewrite_free (WyrmRewrite *rewrite);
G_DEFINE_AUTOPTR_CLEANUP_FUNC (WyrmRewrite, wyrm_rewrite_free)

/* A unified diff, in the files' own encoding, with paths relative to folder. For a ROM it lists the
 * bytes. */
GBytes *wyrm_rewrite_diff (const WyrmRewrite *rewrite, const char *folder);

/* The paths that applying would replace, ending in NULL. There are none for a ROM. */
GStrv wyrm_rewrite_list_files (const WyrmRewrite *rewrite);

/* Replaces all of the files or none. It refuses if one has changed on disk since the build. A game
 * with a build command is built again, and gets its old files back unless that gives the image. */
gboolean wyrm_rewrite_apply (const WyrmRewrite *rewrite, WyrmProgress *progress, GError **error);

/* Where a ROM's patched copy goes by default: game.bin gives game-edited.bin. */
char *wyrm_patched_copy_path (const char *path);
