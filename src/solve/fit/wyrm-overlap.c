#include "solve/fit/wyrm-overlap.h"

enum { LANES = WYRM_LANES, PERIOD = 16 /* copies lie whole periods apart */ };

typedef struct WyrmPiece Piece;

void
wyrm_pieces_cut (WyrmPieces *pieces, const int *widths, int offset)
{
  int edges[] = { 0, offset };
  unsigned next[WYRM_MAX_PLAYERS]; /* the bit that begins at the edge; after the last, 0 */
  bool done[WYRM_MAX_PLAYERS];
  Piece piece = { 0 };

  pieces->count = 0;
  for (int player = 0; player < WYRM_MAX_PLAYERS; player++) {
    next[player] = 0x80;
    done[player] = widths[player] == 0;
    edges[player] = done[player] ? G_MAXINT : edges[player];
  }
  for (piece.start = MIN (edges[0], edges[1]); !done[0] || !done[1]; piece.start = piece.end) {
    for (int player = 0; player < WYRM_MAX_PLAYERS; player++) {
      piece.fresh[player] = edges[player] == piece.start;
      if (!piece.fresh[player])
        continue;
      piece.bit[player] = next[player];
      done[player] = next[player] == 0;
      edges[player] = done[player] ? G_MAXINT : edges[player] + widths[player];
      next[player] >>= 1;
    }
    piece.end = MIN (edges[0], edges[1]);
    if (piece.end != G_MAXINT)
      pieces->at[pieces->count++] = piece;
  }
}

/* A pixel has ended, so two states that differ only in it both take the better score. */
static inline void
merge (int *restrict dark, int *restrict lit)
{
  for (int i = 0; i < LANES; i++)
    dark[i] = lit[i] = MAX (dark[i], lit[i]);
}

/* Walks the pieces with the best score so far for each state of the two current pixels. */
WYRM_VECTORISED static void
score_pieces (const WyrmPieces *pieces, const unsigned *over, const unsigned *under, int lost,
              int *restrict best)
{
  int none[LANES] = { 0 }, top[LANES] = { 0 }, low[LANES] = { 0 }, both[LANES] = { 0 };

  for (const Piece *piece = pieces->at; piece < pieces->at + pieces->count; piece++) {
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
      const int of_low = wyrm_gain (under + i, piece->start, piece->end) & has_low;
      const int of_top = wyrm_gain (over + i, piece->start, piece->end) & has_top;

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

void
wyrm_pieces_score (const WyrmPieces *pieces, const unsigned *over, const unsigned *under, int lost,
                   int *restrict best)
{
  score_pieces (pieces, over, under, lost, best);
}

/* A pixel of P0 meets only the pixel of P1 that lies whole periods from it, so each such pair is
 * scored by itself. */
WYRM_VECTORISED static void
score_copies (WyrmCopied over, WyrmCopied under, const unsigned *under_clocks, int offset, int room,
              int lost, int *restrict best)
{
  int scores[LANES] = { 0 };

  for (int x = 0; x < WYRM_PLAYER_BITS; x++) {
    const int low_x = offset + ((x - offset) & (PERIOD - 1)), periods = (low_x - x) / PERIOD;
    const unsigned moved = periods >= 0 ? under.starts << periods : under.starts >> -periods;
    const bool meets = low_x < offset + WYRM_PLAYER_BITS;
    /* Each pixel of P0 that meets none stands for one such pixel of P1. */
    const int own_x = meets ? low_x : low_x - WYRM_PLAYER_BITS;
    int covered[LANES] = { 0 };

    for (unsigned both = meets ? over.starts & moved : 0; both != 0; both &= both - 1) {
      const int clock = x + PERIOD * __builtin_ctz (both);

      for (int i = 0; clock < room && i < LANES; i++)
        covered[i] += wyrm_gain (under_clocks + i, clock, clock + 1);
    }
    for (int i = 0; i < LANES; i++) {
      const int top = wyrm_gain (over.sums + i, x, x + 1);
      const int low = wyrm_gain (under.sums + i, own_x, own_x + 1);

      scores[i] += MAX (MAX (low, 0), top + MAX (low - covered[i], 0));
    }
  }
  for (int i = 0; i < LANES; i++)
    best[i] = MAX (best[i], scores[i] - lost);
}

void
wyrm_copies_score (WyrmCopied over, WyrmCopied under, const unsigned *under_clocks, int offset,
                   int room, int lost, int *restrict best)
{
  score_copies (over, under, under_clocks, offset, room, lost, best);
}

/* What lighting a bit adds to a choice, before its gain. */
static int
choice_of_bit (int player, int bit, uint8_t old_bits)
{
  const int change = old_bits & bit ? -1 : bit != 0;

  return change * WYRM_CHOICE_CHANGE + (player == 0 ? bit << 8 : bit);
}

/* The walk of score_pieces at one place, remembering the bits. In a state, bit n is player n's. */
int64_t
wyrm_pieces_choose (const WyrmPieces *pieces, const unsigned *over, const unsigned *under,
                    const uint8_t *old_bits)
{
  int64_t states[4] = { 0 };

  for (const Piece *piece = pieces->at; piece < pieces->at + pieces->count; piece++) {
    const int64_t of_low = piece->bit[1] ? wyrm_gain (under, piece->start, piece->end) : 0;
    const int64_t of_top = piece->bit[0] ? wyrm_gain (over, piece->start, piece->end) : 0;

    for (int player = 0; player < WYRM_MAX_PLAYERS; player++) {
      const int bit = piece->bit[player], own = 1 << player, other = 3 - own;

      for (int dark = 0; piece->fresh[player] && dark <= other; dark += other) {
        states[dark] = MIN (states[dark], states[dark + own]);
        states[dark + own] = states[dark] + choice_of_bit (player, bit, old_bits[player]);
      }
    }
    states[1] -= of_top * WYRM_CHOICE_SCORE;
    states[2] -= of_low * WYRM_CHOICE_SCORE;
    states[3] -= (piece->bit[0] ? of_top : of_low) * WYRM_CHOICE_SCORE;
  }
  return MIN (MIN (states[0], states[1]), MIN (states[2], states[3]));
}

typedef struct {
  const WyrmRow *rows;
  const unsigned *const *sums;
  int canvas_width;
  int wide, narrow; /* the players; the narrow one is of single width */
} Pair;

static int64_t
choice_of_clock (const Pair *pair, int player, int x)
{
  const int64_t gain =
      x >= 0 && x < pair->canvas_width ? wyrm_gain (pair->sums[player], x, x + 1) : WYRM_OFF_CANVAS;

  return -gain * WYRM_CHOICE_SCORE;
}

/* The best choice for the clocks that lie whole periods from one, given the wide player's bits. */
static int64_t
choose_in_phase (const Pair *pair, int phase, unsigned wide_bits)
{
  const WyrmRow *wide = &pair->rows[pair->wide], *narrow = &pair->rows[pair->narrow];
  const int pixel = (wide->left + phase - narrow->left) & (PERIOD - 1);
  const unsigned starts = wyrm_copies_starts (narrow->copies);
  int64_t choice = 0;

  for (int x = wide->left + phase; wide_bits != 0 && x < wide->left + wyrm_row_span (wide);
       x += PERIOD)
    choice += wide_bits & wyrm_row_bit_at (wide, x) ? choice_of_clock (pair, pair->wide, x) : 0;
  if (pixel >= WYRM_PLAYER_BITS)
    return choice;

  int64_t lit = choice_of_bit (pair->narrow, 0x80 >> pixel, narrow->bits);

  for (unsigned rest = starts; rest != 0; rest &= rest - 1) {
    const int x = narrow->left + pixel + PERIOD * __builtin_ctz (rest);

    lit += choice_of_clock (pair, pair->narrow, x);
    if (wide_bits != 0 && (wide_bits & wyrm_row_bit_at (wide, x)))
      lit -= choice_of_clock (pair, 1, x);
  }
  return choice + MIN (lit, 0);
}

/* Within a period, a pixel of the narrow player meets only those of the wide one that have the same
 * phase. So each such group of pixels is chosen by itself. */
int64_t
wyrm_copies_choose (const WyrmRow *rows, const unsigned *const *sums, int canvas_width)
{
  const int wide = rows[1].width > 1, width = rows[wide].width;
  const Pair pair = { rows, sums, canvas_width, wide, 1 - wide };
  int64_t total = 0;

  for (int group = 0; group < PERIOD / width; group++) {
    const unsigned near = 0x80 >> group, far = width == 4 ? near >> 4 : 0;
    int64_t best = G_MAXINT64;

    for (int i = 0; i < (far != 0 ? 4 : near != 0 ? 2 : 1); i++) {
      const unsigned first = i & 1 ? near : 0, second = i & 2 ? far : 0;
      int64_t choice = choice_of_bit (wide, first, rows[wide].bits) +
                       choice_of_bit (wide, second, rows[wide].bits);

      for (int phase = group * width; phase < (group + 1) * width; phase++)
        choice += choose_in_phase (&pair, phase, first | second);
      best = MIN (best, choice);
    }
    total += best;
  }
  return total;
}
