#include "ui/window/wyrm-shortcuts.h"

#include "ui/common/wyrm-accessibility.h"
#include "ui/common/wyrm-dialogs.h"
#include "ui/common/wyrm-menus.h"

#include <glib/gi18n.h>

enum { ROWS_A_FRAME = 10 };

/* A search hides rows in place, a few in each frame: making or showing them all at once, as the
 * window's own search does, would hold the main thread. */
typedef struct {
  AdwPreferencesPage *page;
  GtkEditable *search;
  GPtrArray *rows; /* for each menu item so far, its row or NULL */
  AdwPreferencesGroup *last_group;
  guint next; /* the first item that has not been looked at since the search changed */
  guint tick;
} Shortcuts;

static GtkWidget *
add_row (Shortcuts *self, const WyrmMenuItem *item)
{
  g_autoptr (GString) title = g_string_new (item->title);

  g_string_replace (title, "…", "", 0);

  GtkWidget *row =
      g_object_new (ADW_TYPE_ACTION_ROW, "use-markup", FALSE, "title", title->str, NULL);

  if (self->last_group == NULL ||
      !g_str_equal (item->group, adw_preferences_group_get_title (self->last_group))) {
    self->last_group = g_object_new (ADW_TYPE_PREFERENCES_GROUP, "title", item->group, NULL);
    adw_preferences_page_add (self->page, self->last_group);
  }
  adw_action_row_add_suffix (ADW_ACTION_ROW (row), wyrm_dialog_keys_new (item->accel));
  adw_preferences_group_add (self->last_group, row);
  return row;
}

/* A group with no row to show is hidden too. */
static void
show_row (GtkWidget *row, bool is_shown)
{
  GtkWidget *other = gtk_widget_get_first_child (gtk_widget_get_parent (row));

  gtk_widget_set_visible (row, is_shown);
  while (other != NULL && !gtk_widget_get_visible (other))
    other = gtk_widget_get_next_sibling (other);
  gtk_widget_set_visible (gtk_widget_get_ancestor (row, ADW_TYPE_PREFERENCES_GROUP), other != NULL);
}

static gboolean
update_rows (GtkWidget *page, GdkFrameClock *clock, gpointer data)
{
  Shortcuts *self = data;
  const GPtrArray *items = wyrm_menus_list_items ();

  for (int n_shown = 0; self->next < items->len; self->next++) {
    const WyrmMenuItem *item = items->pdata[self->next];
    const bool is_new = self->next == self->rows->len;

    if (n_shown == ROWS_A_FRAME)
      return G_SOURCE_CONTINUE;
    if (is_new)
      g_ptr_array_add (self->rows, item->accel != NULL ? add_row (self, item) : NULL);

    GtkWidget *row = self->rows->pdata[self->next];

    if (row == NULL)
      continue;

    const bool matches =
        g_str_match_string (gtk_editable_get_text (self->search), item->title, TRUE);

    n_shown += is_new || (matches && !gtk_widget_get_visible (row));
    show_row (row, matches);
  }
  self->tick = 0;
  return G_SOURCE_REMOVE;
}

static void
start_updating (Shortcuts *self)
{
  self->next = 0;
  if (self->tick == 0)
    self->tick = gtk_widget_add_tick_callback (GTK_WIDGET (self->page), update_rows, self, NULL);
}

static void
shortcuts_free (gpointer data, GObject *page)
{
  Shortcuts *self = data;

  g_ptr_array_unref (self->rows);
  g_free (self);
}

void
wyrm_shortcuts_show (WyrmWindow *window)
{
  Shortcuts *self = g_new0 (Shortcuts, 1);
  GtkWidget *group = adw_preferences_group_new ();
  GtkWidget *search =
      g_object_new (GTK_TYPE_SEARCH_ENTRY, "placeholder-text", _ ("Find a Shortcut"), NULL);

  self->page = ADW_PREFERENCES_PAGE (adw_preferences_page_new ());
  self->search = GTK_EDITABLE (search);
  self->rows = g_ptr_array_new ();
  g_object_weak_ref (G_OBJECT (self->page), shortcuts_free, self);
  wyrm_set_accessible_name (search, _ ("Find a Shortcut"));
  adw_preferences_group_add (ADW_PREFERENCES_GROUP (group), search);
  adw_preferences_page_add (self->page, ADW_PREFERENCES_GROUP (group));
  start_updating (self);

  GtkWindow *dialog =
      wyrm_dialog_page (GTK_WIDGET (window), _ ("Keyboard Shortcuts"), self->page, TRUE);

  g_signal_connect_swapped (search, "changed", G_CALLBACK (start_updating), self);
  g_signal_connect_swapped (search, "stop-search", G_CALLBACK (gtk_window_close), dialog);
  gtk_search_entry_set_key_capture_widget (GTK_SEARCH_ENTRY (search), GTK_WIDGET (dialog));
  gtk_widget_grab_focus (search);
}
