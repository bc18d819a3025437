#include "ui/import/source/wyrm-table-form.h"

#include "ui/common/wyrm-accessibility.h"

#include <glib/gi18n.h>

enum { N_SLOTS = WYRM_MAX_PLAYERS * WYRM_N_TABLE_ROLES };
enum { WIDTH, SCANLINES, STANDARD, PACKING, TIMING, N_CHOICES };

/* The first of each leaves it to the file or to a guess. */
static const struct {
  const char *title, *choices[5];
} settings[N_CHOICES] = {
  { N_ ("Pixel _Width"), { N_ ("Automatic"), N_ ("Single"), N_ ("Double"), N_ ("Quad") } },
  { N_ ("Scan_lines a Row"), { N_ ("Automatic"), "1", "2" } },
  { N_ ("T_V Standard"), { N_ ("Automatic"), "NTSC", "PAL", "PAL60", "SECAM" } },
  { N_ ("Shift _Packing"),
    { N_ ("Automatic"), N_ ("A Table Each"), N_ ("Two Nibbles"), N_ ("With NUSIZ") } },
  { N_ ("A Shift _Moves"), { N_ ("Automatic"), N_ ("Its Own Row"), N_ ("The Next Row") } },
};

struct _WyrmTableForm {
  GtkGrid parent_instance;
  WyrmTableItem *item;                   /* owned, or NULL */
  GPtrArray *tables[WYRM_N_TABLE_ROLES]; /* owned: those on offer, after a NULL for none */
  gboolean is_showing;                   /* the controls are being set to match the item */
  int n_rows;

  /* Children. */
  GtkDropDown *slots[N_SLOTS]; /* by player and role; the first is not used */
  GtkDropDown *choices[N_CHOICES];
  GtkSpinButton *height, *distance;
  GtkCheckButton *one_sprite;
  GtkLabel *heading;
  GtkWidget *pair_all;
};

G_DEFINE_FINAL_TYPE (WyrmTableForm, wyrm_table_form, GTK_TYPE_GRID)

static void
changed (WyrmTableForm *self)
{
  g_signal_emit_by_name (self, "changed");
}

static const WyrmSourceTable **
slot_of (WyrmTableItem *item, int slot)
{
  return &item->pick.tables[slot / WYRM_N_TABLE_ROLES][slot % WYRM_N_TABLE_ROLES];
}

static void
show_item (WyrmTableForm *self)
{
  const bool pairs = self->item != NULL && wyrm_table_item_table (self->item)->sprite == NULL;
  const bool has_partner = pairs && self->item->pick.tables[1][WYRM_SOURCE_BITMAP] != NULL;
  g_autofree char *title =
      pairs ? g_strdup_printf (_ ("Goes with %s"), wyrm_table_item_table (self->item)->name) : NULL;

  gtk_label_set_text (self->heading, pairs ? title : _ ("Nothing to Pair"));
  self->is_showing = TRUE;
  for (int slot = 1; slot < N_SLOTS; slot++) {
    guint index = 0;

    if (pairs)
      g_ptr_array_find (self->tables[slot % WYRM_N_TABLE_ROLES], *slot_of (self->item, slot),
                        &index);
    gtk_drop_down_set_selected (self->slots[slot], index);
    gtk_widget_set_sensitive (GTK_WIDGET (self->slots[slot]),
                              slot > WYRM_N_TABLE_ROLES ? has_partner : pairs);
  }
  gtk_widget_set_sensitive (self->pair_all, pairs);
  self->is_showing = FALSE;
}

static void
slot_changed (WyrmTableForm *self, GParamSpec *spec, GtkDropDown *control)
{
  const guint index = gtk_drop_down_get_selected (control);
  int slot = 1;

  if (self->is_showing || self->item == NULL || index == GTK_INVALID_LIST_POSITION)
    return;
  while (self->slots[slot] != control)
    slot++;

  const WyrmSourceTable *table = self->tables[slot % WYRM_N_TABLE_ROLES]->pdata[index];

  if (slot == WYRM_N_TABLE_ROLES)
    wyrm_pick_set_partner (&self->item->pick, table);
  else
    *slot_of (self->item, slot) = table;
  show_item (self);
  changed (self);
}

/* Any sound table can play a role, but those that seem meant for it come first. */
static void
offer_tables (WyrmTableForm *self, const WyrmSource *source, WyrmSourceKind role)
{
  g_autoptr (GPtrArray) names = g_ptr_array_new_null_terminated (1, NULL, TRUE);
  const guint n = source->ranked->len;

  g_ptr_array_set_size (self->tables[role], 1);
  g_ptr_array_add (names, (char *) _ ("None"));
  for (guint i = 0; i < 2 * n; i++) {
    WyrmSourceTable *table = source->ranked->pdata[i < n ? i : i - n];

    if (table->fault == NULL && table->sprite == NULL && (table->kind == role) == (i < n)) {
      g_ptr_array_add (self->tables[role], table);
      g_ptr_array_add (names, (char *) table->name);
    }
  }

  g_autoptr (GtkStringList) list = gtk_string_list_new ((const char **) names->pdata);

  self->is_showing = TRUE;
  for (int slot = 1; slot < N_SLOTS; slot++) {
    if (slot % WYRM_N_TABLE_ROLES == (int) role)
      gtk_drop_down_set_model (self->slots[slot], G_LIST_MODEL (list));
  }
}

void
wyrm_table_form_set_item (WyrmTableForm *self, WyrmTableItem *item)
{
  const bool is_new = item != NULL && (self->item == NULL || self->item->source != item->source);

  for (int role = 0; is_new && role < WYRM_N_TABLE_ROLES; role++)
    offer_tables (self, item->source, role);
  g_set_object (&self->item, item);
  show_item (self);
}

void
wyrm_table_form_read (WyrmTableForm *self, WyrmTableImportOptions *options)
{
  int chosen[N_CHOICES];

  for (int i = 0; i < N_CHOICES; i++)
    chosen[i] = (int) gtk_drop_down_get_selected (self->choices[i]);
  *options = (WyrmTableImportOptions){
    .order = options->order,
    .frame_height = gtk_spin_button_get_value_as_int (self->height),
    .row_scanlines = chosen[SCANLINES],
    .pixel_width = (1 << chosen[WIDTH]) / 2,
    .packing = chosen[PACKING],
    .timing = chosen[TIMING],
    .one_sprite = gtk_check_button_get_active (self->one_sprite),
    .has_tv = chosen[STANDARD] > 0,
    .tv = MAX (chosen[STANDARD] - 1, 0),
  };
  options->has_gap = gtk_spin_button_get_value_as_int (self->distance) != 0;
  options->gap = WYRM_PLAYER_BITS * MAX (options->pixel_width, 1) +
                 gtk_spin_button_get_value_as_int (self->distance);
}

static gpointer
add_row (WyrmTableForm *self, const char *title, GtkWidget *control)
{
  GtkLabel *label = GTK_LABEL (gtk_label_new_with_mnemonic (title));

  gtk_label_set_xalign (label, 0);
  gtk_label_set_mnemonic_widget (label, control);
  wyrm_set_accessible_name (control, gtk_label_get_text (label));
  gtk_grid_attach (GTK_GRID (self), GTK_WIDGET (label), 0, self->n_rows, 1, 1);
  gtk_grid_attach (GTK_GRID (self), control, 1, self->n_rows++, 1, 1);
  return control;
}

static GtkLabel *
add_heading (WyrmTableForm *self, const char *title)
{
  GtkLabel *label = g_object_new (GTK_TYPE_LABEL, "label", title, "xalign", 0.0, "max-width-chars",
                                  1, "ellipsize", PANGO_ELLIPSIZE_MIDDLE, "css-classes",
                                  (const char *[]){ "heading", NULL }, NULL);

  gtk_grid_attach (GTK_GRID (self), GTK_WIDGET (label), 0, self->n_rows++, 2, 1);
  return label;
}

/* A long label must not widen the dialog. */
static void
set_up_name (GtkSignalListItemFactory *factory, GtkListItem *row)
{
  GtkWidget *label =
      g_object_new (GTK_TYPE_LABEL, "xalign", 0.0, "width-chars", 14, "max-width-chars", 14,
                    "ellipsize", PANGO_ELLIPSIZE_MIDDLE, NULL);

  gtk_expression_bind (
      gtk_property_expression_new (GTK_TYPE_STRING_OBJECT,
                                   gtk_property_expression_new (GTK_TYPE_LIST_ITEM, NULL, "item"),
                                   "string"),
      label, "label", row);
  gtk_list_item_set_child (row, label);
}

static void
add_slots (WyrmTableForm *self)
{
  static const char *const titles[N_SLOTS] = {
    NULL,
    N_ ("C_olours"),
    N_ ("_Shifts"),
    N_ ("S_econd Player"),
    N_ ("Its Colou_rs"),
    N_ ("Its S_hifts"),
  };

  for (int slot = 1; slot < N_SLOTS; slot++) {
    g_autoptr (GtkListItemFactory) factory = gtk_signal_list_item_factory_new ();
    GtkWidget *control = gtk_drop_down_new (
        NULL, gtk_property_expression_new (GTK_TYPE_STRING_OBJECT, NULL, "string"));

    g_signal_connect (factory, "setup", G_CALLBACK (set_up_name), NULL);
    g_object_set (control, "enable-search", TRUE, "factory", factory, NULL);
    g_signal_connect_swapped (control, "notify::selected", G_CALLBACK (slot_changed), self);
    self->slots[slot] = add_row (self, _ (titles[slot]), control);
  }
}

static void
pair_all (WyrmTableForm *self)
{
  g_signal_emit_by_name (self, "pair-all");
}

static GtkSpinButton *
add_number (WyrmTableForm *self, const char *title, const char *tooltip, int least, int most)
{
  GtkWidget *control = gtk_spin_button_new_with_range (least, most, 1);

  gtk_spin_button_set_value (GTK_SPIN_BUTTON (control), 0);
  gtk_widget_set_tooltip_text (control, tooltip);
  g_signal_connect_swapped (control, "value-changed", G_CALLBACK (changed), self);
  return add_row (self, title, control);
}

/* Text that is no number, such as this, reads back as 0. */
static gboolean
spell_height (GtkSpinButton *height)
{
  if (gtk_spin_button_get_value_as_int (height) != 0)
    return FALSE;
  gtk_editable_set_text (GTK_EDITABLE (height), _ ("Automatic"));
  return TRUE;
}

static void
wyrm_table_form_init (WyrmTableForm *self)
{
  for (int role = 0; role < WYRM_N_TABLE_ROLES; role++)
    self->tables[role] = g_ptr_array_new ();
  self->heading = add_heading (self, "");
  add_slots (self);
  self->pair_all = gtk_button_new_with_mnemonic (_ ("_Use for All Ticked Tables"));
  gtk_widget_set_tooltip_text (self->pair_all, _ ("Give them all these colours and shifts"));
  gtk_widget_set_margin_bottom (self->pair_all, 8);
  g_signal_connect_swapped (self->pair_all, "clicked", G_CALLBACK (pair_all), self);
  gtk_grid_attach (GTK_GRID (self), self->pair_all, 0, self->n_rows++, 2, 1);

  add_heading (self, _ ("For Every Table"));
  self->height = add_number (self, _ ("_Frame Height"), _ ("Rows in a frame; 0 is automatic"), 0,
                             WYRM_MAX_SCANLINES);
  gtk_spin_button_set_numeric (self->height, FALSE);
  g_signal_connect (self->height, "output", G_CALLBACK (spell_height), NULL);
  spell_height (self->height);
  for (int i = 0; i < N_CHOICES; i++) {
    GtkStringList *list = gtk_string_list_new (NULL);

    for (gsize n = 0; n < G_N_ELEMENTS (settings[i].choices) && settings[i].choices[n]; n++)
      gtk_string_list_append (list, _ (settings[i].choices[n]));
    self->choices[i] =
        add_row (self, _ (settings[i].title), gtk_drop_down_new (G_LIST_MODEL (list), NULL));
    g_signal_connect_swapped (self->choices[i], "notify::selected", G_CALLBACK (changed), self);
  }
  self->distance = add_number (self, _ ("Player _Gap"), _ ("Clocks between the two players"),
                               -WYRM_MAX_CANVAS_WIDTH, WYRM_MAX_CANVAS_WIDTH);
  self->one_sprite =
      GTK_CHECK_BUTTON (gtk_check_button_new_with_mnemonic (_ ("_All in One Sprite")));
  g_signal_connect_swapped (self->one_sprite, "toggled", G_CALLBACK (changed), self);
  gtk_grid_attach (GTK_GRID (self), GTK_WIDGET (self->one_sprite), 0, self->n_rows++, 2, 1);
}

static void
wyrm_table_form_dispose (GObject *object)
{
  g_clear_object (&WYRM_TABLE_FORM (object)->item);
  for (int role = 0; role < WYRM_N_TABLE_ROLES; role++)
    g_clear_pointer (&WYRM_TABLE_FORM (object)->tables[role], g_ptr_array_unref);

  G_OBJECT_CLASS (wyrm_table_form_parent_class)->dispose (object);
}

static void
wyrm_table_form_class_init (WyrmTableFormClass *klass)
{
  G_OBJECT_CLASS (klass)->dispose = wyrm_table_form_dispose;
  g_signal_new ("changed", WYRM_TYPE_TABLE_FORM, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                G_TYPE_NONE, 0);
  g_signal_new ("pair-all", WYRM_TYPE_TABLE_FORM, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                G_TYPE_NONE, 0);
}
