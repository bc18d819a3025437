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

/* Adds one group a frame, since making all the rows at once would hold the main thread. */
static gboolean
add_next_group (GtkWidget *page, GdkFrameClock *clock, gpointer data)
{
  const GPtrArray *items = wyrm_menus_list_items ();
  AdwPreferencesGroup *group = NULL;

  for (guint *next = data; *next < items->len; ++*next) {
    const WyrmMenuItem *item = g_ptr_array_index (items, *next);

    if (item->accel == NULL)
      continue;
    if (group == NULL) {
      group = g_object_new (ADW_TYPE_PREFERENCES_GROUP, "title", item->group, NULL);
      adw_preferences_page_add (ADW_PREFERENCES_PAGE (page), group);
    } else if (!g_str_equal (item->group, adw_preferences_group_get_title (group))) {
      return G_SOURCE_CONTINUE;
    }
    add_row (group, item);
  }
  return G_SOURCE_REMOVE;
}

void
wyrm_shortcuts_show (WyrmWindow *window)
{
  GtkWidget *page = adw_preferences_page_new ();

  gtk_widget_add_tick_callback (page, add_next_group, g_new0 (guint, 1), g_free);
  wyrm_dialog_page (GTK_WIDGET (window), _ ("Keyboard Shortcuts"), ADW_PREFERENCES_PAGE (page),
                    TRUE);
}
