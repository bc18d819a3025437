#include "ui/import/source/wyrm-table-form.h"

#include "ui/common/wyrm-drop-down.h"
#include "ui/import/report/wyrm-import-report.h"

#include <glib/gi18n.h>

enum { N_SLOTS = WYRM_MAX_PLAYERS * WYRM_N_TABLE_ROLES };

struct _WyrmTableForm {
  GObject parent_instance;
  WyrmForm *form;
  WyrmTableItem *item;                   /* owned, or NULL */
  GPtrArray *tables[WYRM_N_TABLE_ROLES]; /* owned: those on offer, after a NULL for none */
  gboolean is_showing;                   /* the controls are being set to match the item */

  /* In the form. */
  GtkDropDown *slots[N_SLOTS]; /* by player and role; the first is not used */
  GtkWidget *pair_all;
};

G_DEFINE_FINAL_TYPE (WyrmTableForm, wyrm_table_form, G_TYPE_OBJECT)

static void
changed (WyrmTableForm *self)
{
  if (!self->is_showing)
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
  WyrmForm *form = self->form;
  const int tv = wyrm_form_get_int (form, "tv"), gap = wyrm_form_get_int (form, "gap");

  *options = (WyrmTableImportOptions){
    .order = options->order,
    .frame_height = wyrm_form_get_int (form, "height"),
    .row_scanlines = wyrm_form_get_int (form, "scanlines"),
    .pixel_width = (1 << wyrm_form_get_int (form, "width")) / 2,
    .packing = wyrm_form_get_int (form, "packing"),
    .timing = wyrm_form_get_int (form, "timing"),
    .one_sprite = wyrm_form_get_int (form, "one-sprite"),
    .has_gap = gap != 0,
    .has_tv = tv > 0,
    .tv = MAX (tv - 1, 0),
    .target = wyrm_import_form_get_target (form),
    .stays_plain = true,
  };
  options->gap = WYRM_PLAYER_BITS * MAX (options->pixel_width, 1) + gap;
}

static void
add_slot (WyrmTableForm *self, int player, WyrmSourceKind role, const char *title)
{
  GtkDropDown *control = GTK_DROP_DOWN (gtk_drop_down_new (
      NULL, gtk_property_expression_new (GTK_TYPE_STRING_OBJECT, NULL, "string")));

  wyrm_drop_down_ellipsize (control);
  gtk_drop_down_set_enable_search (control, TRUE);
  g_signal_connect_object (control, "notify::selected", G_CALLBACK (slot_changed), self,
                           G_CONNECT_SWAPPED);
  wyrm_form_add_field (self->form, title, title, "", GTK_WIDGET (control));
  self->slots[player * WYRM_N_TABLE_ROLES + role] = control;
}

static void
pair_all (WyrmTableForm *self)
{
  g_signal_emit_by_name (self, "pair-all");
}

/* The first of each choice leaves it to the file or to a guess. */
WyrmTableForm *
wyrm_table_form_new (WyrmForm *form)
{
  WyrmTableForm *self = g_object_new (WYRM_TYPE_TABLE_FORM, NULL);
  const char *automatic = _ ("Automatic");

  self->form = form;
  wyrm_import_form_add_kind (form);
  wyrm_form_add_optional_number (form, "height", _ ("Frame Height"), WYRM_MAX_SCANLINES);
  wyrm_form_add_choice (
      form, "width", _ ("Pixel Width"), 0,
      (const char *[]){ automatic, _ ("Single"), _ ("Double"), _ ("Quad"), NULL });
  add_slot (self, 0, WYRM_SOURCE_COLORS, _ ("Colours"));
  add_slot (self, 1, WYRM_SOURCE_BITMAP, _ ("Second Player"));
  self->pair_all = gtk_button_new_with_mnemonic (_ ("_Use for All Ticked Tables"));
  g_signal_connect_object (self->pair_all, "clicked", G_CALLBACK (pair_all), self,
                           G_CONNECT_SWAPPED);
  wyrm_form_add_widget (
      form, self->pair_all,
      _ ("Colours, shifts and a second player go with the table that is selected."));

  wyrm_form_add_fold (form, _ ("More Options"));
  add_slot (self, 1, WYRM_SOURCE_COLORS, _ ("Its Colours"));
  add_slot (self, 1, WYRM_SOURCE_SHIFTS, _ ("Its Shifts"));
  add_slot (self, 0, WYRM_SOURCE_SHIFTS, _ ("First Player's Shifts"));
  wyrm_form_add_choice (
      form, "packing", _ ("Shift Packing"), 0,
      (const char *[]){ automatic, _ ("A Table Each"), _ ("Two Nibbles"), _ ("With NUSIZ"), NULL });
  wyrm_form_add_choice (form, "timing", _ ("A Shift Moves"), 0,
                        (const char *[]){ automatic, _ ("Its Own Row"), _ ("The Next Row"), NULL });
  wyrm_form_add_number (form, "gap", _ ("Player Gap"), 0, -WYRM_MAX_CANVAS_WIDTH,
                        WYRM_MAX_CANVAS_WIDTH);
  wyrm_form_add_optional_number (form, "scanlines", _ ("Scanlines a Row"), WYRM_MAX_SCANLINES);
  wyrm_form_add_choice (form, "tv", _ ("TV Standard"), 0,
                        (const char *[]){ automatic, "NTSC", "PAL", "PAL60", "SECAM", NULL });
  wyrm_form_add_switch (form, "one-sprite", _ ("All in One Sprite"), "", FALSE);
  g_signal_connect_object (form, "changed", G_CALLBACK (changed), self, G_CONNECT_SWAPPED);
  return self;
}

static void
wyrm_table_form_init (WyrmTableForm *self)
{
  for (int role = 0; role < WYRM_N_TABLE_ROLES; role++)
    self->tables[role] = g_ptr_array_new ();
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
