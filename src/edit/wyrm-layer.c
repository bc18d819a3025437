#include "edit/wyrm-layer.h"

#include "model/wyrm-draw.h"

const char *
wyrm_layer_name (const WyrmSprite *sprite, int layer)
{
  static const char *const names[WYRM_N_KINDS][WYRM_MAX_PLAYERS] = {
    [WYRM_KIND_PLAYERS] = { "P0", "P1" },
    [WYRM_KIND_WIDE] = { "P" },
    [WYRM_KIND_PLAYFIELD] = { "PF", "BK" },
  };

  return names[sprite->shape.kind][wyrm_sprite_player (sprite, layer)];
}

bool
wyrm_layer_has_one_color (const WyrmSprite *sprite, int layer)
{
  return (wyrm_layer_is_background (sprite->shape, layer) ? sprite->rules.background
                                                          : sprite->rules.colors) == WYRM_FIXED;
}

WyrmSwatchId
wyrm_layer_swatch (const WyrmFrame *frame, int field, int layer, int y)
{
  return wyrm_layer_is_background (frame->shape, layer)
             ? wyrm_frame_background (frame, y)
             : wyrm_frame_rows (frame, field, layer)[y].swatch;
}

bool
wyrm_layer_is_lit (const WyrmFrame *frame, int layer, int top, int bottom)
{
  bool is_lit = false;

  for (int y = top; y <= bottom && !is_lit; y++) {
    if (wyrm_layer_is_background (frame->shape, layer))
      is_lit = wyrm_frame_background (frame, y) != 0;
    else if (frame->shape.kind == WYRM_KIND_PLAYERS)
      is_lit = wyrm_frame_rows (frame, 0, layer)[y].bits != 0;
    else
      is_lit = wyrm_frame_pixels (frame, y) != 0;
  }
  return is_lit;
}

/* Splits a row of the sketch into one for each player. A cell that the frame fails to show goes to
 * the given player if it has that player's colour, and otherwise to the other. */
static void
split_row (const WyrmFrame *frame, int player, int y, WyrmCell *layers[WYRM_MAX_PLAYERS])
{
  const int width = frame->shape.width;

  for (int i = 0; i < WYRM_MAX_PLAYERS; i++)
    wyrm_draw_cell_row (frame, 0, y, 1U << i, &layers[i][y * width]);
  for (int i = y * width; frame->sketch != NULL && i < (y + 1) * width; i++) {
    const WyrmCell wanted = frame->sketch[i];
    const int owner = wanted.b == wyrm_layer_swatch (frame, 0, player, y) ? player : !player;

    if (wyrm_cell_equal (wanted, layers[0][i].b != 0 ? layers[0][i] : layers[1][i]))
      continue;
    layers[0][i] = (WyrmCell){ 0 };
    layers[wanted.b != 0 ? owner : 1][i] = wanted;
  }
}

/* Fits one player of a frame to its own sketch, as the only player of a sprite. */
static void
fit_alone (const WyrmSprite *sprite, WyrmFrame *frame, int player, const WyrmCell *sketch,
           WyrmSolver *solver)
{
  const size_t size = sizeof (WyrmRow) * frame->shape.height;
  WyrmSolveOptions options = wyrm_solve_options (sprite);
  WyrmShape shape = frame->shape;

  shape.n_players = 1;
  options.positions[0][0] = options.positions[0][player];

  g_autoptr (WyrmFrame) layer = wyrm_frame_new (shape, sprite->pixel_width, 0);

  memcpy (layer->rows, wyrm_frame_rows (frame, 0, player), size);
  layer->protection = g_memdup2 (frame->protection, frame->shape.width * frame->shape.height);
  wyrm_solver_fit (solver, layer, sketch, &options);
  memcpy (wyrm_frame_edit_rows (frame, 0, player), layer->rows, size);
}

void
wyrm_layer_paint (WyrmSprite *sprite, guint frame_index, int player, const WyrmMask *mask,
                  WyrmCell ink, WyrmSolver *solver)
{
  WyrmFrame *frame = wyrm_sprite_edit_frame (sprite, frame_index);
  const int width = frame->shape.width, n_cells = width * frame->shape.height;
  WyrmCell *above = g_new0 (WyrmCell, n_cells);
  g_autofree WyrmCell *below = g_new0 (WyrmCell, n_cells);
  WyrmCell *layers[] = { above, below };
  bool is_changed = false;

  for (int y = 0; y < frame->shape.height; y++) {
    split_row (frame, player, y, layers);
    for (int x = 0; x < width; x++) {
      WyrmCell *cell = &layers[player][y * width + x];

      is_changed |= mask->touched[y][x] && !wyrm_cell_equal (*cell, ink);
      *cell = mask->touched[y][x] ? ink : *cell;
    }
  }
  if (is_changed)
    fit_alone (sprite, frame, player, layers[player], solver);
  for (int i = 0; i < n_cells; i++)
    above[i] = above[i].b != 0 ? above[i] : below[i];
  wyrm_frame_take_sketch (frame, above);
}
