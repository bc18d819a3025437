#include "cli/wyrm-cli-import-source.h"

#include <stdio.h>

const char *const wyrm_cli_label_options[WYRM_MAX_PLAYERS][WYRM_N_TABLE_ROLES] = {
  { "--label", "--colors", "--shifts" },
  { "--second", "--second-colors", "--second-shifts" },
};

bool
wyrm_cli_source_is_used (const WyrmCliSource *typed)
{
  for (int i = 0; i < WYRM_MAX_PLAYERS * WYRM_N_TABLE_ROLES; i++) {
    if (typed->labels[i / WYRM_N_TABLE_ROLES][i % WYRM_N_TABLE_ROLES] != NULL)
      return true;
  }
  return typed->list || typed->definitions || typed->folders || typed->order || typed->packing ||
         typed->shift_row || typed->distance;
}

gboolean
wyrm_cli_source_parse (const WyrmCliSource *typed, WyrmTableImportOptions *settings, GError **error)
{
  int order = -1, packing = -1, timing = -1;

  if (!wyrm_cli_choice ("--order", typed->order, (const char *[]){ "bottom", "top", NULL }, &order,
                        error) ||
      !wyrm_cli_choice ("--packing", typed->packing,
                        (const char *[]){ "table", "nibbles", "nusiz", NULL }, &packing, error) ||
      !wyrm_cli_choice ("--shift-row", typed->shift_row, (const char *[]){ "this", "next", NULL },
                        &timing, error))
    return FALSE;
  settings->order = order + 1;
  settings->packing = packing + 1;
  settings->timing = timing + 1;
  settings->has_gap = typed->distance != NULL;
  return wyrm_cli_number ("--distance", typed->distance, -WYRM_MAX_CANVAS_WIDTH,
                          WYRM_MAX_CANVAS_WIDTH, &settings->gap, error);
}

WyrmSource *
wyrm_cli_source_read (const WyrmCliSource *typed, const char *file, GBytes *contents,
                      WyrmFetch fetch, GError **error)
{
  const WyrmSourceOptions options = { .fetch = fetch,
                                      .definitions = (const char **) typed->definitions,
                                      .folders = (const char **) typed->folders };

  return wyrm_source_read (contents, file, &options, error);
}

void
wyrm_cli_source_list (const WyrmSource *source)
{
  for (guint i = 0; i < source->ranked->len; i++) {
    const WyrmSourceTable *table = source->ranked->pdata[i];
    g_autofree char *size = wyrm_source_table_size (table);

    printf ("%s\t%s\t%s\t", table->name, size, wyrm_source_table_describe (table));
    if (table->fault != NULL)
      printf ("%s", table->fault);
    else
      printf ("%s:%d", table->file, table->line);
    if (table->colors != NULL)
      printf ("\t--colors %s", table->colors->name);
    if (table->shifts != NULL)
      printf ("\t--shifts %s", table->shifts->name);
    printf ("\n");
  }
}

/* The tables that an option names. "none" gives a NULL. */
static GPtrArray *
select_tables (const WyrmSource *source, char **labels, bool allow_none, GError **error)
{
  g_autoptr (GPtrArray) tables = g_ptr_array_new ();

  for (; *labels != NULL; labels++) {
    g_autofree char *label = g_utf8_make_valid (*labels, -1);

    if (allow_none && g_str_equal (label, "none"))
      g_ptr_array_add (tables, NULL);
    else if (!wyrm_source_select (source, label, tables, error))
      return NULL;
  }
  return g_steal_pointer (&tables);
}

static GArray *
pick_bitmaps (const WyrmSource *source, char **labels, GError **error)
{
  g_autoptr (GPtrArray) tables = labels ? select_tables (source, labels, false, error) : NULL;

  if (tables == NULL)
    return labels == NULL ? wyrm_picks_likely (source) : NULL;

  GArray *picks = g_array_new (FALSE, FALSE, sizeof (WyrmPick));

  for (guint i = 0; i < tables->len; i++) {
    const WyrmPick pick = wyrm_pick_new (tables->pdata[i]);

    g_array_append_val (picks, pick);
  }
  return picks;
}

static gboolean
pair_off (GArray *picks, GError **error)
{
  WyrmPick *all = (WyrmPick *) picks->data;

  if (picks->len % 2 != 0)
    return wyrm_cli_misuse (error, _ ("Two players need an even number of bitmaps, or --second"));
  for (guint i = 0; i < picks->len; i += 2) {
    all[i / 2] = all[i];
    wyrm_pick_set_partner (&all[i / 2], all[i + 1].tables[0][WYRM_SOURCE_BITMAP]);
  }
  g_array_set_size (picks, picks->len / 2);
  return TRUE;
}

static gboolean
assign (const WyrmSource *source, char **labels, GArray *picks, int player, int role,
        GError **error)
{
  g_autoptr (GPtrArray) tables = select_tables (source, labels, true, error);

  if (tables == NULL)
    return FALSE;
  if (tables->len != 1 && tables->len != picks->len)
    return wyrm_cli_misuse (error,
                            _ ("%s names %u tables. Name one, or one for each of the %u bitmaps."),
                            wyrm_cli_label_options[player][role], tables->len, picks->len);
  for (guint i = 0; i < picks->len; i++) {
    WyrmPick *pick = &g_array_index (picks, WyrmPick, i);

    if (role == WYRM_SOURCE_BITMAP)
      wyrm_pick_set_partner (pick, tables->pdata[i % tables->len]);
    else if (pick->tables[player][WYRM_SOURCE_BITMAP] == NULL)
      return wyrm_cli_misuse (error, _ ("%s needs --second"), wyrm_cli_label_options[player][role]);
    else
      pick->tables[player][role] = tables->pdata[i % tables->len];
  }
  return TRUE;
}

WyrmImport *
wyrm_cli_source_import (const WyrmCliSource *typed, const WyrmSource *source,
                        WyrmTableImportOptions settings, bool in_pairs, GError **error)
{
  g_autoptr (GArray) picks = pick_bitmaps (source, typed->labels[0][0], error);

  if (picks == NULL || picks->len == 0)
    return picks != NULL ? wyrm_import_tables (&settings, source, picks, error) : NULL;

  const WyrmPick *first = (WyrmPick *) picks->data;

  in_pairs &= !typed->labels[1][0] && !first->tables[1][0] && !first->tables[0][0]->sprite;
  if (in_pairs && !pair_off (picks, error))
    return NULL;
  for (int i = 1; i < WYRM_MAX_PLAYERS * WYRM_N_TABLE_ROLES; i++) {
    const int player = i / WYRM_N_TABLE_ROLES, role = i % WYRM_N_TABLE_ROLES;

    if (typed->labels[player][role] != NULL &&
        !assign (source, typed->labels[player][role], picks, player, role, error))
      return NULL;
  }
  settings.one_sprite = typed->labels[0][0] != NULL;

  WyrmImport *import = wyrm_import_tables (&settings, source, picks, error);

  if (import != NULL && in_pairs)
    wyrm_note (import->notes, "%s", _ ("Took the bitmaps as P0 and P1 by turns."));
  if (import != NULL && !settings.one_sprite)
    wyrm_picks_explain (source, picks, import->notes);
  return import;
}
