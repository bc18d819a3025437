/* A backdrop as the screen shows it, and pictures put over one.
 *
 * A screen is 160 TIA values for each row of a standard's picture.
 */
#pragma once

#include "model/wyrm-draw.h"

enum { WYRM_MAX_SCREEN_PIXELS = WYRM_MAX_SCREEN_ROWS * WYRM_SCREEN_WIDTH };

/* The rows of the screen on which a test ROM may draw. One more above and one below show the
 * document's background, and the rest are black. */
typedef struct {
  int first_row, n_lines;
  int vblank_time, overscan_time; /* for TIM64T */
} WyrmFlightArea;

const WyrmFlightArea *wyrm_flight_area (WyrmTv tv);

/* Fills a screen with the document's background, as a test ROM shows it. */
void wyrm_screen_clear (const WyrmDocument *document, WyrmTv tv, uint8_t *screen);

/* Draws a frame of a playfield from a row down. Its backgrounds reach both sides of the screen,
 * even where its canvas does not. */
void wyrm_screen_draw_playfield (const WyrmDocument *document, const WyrmSprite *playfield,
                                 const WyrmFrame *frame, WyrmTv tv, int top, uint8_t *screen);

/* As a backdrop, a playfield stands still on the first step of its first clip, and this many lines
 * of the flight area lie above it. */
const WyrmFrame *wyrm_backdrop_frame (const WyrmSprite *playfield);
int wyrm_backdrop_lines_above (const WyrmSprite *playfield, WyrmTv tv);

/* Fills a screen with a playfield as a backdrop. */
void wyrm_backdrop_draw_playfield (const WyrmDocument *document, const WyrmSprite *playfield,
                                   WyrmTv tv, uint8_t *screen);

/* For wyrm_backdrop_compose. No TIA value is odd. */
enum { WYRM_NOT_DRAWN = 1 };

/* Replaces the background of a screen by a backdrop.
 *
 * If drawn is NULL, every pixel with the value background gives way. But art may have that value
 * too, so a caller that can should fill drawn with WYRM_NOT_DRAWN and draw the art on it directly.
 * Those pixels then stay, and the black around the background gives way as well. */
void wyrm_backdrop_compose (uint8_t *screen, uint8_t background, const uint8_t *drawn,
                            const uint8_t *backdrop, WyrmTv tv);
