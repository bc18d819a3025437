#include "import/picture/wyrm-frame-guess.h"

#include <math.h>

/* A picture seen along one of its axes. The strides are in pixels. */
typedef struct {
  const WyrmPixel *pixels;
  int length, stride, breadth, cross_stride;
  bool has_transparency;
} Axis;

static bool
is_figure (const Axis *axis, int along, int across)
{
  const WyrmPixel corner = axis->pixels[0];
  const WyrmPixel pixel = axis->pixels[along * axis->stride + across * axis->cross_stride];

  return wyrm_pixel_is_opaque (pixel) &&
         (axis->has_transparency || wyrm_pixel_rgb (pixel) != wyrm_pixel_rgb (corner));
}

static bool
cuts_cleanly (const Axis *axis, int size)
{
  for (int along = size; along < axis->length; along += size) {
    for (int across = 0; across < axis->breadth; across++) {
      if (is_figure (axis, along - 1, across) && is_figure (axis, along, across))
        return false;
    }
  }
  return true;
}

static int
smallest_clean_size (const Axis *axis, int enlargement)
{
  for (int size = WYRM_PLAYER_BITS * enlargement; size <= axis->length / 2; size += enlargement) {
    if (axis->length % size == 0 && cuts_cleanly (axis, size))
      return size;
  }
  return 0;
}

void
wyrm_guess_frame_size (const WyrmImageSequence *images, int enlargement, int *width, int *height)
{
  const WyrmPixel *pixels = wyrm_image_sequence_pixels (images, 0);
  bool has_transparency = false;

  for (int i = 0; i < images->width * images->height && !has_transparency; i++)
    has_transparency = !wyrm_pixel_is_opaque (pixels[i]);
  *width = smallest_clean_size (
      &(Axis){ pixels, images->width, 1, images->height, images->width, has_transparency },
      enlargement);
  *height = smallest_clean_size (
      &(Axis){ pixels, images->height, images->width, images->width, 1, has_transparency },
      enlargement);
}

static bool
look_alike (WyrmPixel first, WyrmPixel second)
{
  return wyrm_pixel_is_opaque (first)
             ? wyrm_pixel_is_opaque (second) && wyrm_pixel_rgb (first) == wyrm_pixel_rgb (second)
             : !wyrm_pixel_is_opaque (second);
}

static void
narrow_blocks (const WyrmPixel *pixels, int stride, WyrmRect box, int *width, int *height)
{
  for (int y = 0; y < box.height && (*width > 1 || *height > 1); y++) {
    const WyrmPixel *row = &pixels[(box.y + y) * stride + box.x];

    for (int x = 0; x < box.width; x++) {
      if (x > 0 && !look_alike (row[x], row[x - 1]))
        *width = wyrm_gcd (*width, x);
      if (y > 0 && !look_alike (row[x], row[x - stride]))
        *height = wyrm_gcd (*height, y);
    }
  }
}

void
wyrm_guess_block_size (const WyrmImageSequence *images, const WyrmGrid *grid, int *width,
                       int *height)
{
  GHashTableIter each;
  gpointer bytes;

  *width = grid->first.width;
  *height = grid->first.height;
  g_hash_table_iter_init (&each, images->distinct);
  while (g_hash_table_iter_next (&each, &bytes, NULL)) {
    for (int i = 0; i < grid->columns * grid->rows; i++)
      narrow_blocks (g_bytes_get_data (bytes, NULL), images->width, wyrm_grid_box (grid, i), width,
                     height);
  }
}

/* Stella draws a clock two pixels wide, times its zoom. It stretches NTSC's 228 scanlines, or PAL's
 * 274, to a shape of 4 to 3, unless it is told not to. */
static int
snapshot_scanlines (const WyrmImageSequence *images, WyrmTv tv)
{
  const int zoom = images->width / (2 * WYRM_MAX_CANVAS_WIDTH);
  const WyrmRect whole = { 0, 0, images->width, images->height };
  const int usual = tv == WYRM_TV_NTSC || tv == WYRM_TV_PAL60 ? 228 : 274;
  const bool is_stretched = images->height * 4 == images->width * 3;
  int block_width, block_height;

  if (zoom == 0 || images->width % WYRM_MAX_CANVAS_WIDTH != 0 ||
      !(images->is_from_stella || is_stretched))
    return 0;
  wyrm_guess_block_size (images, &(WyrmGrid){ whole, whole, .columns = 1, .rows = 1 }, &block_width,
                         &block_height);
  if (!images->is_from_stella && (block_width % (2 * zoom) != 0 || block_height > 1))
    return 0;
  return is_stretched ? usual : MAX (1, images->height * 2 * WYRM_MAX_CANVAS_WIDTH / images->width);
}

/* The box around all that is neither black nor the commonest colour. A wide one takes the whole
 * width, since it is likely to be a playfield. */
static WyrmRect
find_drawing (const WyrmImageSequence *screens)
{
  const int width = screens->width, n = width * screens->height;
  int left = width, right = 0, top = screens->height, bottom = 0, lead = 0;
  WyrmRgb background = 0;

  /* A majority vote. */
  for (int i = 0; i < n; i++) {
    const WyrmRgb rgb = wyrm_pixel_rgb (wyrm_image_sequence_pixels (screens, 0)[i]);

    background = lead == 0 ? rgb : background;
    lead += rgb == background ? 1 : -1;
  }
  for (guint frame = 0; frame < screens->frames->len; frame++) {
    for (int i = 0; i < n; i++) {
      const WyrmRgb rgb = wyrm_pixel_rgb (wyrm_image_sequence_pixels (screens, frame)[i]);

      if (rgb == 0 || rgb == background)
        continue;
      left = MIN (left, i % width);
      right = MAX (right, i % width + 1);
      top = MIN (top, i / width);
      bottom = MAX (bottom, i / width + 1);
    }
  }
  if (top >= bottom)
    return (WyrmRect){ 0, 0, width, MIN (screens->height, WYRM_MAX_SCANLINES) };
  if (right - left > width / 2) {
    left = 0;
    right = width;
  }
  return (WyrmRect){ left, top, right - left, MIN (bottom - top, WYRM_MAX_SCANLINES) };
}

static int
convert (int pixels, double factor)
{
  return pixels > 0 ? MAX (1, (int) lround (pixels * factor)) : 0;
}

WyrmImageSequence *
wyrm_undo_snapshot (const WyrmImageSequence *images, WyrmPictureOptions *options)
{
  const int width = WYRM_MAX_CANVAS_WIDTH, height = snapshot_scanlines (images, options->tv);
  g_autoptr (WyrmImageSequence) screens =
      height > 0 ? wyrm_image_sequence_new (images->path, width, height, images->frames->len, NULL)
                 : NULL;
  g_autofree WyrmPixel *pixels = screens != NULL ? wyrm_image_sequence_blank (screens, NULL) : NULL;

  if (pixels == NULL)
    return NULL;

  const double across = (double) width / images->width, down = (double) height / images->height;
  const WyrmRect crop = options->crop;

  for (guint frame = 0; frame < images->frames->len; frame++) {
    for (int i = 0; i < width * height; i++) {
      const int y = i / width, x = i % width;

      pixels[i] = wyrm_image_sequence_pixels (
          images, frame)[(int) ((y + 0.5) / down) * images->width + (int) ((x + 0.5) / across)];
    }
    if (!wyrm_image_sequence_add (screens, pixels,
                                  wyrm_image_sequence_frame (images, frame)->milliseconds, NULL))
      return NULL;
  }
  options->crop.x = MIN (convert (crop.x, across), width - 1);
  options->crop.y = MIN (convert (crop.y, down), height - 1);
  options->crop.width = MIN (convert (crop.width, across), width - options->crop.x);
  options->crop.height = MIN (convert (crop.height, down), height - options->crop.y);
  options->frame_width = convert (options->frame_width, across);
  options->frame_height = convert (options->frame_height, down);
  options->gap_x = convert (options->gap_x, across);
  options->gap_y = convert (options->gap_y, down);
  if (crop.width == 0 && crop.height == 0 && crop.x == 0 && crop.y == 0 &&
      options->frame_width == 0)
    options->crop = find_drawing (screens);
  return g_steal_pointer (&screens);
}
