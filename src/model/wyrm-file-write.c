/* Written line by line and not through jansson, which cannot keep one row to a line. */
#include "model/wyrm-file.h"

#include "model/wyrm-error.h"
#include "model/wyrm-io.h"
#include "model/wyrm-json.h"
#include "model/wyrm-validate.h"

#include <glib/gi18n.h>

/* Starts entry index of a list on a new line. */
static void
start_entry (GString *out, guint index, int indent)
{
  g_string_append_printf (out, "%s\n%*s", index > 0 ? "," : "", indent, "");
}

static void
end_list (GString *out, int indent, const char *closing)
{
  start_entry (out, 0, indent);
  g_string_append (out, closing);
}

static void
write_identity (GString *out, WyrmId id, const char *name)
{
  g_string_append_printf (out, "{\"id\": %u, ", id);
  wyrm_json_write_string (out, "name", name);
}

static void
write_flag (GString *out, const char *key, bool flag)
{
  if (flag)
    g_string_append_printf (out, ", \"%s\": true", key);
}

static void
write_color (GString *out, const WyrmColor *color)
{
  g_string_append_printf (out, "\"ntsc\": \"$%02X\", \"pal\": \"$%02X\", \"secam\": \"$%02X\"",
                          color->value[WYRM_ENCODING_NTSC], color->value[WYRM_ENCODING_PAL],
                          color->value[WYRM_ENCODING_SECAM]);
  write_flag (out, "pal_pinned", color->pinned[WYRM_ENCODING_PAL]);
  write_flag (out, "secam_pinned", color->pinned[WYRM_ENCODING_SECAM]);
  g_string_append_c (out, '}');
}

static void
start_row (GString *out, int y, uint64_t pixels, int n_pixels)
{
  g_string_append (out, y > 0 ? ",\n     [\"" : "\n     [\"");
  for (int i = n_pixels - 1; i >= 0; i--)
    g_string_append_c (out, pixels >> i & 1 ? '#' : '.');
  g_string_append_c (out, '"');
}

static void
write_player_rows (GString *out, const WyrmSprite *sprite, const WyrmRow *rows)
{
  for (int y = 0; y < sprite->shape.height; y++) {
    const WyrmRow *row = &rows[y];

    start_row (out, y, row->bits, WYRM_PLAYER_BITS);
    g_string_append_printf (out, ", %d, %d, %d", row->left, row->width, row->swatch);
    if (sprite->rules.copies == WYRM_COPIES_BY_ROW && row->copies != WYRM_COPIES_ONE)
      g_string_append_printf (out, ", \"%s\"", wyrm_rules[WYRM_RULE_COPIES].values[row->copies]);
    g_string_append (out, row->pinned ? ", \"pinned\"]" : "]");
  }
}

/* The rows of a kind that is not players. */
static void
write_whole_rows (GString *out, const WyrmFrame *frame)
{
  for (int y = 0; y < frame->shape.height; y++) {
    start_row (out, y, wyrm_frame_pixels (frame, y), wyrm_shape_n_pixels (frame->shape));
    g_string_append_printf (out, ", %d", frame->rows[y].swatch);
    if (wyrm_kinds[frame->shape.kind].has_background && wyrm_frame_background (frame, y) != 0)
      g_string_append_printf (out, ", %d", wyrm_frame_background (frame, y));
    g_string_append_c (out, ']');
  }
}

static void
write_protected (GString *out, const WyrmFrame *frame)
{
  const int width = frame->shape.width;
  guint n_runs = 0;

  g_string_append (out, ", \"protected\": [");
  for (int y = 0; y < frame->shape.height; y++) {
    const bool *cells = &frame->protection[y * width];

    for (int x = 0, end = 0; x < width; x = end) {
      while (end < width && cells[end] == cells[x])
        end++;
      if (cells[x]) {
        start_entry (out, n_runs++, 5);
        g_string_append_printf (out, "[%d, %d, %d]", x, y, end - x);
      }
    }
  }
  end_list (out, 4, "]");
}

static void
write_sketch_row (GString *out, const WyrmCell *cells, int width)
{
  const char *separator = "";

  g_string_append_c (out, '[');
  for (int x = 0, end = 0; x < width; x = end) {
    while (end < width && wyrm_cell_equal (cells[end], cells[x]))
      end++;
    if (cells[x].b == 0)
      continue;
    g_string_append_printf (out, "%s[%d, %d, %d", separator, x, end - x, cells[x].a);
    if (cells[x].b != cells[x].a)
      g_string_append_printf (out, ", %d", cells[x].b);
    g_string_append_c (out, ']');
    separator = ", ";
  }
  g_string_append_c (out, ']');
}

static void
write_frame (GString *out, const WyrmSprite *sprite, const WyrmFrame *frame)
{
  const WyrmShape shape = frame->shape;

  g_string_append_printf (out, "{\"id\": %u, \"fields\": [", frame->id);
  for (int field = 0; field < shape.n_fields; field++) {
    g_string_append (out, field > 0 ? ", [" : "[");
    for (int player = 0; player < shape.n_players; player++) {
      g_string_append (out, player > 0 ? ", [" : "[");
      if (shape.kind == WYRM_KIND_PLAYERS)
        write_player_rows (out, sprite, wyrm_frame_rows (frame, field, player));
      else
        write_whole_rows (out, frame);
      end_list (out, 4, "]");
    }
    g_string_append_c (out, ']');
  }
  g_string_append_c (out, ']');
  if (frame->sketch != NULL) {
    g_string_append (out, ", \"sketch\": [");
    for (int y = 0; y < shape.height; y++) {
      start_entry (out, y, 5);
      write_sketch_row (out, &frame->sketch[y * shape.width], shape.width);
    }
    end_list (out, 4, "]");
  }
  if (frame->protection != NULL)
    write_protected (out, frame);
  g_string_append_c (out, '}');
}

static void
write_clip (GString *out, const WyrmClip *clip)
{
  write_identity (out, clip->id, clip->name);
  g_string_append_printf (out, ", \"mode\": \"%s\"", wyrm_clip_mode_ids[clip->mode]);
  if (clip->mode == WYRM_CLIP_NEXT)
    g_string_append_printf (out, ", \"next\": %u", clip->next);
  g_string_append (out, ", \"steps\": [");
  for (guint i = 0; i < clip->steps->len; i++) {
    const WyrmStep *step = wyrm_clip_step (clip, i);

    start_entry (out, i, 5);
    g_string_append_printf (out, "{\"frame\": %u, \"hold\": %d", step->frame, step->hold);
    if (step->hold_50hz != 0)
      g_string_append_printf (out, ", \"hold_50hz\": %d", step->hold_50hz);
    write_flag (out, "flip_h", step->flip_h);
    write_flag (out, "flip_v", step->flip_v);
    if (step->launches)
      g_string_append_printf (out, ", \"launch\": [%d, %d]", step->launch_x, step->launch_y);
    g_string_append_c (out, '}');
  }
  end_list (out, 4, "]}");
}

/* Defaults are not written. */
static void
write_kind_and_rules (GString *out, const WyrmSprite *sprite)
{
  g_autoptr (GString) members = g_string_new (NULL);

  for (WyrmRule rule = 0; rule < WYRM_N_RULES; rule++) {
    const int value = wyrm_rules_get (&sprite->rules, rule);
    const char *quote = rule == WYRM_RULE_PLAYER ? "" : "\"";

    if (value != 0)
      g_string_append_printf (members, ", \"%s\": %s%s%s", wyrm_rules[rule].id, quote,
                              wyrm_rules[rule].values[value], quote);
  }
  if (sprite->shape.kind != WYRM_KIND_PLAYERS)
    g_string_append_printf (out, ", \"kind\": \"%s\"", wyrm_kind_ids[sprite->shape.kind]);
  if (members->len > 0)
    g_string_append_printf (out, ",\n   \"rules\": {%s}", members->str + strlen (", "));
}

static void
write_sprite (GString *out, const WyrmSprite *sprite, bool with_frames)
{
  write_identity (out, sprite->id, sprite->name);
  write_kind_and_rules (out, sprite);
  g_string_append_printf (out,
                          ",\n   \"width\": %d, \"height\": %d, \"origin\": [%d, %d],"
                          " \"row_scanlines\": %d,"
                          "\n   \"players\": %d, \"fields\": %d, \"pixel_width\": %d",
                          sprite->shape.width, sprite->shape.height, sprite->origin_x,
                          sprite->origin_y, sprite->row_scanlines, sprite->shape.n_players,
                          sprite->shape.n_fields, sprite->pixel_width);
  write_flag (out, "free_widths", sprite->free_widths);
  write_flag (out, "never_flipped", sprite->never_flipped);
  wyrm_backdrop_write (&sprite->backdrop, out);
  wyrm_underlay_write (&sprite->underlay, out);
  if (with_frames)
    wyrm_link_write (sprite->link, out);
  g_string_append (out, ",\n   \"clips\": [");
  for (guint i = 0; i < sprite->clips->len; i++) {
    start_entry (out, i, 4);
    write_clip (out, wyrm_sprite_clip (sprite, i));
  }
  end_list (out, 3, "],\n   \"frames\": [");
  for (guint i = 0; with_frames && i < sprite->frames->len; i++) {
    start_entry (out, i, 4);
    write_frame (out, sprite, wyrm_sprite_frame (sprite, i));
  }
  end_list (out, 3, "]}");
}

static void
write_scene (GString *out, const WyrmScene *scene)
{
  write_identity (out, scene->id, scene->name);
  g_string_append_printf (out, ", \"method\": \"%s\"", wyrm_method_ids[scene->method]);
  if (scene->gap != WYRM_GAP_OF_KERNEL)
    g_string_append_printf (out, ", \"gap\": %d", scene->gap);
  wyrm_backdrop_write (&scene->backdrop, out);
  g_string_append (out, ", \"objects\": [");
  for (guint i = 0; i < scene->objects->len; i++) {
    const WyrmObject *object = wyrm_scene_object (scene, i);

    start_entry (out, i, 3);
    g_string_append_printf (out,
                            "{\"sprite\": %u, \"clip\": %u, \"x\": %d, \"y\": %d,"
                            " \"vx\": %d, \"vy\": %d, \"role\": \"%s\"",
                            object->sprite, object->clip, object->x, object->y, object->vx,
                            object->vy, wyrm_role_ids[object->role]);
    write_flag (out, "favored", object->favored);
    g_string_append_c (out, '}');
  }
  end_list (out, 2, "]}");
}

static GBytes *
write_document (const WyrmDocument *document, bool with_frames)
{
  GString *out = g_string_new (NULL);

  g_string_append_printf (out, "{\n \"version\": %d,\n \"tv\": \"%s\",\n \"background\": {",
                          WYRM_FILE_VERSION, wyrm_tv_info (document->tv)->id);
  write_color (out, &document->background);
  wyrm_motion_write (&document->motion, out);
  wyrm_layout_write (&document->layout, out);
  if (document->game != NULL) {
    g_string_append (out, ",\n ");
    wyrm_json_write_string (out, "game", document->game);
  }
  wyrm_game_setup_write (&document->game_setup, out);
  g_string_append (out, ",\n \"swatches\": [");
  for (guint i = 0; i < document->swatches->len; i++) {
    const WyrmSwatch *swatch = wyrm_document_swatch (document, i);

    start_entry (out, i, 2);
    write_identity (out, swatch->id, swatch->name);
    g_string_append (out, ", ");
    write_color (out, &swatch->color);
  }
  end_list (out, 1, "],\n \"sprites\": [");
  for (guint i = 0; i < document->sprites->len; i++) {
    start_entry (out, i, 2);
    write_sprite (out, wyrm_document_sprite (document, i), with_frames);
  }
  end_list (out, 1, "],\n \"scenes\": [");
  for (guint i = 0; i < document->scenes->len; i++) {
    start_entry (out, i, 2);
    write_scene (out, wyrm_document_scene (document, i));
  }
  end_list (out, 1, "]\n}\n");
  return g_string_free_to_bytes (out);
}

GBytes *
wyrm_document_to_bytes (const WyrmDocument *document)
{
  return write_document (document, true);
}

GBytes *
wyrm_document_to_bytes_at (const WyrmDocument *document, const char *path)
{
  g_autoptr (WyrmDocument) stored = wyrm_document_copy (document);

  wyrm_document_convert_paths (stored, wyrm_path_relative, path);
  return write_document (stored, true);
}

static bool
same_frames (const WyrmSprite *first, const WyrmSprite *second)
{
  bool same =
      first->frames->len == second->frames->len && wyrm_link_equal (first->link, second->link);

  for (guint i = 0; same && i < first->frames->len; i++) {
    const WyrmFrame *one = wyrm_sprite_frame (first, i), *other = wyrm_sprite_frame (second, i);

    same = one->id == other->id && wyrm_frame_equal (one, other);
  }
  return same;
}

/* Frames and links are nearly all of the file, and mostly shared, so they are compared in memory.
 */
bool
wyrm_document_equal (const WyrmDocument *first, const WyrmDocument *second)
{
  if (first->sprites->len != second->sprites->len)
    return false;
  for (guint i = 0; i < first->sprites->len; i++) {
    if (!same_frames (wyrm_document_sprite (first, i), wyrm_document_sprite (second, i)))
      return false;
  }

  g_autoptr (GBytes) one = write_document (first, false);
  g_autoptr (GBytes) other = write_document (second, false);

  return g_bytes_equal (one, other);
}

gsize
wyrm_document_size_without_frames (const WyrmDocument *document)
{
  g_autoptr (GBytes) contents = write_document (document, false);

  return g_bytes_get_size (contents);
}

gsize
wyrm_frame_size_in_file (const WyrmSprite *sprite, const WyrmFrame *frame)
{
  g_autoptr (GString) out = g_string_new (NULL);

  start_entry (out, 1, 4);
  write_frame (out, sprite, frame);
  return out->len;
}

GBytes *
wyrm_document_encode (const WyrmDocument *document, const char *path, GError **error)
{
  g_autofree char *name = g_filename_display_name (path);

  if (!wyrm_document_validate (document, NULL, error)) {
    g_prefix_error (error, "%s: ", name);
    return NULL;
  }

  g_autoptr (GBytes) contents = wyrm_document_to_bytes_at (document, path);

  if (g_bytes_get_size (contents) <= WYRM_MAX_FILE_SIZE)
    return g_steal_pointer (&contents);
  wyrm_fail (error, WYRM_ERROR_LIMIT,
             _ ("%s: the file would be larger than the limit of %d MiB; move some "
                "sprites to another document"),
             name, WYRM_MAX_FILE_SIZE >> 20);
  return NULL;
}

gboolean
wyrm_document_save (const WyrmDocument *document, const char *path, GError **error)
{
  g_autoptr (GBytes) contents = wyrm_document_encode (document, path, error);

  return contents != NULL && wyrm_io_write (path, contents, error);
}
