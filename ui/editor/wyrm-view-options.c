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
store (WyrmWorkspace *workspace, guint changes)
{
  if (!(changes & WYRM_CHANGE_VIEW))
    return;

  g_autoptr (GVariant) options = options_of (workspace);

  if (g_variant_equal (options, g_object_get_data (G_OBJECT (workspace), KEY)))
    return;
  g_settings_set_value (wyrm_settings (), KEY, options);
  g_object_set_data_full (G_OBJECT (workspace), KEY, g_steal_pointer (&options),
                          (GDestroyNotify) g_variant_unref);
}

void
wyrm_view_options_remember (WyrmWorkspace *workspace)
{
  g_autoptr (GVariant) stored = g_settings_get_value (wyrm_settings (), KEY);

  for (gsize i = 0; i < G_N_ELEMENTS (commands); i++) {
    const WyrmCommand *command = wyrm_command_find (commands[i]);
    const WyrmTransaction at = wyrm_transaction_peek (workspace);
    int value;

    if (g_variant_lookup (stored, commands[i], "i", &value) &&
        value != wyrm_command_get_state (command, &at))
      wyrm_command_run (command, workspace, value);
  }
  g_object_set_data_full (G_OBJECT (workspace), KEY, options_of (workspace),
                          (GDestroyNotify) g_variant_unref);
  g_signal_connect (workspace, "changed", G_CALLBACK (store), NULL);
}
