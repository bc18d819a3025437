#include "ui/export/wyrm-export-dialog.h"

#include "ui/common/wyrm-dialogs.h"
#include "ui/common/wyrm-settings.h"
#include "ui/export/wyrm-export-view.h"
#include "ui/export/wyrm-layout-form.h"
#include "ui/window/wyrm-export-history.h"
#include "ui/window/wyrm-export-queue.h"

#include <glib/gi18n.h>

/* The dialog is modal, so only its own settings change the document under it. */
struct _WyrmExportDialog {
  AdwWindow parent_instance;
  WyrmWindow *window;     /* its parent, which outlives it */
  WyrmExportQueue *queue; /* owned */
  WyrmFormat format;
  GtkCheckButton *choices[WYRM_N_FORMATS];
  WyrmLayoutForm *form;
  bool filling; /* the rows are being set for another format */

  /* Template children. */
  AdwPreferencesGroup *formats;
  AdwComboRow *tv_row, *subject_row, *clip_row, *method_row, *flicker_row;
  AdwActionRow *scale_row, *on_save_row;
  GtkSpinButton *scale;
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
  return wyrm_format_takes_scene (format) || wyrm_format_info (format)->draw_scene != NULL;
}

static bool
is_animation (WyrmFormat format)
{
  return format == WYRM_FORMAT_GIF || format == WYRM_FORMAT_SHEET;
}

/* Item n is sprite n. After them comes one for all sprites, or one for each scene. */
static void
list_subjects (WyrmExportDialog *self, const WyrmExportOptions *chosen)
{
  const WyrmDocument *document = document_of (self);
  const bool scenes = can_hold_a_scene (self->format) && document->scenes->len > 0;
  g_autoptr (GtkStringList) names = gtk_string_list_new (NULL);
  const bool all = wyrm_format_holds_all (self->format) && document->sprites->len > 1;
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
  guint selected = wyrm_format_holds_all (self->format) ? n_clips : 0;

  for (guint i = 0; i < n_clips; i++) {
    gtk_string_list_append (names, wyrm_sprite_clip (sprite, i)->name);
    selected = wyrm_sprite_clip (sprite, i)->id == chosen ? i : selected;
  }
  if (wyrm_format_holds_all (self->format))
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
  const int scale = gtk_spin_button_get_value_as_int (self->scale);
  WyrmExportOptions options = {
    .format = self->format,
    .tv = adw_combo_row_get_selected (self->tv_row),
    .palette = wyrm_editor_get_palette (wyrm_window_get_editor (self->window)),
    /* With 0, the usual scale is lowered if the picture would pass a limit. */
    .animation.scale = scale != WYRM_USUAL_SCALE ? scale : 0,
    .animation.raw = adw_combo_row_get_selected (self->flicker_row) == 1,
  };

  if (subject < document->sprites->len) {
    const WyrmSprite *sprite = wyrm_document_sprite (document, subject);
    const guint clip = adw_combo_row_get_selected (self->clip_row);
    const bool all = wyrm_format_holds_all (self->format) && document->sprites->len == 1;

    if (clip < sprite->clips->len)
      options.animation.clip = wyrm_sprite_clip (sprite, clip)->id;
    /* With one sprite, ask for all sprites, so that exporting again includes any added since. */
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
    wyrm_export_history_set_on_save (self->window, self->format,
                                     gtk_switch_get_active (self->on_save));
}

/* The rows begin as this format was last exported, or else with what is being edited. An animation
 * always begins with the clip that is being edited. */
static void
take_format (WyrmExportDialog *self, WyrmFormat format)
{
  WyrmEditor *editor = wyrm_window_get_editor (self->window);
  const WyrmScene *scene = wyrm_editor_get_scene (editor);
  WyrmExportOptions options = {
    .format = format,
    .tv = document_of (self)->tv,
    .sprite = wyrm_format_holds_all (format) ? 0 : wyrm_editor_get_sprite (editor)->id,
    .scene = scene != NULL ? scene->id : 0,
  };
  g_autofree char *path = wyrm_export_history_recall (self->window, &options);
  g_autofree char *name = path != NULL ? g_filename_display_basename (path) : NULL;
  g_autofree char *place = name != NULL ? g_markup_printf_escaped (_ ("To “%s”"), name) : NULL;

  if (is_animation (format)) {
    options.sprite = wyrm_editor_get_sprite (editor)->id;
    options.animation.clip = wyrm_editor_get_clip (editor)->id;
    options.scene = scene != NULL ? scene->id : 0;
  }
  self->format = format;
  self->filling = true;
  list_subjects (self, &options);
  list_clips (self, options.animation.clip);
  adw_combo_row_set_selected (self->tv_row, options.tv);
  adw_combo_row_set_selected (self->method_row, options.has_method ? options.method + 1 : 0);
  adw_combo_row_set_selected (self->flicker_row, options.animation.raw);
  gtk_spin_button_set_value (self->scale,
                             options.animation.scale ? options.animation.scale : WYRM_USUAL_SCALE);
  gtk_widget_set_visible (GTK_WIDGET (self->scale_row), is_animation (format));
  gtk_widget_set_visible (GTK_WIDGET (self->flicker_row), is_animation (format));
  gtk_switch_set_active (self->on_save, wyrm_export_history_get_on_save (self->window, format));
  adw_action_row_set_subtitle (self->on_save_row,
                               place ? place : _ ("Starts after your first export"));
  if (self->form != NULL)
    wyrm_layout_form_set_format (self->form, format);
  self->filling = false;
  refresh (self);
}

static void
export_ended (gpointer owner, bool written)
{
  WyrmExportDialog *self = owner;

  gtk_widget_action_set_enabled (owner, "export.run", TRUE);
  if (!written)
    return;
  g_settings_set_string (wyrm_settings (), "export-format", wyrm_format_info (self->format)->id);
  gtk_window_destroy (GTK_WINDOW (self));
}

static void
place_chosen (gpointer owner, const char *path)
{
  WyrmExportDialog *self = owner;
  const WyrmExportOptions options = read_options (self);

  if (path == NULL || !wyrm_export_may_go_to (self->window, owner, path))
    return;
  gtk_widget_action_set_enabled (owner, "export.run", FALSE);
  wyrm_export_queue_add (self->queue, &options, path);
  wyrm_export_queue_await (self->queue, export_ended);
}

/* The document's name, with an ending that keeps clips and motion apart from its other exports. */
static char *
suggest_name (WyrmExportDialog *self, const WyrmExportOptions *options)
{
  const WyrmClip *clip = wyrm_sprite_find_clip (wyrm_export_sprite (document_of (self), options),
                                                options->animation.clip);
  const char *ending = self->format == WYRM_FORMAT_MOTION ? "motion" : "";
  g_autofree char *stem = wyrm_document_file_dup_stem (wyrm_window_get_file (self->window));

  if (is_animation (self->format) && clip != NULL)
    ending = clip->name;
  return g_strdelimit (g_strconcat (stem, *ending != '\0' ? "-" : "", ending, ".",
                                    wyrm_format_info (self->format)->extensions[0], NULL),
                       "/", '-');
}

static void
choose_place (WyrmExportDialog *self, const WyrmExportOptions *options)
{
  WyrmExportOptions before = { .format = self->format };
  g_autofree char *last = wyrm_export_history_recall (self->window, &before);
  const bool other_clip =
      is_animation (self->format) &&
      (before.sprite != options->sprite || before.animation.clip != options->animation.clip);
  g_autofree char *folder =
      last ? g_path_get_dirname (last) : wyrm_window_dup_folder (self->window);
  g_autofree char *name =
      last && !other_clip ? g_filename_display_basename (last) : suggest_name (self, options);
  const WyrmFileRequest request = {
    .title = _ ("Export to File"),
    .filter_name = wyrm_format_name (self->format),
    .suffixes = wyrm_format_info (self->format)->extensions,
    .folder = folder,
    .name = name,
  };

  wyrm_dialog_save_file (GTK_WIDGET (self), &request, place_chosen, self);
}

/* A refusal that is known already comes before a file is named. */
static void
export_action (GtkWidget *widget, const char *name, GVariant *parameter)
{
  WyrmExportDialog *self = WYRM_EXPORT_DIALOG (widget);

  gtk_spin_button_update (self->scale); /* a number that is being typed counts */

  const WyrmExportOptions options = read_options (self);
  const char *refusal = wyrm_export_view_get_refusal (self->view);

  if (refusal != NULL)
    wyrm_export_show_failure (widget, refusal);
  else
    choose_place (self, &options);
}

static void
split_action (GtkWidget *widget, const char *name, GVariant *how)
{
  WyrmLayoutForm *form = WYRM_EXPORT_DIALOG (widget)->form;

  if (form != NULL)
    wyrm_layout_form_change (form, WYRM_KEY_SPLIT, g_variant_get_int32 (how));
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
show_form (GtkWidget *dialog)
{
  gtk_widget_show (gtk_widget_get_parent (GTK_WIDGET (WYRM_EXPORT_DIALOG (dialog)->form)));
}

/* The form's many rows are made in one frame and laid out in the next. */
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
  g_clear_object (&WYRM_EXPORT_DIALOG (object)->queue);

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
  gtk_widget_class_bind_template_child (widget_class, WyrmExportDialog, scale_row);
  gtk_widget_class_bind_template_child (widget_class, WyrmExportDialog, scale);
  gtk_widget_class_bind_template_child (widget_class, WyrmExportDialog, flicker_row);
  gtk_widget_class_bind_template_child (widget_class, WyrmExportDialog, on_save_row);
  gtk_widget_class_bind_template_child (widget_class, WyrmExportDialog, on_save);
  gtk_widget_class_bind_template_child (widget_class, WyrmExportDialog, settings);
  gtk_widget_class_bind_template_child (widget_class, WyrmExportDialog, view);
  gtk_widget_class_bind_template_callback (widget_class, refresh);
  gtk_widget_class_bind_template_callback (widget_class, subject_changed);
  gtk_widget_class_bind_template_callback (widget_class, on_save_toggled);
  gtk_widget_class_install_action (widget_class, "export.run", NULL, export_action);
  gtk_widget_class_install_action (widget_class, "export.split", "i", split_action);
  gtk_widget_class_add_binding_action (widget_class, GDK_KEY_Escape, 0, "window.close", NULL);
}

static void
wyrm_export_dialog_init (WyrmExportDialog *self)
{
  g_autoptr (GtkStringList) standards = gtk_string_list_new (NULL);
  g_autoptr (GtkStringList) methods = gtk_string_list_new (NULL);

  self->filling = true;
  gtk_widget_init_template (GTK_WIDGET (self));
  gtk_spin_button_set_range (self->scale, 1, WYRM_MAX_SCALE);
  gtk_spin_button_set_increments (self->scale, 1, 1);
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
add_form (GtkWidget *dialog)
{
  WyrmExportDialog *self = WYRM_EXPORT_DIALOG (dialog);

  self->form = wyrm_layout_form_new (wyrm_window_get_workspace (self->window));
  wyrm_layout_form_set_format (self->form, self->format);
  gtk_box_append (self->settings,
                  g_object_new (ADW_TYPE_BIN, "child", self->form, "visible", FALSE, NULL));
  wyrm_dialog_add_rest_later (dialog, show_form);
}

void
wyrm_export_dialog_show_format (WyrmWindow *window, WyrmFormat format)
{
  WyrmExportDialog *self = g_object_new (WYRM_TYPE_EXPORT_DIALOG, "transient-for", window, NULL);

  self->window = window;
  self->queue = wyrm_export_queue_new (window, GTK_WIDGET (self));
  wyrm_dialog_add_rest_later (GTK_WIDGET (self), add_form);
  gtk_check_button_set_active (self->choices[format], TRUE);
  g_signal_connect_object (wyrm_window_get_editor (window), "changed", G_CALLBACK (refresh), self,
                           G_CONNECT_SWAPPED);
  gtk_window_present (GTK_WINDOW (self));
  gtk_widget_grab_focus (gtk_window_get_default_widget (GTK_WINDOW (self)));
}

void
wyrm_export_dialog_show (WyrmWindow *window)
{
  g_autofree char *last = g_settings_get_string (wyrm_settings (), "export-format");
  WyrmFormat format = WYRM_FORMAT_DASM;

  wyrm_format_from_id (last, &format);
  wyrm_export_dialog_show_format (window, format);
}

void
wyrm_export_dialog_show_animation (WyrmWindow *window)
{
  wyrm_export_dialog_show_format (window, WYRM_FORMAT_GIF);
}

void
wyrm_export_again (WyrmWindow *window)
{
  if (!wyrm_export_queue_repeat_last (window))
    wyrm_export_dialog_show (window);
}
