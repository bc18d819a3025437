/* Turns the objects' masks into collisions and, by priority, into colors. */
#include "console/wyrm-tia-private.h"

#include <string.h>

enum { MIDDLE = WYRM_VIDEO_WIDTH / 2 };

typedef uint8_t Octet __attribute__ ((vector_size (8)));

void
wyrm_tia_collide (WyrmTia *tia, const WyrmTiaSpan *span)
{
  for (unsigned rest = span->present; rest != 0;) {
    const int a = __builtin_ctz (rest);

    rest &= rest - 1;
    for (unsigned others = rest; others != 0; others &= others - 1) {
      const int b = __builtin_ctz (others);
      uint64_t overlap = 0;

      for (int word = 0; word < WYRM_TIA_MASK_WORDS; word++)
        overlap |= span->masks[a].words[word] & span->masks[b].words[word];
      tia->collisions |= (uint64_t) (overlap != 0) << (8 * a + b);
    }
  }
}

/* Sets the pixels under MASK, eight at a time: to LEFT in the left half, else to RIGHT. */
static inline void
fill_mask (uint8_t *row, const WyrmTiaMask *mask, uint8_t left, uint8_t right)
{
  const Octet columns = { 1, 2, 4, 8, 16, 32, 64, 128 };

  for (int word = 0; word < WYRM_TIA_MASK_WORDS; word++)
    for (uint64_t rest = mask->words[word]; rest != 0;) {
      const int shift = __builtin_ctzll (rest) & ~7;
      const int x = 64 * word + shift;
      const uint8_t ink = x < MIDDLE ? left : right;
      const Octet lit = (Octet) ((columns & (uint8_t) (rest >> shift)) == columns);
      Octet pixels;

      memcpy (&pixels, row + x, sizeof pixels);
      pixels = (pixels & ~lit) | (lit & ink);
      memcpy (row + x, &pixels, sizeof pixels);
      rest &= ~(UINT64_C (0xFF) << shift);
    }
}

/* INKS has the value for each object, and RIGHT_PLAYFIELD that of the playfield's right half. */
static void
fill_objects (uint8_t *row, const WyrmTiaSpan *span, WyrmTiaPriority priority,
              const uint8_t inks[N_DRAWN], uint8_t right_playfield)
{
  static const uint8_t back_to_front[][N_DRAWN] = {
    [WYRM_TIA_NORMAL] = { WYRM_TIA_BALL, WYRM_TIA_PLAYFIELD, WYRM_TIA_M1, WYRM_TIA_P1, WYRM_TIA_M0,
                          WYRM_TIA_P0 },
    [WYRM_TIA_SCORE] = { WYRM_TIA_BALL, WYRM_TIA_M1, WYRM_TIA_P1, WYRM_TIA_PLAYFIELD, WYRM_TIA_M0,
                         WYRM_TIA_P0 },
    [WYRM_TIA_PLAYFIELD_FIRST] = { WYRM_TIA_M1, WYRM_TIA_P1, WYRM_TIA_M0, WYRM_TIA_P0,
                                   WYRM_TIA_BALL, WYRM_TIA_PLAYFIELD },
  };

  for (int i = 0; i < N_DRAWN; i++) {
    const int object = back_to_front[priority][i];

    if (span->present >> object & 1)
      fill_mask (row, &span->masks[object], inks[object],
                 object == WYRM_TIA_PLAYFIELD ? right_playfield : inks[object]);
  }
}

void
wyrm_tia_paint (const WyrmTia *tia, const WyrmTiaOutput *output, const WyrmTiaSpan *span, int x,
                int width)
{
  if (tia->video.phase != WYRM_VIDEO_IN_PICTURE)
    return;

  const int start = tia->video.row * WYRM_VIDEO_WIDTH;
  const uint8_t grey = tia->video.grey;
  uint8_t *row = output->frame->pixels + start;

  memset (row + x, tia->colors[WYRM_COLUBK - WYRM_COLUP0] | grey, width);
  if (span->present != 0) {
    const bool score = tia->priority == WYRM_TIA_SCORE;
    const uint8_t p0 = tia->colors[0] | grey;
    const uint8_t p1 = tia->colors[1] | grey;
    const uint8_t playfield = tia->colors[WYRM_COLUPF - WYRM_COLUP0] | grey;
    const uint8_t inks[N_DRAWN] = { p0, p1, p0, p1, playfield, score ? p0 : playfield };

    fill_objects (row, span, tia->priority, inks, score ? p1 : playfield);
  }

  if (output->trace != NULL) {
    static const uint8_t objects[N_DRAWN] = {
      WYRM_TIA_P0, WYRM_TIA_P1, WYRM_TIA_M0, WYRM_TIA_M1, WYRM_TIA_BALL, WYRM_TIA_PLAYFIELD,
    };

    row = output->trace->drawn_by + start;
    memset (row + x, WYRM_TIA_BACKGROUND, width);
    fill_objects (row, span, tia->priority, objects, WYRM_TIA_PLAYFIELD);
  }
}

void
wyrm_tia_paint_black (const WyrmTia *tia, const WyrmTiaOutput *output, WyrmTiaObject cause, int x,
                      int width)
{
  if (tia->video.phase != WYRM_VIDEO_IN_PICTURE)
    return;

  const int start = tia->video.row * WYRM_VIDEO_WIDTH + x;

  memset (output->frame->pixels + start, 0, width);
  if (output->trace != NULL)
    memset (output->trace->drawn_by + start, cause, width);
}

void
wyrm_tia_repeat_row (const WyrmTia *tia, const WyrmTiaOutput *output)
{
  if (tia->video.phase != WYRM_VIDEO_IN_PICTURE)
    return;

  const int row = tia->video.row;
  uint8_t *pixels = output->frame->pixels + row * WYRM_VIDEO_WIDTH;
  WyrmTrace *trace = output->trace;

  memcpy (pixels, pixels - WYRM_VIDEO_WIDTH, WYRM_VIDEO_WIDTH);
  if (trace != NULL) {
    uint8_t *drawn_by = trace->drawn_by + row * WYRM_VIDEO_WIDTH;

    memcpy (drawn_by, drawn_by - WYRM_VIDEO_WIDTH, WYRM_VIDEO_WIDTH);
    memcpy (trace->players[row], trace->players[row - 1], sizeof trace->players[row]);
  }
}
