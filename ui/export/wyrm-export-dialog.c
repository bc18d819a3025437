#include "ui/export/wyrm-export-dialog.h"

#include "ui/common/wyrm-dialogs.h"
#include "ui/export/wyrm-export-view.h"
#include "ui/export/wyrm-layout-form.h"
#include "ui/export/wyrm-reexport.h"

#include <glib/gi18n.h>

/* The dialog is modal, so only its own settings change the document under it. */
struct _WyrmExportDialog {
  AdwWindow parent_instance;
  WyrmWindow *window; /* its parent, which outlives it */
  WyrmFormat format;
  GtkCheckButton *choices[WYRM_N_FORMATS];
  WyrmLayoutForm *form;
  bool filling;     /* the rows are being set for another format */
  GBytes *contents; /* owned; what is waiting for a file name */

  /* Template children. */
  AdwPreferencesGroup *formats;
  AdwComboRow *tv_row, *subject_row, *clip_row, *method_row;
  AdwActionRow *on_save_row;
  GtkSwitch *on_save;
  GtkBox *settings;
  WyrmExportView *view;
};

G_DEFINE_FINAL_TYPE (WyrmExportDialog, wyrm_export_dialog, ADW_TYPE_WINDOW)

static const WyrmDocument *
document_of (WyrmExportDialog *self)
{
  return wyrm_editor_get_document (wyrm_window_get_editor (self->window));
}

static bool
can_hold_a_scene (WyrmFormat format)
{
  return format == WYRM_FORMAT_ROM || format == WYRM_FORMAT_ROM_SOURCE;
}

/* Item n is sprite n. After them comes one for all sprites, or one for each scene. */
static void
list_subjects (WyrmExportDialog *self, const WyrmExportOptions *chosen)
{
  const WyrmDocument *document = document_of (self);
  const bool scenes = can_hold_a_scene (self->format) && document->scenes->len > 0;
  g_autoptr (GtkStringList) names = gtk_string_list_new (NULL);
  const bool all = wyrm_format_has_layout (self->format) && document->sprites->len > 1;
  guint selected = all ? document->sprites->len : 0;

  for (guint i = 0; i < document->sprites->len; i++) {
    gtk_string_list_append (names, wyrm_document_sprite (document, i)->name);
    selected = wyrm_document_sprite (document, i)->id == chosen->sprite ? i : selected;
  }
  if (all)
    gtk_string_list_append (names, _ ("All Sprites"));
  for (guint i = 0; scenes && i < document->scenes->len; i++) {
    const WyrmScene *scene = wyrm_document_scene (document, i);

    gtk_string_list_take (names, g_strdup_printf (_ ("Scene “%s”"), scene->name));
    selected = scene->id == chosen->scene ? document->sprites->len + i : selected;
  }
  adw_combo_row_set_model (self->subject_row, G_LIST_MODEL (names));
  adw_combo_row_set_selected (self->subject_row, selected);
  adw_preferences_row_set_title (ADW_PREFERENCES_ROW (self->subject_row),
                                 scenes ? _ ("_Sprite or Scene") : _ ("_Sprite"));
  gtk_widget_set_visible (GTK_WIDGET (self->subject_row), scenes || document->sprites->len > 1);
}

/* Item n is clip n of the chosen sprite. One more, after them, stands for all of them. */
static void
list_clips (WyrmExportDialog *self, WyrmId chosen)
{
  const WyrmDocument *document = document_of (self);
  const guint subject = adw_combo_row_get_selected (self->subject_row);
  const WyrmSprite *sprite =
      subject < document->sprites->len ? wyrm_document_sprite (document, subject) : NULL;
  const guint n_clips =
      sprite != NULL && wyrm_format_takes_clip (self->format) ? sprite->clips->len : 0;
  g_autoptr (GtkStringList) names = gtk_string_list_new (NULL);
  guint selected = wyrm_format_has_layout (self->format) ? n_clips : 0;

  for (guint i = 0; i < n_clips; i++) {
    gtk_string_list_append (names, wyrm_sprite_clip (sprite, i)->name);
    selected = wyrm_sprite_clip (sprite, i)->id == chosen ? i : selected;
  }
  if (wyrm_format_has_layout (self->format))
    gtk_string_list_append (names, _ ("All Clips"));
  adw_combo_row_set_model (self->clip_row, G_LIST_MODEL (names));
  adw_combo_row_set_selected (self->clip_row, selected);
  gtk_widget_set_visible (GTK_WIDGET (self->clip_row), n_clips > 1);
}

/* The first method on offer is the scene's own. */
static WyrmExportOptions
read_options (WyrmExportDialog *self)
{
  const WyrmDocument *document = document_of (self);
  const guint subject = adw_combo_row_get_selected (self->subject_row);
  const guint method = adw_combo_row_get_selected (self->method_row);
  WyrmExportOptions options = {
    .format = self->format,
    .tv = adw_combo_row_get_selected (self->tv_row),
    .palette = wyrm_editor_get_palette (wyrm_window_get_editor (self->window)),
  };

  if (subject < document->sprites->len) {
    const WyrmSprite *sprite = wyrm_document_sprite (document, subject);
    const guint clip = adw_combo_row_get_selected (self->clip_row);
    const bool all = wyrm_format_has_layout (self->format) && document->sprites->len == 1;

    if (clip < sprite->clips->len)
      options.animation.clip = wyrm_sprite_clip (sprite, clip)->id;
    /* An only sprite stands for all, so that exporting again takes in new ones. */
    options.sprite = all && options.animation.clip == 0 ? 0 : sprite->id;
  } else if (can_hold_a_scene (self->format)) {
    options.scene = wyrm_document_scene (document, subject - document->sprites->len)->id;
    options.has_method = method > 0;
    options.method = MAX (method, 1) - 1;
  }
  return options;
}

static void
refresh (WyrmExportDialog *self)
{
  if (self->filling)
    return;

  const WyrmExportOptions options = read_options (self);

  gtk_widget_set_visible (GTK_WIDGET (self->method_row), options.scene != 0);
  wyrm_export_view_show (self->view, document_of (self), &options);
}

static void
subject_changed (WyrmExportDialog *self)
{
  if (self->filling)
    return;
  self->filling = true;
  list_clips (self, 0);
  self->filling = false;
  refresh (self);
}

static void
on_save_toggled (WyrmExportDialog *self)
{
  if (!self->filling)
    wyrm_reexport_set_on_save (self->window, self->format, gtk_switch_get_active (self->on_save));
}

/* The rows begin as this format was last exported, or else with what is being edited. */
static void
take_format (WyrmExportDialog *self, WyrmFormat format)
{
  WyrmEditor *editor = wyrm_window_get_editor (self->window);
  const WyrmScene *scene = wyrm_editor_get_scene (editor);
  WyrmExportOptions options = {
    .format = format,
    .tv = document_of (self)->tv,
    .sprite = wyrm_format_has_layout (format) ? 0 : wyrm_editor_get_sprite (editor)->id,
    .scene = scene != NULL ? scene->id : 0,
  };
  g_autofree char *path = wyrm_reexport_recall (self->window, &options);
  g_autofree char *name = path != NULL ? g_filename_display_basename (path) : NULL;
  g_autofree char *place = name != NULL ? g_markup_printf_escaped (_ ("To “%s”"), name) : NULL;

  self->format = format;
  self->filling = true;
  list_subjects (self, &options);
  list_clips (self, options.animation.clip);
  adw_combo_row_set_selected (self->tv_row, options.tv);
  adw_combo_row_set_selected (self->method_row, options.has_method ? options.method + 1 : 0);
  gtk_switch_set_active (self->on_save, wyrm_reexport_get_on_save (self->window, format));
  adw_action_row_set_subtitle (self->on_save_row,
                               place ? place : _ ("Starts after your first export"));
  wyrm_layout_form_set_format (self->form, format);
  self->filling = false;
  refresh (self);
}

static void
place_chosen (gpointer owner, const char *path)
{
  WyrmExportDialog *self = owner;
  const WyrmExportOptions options = read_options (self);

  if (path == NULL || !wyrm_export_write (self->window, GTK_WIDGET (self), self->contents, path))
    return;
  wyrm_reexport_remember (self->window, &options, path);
  g_settings_set_string (wyrm_window_get_settings (self->window), "export-format",
                         wyrm_format_info (self->format)->id);
  gtk_window_destroy (GTK_WINDOW (self));
}

static void
choose_place (WyrmExportDialog *self)
{
  const WyrmFormatInfo *info = wyrm_format_info (self->format);
  g_autofree char *last =
      wyrm_reexport_recall (self->window, &(WyrmExportOptions){ .format = self->format });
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
    wyrm_export_show_failure (widget, error->message);
  else
    choose_place (self);
}

static void
format_toggled (WyrmExportDialog *self)
{
  for (WyrmFormat format = 0; format < WYRM_N_FORMATS; format++) {
    if (gtk_check_button_get_active (self->choices[format]))
      take_format (self, format);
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

  g_type_ensure (WYRM_TYPE_EXPORT_VIEW);
  gtk_widget_class_set_template_from_resource (widget_class,
                                               "/org/wyrm/Wyrm/export/wyrm-export-dialog.ui");
  gtk_widget_class_bind_template_child (widget_class, WyrmExportDialog, formats);
  gtk_widget_class_bind_template_child (widget_class, WyrmExportDialog, tv_row);
  gtk_widget_class_bind_template_child (widget_class, WyrmExportDialog, subject_row);
  gtk_widget_class_bind_template_child (widget_class, WyrmExportDialog, clip_row);
  gtk_widget_class_bind_template_child (widget_class, WyrmExportDialog, method_row);
  gtk_widget_class_bind_template_child (widget_class, WyrmExportDialog, on_save_row);
  gtk_widget_class_bind_template_child (widget_class, WyrmExportDialog, on_save);
  gtk_widget_class_bind_template_child (widget_class, WyrmExportDialog, settings);
  gtk_widget_class_bind_template_child (widget_class, WyrmExportDialog, view);
  gtk_widget_class_bind_template_callback (widget_class, refresh);
  gtk_widget_class_bind_template_callback (widget_class, subject_changed);
  gtk_widget_class_bind_template_callback (widget_class, on_save_toggled);
  gtk_widget_class_install_action (widget_class, "export.run", NULL, export_action);
  gtk_widget_class_add_binding_action (widget_class, GDK_KEY_Escape, 0, "window.close", NULL);
}

static void
wyrm_export_dialog_init (WyrmExportDialog *self)
{
  g_autoptr (GtkStringList) standards = gtk_string_list_new (NULL);
  g_autoptr (GtkStringList) methods = gtk_string_list_new (NULL);

  self->filling = true;
  gtk_widget_init_template (GTK_WIDGET (self));
  for (WyrmFormat format = 0; format < WYRM_N_FORMATS; format++)
    add_format (self, format);
  for (WyrmTv tv = 0; tv < WYRM_N_TVS; tv++)
    gtk_string_list_append (standards, wyrm_tv_info (tv)->name);
  adw_combo_row_set_model (self->tv_row, G_LIST_MODEL (standards));
  gtk_string_list_append (methods, _ ("The Scene’s Own"));
  for (WyrmMethod method = 0; method < WYRM_N_METHODS; method++)
    gtk_string_list_append (methods, wyrm_method_ids[method]);
  adw_combo_row_set_model (self->method_row, G_LIST_MODEL (methods));
}

static void
show_dialog (WyrmWindow *window)
{
  WyrmExportDialog *self = g_object_new (WYRM_TYPE_EXPORT_DIALOG, "transient-for", window, NULL);
  g_autofree char *last =
      g_settings_get_string (wyrm_window_get_settings (window), "export-format");

  self->window = window;
  self->form = wyrm_layout_form_new (wyrm_window_get_editor (window));
  gtk_box_append (self->settings, GTK_WIDGET (self->form));
  wyrm_format_from_id (last, &self->format);
  gtk_check_button_set_active (self->choices[self->format], TRUE);
  g_signal_connect_object (wyrm_window_get_editor (window), "changed", G_CALLBACK (refresh), self,
                           G_CONNECT_SWAPPED);
  gtk_window_present (GTK_WINDOW (self));
  gtk_widget_grab_focus (gtk_window_get_default_widget (GTK_WINDOW (self)));
}

void
wyrm_export_dialog_attach (WyrmWindow *window)
{
  wyrm_window_add_command (window, WYRM_MENU_NONE, "export", _ ("_Export…"), "<Control>e",
                           show_dialog);
  wyrm_reexport_attach (window);
}
