#include "ui/lab/wyrm-scene-view.h"

#include "ui/common/wyrm-accessibility.h"
#include "ui/lab/wyrm-scene-view-draw.h"

#include <glib/gi18n.h>
#include <math.h>

enum { GRAB_MARGIN = 4 };

struct _WyrmSceneView {
  GtkWidget parent_instance;
  WyrmLabState *lab; /* owned */
  guint gesture;     /* the editor's, during a drag */
  WyrmPoint start;   /* of the dragged object's origin */
};

G_DEFINE_FINAL_TYPE (WyrmSceneView, wyrm_scene_view, GTK_TYPE_WIDGET)

static int
object_at (WyrmSceneView *self, double x, double y)
{
  const WyrmSceneViewLook look = wyrm_scene_view_look (GTK_WIDGET (self), self->lab);
  int object = wyrm_lab_state_get_motion (self->lab)->n_objects - 1;

  for (; object > WYRM_NO_OBJECT; object--) {
    graphene_rect_t box = wyrm_scene_view_object_box (&look, object);

    if (graphene_rect_contains_point (graphene_rect_inset (&box, -GRAB_MARGIN, -GRAB_MARGIN),
                                      &GRAPHENE_POINT_INIT (x, y)))
      break;
  }
  return object;
}

/* Opens the gesture, and returns whether there is an object to move. */
static gboolean
begin_move (WyrmSceneView *self)
{
  WyrmEditor *editor = wyrm_lab_state_get_editor (self->lab);
  const int object = wyrm_lab_state_get_selected (self->lab);

  if (object == WYRM_NO_OBJECT)
    return FALSE;
  wyrm_scene_motion_origin (wyrm_lab_state_get_motion (self->lab), object, 0, &self->start.x,
                            &self->start.y);
  wyrm_transaction_begin_for_editor (editor, _ ("Move Object"));
  self->gesture = wyrm_editor_get_gesture (editor);
  return TRUE;
}

static gboolean
is_moving (WyrmSceneView *self)
{
  return self->gesture != 0 &&
         self->gesture == wyrm_editor_get_gesture (wyrm_lab_state_get_editor (self->lab));
}

static void
move_by (WyrmSceneView *self, int clocks, int lines)
{
  const WyrmTransaction edit = wyrm_transaction_resume (wyrm_lab_state_get_editor (self->lab));
  WyrmObject *object = &g_array_index (wyrm_transaction_scene (&edit)->objects, WyrmObject,
                                       wyrm_lab_state_get_selected (self->lab));

  object->x = CLAMP (self->start.x + clocks, 0, WYRM_SCREEN_WIDTH - 1);
  object->y = CLAMP (self->start.y + lines, 0, WYRM_MAX_SCANLINES - 1);
  wyrm_editor_update (edit.editor);
}

static void
pressed (WyrmSceneView *self, double x, double y)
{
  gtk_widget_grab_focus (GTK_WIDGET (self));
  wyrm_lab_state_select (self->lab, object_at (self, x, y));
  begin_move (self);
}

static void
dragged (WyrmSceneView *self, double dx, double dy)
{
  if (!is_moving (self))
    return;

  const WyrmSceneViewLook look = wyrm_scene_view_look (GTK_WIDGET (self), self->lab);

  move_by (self, (int) lround (dx / look.clock), (int) lround (dy / look.line));
}

static void
released (WyrmSceneView *self)
{
  WyrmTransaction edit = wyrm_transaction_resume (wyrm_lab_state_get_editor (self->lab));

  if (is_moving (self))
    wyrm_transaction_finish (&edit);
}

static void
clicked (WyrmSceneView *self, int n_presses)
{
  if (n_presses == 2)
    gtk_widget_activate_action (GTK_WIDGET (self), "lab.object", NULL);
}

static gboolean
key_pressed (WyrmSceneView *self, guint key)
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
wyrm_scene_view_snapshot (GtkWidget *widget, GtkSnapshot *snapshot)
{
  WyrmSceneView *self = WYRM_SCENE_VIEW (widget);

  if (wyrm_lab_state_get_scene (self->lab) == NULL)
    return;

  const WyrmSceneViewLook look = wyrm_scene_view_look (widget, self->lab);
  cairo_t *cr =
      gtk_snapshot_append_cairo (snapshot, &GRAPHENE_RECT_INIT (0, 0, gtk_widget_get_width (widget),
                                                                gtk_widget_get_height (widget)));

  wyrm_scene_view_draw_screen (&look, cr);
  wyrm_scene_view_draw_chart (&look, cr);
  cairo_destroy (cr);
}

/* Beyond its natural height, it shares the room with the table below. */
static void
wyrm_scene_view_measure (GtkWidget *widget, GtkOrientation orientation, int for_size, int *minimum,
                         int *natural, int *minimum_baseline, int *natural_baseline)
{
  const gboolean across = orientation == GTK_ORIENTATION_HORIZONTAL;

  *minimum = across ? 480 : 220;
  *natural = across ? 480 : 420;
}

static void
wyrm_scene_view_size_allocate (GtkWidget *widget, int width, int height, int baseline)
{
  const WyrmSceneViewLook look = wyrm_scene_view_look (widget, WYRM_SCENE_VIEW (widget)->lab);
  g_autofree char *description = g_strdup_printf (
      _ ("%d clocks by %d rows; each cell is %.3f by %.3f pixels, from %.0f, %.0f"),
      WYRM_SCREEN_WIDTH, WYRM_MAX_SCANLINES, look.clock, look.line, look.screen.origin.x,
      look.screen.origin.y);

  gtk_accessible_update_property (GTK_ACCESSIBLE (widget), GTK_ACCESSIBLE_PROPERTY_DESCRIPTION,
                                  description, -1);
}

static void
wyrm_scene_view_dispose (GObject *object)
{
  g_clear_object (&WYRM_SCENE_VIEW (object)->lab);

  G_OBJECT_CLASS (wyrm_scene_view_parent_class)->dispose (object);
}

static void
wyrm_scene_view_class_init (WyrmSceneViewClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = wyrm_scene_view_dispose;
  widget_class->snapshot = wyrm_scene_view_snapshot;
  widget_class->measure = wyrm_scene_view_measure;
  widget_class->size_allocate = wyrm_scene_view_size_allocate;
  gtk_widget_class_set_css_name (widget_class, "sceneview");
  gtk_widget_class_set_accessible_role (widget_class, GTK_ACCESSIBLE_ROLE_IMG);
}

static void
add_controller (WyrmSceneView *self, gpointer controller, const char *signal, GCallback callback)
{
  g_signal_connect_swapped (controller, signal, callback, self);
  gtk_widget_add_controller (GTK_WIDGET (self), controller);
}

static void
wyrm_scene_view_init (WyrmSceneView *self)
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
wyrm_scene_view_new (WyrmLabState *lab)
{
  WyrmSceneView *self = g_object_new (WYRM_TYPE_SCENE_VIEW, NULL);

  self->lab = g_object_ref (lab);
  g_signal_connect_object (lab, "changed", G_CALLBACK (gtk_widget_queue_draw), self,
                           G_CONNECT_SWAPPED);
  return GTK_WIDGET (self);
}
