/* Two jobs follow each change: one fits only the frame on show, so that the preview is quick
 * however long the animation is, and the other makes the import. */
#include "ui/import/picture/wyrm-picture-dialog.h"

#include "ui/common/wyrm-cairo.h"
#include "ui/common/wyrm-dialogs.h"
#include "ui/common/wyrm-image-surface.h"
#include "ui/import/picture/wyrm-image-view.h"
#include "ui/import/picture/wyrm-picture-form.h"
#include "ui/window/wyrm-open.h"

#include <glib/gi18n.h>
#include <math.h>

struct _WyrmPictureDialog {
  AdwWindow parent_instance;
  WyrmWindow *window; /* its parent, which outlives it */
  WyrmPictureOptions options;
  gboolean is_accepted; /* Import was pressed, and the work is not finished */

  /* Owned, or NULL. */
  WyrmImageSequence *images;
  WyrmImport *preview, *import;
  WyrmJob *previewing, *working;

  /* Template children. */
  AdwWindowTitle *heading;
  WyrmImageView *source;
  GtkDrawingArea *fitted;
  WyrmPictureForm *form;
  GtkAdjustment *position;
  GtkCheckButton *marks;
  GtkProgressBar *progress;
  GtkLabel *summary, *notes;
};

G_DEFINE_FINAL_TYPE (WyrmPictureDialog, wyrm_picture_dialog, ADW_TYPE_WINDOW)

typedef struct {
  WyrmImageSequence *images;
  WyrmPictureOptions options;
  int index;
} Request;

static gpointer
fill_order (gpointer data, WyrmProgress *progress, GError **error)
{
  const Request *request = data;

  return wyrm_import_picture_frame (request->images, &request->options, request->index, progress,
                                    error);
}

static void
free_order (gpointer request)
{
  wyrm_image_sequence_unref (((Request *) request)->images);
  g_free (request);
}

static Request *
new_order (WyrmPictureDialog *self, int index)
{
  return g_memdup2 (&(Request){ wyrm_image_sequence_ref (self->images), self->options, index },
                    sizeof (Request));
}

static void
draw_fitted (GtkDrawingArea *area, cairo_t *cr, int width, int height, gpointer data)
{
  WyrmPictureDialog *self = data;
  WyrmInks inks;

  if (self->preview == NULL)
    return;

  const WyrmDocument *document = self->preview->document;
  const WyrmSprite *sprite = wyrm_document_sprite (document, 0);
  const WyrmFrame *frame = wyrm_sprite_frame (sprite, 0);
  const WyrmShape shape = sprite->shape;
  const double aspect = wyrm_cell_aspect (document, sprite);
  const double zoom = fmin (width / (shape.width * aspect), (double) height / shape.height);
  g_autofree WyrmCell *shown = wyrm_draw_cells (frame);

  wyrm_inks_init (&inks, document, &self->options.palette, document->tv);
  wyrm_cairo_set_rgb (cr, inks.rgb[0]);
  cairo_paint (cr);
  cairo_translate (cr, (width - shape.width * aspect * zoom) / 2,
                   (height - shape.height * zoom) / 2);
  cairo_scale (cr, zoom * aspect, zoom);

  cairo_surface_t *surface =
      wyrm_frame_surface_new (frame, &inks, WYRM_ALL_FIELDS, WYRM_ALL_PLAYERS);

  wyrm_cairo_paint (cr, surface, &GRAPHENE_RECT_INIT (0, 0, shape.width, shape.height), NULL);
  cairo_surface_destroy (surface);
  if (frame->sketch == NULL || !gtk_check_button_get_active (self->marks))
    return;
  for (int y = 0, i = 0; y < shape.height; y++) {
    for (int x = 0; x < shape.width; x++, i++) {
      if (!wyrm_cell_equal (shown[i], frame->sketch[i]) &&
          !wyrm_cell_is_dim (shown[i], frame->sketch[i]))
        cairo_rectangle (cr, x + 0.3, y + 0.3, 0.4, 0.4);
    }
  }
  cairo_set_source_rgb (cr, 1, 0.2, 0.6);
  cairo_fill (cr);
}

static void
show_state (WyrmPictureDialog *self, const char *summary, gboolean is_busy, gboolean is_fault)
{
  gtk_label_set_text (self->summary, summary);
  gtk_widget_set_css_classes (GTK_WIDGET (self->summary),
                              (const char *[]){ is_fault ? "error" : "heading", NULL });
  gtk_widget_set_opacity (GTK_WIDGET (self->progress), is_busy);
  gtk_widget_action_set_enabled (GTK_WIDGET (self), "picture.import",
                                 !is_fault && self->images != NULL);
  if (is_fault)
    gtk_label_set_text (self->notes, "");
}

static void
deliver (WyrmPictureDialog *self)
{
  g_autoptr (GError) error = NULL;

  self->is_accepted = self->import == NULL;
  if (self->import == NULL)
    return;
  if (!wyrm_open_import (self->window, self->import, &error)) {
    wyrm_dialog_error (GTK_WIDGET (self), _ ("Could Not Import"), error->message, NULL);
    return;
  }

  g_autofree char *summary = wyrm_picture_summary (self->import);

  wyrm_editor_notice (wyrm_window_get_editor (self->window), summary);
  gtk_window_destroy (GTK_WINDOW (self));
}

static void
import_made (gpointer owner, gpointer import, const GError *error)
{
  WyrmPictureDialog *self = owner;

  self->import = import;
  if (import == NULL) {
    show_state (self, error->message, FALSE, TRUE);
    return;
  }

  g_autofree char *summary = wyrm_picture_summary (import);
  g_autoptr (GString) notes = g_string_new (NULL);

  for (guint i = 0; i < self->import->notes->len; i++)
    g_string_append_printf (notes, i > 0 ? " %s" : "%s", (char *) self->import->notes->pdata[i]);
  gtk_label_set_text (self->notes, notes->str);
  show_state (self, summary, FALSE, FALSE);
  if (self->is_accepted)
    deliver (self);
}

/* The other job meets the same error, and reports it. */
static void
preview_made (gpointer owner, gpointer preview, const GError *error)
{
  WyrmPictureDialog *self = owner;

  g_clear_pointer (&self->preview, wyrm_import_free);
  self->preview = preview;
  gtk_widget_queue_draw (GTK_WIDGET (self->fitted));
}

static void
show_frame (WyrmPictureDialog *self)
{
  static const WyrmJobKind kind = { fill_order, preview_made, free_order,
                                    (GDestroyNotify) wyrm_import_free };
  const int index = (int) gtk_adjustment_get_value (self->position) - 1;
  WyrmGrid grid;

  if (self->images == NULL)
    return;
  wyrm_image_view_show (self->source, self->images,
                        wyrm_grid_init (&grid, self->images, &self->options, NULL) ? &grid : NULL,
                        index);
  g_clear_pointer (&self->previewing, wyrm_job_drop);
  self->previewing = wyrm_job_start (&kind, new_order (self, index), self);
}

static void
options_changed (WyrmPictureDialog *self)
{
  static const WyrmJobKind kind = { fill_order, import_made, free_order,
                                    (GDestroyNotify) wyrm_import_free };
  g_autoptr (GError) error = NULL;
  const gboolean readable = wyrm_picture_form_read (self->form, &self->options, &error);
  WyrmGrid grid;

  self->options.palette = *wyrm_editor_get_palette (wyrm_window_get_editor (self->window));
  self->is_accepted = FALSE;
  g_clear_pointer (&self->working, wyrm_job_drop);
  g_clear_pointer (&self->import, wyrm_import_free);
  show_state (self, readable ? _ ("Fitting…") : error->message, readable, !readable);
  if (!readable)
    return;
  if (wyrm_grid_init (&grid, self->images, &self->options, NULL)) {
    gtk_adjustment_set_upper (self->position,
                              (double) grid.columns * grid.rows * self->images->frames->len);
    gtk_adjustment_set_value (self->position, gtk_adjustment_get_value (self->position));
  }
  show_frame (self);
  self->working = wyrm_job_start (&kind, new_order (self, -1), self);
  wyrm_job_watch (self->working, (WyrmJobWatcher) gtk_progress_bar_set_fraction, self->progress);
}

static void
images_read (gpointer owner, gpointer images, const GError *error)
{
  WyrmPictureDialog *self = owner;

  self->images = images;
  if (images == NULL) {
    wyrm_dialog_error (GTK_WIDGET (self->window), _ ("Could Not Import"), error->message, NULL);
    gtk_window_destroy (GTK_WINDOW (self));
    return;
  }
  gtk_widget_set_sensitive (GTK_WIDGET (self->form), TRUE);
  wyrm_picture_form_prepare (self->form, images,
                             wyrm_editor_get_document (wyrm_window_get_editor (self->window))->tv);
  gtk_widget_grab_focus (gtk_window_get_default_widget (GTK_WINDOW (self)));
}

/* A number that was typed counts only once the focus has left it. */
static void
import_action (GtkWidget *widget, const char *name, GVariant *parameter)
{
  gtk_widget_grab_focus (gtk_window_get_default_widget (GTK_WINDOW (widget)));
  deliver (WYRM_PICTURE_DIALOG (widget));
}

/* The window may be held for a while after it is closed, but its work must stop at once. */
static void
wyrm_picture_dialog_unrealize (GtkWidget *widget)
{
  WyrmPictureDialog *self = WYRM_PICTURE_DIALOG (widget);

  g_signal_handlers_disconnect_by_data (self->form, self);
  g_signal_handlers_disconnect_by_data (self->position, self);
  g_clear_pointer (&self->previewing, wyrm_job_drop);
  g_clear_pointer (&self->working, wyrm_job_drop);
  g_clear_pointer (&self->preview, wyrm_import_free);
  g_clear_pointer (&self->import, wyrm_import_free);
  g_clear_pointer (&self->images, wyrm_image_sequence_unref);

  GTK_WIDGET_CLASS (wyrm_picture_dialog_parent_class)->unrealize (widget);
}

static void
wyrm_picture_dialog_class_init (WyrmPictureDialogClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  widget_class->unrealize = wyrm_picture_dialog_unrealize;

  g_type_ensure (WYRM_TYPE_IMAGE_VIEW);
  g_type_ensure (WYRM_TYPE_PICTURE_FORM);
  gtk_widget_class_set_template_from_resource (
      widget_class, "/org/wyrm/Wyrm/import/picture/wyrm-picture-dialog.ui");
  gtk_widget_class_bind_template_child (widget_class, WyrmPictureDialog, heading);
  gtk_widget_class_bind_template_child (widget_class, WyrmPictureDialog, source);
  gtk_widget_class_bind_template_child (widget_class, WyrmPictureDialog, fitted);
  gtk_widget_class_bind_template_child (widget_class, WyrmPictureDialog, form);
  gtk_widget_class_bind_template_child (widget_class, WyrmPictureDialog, position);
  gtk_widget_class_bind_template_child (widget_class, WyrmPictureDialog, marks);
  gtk_widget_class_bind_template_child (widget_class, WyrmPictureDialog, progress);
  gtk_widget_class_bind_template_child (widget_class, WyrmPictureDialog, summary);
  gtk_widget_class_bind_template_child (widget_class, WyrmPictureDialog, notes);
  gtk_widget_class_bind_template_callback (widget_class, options_changed);
  gtk_widget_class_bind_template_callback (widget_class, show_frame);
  gtk_widget_class_bind_template_callback (widget_class, wyrm_picture_form_set_crop);
  gtk_widget_class_bind_template_callback (widget_class, wyrm_picture_form_set_key_color);
  gtk_widget_class_bind_template_callback (widget_class, gtk_widget_queue_draw);
  gtk_widget_class_install_action (widget_class, "picture.import", NULL, import_action);
  gtk_widget_class_add_binding_action (widget_class, GDK_KEY_Escape, 0, "window.close", NULL);
}

static void
wyrm_picture_dialog_init (WyrmPictureDialog *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  gtk_drawing_area_set_draw_func (self->fitted, draw_fitted, self, NULL);
  show_state (self, _ ("Reading…"), TRUE, FALSE);
}

void
wyrm_picture_dialog_show (WyrmWindow *window, const char *path, GBytes *contents)
{
  static const WyrmJobKind kind = WYRM_IMAGE_JOB (images_read);
  WyrmPictureDialog *self = g_object_new (WYRM_TYPE_PICTURE_DIALOG, "transient-for", window, NULL);
  g_autofree char *name = g_filename_display_basename (path);

  self->window = window;
  adw_window_title_set_subtitle (self->heading, name);
  gtk_window_present (GTK_WINDOW (self));
  self->working = wyrm_job_start (&kind, wyrm_image_file_new (path, contents), self);
  wyrm_job_watch (self->working, (WyrmJobWatcher) gtk_progress_bar_set_fraction, self->progress);
}
