/* The tables of the kinds whose rows are one run of pixels: 48-pixel pictures and playfields. */
#include "export/tables/wyrm-kind-tables.h"

#include <glib/gi18n.h>

/* The pixels of a row that one register shows. */
typedef struct {
  const char *name;
  int n_pixels;
  int first_bit, direction; /* of the leftmost pixel, and to the next one's */
} Part;

/* Each list ends in a part with no name. */
static const Part columns[] = { { "Column0", 8, 7, -1 },
                                { "Column1", 8, 7, -1 },
                                { "Column2", 8, 7, -1 },
                                { "Column3", 8, 7, -1 },
                                { "Column4", 8, 7, -1 },
                                { "Column5", 8, 7, -1 },
                                { NULL } };
static const Part one_half[] = {
  { "PF0", 4, 4, 1 }, { "PF1", 8, 7, -1 }, { "PF2", 8, 0, 1 }, { NULL }
};
static const Part repeated_halves[] = { { "PF0Left", 4, 4, 1 },
                                        { "PF1Left", 8, 7, -1 },
                                        { "PF2Left", 8, 0, 1 },
                                        { "PF0Right", 4, 4, 1 },
                                        { "PF1Right", 8, 7, -1 },
                                        { "PF2Right", 8, 0, 1 },
                                        { NULL } };
static const Part reflected_halves[] = { { "PF1Left", 8, 7, -1 },
                                         { "PF2Left", 8, 0, 1 },
                                         { "PF2Right", 8, 7, -1 },
                                         { "PF1Right", 8, 0, 1 },
                                         { NULL } };

static bool
uses_pf0 (const WyrmSprite *sprite)
{
  return sprite->shape.width == WYRM_MAX_CANVAS_WIDTH;
}

bool
wyrm_playfield_is_reflected (const WyrmSprite *sprite)
{
  return sprite->rules.halves == WYRM_HALVES_MIRROR || !uses_pf0 (sprite);
}

static const Part *
playfield_parts (const WyrmSprite *sprite)
{
  if (sprite->rules.halves != WYRM_HALVES_SEPARATE)
    return uses_pf0 (sprite) ? one_half : one_half + 1;
  return uses_pf0 (sprite) ? repeated_halves : reflected_halves;
}

static void
list_roles (WyrmTableSet *set, const Part *parts)
{
  const WyrmKindInfo *kind = &wyrm_kinds[set->sprite->shape.kind];
  const bool colors = set->layout.colors != WYRM_COLORS_NONE;
  WyrmTable like = { WYRM_TABLE_BITS, .orientation = WYRM_ANY_ORIENTATION };

  for (; parts[like.part].name != NULL && like.right < set->sprite->shape.width; like.part++) {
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

static void
fill_bits (const WyrmTableSet *set, const WyrmTable *table, const Part *part)
{
  const WyrmFrame *frame = wyrm_sprite_frame (set->sprite, table->frame);
  const int first = wyrm_shape_n_pixels (frame->shape) - 1 -
                    table->left / wyrm_kinds[frame->shape.kind].pixel_width;

  for (int y = 0; y < frame->shape.height; y++) {
    const uint64_t pixels = wyrm_frame_pixels (frame, y);
    WyrmEntry *entry = wyrm_table_set_entry (set, table, set->layout.pad_above + y);

    for (int i = 0; i < part->n_pixels; i++)
      *entry |= (pixels >> (first - i) & 1) << (part->first_bit + i * part->direction);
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
fill (const WyrmTableSet *set, int frame, const Part *parts, GError **error)
{
  for (guint role = 0; role < set->roles->len; role++) {
    const WyrmTable *table = wyrm_table_set_table (set, frame, role);

    if (table->kind == WYRM_TABLE_BITS)
      fill_bits (set, table, &parts[table->part]);
    else if (table->kind == WYRM_TABLE_BACKGROUND)
      fill_background (set, table);
    else if (!fill_colors (set, table, error))
      return FALSE;
  }
  return TRUE;
}

static void
list_wide_roles (WyrmTableSet *set)
{
  list_roles (set, columns);
}

static gboolean
fill_wide (const WyrmTableSet *set, int frame, int field, GError **error)
{
  return fill (set, frame, columns, error);
}

static void
list_playfield_roles (WyrmTableSet *set)
{
  list_roles (set, playfield_parts (set->sprite));
}

static gboolean
fill_playfield (const WyrmTableSet *set, int frame, int field, GError **error)
{
  return fill (set, frame, playfield_parts (set->sprite), error);
}

const WyrmKindTables wyrm_wide_tables = { list_wide_roles, fill_wide };
const WyrmKindTables wyrm_playfield_tables = { list_playfield_roles, fill_playfield };
