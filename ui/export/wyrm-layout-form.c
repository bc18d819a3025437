#include "ui/export/wyrm-layout-form.h"

#include "app/workspace/wyrm-transaction.h"

#include <glib/gi18n.h>

/* The formats that a setting is shown for, and whether it is among those that are folded away. */
enum {
  ASSEMBLY = 1 << 0,
  C_ARRAYS = 1 << 1,
  BASIC = 1 << 2,
  TABLES = ASSEMBLY | C_ARRAYS,
  ALL = TABLES | BASIC,
  FOLDED = 1 << 3,
};

typedef struct {
  WyrmLayoutKey key;
  unsigned flags;
  const char *title, *tooltip;
  const char *choices[12]; /* in the order of wyrm_layout_keys */
} Setting;

/* clang-format off */
static const Setting settings[WYRM_N_LAYOUT_KEYS] = {
  { WYRM_KEY_PRESET, TABLES, N_ ("Preset"),
    N_ ("Bare Tables suits a kernel that you already have. The others add a routine that draws the "
        "sprite, and set what it needs."),
    { N_ ("None"), N_ ("Plain Sprite"), N_ ("Shifted Sprite"), N_ ("Width per Row"),
      N_ ("Bare Tables"), N_ ("Two Sprites") } },
  { WYRM_KEY_BASIC_KERNEL, BASIC, N_ ("Kernel"),
    N_ ("Automatic is DPC+ if the art needs it, as a sprite with one scanline a row does"),
    { N_ ("Automatic"), N_ ("Standard"), N_ ("DPC+"), N_ ("Multisprite") } },
  { WYRM_KEY_BASIC_PLAYER, BASIC, N_ ("Player"),
    N_ ("Automatic is the player in each sprite’s properties"),
    { N_ ("Automatic"), "0", "1", "2", "3", "4", "5", "6", "7", "8", "9" } },
  { WYRM_KEY_ORDER, TABLES, N_ ("Row Order"),
    N_ ("Bottom first suits a kernel whose index counts down"),
    { N_ ("Bottom First"), N_ ("Top First") } },
  { WYRM_KEY_COLORS, ALL, N_ ("Colours"),
    N_ ("A table of colours, or one byte for each player in each frame"),
    { N_ ("Automatic"), N_ ("Per Row"), N_ ("Per Player"), N_ ("None") } },
  { WYRM_KEY_FACINGS, TABLES, N_ ("Facings"), N_ ("All four includes upside down"),
    { N_ ("All Four"), N_ ("Right and Left"), N_ ("As Drawn") } },
  { WYRM_KEY_SHIFTS, TABLES, N_ ("Shifts"),
    N_ ("Two nibbles puts P0 high and P1 low in one byte. Automatic packs shifts "
        "with NUSIZ only if the width changes."),
    { N_ ("Automatic"), N_ ("Table per Player"), N_ ("Two Nibbles"), N_ ("With NUSIZ"),
      N_ ("None") } },
  { WYRM_KEY_PACKING, TABLES, N_ ("Packing"),
    N_ ("Overlap joins tables whose ends match. Tight also changes bytes that "
        "cannot show, such as the colour of a blank row."),
    { N_ ("Automatic"), N_ ("Overlap"), N_ ("Tight"), N_ ("Share Only"), N_ ("None") } },
  { WYRM_KEY_SPLIT, ASSEMBLY, N_ ("Split Across Banks"),
    N_ ("A sprite that no bank holds becomes parts, each complete in its own bank"),
    { N_ ("No"), N_ ("By Clip"), N_ ("By Frame") } },

  { WYRM_KEY_GROUPING, TABLES | FOLDED, N_ ("Group Tables"),
    N_ ("By kind puts every frame’s bitmap first, then the colours, then the shifts"),
    { N_ ("By Frame"), N_ ("By Kind") } },
  { WYRM_KEY_SHIFT_ROW, TABLES | FOLDED, N_ ("Shifts Apply To"),
    N_ ("Whether your kernel applies a shift before drawing its row, or after"),
    { N_ ("Automatic"), N_ ("This Row"), N_ ("Next Row") } },
  { WYRM_KEY_START, TABLES | FOLDED, N_ ("Start"),
    N_ ("With a fixed start, your game positions a player the same way for every frame"),
    { N_ ("Per Frame"), N_ ("Fixed"), N_ ("Fixed If Possible") } },
  { WYRM_KEY_BLANK_COLORS, ALL | FOLDED, N_ ("Blank Rows’ Colours"),
    N_ ("As drawn matters if a missile shares the player’s colour"),
    { N_ ("As Neighbours"), N_ ("As Drawn") } },
  { WYRM_KEY_PAD_ABOVE, ALL | FOLDED, N_ ("Blank Rows Above"), NULL, { NULL } },
  { WYRM_KEY_PAD_BELOW, ALL | FOLDED, N_ ("Blank Rows Below"), NULL, { NULL } },
  { WYRM_KEY_POINTERS, TABLES | FOLDED, N_ ("Pointers"),
    N_ ("The tables of each frame’s addresses"),
    { N_ ("Low and High"), N_ ("Words"), N_ ("None") } },
  { WYRM_KEY_FRAME_VALUES, TABLES | FOLDED, N_ ("Each Frame’s Values"),
    N_ ("Constants for starts, sizes and single colours take no ROM"),
    { N_ ("Lists"), N_ ("Constants") } },
  { WYRM_KEY_CLIPS, TABLES | FOLDED, N_ ("Clip Lists"), NULL, { N_ ("Lists"), N_ ("None") } },
  { WYRM_KEY_DROP_CONSTANT, TABLES | FOLDED, N_ ("Drop Constant Tables"),
    N_ ("A table that repeats one value becomes a byte or a constant"), { NULL } },
  { WYRM_KEY_ALIGN, ASSEMBLY | FOLDED, N_ ("Page Alignment"),
    N_ ("Keeps tables from crossing a page, which costs a cycle"),
    { N_ ("Where Needed"), N_ ("From the Start"), N_ ("None") } },
  { WYRM_KEY_CHECKS, ASSEMBLY | FOLDED, N_ ("Check for Page Crossings"),
    N_ ("Assembly fails, naming the table, if one crosses a page"), { NULL } },
  { WYRM_KEY_BANK_RESERVE, ASSEMBLY | FOLDED, N_ ("Bytes Kept Free in a Bank"),
    N_ ("Room for your own code"), { NULL } },
  { WYRM_KEY_NUMBERS, ALL | FOLDED, N_ ("Bitmaps"), NULL, { N_ ("Binary"), N_ ("Hexadecimal") } },
};
/* clang-format on */

static const struct {
  unsigned flags;
  const char *title, *example;
} texts[WYRM_N_LAYOUT_TEXTS] = {
  [WYRM_TEXT_PREFIX] = { ALL, N_ ("Label Prefix"), "" },
  [WYRM_TEXT_LABELS] = { TABLES | FOLDED, N_ ("Bitmap Labels"), "{sprite}{frame}" },
  [WYRM_TEXT_COLOR_LABELS] = { TABLES | FOLDED, N_ ("Colour Labels"), "{sprite}Colors{frame}" },
  [WYRM_TEXT_SHIFT_LABELS] = { TABLES | FOLDED, N_ ("Shift Labels"), "{sprite}Move{frame}" },
};

struct _WyrmLayoutForm {
  AdwPreferencesGroup parent_instance;
  WyrmWorkspace *workspace; /* owned */
  WyrmEditor *editor;
  GtkWidget *rows[WYRM_N_LAYOUT_KEYS]; /* these two are in the order of the settings */
  GtkWidget *controls[WYRM_N_LAYOUT_KEYS];
  GtkWidget *text_rows[WYRM_N_LAYOUT_TEXTS], *entries[WYRM_N_LAYOUT_TEXTS];
  AdwExpanderRow *fold;
  WyrmLayout own;  /* the last layout without a preset; restored when a preset is removed */
  guint typing;    /* the gesture that changes a text, so that a word is one undo step */
  bool refreshing; /* the controls are following the document */
};

G_DEFINE_FINAL_TYPE (WyrmLayoutForm, wyrm_layout_form, ADW_TYPE_PREFERENCES_GROUP)

static int
value_of (GtkWidget *control)
{
  if (ADW_IS_COMBO_ROW (control))
    return (int) adw_combo_row_get_selected (ADW_COMBO_ROW (control));
  if (GTK_IS_SWITCH (control))
    return gtk_switch_get_active (GTK_SWITCH (control));
  return gtk_spin_button_get_value_as_int (GTK_SPIN_BUTTON (control));
}

static void
refresh (WyrmLayoutForm *self)
{
  const WyrmLayout *layout = &wyrm_editor_get_document (self->editor)->layout;

  if (layout->preset == WYRM_PRESET_NONE)
    self->own = *layout;
  adw_preferences_group_set_description (ADW_PREFERENCES_GROUP (self),
                                         !wyrm_layout_has_routine (layout)
                                             ? _ ("These settings are part of the document.")
                                             : _ ("The preset decides the dimmed settings."));
  self->refreshing = true;
  for (int i = 0; i < WYRM_N_LAYOUT_KEYS; i++) {
    GtkWidget *control = self->controls[i];
    const int value = wyrm_layout_get (layout, settings[i].key);

    if (GTK_IS_SPIN_BUTTON (control))
      gtk_spin_button_set_value (GTK_SPIN_BUTTON (control), value);
    else
      g_object_set (control, GTK_IS_SWITCH (control) ? "active" : "selected", value, NULL);
    gtk_widget_set_sensitive (self->rows[i], !wyrm_layout_is_fixed (layout, settings[i].key));
  }
  self->refreshing = false;
}

void
wyrm_layout_form_change (WyrmLayoutForm *self, WyrmLayoutKey key, int value)
{
  const WyrmLayout own = self->own;
  WyrmTransaction edit = wyrm_transaction_begin (self->workspace, _ ("Change Layout"));
  WyrmLayout *layout = &edit.document->layout;
  const WyrmLayout before = *layout;

  wyrm_layout_set (layout, key, value);
  for (WyrmLayoutKey each = 0; each < WYRM_N_LAYOUT_KEYS; each++) {
    if (wyrm_layout_preset_sets (&before, each) && !wyrm_layout_preset_sets (layout, each))
      wyrm_layout_set (layout, each, wyrm_layout_get (&own, each));
  }
  wyrm_transaction_finish (&edit);
}

static void
control_changed (WyrmLayoutForm *self, GParamSpec *property, GtkWidget *control)
{
  for (int i = 0; i < WYRM_N_LAYOUT_KEYS && !self->refreshing; i++) {
    if (self->controls[i] == control)
      wyrm_layout_form_change (self, settings[i].key, value_of (control));
  }
}

static char *
describe_text_rule (WyrmLayoutText key)
{
  g_autofree char *placeholders = g_strjoinv (" ", (char **) wyrm_label_placeholders);

  if (key == WYRM_TEXT_PREFIX)
    return g_strdup_printf (_ ("Up to %d of A–Z, 0–9 and _, no digit first"), WYRM_MAX_PREFIX);
  return g_strdup_printf (_ ("A–Z, 0–9, _ and %s, no number first"), placeholders);
}

static void
text_changed (WyrmLayoutForm *self, GtkWidget *entry)
{
  WyrmLayout layout = wyrm_editor_get_document (self->editor)->layout;
  WyrmLayoutText key = 0;

  while (self->entries[key] != entry)
    key++;

  g_autofree char *rule = describe_text_rule (key);
  const bool valid =
      wyrm_layout_set_text (&layout, key, gtk_editable_get_text (GTK_EDITABLE (entry)), NULL);

  (valid ? gtk_widget_remove_css_class : gtk_widget_add_css_class) (entry, "error");
  adw_action_row_set_subtitle (ADW_ACTION_ROW (self->text_rows[key]), valid ? "" : rule);
  if (self->typing == 0 || self->typing != wyrm_editor_get_gesture (self->editor))
    wyrm_transaction_begin (self->workspace, _ ("Change Layout"));
  self->typing = wyrm_editor_get_gesture (self->editor);
  wyrm_editor_get_draft (self->editor)->layout = layout;
  wyrm_editor_update (self->editor);
}

/* Scrolling through the settings must not change one that passes under the pointer. */
static void
ignore_wheel (GtkWidget *control)
{
  g_autoptr (GListModel) controllers = gtk_widget_observe_controllers (control);

  for (guint i = 0; i < g_list_model_get_n_items (controllers); i++) {
    g_autoptr (GObject) controller = g_list_model_get_item (controllers, i);

    if (GTK_IS_EVENT_CONTROLLER_SCROLL (controller))
      gtk_event_controller_set_propagation_phase (GTK_EVENT_CONTROLLER (controller),
                                                  GTK_PHASE_NONE);
  }
}

static void
place_row (WyrmLayoutForm *self, GtkWidget *row, unsigned flags)
{
  if (flags & FOLDED)
    adw_expander_row_add_row (self->fold, row);
  else
    adw_preferences_group_add (ADW_PREFERENCES_GROUP (self), row);
}

/* An AdwEntryRow would not tell a screen reader that it has the focus. */
static void
add_text_row (WyrmLayoutForm *self, WyrmLayoutText key)
{
  const WyrmLayout *layout = &wyrm_editor_get_document (self->editor)->layout;
  g_autofree char *rule = describe_text_rule (key);
  GtkWidget *entry = g_object_new (GTK_TYPE_ENTRY, "valign", GTK_ALIGN_CENTER, "text",
                                   wyrm_layout_get_text (layout, key), "placeholder-text",
                                   texts[key].example, NULL);
  GtkWidget *row = g_object_new (ADW_TYPE_ACTION_ROW, "title", _ (texts[key].title),
                                 "activatable-widget", entry, "tooltip-text", rule, NULL);

  self->entries[key] = entry;
  self->text_rows[key] = row;
  adw_action_row_add_suffix (ADW_ACTION_ROW (row), entry);
  place_row (self, row, texts[key].flags);
  g_signal_connect_object (entry, "changed", G_CALLBACK (text_changed), self, G_CONNECT_SWAPPED);
}

static void
add_row (WyrmLayoutForm *self, int index)
{
  const Setting *setting = &settings[index];
  const int most = wyrm_layout_keys[setting->key].most;
  GtkWidget *row = setting->choices[0] ? adw_combo_row_new () : adw_action_row_new ();
  GtkWidget *control = row;
  const char *signal = "notify::selected";

  adw_preferences_row_set_title (ADW_PREFERENCES_ROW (row), _ (setting->title));
  if (setting->tooltip != NULL)
    gtk_widget_set_tooltip_text (row, _ (setting->tooltip));
  if (setting->choices[0] != NULL) {
    g_autoptr (GtkStringList) names = gtk_string_list_new (NULL);

    for (int value = 0; value <= most; value++)
      gtk_string_list_append (names, _ (setting->choices[value]));
    adw_combo_row_set_model (ADW_COMBO_ROW (row), G_LIST_MODEL (names));
  } else {
    control = most == 1 ? gtk_switch_new () : gtk_spin_button_new_with_range (0, most, 1);
    signal = most == 1 ? "notify::active" : "notify::value";
    ignore_wheel (control);
    gtk_widget_set_valign (control, GTK_ALIGN_CENTER);
    adw_action_row_add_suffix (ADW_ACTION_ROW (row), control);
    adw_action_row_set_activatable_widget (ADW_ACTION_ROW (row), control);
  }
  self->rows[index] = row;
  self->controls[index] = control;
  place_row (self, row, setting->flags);
  g_signal_connect_object (control, signal, G_CALLBACK (control_changed), self, G_CONNECT_SWAPPED);
}

static void
wyrm_layout_form_unmap (GtkWidget *widget)
{
  wyrm_editor_commit (WYRM_LAYOUT_FORM (widget)->editor);

  GTK_WIDGET_CLASS (wyrm_layout_form_parent_class)->unmap (widget);
}

static void
wyrm_layout_form_finalize (GObject *object)
{
  g_clear_object (&WYRM_LAYOUT_FORM (object)->workspace);

  G_OBJECT_CLASS (wyrm_layout_form_parent_class)->finalize (object);
}

static void
wyrm_layout_form_class_init (WyrmLayoutFormClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = wyrm_layout_form_finalize;
  GTK_WIDGET_CLASS (klass)->unmap = wyrm_layout_form_unmap;
}

static void
wyrm_layout_form_init (WyrmLayoutForm *self)
{
  adw_preferences_group_set_title (ADW_PREFERENCES_GROUP (self), _ ("Layout"));
  self->fold = g_object_new (ADW_TYPE_EXPANDER_ROW, "title", _ ("More Settings"), NULL);
  for (int i = 0; i < WYRM_N_LAYOUT_KEYS; i++)
    add_row (self, i);
}

WyrmLayoutForm *
wyrm_layout_form_new (WyrmWorkspace *workspace)
{
  WyrmEditor *editor = wyrm_workspace_get_editor (workspace);
  WyrmLayoutForm *self = g_object_new (WYRM_TYPE_LAYOUT_FORM, NULL);

  self->workspace = g_object_ref (workspace);
  self->editor = editor;
  for (WyrmLayoutText key = 0; key < WYRM_N_LAYOUT_TEXTS; key++)
    add_text_row (self, key);
  adw_preferences_group_add (ADW_PREFERENCES_GROUP (self), GTK_WIDGET (self->fold));
  g_signal_connect_object (editor, "changed", G_CALLBACK (refresh), self, G_CONNECT_SWAPPED);
  refresh (self);
  return self;
}

void
wyrm_layout_form_set_format (WyrmLayoutForm *self, WyrmFormat format)
{
  const unsigned shown = format == WYRM_FORMAT_BASIC || format == WYRM_FORMAT_BASIC_DEMO ? BASIC
                         : format == WYRM_FORMAT_C                                       ? C_ARRAYS
                                                                                         : ASSEMBLY;

  gtk_widget_set_visible (GTK_WIDGET (self), wyrm_format_has_layout (format));
  for (int i = 0; i < WYRM_N_LAYOUT_KEYS; i++)
    gtk_widget_set_visible (self->rows[i], (settings[i].flags & shown) != 0);
  for (WyrmLayoutText key = 0; key < WYRM_N_LAYOUT_TEXTS; key++)
    gtk_widget_set_visible (self->text_rows[key], (texts[key].flags & shown) != 0);
}
