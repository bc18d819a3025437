/* The tables of the kinds whose rows are one run of pixels: 48-pixel pictures and playfields. */
#include "export/tables/wyrm-kind-tables.h"

#include <glib/gi18n.h>

static void
list_roles (WyrmTableSet *set)
{
  const WyrmKindInfo *kind = &wyrm_kinds[set->sprite->shape.kind];
  const WyrmRowPart *parts = wyrm_row_parts (set->sprite);
  const bool colors = set->layout.colors != WYRM_COLORS_NONE;
  WyrmTable like = { WYRM_TABLE_BITS, .orientation = WYRM_ANY_ORIENTATION };

  for (; parts[like.part].name != NULL; like.part++) {
    like.name = parts[like.part].name;
    like.left = like.right;
    like.right += parts[like.part].n_pixels * kind->pixel_width;
    wyrm_table_set_add_role (set, like);
  }
  if (colors)
    wyrm_table_set_add_role (
        set, (WyrmTable){ WYRM_TABLE_COLOR, "Color", .orientation = WYRM_ANY_ORIENTATION });
  if (colors && kind->has_background)
    wyrm_table_set_add_role (set, (WyrmTable){ WYRM_TABLE_BACKGROUND, "Background",
                                               .orientation = WYRM_ANY_ORIENTATION });
}

/* Fills all of a frame's bitmaps. */
static void
fill_bits (const WyrmTableSet *set, int index)
{
  const WyrmFrame *frame = wyrm_sprite_frame (set->sprite, index);
  uint8_t bytes[WYRM_MAX_ROW_PARTS];

  for (int y = 0; y < frame->shape.height; y++) {
    wyrm_row_to_bytes (set->sprite, wyrm_frame_pixels (frame, y), bytes);
    for (guint role = 0; role < set->roles->len; role++) {
      const WyrmTable *table = wyrm_table_set_table (set, index, role);

      if (table->kind == WYRM_TABLE_BITS)
        *wyrm_table_set_entry (set, table, set->layout.pad_above + y) = bytes[table->part];
    }
  }
}

static gboolean
fill_colors (const WyrmTableSet *set, const WyrmTable *table, GError **error)
{
  const WyrmFrame *frame = wyrm_sprite_frame (set->sprite, table->frame);
  WyrmRow padded[WYRM_MAX_TABLE_LENGTH], *rows = padded + set->layout.pad_above;

  for (int y = 0; y < frame->shape.height; y++)
    rows[y] = (WyrmRow){ .bits = wyrm_frame_pixels (frame, y) != 0,
                         .swatch = wyrm_frame_rows (frame, 0, 0)[y].swatch };

  const WyrmLitRows lit = wyrm_lit_rows (rows, frame->shape.height);

  for (int y = lit.first; set->layout.colors == WYRM_COLORS_PLAYER && y <= lit.last; y++) {
    if (rows[y].bits != 0 && rows[y].swatch != rows[lit.first].swatch) {
      g_autofree char *why = g_strdup_printf (
          _ ("this layout has one colour for each frame, but the colour changes in row %d"), y + 1);

      return wyrm_refuse_frame (set->sprite, table, why, error);
    }
  }
  wyrm_table_set_pad (set, padded);
  wyrm_table_set_fill_colors (set, table, padded);
  return TRUE;
}

static void
fill_background (const WyrmTableSet *set, const WyrmTable *table)
{
  const WyrmFrame *frame = wyrm_sprite_frame (set->sprite, table->frame);

  for (int y = 0; y < table->length; y++)
    *wyrm_table_set_entry (set, table, y) =
        WYRM_ENTRY_SWATCH + wyrm_frame_background (frame, CLAMP (y - set->layout.pad_above, 0,
                                                                 frame->shape.height - 1));
}

static gboolean
fill (const WyrmTableSet *set, int frame, int field, GError **error)
{
  fill_bits (set, frame);
  for (guint role = 0; role < set->roles->len; role++) {
    const WyrmTable *table = wyrm_table_set_table (set, frame, role);

    if (table->kind == WYRM_TABLE_BACKGROUND)
      fill_background (set, table);
    else if (table->kind == WYRM_TABLE_COLOR && !fill_colors (set, table, error))
      return FALSE;
  }
  return TRUE;
}

const WyrmKindTables wyrm_picture_tables = { list_roles, fill };
