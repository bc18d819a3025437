#include "import/source/wyrm-table-import.h"

#include "import/source/wyrm-source-private.h"
#include "import/source/wyrm-sprite-builder.h"
#include "model/wyrm-rules.h"
#include "model/wyrm-validate.h"
#include "solve/fit/wyrm-fit-sprite.h"

#include <glib/gi18n.h>

/* A sprite of players keeps the rules that allow everything, unless the settings ask for others. */
static gboolean
apply_rules (const WyrmSpriteBuilder *builder, GError **error)
{
  WyrmDocument *document = builder->import->document;
  WyrmSprite *sprite = wyrm_document_sprite (document, document->sprites->len - 1);
  const WyrmRules cheapest = wyrm_rules_cheapest (sprite);
  int n_lost;

  if (sprite->shape.kind != WYRM_KIND_PLAYERS) {
    sprite->rules = cheapest;
  } else if (builder->settings.stays_plain && builder->settings.packing == WYRM_PACKED_UNKNOWN) {
    sprite->rules.shifts = cheapest.shifts;
    sprite->rules.widths = cheapest.widths;
  }
  wyrm_import_target_apply (&builder->settings.target, &sprite->rules);
  if (builder->settings.target.given_rules == 0 || wyrm_document_validate (document, NULL, NULL))
    return TRUE;
  if (!wyrm_fit_sprite (sprite, &n_lost, NULL, error))
    return FALSE;
  wyrm_note (builder->import->notes,
             _ ("“%s” was fitted again to keep to the rules. Cells lost: %d."), sprite->name,
             n_lost);
  return TRUE;
}

static gboolean
add_sprite (const WyrmTableImportOptions *settings, const WyrmSource *source, const GArray *picks,
            WyrmImport *import, GError **error)
{
  const WyrmSourceTable *first = g_array_index (picks, WyrmPick, 0).tables[0][0];
  const char *label = picks->len > 1 || first->declared ? first->group : first->name;
  g_autofree char *stem = wyrm_path_stem (source->name);
  WyrmSpriteBuilder builder = { .import = import,
                                .name = g_str_has_prefix (label, WYRM_NO_LABEL) ? stem : label,
                                .picks = (WyrmPick *) picks->data,
                                .n_picks = (int) picks->len,
                                .settings = *settings,
                                .n_players = 1 };

  if (first->sprite != NULL) {
    wyrm_document_add_sprite (import->document, wyrm_sprite_copy (first->sprite));
    return TRUE;
  }

  const WyrmKind kind = wyrm_column_builder_kind (&builder);

  return (kind != WYRM_KIND_PLAYERS ? wyrm_column_builder_build (&builder, kind, error)
                                    : wyrm_sprite_builder_fill_defaults (&builder, error) &&
                                          wyrm_sprite_builder_build (&builder, error)) &&
         apply_rules (&builder, error);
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
begin_import (const WyrmTableImportOptions *settings, const WyrmSource *source, const GArray *picks)
{
  WyrmImport *import = wyrm_import_new (WYRM_TV_NTSC);

  for (guint i = 0; i < picks->len; i++)
    import->has_exports |= g_array_index (picks, WyrmPick, i).tables[0][0]->sprite != NULL;
  if (import->has_exports) {
    wyrm_document_free (import->document);
    import->document = wyrm_document_copy (source->exported);
    g_ptr_array_set_size (import->document->sprites, 0);
  }
  for (guint i = 0; i < source->notes->len; i++)
    wyrm_note (import->notes, "%s", (char *) source->notes->pdata[i]);
  if (settings->has_tv || source->tv >= 0)
    import->document->tv = settings->has_tv ? settings->tv : (WyrmTv) source->tv;
  else if (!import->has_exports)
    wyrm_note (import->notes, "%s", _ ("Assumed NTSC colours."));
  if (!settings->has_tv && source->tv >= 0)
    wyrm_note (import->notes, _ ("The colours are %s, as the source says."),
               wyrm_tv_info (import->document->tv)->name);
  return import;
}

WyrmImport *
wyrm_import_tables (const WyrmTableImportOptions *settings, const WyrmSource *source,
                    const GArray *picks, GError **error)
{
  if (picks->len == 0) {
    wyrm_fail (error, WYRM_ERROR_NOT_FOUND, _ ("%s: it has colours, but no picture"), source->name);
    return NULL;
  }
  for (guint i = 0; i < picks->len; i++) {
    if (!check_pick (&g_array_index (picks, WyrmPick, i), error))
      return NULL;
  }

  g_autoptr (WyrmImport) import = begin_import (settings, source, picks);
  g_autoptr (GPtrArray) groups = group_picks (picks, settings->one_sprite);
  gboolean sound = TRUE;

  for (guint i = 0; i < groups->len && sound; i++)
    sound = add_sprite (settings, source, groups->pdata[i], import, error);
  if (sound && wyrm_document_validate (import->document, NULL, error))
    return g_steal_pointer (&import);
  g_prefix_error (error, "%s: ", source->name);
  return NULL;
}

char *
wyrm_table_import_summary (const WyrmImport *import)
{
  const WyrmDocument *document = import->document;
  const WyrmShape shape = wyrm_document_sprite (document, 0)->shape;
  const guint n = wyrm_document_n_frames (document);

  if (document->sprites->len > 1)
    return g_strdup_printf (_ ("%u frames in %u sprites"), n, document->sprites->len);
  return g_strdup_printf (ngettext ("%u frame of %d×%d", "%u frames of %d×%d", n), n, shape.width,
                          shape.height);
}
