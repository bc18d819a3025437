/* giflib gives each frame as a patch of indexes; this composites them as browsers do.
 * The file is walked twice: first with no decompression, to count it against the limits. */
#include "import/picture/wyrm-image-sequence.h"

#include "model/wyrm-error.h"

#include <gif_lib.h>
#include <glib/gi18n.h>

typedef struct {
  const char *path;
  const guint8 *data;
  gsize size, offset;
  WyrmProgress *progress;
  GifFileType *gif;
  GraphicsControlBlock control; /* of the next patch */

  /* Found by the first walk. A patch may reach outside the screen. */
  int width, height, n_frames;
  gint64 patch_pixels;

  /* Set only during the second walk. */
  WyrmImageSequence *images;
  WyrmPixel *screen;
  GError *shortage; /* of memory; owned */
} Reader;

static const GraphicsControlBlock no_control = { .TransparentColor = NO_TRANSPARENT_COLOR };

static int
read_bytes (GifFileType *gif, GifByteType *buffer, int wanted)
{
  Reader *reader = gif->UserData;
  const gsize count = MIN ((gsize) wanted, reader->size - reader->offset);

  if (count > 0)
    memcpy (buffer, reader->data + reader->offset, count);
  reader->offset += count;
  return (int) count;
}

static gboolean
refuse (Reader *reader, int code, GError **error)
{
  if (reader->shortage != NULL) {
    g_propagate_error (error, g_steal_pointer (&reader->shortage));
    return FALSE;
  }

  const char *cause = code == D_GIF_ERR_READ_FAILED ? _ ("it is cut short") : GifErrorString (code);

  return wyrm_fail (error, WYRM_ERROR_MALFORMED, _ ("%s: the GIF is damaged (%s); save it again"),
                    reader->path, cause ? cause : _ ("a frame has no pixels"));
}

static bool
read_extension (Reader *reader)
{
  GifByteType *block = NULL;
  int code = 0;

  if (!DGifGetExtension (reader->gif, &code, &block))
    return false;
  if (code == GRAPHICS_EXT_FUNC_CODE && block != NULL)
    DGifExtensionToGCB (block[0], block + 1, &reader->control);
  while (block != NULL) {
    if (!DGifGetExtensionNext (reader->gif, &block))
      return false;
  }
  return true;
}

static bool
skip_patch (Reader *reader)
{
  GifByteType *block = NULL;

  reader->n_frames++;
  reader->patch_pixels += (gint64) reader->gif->Image.Width * reader->gif->Image.Height;
  do {
    if (!DGifGetCodeNext (reader->gif, &block))
      return false;
  } while (block != NULL);
  return true;
}

/* The row of the patch on which the file's nth line belongs; they differ if it is interlaced. */
static int
row_of_line (const GifImageDesc *patch, int line)
{
  static const int starts[] = { 0, 4, 2, 1 }, strides[] = { 8, 8, 4, 2 };

  for (int pass = 0; patch->Interlace && pass < 4; pass++) {
    const int lines = (patch->Height - starts[pass] + strides[pass] - 1) / strides[pass];

    if (line < lines)
      return starts[pass] + line * strides[pass];
    line -= lines;
  }
  return line;
}

static bool
paint_patch (Reader *reader)
{
  const GifImageDesc *patch = &reader->gif->Image;
  const ColorMapObject *map = patch->ColorMap ? patch->ColorMap : reader->gif->SColorMap;
  const int visible = MIN (patch->Width, reader->width - patch->Left);
  g_autofree GifPixelType *indexes = g_malloc0 (patch->Width);

  if (map == NULL) {
    reader->gif->Error = D_GIF_ERR_NO_COLOR_MAP;
    return false;
  }
  for (int line = 0; line < patch->Height; line++) {
    const int y = patch->Top + row_of_line (patch, line);

    if (!DGifGetLine (reader->gif, indexes, patch->Width))
      return false;
    for (int x = 0; y < reader->height && x < visible; x++) {
      if (indexes[x] != reader->control.TransparentColor && indexes[x] < map->ColorCount) {
        const GifColorType color = map->Colors[indexes[x]];

        reader->screen[y * reader->width + patch->Left + x] =
            (WyrmPixel){ color.Red, color.Green, color.Blue, 0xFF };
      }
    }
  }
  return true;
}

static void
erase_patch (Reader *reader)
{
  const GifImageDesc *patch = &reader->gif->Image;
  const int visible = MIN (patch->Width, reader->width - patch->Left);

  for (int y = patch->Top; visible > 0 && y < MIN (patch->Top + patch->Height, reader->height); y++)
    memset (&reader->screen[y * reader->width + patch->Left], 0, sizeof (WyrmPixel) * visible);
}

static bool
add_frame (Reader *reader)
{
  const gsize size = sizeof (WyrmPixel) * reader->width * reader->height;
  const int disposal = reader->control.DisposalMode;
  g_autofree WyrmPixel *before = disposal == DISPOSE_PREVIOUS
                                     ? wyrm_image_sequence_blank (reader->images, &reader->shortage)
                                     : NULL;

  if (before != NULL)
    memcpy (before, reader->screen, size);
  if (reader->shortage != NULL || !paint_patch (reader) ||
      !wyrm_image_sequence_add (reader->images, reader->screen, reader->control.DelayTime * 10,
                                &reader->shortage))
    return false;
  if (disposal == DISPOSE_BACKGROUND)
    erase_patch (reader);
  else if (before != NULL)
    memcpy (reader->screen, before, size);
  return true;
}

static bool
read_patch (Reader *reader)
{
  const GifImageDesc *patch = &reader->gif->Image;
  const bool read = DGifGetImageHeader (reader->gif) && patch->Width > 0 && patch->Height > 0 &&
                    (reader->images ? add_frame (reader) : skip_patch (reader));

  reader->control = no_control;
  return read;
}

static gboolean
read_records (Reader *reader, GError **error)
{
  GifRecordType type = UNDEFINED_RECORD_TYPE;

  while (type != TERMINATE_RECORD_TYPE) {
    if (!DGifGetRecordType (reader->gif, &type) ||
        (type == EXTENSION_RECORD_TYPE && !read_extension (reader)) ||
        (type == IMAGE_DESC_RECORD_TYPE && !read_patch (reader)))
      return refuse (reader, reader->gif->Error, error);
    if (reader->images &&
        !wyrm_progress_step (reader->progress, reader->offset, reader->size, error))
      return FALSE;
  }
  return TRUE;
}

static gboolean
walk (Reader *reader, GError **error)
{
  int code = 0;

  reader->offset = 0;
  reader->control = no_control;
  reader->gif = DGifOpen (reader, read_bytes, &code);
  if (reader->gif == NULL)
    return refuse (reader, code, error);
  reader->width = reader->gif->SWidth;
  reader->height = reader->gif->SHeight;

  const gboolean whole = read_records (reader, error);

  DGifCloseFile (reader->gif, NULL);
  return whole;
}

WyrmImageSequence *
wyrm_gif_decode (GBytes *contents, const char *path, WyrmProgress *progress, GError **error)
{
  Reader reader = { .path = path, .progress = progress };

  reader.data = g_bytes_get_data (contents, &reader.size);
  if (!walk (&reader, error))
    return NULL;

  const gint64 screens = reader.patch_pixels / MAX ((gint64) reader.width * reader.height, 1);
  g_autoptr (WyrmImageSequence) images = wyrm_image_sequence_new (
      path, reader.width, reader.height, MAX (reader.n_frames, screens), error);

  if (images == NULL)
    return NULL;

  g_autofree WyrmPixel *screen = wyrm_image_sequence_blank (images, error);

  reader.images = images;
  reader.screen = screen;
  return screen != NULL && walk (&reader, error) ? g_steal_pointer (&images) : NULL;
}
