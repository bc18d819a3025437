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

bool
wyrm_exported_read_picture (const WyrmExported *exported, int number, WyrmFrame *frame)
{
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
    wyrm_frame_set_pixels (frame, y, wyrm_row_from_bytes (sprite, bytes),
                           wyrm_sprite_builder_swatch (exported->import, color_at (colors, index)));
    if (wyrm_kinds[frame->shape.kind].has_background)
      wyrm_frame_set_background (frame, y,
                                 background_swatch (exported, color_at (backgrounds, index)));
  }
  return true;
}
