#include "ui/common/wyrm-drop-down.h"

#include <stdbool.h>

enum { LEAST_COLUMNS = 8, MOST_COLUMNS = 48 };

/* GTK's own item is a box that begins with its label. */
static void
ellipsize_item (GtkListItemFactory *factory, GtkListItem *item)
{
  GtkLabel *label = GTK_LABEL (gtk_widget_get_first_child (gtk_list_item_get_child (item)));
  const bool is_long = g_utf8_strlen (gtk_label_get_text (label), -1) > LEAST_COLUMNS;

  g_object_set (label, "ellipsize", is_long ? PANGO_ELLIPSIZE_MIDDLE : PANGO_ELLIPSIZE_NONE,
                "width-chars", is_long ? LEAST_COLUMNS : -1, "max-width-chars", MOST_COLUMNS, NULL);
}

void
wyrm_drop_down_ellipsize (GtkDropDown *drop_down)
{
  g_signal_connect_after (gtk_drop_down_get_factory (drop_down), "bind",
                          G_CALLBACK (ellipsize_item), NULL);
}
