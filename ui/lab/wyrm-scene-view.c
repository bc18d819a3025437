#include "ui/lab/wyrm-scene-view.h"

#include "ui/common/wyrm-accessibility.h"
#include "ui/lab/wyrm-scene-view-draw.h"

#include <glib/gi18n.h>
#include <math.h>

enum { GRAB_MARGIN = 4 };

struct _WyrmBoard {
  GtkWidget parent_instance;
  WyrmTrial *trial; /* owned */
  guint gesture;    /* the editor's, during a drag */
  WyrmPoint start;  /* of the dragged object's origin */
};

G_DEFINE_FINAL_TYPE (WyrmBoard, wyrm_board, GTK_TYPE_WIDGET)

static int
object_at (WyrmBoard *self, double x, double y)
{
  const WyrmBoardLook look = wyrm_board_look (GTK_WIDGET (self), self->trial);
  int object = wyrm_trial_get_stage (self->trial)->n_objects - 1;

  for (; object > WYRM_NO_OBJECT; object--) {
    graphene_rect_t box = wyrm_board_object_box (&look, object);

    if (graphene_rect_contains_point (graphene_rect_inset (&box, -GRAB_MARGIN, -GRAB_MARGIN),
                                      &GRAPHENE_POINT_INIT (x, y)))
      break;
  }
  return object;
}

/* Opens the gesture, and returns whether there is an object to move. */
static gboolean
begin_move (WyrmBoard *self)
{
  WyrmEditor *editor = wyrm_trial_get_editor (self->trial);
  const int object = wyrm_trial_get_selected (self->trial);

  if (object == WYRM_NO_OBJECT)
    return FALSE;
  wyrm_stage_origin (wyrm_trial_get_stage (self->trial), object, 0, &self->start.x, &self->start.y);
  wyrm_editor_begin (editor, _ ("Move Object"));
  self->gesture = wyrm_editor_get_gesture (editor);
  return TRUE;
}

static gboolean
is_moving (WyrmBoard *self)
{
  return self->gesture != 0 &&
         self->gesture == wyrm_editor_get_gesture (wyrm_trial_get_editor (self->trial));
}

static void
move_by (WyrmBoard *self, int clocks, int lines)
{
  WyrmObject *object =
      wyrm_scene_object (wyrm_trial_get_scene (self->trial), wyrm_trial_get_selected (self->trial));

  object->x = CLAMP (self->start.x + clocks, 0, WYRM_SCREEN_WIDTH - 1);
  object->y = CLAMP (self->start.y + lines, 0, WYRM_MAX_SCANLINES - 1);
  wyrm_editor_update (wyrm_trial_get_editor (self->trial));
}

static void
pressed (WyrmBoard *self, double x, double y)
{
  gtk_widget_grab_focus (GTK_WIDGET (self));
  wyrm_trial_select (self->trial, object_at (self, x, y));
  begin_move (self);
}

static void
dragged (WyrmBoard *self, double dx, double dy)
{
  if (!is_moving (self))
    return;

  const WyrmBoardLook look = wyrm_board_look (GTK_WIDGET (self), self->trial);

  move_by (self, (int) lround (dx / look.clock), (int) lround (dy / look.line));
}

static void
released (WyrmBoard *self)
{
  if (is_moving (self))
    wyrm_editor_commit (wyrm_trial_get_editor (self->trial));
}

static void
clicked (WyrmBoard *self, int n_presses)
{
  if (n_presses == 2)
    gtk_widget_activate_action (GTK_WIDGET (self), "lab.object", NULL);
}

static gboolean
key_pressed (WyrmBoard *self, guint key)
{
  const int dx = (key == GDK_KEY_Right) - (key == GDK_KEY_Left);
  const int dy = (key == GDK_KEY_Down) - (key == GDK_KEY_Up);

  if ((dx == 0 && dy == 0) || !begin_move (self))
    return FALSE;
  move_by (self, dx, dy);
  released (self);
  return TRUE;
}

static void
wyrm_board_snapshot (GtkWidget *widget, GtkSnapshot *snapshot)
{
  WyrmBoard *self = WYRM_BOARD (widget);

  if (wyrm_trial_get_scene (self->trial) == NULL)
    return;

  const WyrmBoardLook look = wyrm_board_look (widget, self->trial);
  cairo_t *cr =
      gtk_snapshot_append_cairo (snapshot, &GRAPHENE_RECT_INIT (0, 0, gtk_widget_get_width (widget),
                                                                gtk_widget_get_height (widget)));

  wyrm_board_draw_screen (&look, cr);
  wyrm_board_draw_chart (&look, cr);
  cairo_destroy (cr);
}

/* Beyond its natural height, it shares the room with the table below. */
static void
wyrm_board_measure (GtkWidget *widget, GtkOrientation orientation, int for_size, int *minimum,
                    int *natural, int *minimum_baseline, int *natural_baseline)
{
  const gboolean across = orientation == GTK_ORIENTATION_HORIZONTAL;

  *minimum = across ? 480 : 220;
  *natural = across ? 480 : 420;
}

static void
wyrm_board_size_allocate (GtkWidget *widget, int width, int height, int baseline)
{
  const WyrmBoardLook look = wyrm_board_look (widget, WYRM_BOARD (widget)->trial);
  g_autofree char *description = g_strdup_printf (
      _ ("%d clocks by %d rows; each cell is %.3f by %.3f pixels, from %.0f, %.0f"),
      WYRM_SCREEN_WIDTH, WYRM_MAX_SCANLINES, look.clock, look.line, look.screen.origin.x,
      look.screen.origin.y);

  gtk_accessible_update_property (GTK_ACCESSIBLE (widget), GTK_ACCESSIBLE_PROPERTY_DESCRIPTION,
                                  description, -1);
}

static void
wyrm_board_dispose (GObject *object)
{
  g_clear_object (&WYRM_BOARD (object)->trial);

  G_OBJECT_CLASS (wyrm_board_parent_class)->dispose (object);
}

static void
wyrm_board_class_init (WyrmBoardClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = wyrm_board_dispose;
  widget_class->snapshot = wyrm_board_snapshot;
  widget_class->measure = wyrm_board_measure;
  widget_class->size_allocate = wyrm_board_size_allocate;
  gtk_widget_class_set_css_name (widget_class, "board");
  gtk_widget_class_set_accessible_role (widget_class, GTK_ACCESSIBLE_ROLE_IMG);
}

static void
add_controller (WyrmBoard *self, gpointer controller, const char *signal, GCallback callback)
{
  g_signal_connect_swapped (controller, signal, callback, self);
  gtk_widget_add_controller (GTK_WIDGET (self), controller);
}

static void
wyrm_board_init (WyrmBoard *self)
{
  GtkGesture *drag = gtk_gesture_drag_new ();

  g_object_set (self, "focusable", TRUE, "vexpand", TRUE, NULL);
  wyrm_set_accessible_name (self, _ ("Scene"));
  g_signal_connect_swapped (drag, "drag-update", G_CALLBACK (dragged), self);
  g_signal_connect_swapped (drag, "drag-end", G_CALLBACK (released), self);
  add_controller (self, drag, "drag-begin", G_CALLBACK (pressed));
  add_controller (self, gtk_gesture_click_new (), "released", G_CALLBACK (clicked));
  add_controller (self, gtk_event_controller_key_new (), "key-pressed", G_CALLBACK (key_pressed));
}

GtkWidget *
wyrm_board_new (WyrmTrial *trial)
{
  WyrmBoard *self = g_object_new (WYRM_TYPE_BOARD, NULL);

  self->trial = g_object_ref (trial);
  g_signal_connect_object (trial, "changed", G_CALLBACK (gtk_widget_queue_draw), self,
                           G_CONNECT_SWAPPED);
  return GTK_WIDGET (self);
}
