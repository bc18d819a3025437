/* Writes a document's art into its game, in two steps with the user's look at the diff between.
 * Both may wait for a program, so run them in jobs. They share nothing with the editor.
 */
#pragma once

#include "app/game/source/wyrm-rewrite.h"
#include "app/game/wyrm-patch.h"

typedef struct {
  /* The caller may set these before it prepares. */
  WyrmKeep keep;
  gboolean replace_expressions; /* with numbers, where no name has the value */
  gboolean skip_problems;       /* write what can be written, and leave the rest */
  char *rom_path;               /* owned; for a game that is only a ROM, its patched copy */

  /* After it is prepared. patch is there even if that failed. */
  WyrmPatch *patch;
  WyrmRewrite *rewrite; /* with the diff and the files; n_bytes is 0 if there is nothing to do */

  WyrmDocument *document; /* a copy */
  WyrmBuild *build;
  bool *written;
} WyrmWriteBack;

/* What preparing stopped at, where the user can decide otherwise and prepare again. */
typedef enum {
  WYRM_OBSTACLE_OTHER,
  WYRM_OBSTACLE_CONFLICTS,   /* set keep */
  WYRM_OBSTACLE_PROBLEMS,    /* set skip_problems */
  WYRM_OBSTACLE_EXPRESSIONS, /* set replace_expressions */
} WyrmObstacle;

/* written is as for wyrm_patch_new. */
WyrmWriteBack *wyrm_write_back_new (const WyrmDocument *document, const WyrmBuild *build,
                                    const bool *written);
void wyrm_write_back_free (WyrmWriteBack *write);
G_DEFINE_AUTOPTR_CLEANUP_FUNC (WyrmWriteBack, wyrm_write_back_free)

/* Works out the change and proves it, and writes nothing. An error has a line for each place. */
gboolean wyrm_write_back_prepare (WyrmWriteBack *write, WyrmProgress *progress, GError **error);
WyrmObstacle wyrm_write_back_obstacle (const WyrmWriteBack *write, const GError *error);

/* Replaces all of the source files or none, or saves the patched copy of a ROM. */
gboolean wyrm_write_back_apply (const WyrmWriteBack *write, WyrmProgress *progress, GError **error);

/* After that, makes a document's links remember what the source now holds. Returns whether the
 * document changed. */
gboolean wyrm_write_back_update (const WyrmWriteBack *write, WyrmDocument *document);
