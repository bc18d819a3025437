#include "export/tables/wyrm-table-set.h"

#include "export/tables/wyrm-kind-tables.h"
#include "export/tables/wyrm-tight-packer.h"
#include "model/wyrm-rules.h"

static const WyrmKindTables *const kinds[WYRM_N_KINDS] = {
  [WYRM_KIND_PLAYERS] = &wyrm_player_tables,
  [WYRM_KIND_WIDE] = &wyrm_picture_tables,
  [WYRM_KIND_PLAYFIELD] = &wyrm_picture_tables,
};

/* Of the routines for one sprite, the simplest that does what both the preset and the rules ask.
 * Only that for widths writes NUSIZx on every row, so it is also the one for copies by row. */
static int
preset_for_rules (int preset, const WyrmSprite *sprite)
{
  if (preset < WYRM_PRESET_PLAIN || preset > WYRM_PRESET_WIDTHS)
    return preset;
  if (sprite->rules.copies == WYRM_COPIES_BY_ROW)
    return WYRM_PRESET_WIDTHS;
  if (preset == WYRM_PRESET_WIDTHS && sprite->shape.kind == WYRM_KIND_PLAYERS &&
      sprite->rules.widths == WYRM_BY_ROW)
    return preset;
  return wyrm_sprite_may_shift (sprite) ? MIN (preset, WYRM_PRESET_SHIFTED) : WYRM_PRESET_PLAIN;
}

/* A sprite that was imported has the rules { 0 }, but the game that it came from has no room for
 * tables of zeros. So the bare preset looks at the rows too. */
static bool
needs_shifts (const WyrmLayout *layout, const WyrmSprite *sprite)
{
  return wyrm_sprite_changes_width (sprite) ||
         (wyrm_sprite_may_shift (sprite) && (layout->preset != WYRM_PRESET_BARE ||
                                             wyrm_rules_cheapest (sprite).shifts == WYRM_BY_ROW));
}

WyrmLayout
wyrm_layout_for_rules (const WyrmLayout *asked, const WyrmSprite *sprite)
{
  WyrmLayout layout = *asked;

  if (preset_for_rules (layout.preset, sprite) != layout.preset) {
    wyrm_layout_set (&layout, WYRM_KEY_PRESET, preset_for_rules (layout.preset, sprite));
    layout.colors = asked->colors;
  }
  if (layout.preset == WYRM_PRESET_TWO_SPRITES && sprite->shape.kind == WYRM_KIND_PLAYERS) {
    /* Its routine reads four rows at a time, and the lowest five where there is no sprite. */
    layout.pad_above = 4;
    layout.pad_below = 5;
  }
  if (layout.colors == WYRM_COLORS_AUTO && sprite->rules.colors == WYRM_FIXED)
    layout.colors = WYRM_COLORS_PLAYER;
  if (layout.shifts == WYRM_SHIFTS_AUTO && !needs_shifts (&layout, sprite))
    layout.shifts = WYRM_SHIFTS_NONE;
  if (layout.packing == WYRM_PACKING_AUTO && !wyrm_sprite_may_shift (sprite))
    layout.packing = WYRM_PACKING_SHARE;
  return layout;
}

static WyrmLayout
resolve (const WyrmSprite *sprite, WyrmLayout layout)
{
  const bool copies_by_row = sprite->rules.copies == WYRM_COPIES_BY_ROW;

  if (sprite->shape.kind != WYRM_KIND_PLAYERS)
    layout.shifts = WYRM_SHIFTS_NONE;
  if (layout.shifts == WYRM_SHIFTS_AUTO)
    layout.shifts =
        copies_by_row || wyrm_sprite_changes_width (sprite) ? WYRM_SHIFTS_NUSIZ : WYRM_SHIFTS_TABLE;
  if (layout.shift_row == WYRM_SHIFT_ROW_AUTO)
    layout.shift_row =
        layout.shifts == WYRM_SHIFTS_NUSIZ ? WYRM_SHIFT_ROW_NEXT : WYRM_SHIFT_ROW_THIS;
  if (layout.colors == WYRM_COLORS_AUTO)
    layout.colors = WYRM_COLORS_ROW;
  if (layout.packing == WYRM_PACKING_AUTO)
    layout.packing = WYRM_PACKING_OVERLAP;
  if (wyrm_sprite_is_font (sprite)) /* a row that is blank in the first digit colours the others */
    layout.blank_colors = WYRM_BLANK_COLORS_DRAWN;
  if (sprite->never_flipped || copies_by_row)
    layout.facings = WYRM_FACINGS_RIGHT;
  return layout;
}

void
wyrm_table_set_add_role (WyrmTableSet *set, WyrmTable like)
{
  WyrmTableRole role = { .like = like };

  role.like.length = set->length;
  g_array_append_val (set->roles, role);
}

WyrmTableSet *
wyrm_table_set_new (const WyrmSprite *sprite, const WyrmTableOptions *options)
{
  WyrmTableSet *set = g_new0 (WyrmTableSet, 1);
  const WyrmShape shape = sprite->shape;

  set->sprite = sprite;
  set->options = *options;
  set->layout = resolve (sprite, options->layout);
  set->widths = set->layout.shifts == WYRM_SHIFTS_NUSIZ;
  set->length = set->layout.pad_above + shape.height + set->layout.pad_below;
  set->n_orientations = WYRM_N_ORIENTATIONS >> set->layout.facings;
  set->roles = g_array_new (FALSE, FALSE, sizeof (WyrmTableRole));
  set->frames = g_new0 (WyrmFrameTables *, sprite->frames->len);
  kinds[shape.kind]->list_roles (set);
  return set;
}

void
wyrm_table_set_free (WyrmTableSet *set)
{
  g_clear_pointer (&set->packer, wyrm_packer_free);
  for (guint i = 0; i < set->sprite->frames->len; i++)
    g_free (set->frames[i]);
  g_free (set->frames);
  g_array_unref (set->roles);
  g_free (set);
}

/* One block, in which the entries follow the tables. */
static WyrmFrameTables *
frame_tables_new (const WyrmTableSet *set, int frame)
{
  const gsize n_roles = set->roles->len;
  WyrmFrameTables *block =
      g_malloc0 (sizeof *block + n_roles * (sizeof (WyrmTable) + set->length * sizeof (WyrmEntry)));
  WyrmEntry *entries = (WyrmEntry *) &block->tables[n_roles];

  for (gsize i = 0; i < n_roles; i++) {
    block->tables[i] = wyrm_table_set_role (set, i)->like;
    block->tables[i].frame = frame;
    block->tables[i].entries = &entries[i * set->length];
  }
  return block;
}

WyrmTable *
wyrm_table_set_find (const WyrmTableSet *set, const WyrmTable *where, WyrmTableKind kind)
{
  for (guint role = 0; role < set->roles->len; role++) {
    WyrmTable *table = wyrm_table_set_table (set, where->frame, role);

    if (table->kind == kind && table->field == where->field && table->part == where->part &&
        (table->player == where->player || table->player == WYRM_BOTH_PLAYERS) &&
        (table->orientation == where->orientation || table->orientation == WYRM_ANY_ORIENTATION))
      return table;
  }
  return NULL;
}

void
wyrm_table_set_pad (const WyrmTableSet *set, WyrmRow *rows)
{
  const int above = set->layout.pad_above, end = above + set->sprite->shape.height;

  for (int y = 0; y < set->length; y++) {
    if (y < above || y >= end) {
      rows[y] = rows[y < above ? above : end - 1];
      rows[y].bits = 0;
    }
  }
}

/* A blank row's colour does not show. Taking its neighbour's gives a player of one colour the same
 * table in every frame. */
void
wyrm_table_set_fill_colors (const WyrmTableSet *set, const WyrmTable *table, const WyrmRow *rows)
{
  const bool as_drawn =
      set->layout.blank_colors == WYRM_BLANK_COLORS_DRAWN && set->layout.colors == WYRM_COLORS_ROW;
  const int blank_flags = set->options.mark_unseen && !as_drawn ? WYRM_ENTRY_ANY : 0;
  WyrmSwatchId swatch = rows[wyrm_lit_rows (rows, table->length).first].swatch;

  for (int y = 0; y < table->length; y++) {
    if (rows[y].bits != 0 || as_drawn)
      swatch = rows[y].swatch;
    *wyrm_table_set_entry (set, table, y) =
        (WYRM_ENTRY_SWATCH + swatch) | (rows[y].bits ? 0 : blank_flags);
  }
}

gboolean
wyrm_table_set_add (WyrmTableSet *set, int frame, int field, GError **error)
{
  if (set->frames[frame] == NULL)
    set->frames[frame] = frame_tables_new (set, frame);
  if (set->frames[frame]->added[field])
    return TRUE;
  set->frames[frame]->added[field] = true;
  return kinds[set->sprite->shape.kind]->fill (set, frame, field, error);
}

GHashTable *
wyrm_frame_indexes_new (const WyrmSprite *sprite)
{
  GHashTable *indexes = g_hash_table_new (NULL, NULL);

  for (guint i = 0; i < sprite->frames->len; i++)
    g_hash_table_insert (indexes, GUINT_TO_POINTER (wyrm_sprite_frame (sprite, i)->id),
                         GINT_TO_POINTER (i));
  return indexes;
}
