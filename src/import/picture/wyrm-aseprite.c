/* Aseprite's "Export Sprite Sheet": JSON that says where each frame lies in a picture. */
#include "import/picture/wyrm-image-sequence.h"

#include "model/wyrm-json.h"

#include <glib/gi18n.h>

enum { MAX_SIDE = WYRM_MAX_PICTURE_PIXELS, MAX_MILLISECONDS = 65535 };

typedef struct {
  int x, y, width, height;
} Box;

static json_t *
member (WyrmJson *reader, json_t *object, const char *key)
{
  json_t *value = json_object_get (object, key);

  if (!json_is_object (value))
    wyrm_json_fail (reader, object, WYRM_ERROR_MALFORMED,
                    _ ("“%s” is missing; export the sheet from Aseprite again, with JSON data"),
                    key);
  return value;
}

static Box
read_box (WyrmJson *reader, json_t *object, const char *key)
{
  json_t *value = member (reader, object, key);
  Box box;

  box.x = wyrm_json_int_or (reader, value, "x", 0, MAX_SIDE, 0);
  box.y = wyrm_json_int_or (reader, value, "y", 0, MAX_SIDE, 0);
  box.width = wyrm_json_int (reader, value, "w", 0, MAX_SIDE);
  box.height = wyrm_json_int (reader, value, "h", 0, MAX_SIDE);
  return box;
}

/* "frames" is an array, or an object whose keys are in the order of the frames. */
static GPtrArray *
list_frames (WyrmJson *reader)
{
  json_t *frames = json_object_get (reader->root, "frames"), *frame;
  GPtrArray *list = g_ptr_array_new ();
  const char *key;
  size_t index;

  json_object_foreach (frames, key, frame)
    g_ptr_array_add (list, frame);
  json_array_foreach (frames, index, frame)
    g_ptr_array_add (list, frame);
  if (list->len == 0)
    wyrm_json_fail (reader, reader->root, WYRM_ERROR_MALFORMED,
                    _ ("there are no “frames”, so this is not an Aseprite sheet"));
  return list;
}

/* A program that sorts the keys of JSON puts "walk 10" before "walk 2". */
static bool
is_shuffled (json_t *frames)
{
  const char *key, *last = "";
  json_t *frame;

  json_object_foreach (frames, key, frame) {
    gsize at = 0;

    while (key[at] != '\0' && key[at] == last[at])
      at++;
    while (at > 0 && g_ascii_isdigit (key[at - 1]))
      at--;
    if (g_ascii_isdigit (key[at]) &&
        g_ascii_strtoull (key + at, NULL, 10) < g_ascii_strtoull (last + at, NULL, 10))
      return true;
    last = key;
  }
  return false;
}

static void
add_frame (WyrmJson *reader, json_t *frame, const WyrmImageSequence *sheet,
           WyrmImageSequence *images)
{
  const Box cut = read_box (reader, frame, "frame");
  const Box place = read_box (reader, frame, "spriteSourceSize");
  const int time = wyrm_json_int_or (reader, frame, "duration", 0, MAX_MILLISECONDS, 0);
  const int padding_x = (cut.width - place.width) / 2, padding_y = (cut.height - place.height) / 2;

  if (wyrm_json_flag (reader, frame, "rotated"))
    wyrm_json_fail (reader, frame, WYRM_ERROR_MALFORMED,
                    _ ("this frame is rotated; pack the sheet with no rotation"));
  if (cut.x + cut.width > sheet->width || cut.y + cut.height > sheet->height)
    wyrm_json_fail (reader, frame, WYRM_ERROR_MALFORMED,
                    _ ("this frame lies outside %s, which is %d×%d; export both files again"),
                    sheet->path, sheet->width, sheet->height);
  if (cut.width < place.width || cut.height < place.height ||
      place.x + place.width > images->width || place.y + place.height > images->height)
    wyrm_json_fail (reader, frame, WYRM_ERROR_MALFORMED,
                    _ ("“spriteSourceSize” does not fit this frame; export the sheet again"));
  if (reader->error != NULL)
    return;

  g_autofree WyrmPixel *pixels = wyrm_image_sequence_blank (images, &reader->error);
  const WyrmPixel *from = wyrm_image_sequence_pixels (sheet, 0);

  if (pixels == NULL)
    return;
  for (int y = 0; y < place.height; y++)
    memcpy (&pixels[(place.y + y) * images->width + place.x],
            &from[(cut.y + padding_y + y) * sheet->width + cut.x + padding_x],
            sizeof *pixels * place.width);
  wyrm_image_sequence_add (images, pixels, time, &reader->error);
}

static void
add_tag (WyrmJson *reader, json_t *tag, WyrmImageSequence *images)
{
  enum { REVERSE = 1, PING_PONG = 2 };
  static const char *const directions[] = { "forward", "reverse", "pingpong", "pingpong_reverse",
                                            NULL };
  const int last = (int) images->frames->len - 1;
  const int from = wyrm_json_int (reader, tag, "from", 0, last);
  const int to = wyrm_json_int (reader, tag, "to", from, last);
  const int direction = json_object_get (tag, "direction")
                            ? wyrm_json_choice (reader, tag, "direction", directions)
                            : 0;
  const bool once = g_strcmp0 (json_string_value (json_object_get (tag, "repeat")), "1") == 0;
  const WyrmClipMode repeating = direction & PING_PONG ? WYRM_CLIP_PING_PONG : WYRM_CLIP_LOOP;
  const char *name = wyrm_json_string (reader, tag, "name");
  const WyrmImageTag range = {
    .name = g_strdup (*name != '\0' ? name : "clip"),
    .first = direction & REVERSE ? to : from,
    .last = direction & REVERSE ? from : to,
    .mode = once ? WYRM_CLIP_ONCE : repeating,
  };

  g_array_append_val (images->tags, range);
}

/* Old versions write the picture's whole path on the artist's machine, so only its name counts. */
static WyrmImageSequence *
fetch_sheet (WyrmJson *reader, json_t *meta, const char *path, WyrmFetch fetch)
{
  g_autofree char *named = wyrm_path_beside (path, wyrm_json_string (reader, meta, "image"));
  g_autofree char *base = g_path_get_basename (named);
  g_autofree char *beside = wyrm_path_beside (path, base);
  g_autoptr (GError) error = NULL;

  if (fetch == NULL)
    wyrm_json_fail (reader, meta, WYRM_ERROR_NOT_FOUND,
                    _ ("the picture %s is needed too; import the JSON as a file"), base);
  if (fetch == NULL || reader->error != NULL)
    return NULL;

  g_autoptr (GBytes) contents = fetch (named, NULL);

  if (contents == NULL)
    contents = fetch (beside, &error);

  WyrmImageSequence *sheet =
      contents ? wyrm_image_sequence_decode (contents, beside, NULL, &error) : NULL;

  if (sheet == NULL)
    wyrm_json_fail (reader, meta, WYRM_ERROR_NOT_FOUND, _ ("the sheet's picture is needed: %s"),
                    error->message);
  return sheet;
}

static WyrmImageSequence *
read_images (WyrmJson *reader, const char *path, WyrmFetch fetch)
{
  g_autoptr (GPtrArray) frames = list_frames (reader);
  json_t *meta = member (reader, reader->root, "meta");
  Box canvas = { 0 };

  for (guint i = 0; i < frames->len; i++) {
    const Box size = read_box (reader, frames->pdata[i], "sourceSize");

    canvas.width = MAX (canvas.width, size.width);
    canvas.height = MAX (canvas.height, size.height);
  }
  if (reader->error != NULL)
    return NULL;

  g_autoptr (WyrmImageSequence) images = wyrm_image_sequence_new (
      reader->name, canvas.width, canvas.height, frames->len, &reader->error);
  g_autoptr (WyrmImageSequence) sheet = images ? fetch_sheet (reader, meta, path, fetch) : NULL;
  json_t *tags = json_object_get (meta, "frameTags")
                     ? wyrm_json_array (reader, meta, "frameTags", WYRM_MAX_CLIPS - 1)
                     : NULL;

  for (guint i = 0; sheet != NULL && reader->error == NULL && i < frames->len; i++)
    add_frame (reader, frames->pdata[i], sheet, images);
  for (size_t i = 0; sheet != NULL && reader->error == NULL && i < json_array_size (tags); i++)
    add_tag (reader, json_array_get (tags, i), images);
  if (images != NULL)
    images->is_shuffled = is_shuffled (json_object_get (reader->root, "frames"));
  return g_steal_pointer (&images);
}

WyrmImageSequence *
wyrm_aseprite_decode (GBytes *contents, const char *path, WyrmFetch fetch, GError **error)
{
  g_autofree char *name = g_filename_display_name (path);
  g_auto (WyrmJson) reader = { 0 };

  wyrm_json_init (&reader, contents, name);

  g_autoptr (WyrmImageSequence) images = reader.root ? read_images (&reader, path, fetch) : NULL;

  return wyrm_json_finish (&reader, error) ? g_steal_pointer (&images) : NULL;
}
