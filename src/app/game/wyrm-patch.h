/* Compares a document's linked sprites with their game, in both directions.
 *
 * A link keeps each byte as it was last seen. A row that differs from that has been edited here,
 * and a byte of the game that differs has been edited there.
 */
#pragma once

#include "app/game/source/wyrm-build.h"
#include "model/wyrm-document.h"

/* Who wins where a byte has changed on both sides. */
typedef enum {
  WYRM_KEEP_NEITHER, /* the user has not said; the document's value is shown meanwhile */
  WYRM_KEEP_DOCUMENT,
  WYRM_KEEP_GAME,
} WyrmKeep;

typedef struct {
  GBytes *image;        /* the build's, with the document's art */
  int n_bytes;          /* that differ from the build's */
  GPtrArray *problems;  /* of sentences: each edit that the game cannot take, and why */
  GPtrArray *conflicts; /* of sentences: each place that has changed on both sides */
} WyrmPatch;

/* written may be NULL. Otherwise it is true for each byte of the image that Wyrm has put there
 * since the document was opened, which undo may therefore take back. */
WyrmPatch *wyrm_patch_new (const WyrmDocument *document, const WyrmBuild *build, WyrmKeep keep,
                           const bool *written);
void wyrm_patch_free (WyrmPatch *patch);
G_DEFINE_AUTOPTR_CLEANUP_FUNC (WyrmPatch, wyrm_patch_free)

/* Brings changes of the game into the document's rows and links. image is the build's, or one that
 * has been written to it since. A byte that has changed on both sides stays a conflict unless keep
 * says otherwise. Returns whether the document changed. */
gboolean wyrm_patch_pull (WyrmDocument *document, const WyrmBuild *build, GBytes *image,
                          WyrmKeep keep);

/* The offset in the build of a table's first byte, or -1 if it is locked or cannot be found. */
int wyrm_link_locate (const WyrmLink *link, const WyrmLinkTable *table, const WyrmBuild *build);

typedef struct {
  const WyrmSprite *sprite;
  WyrmId frame;
  bool shares_pixels, shares_colors;
} WyrmSharer;

/* Appends a WyrmSharer for each frame of other that takes any byte that a frame of sprite does.
 * Blank bytes count. other may be sprite itself, or belong to another document. */
void wyrm_link_list_sharers (const WyrmSprite *sprite, WyrmId frame, const WyrmSprite *other,
                             const WyrmBuild *build, GArray *sharers);
