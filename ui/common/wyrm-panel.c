#include "ui/common/wyrm-panel.h"

#include "ui/common/wyrm-accessibility.h"
#include "ui/common/wyrm-settings.h"

#include <math.h>

enum { HANDLE = 5, KEY_STEP = 16, MAX_SIZE = 4000 }; /* pixels */

struct _WyrmPanel {
  GtkWidget parent_instance;
  GtkWidget *child, *handle;
  GtkOrientation orientation; /* in which it is resized */
  int direction;              /* 1 if the handle is on the right or at the bottom, or else -1 */
  char *size_key;             /* owned */
  int size, usual_size;

  /* At the start of a drag. */
  int start_size;
  double start_pointer;
};

G_DEFINE_FINAL_TYPE (WyrmPanel, wyrm_panel, GTK_TYPE_WIDGET)

static bool
is_across (WyrmPanel *self)
{
  return self->orientation == GTK_ORIENTATION_HORIZONTAL;
}

static int
present_size (WyrmPanel *self)
{
  return gtk_widget_get_size (GTK_WIDGET (self), self->orientation) - HANDLE;
}

static void
wyrm_panel_measure (GtkWidget *widget, GtkOrientation orientation, int for_size, int *minimum,
                    int *natural, int *minimum_baseline, int *natural_baseline)
{
  WyrmPanel *self = WYRM_PANEL (widget);
  const int wanted = self->size > 0 ? MIN (self->size, MAX_SIZE) : self->usual_size;

  gtk_widget_measure (self->child, orientation, -1, minimum, natural, NULL, NULL);
  if (orientation == self->orientation) {
    *natural = HANDLE + (gtk_widget_get_visible (self->child) ? MAX (wanted, *minimum) : 0);
    *minimum += HANDLE;
  }
}

static void
place (WyrmPanel *self, GtkWidget *widget, int start, int length)
{
  const GtkAllocation box =
      is_across (self)
          ? (GtkAllocation){ start, 0, length, gtk_widget_get_height (GTK_WIDGET (self)) }
          : (GtkAllocation){ 0, start, gtk_widget_get_width (GTK_WIDGET (self)), length };

  gtk_widget_measure (widget, self->orientation, -1, NULL, NULL, NULL, NULL);
  gtk_widget_size_allocate (widget, &box, -1);
}

static void
wyrm_panel_size_allocate (GtkWidget *widget, int width, int height, int baseline)
{
  WyrmPanel *self = WYRM_PANEL (widget);

  place (self, self->handle, self->direction > 0 ? present_size (self) : 0, HANDLE);
  if (gtk_widget_get_visible (self->child))
    place (self, self->child, self->direction > 0 ? 0 : HANDLE, present_size (self));
}

/* Below half of the least size, it folds. */
static void
resize (WyrmPanel *self, int size)
{
  int least;

  gtk_widget_set_visible (self->child, TRUE);
  gtk_widget_measure (self->child, self->orientation, -1, &least, NULL, NULL, NULL);
  gtk_widget_set_visible (self->child, size >= least / 2);
  self->size = size >= least / 2 ? MAX (size, least) : self->start_size;
  gtk_widget_queue_resize (GTK_WIDGET (self));
}

/* The handle moves with the drag, so the pointer is taken in the window's coordinates. */
static double
pointer_of (WyrmPanel *self, GtkGesture *gesture)
{
  GdkEvent *event = gtk_gesture_get_last_event (gesture, NULL);
  double x = self->start_pointer, y = self->start_pointer;

  if (event != NULL)
    gdk_event_get_position (event, &x, &y);
  return is_across (self) ? x : y;
}

static void
drag_begin (WyrmPanel *self, double x, double y, GtkGesture *gesture)
{
  self->start_size = present_size (self);
  self->start_pointer = pointer_of (self, gesture);
}

static void
drag_update (WyrmPanel *self, double dx, double dy, GtkGesture *gesture)
{
  const int moved = (int) lround (pointer_of (self, gesture) - self->start_pointer);

  if (moved != 0)
    resize (self, self->start_size + self->direction * moved);
}

static void
drag_end (WyrmPanel *self)
{
  if (self->start_size == 0 && !gtk_widget_get_visible (self->child))
    gtk_widget_set_visible (self->child, TRUE);
  else
    g_settings_set_int (wyrm_settings (), self->size_key, self->size);
}

static gboolean
key_pressed (WyrmPanel *self, guint key)
{
  const int steps = is_across (self) ? (key == GDK_KEY_Right) - (key == GDK_KEY_Left)
                                     : (key == GDK_KEY_Down) - (key == GDK_KEY_Up);

  if (steps == 0)
    return FALSE;
  self->start_size = present_size (self);
  resize (self, self->start_size + self->direction * steps * KEY_STEP);
  drag_end (self);
  return TRUE;
}

static void
wyrm_panel_dispose (GObject *object)
{
  WyrmPanel *self = WYRM_PANEL (object);

  if (self->child != NULL)
    g_settings_unbind (self->child, "visible");
  g_clear_pointer (&self->child, gtk_widget_unparent);
  g_clear_pointer (&self->handle, gtk_widget_unparent);
  g_clear_pointer (&self->size_key, g_free);

  G_OBJECT_CLASS (wyrm_panel_parent_class)->dispose (object);
}

static void
wyrm_panel_class_init (WyrmPanelClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = wyrm_panel_dispose;
  widget_class->measure = wyrm_panel_measure;
  widget_class->size_allocate = wyrm_panel_size_allocate;
  gtk_widget_class_set_css_name (widget_class, "panel");
}

static void
wyrm_panel_init (WyrmPanel *self)
{
  GtkGesture *drag = gtk_gesture_drag_new ();
  GtkEventController *keys = gtk_event_controller_key_new ();

  self->handle = g_object_new (GTK_TYPE_SEPARATOR, "focusable", TRUE, NULL);
  g_signal_connect_swapped (drag, "drag-begin", G_CALLBACK (drag_begin), self);
  g_signal_connect_swapped (drag, "drag-update", G_CALLBACK (drag_update), self);
  g_signal_connect_swapped (drag, "drag-end", G_CALLBACK (drag_end), self);
  g_signal_connect_swapped (keys, "key-pressed", G_CALLBACK (key_pressed), self);
  gtk_widget_add_controller (self->handle, GTK_EVENT_CONTROLLER (drag));
  gtk_widget_add_controller (self->handle, keys);
  gtk_widget_set_parent (self->handle, GTK_WIDGET (self));
}

GtkWidget *
wyrm_panel_new (const char *key, const char *name, GtkPositionType handle, GtkWidget *child)
{
  static const char *const edges[] = { "left", "right", "top", "bottom" };
  WyrmPanel *self = g_object_new (WYRM_TYPE_PANEL, NULL);
  g_autofree char *visible_key = g_strconcat (key, "-visible", NULL);

  self->orientation = handle == GTK_POS_LEFT || handle == GTK_POS_RIGHT ? GTK_ORIENTATION_HORIZONTAL
                                                                        : GTK_ORIENTATION_VERTICAL;
  self->direction = handle == GTK_POS_RIGHT || handle == GTK_POS_BOTTOM ? 1 : -1;
  self->size_key = g_strconcat (key, "-size", NULL);
  self->size = g_settings_get_int (wyrm_settings (), self->size_key);
  self->child = child;
  gtk_widget_set_parent (child, GTK_WIDGET (self));
  g_settings_bind (wyrm_settings (), visible_key, child, "visible", G_SETTINGS_BIND_DEFAULT);
  gtk_widget_add_css_class (self->handle, edges[handle]);
  gtk_widget_set_cursor_from_name (self->handle, is_across (self) ? "col-resize" : "row-resize");
  wyrm_set_accessible_name (self->handle, name);
  return GTK_WIDGET (self);
}

void
wyrm_panel_set_usual_size (WyrmPanel *self, int size)
{
  if (size == self->usual_size)
    return;
  self->usual_size = size;
  gtk_widget_queue_resize (GTK_WIDGET (self));
}
