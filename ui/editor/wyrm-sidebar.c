#include "ui/editor/wyrm-sidebar.h"

#include "ui/editor/wyrm-object-list.h"

struct _WyrmSidebar {
  GtkBox parent_instance;
};

G_DEFINE_FINAL_TYPE (WyrmSidebar, wyrm_sidebar, GTK_TYPE_BOX)

static void
wyrm_sidebar_class_init (WyrmSidebarClass *klass)
{
  gtk_widget_class_set_template_from_resource (GTK_WIDGET_CLASS (klass),
                                               "/org/wyrm/Wyrm/editor/wyrm-sidebar.ui");
}

static void
wyrm_sidebar_init (WyrmSidebar *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

GtkWidget *
wyrm_sidebar_new (WyrmWorkspace *workspace)
{
  WyrmSidebar *self = g_object_new (WYRM_TYPE_SIDEBAR, NULL);

  gtk_box_insert_child_after (GTK_BOX (self), wyrm_object_list_new (workspace, FALSE),
                              gtk_widget_get_first_child (GTK_WIDGET (self)));
  gtk_box_append (GTK_BOX (self), wyrm_object_list_new (workspace, TRUE));
  return GTK_WIDGET (self);
}
