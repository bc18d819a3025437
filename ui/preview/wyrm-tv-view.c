#include "ui/preview/wyrm-tv-view.h"

#include <math.h>

enum { LEAST_HEIGHT = 90, NATURAL_HEIGHT = 228 };

/* The picture gives up this much of its height to have whole pixels in every scanline. */
#define SNAP_LOSS 0.2

struct _WyrmTvView {
  GtkWidget parent_instance;
  WyrmScreen *screen;
  WyrmRect area;       /* on show; empty for the whole screen */
  GdkTexture *texture; /* the screen at the monitor's own resolution; NULL when out of date */
};

G_DEFINE_FINAL_TYPE (WyrmTvView, wyrm_tv_view, GTK_TYPE_WIDGET)

static int
n_rows (WyrmTvView *self)
{
  return self->screen->rows > 0 ? self->screen->rows : NATURAL_HEIGHT;
}

static WyrmRect
area_of (WyrmTvView *self)
{
  if (self->area.width > 0 && self->area.y + self->area.height <= n_rows (self))
    return self->area;
  return (WyrmRect){ 0, 0, WYRM_SCREEN_WIDTH, n_rows (self) };
}

/* Where the picture is. Its edges lie on the monitor's pixels. */
static graphene_rect_t
picture_bounds (WyrmTvView *self)
{
  GtkWidget *widget = GTK_WIDGET (self);
  const int scale = gtk_widget_get_scale_factor (widget);
  const int room_width = gtk_widget_get_width (widget) * scale;
  const int room_height = gtk_widget_get_height (widget) * scale;
  const int fit = MAX (MIN (room_height, room_width * 3 / 4), 1);
  const int spare = fit % area_of (self).height;
  const int height = spare <= fit * SNAP_LOSS ? fit - spare : fit;
  const int width = (height * 4 + 1) / 3;
  const int left = (room_width - width) / 2;
  const int top = (room_height - height) / 2;

  return GRAPHENE_RECT_INIT ((float) left / scale, (float) top / scale, (float) width / scale,
                             (float) height / scale);
}

static GdkTexture *
scaled_texture (const WyrmScreen *screen, WyrmRect area, int width, int height)
{
  const gsize stride = width * sizeof (uint32_t);
  uint32_t *pixels = g_malloc_n (height, stride);

  wyrm_screen_scale (screen, area, pixels, width, height);

  g_autoptr (GBytes) bytes = g_bytes_new_take (pixels, height * stride);

  return gdk_memory_texture_new (width, height, GDK_MEMORY_DEFAULT, bytes, stride);
}

static void
wyrm_tv_view_snapshot (GtkWidget *widget, GtkSnapshot *snapshot)
{
  WyrmTvView *self = WYRM_TV_VIEW (widget);
  const graphene_rect_t bounds = picture_bounds (self);
  const int scale = gtk_widget_get_scale_factor (widget);
  const int width = (int) lroundf (bounds.size.width * scale);
  const int height = (int) lroundf (bounds.size.height * scale);

  if (self->screen->rows == 0) {
    gtk_snapshot_append_color (snapshot, &(GdkRGBA){ .alpha = 1 }, &bounds);
    return;
  }
  if (self->texture != NULL && gdk_texture_get_height (self->texture) != height)
    g_clear_object (&self->texture);
  if (self->texture == NULL)
    self->texture = scaled_texture (self->screen, area_of (self), width, height);
  gtk_snapshot_append_texture (snapshot, self->texture, &bounds);
}

static void
wyrm_tv_view_measure (GtkWidget *widget, GtkOrientation orientation, int for_size, int *minimum,
                      int *natural, int *minimum_baseline, int *natural_baseline)
{
  const int thirds = orientation == GTK_ORIENTATION_HORIZONTAL ? 4 : 3;

  *minimum = LEAST_HEIGHT * thirds / 3;
  *natural = NATURAL_HEIGHT * thirds / 3;
}

static void
wyrm_tv_view_finalize (GObject *object)
{
  WyrmTvView *self = WYRM_TV_VIEW (object);

  g_clear_object (&self->texture);
  g_free (self->screen);

  G_OBJECT_CLASS (wyrm_tv_view_parent_class)->finalize (object);
}

static void
wyrm_tv_view_class_init (WyrmTvViewClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = wyrm_tv_view_finalize;
  widget_class->snapshot = wyrm_tv_view_snapshot;
  widget_class->measure = wyrm_tv_view_measure;
  gtk_widget_class_set_css_name (widget_class, "tvview");
  gtk_widget_class_set_accessible_role (widget_class, GTK_ACCESSIBLE_ROLE_IMG);
}

static void
wyrm_tv_view_init (WyrmTvView *self)
{
  self->screen = g_new0 (WyrmScreen, 1);
}

GtkWidget *
wyrm_tv_view_new (void)
{
  return g_object_new (WYRM_TYPE_TV_VIEW, NULL);
}

void
wyrm_tv_view_show (WyrmTvView *self, const uint8_t *values, const WyrmPalette *palette, WyrmTv tv,
                   int blend)
{
  wyrm_screen_show (self->screen, values, wyrm_tv_info (tv)->rows, palette, tv, blend);
  g_clear_object (&self->texture);
  gtk_widget_queue_draw (GTK_WIDGET (self));
}

void
wyrm_tv_view_show_preview (WyrmTvView *self, WyrmPreview *preview, int blend)
{
  wyrm_tv_view_show (self, wyrm_preview_get_pixels (preview),
                     wyrm_editor_get_palette (wyrm_preview_get_editor (preview)),
                     wyrm_preview_get_settings (preview).tv, blend);
}

void
wyrm_tv_view_set_area (WyrmTvView *self, WyrmRect area)
{
  if (memcmp (&area, &self->area, sizeof area) == 0)
    return;
  self->area = area;
  g_clear_object (&self->texture);
  gtk_widget_queue_draw (GTK_WIDGET (self));
}

void
wyrm_tv_view_clear (WyrmTvView *self)
{
  self->screen->rows = 0;
  gtk_widget_queue_draw (GTK_WIDGET (self));
}

graphene_rect_t
wyrm_tv_view_place (WyrmTvView *self, int clock, int row, int width, int height)
{
  const graphene_rect_t bounds = picture_bounds (self);
  const WyrmRect area = area_of (self);
  const float across = bounds.size.width / area.width;
  const float down = bounds.size.height / area.height;

  return GRAPHENE_RECT_INIT (bounds.origin.x + (clock - area.x) * across,
                             bounds.origin.y + (row - area.y) * down, width * across,
                             height * down);
}

gboolean
wyrm_tv_view_locate (WyrmTvView *self, double x, double y, int *clock, int *row)
{
  const graphene_rect_t pixel = wyrm_tv_view_place (self, 0, 0, 1, 1);
  const int across = (int) floor ((x - pixel.origin.x) / pixel.size.width);
  const int down = (int) floor ((y - pixel.origin.y) / pixel.size.height);

  *clock = CLAMP (across, 0, WYRM_SCREEN_WIDTH - 1);
  *row = CLAMP (down, 0, n_rows (self) - 1);
  return *clock == across && *row == down;
}
