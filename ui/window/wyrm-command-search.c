#include "ui/window/wyrm-command-search.h"

#include "ui/common/wyrm-accessibility.h"
#include "ui/common/wyrm-menus.h"

struct _WyrmCommandSearch {
  GtkPopover parent_instance;

  /* Template children. */
  GtkEditable *entry;
  GtkListBox *list;
};

G_DEFINE_FINAL_TYPE (WyrmCommandSearch, wyrm_command_search, GTK_TYPE_POPOVER)

static const WyrmMenuItem *
item_of (GtkListBoxRow *row)
{
  return g_ptr_array_index (wyrm_menus_list_items (), gtk_list_box_row_get_index (row));
}

static GtkWidget *
row_new (const WyrmMenuItem *item)
{
  GtkBox *box = GTK_BOX (gtk_box_new (GTK_ORIENTATION_HORIZONTAL, 9));
  GtkWidget *row = g_object_new (GTK_TYPE_LIST_BOX_ROW, "child", box, "focusable", FALSE, NULL);
  g_autofree char *keys = wyrm_menu_item_dup_keys (item);
  const char *dim[] = { "dim-label", NULL };
  /* GTK tells only a widget with the action whether that action is enabled. */
  GtkWidget *probe = g_object_new (GTK_TYPE_BUTTON, "visible", FALSE, "action-name", item->action,
                                   "action-target", item->target, NULL);

  gtk_box_append (box, gtk_label_new (item->title));
  gtk_box_append (box, g_object_new (GTK_TYPE_LABEL, "label", item->group, "css-classes", dim,
                                     "hexpand", TRUE, "xalign", 0.0F, NULL));
  gtk_box_append (box, g_object_new (GTK_TYPE_LABEL, "label", keys, "css-classes", dim, NULL));
  gtk_box_append (box, probe);
  g_object_bind_property (probe, "sensitive", row, "sensitive", G_BINDING_SYNC_CREATE);
  wyrm_set_accessible_name (row, item->title);
  return row;
}

/* How well a command answers the search: 0 for not at all. */
static int
rank (const WyrmMenuItem *item, const char *search)
{
  g_autofree char *about = g_strjoin (" ", item->title, item->group, item->hint, NULL);

  if (!g_str_match_string (search, about, TRUE))
    return 0;
  return 1 + g_str_match_string (search, item->title, TRUE) +
         (g_ascii_strncasecmp (search, item->title, strlen (search)) == 0);
}

static void
search_changed (WyrmCommandSearch *self)
{
  GtkListBoxRow *row, *best = NULL;
  int best_rank = 0;

  for (int i = 0; (row = gtk_list_box_get_row_at_index (self->list, i)) != NULL; i++) {
    const int row_rank = rank (item_of (row), gtk_editable_get_text (self->entry));

    gtk_widget_set_visible (GTK_WIDGET (row), row_rank > 0);
    if (row_rank > best_rank && gtk_widget_get_sensitive (GTK_WIDGET (row))) {
      best = row;
      best_rank = row_rank;
    }
  }
  gtk_list_box_select_row (self->list, best);
}

static void
row_activated (WyrmCommandSearch *self, GtkListBoxRow *row)
{
  const WyrmMenuItem *item = item_of (row);

  gtk_popover_popdown (GTK_POPOVER (self));
  gtk_widget_activate_action_variant (GTK_WIDGET (self), item->action, item->target);
}

static void
entry_activated (WyrmCommandSearch *self)
{
  GtkListBoxRow *row = gtk_list_box_get_selected_row (self->list);

  if (row != NULL)
    row_activated (self, row);
}

/* The arrows go through the list while the entry keeps the focus. */
static gboolean
key_pressed (WyrmCommandSearch *self, guint key)
{
  const int step = (key == GDK_KEY_Down) - (key == GDK_KEY_Up);
  GtkListBoxRow *row = gtk_list_box_get_selected_row (self->list);

  while (row != NULL && step != 0) {
    row = gtk_list_box_get_row_at_index (self->list, gtk_list_box_row_get_index (row) + step);
    if (row != NULL && gtk_widget_get_visible (GTK_WIDGET (row)) &&
        gtk_widget_get_sensitive (GTK_WIDGET (row))) {
      GtkAllocation box;

      gtk_list_box_select_row (self->list, row);
      gtk_widget_get_allocation (GTK_WIDGET (row), &box);
      gtk_adjustment_clamp_page (gtk_list_box_get_adjustment (self->list), box.y,
                                 box.y + box.height);
      break;
    }
  }
  return step != 0;
}

/* The rows are made when they are first wanted, so that the launch is quick. */
static void
wyrm_command_search_show (GtkWidget *widget)
{
  WyrmCommandSearch *self = WYRM_COMMAND_SEARCH (widget);
  const GPtrArray *items = wyrm_menus_list_items ();

  if (gtk_list_box_get_row_at_index (self->list, 0) == NULL) {
    for (guint i = 0; i < items->len; i++)
      gtk_list_box_append (self->list, row_new (g_ptr_array_index (items, i)));
  }
  gtk_editable_set_text (self->entry, "");
  search_changed (self);
  GTK_WIDGET_CLASS (wyrm_command_search_parent_class)->show (widget);
  gtk_widget_grab_focus (GTK_WIDGET (self->entry));
}

static void
wyrm_command_search_closed (GtkPopover *popover)
{
  gtk_widget_activate_action (GTK_WIDGET (popover), "win.focus-page", NULL);
}

static void
wyrm_command_search_class_init (WyrmCommandSearchClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  widget_class->show = wyrm_command_search_show;
  GTK_POPOVER_CLASS (klass)->closed = wyrm_command_search_closed;

  gtk_widget_class_set_template_from_resource (widget_class,
                                               "/org/wyrm/Wyrm/window/wyrm-command-search.ui");
  gtk_widget_class_bind_template_child (widget_class, WyrmCommandSearch, entry);
  gtk_widget_class_bind_template_child (widget_class, WyrmCommandSearch, list);
  gtk_widget_class_bind_template_callback (widget_class, search_changed);
  gtk_widget_class_bind_template_callback (widget_class, entry_activated);
  gtk_widget_class_bind_template_callback (widget_class, row_activated);
  gtk_widget_class_bind_template_callback (widget_class, key_pressed);
  gtk_widget_class_bind_template_callback (widget_class, gtk_popover_popdown);
}

static void
wyrm_command_search_init (WyrmCommandSearch *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}
