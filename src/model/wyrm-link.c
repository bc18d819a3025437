#include "model/wyrm-link.h"

#include "model/wyrm-json.h"

#include <glib/gi18n.h>

enum { MAX_TABLES = 32 * WYRM_MAX_FRAMES, MAX_PIXELS = 48 };

static const char *const part_ids[] = { "bits", "color", "shift", "size", "background", NULL };
static const char *const lock_ids[] = { "none", "computed", "reused", "unread", NULL };

WyrmLink *
wyrm_link_new (WyrmShape shape, WyrmTv tv, const WyrmLinkTable *tables, int n_tables)
{
  WyrmLink *link = g_atomic_rc_box_alloc0 (sizeof *link + n_tables * sizeof *tables);

  link->shape = shape;
  link->tv = tv;
  link->n_tables = n_tables;
  for (int i = 0; i < n_tables; i++)
    link->tables[i] = tables[i];
  return link;
}

WyrmLink *
wyrm_link_ref (WyrmLink *link)
{
  return link != NULL ? g_atomic_rc_box_acquire (link) : NULL;
}

void
wyrm_link_unref (WyrmLink *link)
{
  if (link != NULL)
    g_atomic_rc_box_release (link);
}

/* Reads a text such as "3C 7E", and returns the number of bytes. */
static int
read_bytes (WyrmJson *json, json_t *object, const char *key, uint8_t *bytes, int most)
{
  const char *text = wyrm_json_string (json, object, key);
  int n = 0;

  while (n < most && g_ascii_isxdigit (text[0]) && g_ascii_isxdigit (text[1])) {
    bytes[n++] = g_ascii_xdigit_value (text[0]) << 4 | g_ascii_xdigit_value (text[1]);
    text += 2 + strspn (text + 2, " ");
  }
  if (n == 0 || *text != '\0')
    wyrm_json_fail (json, object, WYRM_ERROR_MALFORMED,
                    _ ("“%s” must be 1 to %d bytes, such as “3C 7E”"), key, most);
  return n;
}

static bool
lies_inside (const WyrmLinkTable *table, WyrmShape shape)
{
  const int n_pixels = table->nibble ? WYRM_PLAYER_BITS / 2 : WYRM_PLAYER_BITS;

  if (table->row + table->length * table->span > shape.height)
    return false;
  if (shape.kind == WYRM_KIND_PLAYERS)
    return table->column < shape.n_players && table->part != WYRM_PART_BACKGROUND;
  if (table->part == WYRM_PART_BITS)
    return table->column + n_pixels <= wyrm_shape_n_pixels (shape);
  return table->column == 0 &&
         (table->part == WYRM_PART_COLOR ||
          (table->part == WYRM_PART_BACKGROUND && wyrm_kinds[shape.kind].has_background));
}

static WyrmLinkTable
read_table (WyrmJson *json, json_t *object, WyrmShape shape)
{
  const int reach = WYRM_MAX_CANVAS_WIDTH + 2 * WYRM_MAX_OVERHANG;
  WyrmLinkTable table = { 0 };

  wyrm_json_allow (json, object,
                   "frame part column nibble mirrored start row span lock label offset step "
                   "code seen");
  table.frame = wyrm_json_int (json, object, "frame", 1, WYRM_MAX_ID);
  table.part = wyrm_json_choice (json, object, "part", part_ids);
  table.column = wyrm_json_int_or (json, object, "column", 0, MAX_PIXELS, 0);
  table.nibble = wyrm_json_flag (json, object, "nibble");
  table.mirrored = wyrm_json_flag (json, object, "mirrored");
  table.start = wyrm_json_int_or (json, object, "start", -reach, reach, 0);
  table.row = wyrm_json_int_or (json, object, "row", 0, WYRM_MAX_SCANLINES, 0);
  table.span = wyrm_json_int_or (json, object, "span", 1, WYRM_MAX_SCANLINES, 1);
  if (json_object_get (object, "lock") != NULL)
    table.lock = wyrm_json_choice (json, object, "lock", lock_ids);
  if (json_object_get (object, "label") != NULL)
    table.label = g_intern_string (wyrm_json_string (json, object, "label"));
  table.offset = wyrm_json_int_or (json, object, "offset", 0, WYRM_MAX_FILE_SIZE, 0);
  table.step = wyrm_json_int_or (json, object, "step", -G_MAXUINT16, G_MAXUINT16, 1);
  if (json_object_get (object, "code") != NULL)
    read_bytes (json, object, "code", table.code, WYRM_LINK_CODE_SIZE);
  table.length = read_bytes (json, object, "seen", table.seen, WYRM_MAX_SCANLINES);
  if (!lies_inside (&table, shape))
    wyrm_json_fail (json, object, WYRM_ERROR_MALFORMED,
                    _ ("this table lies outside the rows and columns of its link"));
  return table;
}

WyrmLink *
wyrm_link_read (WyrmJson *json, json_t *sprite)
{
  json_t *object = json_object_get (sprite, "link");
  WyrmShape shape = { .n_fields = 1 };
  WyrmTv tv = WYRM_TV_NTSC;

  if (object == NULL)
    return NULL;
  wyrm_json_allow (json, object, "tv kind width height players tables");
  if (!wyrm_tv_from_id (wyrm_json_string (json, object, "tv"), &tv))
    wyrm_json_fail (json, object, WYRM_ERROR_MALFORMED, _ ("“%s” must be one of: %s"), "tv",
                    "ntsc, pal, pal60, secam");
  shape.kind = wyrm_json_choice (json, object, "kind", wyrm_kind_ids);
  shape.width = wyrm_json_int (json, object, "width", 1, WYRM_MAX_CANVAS_WIDTH);
  shape.height = wyrm_json_int (json, object, "height", 1, WYRM_MAX_SCANLINES);
  shape.n_players = wyrm_json_int (json, object, "players", 1, WYRM_MAX_PLAYERS);

  json_t *list = wyrm_json_array (json, object, "tables", MAX_TABLES);
  g_autoptr (GArray) tables = g_array_new (FALSE, FALSE, sizeof (WyrmLinkTable));

  for (size_t i = 0; i < json_array_size (list) && json->error == NULL; i++) {
    const WyrmLinkTable table = read_table (json, json_array_get (list, i), shape);

    g_array_append_val (tables, table);
  }
  return wyrm_link_new (shape, tv, (WyrmLinkTable *) tables->data, (int) tables->len);
}

static void
write_int (GString *out, const char *key, int value, int usual)
{
  if (value != usual)
    g_string_append_printf (out, ", \"%s\": %d", key, value);
}

static void
write_bytes (GString *out, const char *key, const uint8_t *bytes, int length)
{
  g_string_append_printf (out, ", \"%s\": ", key);
  for (int i = 0; i < length; i++)
    g_string_append_printf (out, "%c%02X", i > 0 ? ' ' : '"', bytes[i]);
  g_string_append_c (out, '"');
}

static void
write_table (GString *out, const WyrmLinkTable *table)
{
  g_string_append_printf (out, "{\"frame\": %u, \"part\": \"%s\"", table->frame,
                          part_ids[table->part]);
  write_int (out, "column", table->column, 0);
  g_string_append (out, table->nibble ? ", \"nibble\": true" : "");
  g_string_append (out, table->mirrored ? ", \"mirrored\": true" : "");
  write_int (out, "start", table->start, 0);
  write_int (out, "row", table->row, 0);
  write_int (out, "span", table->span, 1);
  if (table->lock != WYRM_LOCK_NONE)
    g_string_append_printf (out, ", \"lock\": \"%s\"", lock_ids[table->lock]);
  if (table->label != NULL)
    wyrm_json_write_string (g_string_append (out, ", "), "label", table->label);
  write_int (out, "offset", table->offset, 0);
  write_int (out, "step", table->step, 1);
  if (table->code[0] != 0)
    write_bytes (out, "code", table->code, WYRM_LINK_CODE_SIZE);
  write_bytes (out, "seen", table->seen, table->length);
  g_string_append_c (out, '}');
}

void
wyrm_link_write (const WyrmLink *link, GString *out)
{
  if (link == NULL)
    return;
  g_string_append_printf (out,
                          ",\n   \"link\": {\"tv\": \"%s\", \"kind\": \"%s\","
                          " \"width\": %d, \"height\": %d,"
                          " \"players\": %d, \"tables\": [",
                          wyrm_tv_info (link->tv)->id, wyrm_kind_ids[link->shape.kind],
                          link->shape.width, link->shape.height, link->shape.n_players);
  for (int i = 0; i < link->n_tables; i++)
    write_table (g_string_append (out, i > 0 ? ",\n    " : "\n    "), &link->tables[i]);
  g_string_append (out, "\n   ]}");
}

bool
wyrm_link_equal (const WyrmLink *first, const WyrmLink *second)
{
  if (first == second)
    return true;

  g_autoptr (GString) one = g_string_new (NULL);
  g_autoptr (GString) other = g_string_new (NULL);

  wyrm_link_write (first, one);
  wyrm_link_write (second, other);
  return g_string_equal (one, other);
}

static void
read_texts (WyrmJson *json, json_t *object, const char *key, const char **texts, size_t most)
{
  json_t *list = wyrm_json_array (json, object, key, most);

  for (size_t i = 0; i < json_array_size (list) && json->error == NULL; i++) {
    texts[i] = g_intern_string (json_string_value (json_array_get (list, i)));
    if (texts[i] == NULL)
      wyrm_json_fail (json, list, WYRM_ERROR_MALFORMED, _ ("“%s” must be a list of texts"), key);
  }
}

WyrmGameSetup
wyrm_game_setup_read (WyrmJson *json)
{
  json_t *object = json_object_get (json->root, "game_setup");
  WyrmGameSetup setup = { 0 };

  if (object == NULL)
    return setup;
  wyrm_json_allow (json, object, "folders definitions cartridge");
  read_texts (json, object, "folders", setup.folders, WYRM_MAX_GAME_FOLDERS);
  read_texts (json, object, "definitions", setup.definitions, WYRM_MAX_GAME_DEFINITIONS);
  if (json_object_get (object, "cartridge") != NULL)
    setup.cartridge = g_intern_string (wyrm_json_string (json, object, "cartridge"));
  return setup;
}

static void
write_texts (GString *out, const char *key, const char *const *texts)
{
  g_string_append_printf (out, "\"%s\": [", key);
  for (int i = 0; texts[i] != NULL; i++)
    wyrm_json_write_string (g_string_append (out, i > 0 ? ", " : ""), NULL, texts[i]);
  g_string_append_c (out, ']');
}

void
wyrm_game_setup_write (const WyrmGameSetup *setup, GString *out)
{
  if (setup->folders[0] == NULL && setup->definitions[0] == NULL && setup->cartridge == NULL)
    return;
  write_texts (g_string_append (out, ",\n \"game_setup\": {"), "folders", setup->folders);
  write_texts (g_string_append (out, ", "), "definitions", setup->definitions);
  if (setup->cartridge != NULL)
    wyrm_json_write_string (g_string_append (out, ", "), "cartridge", setup->cartridge);
  g_string_append_c (out, '}');
}
