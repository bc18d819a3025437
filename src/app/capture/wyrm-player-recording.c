#include "app/capture/wyrm-player-recording.h"

#include <string.h>

/* The copy's pixels that touch the box, if its left edge is taken to be here. */
static uint8_t
bits_inside (const WyrmTraceCopy *copy, int left, int box_width)
{
  unsigned inside = 0;

  for (int pixel = 0; pixel < 8; pixel++) {
    const int start = left + pixel * copy->width;

    if (start + copy->width > 0 && start < box_width)
      inside |= 0x80U >> pixel;
  }
  return copy->bits & inside;
}

/* Of a player's copies, the one with the most lit pixels in the box. */
static WyrmSighting
sight (const WyrmTracePlayer *player, const WyrmBox *box)
{
  WyrmSighting best = { 0 };

  for (int i = 0; i < player->n_copies; i++) {
    const WyrmTraceCopy *copy = &player->copies[i];
    const int offset = (copy->left - box->x) % WYRM_VIDEO_WIDTH;

    /* The screen wraps, so the copy may reach the box from either side. */
    for (int left = offset - WYRM_VIDEO_WIDTH; left < box->width; left += WYRM_VIDEO_WIDTH) {
      const uint8_t bits = bits_inside (copy, left, box->width);

      if (__builtin_popcount (bits) > __builtin_popcount (best.bits))
        best = (WyrmSighting){ (int16_t) left, bits, copy->width, copy->color & 0xFE };
    }
  }
  return best;
}

static void
include (WyrmBox *bounds, WyrmBox more)
{
  if (bounds->width == 0) {
    *bounds = more;
  } else if (more.width > 0) {
    const int right = MAX (bounds->x + bounds->width, more.x + more.width);
    const int bottom = MAX (bounds->y + bounds->height, more.y + more.height);

    bounds->x = MIN (bounds->x, more.x);
    bounds->y = MIN (bounds->y, more.y);
    bounds->width = right - bounds->x;
    bounds->height = bottom - bounds->y;
  }
}

/* Fills still, and returns the bounds of what is lit in it. */
static WyrmBox
shoot (const WyrmTrace *trace, int n_rows, const WyrmBox *box, WyrmStill *still)
{
  WyrmBox lit = { 0 };

  memset (still, 0, sizeof *still);
  for (int y = MAX (0, -box->y); y < box->height && box->y + y < n_rows; y++) {
    for (int player = 0; player < 2; player++) {
      const WyrmSighting row = sight (&trace->players[box->y + y][player], box);

      if (row.bits == 0)
        continue;

      const int first = 8 - (int) g_bit_storage (row.bits);
      const int end = 8 - __builtin_ctz (row.bits);

      still->rows[player][y] = row;
      include (&lit, (WyrmBox){ row.left + first * row.width, y, (end - first) * row.width, 1 });
    }
  }
  return lit;
}

/* Moving the box can bring more of the sprite into it, so this takes a few tries. */
static void
center (const WyrmTrace *trace, int n_rows, WyrmBox *box, WyrmStill *scratch)
{
  for (int try = 0; try < 3; try++) {
    const WyrmBox lit = shoot (trace, n_rows, box, scratch);

    if (lit.width == 0)
      return;
    box->x += lit.x - (box->width - lit.width) / 2;
    box->y += lit.y - (box->height - lit.height) / 2;
  }
}

static gboolean
stills_equal (gconstpointer first, gconstpointer second)
{
  return memcmp (first, second, sizeof (WyrmStill)) == 0;
}

WyrmFootage *
wyrm_footage_new (const WyrmConsole *console, const WyrmTrace *trace, WyrmBox box, int n_frames,
                  gboolean follow)
{
  g_return_val_if_fail (box.height <= WYRM_VIDEO_MAX_ROWS, NULL);

  g_autofree WyrmConsole *future = g_memdup2 (console, sizeof *console);
  g_autofree WyrmTrace *latest = g_memdup2 (trace, sizeof *trace);
  WyrmFootage *footage = g_new0 (WyrmFootage, 1);

  footage->stills = g_ptr_array_new_with_free_func (g_free);
  footage->order = g_array_new (FALSE, FALSE, sizeof (guint));
  for (int frame = 0; frame < n_frames; frame++) {
    WyrmStill still;
    guint index = footage->stills->len;

    if (frame > 0)
      wyrm_console_run_frame (future, latest);
    if (follow)
      center (latest, future->frame.rows, &box, &still);
    include (&footage->lit, shoot (latest, future->frame.rows, &box, &still));
    if (!g_ptr_array_find_with_equal_func (footage->stills, &still, stills_equal, &index))
      g_ptr_array_add (footage->stills, g_memdup2 (&still, sizeof still));
    g_array_append_val (footage->order, index);
  }
  return footage;
}

void
wyrm_footage_free (WyrmFootage *footage)
{
  g_ptr_array_unref (footage->stills);
  g_array_unref (footage->order);
  g_free (footage);
}
