/* Direct drawing: what a frame's rows look like, worked out with no kernel and no console. */
#pragma once

#include "model/wyrm-document.h"

enum { WYRM_ALL_PLAYERS = 3, WYRM_ALL_FIELDS = -1 };

/* Fills shape.width swatch ids, 0 where nothing is lit. Bit n of players stands for player n. */
void wyrm_draw_row (const WyrmFrame *frame, int field, int y, unsigned players,
                    WyrmSwatchId *swatches);

/* Fills shape.width cells with one field as steady cells, or with WYRM_ALL_FIELDS. */
void wyrm_draw_cell_row (const WyrmFrame *frame, int field, int y, unsigned players,
                         WyrmCell *cells);

/* The whole picture over both fields: width x height new cells. */
WyrmCell *wyrm_draw_cells (const WyrmFrame *frame);

/* The frame's sketch if it has one, or else its picture: width x height new cells. */
WyrmCell *wyrm_draw_sketch (const WyrmFrame *frame);

/* Takes width x height cells as the sketch, keeping them only if the rows show something else. */
void wyrm_frame_take_sketch (WyrmFrame *frame, WyrmCell *sketch);

typedef struct {
  WyrmTv tv;
  int field;
  int x, y; /* of the origin: a colour clock, and a row of the screen */
  bool flip_h, flip_v;
} WyrmPlacement;

/* Draws lit pixels as TIA values on a screen of 160 x n_rows. It wraps at the sides, as the TIA
 * does, and clips at the top and bottom. */
void wyrm_draw_on_screen (const WyrmDocument *document, const WyrmSprite *sprite,
                          const WyrmFrame *frame, const WyrmPlacement *placement, uint8_t *screen,
                          int n_rows);

/* The look of every swatch, by id. Entry 0 is the background. */
typedef struct {
  WyrmRgb rgb[WYRM_MAX_SWATCHES + 1];
} WyrmInks;

void wyrm_inks_init (WyrmInks *inks, const WyrmDocument *document, const WyrmPalette *palette,
                     WyrmTv tv);

static inline WyrmRgb
wyrm_inks_cell (const WyrmInks *inks, WyrmCell cell)
{
  return wyrm_rgb_mix (inks->rgb[cell.a], inks->rgb[cell.b]);
}
