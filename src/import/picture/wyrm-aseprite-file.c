/* Aseprite's own files, as its docs/ase-file-specs.md describes them. No packaged library reads
 * them. The visible layers are combined, as Aseprite does when it exports. */
#include "import/picture/wyrm-image-sequence.h"

#include "model/wyrm-error.h"

#include <glib/gi18n.h>

enum { HEADER_SIZE = 128, FRAME_MAGIC = 0xF1FA, PALETTE_SIZE = 256, MAX_DEPTH = 64 };
enum {
  OLD_PALETTE = 0x0004,
  LAYER = 0x2004,
  CEL = 0x2005,
  TAGS = 0x2018,
  PALETTE = 0x2019,
  TILESET = 0x2023
};
enum { RAW_CEL, LINKED_CEL, COMPRESSED_CEL, TILEMAP_CEL };
enum { VISIBLE = 1, BACKGROUND = 8, REFERENCE = 64 }; /* a layer's flags */
enum { LAYERS_HAVE_OPACITY = 1, GROUPS_HAVE_OPACITY = 2 };

/* Bytes that are still to be read. Reading past their end gives zeros, and is recorded. */
typedef struct {
  const guint8 *at, *end;
  bool *ran_out;
} Span;

typedef struct {
  bool is_shown, is_background;
  int opacity;
  guint32 tileset;
} Layer;

typedef struct {
  int layer, x, y, opacity, type, z_index;
  Span content;
} Cel;

typedef struct {
  int width, height; /* of a tile */
  guint32 n_tiles;
  guint8 pixels[]; /* the tiles below one another */
} Tileset;

typedef struct {
  WyrmImageSequence *images;
  GError *error;
  bool ran_out;
  int pixel_size, flags, transparent_index;
  WyrmPixel palette[PALETTE_SIZE];
  bool has_new_palette;
  GArray *layers;
  Layer groups[MAX_DEPTH]; /* the last layer at each depth */
  GHashTable *tilesets;    /* by id */
  GPtrArray *frames;       /* of arrays of Cel */
  gint64 work;             /* pixels unpacked or drawn */
} Reader;

static void
damaged (Reader *reader, const char *cause)
{
  if (reader->error == NULL)
    wyrm_fail (&reader->error, WYRM_ERROR_MALFORMED,
               _ ("%s: the Aseprite file is damaged in frame %u (%s); save it again"),
               reader->images->path, reader->images->frames->len + 1, cause);
}

static Span
take (Span *span, guint64 size)
{
  const Span part = { span->at, span->at + MIN (size, (guint64) (span->end - span->at)),
                      span->ran_out };

  *span->ran_out |= (guint64) (part.end - part.at) < size;
  span->at = part.end;
  return part;
}

static guint32
number (Span *span, int size)
{
  const Span part = take (span, size);
  guint32 value = 0;

  for (int i = 0; i < part.end - part.at; i++)
    value |= (guint32) part.at[i] << 8 * i;
  return value;
}

/* Frames and chunks begin with a size that counts itself. */
static Span
take_sized (Span *span)
{
  const guint32 size = number (span, 4);

  return take (span, size - 4);
}

static char *
string (Span *span)
{
  const Span text = take (span, number (span, 2));

  return g_utf8_make_valid ((const char *) text.at, text.end - text.at);
}

/* Linked cels and tiles let a small file ask for any amount of work. */
static bool
afford (Reader *reader, guint64 n_pixels)
{
  reader->work += (gint64) MIN (n_pixels, G_MAXINT);
  if (reader->error == NULL &&
      (n_pixels > WYRM_MAX_PICTURE_PIXELS || reader->work > WYRM_MAX_ANIMATION_PIXELS))
    wyrm_fail (&reader->error, WYRM_ERROR_LIMIT,
               _ ("%s: its layers pass the limit of %d million pixels each, or %d million "
                  "together; flatten or crop it first"),
               reader->images->path, WYRM_MAX_PICTURE_PIXELS / 1000000,
               WYRM_MAX_ANIMATION_PIXELS / 1000000);
  return reader->error == NULL;
}

static bool
unpack (Reader *reader, Span packed, guint8 *out, gsize size)
{
  g_autoptr (GZlibDecompressor) zlib = g_zlib_decompressor_new (G_ZLIB_COMPRESSOR_FORMAT_ZLIB);
  gsize read = 0, written = 0;

  if (size > 0 &&
      (g_converter_convert (G_CONVERTER (zlib), packed.at, packed.end - packed.at, out, size,
                            G_CONVERTER_INPUT_AT_END, &read, &written, NULL) == G_CONVERTER_ERROR ||
       written < size))
    damaged (reader, _ ("pixels cannot be unpacked"));
  return reader->error == NULL;
}

static void
read_old_palette (Reader *reader, Span *chunk)
{
  guint index = 0;

  for (guint n = number (chunk, 2); n > 0 && !reader->ran_out && !reader->has_new_palette; n--) {
    index += number (chunk, 1);
    for (guint count = (guint8) (number (chunk, 1) - 1) + 1; count > 0; count--, index++) {
      const guint32 rgb = number (chunk, 3);

      if (index < PALETTE_SIZE)
        reader->palette[index] = (WyrmPixel){ rgb, rgb >> 8, rgb >> 16, 255 };
    }
  }
}

static void
read_palette (Reader *reader, Span *chunk)
{
  take (chunk, 4);

  const guint32 first = number (chunk, 4), last = number (chunk, 4);

  take (chunk, 8);
  reader->has_new_palette = true;
  for (guint32 i = first; i <= last && i < PALETTE_SIZE; i++) {
    const bool is_named = number (chunk, 2) & 1;
    const guint32 rgba = number (chunk, 4);

    reader->palette[i] = (WyrmPixel){ rgba, rgba >> 8, rgba >> 16, rgba >> 24 };
    if (is_named)
      g_free (string (chunk));
  }
}

static void
read_layer (Reader *reader, Span *chunk)
{
  enum { GROUP = 1, TILEMAP = 2 };
  const guint flags = number (chunk, 2), type = number (chunk, 2), depth = number (chunk, 2);

  take (chunk, 4);

  const guint blend_mode = number (chunk, 2), opacity = number (chunk, 4) & 0xFF;
  g_autofree char *name = string (chunk);
  const Layer parent =
      depth > 0 ? reader->groups[MIN (depth, MAX_DEPTH) - 1] : (Layer){ true, .opacity = 255 };
  const bool has_opacity =
      reader->flags & (type == GROUP ? GROUPS_HAVE_OPACITY : LAYERS_HAVE_OPACITY);
  const Layer layer = {
    .is_shown = parent.is_shown && (flags & (VISIBLE | REFERENCE)) == VISIBLE,
    .is_background = flags & BACKGROUND,
    .opacity = parent.opacity * (has_opacity && !(flags & BACKGROUND) ? (int) opacity : 255) / 255,
    .tileset = type == TILEMAP ? number (chunk, 4) : 0,
  };

  if (parent.is_shown && !layer.is_shown)
    wyrm_note (reader->images->notes,
               _ ("The layer “%s” was left out, since it is hidden or only a reference."), name);
  if (layer.is_shown && blend_mode != 0)
    wyrm_note (reader->images->notes, _ ("The layer “%s” was drawn without its blend mode."), name);
  reader->groups[MIN (depth, MAX_DEPTH - 1)] = layer;
  g_array_append_val (reader->layers, layer);
}

static void
read_tileset (Reader *reader, Span *chunk)
{
  enum { IS_LINKED = 1, HAS_TILES = 2 };
  const guint32 id = number (chunk, 4), flags = number (chunk, 4), n_tiles = number (chunk, 4);
  const int width = (int) number (chunk, 2), height = (int) number (chunk, 2);
  const guint64 n_pixels = (guint64) n_tiles * width * height;

  take (chunk, 16);
  g_free (string (chunk));
  take (chunk, flags & IS_LINKED ? 8 : 0);
  if (!(flags & HAS_TILES) || n_pixels == 0 || !afford (reader, n_pixels))
    return;

  Tileset *tileset = g_malloc (sizeof *tileset + n_pixels * reader->pixel_size);

  *tileset = (Tileset){ width, height, n_tiles };
  g_hash_table_insert (reader->tilesets, GUINT_TO_POINTER (id), tileset);
  unpack (reader, take (chunk, number (chunk, 4)), tileset->pixels, n_pixels * reader->pixel_size);
}

static void
read_tags (Reader *reader, Span *chunk, guint n_frames)
{
  guint n = number (chunk, 2);

  for (take (chunk, 8); n > 0 && !reader->ran_out && reader->error == NULL; n--) {
    const guint from = number (chunk, 2), to = number (chunk, 2);
    const guint direction = number (chunk, 1), repeats = number (chunk, 2);

    take (chunk, 10);

    g_autofree char *name = string (chunk);

    if (reader->images->tags->len == WYRM_MAX_CLIPS - 1)
      wyrm_fail (&reader->error, WYRM_ERROR_LIMIT, _ ("%s: it has more than the limit of %d tags"),
                 reader->images->path, WYRM_MAX_CLIPS - 1);
    else if (from <= to && from < n_frames)
      wyrm_image_sequence_add_tag (reader->images, name, (int) from, (int) MIN (to, n_frames - 1),
                                   (int) direction, (int) repeats);
  }
}

/* A linked cel has the pixels of its layer's cel in an earlier frame. */
static void
read_cel (Reader *reader, Span *chunk, GArray *cels)
{
  Cel cel;

  cel.layer = (int) number (chunk, 2);
  cel.x = (gint16) number (chunk, 2);
  cel.y = (gint16) number (chunk, 2);
  cel.opacity = (int) number (chunk, 1);
  cel.type = (int) number (chunk, 2);
  cel.z_index = (gint16) number (chunk, 2);
  take (chunk, 5);
  cel.content = *chunk;

  const guint linked = cel.type == LINKED_CEL ? number (chunk, 2) : G_MAXUINT;
  const GArray *earlier = linked < reader->frames->len ? reader->frames->pdata[linked] : NULL;

  for (guint i = 0;
       earlier != NULL && cel.type == LINKED_CEL && i < earlier->len && afford (reader, 1); i++) {
    const Cel *original = &g_array_index (earlier, Cel, i);

    if (original->layer == cel.layer) {
      cel.type = original->type;
      cel.content = original->content;
    }
  }
  if ((guint) cel.layer >= reader->layers->len || cel.type == LINKED_CEL || cel.type > TILEMAP_CEL)
    damaged (reader, _ ("a cel has no layer or no pixels"));
  else
    g_array_append_val (cels, cel);
}

/* Where cels are drawn. */
typedef struct {
  const Reader *reader;
  WyrmPixel *pixels;
  const Layer *layer;
  int opacity;
} Canvas;

static void
draw_pixel (const Canvas *canvas, gint64 x, gint64 y, const guint8 *bytes)
{
  const Reader *reader = canvas->reader;
  WyrmPixel pixel = reader->pixel_size == 4 ? (WyrmPixel){ bytes[0], bytes[1], bytes[2], bytes[3] }
                    : reader->pixel_size == 2
                        ? (WyrmPixel){ bytes[0], bytes[0], bytes[0], bytes[1] }
                        : reader->palette[bytes[0]];

  if (reader->pixel_size == 1 && bytes[0] == reader->transparent_index &&
      !canvas->layer->is_background)
    return;
  if (x >= 0 && x < reader->images->width && y >= 0 && y < reader->images->height)
    wyrm_pixel_blend (&canvas->pixels[y * reader->images->width + x], pixel, canvas->opacity);
}

static void
draw_tilemap (Reader *reader, const Canvas *canvas, Cel cel, int width, int height)
{
  const Tileset *set =
      g_hash_table_lookup (reader->tilesets, GUINT_TO_POINTER (canvas->layer->tileset));
  const int tile_size = (int) number (&cel.content, 2) / 8;
  const guint32 id_mask = number (&cel.content, 4), x_flip = number (&cel.content, 4);
  const guint32 y_flip = number (&cel.content, 4), diagonal_flip = number (&cel.content, 4);

  take (&cel.content, 10);
  if (set == NULL || tile_size < 1 || tile_size > 4) {
    damaged (reader, _ ("a tilemap has no tiles"));
    return;
  }

  const gsize size = (gsize) width * height * tile_size;
  const int area = set->width * set->height;
  g_autofree guint8 *tiles = g_malloc (size + 1);
  Span map = { tiles, tiles + size, &reader->ran_out };

  if (!afford (reader, (guint64) width * height * area) ||
      !unpack (reader, cel.content, tiles, size))
    return;
  for (int i = 0; i < width * height; i++) {
    const guint32 tile = number (&map, tile_size);

    for (int n = 0; n < area && (tile & id_mask) < set->n_tiles; n++) {
      const int x = n % set->width, y = n / set->width;
      const int u = tile & x_flip ? set->width - 1 - x : x,
                v = tile & y_flip ? set->height - 1 - y : y;
      const int at = tile & diagonal_flip && set->width == set->height ? u * set->width + v
                                                                       : v * set->width + u;

      draw_pixel (canvas, cel.x + i % width * set->width + x, cel.y + i / width * set->height + y,
                  &set->pixels[((gsize) (tile & id_mask) * area + at) * reader->pixel_size]);
    }
  }
}

static void
draw_cel (Reader *reader, Cel cel, WyrmPixel *pixels)
{
  const Layer *layer = &g_array_index (reader->layers, Layer, cel.layer);
  const Canvas canvas = { reader, pixels, layer, cel.opacity * layer->opacity / 255 };
  const int width = (int) number (&cel.content, 2), height = (int) number (&cel.content, 2);
  const gsize size = (gsize) width * height * reader->pixel_size;

  if (!layer->is_shown || size == 0 || !afford (reader, (guint64) width * height))
    return;
  if (cel.type == TILEMAP_CEL) {
    draw_tilemap (reader, &canvas, cel, width, height);
    return;
  }

  g_autofree guint8 *unpacked = cel.type == RAW_CEL ? NULL : g_malloc (size);
  const guint8 *bytes = unpacked != NULL ? unpacked : take (&cel.content, size).at;

  if (reader->ran_out || (unpacked != NULL && !unpack (reader, cel.content, unpacked, size)))
    return;
  for (int i = 0; i < width * height; i++)
    draw_pixel (&canvas, cel.x + i % width, cel.y + i / width, &bytes[i * reader->pixel_size]);
}

/* From back to front. */
static int
compare_cels (gconstpointer first, gconstpointer second)
{
  const Cel *a = first, *b = second;
  const int order = a->layer + a->z_index - (b->layer + b->z_index);

  return order != 0 ? order : a->z_index - b->z_index;
}

static void
read_frame (Reader *reader, Span frame, guint n_frames)
{
  g_autoptr (GArray) cels = g_array_new (FALSE, FALSE, sizeof (Cel));
  const guint magic = number (&frame, 2), old_count = number (&frame, 2),
              milliseconds = number (&frame, 4) & 0xFFFF;
  const guint32 count = number (&frame, 4);

  if (magic != FRAME_MAGIC && !reader->ran_out)
    damaged (reader, _ ("it has no header"));
  for (guint32 n = count > 0 ? count : old_count;
       n > 0 && !reader->ran_out && reader->error == NULL; n--) {
    Span chunk = take_sized (&frame);
    const guint type = number (&chunk, 2);

    if (type == OLD_PALETTE)
      read_old_palette (reader, &chunk);
    else if (type == PALETTE)
      read_palette (reader, &chunk);
    else if (type == LAYER)
      read_layer (reader, &chunk);
    else if (type == TILESET)
      read_tileset (reader, &chunk);
    else if (type == TAGS)
      read_tags (reader, &chunk, n_frames);
    else if (type == CEL && !reader->ran_out)
      read_cel (reader, &chunk, cels);
  }

  g_autofree WyrmPixel *pixels =
      reader->error == NULL ? wyrm_image_sequence_blank (reader->images, &reader->error) : NULL;

  g_array_sort (cels, compare_cels);
  for (guint i = 0; i < cels->len && !reader->ran_out && reader->error == NULL; i++)
    draw_cel (reader, g_array_index (cels, Cel, i), pixels);
  if (reader->ran_out)
    damaged (reader, _ ("it is cut short"));
  if (reader->error == NULL)
    wyrm_image_sequence_add (reader->images, pixels, (int) milliseconds, &reader->error);
  g_ptr_array_add (reader->frames, g_steal_pointer (&cels));
}

WyrmImageSequence *
wyrm_aseprite_file_decode (GBytes *contents, const char *path, WyrmProgress *progress,
                           GError **error)
{
  g_autoptr (GArray) layers = g_array_new (FALSE, FALSE, sizeof (Layer));
  g_autoptr (GHashTable) tilesets = g_hash_table_new_full (NULL, NULL, NULL, g_free);
  g_autoptr (GPtrArray) frames = g_ptr_array_new_with_free_func ((GDestroyNotify) g_array_unref);
  Reader reader = { .layers = layers, .tilesets = tilesets, .frames = frames };
  const guint8 *data = g_bytes_get_data (contents, NULL);
  Span file = { data, data + g_bytes_get_size (contents), &reader.ran_out };
  Span header = take (&file, HEADER_SIZE);

  take (&header, 6);

  const guint n_frames = number (&header, 2), width = number (&header, 2),
              height = number (&header, 2);
  const guint depth = number (&header, 2);
  g_autoptr (WyrmImageSequence) images =
      wyrm_image_sequence_new (path, width, height, n_frames, error);

  if (images == NULL)
    return NULL;
  reader.images = images;
  reader.pixel_size = (int) depth / 8;
  reader.flags = (int) number (&header, 4);
  take (&header, 10);
  reader.transparent_index = (int) number (&header, 1);
  if (depth != 8 && depth != 16 && depth != 32)
    damaged (&reader, _ ("it has no header"));
  for (guint i = 0; i < n_frames && reader.error == NULL &&
                    wyrm_progress_step (progress, i, n_frames, &reader.error);
       i++)
    read_frame (&reader, take_sized (&file), n_frames);
  if (reader.error == NULL)
    return g_steal_pointer (&images);
  g_propagate_error (error, reader.error);
  return NULL;
}
