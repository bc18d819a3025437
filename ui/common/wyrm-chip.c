#include "ui/common/wyrm-chip.h"

#include "ui/common/wyrm-cairo.h"

struct _WyrmChip {
  GtkWidget parent_instance;
  WyrmRgb rgb;
  char text[16];
};

G_DEFINE_FINAL_TYPE (WyrmChip, wyrm_chip, GTK_TYPE_WIDGET)

static void
wyrm_chip_snapshot (GtkWidget *widget, GtkSnapshot *snapshot)
{
  WyrmChip *self = WYRM_CHIP (widget);
  const graphene_rect_t box =
      GRAPHENE_RECT_INIT (0, 0, gtk_widget_get_width (widget), gtk_widget_get_height (widget));
  cairo_t *cr = gtk_snapshot_append_cairo (snapshot, &box);

  wyrm_cairo_set_rgb (cr, self->rgb);
  cairo_paint (cr);
  wyrm_cairo_set_contrast (cr, self->rgb, 0.9);
  wyrm_cairo_text (cr, widget, self->text, 11, &box);
  cairo_destroy (cr);
}

static void
wyrm_chip_class_init (WyrmChipClass *klass)
{
  GTK_WIDGET_CLASS (klass)->snapshot = wyrm_chip_snapshot;
  gtk_widget_class_set_css_name (GTK_WIDGET_CLASS (klass), "chip");
}

static void
wyrm_chip_init (WyrmChip *self)
{
  gtk_widget_set_overflow (GTK_WIDGET (self), GTK_OVERFLOW_HIDDEN);
}

GtkWidget *
wyrm_chip_new (int width, int height)
{
  return g_object_new (WYRM_TYPE_CHIP, "width-request", width, "height-request", height, NULL);
}

void
wyrm_chip_set (WyrmChip *self, WyrmRgb rgb, const char *text)
{
  if (rgb == self->rgb && g_str_equal (text, self->text))
    return;
  self->rgb = rgb;
  g_strlcpy (self->text, text, sizeof self->text);
  gtk_widget_queue_draw (GTK_WIDGET (self));
}
