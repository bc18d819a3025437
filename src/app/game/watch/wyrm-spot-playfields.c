#include "app/game/watch/wyrm-sighting.h"

#include "model/wyrm-limits.h"

enum { MAX_GAP = 2, MAX_STRIDE = 64, MIN_BANDS = 3, STEADY_LINES = 4, COLOR_COLUMN = 2 };

/* Scanlines on which every register shows the same byte. */
typedef struct {
  int line, n_lines;
} Band;

typedef const WyrmSeenRow (*Lines)[WYRM_N_COLUMNS];

static int
offset_of (const WyrmSeenRow *row)
{
  return row->width != 0 && row->bits.kind == WYRM_ORIGIN_TABLE ? row->bits.offset : -1;
}

static bool
has_table (const WyrmSeenRow *line)
{
  for (int column = 0; column < WYRM_N_COLUMNS; column++) {
    if (offset_of (&line[column]) >= 0)
      return true;
  }
  return false;
}

/* 0 if two lines show the same bytes, 1 if the second goes on in the first's tables, or else -1. */
static int
progress (const WyrmSeenRow *above, const WyrmSeenRow *below)
{
  int n_near = 0, n_far = 0;

  for (int column = 0; column < WYRM_N_COLUMNS; column++) {
    const int from = offset_of (&above[column]), to = offset_of (&below[column]);

    n_near += from != to && from >= 0 && to >= 0 && ABS (to - from) <= MAX_STRIDE;
    n_far += from >= 0 && to >= 0 && ABS (to - from) > MAX_STRIDE;
  }
  return n_far > n_near ? -1 : n_near > 0;
}

/* A kernel may take a line or two to write all the registers. Those lines join the band below. */
static int
drop_changeovers (Band *bands, int n)
{
  int longest = 0, kept = 0, carried = 0;

  for (int i = 1; i + 1 < n; i++)
    longest = MAX (longest, bands[i].n_lines);
  for (int i = 0; i < n; i++) {
    if (longest >= STEADY_LINES + 2 && bands[i].n_lines == 1 && carried < 2) {
      carried++;
    } else {
      bands[kept++] = (Band){ bands[i].line - carried, bands[i].n_lines + carried };
      carried = 0;
    }
  }
  return kept;
}

/* The usual height if the bands are about even, or else one that divides them all. */
static int
choose_scanlines (const Band *bands, int n, bool *are_even)
{
  int heights[WYRM_VIDEO_MAX_ROWS] = { 0 }, divisor = 0;

  for (int i = 1; i + 1 < n; i++)
    heights[i - 1] = bands[i].n_lines;

  const int usual = wyrm_most_common (heights, n - 2);

  *are_even = true;
  for (int i = 0; i < n - 2; i++) {
    *are_even &= 4 * ABS (heights[i] - usual) <= usual;
    for (int other = heights[i]; other != 0;) {
      const int rest = divisor % other;

      divisor = other;
      other = rest;
    }
  }
  return *are_even ? usual : divisor;
}

static bool
has_color_each_line (Lines lines, const Band *bands, int n)
{
  int changes = 0;

  for (int y = bands[0].line + 1; y < bands[n - 1].line; y++) {
    const WyrmOrigin *color = &lines[y][COLOR_COLUMN].color;

    changes += color->kind == WYRM_ORIGIN_TABLE &&
               color->offset != lines[y - 1][COLOR_COLUMN].color.offset;
  }
  return 2 * changes >= 3 * n;
}

static void
report (WyrmSpotter *spotter, Lines lines, Band *bands, int n)
{
  n = drop_changeovers (bands, n);
  if (n < MIN_BANDS)
    return;

  bool are_even;
  int sampled[WYRM_VIDEO_MAX_ROWS];
  const int usual = choose_scanlines (bands, n, &are_even);
  const bool by_line = usual > 1 && has_color_each_line (lines, bands, n);
  WyrmSighting sighting = { .kind = WYRM_KIND_PLAYFIELD,
                            .is_table = true,
                            .top = bands[0].line,
                            .n_lines = bands[n - 1].line + bands[n - 1].n_lines - bands[0].line,
                            .row_scanlines = by_line ? 1 : usual,
                            .n_columns = WYRM_N_COLUMNS };

  for (int i = 0; i < n; i++) {
    const int n_rows =
        are_even && !by_line ? 1 : MAX (bands[i].n_lines / sighting.row_scanlines, 1);

    for (int row = 0; row < n_rows && sighting.n_rows < WYRM_MAX_SCANLINES; row++) {
      const int y = bands[i].line + row * sighting.row_scanlines +
                    MIN (sighting.row_scanlines, bands[i].n_lines) / 2;

      sampled[sighting.n_rows++] = y;
    }
  }
  sighting.row_scanlines = MIN (sighting.row_scanlines, WYRM_MAX_SCANLINES / sighting.n_rows);

  g_autofree WyrmSeenRow *rows = g_new (WyrmSeenRow, WYRM_N_COLUMNS * sighting.n_rows);

  for (int i = 0; i < WYRM_N_COLUMNS * sighting.n_rows; i++) {
    const WyrmSeenRow *line = lines[sampled[i % sighting.n_rows]];

    rows[i] = line[i / sighting.n_rows];
    rows[i].width = 4;
    rows[i].color = line[COLOR_COLUMN].color;
    rows[i].background = line[COLOR_COLUMN].background;
  }
  sighting.rows = rows;
  spotter->found (spotter->data, &sighting);
}

void
wyrm_spot_playfields (WyrmSpotter *spotter, const WyrmDrawnLines *lines)
{
  Lines playfield = lines->playfield;
  Band bands[WYRM_VIDEO_MAX_ROWS];
  int n = 0, last = -1;

  for (int y = 0; lines->has_playfield && y < lines->n_rows; y++) {
    if (!has_table (playfield[y]))
      continue;

    const int goes =
        last < 0 || y - last > MAX_GAP + 1 ? -1 : progress (playfield[last], playfield[y]);

    if (goes < 0) {
      report (spotter, playfield, bands, n);
      n = 0;
    }
    if (goes > 0)
      bands[n - 1].n_lines = y - bands[n - 1].line;
    if (goes != 0)
      bands[n++].line = y;
    bands[n - 1].n_lines = y + 1 - bands[n - 1].line;
    last = y;
  }
  report (spotter, playfield, bands, n);
}
