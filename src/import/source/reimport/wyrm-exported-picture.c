/* The frames of an exported 48-pixel picture, score font or playfield. */
#include "import/source/reimport/wyrm-exported.h"
#include "import/source/wyrm-sprite-builder.h"
#include "model/wyrm-row-parts.h"

/* A byte for each entry, or else one for them all; that is -1 if there is none. */
typedef struct {
  const uint8_t *table;
  int value;
} Colors;

static Colors
find_colors (const WyrmExported *exported, int number, const char *role)
{
  Colors colors;

  colors.table = wyrm_exported_table (exported, number, 0, role, &colors.value);
  return colors;
}

static int
color_at (Colors colors, int index)
{
  return colors.table != NULL ? colors.table[index] : colors.value;
}

static WyrmSwatchId
background_swatch (const WyrmExported *exported, int value)
{
  const WyrmDocument *document = exported->import->document;

  if (value < 0 || (value & 0xFE) == wyrm_color_value (&document->background, document->tv))
    return 0;
  return wyrm_sprite_builder_swatch (exported->import, value);
}

static void
set_row (const WyrmExported *exported, WyrmFrame *frame, int y, uint64_t pixels, int color,
         int background)
{
  wyrm_frame_set_pixels (frame, y, pixels, wyrm_sprite_builder_swatch (exported->import, color));
  if (wyrm_kinds[frame->shape.kind].has_background)
    wyrm_frame_set_background (frame, y, background_swatch (exported, background));
}

/* The names are those that wyrm-basic.c gives to what it finds under a label. */
static Colors
find_basic_colors (const WyrmExported *exported, const char *label, const char *block,
                   const char *reg)
{
  return (Colors){ wyrm_exported_bytes (exported, exported->sprite->shape.height, "%s_%s", label,
                                        block),
                   wyrm_exported_entry (exported, 0, "%s_%s", label, reg) };
}

/* A row is four bytes, from the left, for the middle 32 pixels. */
static bool
read_basic_playfield (const WyrmExported *exported, int number, WyrmFrame *frame)
{
  enum { ROW_BYTES = 4 };
  g_autofree char *label = g_strdup_printf ("__%s_Frame%d", exported->word, number);
  const uint8_t *bytes =
      wyrm_exported_bytes (exported, ROW_BYTES * frame->shape.height, "%s_playfield", label);
  const Colors colors = find_basic_colors (exported, label, "playfieldcolor", "colupf");
  const Colors backgrounds = find_basic_colors (exported, label, "backgroundcolor", "colubk");
  const int margin = (wyrm_shape_n_pixels (frame->shape) - ROW_BYTES * WYRM_PLAYER_BITS) / 2;
  const bool is_left_half = wyrm_exported_says (exported, " basic_kernel=multisprite");
  const int skipped = wyrm_exported_says (exported, " first_color=1");

  if (bytes == NULL || frame->shape.kind != WYRM_KIND_PLAYFIELD)
    return false;
  for (int y = 0; y < frame->shape.height; y++) {
    uint64_t pixels = 0;

    for (int i = 0; i < ROW_BYTES; i++)
      pixels = pixels << WYRM_PLAYER_BITS | *bytes++;
    for (int x = 0; is_left_half && x < ROW_BYTES * WYRM_PLAYER_BITS / 2; x++)
      pixels |= (pixels >> (ROW_BYTES * WYRM_PLAYER_BITS - 1 - x) & 1) << x;
    set_row (exported, frame, y, pixels << margin, color_at (colors, MAX (y - skipped, 0)),
             color_at (backgrounds, MAX (y - skipped, 0)));
  }
  return true;
}

/* batari Basic's digits have eight rows each, bottom first, and their colours are in a comment. */
static bool
read_digit (const WyrmExported *exported, int number, WyrmFrame *frame)
{
  enum { DIGIT_ROWS = 8 };
  const uint8_t *bytes =
      wyrm_exported_bytes (exported, WYRM_N_DIGITS * DIGIT_ROWS, "%s", exported->word);
  const char *color = strstr (exported->settings, " rows=");

  if (bytes == NULL || !wyrm_sprite_is_font (exported->sprite) || frame->shape.height > DIGIT_ROWS)
    return false;
  for (int y = 0; y < frame->shape.height; y++) {
    color = color != NULL ? strchr (color + 1, '$') : NULL;
    set_row (exported, frame, y, bytes[(number + 1) * DIGIT_ROWS - 1 - y],
             color != NULL ? (int) (g_ascii_strtoull (color + 1, NULL, 16) & 0xFF) : -1, -1);
  }
  return true;
}

bool
wyrm_exported_read_picture (const WyrmExported *exported, int number, WyrmFrame *frame)
{
  if (exported->form == WYRM_FROM_BASIC)
    return read_basic_playfield (exported, number, frame);
  if (exported->form == WYRM_FROM_SCORE)
    return read_digit (exported, number, frame);

  const WyrmSprite *sprite = exported->sprite;
  const WyrmRowPart *parts = wyrm_row_parts (sprite);
  const uint8_t *tables[WYRM_MAX_ROW_PARTS];
  const Colors backgrounds = find_colors (exported, number, "Background");
  Colors colors = find_colors (exported, number, "Color");
  int n_parts = 0, unused;

  for (; parts[n_parts].name != NULL; n_parts++) {
    tables[n_parts] = wyrm_exported_table (exported, number, 0, parts[n_parts].name, &unused);
    if (tables[n_parts] == NULL)
      return false;
  }
  /* A font's ROM has only the colours that it shows, which are the first digit's. */
  if (color_at (colors, 0) < 0 && wyrm_sprite_is_font (sprite))
    colors = find_colors (exported, 0, "Color");
  if (color_at (colors, 0) < 0 && !wyrm_exported_says (exported, " colors=none"))
    return false;
  for (int y = 0; y < frame->shape.height; y++) {
    const int index = wyrm_exported_index (exported, y);
    uint8_t bytes[WYRM_MAX_ROW_PARTS];

    for (int i = 0; i < n_parts; i++)
      bytes[i] = tables[i][index];
    set_row (exported, frame, y, wyrm_row_from_bytes (sprite, bytes), color_at (colors, index),
             color_at (backgrounds, index));
  }
  return true;
}
