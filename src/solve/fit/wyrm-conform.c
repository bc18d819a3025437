/* Makes any rows of players legal, without looking at the sketch. */
#include "solve/fit/wyrm-fit-kinds.h"

/* The swatch of the first pinned row, or else that of most lit rows. */
static WyrmSwatchId
main_swatch (const WyrmRow *rows, int height)
{
  int tally[WYRM_MAX_SWATCHES + 1] = { 0 };
  WyrmSwatchId best = rows[0].swatch;

  for (int y = 0; y < height; y++) {
    if (rows[y].pinned)
      return rows[y].swatch;
    tally[rows[y].swatch] += rows[y].bits != 0;
    if (tally[rows[y].swatch] > tally[best])
      best = rows[y].swatch;
  }
  return best;
}

/* The row under the rules that do not look at other rows. */
static WyrmRow
ruled_row (WyrmRow row, const WyrmSolveOptions *options, int position, WyrmSwatchId swatch)
{
  const WyrmRules *rules = &options->rules;

  if (rules->widths == WYRM_FIXED || (options->reset_widths && !row.pinned))
    row = wyrm_row_with_width (row, options->pixel_width);
  if (rules->copies != WYRM_COPIES_BY_ROW)
    row.copies = rules->copies;
  else if (row.width > 1)
    row.copies = WYRM_COPIES_ONE;
  if (row.copies != WYRM_COPIES_ONE)
    row = wyrm_row_with_width (row, 1);
  if (rules->shifts == WYRM_FIXED)
    row.left = position + (row.width > 1);
  if (rules->colors == WYRM_FIXED)
    row.swatch = swatch;
  return row;
}

/* Releases the pins that are off the canvas, or out of reach of the pin above. */
static void
release_pins (WyrmRow *rows, WyrmShape shape, int max_step)
{
  for (int y = 0, last = -1; y < shape.height; y++) {
    const int way = last >= 0 ? wyrm_row_position (&rows[y]) - wyrm_row_position (&rows[last]) : 0;

    rows[y].pinned = rows[y].pinned && wyrm_row_fits (&rows[y], shape.width) &&
                     way >= -WYRM_MAX_STEP * (y - last) && way <= max_step * (y - last);
    last = rows[y].pinned ? y : last;
  }
}

/* Moves each row within reach of the one above and of the next pin, and drops the pixels that are
 * off the canvas. */
static void
route_rows (WyrmRow *rows, WyrmShape shape, int max_step)
{
  for (int y = 0, pin = 0; y < shape.height; y++) {
    WyrmRow *row = &rows[y];
    const int late = row->width > 1;
    int position = CLAMP (row->left, -WYRM_MAX_OVERHANG, shape.width + WYRM_MAX_OVERHANG) - late;

    while (pin < shape.height && (pin < y || !rows[pin].pinned))
      pin++;
    if (pin < shape.height) {
      const int goal = wyrm_row_position (&rows[pin]);

      position = CLAMP (position, goal - max_step * (pin - y), goal + WYRM_MAX_STEP * (pin - y));
    }
    if (y > 0) {
      const int above = wyrm_row_position (row - 1);

      position = CLAMP (position, above - WYRM_MAX_STEP, above + max_step);
    }
    row->left = position + late;
    for (int bit = 1; !wyrm_row_fits (row, shape.width) && bit <= 0x80; bit <<= 1) {
      WyrmRow pixel = *row;

      pixel.bits = bit;
      row->bits &= wyrm_row_fits (&pixel, shape.width) ? 0xFF : ~bit;
    }
  }
}

void
wyrm_players_conform (WyrmFrame *frame, const WyrmSolveOptions *options)
{
  const WyrmShape shape = frame->shape;

  for (int image = 0; image < shape.n_fields * shape.n_players; image++) {
    const int field = image / shape.n_players, player = image % shape.n_players;
    WyrmRow *rows = wyrm_frame_edit_rows (frame, field, player);
    const WyrmSwatchId swatch = main_swatch (rows, shape.height);

    for (int y = 0; y < shape.height; y++) {
      rows[y].pinned |= options->locked_players >> player & 1;

      WyrmRow row = ruled_row (rows[y], options, options->positions[field][player], swatch);

      row.pinned &= memcmp (&row, &rows[y], sizeof row) == 0;
      rows[y] = row;
    }
    release_pins (rows, shape, options->max_step);
    route_rows (rows, shape, options->max_step);
  }
}
