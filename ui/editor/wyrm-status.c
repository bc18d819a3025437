#include "ui/editor/wyrm-status.h"

#include "app/export/wyrm-export-job.h"
#include "app/workspace/wyrm-status-text.h"

#include <glib/gi18n.h>

enum { COUNT_DELAY_MS = 120 }; /* so that a stroke is not counted at each of its pixels */

struct _WyrmStatus {
  GtkBox parent_instance;
  WyrmWorkspace *workspace; /* owned */
  WyrmPreviewPane *preview; /* owned */
  WyrmExportJob *job;       /* owned */
  guint count_source;
  WyrmCost bytes; /* of the last export that was tried */
  char *refusal;  /* or why it failed */

  /* Template children. */
  GtkLabel *place, *problem, *problem_details, *cost, *cost_details;
  GtkWidget *problems, *costs;
  GtkGrid *breakdown;
};

G_DEFINE_FINAL_TYPE (WyrmStatus, wyrm_status, GTK_TYPE_BOX)

static void
refresh_problems (WyrmStatus *self)
{
  const GError *refusal = NULL;
  g_autoptr (GPtrArray) problems = wyrm_status_text_on_frame (self->workspace);

  wyrm_preview_pane_get_rom (self->preview, &refusal);
  if (refusal != NULL)
    g_ptr_array_insert (problems, 0, g_strdup (refusal->message));
  gtk_widget_set_visible (self->problems, problems->len > 0);
  if (problems->len == 0)
    return;

  g_autofree char *details = g_strjoinv ("\n\n", (char **) problems->pdata);

  gtk_label_set_text (self->problem, g_ptr_array_index (problems, 0));
  gtk_label_set_text (self->problem_details, details);
}

static gboolean
count_bytes (gpointer data)
{
  WyrmStatus *self = data;

  self->count_source = 0;
  wyrm_export_job_request (self->job,
                           wyrm_editor_get_document (wyrm_workspace_get_editor (self->workspace)),
                           &(WyrmExportOptions){ .format = WYRM_FORMAT_DASM });
  return G_SOURCE_REMOVE;
}

static void
refresh (WyrmStatus *self, guint changes)
{
  g_autofree char *place = wyrm_status_text_on_pointer (self->workspace);

  if (!g_str_equal (place, gtk_label_get_text (self->place)))
    gtk_label_set_text (self->place, place);
  if (changes & (WYRM_CHANGE_DOCUMENT | WYRM_CHANGE_CURSOR))
    refresh_problems (self);
  if (changes & WYRM_CHANGE_DOCUMENT) {
    g_clear_handle_id (&self->count_source, g_source_remove);
    self->count_source = g_timeout_add (COUNT_DELAY_MS, count_bytes, self);
  }
}

static void
refresh_cost (WyrmStatus *self)
{
  const WyrmRom *rom = wyrm_preview_pane_get_rom (self->preview, NULL);
  const int total = self->bytes.total;
  g_autoptr (GString) text = g_string_new (NULL);

  if (self->refusal != NULL)
    g_string_append (text, _ ("Cannot be exported"));
  else
    g_string_printf (text, ngettext ("%'d ROM byte", "%'d ROM bytes", total), total);
  if (rom != NULL)
    g_string_append_printf (g_string_append (text, " · "), _ ("%d of 76 cycles a line"),
                            rom->cycles_per_line);
  if (!g_str_equal (text->str, gtk_label_get_text (self->cost)))
    gtk_label_set_text (self->cost, text->str);
  gtk_widget_set_visible (self->costs, total > 0 || self->refusal != NULL);
}

static void
linked (WyrmStatus *self)
{
  refresh_cost (self);
  refresh_problems (self);
}

static void
add_to_breakdown (WyrmStatus *self, int row, const char *name, int bytes)
{
  g_autofree char *number = g_strdup_printf ("%'d", bytes);

  for (int column = 0; column < 2; column++) {
    GtkWidget *label = g_object_new (GTK_TYPE_LABEL, "label", column == 0 ? name : number, "xalign",
                                     (float) column, "hexpand", TRUE, NULL);

    gtk_widget_add_css_class (label, row == WYRM_N_COSTS ? "caption-heading" : "caption");
    gtk_grid_attach (self->breakdown, label, column, row, 1, 1);
  }
}

static void
show_breakdown (WyrmStatus *self)
{
  static const char *const names[WYRM_N_COSTS] = {
    N_ ("Bitmaps"),
    N_ ("Colours"),
    N_ ("Shifts and widths"),
    N_ ("Shared and overlapped"),
    N_ ("Pointers and starts"),
    N_ ("Clips"),
    N_ ("Drawing routine"),
    N_ ("Page padding"),
  };
  const WyrmRom *rom = wyrm_preview_pane_get_rom (self->preview, NULL);
  g_autoptr (GString) text = g_string_new (
      self->refusal ? self->refusal
                    : _ ("The tables of all sprites, in the layout that is set in Export."));

  gtk_grid_remove_column (self->breakdown, 1);
  gtk_grid_remove_column (self->breakdown, 0);
  for (WyrmCostPart part = 0; part < WYRM_N_COSTS; part++) {
    if (self->bytes.parts[part] != 0)
      add_to_breakdown (self, (int) part, _ (names[part]), self->bytes.parts[part]);
  }
  if (self->refusal == NULL)
    add_to_breakdown (self, WYRM_N_COSTS, _ ("Total"), self->bytes.total);
  if (rom != NULL)
    g_string_append_printf (g_string_append (text, "\n\n"),
                            _ ("The cycles are those of the test ROM, a cartridge of type %s."),
                            rom->cart);
  gtk_label_set_text (self->cost_details, text->str);
}

static void
counted (WyrmStatus *self, const WyrmExportOutcome *outcome)
{
  g_free (self->refusal);
  self->refusal = outcome->refusal != NULL ? g_strdup (outcome->refusal->message) : NULL;
  self->bytes = outcome->cost;
  refresh_cost (self);
  if (gtk_widget_get_mapped (GTK_WIDGET (self->cost_details)))
    show_breakdown (self);
}

static void
wyrm_status_dispose (GObject *object)
{
  g_clear_handle_id (&WYRM_STATUS (object)->count_source, g_source_remove);
  if (WYRM_STATUS (object)->job != NULL) /* a count may still be running */
    g_signal_handlers_disconnect_by_data (WYRM_STATUS (object)->job, object);
  g_clear_object (&WYRM_STATUS (object)->job);
  g_clear_pointer (&WYRM_STATUS (object)->refusal, g_free);
  gtk_widget_dispose_template (GTK_WIDGET (object), WYRM_TYPE_STATUS);
  g_clear_object (&WYRM_STATUS (object)->preview);
  g_clear_object (&WYRM_STATUS (object)->workspace);

  G_OBJECT_CLASS (wyrm_status_parent_class)->dispose (object);
}

static void
wyrm_status_class_init (WyrmStatusClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = wyrm_status_dispose;

  gtk_widget_class_set_template_from_resource (widget_class,
                                               "/org/wyrm/Wyrm/editor/wyrm-status.ui");
  gtk_widget_class_bind_template_child (widget_class, WyrmStatus, place);
  gtk_widget_class_bind_template_child (widget_class, WyrmStatus, problems);
  gtk_widget_class_bind_template_child (widget_class, WyrmStatus, problem);
  gtk_widget_class_bind_template_child (widget_class, WyrmStatus, problem_details);
  gtk_widget_class_bind_template_child (widget_class, WyrmStatus, costs);
  gtk_widget_class_bind_template_child (widget_class, WyrmStatus, cost);
  gtk_widget_class_bind_template_child (widget_class, WyrmStatus, cost_details);
  gtk_widget_class_bind_template_child (widget_class, WyrmStatus, breakdown);
  gtk_widget_class_bind_template_callback (widget_class, show_breakdown);
}

static void
wyrm_status_init (WyrmStatus *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

GtkWidget *
wyrm_status_new (WyrmWorkspace *workspace, WyrmPreviewPane *preview)
{
  WyrmStatus *self = g_object_new (WYRM_TYPE_STATUS, NULL);

  self->workspace = g_object_ref (workspace);
  self->preview = g_object_ref (preview);
  self->job = wyrm_export_job_new ();
  g_signal_connect_swapped (self->job, "done", G_CALLBACK (counted), self);
  wyrm_workspace_watch (workspace, G_CALLBACK (refresh), self);
  g_signal_connect_object (preview, "linked", G_CALLBACK (linked), self, G_CONNECT_SWAPPED);
  refresh (self, WYRM_CHANGE_POINTER);
  linked (self);
  count_bytes (self);
  return GTK_WIDGET (self);
}
