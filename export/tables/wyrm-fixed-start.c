/* One start for all frames, for a kernel that positions its players without looking at the frame.
 * The shifts above a frame's first lit row then carry the player from there to that row. */
#include "export/tables/wyrm-kind-tables.h"
#include "export/tables/wyrm-overlap-search.h"

#include <glib/gi18n.h>

/* How one frame's player reaches its first lit row. */
typedef struct {
  WyrmTable *shifts;
  int n_steps;  /* entries of that table, from the top */
  int low_bit;  /* of this player's nibble */
  WyrmRow *row; /* blank only in a blank frame */
  int start;    /* as the frame was drawn */
  int leftmost; /* start from which it can be reached */
  int *fixed_start;
} Approach;

/* HMPx holds a signed nibble in which positive means left. */
static int
step_of (int nibble)
{
  return (nibble & 8) - (nibble & 7);
}

static WyrmEntry
with_step (WyrmEntry entry, const Approach *approach, int step)
{
  return (entry & ~(0x0F << approach->low_bit)) | (-step & 0x0F) << approach->low_bit;
}

static int
step_at (const WyrmTableSet *set, const Approach *approach, int y)
{
  return step_of (*wyrm_table_set_entry (set, approach->shifts, y) >> approach->low_bit);
}

/* Only the shift that leads to the top row is not also a step between the sprite's rows. */
static int
most_right (const WyrmTableSet *set, int y)
{
  return y < wyrm_table_set_leads (set) ? WYRM_MAX_STEP_UNFLIPPED
                                        : wyrm_sprite_max_step (set->sprite);
}

static Approach
approach_of (const WyrmTableSet *set, WyrmTable where, int frame)
{
  WyrmPlayerSetup *setup = wyrm_table_set_setup (set, frame, where.field, where.player);

  where.frame = frame;

  Approach approach = { wyrm_table_set_find_shifts (set, &where), .low_bit = 4,
                        .row = &setup->anchor[where.orientation],
                        .fixed_start = &setup->fixed_start[where.orientation] };

  if (approach.shifts != NULL) {
    approach.n_steps = setup->anchor_y[where.orientation] + wyrm_table_set_leads (set);
    approach.low_bit -= approach.shifts->player == WYRM_BOTH_PLAYERS ? 4 * where.player : 0;
  }
  approach.start = approach.leftmost = wyrm_row_position (approach.row);
  for (int y = 0; y < approach.n_steps; y++) {
    approach.start -= step_at (set, &approach, y);
    approach.leftmost -= most_right (set, y);
  }
  return approach;
}

/* Finds the start that the most frames were drawn with, or the nearest to it that reaches them all.
 * Returns -1, or else the first frame that is out of reach of those before it. */
static int
choose_start (const WyrmTableSet *set, const WyrmTable *where, int *start)
{
  g_autoptr (GHashTable) counts = g_hash_table_new (NULL, NULL);
  int lowest = G_MININT, highest = G_MAXINT, most = 0;

  *start = approach_of (set, *where, 0).start;
  for (int frame = 0; frame < (int) set->sprite->frames->len; frame++) {
    const Approach approach = approach_of (set, *where, frame);
    const int position = wyrm_row_position (approach.row);
    gpointer key = GINT_TO_POINTER (approach.start);
    const int count = GPOINTER_TO_INT (g_hash_table_lookup (counts, key)) + 1;

    if (approach.row->bits == 0)
      continue;
    lowest = MAX (lowest, approach.leftmost);
    highest = MIN (highest, position + WYRM_MAX_STEP * approach.n_steps);
    if (lowest > highest)
      return frame;
    g_hash_table_insert (counts, key, GINT_TO_POINTER (count));
    if (count > most) {
      most = count;
      *start = approach.start;
    }
  }
  *start = CLAMP (*start, lowest, highest);
  return -1;
}

/* The shifts stay as drawn as far as they can, and the top ones make up the difference. For tight
 * packing they are all made as late as they can be, so that the tables begin alike. */
static void
lead_from (const WyrmTableSet *set, const Approach *approach, int start)
{
  const bool late = set->options.mark_unseen;
  const int any = approach->low_bit == 0 ? WYRM_ENTRY_ANY_LOW : WYRM_ENTRY_ANY_HIGH;
  int lacking = (late ? wyrm_row_position (approach->row) : approach->start) - start;

  if (approach->row->bits == 0) {
    approach->row->left = (int16_t) (approach->row->left - lacking);
    lacking = 0;
  }
  for (int i = 0; i < approach->n_steps; i++) {
    const int y = late ? approach->n_steps - 1 - i : i;
    const int drawn = late ? 0 : step_at (set, approach, y);
    const int step = CLAMP (drawn + lacking, -WYRM_MAX_STEP, most_right (set, y));
    WyrmEntry *entry = wyrm_table_set_entry (set, approach->shifts, y);

    lacking -= step - drawn;
    *entry = with_step (*entry & ~any, approach, step);
  }
}

/* There is a shift table, or none, for each field, player and orientation. */
static int
n_places (const WyrmTableSet *set)
{
  const WyrmShape shape = set->sprite->shape;

  return shape.n_fields * shape.n_players * wyrm_table_set_n_own_orientations (set);
}

static WyrmTable
place_at (const WyrmTableSet *set, int index)
{
  const int n_orientations = wyrm_table_set_n_own_orientations (set);
  const int n_players = set->sprite->shape.n_players;

  return (WyrmTable){ .field = index / n_orientations / n_players,
                      .player = index / n_orientations % n_players,
                      .orientation = index % n_orientations };
}

gboolean
wyrm_fix_starts (WyrmTableSet *set, GError **error)
{
  const int n = n_places (set);
  WyrmTable places[WYRM_MAX_FIELDS * WYRM_MAX_PLAYERS * WYRM_N_ORIENTATIONS];
  int starts[G_N_ELEMENTS (places)];

  for (int i = 0; i < n; i++) {
    places[i] = place_at (set, i);
    places[i].frame = choose_start (set, &places[i], &starts[i]);
    if (places[i].frame < 0)
      continue;
    if (set->layout.start == WYRM_START_AUTO) {
      set->layout.start = WYRM_START_FRAME;
      return TRUE;
    }

    g_autofree char *why = g_strdup_printf (
        _ ("this layout has one start for all frames, but P%d begins too far from where it does in "
           "earlier ones; blank rows above would let it shift that far"),
        wyrm_sprite_player (set->sprite, places[i].player));

    return wyrm_refuse_frame (set->sprite, &places[i], why, error);
  }
  for (int i = 0; i < n; i++) {
    for (int frame = 0; frame < (int) set->sprite->frames->len; frame++) {
      const Approach approach = approach_of (set, places[i], frame);

      lead_from (set, &approach, starts[i]);
      *approach.fixed_start = starts[i];
    }
  }
  set->layout.start = WYRM_START_FIXED;
  return TRUE;
}

/* The approach with an index into kept. Its n_steps is 0 unless it has shifts to be packed. */
static Approach
packed_approach (const WyrmTableSet *set, int index)
{
  const int n_frames = (int) set->sprite->frames->len, frame = index % n_frames;
  Approach approach = approach_of (set, place_at (set, index / n_frames), frame);

  if (approach.shifts != NULL &&
      wyrm_table_set_role (set, approach.shifts - set->frames[frame]->tables)->dropped)
    approach.n_steps = 0;
  return approach;
}

static WyrmEntry
flag_for (const Approach *approach, WyrmEntry high, WyrmEntry low)
{
  return approach->low_bit == 0 ? low : high;
}

void
wyrm_loosen_starts (WyrmTableSet *set, const int *kept)
{
  for (int i = 0; i < n_places (set) * (int) set->sprite->frames->len; i++) {
    const Approach approach = packed_approach (set, i);
    const int distance = ABS (wyrm_row_position (approach.row) - *approach.fixed_start);
    const int n_free = approach.n_steps - kept[i] - distance / WYRM_MAX_STEP - 1;

    for (int y = 0; n_free > 0 && y < approach.n_steps; y++) {
      WyrmEntry *entry = wyrm_table_set_entry (set, approach.shifts, y);

      *entry &= ~(0x0F << approach.low_bit);
      *entry |= y < n_free ? flag_for (&approach, WYRM_ENTRY_ANY_HIGH, WYRM_ENTRY_ANY_LOW)
                           : flag_for (&approach, WYRM_ENTRY_LATER_HIGH, WYRM_ENTRY_LATER_LOW);
    }
  }
}

/* Where a table's entry for a row lies in its page. */
static WyrmEntry *
packed_entry (const WyrmTableSet *set, const WyrmTable *table, int y)
{
  return &wyrm_packer_page (set->packer, table->page)
              ->entries[table->offset + (wyrm_table_set_entry (set, table, y) - table->entries)];
}

/* Sets the nibbles that are still open, from the lit row up, and closes them. */
static bool
make_up_sum (const WyrmTableSet *set, const Approach *approach)
{
  const WyrmEntry open = flag_for (approach, WYRM_ENTRY_ANY_HIGH | WYRM_ENTRY_LATER_HIGH,
                                   WYRM_ENTRY_ANY_LOW | WYRM_ENTRY_LATER_LOW);
  const int half = WYRM_SCREEN_WIDTH / 2;
  int lacking = wyrm_row_position (approach->row) - *approach->fixed_start;

  for (int y = 0; y < approach->n_steps; y++) {
    const WyrmEntry entry = *packed_entry (set, approach->shifts, y);

    lacking -= entry & open ? 0 : step_of (entry >> approach->low_bit);
  }
  lacking = wyrm_wrap_column (lacking + half) - half;
  for (int y = approach->n_steps - 1; y >= 0; y--) {
    WyrmEntry *entry = packed_entry (set, approach->shifts, y);
    const int step = CLAMP (lacking, -WYRM_MAX_STEP, WYRM_MAX_STEP_UNFLIPPED);

    if (*entry & open) {
      *entry = with_step (*entry & ~open, approach, step);
      lacking -= step;
    }
  }
  return lacking == 0;
}

typedef struct {
  int index, end; /* how far down its page the approach's last shift lies */
} Turn;

static int
compare_turns (gconstpointer first, gconstpointer second)
{
  return ((const Turn *) first)->end - ((const Turn *) second)->end;
}

/* The shifts that one approach kept may lie among the freed ones of another that ends further down,
 * so it goes first. */
bool
wyrm_restore_starts (WyrmTableSet *set, int *kept)
{
  g_autoptr (GArray) turns = g_array_new (FALSE, FALSE, sizeof (Turn));
  bool whole = true;

  for (int i = 0; i < n_places (set) * (int) set->sprite->frames->len; i++) {
    const Approach approach = packed_approach (set, i);

    if (approach.n_steps > 0) {
      const int offset = approach.shifts->offset;
      const Turn turn = { i, approach.n_steps +
                                 (set->layout.order == WYRM_TOP_FIRST ? offset : -offset) };

      g_array_append_val (turns, turn);
    }
  }
  g_array_sort (turns, compare_turns);
  for (guint i = 0; i < turns->len; i++) {
    const int index = g_array_index (turns, Turn, i).index;
    const Approach approach = packed_approach (set, index);

    if (!make_up_sum (set, &approach)) {
      kept[index] = 2 * kept[index] + 1;
      whole = false;
    }
  }
  return whole;
}
