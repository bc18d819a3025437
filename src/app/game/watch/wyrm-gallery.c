/* Records the poses that a game shows, and when and where it shows them. */
#include "app/game/watch/wyrm-gallery-private.h"

#include <glib/gi18n.h>

enum {
  FULL_RECORD = 30000, /* showings, past which only those around a new pose are kept */
  MAX_RECORD = 60000,
  NEWS_FRAMES = 300,
  RECENT_FRAMES = 4,
  PICK_REACH = 6,    /* clocks or rows */
  BAR_INTERVAL = 31, /* TV frames between searches for missiles */
};

/* Scrolling makes new poses without end, so each sort has a limit of its own. */
static const int most_of_sort[] = { 1500, 200, 300 };

static void
free_pose (gpointer data)
{
  WyrmPose *pose = data;

  for (int i = 0; i < pose->n_looks; i++)
    g_free (pose->looks[i].sighting.rows);
  g_free (pose->offsets);
  g_free (pose);
}

static guint64
mix (guint64 key, guint64 value)
{
  key = (key ^ value) * UINT64_C (0x9E3779B97F4A7C15);
  return key ^ key >> 29;
}

static int
compare_offsets (const void *first, const void *second)
{
  return *(const uint16_t *) first - *(const uint16_t *) second;
}

/* A player's table is the same pose whichever way up it is read, and however high its rows are. */
static guint64
pose_key (const WyrmSighting *sighting)
{
  const WyrmSeenRow *rows = sighting->rows;
  const bool is_column = rows[sighting->n_rows / 2].is_column;
  guint64 key = mix (1 + sighting->kind, is_column ? 2 : sighting->player), sum = 0;

  for (int i = 0; i < sighting->n_columns * sighting->n_rows; i++) {
    const WyrmOrigin *bits = &rows[i].bits;

    if (sighting->kind == WYRM_KIND_PLAYFIELD)
      key = mix (key, bits->kind == WYRM_ORIGIN_TABLE ? bits->offset + 256 : bits->value);
    else if (!sighting->is_table)
      key = mix (key, (bits->kind == WYRM_ORIGIN_IMMEDIATE ? bits->offset + 256 : bits->value) +
                          (sighting->row_scanlines << 20));
    else if (bits->kind == WYRM_ORIGIN_TABLE && (i == 0 || bits->offset != rows[i - 1].bits.offset))
      sum += mix (mix (1, bits->offset), 1);
  }
  return mix (key, sum);
}

static WyrmPose *
new_pose (const WyrmSighting *sighting, guint64 key)
{
  WyrmPose *pose = g_new0 (WyrmPose, 1);

  pose->key = key;
  if (sighting->kind != WYRM_KIND_PLAYERS || !sighting->is_table)
    return pose;
  pose->offsets = g_new (uint16_t, sighting->n_rows);
  for (int y = 0; y < sighting->n_rows; y++) {
    const WyrmOrigin *bits = &sighting->rows[y].bits;

    if (bits->kind == WYRM_ORIGIN_TABLE &&
        (pose->n_offsets == 0 || pose->offsets[pose->n_offsets - 1] != bits->offset))
      pose->offsets[pose->n_offsets++] = bits->offset;
  }
  qsort (pose->offsets, pose->n_offsets, sizeof *pose->offsets, compare_offsets);
  return pose;
}

/* Makes an origin computed unless it is the ROM's byte. Returns what tells it from another. */
static guint64
settle (WyrmOrigin *origin, const uint8_t *rom, uint8_t mask, int *n_computed)
{
  if (wyrm_origin_is_exact (origin, rom, mask))
    return origin->offset + 1;
  *n_computed += 1;
  origin->kind = WYRM_ORIGIN_COMPUTED;
  return 0;
}

/* Colours pass through EOR and AND while a game shows off, so a look with fewer computed values
 * soon outweighs one that was seen more. */
static void
add_look (WyrmPose *pose, const WyrmSighting *sighting, const uint8_t *rom)
{
  const int n = sighting->n_columns * sighting->n_rows;
  const WyrmSeenRow *first = &sighting->rows[0];
  guint64 key = mix (sighting->row_scanlines, first->reflected);
  int n_computed = 0, unwanted = 0, weakest = 0;

  for (WyrmSeenRow *row = sighting->rows; row < sighting->rows + n; row++) {
    int *count = row->bits.value != 0 ? &n_computed : &unwanted;
    const bool is_nibble = sighting->kind == WYRM_KIND_PLAYFIELD &&
                           (row - first) / sighting->n_rows % (first->reflected ? 5 : 3) == 0;

    key = mix (key, settle (&row->bits, rom, is_nibble ? 0xF0 : 0xFF, count) |
                        (guint64) (row->width | row->copies << 3) << 20 |
                        (guint64) (uint8_t) wyrm_screen_distance (first->left, row->left) << 32);

    const guint64 color = settle (&row->color, rom, 0xFE, count);

    key = mix (key, row->bits.value != 0 ? color : 0);
    settle (&row->shift, rom, 0xF0, &unwanted);
    settle (&row->size, rom, 0x07, &unwanted);
    settle (&row->background, rom, 0xFE, &unwanted);
  }

  const int weight = (n_computed == 0      ? 64
                      : 4 * n_computed < n ? 8
                                           : 1) *
                     (first->reflected ? 1 : 4);

  for (int i = 0; i < pose->n_looks; i++) {
    if (pose->looks[i].key == key) {
      pose->looks[i].weight = MIN (pose->looks[i].weight + weight, G_MAXINT / 2);
      return;
    }
    weakest = pose->looks[i].weight < pose->looks[weakest].weight ? i : weakest;
  }

  WyrmLook *look = &pose->looks[pose->n_looks < WYRM_MAX_LOOKS ? pose->n_looks++ : weakest];

  g_free (look->sighting.rows);
  *look = (WyrmLook){ key, weight, *sighting };
  look->sighting.rows = g_memdup2 (sighting->rows, n * sizeof *sighting->rows);
}

const WyrmSighting *
wyrm_pose_look (const WyrmPose *pose)
{
  const WyrmLook *best = pose->looks;

  for (int i = 1; i < pose->n_looks; i++)
    best = pose->looks[i].weight > best->weight ? &pose->looks[i] : best;
  return &best->sighting;
}

int
wyrm_gallery_least_count (const WyrmGallery *gallery, WyrmKind kind)
{
  return MIN (kind == WYRM_KIND_PLAYFIELD ? 8 : 3, 1 + gallery->time / 30);
}

static void
found (gpointer data, const WyrmSighting *sighting)
{
  WyrmGallery *gallery = data;
  const guint64 key = pose_key (sighting);
  const int sort = sighting->kind == WYRM_KIND_PLAYFIELD ? 2 : !sighting->is_table;
  gpointer index = GUINT_TO_POINTER (gallery->poses->len);

  if (!g_hash_table_lookup_extended (gallery->by_key, &key, NULL, &index)) {
    if (gallery->n_of_sort[sort] == most_of_sort[sort])
      return;

    WyrmPose *pose = new_pose (sighting, key);

    index = GUINT_TO_POINTER (gallery->poses->len);
    g_ptr_array_add (gallery->poses, pose);
    g_hash_table_insert (gallery->by_key, &pose->key, index);
    gallery->n_of_sort[sort]++;
    gallery->last_new_time = gallery->time;
  }

  WyrmPose *pose = wyrm_gallery_pose (gallery, GPOINTER_TO_INT (index));
  const WyrmSeenRow *middle = &sighting->rows[sighting->n_rows / 2];
  const WyrmShowing showing = { gallery->time,
                                GPOINTER_TO_UINT (index),
                                sighting->rows[0].left,
                                sighting->player,
                                sighting->top,
                                sighting->n_lines,
                                middle->reflected && sighting->kind == WYRM_KIND_PLAYERS };
  const guint room =
      gallery->time - gallery->last_new_time < NEWS_FRAMES ? MAX_RECORD : FULL_RECORD;

  add_look (pose, sighting, gallery->rom);
  gallery->has_news |= ++pose->count == wyrm_gallery_least_count (gallery, sighting->kind);
  g_array_append_val (gallery->recent, showing);
  if (gallery->showings->len < room)
    g_array_append_val (gallery->showings, showing);
}

/* Zeros from DS, ALIGN or REPEAT have no operand of their own. */
static void
mark_padding (bool *is_margin, const WyrmBuild *build)
{
  gsize size;
  const uint8_t *image = g_bytes_get_data (build->image, &size);
  const int *operands = build->operands;

  for (gsize i = 1; i + 1 < MIN (size, WYRM_CART_MAX_SIZE); i++)
    is_margin[i] = image[i] == 0 && (operands[i] < 0 || operands[i] == operands[i - 1] ||
                                     operands[i] == operands[i + 1]);
}

WyrmGallery *
wyrm_gallery_new (const WyrmBuild *build)
{
  WyrmGallery *gallery = g_new0 (WyrmGallery, 1);

  gallery->poses = g_ptr_array_new_with_free_func (free_pose);
  gallery->by_key = g_hash_table_new (g_int64_hash, g_int64_equal);
  gallery->showings = g_array_new (FALSE, FALSE, sizeof (WyrmShowing));
  gallery->recent = g_array_new (FALSE, FALSE, sizeof (WyrmShowing));
  gallery->spotter.found = found;
  gallery->spotter.data = gallery;
  if (build != NULL && build->kind == WYRM_BUILD_DASM)
    mark_padding (gallery->spotter.is_margin, build);
  return gallery;
}

void
wyrm_gallery_free (WyrmGallery *gallery)
{
  g_hash_table_unref (gallery->by_key);
  g_ptr_array_unref (gallery->poses);
  g_array_unref (gallery->showings);
  g_array_unref (gallery->recent);
  g_free (gallery);
}

gboolean
wyrm_gallery_watch (WyrmGallery *gallery, const WyrmConsole *console, const WyrmTrace *trace)
{
  const size_t size = wyrm_cart_types[console->cart.type].size;
  const WyrmRect screen = { 0, 0, WYRM_VIDEO_WIDTH, console->frame.rows };
  guint n_old = 0;

  gallery->time++;
  while (n_old < gallery->recent->len &&
         g_array_index (gallery->recent, WyrmShowing, n_old).time <= gallery->time - RECENT_FRAMES)
    n_old++;
  if (n_old > 0)
    g_array_remove_range (gallery->recent, 0, n_old);
  for (size_t i = 0; i < size; i += sizeof (guint64)) {
    guint64 known, new;

    memcpy (&known, gallery->uses + i, sizeof known);
    memcpy (&new, trace->uses + i, sizeof new);
    known |= new;
    memcpy (gallery->uses + i, &known, sizeof known);
  }
  gallery->rom = console->cart.rom;
  gallery->has_news = false;
  wyrm_drawn_lines_read (&gallery->lines, &console->frame, trace);
  wyrm_spot_players (&gallery->spotter, &gallery->lines);
  wyrm_spot_playfields (&gallery->spotter, &gallery->lines);
  if (gallery->time % BAR_INTERVAL == 3 && !gallery->shows_bars)
    gallery->shows_bars = wyrm_trace_shows_bars (trace, screen);
  return gallery->has_news;
}

static int
distance_outside (int at, int size)
{
  return at < 0 ? -at : MAX (at - size + 1, 0);
}

/* A player wins over the playfield behind it. */
static int
distance_from (const WyrmGallery *gallery, const WyrmShowing *showing, int x, int row)
{
  const WyrmSighting *look = wyrm_pose_look (wyrm_gallery_pose (gallery, showing->pose));
  const int down = distance_outside (row - showing->top, showing->n_lines);
  int across = WYRM_VIDEO_WIDTH;

  if (look->kind == WYRM_KIND_PLAYFIELD)
    return down + PICK_REACH;
  for (const WyrmSeenRow *seen = look->rows; seen < look->rows + look->n_rows; seen++) {
    const int left = showing->left + wyrm_screen_distance (look->rows[0].left, seen->left);
    const int span = WYRM_PLAYER_BITS * seen->width + wyrm_copies_reach (seen->copies);

    across =
        MIN (across, distance_outside (wyrm_screen_distance (left % WYRM_VIDEO_WIDTH, x), span));
  }
  return MAX (across, down);
}

int
wyrm_gallery_pick (WyrmGallery *gallery, int x, int row)
{
  const WyrmShowing *best = NULL;
  int nearest = PICK_REACH;

  for (guint i = 0; i < gallery->recent->len; i++) {
    const WyrmShowing *showing = &g_array_index (gallery->recent, WyrmShowing, i);
    const int distance = distance_from (gallery, showing, x, row);

    if (distance <= nearest) {
      best = showing;
      nearest = distance;
    }
  }
  if (best == NULL)
    return -1;

  WyrmPose *pose = wyrm_gallery_pose (gallery, best->pose);

  pose->count = MAX (pose->count, wyrm_gallery_least_count (gallery, WYRM_KIND_PLAYFIELD));
  return best->pose;
}

void
wyrm_gallery_add_notes (const WyrmGallery *gallery, GPtrArray *notes)
{
  if (gallery->shows_bars)
    wyrm_note (notes, _ ("The game also draws with missiles or the ball. Those are left out, since "
                         "they have no pixels to edit."));
}

int
wyrm_gallery_age (const WyrmGallery *gallery)
{
  return gallery->time;
}
