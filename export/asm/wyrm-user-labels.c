#include "export/asm/wyrm-user-labels.h"

#include "model/wyrm-error.h"

#include <glib/gi18n.h>

/* The first pattern serves for other tables than bitmaps only if it can tell them apart. */
static const char *
pattern_for (const WyrmLayout *layout, const WyrmTable *table)
{
  const char *own = table->kind == WYRM_TABLE_BITS    ? layout->labels
                    : wyrm_table_holds_colors (table) ? layout->color_labels
                                                      : layout->shift_labels;

  return *own == '\0' && strstr (layout->labels, "{table}") != NULL ? layout->labels : own;
}

static char *
expand (const char *pattern, const WyrmSprite *sprite, const char *word, const WyrmTable *table)
{
  const bool has_player = sprite->shape.kind == WYRM_KIND_PLAYERS && table->player >= 0;
  g_autofree char *frame = g_strdup_printf ("%d", table->frame);
  g_autofree char *frame_from_1 = g_strdup_printf ("%d", table->frame + 1);
  g_autofree char *player = g_strndup (table->name + strlen ("P"), has_player);
  /* In the order of wyrm_label_placeholders. */
  const char *const values[] = { word,
                                 table->name + (has_player ? strlen ("P0") : 0),
                                 frame,
                                 frame_from_1,
                                 wyrm_field_letter (sprite, table->field),
                                 player,
                                 wyrm_orientation_suffix (table->orientation) };
  GString *label = g_string_new (pattern);

  for (gsize i = 0; i < G_N_ELEMENTS (values); i++)
    g_string_replace (label, wyrm_label_placeholders[i], values[i], 0);
  return g_string_free (label, FALSE);
}

/* Whether the first frame's label leads a kernel to another frame's table. */
static bool
follows (const WyrmLayout *layout, const WyrmTable *first, const WyrmTable *table)
{
  return (layout->grouping == WYRM_GROUPING_KIND && layout->packing == WYRM_PACKING_NONE) ||
         memcmp (first->entries, table->entries, table->length * sizeof (WyrmEntry)) == 0;
}

gboolean
wyrm_user_labels_add (WyrmListing *listing, const WyrmTableSet *set, const char *word,
                      GHashTable *taken, GError **error)
{
  if (listing->aliases == NULL)
    listing->aliases = g_hash_table_new_full (NULL, NULL, NULL, g_free);
  for (guint role = 0; role < set->roles->len; role++) {
    const WyrmTable *first = wyrm_table_set_table (set, 0, role);
    const char *pattern = pattern_for (&set->layout, first);

    if (*pattern == '\0' || wyrm_table_set_role (set, role)->dropped)
      continue;
    for (guint frame = 0; frame < set->sprite->frames->len; frame++) {
      WyrmTable *table = wyrm_table_set_table (set, frame, role);
      g_autofree char *label = expand (pattern, set->sprite, word, table);
      g_autofree char *own = wyrm_table_label (set->sprite, word, table);

      if (g_str_equal (label, own) ||
          (frame > 0 && strstr (pattern, "{frame") == NULL && follows (&set->layout, first, table)))
        continue;
      if (!g_hash_table_add (taken, g_strdup (label)))
        return wyrm_fail (error, WYRM_ERROR_IMPOSSIBLE,
                          _ ("the pattern “%s” gives %s the label %s, which another table has; add "
                             "{sprite}, {frame}, {table}, {player}, {field} or {facing}"),
                          pattern, own, label);
      g_hash_table_insert (listing->aliases, table, g_steal_pointer (&label));
    }
  }
  return TRUE;
}
