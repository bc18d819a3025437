/* A sprite as the TIA drew it, and how that becomes a sprite of a document. Both the gallery and
 * Capture end here. */
#pragma once

#include "app/game/source/wyrm-build.h"
#include "app/game/watch/wyrm-drawn-lines.h"
#include "model/wyrm-document.h"

/* A player, or a column of the other kinds. */
typedef struct {
  int column; /* as in WyrmLinkTable */
  bool nibble, mirrored;
  WyrmSeenRow rows[WYRM_MAX_SCANLINES]; /* from the canvas's top; lefts are from any one point */
} WyrmSeenPart;

typedef struct {
  WyrmKind kind;
  int n_parts, height, row_scanlines;
  int width;  /* of the canvas, or 0 for one that holds every pixel of the players */
  int player; /* of a single part */
  int halves;
  GPtrArray *frames; /* each is an array of n_parts WyrmSeenPart */
  GPtrArray *clips;  /* of WyrmClip, whose steps name frames by their index plus 1 */
} WyrmSeenSprite;

WyrmSeenSprite *wyrm_seen_sprite_new (WyrmKind kind, int n_parts, int height, int row_scanlines);
void wyrm_seen_sprite_free (WyrmSeenSprite *seen);
G_DEFINE_AUTOPTR_CLEANUP_FUNC (WyrmSeenSprite, wyrm_seen_sprite_free)

/* Appends a frame in which nothing is drawn, and returns its parts. */
WyrmSeenPart *wyrm_seen_sprite_add_frame (WyrmSeenSprite *seen);

/* Without a name it is numbered. */
WyrmClip *wyrm_seen_sprite_add_clip (WyrmSeenSprite *seen, const char *name);

/* Makes the sprite, with the cheapest rules that allow what the game reads from tables, and adds
 * its swatches to the document. Fails if the rows move further than HMOVE can. Blank rows get the
 * colours and places that the sprite has for them, so that seen then matches it row for row. */
WyrmSprite *wyrm_seen_sprite_build (WyrmSeenSprite *seen, WyrmDocument *document, WyrmTv tv,
                                    const char *name, GError **error);

/* The link of a sprite that was built from seen. uses has the WyrmUse flags of the build's bytes,
 * or is NULL. */
WyrmLink *wyrm_seen_sprite_link (const WyrmSeenSprite *seen, const WyrmSprite *sprite, WyrmTv tv,
                                 const WyrmBuild *build, const uint8_t *uses);

/* Why a locked table cannot be edited, as the end of a sentence. */
const char *wyrm_link_explain_lock (const WyrmLinkTable *table);

/* Adds a sentence for each sort of thing in a linked sprite that cannot be edited. */
void wyrm_link_explain_locks (const WyrmSprite *sprite, GPtrArray *notes);

/* Whether a missile or the ball shows in a part of the screen. */
bool wyrm_trace_shows_bars (const WyrmTrace *trace, WyrmRect box);
