#include "ui/editor/canvas/wyrm-canvas.h"

#include "app/workspace/wyrm-commands.h"
#include "app/workspace/wyrm-selection.h"
#include "app/workspace/wyrm-status-text.h"
#include "app/workspace/wyrm-stroke.h"
#include "edit/wyrm-layer.h"
#include "ui/common/wyrm-bands.h"
#include "ui/common/wyrm-cairo.h"
#include "ui/editor/canvas/wyrm-canvas-draw.h"

#include <glib/gi18n.h>
#include <math.h>

struct _WyrmCanvas {
  GtkWidget parent_instance;
  WyrmWorkspace *workspace; /* owned */
  WyrmViewport viewport;
  WyrmBands bands;
  WyrmStroke *stroke;
  WyrmCanvasUnderlay underlay; /* or NULL */
  gpointer underlay_data;
  gboolean uses_keys; /* the keyboard was used last, so the caret shows */
  gboolean space_held;
  gboolean panning;
  double x, y;             /* of the pointer */
  double start_x, start_y; /* of a drag; GTK forgets them before it says that one was cut short */
};

G_DEFINE_FINAL_TYPE (WyrmCanvas, wyrm_canvas, GTK_TYPE_WIDGET)

static void
viewport_changed (WyrmCanvas *self)
{
  const WyrmViewport *viewport = &self->viewport;
  g_autofree char *description = g_strdup_printf (
      _ ("%d clocks by %d rows; each cell is %.3f by %.3f pixels, from %.0f, %.0f"),
      viewport->shape.width, viewport->shape.height, viewport->row_height * viewport->aspect,
      viewport->row_height, viewport->x, viewport->y);

  gtk_accessible_update_property (GTK_ACCESSIBLE (self), GTK_ACCESSIBLE_PROPERTY_DESCRIPTION,
                                  description, -1);
  gtk_widget_queue_draw (GTK_WIDGET (self));
}

/* The canvas, together with its mirror images in any flipped steps of a clip. */
static WyrmRect
extent_of (const WyrmSprite *sprite, const WyrmClip *clip)
{
  const WyrmShape shape = sprite->shape;
  WyrmPoint reach = { 0 }; /* how far the image lies to the right, and down */

  for (guint i = 0; i < clip->steps->len; i++) {
    if (wyrm_clip_step (clip, i)->flip_h)
      reach.x = 2 * sprite->origin_x - shape.width;
    if (wyrm_clip_step (clip, i)->flip_v)
      reach.y = 2 * sprite->origin_y - shape.height;
  }
  return (WyrmRect){ MIN (reach.x, 0), MIN (reach.y, 0), shape.width + ABS (reach.x),
                     shape.height + ABS (reach.y) };
}

static void
refresh (WyrmCanvas *self)
{
  WyrmEditor *editor = wyrm_workspace_get_editor (self->workspace);
  const WyrmSprite *sprite = wyrm_editor_get_sprite (editor);
  const double aspect = wyrm_cell_aspect (wyrm_editor_get_document (editor), sprite);
  const WyrmRect extent = extent_of (sprite, wyrm_editor_get_clip (editor));
  WyrmViewport *viewport = &self->viewport;

  viewport->shifts = wyrm_sprite_shifts (sprite);
  viewport->origin = (WyrmPoint){ sprite->origin_x, sprite->origin_y };
  viewport->flip_h = wyrm_editor_get_step (editor)->flip_h;
  viewport->flip_v = wyrm_editor_get_step (editor)->flip_v;
  if (aspect != viewport->aspect || memcmp (&extent, &viewport->extent, sizeof extent) != 0 ||
      memcmp (&sprite->shape, &viewport->shape, sizeof (WyrmShape)) != 0) {
    viewport->fits |= sprite->shape.width != viewport->shape.width;
    viewport->shape = sprite->shape;
    viewport->aspect = aspect;
    viewport->extent = extent;
    wyrm_viewport_update (viewport);
    viewport_changed (self);
  }
  gtk_widget_queue_draw (GTK_WIDGET (self));
}

static void
end_stroke (WyrmCanvas *self)
{
  g_clear_pointer (&self->stroke, wyrm_stroke_end);
}

static gboolean
is_beside (graphene_rect_t box, double x)
{
  return x >= box.origin.x && x < box.origin.x + box.size.width;
}

/* The player whose gutter is at x, or -1. */
static int
gutter_at (WyrmCanvas *self, double x)
{
  for (int player = 0; player < wyrm_shape_n_layers (self->viewport.shape); player++) {
    if (is_beside (wyrm_viewport_gutter (&self->viewport, player), x))
      return player;
  }
  return -1;
}

/* A press in a gutter chooses its player. Returns the tool for that part of the gutter. */
static WyrmTool
enter_gutter (WyrmCanvas *self, int player)
{
  WyrmEditor *editor = wyrm_workspace_get_editor (self->workspace);
  WyrmCursor cursor = *wyrm_editor_get_cursor (editor);

  if (is_beside (wyrm_viewport_chips (&self->viewport, player), self->x)) {
    cursor.player = player;
    wyrm_editor_set_cursor (editor, cursor);
    return WYRM_TOOL_COLOR_ROW;
  }
  if (cursor.player != player)
    wyrm_command_run (wyrm_command_find ("player"), self->workspace, player);
  return WYRM_TOOL_SHIFT_ROW;
}

/* In free painting the solver chooses players, so use the one under the pointer. */
static void
choose_player_at (WyrmCanvas *self, WyrmPoint cell)
{
  WyrmTransaction edit = wyrm_transaction_peek (self->workspace);

  wyrm_transaction_choose_player_at (&edit, cell);
  wyrm_transaction_finish (&edit);
}

/* Which of the selection's handles is at a point, or -1. */
static int
handle_at (WyrmCanvas *self, double x, double y)
{
  const WyrmView *view = wyrm_workspace_get_view (self->workspace);

  for (int corner = 0; wyrm_view_has_handles (view) && corner < 4; corner++) {
    const graphene_rect_t box = wyrm_viewport_handle (&self->viewport, view->selection, corner);

    if (graphene_rect_contains_point (&box, &GRAPHENE_POINT_INIT ((float) x, (float) y)))
      return corner;
  }
  return -1;
}

/* Whether a plain drag from a cell would carry the selection. */
static gboolean
grabs_selection (const WyrmView *view, WyrmPoint cell)
{
  return wyrm_tool_selects (view->tool) && view->select_mode == WYRM_SELECT_REPLACE &&
         wyrm_area_contains (&view->selected, cell);
}

static void
drag_begin (WyrmCanvas *self, double x, double y, GtkGestureSingle *gesture)
{
  const guint button = gtk_gesture_single_get_current_button (gesture);
  const GdkModifierType keys =
      gtk_event_controller_get_current_event_state (GTK_EVENT_CONTROLLER (gesture));
  const WyrmView view = *wyrm_workspace_get_view (self->workspace);
  const WyrmPoint cell = wyrm_viewport_cell_at (&self->viewport, x, y);
  const gboolean on_handle = handle_at (self, x, y) >= 0;
  const int player = on_handle ? -1 : gutter_at (self, x);
  const unsigned flags = (button == GDK_BUTTON_SECONDARY ? WYRM_STROKE_ERASE : 0) |
                         (keys & GDK_SHIFT_MASK ? WYRM_STROKE_ADD : 0);
  WyrmPoint start = cell;
  WyrmTool tool = view.tool;

  gtk_widget_grab_focus (GTK_WIDGET (self));
  end_stroke (self);
  self->uses_keys = FALSE;
  self->x = self->start_x = x;
  self->y = self->start_y = y;
  self->panning = button == GDK_BUTTON_MIDDLE || self->space_held;
  if (self->panning)
    return;

  if (player >= 0)
    tool = enter_gutter (self, player);
  else if (on_handle && flags == 0)
    tool = WYRM_TOOL_SCALE;
  else if (keys & GDK_ALT_MASK)
    tool = WYRM_TOOL_PICKER;
  else if (keys & GDK_CONTROL_MASK || (flags == 0 && grabs_selection (&view, cell)))
    tool = WYRM_TOOL_MOVE;
  else if (keys & GDK_SHIFT_MASK && tool <= WYRM_TOOL_ERASER)
    start = view.caret; /* a straight line from where the pen last was */
  else if (!view.direct && (tool == WYRM_TOOL_SHIFT_ROW || tool == WYRM_TOOL_COLOR_ROW))
    choose_player_at (self, cell);

  if (player >= 0 && (cell.y < 0 || cell.y >= self->viewport.shape.height))
    return;
  self->stroke = wyrm_stroke_begin (self->workspace, tool, start, flags);
  if (start.x != cell.x || start.y != cell.y)
    wyrm_stroke_move (self->stroke, cell);
}

/* Makes a line level, upright or diagonal, and a box square, as the TV shows them. */
static void
constrain (WyrmTool tool, double *dx, double *dy)
{
  const double across = fabs (*dx), down = fabs (*dy);

  if (tool == WYRM_TOOL_LINE && across > 2 * down) {
    *dy = 0;
  } else if (tool == WYRM_TOOL_LINE && down > 2 * across) {
    *dx = 0;
  } else if (tool >= WYRM_TOOL_LINE && tool <= WYRM_TOOL_ELLIPSE) {
    *dx = copysign (MAX (across, down), *dx);
    *dy = copysign (MAX (across, down), *dy);
  }
}

static void
drag_update (WyrmCanvas *self, double dx, double dy, GtkEventController *gesture)
{
  if (!self->panning && gtk_event_controller_get_current_event_state (gesture) & GDK_SHIFT_MASK)
    constrain (wyrm_workspace_get_view (self->workspace)->tool, &dx, &dy);

  const double x = self->start_x + dx, y = self->start_y + dy;
  const WyrmPoint before = wyrm_viewport_cell_at (&self->viewport, self->x, self->y);
  const WyrmPoint cell = wyrm_viewport_cell_at (&self->viewport, x, y);

  if (self->panning) {
    wyrm_viewport_pan (&self->viewport, x - self->x, y - self->y);
    viewport_changed (self);
  } else if (self->stroke != NULL && (cell.x != before.x || cell.y != before.y)) {
    wyrm_stroke_move (self->stroke, cell);
  }
  self->x = x;
  self->y = y;
}

static void
drag_end (WyrmCanvas *self, double dx, double dy, GtkEventController *gesture)
{
  drag_update (self, dx, dy, gesture);
  self->panning = FALSE;
  end_stroke (self);
  /* Colouring a background in its gutter leaves the pen in the foreground. */
  if (wyrm_layer_is_background (self->viewport.shape, gutter_at (self, self->start_x)))
    wyrm_command_run (wyrm_command_find ("player"), self->workspace, 0);
}

static void
pointer_moved (WyrmCanvas *self, double x, double y)
{
  const WyrmPoint cell = wyrm_viewport_cell_at (&self->viewport, x, y);
  const int player = gutter_at (self, x);
  const int handle = handle_at (self, x, y);
  const char *shape = "crosshair";

  if (self->stroke == NULL && !self->panning) {
    self->uses_keys &= x == self->x && y == self->y;
    self->x = x;
    self->y = y;
    if (handle >= 0)
      shape = handle == 0 || handle == 3 ? "nwse-resize" : "nesw-resize";
    else if (player >= 0)
      shape = is_beside (wyrm_viewport_chips (&self->viewport, player), x) ? "cell" : "ew-resize";
    else if (grabs_selection (wyrm_workspace_get_view (self->workspace), cell))
      shape = "move";
    gtk_widget_set_cursor_from_name (GTK_WIDGET (self), self->space_held ? "grab" : shape);
  }
  wyrm_workspace_set_pointer (self->workspace, &cell);
}

static void
pointer_left (WyrmCanvas *self)
{
  wyrm_workspace_set_pointer (self->workspace, NULL);
}

/* A wheel zooms. Two fingers on a touchpad pan, or zoom with Ctrl. */
static gboolean
scrolled (WyrmCanvas *self, double dx, double dy, GtkEventControllerScroll *controller)
{
  const gboolean is_wheel =
      gtk_event_controller_scroll_get_unit (controller) == GDK_SCROLL_UNIT_WHEEL;
  const GdkModifierType keys =
      gtk_event_controller_get_current_event_state (GTK_EVENT_CONTROLLER (controller));
  const double notches = is_wheel ? -dy : -dy / 20;

  if (!is_wheel && !(keys & GDK_CONTROL_MASK))
    wyrm_viewport_pan (&self->viewport, -dx, -dy);
  else if (notches != 0)
    wyrm_viewport_zoom (&self->viewport, notches, self->x, self->y);
  viewport_changed (self);
  return TRUE;
}

static void
move_caret (WyrmCanvas *self, int dx, int dy)
{
  WyrmView view = *wyrm_workspace_get_view (self->workspace);
  const WyrmTransaction at = wyrm_transaction_peek (self->workspace);

  dx *= (self->viewport.flip_h ? -1 : 1) * wyrm_grid_pitch (wyrm_selection_grid (&at));
  dy *= self->viewport.flip_v ? -1 : 1;
  view.caret.x = CLAMP (view.caret.x + dx, 0, self->viewport.shape.width - 1);
  view.caret.y = CLAMP (view.caret.y + dy, 0, self->viewport.shape.height - 1);
  self->uses_keys = TRUE;
  if (self->stroke != NULL)
    wyrm_stroke_move (self->stroke, view.caret);
  else
    wyrm_workspace_set_view (self->workspace, view);
  wyrm_workspace_set_pointer (self->workspace, &view.caret);
  wyrm_viewport_reveal (&self->viewport, view.caret);
  viewport_changed (self);
}

static gboolean
key_pressed (WyrmCanvas *self, guint key, guint code, GdkModifierType keys)
{
  const int dx = (key == GDK_KEY_Right) - (key == GDK_KEY_Left);
  const int dy = (key == GDK_KEY_Down) - (key == GDK_KEY_Up);

  if (keys & (GDK_CONTROL_MASK | GDK_ALT_MASK | GDK_SHIFT_MASK))
    return FALSE;
  if (key == GDK_KEY_Escape && self->stroke != NULL)
    g_clear_pointer (&self->stroke, wyrm_stroke_cancel);
  else if (dx != 0 || dy != 0)
    move_caret (self, dx, dy);
  else
    return FALSE;
  return TRUE;
}

static gboolean
space_pressed (WyrmCanvas *self, guint key)
{
  self->space_held |= key == GDK_KEY_space;
  return FALSE;
}

static void
space_released (WyrmCanvas *self, guint key)
{
  self->space_held &= key != GDK_KEY_space;
}

/* Space pans wherever the focus is, as after a click on the timeline. */
static void
wyrm_canvas_root (GtkWidget *widget)
{
  GtkEventController *keys = gtk_event_controller_key_new ();

  GTK_WIDGET_CLASS (wyrm_canvas_parent_class)->root (widget);
  gtk_event_controller_set_propagation_phase (keys, GTK_PHASE_CAPTURE);
  g_signal_connect_object (keys, "key-pressed", G_CALLBACK (space_pressed), widget,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (keys, "key-released", G_CALLBACK (space_released), widget,
                           G_CONNECT_SWAPPED);
  gtk_widget_add_controller (GTK_WIDGET (gtk_widget_get_root (widget)), keys);
}

static void
focus_left (WyrmCanvas *self)
{
  self->space_held = FALSE;
  if (self->uses_keys)
    end_stroke (self);
}

static void
wyrm_canvas_snapshot (GtkWidget *widget, GtkSnapshot *snapshot)
{
  WyrmCanvas *self = WYRM_CANVAS (widget);
  const WyrmCanvasState state = { widget,          self->workspace, &self->viewport,
                                  self->uses_keys, self->underlay,  self->underlay_data };
  graphene_rect_t used = wyrm_viewport_extent (&self->viewport);

  graphene_rect_inset (&used, -WYRM_GUTTER_WIDTH - 2, -WYRM_GUTTER_HEAD);
  graphene_rect_intersection (
      &used, &GRAPHENE_RECT_INIT (0, 0, self->viewport.width, self->viewport.height), &used);

  cairo_t *cr = wyrm_bands_begin (&self->bands, widget, &used);

  wyrm_canvas_draw_picture (&state, cr);
  for (int player = 0; player < wyrm_shape_n_layers (self->viewport.shape); player++)
    wyrm_canvas_draw_gutter (&state, cr, player);
  wyrm_bands_end (&self->bands, cr, snapshot);
}

static gboolean
wyrm_canvas_query_tooltip (GtkWidget *widget, int x, int y, gboolean by_keyboard,
                           GtkTooltip *tooltip)
{
  WyrmCanvas *self = WYRM_CANVAS (widget);
  const WyrmPoint cell = by_keyboard ? wyrm_workspace_get_view (self->workspace)->caret
                                     : wyrm_viewport_cell_at (&self->viewport, x, y);
  g_autofree char *reason = wyrm_status_text_on_cell (self->workspace, cell);

  gtk_tooltip_set_text (tooltip, reason);
  return reason != NULL && self->stroke == NULL;
}

static void
wyrm_canvas_size_allocate (GtkWidget *widget, int width, int height, int baseline)
{
  WyrmCanvas *self = WYRM_CANVAS (widget);

  self->viewport.width = width;
  self->viewport.height = height;
  wyrm_viewport_update (&self->viewport);
  viewport_changed (self);
}

static void
wyrm_canvas_dispose (GObject *object)
{
  WyrmCanvas *self = WYRM_CANVAS (object);

  end_stroke (self);
  wyrm_bands_clear (&self->bands);
  gtk_widget_dispose_template (GTK_WIDGET (self), WYRM_TYPE_CANVAS);
  g_clear_object (&self->workspace);

  G_OBJECT_CLASS (wyrm_canvas_parent_class)->dispose (object);
}

static void
wyrm_canvas_class_init (WyrmCanvasClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = wyrm_canvas_dispose;
  widget_class->root = wyrm_canvas_root;
  widget_class->snapshot = wyrm_canvas_snapshot;
  widget_class->query_tooltip = wyrm_canvas_query_tooltip;
  widget_class->size_allocate = wyrm_canvas_size_allocate;

  gtk_widget_class_set_css_name (widget_class, "canvas");
  gtk_widget_class_set_accessible_role (widget_class, GTK_ACCESSIBLE_ROLE_IMG);
  gtk_widget_class_set_template_from_resource (widget_class,
                                               "/org/wyrm/Wyrm/editor/canvas/wyrm-canvas.ui");
  gtk_widget_class_bind_template_callback (widget_class, drag_begin);
  gtk_widget_class_bind_template_callback (widget_class, drag_update);
  gtk_widget_class_bind_template_callback (widget_class, drag_end);
  gtk_widget_class_bind_template_callback (widget_class, pointer_moved);
  gtk_widget_class_bind_template_callback (widget_class, pointer_left);
  gtk_widget_class_bind_template_callback (widget_class, scrolled);
  gtk_widget_class_bind_template_callback (widget_class, key_pressed);
  gtk_widget_class_bind_template_callback (widget_class, focus_left);
}

static void
wyrm_canvas_init (WyrmCanvas *self)
{
  self->viewport.fits = true;
  gtk_widget_init_template (GTK_WIDGET (self));
}

GtkWidget *
wyrm_canvas_new (WyrmWorkspace *workspace)
{
  WyrmCanvas *self = g_object_new (WYRM_TYPE_CANVAS, NULL);

  self->workspace = g_object_ref (workspace);
  wyrm_workspace_watch (workspace, G_CALLBACK (refresh), self);
  refresh (self);
  return GTK_WIDGET (self);
}

void
wyrm_canvas_zoom (WyrmCanvas *self, int notches)
{
  WyrmViewport *viewport = &self->viewport;

  viewport->fits = notches == 0;
  if (viewport->fits)
    wyrm_viewport_update (viewport);
  else
    wyrm_viewport_zoom (viewport, notches, viewport->width / 2.0, viewport->height / 2.0);
  viewport_changed (self);
}

void
wyrm_canvas_toggle_pen (WyrmCanvas *self, gboolean erase)
{
  const WyrmView *view = wyrm_workspace_get_view (self->workspace);

  gtk_widget_grab_focus (GTK_WIDGET (self));
  self->uses_keys = TRUE;
  if (self->stroke != NULL)
    end_stroke (self);
  else
    self->stroke = wyrm_stroke_begin (self->workspace, view->tool, view->caret, erase);
  gtk_widget_queue_draw (GTK_WIDGET (self));
}

void
wyrm_canvas_set_underlay (WyrmCanvas *self, WyrmCanvasUnderlay draw, gpointer data)
{
  self->underlay = draw;
  self->underlay_data = data;
}
