#include "solve/fit/wyrm-row-costs.h"

enum {
  LANES = 16, /* left edges that are scored at once */
  MARGIN = 80,
  LENGTH = WYRM_MAX_CANVAS_WIDTH + 2 * MARGIN,
  OFF_CANVAS = -(1 << 20), /* the gain of lighting a clock outside; it outweighs a whole row */
  MAX_PIECES = 2 * WYRM_PLAYER_BITS + 1,
};

/* A value for each clock, with clock 0 at index MARGIN. */
typedef int Line[LENGTH];

typedef struct {
  WyrmSwatchId swatch;
  Line sums;                    /* of the gains of all clocks to the left */
  Line alone[WYRM_MAX_PLAYERS]; /* the score of a player in this colour */
  Line at_most;                 /* P0 in this colour adds no more than this to any P1 */
} Color;

struct WyrmRowCosts {
  const WyrmRowTarget *target;
  int widths[WYRM_MAX_PLAYERS];
  Line alone[WYRM_MAX_PLAYERS]; /* in the best colour */
  Line together;
  int n_colors;
  Color colors[WYRM_MAX_SWATCHES];
};

/* Overlapping players cut a row into pieces, within which neither changes pixel. */
typedef struct {
  int start, end;               /* from P0's left edge */
  uint8_t bit[2];               /* each player's that covers it, or 0 */
  bool fresh[WYRM_MAX_PLAYERS]; /* whether that differs from the piece before */
} Piece;

WyrmRowCosts *
wyrm_row_costs_new (void)
{
  return g_new0 (WyrmRowCosts, 1);
}

static void
add_color (WyrmRowCosts *costs, bool *seen, WyrmSwatchId swatch)
{
  if (swatch != 0 && !seen[swatch]) {
    seen[swatch] = true;
    costs->colors[costs->n_colors++].swatch = swatch;
  }
}

/* Only colours that the row asks for can raise the score, so a player is never drawn in the
 * background's colour as a mask. */
static void
list_colors (WyrmRowCosts *costs)
{
  const WyrmRowTarget *target = costs->target;
  bool seen[WYRM_MAX_SWATCHES + 1] = { false };

  costs->n_colors = 0;
  for (int player = 0; player < WYRM_MAX_PLAYERS; player++)
    add_color (costs, seen, target->liked[player]);
  for (int x = 0; x < target->width; x++) {
    add_color (costs, seen, target->wanted[x].a);
    add_color (costs, seen, target->wanted[x].b);
  }
}

static WyrmSwatchId
pinned_swatch (const WyrmRow *row, int x)
{
  return row->pinned && row->bits != 0 && (row->bits & wyrm_row_bit_at (row, x)) ? row->swatch : 0;
}

/* Also fills the sums of the most that covering P1 could save. */
static void
sum_gains (WyrmRowCosts *costs, int *saved)
{
  const WyrmRowTarget *target = costs->target;
  int unlit[WYRM_MAX_CANVAS_WIDTH], worst[WYRM_MAX_CANVAS_WIDTH] = { 0 };
  bool hidden[WYRM_MAX_CANVAS_WIDTH];

  for (int x = 0; x < target->width; x++) {
    unlit[x] = wyrm_row_target_score (target, x, pinned_swatch (&target->before[1], x));
    hidden[x] = pinned_swatch (&target->before[0], x) != 0;
  }
  for (int c = 0; c < costs->n_colors; c++) {
    int *sums = costs->colors[c].sums + MARGIN;

    for (int x = -MARGIN; x <= 0; x++)
      sums[x] = x * OFF_CANVAS;
    for (int x = 0; x < target->width; x++) {
      const int gain =
          hidden[x] ? 0 : wyrm_row_target_score (target, x, costs->colors[c].swatch) - unlit[x];

      sums[x + 1] = sums[x] + gain;
      worst[x] = MIN (worst[x], gain);
    }
    for (int x = 1; x < MARGIN; x++)
      sums[target->width + x] = sums[target->width] + x * OFF_CANVAS;
  }
  for (int x = 0; x < target->width + MARGIN - 1; x++)
    saved[x + 1] = saved[x] - (x < target->width ? worst[x] : 0);
}

/* For each left edge, the sum of the gains of those of its eight pixels that gain. */
WYRM_VECTORISED static void
sum_pixels (const int *sums, int width, int canvas_width, int lost, int *restrict scores)
{
  const int first = wyrm_first_lit_left (width), end = wyrm_end_lit_left (width, canvas_width);
  Line gains = { 0 };
  int *pixel = gains + MARGIN;

  memset (scores - MARGIN, 0, sizeof (Line));
  for (int x = 0; x < end; x++)
    pixel[x] = MAX (sums[x + width] - sums[x], 0);
  for (int bit = 0; bit < WYRM_PLAYER_BITS; bit++) {
    for (int left = first; left < end; left++)
      scores[left] += pixel[left + bit * width];
  }
  for (int left = first; left < end; left++)
    scores[left] = MAX (scores[left] - lost, 0);
}

static int
color_loss (const WyrmRowCosts *costs, int player, const Color *color)
{
  return color->swatch != costs->target->liked[player] ? WYRM_SCORE_COLOR : 0;
}

void
wyrm_row_costs_set_width (WyrmRowCosts *costs, int player, int width)
{
  int *restrict best = costs->alone[player];

  costs->widths[player] = width;
  memset (best, 0, sizeof (Line));
  for (int c = 0; c < costs->n_colors && !costs->target->before[player].pinned; c++) {
    Color *color = &costs->colors[c];

    sum_pixels (color->sums + MARGIN, width, costs->target->width,
                color_loss (costs, player, color), color->alone[player] + MARGIN);
    for (int i = 0; i < MARGIN + costs->target->width; i++)
      best[i] = MAX (best[i], color->alone[player][i]);
  }
}

void
wyrm_row_costs_load (WyrmRowCosts *costs, const WyrmRowTarget *target)
{
  Line saved = { 0 }, hopeful = { 0 };

  costs->target = target;
  list_colors (costs);
  sum_gains (costs, saved + MARGIN);
  for (int player = 0; player < WYRM_MAX_PLAYERS; player++)
    wyrm_row_costs_set_width (costs, player, target->before[player].width);

  for (int c = 0; c < costs->n_colors && !target->before[0].pinned && !target->before[1].pinned;
       c++) {
    Color *color = &costs->colors[c];

    for (int i = MARGIN; i <= MARGIN + target->width; i++)
      hopeful[i] = color->sums[i] + saved[i];
    sum_pixels (hopeful + MARGIN, costs->widths[0], target->width, color_loss (costs, 0, color),
                color->at_most + MARGIN);
  }
}

const int *
wyrm_row_costs_alone (const WyrmRowCosts *costs, int player)
{
  return costs->alone[player] + MARGIN;
}

/* A blank row keeps its colour. */
static WyrmRow
make_row (const WyrmRowCosts *costs, int player, int left, uint8_t bits, WyrmSwatchId swatch)
{
  return (WyrmRow){ .left = left,
                    .bits = bits,
                    .width = costs->widths[player],
                    .swatch = bits != 0 ? swatch : costs->target->before[player].swatch };
}

WyrmRow
wyrm_row_costs_choose_alone (const WyrmRowCosts *costs, int player, int left)
{
  const int width = costs->widths[player], score = costs->alone[player][MARGIN + left];
  const Color *color = costs->colors;
  unsigned bits = 0;

  if (score == 0)
    return make_row (costs, player, left, 0, 0);
  while (color->alone[player][MARGIN + left] != score)
    color++;
  for (int bit = 0; bit < WYRM_PLAYER_BITS; bit++) {
    const int *sums = &color->sums[MARGIN + left + bit * width];

    bits = bits << 1 | (sums[width] > sums[0]);
  }
  return make_row (costs, player, left, bits, color->swatch);
}

/* Cuts up the pixels of the players that are not pinned, and returns the number of pieces. */
static int
cut_pieces (const WyrmRowCosts *costs, int offset, Piece *pieces)
{
  int edges[] = { 0, offset }, n_pieces = 0;
  unsigned next[WYRM_MAX_PLAYERS]; /* the bit that begins at the edge; after the last, 0 */
  bool done[WYRM_MAX_PLAYERS];
  Piece piece = { 0 };

  for (int player = 0; player < WYRM_MAX_PLAYERS; player++) {
    next[player] = 0x80;
    done[player] = costs->target->before[player].pinned;
    edges[player] = done[player] ? G_MAXINT : edges[player];
  }
  for (piece.start = MIN (edges[0], edges[1]); !done[0] || !done[1]; piece.start = piece.end) {
    for (int player = 0; player < WYRM_MAX_PLAYERS; player++) {
      piece.fresh[player] = edges[player] == piece.start;
      if (!piece.fresh[player])
        continue;
      piece.bit[player] = next[player];
      done[player] = next[player] == 0;
      edges[player] = done[player] ? G_MAXINT : edges[player] + costs->widths[player];
      next[player] >>= 1;
    }
    piece.end = MIN (edges[0], edges[1]);
    if (piece.end != G_MAXINT)
      pieces[n_pieces++] = piece;
  }
  return n_pieces;
}

/* A pixel has ended, so two states that differ only in it both take the better score. */
static inline void
merge (int *restrict dark, int *restrict lit)
{
  for (int i = 0; i < LANES; i++)
    dark[i] = lit[i] = MAX (dark[i], lit[i]);
}

/* Raises best to the scores of two colours, given by their sums, at LANES left edges of P0. It
 * walks the pieces with the best score so far for each state of the two current pixels. */
WYRM_VECTORISED static void
score_pieces (const Piece *pieces, int n_pieces, const int *over, const int *under, int lost,
              int *restrict best)
{
  int none[LANES] = { 0 }, top[LANES] = { 0 }, low[LANES] = { 0 }, both[LANES] = { 0 };

  for (const Piece *piece = pieces; piece < pieces + n_pieces; piece++) {
    const int has_top = piece->bit[0] != 0 ? -1 : 0, has_low = piece->bit[1] != 0 ? -1 : 0;

    if (piece->fresh[0]) {
      merge (none, top);
      merge (low, both);
    }
    if (piece->fresh[1]) {
      merge (none, low);
      merge (top, both);
    }
    for (int i = 0; i < LANES; i++) {
      const int of_low = (under[piece->end + i] - under[piece->start + i]) & has_low;
      const int of_top = (over[piece->end + i] - over[piece->start + i]) & has_top;

      low[i] += of_low;
      top[i] += of_top;
      both[i] += of_top | (of_low & ~has_top);
    }
  }
  for (int i = 0; i < LANES; i++) {
    const int score = MAX (MAX (none[i], top[i]), MAX (low[i], both[i])) - lost;

    best[i] = MAX (best[i], score);
  }
}

static inline bool
could_beat (const int *first, const int *second, const int *best)
{
  int signs = 0;

  for (int i = 0; i < LANES; i++)
    signs |= best[i] - first[i] - second[i];
  return signs < 0;
}

WYRM_VECTORISED static void
score_together (WyrmRowCosts *costs, int offset)
{
  const int end = MARGIN + wyrm_end_lit_left (costs->widths[0], costs->target->width);
  const Color *const last = costs->colors + costs->n_colors;
  Piece pieces[MAX_PIECES];
  const int n_pieces = cut_pieces (costs, offset, pieces);

  for (int at = MARGIN + wyrm_first_lit_left (costs->widths[0]); at < end; at += LANES) {
    int best[LANES];

    for (int i = 0; i < LANES; i++)
      best[i] = MAX (costs->alone[0][at + i], costs->alone[1][at + offset + i]);
    for (const Color *over = costs->colors; over < last; over++) {
      if (!could_beat (&over->at_most[at], &costs->alone[1][at + offset], best))
        continue;
      for (const Color *under = costs->colors; under < last; under++) {
        if (could_beat (&over->at_most[at], &under->alone[1][at + offset], best))
          score_pieces (pieces, n_pieces, &over->sums[at], &under->sums[at],
                        color_loss (costs, 0, over) + color_loss (costs, 1, under), best);
      }
    }
    memcpy (&costs->together[at], best, sizeof best);
  }
}

const int *
wyrm_row_costs_together (WyrmRowCosts *costs, int offset)
{
  score_together (costs, offset);
  return costs->together + MARGIN;
}

/* A choice of bits as one number to minimise: the score negated, then the count of bits that
 * changed, then P0's bits and P1's. */
enum { CHOICE_CHANGE = 1 << 16, CHOICE_SCORE = 1 << 24 };

/* The walk of score_pieces at one place, remembering the bits. In a state, bit n is player n's. */
static int64_t
choose_bits (const Piece *pieces, int n_pieces, const int *over, const int *under,
             const uint8_t *old_bits)
{
  int64_t states[4] = { 0 };

  for (const Piece *piece = pieces; piece < pieces + n_pieces; piece++) {
    const int64_t of_low = piece->bit[1] ? under[piece->end] - under[piece->start] : 0;
    const int64_t of_top = piece->bit[0] ? over[piece->end] - over[piece->start] : 0;

    for (int player = 0; player < WYRM_MAX_PLAYERS; player++) {
      const int bit = piece->bit[player], own = 1 << player, other = 3 - own;
      const int change = old_bits[player] & bit ? -CHOICE_CHANGE : bit != 0 ? CHOICE_CHANGE : 0;

      for (int dark = 0; piece->fresh[player] && dark <= other; dark += other) {
        states[dark] = MIN (states[dark], states[dark + own]);
        states[dark + own] = states[dark] + change + (player == 0 ? bit << 8 : bit);
      }
    }
    states[1] -= of_top * CHOICE_SCORE;
    states[2] -= of_low * CHOICE_SCORE;
    states[3] -= (piece->bit[0] ? of_top : of_low) * CHOICE_SCORE;
  }
  return MIN (MIN (states[0], states[1]), MIN (states[2], states[3]));
}

/* Whether a colour is worth trying: it can raise the score, or it stands for leaving the row
 * alone. */
static bool
is_worth_trying (const WyrmRowCosts *costs, int player, const Color *color, int left)
{
  const WyrmRowTarget *target = costs->target;
  const int *bound =
      player == 0 && !target->before[1].pinned ? color->at_most : color->alone[player];

  if (target->before[player].pinned)
    return color == costs->colors;
  return color->swatch == target->liked[player] || bound[MARGIN + left] > 0;
}

void
wyrm_row_costs_choose (const WyrmRowCosts *costs, const int *lefts, WyrmRow *rows)
{
  const WyrmRow *before = costs->target->before;
  const Color *const last = costs->colors + costs->n_colors;
  const uint8_t old_bits[] = { lefts[0] == before[0].left ? before[0].bits : 0,
                               lefts[1] == before[1].left ? before[1].bits : 0 };
  Piece pieces[MAX_PIECES];
  const int n_pieces = cut_pieces (costs, lefts[1] - lefts[0], pieces);
  int64_t best = G_MAXINT64;

  for (int player = 0; player < WYRM_MAX_PLAYERS; player++)
    rows[player] = make_row (costs, player, lefts[player], 0, 0);
  for (const Color *over = costs->colors; over < last; over++) {
    if (!is_worth_trying (costs, 0, over, lefts[0]))
      continue;
    for (const Color *under = costs->colors; under < last; under++) {
      if (!is_worth_trying (costs, 1, under, lefts[1]))
        continue;

      const int64_t lost = color_loss (costs, 0, over) + color_loss (costs, 1, under);
      const int64_t choice =
          lost * CHOICE_SCORE + choose_bits (pieces, n_pieces, &over->sums[MARGIN + lefts[0]],
                                             &under->sums[MARGIN + lefts[0]], old_bits);

      if (choice < best) {
        best = choice;
        rows[0] = make_row (costs, 0, lefts[0], choice >> 8 & 0xFF, over->swatch);
        rows[1] = make_row (costs, 1, lefts[1], choice & 0xFF, under->swatch);
      }
    }
  }
  for (int player = 0; player < WYRM_MAX_PLAYERS; player++)
    rows[player] = before[player].pinned ? before[player] : rows[player];
}
