#include "ui/common/wyrm-tia-palette.h"

#include "ui/common/wyrm-accessibility.h"
#include "ui/common/wyrm-cairo.h"

#include <glib/gi18n.h>

enum { N_HUES = 16, N_LUMINANCES = 8, CELL_HEIGHT = 13 };

struct _WyrmTiaPalette {
  GtkWidget parent_instance;
  const WyrmPalette *palette;
  WyrmEncoding encoding;
  uint8_t value;
  double start_x, start_y; /* of a drag */
};

static guint picked_signal;

G_DEFINE_FINAL_TYPE (WyrmTiaPalette, wyrm_tia_palette, GTK_TYPE_WIDGET)

/* SECAM has no hues, so its eight colours go across. */
static int
n_columns (WyrmTiaPalette *self)
{
  return self->encoding == WYRM_ENCODING_SECAM ? N_LUMINANCES : N_HUES;
}

static int
n_rows (WyrmTiaPalette *self)
{
  return self->encoding == WYRM_ENCODING_SECAM ? 1 : N_LUMINANCES;
}

static uint8_t
value_of (WyrmTiaPalette *self, int column, int row)
{
  return 2 * (CLAMP (column, 0, n_columns (self) - 1) * n_rows (self) +
              CLAMP (row, 0, n_rows (self) - 1));
}

static uint8_t
value_at (WyrmTiaPalette *self, double x, double y)
{
  return value_of (self, (int) (x * n_columns (self) / gtk_widget_get_width (GTK_WIDGET (self))),
                   (int) (y * n_rows (self) / gtk_widget_get_height (GTK_WIDGET (self))));
}

static int
column_of (WyrmTiaPalette *self, uint8_t value)
{
  return value / 2 / n_rows (self) % n_columns (self);
}

static void
add_cell (WyrmTiaPalette *self, cairo_t *cr, uint8_t value, int inset)
{
  const int width = gtk_widget_get_width (GTK_WIDGET (self));
  const int height = gtk_widget_get_height (GTK_WIDGET (self)) / n_rows (self);
  const int left = column_of (self, value) * width / n_columns (self);
  const int right = (column_of (self, value) + 1) * width / n_columns (self);
  const int top = value / 2 % n_rows (self) * height;

  cairo_rectangle (cr, left + inset, top + inset, right - left - 2 * inset, height - 2 * inset);
}

static void
wyrm_tia_palette_snapshot (GtkWidget *widget, GtkSnapshot *snapshot)
{
  WyrmTiaPalette *self = WYRM_TIA_PALETTE (widget);
  cairo_t *cr =
      gtk_snapshot_append_cairo (snapshot, &GRAPHENE_RECT_INIT (0, 0, gtk_widget_get_width (widget),
                                                                gtk_widget_get_height (widget)));

  for (int value = 0; value < 2 * n_columns (self) * n_rows (self); value += 2) {
    wyrm_cairo_set_rgb (cr, wyrm_palette_rgb (self->palette, self->encoding, value));
    add_cell (self, cr, value, 0);
    cairo_fill (cr);
  }
  wyrm_cairo_set_contrast (cr, wyrm_palette_rgb (self->palette, self->encoding, self->value), 1);
  add_cell (self, cr, self->value, 1);
  cairo_stroke (cr);
  cairo_destroy (cr);
}

static gboolean
wyrm_tia_palette_query_tooltip (GtkWidget *widget, int x, int y, gboolean by_keyboard,
                                GtkTooltip *tooltip)
{
  WyrmTiaPalette *self = WYRM_TIA_PALETTE (widget);
  g_autofree char *text =
      g_strdup_printf ("$%02X", by_keyboard ? self->value : value_at (self, x, y));

  gtk_tooltip_set_text (tooltip, text);
  return TRUE;
}

static void
pick_under (WyrmTiaPalette *self, double dx, double dy, gboolean is_final)
{
  g_signal_emit (self, picked_signal, 0,
                 (guint) value_at (self, self->start_x + dx, self->start_y + dy), is_final);
}

static void
pressed (WyrmTiaPalette *self, double x, double y)
{
  self->start_x = x;
  self->start_y = y;
  pick_under (self, 0, 0, FALSE);
}

static void
dragged (WyrmTiaPalette *self, double dx, double dy)
{
  pick_under (self, dx, dy, FALSE);
}

static void
released (WyrmTiaPalette *self, double dx, double dy)
{
  pick_under (self, dx, dy, TRUE);
}

static gboolean
key_pressed (WyrmTiaPalette *self, guint key)
{
  const int dx = (key == GDK_KEY_Right) - (key == GDK_KEY_Left);
  const int dy = (key == GDK_KEY_Down) - (key == GDK_KEY_Up);
  const gboolean is_final = key == GDK_KEY_space;

  if (dx == 0 && dy == 0 && !is_final)
    return FALSE;
  g_signal_emit (self, picked_signal, 0,
                 (guint) value_of (self, column_of (self, self->value) + dx,
                                   self->value / 2 % n_rows (self) + dy),
                 is_final);
  return TRUE;
}

static void
wyrm_tia_palette_class_init (WyrmTiaPaletteClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  widget_class->snapshot = wyrm_tia_palette_snapshot;
  widget_class->query_tooltip = wyrm_tia_palette_query_tooltip;
  gtk_widget_class_set_css_name (widget_class, "palette");
  gtk_widget_class_set_accessible_role (widget_class, GTK_ACCESSIBLE_ROLE_IMG);
  picked_signal = g_signal_new ("picked", WYRM_TYPE_TIA_PALETTE, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                NULL, G_TYPE_NONE, 2, G_TYPE_UINT, G_TYPE_BOOLEAN);
}

static void
wyrm_tia_palette_init (WyrmTiaPalette *self)
{
  GtkWidget *widget = GTK_WIDGET (self);
  GtkGesture *drag = gtk_gesture_drag_new ();
  GtkEventController *keys = gtk_event_controller_key_new ();

  self->palette = wyrm_palette_default ();
  g_object_set (self, "focusable", TRUE, "has-tooltip", TRUE, "height-request",
                N_LUMINANCES * CELL_HEIGHT, NULL);
  wyrm_set_accessible_name (self, _ ("TIA Palette"));

  g_signal_connect_swapped (drag, "drag-begin", G_CALLBACK (pressed), self);
  g_signal_connect_swapped (drag, "drag-update", G_CALLBACK (dragged), self);
  g_signal_connect_swapped (drag, "drag-end", G_CALLBACK (released), self);
  g_signal_connect_swapped (keys, "key-pressed", G_CALLBACK (key_pressed), self);
  gtk_widget_add_controller (widget, GTK_EVENT_CONTROLLER (drag));
  gtk_widget_add_controller (widget, keys);
}

void
wyrm_tia_palette_show (WyrmTiaPalette *self, const WyrmPalette *palette, WyrmEncoding encoding,
                       uint8_t value)
{
  g_autofree char *text = g_strdup_printf ("$%02X", value);

  self->palette = palette;
  self->encoding = encoding;
  self->value = value;
  gtk_accessible_update_property (GTK_ACCESSIBLE (self), GTK_ACCESSIBLE_PROPERTY_DESCRIPTION, text,
                                  -1);
  gtk_widget_queue_draw (GTK_WIDGET (self));
}
