#include "ui/wyrm-export-dialog.h"

#include "export/wyrm-export.h"
#include "model/wyrm-io.h"
#include "ui/common/wyrm-dialogs.h"

#include <glib/gi18n.h>

/* The dialog is modal, so the document does not change under it. */
struct _WyrmExportDialog {
  AdwWindow parent_instance;
  WyrmWindow *window; /* its parent, which outlives it */
  WyrmFormat format;
  GtkCheckButton *choices[WYRM_N_FORMATS];
  GBytes *contents; /* owned; what is waiting for a file name */

  /* Template children. */
  AdwPreferencesGroup *formats;
  AdwComboRow *tv_row, *sprite_row;
};

G_DEFINE_FINAL_TYPE (WyrmExportDialog, wyrm_export_dialog, ADW_TYPE_WINDOW)

static const WyrmDocument *
document_of (WyrmExportDialog *self)
{
  return wyrm_editor_get_document (wyrm_window_get_editor (self->window));
}

static bool
can_hold_every_sprite (WyrmFormat format)
{
  return wyrm_format_has_layout (format);
}

/* Item n is sprite n. One more, after them, stands for all of them. */
static void
list_sprites (WyrmExportDialog *self)
{
  const WyrmDocument *document = document_of (self);
  const WyrmSprite *current = wyrm_editor_get_sprite (wyrm_window_get_editor (self->window));
  g_autoptr (GtkStringList) names = gtk_string_list_new (NULL);
  guint selected = document->sprites->len;

  for (guint i = 0; i < document->sprites->len; i++)
    gtk_string_list_append (names, wyrm_document_sprite (document, i)->name);
  if (can_hold_every_sprite (self->format))
    gtk_string_list_append (names, _ ("All Sprites"));
  else
    g_ptr_array_find (document->sprites, current, &selected);

  adw_combo_row_set_model (self->sprite_row, G_LIST_MODEL (names));
  adw_combo_row_set_selected (self->sprite_row, selected);
  gtk_widget_set_visible (GTK_WIDGET (self->sprite_row), document->sprites->len > 1);
}

static WyrmExportOptions
read_options (WyrmExportDialog *self)
{
  const WyrmDocument *document = document_of (self);
  const guint sprite = adw_combo_row_get_selected (self->sprite_row);

  return (WyrmExportOptions){
    .format = self->format,
    .tv = adw_combo_row_get_selected (self->tv_row),
    .sprite = sprite < document->sprites->len ? wyrm_document_sprite (document, sprite)->id : 0,
    .palette = wyrm_editor_get_palette (wyrm_window_get_editor (self->window)),
  };
}

/* The window remembers, for each format, where it last went. */
static char *
last_path_key (WyrmExportDialog *self)
{
  return g_strconcat ("wyrm-export-", wyrm_format_info (self->format)->id, NULL);
}

static void
show_failure (WyrmExportDialog *self, const char *message)
{
  wyrm_dialog_error (GTK_WIDGET (self), _ ("Could Not Export"), message, NULL);
}

static void
place_chosen (gpointer owner, const char *path)
{
  WyrmExportDialog *self = owner;
  g_autoptr (GError) error = NULL;

  if (path == NULL)
    return;
  if (wyrm_document_file_is_at (wyrm_window_get_file (self->window), path)) {
    show_failure (self, _ ("That file is the document itself. Choose another name."));
    return;
  }
  if (!wyrm_io_write (path, self->contents, &error)) {
    wyrm_explain_write_error (error, path);
    show_failure (self, error->message);
    return;
  }

  g_autofree char *key = last_path_key (self);
  g_autofree char *name = g_filename_display_basename (path);
  g_autofree char *notice = g_strdup_printf (_ ("Exported “%s”"), name);

  g_object_set_data_full (G_OBJECT (self->window), key, g_strdup (path), g_free);
  g_settings_set_string (wyrm_window_get_settings (self->window), "export-format",
                         wyrm_format_info (self->format)->id);
  wyrm_editor_notice (wyrm_window_get_editor (self->window), notice);
  gtk_window_destroy (GTK_WINDOW (self));
}

static void
choose_place (WyrmExportDialog *self)
{
  const WyrmFormatInfo *info = wyrm_format_info (self->format);
  g_autofree char *key = last_path_key (self);
  const char *last = g_object_get_data (G_OBJECT (self->window), key);
  g_autofree char *stem = wyrm_document_file_dup_stem (wyrm_window_get_file (self->window));
  g_autofree char *folder =
      last ? g_path_get_dirname (last) : wyrm_window_dup_folder (self->window);
  g_autofree char *name = last ? g_filename_display_basename (last)
                               : g_strconcat (stem, ".", info->extensions[0], NULL);
  const WyrmFileRequest request = {
    .title = _ ("Export to File"),
    .filter_name = wyrm_format_name (self->format),
    .suffixes = info->extensions,
    .folder = folder,
    .name = name,
  };

  wyrm_dialog_save_file (GTK_WIDGET (self), &request, place_chosen, self);
}

/* The bytes come first, so that nobody names a file only to hear that there can be none. */
static void
export_action (GtkWidget *widget, const char *name, GVariant *parameter)
{
  WyrmExportDialog *self = WYRM_EXPORT_DIALOG (widget);
  const WyrmExportOptions options = read_options (self);
  g_autoptr (GError) error = NULL;

  g_clear_pointer (&self->contents, g_bytes_unref);
  self->contents = wyrm_export (document_of (self), &options, &error);
  if (self->contents == NULL)
    show_failure (self, error->message);
  else
    choose_place (self);
}

static void
format_toggled (WyrmExportDialog *self)
{
  for (WyrmFormat format = 0; format < WYRM_N_FORMATS; format++) {
    if (gtk_check_button_get_active (self->choices[format])) {
      self->format = format;
      list_sprites (self);
    }
  }
}

static void
add_format (WyrmExportDialog *self, WyrmFormat format)
{
  g_autofree char *extension = g_strconcat (".", wyrm_format_info (format)->extensions[0], NULL);
  GtkWidget *choice = g_object_new (GTK_TYPE_CHECK_BUTTON, "valign", GTK_ALIGN_CENTER, "group",
                                    self->choices[0], NULL);
  GtkWidget *hint = gtk_label_new (extension);
  AdwActionRow *row = g_object_new (ADW_TYPE_ACTION_ROW, "use-markup", FALSE, "title",
                                    wyrm_format_name (format), "activatable-widget", choice, NULL);

  gtk_widget_add_css_class (hint, "dim-label");
  adw_action_row_add_prefix (row, choice);
  adw_action_row_add_suffix (row, hint);
  adw_preferences_group_add (self->formats, GTK_WIDGET (row));
  self->choices[format] = GTK_CHECK_BUTTON (choice);
  g_signal_connect_object (choice, "toggled", G_CALLBACK (format_toggled), self, G_CONNECT_SWAPPED);
}

static void
wyrm_export_dialog_finalize (GObject *object)
{
  g_clear_pointer (&WYRM_EXPORT_DIALOG (object)->contents, g_bytes_unref);

  G_OBJECT_CLASS (wyrm_export_dialog_parent_class)->finalize (object);
}

static void
wyrm_export_dialog_class_init (WyrmExportDialogClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = wyrm_export_dialog_finalize;

  gtk_widget_class_set_template_from_resource (widget_class,
                                               "/org/wyrm/Wyrm/wyrm-export-dialog.ui");
  gtk_widget_class_bind_template_child (widget_class, WyrmExportDialog, formats);
  gtk_widget_class_bind_template_child (widget_class, WyrmExportDialog, tv_row);
  gtk_widget_class_bind_template_child (widget_class, WyrmExportDialog, sprite_row);
  gtk_widget_class_install_action (widget_class, "export.run", NULL, export_action);
  gtk_widget_class_add_binding_action (widget_class, GDK_KEY_Escape, 0, "window.close", NULL);
}

static void
wyrm_export_dialog_init (WyrmExportDialog *self)
{
  g_autoptr (GtkStringList) standards = gtk_string_list_new (NULL);

  gtk_widget_init_template (GTK_WIDGET (self));
  for (WyrmFormat format = 0; format < WYRM_N_FORMATS; format++)
    add_format (self, format);
  for (WyrmTv tv = 0; tv < WYRM_N_TVS; tv++)
    gtk_string_list_append (standards, wyrm_tv_info (tv)->name);
  adw_combo_row_set_model (self->tv_row, G_LIST_MODEL (standards));
}

static void
show_dialog (WyrmWindow *window)
{
  WyrmExportDialog *self = g_object_new (WYRM_TYPE_EXPORT_DIALOG, "transient-for", window, NULL);
  g_autofree char *last =
      g_settings_get_string (wyrm_window_get_settings (window), "export-format");

  self->window = window;
  wyrm_format_from_id (last, &self->format);
  gtk_check_button_set_active (self->choices[self->format], TRUE);
  adw_combo_row_set_selected (self->tv_row, document_of (self)->tv);
  gtk_window_present (GTK_WINDOW (self));
  gtk_widget_grab_focus (gtk_window_get_default_widget (GTK_WINDOW (self)));
}

void
wyrm_export_dialog_attach (WyrmWindow *window)
{
  wyrm_window_add_command (window, WYRM_MENU_OUTPUT, "export", _ ("_Export…"), "<Control>e",
                           show_dialog);
}
