/* Two jobs follow each change: one fits only the frame on show, so that the preview is quick
 * however long the animation is, and the other makes the import. */
#include "ui/import/picture/wyrm-picture-dialog.h"

#include "ui/common/wyrm-dialogs.h"
#include "ui/common/wyrm-image-surface.h"
#include "ui/common/wyrm-loss-marks.h"
#include "ui/import/picture/wyrm-color-list.h"
#include "ui/import/picture/wyrm-image-view.h"
#include "ui/import/picture/wyrm-picture-form.h"
#include "ui/import/report/wyrm-import-report.h"

#include <glib/gi18n.h>
#include <math.h>

struct _WyrmPictureDialog {
  GtkBox parent_instance;
  WyrmWindow *window; /* these three last as long as it is shown */
  WyrmForm *form;
  WyrmColorList *colors;
  WyrmPictureOptions options;
  WyrmPictureOptions shown; /* those, or once the import is made, what it chose */

  /* Owned, or NULL. */
  char *path;
  GBytes *contents;
  GStrv numbered; /* the files of the run that path is in */
  WyrmImageSequence *images;
  WyrmImport *preview, *import;
  WyrmJob *previewing, *working;

  /* Template children. */
  WyrmImageView *source;
  GtkDrawingArea *fitted;
  GtkAdjustment *position;
  WyrmImportReport *report;
};

G_DEFINE_FINAL_TYPE (WyrmPictureDialog, wyrm_picture_dialog, GTK_TYPE_BOX)

typedef struct {
  WyrmImageSequence *images;
  WyrmPictureOptions options;
  int index;
} Request;

typedef struct {
  WyrmImport *import;
  WyrmPictureChoices choices;
} Result;

static Request *
new_request (WyrmPictureDialog *self, int index)
{
  return g_memdup2 (&(Request){ wyrm_image_sequence_ref (self->images), self->shown, index },
                    sizeof (Request));
}

static void
free_request (gpointer request)
{
  wyrm_image_sequence_unref (((Request *) request)->images);
  g_free (request);
}

static gpointer
make_preview (gpointer data, WyrmProgress *progress, GError **error)
{
  const Request *request = data;

  return wyrm_import_picture_frame (request->images, &request->options, request->index, progress,
                                    error);
}

static gpointer
make_import (gpointer data, WyrmProgress *progress, GError **error)
{
  const Request *request = data;
  g_autofree Result *result = g_new (Result, 1);

  result->import =
      wyrm_import_picture (request->images, &request->options, &result->choices, progress, error);
  return result->import != NULL ? g_steal_pointer (&result) : NULL;
}

static void
free_result (gpointer result)
{
  wyrm_import_free (((Result *) result)->import);
  g_free (result);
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
  const graphene_rect_t box = wyrm_sprite_box_in (document, sprite, width, height);

  wyrm_inks_init (&inks, document, &self->options.palette, document->tv);
  wyrm_cairo_set_rgb (cr, inks.rgb[0]);
  cairo_paint (cr);
  wyrm_cairo_frame (cr, frame, &inks, &box);
  wyrm_loss_marks_draw (cr, frame, &inks, 1, &box);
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
  static const WyrmJobKind kind = { make_preview, preview_made, free_request,
                                    (GDestroyNotify) wyrm_import_free };
  WyrmGrid grid;

  if (self->images == NULL)
    return;

  const bool has_grid = wyrm_grid_init (&grid, self->images, &self->shown, NULL);

  if (has_grid) {
    gtk_adjustment_set_upper (self->position,
                              (double) grid.columns * grid.rows * self->images->frames->len);
    gtk_adjustment_set_value (self->position, gtk_adjustment_get_value (self->position));
  }

  const int index = (int) gtk_adjustment_get_value (self->position) - 1;

  wyrm_image_view_show (self->source, self->images, has_grid ? &grid : NULL, index);
  g_clear_pointer (&self->previewing, wyrm_job_drop);
  self->previewing = wyrm_job_start (&kind, new_request (self, index), self);
}

/* Says in words what the command line says in options. */
static char *
describe_sprite (const WyrmSprite *sprite)
{
  if (sprite->shape.kind != WYRM_KIND_PLAYERS)
    return g_strdup (sprite->shape.kind == WYRM_KIND_WIDE ? _ ("It becomes a 48-pixel picture.")
                                                          : _ ("It becomes a playfield."));
  return g_strdup_printf (
      sprite->rules.shifts == WYRM_FIXED
          ? ngettext ("It becomes %d player with a pixel width of %d and straight rows.",
                      "It becomes %d players with a pixel width of %d and straight rows.",
                      sprite->shape.n_players)
          : ngettext ("It becomes %d player with a pixel width of %d and rows that shift.",
                      "It becomes %d players with a pixel width of %d and rows that shift.",
                      sprite->shape.n_players),
      sprite->shape.n_players, sprite->pixel_width);
}

static void
import_made (gpointer owner, gpointer taken, const GError *error)
{
  WyrmPictureDialog *self = owner;
  g_autofree Result *result = taken;

  if (result == NULL) {
    wyrm_import_report_show (self->report, WYRM_REPORT_FAULT, error->message, NULL);
    return;
  }

  g_autofree char *summary = wyrm_picture_summary (result->import);

  self->import = result->import;
  self->shown = result->choices.options;
  g_ptr_array_insert (self->import->notes, 0,
                      describe_sprite (wyrm_document_sprite (self->import->document, 0)));
  wyrm_import_report_show (self->report, WYRM_REPORT_PLAIN, summary, self->import->notes);
  wyrm_color_list_show (self->colors, &result->choices.colors);
  wyrm_form_set_ready (self->form, TRUE);
  show_frame (self);
}

static void
forget_import (WyrmPictureDialog *self)
{
  g_clear_pointer (&self->working, wyrm_job_drop);
  g_clear_pointer (&self->import, wyrm_import_free);
  wyrm_form_set_ready (self->form, FALSE);
}

static void
start_work (WyrmPictureDialog *self, const char *text, const WyrmJobKind *kind, gpointer input)
{
  forget_import (self);
  wyrm_import_report_show (self->report, WYRM_REPORT_BUSY, text, NULL);
  self->working = wyrm_job_start (kind, input, self);
  wyrm_job_watch (self->working, wyrm_import_report_set_progress, self->report);
}

static void
options_changed (WyrmPictureDialog *self)
{
  static const WyrmJobKind kind = { make_import, import_made, free_request, free_result };
  g_autoptr (GError) error = NULL;

  if (self->images == NULL)
    return;
  if (!wyrm_picture_form_read (self->form, self->images, &self->options, &error)) {
    forget_import (self);
    wyrm_import_report_show (self->report, WYRM_REPORT_FAULT, error->message, NULL);
    return;
  }
  self->shown = self->options;
  show_frame (self);
  start_work (self, _ ("Fitting…"), &kind, new_request (self, -1));
}

static void
images_read (gpointer owner, gpointer images, const GError *error)
{
  WyrmPictureDialog *self = owner;

  self->images = images;
  if (images != NULL) {
    options_changed (self);
  } else if (self->numbered[1] != NULL) {
    wyrm_import_report_show (self->report, WYRM_REPORT_FAULT, error->message, NULL);
  } else {
    wyrm_dialog_error (GTK_WIDGET (self->window), _ ("Could Not Import"), error->message, NULL);
    gtk_window_destroy (GTK_WINDOW (self->form));
  }
}

static gpointer
read_numbered (gpointer paths, WyrmProgress *progress, GError **error)
{
  return wyrm_image_sequence_read_files (paths, wyrm_fetch_file, progress, error);
}

static void
start_reading (WyrmPictureDialog *self)
{
  static const WyrmJobKind one = WYRM_IMAGE_JOB (images_read);
  static const WyrmJobKind all = { read_numbered, images_read, (GDestroyNotify) g_strfreev,
                                   (GDestroyNotify) wyrm_image_sequence_unref };

  g_clear_pointer (&self->images, wyrm_image_sequence_unref);
  if (self->numbered[1] != NULL && wyrm_form_get_int (self->form, "numbered"))
    start_work (self, _ ("Reading…"), &all, g_strdupv (self->numbered));
  else
    start_work (self, _ ("Reading…"), &one, wyrm_image_file_new (self->path, self->contents));
}

static void
cropped (WyrmPictureDialog *self, const WyrmRect *crop)
{
  wyrm_picture_form_set_crop (self->form, crop);
}

static void
picked (WyrmPictureDialog *self, WyrmRgb rgb)
{
  wyrm_picture_form_set_key_color (self->form, rgb);
}

static void
accepted (gpointer owner, WyrmForm *form)
{
  WyrmPictureDialog *self = owner;
  g_autofree char *summary = self->import != NULL ? wyrm_picture_summary (self->import) : NULL;

  if (self->import != NULL && wyrm_import_deliver (self->window, self->import))
    wyrm_editor_notice (wyrm_window_get_editor (self->window), summary);
}

/* The dialog may be held for a while after it is closed, but its work must stop at once. */
static void
wyrm_picture_dialog_unrealize (GtkWidget *widget)
{
  WyrmPictureDialog *self = WYRM_PICTURE_DIALOG (widget);

  g_signal_handlers_disconnect_by_data (self->form, self);
  g_clear_pointer (&self->previewing, wyrm_job_drop);
  g_clear_pointer (&self->working, wyrm_job_drop);
  g_clear_pointer (&self->preview, wyrm_import_free);
  g_clear_pointer (&self->import, wyrm_import_free);
  g_clear_pointer (&self->images, wyrm_image_sequence_unref);
  g_clear_pointer (&self->contents, g_bytes_unref);
  g_clear_pointer (&self->numbered, g_strfreev);
  g_clear_pointer (&self->path, g_free);

  GTK_WIDGET_CLASS (wyrm_picture_dialog_parent_class)->unrealize (widget);
}

static void
wyrm_picture_dialog_class_init (WyrmPictureDialogClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  widget_class->unrealize = wyrm_picture_dialog_unrealize;

  g_type_ensure (WYRM_TYPE_IMAGE_VIEW);
  g_type_ensure (WYRM_TYPE_IMPORT_REPORT);
  gtk_widget_class_set_template_from_resource (
      widget_class, "/org/wyrm/Wyrm/import/picture/wyrm-picture-dialog.ui");
  gtk_widget_class_bind_template_child (widget_class, WyrmPictureDialog, source);
  gtk_widget_class_bind_template_child (widget_class, WyrmPictureDialog, fitted);
  gtk_widget_class_bind_template_child (widget_class, WyrmPictureDialog, position);
  gtk_widget_class_bind_template_child (widget_class, WyrmPictureDialog, report);
  gtk_widget_class_bind_template_callback (widget_class, show_frame);
  gtk_widget_class_bind_template_callback (widget_class, cropped);
  gtk_widget_class_bind_template_callback (widget_class, picked);
}

static void
wyrm_picture_dialog_init (WyrmPictureDialog *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  gtk_drawing_area_set_draw_func (self->fitted, draw_fitted, self, NULL);
  wyrm_picture_options_init (&self->options);
}

void
wyrm_picture_dialog_show (WyrmWindow *window, const char *path, GBytes *contents)
{
  WyrmPictureDialog *self = g_object_new (WYRM_TYPE_PICTURE_DIALOG, NULL);
  WyrmEditor *editor = wyrm_window_get_editor (window);

  self->window = window;
  self->path = g_strdup (path);
  self->contents = g_bytes_ref (contents);
  self->numbered = wyrm_numbered_files (path);
  self->options.palette = *wyrm_editor_get_palette (editor);
  self->options.tv = wyrm_editor_get_document (editor)->tv;
  self->colors = WYRM_COLOR_LIST (wyrm_color_list_new (&self->options));
  self->form = wyrm_import_form_new (window, _ ("Import Picture"), GTK_WIDGET (self), accepted);
  if (self->numbered[1] != NULL) {
    g_autofree char *title =
        g_strdup_printf (_ ("All %u Numbered Files"), g_strv_length (self->numbered));

    wyrm_form_add_switch (self->form, "numbered", title, _ ("They become the frames of one sprite"),
                          TRUE);
  }
  wyrm_picture_form_add (self->form, GTK_WIDGET (self->colors));
  g_signal_connect_swapped (self->form, "changed::numbered", G_CALLBACK (start_reading), self);
  g_signal_connect_swapped (self->form, "changed", G_CALLBACK (options_changed), self);
  g_signal_connect_object (self->colors, "changed", G_CALLBACK (options_changed), self,
                           G_CONNECT_SWAPPED);
  gtk_window_present (GTK_WINDOW (self->form));
  start_reading (self);
}
