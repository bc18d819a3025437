#include "app/capture/wyrm-player-recording.h"

#include "app/game/watch/wyrm-seen-sprite.h"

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

/* The pattern of copies that begin at these multiples of 16 clocks, or -1. */
static int
pattern_of (unsigned starts)
{
  for (int copies = WYRM_COPIES_ONE; copies <= WYRM_COPIES_THREE_MEDIUM; copies++) {
    if (wyrm_copies_starts (copies) == starts)
      return copies;
  }
  return -1;
}

/* A player's copies in the box, if they are alike; or else the one with the most lit pixels. */
static WyrmRecordedRow
sight (const WyrmTracePlayer *player, const WyrmRect *box, bool *has_others)
{
  WyrmRecordedRow rows[2 * WYRM_TRACE_MAX_COPIES], best = { 0 };
  unsigned starts = 0;
  int n = 0;

  for (int i = 0; i < player->n_copies; i++) {
    const WyrmTraceCopy *copy = &player->copies[i];
    const int offset = (copy->left - box->x) % WYRM_VIDEO_WIDTH;

    /* The screen wraps, so the copy may reach the box from either side. */
    for (int left = offset - WYRM_VIDEO_WIDTH; left < box->width; left += WYRM_VIDEO_WIDTH) {
      const WyrmRecordedRow row = { (int16_t) left, bits_inside (copy, left, box->width),
                                    copy->width, copy->color & 0xFE, WYRM_COPIES_ONE };
      const int lead = __builtin_popcount (row.bits) - __builtin_popcount (best.bits);

      if (row.bits != 0 && n < (int) G_N_ELEMENTS (rows))
        rows[n++] = row;
      if (lead > 0 || (lead == 0 && row.bits != 0 && left < best.left))
        best = row;
    }
  }
  for (int i = 0; i < n; i++) {
    const int apart = rows[i].left - best.left;
    const bool is_alike = rows[i].bits == best.bits && rows[i].color == best.color && apart >= 0 &&
                          apart % 16 == 0 && (apart == 0 || best.width == 1);

    starts |= is_alike ? 1U << apart / 16 : 1U << 31;
  }
  *has_others |= n > 1 && pattern_of (starts) < 0;
  best.copies = MAX (pattern_of (starts), 0);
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
shoot (const WyrmTrace *trace, int n_rows, const WyrmRect *box, WyrmRecordedPicture *recorded,
       bool *has_others)
{
  WyrmRect lit = { 0 };

  memset (recorded, 0, sizeof *recorded);
  for (int y = MAX (0, -box->y); y < box->height && box->y + y < n_rows; y++) {
    for (int player = 0; player < 2; player++) {
      const WyrmRecordedRow row = sight (&trace->players[box->y + y][player], box, has_others);

      if (row.bits == 0)
        continue;

      const int first = 8 - (int) g_bit_storage (row.bits);
      const int end = 8 - __builtin_ctz (row.bits);

      recorded->rows[player][y] = row;
      include (&lit, (WyrmRect){ row.left + first * row.width, y,
                                 (end - first) * row.width + wyrm_copies_reach (row.copies), 1 });
    }
  }
  return lit;
}

/* Moving the box can bring more of the sprite into it, so this takes a few tries. */
static WyrmRect
center (const WyrmTrace *trace, int n_rows, WyrmRect *box, WyrmRecordedPicture *scratch)
{
  WyrmRect lit = { 0 };
  bool unwanted = false;

  for (int try = 0; try < 3; try++) {
    lit = shoot (trace, n_rows, box, scratch, &unwanted);
    if (lit.width == 0)
      break;
    lit.x += box->x;
    lit.y += box->y;
    box->x = lit.x - (box->width - lit.width) / 2;
    box->y = lit.y - (box->height - lit.height) / 2;
  }
  return lit;
}

/* How far a sprite has travelled along one axis: as far as both of its edges have. A change of
 * pose that moves only one edge is no travel, so its frames do not bob. */
static int
travel (int first_edge, int last_edge)
{
  return first_edge * last_edge <= 0          ? 0
         : ABS (first_edge) < ABS (last_edge) ? first_edge
                                              : last_edge;
}

typedef struct {
  WyrmRect search; /* the box that keeps what is lit in its middle */
  WyrmRect lit;    /* on the screen, in the frame before */
} Follower;

/* A picture that has been seen before goes where it was then. */
static void
follow_sprite (Follower *follower, const WyrmTrace *trace, int n_rows, WyrmRect *box,
               GHashTable *places)
{
  WyrmRecordedPicture picture;
  const WyrmRect was = follower->lit, lit = center (trace, n_rows, &follower->search, &picture);
  bool unwanted = false;

  if (lit.width == 0)
    return;
  shoot (trace, n_rows, &follower->search, &picture, &unwanted);

  GBytes *key = g_bytes_new (&picture, sizeof picture);
  const WyrmRect *known = g_hash_table_lookup (places, key);

  if (known != NULL || was.width == 0) {
    box->x = follower->search.x + (known != NULL ? known->x : 0);
    box->y = follower->search.y + (known != NULL ? known->y : 0);
  } else {
    box->x += travel (lit.x - was.x, lit.x + lit.width - was.x - was.width);
    box->y += travel (lit.y - was.y, lit.y + lit.height - was.y - was.height);
    box->x = CLAMP (box->x, lit.x + lit.width - box->width, lit.x);
    box->y = CLAMP (box->y, lit.y + lit.height - box->height, lit.y);
  }

  const WyrmRect place = { .x = box->x - follower->search.x, .y = box->y - follower->search.y };

  g_hash_table_insert (places, key, g_memdup2 (&place, sizeof place));
  follower->lit = lit;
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
  g_autoptr (GHashTable) places =
      g_hash_table_new_full (g_bytes_hash, g_bytes_equal, (GDestroyNotify) g_bytes_unref, g_free);
  Follower follower = { .search = box };
  WyrmPlayerRecording *recording = g_new0 (WyrmPlayerRecording, 1);

  recording->pictures = g_ptr_array_new_with_free_func (g_free);
  recording->order = g_array_new (FALSE, FALSE, sizeof (guint));
  for (int frame = 0; frame < n_frames; frame++) {
    WyrmRecordedPicture recorded;
    guint index = recording->pictures->len;

    if (frame > 0)
      wyrm_console_run_frame (future, latest);
    if (follow)
      follow_sprite (&follower, latest, future->frame.rows, &box, places);
    recording->has_bars |= wyrm_trace_shows_bars (latest, box);
    include (&recording->lit,
             shoot (latest, future->frame.rows, &box, &recorded, &recording->has_other_copies));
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
