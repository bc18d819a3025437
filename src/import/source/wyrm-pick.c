#include "import/source/wyrm-pick.h"

#include "import/source/wyrm-source-private.h"

#include <glib/gi18n.h>

/* An unreadable table of colours or shifts is left out, and the notes say so. */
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

  if (best->declared && best->kind == WYRM_SOURCE_COLORS)
    return picks;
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
wyrm_source_name_invalid (const WyrmSource *source, GPtrArray *notes)
{
  for (guint i = 0; i < source->ranked->len; i++) {
    const WyrmSourceTable *table = source->ranked->pdata[i];

    /* In a file that Wyrm exported, tables that are not bitmaps belong to the program, and need no
     * note. */
    if (table->fault != NULL && (source->exported == NULL || table->kind == WYRM_SOURCE_BITMAP))
      wyrm_note (notes, _ ("“%s” was left out. %s."), table->name, table->fault);
  }
}

void
wyrm_picks_explain (const WyrmSource *source, const GArray *picks, GPtrArray *notes)
{
  wyrm_source_name_invalid (source, notes);
  if (picks->len < source->ranked->len &&
      !g_array_index (picks, WyrmPick, 0).tables[0][0]->declared)
    wyrm_note (notes, _ ("Took what looks most like sprites: %u of %u tables."), picks->len,
               source->ranked->len);
}

/* The tables that have a label which a pattern matches, in any letter case. */
static GHashTable *
match_labels (const WyrmSource *source, const char *pattern)
{
  GHashTable *found = g_hash_table_new (NULL, NULL);
  g_autofree char *lower = g_ascii_strdown (pattern, -1);
  g_autoptr (GPatternSpec) spec = g_pattern_spec_new (lower);
  GHashTableIter iter;
  gpointer label, table;

  g_hash_table_iter_init (&iter, source->labels);
  while (strpbrk (pattern, "*?") != NULL && g_hash_table_iter_next (&iter, &label, &table)) {
    g_autofree char *name = g_ascii_strdown (label, -1);

    if (g_pattern_spec_match_string (spec, name))
      g_hash_table_add (found, table);
  }
  return found;
}

gboolean
wyrm_source_select (const WyrmSource *source, const char *label, GPtrArray *tables, GError **error)
{
  g_autoptr (GError) missing = NULL;
  const WyrmSourceTable *found = wyrm_source_find (source, label, &missing);
  g_autoptr (GHashTable) matches = match_labels (source, label);
  const guint before = tables->len;

  if (found != NULL)
    g_ptr_array_add (tables, (gpointer) found);
  for (guint i = 0; found == NULL && i < source->tables->len; i++) {
    WyrmSourceTable *table = wyrm_source_table (source, i);

    if ((g_ascii_strcasecmp (table->group, label) == 0 && !table->is_partner) ||
        g_hash_table_contains (matches, table))
      g_ptr_array_add (tables, table);
  }
  if (tables->len == before)
    g_propagate_error (error, g_steal_pointer (&missing));
  return tables->len > before;
}
