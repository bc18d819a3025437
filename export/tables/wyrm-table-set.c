#include "export/tables/wyrm-table-set.h"

#include "export/tables/wyrm-tight-packer.h"
#include "tv/wyrm-hardware.h"

#include <glib/gi18n.h>

enum { MAX_LENGTH = WYRM_MAX_SCANLINES + 2 * WYRM_MAX_PADDING };

static WyrmLayout
resolve (const WyrmSprite *sprite, WyrmLayout layout)
{
  if (layout.shifts == WYRM_SHIFTS_AUTO)
    layout.shifts = wyrm_sprite_changes_width (sprite) ? WYRM_SHIFTS_NUSIZ : WYRM_SHIFTS_TABLE;
  if (layout.shift_row == WYRM_SHIFT_ROW_AUTO)
    layout.shift_row =
        layout.shifts == WYRM_SHIFTS_NUSIZ ? WYRM_SHIFT_ROW_NEXT : WYRM_SHIFT_ROW_THIS;
  if (sprite->never_flipped)
    layout.facings = WYRM_FACINGS_RIGHT;
  return layout;
}

static void
add_role (WyrmTableSet *set, WyrmTableKind kind, int field, int player, int orientation)
{
  const WyrmTableRole role = { .like = { .kind = kind,
                                         .field = field,
                                         .player = player,
                                         .orientation = orientation,
                                         .length = set->length } };

  g_array_append_val (set->roles, role);
}

static void
list_roles (WyrmTableSet *set, int field, int player)
{
  const WyrmLayout *layout = &set->layout;
  const bool widths = set->widths;
  const int n_facings = MIN (set->n_orientations, 2);

  for (int orientation = 0; orientation < (widths ? set->n_orientations : 1); orientation++) {
    add_role (set, WYRM_TABLE_BITS, field, player, widths ? orientation : WYRM_ANY_ORIENTATION);
    if (layout->colors == WYRM_COLORS_ROW)
      add_role (set, WYRM_TABLE_COLOR, field, player, widths ? orientation : WYRM_ANY_ORIENTATION);
    if (widths)
      add_role (set, WYRM_TABLE_MOVE, field, player, orientation);
  }
  if (layout->colors == WYRM_COLORS_PLAYER)
    add_role (set, WYRM_TABLE_COLOR, field, player, WYRM_ANY_ORIENTATION);
  for (int facing = 0; facing < n_facings; facing++) {
    if (layout->shifts == WYRM_SHIFTS_TABLE)
      add_role (set, WYRM_TABLE_SHIFT, field, player, facing);
    if (layout->shifts == WYRM_SHIFTS_NIBBLES && player == set->sprite->shape.n_players - 1)
      add_role (set, WYRM_TABLE_SHIFT, field, WYRM_BOTH_PLAYERS, facing);
  }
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
  for (int i = 0; i < shape.n_fields * shape.n_players; i++)
    list_roles (set, i / shape.n_players, i % shape.n_players);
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

    if (table->kind == kind && table->field == where->field &&
        (table->player == where->player || table->player == WYRM_BOTH_PLAYERS) &&
        (table->orientation == where->orientation || table->orientation == WYRM_ANY_ORIENTATION))
      return table;
  }
  return NULL;
}

/* The entry for a row, counted from the top. */
static WyrmEntry *
entry_at (const WyrmTableSet *set, const WyrmTable *table, int y)
{
  return &table->entries[set->layout.order == WYRM_TOP_FIRST ? y : table->length - 1 - y];
}

/* 1 if a row's entry holds the shift that leads to it, and 0 if the one that leaves it. */
static int
leads (const WyrmTableSet *set)
{
  return set->layout.shift_row == WYRM_SHIFT_ROW_THIS;
}

static void
fill_bits (const WyrmTableSet *set, const WyrmTable *table, const WyrmRow *rows)
{
  const bool reflected = table->orientation >= 0 && table->orientation & WYRM_FLIP_H;

  for (int y = 0; y < table->length; y++)
    *entry_at (set, table, y) = reflected ? wyrm_row_mirror (&rows[y], 0).bits : rows[y].bits;
}

/* A blank row's colour does not show. Taking its neighbour's gives a player of one colour the same
 * table in every frame. */
static void
fill_colors (const WyrmTableSet *set, const WyrmTable *table, const WyrmRow *rows)
{
  const int blank_flags = set->options.mark_unseen ? WYRM_ENTRY_ANY : 0;
  WyrmSwatchId swatch = rows[wyrm_lit_rows (rows, table->length).first].swatch;

  for (int y = 0; y < table->length; y++) {
    if (rows[y].bits != 0 || set->options.keep_blank_colors)
      swatch = rows[y].swatch;
    *entry_at (set, table, y) = (WYRM_ENTRY_SWATCH + swatch) | (rows[y].bits ? 0 : blank_flags);
  }
}

/* Adds one player's part to a table that both may share. HMPx holds a signed nibble in which
 * positive means left. Shifts above and below the lit rows cannot show, but a player that changes
 * width keeps them, since they decide where the TIA is exact. */
static void
fill_shifts (const WyrmTableSet *set, const WyrmTable *table, int player, const WyrmRow *rows)
{
  const WyrmLitRows lit = wyrm_lit_rows (rows, table->length);
  const bool low_nibble = table->player == WYRM_BOTH_PLAYERS && player == 1;

  for (int y = 0, from = -leads (set); y < table->length; y++, from++) {
    WyrmEntry *entry = entry_at (set, table, y);

    if (from >= 0 && from + 1 < table->length)
      *entry |= ((wyrm_row_position (&rows[from]) - wyrm_row_position (&rows[from + 1])) & 0x0F)
                << (low_nibble ? 0 : 4);
    if (set->widths)
      *entry |= wyrm_nusiz_code (rows[y].width);
    else if (set->options.mark_unseen && (from < lit.first || from >= lit.last))
      *entry |= low_nibble ? WYRM_ENTRY_ANY_LOW : WYRM_ENTRY_ANY_HIGH;
  }
}

static WyrmTable *
find_shifts (const WyrmTableSet *set, const WyrmTable *where)
{
  return wyrm_table_set_find (set, where, set->widths ? WYRM_TABLE_MOVE : WYRM_TABLE_SHIFT);
}

/* Fills a player's tables for one orientation, from its padded rows as they are on the screen. */
static void
fill_tables (const WyrmTableSet *set, const WyrmTable *where, const WyrmRow *rows)
{
  WyrmPlayerSetup *setup = wyrm_table_set_setup (set, where->frame, where->field, where->player);
  const WyrmTable *bits = wyrm_table_set_find (set, where, WYRM_TABLE_BITS);
  const WyrmTable *colors = wyrm_table_set_find (set, where, WYRM_TABLE_COLOR);
  const WyrmTable *shifts = find_shifts (set, where);
  const int orientation = where->orientation;

  /* A table for any orientation is made from the unflipped rows. */
  if (MAX (bits->orientation, 0) == orientation)
    fill_bits (set, bits, rows);
  if (colors != NULL && MAX (colors->orientation, 0) == orientation)
    fill_colors (set, colors, rows);
  if (shifts != NULL)
    fill_shifts (set, shifts, where->player, rows);
  if (orientation == WYRM_UNFLIPPED)
    setup->size = wyrm_nusiz_code (rows->width);
  setup->anchor_y[orientation] = wyrm_lit_rows (rows, set->length).first;
  setup->anchor[orientation] = rows[setup->anchor_y[orientation]];
}

/* Works back through a player's shifts to where it must start for its first lit row to land in
 * place. Upside down, a player of constant width reads the other facing's shifts backwards. */
static void
find_starts (const WyrmTableSet *set, WyrmTable where)
{
  WyrmPlayerSetup *setup = wyrm_table_set_setup (set, where.frame, where.field, where.player);
  const int half = WYRM_SCREEN_WIDTH / 2;

  for (int orientation = 0; orientation < set->n_orientations; orientation++) {
    const bool backwards = orientation & WYRM_FLIP_V && !set->widths;
    const int anchor = backwards ? orientation ^ WYRM_FLIP_V : orientation;
    const int below = setup->anchor_y[anchor] + leads (set); /* the shift that leaves the anchor */
    int position = wyrm_row_position (&setup->anchor[anchor]);

    where.orientation = backwards ? anchor ^ WYRM_FLIP_H : orientation;

    const WyrmTable *shifts = find_shifts (set, &where);

    if (shifts != NULL) {
      const int lift = shifts->player == WYRM_BOTH_PLAYERS ? 4 * where.player : 0;

      for (int y = backwards ? below : 0; y < (backwards ? set->length : below); y++)
        position += (int8_t) (*entry_at (set, shifts, y) << lift & 0xF0) / 16;
    }
    setup->start[orientation] = wyrm_wrap_column (position - set->sprite->origin_x + half) - half;
  }
}

static gboolean
conform_player (const WyrmTableSet *set, WyrmFrame *frame, const WyrmTable *where, GError **error)
{
  const char *target = set->options.target != NULL ? set->options.target : _ ("this layout");
  const WyrmNeeds needs = set->options.needs | (set->widths ? 0 : WYRM_NEEDS_ONE_WIDTH) |
                          (set->layout.shifts == WYRM_SHIFTS_NONE ? WYRM_NEEDS_NO_SHIFTS : 0);

  if (set->options.steady)
    wyrm_steady_rows (wyrm_frame_edit_rows (frame, where->field, where->player),
                      frame->shape.height);
  return wyrm_conform (set->sprite, frame, where, needs, target, error) &&
         (set->layout.colors != WYRM_COLORS_PLAYER ||
          wyrm_conform (set->sprite, frame, where, WYRM_NEEDS_ONE_COLOR, _ ("this layout"), error));
}

static gboolean
add_player (const WyrmTableSet *set, const WyrmFrame *frame, WyrmTable where, GError **error)
{
  const int above = set->layout.pad_above, end = above + frame->shape.height;
  WyrmRow rows[MAX_LENGTH];

  for (int facing = 0; facing < MIN (set->n_orientations, 2); facing++) {
    const int stuck =
        wyrm_orient_rows (set->sprite, frame, where.field, where.player, facing, rows + above);

    if (stuck >= 0) {
      g_autofree char *why = wyrm_width_warning_text (
          &(WyrmWidthWarning){ WYRM_WIDTH_NO_MIRROR, .player = where.player, .row = stuck });

      return wyrm_refuse_frame (set->sprite, &where, why, error);
    }
    for (int y = 0; y < set->length; y++) {
      if (y < above || y >= end) {
        rows[y] = rows[y < above ? above : end - 1];
        rows[y].bits = 0;
      }
    }
    where.orientation = facing;
    fill_tables (set, &where, rows);
    if (set->widths && set->n_orientations == WYRM_N_ORIENTATIONS) {
      wyrm_rows_turn_over (rows, set->length);
      where.orientation |= WYRM_FLIP_V;
      fill_tables (set, &where, rows);
    }
  }
  find_starts (set, where);
  return TRUE;
}

gboolean
wyrm_table_set_add (WyrmTableSet *set, int frame, int field, GError **error)
{
  if (set->frames[frame] == NULL)
    set->frames[frame] = frame_tables_new (set, frame);
  if (set->frames[frame]->added[field])
    return TRUE;
  set->frames[frame]->added[field] = true;

  g_autoptr (WyrmFrame) copy = wyrm_frame_copy (wyrm_sprite_frame (set->sprite, frame));

  for (WyrmTable where = { .frame = frame, .field = field }; where.player < copy->shape.n_players;
       where.player++) {
    if (!conform_player (set, copy, &where, error) || !add_player (set, copy, where, error))
      return FALSE;
  }
  return TRUE;
}

static bool
is_constant (const WyrmTableSet *set, guint role)
{
  for (guint frame = 0; frame < set->sprite->frames->len; frame++) {
    const WyrmEntry *entries = wyrm_table_set_table (set, frame, role)->entries;

    for (int i = 1; i < set->length; i++) {
      if ((entries[i] ^ entries[0]) & ~WYRM_ENTRY_ANY)
        return false;
    }
  }
  return true;
}

/* Decides which roles to drop, and returns the tables of the others. */
static GPtrArray *
drop_roles (WyrmTableSet *set)
{
  const guint n_roles = set->roles->len;
  GPtrArray *kept = g_ptr_array_new ();

  for (guint i = 0; i < n_roles; i++) {
    WyrmTableRole *role = wyrm_table_set_role (set, i);

    role->dropped =
        (role->like.kind == WYRM_TABLE_COLOR && set->layout.colors == WYRM_COLORS_PLAYER) ||
        (set->layout.drop_constant && role->like.kind != WYRM_TABLE_BITS && is_constant (set, i));
  }
  for (guint i = 0; i < set->sprite->frames->len * n_roles; i++) {
    WyrmTable *table = wyrm_table_set_table (set, i / n_roles, i % n_roles);

    if (wyrm_table_set_role (set, i % n_roles)->dropped)
      table->entries[0] &= ~WYRM_ENTRY_ANY;
    else
      g_ptr_array_add (kept, table);
  }
  return kept;
}

static WyrmTableSet *
build_packed (const WyrmSprite *sprite, const WyrmTableOptions *options, GError **error)
{
  g_autoptr (WyrmTableSet) set = wyrm_table_set_new (sprite, options);
  const int n_frames = (int) sprite->frames->len, n_fields = sprite->shape.n_fields;

  for (int i = 0; i < n_frames * n_fields; i++) {
    if (!wyrm_table_set_add (set, i / n_fields, i % n_fields, error))
      return NULL;
  }

  g_autoptr (GPtrArray) kept = drop_roles (set);

  set->packer = wyrm_pack_tightly (kept, set->layout.packing);
  /* The packer may have changed the shifts that cannot show. */
  for (int i = 0; i < n_frames * n_fields; i++) {
    for (int player = 0; player < sprite->shape.n_players; player++)
      find_starts (set,
                   (WyrmTable){ .frame = i / n_fields, .field = i % n_fields, .player = player });
  }
  return g_steal_pointer (&set);
}

WyrmTableSet *
wyrm_table_set_new_packed (const WyrmSprite *sprite, const WyrmLayout *layout, GError **error)
{
  const bool tight = layout->packing == WYRM_PACKING_TIGHT;
  WyrmTableOptions options = { .layout = *layout, .mark_unseen = tight };
  g_autoptr (WyrmTableSet) as_drawn = build_packed (sprite, &options, error);

  options.steady = true;

  g_autoptr (WyrmTableSet) steadied =
      tight && as_drawn != NULL ? build_packed (sprite, &options, NULL) : NULL;

  if (steadied != NULL && wyrm_table_set_span (steadied) < wyrm_table_set_span (as_drawn))
    return g_steal_pointer (&steadied);
  return g_steal_pointer (&as_drawn);
}

int
wyrm_table_set_span (const WyrmTableSet *set)
{
  const WyrmPage *last = wyrm_packer_page (set->packer, set->packer->pages->len - 1);

  return last->address + wyrm_page_length (last);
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
