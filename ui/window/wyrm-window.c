#include "edit/wyrm-template.h"
#include "ui/common/wyrm-accessibility.h"
#include "ui/common/wyrm-actions.h"
#include "ui/common/wyrm-activity.h"
#include "ui/common/wyrm-dialogs.h"
#include "ui/common/wyrm-menus.h"
#include "ui/common/wyrm-settings.h"
#include "ui/window/wyrm-command-search.h"
#include "ui/window/wyrm-window-private.h"

#include <glib/gi18n.h>

enum { NOTICE_COLUMNS = 80, USUAL_WIDTH = 1280, USUAL_HEIGHT = 720 };

G_DEFINE_FINAL_TYPE (WyrmWindow, wyrm_window, ADW_TYPE_APPLICATION_WINDOW)

char *
wyrm_window_dup_folder (WyrmWindow *self)
{
  const char *path = wyrm_document_file_get_origin (self->file)->path;

  return path ? g_path_get_dirname (path) : NULL;
}

static void
refresh_title (WyrmWindow *self)
{
  const char *name = wyrm_document_file_get_origin (self->file)->name;
  const gboolean unsaved = wyrm_document_file_is_unsaved (self->file);
  g_autofree char *title = g_strconcat (unsaved ? "• " : "", name, NULL);
  g_autofree char *folder = wyrm_window_dup_folder (self);
  g_autofree char *subtitle = folder ? g_filename_display_name (folder) : g_strdup ("");

  gtk_window_set_title (GTK_WINDOW (self), title);
  adw_window_title_set_title (self->title, title);
  adw_window_title_set_subtitle (self->title, subtitle);
}

static void
name_step (GtkWidget *button, const char *step, const char *format, const char *no_step)
{
  g_autofree char *text = step ? g_strdup_printf (format, step) : g_strdup (no_step);

  wyrm_set_tooltip (button, text);
  gtk_accessible_update_property (GTK_ACCESSIBLE (button), GTK_ACCESSIBLE_PROPERTY_DESCRIPTION,
                                  text, -1);
}

static void
editor_changed (WyrmWindow *self, guint changes)
{
  if (!(changes & WYRM_CHANGE_HISTORY))
    return;
  refresh_title (self);
  name_step (self->undo_button, wyrm_editor_get_undo_name (self->editor), _ ("Undo “%s”"),
             _ ("Nothing to Undo"));
  name_step (self->redo_button, wyrm_editor_get_redo_name (self->editor), _ ("Redo “%s”"),
             _ ("Nothing to Redo"));
}

static void
toast_dismissed (WyrmWindow *self, AdwToast *toast)
{
  if (self->toast == toast)
    g_clear_object (&self->toast);
}

/* A notice replaces the one before. A drag can repeat one many times, and those must not queue. */
static void
show_notice (WyrmWindow *self, const char *notice)
{
  g_autofree char *text = wyrm_dialog_shorten (notice);

  if (self->toast != NULL &&
      g_str_equal (text, gtk_label_get_text (GTK_LABEL (adw_toast_get_custom_title (self->toast)))))
    return;

  g_autoptr (AdwToast) old = g_steal_pointer (&self->toast);
  /* A toast's own title is markup, and would cut a long explanation short. */
  GtkWidget *label = g_object_new (GTK_TYPE_LABEL, "label", text, "wrap", TRUE, "wrap-mode",
                                   PANGO_WRAP_WORD_CHAR, "max-width-chars", NOTICE_COLUMNS, NULL);

  if (old != NULL)
    adw_toast_dismiss (old);
  self->toast = g_object_new (ADW_TYPE_TOAST, "custom-title", label, NULL);
  g_signal_connect_object (self->toast, "dismissed", G_CALLBACK (toast_dismissed), self,
                           G_CONNECT_SWAPPED);
  adw_toast_overlay_add_toast (self->toasts, g_object_ref (self->toast));
}

/* Most of the first monitor, or all of a small one. */
static void
choose_size (WyrmWindow *self, int *width, int *height)
{
  g_autoptr (GdkMonitor) monitor = g_list_model_get_item (
      gdk_display_get_monitors (gtk_widget_get_display (GTK_WIDGET (self))), 0);
  GdkRectangle screen = { 0, 0, USUAL_WIDTH, USUAL_HEIGHT };

  if (monitor != NULL)
    gdk_monitor_get_geometry (monitor, &screen);
  *height = MIN (MAX (screen.height * 9 / 10, USUAL_HEIGHT), screen.height);
  *width = MIN (*height * USUAL_WIDTH / USUAL_HEIGHT, screen.width);
}

static void
restore_size (WyrmWindow *self)
{
  int width, height;

  g_settings_get (wyrm_settings (), "window-size", "(ii)", &width, &height);
  if (width <= 0 || height <= 0)
    choose_size (self, &width, &height);
  gtk_window_set_default_size (GTK_WINDOW (self), width, height);
  if (g_settings_get_boolean (wyrm_settings (), "window-maximized"))
    gtk_window_maximize (GTK_WINDOW (self));
}

/* The class's handler runs last, so only once nothing has objected to closing. */
static gboolean
wyrm_window_close_request (GtkWindow *window)
{
  WyrmWindow *self = WYRM_WINDOW (window);
  int width, height;

  gtk_window_get_default_size (window, &width, &height);
  g_settings_set (wyrm_settings (), "window-size", "(ii)", width, height);
  g_settings_set_boolean (wyrm_settings (), "window-maximized", gtk_window_is_maximized (window));
  wyrm_recovery_end (self->recovery);

  return GTK_WINDOW_CLASS (wyrm_window_parent_class)->close_request (window);
}

static void
wyrm_window_dispose (GObject *object)
{
  WyrmWindow *self = WYRM_WINDOW (object);

  g_signal_handlers_disconnect_by_data (self->editor, self);
  g_signal_handlers_disconnect_by_data (self->file, self);
  gtk_widget_dispose_template (GTK_WIDGET (self), WYRM_TYPE_WINDOW);

  G_OBJECT_CLASS (wyrm_window_parent_class)->dispose (object);
}

static void
wyrm_window_finalize (GObject *object)
{
  WyrmWindow *self = WYRM_WINDOW (object);

  g_clear_pointer (&self->abandoned_copies, g_ptr_array_unref);
  g_clear_handle_id (&self->grace_timer, g_source_remove);
  g_clear_pointer (&self->history, g_key_file_unref);
  g_free (self->history_document);
  g_free (self->queued_save);
  g_free (self->opening);
  g_bytes_unref (self->parts.pasted);
  g_object_unref (self->exports);
  g_clear_object (&self->stella);
  g_clear_object (&self->toast);
  g_object_unref (self->recovery);
  g_object_unref (self->file);
  wyrm_fitter_free (self->fitter);
  g_object_unref (self->workspace);
  g_object_unref (self->editor);

  G_OBJECT_CLASS (wyrm_window_parent_class)->finalize (object);
}

static void
wyrm_window_class_init (WyrmWindowClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = wyrm_window_dispose;
  G_OBJECT_CLASS (klass)->finalize = wyrm_window_finalize;
  GTK_WINDOW_CLASS (klass)->close_request = wyrm_window_close_request;

  g_signal_new ("import", WYRM_TYPE_WINDOW, G_SIGNAL_RUN_LAST, 0, g_signal_accumulator_true_handled,
                NULL, NULL, G_TYPE_BOOLEAN, 1, G_TYPE_STRING);

  g_type_ensure (WYRM_TYPE_COMMAND_SEARCH);
  g_type_ensure (WYRM_TYPE_MENU_BUTTON);
  gtk_widget_class_set_template_from_resource (widget_class,
                                               "/org/wyrm/Wyrm/window/wyrm-window.ui");
  gtk_widget_class_bind_template_child (widget_class, WyrmWindow, title);
  gtk_widget_class_bind_template_child (widget_class, WyrmWindow, undo_button);
  gtk_widget_class_bind_template_child (widget_class, WyrmWindow, redo_button);
  gtk_widget_class_bind_template_child (widget_class, WyrmWindow, search_button);
  gtk_widget_class_bind_template_child (widget_class, WyrmWindow, banners);
  gtk_widget_class_bind_template_child (widget_class, WyrmWindow, toasts);
  gtk_widget_class_bind_template_child (widget_class, WyrmWindow, pages);
}

static void
wyrm_window_init (WyrmWindow *self)
{
  g_autoptr (GtkWindowGroup) group = gtk_window_group_new ();

  gtk_widget_init_template (GTK_WIDGET (self));
  /* With a group of its own, a modal dialog blocks this window alone. */
  gtk_window_group_add_window (group, GTK_WINDOW (self));

  self->editor = wyrm_editor_new (wyrm_template_new (WYRM_TEMPLATE_BLANK));
  self->file = wyrm_document_file_new (self->editor);
  self->recovery = wyrm_recovery_new (self->file);
  self->workspace = wyrm_workspace_new (self->editor);
  self->fitter = wyrm_fitter_new (self->editor, (WyrmFitterRun) wyrm_activity_run, self);
  self->exports = wyrm_export_queue_new (self, GTK_WIDGET (self));
  wyrm_window_init_commands (self);

  g_signal_connect_swapped (self->editor, "changed", G_CALLBACK (editor_changed), self);
  g_signal_connect_swapped (self->editor, "notice", G_CALLBACK (show_notice), self);
  g_signal_connect_swapped (self->file, "changed", G_CALLBACK (refresh_title), self);
  editor_changed (self, WYRM_CHANGE_HISTORY);
  restore_size (self);
}

WyrmWindow *
wyrm_window_new (GtkApplication *application)
{
  WyrmWindow *self = g_object_new (WYRM_TYPE_WINDOW, "icon-name", WYRM_APP_ID, NULL);

  gtk_window_set_application (GTK_WINDOW (self), application);
  gtk_window_present (GTK_WINDOW (self));
  return self;
}

WyrmEditor *
wyrm_window_get_editor (WyrmWindow *self)
{
  return self->editor;
}

WyrmDocumentFile *
wyrm_window_get_file (WyrmWindow *self)
{
  return self->file;
}

WyrmRecovery *
wyrm_window_get_recovery (WyrmWindow *self)
{
  return self->recovery;
}

WyrmWindowParts *
wyrm_window_get_parts (WyrmWindow *self)
{
  return &self->parts;
}

WyrmWorkspace *
wyrm_window_get_workspace (WyrmWindow *self)
{
  return self->workspace;
}

GtkWidget *
wyrm_window_get_body (WyrmWindow *self)
{
  return self->body;
}

void
wyrm_window_set_body (WyrmWindow *self, GtkWidget *body)
{
  self->body = body;
  gtk_stack_add_child (self->pages, body);
  wyrm_actions_label_buttons (body);
}

void
wyrm_window_cover_body (WyrmWindow *self, GtkWidget *cover)
{
  GtkWidget *old = gtk_stack_get_child_by_name (self->pages, "cover");

  if (old != NULL)
    gtk_stack_remove (self->pages, old);
  if (cover != NULL)
    gtk_stack_add_named (self->pages, cover, "cover");
  gtk_stack_set_visible_child (self->pages, gtk_widget_get_last_child (GTK_WIDGET (self->pages)));
  gtk_widget_grab_focus (gtk_stack_get_visible_child (self->pages));
}

void
wyrm_window_add_banner (WyrmWindow *self, GtkWidget *banner)
{
  gtk_box_append (self->banners, banner);
}
