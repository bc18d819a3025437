#include "solve/fit/wyrm-row-costs.h"

#include "solve/fit/wyrm-overlap.h"

enum {
  MARGIN = 80,
  LENGTH = WYRM_MAX_CANVAS_WIDTH + 2 * MARGIN,
  N_PATTERNS = 6,
  MAX_OFFSET = 72, /* between players that can overlap */
};

/* A value for each clock, with clock 0 at index MARGIN. */
typedef int Line[LENGTH];
typedef unsigned Sums[LENGTH];

/* One colour with one pattern of copies. */
typedef struct {
  WyrmSwatchId swatch;
  WyrmCopies copies;
  const unsigned *clocks;       /* the sums of the colour's gains, from clock 0 */
  Sums sums;                    /* of the gains of all copies together */
  Line alone[WYRM_MAX_PLAYERS]; /* the score of a player in this style */
  Line at_most;                 /* P0 in this style adds no more than this to any P1 */
} Style;

/* The styles that a player may take. */
typedef struct {
  int count, span;
  Style *at[WYRM_MAX_SWATCHES * N_PATTERNS];
} Styles;

struct WyrmRowCosts {
  const WyrmRowTarget *target;
  int widths[WYRM_MAX_PLAYERS];
  Line alone[WYRM_MAX_PLAYERS]; /* in the best style */
  Line together;
  Styles allowed[WYRM_MAX_PLAYERS];
  Style dark; /* gains nothing anywhere, and stands for a row that shows nothing */
  int n_colors, n_styles;
  WyrmSwatchId colors[WYRM_MAX_SWATCHES];
  Sums clocks[WYRM_MAX_SWATCHES];
  Style styles[WYRM_MAX_SWATCHES * N_PATTERNS];
  /* By offset, the pieces that were last cut. Most rows have the widths of the row before. */
  struct Cut {
    int widths[WYRM_MAX_PLAYERS];
    WyrmPieces pieces;
  } cuts[2 * MAX_OFFSET + 1];
};

WyrmRowCosts *
wyrm_row_costs_new (void)
{
  WyrmRowCosts *costs = g_new0 (WyrmRowCosts, 1);

  for (unsigned i = 0; i < LENGTH; i++)
    costs->dark.sums[i] = i * WYRM_OFF_CANVAS;
  costs->dark.clocks = costs->dark.sums + MARGIN;
  return costs;
}

static bool
may_take (const WyrmRowTarget *target, int player, WyrmSwatchId swatch)
{
  return !target->before[player].pinned &&
         (target->only[player] == 0 || target->only[player] == swatch);
}

/* Only colours that the row asks for can raise the score, so a player is never drawn in the
 * background's colour as a mask. */
static void
list_colors (WyrmRowCosts *costs)
{
  const WyrmRowTarget *target = costs->target;
  bool seen[WYRM_MAX_SWATCHES + 1] = { true };

  costs->n_colors = 0;
  for (int i = 0; i < 2 * target->width; i++) {
    const WyrmSwatchId swatch = i % 2 ? target->wanted[i / 2].b : target->wanted[i / 2].a;

    if (!seen[swatch] && (may_take (target, 0, swatch) || may_take (target, 1, swatch)))
      costs->colors[costs->n_colors++] = swatch;
    seen[swatch] = true;
  }
}

static WyrmSwatchId
pinned_swatch (const WyrmRow *row, int x)
{
  return row->pinned && row->bits != 0 && (row->bits & wyrm_row_bit_at (row, x)) ? row->swatch : 0;
}

/* Fills each colour's sums, and for each clock the most that covering P1 there could save. */
static void
sum_gains (WyrmRowCosts *costs, int *saved)
{
  const WyrmRowTarget *target = costs->target;
  int unlit[WYRM_MAX_CANVAS_WIDTH];
  bool hidden[WYRM_MAX_CANVAS_WIDTH];
  bool repeats[WYRM_MAX_CANVAS_WIDTH]; /* it gains what the clock before does */

  for (int x = 0, last_pins = -1; x < target->width; x++) {
    const WyrmSwatchId below = pinned_swatch (&target->before[1], x);

    hidden[x] = pinned_swatch (&target->before[0], x) != 0;
    repeats[x] = 2 * below + hidden[x] == last_pins && wyrm_row_target_repeats (target, x);
    unlit[x] = repeats[x] ? unlit[x - 1] : wyrm_row_target_score (target, x, below);
    last_pins = 2 * below + hidden[x];
  }
  for (int c = 0; c < costs->n_colors; c++) {
    unsigned *sums = costs->clocks[c] + MARGIN;

    sums[0] = 0;
    for (int x = 0, gain = 0; x < target->width; x++) {
      if (!repeats[x])
        gain = hidden[x] ? 0 : wyrm_row_target_score (target, x, costs->colors[c]) - unlit[x];
      sums[x + 1] = sums[x] + gain;
      saved[x] = MAX (saved[x], -gain);
    }
    for (int x = target->width; x < target->width + WYRM_LANES; x++)
      sums[x + 1] = sums[x];
  }
}

/* Sums the gains of all copies, by the clock of the first. saved is added to them, unless NULL. */
static void
fold (const Style *style, int canvas_width, const int *saved, unsigned *sums)
{
  const int end = MAX (canvas_width - wyrm_copies_reach (style->copies), 0);

  for (int x = -MARGIN; x <= 0; x++)
    sums[x] = (unsigned) x * WYRM_OFF_CANVAS;
  memset (&sums[1], 0, end * sizeof *sums);
  for (unsigned starts = wyrm_copies_starts (style->copies); starts != 0; starts &= starts - 1) {
    const int start = 16 * __builtin_ctz (starts);
    unsigned extra = 0;

    for (int x = 0; x < end; x++) {
      extra += saved ? saved[start + x] : 0;
      sums[x + 1] += style->clocks[start + x + 1] - style->clocks[start] + extra;
    }
  }
  for (int x = end + 1; x < canvas_width + MARGIN; x++)
    sums[x] = sums[end] + (unsigned) (x - end) * WYRM_OFF_CANVAS;
}

static void
list_styles (WyrmRowCosts *costs)
{
  const WyrmCopies rule = costs->target->copies;

  costs->n_styles = 0;
  for (WyrmCopies copies = 0; copies <= WYRM_COPIES_THREE_MEDIUM; copies++) {
    if (copies == WYRM_COPIES_BY_ROW || (copies != rule && rule != WYRM_COPIES_BY_ROW))
      continue;
    for (int c = 0; c < costs->n_colors; c++) {
      Style *style = &costs->styles[costs->n_styles++];

      style->swatch = costs->colors[c];
      style->copies = copies;
      style->clocks = costs->clocks[c] + MARGIN;
      fold (style, costs->target->width, NULL, style->sums + MARGIN);
    }
  }
}

/* For each left edge, the sum of the gains of those of its eight pixels that gain. Returns whether
 * any does. */
WYRM_VECTORISED static bool
sum_pixels (const unsigned *sums, int width, int canvas_width, int lost, int *restrict scores)
{
  const int first = wyrm_first_lit_left (width), end = wyrm_end_lit_left (width, canvas_width);
  Line gains = { 0 };
  int *pixel = gains + MARGIN, any = 0;

  memset (scores - MARGIN, 0, sizeof (Line));
  for (int x = 0; x < end; x++) {
    pixel[x] = MAX (wyrm_gain (sums, x, x + width), 0);
    any |= pixel[x];
  }
  for (int bit = 0; bit < WYRM_PLAYER_BITS; bit++) {
    for (int left = first; left < end; left++)
      scores[left] += pixel[left + bit * width];
  }
  for (int left = first; left < end; left++)
    scores[left] = MAX (scores[left] - lost, 0);
  return any != 0;
}

static int
loss (const WyrmRowCosts *costs, int player, const Style *style)
{
  const WyrmRowTarget *target = costs->target;
  const int foreign = target->foreign[player][style->swatch / 8] >> style->swatch % 8 & 1;
  const int changed = style->copies != target->before[player].copies;

  return style != &costs->dark ? (foreign + changed) * WYRM_SCORE_HABIT : 0;
}

/* saved is NULL unless the player is P0 and may cover P1. */
static void
score_styles (WyrmRowCosts *costs, int player, int width, const int *saved)
{
  const int canvas_width = costs->target->width;
  Styles *allowed = &costs->allowed[player];
  int *restrict best = costs->alone[player];
  Sums hopeful;

  costs->widths[player] = width;
  allowed->count = allowed->span = 0;
  memset (best, 0, sizeof (Line));
  for (Style *style = costs->styles; style < costs->styles + costs->n_styles; style++) {
    if (!may_take (costs->target, player, style->swatch) ||
        (width > 1 && style->copies != WYRM_COPIES_ONE))
      continue;

    const int lost = loss (costs, player, style);
    bool gains =
        sum_pixels (style->sums + MARGIN, width, canvas_width, lost, style->alone[player] + MARGIN);

    if (saved != NULL) {
      fold (style, canvas_width, saved, hopeful + MARGIN);
      gains = sum_pixels (hopeful + MARGIN, width, canvas_width, lost, style->at_most + MARGIN);
    } else if (player == 1 && costs->allowed[0].count > 0) {
      gains = true; /* P0 may cover the part of a pixel that loses */
    }
    if (!gains)
      continue;
    allowed->at[allowed->count++] = style;
    allowed->span =
        MAX (allowed->span, WYRM_PLAYER_BITS * width + wyrm_copies_reach (style->copies));
    for (int i = 0; i < MARGIN + canvas_width; i++)
      best[i] = MAX (best[i], style->alone[player][i]);
  }
}

void
wyrm_row_costs_set_width (WyrmRowCosts *costs, int player, int width)
{
  score_styles (costs, player, width, NULL);
}

static bool
both_are_free (const WyrmRowTarget *target)
{
  return !target->before[0].pinned && !target->before[1].pinned;
}

void
wyrm_row_costs_load (WyrmRowCosts *costs, const WyrmRowTarget *target)
{
  int saved[WYRM_MAX_CANVAS_WIDTH] = { 0 };

  costs->target = target;
  list_colors (costs);
  if (costs->n_colors > 0)
    sum_gains (costs, saved);
  list_styles (costs);
  score_styles (costs, 0, target->before[0].width, both_are_free (target) ? saved : NULL);
  score_styles (costs, 1, target->before[1].width, NULL);
}

const int *
wyrm_row_costs_alone (const WyrmRowCosts *costs, int player)
{
  return costs->alone[player] + MARGIN;
}

int
wyrm_row_costs_span (const WyrmRowCosts *costs, int player)
{
  return costs->allowed[0].count > 0 && costs->allowed[1].count > 0 ? costs->allowed[player].span
                                                                    : 0;
}

/* By left edge, the most that a player in a style adds to whatever the other does. */
static const int *
bound_of (const WyrmRowCosts *costs, int player, const Style *style)
{
  return MARGIN +
         (player == 0 && both_are_free (costs->target) ? style->at_most : style->alone[player]);
}

void
wyrm_row_costs_bound (const WyrmRowCosts *costs, int player, int first, int end, int *most)
{
  for (int i = 0; i < costs->allowed[player].count; i++) {
    const Style *style = costs->allowed[player].at[i];
    const int *bound = bound_of (costs, player, style);
    int best = most[style->swatch];

    for (int left = first; left < end; left++)
      best = MAX (best, bound[left]);
    most[style->swatch] = best;
  }
}

/* A row that is blank, or wholly covered, keeps its colour and its copies. */
static WyrmRow
make_row (const WyrmRowCosts *costs, int player, int left, uint8_t bits, const Style *style)
{
  const WyrmRow *before = &costs->target->before[player];
  const int width = costs->widths[player], only = costs->target->only[player];

  if (bits != 0 && style != &costs->dark)
    return (WyrmRow){ left, bits, width, style->swatch, .copies = style->copies };
  return (WyrmRow){ left, bits, width, bits != 0 && only != 0 ? only : before->swatch,
                    .copies = width == 1 ? before->copies : 0 };
}

WyrmRow
wyrm_row_costs_choose_alone (const WyrmRowCosts *costs, int player, int left)
{
  const int width = costs->widths[player], score = costs->alone[player][MARGIN + left];
  Style *const *style = costs->allowed[player].at;
  unsigned bits = 0;

  if (score == 0)
    return make_row (costs, player, left, 0, NULL);
  while ((*style)->alone[player][MARGIN + left] != score)
    style++;
  for (int x = left; x < left + WYRM_PLAYER_BITS * width; x += width)
    bits = bits << 1 | (wyrm_gain ((*style)->sums + MARGIN, x, x + width) > 0);
  return make_row (costs, player, left, bits, *style);
}

/* The best choice of bits for two styles, as in wyrm-overlap.h. */
static int64_t
choose_bits (const WyrmRowCosts *costs, const WyrmPieces *pieces, const int *lefts,
             const Style *over, const Style *under)
{
  const WyrmRow *before = costs->target->before;
  /* Pixels that P0 covers are worth keeping only as they were, beneath another colour. */
  const bool keeps_under = under != &costs->dark ? under->swatch == before[1].swatch
                                                 : before[1].copies == WYRM_COPIES_ONE &&
                                                       before[1].swatch != over->swatch;
  const uint8_t old_bits[] = { lefts[0] == before[0].left ? before[0].bits : 0,
                               lefts[1] == before[1].left && keeps_under ? before[1].bits : 0 };
  const int64_t lost = (loss (costs, 0, over) + loss (costs, 1, under)) * WYRM_CHOICE_SCORE;

  if (over->swatch == 0 || under->swatch == 0 || (over->copies | under->copies) == WYRM_COPIES_ONE)
    return lost + wyrm_pieces_choose (pieces, &over->sums[MARGIN + lefts[0]],
                                      &under->sums[MARGIN + lefts[0]], old_bits);

  const WyrmRow rows[] = { { lefts[0], old_bits[0], costs->widths[0], .copies = over->copies },
                           { lefts[1], old_bits[1], costs->widths[1], .copies = under->copies } };

  return lost + wyrm_copies_choose (rows, (const unsigned *[]){ over->clocks, under->clocks },
                                    costs->target->width);
}

static inline bool
could_beat (const int *first, const int *second, const int *best)
{
  int signs = 0;

  for (int i = 0; i < WYRM_LANES; i++)
    signs |= best[i] - first[i] - second[i];
  return signs < 0;
}

/* Raises the scores of count left edges to those of a wide style and one with copies. */
static void
score_copies (const WyrmRowCosts *costs, const Style *over, const Style *under, int first,
              int count, int offset, int *best)
{
  const bool apart =
      offset >= WYRM_PLAYER_BITS * costs->widths[0] + wyrm_copies_reach (over->copies) ||
      -offset >= WYRM_PLAYER_BITS * costs->widths[1] + wyrm_copies_reach (under->copies);

  for (int i = 0; i < count; i++) {
    const int lefts[] = { first + i, first + i + offset }, low = under->alone[1][MARGIN + lefts[1]];

    if (over->at_most[MARGIN + lefts[0]] + low <= best[i])
      continue;

    const int score = apart ? over->alone[0][MARGIN + lefts[0]] + low
                            : wyrm_choice_score (choose_bits (costs, NULL, lefts, over, under));

    best[i] = MAX (best[i], score);
  }
}

WYRM_VECTORISED static void
score_together (WyrmRowCosts *costs, int offset, int first, int end)
{
  const Styles *overs = &costs->allowed[0], *unders = &costs->allowed[1];
  struct Cut *cut = &costs->cuts[MAX_OFFSET + offset];

  if (memcmp (cut->widths, costs->widths, sizeof cut->widths) != 0) {
    memcpy (cut->widths, costs->widths, sizeof cut->widths);
    wyrm_pieces_cut (&cut->pieces, cut->widths, offset);
  }
  for (int at = MARGIN + first; at < MARGIN + end; at += WYRM_LANES) {
    int best[WYRM_LANES];

    for (int i = 0; i < WYRM_LANES; i++)
      best[i] = MAX (costs->alone[0][at + i], costs->alone[1][at + offset + i]);
    for (int i = 0; i < overs->count; i++) {
      const Style *over = overs->at[i];

      if (!could_beat (&over->at_most[at], &costs->alone[1][at + offset], best))
        continue;
      for (int j = 0; j < unders->count; j++) {
        const Style *under = unders->at[j];

        if (!could_beat (&over->at_most[at], &under->alone[1][at + offset], best))
          continue;

        const int lost = loss (costs, 0, over) + loss (costs, 1, under), left = at - MARGIN;

        if ((over->copies | under->copies) == WYRM_COPIES_ONE)
          wyrm_pieces_score (&cut->pieces, &over->sums[at], &under->sums[at], lost, best);
        else if (costs->widths[0] == costs->widths[1])
          wyrm_copies_score ((WyrmCopied){ &over->sums[at], wyrm_copies_starts (over->copies) },
                             (WyrmCopied){ &under->sums[at], wyrm_copies_starts (under->copies) },
                             &under->clocks[left], offset, costs->target->width - left, lost, best);
        else
          score_copies (costs, over, under, left, MIN (WYRM_LANES, end - left), offset, best);
      }
    }
    memcpy (&costs->together[at], best, sizeof best);
  }
}

const int *
wyrm_row_costs_together (WyrmRowCosts *costs, int offset, int first, int end)
{
  score_together (costs, offset, first, end);
  return costs->together + MARGIN;
}

void
wyrm_row_costs_choose (const WyrmRowCosts *costs, const int *lefts, WyrmRow *rows)
{
  const WyrmRow *before = costs->target->before;
  const int widths[] = { before[0].pinned ? 0 : costs->widths[0],
                         before[1].pinned ? 0 : costs->widths[1] };
  int64_t best = G_MAXINT64;
  WyrmPieces pieces;

  wyrm_pieces_cut (&pieces, widths, lefts[1] - lefts[0]);
  for (int i = -1; i < costs->allowed[0].count; i++) {
    const Style *over = i < 0 ? &costs->dark : costs->allowed[0].at[i];

    for (int j = -1; j < costs->allowed[1].count; j++) {
      const Style *under = j < 0 ? &costs->dark : costs->allowed[1].at[j];

      if (best != G_MAXINT64 &&
          bound_of (costs, 0, over)[lefts[0]] + bound_of (costs, 1, under)[lefts[1]] <
              wyrm_choice_score (best))
        continue;

      const int64_t choice = choose_bits (costs, &pieces, lefts, over, under);

      if (choice < best) {
        best = choice;
        rows[0] = make_row (costs, 0, lefts[0], choice >> 8 & 0xFF, over);
        rows[1] = make_row (costs, 1, lefts[1], choice & 0xFF, under);
      }
    }
  }
  for (int player = 0; player < WYRM_MAX_PLAYERS; player++)
    rows[player] = before[player].pinned ? before[player] : rows[player];
}
