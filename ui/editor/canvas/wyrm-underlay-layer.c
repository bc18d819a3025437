#include "ui/editor/canvas/wyrm-underlay-layer.h"

#include "model/wyrm-io.h"
#include "ui/common/wyrm-cairo.h"
#include "ui/common/wyrm-dialogs.h"
#include "ui/common/wyrm-image-surface.h"
#include "ui/editor/canvas/wyrm-underlay-panel.h"

#include <glib/gi18n.h>
#include <math.h>

enum { PROGRESS_DELAY_MS = 500 }; /* until loading shows its progress */

/* It is the group of its own actions, and so the window owns it. */
struct _WyrmUnderlayLayer {
  GSimpleActionGroup parent_instance;
  WyrmWindow *window;
  WyrmCanvas *canvas;

  /* Owned, or NULL. The panel is there from the start of loading until removal. */
  WyrmUnderlayPanel *panel;
  WyrmJob *loading;
  guint progress_timeout;
  WyrmImageSequence *images;
  cairo_surface_t *surface;
  guint surface_picture;
  WyrmRect surface_area;
};

G_DEFINE_FINAL_TYPE (WyrmUnderlayLayer, wyrm_underlay_layer, G_TYPE_SIMPLE_ACTION_GROUP)

static double
setting (const WyrmUnderlayLayer *self, WyrmUnderlaySetting which)
{
  return wyrm_underlay_panel_get (self->panel, which);
}

/* The image sequence's frames, as the panel cuts them. */
static WyrmGrid
grid_of (const WyrmUnderlayLayer *self)
{
  const int columns = MIN ((int) setting (self, WYRM_UNDERLAY_COLUMNS), self->images->width);
  const int rows = MIN ((int) setting (self, WYRM_UNDERLAY_ROWS), self->images->height);

  return (WyrmGrid){ .first = { 0, 0, self->images->width / columns, self->images->height / rows },
                     .columns = columns,
                     .rows = rows };
}

static cairo_surface_t *
surface_for_step (WyrmUnderlayLayer *self, int step)
{
  const WyrmGrid grid = grid_of (self);
  const int index = (int) setting (self, WYRM_UNDERLAY_FIRST) - 1 + step;
  const int each = grid.columns * grid.rows;
  const guint picture = index / each % self->images->frames->len;
  const WyrmRect area = wyrm_grid_box (&grid, index % each);

  if (picture != self->surface_picture || memcmp (&area, &self->surface_area, sizeof area) != 0)
    g_clear_pointer (&self->surface, cairo_surface_destroy);
  if (self->surface == NULL)
    self->surface = wyrm_image_surface_new (self->images, picture, area);
  self->surface_picture = picture;
  self->surface_area = area;
  return self->surface;
}

static void
draw (gpointer data, cairo_t *cr, const WyrmViewport *viewport)
{
  WyrmUnderlayLayer *self = data;
  const int step = wyrm_editor_get_cursor (wyrm_window_get_editor (self->window))->step;
  const double row = viewport->row_height, clock = row * viewport->aspect;
  const graphene_rect_t box = GRAPHENE_RECT_INIT (
      viewport->x + setting (self, WYRM_UNDERLAY_LEFT) * clock,
      viewport->y + setting (self, WYRM_UNDERLAY_TOP) * row,
      setting (self, WYRM_UNDERLAY_WIDTH) * clock, setting (self, WYRM_UNDERLAY_HEIGHT) * row);

  cairo_push_group (cr);
  wyrm_cairo_paint (cr, surface_for_step (self, step), &box, NULL);
  cairo_pop_group_to_source (cr);
  cairo_paint_with_alpha (cr, setting (self, WYRM_UNDERLAY_OPACITY) / 100);
}

static GSimpleAction *
action_named (WyrmUnderlayLayer *self, const char *name)
{
  return G_SIMPLE_ACTION (g_action_map_lookup_action (G_ACTION_MAP (self), name));
}

static void
refresh (WyrmUnderlayLayer *self)
{
  g_autoptr (GVariant) shown = g_action_get_state (G_ACTION (action_named (self, "show")));

  g_simple_action_set_enabled (action_named (self, "show"), self->images != NULL);
  g_simple_action_set_enabled (action_named (self, "fit"), self->images != NULL);
  g_simple_action_set_enabled (action_named (self, "adjust"), self->panel != NULL);
  g_simple_action_set_enabled (action_named (self, "remove"), self->panel != NULL);
  wyrm_canvas_set_underlay (self->canvas,
                            self->images && g_variant_get_boolean (shown) ? draw : NULL, self);
}

/* A frame of the canvas's own size was drawn in cells. Any other has square pixels. */
static void
fit (GSimpleAction *action, GVariant *unused, gpointer data)
{
  WyrmUnderlayLayer *self = data;
  WyrmEditor *editor = wyrm_window_get_editor (self->window);
  const WyrmSprite *sprite = wyrm_editor_get_sprite (editor);
  const WyrmShape shape = sprite->shape;
  const WyrmRect frame = grid_of (self).first;
  const bool in_cells = frame.width == shape.width && frame.height == shape.height;
  const double wide =
      frame.width / (in_cells ? 1 : wyrm_cell_aspect (wyrm_editor_get_document (editor), sprite));
  const double scale = fmin (shape.width / wide, (double) shape.height / frame.height);

  wyrm_underlay_panel_set (self->panel, WYRM_UNDERLAY_WIDTH, wide * scale);
  wyrm_underlay_panel_set (self->panel, WYRM_UNDERLAY_HEIGHT, frame.height * scale);
  wyrm_underlay_panel_set (self->panel, WYRM_UNDERLAY_LEFT, (shape.width - wide * scale) / 2);
  wyrm_underlay_panel_set (self->panel, WYRM_UNDERLAY_TOP,
                           (shape.height - frame.height * scale) / 2);
}

static void
stop_loading (WyrmUnderlayLayer *self)
{
  g_clear_pointer (&self->loading, wyrm_job_drop);
  g_clear_handle_id (&self->progress_timeout, g_source_remove);
}

static void
forget_images (WyrmUnderlayLayer *self)
{
  g_clear_pointer (&self->images, wyrm_image_sequence_unref);
  g_clear_pointer (&self->surface, cairo_surface_destroy);
}

static void
remove_underlay (GSimpleAction *action, GVariant *unused, gpointer data)
{
  WyrmUnderlayLayer *self = data;

  stop_loading (self);
  forget_images (self);
  if (self->panel != NULL) {
    g_signal_handlers_disconnect_by_data (self->panel, self);
    gtk_window_destroy (GTK_WINDOW (g_steal_pointer (&self->panel)));
  }
  refresh (self);
}

/* After a failure, any underlay that was there stays. */
static void
images_read (gpointer owner, gpointer images, const GError *error)
{
  WyrmUnderlayLayer *self = owner;
  const WyrmShape shape = wyrm_editor_get_sprite (wyrm_window_get_editor (self->window))->shape;

  gtk_widget_set_visible (GTK_WIDGET (wyrm_underlay_panel_get_progress (self->panel)), FALSE);
  stop_loading (self);
  if (images == NULL) {
    if (self->images == NULL)
      remove_underlay (NULL, NULL, self);
    wyrm_dialog_error (GTK_WIDGET (self->window), _ ("Could Not Load the Underlay"), error->message,
                       NULL);
    return;
  }
  forget_images (self);
  self->images = images;

  const bool is_strip =
      self->images->height == shape.height && self->images->width % shape.width == 0;
  const int columns = is_strip ? self->images->width / shape.width : 1;

  wyrm_underlay_panel_set (self->panel, WYRM_UNDERLAY_COLUMNS, columns);
  wyrm_underlay_panel_set (self->panel, WYRM_UNDERLAY_ROWS, 1);
  wyrm_underlay_panel_set (self->panel, WYRM_UNDERLAY_FIRST, 1);
  fit (NULL, NULL, self);
  g_simple_action_set_state (action_named (self, "show"), g_variant_new_boolean (TRUE));
  refresh (self);
}

static void
make_panel (WyrmUnderlayLayer *self)
{
  self->panel = g_object_new (WYRM_TYPE_UNDERLAY_PANEL, "transient-for", self->window, NULL);
  gtk_widget_insert_action_group (GTK_WIDGET (self->panel), "underlay", G_ACTION_GROUP (self));
  g_signal_connect_swapped (self->panel, "changed", G_CALLBACK (refresh), self);
  refresh (self);
}

static void
adjust (GSimpleAction *action, GVariant *unused, gpointer data)
{
  gtk_window_present (GTK_WINDOW (((WyrmUnderlayLayer *) data)->panel));
}

static void
show_progress (gpointer data)
{
  ((WyrmUnderlayLayer *) data)->progress_timeout = 0;
  adjust (NULL, NULL, data);
}

static void
file_chosen (gpointer owner, const char *path)
{
  static const WyrmJobKind kind = WYRM_IMAGE_JOB (images_read);
  WyrmUnderlayLayer *self = owner;
  g_autoptr (GError) error = NULL;
  g_autoptr (GBytes) contents = path ? wyrm_io_read (path, &error) : NULL;

  if (error != NULL)
    wyrm_dialog_error (GTK_WIDGET (self->window), _ ("Could Not Load the Underlay"), error->message,
                       NULL);
  if (contents == NULL)
    return;
  if (self->panel == NULL)
    make_panel (self);

  GtkProgressBar *progress = wyrm_underlay_panel_get_progress (self->panel);

  gtk_widget_set_visible (GTK_WIDGET (progress), TRUE);
  stop_loading (self);
  self->progress_timeout = g_timeout_add_once (PROGRESS_DELAY_MS, show_progress, self);
  self->loading = wyrm_job_start (&kind, wyrm_image_file_new (path, contents), self);
  wyrm_job_watch (self->loading, (WyrmJobWatcher) gtk_progress_bar_set_fraction, progress);
}

static void
load (GSimpleAction *action, GVariant *unused, gpointer data)
{
  WyrmWindow *window = ((WyrmUnderlayLayer *) data)->window;
  g_autofree char *folder = wyrm_window_dup_folder (window);
  const WyrmFileRequest request = { _ ("Load Underlay"), _ ("Pictures and Sheets"),
                                    wyrm_image_sequence_suffixes, folder, NULL };

  wyrm_dialog_open_file (GTK_WIDGET (window), &request, file_chosen, data);
}

static void
show (GSimpleAction *action, GVariant *state, gpointer self)
{
  g_simple_action_set_state (action, state);
  refresh (self);
}

static void
window_unrealized (WyrmUnderlayLayer *self)
{
  remove_underlay (NULL, NULL, self);
}

static void
wyrm_underlay_layer_class_init (WyrmUnderlayLayerClass *klass)
{
}

static void
wyrm_underlay_layer_init (WyrmUnderlayLayer *self)
{
}

void
wyrm_underlay_layer_attach (WyrmWindow *window, WyrmCanvas *canvas)
{
  static const GActionEntry entries[] = {
    { .name = "load", .activate = load },
    { .name = "show", .state = "true", .change_state = show },
    { .name = "adjust", .activate = adjust },
    { .name = "fit", .activate = fit },
    { .name = "remove", .activate = remove_underlay },
  };
  g_autoptr (WyrmUnderlayLayer) self = g_object_new (WYRM_TYPE_UNDERLAY_LAYER, NULL);

  self->window = window;
  self->canvas = canvas;
  g_action_map_add_action_entries (G_ACTION_MAP (self), entries, G_N_ELEMENTS (entries), self);
  gtk_widget_insert_action_group (GTK_WIDGET (window), "underlay", G_ACTION_GROUP (self));
  g_signal_connect_swapped (window, "unrealize", G_CALLBACK (window_unrealized), self);
  refresh (self);
}
