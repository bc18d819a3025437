/* Guesses what a recipe leaves open, and notes each guess. */
#include "import/source/wyrm-sprite-builder.h"
#include "model/wyrm-error.h"

#include <glib/gi18n.h>

enum { TALLEST_GUESS = 64, MOST_PAIRS_NAMED = 8 };

static void
settle_order (WyrmPlan *plan)
{
  WyrmRecipe *recipe = &plan->recipe;
  const WyrmSourceTable *first = plan->picks->tables[0][0];

  recipe->order = recipe->order != WYRM_ORDER_UNKNOWN ? recipe->order : first->order;
  if (recipe->order == WYRM_ORDER_UNKNOWN) {
    recipe->order = WYRM_ORDER_BOTTOM_FIRST;
    wyrm_note (plan->import->notes, "%s",
               _ ("Assumed that the bottom row comes first. If a picture is upside down, change "
                  "the row order."));
  }
  recipe->row_scanlines = recipe->row_scanlines ? recipe->row_scanlines : first->row_scanlines;
  if (recipe->row_scanlines == 0) {
    recipe->row_scanlines = 1;
    wyrm_note (plan->import->notes, "%s", _ ("Assumed one scanline for each row."));
  }
}

/* For one long table: the length of its colours if that divides it, or else eight rows. */
static int
guess_height (const WyrmPick *pick, int most)
{
  const WyrmSourceTable *colors = pick->tables[0][WYRM_SOURCE_COLORS];
  const int rows = wyrm_table_rows (pick->tables[0][0]);
  const int shared = colors != NULL ? wyrm_table_rows (colors) : 0;

  if (shared >= 4 && shared <= TALLEST_GUESS && shared < rows && rows % shared == 0)
    return shared;
  return rows > most ? WYRM_PLAYER_BITS : 0;
}

static gboolean
settle_height (WyrmPlan *plan, GError **error)
{
  WyrmRecipe *recipe = &plan->recipe;
  const int most = WYRM_MAX_SCANLINES / recipe->row_scanlines;
  const WyrmPick *tallest = plan->picks;
  bool uneven = false;

  for (const WyrmPick *pick = plan->picks; pick < plan->picks + plan->n_picks; pick++) {
    const int more = wyrm_table_rows (pick->tables[0][0]) - wyrm_table_rows (tallest->tables[0][0]);

    uneven |= more != 0;
    tallest = more > 0 ? pick : tallest;
    plan->n_players = pick->tables[1][0] != NULL ? 2 : plan->n_players;
  }
  if (recipe->frame_height == 0)
    recipe->frame_height = tallest->tables[0][0]->frame_height;
  if (recipe->frame_height == 0 &&
      (!tallest->tables[0][0]->declared || wyrm_table_rows (tallest->tables[0][0]) > most)) {
    recipe->frame_height = guess_height (tallest, most);
    if (recipe->frame_height > 0)
      wyrm_note (plan->import->notes, _ ("Assumed that “%s” holds frames of %d rows."),
                 tallest->tables[0][0]->name, recipe->frame_height);
    else
      wyrm_note (plan->import->notes, "%s", _ ("Assumed that each label holds one frame."));
  }
  if (recipe->frame_height == 0 && uneven)
    wyrm_note (plan->import->notes,
               _ ("The frames of “%s” differ in height, so short ones end in blank rows."),
               plan->name);
  plan->height = recipe->frame_height > 0 ? recipe->frame_height
                                          : MAX (1, wyrm_table_rows (tallest->tables[0][0]));
  if (plan->height > most)
    return wyrm_fail (error, WYRM_ERROR_LIMIT,
                      _ ("“%s” would be %d scanlines tall, and the limit is %d"), plan->name,
                      plan->height * recipe->row_scanlines, WYRM_MAX_SCANLINES);

  const int room = WYRM_MAX_FRAMES - (int) wyrm_document_n_frames (plan->import->document);

  for (int i = 0; i < plan->n_picks && plan->n_frames <= room; i++)
    plan->n_frames += wyrm_plan_n_frames (plan, &plan->picks[i]);
  if (plan->n_frames > room)
    return wyrm_fail (error, WYRM_ERROR_LIMIT,
                      _ ("the tables hold more than the limit of %d frames. Choose fewer."),
                      WYRM_MAX_FRAMES);
  return TRUE;
}

/* Returns WYRM_PACKED_UNKNOWN if there are no shifts. */
static WyrmShiftPacking
guess_packing (const WyrmPlan *plan)
{
  bool any = false, own = false;
  unsigned low_nibbles = 0; /* a bit for each value */

  for (int i = 0; i < plan->n_picks * WYRM_MAX_PLAYERS; i++) {
    const WyrmSourceTable *table = plan->picks[i / 2].tables[i % 2][WYRM_SOURCE_SHIFTS];

    any |= table != NULL;
    own |= table != NULL && i % 2 == 1 && table != plan->picks[i / 2].tables[0][WYRM_SOURCE_SHIFTS];
    for (int at = 0; table != NULL && at < MIN (table->length, WYRM_MAX_SCANLINES); at++)
      low_nibbles |= 1U << (table->bytes[at] & 0xF);
  }
  if (!any || low_nibbles <= 1)
    return any ? WYRM_PACKED_TABLE : WYRM_PACKED_UNKNOWN;
  if ((low_nibbles & ~(1U << 0 | 1U << 5 | 1U << 7)) == 0 && (own || plan->n_players == 1))
    return WYRM_PACKED_NUSIZ;
  return own ? WYRM_PACKED_TABLE : WYRM_PACKED_NIBBLES;
}

static void
settle_shifts (WyrmPlan *plan)
{
  static const char *const packings[] = {
    [WYRM_PACKED_TABLE] = N_ ("Assumed that each player has a shift table of its own."),
    [WYRM_PACKED_NIBBLES] =
        N_ ("Assumed that shifts have P0 in the high nibble and P1 in the low."),
    [WYRM_PACKED_NUSIZ] = N_ ("Assumed that shifts have the row’s NUSIZ in their low bits."),
  };
  WyrmRecipe *recipe = &plan->recipe;
  GPtrArray *notes = plan->import->notes;
  const WyrmShiftPacking guess = guess_packing (plan);

  if (guess != WYRM_PACKED_UNKNOWN && recipe->packing == WYRM_PACKED_UNKNOWN) {
    recipe->packing = guess;
    wyrm_note (notes, "%s", _ (packings[guess]));
  }
  if (guess != WYRM_PACKED_UNKNOWN && recipe->timing == WYRM_MOVES_UNKNOWN) {
    const bool next = recipe->packing == WYRM_PACKED_NUSIZ;

    recipe->timing = next ? WYRM_MOVES_NEXT_ROW : WYRM_MOVES_THIS_ROW;
    wyrm_note (notes, "%s",
               next ? _ ("Assumed that a row’s shift moves the row below it.")
                    : _ ("Assumed that a row’s shift moves that row."));
  }
  if (recipe->pixel_width == 0 && recipe->packing != WYRM_PACKED_NUSIZ)
    wyrm_note (notes, "%s", _ ("Assumed single-width pixels."));
  recipe->pixel_width = MAX (recipe->pixel_width, 1);
  if (!recipe->has_gap)
    recipe->gap = WYRM_PLAYER_BITS * recipe->pixel_width;
  if (!recipe->has_gap && plan->n_players > 1 && plan->picks->tables[0][0]->partner == NULL)
    wyrm_note (notes, _ ("Assumed that the second player starts %d clocks right of the first."),
               recipe->gap);
}

static void
compare_remarks (GPtrArray *notes, const WyrmSourceTable *bitmap, const WyrmSourceTable *colors)
{
  for (int i = 0; i < MIN (bitmap->length, colors->length); i++) {
    if (bitmap->bytes[i] != 0 && (bitmap->remarks->bytes[i] ^ colors->bytes[i]) > 1) {
      wyrm_note (notes, _ ("The comments of “%s” disagree with “%s”. The table was used."),
                 bitmap->name, colors->name);
      return;
    }
  }
}

/* Adds what was paired by a guess to a list, and notes what is amiss. */
static void
explain_player (GPtrArray *notes, const WyrmSourceTable *const *tables, GPtrArray *pairs)
{
  const WyrmSourceTable *bitmap = tables[WYRM_SOURCE_BITMAP], *colors = tables[WYRM_SOURCE_COLORS];
  const WyrmSourceTable *likely[] = { NULL, bitmap->colors, bitmap->shifts };

  for (int role = WYRM_SOURCE_COLORS; role < WYRM_N_TABLE_ROLES; role++) {
    if (likely[role] != NULL && likely[role]->fault != NULL && tables[role] == NULL)
      wyrm_note (notes, _ ("“%s” was left out. %s."), likely[role]->name, likely[role]->fault);
    if (tables[role] != NULL && tables[role] == likely[role] && tables[role] != bitmap->remarks)
      g_ptr_array_add (pairs, g_strconcat (bitmap->name, " + ", tables[role]->name, NULL));
  }
  if (colors == NULL)
    wyrm_note (notes, "%s", _ ("A bitmap with no colour table is white."));
  else if (colors == bitmap->remarks)
    wyrm_note (notes, "%s", _ ("Colours were taken from the comments beside the rows."));
  else if (bitmap->remarks != NULL)
    compare_remarks (notes, bitmap, colors);
  if (bitmap->mirrored)
    wyrm_note (notes, _ ("The mark of “%s” lacks brev:1, so bit 0 is on the left."), bitmap->name);
  if (bitmap->n_marked > 0 && bitmap->n_marked < bitmap->length)
    wyrm_note (notes, _ ("Only the marked part of “%s” was read."), bitmap->name);
}

static void
explain_pairs (const WyrmPlan *plan)
{
  g_autoptr (GPtrArray) pairs = g_ptr_array_new_null_terminated (1, g_free, TRUE);

  for (int i = 0; i < plan->n_picks * WYRM_MAX_PLAYERS; i++) {
    if (plan->picks[i / 2].tables[i % 2][0] != NULL)
      explain_player (plan->import->notes, plan->picks[i / 2].tables[i % 2], pairs);
  }
  if (pairs->len > MOST_PAIRS_NAMED) {
    g_ptr_array_set_size (pairs, MOST_PAIRS_NAMED);
    g_ptr_array_add (pairs, g_strdup ("…"));
  }

  g_autofree char *list = g_strjoinv (", ", (char **) pairs->pdata);

  if (pairs->len > 0)
    wyrm_note (plan->import->notes, _ ("Paired %s."), list);
}

gboolean
wyrm_plan_settle (WyrmPlan *plan, GError **error)
{
  settle_order (plan);
  if (!settle_height (plan, error))
    return FALSE;
  settle_shifts (plan);
  explain_pairs (plan);
  return TRUE;
}
