#include "ui/window/wyrm-shortcuts.h"

#include "ui/common/wyrm-dialogs.h"
#include "ui/common/wyrm-menus.h"

#include <glib/gi18n.h>

static void
add_row (AdwPreferencesGroup *group, const WyrmMenuItem *item)
{
  g_autoptr (GString) title = g_string_new (item->title);

  g_string_replace (title, "…", "", 0);

  AdwActionRow *row =
      g_object_new (ADW_TYPE_ACTION_ROW, "use-markup", FALSE, "title", title->str, NULL);

  adw_action_row_add_suffix (row, wyrm_dialog_keys_new (item->accel));
  adw_preferences_group_add (group, GTK_WIDGET (row));
}

void
wyrm_shortcuts_show (WyrmWindow *window)
{
  AdwPreferencesPage *page = ADW_PREFERENCES_PAGE (adw_preferences_page_new ());
  const GPtrArray *items = wyrm_menus_list_items ();
  AdwPreferencesGroup *group = NULL;

  for (guint i = 0; i < items->len; i++) {
    const WyrmMenuItem *item = g_ptr_array_index (items, i);

    if (item->accel == NULL)
      continue;
    if (group == NULL || !g_str_equal (item->group, adw_preferences_group_get_title (group))) {
      group = g_object_new (ADW_TYPE_PREFERENCES_GROUP, "title", item->group, NULL);
      adw_preferences_page_add (page, group);
    }
    add_row (group, item);
  }
  wyrm_dialog_page (GTK_WIDGET (window), _ ("Keyboard Shortcuts"), page, TRUE);
}
