#include "model/wyrm-file.h"

#include "model/wyrm-io.h"
#include "model/wyrm-json.h"
#include "model/wyrm-validate.h"

#include <glib/gi18n.h>

static WyrmId
read_id (WyrmJson *json, json_t *object, const char *key)
{
  return wyrm_json_int (json, object, key, 1, WYRM_MAX_ID);
}

static uint8_t
read_tia_value (WyrmJson *json, json_t *object, const char *key)
{
  const char *text = wyrm_json_string (json, object, key);
  guint64 value = 0;

  if (text[0] != '$' || !g_ascii_string_to_unsigned (text + 1, 16, 0, 0xFF, &value, NULL))
    wyrm_json_fail (json, object, WYRM_ERROR_MALFORMED,
                    _ ("“%s” must be a TIA colour from “$00” to “$FE”"), key);
  return value & 0xFE;
}

static WyrmColor
read_color (WyrmJson *json, json_t *object)
{
  WyrmColor color = { 0 };

  for (WyrmEncoding encoding = 0; encoding < WYRM_N_ENCODINGS; encoding++)
    color.value[encoding] =
        read_tia_value (json, object, wyrm_tv_info (wyrm_tv_from_encoding (encoding))->id);
  color.pinned[WYRM_ENCODING_PAL] = wyrm_json_flag (json, object, "pal_pinned");
  color.pinned[WYRM_ENCODING_SECAM] = wyrm_json_flag (json, object, "secam_pinned");
  return color;
}

static int
check_pixel_width (WyrmJson *json, json_t *where, int width)
{
  if (width == 3)
    wyrm_json_fail (json, where, WYRM_ERROR_IMPOSSIBLE, _ ("a pixel is 1, 2 or 4 clocks wide"));
  return width;
}

/* Reads the first entry of a row, such as "..####..". Returns whether it has n_pixels. */
static bool
read_pixels (json_t *array, int n_pixels, uint64_t *pixels)
{
  const char *picture = json_string_value (json_array_get (array, 0));

  if (picture == NULL || strspn (picture, ".#") != (size_t) n_pixels || picture[n_pixels] != '\0')
    return false;
  for (int i = 0; i < n_pixels; i++)
    *pixels = *pixels << 1 | (picture[i] == '#');
  return true;
}

/* Takes "pinned" or a pattern of copies. Returns whether it was either. */
static bool
read_row_mark (const char *mark, WyrmRow *row)
{
  const char *const *patterns = wyrm_rules[WYRM_RULE_COPIES].values;

  for (int i = 0; mark != NULL && patterns[i] != NULL; i++) {
    if (i != WYRM_COPIES_BY_ROW && g_ascii_strcasecmp (mark, patterns[i]) == 0) {
      row->copies = i;
      return true;
    }
  }
  row->pinned = mark != NULL && g_ascii_strcasecmp (mark, "pinned") == 0;
  return row->pinned;
}

/* row comes with the copies that the sprite's rules give it. */
static void
read_player_row (WyrmJson *json, json_t *array, WyrmRow *row)
{
  uint64_t bits = 0;
  bool sound = read_pixels (array, WYRM_PLAYER_BITS, &bits) && json_array_size (array) >= 4;

  for (size_t i = 4; sound && i < json_array_size (array); i++)
    sound = read_row_mark (json_string_value (json_array_get (array, i)), row);
  if (!sound) {
    wyrm_json_fail (json, array, WYRM_ERROR_MALFORMED,
                    _ ("a row must be like [“..####..”, left, width, swatch], with eight bits"));
    return;
  }
  row->bits = bits;
  row->left = wyrm_json_int_at (json, array, 1, "left", -WYRM_MAX_OVERHANG,
                                WYRM_MAX_CANVAS_WIDTH + WYRM_MAX_OVERHANG);
  row->width = check_pixel_width (json, array, wyrm_json_int_at (json, array, 2, "width", 1, 4));
  row->swatch = wyrm_json_int_at (json, array, 3, "swatch", 1, WYRM_MAX_SWATCHES);
}

/* A row of a kind that is not players. */
static void
read_whole_row (WyrmJson *json, json_t *array, WyrmFrame *frame, int y)
{
  const int n_pixels = wyrm_shape_n_pixels (frame->shape);
  const size_t most = 2 + wyrm_kinds[frame->shape.kind].has_background;
  uint64_t pixels = 0;

  if (!read_pixels (array, n_pixels, &pixels) || json_array_size (array) > most) {
    wyrm_json_fail (json, array, WYRM_ERROR_MALFORMED,
                    _ ("a row must be like [“..####..”, swatch], with %d pixels"), n_pixels);
    return;
  }
  wyrm_frame_set_pixels (frame, y, pixels,
                         wyrm_json_int_at (json, array, 1, "swatch", 1, WYRM_MAX_SWATCHES));
  if (json_array_size (array) > 2)
    wyrm_frame_set_background (frame, y,
                               wyrm_json_int_at (json, array, 2, "swatch", 0, WYRM_MAX_SWATCHES));
}

/* Returns whether all is well so far. */
static bool
expect_length (WyrmJson *json, json_t *array, const char *what, int length)
{
  if (!json_is_array (array) || json_array_size (array) != (size_t) length)
    wyrm_json_fail (json, array, WYRM_ERROR_MALFORMED,
                    _ ("this list has %zu entries, but the sprite's “%s” is %d"),
                    json_array_size (array), what, length);
  return json->error == NULL;
}

static void
read_sketch_row (WyrmJson *json, json_t *runs, WyrmCell *cells, int width)
{
  size_t index;
  json_t *run;

  if (!json_is_array (runs))
    wyrm_json_fail (json, runs, WYRM_ERROR_MALFORMED, _ ("a sketch row must be a list of runs"));
  json_array_foreach (runs, index, run) {
    const int x = wyrm_json_int_at (json, run, 0, "x", 0, width - 1);
    const int length = wyrm_json_int_at (json, run, 1, "length", 1, width - x);
    const int a = wyrm_json_int_at (json, run, 2, "swatch", 0, WYRM_MAX_SWATCHES);
    const int b = json_array_size (run) > 3
                      ? wyrm_json_int_at (json, run, 3, "swatch", 0, WYRM_MAX_SWATCHES)
                      : a;

    for (int i = 0; i < length; i++)
      cells[x + i] = wyrm_cell (a, b);
  }
}

static void
read_protected (WyrmJson *json, json_t *object, WyrmFrame *frame)
{
  const WyrmShape shape = frame->shape;
  json_t *runs = wyrm_json_array (json, object, "protected", shape.width * shape.height);
  size_t index;
  json_t *run;

  json_array_foreach (runs, index, run) {
    const int x = wyrm_json_int_at (json, run, 0, "x", 0, shape.width - 1);
    const int y = wyrm_json_int_at (json, run, 1, "y", 0, shape.height - 1);
    const int length = wyrm_json_int_at (json, run, 2, "length", 1, shape.width - x);

    wyrm_frame_protect (frame, (WyrmRect){ x, y, length, 1 }, true);
  }
}

static WyrmFrame *
read_frame (WyrmJson *json, json_t *object, const WyrmSprite *sprite)
{
  const WyrmShape shape = sprite->shape;
  WyrmFrame *frame = wyrm_sprite_new_frame (sprite, 1);

  wyrm_json_allow (json, object, "id fields sketch protected");
  frame->id = read_id (json, object, "id");

  json_t *fields = wyrm_json_array (json, object, "fields", WYRM_MAX_FIELDS);
  json_t *sketch = json_object_get (object, "sketch");

  expect_length (json, fields, "fields", shape.n_fields);
  for (int i = 0; i < shape.n_fields * shape.n_players; i++) {
    json_t *players = json_array_get (fields, i / shape.n_players);
    json_t *rows = json_array_get (players, i % shape.n_players);

    if (!expect_length (json, players, "players", shape.n_players) ||
        !expect_length (json, rows, "height", shape.height))
      return frame;
    for (int y = 0; y < shape.height; y++) {
      if (shape.kind == WYRM_KIND_PLAYERS)
        read_player_row (json, json_array_get (rows, y), &frame->rows[i * shape.height + y]);
      else
        read_whole_row (json, json_array_get (rows, y), frame, y);
    }
  }
  if (json_object_get (object, "protected") != NULL)
    read_protected (json, object, frame);
  if (sketch != NULL && expect_length (json, sketch, "height", shape.height)) {
    frame->sketch = g_new0 (WyrmCell, shape.width * shape.height);
    for (int y = 0; y < shape.height; y++)
      read_sketch_row (json, json_array_get (sketch, y), &frame->sketch[y * shape.width],
                       shape.width);
  }
  return frame;
}

static void
read_step (WyrmJson *json, json_t *object, WyrmClip *clip)
{
  wyrm_json_allow (json, object, "frame hold hold_50hz flip_h flip_v launch");

  WyrmStep *step = wyrm_clip_add_step (clip, read_id (json, object, "frame"), 1);

  step->hold = wyrm_json_int (json, object, "hold", 1, WYRM_MAX_HOLD);
  step->hold_50hz = wyrm_json_int_or (json, object, "hold_50hz", 1, WYRM_MAX_HOLD, 0);
  step->flip_h = wyrm_json_flag (json, object, "flip_h");
  step->flip_v = wyrm_json_flag (json, object, "flip_v");
  step->launches = json_object_get (object, "launch") != NULL;
  if (step->launches) {
    json_t *point = wyrm_json_array (json, object, "launch", 2);

    step->launch_x =
        wyrm_json_int_at (json, point, 0, "x", -WYRM_MAX_CANVAS_WIDTH, WYRM_MAX_CANVAS_WIDTH);
    step->launch_y =
        wyrm_json_int_at (json, point, 1, "y", -WYRM_MAX_SCANLINES, WYRM_MAX_SCANLINES);
  }
}

static WyrmClip *
read_clip (WyrmJson *json, json_t *object)
{
  wyrm_json_allow (json, object, "id name mode next steps");

  const WyrmId id = read_id (json, object, "id");
  WyrmClip *clip = wyrm_clip_new (id, wyrm_json_string (json, object, "name"));

  clip->mode = wyrm_json_choice (json, object, "mode", wyrm_clip_mode_ids);
  if (clip->mode == WYRM_CLIP_NEXT)
    clip->next = read_id (json, object, "next");

  json_t *steps = wyrm_json_array (json, object, "steps", WYRM_MAX_STEPS);

  for (size_t i = 0; i < json_array_size (steps); i++)
    read_step (json, json_array_get (steps, i), clip);
  return clip;
}

static WyrmRules
read_rules (WyrmJson *json, json_t *owner)
{
  json_t *object = json_object_get (owner, "rules");
  WyrmRules rules = { 0 };

  if (object == NULL)
    return rules;
  wyrm_json_allow (json, object, "shifts colors widths copies player halves background");
  for (WyrmRule rule = 0; rule < WYRM_N_RULES; rule++) {
    const WyrmRuleInfo *info = &wyrm_rules[rule];

    if (rule == WYRM_RULE_PLAYER)
      rules.player = wyrm_json_int_or (json, object, info->id, 0, 1, 0);
    else if (json_object_get (object, info->id) != NULL)
      wyrm_rules_set (&rules, rule, wyrm_json_choice (json, object, info->id, info->values));
  }
  return rules;
}

static WyrmSprite *
read_sprite (WyrmJson *json, json_t *object)
{
  WyrmShape shape = { 0 };

  wyrm_json_allow (json, object,
                   "id name width height origin row_scanlines players fields pixel_width "
                   "free_widths never_flipped frames clips kind rules backdrop underlay link");
  if (json_object_get (object, "kind") != NULL)
    shape.kind = wyrm_json_choice (json, object, "kind", wyrm_kind_ids);
  shape.width = wyrm_json_int (json, object, "width", 1, WYRM_MAX_CANVAS_WIDTH);
  shape.height = wyrm_json_int (json, object, "height", 1, WYRM_MAX_SCANLINES);
  shape.n_players = wyrm_json_int (json, object, "players", 1, wyrm_kinds[shape.kind].max_players);
  shape.n_fields = wyrm_json_int (json, object, "fields", 1, wyrm_kinds[shape.kind].max_fields);
  if (!wyrm_kind_allows_width (shape.kind, shape.width))
    wyrm_json_fail (json, json_object_get (object, "width"), WYRM_ERROR_IMPOSSIBLE,
                    _ ("the kind “%s” does not allow this value of “%s”"),
                    wyrm_kind_ids[shape.kind], "width");

  WyrmSprite *sprite = wyrm_sprite_new (wyrm_json_string (json, object, "name"), shape);
  json_t *origin = wyrm_json_array (json, object, "origin", 2);
  json_t *frames = wyrm_json_array (json, object, "frames", WYRM_MAX_FRAMES);
  json_t *clips = wyrm_json_array (json, object, "clips", WYRM_MAX_CLIPS);

  sprite->id = read_id (json, object, "id");
  sprite->origin_x = wyrm_json_int_at (json, origin, 0, "origin", 0, shape.width);
  sprite->origin_y = wyrm_json_int_at (json, origin, 1, "origin", 0, shape.height);
  sprite->row_scanlines =
      wyrm_json_int (json, object, "row_scanlines", 1, wyrm_kinds[shape.kind].max_row_scanlines);
  sprite->pixel_width = check_pixel_width (json, json_object_get (object, "pixel_width"),
                                           wyrm_json_int (json, object, "pixel_width", 1, 4));
  sprite->free_widths = wyrm_json_flag (json, object, "free_widths");
  sprite->never_flipped |= wyrm_json_flag (json, object, "never_flipped");
  sprite->rules = read_rules (json, object);
  sprite->backdrop = wyrm_backdrop_read (json, object);
  sprite->underlay = wyrm_underlay_read (json, object);
  sprite->link = wyrm_link_read (json, object);
  for (size_t i = 0; i < json_array_size (frames) && json->error == NULL; i++)
    g_ptr_array_add (sprite->frames, read_frame (json, json_array_get (frames, i), sprite));
  for (size_t i = 0; i < json_array_size (clips) && json->error == NULL; i++)
    g_ptr_array_add (sprite->clips, read_clip (json, json_array_get (clips, i)));
  return sprite;
}

static WyrmObject
read_object (WyrmJson *json, json_t *source)
{
  WyrmObject object;

  wyrm_json_allow (json, source, "sprite clip x y vx vy role favored");
  object.sprite = read_id (json, source, "sprite");
  object.clip = read_id (json, source, "clip");
  object.x = wyrm_json_int (json, source, "x", 0, WYRM_SCREEN_WIDTH - 1);
  object.y = wyrm_json_int (json, source, "y", 0, WYRM_MAX_SCANLINES - 1);
  object.vx = wyrm_json_int (json, source, "vx", -WYRM_MAX_VELOCITY, WYRM_MAX_VELOCITY);
  object.vy = wyrm_json_int (json, source, "vy", -WYRM_MAX_VELOCITY, WYRM_MAX_VELOCITY);
  object.role = wyrm_json_choice (json, source, "role", wyrm_role_ids);
  object.favored = wyrm_json_flag (json, source, "favored");
  return object;
}

static WyrmScene *
read_scene (WyrmJson *json, json_t *source)
{
  wyrm_json_allow (json, source, "id name method gap objects backdrop");

  WyrmScene *scene = wyrm_scene_new (wyrm_json_string (json, source, "name"));
  json_t *objects = wyrm_json_array (json, source, "objects", WYRM_MAX_OBJECTS);

  scene->id = read_id (json, source, "id");
  scene->method = wyrm_json_choice (json, source, "method", wyrm_method_ids);
  scene->gap = wyrm_json_int_or (json, source, "gap", 0, WYRM_MAX_GAP, WYRM_GAP_OF_KERNEL);
  scene->backdrop = wyrm_backdrop_read (json, source);
  for (size_t i = 0; i < json_array_size (objects); i++) {
    const WyrmObject object = read_object (json, json_array_get (objects, i));

    g_array_append_val (scene->objects, object);
  }
  return scene;
}

static void
read_header (WyrmJson *json, WyrmDocument *document)
{
  json_t *root = json->root;
  json_t *background = json_object_get (root, "background");
  const int version = wyrm_json_int (json, root, "version", 1, G_MAXINT);

  if (version > WYRM_FILE_VERSION)
    wyrm_json_fail (json, json_object_get (root, "version"), WYRM_ERROR_TOO_NEW,
                    _ ("the file has version %d, but this Wyrm reads up to %d; use a newer Wyrm"),
                    version, WYRM_FILE_VERSION);
  wyrm_json_allow (json, root,
                   "version tv background motion layout game game_setup swatches sprites scenes");
  if (!wyrm_tv_from_id (wyrm_json_string (json, root, "tv"), &document->tv))
    wyrm_json_fail (json, json_object_get (root, "tv"), WYRM_ERROR_MALFORMED,
                    _ ("“%s” must be one of: %s"), "tv", "ntsc, pal, pal60, secam");
  if (background != NULL) {
    wyrm_json_allow (json, background, "ntsc pal secam pal_pinned secam_pinned");
    document->background = read_color (json, background);
  }
  document->motion = wyrm_motion_read (json);
  document->layout = wyrm_layout_read (json);
  if (json_object_get (root, "game") != NULL)
    document->game = wyrm_path (wyrm_json_string (json, root, "game"));
  document->game_setup = wyrm_game_setup_read (json);
}

static void
read_swatches (WyrmJson *json, WyrmDocument *document)
{
  json_t *swatches = wyrm_json_array (json, json->root, "swatches", WYRM_MAX_SWATCHES);
  size_t index;
  json_t *object;

  json_array_foreach (swatches, index, object) {
    wyrm_json_allow (json, object, "id name ntsc pal secam pal_pinned secam_pinned");

    const char *name = wyrm_json_string (json, object, "name");
    WyrmSwatch *swatch = wyrm_document_add_swatch (document, name, read_color (json, object));

    swatch->id = wyrm_json_int (json, object, "id", 1, WYRM_MAX_SWATCHES);
  }
}

static void
read_sprites (WyrmJson *json, WyrmDocument *document)
{
  json_t *sprites = wyrm_json_array (json, json->root, "sprites", WYRM_MAX_SPRITES);
  size_t n_frames = 0;

  for (size_t i = 0; i < json_array_size (sprites); i++)
    n_frames += json_array_size (json_object_get (json_array_get (sprites, i), "frames"));
  if (n_frames > WYRM_MAX_FRAMES)
    wyrm_json_fail (json, sprites, WYRM_ERROR_LIMIT,
                    _ ("the document has %zu frames, but the limit is %d"), n_frames,
                    WYRM_MAX_FRAMES);
  for (size_t i = 0; i < json_array_size (sprites) && json->error == NULL; i++)
    g_ptr_array_add (document->sprites, read_sprite (json, json_array_get (sprites, i)));
}

static void
validate (WyrmJson *json, const WyrmDocument *document)
{
  g_autoptr (GError) fault = NULL;
  json_t *where = json->root;
  WyrmPlace place;

  if (wyrm_document_validate (document, &place, &fault))
    return;
  for (int i = 0; i < place.depth; i++) {
    const char *key = place.path[i].key;

    where = json_array_get (key ? json_object_get (where, key) : where, place.path[i].index);
  }
  wyrm_json_fail (json, where, fault->code, "%s", fault->message);
}

WyrmDocument *
wyrm_document_from_bytes (GBytes *contents, const char *path, GError **error)
{
  g_autofree char *name = g_filename_display_name (path);
  g_autoptr (WyrmDocument) document = wyrm_document_new ();
  g_auto (WyrmJson) json = { 0 };

  wyrm_json_init (&json, contents, name);
  read_header (&json, document);
  read_swatches (&json, document);
  read_sprites (&json, document);

  json_t *scenes = wyrm_json_array (&json, json.root, "scenes", WYRM_MAX_SCENES);

  for (size_t i = 0; i < json_array_size (scenes); i++)
    g_ptr_array_add (document->scenes, read_scene (&json, json_array_get (scenes, i)));
  if (json.error == NULL)
    validate (&json, document);
  wyrm_document_convert_paths (document, wyrm_path_absolute, path);
  return wyrm_json_finish (&json, error) ? g_steal_pointer (&document) : NULL;
}

WyrmDocument *
wyrm_document_load (const char *path, GError **error)
{
  g_autoptr (GBytes) contents = wyrm_io_read (path, error);

  return contents ? wyrm_document_from_bytes (contents, path, error) : NULL;
}
