/* The kinds with fixed pixels: 48-pixel pictures and playfields.
 *
 * Given a row's two colours, each pixel is simply lit if that is better. So the search is over
 * colours alone: for the whole frame where a rule fixes one, and otherwise row by row.
 */
#include "solve/fit/wyrm-fit-kinds.h"

enum { N_IDS = WYRM_MAX_SWATCHES + 1, MAX_PIXELS = 48, FRONT = 0, BACK = 1 };

/* Among equal pictures, a changed pixel costs 1. */
enum {
  COST_NEW_BACKGROUND = 64, /* so a full row is drawn with pixels, as a floor is */
  COST_RECOLOR = 128,       /* so colours keep their roles */
};

static const WyrmScale scale = { INT64_C (1) << 46, INT64_C (1) << 31, 1 << 10 };

typedef struct {
  int count;
  WyrmSwatchId at[N_IDS];
  bool has[N_IDS];
} Colors;

typedef struct {
  const WyrmTask *task;
  WyrmFrame *frame;
  int n_pixels;
  bool has_background;
  bool is_backdrop[N_IDS]; /* the colour is the background of some row, or ought to be */

  /* The row in hand. A pixel and its twin have their cost at the first of them. */
  WyrmSwatchId before[2];
  uint64_t pixels;
  bool held[2];
  Colors colors;
  int64_t costs[N_IDS][MAX_PIXELS]; /* of showing each of those colours */
  int64_t strange[MAX_PIXELS];      /* of showing any other */
} Search;

static void
add_color (Colors *colors, WyrmSwatchId swatch)
{
  if (!colors->has[swatch])
    colors->at[colors->count++] = swatch;
  colors->has[swatch] = true;
}

static bool
is_held (const WyrmFrame *frame, int layer, int y)
{
  return wyrm_frame_rows (frame, 0, layer == BACK ? wyrm_shape_n_tracks (frame->shape) - 1 : 0)[y]
      .pinned;
}

static WyrmSwatchId
swatch_of (const WyrmFrame *frame, int layer, int y)
{
  if (layer == FRONT)
    return frame->rows[y].swatch;
  return wyrm_kinds[frame->shape.kind].has_background ? wyrm_frame_background (frame, y) : 0;
}

static bool
is_fixed (const WyrmRules *rules, int layer)
{
  return (layer == FRONT ? rules->colors : rules->background) == WYRM_FIXED;
}

static void
set_row (WyrmFrame *frame, int y, uint64_t pixels, const WyrmSwatchId *swatches)
{
  wyrm_frame_set_pixels (frame, y, pixels, swatches[FRONT]);
  if (wyrm_kinds[frame->shape.kind].has_background)
    wyrm_frame_set_background (frame, y, swatches[BACK]);
}

/* Makes the right half follow the left. */
static uint64_t
join_halves (uint64_t pixels, int n_pixels, int halves)
{
  for (int i = 0; i < n_pixels / 2; i++) {
    const uint64_t lit = pixels >> wyrm_pixel_twin (i, n_pixels, halves) & 1;

    pixels = (pixels & ~(UINT64_C (1) << i)) | lit << i;
  }
  return pixels;
}

void
wyrm_pixels_conform (WyrmFrame *frame, const WyrmSolveOptions *options)
{
  const WyrmShape shape = frame->shape;
  const int n_pixels = wyrm_shape_n_pixels (shape);
  int model = 0; /* the row whose colours the others take: a pinned one, or else a lit one */

  for (int y = shape.height - 1, rank = 0; y >= 0; y--) {
    const int own = 2 * frame->rows[y].pinned + (wyrm_frame_pixels (frame, y) != 0);

    model = own >= rank ? y : model;
    rank = MAX (rank, own);
  }
  for (int y = 0; y < shape.height; y++) {
    const uint64_t old = wyrm_frame_pixels (frame, y);
    const uint64_t pixels = join_halves (old, n_pixels, options->rules.halves);
    WyrmSwatchId swatches[2];
    bool stays[2];

    for (int layer = FRONT; layer <= BACK; layer++) {
      swatches[layer] = swatch_of (frame, layer, is_fixed (&options->rules, layer) ? model : y);
      stays[layer] = (is_held (frame, layer, y) || options->locked_players >> layer & 1) &&
                     swatches[layer] == swatch_of (frame, layer, y) &&
                     (layer == BACK || pixels == old);
    }
    set_row (frame, y, pixels, swatches);
    for (int track = 0; track < wyrm_shape_n_tracks (shape); track++)
      wyrm_frame_edit_rows (frame, 0, track)[y].pinned =
          stays[track * WYRM_PLAYER_BITS < n_pixels ? FRONT : BACK];
  }
}

/* A row with no empty cell and several colours needs a background: its commonest in the frame. */
static void
find_backdrops (Search *search)
{
  const WyrmShape shape = search->frame->shape;
  int tally[N_IDS] = { 0 };

  for (int i = 0; i < shape.width * shape.height; i++)
    tally[search->task->sketch[i].b]++;
  tally[0] = G_MAXINT;
  search->is_backdrop[0] = true;
  for (int y = 0; y < shape.height; y++) {
    const WyrmCell *wanted = &search->task->sketch[y * shape.width];
    WyrmSwatchId commonest = wanted[0].b;
    bool is_mixed = false;

    for (int x = 0; x < shape.width; x++) {
      is_mixed |= wanted[x].b != wanted[0].b;
      commonest = tally[wanted[x].b] > tally[commonest] ? wanted[x].b : commonest;
    }
    search->is_backdrop[commonest] |= is_mixed;
    search->is_backdrop[swatch_of (search->frame, BACK, y)] = true;
  }
}

static int64_t
cost_of_run (WyrmCell wanted, uint8_t weight, WyrmSwatchId swatch, int length)
{
  const WyrmCell shown = { swatch, swatch };
  const int score = (wyrm_cell_is_right (wanted, shown) ? wyrm_score_of_right (weight) : 0) +
                    wyrm_cell_likeness (wanted, shown) * WYRM_SCORE_LIKENESS;

  return wyrm_cost_of_score (&scale, score * length);
}

static void
load_row (Search *search, int y)
{
  const int width = search->frame->shape.width, n_pixels = search->n_pixels;
  const int clocks = search->frame->rows[0].width;
  const WyrmCell *wanted = &search->task->sketch[y * width];
  const uint8_t *weights = &search->task->weights[y * width];
  Colors *colors = &search->colors;

  search->pixels = wyrm_frame_pixels (search->frame, y);
  *colors = (Colors){ 0 };
  for (int layer = FRONT; layer <= BACK; layer++) {
    search->before[layer] = swatch_of (search->frame, layer, y);
    search->held[layer] = is_held (search->frame, layer, y);
    add_color (colors, search->before[layer]);
  }
  search->held[BACK] |= !search->has_background;
  add_color (colors, 0);
  for (int x = 0; x < width; x++)
    add_color (colors, wanted[x].b);
  memset (search->strange, 0, sizeof search->strange);
  for (int c = 0; c < colors->count; c++)
    memset (search->costs[colors->at[c]], 0, sizeof search->strange);

  for (int x = 0, end = 1; x < width; x = end++) {
    const int own = n_pixels - 1 - x / clocks;
    const int pixel =
        MIN (own, wyrm_pixel_twin (own, n_pixels, search->task->options->rules.halves));

    while (end % clocks != 0 && wyrm_cell_equal (wanted[end], wanted[x]) &&
           weights[end] == weights[x])
      end++;

    WyrmSwatchId other = 1;

    while (other == wanted[x].a || other == wanted[x].b)
      other++;

    const int64_t strange = cost_of_run (wanted[x], weights[x], other, end - x);

    search->strange[pixel] += strange;
    for (int c = 0; c < colors->count; c++) {
      const WyrmSwatchId swatch = colors->at[c];
      const bool is_strange = swatch != 0 && swatch != wanted[x].a && swatch != wanted[x].b;

      search->costs[swatch][pixel] +=
          is_strange ? strange : cost_of_run (wanted[x], weights[x], swatch, end - x);
    }
  }
}

/* The least cost of the row in hand in two colours, and the pixels that have it. */
static int64_t
cost_row (const Search *search, const WyrmSwatchId *swatches, uint64_t *pixels)
{
  const int halves = search->task->options->rules.halves;
  const int count = search->n_pixels / (halves == WYRM_HALVES_SEPARATE ? 1 : 2);
  const int64_t *costs[2];
  int64_t total = 0;

  for (int layer = FRONT; layer <= BACK; layer++)
    costs[layer] =
        search->colors.has[swatches[layer]] ? search->costs[swatches[layer]] : search->strange;
  *pixels = 0;
  for (int i = 0; i < count; i++) {
    const bool was_lit = search->pixels >> i & 1;
    const int64_t lit = costs[FRONT][i] + !was_lit, dark = costs[BACK][i] + was_lit;
    const bool is_lit = search->held[FRONT] ? was_lit : lit < dark;

    total += is_lit ? lit : dark;
    if (is_lit)
      *pixels |= UINT64_C (1) << i | UINT64_C (1) << wyrm_pixel_twin (i, search->n_pixels, halves);
  }
  if (swatches[FRONT] != search->before[FRONT])
    total += search->pixels != 0 ? COST_RECOLOR : 1;
  if (swatches[BACK] != search->before[BACK] && search->before[BACK] != 0)
    total += COST_RECOLOR;
  return total + (search->is_backdrop[swatches[BACK]] ? 0 : COST_NEW_BACKGROUND);
}

/* Chooses the colours that no rule fixes, and returns the row's cost. */
static int64_t
choose_row (const Search *search, WyrmSwatchId *swatches, uint64_t *pixels)
{
  const WyrmSwatchId given[] = { swatches[FRONT], swatches[BACK] }, *choices[2];
  int counts[2];
  int64_t least = G_MAXINT64;

  for (int layer = FRONT; layer <= BACK; layer++) {
    const bool fixed = is_fixed (&search->task->options->rules, layer);

    choices[layer] = fixed                 ? &given[layer]
                     : search->held[layer] ? &search->before[layer]
                                           : search->colors.at;
    counts[layer] = fixed || search->held[layer] ? 1 : search->colors.count;
  }
  for (int i = 0; i < counts[FRONT] * counts[BACK]; i++) {
    const WyrmSwatchId tried[] = { choices[FRONT][i / counts[BACK]],
                                   choices[BACK][i % counts[BACK]] };
    uint64_t lit = 0;
    const int64_t cost = tried[FRONT] != 0 ? cost_row (search, tried, &lit) : G_MAXINT64;

    if (cost < least) {
      least = cost;
      *pixels = lit;
      memcpy (swatches, tried, sizeof tried);
    }
  }
  return least;
}

/* The colours that a layer may have throughout the frame. There is just the one that it has, if no
 * rule fixes it or a row is held. */
static void
list_frame_colors (const Search *search, int layer, Colors *colors)
{
  const WyrmShape shape = search->frame->shape;
  bool is_free = is_fixed (&search->task->options->rules, layer);

  add_color (colors, swatch_of (search->frame, layer, 0));
  for (int y = 0; y < shape.height; y++)
    is_free &= !is_held (search->frame, layer, y);
  if (is_free && layer == BACK)
    add_color (colors, 0);
  for (int i = 0; is_free && i < shape.width * shape.height; i++) {
    if (search->task->sketch[i].b != 0)
      add_color (colors, search->task->sketch[i].b);
  }
}

static void
choose_frame_colors (Search *search, WyrmSwatchId *swatches)
{
  Colors fronts = { 0 }, backs = { 0 };

  list_frame_colors (search, FRONT, &fronts);
  list_frame_colors (search, BACK, &backs);

  const int count = fronts.count * backs.count;
  g_autofree int64_t *totals = g_new0 (int64_t, count);
  int best = 0;

  for (int y = 0; count > 1 && y < search->frame->shape.height; y++) {
    load_row (search, y);
    for (int i = 0; i < count; i++) {
      WyrmSwatchId tried[] = { fronts.at[i / backs.count], backs.at[i % backs.count] };

      totals[i] += choose_row (search, tried, &(uint64_t){ 0 });
    }
  }
  for (int i = 0; i < count; i++)
    best = totals[i] < totals[best] ? i : best;
  swatches[FRONT] = fronts.at[best / MAX (backs.count, 1)];
  swatches[BACK] = backs.at[best % MAX (backs.count, 1)];
}

int
wyrm_pixels_fit (WyrmSolver *solver, const WyrmTask *task, WyrmFrame *frame)
{
  g_autofree Search *search = g_new0 (Search, 1);
  WyrmSwatchId given[2];
  bool is_recolored = false;

  search->task = task;
  search->frame = frame;
  search->n_pixels = wyrm_shape_n_pixels (frame->shape);
  search->has_background = wyrm_kinds[frame->shape.kind].has_background;
  find_backdrops (search);
  choose_frame_colors (search, given);
  for (int layer = FRONT; layer <= BACK; layer++)
    is_recolored |= given[layer] != swatch_of (frame, layer, 0);

  for (int y = 0; y < frame->shape.height; y++) {
    WyrmSwatchId swatches[] = { given[FRONT], given[BACK] };
    uint64_t pixels = 0;

    if (task->settled[y] && !is_recolored)
      continue;
    load_row (search, y);
    choose_row (search, swatches, &pixels);
    set_row (frame, y, pixels, swatches);
  }
  return wyrm_grade_frame (task, frame).wrong;
}

int
wyrm_pixels_effort (const WyrmFrame *frame, const WyrmSolveOptions *options)
{
  const int n_colors = wyrm_count_colors (frame);

  return frame->shape.height * (frame->shape.width / 12 + n_colors * n_colors / 4);
}
