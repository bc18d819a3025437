#include "import/picture/wyrm-picture-import.h"

#include "import/picture/wyrm-image-clips.h"
#include "import/picture/wyrm-picture-fit.h"
#include "import/picture/wyrm-quantizer.h"
#include "model/wyrm-error.h"

#include <glib/gi18n.h>
#include <math.h>

enum { WHITE = 0x0E, BLACK_TONE = 1 };

typedef struct {
  const WyrmImageSequence *images;
  const WyrmPictureOptions *options;
  WyrmProgress *progress;
  int only_step; /* the one frame to fit, or -1 for all */
  WyrmGrid grid;
  WyrmShape shape;
  WyrmImport *import;
  WyrmQuantizer *quantizer;
  GPtrArray *pictures; /* of GBytes: the tones of each distinct frame */
  GHashTable *indexes; /* each picture's index in pictures, by its bytes */
  GArray *timeline;    /* of WyrmTimedFrame */
} Job;

void
wyrm_picture_options_init (WyrmPictureOptions *options)
{
  *options = (WyrmPictureOptions){
    .scale_x = 1,
    .scale_y = 1,
    .pixel_width = 2,
    .n_players = 2,
    .n_fields = 1,
    .row_scanlines = 1,
    .palette = *wyrm_palette_default (),
  };
}

bool
wyrm_rgb_parse (const char *text, WyrmRgb *rgb)
{
  const char *digits = text + (text[0] == '#');
  guint64 value = 0;

  if (strlen (digits) != 6 || !g_ascii_string_to_unsigned (digits, 16, 0, 0xFFFFFF, &value, NULL))
    return false;
  *rgb = (WyrmRgb) value;
  return true;
}

gboolean
wyrm_grid_init (WyrmGrid *grid, const WyrmImageSequence *images, const WyrmPictureOptions *options,
                GError **error)
{
  WyrmRect crop = options->crop;

  crop.width = crop.width > 0 ? crop.width : images->width - crop.x;
  crop.height = crop.height > 0 ? crop.height : images->height - crop.y;
  *grid = (WyrmGrid){ .crop = crop, .first = crop, .gap = options->gap };
  if (crop.width < 1 || crop.height < 1 || crop.x + crop.width > images->width ||
      crop.y + crop.height > images->height) {
    wyrm_fail (error, WYRM_ERROR_MALFORMED,
               _ ("%s: the crop reaches outside the picture, which is %d×%d"), images->path,
               images->width, images->height);
    return FALSE;
  }

  grid->first.width = options->frame_width > 0 ? options->frame_width : crop.width;
  grid->first.height = options->frame_height > 0 ? options->frame_height : crop.height;
  grid->columns = (crop.width + grid->gap) / (grid->first.width + grid->gap);
  grid->rows = (crop.height + grid->gap) / (grid->first.height + grid->gap);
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

  box.x += index % grid->columns * (box.width + grid->gap);
  box.y += index / grid->columns * (box.height + grid->gap);
  return box;
}

static gboolean
choose_shape (Job *job, GError **error)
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
  if (job->images->is_first_of_many)
    wyrm_note (job->import->notes,
               _ ("Only the still picture of this animated PNG was read; save it as a GIF."));
  if (spare_x > 0 || spare_y > 0)
    wyrm_note (job->import->notes,
               _ ("The frames do not fill the picture. Pixels left out: %d at the right, %d at the "
                  "bottom."),
               spare_x, spare_y);
  job->shape = (WyrmShape){ (int) width, (int) height, options->n_players, options->n_fields,
                            WYRM_KIND_PLAYERS };
  return TRUE;
}

/* Takes a frame's tones, and returns the index of the picture that equals them. */
static guint
intern (Job *job, GBytes *tones)
{
  gpointer index = GUINT_TO_POINTER (job->pictures->len);

  if (g_hash_table_lookup_extended (job->indexes, tones, NULL, &index)) {
    g_bytes_unref (tones);
    return GPOINTER_TO_UINT (index);
  }
  g_hash_table_insert (job->indexes, tones, GUINT_TO_POINTER (job->pictures->len));
  g_ptr_array_add (job->pictures, tones);
  return job->pictures->len - 1;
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
  const guint before = job->timeline->len;

  while (
      job->grid.rows > 1 && job->images->frames->len == 1 && job->timeline->len > 1 &&
      is_blank (
          job->pictures
              ->pdata[g_array_index (job->timeline, WyrmTimedFrame, job->timeline->len - 1).frame]))
    g_array_set_size (job->timeline, job->timeline->len - 1);
  if (job->timeline->len < before)
    wyrm_note (job->import->notes, _ ("Blank frames left out at the end of the sheet: %u."),
               before - job->timeline->len);
}

static gboolean
cut_frames (Job *job, GError **error)
{
  const WyrmImageSequence *images = job->images;
  const guint each = job->grid.columns * job->grid.rows, n = each * images->frames->len;

  /* Which tones are kept depends on every frame. */
  const bool alone = job->only_step >= 0 && job->options->tones == 0;
  const guint first = alone ? MIN ((guint) job->only_step, n - 1) : 0;

  for (guint i = first; i < (alone ? first + 1 : n); i++) {
    const WyrmTimedFrame timed = {
      intern (job, wyrm_quantizer_sample (
                       job->quantizer, wyrm_image_sequence_pixels (images, i / each), images->width,
                       wyrm_grid_box (&job->grid, (int) (i % each)), job->shape)),
      wyrm_image_sequence_frame (images, i / each)->milliseconds,
    };

    g_array_append_val (job->timeline, timed);
    if (job->pictures->len > WYRM_MAX_FRAMES)
      return wyrm_fail (error, WYRM_ERROR_LIMIT,
                        _ ("%s: it has more different frames than the limit of %d; shorten it"),
                        images->path, WYRM_MAX_FRAMES);
    /* Cutting is about a tenth of the work. */
    if (!wyrm_progress_step (job->progress, i, (gsize) n * 10, error))
      return FALSE;
  }
  if (job->only_step < 0)
    drop_blank_end (job);
  return TRUE;
}

static void
count_tones (const Job *job, gsize counts[WYRM_N_TONES])
{
  memset (counts, 0, sizeof *counts * WYRM_N_TONES);
  for (guint i = 0; i < job->pictures->len; i++) {
    const uint8_t *tones = g_bytes_get_data (job->pictures->pdata[i], NULL);

    for (int cell = 0; cell < job->shape.width * job->shape.height; cell++)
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
  g_autoptr (GPtrArray) old = job->pictures;
  gsize counts[WYRM_N_TONES];
  uint8_t map[WYRM_N_TONES];

  count_tones (job, counts);
  wyrm_quantizer_reduce (job->quantizer, counts, job->options->tones, map);
  job->pictures = g_ptr_array_new_with_free_func ((GDestroyNotify) g_bytes_unref);
  g_hash_table_remove_all (job->indexes);
  if (job->only_step >= 0) {
    g_array_remove_range (job->timeline, 0, MIN ((guint) job->only_step, job->timeline->len - 1));
    g_array_set_size (job->timeline, 1);
  }

  g_autofree guint *successors = g_new0 (guint, old->len); /* the new indexes, from 1 */

  for (guint i = 0; i < job->timeline->len; i++) {
    guint *frame = &g_array_index (job->timeline, WyrmTimedFrame, i).frame;

    if (successors[*frame] == 0)
      successors[*frame] = 1 + intern (job, map_tones (old->pdata[*frame], map));
    *frame = successors[*frame] - 1;
  }
  if (job->pictures->len < job->timeline->len)
    wyrm_note (job->import->notes, _ ("Repeated frames were merged, which leaves %u of %u."),
               job->pictures->len, job->timeline->len);
}

static void
add_swatches (Job *job, WyrmSwatchId swatches[WYRM_N_TONES])
{
  WyrmDocument *document = job->import->document;
  const uint8_t key_color = wyrm_quantizer_key_color (job->quantizer);
  gsize counts[WYRM_N_TONES];

  count_tones (job, counts);
  for (int tone = 1; tone < WYRM_N_TONES; tone += 2)
    swatches[tone] = counts[tone] > 0 ? wyrm_import_swatch (job->import, tone) : 0;
  if (document->swatches->len == 0) {
    wyrm_import_swatch (job->import, WHITE);
    wyrm_note (job->import->notes,
               _ ("Nothing is lit: the whole picture is transparent or background."));
  }
  /* Black art would not show on the usual background. */
  if (counts[BLACK_TONE] > 0 && key_color > BLACK_TONE) {
    document->background = wyrm_color_from_value (wyrm_tv_info (document->tv)->encoding, key_color);
  } else if (counts[BLACK_TONE] > 0) {
    wyrm_note (job->import->notes,
               _ ("Some of the art is black, so it shows only on another background."));
  }
}

static gboolean
run (Job *job, GError **error)
{
  if (!wyrm_grid_init (&job->grid, job->images, job->options, error) || !choose_shape (job, error))
    return FALSE;
  job->quantizer = wyrm_quantizer_new (job->images, &job->grid, job->options, job->import->notes);
  if (!cut_frames (job, error))
    return FALSE;
  reduce_tones (job);

  g_autofree char *name = wyrm_path_stem (job->images->path);
  WyrmSprite *sprite =
      wyrm_document_add_sprite (job->import->document, wyrm_sprite_new (name, job->shape));

  sprite->pixel_width = job->options->pixel_width;
  sprite->row_scanlines = job->options->row_scanlines;

  WyrmSwatchId swatches[WYRM_N_TONES] = { 0 };

  add_swatches (job, swatches);
  if (!wyrm_picture_fit (job->import, sprite, job->pictures, swatches, job->progress, error)) {
    g_prefix_error (error, "%s: ", job->images->path);
    return FALSE;
  }
  if (job->only_step < 0)
    return wyrm_image_clips_add (job->timeline, job->images, sprite, job->import->notes, error);
  wyrm_clip_add_step (wyrm_sprite_add_clip (sprite, name), wyrm_sprite_frame (sprite, 0)->id,
                      WYRM_DEFAULT_HOLD);
  return TRUE;
}

WyrmImport *
wyrm_import_picture (const WyrmImageSequence *images, const WyrmPictureOptions *options,
                     WyrmProgress *progress, GError **error)
{
  return wyrm_import_picture_frame (images, options, -1, progress, error);
}

WyrmImport *
wyrm_import_picture_frame (const WyrmImageSequence *images, const WyrmPictureOptions *options,
                           int index, WyrmProgress *progress, GError **error)
{
  Job job = {
    .images = images,
    .options = options,
    .progress = progress,
    .only_step = index,
    .import = wyrm_import_new (options->tv),
    .pictures = g_ptr_array_new_with_free_func ((GDestroyNotify) g_bytes_unref),
    .indexes = g_hash_table_new (g_bytes_hash, g_bytes_equal),
    .timeline = g_array_new (FALSE, FALSE, sizeof (WyrmTimedFrame)),
  };

  if (!run (&job, error))
    g_clear_pointer (&job.import, wyrm_import_free);
  g_free (job.quantizer);
  g_hash_table_unref (job.indexes);
  g_ptr_array_unref (job.pictures);
  g_array_unref (job.timeline);
  return job.import;
}

char *
wyrm_picture_summary (const WyrmImport *import)
{
  const WyrmSprite *sprite = wyrm_document_sprite (import->document, 0);
  const guint n = sprite->frames->len;

  return g_strdup_printf (ngettext ("%u frame of %d×%d; cells lost: %lu of %lu",
                                    "%u frames of %d×%d; cells lost: %lu of %lu", n),
                          n, sprite->shape.width, sprite->shape.height, (gulong) import->n_lost,
                          (gulong) import->n_cells);
}
