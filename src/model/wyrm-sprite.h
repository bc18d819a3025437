/* A sprite: frames of one shape, and the clips that play them. */
#pragma once

#include "model/wyrm-backdrop.h"
#include "model/wyrm-clip.h"
#include "model/wyrm-ids.h"
#include "model/wyrm-link.h"

typedef struct {
  WyrmId id;
  char *name; /* owned */
  WyrmShape shape;
  WyrmRules rules;
  /* The axis of flips and the reference for positions. It is the top left corner of this cell, so
   * a flip takes clock x to 2 * origin_x - 1 - x, and rows likewise. */
  int origin_x, origin_y;
  int row_scanlines;  /* from 1 to the most that the kind allows */
  int pixel_width;    /* of new rows and solved ones: 1, 2 or 4 */
  bool free_widths;   /* the solver may choose a width for each row */
  bool never_flipped; /* allows steps of +8, and forbids flips */
  WyrmBackdrop backdrop;
  WyrmUnderlay underlay;
  WyrmLink *link;    /* a reference; NULL unless it came from the document's game */
  GPtrArray *frames; /* of WyrmFrame; a finished document has at least one */
  GPtrArray *clips;  /* of WyrmClip; likewise */
} WyrmSprite;

/* A sprite with no frames or clips yet: double width if its kind leaves the choice, one scanline a
 * row, origin in the middle, and the rules { 0 }. */
WyrmSprite *wyrm_sprite_new (const char *name, WyrmShape shape);

/* The copy shares the frames and the link. */
WyrmSprite *wyrm_sprite_copy (const WyrmSprite *sprite);
void wyrm_sprite_free (WyrmSprite *sprite);
G_DEFINE_AUTOPTR_CLEANUP_FUNC (WyrmSprite, wyrm_sprite_free)

static inline const WyrmFrame *
wyrm_sprite_frame (const WyrmSprite *sprite, guint index)
{
  return g_ptr_array_index (sprite->frames, index);
}

#define wyrm_sprite_clip(sprite, index)                                                            \
  WYRM_PART_OF (WyrmSprite, sprite, WyrmClip, (sprite)->clips->pdata[index])

/* These give -1 or NULL for an unknown id. */
int wyrm_sprite_frame_index (const WyrmSprite *sprite, WyrmId id);
const WyrmFrame *wyrm_sprite_find_frame (const WyrmSprite *sprite, WyrmId id);
#define wyrm_sprite_find_clip(sprite, clip_id)                                                     \
  WYRM_PART_OF (WyrmSprite, sprite, WyrmClip,                                                      \
                wyrm_ids_find ((sprite)->clips, offsetof (WyrmClip, id), clip_id))

/* The frame, safe to change: a shared one is first replaced by a copy. */
WyrmFrame *wyrm_sprite_edit_frame (WyrmSprite *sprite, guint index);

/* A blank frame that keeps to the sprite's rules, for wyrm_sprite_add_frame. */
WyrmFrame *wyrm_sprite_new_frame (const WyrmSprite *sprite, WyrmSwatchId swatch);

/* Takes an unshared frame of the sprite's shape, appends it and returns its new id. */
WyrmId wyrm_sprite_add_frame (WyrmSprite *sprite, WyrmFrame *frame);

/* Takes an unshared frame and puts it in the place, and under the id, of the one at index. */
void wyrm_sprite_replace_frame (WyrmSprite *sprite, guint index, WyrmFrame *frame);

/* Appends a looping clip with no steps yet. */
WyrmClip *wyrm_sprite_add_clip (WyrmSprite *sprite, const char *name);

enum { WYRM_N_DIGITS = 10 };

/* A score font is one column of a 48-pixel picture, and a score shows six of its frames side by
 * side. Frame n is the digit n. The digits share each row's colour, which is the first frame's. */
static inline bool
wyrm_sprite_is_font (const WyrmSprite *sprite)
{
  return sprite->shape.kind == WYRM_KIND_WIDE && sprite->shape.width == WYRM_PLAYER_BITS;
}

/* The number of the TIA's player that draws a track of the kind players. */
static inline int
wyrm_sprite_player (const WyrmSprite *sprite, int track)
{
  return track + sprite->rules.player;
}

/* The largest step to the right that its rows may take. To the left it is WYRM_MAX_STEP. */
static inline int
wyrm_sprite_max_step (const WyrmSprite *sprite)
{
  return sprite->never_flipped ? WYRM_MAX_STEP_UNFLIPPED : WYRM_MAX_STEP;
}
