#include "ui/lab/wyrm-flicker-table.h"

#include "app/lab/wyrm-flicker-report.h"
#include "ui/common/wyrm-accessibility.h"
#include "ui/lab/wyrm-scene-prompts.h"

#include <glib/gi18n.h>

enum { COLUMN_WIDTH = 92 };

struct _WyrmFlickerTable {
  GtkBox parent_instance;
  WyrmLabState *lab; /* owned */
  GtkListBox *list;
  gboolean refreshing;
};

G_DEFINE_FINAL_TYPE (WyrmFlickerTable, wyrm_flicker_table, GTK_TYPE_BOX)

/* A name, and then the headings, which a row's figures replace. */
static GtkWidget *
new_line (void)
{
  GtkBox *box = g_object_new (GTK_TYPE_BOX, "margin-start", 8, "margin-end", 16, NULL);

  gtk_box_append (box, g_object_new (GTK_TYPE_LABEL, "label", _ ("Object"), "xalign", 0.0,
                                     "hexpand", TRUE, "ellipsize", PANGO_ELLIPSIZE_END, NULL));
  for (int column = 0; column < WYRM_N_FIGURES; column++)
    gtk_box_append (box,
                    g_object_new (GTK_TYPE_LABEL, "label", wyrm_flicker_report_heading (column),
                                  "tooltip-text", wyrm_flicker_report_meaning (column), "xalign",
                                  1.0, "width-request", COLUMN_WIDTH, NULL));
  return GTK_WIDGET (box);
}

/* Takes the text, and returns the next label. */
static GtkWidget *
fill_label (GtkWidget *label, char *text)
{
  if (!g_str_equal (text, gtk_label_get_text (GTK_LABEL (label))))
    gtk_label_set_text (GTK_LABEL (label), text);
  g_free (text);
  return gtk_widget_get_next_sibling (label);
}

static void
refresh (WyrmFlickerTable *self)
{
  const WyrmDocument *document = wyrm_editor_get_document (wyrm_lab_state_get_editor (self->lab));
  const WyrmScene *scene = wyrm_lab_state_get_scene (self->lab);
  const WyrmAnalysis *analysis = wyrm_lab_state_get_analysis (self->lab, scene->method);
  const int selected = wyrm_lab_state_get_selected (self->lab);
  GtkListBoxRow *row;

  self->refreshing = TRUE;
  while ((row = gtk_list_box_get_row_at_index (self->list, analysis->n_objects)) != NULL)
    gtk_list_box_remove (self->list, GTK_WIDGET (row));
  for (int i = 0; i < analysis->n_objects; i++) {
    const WyrmObject *object = wyrm_scene_object (scene, i);

    if (gtk_list_box_get_row_at_index (self->list, i) == NULL)
      gtk_list_box_append (self->list, new_line ());
    row = gtk_list_box_get_row_at_index (self->list, i);

    GtkWidget *label = gtk_widget_get_first_child (gtk_list_box_row_get_child (row));
    char *name = g_strdup_printf ("%d · %s · %s%s%s", i,
                                  wyrm_document_find_sprite (document, object->sprite)->name,
                                  wyrm_role_name (object->role), object->favored ? " · " : "",
                                  object->favored ? _ ("Favoured") : "");

    if (!g_str_equal (name, gtk_label_get_text (GTK_LABEL (label))))
      wyrm_set_accessible_name (row, name);
    label = fill_label (label, name);
    for (int column = 0; column < WYRM_N_FIGURES; column++)
      label = fill_label (label, wyrm_flicker_report_figure (&analysis->objects[i], column));
  }
  gtk_list_box_select_row (self->list, gtk_list_box_get_row_at_index (self->list, selected));
  self->refreshing = FALSE;
}

static void
row_selected (WyrmFlickerTable *self, GtkListBoxRow *row)
{
  if (!self->refreshing && row != NULL)
    wyrm_lab_state_select (self->lab, gtk_list_box_row_get_index (row));
}

static void
row_activated (GtkWidget *self)
{
  gtk_widget_activate_action (self, "lab.object", NULL);
}

static void
wyrm_flicker_table_dispose (GObject *object)
{
  g_clear_object (&WYRM_FLICKER_TABLE (object)->lab);

  G_OBJECT_CLASS (wyrm_flicker_table_parent_class)->dispose (object);
}

static void
wyrm_flicker_table_class_init (WyrmFlickerTableClass *klass)
{
  G_OBJECT_CLASS (klass)->dispose = wyrm_flicker_table_dispose;
}

static void
wyrm_flicker_table_init (WyrmFlickerTable *self)
{
  GtkWidget *headings = new_line ();

  self->list = g_object_new (GTK_TYPE_LIST_BOX, "activate-on-single-click", FALSE, NULL);
  wyrm_set_accessible_name (self->list, _ ("Objects"));
  g_signal_connect_swapped (self->list, "row-selected", G_CALLBACK (row_selected), self);
  g_signal_connect_swapped (self->list, "row-activated", G_CALLBACK (row_activated), self);

  g_object_set (self, "orientation", GTK_ORIENTATION_VERTICAL, "spacing", 2, "css-classes",
                (const char *[]){ "caption", "numeric", NULL }, NULL);
  gtk_widget_add_css_class (headings, "caption-heading");
  gtk_box_append (GTK_BOX (self), headings);
  gtk_box_append (GTK_BOX (self),
                  g_object_new (GTK_TYPE_SCROLLED_WINDOW, "child", self->list, "hscrollbar-policy",
                                GTK_POLICY_NEVER, "min-content-height", 76, "vexpand", TRUE, NULL));
}

GtkWidget *
wyrm_flicker_table_new (WyrmLabState *lab)
{
  WyrmFlickerTable *self = g_object_new (WYRM_TYPE_FLICKER_TABLE, NULL);

  self->lab = g_object_ref (lab);
  g_signal_connect_object (lab, "changed", G_CALLBACK (refresh), self, G_CONNECT_SWAPPED);
  refresh (self);
  return GTK_WIDGET (self);
}
