#include "ui/lab/wyrm-field-panel.h"

#include "flicker/wyrm-field-figures.h"
#include "ui/common/wyrm-accessibility.h"
#include "ui/common/wyrm-cairo.h"

#include <glib/gi18n.h>
#include <math.h>

/* The pictures are the fields, and then the cells that flicker. */
enum { MAP = WYRM_MAX_FIELDS, N_PICTURES };
enum { STANDARD, RATE, MEAN_CONTRAST, MOST_CONTRAST, N_COLUMNS };
enum { STEADY_RGB = 0x3A3A3A };

struct _WyrmFieldPanel {
  AdwWindow parent_instance;
  WyrmEditor *editor; /* owned */
  GtkWidget *areas[N_PICTURES];
  GtkLabel *cells[WYRM_N_TVS][N_COLUMNS];

  /* Template children. */
  GtkLabel *summary;
  GtkGrid *pictures, *standards;
};

G_DEFINE_FINAL_TYPE (WyrmFieldPanel, wyrm_field_panel, ADW_TYPE_WINDOW)

/* From blue at no contrast, through red, to yellow from two thirds on. */
static WyrmRgb
contrast_rgb (double contrast)
{
  const double to_red = MIN (3 * contrast, 1), to_yellow = CLAMP (3 * contrast - 1, 0, 1);

  return lround (50 + 205 * to_red) << 16 | lround (80 + 160 * to_yellow) << 8 |
         lround (255 - 205 * to_red);
}

static cairo_surface_t *
map_new (const WyrmFrame *frame, const WyrmInks *inks)
{
  cairo_surface_t *surface =
      cairo_image_surface_create (CAIRO_FORMAT_ARGB32, frame->shape.width, frame->shape.height);
  uint32_t *pixels = (uint32_t *) cairo_image_surface_get_data (surface);
  g_autofree WyrmCell *cells = wyrm_draw_cells (frame);

  for (int i = 0; i < frame->shape.width * frame->shape.height; i++) {
    if (cells[i].b != 0)
      pixels[i] = 0xFF000000 |
                  (cells[i].a == cells[i].b ? STEADY_RGB
                                            : contrast_rgb (wyrm_cell_contrast (inks, cells[i])));
  }
  cairo_surface_mark_dirty (surface);
  return surface;
}

static void
draw_picture (GtkDrawingArea *area, cairo_t *cr, int width, int height, gpointer panel)
{
  WyrmFieldPanel *self = panel;
  const WyrmFrame *frame = wyrm_editor_get_frame (self->editor);
  const WyrmInks *inks = wyrm_editor_get_inks (self->editor);
  const graphene_rect_t box =
      wyrm_sprite_box_in (wyrm_editor_get_document (self->editor),
                          wyrm_editor_get_sprite (self->editor), width, height);
  const bool is_map = GTK_WIDGET (area) == self->areas[MAP];
  const int field = GTK_WIDGET (area) == self->areas[0] ? 0 : frame->shape.n_fields - 1;
  cairo_surface_t *surface = is_map ? map_new (frame, inks)
                                    : wyrm_frame_surface_new (frame, inks, field, WYRM_ALL_PLAYERS);

  wyrm_cairo_set_rgb (cr, is_map ? 0 : inks->rgb[0]);
  cairo_paint (cr);
  wyrm_cairo_paint (cr, surface, &box, NULL);
  cairo_surface_destroy (surface);
}

/* Takes the text. */
static void
set_text (GtkLabel *label, char *text)
{
  gtk_label_set_text (label, text);
  g_free (text);
}

static void
refresh (WyrmFieldPanel *self)
{
  const WyrmSprite *sprite = wyrm_editor_get_sprite (self->editor);
  const WyrmFrame *frame = wyrm_editor_get_frame (self->editor);
  WyrmFieldFigures figures = { 0 };
  WyrmInks inks;

  if (!gtk_widget_get_visible (GTK_WIDGET (self)))
    return;
  for (WyrmTv tv = 0; tv < WYRM_N_TVS; tv++) {
    wyrm_inks_init (&inks, wyrm_editor_get_document (self->editor),
                    wyrm_editor_get_palette (self->editor), tv);
    figures = wyrm_field_figures (frame, &inks);
    set_text (self->cells[tv][RATE],
              g_strdup_printf (_ ("%.0f Hz"), wyrm_picture_rate (sprite, tv)));
    set_text (self->cells[tv][MEAN_CONTRAST],
              g_strdup_printf (_ ("%.0f%%"), 100 * figures.mean_contrast));
    set_text (self->cells[tv][MOST_CONTRAST],
              g_strdup_printf (_ ("%.0f%%"), 100 * figures.most_contrast));
  }
  if (sprite->shape.n_fields == 1)
    set_text (self->summary,
              g_strdup_printf (_ ("“%s” has one field, so nothing in it flickers."), sprite->name));
  else
    set_text (self->summary,
              g_strdup_printf (
                  _ ("In frame %d of “%s”, flicker affects %d of the %d lit cells (%.0f%%)."),
                  wyrm_sprite_frame_index (sprite, frame->id) + 1, sprite->name,
                  figures.n_flickering, figures.n_lit,
                  100.0 * figures.n_flickering / MAX (figures.n_lit, 1)));
  for (int i = 0; i < N_PICTURES; i++)
    gtk_widget_queue_draw (self->areas[i]);
}

static void
wyrm_field_panel_dispose (GObject *object)
{
  WyrmFieldPanel *self = WYRM_FIELD_PANEL (object);

  if (self->editor != NULL)
    g_signal_handlers_disconnect_by_data (self->editor, self);
  g_clear_object (&self->editor);

  G_OBJECT_CLASS (wyrm_field_panel_parent_class)->dispose (object);
}

static void
wyrm_field_panel_class_init (WyrmFieldPanelClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = wyrm_field_panel_dispose;

  gtk_widget_class_set_template_from_resource (widget_class,
                                               "/org/wyrm/Wyrm/lab/wyrm-field-panel.ui");
  gtk_widget_class_bind_template_child (widget_class, WyrmFieldPanel, summary);
  gtk_widget_class_bind_template_child (widget_class, WyrmFieldPanel, pictures);
  gtk_widget_class_bind_template_child (widget_class, WyrmFieldPanel, standards);
}

static GtkLabel *
attach_label (GtkGrid *grid, const char *text, const char *style, int column, int row)
{
  GtkWidget *label = gtk_label_new (text);

  gtk_widget_add_css_class (label, style);
  gtk_grid_attach (grid, label, column, row, 1, 1);
  return GTK_LABEL (label);
}

static void
wyrm_field_panel_init (WyrmFieldPanel *self)
{
  const char *const titles[N_PICTURES] = { _ ("Field A"), _ ("Field B"), _ ("Cells That Flicker") };
  const char *const headings[N_COLUMNS] = { _ ("Standard"), _ ("Rate"), _ ("Mean Contrast"),
                                            _ ("Highest Contrast") };

  gtk_widget_init_template (GTK_WIDGET (self));
  for (int i = 0; i < N_PICTURES; i++) {
    self->areas[i] =
        g_object_new (GTK_TYPE_DRAWING_AREA, "accessible-role", GTK_ACCESSIBLE_ROLE_IMG, "hexpand",
                      TRUE, "vexpand", TRUE, "content-height", 100, NULL);
    wyrm_set_accessible_name (self->areas[i], titles[i]);
    gtk_drawing_area_set_draw_func (GTK_DRAWING_AREA (self->areas[i]), draw_picture, self, NULL);
    attach_label (self->pictures, titles[i], "caption-heading", i, 0);
    gtk_grid_attach (self->pictures, self->areas[i], i, 1, 1, 1);
  }
  for (int column = 0; column < N_COLUMNS; column++) {
    attach_label (self->standards, headings[column], "caption-heading", column, 0);
    for (WyrmTv tv = 0; tv < WYRM_N_TVS; tv++)
      self->cells[tv][column] =
          attach_label (self->standards, wyrm_tv_info (tv)->name, "numeric", column, 1 + (int) tv);
  }
}

static WyrmFieldPanel *
find_panel (WyrmWindow *window)
{
  g_autoptr (GList) windows = gtk_window_list_toplevels ();

  for (GList *item = windows; item != NULL; item = item->next) {
    if (WYRM_IS_FIELD_PANEL (item->data) &&
        gtk_window_get_transient_for (item->data) == GTK_WINDOW (window))
      return item->data;
  }
  return NULL;
}

/* Closing only hides the panel, so a window has at most one, which is destroyed along with it. */
void
wyrm_field_panel_show (WyrmWindow *window)
{
  WyrmFieldPanel *self = find_panel (window);

  if (self == NULL) {
    self = g_object_new (WYRM_TYPE_FIELD_PANEL, "transient-for", window, NULL);
    self->editor = g_object_ref (wyrm_window_get_editor (window));
    g_signal_connect_swapped (self->editor, "changed", G_CALLBACK (refresh), self);
  }
  gtk_window_present (GTK_WINDOW (self));
  refresh (self);
}
