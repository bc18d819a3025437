#include "ui/import/picture/wyrm-image-view.h"

#include "ui/common/wyrm-cairo.h"
#include "ui/common/wyrm-image-surface.h"

#include <math.h>

enum { DRAG_THRESHOLD = 4, LEAST_GRID_PITCH = 4 }; /* pixels of the screen */

struct _WyrmImageView {
  GtkWidget parent_instance;
  WyrmImageSequence *images; /* owned, or NULL */
  guint picture;             /* index in the image sequence */
  cairo_surface_t *surface;
  WyrmGrid grid; /* it has no columns where there is none */
  int cell;
  gboolean is_cropping;
};

G_DEFINE_FINAL_TYPE (WyrmImageView, wyrm_image_view, GTK_TYPE_WIDGET)

static guint cropped_signal, picked_signal;

/* Where some of the image sequence's pixels lie in the widget. */
static graphene_rect_t
box_of (WyrmImageView *self, WyrmRect area)
{
  const float width = (float) gtk_widget_get_width (GTK_WIDGET (self));
  const float height = (float) gtk_widget_get_height (GTK_WIDGET (self));
  const float fit = MIN (width / self->images->width, height / self->images->height);
  const float zoom = fit >= 2 ? floorf (fit) : fit;

  return GRAPHENE_RECT_INIT (floorf ((width - self->images->width * zoom) / 2) + area.x * zoom,
                             floorf ((height - self->images->height * zoom) / 2) + area.y * zoom,
                             area.width * zoom, area.height * zoom);
}

/* The nearest pixel of the image sequence to a point of the widget. */
static WyrmRect
pixel_at (WyrmImageView *self, double x, double y)
{
  const graphene_rect_t first = box_of (self, (WyrmRect){ 0, 0, 1, 1 });

  return (WyrmRect){
    (int) fmin (fmax ((x - first.origin.x) / first.size.width, 0), self->images->width - 1),
    (int) fmin (fmax ((y - first.origin.y) / first.size.height, 0), self->images->height - 1), 1, 1
  };
}

static void
add_area (WyrmImageView *self, cairo_t *cr, WyrmRect area)
{
  const graphene_rect_t box = box_of (self, area);

  wyrm_cairo_box (cr, &box);
}

static void
draw_grid (WyrmImageView *self, cairo_t *cr)
{
  const graphene_rect_t first = box_of (self, self->grid.first);

  add_area (self, cr, (WyrmRect){ 0, 0, self->images->width, self->images->height });
  add_area (self, cr, self->grid.crop);
  cairo_set_fill_rule (cr, CAIRO_FILL_RULE_EVEN_ODD);
  cairo_set_source_rgba (cr, 0.5, 0.5, 0.5, 0.7);
  cairo_fill (cr);

  if (MIN (first.size.width, first.size.height) >= LEAST_GRID_PITCH) {
    for (int i = 0; i < self->grid.columns * self->grid.rows; i++)
      add_area (self, cr, wyrm_grid_box (&self->grid, i));
    cairo_set_source_rgb (cr, 0.6, 0.6, 0.6);
    cairo_set_line_width (cr, 1);
    cairo_stroke (cr);
  }
  add_area (self, cr, wyrm_grid_box (&self->grid, self->cell));
  wyrm_cairo_set_accent (cr, GTK_WIDGET (self), 1);
  cairo_set_line_width (cr, 2);
  cairo_stroke (cr);
}

static void
wyrm_image_view_snapshot (GtkWidget *widget, GtkSnapshot *snapshot)
{
  WyrmImageView *self = WYRM_IMAGE_VIEW (widget);

  if (self->images == NULL)
    return;

  const graphene_rect_t box =
      box_of (self, (WyrmRect){ 0, 0, self->images->width, self->images->height });
  cairo_t *cr =
      gtk_snapshot_append_cairo (snapshot, &GRAPHENE_RECT_INIT (0, 0, gtk_widget_get_width (widget),
                                                                gtk_widget_get_height (widget)));

  wyrm_cairo_box (cr, &box);
  cairo_set_source_rgba (cr, 0.5, 0.5, 0.5, 0.3);
  cairo_fill (cr);
  if (box.size.width >= 1 && box.size.height >= 1)
    wyrm_cairo_paint (cr, self->surface, &box, NULL);
  if (self->grid.columns > 0)
    draw_grid (self, cr);
  cairo_destroy (cr);
}

static void
drag_update (WyrmImageView *self, double dx, double dy, GtkGestureDrag *gesture)
{
  double x, y;

  self->is_cropping |= hypot (dx, dy) >= DRAG_THRESHOLD;
  if (self->images == NULL || !self->is_cropping)
    return;
  gtk_gesture_drag_get_start_point (gesture, &x, &y);

  const WyrmRect from = pixel_at (self, x, y), to = pixel_at (self, x + dx, y + dy);
  const WyrmRect crop = { MIN (from.x, to.x), MIN (from.y, to.y), ABS (to.x - from.x) + 1,
                          ABS (to.y - from.y) + 1 };

  g_signal_emit (self, cropped_signal, 0, &crop);
}

static void
drag_end (WyrmImageView *self, double dx, double dy, GtkGestureDrag *gesture)
{
  const gboolean was_click = !self->is_cropping;
  double x, y;

  self->is_cropping = FALSE;
  if (self->images == NULL || !was_click || !gtk_gesture_drag_get_start_point (gesture, &x, &y))
    return;

  const WyrmRect at = pixel_at (self, x, y);
  const WyrmPixel pixel =
      wyrm_image_sequence_pixels (self->images, self->picture)[at.y * self->images->width + at.x];

  if (wyrm_pixel_is_opaque (pixel))
    g_signal_emit (self, picked_signal, 0, wyrm_pixel_rgb (pixel));
}

static void
wyrm_image_view_finalize (GObject *object)
{
  g_clear_pointer (&WYRM_IMAGE_VIEW (object)->images, wyrm_image_sequence_unref);
  g_clear_pointer (&WYRM_IMAGE_VIEW (object)->surface, cairo_surface_destroy);

  G_OBJECT_CLASS (wyrm_image_view_parent_class)->finalize (object);
}

static void
wyrm_image_view_class_init (WyrmImageViewClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = wyrm_image_view_finalize;
  GTK_WIDGET_CLASS (klass)->snapshot = wyrm_image_view_snapshot;
  gtk_widget_class_set_accessible_role (GTK_WIDGET_CLASS (klass), GTK_ACCESSIBLE_ROLE_IMG);
  cropped_signal = g_signal_new ("cropped", WYRM_TYPE_IMAGE_VIEW, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                 NULL, G_TYPE_NONE, 1, G_TYPE_POINTER);
  picked_signal = g_signal_new ("picked", WYRM_TYPE_IMAGE_VIEW, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                NULL, G_TYPE_NONE, 1, G_TYPE_UINT);
}

static void
wyrm_image_view_init (WyrmImageView *self)
{
  GtkGesture *drag = gtk_gesture_drag_new ();

  g_signal_connect_swapped (drag, "drag-update", G_CALLBACK (drag_update), self);
  g_signal_connect_swapped (drag, "drag-end", G_CALLBACK (drag_end), self);
  gtk_widget_add_controller (GTK_WIDGET (self), GTK_EVENT_CONTROLLER (drag));
  gtk_widget_set_cursor_from_name (GTK_WIDGET (self), "crosshair");
}

void
wyrm_image_view_show (WyrmImageView *self, WyrmImageSequence *images, const WyrmGrid *grid,
                      int index)
{
  const int each = grid ? grid->columns * grid->rows : 1;
  const guint picture = MIN ((guint) (index / each), images->frames->len - 1);

  if (images != self->images || picture != self->picture) {
    g_clear_pointer (&self->surface, cairo_surface_destroy);
    wyrm_image_sequence_ref (images);
    g_clear_pointer (&self->images, wyrm_image_sequence_unref);
    self->images = images;
    self->picture = picture;
    self->surface =
        wyrm_image_surface_new (images, picture, (WyrmRect){ 0, 0, images->width, images->height });
  }
  self->grid = grid ? *grid : (WyrmGrid){ 0 };
  self->cell = index % each;
  gtk_widget_queue_draw (GTK_WIDGET (self));
}
