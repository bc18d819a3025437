#include "ui/common/wyrm-form.h"

#include "ui/common/wyrm-accessibility.h"
#include "ui/common/wyrm-drop-down.h"

#include <glib/gi18n.h>

struct _WyrmForm {
  AdwWindow parent_instance;
  GtkBox *column;       /* template child */
  GtkListBox *rows;     /* template child */
  GtkButton *accept;    /* template child */
  GtkBox *body;         /* template child */
  GtkLabel *problem;    /* template child */
  AdwExpanderRow *fold; /* that takes new rows, or NULL */
  GData *fields;        /* widgets by key */
  gpointer state;
  GDestroyNotify free_state;
};

static guint accepted_signal, changed_signal;

G_DEFINE_FINAL_TYPE (WyrmForm, wyrm_form, ADW_TYPE_WINDOW)

static void
accept_clicked (WyrmForm *self)
{
  g_signal_emit (self, accepted_signal, 0);
  gtk_window_destroy (GTK_WINDOW (self));
}

static void
wyrm_form_dispose (GObject *object)
{
  g_datalist_clear (&WYRM_FORM (object)->fields);
  gtk_widget_dispose_template (GTK_WIDGET (object), WYRM_TYPE_FORM);

  G_OBJECT_CLASS (wyrm_form_parent_class)->dispose (object);
}

static void
wyrm_form_finalize (GObject *object)
{
  WyrmForm *self = WYRM_FORM (object);

  if (self->free_state != NULL)
    self->free_state (self->state);

  G_OBJECT_CLASS (wyrm_form_parent_class)->finalize (object);
}

static void
wyrm_form_class_init (WyrmFormClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = wyrm_form_dispose;
  G_OBJECT_CLASS (klass)->finalize = wyrm_form_finalize;

  accepted_signal = g_signal_new ("accepted", WYRM_TYPE_FORM, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                  NULL, G_TYPE_NONE, 0);
  changed_signal = g_signal_new ("changed", WYRM_TYPE_FORM, G_SIGNAL_RUN_LAST | G_SIGNAL_DETAILED,
                                 0, NULL, NULL, NULL, G_TYPE_NONE, 0);
  gtk_widget_class_set_template_from_resource (widget_class, "/org/wyrm/Wyrm/common/wyrm-form.ui");
  gtk_widget_class_bind_template_child (widget_class, WyrmForm, column);
  gtk_widget_class_bind_template_child (widget_class, WyrmForm, rows);
  gtk_widget_class_bind_template_child (widget_class, WyrmForm, accept);
  gtk_widget_class_bind_template_child (widget_class, WyrmForm, body);
  gtk_widget_class_bind_template_child (widget_class, WyrmForm, problem);
  gtk_widget_class_bind_template_callback (widget_class, accept_clicked);
  gtk_widget_class_add_binding_action (widget_class, GDK_KEY_Escape, 0, "window.close", NULL);
}

static void
wyrm_form_init (WyrmForm *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

WyrmForm *
wyrm_form_new (GtkWidget *parent, const char *title, const char *accept_label,
               WyrmFormAccepted accepted, gpointer owner)
{
  WyrmForm *self = g_object_new (WYRM_TYPE_FORM, "title", title, "transient-for",
                                 gtk_widget_get_root (parent), NULL);

  gtk_button_set_label (self->accept, accept_label);
  if (accepted != NULL)
    g_signal_connect_object (self, "accepted", G_CALLBACK (accepted), owner, G_CONNECT_SWAPPED);
  return self;
}

void
wyrm_form_set_state (WyrmForm *self, gpointer state, GDestroyNotify free_state)
{
  g_return_if_fail (self->state == NULL);

  self->state = state;
  self->free_state = free_state;
}

gpointer
wyrm_form_get_state (WyrmForm *self)
{
  return self->state;
}

void
wyrm_form_set_hint (WyrmForm *self, const char *key, const char *hint)
{
  GtkWidget *field = g_datalist_get_data (&self->fields, key);

  g_object_set (gtk_widget_get_ancestor (field, ADW_TYPE_ACTION_ROW), "subtitle", hint, NULL);
}

void
wyrm_form_add_header (WyrmForm *self, GtkWidget *header)
{
  enum { MOST_HEIGHT_BELOW = 420 };
  GtkWidget *scroller = gtk_widget_get_ancestor (GTK_WIDGET (self->rows), GTK_TYPE_SCROLLED_WINDOW);

  gtk_scrolled_window_set_max_content_height (GTK_SCROLLED_WINDOW (scroller), MOST_HEIGHT_BELOW);
  gtk_box_insert_child_after (self->column, header,
                              gtk_widget_get_first_child (GTK_WIDGET (self->column)));
}

void
wyrm_form_set_ready (WyrmForm *self, gboolean is_ready)
{
  gtk_widget_set_sensitive (GTK_WIDGET (self->accept), is_ready);
}

/* The property that holds what the user has entered. */
static const char *
property_of (gpointer field)
{
  if (GTK_IS_SWITCH (field))
    return "active";
  if (GTK_IS_DROP_DOWN (field))
    return "selected";
  return GTK_IS_SPIN_BUTTON (field) ? "value" : "text";
}

static void
field_changed (GtkWidget *field, GParamSpec *property, gpointer key)
{
  GtkRoot *form = gtk_widget_get_root (field);

  if (form != NULL)
    g_signal_emit (form, changed_signal, GPOINTER_TO_UINT (key));
}

static void
append (WyrmForm *self, GtkWidget *row)
{
  if (self->fold != NULL)
    adw_expander_row_add_row (self->fold, row);
  else
    gtk_list_box_append (self->rows, row);
}

void
wyrm_form_add_fold (WyrmForm *self, const char *title)
{
  self->fold = g_object_new (ADW_TYPE_EXPANDER_ROW, "title", title, NULL);
  gtk_list_box_append (self->rows, GTK_WIDGET (self->fold));
}

void
wyrm_form_add_field (WyrmForm *self, const char *key, const char *title, const char *hint,
                     GtkWidget *field)
{
  GtkWidget *row = g_object_new (ADW_TYPE_ACTION_ROW, "use-markup", FALSE, "title", title,
                                 "subtitle", hint, NULL);
  g_autofree char *signal = g_strconcat ("notify::", property_of (field), NULL);

  wyrm_set_accessible_name (field, title);
  gtk_widget_set_valign (field, GTK_ALIGN_CENTER);
  gtk_widget_set_focusable (row, FALSE);
  adw_action_row_add_suffix (ADW_ACTION_ROW (row), field);
  adw_action_row_set_activatable_widget (ADW_ACTION_ROW (row), field);
  append (self, row);
  if (self->fields == NULL)
    gtk_widget_grab_focus (field);
  g_datalist_set_data (&self->fields, key, field);
  g_signal_connect (field, signal, G_CALLBACK (field_changed),
                    GUINT_TO_POINTER (g_quark_from_string (key)));
}

void
wyrm_form_add_text (WyrmForm *self, const char *key, const char *title, const char *text)
{
  GtkWidget *entry = g_object_new (GTK_TYPE_ENTRY, "text", text, "activates-default", TRUE, NULL);

  wyrm_form_add_field (self, key, title, "", entry);
}

void
wyrm_form_add_number (WyrmForm *self, const char *key, const char *title, int value, int least,
                      int most)
{
  GtkWidget *spin = gtk_spin_button_new_with_range (least, most, 1);

  gtk_spin_button_set_value (GTK_SPIN_BUTTON (spin), value);
  gtk_editable_set_width_chars (GTK_EDITABLE (spin), 4);
  gtk_text_set_activates_default (GTK_TEXT (gtk_editable_get_delegate (GTK_EDITABLE (spin))), TRUE);
  wyrm_form_add_field (self, key, title, "", spin);
}

/* Text that is no number, such as this, reads back as 0. */
static gboolean
spell_zero (GtkSpinButton *spin)
{
  if (gtk_spin_button_get_value_as_int (spin) != 0)
    return FALSE;
  gtk_editable_set_text (GTK_EDITABLE (spin), _ ("Automatic"));
  return TRUE;
}

void
wyrm_form_add_optional_number (WyrmForm *self, const char *key, const char *title, int most)
{
  wyrm_form_add_number (self, key, title, 0, 0, most);

  GtkSpinButton *spin = GTK_SPIN_BUTTON (wyrm_form_get_field (self, key));

  gtk_spin_button_set_numeric (spin, FALSE);
  gtk_editable_set_width_chars (GTK_EDITABLE (spin), 10);
  g_signal_connect (spin, "output", G_CALLBACK (spell_zero), NULL);
  spell_zero (spin);
}

void
wyrm_form_add_choice (WyrmForm *self, const char *key, const char *title, int chosen,
                      const char *const *choices)
{
  g_autoptr (GtkStringList) names = gtk_string_list_new (choices);
  GtkWidget *list = gtk_drop_down_new (NULL, NULL);

  wyrm_drop_down_ellipsize (GTK_DROP_DOWN (list));
  gtk_drop_down_set_model (GTK_DROP_DOWN (list), G_LIST_MODEL (names));
  gtk_drop_down_set_selected (GTK_DROP_DOWN (list), chosen);
  wyrm_form_add_field (self, key, title, "", list);
}

void
wyrm_form_add_switch (WyrmForm *self, const char *key, const char *title, const char *hint,
                      gboolean on)
{
  wyrm_form_add_field (self, key, title, hint, g_object_new (GTK_TYPE_SWITCH, "active", on, NULL));
}

const char *
wyrm_form_get_text (WyrmForm *self, const char *key)
{
  return gtk_editable_get_text (g_datalist_get_data (&self->fields, key));
}

int
wyrm_form_get_int (WyrmForm *self, const char *key)
{
  gpointer field = g_datalist_get_data (&self->fields, key);

  if (GTK_IS_SWITCH (field))
    return gtk_switch_get_active (field);
  if (GTK_IS_DROP_DOWN (field))
    return (int) gtk_drop_down_get_selected (field);
  gtk_spin_button_update (field);
  return gtk_spin_button_get_value_as_int (field);
}

void
wyrm_form_set_int (WyrmForm *self, const char *key, int value)
{
  gpointer field = wyrm_form_get_field (self, key);

  if (GTK_IS_SPIN_BUTTON (field))
    gtk_spin_button_set_value (field, value);
  else
    g_object_set (field, property_of (field), value, NULL);
}

GtkWidget *
wyrm_form_get_field (WyrmForm *self, const char *key)
{
  return g_datalist_get_data (&self->fields, key);
}

void
wyrm_form_add_widget (WyrmForm *self, GtkWidget *widget, const char *hint)
{
  GtkBox *box = g_object_new (GTK_TYPE_BOX, "orientation", GTK_ORIENTATION_VERTICAL, "css-classes",
                              (const char *[]){ "form-widget", NULL }, NULL);

  gtk_box_append (box, widget);
  gtk_box_append (box, g_object_new (GTK_TYPE_LABEL, "label", hint, "wrap", TRUE, "xalign", 0.0F,
                                     "css-classes",
                                     (const char *[]){ "dim-label", "caption", NULL }, NULL));
  append (self, g_object_new (GTK_TYPE_LIST_BOX_ROW, "child", box, "activatable", FALSE,
                              "focusable", FALSE, NULL));
}

void
wyrm_form_set_picture (WyrmForm *self, GtkWidget *picture)
{
  gtk_box_prepend (self->body, picture);
}

void
wyrm_form_set_problem (WyrmForm *self, const char *problem)
{
  gtk_label_set_text (self->problem, problem != NULL ? problem : "");
  gtk_widget_set_visible (GTK_WIDGET (self->problem), problem != NULL);
  wyrm_form_set_ready (self, problem == NULL);
}
