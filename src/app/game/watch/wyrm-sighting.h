/* Cuts what one TV frame drew into pictures.
 *
 * Rows whose bits come from offsets that run up or down evenly are one table, which gives the row
 * order, the height and the scanlines a row. Lit rows that come from no table are a picture too.
 */
#pragma once

#include "app/game/watch/wyrm-drawn-lines.h"
#include "model/wyrm-kind.h"

typedef struct {
  WyrmKind kind; /* players or playfield */
  int player;
  bool is_table;
  int top, n_lines; /* in rows of the screen */
  int row_scanlines, n_rows;
  int n_columns;     /* 1, or WYRM_N_COLUMNS for a playfield */
  WyrmSeenRow *rows; /* column after column */
} WyrmSighting;

/* The longest run of a table in which a byte was the first lit one, and where two such began. */
typedef struct {
  uint16_t n_rows, starts[2];
} WyrmSeenRun;

typedef struct {
  /* Gets each picture, whose rows last until it returns. It may change them. */
  void (*found) (gpointer data, const WyrmSighting *sighting);
  gpointer data;
  /* By offset: a blank byte that has stood for the space around a sprite, and so is none of its
   * rows. Painting there would draw a stripe down the screen. */
  bool is_margin[WYRM_CART_MAX_SIZE];
  WyrmSeenRun runs[WYRM_CART_MAX_SIZE]; /* by offset */
} WyrmSpotter;

void wyrm_spot_players (WyrmSpotter *spotter, const WyrmDrawnLines *lines);
void wyrm_spot_playfields (WyrmSpotter *spotter, const WyrmDrawnLines *lines);

/* The clocks from one left edge to another, on a screen that wraps. */
static inline int
wyrm_screen_distance (int from, int to)
{
  return (to - from + 3 * WYRM_VIDEO_WIDTH / 2) % WYRM_VIDEO_WIDTH - WYRM_VIDEO_WIDTH / 2;
}

/* The value that most of n small numbers have; of equals, the first. */
static inline int
wyrm_most_common (const int *values, int n)
{
  uint16_t counts[WYRM_VIDEO_MAX_ROWS + 1] = { 0 };
  int best = n > 0 ? values[0] : 0;

  for (int i = 0; i < n; i++) {
    if (++counts[values[i]] > counts[best])
      best = values[i];
  }
  return best;
}
