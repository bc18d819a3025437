#include "ui/preview/wyrm-check-window.h"

#include "app/check/wyrm-check.h"
#include "app/wyrm-job.h"
#include "solve/fit/wyrm-fit-sprite.h"

#include <glib/gi18n.h>

enum { MAX_LISTED = 200 };

struct _WyrmCheckWindow {
  AdwWindow parent_instance;
  WyrmEditor *editor;    /* owned */
  WyrmDocument *checked; /* owned: the document as it was when the check began */
  WyrmJob *job;
  WyrmCheckReport *report;

  /* Template children. */
  GtkLabel *summary;
  GtkProgressBar *progress;
  GtkWidget *scroller;
  GtkListBox *findings;
  GtkButton *dismiss;
};

G_DEFINE_FINAL_TYPE (WyrmCheckWindow, wyrm_check_window, ADW_TYPE_WINDOW)

static gpointer
work (gpointer input, WyrmProgress *progress, GError **error)
{
  WyrmDocument *document = input;

  if (!wyrm_fit_document (document, progress, error))
    return NULL;
  return wyrm_check (document, &(WyrmCheckOptions){ .tv = document->tv }, progress, error);
}

static GtkWidget *
finding_row_new (const WyrmFinding *finding)
{
  g_autofree char *text = g_strdup_printf (
      wyrm_finding_is_warning (finding) ? _ ("Warning: %s") : _ ("Failure: %s"), finding->message);

  return g_object_new (GTK_TYPE_LABEL, "label", text, "wrap", TRUE, "wrap-mode",
                       PANGO_WRAP_WORD_CHAR, "xalign", 0.0, "margin-start", 9, "margin-end", 9,
                       "margin-top", 6, "margin-bottom", 6, NULL);
}

static void
finished (gpointer owner, gpointer result, const GError *error)
{
  WyrmCheckWindow *self = owner;
  WyrmCheckReport *report = result;
  g_autofree char *summary = wyrm_check_report_summary (report);

  self->report = report;
  gtk_widget_set_visible (GTK_WIDGET (self->progress), FALSE);
  gtk_label_set_text (self->summary, summary);
  gtk_button_set_label (self->dismiss, _ ("_Close"));
  for (guint i = 0; i < MIN (report->findings->len, MAX_LISTED); i++)
    gtk_list_box_append (self->findings, finding_row_new (report->findings->pdata[i]));
  if (report->findings->len > MAX_LISTED)
    gtk_list_box_append (self->findings, gtk_label_new (_ ("“wyrm-cli check” lists the rest.")));
  gtk_widget_set_visible (self->scroller, report->findings->len > 0);
}

/* Moves the cursor to the first step that shows the frame, if the sprite is still there. */
static void
go_to_frame (WyrmEditor *editor, WyrmId sprite_id, WyrmId frame)
{
  const WyrmSprite *sprite =
      wyrm_document_find_sprite (wyrm_editor_get_document (editor), sprite_id);
  WyrmCursor cursor = *wyrm_editor_get_cursor (editor);

  for (guint i = 0; sprite != NULL && i < sprite->clips->len; i++) {
    const WyrmClip *clip = wyrm_sprite_clip (sprite, i);

    for (guint step = 0; step < clip->steps->len; step++) {
      if (frame == 0 || wyrm_clip_step (clip, step)->frame == frame) {
        cursor.sprite = sprite_id;
        cursor.scene = 0;
        cursor.clip = clip->id;
        cursor.step = (int) step;
        wyrm_editor_set_cursor (editor, cursor);
        return;
      }
    }
  }
}

static void
row_activated (WyrmCheckWindow *self, GtkListBoxRow *row)
{
  const WyrmFinding *finding = self->report->findings->pdata[gtk_list_box_row_get_index (row)];
  const WyrmSprite *checked = wyrm_document_find_sprite (self->checked, finding->sprite);
  WyrmCursor cursor = *wyrm_editor_get_cursor (self->editor);

  cursor.scene = finding->scene;
  if (wyrm_document_find_scene (wyrm_editor_get_document (self->editor), finding->scene) != NULL)
    wyrm_editor_set_cursor (self->editor, cursor);
  else
    go_to_frame (self->editor, finding->sprite,
                 finding->frame >= 0 ? wyrm_sprite_frame (checked, finding->frame)->id : 0);
}

static void
wyrm_check_window_dispose (GObject *object)
{
  WyrmCheckWindow *self = WYRM_CHECK_WINDOW (object);

  g_clear_pointer (&self->job, wyrm_job_drop);
  gtk_widget_dispose_template (GTK_WIDGET (self), WYRM_TYPE_CHECK_WINDOW);
  g_clear_pointer (&self->report, wyrm_check_report_free);
  g_clear_pointer (&self->checked, wyrm_document_free);
  g_clear_object (&self->editor);

  G_OBJECT_CLASS (wyrm_check_window_parent_class)->dispose (object);
}

static void
wyrm_check_window_class_init (WyrmCheckWindowClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = wyrm_check_window_dispose;

  gtk_widget_class_set_template_from_resource (widget_class,
                                               "/org/wyrm/Wyrm/preview/wyrm-check-window.ui");
  gtk_widget_class_bind_template_child (widget_class, WyrmCheckWindow, summary);
  gtk_widget_class_bind_template_child (widget_class, WyrmCheckWindow, progress);
  gtk_widget_class_bind_template_child (widget_class, WyrmCheckWindow, scroller);
  gtk_widget_class_bind_template_child (widget_class, WyrmCheckWindow, findings);
  gtk_widget_class_bind_template_child (widget_class, WyrmCheckWindow, dismiss);
  gtk_widget_class_bind_template_callback (widget_class, row_activated);
  gtk_widget_class_add_binding_action (widget_class, GDK_KEY_Escape, 0, "window.close", NULL);
}

static void
wyrm_check_window_init (WyrmCheckWindow *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

GtkWindow *
wyrm_check_window_new (GtkWindow *parent, WyrmEditor *editor)
{
  WyrmCheckWindow *self = g_object_new (WYRM_TYPE_CHECK_WINDOW, "transient-for", parent, NULL);
  static const WyrmJobKind kind = { work, finished, (GDestroyNotify) wyrm_document_free,
                                    (GDestroyNotify) wyrm_check_report_free };

  self->editor = g_object_ref (editor);
  self->checked = wyrm_document_copy (wyrm_editor_get_document (editor));
  self->job = wyrm_job_start (&kind, wyrm_document_copy (self->checked), self);
  wyrm_job_watch (self->job, (WyrmJobWatcher) gtk_progress_bar_set_fraction, self->progress);
  return GTK_WINDOW (self);
}
