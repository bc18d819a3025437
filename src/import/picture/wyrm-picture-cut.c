#include "import/picture/wyrm-picture-cut.h"

#include "model/wyrm-error.h"

#include <glib/gi18n.h>
#include <math.h>

typedef struct {
  const WyrmImageSequence *images;
  const WyrmPictureOptions *options;
  WyrmProgress *progress;
  int which;
  WyrmGrid grid;
  WyrmCut *cut;
  WyrmQuantizer *quantizer;
  GHashTable *indexes; /* each picture's index in cut->pictures, by its bytes */
} Job;

gboolean
wyrm_grid_init (WyrmGrid *grid, const WyrmImageSequence *images, const WyrmPictureOptions *options,
                GError **error)
{
  WyrmRect crop = options->crop;

  crop.width = crop.width > 0 ? crop.width : images->width - crop.x;
  crop.height = crop.height > 0 ? crop.height : images->height - crop.y;
  *grid =
      (WyrmGrid){ .crop = crop, .first = crop, .gap_x = options->gap_x, .gap_y = options->gap_y };
  if (crop.width < 1 || crop.height < 1 || crop.x + crop.width > images->width ||
      crop.y + crop.height > images->height) {
    wyrm_fail (error, WYRM_ERROR_MALFORMED,
               _ ("%s: the crop reaches outside the picture, which is %d×%d"), images->path,
               images->width, images->height);
    return FALSE;
  }

  grid->first.width = options->frame_width > 0 ? options->frame_width : crop.width;
  grid->first.height = options->frame_height > 0 ? options->frame_height : crop.height;
  grid->columns = (crop.width + grid->gap_x) / (grid->first.width + grid->gap_x);
  grid->rows = (crop.height + grid->gap_y) / (grid->first.height + grid->gap_y);
  if (grid->columns == 0 || grid->rows == 0) {
    wyrm_fail (error, WYRM_ERROR_MALFORMED,
               _ ("%s: a frame of %d×%d is larger than the picture's %d×%d pixels"), images->path,
               grid->first.width, grid->first.height, crop.width, crop.height);
    return FALSE;
  }

  const gint64 n = (gint64) grid->columns * grid->rows;

  if (n > WYRM_MAX_FRAMES || n * images->frames->len > WYRM_MAX_IMAGE_FRAMES)
    return wyrm_fail (error, WYRM_ERROR_LIMIT,
                      _ ("%s: that makes %lld frames, but the limit is %d; crop or shorten it, or "
                         "set a larger frame size"),
                      images->path, (long long) n * images->frames->len, WYRM_MAX_FRAMES);
  return TRUE;
}

WyrmRect
wyrm_grid_box (const WyrmGrid *grid, int index)
{
  WyrmRect box = grid->first;

  box.x += index % grid->columns * (box.width + grid->gap_x);
  box.y += index / grid->columns * (box.height + grid->gap_y);
  return box;
}

static gboolean
choose_size (Job *job, GError **error)
{
  const WyrmPictureOptions *options = job->options;
  const WyrmRect last = wyrm_grid_box (&job->grid, job->grid.columns * job->grid.rows - 1);
  const WyrmRect crop = job->grid.crop;
  const int spare_x = crop.x + crop.width - last.x - last.width;
  const int spare_y = crop.y + crop.height - last.y - last.height;
  const double width = fmax (round (last.width * options->scale_x), 1);
  const double height = fmax (round (last.height * options->scale_y), 1);

  if (width > WYRM_MAX_CANVAS_WIDTH || height * options->row_scanlines > WYRM_MAX_SCANLINES)
    return wyrm_fail (error, WYRM_ERROR_LIMIT,
                      _ ("%s: a frame would be %.0f clocks by %.0f scanlines, but the limit is %d "
                         "by %d; set a frame size, a crop or a smaller scale"),
                      job->images->path, width, height * options->row_scanlines,
                      WYRM_MAX_CANVAS_WIDTH, WYRM_MAX_SCANLINES);
  if (spare_x > 0 || spare_y > 0)
    wyrm_note (job->cut->notes,
               _ ("The frames do not fill the picture. Pixels left out: %d at the right, %d at the "
                  "bottom."),
               spare_x, spare_y);
  job->cut->width = (int) width;
  job->cut->height = (int) height;
  return TRUE;
}

/* Takes a frame's tones, and returns the index of the picture that equals them. */
static guint
intern (Job *job, GBytes *tones)
{
  gpointer index = GUINT_TO_POINTER (job->cut->pictures->len);

  if (g_hash_table_lookup_extended (job->indexes, tones, NULL, &index)) {
    g_bytes_unref (tones);
    return GPOINTER_TO_UINT (index);
  }
  g_hash_table_insert (job->indexes, tones, GUINT_TO_POINTER (job->cut->pictures->len));
  g_ptr_array_add (job->cut->pictures, tones);
  return job->cut->pictures->len - 1;
}

static bool
is_blank (GBytes *tones)
{
  gsize size;
  const uint8_t *data = g_bytes_get_data (tones, &size);

  return data[0] == 0 && memcmp (data, data + 1, size - 1) == 0;
}

/* The last row of a sheet is seldom full. */
static void
drop_blank_end (Job *job)
{
  const guint before = job->cut->timeline->len;

  while (job->grid.rows > 1 && job->images->frames->len == 1 && job->cut->timeline->len > 1 &&
         is_blank (job->cut->pictures->pdata[g_array_index (job->cut->timeline, WyrmTimedFrame,
                                                            job->cut->timeline->len - 1)
                                                 .frame]))
    g_array_set_size (job->cut->timeline, job->cut->timeline->len - 1);
  if (job->cut->timeline->len < before)
    wyrm_note (job->cut->notes, _ ("Blank frames left out at the end of the sheet: %u."),
               before - job->cut->timeline->len);
}

static gboolean
cut_frames (Job *job, GError **error)
{
  const WyrmImageSequence *images = job->images;
  const guint each = job->grid.columns * job->grid.rows, n = each * images->frames->len;

  /* Which tones are kept depends on every frame. */
  const bool alone = job->which >= 0 && job->options->tones == 0;
  const guint first = alone ? MIN ((guint) job->which, n - 1) : 0;
  const guint step = job->which == WYRM_CUT_SAMPLE ? MAX (1, (n - 1) / 2) : 1;

  for (guint i = first; i < (alone ? first + 1 : n); i += step) {
    const WyrmTimedFrame timed = {
      intern (job,
              wyrm_quantizer_sample (job->quantizer, wyrm_image_sequence_pixels (images, i / each),
                                     images->width, wyrm_grid_box (&job->grid, (int) (i % each)),
                                     job->cut->width, job->cut->height)),
      wyrm_image_sequence_frame (images, i / each)->milliseconds,
    };

    g_array_append_val (job->cut->timeline, timed);
    if (job->cut->pictures->len > WYRM_MAX_FRAMES)
      return wyrm_fail (error, WYRM_ERROR_LIMIT,
                        _ ("%s: it has more different frames than the limit of %d; shorten it"),
                        images->path, WYRM_MAX_FRAMES);
    /* Cutting is about a tenth of the work. */
    if (!wyrm_progress_step (job->progress, i, (gsize) n * 10, error))
      return FALSE;
  }
  if (job->which == WYRM_CUT_ALL)
    drop_blank_end (job);
  return TRUE;
}

static void
count_tones (const Job *job, gsize counts[WYRM_N_TONES])
{
  memset (counts, 0, sizeof *counts * WYRM_N_TONES);
  for (guint i = 0; i < job->cut->pictures->len; i++) {
    const uint8_t *tones = g_bytes_get_data (job->cut->pictures->pdata[i], NULL);

    for (int cell = 0; cell < job->cut->width * job->cut->height; cell++)
      counts[tones[cell]]++;
  }
}

static GBytes *
map_tones (GBytes *picture, const uint8_t map[WYRM_N_TONES])
{
  gsize size;
  const uint8_t *before = g_bytes_get_data (picture, &size);
  uint8_t *after = g_malloc (size);

  for (gsize cell = 0; cell < size; cell++)
    after[cell] = map[before[cell]];
  return g_bytes_new_take (after, size);
}

/* Keeps only as many tones as the options allow. Frames that become equal are merged, and frames
 * that no step shows are dropped. */
static void
reduce_tones (Job *job)
{
  g_autoptr (GPtrArray) old = job->cut->pictures;
  gsize counts[WYRM_N_TONES];
  uint8_t map[WYRM_N_TONES];

  count_tones (job, counts);
  wyrm_quantizer_reduce (job->quantizer, counts, job->options->tones, map);
  job->cut->pictures = g_ptr_array_new_with_free_func ((GDestroyNotify) g_bytes_unref);
  g_hash_table_remove_all (job->indexes);
  if (job->which >= 0) {
    g_array_remove_range (job->cut->timeline, 0,
                          MIN ((guint) job->which, job->cut->timeline->len - 1));
    g_array_set_size (job->cut->timeline, 1);
  }

  g_autofree guint *successors = g_new0 (guint, old->len); /* the new indexes, from 1 */

  for (guint i = 0; i < job->cut->timeline->len; i++) {
    guint *frame = &g_array_index (job->cut->timeline, WyrmTimedFrame, i).frame;

    if (successors[*frame] == 0)
      successors[*frame] = 1 + intern (job, map_tones (old->pdata[*frame], map));
    *frame = successors[*frame] - 1;
  }
  if (job->cut->pictures->len < job->cut->timeline->len)
    wyrm_note (job->cut->notes, _ ("Repeated frames were merged, which leaves %u of %u."),
               job->cut->pictures->len, job->cut->timeline->len);
}

WyrmCut *
wyrm_cut_new (const WyrmImageSequence *images, const WyrmPictureOptions *options, int which,
              WyrmProgress *progress, GError **error)
{
  g_autoptr (WyrmCut) cut = g_new0 (WyrmCut, 1);
  g_autoptr (GHashTable) indexes = g_hash_table_new (g_bytes_hash, g_bytes_equal);
  g_autoptr (WyrmQuantizer) quantizer = wyrm_quantizer_new (options);
  Job job = {
    images, options, progress, which, .cut = cut, .quantizer = quantizer, .indexes = indexes
  };

  cut->pictures = g_ptr_array_new_with_free_func ((GDestroyNotify) g_bytes_unref);
  cut->timeline = g_array_new (FALSE, FALSE, sizeof (WyrmTimedFrame));
  cut->notes = g_ptr_array_new_with_free_func (g_free);
  cut->key_tone = wyrm_quantizer_key_color (quantizer);
  if (!wyrm_grid_init (&job.grid, images, options, error) || !choose_size (&job, error) ||
      !cut_frames (&job, error))
    return NULL;
  reduce_tones (&job);
  count_tones (&job, cut->counts);
  return g_steal_pointer (&cut);
}

void
wyrm_cut_free (WyrmCut *cut)
{
  g_ptr_array_unref (cut->pictures);
  g_array_unref (cut->timeline);
  g_ptr_array_unref (cut->notes);
  g_free (cut);
}
