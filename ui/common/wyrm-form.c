#include "ui/common/wyrm-form.h"

#include "ui/common/wyrm-accessibility.h"
#include "ui/common/wyrm-drop-down.h"

struct _WyrmForm {
  AdwWindow parent_instance;
  GtkBox *column;    /* template child */
  GtkListBox *rows;  /* template child */
  GtkButton *accept; /* template child */
  GData *fields;     /* widgets by key */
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
wyrm_form_class_init (WyrmFormClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = wyrm_form_dispose;

  accepted_signal = g_signal_new ("accepted", WYRM_TYPE_FORM, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                  NULL, G_TYPE_NONE, 0);
  changed_signal = g_signal_new ("changed", WYRM_TYPE_FORM, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                                 G_TYPE_NONE, 0);
  gtk_widget_class_set_template_from_resource (widget_class, "/org/wyrm/Wyrm/common/wyrm-form.ui");
  gtk_widget_class_bind_template_child (widget_class, WyrmForm, column);
  gtk_widget_class_bind_template_child (widget_class, WyrmForm, rows);
  gtk_widget_class_bind_template_child (widget_class, WyrmForm, accept);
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
  g_signal_connect_object (self, "accepted", G_CALLBACK (accepted), owner, G_CONNECT_SWAPPED);
  return self;
}

void
wyrm_form_add_header (WyrmForm *self, GtkWidget *header)
{
  gtk_box_insert_child_after (self->column, header,
                              gtk_widget_get_first_child (GTK_WIDGET (self->column)));
}

void
wyrm_form_set_ready (WyrmForm *self, gboolean is_ready)
{
  gtk_widget_set_sensitive (GTK_WIDGET (self->accept), is_ready);
}

static void
field_changed (WyrmForm *self)
{
  g_signal_emit (self, changed_signal, 0);
}

static void
add_row (WyrmForm *self, const char *key, const char *title, const char *hint, GtkWidget *field)
{
  GtkWidget *row = g_object_new (ADW_TYPE_ACTION_ROW, "use-markup", FALSE, "title", title,
                                 "subtitle", hint, NULL);

  wyrm_set_accessible_name (field, title);
  gtk_widget_set_valign (field, GTK_ALIGN_CENTER);
  gtk_widget_set_focusable (row, FALSE);
  adw_action_row_add_suffix (ADW_ACTION_ROW (row), field);
  adw_action_row_set_activatable_widget (ADW_ACTION_ROW (row), field);
  gtk_list_box_append (self->rows, row);
  if (self->fields == NULL)
    gtk_widget_grab_focus (field);
  g_datalist_set_data (&self->fields, key, field);
  if (!GTK_IS_ENTRY (field))
    g_signal_connect_object (field,
                             GTK_IS_SWITCH (field)      ? "notify::active"
                             : GTK_IS_DROP_DOWN (field) ? "notify::selected"
                                                        : "value-changed",
                             G_CALLBACK (field_changed), self, G_CONNECT_SWAPPED);
}

void
wyrm_form_add_text (WyrmForm *self, const char *key, const char *title, const char *text)
{
  GtkWidget *entry = g_object_new (GTK_TYPE_ENTRY, "text", text, "activates-default", TRUE, NULL);

  add_row (self, key, title, "", entry);
}

void
wyrm_form_add_number (WyrmForm *self, const char *key, const char *title, int value, int least,
                      int most)
{
  GtkWidget *spin = gtk_spin_button_new_with_range (least, most, 1);

  gtk_spin_button_set_value (GTK_SPIN_BUTTON (spin), value);
  gtk_editable_set_width_chars (GTK_EDITABLE (spin), 4);
  gtk_text_set_activates_default (GTK_TEXT (gtk_editable_get_delegate (GTK_EDITABLE (spin))), TRUE);
  add_row (self, key, title, "", spin);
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
  add_row (self, key, title, "", list);
}

void
wyrm_form_add_switch (WyrmForm *self, const char *key, const char *title, const char *hint,
                      gboolean on)
{
  add_row (self, key, title, hint, g_object_new (GTK_TYPE_SWITCH, "active", on, NULL));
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
