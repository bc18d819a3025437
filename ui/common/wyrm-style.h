/* The style sheets of the views. libadwaita loads the window's own. */
#pragma once

#include <gtk/gtk.h>

/* Call it once for each sheet, from the class_init of a widget that needs it. */
static inline void
wyrm_style_load (const char *resource)
{
  g_autoptr (GtkCssProvider) style = gtk_css_provider_new ();

  gtk_css_provider_load_from_resource (style, resource);
  gtk_style_context_add_provider_for_display (gdk_display_get_default (),
                                              GTK_STYLE_PROVIDER (style),
                                              GTK_STYLE_PROVIDER_PRIORITY_APPLICATION);
}
