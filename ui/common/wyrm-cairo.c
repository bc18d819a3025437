#include "ui/common/wyrm-cairo.h"

#include <math.h>

cairo_surface_t *
wyrm_frame_surface_new (const WyrmFrame *frame, const WyrmInks *inks, int field, unsigned players)
{
  const WyrmShape shape = frame->shape;
  cairo_surface_t *surface =
      cairo_image_surface_create (CAIRO_FORMAT_ARGB32, shape.width, shape.height);
  WyrmCell cells[WYRM_MAX_CANVAS_WIDTH];

  for (int y = 0; y < shape.height; y++) {
    uint32_t *pixels = (uint32_t *) cairo_image_surface_get_data (surface) + y * shape.width;

    if (frame->unfitted.is_due && frame->sketch != NULL)
      memcpy (cells, &frame->sketch[y * shape.width], sizeof (WyrmCell) * shape.width);
    else
      wyrm_draw_cell_row (frame, field, y, players, cells);
    for (int x = 0; x < shape.width; x++) {
      if (x > 0 && wyrm_cell_equal (cells[x], cells[x - 1]))
        pixels[x] = pixels[x - 1];
      else if (cells[x].b != 0)
        pixels[x] = 0xFF000000 | wyrm_inks_cell (inks, cells[x]);
    }
  }
  cairo_surface_mark_dirty (surface);
  return surface;
}

void
wyrm_cairo_box (cairo_t *cr, const graphene_rect_t *box)
{
  cairo_rectangle (cr, box->origin.x, box->origin.y, box->size.width, box->size.height);
}

void
wyrm_cairo_fill (cairo_t *cr, WyrmRgb rgb, const graphene_rect_t *box)
{
  wyrm_cairo_set_rgb (cr, rgb);
  wyrm_cairo_box (cr, box);
  cairo_fill (cr);
}

void
wyrm_cairo_paint (cairo_t *cr, cairo_surface_t *surface, const graphene_rect_t *box,
                  const GdkRGBA *tint)
{
  cairo_pattern_t *pattern = cairo_pattern_create_for_surface (surface);
  const double x_scale = (double) box->size.width / cairo_image_surface_get_width (surface);
  const double y_scale = (double) box->size.height / cairo_image_surface_get_height (surface);

  cairo_save (cr);
  cairo_translate (cr, box->origin.x, box->origin.y);
  cairo_scale (cr, x_scale, y_scale);
  /* Shrinking by nearest neighbour would drop whole rows. */
  cairo_pattern_set_filter (pattern,
                            fabs (y_scale) >= 1 ? CAIRO_FILTER_NEAREST : CAIRO_FILTER_BILINEAR);
  if (tint != NULL) {
    gdk_cairo_set_source_rgba (cr, tint);
    cairo_mask (cr, pattern);
  } else {
    cairo_set_source (cr, pattern);
    cairo_paint (cr);
  }
  cairo_restore (cr);
  cairo_pattern_destroy (pattern);
}

void
wyrm_cairo_frame (cairo_t *cr, const WyrmFrame *frame, const WyrmInks *inks,
                  const graphene_rect_t *box)
{
  cairo_surface_t *surface =
      wyrm_frame_surface_new (frame, inks, WYRM_ALL_FIELDS, WYRM_ALL_PLAYERS);

  wyrm_cairo_paint (cr, surface, box, NULL);
  cairo_surface_destroy (surface);
}

graphene_rect_t
wyrm_sprite_box_in (const WyrmDocument *document, const WyrmSprite *sprite, int width, int height)
{
  const double wide = sprite->shape.width * wyrm_cell_aspect (document, sprite);
  const double tall = sprite->shape.height;
  const double zoom = fmin (width / wide, height / tall);

  return GRAPHENE_RECT_INIT ((width - wide * zoom) / 2, (height - tall * zoom) / 2, wide * zoom,
                             tall * zoom);
}

void
wyrm_cairo_thumbnail (cairo_t *cr, WyrmEditor *editor, const WyrmSprite *sprite,
                      const WyrmStep *step, const graphene_rect_t *box)
{
  const WyrmInks *inks = wyrm_editor_get_inks (editor);
  const double wide =
      sprite->shape.width * wyrm_cell_aspect (wyrm_editor_get_document (editor), sprite);
  const double scale =
      MIN ((box->size.width - 2) / wide, (box->size.height - 2.0) / sprite->shape.height);
  const float width = (float) (wide * scale * (step->flip_h ? -1 : 1));
  const float height = (float) (sprite->shape.height * scale * (step->flip_v ? -1 : 1));
  const graphene_rect_t place =
      GRAPHENE_RECT_INIT (roundf (box->origin.x + (box->size.width - width) / 2),
                          roundf (box->origin.y + (box->size.height - height) / 2), width, height);

  wyrm_cairo_fill (cr, inks->rgb[0], box);
  wyrm_cairo_frame (cr, wyrm_sprite_find_frame (sprite, step->frame), inks, &place);
}

void
wyrm_cairo_set_rgb (cairo_t *cr, WyrmRgb rgb)
{
  cairo_set_source_rgb (cr, (rgb >> 16) / 255.0, (rgb >> 8 & 0xFF) / 255.0, (rgb & 0xFF) / 255.0);
}

void
wyrm_cairo_set_contrast (cairo_t *cr, WyrmRgb rgb, double alpha)
{
  const double level = wyrm_rgb_to_lab (rgb).l < 0.65F;

  cairo_set_source_rgba (cr, level, level, level, alpha);
}

void
wyrm_cairo_set_foreground (cairo_t *cr, GtkWidget *widget, double alpha)
{
  GdkRGBA color;

  gtk_style_context_get_color (gtk_widget_get_style_context (widget), &color);
  cairo_set_source_rgba (cr, color.red, color.green, color.blue, color.alpha * alpha);
}

void
wyrm_cairo_set_accent (cairo_t *cr, GtkWidget *widget, double alpha)
{
  GdkRGBA color = { 0 };

  gtk_style_context_lookup_color (gtk_widget_get_style_context (widget), "accent_bg_color", &color);
  cairo_set_source_rgba (cr, color.red, color.green, color.blue, alpha);
}

void
wyrm_cairo_text (cairo_t *cr, GtkWidget *widget, const char *text, double size,
                 const graphene_rect_t *box)
{
  g_autoptr (PangoLayout) layout = gtk_widget_create_pango_layout (widget, text);
  g_autoptr (PangoAttrList) attributes = pango_attr_list_new ();
  int width, height;

  pango_attr_list_insert (attributes, pango_attr_size_new_absolute ((int) size * PANGO_SCALE));
  pango_layout_set_attributes (layout, attributes);
  pango_layout_get_pixel_size (layout, &width, &height);
  cairo_move_to (cr, roundf (box->origin.x + (box->size.width - (float) width) / 2),
                 roundf (box->origin.y + (box->size.height - (float) height) / 2));
  pango_cairo_show_layout (cr, layout);
  cairo_new_path (cr);
}
