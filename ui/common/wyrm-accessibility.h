/* What a widget says about itself, for code that refreshes it after every edit. */
#pragma once

#include <gtk/gtk.h>

static inline void
wyrm_set_accessible_name (gpointer widget, const char *name)
{
  gtk_accessible_update_property (widget, GTK_ACCESSIBLE_PROPERTY_LABEL, name, -1);
  /* The focus goes to a button inside it, which GTK 4.8 leaves without a name. */
  if (GTK_IS_DROP_DOWN (widget))
    gtk_accessible_update_property (GTK_ACCESSIBLE (gtk_widget_get_first_child (widget)),
                                    GTK_ACCESSIBLE_PROPERTY_LABEL, name, -1);
}

/* Setting a tooltip asks the display where the pointer is, so an unchanged one is left alone. */
static inline void
wyrm_set_tooltip (GtkWidget *widget, const char *text)
{
  if (g_strcmp0 (text, gtk_widget_get_tooltip_text (widget)) != 0)
    gtk_widget_set_tooltip_text (widget, text);
}
