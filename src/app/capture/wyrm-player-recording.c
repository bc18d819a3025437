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
static WyrmRecordedRow
sight (const WyrmTracePlayer *player, const WyrmRect *box)
{
  WyrmRecordedRow best = { 0 };

  for (int i = 0; i < player->n_copies; i++) {
    const WyrmTraceCopy *copy = &player->copies[i];
    const int offset = (copy->left - box->x) % WYRM_VIDEO_WIDTH;

    /* The screen wraps, so the copy may reach the box from either side. */
    for (int left = offset - WYRM_VIDEO_WIDTH; left < box->width; left += WYRM_VIDEO_WIDTH) {
      const uint8_t bits = bits_inside (copy, left, box->width);

      if (__builtin_popcount (bits) > __builtin_popcount (best.bits))
        best = (WyrmRecordedRow){ (int16_t) left, bits, copy->width, copy->color & 0xFE };
    }
  }
  return best;
}

static void
include (WyrmRect *bounds, WyrmRect more)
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

/* Fills the picture, and returns the bounds of what is lit in it. */
static WyrmRect
shoot (const WyrmTrace *trace, int n_rows, const WyrmRect *box, WyrmRecordedPicture *recorded)
{
  WyrmRect lit = { 0 };

  memset (recorded, 0, sizeof *recorded);
  for (int y = MAX (0, -box->y); y < box->height && box->y + y < n_rows; y++) {
    for (int player = 0; player < 2; player++) {
      const WyrmRecordedRow row = sight (&trace->players[box->y + y][player], box);

      if (row.bits == 0)
        continue;

      const int first = 8 - (int) g_bit_storage (row.bits);
      const int end = 8 - __builtin_ctz (row.bits);

      recorded->rows[player][y] = row;
      include (&lit, (WyrmRect){ row.left + first * row.width, y, (end - first) * row.width, 1 });
    }
  }
  return lit;
}

/* Moving the box can bring more of the sprite into it, so this takes a few tries. */
static void
center (const WyrmTrace *trace, int n_rows, WyrmRect *box, WyrmRecordedPicture *scratch)
{
  for (int try = 0; try < 3; try++) {
    const WyrmRect lit = shoot (trace, n_rows, box, scratch);

    if (lit.width == 0)
      return;
    box->x += lit.x - (box->width - lit.width) / 2;
    box->y += lit.y - (box->height - lit.height) / 2;
  }
}

static gboolean
pictures_equal (gconstpointer first, gconstpointer second)
{
  return memcmp (first, second, sizeof (WyrmRecordedPicture)) == 0;
}

WyrmPlayerRecording *
wyrm_player_recording_new (const WyrmConsole *console, const WyrmTrace *trace, WyrmRect box,
                           int n_frames, gboolean follow)
{
  g_return_val_if_fail (box.height <= WYRM_VIDEO_MAX_ROWS, NULL);

  g_autofree WyrmConsole *future = g_memdup2 (console, sizeof *console);
  g_autofree WyrmTrace *latest = g_memdup2 (trace, sizeof *trace);
  WyrmPlayerRecording *recording = g_new0 (WyrmPlayerRecording, 1);

  recording->pictures = g_ptr_array_new_with_free_func (g_free);
  recording->order = g_array_new (FALSE, FALSE, sizeof (guint));
  for (int frame = 0; frame < n_frames; frame++) {
    WyrmRecordedPicture recorded;
    guint index = recording->pictures->len;

    if (frame > 0)
      wyrm_console_run_frame (future, latest);
    if (follow)
      center (latest, future->frame.rows, &box, &recorded);
    include (&recording->lit, shoot (latest, future->frame.rows, &box, &recorded));
    if (!g_ptr_array_find_with_equal_func (recording->pictures, &recorded, pictures_equal, &index))
      g_ptr_array_add (recording->pictures, g_memdup2 (&recorded, sizeof recorded));
    g_array_append_val (recording->order, index);
  }
  return recording;
}

void
wyrm_player_recording_free (WyrmPlayerRecording *recording)
{
  g_ptr_array_unref (recording->pictures);
  g_array_unref (recording->order);
  g_free (recording);
}
