#include "ui/window/wyrm-shortcuts.h"

#include "ui/common/wyrm-dialogs.h"
#include "ui/window/wyrm-window-private.h"

#include <glib/gi18n.h>

/* A menu still to be listed, and the group that its keys go in. */
typedef struct {
  GMenuModel *menu; /* owned */
  AdwPreferencesGroup *group;
} Visit;

static char *
item_string (GMenuModel *menu, int index, const char *attribute)
{
  char *text = NULL;

  g_menu_model_get_item_attribute (menu, index, attribute, "s", &text);
  return text;
}

/* The item's label as markup, with no mnemonic or ellipsis. */
static char *
item_title (GMenuModel *menu, int index)
{
  g_autofree char *label = item_string (menu, index, G_MENU_ATTRIBUTE_LABEL);
  g_autoptr (GString) title = g_string_new (label);

  g_string_replace (title, "_", "", 1);
  g_string_replace (title, "…", "", 0);
  return g_markup_escape_text (title->str, -1);
}

/* A group stays hidden until it has a row. */
static AdwPreferencesGroup *
add_group (AdwPreferencesPage *page, const char *title)
{
  AdwPreferencesGroup *group =
      g_object_new (ADW_TYPE_PREFERENCES_GROUP, "title", title, "visible", FALSE, NULL);

  adw_preferences_page_add (page, group);
  return group;
}

static void
add_row (AdwPreferencesGroup *group, const char *title, const char *accelerator)
{
  AdwActionRow *row = g_object_new (ADW_TYPE_ACTION_ROW, "title", title, NULL);

  adw_action_row_add_suffix (row, wyrm_dialog_keys_new (accelerator));
  adw_preferences_group_add (group, GTK_WIDGET (row));
  gtk_widget_set_visible (GTK_WIDGET (group), TRUE);
}

/* Lists a menu's own keys, and queues its sections and submenus. A submenu gets a new group. */
static void
list_menu (AdwPreferencesPage *page, Visit visit, GArray *queue)
{
  for (int i = 0; i < g_menu_model_get_n_items (visit.menu); i++) {
    GMenuModel *section = g_menu_model_get_item_link (visit.menu, i, G_MENU_LINK_SECTION);
    GMenuModel *submenu = g_menu_model_get_item_link (visit.menu, i, G_MENU_LINK_SUBMENU);
    g_autofree char *accelerator = item_string (visit.menu, i, "accel");
    g_autofree char *title = item_title (visit.menu, i);

    if (section != NULL)
      g_array_append_vals (queue, &(Visit){ section, visit.group }, 1);
    if (submenu != NULL)
      g_array_append_vals (queue, &(Visit){ submenu, add_group (page, title) }, 1);
    if (accelerator != NULL)
      add_row (visit.group, title, accelerator);
  }
}

void
wyrm_shortcuts_show (WyrmWindow *window)
{
  AdwPreferencesPage *page = ADW_PREFERENCES_PAGE (adw_preferences_page_new ());
  AdwPreferencesGroup *general = add_group (page, _ ("General"));
  g_autoptr (GArray) queue = g_array_new (FALSE, FALSE, sizeof (Visit));

  g_array_append_vals (queue, &(Visit){ G_MENU_MODEL (g_object_ref (window->all_items)), general },
                       1);
  for (guint i = 0; i < queue->len; i++) {
    const Visit visit = g_array_index (queue, Visit, i);

    list_menu (page, visit, queue);
    g_object_unref (visit.menu);
  }
  wyrm_dialog_page (GTK_WIDGET (window), _ ("Keyboard Shortcuts"), page, TRUE);
}
