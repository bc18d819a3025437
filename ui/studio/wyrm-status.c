#include "ui/studio/wyrm-status.h"

#include "app/workspace/wyrm-remarks.h"

#include <glib/gi18n.h>

struct _WyrmStatus {
  GtkBox parent_instance;
  WyrmWorkspace *workspace; /* owned */
  WyrmPreviewPane *preview; /* owned */

  /* Template children. */
  GtkLabel *place, *problem, *problem_details, *cost, *cost_details;
  GtkWidget *problems, *costs;
};

G_DEFINE_FINAL_TYPE (WyrmStatus, wyrm_status, GTK_TYPE_BOX)

static void
refresh_problems (WyrmStatus *self)
{
  const GError *refusal = NULL;
  g_autoptr (GPtrArray) problems = wyrm_remarks_on_frame (self->workspace);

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

static void
refresh (WyrmStatus *self, guint changes)
{
  g_autofree char *place = wyrm_remarks_on_pointer (self->workspace);

  if (!g_str_equal (place, gtk_label_get_text (self->place)))
    gtk_label_set_text (self->place, place);
  if (changes & (WYRM_CHANGE_DOCUMENT | WYRM_CHANGE_CURSOR))
    refresh_problems (self);
}

static void
linked (WyrmStatus *self)
{
  const WyrmRom *rom = wyrm_preview_pane_get_rom (self->preview, NULL);

  gtk_widget_set_visible (self->costs, rom != NULL);
  if (rom != NULL) {
    g_autofree char *cost = g_strdup_printf (_ ("%'d ROM bytes · %d of 76 cycles a line"),
                                             rom->table_bytes, rom->cycles_per_line);

    gtk_label_set_text (self->cost, cost);
  }
  refresh_problems (self);
}

static void
show_breakdown (WyrmStatus *self)
{
  const WyrmRom *rom = wyrm_preview_pane_get_rom (self->preview, NULL);
  g_autofree char *text =
      g_strdup_printf (_ ("The test ROM is a cartridge of type %s."), rom->cart);

  gtk_label_set_text (self->cost_details, text);
}

static void
wyrm_status_dispose (GObject *object)
{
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
                                               "/org/wyrm/Wyrm/studio/wyrm-status.ui");
  gtk_widget_class_bind_template_child (widget_class, WyrmStatus, place);
  gtk_widget_class_bind_template_child (widget_class, WyrmStatus, problems);
  gtk_widget_class_bind_template_child (widget_class, WyrmStatus, problem);
  gtk_widget_class_bind_template_child (widget_class, WyrmStatus, problem_details);
  gtk_widget_class_bind_template_child (widget_class, WyrmStatus, costs);
  gtk_widget_class_bind_template_child (widget_class, WyrmStatus, cost);
  gtk_widget_class_bind_template_child (widget_class, WyrmStatus, cost_details);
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
  wyrm_workspace_watch (workspace, G_CALLBACK (refresh), self);
  g_signal_connect_object (preview, "linked", G_CALLBACK (linked), self, G_CONNECT_SWAPPED);
  refresh (self, WYRM_CHANGE_POINTER);
  linked (self);
  return GTK_WIDGET (self);
}
