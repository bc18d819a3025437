/* Layers: a sprite's players, or a playfield's foreground (0) over its background (1). The cursor's
 * player, and each bit in a mask of players, stands for one. */
#pragma once

#include "edit/wyrm-mask.h"
#include "solve/fit/wyrm-solver.h"

static inline int
wyrm_shape_n_layers (WyrmShape shape)
{
  return shape.n_players + wyrm_kinds[shape.kind].has_background;
}

static inline bool
wyrm_layer_is_background (WyrmShape shape, int layer)
{
  return layer >= shape.n_players;
}

/* A mask with the bit of the background, if the kind has one. */
static inline unsigned
wyrm_shape_background_layers (WyrmShape shape)
{
  return wyrm_kinds[shape.kind].has_background ? 2 : 0;
}

/* A short name, such as "P1" or "BK", that needs no translation. */
const char *wyrm_layer_name (const WyrmSprite *sprite, int layer);

/* Whether the rules give a layer one swatch for all the rows of a frame. */
bool wyrm_layer_has_one_color (const WyrmSprite *sprite, int layer);

/* A row's swatch, which for a background may be 0. */
WyrmSwatchId wyrm_layer_swatch (const WyrmFrame *frame, int field, int layer, int y);

/* Whether any of the rows from top to bottom shows something in the first field. */
bool wyrm_layer_is_lit (const WyrmFrame *frame, int layer, int top, int bottom);

/* Paints one of the two players of a frame of one field as if the other were not there, so also
 * where P0 covers P1. An ink of { 0, 0 } erases. */
void wyrm_layer_paint (WyrmSprite *sprite, guint frame_index, int player, const WyrmMask *mask,
                       WyrmCell ink, WyrmSolver *solver);
