#include "import/picture/wyrm-frame-guess.h"

/* A picture seen along one of its axes. The strides are in pixels. */
typedef struct {
  const WyrmPixel *pixels;
  int length, stride, breadth, cross_stride;
} Axis;

static bool
is_figure (const Axis *axis, int along, int across)
{
  const WyrmPixel corner = axis->pixels[0];
  const WyrmPixel pixel = axis->pixels[along * axis->stride + across * axis->cross_stride];

  return wyrm_pixel_is_opaque (pixel) &&
         !(wyrm_pixel_is_opaque (corner) && wyrm_pixel_rgb (pixel) == wyrm_pixel_rgb (corner));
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
smallest_clean_size (const Axis *axis)
{
  for (int size = WYRM_PLAYER_BITS; size <= axis->length / 2; size++) {
    if (axis->length % size == 0 && cuts_cleanly (axis, size))
      return size;
  }
  return 0;
}

void
wyrm_guess_frame_size (const WyrmImageSequence *images, int *width, int *height)
{
  const WyrmPixel *pixels = wyrm_image_sequence_pixels (images, 0);

  *width = smallest_clean_size (&(Axis){ pixels, images->width, 1, images->height, images->width });
  *height =
      smallest_clean_size (&(Axis){ pixels, images->height, images->width, images->width, 1 });
}
