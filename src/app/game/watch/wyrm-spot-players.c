#include "app/game/watch/wyrm-sighting.h"

#include "model/wyrm-frame.h"

#include <string.h>

enum {
  MAX_GAP = 2,     /* unlit scanlines between two rows of one table */
  MAX_BLANKS = 12, /* more blank rows than this may be padding between pictures */
  MAX_ROWS = 64,   /* a longer run is a band of the screen, and no sprite's own table */
  MAX_STRIDE = 64, /* between the rows of tables that are woven together */
};

/* The scanlines that show one byte of a table. */
typedef struct {
  int line, n_lines;
  int offset;
  bool is_lit;
  bool joins; /* it can continue the picture of the cell before */
} Cell;

typedef struct {
  WyrmSpotter *spotter;
  int player, n_lines;
  const WyrmSeenRow *lines;
  WyrmSeenRow rows[WYRM_VIDEO_MAX_ROWS];
} Search;

static bool
is_lit (const WyrmSeenRow *line)
{
  return line->width != 0 && line->bits.value != 0;
}

static bool
is_within_reach (const WyrmSeenRow *above, const WyrmSeenRow *below)
{
  const int step =
      wyrm_screen_distance (above->left - (above->width > 1), below->left - (below->width > 1));

  return step >= -WYRM_MAX_STEP && step <= WYRM_MAX_STEP_UNFLIPPED;
}

static int
list_cells (const Search *search, Cell *cells)
{
  int n = 0, last = -1; /* the last line of a table, while nothing else has been lit */

  for (int y = 0; y < search->n_lines; y++) {
    const WyrmSeenRow *line = &search->lines[y];

    if (line->width == 0 || line->bits.kind != WYRM_ORIGIN_TABLE) {
      last = is_lit (line) ? -1 : last;
      continue;
    }

    const bool joins =
        last >= 0 && y - last <= MAX_GAP + 1 && is_within_reach (&search->lines[last], line);

    if (joins && line->bits.offset == cells[n - 1].offset)
      cells[n - 1].n_lines = y + 1 - cells[n - 1].line;
    else
      cells[n++] = (Cell){ y, 1, line->bits.offset, is_lit (line), joins };
    last = y;
  }
  return n;
}

/* How many cells go on by one step, if every period-th is compared. A kernel that is busy for a
 * line holds a row and then skips the next. */
static int
count_even (const Cell *cells, int n, int period)
{
  int count = 1;

  while (count < MIN (n, period + 1) && cells[count].joins)
    count++;
  if (count <= period)
    return 1;

  const int step = cells[period].offset - cells[0].offset;

  for (; count < n && cells[count].joins; count++) {
    const int gone = cells[count].offset - cells[count - period].offset;
    const bool skips = period == 1 && gone % step == 0 && gone / step > 1 && gone / step <= 3 &&
                       cells[count].line - cells[count - 1].line ==
                           gone / step * (cells[count - 1].line - cells[count - 2].line);

    if (step == 0 || (gone != step && !skips))
      break;
  }
  if (ABS (step) == 1)
    return period == 1 || count >= 6 ? count : 1;
  return period == 1 && ABS (step) <= MAX_STRIDE && count >= 4 ? count : 1;
}

/* The scanline of a row on which its own colour shows. A kernel of several lines may write the
 * colour on another than the bits. */
static int
color_line (const Search *search, const Cell *cells, int n, int row_scanlines)
{
  int best = 0, best_score = 0;

  for (int line = 0; line < MIN (row_scanlines, 4); line++) {
    int score = 0;

    for (int i = 0; i < n; i++) {
      const WyrmSeenRow *seen = &search->lines[cells[i].line + MIN (line, cells[i].n_lines - 1)];

      if (seen->color.kind == WYRM_ORIGIN_TABLE)
        score += 1 + (seen->color.index == seen->bits.index);
    }
    if (score >= best_score) {
      best = line;
      best_score = score;
    }
  }
  return best;
}

static bool
has_color_each_line (const Search *search, int top, int end, int n_cells)
{
  int changes = 0;

  for (int y = top + 1; y < end; y++)
    changes += search->lines[y].width != 0 && search->lines[y].color.kind == WYRM_ORIGIN_TABLE &&
               search->lines[y].color.offset != search->lines[y - 1].color.offset;
  return 2 * changes >= 3 * n_cells;
}

/* Fills the rows from the cells, each with the shift that led to it. */
static void
sample_cells (Search *search, const Cell *cells, int n, int row_scanlines)
{
  const int line = color_line (search, cells, n, row_scanlines);

  for (int i = 0; i < n; i++) {
    const WyrmSeenRow *colored = &search->lines[cells[i].line + MIN (line, cells[i].n_lines - 1)];
    const int from = MAX (i > 0 ? cells[i - 1].line + 1 : cells[i].line + 1 - row_scanlines, 0);
    WyrmSeenRow *row = &search->rows[i];

    *row = search->lines[cells[i].line];
    if (colored->width != 0)
      row->color = colored->color;
    for (int y = from; y < cells[i].line && row->shift.kind != WYRM_ORIGIN_TABLE; y++) {
      if (search->lines[y].width != 0 && search->lines[y].shift.kind == WYRM_ORIGIN_TABLE)
        row->shift = search->lines[y].shift;
    }
  }
}

static void
report (Search *search, WyrmSighting sighting)
{
  sighting.player = search->player;
  sighting.n_columns = 1;
  sighting.rows = search->rows;
  if (sighting.n_rows * sighting.row_scanlines <= WYRM_MAX_SCANLINES)
    search->spotter->found (search->spotter->data, &sighting);
}

static void
report_table (Search *search, const Cell *cells, int n, int row_scanlines)
{
  const int top = cells[0].line;
  const int end = cells[n - 1].line + MIN (cells[n - 1].n_lines, row_scanlines);
  WyrmSighting sighting = {
    .is_table = true, .top = top, .n_lines = end - top, .row_scanlines = row_scanlines, .n_rows = n
  };

  if (row_scanlines > 1 && has_color_each_line (search, top, end, n)) {
    sighting.row_scanlines = 1;
    sighting.n_rows = end - top;
    for (int y = 0; y < sighting.n_rows; y++)
      search->rows[y] =
          search->lines[top + y].width != 0 ? search->lines[top + y] : search->rows[y - 1];
  } else {
    sample_cells (search, cells, n, row_scanlines);
  }
  report (search, sighting);
}

static int
usual_scanlines (const Cell *cells, int n)
{
  int heights[WYRM_VIDEO_MAX_ROWS] = { 0 };

  /* The ends may be cut short or held, so the middle comes first. */
  for (int i = 0; i + 1 < n; i++)
    heights[n - 2 - i] = cells[i + 1].line - cells[i].line;
  return n > 1 ? wyrm_most_common (heights, n - 1) : cells[0].n_lines;
}

/* A kernel that draws a padded table moves its picture by beginning the run at another byte. Two
 * beginnings may be no more than two tables that overlap. */
static bool
slides (WyrmSpotter *spotter, const Cell *cells, int n)
{
  const Cell *lit = cells;

  while (lit < cells + n - 1 && !lit->is_lit)
    lit++;

  WyrmSeenRun *run = &spotter->runs[lit->offset];
  const uint16_t start = cells[0].offset;

  if (n > run->n_rows)
    *run = (WyrmSeenRun){ n, { start, start } };
  if (n < run->n_rows || start == run->starts[0])
    return false;
  if (run->starts[0] == run->starts[1])
    run->starts[1] = start;
  return start != run->starts[1];
}

static void
mark_margins (Search *search, const Cell *cells, int n, int row_scanlines)
{
  bool *is_margin = search->spotter->is_margin;
  const bool is_padded = n > MAX_ROWS || slides (search->spotter, cells, n);

  for (int i = 0, end = 0; i < n; i = MAX (end, i + 1)) {
    for (end = i; end < n && !cells[end].is_lit;)
      end++;
    for (int j = i; j < end; j++)
      is_margin[cells[j].offset] |=
          (is_padded && end - i > MAX_BLANKS) ||
          ((j == 0 || j == n - 1) && cells[j].n_lines > 2 * row_scanlines + 1);
  }
}

/* Reports each picture between the margins of a run. A column is whole, even if it is blank. */
static void
report_run (Search *search, const Cell *cells, int n)
{
  const bool *is_margin = search->spotter->is_margin;
  const int row_scanlines = usual_scanlines (cells, n);

  if (search->lines[cells[n / 2].line].is_column && n > 1) {
    report_table (search, cells, n, row_scanlines);
    return;
  }
  mark_margins (search, cells, n, row_scanlines);
  for (int first = 0; first < n; first++) {
    int end = first, n_lit = 0, n_blank = 0;

    if (!cells[first].is_lit && is_margin[cells[first].offset])
      continue;
    for (; end < n && n_blank <= MAX_BLANKS; end++) {
      n_lit += cells[end].is_lit;
      n_blank = cells[end].is_lit || !is_margin[cells[end].offset] ? 0 : n_blank + 1;
    }

    const int next = end;

    while (end > first && !cells[end - 1].is_lit && is_margin[cells[end - 1].offset])
      end--;
    if (n_lit > 0)
      report_table (search, cells + first, end - first, row_scanlines);
    first = next - 1;
  }
}

static void
find_tables (Search *search)
{
  Cell cells[WYRM_VIDEO_MAX_ROWS];
  const int n = list_cells (search, cells);

  for (int i = 0, length; i < n; i += length) {
    length = MAX (count_even (cells + i, n - i, 1), count_even (cells + i, n - i, 2));
    if (length > 1 || cells[i].is_lit)
      report_run (search, cells + i, length);
  }
}

static bool
is_plain (const WyrmSeenRow *line)
{
  return is_lit (line) && line->bits.kind != WYRM_ORIGIN_TABLE;
}

static bool
look_alike (const WyrmSeenRow *a, const WyrmSeenRow *b)
{
  return a->bits.value == b->bits.value && a->bits.offset == b->bits.offset && a->left == b->left &&
         a->width == b->width && a->color.value == b->color.value;
}

static void
find_others (Search *search)
{
  const WyrmSeenRow *lines = search->lines;

  for (int top = 0, end; top < search->n_lines; top = end) {
    end = top + 1;
    if (!is_plain (&lines[top]))
      continue;
    while (end < search->n_lines && is_plain (&lines[end]) &&
           is_within_reach (&lines[end - 1], &lines[end]))
      end++;

    int row_scanlines = 2 - (end - top) % 2;

    for (int y = top + 1; y < end; y += 2)
      row_scanlines = look_alike (&lines[y - 1], &lines[y]) ? row_scanlines : 1;
    for (int y = top; y < end; y += row_scanlines)
      search->rows[(y - top) / row_scanlines] = lines[y];
    report (search, (WyrmSighting){ .top = top,
                                    .n_lines = end - top,
                                    .row_scanlines = row_scanlines,
                                    .n_rows = (end - top) / row_scanlines });
  }
}

void
wyrm_spot_players (WyrmSpotter *spotter, const WyrmDrawnLines *lines)
{
  Search search;

  search.spotter = spotter;
  search.n_lines = lines->n_rows;
  for (search.player = 0; search.player < 2; search.player++) {
    for (int i = 0; i < (lines->has_columns[search.player] ? WYRM_MAX_DRAWN_COPIES : 1); i++) {
      search.lines = lines->players[search.player][i];
      find_tables (&search);
      find_others (&search);
    }
  }
}
