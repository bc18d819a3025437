#include "ui/preview/wyrm-scanline-view.h"

#include <glib/gi18n.h>

enum { BLANK_CLOCKS = 68, LINE_CLOCKS = 228, CLOCKS_A_CYCLE = 3, N_LANES = 4 };

/* From the top, in pixels. */
enum {
  MARGIN = 12,
  LINE = 14,
  OBJECTS_Y = 0,
  PIXELS_Y = LINE + 4,
  SCALE_Y = PIXELS_Y + LINE,
  LANES_Y = SCALE_Y + LINE + 6,
  HEIGHT = LANES_Y + N_LANES * LINE,
};

struct _WyrmScanlineView {
  GtkWidget parent_instance;
  WyrmPreview *preview; /* owned */
  int clock, row;
};

typedef struct {
  GtkSnapshot *snapshot;
  PangoLayout *layout;
  GdkRGBA ink, faint;
  float clock_width;
} Pen;

G_DEFINE_FINAL_TYPE (WyrmScanlineView, wyrm_scanline_view, GTK_TYPE_WIDGET)

/* clocks count from the start of the scanline. */
static float
x_of (const Pen *pen, int clocks)
{
  return (float) (MARGIN + (int) (pen->clock_width * clocks));
}

static void
fill (const Pen *pen, const GdkRGBA *color, float x, float y, float width, float height)
{
  gtk_snapshot_append_color (pen->snapshot, color, &GRAPHENE_RECT_INIT (x, y, width, height));
}

/* Readies a text for write_text, and returns its width. */
static float
set_text (const Pen *pen, const char *text)
{
  int width;

  pango_layout_set_text (pen->layout, text, -1);
  pango_layout_get_pixel_size (pen->layout, &width, NULL);
  return (float) width;
}

static void
write_text (const Pen *pen, float x, float y)
{
  gtk_snapshot_save (pen->snapshot);
  gtk_snapshot_translate (pen->snapshot, &GRAPHENE_POINT_INIT (x, y));
  gtk_snapshot_append_layout (pen->snapshot, pen->layout, &pen->ink);
  gtk_snapshot_restore (pen->snapshot);
}

static void
draw_scale (const Pen *pen)
{
  fill (pen, &pen->faint, MARGIN, PIXELS_Y, x_of (pen, BLANK_CLOCKS) - MARGIN, LINE);
  set_text (pen, _ ("horizontal blank"));
  write_text (pen, MARGIN + 4, PIXELS_Y);
  for (int cycle = 0; cycle <= WYRM_CYCLES_PER_LINE; cycle++) {
    const float x = x_of (pen, cycle * CLOCKS_A_CYCLE);
    char number[4];

    fill (pen, &pen->ink, x, SCALE_Y, 1, cycle % 4 == 0 ? 5 : 2);
    if (cycle % 4 == 0) {
      g_snprintf (number, sizeof number, "%d", cycle);
      write_text (pen, x - set_text (pen, number) / 2, SCALE_Y + 5);
    }
  }
}

static void
draw_pixels (WyrmScanlineView *self, const Pen *pen, const uint8_t *values)
{
  const WyrmPalette *palette = wyrm_editor_get_palette (wyrm_preview_get_editor (self->preview));
  const WyrmTvInfo *tv = wyrm_tv_info (wyrm_preview_get_settings (self->preview).tv);

  for (int clock = 0; clock < WYRM_VIDEO_WIDTH; clock++) {
    const WyrmRgb rgb = wyrm_palette_rgb (palette, tv->encoding, values[clock]);
    const GdkRGBA color = { (float) (rgb >> 16) / 255, (float) (rgb >> 8 & 0xFF) / 255,
                            (float) (rgb & 0xFF) / 255, 1 };
    const float x = x_of (pen, BLANK_CLOCKS + clock);
    const float width = x_of (pen, BLANK_CLOCKS + clock + 1) - x;

    fill (pen, &color, x, PIXELS_Y, width, LINE);
    if (clock == self->clock)
      fill (pen, &pen->ink, x, SCALE_Y - 3, width, 7);
  }
}

/* Underlines each run of pixels that one object drew, and names it if there is room. */
static void
draw_objects (const Pen *pen, const uint8_t *drawn_by)
{
  static const char *const names[] = {
    "P0", "P1", "M0", "M1", "BL", "PF", "BK", "HMOVE", "VBLANK"
  };
  float free_from = 0;

  for (int start = 0, end = 0; start < WYRM_VIDEO_WIDTH; start = end) {
    while (end < WYRM_VIDEO_WIDTH && drawn_by[end] == drawn_by[start])
      end++;

    const float x = x_of (pen, BLANK_CLOCKS + start);
    const float width = x_of (pen, BLANK_CLOCKS + end) - x;
    const float text_width = set_text (pen, names[drawn_by[start]]);
    const float text_x = x + (width - text_width) / 2;
    const gboolean behind = drawn_by[start] == WYRM_TIA_BACKGROUND;

    fill (pen, behind ? &pen->faint : &pen->ink, x, OBJECTS_Y + LINE, width - 1, 2);
    if (text_x >= free_from && (!behind || width > 3 * text_width)) {
      write_text (pen, text_x, OBJECTS_Y);
      free_from = text_x + text_width + 2;
    }
  }
}

static char *
name_write (const WyrmTraceWrite *write)
{
  const char *name = wyrm_trace_register_name (write->reg);

  return name ? g_strdup_printf ("%d: %s $%02X", write->cycle, name, write->value)
              : g_strdup_printf ("%d: $%02X $%02X", write->cycle, write->reg, write->value);
}

/* Each label takes the lane that has been free for longest, unless an upper one is free too. */
static void
draw_writes (const Pen *pen, const WyrmTrace *trace, int scanline)
{
  const float right = x_of (pen, LINE_CLOCKS) + MARGIN;
  float free_from[N_LANES] = { 0 };

  for (const WyrmTraceWrite *write = trace->writes; write < trace->writes + trace->n_writes;
       write++) {
    if (write->scanline != scanline)
      continue;

    g_autofree char *text = name_write (write);
    const float x = x_of (pen, write->cycle * CLOCKS_A_CYCLE);
    const float width = set_text (pen, text);
    const float text_x = x + 3 + width > right ? x - 3 - width : x + 3;
    int lane = 0;

    for (int other = 1; other < N_LANES && free_from[lane] > MIN (x, text_x); other++) {
      if (free_from[other] < free_from[lane])
        lane = other;
    }
    fill (pen, &pen->faint, x, SCALE_Y, 1, LANES_Y - SCALE_Y + lane * LINE);
    fill (pen, &pen->ink, x - 1, LANES_Y + lane * LINE + 1, 2, LINE - 2);
    write_text (pen, text_x, LANES_Y + lane * LINE);
    free_from[lane] = text_x + width + 6;
  }
}

static void
wyrm_scanline_view_snapshot (GtkWidget *widget, GtkSnapshot *snapshot)
{
  WyrmScanlineView *self = WYRM_SCANLINE_VIEW (widget);
  const WyrmConsole *console = wyrm_preview_get_console (self->preview);
  const WyrmTrace *trace = wyrm_preview_get_trace (self->preview);
  g_autoptr (PangoLayout) layout = gtk_widget_create_pango_layout (widget, NULL);
  Pen pen = { .snapshot = snapshot,
              .layout = layout,
              .clock_width = (float) (gtk_widget_get_width (widget) - 2 * MARGIN) / LINE_CLOCKS };

  gtk_style_context_get_color (gtk_widget_get_style_context (widget), &pen.ink);
  pen.faint = pen.ink;
  pen.faint.alpha /= 5;

  draw_scale (&pen);
  if (trace == NULL || self->row >= console->frame.rows)
    return;
  draw_pixels (self, &pen, &console->frame.pixels[self->row * WYRM_VIDEO_WIDTH]);
  draw_objects (&pen, &trace->drawn_by[self->row * WYRM_VIDEO_WIDTH]);
  draw_writes (&pen, trace, console->frame.row0 + self->row);
}

/* A description that changed sixty times a second would help nobody. */
static void
refresh (WyrmScanlineView *self)
{
  const WyrmTrace *trace = wyrm_preview_get_trace (self->preview);

  gtk_widget_queue_draw (GTK_WIDGET (self));
  if (trace == NULL || wyrm_preview_get_rate (self->preview) > 0)
    return;

  const int scanline = wyrm_preview_get_console (self->preview)->frame.row0 + self->row;
  g_autoptr (GString) list = g_string_new (NULL);

  for (int i = 0; i < trace->n_writes; i++) {
    g_autofree char *text =
        trace->writes[i].scanline == scanline ? name_write (&trace->writes[i]) : NULL;

    if (text != NULL)
      g_string_append_printf (list, list->len > 0 ? ", %s" : "%s", text);
  }
  gtk_accessible_update_property (GTK_ACCESSIBLE (self), GTK_ACCESSIBLE_PROPERTY_DESCRIPTION,
                                  list->str, -1);
}

static void
wyrm_scanline_view_finalize (GObject *object)
{
  g_clear_object (&WYRM_SCANLINE_VIEW (object)->preview);

  G_OBJECT_CLASS (wyrm_scanline_view_parent_class)->finalize (object);
}

static void
wyrm_scanline_view_class_init (WyrmScanlineViewClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = wyrm_scanline_view_finalize;
  widget_class->snapshot = wyrm_scanline_view_snapshot;
  gtk_widget_class_set_css_name (widget_class, "scanlineview");
  gtk_widget_class_set_accessible_role (widget_class, GTK_ACCESSIBLE_ROLE_IMG);
}

static void
wyrm_scanline_view_init (WyrmScanlineView *self)
{
  gtk_widget_set_size_request (GTK_WIDGET (self), 3 * LINE_CLOCKS, HEIGHT);
  gtk_widget_set_direction (GTK_WIDGET (self), GTK_TEXT_DIR_LTR);
  gtk_accessible_update_property (GTK_ACCESSIBLE (self), GTK_ACCESSIBLE_PROPERTY_LABEL,
                                  _ ("Register Writes by Cycle"), -1);
}

WyrmScanlineView *
wyrm_scanline_view_new (WyrmPreview *preview)
{
  WyrmScanlineView *self = g_object_new (WYRM_TYPE_SCANLINE_VIEW, NULL);

  self->preview = g_object_ref (preview);
  g_signal_connect_object (preview, "frame", G_CALLBACK (refresh), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (preview, "changed", G_CALLBACK (refresh), self, G_CONNECT_SWAPPED);
  return self;
}

void
wyrm_scanline_view_point_at (WyrmScanlineView *self, int clock, int row)
{
  self->clock = clock;
  self->row = row;
  refresh (self);
}
