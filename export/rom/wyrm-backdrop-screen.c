#include "export/rom/wyrm-backdrop-screen.h"

/* Each value for TIM64T runs out during the line before the one that the program waits for. */
const WyrmFlightArea *
wyrm_flight_area (WyrmTv tv)
{
  static const WyrmFlightArea at_60hz = { 17, 192, 46, 31 }, at_50hz = { 20, 228, 61, 33 };

  return wyrm_tv_info (tv)->is_50hz ? &at_50hz : &at_60hz;
}

static void
fill_rows (uint8_t *screen, int first, int n_rows, uint8_t value)
{
  memset (&screen[first * WYRM_SCREEN_WIDTH], value, n_rows * WYRM_SCREEN_WIDTH);
}

void
wyrm_screen_clear (const WyrmDocument *document, WyrmTv tv, uint8_t *screen)
{
  const WyrmFlightArea *area = wyrm_flight_area (tv);

  fill_rows (screen, 0, wyrm_tv_info (tv)->rows, 0);
  fill_rows (screen, area->first_row - 1, area->n_lines + 2,
             wyrm_color_value (&document->background, tv));
}

void
wyrm_screen_draw_playfield (const WyrmDocument *document, const WyrmSprite *playfield,
                            const WyrmFrame *frame, WyrmTv tv, int top, uint8_t *screen)
{
  const int tall = playfield->row_scanlines;
  const WyrmPlacement placement = {
    .tv = tv,
    .x = (WYRM_SCREEN_WIDTH - playfield->shape.width) / 2 + playfield->origin_x,
    .y = top + playfield->origin_y * tall,
  };

  for (int y = 0; y < frame->shape.height; y++) {
    const WyrmSwatch *swatch =
        wyrm_document_find_swatch (document, wyrm_frame_background (frame, y));

    fill_rows (screen, top + y * tall, tall,
               wyrm_color_value (swatch != NULL ? &swatch->color : &document->background, tv));
  }
  wyrm_draw_on_screen (document, playfield, frame, &placement, screen, wyrm_tv_info (tv)->rows);
}

const WyrmFrame *
wyrm_backdrop_frame (const WyrmSprite *playfield)
{
  return wyrm_sprite_find_frame (playfield,
                                 wyrm_clip_step (wyrm_sprite_clip (playfield, 0), 0)->frame);
}

int
wyrm_backdrop_lines_above (const WyrmSprite *playfield, WyrmTv tv)
{
  return (wyrm_flight_area (tv)->n_lines - playfield->shape.height * playfield->row_scanlines) / 2;
}

void
wyrm_backdrop_draw_playfield (const WyrmDocument *document, const WyrmSprite *playfield, WyrmTv tv,
                              uint8_t *screen)
{
  const int top = wyrm_flight_area (tv)->first_row + wyrm_backdrop_lines_above (playfield, tv);

  wyrm_screen_clear (document, tv, screen);
  wyrm_screen_draw_playfield (document, playfield, wyrm_backdrop_frame (playfield), tv, top,
                              screen);
}

void
wyrm_backdrop_compose (uint8_t *screen, uint8_t background, const uint8_t *drawn,
                       const uint8_t *backdrop, WyrmTv tv)
{
  const int n_pixels = wyrm_tv_info (tv)->rows * WYRM_SCREEN_WIDTH;

  for (int i = 0; i < n_pixels; i++) {
    if (drawn == NULL ? screen[i] == background
                      : drawn[i] == WYRM_NOT_DRAWN && (screen[i] == background || screen[i] == 0))
      screen[i] = backdrop[i];
  }
}
