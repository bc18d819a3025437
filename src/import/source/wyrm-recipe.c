#include "import/source/wyrm-plan.h"
#include "import/source/wyrm-source-private.h"
#include "model/wyrm-validate.h"

#include <glib/gi18n.h>

enum { TALLEST_GUESS = 64, MOST_PAIRS_NAMED = 8 };

/* A spoilt companion is left out, and the notes say so. */
static void
set_player (WyrmPick *pick, int player, const WyrmSourceTable *bitmap)
{
  const WyrmSourceTable **tables = pick->tables[player];

  tables[WYRM_SOURCE_BITMAP] = bitmap;
  tables[WYRM_SOURCE_COLORS] = bitmap != NULL ? bitmap->colors : NULL;
  tables[WYRM_SOURCE_SHIFTS] = bitmap != NULL ? bitmap->shifts : NULL;
  for (int role = WYRM_SOURCE_COLORS; role < WYRM_N_TABLE_ROLES; role++)
    tables[role] = tables[role] != NULL && tables[role]->fault == NULL ? tables[role] : NULL;
}

WyrmPick
wyrm_pick_new (const WyrmSourceTable *bitmap)
{
  WyrmPick pick;

  set_player (&pick, 0, bitmap);
  set_player (&pick, 1, bitmap->partner);
  return pick;
}

void
wyrm_pick_set_partner (WyrmPick *pick, const WyrmSourceTable *bitmap)
{
  set_player (pick, 1, bitmap);
}

GArray *
wyrm_picks_likely (const WyrmSource *source)
{
  GArray *picks = g_array_new (FALSE, FALSE, sizeof (WyrmPick));
  const WyrmSourceTable *best = source->ranked->pdata[0];

  for (guint i = 0; i < source->ranked->len; i++) {
    const WyrmSourceTable *table = source->ranked->pdata[i];
    const WyrmPick pick = wyrm_pick_new (table);

    if (wyrm_source_table_is_likely (table) ||
        (!wyrm_source_table_is_likely (best) &&
         (table == best || (table->fault == NULL && table->kind == WYRM_SOURCE_BITMAP &&
                            g_str_equal (table->group, best->group)))))
      g_array_append_val (picks, pick);
  }
  return picks;
}

void
wyrm_picks_explain (const WyrmSource *source, const GArray *picks, GPtrArray *notes)
{
  for (guint i = 0; i < source->ranked->len; i++) {
    const WyrmSourceTable *table = source->ranked->pdata[i];

    if (table->fault != NULL)
      wyrm_note (notes, _ ("“%s” was left out. %s."), table->name, table->fault);
  }
  if (picks->len < source->ranked->len &&
      !g_array_index (picks, WyrmPick, 0).tables[0][0]->declared)
    wyrm_note (notes, _ ("Of %u tables, took the %u that look most like sprites."),
               source->ranked->len, picks->len);
}

gboolean
wyrm_source_select (const WyrmSource *source, const char *label, GPtrArray *tables, GError **error)
{
  g_autoptr (GError) missing = NULL;
  const WyrmSourceTable *found = wyrm_source_find (source, label, &missing);
  const guint before = tables->len;

  if (found != NULL)
    g_ptr_array_add (tables, (gpointer) found);
  for (guint i = 0; found == NULL && i < source->tables->len; i++) {
    WyrmSourceTable *table = wyrm_source_table (source, i);

    if (g_ascii_strcasecmp (table->group, label) == 0 && !table->is_partner)
      g_ptr_array_add (tables, table);
  }
  if (tables->len == before)
    g_propagate_error (error, g_steal_pointer (&missing));
  return tables->len > before;
}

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
    wyrm_note (notes, "%s", _ ("A bitmap with no color table is white."));
  else if (colors == bitmap->remarks)
    wyrm_note (notes, "%s", _ ("Colors were taken from the comments beside the rows."));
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

static gboolean
add_sprite (const WyrmRecipe *recipe, const WyrmSource *source, const GArray *picks,
            WyrmImport *import, GError **error)
{
  const WyrmSourceTable *first = g_array_index (picks, WyrmPick, 0).tables[0][0];
  const char *label = picks->len > 1 || first->declared ? first->group : first->name;
  g_autofree char *stem = wyrm_path_stem (source->name);
  WyrmPlan plan = { .import = import,
                    .name = g_str_has_prefix (label, WYRM_NO_LABEL) ? stem : label,
                    .picks = (WyrmPick *) picks->data,
                    .n_picks = (int) picks->len,
                    .recipe = *recipe,
                    .n_players = 1 };

  if (first->sprite != NULL) {
    wyrm_document_add_sprite (import->document, wyrm_sprite_copy (first->sprite));
    return TRUE;
  }
  settle_order (&plan);
  if (!settle_height (&plan, error))
    return FALSE;
  settle_shifts (&plan);
  explain_pairs (&plan);
  return wyrm_plan_build (&plan, error);
}

static gboolean
check_pick (const WyrmPick *pick, GError **error)
{
  for (int i = 0; i < WYRM_MAX_PLAYERS * WYRM_N_TABLE_ROLES; i++) {
    const WyrmSourceTable *table = pick->tables[i / WYRM_N_TABLE_ROLES][i % WYRM_N_TABLE_ROLES];

    if (table != NULL && table->fault != NULL)
      return wyrm_fail (error, WYRM_ERROR_MALFORMED, _ ("%s, so “%s” cannot be read"), table->fault,
                        table->name);
    if (table != NULL && table->sprite != NULL && i > 0)
      return wyrm_fail (error, WYRM_ERROR_MALFORMED, _ ("%s: “%s” is a whole sprite, not a table"),
                        table->file, table->name);
  }
  return TRUE;
}

/* An array of picks for each sprite, in the order of their first picks. */
static GPtrArray *
group_picks (const GArray *picks, bool one_sprite)
{
  GPtrArray *groups = g_ptr_array_new_with_free_func ((GDestroyNotify) g_array_unref);
  g_autoptr (GHashTable) by_name = g_hash_table_new (g_str_hash, g_str_equal);

  for (guint i = 0; i < picks->len; i++) {
    const WyrmPick *pick = &g_array_index (picks, WyrmPick, i);
    const WyrmSourceTable *bitmap = pick->tables[0][0];
    const char *name = one_sprite ? "" : bitmap->group;
    GArray *group = bitmap->sprite == NULL ? g_hash_table_lookup (by_name, name) : NULL;

    if (group == NULL) {
      group = g_array_new (FALSE, FALSE, sizeof (WyrmPick));
      g_ptr_array_add (groups, group);
      if (bitmap->sprite == NULL)
        g_hash_table_insert (by_name, (char *) name, group);
    }
    g_array_append_vals (group, pick, 1);
  }
  return groups;
}

/* Exported sprites bring the document's colours with them. */
static WyrmImport *
begin_import (const WyrmRecipe *recipe, const WyrmSource *source, const GArray *picks)
{
  WyrmImport *import = wyrm_import_new (WYRM_TV_NTSC);
  bool has_exports = false;

  for (guint i = 0; i < picks->len; i++)
    has_exports |= g_array_index (picks, WyrmPick, i).tables[0][0]->sprite != NULL;
  if (has_exports) {
    wyrm_document_free (import->document);
    import->document = wyrm_document_copy (source->exported);
    g_ptr_array_set_size (import->document->sprites, 0);
  }
  for (guint i = 0; i < source->notes->len; i++)
    wyrm_note (import->notes, "%s", (char *) source->notes->pdata[i]);
  if (recipe->has_tv || source->tv >= 0)
    import->document->tv = recipe->has_tv ? recipe->tv : (WyrmTv) source->tv;
  else if (!has_exports)
    wyrm_note (import->notes, "%s", _ ("Assumed NTSC colors."));
  return import;
}

WyrmImport *
wyrm_recipe_import (const WyrmRecipe *recipe, const WyrmSource *source, const GArray *picks,
                    GError **error)
{
  g_return_val_if_fail (picks->len > 0, NULL);

  for (guint i = 0; i < picks->len; i++) {
    if (!check_pick (&g_array_index (picks, WyrmPick, i), error))
      return NULL;
  }

  g_autoptr (WyrmImport) import = begin_import (recipe, source, picks);
  g_autoptr (GPtrArray) groups = group_picks (picks, recipe->one_sprite);
  gboolean sound = TRUE;

  for (guint i = 0; i < groups->len && sound; i++)
    sound = add_sprite (recipe, source, groups->pdata[i], import, error);
  if (sound && wyrm_document_validate (import->document, NULL, error))
    return g_steal_pointer (&import);
  g_prefix_error (error, "%s: ", source->name);
  return NULL;
}

char *
wyrm_recipe_summary (const WyrmImport *import)
{
  const WyrmDocument *document = import->document;
  const WyrmShape shape = wyrm_document_sprite (document, 0)->shape;
  const guint n = wyrm_document_n_frames (document);

  if (document->sprites->len > 1)
    return g_strdup_printf (_ ("%u frames in %u sprites"), n, document->sprites->len);
  return g_strdup_printf (ngettext ("%u frame of %d×%d", "%u frames of %d×%d", n), n, shape.width,
                          shape.height);
}
