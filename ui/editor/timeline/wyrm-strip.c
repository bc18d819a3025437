#include "ui/editor/timeline/wyrm-strip.h"

#include "app/workspace/wyrm-commands.h"
#include "edit/wyrm-loss.h"
#include "edit/wyrm-steps.h"
#include "ui/common/wyrm-accessibility.h"
#include "ui/common/wyrm-cairo.h"

#include <glib/gi18n.h>
#include <math.h>

enum { LEAST_THUMBNAIL = 44, PAD = 3, CAPTION = 17, DRAG_THRESHOLD = 8, NO_DROP = -1 };
enum { WARNING_YELLOW = 0xF6D32D };

/* A step as it was last drawn. */
typedef struct {
  WyrmFrame *frame; /* owned, so that no other frame can take its address */
  GskRenderNode *node;
} Drawn;

struct _WyrmStrip {
  GtkWidget parent_instance;
  WyrmWorkspace *workspace; /* owned */
  GtkAdjustment *scroll;    /* owned */
  GtkWidget *menu;          /* a child, from the first right click on */
  GHashTable *drawn; /* owned, or NULL: the steps in sight, by all that their look depends on */
  WyrmInks inks;     /* in which they were drawn */
  double start;      /* the x of a press */
  int drop;          /* the gap between steps that a drag is over */
};

G_DEFINE_FINAL_TYPE (WyrmStrip, wyrm_strip, GTK_TYPE_WIDGET)

static int
n_steps (WyrmStrip *self)
{
  return (int) wyrm_editor_get_clip (wyrm_workspace_get_editor (self->workspace))->steps->len;
}

static int
thumbnail_height (WyrmStrip *self)
{
  return MAX (gtk_widget_get_height (GTK_WIDGET (self)) - PAD - CAPTION, LEAST_THUMBNAIL);
}

/* From one step to the next. */
static int
pitch (WyrmStrip *self)
{
  return thumbnail_height (self) * 8 / 5 + 2 * PAD;
}

/* In steps, with the fraction. */
static double
place_at (WyrmStrip *self, double x)
{
  return (x + gtk_adjustment_get_value (self->scroll)) / pitch (self);
}

static void
set_range (WyrmStrip *self, int width)
{
  gtk_adjustment_configure (self->scroll, gtk_adjustment_get_value (self->scroll), 0,
                            MAX (n_steps (self) * pitch (self), width), pitch (self), width, width);
}

static void
refresh (WyrmStrip *self, guint changes)
{
  const int step = wyrm_editor_get_cursor (wyrm_workspace_get_editor (self->workspace))->step;

  if (changes & (WYRM_CHANGE_HISTORY | WYRM_CHANGE_CURSOR)) {
    g_autofree char *text = g_strdup_printf (_ ("Step %d of %d"), step + 1, n_steps (self));

    gtk_accessible_update_property (GTK_ACCESSIBLE (self), GTK_ACCESSIBLE_PROPERTY_DESCRIPTION,
                                    text, -1);
    set_range (self, gtk_widget_get_width (GTK_WIDGET (self)));
  }
  if (changes & WYRM_CHANGE_CURSOR)
    gtk_adjustment_clamp_page (self->scroll, step * pitch (self), (step + 1) * pitch (self));
  /* Thumbnails catch up at the end of a stroke. */
  if (changes != WYRM_CHANGE_POINTER &&
      (changes & WYRM_CHANGE_CURSOR ||
       wyrm_editor_get_gesture (wyrm_workspace_get_editor (self->workspace)) == 0))
    gtk_widget_queue_draw (GTK_WIDGET (self));
}

static void
pressed (WyrmStrip *self, double x, double y, GtkEventController *gesture)
{
  const WyrmTransaction at = wyrm_transaction_peek (self->workspace);
  const int step = MIN ((int) place_at (self, x), n_steps (self) - 1);
  const gboolean extend = gtk_event_controller_get_current_event_state (gesture) & GDK_SHIFT_MASK;

  self->start = x;
  gtk_widget_grab_focus (GTK_WIDGET (self));
  /* A press on the selection may be the start of dragging all of it. */
  if (extend || step < at.first_step || step > at.last_step)
    wyrm_workspace_select_step (self->workspace, step, extend);
}

static void
dragged (WyrmStrip *self, double dx)
{
  if (self->drop == NO_DROP && fabs (dx) < DRAG_THRESHOLD)
    return;
  self->drop = CLAMP ((int) lround (place_at (self, self->start + dx)), 0, n_steps (self));
  gtk_adjustment_clamp_page (self->scroll, self->drop * pitch (self) - PAD,
                             self->drop * pitch (self) + PAD);
  gtk_widget_queue_draw (GTK_WIDGET (self));
}

static void
drop_steps (WyrmStrip *self, int gap)
{
  WyrmTransaction edit = wyrm_transaction_begin (self->workspace, _ ("Move Frame"));
  const int by = gap - CLAMP (gap, edit.first_step, edit.last_step + 1);

  wyrm_steps_move (edit.clip, edit.first_step, edit.last_step, edit.first_step + by);
  edit.cursor.step += by;
  edit.view.other_step += edit.view.other_step >= 0 ? by : 0;
  wyrm_transaction_finish (&edit);
}

static void
released (WyrmStrip *self, double dx, double dy, GtkGestureDrag *gesture)
{
  const int gap = self->drop;

  self->drop = NO_DROP;
  if (gap != NO_DROP)
    drop_steps (self, MIN (gap, n_steps (self)));
  else if (!(gtk_event_controller_get_current_event_state (GTK_EVENT_CONTROLLER (gesture)) &
             GDK_SHIFT_MASK))
    wyrm_workspace_select_step (self->workspace, (int) place_at (self, self->start), FALSE);
}

static void
right_clicked (WyrmStrip *self, int n_presses, double x, double y, GtkEventController *gesture)
{
  pressed (self, x, y, gesture);
  if (self->menu == NULL) {
    g_autoptr (GtkBuilder) builder =
        gtk_builder_new_from_resource ("/org/wyrm/Wyrm/window/menus/frames.ui");
    g_autoptr (GMenuModel) frames = g_menu_model_get_item_link (
        G_MENU_MODEL (gtk_builder_get_object (builder, "menu")), 0, G_MENU_LINK_SUBMENU);

    self->menu = gtk_popover_menu_new_from_model (frames);
    gtk_widget_set_parent (self->menu, GTK_WIDGET (self));
    gtk_popover_set_position (GTK_POPOVER (self->menu), GTK_POS_TOP);
  }
  gtk_popover_set_pointing_to (GTK_POPOVER (self->menu), &(GdkRectangle){ (int) x, (int) y, 1, 1 });
  gtk_popover_popup (GTK_POPOVER (self->menu));
}

static gboolean
scrolled (WyrmStrip *self, double dx, double dy, GtkEventControllerScroll *controller)
{
  const int unit =
      gtk_event_controller_scroll_get_unit (controller) == GDK_SCROLL_UNIT_WHEEL ? pitch (self) : 1;

  gtk_adjustment_set_value (self->scroll,
                            gtk_adjustment_get_value (self->scroll) + (dx + dy) * unit);
  return TRUE;
}

static gboolean
key_pressed (WyrmStrip *self, guint key, guint code, GdkModifierType keys)
{
  const int by = (key == GDK_KEY_Right) - (key == GDK_KEY_Left);
  const int step = wyrm_editor_get_cursor (wyrm_workspace_get_editor (self->workspace))->step;

  if (key == GDK_KEY_Delete)
    wyrm_command_run (wyrm_command_find ("delete-frame"), self->workspace, 0);
  else if (by != 0 && !(keys & (GDK_CONTROL_MASK | GDK_ALT_MASK)))
    wyrm_workspace_select_step (self->workspace, step + by, keys & GDK_SHIFT_MASK);
  else
    return FALSE;
  return TRUE;
}

/* The frame's number, which shows when steps share a frame, and then the step's own settings. */
static char *
caption_of (const WyrmTransaction *at, const WyrmStep *step)
{
  return g_strdup_printf ("%d%s%s%s  ×%d", wyrm_sprite_frame_index (at->sprite, step->frame) + 1,
                          step->flip_h ? " ↔" : "", step->flip_v ? " ↕" : "",
                          step->launches ? " •" : "", wyrm_step_hold (step, at->document->tv));
}

/* The number of cells that a frame loses, in the top right corner of its thumbnail. */
static void
draw_losses (WyrmStrip *self, cairo_t *cr, const WyrmFrame *frame, float right)
{
  const int count = wyrm_loss_count (frame, NULL);
  g_autofree char *text = g_strdup_printf ("%d", count);
  const float width = 6 + 7 * (float) strlen (text);
  const graphene_rect_t box = GRAPHENE_RECT_INIT (right - width, PAD, width, 13);

  if (count == 0)
    return;
  wyrm_cairo_fill (cr, WARNING_YELLOW, &box);
  wyrm_cairo_set_contrast (cr, WARNING_YELLOW, 1);
  wyrm_cairo_text (cr, GTK_WIDGET (self), text, 10, &box);
}

static void
draw_step (WyrmStrip *self, cairo_t *cr, const WyrmTransaction *at, int index)
{
  GtkWidget *widget = GTK_WIDGET (self);
  const WyrmStep *step = wyrm_clip_step (at->clip, index);
  const float x = (float) (index * pitch (self));
  const gboolean is_current = index == at->cursor.step;
  g_autofree char *caption = caption_of (at, step);

  if (index >= at->first_step && index <= at->last_step) {
    wyrm_cairo_set_accent (cr, widget, is_current ? 1 : 0.4);
    cairo_rectangle (cr, x, 0, pitch (self), PAD + thumbnail_height (self) + CAPTION);
    cairo_fill (cr);
  }
  wyrm_cairo_thumbnail (
      cr, wyrm_workspace_get_editor (self->workspace), at->sprite, step,
      &GRAPHENE_RECT_INIT (x + PAD, PAD, pitch (self) - 2 * PAD, thumbnail_height (self)));
  draw_losses (self, cr, wyrm_sprite_find_frame (at->sprite, step->frame), x + pitch (self) - PAD);
  if (is_current)
    cairo_set_source_rgb (cr, 1, 1, 1);
  else
    wyrm_cairo_set_foreground (cr, widget, 0.9);
  wyrm_cairo_text (cr, widget, caption, 11,
                   &GRAPHENE_RECT_INIT (x, PAD + thumbnail_height (self), pitch (self), CAPTION));
}

static void
drawn_free (gpointer data)
{
  Drawn *drawn = data;

  wyrm_frame_unref (drawn->frame);
  gsk_render_node_unref (drawn->node);
  g_free (drawn);
}

/* Draws a step only if it is not among the old ones, since an edit seldom changes more than one. */
static GskRenderNode *
node_of (WyrmStrip *self, const WyrmTransaction *at, int index, GHashTable *old)
{
  const WyrmStep *step = wyrm_clip_step (at->clip, index);
  const WyrmFrame *frame = wyrm_sprite_find_frame (at->sprite, step->frame);
  const int height = gtk_widget_get_height (GTK_WIDGET (self));
  g_autofree char *caption = caption_of (at, step);
  char *key =
      g_strdup_printf ("%d %p %s %d %d %d %g", index, frame, caption, height,
                       index == at->cursor.step, index >= at->first_step && index <= at->last_step,
                       wyrm_cell_aspect (at->document, at->sprite));
  g_autofree gpointer old_key = NULL;
  Drawn *drawn;

  if (old == NULL || !g_hash_table_steal_extended (old, key, &old_key, (gpointer *) &drawn)) {
    drawn = g_new (Drawn, 1);
    drawn->frame = wyrm_frame_ref (frame);
    drawn->node =
        gsk_cairo_node_new (&GRAPHENE_RECT_INIT (index * pitch (self), 0, pitch (self), height));

    cairo_t *cr = gsk_cairo_node_get_draw_context (drawn->node);

    draw_step (self, cr, at, index);
    cairo_destroy (cr);
  }
  g_hash_table_insert (self->drawn, key, drawn);
  return drawn->node;
}

static void
wyrm_strip_snapshot (GtkWidget *widget, GtkSnapshot *snapshot)
{
  WyrmStrip *self = WYRM_STRIP (widget);
  const WyrmTransaction at = wyrm_transaction_peek (self->workspace);
  const WyrmInks *inks = wyrm_editor_get_inks (at.editor);
  const int last = MIN ((int) place_at (self, gtk_widget_get_width (widget)), n_steps (self) - 1);
  g_autoptr (GHashTable) old = g_steal_pointer (&self->drawn);

  if (memcmp (inks, &self->inks, sizeof *inks) != 0)
    g_clear_pointer (&old, g_hash_table_unref);
  self->inks = *inks;
  self->drawn = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, drawn_free);
  gtk_snapshot_save (snapshot);
  gtk_snapshot_translate (
      snapshot, &GRAPHENE_POINT_INIT (-round (gtk_adjustment_get_value (self->scroll)), 0));
  for (int index = (int) place_at (self, 0); index <= last; index++)
    gtk_snapshot_append_node (snapshot, node_of (self, &at, index, old));
  if (self->drop != NO_DROP) {
    cairo_t *cr = gtk_snapshot_append_cairo (
        snapshot,
        &GRAPHENE_RECT_INIT (self->drop * pitch (self) - 2, 0, 4, gtk_widget_get_height (widget)));

    wyrm_cairo_set_foreground (cr, widget, 1);
    cairo_paint (cr);
    cairo_destroy (cr);
  }
  gtk_snapshot_restore (snapshot);
}

static void
wyrm_strip_css_changed (GtkWidget *widget, GtkCssStyleChange *change)
{
  GTK_WIDGET_CLASS (wyrm_strip_parent_class)->css_changed (widget, change);
  g_clear_pointer (&WYRM_STRIP (widget)->drawn, g_hash_table_unref);
}

static void
wyrm_strip_size_allocate (GtkWidget *widget, int width, int height, int baseline)
{
  set_range (WYRM_STRIP (widget), width);
  if (WYRM_STRIP (widget)->menu != NULL)
    gtk_popover_present (GTK_POPOVER (WYRM_STRIP (widget)->menu));
}

static void
wyrm_strip_dispose (GObject *object)
{
  g_clear_pointer (&WYRM_STRIP (object)->menu, gtk_widget_unparent);
  g_clear_pointer (&WYRM_STRIP (object)->drawn, g_hash_table_unref);
  g_clear_object (&WYRM_STRIP (object)->workspace);
  g_clear_object (&WYRM_STRIP (object)->scroll);

  G_OBJECT_CLASS (wyrm_strip_parent_class)->dispose (object);
}

static void
wyrm_strip_class_init (WyrmStripClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = wyrm_strip_dispose;
  widget_class->css_changed = wyrm_strip_css_changed;
  widget_class->snapshot = wyrm_strip_snapshot;
  widget_class->size_allocate = wyrm_strip_size_allocate;
  gtk_widget_class_set_css_name (widget_class, "strip");
  gtk_widget_class_set_accessible_role (widget_class, GTK_ACCESSIBLE_ROLE_IMG);
}

static void
wyrm_strip_init (WyrmStrip *self)
{
  GtkWidget *widget = GTK_WIDGET (self);
  GtkGesture *drag = gtk_gesture_drag_new ();
  GtkGesture *click = g_object_new (GTK_TYPE_GESTURE_CLICK, "button", GDK_BUTTON_SECONDARY, NULL);
  GtkEventController *wheel =
      gtk_event_controller_scroll_new (GTK_EVENT_CONTROLLER_SCROLL_BOTH_AXES);
  GtkEventController *keys = gtk_event_controller_key_new ();

  self->drop = NO_DROP;
  gtk_widget_set_focusable (widget, TRUE);
  gtk_widget_set_overflow (widget, GTK_OVERFLOW_HIDDEN);
  gtk_widget_set_size_request (widget, -1, PAD + LEAST_THUMBNAIL + CAPTION);
  wyrm_set_accessible_name (self, _ ("Timeline"));

  g_signal_connect_swapped (drag, "drag-begin", G_CALLBACK (pressed), self);
  g_signal_connect_swapped (drag, "drag-update", G_CALLBACK (dragged), self);
  g_signal_connect_swapped (drag, "drag-end", G_CALLBACK (released), self);
  g_signal_connect_swapped (click, "pressed", G_CALLBACK (right_clicked), self);
  g_signal_connect_swapped (wheel, "scroll", G_CALLBACK (scrolled), self);
  g_signal_connect_swapped (keys, "key-pressed", G_CALLBACK (key_pressed), self);
  gtk_widget_add_controller (widget, GTK_EVENT_CONTROLLER (drag));
  gtk_widget_add_controller (widget, GTK_EVENT_CONTROLLER (click));
  gtk_widget_add_controller (widget, wheel);
  gtk_widget_add_controller (widget, keys);
}

GtkWidget *
wyrm_strip_new (WyrmWorkspace *workspace, GtkAdjustment *scroll)
{
  WyrmStrip *self = g_object_new (WYRM_TYPE_STRIP, NULL);

  self->workspace = g_object_ref (workspace);
  self->scroll = g_object_ref (scroll);
  g_signal_connect_object (scroll, "value-changed", G_CALLBACK (gtk_widget_queue_draw), self,
                           G_CONNECT_SWAPPED);
  wyrm_workspace_watch (workspace, G_CALLBACK (refresh), self);
  refresh (self, WYRM_CHANGE_HISTORY);
  return GTK_WIDGET (self);
}
