/* The tables of the kind players. */
#include "export/tables/wyrm-kind-tables.h"
#include "export/tables/wyrm-tight-packer.h"
#include "tv/wyrm-hardware.h"

#include <glib/gi18n.h>

static void
add_role (WyrmTableSet *set, WyrmTableKind kind, int field, int player, int orientation)
{
  static const char *const names[][WYRM_MAX_PLAYERS] = {
    [WYRM_TABLE_BITS] = { "P0Bits", "P1Bits" },    [WYRM_TABLE_COLOR] = { "P0Color", "P1Color" },
    [WYRM_TABLE_SHIFT] = { "P0Shift", "P1Shift" }, [WYRM_TABLE_MOVE] = { "P0Move", "P1Move" },
    [WYRM_TABLE_SIZE] = { "P0Sizes", "P1Sizes" },
  };
  const char *name =
      player == WYRM_BOTH_PLAYERS ? "Shift" : names[kind][wyrm_sprite_player (set->sprite, player)];

  wyrm_table_set_add_role (set, (WyrmTable){ kind, name, .field = field, .player = player,
                                             .right = set->sprite->shape.width,
                                             .orientation = orientation });
}

static void
list_player_roles (WyrmTableSet *set, int field, int player)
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
  if (!widths && set->sprite->rules.copies == WYRM_COPIES_BY_ROW)
    add_role (set, WYRM_TABLE_SIZE, field, player, WYRM_ANY_ORIENTATION);
}

static void
list_roles (WyrmTableSet *set)
{
  const WyrmShape shape = set->sprite->shape;

  for (int i = 0; i < shape.n_fields * shape.n_players; i++)
    list_player_roles (set, i / shape.n_players, i % shape.n_players);
}

static int
nusiz_of (const WyrmRow *row)
{
  return row->width > 1 ? wyrm_nusiz_code (row->width) : row->copies;
}

static void
fill_bits (const WyrmTableSet *set, const WyrmTable *table, const WyrmRow *rows)
{
  const bool reflected = table->orientation >= 0 && table->orientation & WYRM_FLIP_H;

  for (int y = 0; y < table->length; y++)
    *wyrm_table_set_entry (set, table, y) =
        reflected ? wyrm_row_mirror (&rows[y], 0).bits : rows[y].bits;
}

/* Adds one player's part to a table that both may share. HMPx holds a signed nibble in which
 * positive means left. Shifts above and below the lit rows cannot show, but a player that changes
 * width keeps them, since they decide where the TIA is exact. */
static void
fill_shifts (const WyrmTableSet *set, const WyrmTable *table, int player, const WyrmRow *rows)
{
  const WyrmLitRows lit = wyrm_lit_rows (rows, table->length);
  const bool low_nibble = table->player == WYRM_BOTH_PLAYERS && player == 1;

  for (int y = 0, from = -wyrm_table_set_leads (set); y < table->length; y++, from++) {
    WyrmEntry *entry = wyrm_table_set_entry (set, table, y);

    if (from >= 0 && from + 1 < table->length)
      *entry |= ((wyrm_row_position (&rows[from]) - wyrm_row_position (&rows[from + 1])) & 0x0F)
                << (low_nibble ? 0 : 4);
    if (set->widths)
      *entry |= nusiz_of (&rows[y]);
    else if (set->options.mark_unseen && (from < lit.first || from >= lit.last))
      *entry |= low_nibble ? WYRM_ENTRY_ANY_LOW : WYRM_ENTRY_ANY_HIGH;
  }
}

/* Fills a player's tables for one orientation, from its padded rows as they are on the screen. */
static void
fill_tables (const WyrmTableSet *set, const WyrmTable *where, const WyrmRow *rows)
{
  WyrmPlayerSetup *setup = wyrm_table_set_setup (set, where->frame, where->field, where->player);
  const WyrmTable *bits = wyrm_table_set_find (set, where, WYRM_TABLE_BITS);
  const WyrmTable *colors = wyrm_table_set_find (set, where, WYRM_TABLE_COLOR);
  const WyrmTable *shifts = wyrm_table_set_find_shifts (set, where);
  const WyrmTable *sizes = wyrm_table_set_find (set, where, WYRM_TABLE_SIZE);
  const int orientation = where->orientation;

  /* A table for any orientation is made from the unflipped rows. */
  if (MAX (bits->orientation, 0) == orientation)
    fill_bits (set, bits, rows);
  if (colors != NULL && MAX (colors->orientation, 0) == orientation)
    wyrm_table_set_fill_colors (set, colors, rows);
  if (shifts != NULL)
    fill_shifts (set, shifts, where->player, rows);
  for (int y = 0; sizes != NULL && y < set->length; y++)
    *wyrm_table_set_entry (set, sizes, y) = nusiz_of (&rows[y]);
  if (orientation == WYRM_UNFLIPPED)
    setup->size = nusiz_of (rows);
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
    const int below =
        setup->anchor_y[anchor] + wyrm_table_set_leads (set); /* the shift that leaves the anchor */
    int position = wyrm_row_position (&setup->anchor[anchor]);

    where.orientation = backwards ? anchor ^ WYRM_FLIP_H : orientation;

    const WyrmTable *shifts = wyrm_table_set_find_shifts (set, &where);

    if (shifts != NULL) {
      const int lift = shifts->player == WYRM_BOTH_PLAYERS ? 4 * where.player : 0;

      for (int y = backwards ? below : 0; y < (backwards ? set->length : below); y++)
        position += (int8_t) (*wyrm_table_set_entry (set, shifts, y) << lift & 0xF0) / 16;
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
  const int above = set->layout.pad_above;
  WyrmRow rows[WYRM_MAX_TABLE_LENGTH];

  for (int facing = 0; facing < MIN (set->n_orientations, 2); facing++) {
    const int stuck =
        wyrm_orient_rows (set->sprite, frame, where.field, where.player, facing, rows + above);

    if (stuck >= 0) {
      g_autofree char *why = wyrm_width_warning_text (
          &(WyrmWidthWarning){ WYRM_WIDTH_NO_MIRROR, .player = where.player, .row = stuck });

      return wyrm_refuse_frame (set->sprite, &where, why, error);
    }
    wyrm_table_set_pad (set, rows);
    where.orientation = facing;
    fill_tables (set, &where, rows);
    if (set->widths && set->n_orientations == WYRM_N_ORIENTATIONS) {
      wyrm_rows_turn_over (rows, set->length);
      where.orientation |= WYRM_FLIP_V;
      fill_tables (set, &where, rows);
    }
  }
  return TRUE;
}

static gboolean
fill (const WyrmTableSet *set, int frame, int field, GError **error)
{
  g_autoptr (WyrmFrame) copy = wyrm_frame_copy (wyrm_sprite_frame (set->sprite, frame));

  for (WyrmTable where = { .frame = frame, .field = field }; where.player < copy->shape.n_players;
       where.player++) {
    if (!conform_player (set, copy, &where, error) || !add_player (set, copy, where, error))
      return FALSE;
  }
  wyrm_player_tables_find_starts (set, frame, field);
  return TRUE;
}

void
wyrm_player_tables_find_starts (const WyrmTableSet *set, int frame, int field)
{
  for (int player = 0; player < set->sprite->shape.n_players; player++)
    find_starts (set, (WyrmTable){ .frame = frame, .field = field, .player = player });
}

const WyrmKindTables wyrm_player_tables = { list_roles, fill };
