/* Private to the solver: the best bits of two players that may cover each other, in given colours.
 *
 * A colour is given by the running sums of what lighting each clock in it gains. The sums wrap
 * around, so only their differences mean anything.
 */
#pragma once

#include "solve/fit/wyrm-row-target.h"

enum {
  WYRM_LANES = 16,              /* left edges that are scored at once */
  WYRM_OFF_CANVAS = -(1 << 26), /* the gain of lighting a clock outside; no pixel makes up for it */
  WYRM_MAX_PIECES = 2 * WYRM_PLAYER_BITS + 1,
};

static inline int
wyrm_gain (const unsigned *sums, int start, int end)
{
  return (int) (sums[end] - sums[start]);
}

/* Overlapping players cut a row into pieces, within which neither changes pixel. */
typedef struct {
  int count;
  struct WyrmPiece {
    int start, end;                /* from P0's left edge */
    uint8_t bit[WYRM_MAX_PLAYERS]; /* each player's that covers it, or 0 */
    bool fresh[WYRM_MAX_PLAYERS];  /* whether that differs from the piece before */
  } at[WYRM_MAX_PIECES];
} WyrmPieces;

/* P1 begins offset clocks right of P0. A player of width 0 is left out. */
void wyrm_pieces_cut (WyrmPieces *pieces, const int *widths, int offset);

/* Raises best to the scores, less lost, at WYRM_LANES left edges of P0. over and under are P0's and
 * P1's sums from the first of those. */
void wyrm_pieces_score (const WyrmPieces *pieces, const unsigned *over, const unsigned *under,
                        int lost, int *restrict best);

/* A player of single width, from the first of WYRM_LANES left edges of P0. */
typedef struct {
  const unsigned *sums; /* of all its copies together */
  unsigned starts;      /* as wyrm_copies_starts gives */
} WyrmCopied;

/* The same for two such players, of which either has copies. under_clocks has the sums of P1's
 * colour alone, from that same edge, which lies room clocks from the canvas's right side. */
void wyrm_copies_score (WyrmCopied over, WyrmCopied under, const unsigned *under_clocks, int offset,
                        int room, int lost, int *restrict best);

/* A choice of bits as one number to minimise: the score negated, then the count of bits that
 * changed, then P0's bits and P1's. */
enum { WYRM_CHOICE_CHANGE = 1 << 16, WYRM_CHOICE_SCORE = 1 << 24 };

static inline int
wyrm_choice_score (int64_t choice)
{
  return (int) (-((choice + WYRM_CHOICE_SCORE / 2) & -WYRM_CHOICE_SCORE) / WYRM_CHOICE_SCORE);
}

/* The best choice at one left edge of P0. */
int64_t wyrm_pieces_choose (const WyrmPieces *pieces, const unsigned *over, const unsigned *under,
                            const uint8_t *old_bits);

/* The same for two rows of which either has copies. They hold the old bits, and each one's sums
 * begin at clock 0. */
int64_t wyrm_copies_choose (const WyrmRow *rows, const unsigned *const *sums, int canvas_width);
