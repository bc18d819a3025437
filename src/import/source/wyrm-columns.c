/* Finds, by their labels, the tables that stand side by side in a playfield or a 48-pixel picture.
 */
#include "import/source/wyrm-source-private.h"

enum { N_COLUMNS = 6, N_REGISTERS = 3, FEWEST_ROWS = 4 };

static GPtrArray *
members_of (GHashTable *sets, const char *name)
{
  if (!g_hash_table_contains (sets, name))
    g_hash_table_insert (sets, g_strdup (name), g_ptr_array_new ());
  return g_hash_table_lookup (sets, name);
}

static bool
are_alike (const GPtrArray *set)
{
  const WyrmSourceTable *first = set->pdata[0];

  for (guint i = 0; i < set->len; i++) {
    const WyrmSourceTable *table = set->pdata[i];

    if (table->fault != NULL || table->length != first->length || table->length < FEWEST_ROWS)
      return false;
  }
  return true;
}

/* Six frames of an animation are numbered in the same way, so the label must say more. */
static void
mark_wide (gpointer group, gpointer members, gpointer source)
{
  const GPtrArray *set = members;

  if (set->len != N_COLUMNS || !are_alike (set) ||
      !g_regex_match_simple ("(?<!\\d)48(?!\\d)|title|logo|copyright|banner", group,
                             G_REGEX_CASELESS, 0))
    return;
  for (guint i = 0; i < set->len; i++)
    ((WyrmSourceTable *) set->pdata[i])->part_of = WYRM_KIND_WIDE;
}

/* The second table for a register is its value on the right half of the screen. */
static void
mark_playfield (gpointer group, gpointer members, gpointer source)
{
  const GPtrArray *set = members;
  int registers[N_COLUMNS];
  unsigned used = 0;

  if (set->len < 2 || set->len > N_COLUMNS || !are_alike (set))
    return;
  for (guint i = 0; i < set->len; i++) {
    const int named = ((WyrmSourceTable *) set->pdata[i])->pf_register;

    registers[i] = used >> named & 1 ? named + N_REGISTERS : named;
    if (registers[i] >= N_COLUMNS || used >> registers[i] & 1)
      return;
    used |= 1U << registers[i];
  }
  if (((used | used >> N_REGISTERS) & 6) != 6) /* PF1 and PF2 */
    return;

  const char *name = wyrm_source_printf (
      source, g_ascii_isalpha (*(char *) group) ? "%s" : "playfield%s", (char *) group);

  for (guint i = 0; i < set->len; i++) {
    WyrmSourceTable *table = set->pdata[i];

    table->part_of = WYRM_KIND_PLAYFIELD;
    table->pf_register = registers[i];
    table->group = name;
  }
}

/* CastlePF1, PF2_Castle_Right and PFData0 name a register. Returns the rest of such a label,
 * without the side of the screen; or NULL. */
static char *
read_playfield_label (WyrmSourceTable *table, const GRegex *mention, const GRegex *side)
{
  g_autoptr (GMatchInfo) match = NULL;

  if (!g_regex_match (mention, table->name, 0, &match))
    return NULL;

  g_autofree char *digit = g_match_info_fetch (match, 1);
  g_autofree char *rest = g_regex_replace_literal (mention, table->name, -1, 0, "", 0, NULL);

  table->pf_register = *digit - '0';
  return g_regex_replace_literal (side, rest, -1, 0, "", 0, NULL);
}

void
wyrm_source_find_columns (WyrmSource *source)
{
  g_autoptr (GRegex) mention =
      g_regex_new ("_?pf_?(?:data_?)?([0-5])(?!\\d)", G_REGEX_CASELESS, 0, NULL);
  g_autoptr (GRegex) side = g_regex_new (
      "(?i:_?(?:left|right)|^_|_?(?:data)?_[lrab]$|_?data[lrab]?$|^[lrab]$)|(?<![A-Z])[LRAB]$", 0,
      0, NULL);
  g_autoptr (GHashTable) wide =
      g_hash_table_new_full (g_str_hash, g_str_equal, g_free, (GDestroyNotify) g_ptr_array_unref);
  g_autoptr (GHashTable) playfields =
      g_hash_table_new_full (g_str_hash, g_str_equal, g_free, (GDestroyNotify) g_ptr_array_unref);

  for (guint i = 0; i < source->tables->len; i++) {
    WyrmSourceTable *table = wyrm_source_table (source, i);

    if (table->hidden || table->declared || table->sprite != NULL)
      continue;

    g_autofree char *rest =
        strpbrk (table->name, "fF") ? read_playfield_label (table, mention, side) : NULL;

    if (rest != NULL)
      g_ptr_array_add (members_of (playfields, rest), table);
    else if (table->group != table->name)
      g_ptr_array_add (members_of (wide, table->group), table);
  }
  g_hash_table_foreach (wide, mark_wide, source);
  g_hash_table_foreach (playfields, mark_playfield, source);
}
