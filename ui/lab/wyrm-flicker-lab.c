#include "ui/lab/wyrm-flicker-lab.h"

#include "app/lab/wyrm-flicker-report.h"
#include "ui/lab/wyrm-flicker-table.h"
#include "ui/lab/wyrm-method-comparison.h"
#include "ui/lab/wyrm-scene-prompts.h"
#include "ui/lab/wyrm-scene-view.h"

#include <glib/gi18n.h>

struct _WyrmFlickerLab {
  GtkBox parent_instance;
  WyrmLabState *lab; /* owned */
  GtkWidget *scene_view;
  GtkCheckButton *choices[WYRM_N_METHODS];
  GtkLabel *reports[WYRM_N_METHODS];
  WyrmRemedy remedy;

  /* Template children. */
  GtkToggleButton *one_player, *two_frames;
  GtkBox *arrange, *compare;
  GtkGrid *methods;
  GtkLabel *summary, *price, *scanlines;
  GtkWidget *try_remedy;
  GtkMenuButton *add;
};

G_DEFINE_FINAL_TYPE (WyrmFlickerLab, wyrm_flicker_lab, GTK_TYPE_BOX)

static void
refresh (WyrmFlickerLab *self)
{
  static const char *const on_objects[] = { "lab.object", "lab.duplicate", "lab.delete" };
  const WyrmFlickerCase flicker = wyrm_lab_state_get_case (self->lab);
  g_autofree char *summary = wyrm_flicker_summary (&flicker, &self->remedy);
  g_autofree char *price = wyrm_flicker_price_of_favor (&flicker);
  g_autofree char *scanlines = wyrm_flicker_report_on_scanlines (flicker.analysis);

  for (WyrmMethod method = 0; method < WYRM_N_METHODS; method++) {
    const WyrmAnalysis *analysis = wyrm_lab_state_get_analysis (self->lab, method);
    g_autofree char *report = wyrm_flicker_report_on_method (analysis);
    g_autofree char *starving = wyrm_flicker_report_on_starving (analysis);

    gtk_label_set_text (self->reports[method], starving ? starving : report);
    gtk_widget_set_tooltip_text (GTK_WIDGET (self->reports[method]), report);
    gtk_widget_set_css_classes (
        GTK_WIDGET (self->reports[method]),
        (const char *[]){ "caption", analysis->n_starved > 0 ? "error" : "numeric", NULL });
  }
  gtk_check_button_set_active (self->choices[flicker.options.method], TRUE);
  gtk_label_set_text (self->summary, summary);
  gtk_widget_set_sensitive (self->try_remedy, self->remedy.kind != WYRM_REMEDY_NONE);
  gtk_label_set_text (self->price, price ? price : "");
  /* It stays while a drag changes it, so that the scene keeps its size. */
  gtk_widget_set_visible (GTK_WIDGET (self->price), flicker.analysis->large != WYRM_NO_OBJECT);
  gtk_label_set_text (self->scanlines, scanlines);
  for (size_t i = 0; i < G_N_ELEMENTS (on_objects); i++)
    gtk_widget_action_set_enabled (GTK_WIDGET (self), on_objects[i],
                                   wyrm_lab_state_get_selected (self->lab) != WYRM_NO_OBJECT);
}

static void
method_toggled (WyrmFlickerLab *self)
{
  for (WyrmMethod method = 0; method < WYRM_N_METHODS; method++) {
    if (gtk_check_button_get_active (self->choices[method]) &&
        method != wyrm_lab_state_get_scene (self->lab)->method)
      wyrm_lab_state_set_method (self->lab, method);
  }
}

static void
remedy_clicked (WyrmFlickerLab *self)
{
  wyrm_lab_state_apply (self->lab, self->remedy);
}

static void
limits_toggled (WyrmFlickerLab *self)
{
  wyrm_lab_state_set_limits (self->lab, gtk_toggle_button_get_active (self->one_player),
                             gtk_toggle_button_get_active (self->two_frames));
}

static void
list_sprites (GtkMenuButton *button, gpointer lab)
{
  const WyrmDocument *document =
      wyrm_editor_get_document (wyrm_lab_state_get_editor (WYRM_FLICKER_LAB (lab)->lab));
  g_autoptr (GMenu) menu = g_menu_new ();

  for (guint i = 0; i < document->sprites->len; i++) {
    g_autoptr (GString) label = g_string_new (wyrm_document_sprite (document, i)->name);
    g_autofree char *action = g_strdup_printf ("lab.add(%u)", i);

    g_string_replace (label, "_", "__", 0); /* not a mnemonic */
    if (wyrm_document_sprite (document, i)->shape.kind == WYRM_KIND_PLAYERS)
      g_menu_append (menu, label->str, action);
  }
  gtk_menu_button_set_menu_model (button, G_MENU_MODEL (menu));
}

static void
add_action (GtkWidget *widget, const char *name, GVariant *index)
{
  WyrmFlickerLab *self = WYRM_FLICKER_LAB (widget);
  const WyrmSprite *sprite =
      wyrm_document_sprite (wyrm_editor_get_document (wyrm_lab_state_get_editor (self->lab)),
                            g_variant_get_int32 (index));

  wyrm_lab_state_add_sprite (self->lab, sprite);
}

static void
duplicate_action (GtkWidget *widget, const char *name, GVariant *unused)
{
  WyrmLabState *lab = WYRM_FLICKER_LAB (widget)->lab;
  WyrmObject copy =
      *wyrm_scene_object (wyrm_lab_state_get_scene (lab), wyrm_lab_state_get_selected (lab));

  copy.x = (copy.x + 16) % WYRM_SCREEN_WIDTH;
  wyrm_lab_state_add (lab, copy);
}

static void
delete_action (GtkWidget *widget, const char *name, GVariant *unused)
{
  wyrm_lab_state_delete_selected (WYRM_FLICKER_LAB (widget)->lab);
}

static void
object_action (GtkWidget *widget, const char *name, GVariant *unused)
{
  wyrm_prompt_object (widget, WYRM_FLICKER_LAB (widget)->lab);
}

static void
scene_action (GtkWidget *widget, const char *name, GVariant *unused)
{
  wyrm_prompt_scene (widget, WYRM_FLICKER_LAB (widget)->lab);
}

static gboolean
wyrm_flicker_lab_grab_focus (GtkWidget *widget)
{
  return gtk_widget_grab_focus (WYRM_FLICKER_LAB (widget)->scene_view);
}

static void
wyrm_flicker_lab_dispose (GObject *object)
{
  gtk_widget_dispose_template (GTK_WIDGET (object), WYRM_TYPE_FLICKER_LAB);
  g_clear_object (&WYRM_FLICKER_LAB (object)->lab);

  G_OBJECT_CLASS (wyrm_flicker_lab_parent_class)->dispose (object);
}

static void
wyrm_flicker_lab_class_init (WyrmFlickerLabClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = wyrm_flicker_lab_dispose;
  widget_class->grab_focus = wyrm_flicker_lab_grab_focus;

  gtk_widget_class_set_template_from_resource (widget_class,
                                               "/org/wyrm/Wyrm/lab/wyrm-flicker-lab.ui");
  gtk_widget_class_bind_template_child (widget_class, WyrmFlickerLab, one_player);
  gtk_widget_class_bind_template_child (widget_class, WyrmFlickerLab, two_frames);
  gtk_widget_class_bind_template_child (widget_class, WyrmFlickerLab, arrange);
  gtk_widget_class_bind_template_child (widget_class, WyrmFlickerLab, compare);
  gtk_widget_class_bind_template_child (widget_class, WyrmFlickerLab, methods);
  gtk_widget_class_bind_template_child (widget_class, WyrmFlickerLab, scanlines);
  gtk_widget_class_bind_template_child (widget_class, WyrmFlickerLab, add);
  gtk_widget_class_bind_template_child (widget_class, WyrmFlickerLab, summary);
  gtk_widget_class_bind_template_child (widget_class, WyrmFlickerLab, price);
  gtk_widget_class_bind_template_child (widget_class, WyrmFlickerLab, try_remedy);
  gtk_widget_class_bind_template_callback (widget_class, remedy_clicked);
  gtk_widget_class_bind_template_callback (widget_class, limits_toggled);

  gtk_widget_class_install_action (widget_class, "lab.add", "i", add_action);
  gtk_widget_class_install_action (widget_class, "lab.duplicate", NULL, duplicate_action);
  gtk_widget_class_install_action (widget_class, "lab.delete", NULL, delete_action);
  gtk_widget_class_install_action (widget_class, "lab.object", NULL, object_action);
  gtk_widget_class_install_action (widget_class, "lab.scene", NULL, scene_action);
  gtk_widget_class_add_binding_action (widget_class, GDK_KEY_d, GDK_CONTROL_MASK, "lab.duplicate",
                                       NULL);
  gtk_widget_class_add_binding_action (widget_class, GDK_KEY_Delete, 0, "lab.delete", NULL);
  gtk_widget_class_add_binding_action (widget_class, GDK_KEY_F2, 0, "lab.object", NULL);
}

static GtkLabel *
attach_label (WyrmFlickerLab *self, int column, int method, const char *style)
{
  GtkWidget *label = g_object_new (GTK_TYPE_LABEL, "xalign", 0.0, "hexpand", column == 2,
                                   "ellipsize", PANGO_ELLIPSIZE_END, "css-classes",
                                   (const char *[]){ "caption", style, NULL }, NULL);

  gtk_grid_attach (self->methods, label, column, method, 1, 1);
  return GTK_LABEL (label);
}

static void
wyrm_flicker_lab_init (WyrmFlickerLab *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  gtk_menu_button_set_create_popup_func (self->add, list_sprites, self, NULL);
  for (int method = 0; method < WYRM_N_METHODS; method++) {
    self->choices[method] = g_object_new (GTK_TYPE_CHECK_BUTTON, "label", wyrm_method_ids[method],
                                          "group", self->choices[0], NULL);
    gtk_grid_attach (self->methods, GTK_WIDGET (self->choices[method]), 0, method, 1, 1);
    g_signal_connect_swapped (self->choices[method], "toggled", G_CALLBACK (method_toggled), self);
    gtk_widget_set_tooltip_text (GTK_WIDGET (self->choices[method]),
                                 wyrm_method_description (method));
    gtk_label_set_text (attach_label (self, 1, method, "dim-label"),
                        wyrm_method_description (method));
    self->reports[method] = attach_label (self, 2, method, "numeric");
  }
}

GtkWidget *
wyrm_flicker_lab_new (WyrmWorkspace *workspace)
{
  WyrmFlickerLab *self = g_object_new (WYRM_TYPE_FLICKER_LAB, NULL);

  self->lab = wyrm_lab_state_new (workspace);
  self->scene_view = wyrm_scene_view_new (self->lab);
  gtk_box_prepend (self->arrange, self->scene_view);
  gtk_box_append (self->arrange, wyrm_flicker_table_new (self->lab));
  gtk_box_append (self->compare, wyrm_method_comparison_new (self->lab));
  g_signal_connect_object (self->lab, "changed", G_CALLBACK (refresh), self, G_CONNECT_SWAPPED);
  refresh (self);
  return GTK_WIDGET (self);
}
