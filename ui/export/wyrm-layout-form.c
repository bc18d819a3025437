#include "ui/export/wyrm-layout-form.h"

#include "app/workspace/wyrm-transaction.h"

#include <glib/gi18n.h>

enum { ASSEMBLY = 1 << 0, BASIC = 1 << 1 };

typedef struct {
  WyrmLayoutKey key;
  unsigned formats;
  const char *title;
  const char *choices[12]; /* in the order of wyrm_layout_keys */
} Setting;

static const Setting settings[WYRM_N_LAYOUT_KEYS] = {
  { WYRM_KEY_PRESET,
    ASSEMBLY,
    N_ ("Preset with Routine"),
    { N_ ("None"), N_ ("Plain Sprite"), N_ ("Shifted Sprite"), N_ ("Width per Row"),
      N_ ("Bare Tables"), N_ ("Two Sprites over a Playfield") } },
  { WYRM_KEY_BASIC_KERNEL,
    BASIC,
    N_ ("Kernel"),
    { N_ ("Automatic"), N_ ("Standard"), N_ ("DPC+"), N_ ("Multisprite") } },
  { WYRM_KEY_BASIC_PLAYER,
    BASIC,
    N_ ("First Player"),
    { N_ ("Automatic"), "0", "1", "2", "3", "4", "5", "6", "7", "8", "9" } },
  { WYRM_KEY_ORDER, ASSEMBLY, N_ ("Row Order"), { N_ ("Bottom First"), N_ ("Top First") } },
  { WYRM_KEY_COLORS,
    ASSEMBLY | BASIC,
    N_ ("Colours"),
    { N_ ("Automatic"), N_ ("Per Row"), N_ ("Per Player"), N_ ("None") } },
  { WYRM_KEY_FACINGS,
    ASSEMBLY,
    N_ ("Facings"),
    { N_ ("All Four"), N_ ("Right and Left"), N_ ("As Drawn") } },
  { WYRM_KEY_SHIFTS,
    ASSEMBLY,
    N_ ("Shifts"),
    { N_ ("Automatic"), N_ ("Table per Player"), N_ ("Two Nibbles"), N_ ("With NUSIZ"),
      N_ ("None") } },
  { WYRM_KEY_SHIFT_ROW,
    ASSEMBLY,
    N_ ("Shifts Apply To"),
    { N_ ("Automatic"), N_ ("This Row"), N_ ("Next Row") } },
  { WYRM_KEY_POINTERS,
    ASSEMBLY,
    N_ ("Pointers"),
    { N_ ("Low and High"), N_ ("Words"), N_ ("None") } },
  { WYRM_KEY_PACKING,
    ASSEMBLY,
    N_ ("Packing"),
    { N_ ("Automatic"), N_ ("Overlap"), N_ ("Tight"), N_ ("Share Only"), N_ ("None") } },
  { WYRM_KEY_GROUPING, ASSEMBLY, N_ ("Group Tables"), { N_ ("By Frame"), N_ ("By Kind") } },
  { WYRM_KEY_BLANK_COLORS,
    ASSEMBLY | BASIC,
    N_ ("Colours of Blank Rows"),
    { N_ ("As Their Neighbours"), N_ ("As Drawn") } },
  { WYRM_KEY_START,
    ASSEMBLY,
    N_ ("Start"),
    { N_ ("Per Frame"), N_ ("Fixed"), N_ ("Fixed If Possible") } },
  { WYRM_KEY_FRAME_VALUES,
    ASSEMBLY,
    N_ ("Values of Each Frame"),
    { N_ ("Lists"), N_ ("Constants") } },
  { WYRM_KEY_CLIPS, ASSEMBLY, N_ ("Clips"), { N_ ("Lists"), N_ ("None") } },
  { WYRM_KEY_SPLIT,
    ASSEMBLY,
    N_ ("Split Across Banks"),
    { N_ ("No"), N_ ("By Clip"), N_ ("By Frame") } },
  { WYRM_KEY_BANK_RESERVE, ASSEMBLY, N_ ("Bytes Kept Free in Each Bank"), { NULL } },
  { WYRM_KEY_DROP_CONSTANT, ASSEMBLY, N_ ("Drop Constant Tables"), { NULL } },
  { WYRM_KEY_ALIGN,
    ASSEMBLY,
    N_ ("Page Alignment"),
    { N_ ("Where Needed"), N_ ("From the Start"), N_ ("None") } },
  { WYRM_KEY_CHECKS, ASSEMBLY, N_ ("Check for Page Crossings"), { NULL } },
  { WYRM_KEY_PAD_ABOVE, ASSEMBLY | BASIC, N_ ("Blank Rows Above"), { NULL } },
  { WYRM_KEY_PAD_BELOW, ASSEMBLY | BASIC, N_ ("Blank Rows Below"), { NULL } },
  { WYRM_KEY_NUMBERS, ASSEMBLY | BASIC, N_ ("Bitmaps"), { N_ ("Binary"), N_ ("Hexadecimal") } },
};

static const char *const tooltips[WYRM_N_LAYOUT_KEYS] = {
  [WYRM_KEY_PRESET] = N_ ("Adds a routine that draws the sprite, and sets what it needs"),
  [WYRM_KEY_BASIC_KERNEL] = N_ ("Automatic is DPC+ if any sprite has one scanline a row"),
  [WYRM_KEY_ORDER] = N_ ("Bottom first suits a kernel whose index counts down"),
  [WYRM_KEY_COLORS] = N_ ("A table of colours, or one byte for each player in each frame"),
  [WYRM_KEY_FACINGS] = N_ ("All four includes upside down"),
  [WYRM_KEY_SHIFTS] = N_ ("Two nibbles puts P0 high and P1 low in one byte. Automatic packs shifts "
                          "with NUSIZ only if the width changes."),
  [WYRM_KEY_SHIFT_ROW] =
      N_ ("Whether your kernel applies a shift before drawing its row, or after"),
  [WYRM_KEY_POINTERS] = N_ ("The tables of each frame’s addresses"),
  [WYRM_KEY_PACKING] = N_ ("Overlap joins tables whose ends match. Tight also changes bytes that "
                           "cannot show, such as the colour of a blank row."),
  [WYRM_KEY_DROP_CONSTANT] = N_ ("A table that repeats one value becomes a byte or a constant"),
  [WYRM_KEY_ALIGN] = N_ ("Keeps tables from crossing a page, which costs a cycle"),
  [WYRM_KEY_CHECKS] = N_ ("Assembly fails, naming the table, if one crosses a page"),
};

struct _WyrmLayoutForm {
  AdwPreferencesGroup parent_instance;
  WyrmWorkspace *workspace; /* owned */
  WyrmEditor *editor;
  GtkWidget *rows[WYRM_N_LAYOUT_KEYS]; /* these two are in the order of the settings */
  GtkWidget *controls[WYRM_N_LAYOUT_KEYS];
  WyrmLayout own;  /* the last layout without a preset; restored when a preset is removed */
  guint typing;    /* the gesture that changes the prefix, so that a word is one undo step */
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
                                         layout->preset == WYRM_PRESET_NONE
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

static void
change (WyrmLayoutForm *self, WyrmLayoutKey key, int value)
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
      change (self, settings[i].key, value_of (control));
  }
}

static void
prefix_changed (WyrmLayoutForm *self, GtkEditable *entry)
{
  WyrmLayout layout = wyrm_editor_get_document (self->editor)->layout;
  g_autofree char *rule =
      g_strdup_printf (_ ("Up to %d of A–Z, 0–9 and _, no digit first"), WYRM_MAX_PREFIX);
  GtkWidget *row = gtk_widget_get_ancestor (GTK_WIDGET (entry), ADW_TYPE_ACTION_ROW);
  const bool valid =
      wyrm_layout_set_text (&layout, WYRM_TEXT_PREFIX, gtk_editable_get_text (entry), NULL);

  (valid ? gtk_widget_remove_css_class : gtk_widget_add_css_class) (GTK_WIDGET (entry), "error");
  adw_action_row_set_subtitle (ADW_ACTION_ROW (row), valid ? "" : rule);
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
add_row (WyrmLayoutForm *self, int index)
{
  const Setting *setting = &settings[index];
  const int most = wyrm_layout_keys[setting->key].most;
  GtkWidget *row = setting->choices[0] ? adw_combo_row_new () : adw_action_row_new ();
  GtkWidget *control = row;
  const char *signal = "notify::selected";

  adw_preferences_row_set_title (ADW_PREFERENCES_ROW (row), _ (setting->title));
  if (tooltips[setting->key] != NULL)
    gtk_widget_set_tooltip_text (row, _ (tooltips[setting->key]));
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
  adw_preferences_group_add (ADW_PREFERENCES_GROUP (self), row);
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
  for (int i = 0; i < WYRM_N_LAYOUT_KEYS; i++)
    add_row (self, i);
}

WyrmLayoutForm *
wyrm_layout_form_new (WyrmWorkspace *workspace)
{
  WyrmEditor *editor = wyrm_workspace_get_editor (workspace);
  WyrmLayoutForm *self = g_object_new (WYRM_TYPE_LAYOUT_FORM, NULL);
  /* An AdwEntryRow would not tell a screen reader that it has the focus. */
  GtkWidget *prefix = g_object_new (GTK_TYPE_ENTRY, "valign", GTK_ALIGN_CENTER, "text",
                                    wyrm_editor_get_document (editor)->layout.prefix, NULL);
  AdwActionRow *row = g_object_new (ADW_TYPE_ACTION_ROW, "title", _ ("Label Prefix"),
                                    "activatable-widget", prefix, NULL);

  self->workspace = g_object_ref (workspace);
  self->editor = editor;
  adw_action_row_add_suffix (row, prefix);
  adw_preferences_group_add (ADW_PREFERENCES_GROUP (self), GTK_WIDGET (row));
  g_signal_connect_object (prefix, "changed", G_CALLBACK (prefix_changed), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (editor, "changed", G_CALLBACK (refresh), self, G_CONNECT_SWAPPED);
  refresh (self);
  return self;
}

void
wyrm_layout_form_set_format (WyrmLayoutForm *self, WyrmFormat format)
{
  gtk_widget_set_visible (GTK_WIDGET (self), wyrm_format_has_layout (format));
  for (int i = 0; i < WYRM_N_LAYOUT_KEYS; i++)
    gtk_widget_set_visible (self->rows[i], (settings[i].formats &
                                            (format == WYRM_FORMAT_BASIC ? BASIC : ASSEMBLY)) != 0);
}
