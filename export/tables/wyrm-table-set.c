#include "export/tables/wyrm-table-set.h"

#include "export/tables/wyrm-conform.h"
#include "export/tables/wyrm-tight-packer.h"

#include <glib/gi18n.h>

enum { MAX_LENGTH = WYRM_MAX_SCANLINES + 2 * WYRM_MAX_PADDING };

/* The padded rows of one field of a frame, by player and orientation. */
typedef struct {
  WyrmRow rows[WYRM_MAX_PLAYERS][WYRM_N_ORIENTATIONS][MAX_LENGTH];
} Poses;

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
  const bool widths = layout->shifts == WYRM_SHIFTS_NUSIZ;
  const int n_facings = MIN (set->n_orientations, 2);

  for (int turn = 0; turn < (widths ? set->n_orientations : 1); turn++) {
    add_role (set, WYRM_TABLE_BITS, field, player, widths ? turn : WYRM_ANY_ORIENTATION);
    if (layout->colors == WYRM_COLORS_ROW)
      add_role (set, WYRM_TABLE_COLOR, field, player, widths ? turn : WYRM_ANY_ORIENTATION);
    if (widths)
      add_role (set, WYRM_TABLE_MOVE, field, player, turn);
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

static WyrmNeeds
needs_of (const WyrmLayout *layout)
{
  return (layout->shifts != WYRM_SHIFTS_NUSIZ ? WYRM_NEEDS_ONE_WIDTH : 0) |
         (layout->shifts == WYRM_SHIFTS_NONE ? WYRM_NEEDS_NO_SHIFTS : 0) |
         (layout->colors == WYRM_COLORS_PLAYER ? WYRM_NEEDS_ONE_COLOR : 0);
}

static gboolean
pose_player (const WyrmTableSet *set, const WyrmFrame *frame, const WyrmTable *where, Poses *poses,
             GError **error)
{
  const int above = set->layout.pad_above, height = frame->shape.height;

  for (int turn = 0; turn < set->n_orientations; turn++) {
    WyrmRow *rows = poses->rows[where->player][turn];

    if (turn & WYRM_FLIP_V) {
      memcpy (rows, poses->rows[where->player][turn ^ WYRM_FLIP_V], set->length * sizeof *rows);
      wyrm_rows_turn_over (rows, set->length);
      continue;
    }

    const int stuck =
        wyrm_orient_rows (set->sprite, frame, where->field, where->player, turn, rows + above);

    if (stuck >= 0)
      return wyrm_refuse_mirror (set->sprite, where, stuck, error);
    for (int y = 0; y < set->length; y++) {
      if (y < above || y >= above + height) {
        rows[y] = rows[y < above ? above : above + height - 1];
        rows[y].bits = 0;
      }
    }
  }
  return TRUE;
}

/* The entry for a row, counted from the top. */
static WyrmEntry *
entry_at (const WyrmTableSet *set, const WyrmTable *table, int y)
{
  return &table->entries[set->layout.order == WYRM_TOP_FIRST ? y : table->length - 1 - y];
}

/* Whether a row's entry holds the shift that leads to it (1), or the one that leaves it (0). */
static int
leads (const WyrmTableSet *set)
{
  return set->layout.shift_row == WYRM_SHIFT_ROW_THIS;
}

/* Adds one player's part to a table, whose entries begin as 0. */
static void
fill_table (const WyrmTableSet *set, const WyrmTable *table, int player, const WyrmRow *rows)
{
  const bool moves = table->kind == WYRM_TABLE_MOVE;
  const bool shifts = moves || table->kind == WYRM_TABLE_SHIFT;
  const int drop = table->player == WYRM_BOTH_PLAYERS ? 4 * player : 0;
  WyrmEntry entries[MAX_LENGTH];
  WyrmTable plain = *table; /* bottom row first, and each shift leading to its row */

  plain.entries = entries;
  plain.kind = shifts ? WYRM_TABLE_SHIFT : table->kind;
  wyrm_table_fill (&plain, rows);
  for (int y = 0; y < set->length; y++) {
    const int index = set->length - 1 - y - (shifts && !leads (set));

    *entry_at (set, table, y) |=
        (index >= 0 ? entries[index] >> drop : 0) | (moves ? wyrm_row_nusiz (&rows[y]) : 0);
  }
}

/* Flags what cannot show: the colour of a blank row, and shifts above and below the lit rows. A
 * player that changes width keeps its moves, since they decide where the TIA is exact. */
static void
free_entries (const WyrmTableSet *set, const WyrmTable *table, int player, const WyrmRow *rows)
{
  const WyrmLitRows lit = wyrm_lit_rows (rows, set->length);
  const bool shares = table->player == WYRM_BOTH_PLAYERS && set->sprite->shape.n_players == 2;

  for (int y = 0; y < set->length; y++) {
    WyrmEntry *entry = entry_at (set, table, y);

    if (table->kind == WYRM_TABLE_COLOR && rows[y].bits == 0)
      *entry |= WYRM_ENTRY_ANY;
    if (table->kind == WYRM_TABLE_SHIFT &&
        (y < lit.first + leads (set) || y >= lit.last + leads (set)))
      *entry |= shares && player == 1 ? WYRM_ENTRY_ANY_LOW : WYRM_ENTRY_ANY_HIGH;
  }
}

static bool
serves (const WyrmTable *table, int field, int player)
{
  return table->field == field && (table->player == player || table->player == WYRM_BOTH_PLAYERS);
}

/* Where a player must start for its first lit row to land in place, given the shifts that were
 * packed. Upside down, a constant width reads the other facing's shifts backwards. */
static int
find_start (const WyrmTableSet *set, const WyrmTable *where, const Poses *poses, int turn)
{
  const bool backwards = turn & WYRM_FLIP_V && set->layout.shifts != WYRM_SHIFTS_NUSIZ;
  const WyrmRow *rows = poses->rows[where->player][backwards ? turn ^ WYRM_FLIP_V : turn];
  const int reads = backwards ? turn ^ (WYRM_FLIP_V | WYRM_FLIP_H) : turn;
  const int anchor = wyrm_lit_rows (rows, set->length).first;
  int position = wyrm_row_position (&rows[anchor]);

  for (guint role = 0; role < set->roles->len; role++) {
    const WyrmTable *table = wyrm_table_set_table (set, where->frame, role);
    const int lift = table->player == WYRM_BOTH_PLAYERS ? 4 * where->player : 0;

    if (table->kind < WYRM_TABLE_SHIFT || table->orientation != reads ||
        !serves (table, where->field, where->player))
      continue;
    for (int y = 0; y < set->length; y++) {
      if ((y < anchor + leads (set)) != backwards)
        position += (int8_t) (*entry_at (set, table, y) << lift & 0xF0) / 16;
    }
  }
  return wyrm_start_of (set->sprite, position);
}

typedef enum { FILL, FREE, PLACE } Pass;

static void
visit_player (WyrmTableSet *set, const WyrmTable *where, const Poses *poses, Pass pass)
{
  WyrmPlayerSetup *setup = wyrm_table_set_setup (set, where->frame, where->field, where->player);

  if (pass == PLACE) {
    setup->size = wyrm_row_nusiz (poses->rows[where->player][0]);
    for (int turn = 0; turn < set->n_orientations; turn++)
      setup->start[turn] = find_start (set, where, poses, turn);
    return;
  }
  for (guint role = 0; role < set->roles->len; role++) {
    const WyrmTable *table = wyrm_table_set_table (set, where->frame, role);

    if (serves (table, where->field, where->player) && !wyrm_table_set_role (set, role)->dropped)
      (pass == FILL ? fill_table : free_entries) (
          set, table, where->player, poses->rows[where->player][MAX (table->orientation, 0)]);
  }
}

/* Poses are made again for each pass, since those of a large sprite would fill the memory. */
static gboolean
visit_frames (WyrmTableSet *set, bool steady, Pass pass, GError **error)
{
  const WyrmSprite *sprite = set->sprite;
  WyrmTable where = { 0 };
  Poses poses;

  for (where.frame = 0; where.frame < (int) sprite->frames->len; where.frame++) {
    g_autoptr (WyrmFrame) frame = wyrm_frame_copy (wyrm_sprite_frame (sprite, where.frame));

    for (where.field = 0; where.field < sprite->shape.n_fields; where.field++) {
      for (where.player = 0; where.player < sprite->shape.n_players; where.player++) {
        if (steady)
          wyrm_steady_rows (wyrm_frame_edit_rows (frame, where.field, where.player),
                            sprite->shape.height);
        if (!wyrm_conform (sprite, frame, &where, needs_of (&set->layout), _ ("this layout"),
                           error) ||
            !pose_player (set, frame, &where, &poses, error))
          return FALSE;
        visit_player (set, &where, &poses, pass);
      }
    }
  }
  return TRUE;
}

static bool
is_constant (const WyrmTableSet *set, guint role)
{
  for (guint frame = 0; frame < set->sprite->frames->len; frame++) {
    const WyrmEntry *entries = wyrm_table_set_table (set, frame, role)->entries;

    if (memcmp (entries, entries + 1, (set->length - 1) * sizeof *entries) != 0)
      return false;
  }
  return true;
}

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
    if (!wyrm_table_set_role (set, i % n_roles)->dropped)
      g_ptr_array_add (kept, &set->tables[i]);
  }
  return kept;
}

static WyrmTableSet *
allocate (const WyrmSprite *sprite, const WyrmLayout *layout)
{
  WyrmTableSet *set = g_new0 (WyrmTableSet, 1);
  const WyrmShape shape = sprite->shape;

  set->sprite = sprite;
  set->layout = resolve (sprite, *layout);
  set->length = layout->pad_above + shape.height + layout->pad_below;
  set->n_orientations = WYRM_N_ORIENTATIONS >> set->layout.facings;
  set->roles = g_array_new (FALSE, FALSE, sizeof (WyrmTableRole));
  for (int i = 0; i < shape.n_fields * shape.n_players; i++)
    list_roles (set, i / shape.n_players, i % shape.n_players);

  const gsize n_roles = set->roles->len, n_tables = sprite->frames->len * n_roles;

  set->tables = g_new (WyrmTable, n_tables);
  set->entries = g_new0 (WyrmEntry, n_tables * set->length);
  set->setups =
      g_new0 (WyrmPlayerSetup, (gsize) sprite->frames->len * shape.n_fields * shape.n_players);
  for (gsize i = 0; i < n_tables; i++) {
    set->tables[i] = wyrm_table_set_role (set, i % n_roles)->like;
    set->tables[i].frame = (int) (i / n_roles);
    set->tables[i].entries = &set->entries[i * set->length];
  }
  return set;
}

/* steady slides bits first, and loose frees the entries that do not show. */
static WyrmTableSet *
build (const WyrmSprite *sprite, const WyrmLayout *layout, bool steady, bool loose, GError **error)
{
  g_autoptr (WyrmTableSet) set = allocate (sprite, layout);

  if (!visit_frames (set, steady, FILL, error))
    return NULL;

  g_autoptr (GPtrArray) kept = drop_roles (set);

  if (loose)
    visit_frames (set, steady, FREE, NULL);
  set->packer = wyrm_pack_tightly (kept, layout->packing);
  visit_frames (set, steady, PLACE, NULL);
  return g_steal_pointer (&set);
}

WyrmTableSet *
wyrm_table_set_new (const WyrmSprite *sprite, const WyrmLayout *layout, GError **error)
{
  const bool tight = layout->packing == WYRM_PACKING_TIGHT;
  g_autoptr (WyrmTableSet) as_drawn = build (sprite, layout, false, tight, error);
  g_autoptr (WyrmTableSet) steadied =
      tight && as_drawn != NULL ? build (sprite, layout, true, true, NULL) : NULL;

  if (steadied != NULL && wyrm_table_set_span (steadied) < wyrm_table_set_span (as_drawn))
    return g_steal_pointer (&steadied);
  return g_steal_pointer (&as_drawn);
}

void
wyrm_table_set_free (WyrmTableSet *set)
{
  g_clear_pointer (&set->packer, wyrm_packer_free);
  g_array_unref (set->roles);
  g_free (set->tables);
  g_free (set->entries);
  g_free (set->setups);
  g_free (set);
}

int
wyrm_table_set_span (const WyrmTableSet *set)
{
  const WyrmPage *last = wyrm_packer_page (set->packer, set->packer->pages->len - 1);

  return last->address + wyrm_page_length (last);
}
