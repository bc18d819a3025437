#include "export/image/wyrm-gif.h"

#include "export/image/wyrm-clip-renderer.h"
#include "model/wyrm-error.h"
#include "model/wyrm-playback.h"

#include <gif_lib.h>
#include <glib/gi18n.h>
#include <math.h>

enum { MAX_COLORS = 256 };

typedef struct {
  WyrmRgb rgb[MAX_COLORS];
  int count;
} Colors;

/* Mixing two fields can make more colours than a GIF holds. Once its palette is full, each further
 * colour is shown as the nearest one in it. */
static int
nearest (const Colors *colors, WyrmRgb rgb)
{
  const WyrmLab wanted = wyrm_rgb_to_lab (rgb);
  float least = G_MAXFLOAT;
  int best = 0;

  for (int i = 0; i < colors->count; i++) {
    const float distance = wyrm_lab_distance (wanted, wyrm_rgb_to_lab (colors->rgb[i]));

    if (distance < least) {
      least = distance;
      best = i;
    }
  }
  return best;
}

static int
index_of (Colors *colors, WyrmRgb rgb)
{
  for (int i = 0; i < colors->count; i++) {
    if (colors->rgb[i] == rgb)
      return i;
  }
  if (colors->count == MAX_COLORS)
    return nearest (colors, rgb);
  colors->rgb[colors->count] = rgb;
  return colors->count++;
}

static bool
put_header (GifFileType *gif, const WyrmClipRenderer *renderer, const Colors *colors, int delay)
{
  const GraphicsControlBlock control = { DISPOSE_DO_NOT, false, delay, NO_TRANSPARENT_COLOR };
  const int depth = GifBitSize (colors->count);
  GifColorType entries[MAX_COLORS] = { 0 };
  const ColorMapObject map = { 1 << depth, depth, false, entries };
  GifByteType extension[4];

  for (int i = 0; i < colors->count; i++)
    entries[i] = (GifColorType){ colors->rgb[i] >> 16, colors->rgb[i] >> 8, colors->rgb[i] };
  EGifGCBToExtension (&control, extension);
  return EGifPutExtension (gif, GRAPHICS_EXT_FUNC_CODE, sizeof extension, extension) &&
         EGifPutImageDesc (gif, 0, 0, renderer->width, renderer->height, false, &map);
}

/* delay is in hundredths of a second. */
static bool
put_picture (GifFileType *gif, const WyrmClipRenderer *renderer, int position, int field, int delay)
{
  const int n_cells = renderer->n_clocks * renderer->n_rows;
  g_autofree WyrmRgb *cells = g_new (WyrmRgb, n_cells);
  g_autofree GifPixelType *line = g_new (GifPixelType, renderer->width);
  Colors colors = { .count = 0 };

  wyrm_clip_renderer_draw (renderer, position, field, cells);
  for (int i = 0; i < n_cells; i++)
    cells[i] = index_of (&colors, cells[i] & ~WYRM_UNLIT);

  bool ok = put_header (gif, renderer, &colors, delay);

  for (int y = 0; ok && y < renderer->height; y++) {
    for (int x = 0; y % (renderer->height / renderer->n_rows) == 0 && x < renderer->width; x++)
      line[x] = cells[wyrm_clip_renderer_cell_at (renderer, x, y)];
    ok = EGifPutLine (gif, line, renderer->width);
  }
  return ok;
}

/* The time from the start, in hundredths of a second. Each delay is the difference of two such
 * times, so rounding errors do not add up. */
static int
hundredths (const WyrmClipRenderer *renderer, int tv_frames)
{
  return (int) lround (100.0 * tv_frames / wyrm_tv_info (renderer->tv)->rate);
}

static bool
put_passes (GifFileType *gif, const WyrmClipRenderer *renderer, int n_passes)
{
  const int length = wyrm_clip_length (renderer->clip);
  int now = 0;

  for (int n = 0; n < n_passes * length; n++) {
    const int hold = wyrm_step_hold (wyrm_clip_renderer_step (renderer, n % length), renderer->tv);
    const int stay = renderer->alternates ? 1 : hold;

    for (const int end = now + hold; now < end; now += stay) {
      if (!put_picture (gif, renderer, n % length, now % 2,
                        hundredths (renderer, now + stay) - hundredths (renderer, now)))
        return false;
    }
  }
  return true;
}

static bool
put_loop (GifFileType *gif)
{
  static const char application[] = "NETSCAPE2.0";
  static const GifByteType forever[] = { 1, 0, 0 };

  return EGifPutExtensionLeader (gif, APPLICATION_EXT_FUNC_CODE) &&
         EGifPutExtensionBlock (gif, sizeof application - 1, application) &&
         EGifPutExtensionBlock (gif, sizeof forever, forever) && EGifPutExtensionTrailer (gif);
}

static int
append (GifFileType *gif, const GifByteType *bytes, int size)
{
  g_byte_array_append (gif->UserData, bytes, size);
  return size;
}

GBytes *
wyrm_gif_write (const WyrmDocument *document, const WyrmExportOptions *options, GError **error)
{
  WyrmClipRenderer renderer;

  if (!wyrm_clip_renderer_init (&renderer, document, options, error))
    return NULL;

  const WyrmClip *clip = renderer.clip;
  const bool loops =
      clip->mode == WYRM_CLIP_NEXT ? clip->next == clip->id : clip->mode != WYRM_CLIP_ONCE;
  const int duration = wyrm_clip_duration (clip, renderer.tv);
  /* A loop of an odd number of TV frames would show one field twice in a row, so play it twice. */
  const int n_passes = loops && renderer.alternates && duration % 2 != 0 ? 2 : 1;
  const int n_pictures = renderer.alternates ? n_passes * duration : wyrm_clip_length (clip);

  if (!wyrm_clip_renderer_fit (&renderer, options->animation.scale, n_pictures,
                               WYRM_MAX_ANIMATION_PIXELS, error))
    return NULL;

  g_autoptr (GByteArray) bytes = g_byte_array_new ();
  int fault = E_GIF_SUCCEEDED;
  GifFileType *gif = EGifOpen (bytes, append, &fault);

  if (gif != NULL) {
    EGifSetGifVersion (gif, true);
    if (!EGifPutScreenDesc (gif, renderer.width, renderer.height, 8, 0, NULL) ||
        (loops && !put_loop (gif)) || !put_passes (gif, &renderer, n_passes))
      fault = gif->Error;
    EGifCloseFile (gif, NULL);
  }
  if (fault != E_GIF_SUCCEEDED) {
    wyrm_fail (error, WYRM_ERROR_LIMIT, _ ("the GIF could not be made: %s"),
               GifErrorString (fault));
    return NULL;
  }
  return g_byte_array_free_to_bytes (g_steal_pointer (&bytes));
}
