#include "ui/editor/wyrm-view-options.h"

#include "app/workspace/wyrm-commands.h"
#include "ui/common/wyrm-settings.h"

#define KEY "view-options"

/* The pen comes before Direct, which disables it. */
static const char *const commands[] = {
  "nib",   "direct", "filled",       "touching",    "grid",
  "marks", "onion",  "onion-before", "onion-after", "onion-opacity",
};

static GVariant *
options_of (WyrmWorkspace *workspace)
{
  const WyrmTransaction at = wyrm_transaction_peek (workspace);
  GVariantBuilder options = G_VARIANT_BUILDER_INIT (G_VARIANT_TYPE ("a{si}"));

  for (gsize i = 0; i < G_N_ELEMENTS (commands); i++)
    g_variant_builder_add (&options, "{si}", commands[i],
                           wyrm_command_get_state (wyrm_command_find (commands[i]), &at));
  return g_variant_ref_sink (g_variant_builder_end (&options));
}

static void
store (WyrmWorkspace *workspace, guint changes, GVariant **last)
{
  if (!(changes & WYRM_CHANGE_VIEW))
    return;

  g_autoptr (GVariant) options = options_of (workspace);

  if (g_variant_equal (options, *last))
    return;
  g_settings_set_value (wyrm_settings (), KEY, options);
  g_variant_unref (*last);
  *last = g_steal_pointer (&options);
}

static void
free_last (gpointer last, GClosure *closure)
{
  g_variant_unref (*(GVariant **) last);
  g_free (last);
}

void
wyrm_view_options_remember (WyrmWorkspace *workspace)
{
  g_autoptr (GVariant) stored = g_settings_get_value (wyrm_settings (), KEY);
  GVariant **last = g_new (GVariant *, 1); /* the options as this workspace last had them */

  for (gsize i = 0; i < G_N_ELEMENTS (commands); i++) {
    const WyrmCommand *command = wyrm_command_find (commands[i]);
    const WyrmTransaction at = wyrm_transaction_peek (workspace);
    int value;

    if (g_variant_lookup (stored, commands[i], "i", &value) &&
        value != wyrm_command_get_state (command, &at))
      wyrm_command_run (command, workspace, value);
  }
  *last = options_of (workspace);
  g_signal_connect_data (workspace, "changed", G_CALLBACK (store), last, free_last, 0);
}
