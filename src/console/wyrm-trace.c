#include "console/wyrm-tia-private.h"

#include <string.h>

void
wyrm_trace_clear (WyrmTrace *trace)
{
  trace->n_writes = 0;
  memset (trace->drawn_by, WYRM_TIA_BLANK, sizeof trace->drawn_by);
  memset (trace->players, 0, sizeof trace->players);
}

void
wyrm_trace_add_write (WyrmTrace *trace, int scanline, int cycle, unsigned reg, uint8_t value)
{
  if (trace->n_writes < WYRM_TRACE_MAX_WRITES)
    trace->writes[trace->n_writes++] = (WyrmTraceWrite){ scanline, cycle, reg, value };
}

/* Notes the clocks that PLAYER is about to draw from column X on. */
static void
add_clocks (WyrmTracePlayer *seen, const WyrmTiaPlayer *player, int x, int clocks, uint8_t color)
{
  const uint8_t bits = wyrm_tia_player_bits (player);
  const bool begins = player->scan == 0 || seen->n_copies == 0;

  if (begins) {
    if (seen->n_copies == WYRM_TRACE_MAX_COPIES)
      return;
    /* Pixels that never come into view, under the HMOVE bar, keep the bits they have now. */
    seen->copies[seen->n_copies++] = (WyrmTraceCopy){
      .left = (x - player->scan + WYRM_VIDEO_WIDTH) % WYRM_VIDEO_WIDTH,
      .bits = bits,
      .width = player->width,
      .color = color,
    };
  }

  /* A pixel counts as it is on its first clock. */
  const int last = player->width - 1, shift = player->width / 2;
  const uint8_t later = 0xFF >> ((player->scan + last) >> shift);
  const uint8_t pixels = later & ~(0xFF >> ((player->scan + clocks + last) >> shift));
  WyrmTraceCopy *copy = &seen->copies[seen->n_copies - 1];

  copy->bits = (copy->bits & ~pixels) | (bits & pixels);
  if ((copy->bits & ~later) == 0 && (bits & pixels) != 0)
    copy->color = color;
}

/* How many clocks go by before a copy begins, ends or changes its size. */
static int
clocks_alike (const WyrmTiaPlayer *player)
{
  const int until_start = wyrm_tia_counter_until_start (&player->counter);

  if (!player->counter.drawing)
    return until_start + 1;
  if (player->scan < 0)
    return -player->scan;

  const int rest = wyrm_tia_min (8 * player->width - player->scan, until_start);

  return player->resize_in == 0 && rest > 0 ? rest : 1;
}

void
wyrm_trace_add_players (WyrmTrace *trace, const WyrmTia *tia, int x, int width)
{
  if (tia->video.phase != WYRM_VIDEO_IN_PICTURE || tia->vblank)
    return;

  for (int i = 0; i < 2; i++) {
    if (!tia->players[i].counter.drawing && clocks_alike (&tia->players[i]) >= width)
      continue;

    WyrmTiaPlayer player = tia->players[i];
    WyrmTiaMask unused = { 0 };

    for (int column = x, end = x + width; column < end;) {
      const int clocks = wyrm_tia_min (clocks_alike (&player), end - column);

      if (wyrm_tia_player_in_copy (&player))
        add_clocks (&trace->players[tia->video.row][i], &player, column, clocks, tia->colors[i]);
      if (column + clocks < end && !wyrm_tia_counter_coast (&player.counter, clocks))
        wyrm_tia_player_run (&player, column, clocks, &unused);
      column += clocks;
    }
  }
}

/* The part of a copy that wrapped was noted first, although its left edge is the last. */
static void
join_wrapped_copy (WyrmTracePlayer *seen)
{
  if (seen->n_copies < 2 || seen->copies[0].left < seen->copies[1].left)
    return;

  const WyrmTraceCopy tail = seen->copies[0];
  WyrmTraceCopy *last = &seen->copies[seen->n_copies - 1];
  WyrmTraceCopy *head = last - 1;

  memmove (seen->copies, seen->copies + 1, (seen->n_copies - 1) * sizeof tail);
  *last = tail;
  if (head->left == tail.left && head->width == tail.width) {
    const int n_head = (WYRM_VIDEO_WIDTH - tail.left + tail.width - 1) / tail.width;
    const uint8_t wrapped = 0xFF >> wyrm_tia_min (n_head, 8);

    if ((head->bits & ~wrapped) == 0 && (tail.bits & wrapped) != 0)
      head->color = tail.color;
    head->bits = (head->bits & ~wrapped) | (tail.bits & wrapped);
    seen->n_copies--;
  } else if (head->left > tail.left) {
    *last = *head;
    *head = tail;
  }
}

void
wyrm_trace_finish (WyrmTrace *trace)
{
  for (int row = 0; row < WYRM_VIDEO_MAX_ROWS; row++)
    for (int i = 0; i < 2; i++)
      join_wrapped_copy (&trace->players[row][i]);
}
