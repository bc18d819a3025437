#include "tests/gui/wyrm-monkey.h"

#include "tests/gui/wyrm-window-driver.h"
#include "ui/common/wyrm-menus.h"

#define PICK(random, array) (array)[g_rand_int_range (random, 0, G_N_ELEMENTS (array))]

enum { LONG_TEXT = 3000 };

static const char *const keys[] = {
  "Escape", "Return", "Tab", "space",  "Left",   "Right",  "Up",           "Down",
  "Home",   "End",    "x",   "Delete", "ctrl+z", "ctrl+s", "ctrl+shift+z",
};

G_GNUC_PRINTF (1, 2)
static char *
announce (const char *format, ...)
{
  va_list arguments;

  va_start (arguments, format);

  char *text = g_strdup_vprintf (format, arguments);

  va_end (arguments);
  g_test_message ("%s", text);
  return text;
}

static gpointer
pick_from (GRand *random, const GPtrArray *items)
{
  return items->pdata[g_rand_int_range (random, 0, (int) items->len)];
}

static char *
run_command (GRand *random, GtkWidget *window)
{
  const WyrmMenuItem *item = pick_from (random, wyrm_menus_list_items ());
  GtkWidget *focus = gtk_root_get_focus (GTK_ROOT (window));
  char *text = announce ("command %s (%s)", item->action, item->title);

  gtk_widget_activate_action_variant (focus != NULL ? focus : window, item->action, item->target);
  return text;
}

static char *
press_key (GRand *random, GtkWidget *window)
{
  const char *key = PICK (random, keys);
  char *text = announce ("key %s", key);

  wyrm_driver_xdotool ("key %s", key);
  return text;
}

/* Drags in the widget under a random point, so that large ones such as the canvas get the most. A
 * key may come in the middle. */
static char *
use_pointer (GRand *random, GtkWidget *window)
{
  const int x = g_rand_int_range (random, 0, MAX (gtk_widget_get_width (window), 1));
  const int y = g_rand_int_range (random, 0, MAX (gtk_widget_get_height (window), 1));
  const int reach = PICK (random, ((const int[]){ 1, 20, 120 }));
  const int dx = g_rand_int_range (random, -reach, reach);
  const int dy = g_rand_int_range (random, -reach, reach);
  const int button = PICK (random, ((const int[]){ 1, 1, 1, 1, 1, 1, 2, 3, 4, 5 }));
  const char *key = g_rand_int_range (random, 0, 8) == 0 ? PICK (random, keys) : "shift";
  GtkWidget *target = gtk_widget_pick (window, x, y, GTK_PICK_DEFAULT);

  /* The window manager would take the pointer, to move the window. */
  if (target == NULL || gtk_widget_get_ancestor (target, GTK_TYPE_WINDOW_HANDLE) != NULL)
    return announce ("nothing");

  char *text = announce ("button %d on %s at %d, %d, by %d, %d, with %s", button,
                         G_OBJECT_TYPE_NAME (target), x, y, dx, dy, key);

  wyrm_driver_xdotool ("getactivewindow mousemove --window %%1 %d %d mousedown %d", x, y, button);
  wyrm_driver_xdotool ("mousemove_relative -- %d %d key %s", dx, dy, key);
  wyrm_driver_xdotool ("mouseup %d", button);
  return text;
}

static bool
is_control (GtkWidget *widget)
{
  if (GTK_IS_LINK_BUTTON (widget) || GTK_IS_WINDOW (widget) ||
      gtk_widget_get_ancestor (widget, GTK_TYPE_WINDOW_CONTROLS) != NULL)
    return false;
  if ((gtk_widget_get_ancestor (widget, GTK_TYPE_MENU_BUTTON) != NULL ||
       gtk_widget_get_ancestor (widget, GTK_TYPE_DROP_DOWN) != NULL) &&
      !wyrm_driver_is_in_view (widget))
    return false;
  if (GTK_IS_EDITABLE (widget))
    return !GTK_IS_TEXT (widget) && gtk_editable_get_editable (GTK_EDITABLE (widget));
  return GTK_IS_RANGE (widget) ||
         gtk_widget_class_get_activate_signal (GTK_WIDGET_GET_CLASS (widget));
}

/* The ends of a range find the most faults. */
static void
set_adjustment (GRand *random, GtkAdjustment *adjustment)
{
  const double lower = gtk_adjustment_get_lower (adjustment);
  const double upper = gtk_adjustment_get_upper (adjustment);
  const double between = lower + (int) (g_rand_double (random) * (upper - lower));
  const double values[] = { lower, upper, between, gtk_adjustment_get_value (adjustment) + 1 };

  gtk_adjustment_set_value (adjustment, PICK (random, values));
}

static void
select_item (GRand *random, GtkWidget *list)
{
  g_autoptr (GListModel) model = NULL;

  g_object_get (list, "model", &model, NULL);
  if (model != NULL && g_list_model_get_n_items (model) > 0)
    g_object_set (list, "selected",
                  g_rand_int_range (random, 0, (int) g_list_model_get_n_items (model)), NULL);
}

static char *
use_control (GRand *random, GtkWidget *window)
{
  g_autoptr (GPtrArray) widgets = wyrm_driver_list_widgets (window);
  g_autoptr (GPtrArray) controls = g_ptr_array_new ();
  g_autofree char *long_text = g_strnfill (LONG_TEXT, 'W');
  const char *const texts[] = { "", "7", "-1", "飛ぶ", "<b>&amp; \"%s\" _", "LENGTH", long_text };

  /* An open popover takes all input. */
  for (guint i = 0; i < widgets->len; i++) {
    if (GTK_IS_POPOVER (widgets->pdata[i]) && gtk_popover_get_autohide (widgets->pdata[i])) {
      GtkWidget *popover = widgets->pdata[i];

      g_ptr_array_unref (widgets);
      widgets = wyrm_driver_list_widgets (popover);
      i = 0;
    }
  }
  for (guint i = 0; i < widgets->len; i++) {
    if (is_control (widgets->pdata[i]))
      g_ptr_array_add (controls, widgets->pdata[i]);
  }
  if (controls->len == 0)
    return press_key (random, window);

  g_autoptr (GtkWidget) control = g_object_ref (pick_from (random, controls));
  g_autofree char *tooltip = g_strdup (gtk_widget_get_tooltip_text (control));
  const char *label = GTK_IS_BUTTON (control) ? gtk_button_get_label (GTK_BUTTON (control)) : NULL;
  char *text = announce ("%s “%.60s” in “%.60s”", G_OBJECT_TYPE_NAME (control),
                         label     ? label
                         : tooltip ? tooltip
                                   : "",
                         gtk_window_get_title (GTK_WINDOW (window)));

  if (GTK_IS_SPIN_BUTTON (control))
    set_adjustment (random, gtk_spin_button_get_adjustment (GTK_SPIN_BUTTON (control)));
  else if (GTK_IS_RANGE (control))
    set_adjustment (random, gtk_range_get_adjustment (GTK_RANGE (control)));
  else if (GTK_IS_EDITABLE (control))
    gtk_editable_set_text (GTK_EDITABLE (control), PICK (random, texts));
  else if (GTK_IS_DROP_DOWN (control) || ADW_IS_COMBO_ROW (control))
    select_item (random, control);
  else if (GTK_IS_BUTTON (control)) /* activating one clicks it only a quarter of a second later */
    g_signal_emit_by_name (control, "clicked");
  else
    gtk_widget_activate (control);
  return text;
}

/* The monkey never browses, so it touches no file outside its own folder. */
static char *
use_chooser (GRand *random, GtkWindow *chooser)
{
  const bool saves =
      gtk_file_chooser_get_action (GTK_FILE_CHOOSER (chooser)) == GTK_FILE_CHOOSER_ACTION_SAVE;
  g_autofree char *name =
      saves ? g_strdup_printf ("file-%u", g_rand_int (random))
            : g_strdup (PICK (random, ((const char *[]){ "in.png", "in.asm", "in.bin" })));
  char *text = announce ("choose %s", name);
  g_autoptr (GtkWindow) held = g_object_ref (chooser);

  wyrm_driver_choose_file (held, name);
  if (gtk_widget_get_visible (GTK_WIDGET (held)))
    gtk_window_close (held);
  return text;
}

char *
wyrm_monkey_step (GRand *random)
{
  static char *(*const in_document[]) (GRand *, GtkWidget *) = {
    run_command, run_command, run_command, use_pointer, use_pointer, use_control, press_key,
  };
  static char *(*const in_dialog[]) (GRand *, GtkWidget *) = {
    use_control, use_control, use_control, use_control, use_pointer, press_key,
  };
  g_autoptr (GtkWindow) window = g_object_ref (wyrm_driver_top_window ());

  if (WYRM_IS_WINDOW (window))
    return PICK (random, in_document) (random, GTK_WIDGET (window));
  if (GTK_IS_FILE_CHOOSER (window))
    return use_chooser (random, window);
  /* The links in About would start a browser. */
  if (!ADW_IS_ABOUT_WINDOW (window) && g_rand_int_range (random, 0, 8) > 0)
    return PICK (random, in_dialog) (random, GTK_WIDGET (window));

  char *text = announce ("close “%.60s”", gtk_window_get_title (window));

  gtk_window_close (window);
  return text;
}
