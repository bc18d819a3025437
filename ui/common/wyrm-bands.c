#include "ui/common/wyrm-bands.h"

enum { BAND_HEIGHT = 24 };

static cairo_surface_t *
image_new (const WyrmBands *bands, int top, int height)
{
  const int scale = bands->scale;
  cairo_surface_t *image =
      cairo_image_surface_create (CAIRO_FORMAT_ARGB32, bands->area.width * scale, height * scale);

  cairo_surface_set_device_scale (image, scale, scale);
  cairo_surface_set_device_offset (image, -bands->area.x * scale, -(bands->area.y + top) * scale);
  return image;
}

void
wyrm_bands_clear (WyrmBands *bands)
{
  g_clear_pointer (&bands->image, cairo_surface_destroy);
  g_clear_pointer (&bands->previous, cairo_surface_destroy);
  g_clear_pointer (&bands->nodes, g_ptr_array_unref);
}

cairo_t *
wyrm_bands_begin (WyrmBands *bands, GtkWidget *widget, const graphene_rect_t *area)
{
  const cairo_rectangle_int_t whole = { (int) area->origin.x, (int) area->origin.y,
                                        (int) area->size.width, (int) area->size.height };

  if (bands->nodes == NULL || memcmp (&whole, &bands->area, sizeof whole) != 0 ||
      bands->scale != gtk_widget_get_scale_factor (widget)) {
    wyrm_bands_clear (bands);
    bands->area = whole;
    bands->scale = gtk_widget_get_scale_factor (widget);
    bands->image = image_new (bands, 0, whole.height);
    bands->previous = image_new (bands, 0, whole.height);
    bands->nodes = g_ptr_array_new_with_free_func ((GDestroyNotify) gsk_render_node_unref);
  }

  cairo_t *cr = cairo_create (bands->image);

  cairo_set_operator (cr, CAIRO_OPERATOR_CLEAR);
  cairo_paint (cr);
  cairo_set_operator (cr, CAIRO_OPERATOR_OVER);
  return cr;
}

static GskRenderNode *
node_new (const WyrmBands *bands, int top, int height, const guchar *pixels, size_t size)
{
  cairo_surface_t *band = image_new (bands, top, height);
  GskRenderNode *node = gsk_cairo_node_new (
      &GRAPHENE_RECT_INIT (bands->area.x, bands->area.y + top, bands->area.width, height));
  cairo_t *cr = gsk_cairo_node_get_draw_context (node);

  memcpy (cairo_image_surface_get_data (band), pixels, size);
  cairo_surface_mark_dirty (band);
  cairo_set_source_surface (cr, band, 0, 0);
  cairo_paint (cr);
  cairo_destroy (cr);
  cairo_surface_destroy (band);
  return node;
}

void
wyrm_bands_end (WyrmBands *bands, cairo_t *cr, GtkSnapshot *snapshot)
{
  cairo_surface_t *image = bands->image;
  const size_t line = (size_t) cairo_image_surface_get_stride (image) * bands->scale;

  cairo_destroy (cr);
  cairo_surface_flush (image);
  for (guint i = 0; bands->area.width > 0 && (int) i * BAND_HEIGHT < bands->area.height; i++) {
    const int top = (int) i * BAND_HEIGHT, height = MIN (BAND_HEIGHT, bands->area.height - top);
    const guchar *pixels = cairo_image_surface_get_data (image) + top * line;

    if (i == bands->nodes->len) {
      g_ptr_array_add (bands->nodes, node_new (bands, top, height, pixels, height * line));
    } else if (memcmp (pixels, cairo_image_surface_get_data (bands->previous) + top * line,
                       height * line) != 0) {
      gsk_render_node_unref (bands->nodes->pdata[i]);
      bands->nodes->pdata[i] = node_new (bands, top, height, pixels, height * line);
    }
    gtk_snapshot_append_node (snapshot, bands->nodes->pdata[i]);
  }
  bands->image = bands->previous;
  bands->previous = image;
}
