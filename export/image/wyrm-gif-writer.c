#include "export/image/wyrm-gif-writer.h"

#include "model/wyrm-error.h"
#include "model/wyrm-rect.h"

#include <gif_lib.h>
#include <glib/gi18n.h>
#include <math.h>

enum { MAX_COLORS = 256, UNCHANGED = 1 << 24 /* in place of a WyrmRgb */ };

struct WyrmGifWriter {
  WyrmGifShape shape;
  GByteArray *bytes;
  GifFileType *gif;
  int fault;
  int now;         /* TV frames */
  WyrmRgb *before; /* the last picture, if only changes are written */
};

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

    if (distance < least && colors->rgb[i] != UNCHANGED) {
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

/* The time from the start, in hundredths of a second. Each delay is the difference of two such
 * times, so rounding errors do not add up. */
static int
hundredths (const WyrmGifWriter *writer, int tv_frames)
{
  return (int) lround (100.0 * tv_frames / wyrm_tv_info (writer->shape.tv)->rate);
}

static bool
put_header (WyrmGifWriter *writer, const Colors *colors, WyrmRect box, int tv_frames)
{
  const int delay = hundredths (writer, writer->now + tv_frames) - hundredths (writer, writer->now);
  const GraphicsControlBlock control = { DISPOSE_DO_NOT, false, delay,
                                         colors->rgb[0] == UNCHANGED ? 0 : NO_TRANSPARENT_COLOR };
  const int depth = GifBitSize (colors->count);
  GifColorType entries[MAX_COLORS] = { 0 };
  const ColorMapObject map = { 1 << depth, depth, false, entries };
  GifByteType extension[4];

  for (int i = 0; i < colors->count; i++)
    entries[i] = (GifColorType){ colors->rgb[i] >> 16, colors->rgb[i] >> 8, colors->rgb[i] };
  EGifGCBToExtension (&control, extension);
  return EGifPutExtension (writer->gif, GRAPHICS_EXT_FUNC_CODE, sizeof extension, extension) &&
         EGifPutImageDesc (writer->gif, box.x, box.y, box.width, box.height, false, &map);
}

/* Gives each cell its index in the colours. Returns the pixels that must be written. */
static WyrmRect
index_cells (const WyrmGifWriter *writer, const WyrmRgb *cells, Colors *colors,
             GifPixelType *indexes)
{
  const WyrmGifShape *shape = &writer->shape;
  const int tall = shape->height / shape->n_rows;
  int first = -1, last = 0;

  if (writer->before != NULL)
    index_of (colors, UNCHANGED);
  for (int i = 0; i < shape->n_columns * shape->n_rows; i++) {
    const bool is_new = writer->before == NULL || writer->before[i] != cells[i];

    indexes[i] = is_new ? index_of (colors, cells[i]) : 0;
    if (is_new) {
      last = i / shape->n_columns;
      first = first < 0 ? last : first;
    }
  }
  first = MAX (first, 0);
  return (WyrmRect){ 0, first * tall, shape->width, (last + 1 - first) * tall };
}

void
wyrm_gif_writer_add (WyrmGifWriter *writer, const WyrmRgb *cells, int tv_frames)
{
  const WyrmGifShape *shape = &writer->shape;
  const int tall = shape->height / shape->n_rows;
  const gsize n_cells = (gsize) shape->n_columns * shape->n_rows;
  g_autofree GifPixelType *indexes = g_new0 (GifPixelType, n_cells);
  g_autofree GifPixelType *line = g_new (GifPixelType, shape->width);
  Colors colors = { .count = 0 };

  if (writer->fault != E_GIF_SUCCEEDED)
    return;

  const WyrmRect box = index_cells (writer, cells, &colors, indexes);
  bool ok = put_header (writer, &colors, box, tv_frames);

  for (int y = box.y; ok && y < box.y + box.height; y++) {
    for (int x = 0; y % tall == 0 && x < shape->width; x++)
      line[x] = indexes[y / tall * shape->n_columns +
                        (2 * x + 1) * shape->n_columns / (2 * shape->width)];
    ok = EGifPutLine (writer->gif, line, shape->width);
  }
  if (!ok)
    writer->fault = writer->gif->Error;
  writer->now += tv_frames;
  if (shape->only_changes) {
    g_free (writer->before);
    writer->before = g_memdup2 (cells, n_cells * sizeof *cells);
  }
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

WyrmGifWriter *
wyrm_gif_writer_new (const WyrmGifShape *shape)
{
  WyrmGifWriter *writer = g_new0 (WyrmGifWriter, 1);

  writer->shape = *shape;
  writer->bytes = g_byte_array_new ();
  writer->gif = EGifOpen (writer->bytes, append, &writer->fault);
  if (writer->gif == NULL)
    return writer;
  EGifSetGifVersion (writer->gif, true);
  if (!EGifPutScreenDesc (writer->gif, shape->width, shape->height, 8, 0, NULL) ||
      (shape->loops && !put_loop (writer->gif)))
    writer->fault = writer->gif->Error;
  return writer;
}

static void
close_file (WyrmGifWriter *writer)
{
  if (writer->gif != NULL)
    EGifCloseFile (g_steal_pointer (&writer->gif), NULL);
}

GBytes *
wyrm_gif_writer_finish (WyrmGifWriter *writer, GError **error)
{
  close_file (writer);
  if (writer->fault == E_GIF_SUCCEEDED)
    return g_bytes_new (writer->bytes->data, writer->bytes->len);
  wyrm_fail (error, WYRM_ERROR_LIMIT, _ ("the GIF could not be made: %s"),
             GifErrorString (writer->fault));
  return NULL;
}

void
wyrm_gif_writer_free (WyrmGifWriter *writer)
{
  close_file (writer);
  g_byte_array_unref (writer->bytes);
  g_free (writer->before);
  g_free (writer);
}
