/* Atari Dev Studio's sprite files. Each strip of eight pixels becomes a bitmap and its colours. */
#include "import/source/wyrm-source-private.h"
#include "model/wyrm-json.h"

#include <glib/gi18n.h>

enum { LAST_INDEX = 127, NO_PEN = -1 };

typedef struct {
  WyrmSource *source;
  WyrmJson *json;
  int width, height;
  int pen;          /* the index of every lit pixel in an old file; otherwise NO_PEN */
  const char *stem; /* of the file's name */
} Sheet;

/* Returns the row's bits. *color stays as it is if none is lit. */
static uint8_t
read_row (const Sheet *sheet, json_t *row, int left, uint8_t *color)
{
  uint8_t bits = 0;

  for (int x = left; x < MIN (left + WYRM_PLAYER_BITS, sheet->width); x++) {
    const int pixel = wyrm_json_int_at (sheet->json, row, x, _ ("a pixel"), 0, LAST_INDEX);
    const int value = 2 * (sheet->pen != NO_PEN ? sheet->pen : pixel);

    if (pixel == 0)
      continue;
    if (bits == 0)
      *color = value;
    else if (*color != value)
      wyrm_note (sheet->source->notes, "%s",
                 _ ("A row with several colours took the colour of its leftmost pixel."));
    bits |= 0x80 >> (x - left);
  }
  return bits;
}

static WyrmSourceTable *
add_table (const Sheet *sheet, const char *name, WyrmSourceKind kind, const uint8_t *bytes)
{
  WyrmSourceTable *table = wyrm_source_add (sheet->source, name, sheet->source->name, 1);

  wyrm_source_fill (sheet->source, table, bytes, sheet->height);
  table->kind = kind;
  table->declared = true;
  table->order = WYRM_ORDER_TOP_FIRST;
  return table;
}

static WyrmSourceTable *
read_strip (const Sheet *sheet, json_t *rows, int number, int strip)
{
  uint8_t bits[WYRM_MAX_SCANLINES], colors[WYRM_MAX_SCANLINES], color = 0;
  g_autofree char *name = strip == 0 ? g_strdup_printf ("Sprite%d", number)
                                     : g_strdup_printf ("Sprite%d_%d", number, strip + 1);
  g_autofree char *color_name = g_strconcat (name, "Color", NULL);

  for (int y = 0; y < sheet->height; y++) {
    bits[y] = read_row (sheet, json_array_get (rows, y), strip * WYRM_PLAYER_BITS, &color);
    colors[y] = color;
  }

  WyrmSourceTable *table = add_table (sheet, name, WYRM_SOURCE_BITMAP, bits);

  table->colors = add_table (sheet, color_name, WYRM_SOURCE_COLORS, colors);
  table->group = strip < WYRM_MAX_PLAYERS
                     ? sheet->stem
                     : wyrm_source_printf (sheet->source, "%s %d", sheet->stem, strip / 2 + 1);
  return table;
}

static void
read_sprite (const Sheet *sheet, json_t *sprite, int number)
{
  json_t *rows = wyrm_json_array (sheet->json, sprite, "pixels", WYRM_MAX_SCANLINES);
  WyrmSourceTable *previous = NULL;

  for (int y = 0; y < sheet->height && sheet->json->error == NULL; y++) {
    if ((int) json_array_size (json_array_get (rows, y)) < sheet->width)
      wyrm_json_fail (sheet->json, rows, WYRM_ERROR_MALFORMED,
                      _ ("sprite %d does not have %d rows of %d pixels"), number, sheet->height,
                      sheet->width);
  }
  for (int strip = 0; strip * WYRM_PLAYER_BITS < sheet->width && !sheet->json->error; strip++) {
    WyrmSourceTable *table = read_strip (sheet, rows, number, strip);

    if (strip % 2 == 1)
      previous->partner = table;
    table->is_partner = strip % 2 == 1;
    previous = table;
  }
}

gboolean
wyrm_spe_read (WyrmSource *source, GBytes *contents, GError **error)
{
  g_autofree char *stem = wyrm_path_stem (source->name);
  g_auto (WyrmJson) json;

  wyrm_json_init (&json, contents, source->name);

  json_t *console = json_object_get (json.root, "console");

  if (g_strcmp0 (json_string_value (console), "7800") == 0 || json_integer_value (console) == 7800)
    wyrm_json_fail (&json, console, WYRM_ERROR_IMPOSSIBLE,
                    _ ("these sprites are for the Atari 7800, and not for the 2600"));

  if (json_object_get (json.root, "swatches") != NULL)
    wyrm_json_fail (&json, json.root, WYRM_ERROR_MALFORMED,
                    _ ("this is a Wyrm document already, so open it"));

  json_t *sprites = wyrm_json_array (&json, json.root, "sprites", WYRM_MAX_FRAMES);
  Sheet sheet = { source, &json, .pen = NO_PEN, .stem = wyrm_source_printf (source, "%s", stem) };

  sheet.width = wyrm_json_int (&json, json.root, "width", 1, WYRM_MAX_CANVAS_WIDTH);
  sheet.height = wyrm_json_int (&json, json.root, "height", 1, WYRM_MAX_SCANLINES);
  if (json.error == NULL && json_object_get (json.root, "version") == NULL) {
    json_t *colors = json_object_get (json.root, "colors");

    sheet.pen = wyrm_json_int (&json, colors != NULL ? colors : json.root, "1", 0, LAST_INDEX);
  }
  for (size_t i = 0; i < json_array_size (sprites) && json.error == NULL; i++)
    read_sprite (&sheet, json_array_get (sprites, i), (int) i + 1);
  if (sheet.width > WYRM_MAX_PLAYERS * WYRM_PLAYER_BITS)
    wyrm_note (source->notes, "%s",
               _ ("The sprites are wider than two players, so they were cut into strips."));
  return wyrm_json_finish (&json, error);
}
