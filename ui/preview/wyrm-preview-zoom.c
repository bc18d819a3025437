#include "ui/preview/wyrm-preview-zoom.h"

#include "ui/common/wyrm-settings.h"

enum { FIT_SPRITE = 0, MARGIN = 2 };

static const int zooms[] = { 1, 2, 3, 4, 6, 8 };

typedef struct {
  WyrmTvView *view;
  WyrmPreview *preview; /* owned */
  int setting, zoom;
  bool follows;
  WyrmRect area;         /* of the screen, on show */
  WyrmPoint before_drag; /* its corner */
} Zoom;

static int
fitting_zoom (WyrmRect sprite, int rows)
{
  int zoom = 1;

  for (gsize i = 0; sprite.width > 0 && i < G_N_ELEMENTS (zooms); i++) {
    if ((sprite.width + 2 * MARGIN) * zooms[i] <= WYRM_SCREEN_WIDTH &&
        (sprite.height + 2 * MARGIN) * zooms[i] <= rows)
      zoom = zooms[i];
  }
  return zoom;
}

/* Where a span of the screen starts once it has moved as little as shows a shorter one. A longer
 * one is centred. */
static int
revealing (int start, int length, int other_start, int other_length)
{
  const int spare = length - other_length - 2 * MARGIN;

  if (spare < 0)
    return other_start + (other_length - length) / 2;
  return CLAMP (start, other_start - MARGIN - spare, other_start - MARGIN);
}

static void
update (Zoom *self)
{
  const int rows = wyrm_tv_info (wyrm_preview_get_settings (self->preview).tv)->rows;
  const WyrmRect sprite = wyrm_preview_get_sprite_box (self->preview);
  const WyrmRect old = self->area;
  WyrmRect *area = &self->area;

  self->zoom = self->setting == FIT_SPRITE ? fitting_zoom (sprite, rows) : self->setting;
  area->width = WYRM_SCREEN_WIDTH / self->zoom;
  area->height = rows / self->zoom;
  area->x += (old.width - area->width) / 2;
  area->y += (old.height - area->height) / 2;
  if (self->follows && sprite.width > 0) {
    area->x = revealing (area->x, area->width, sprite.x, sprite.width);
    area->y = revealing (area->y, area->height, sprite.y, sprite.height);
  }
  area->x = CLAMP (area->x, 0, WYRM_SCREEN_WIDTH - area->width);
  area->y = CLAMP (area->y, 0, rows - area->height);
  wyrm_tv_view_set_area (self->view, *area);
}

static void
read_settings (Zoom *self)
{
  self->setting = g_settings_get_int (wyrm_settings (), "preview-zoom");
  self->follows = g_settings_get_boolean (wyrm_settings (), "preview-follows");
  update (self);
}

static gboolean
scrolled (Zoom *self, double dx, double dy)
{
  int index = 0;

  while (zooms[index] < self->zoom)
    index++;
  index += (dy < 0) - (dy > 0);
  g_settings_set_int (wyrm_settings (), "preview-zoom",
                      zooms[CLAMP (index, 0, (int) G_N_ELEMENTS (zooms) - 1)]);
  return TRUE;
}

static void
drag_begin (Zoom *self)
{
  self->before_drag = (WyrmPoint){ self->area.x, self->area.y };
}

static void
drag_update (Zoom *self, double dx, double dy)
{
  const graphene_size_t pixel = wyrm_tv_view_place (self->view, 0, 0, 1, 1).size;

  self->area.x = self->before_drag.x - (int) (dx / pixel.width);
  self->area.y = self->before_drag.y - (int) (dy / pixel.height);
  update (self);
}

static void
zoom_free (gpointer data, GClosure *closure)
{
  Zoom *self = data;

  g_signal_handlers_disconnect_by_data (wyrm_settings (), self);
  g_signal_handlers_disconnect_by_data (self->preview, self);
  g_object_unref (self->preview);
  g_free (self);
}

void
wyrm_preview_zoom_attach (WyrmTvView *view, WyrmPreview *preview)
{
  const int rows = wyrm_tv_info (wyrm_preview_get_settings (preview).tv)->rows;
  GtkGesture *drag = gtk_gesture_drag_new ();
  GtkEventController *wheel = gtk_event_controller_scroll_new (
      GTK_EVENT_CONTROLLER_SCROLL_VERTICAL | GTK_EVENT_CONTROLLER_SCROLL_DISCRETE);
  Zoom *self = g_new (Zoom, 1);

  *self = (Zoom){ view, g_object_ref (preview), .area = { 0, 0, WYRM_SCREEN_WIDTH, rows } };
  g_signal_connect_data (wheel, "scroll", G_CALLBACK (scrolled), self, zoom_free,
                         G_CONNECT_SWAPPED);
  g_signal_connect_swapped (drag, "drag-begin", G_CALLBACK (drag_begin), self);
  g_signal_connect_swapped (drag, "drag-update", G_CALLBACK (drag_update), self);
  g_signal_connect_swapped (preview, "frame", G_CALLBACK (update), self);
  g_signal_connect_swapped (wyrm_settings (), "changed", G_CALLBACK (read_settings), self);
  gtk_widget_add_controller (GTK_WIDGET (view), wheel);
  gtk_widget_add_controller (GTK_WIDGET (view), GTK_EVENT_CONTROLLER (drag));
  read_settings (self);
}
