/* Aseprite's "Export Sprite Sheet": JSON that says where each frame lies in a picture. */
#include "import/picture/wyrm-image-sequence.h"

#include "model/wyrm-json.h"

#include <glib/gi18n.h>

enum { MAX_SIDE = WYRM_MAX_PICTURE_PIXELS, MAX_MILLISECONDS = 65535 };

typedef struct {
  int x, y, width, height;
} Box;

/* One rectangle of the sheet. Aseprite names it "title (layer) #tag number.aseprite", with the
 * layer and the tag only if the sheet is split by them. */
typedef struct {
  json_t *json;
  char *layer, *tag; /* owned; empty where the name has none */
  int number;        /* or -1 */
  int tag_rank;      /* the index of the first piece with this tag */
  int image;         /* the frame that it is drawn into */
} Piece;

#define PIECE(pieces, index) (&g_array_index (pieces, Piece, index))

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

static void
clear_piece (gpointer piece)
{
  g_free (((Piece *) piece)->layer);
  g_free (((Piece *) piece)->tag);
}

static void
add_piece (GArray *pieces, const GRegex *pattern, json_t *json, const char *name)
{
  g_autoptr (GMatchInfo) match = NULL;
  const bool is_named =
      name != NULL && strlen (name) < PATH_MAX && g_regex_match (pattern, name, 0, &match);
  g_autofree char *number = is_named ? g_match_info_fetch (match, 3) : NULL;
  Piece piece = { json, is_named ? g_match_info_fetch (match, 1) : g_strdup (""),
                  is_named ? g_match_info_fetch (match, 2) : g_strdup (""),
                  is_named ? (int) g_ascii_strtoll (number, NULL, 10) : -1,
                  .image = (int) pieces->len };

  g_array_append_val (pieces, piece);
}

/* "frames" is an array, or an object whose keys are in the order of the frames. */
static GArray *
list_pieces (WyrmJson *reader)
{
  g_autoptr (GRegex) pattern =
      g_regex_new ("(?: \\(([^()]*)\\))?(?: #([^#]*))? (\\d{1,9})(?:\\.\\w+)?$", 0, 0, NULL);
  json_t *frames = json_object_get (reader->root, "frames"), *frame;
  GArray *pieces = g_array_new (FALSE, FALSE, sizeof (Piece));
  const char *key;
  size_t index;

  g_array_set_clear_func (pieces, clear_piece);
  json_object_foreach (frames, key, frame)
    add_piece (pieces, pattern, frame, key);
  json_array_foreach (frames, index, frame)
    add_piece (pieces, pattern, frame, json_string_value (json_object_get (frame, "filename")));
  if (pieces->len == 0)
    wyrm_json_fail (reader, reader->root, WYRM_ERROR_MALFORMED,
                    _ ("there are no “frames”, so this is not an Aseprite sheet"));
  return pieces;
}

static int
compare_pieces (gconstpointer first, gconstpointer second)
{
  const Piece *a = first, *b = second;

  return a->tag_rank != b->tag_rank ? a->tag_rank - b->tag_rank : a->number - b->number;
}

/* In a sheet that is split by layers, brings each frame's pieces together. They stay in the file's
 * order, which is from the bottom layer up. Returns whether it is such a sheet. */
static bool
join_layers (GArray *pieces)
{
  g_autoptr (GHashTable) ranks = g_hash_table_new (g_str_hash, g_str_equal);
  bool is_split = false;

  for (guint i = 0; i < pieces->len; i++) {
    Piece *piece = PIECE (pieces, i);

    if (piece->number < 0 || *piece->layer == '\0')
      return false;
    if (!g_hash_table_contains (ranks, piece->tag))
      g_hash_table_insert (ranks, piece->tag, GUINT_TO_POINTER (i));
    piece->tag_rank = GPOINTER_TO_INT (g_hash_table_lookup (ranks, piece->tag));
    is_split |= !g_str_equal (piece->layer, PIECE (pieces, 0)->layer);
  }
  if (!is_split)
    return false;
  g_array_sort (pieces, compare_pieces);
  for (guint i = 0; i < pieces->len; i++) {
    Piece *piece = PIECE (pieces, i);

    piece->image = i == 0 ? 0 : piece[-1].image + (compare_pieces (piece - 1, piece) != 0);
  }
  return true;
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
draw_piece (WyrmJson *reader, json_t *frame, const WyrmImageSequence *sheet,
            const WyrmImageSequence *images, WyrmPixel *pixels)
{
  const Box cut = read_box (reader, frame, "frame");
  const Box place = read_box (reader, frame, "spriteSourceSize");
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

  const WyrmPixel *from = wyrm_image_sequence_pixels (sheet, 0);

  for (int y = 0; y < place.height; y++) {
    for (int x = 0; x < place.width; x++)
      wyrm_pixel_blend (&pixels[(place.y + y) * images->width + place.x + x],
                        from[(cut.y + padding_y + y) * sheet->width + cut.x + padding_x + x], 255);
  }
}

static void
add_frames (WyrmJson *reader, const GArray *pieces, const WyrmImageSequence *sheet,
            WyrmImageSequence *images)
{
  g_autofree WyrmPixel *pixels = wyrm_image_sequence_blank (images, &reader->error);

  for (guint i = 0; reader->error == NULL && i < pieces->len; i++) {
    const Piece *piece = PIECE (pieces, i);
    const int time = wyrm_json_int_or (reader, piece->json, "duration", 0, MAX_MILLISECONDS, 0);

    draw_piece (reader, piece->json, sheet, images, pixels);
    if (reader->error == NULL && (i + 1 == pieces->len || piece[1].image != piece->image)) {
      wyrm_image_sequence_add (images, pixels, time, &reader->error);
      memset (pixels, 0, sizeof *pixels * images->width * images->height);
    }
  }
}

/* A tag has the sprite's own frame numbers, whichever frames were exported. So its frames are found
 * by their names, unless those say no more than their places do. */
typedef enum { BY_PLACE, BY_NUMBER, BY_TAG } Lookup;

static Lookup
choose_lookup (const GArray *pieces, json_t *tags)
{
  const int n_images = PIECE (pieces, pieces->len - 1)->image + 1;
  bool rises = true, differs = false;
  size_t index;
  json_t *tag;

  json_array_foreach (tags, index, tag) {
    if (g_strcmp0 (json_string_value (json_object_get (tag, "name")), PIECE (pieces, 0)->tag) ==
            0 &&
        *PIECE (pieces, 0)->tag != '\0')
      return BY_TAG;
    differs |= json_integer_value (json_object_get (tag, "to")) >= n_images;
  }
  for (guint i = 0; i < pieces->len; i++) {
    const Piece *piece = PIECE (pieces, i);

    rises &= piece->number >= 0 && (i == 0 || piece->number >= piece[-1].number);
    differs |= i > 0 && piece->number > piece[-1].number + 1;
  }
  return rises && differs ? BY_NUMBER : BY_PLACE;
}

static void
add_tag (WyrmJson *reader, json_t *tag, const GArray *pieces, Lookup lookup,
         WyrmImageSequence *images)
{
  static const char *const directions[] = { "forward", "reverse", "pingpong", "pingpong_reverse",
                                            NULL };
  const int most = lookup == BY_PLACE ? (int) images->frames->len - 1 : G_MAXINT;
  const int from = wyrm_json_int (reader, tag, "from", 0, most);
  const int to = wyrm_json_int (reader, tag, "to", from, most);
  const int direction = json_object_get (tag, "direction")
                            ? wyrm_json_choice (reader, tag, "direction", directions)
                            : 0;
  const char *repeats = json_string_value (json_object_get (tag, "repeat"));
  const char *name = wyrm_json_string (reader, tag, "name");
  int first = -1, last = -1;

  for (guint i = 0; i < pieces->len; i++) {
    const Piece *piece = PIECE (pieces, i);
    const int number = lookup == BY_PLACE ? piece->image : piece->number;

    if (lookup == BY_TAG ? g_str_equal (piece->tag, name) : number >= from && number <= to) {
      first = first < 0 ? piece->image : first;
      last = piece->image;
    }
  }
  if (first < 0)
    wyrm_note (images->notes, _ ("The tag “%s” has no frame in this sheet."), name);
  else
    wyrm_image_sequence_add_tag (
        images, name, first, last, direction,
        (int) MIN (g_ascii_strtoull (repeats ? repeats : "", NULL, 10), G_MAXUINT16));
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
  g_autoptr (GArray) pieces = list_pieces (reader);
  json_t *meta = member (reader, reader->root, "meta");
  Box canvas = { 0 };

  for (guint i = 0; i < pieces->len; i++) {
    const Box size = read_box (reader, PIECE (pieces, i)->json, "sourceSize");

    canvas.width = MAX (canvas.width, size.width);
    canvas.height = MAX (canvas.height, size.height);
  }
  if (reader->error != NULL)
    return NULL;

  g_autoptr (WyrmImageSequence) images = wyrm_image_sequence_new (
      reader->name, canvas.width, canvas.height, pieces->len, &reader->error);
  g_autoptr (WyrmImageSequence) sheet = images ? fetch_sheet (reader, meta, path, fetch) : NULL;
  json_t *tags = json_object_get (meta, "frameTags")
                     ? wyrm_json_array (reader, meta, "frameTags", WYRM_MAX_CLIPS - 1)
                     : NULL;

  if (sheet == NULL)
    return NULL;
  if (join_layers (pieces))
    wyrm_note (images->notes, _ ("The layers were combined."));
  else if (is_shuffled (json_object_get (reader->root, "frames")))
    wyrm_note (
        images->notes,
        _ ("The frames were taken in the file’s order, which is not that of their numbers."));
  add_frames (reader, pieces, sheet, images);

  const Lookup lookup = choose_lookup (pieces, tags);

  for (size_t i = 0; reader->error == NULL && i < json_array_size (tags); i++)
    add_tag (reader, json_array_get (tags, i), pieces, lookup, images);
  return g_steal_pointer (&images);
}

WyrmImageSequence *
wyrm_aseprite_sheet_decode (GBytes *contents, const char *path, WyrmFetch fetch, GError **error)
{
  g_autofree char *name = g_filename_display_name (path);
  g_auto (WyrmJson) reader = { 0 };

  wyrm_json_init (&reader, contents, name);

  g_autoptr (WyrmImageSequence) images = reader.root ? read_images (&reader, path, fetch) : NULL;

  return wyrm_json_finish (&reader, error) ? g_steal_pointer (&images) : NULL;
}
