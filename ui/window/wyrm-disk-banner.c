#include "ui/window/wyrm-disk-banner.h"

#include "ui/common/wyrm-dialogs.h"
#include "ui/window/wyrm-open.h"

#include <glib/gi18n.h>

struct _WyrmDiskBanner {
  AdwBin parent_instance;
  WyrmDocumentFile *file; /* owned */

  /* Template children. */
  GtkLabel *message;
  GtkWidget *reload_button;
};

G_DEFINE_FINAL_TYPE (WyrmDiskBanner, wyrm_disk_banner, ADW_TYPE_BIN)

static void
refresh (WyrmDiskBanner *self)
{
  const WyrmDiskState disk = wyrm_document_file_get_disk_state (self->file);

  gtk_widget_set_visible (GTK_WIDGET (self), disk != WYRM_DISK_SAME);
  gtk_widget_set_visible (self->reload_button, disk == WYRM_DISK_CHANGED);
  gtk_label_set_text (self->message,
                      disk == WYRM_DISK_GONE
                          ? _ ("The file has been moved or deleted. Save to keep this work.")
                          : _ ("Another program has changed the file."));
}

static void
reload (WyrmDiskBanner *self)
{
  wyrm_open_reload (WYRM_WINDOW (gtk_widget_get_root (GTK_WIDGET (self))));
}

static void
reload_answered (gpointer self, const char *id)
{
  if (g_str_equal (id, "reload"))
    reload (self);
}

static void
reload_action (GtkWidget *widget, const char *name, GVariant *parameter)
{
  WyrmDiskBanner *self = WYRM_DISK_BANNER (widget);
  const WyrmAnswer answers[] = {
    { "cancel", _ ("_Cancel"), ADW_RESPONSE_DEFAULT },
    { "reload", _ ("_Discard and Reload"), ADW_RESPONSE_DESTRUCTIVE },
    { 0 },
  };

  if (wyrm_document_file_is_unsaved (self->file))
    wyrm_dialog_ask (widget, _ ("Discard Your Changes?"),
                     _ ("Reloading replaces your unsaved changes with what is in the file."),
                     answers, reload_answered, self);
  else
    reload (self);
}

static void
wyrm_disk_banner_dispose (GObject *object)
{
  gtk_widget_dispose_template (GTK_WIDGET (object), WYRM_TYPE_DISK_BANNER);
  g_clear_object (&WYRM_DISK_BANNER (object)->file);

  G_OBJECT_CLASS (wyrm_disk_banner_parent_class)->dispose (object);
}

static void
wyrm_disk_banner_class_init (WyrmDiskBannerClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = wyrm_disk_banner_dispose;

  gtk_widget_class_set_template_from_resource (widget_class,
                                               "/org/wyrm/Wyrm/window/wyrm-disk-banner.ui");
  gtk_widget_class_bind_template_child (widget_class, WyrmDiskBanner, message);
  gtk_widget_class_bind_template_child (widget_class, WyrmDiskBanner, reload_button);
  gtk_widget_class_install_action (widget_class, "disk.reload", NULL, reload_action);
}

static void
wyrm_disk_banner_init (WyrmDiskBanner *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

static void
window_focus_changed (WyrmDiskBanner *self, GParamSpec *property, GtkWindow *window)
{
  if (gtk_window_is_active (window))
    wyrm_document_file_check_disk (self->file);
}

void
wyrm_disk_banner_attach (WyrmWindow *window)
{
  WyrmDiskBanner *self = g_object_new (WYRM_TYPE_DISK_BANNER, NULL);

  self->file = g_object_ref (wyrm_window_get_file (window));
  g_signal_connect_object (self->file, "changed", G_CALLBACK (refresh), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (window, "notify::is-active", G_CALLBACK (window_focus_changed), self,
                           G_CONNECT_SWAPPED);
  refresh (self);
  wyrm_window_add_banner (window, GTK_WIDGET (self));
}
