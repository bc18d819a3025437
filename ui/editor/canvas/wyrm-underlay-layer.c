#include "ui/editor/canvas/wyrm-underlay-layer.h"

#include "app/workspace/wyrm-transaction.h"
#include "ui/common/wyrm-activity.h"
#include "ui/common/wyrm-cairo.h"
#include "ui/common/wyrm-dialogs.h"
#include "ui/common/wyrm-image-surface.h"

#include <glib/gi18n.h>
#include <math.h>

enum { USUAL_OPACITY = 50 };

/* The window owns it. */
typedef struct WyrmUnderlayLayer {
  WyrmWindow *window;
  WyrmCanvas *canvas;
  WyrmPath path; /* of the picture that is held, is being read, or could not be read */

  /* Owned, or NULL. */
  WyrmImageSequence *images;
  cairo_surface_t *surface;
  guint surface_picture;
  WyrmRect surface_area;
} Layer;

/* The input of a job, and its result. */
typedef struct {
  WyrmPath path;
  WyrmId new_for;            /* the sprite that is to get it as a new underlay, or 0 */
  WyrmImageSequence *images; /* owned; or else */
  GError *error;             /* owned */
} Reading;

static Layer *
layer_of (gpointer window)
{
  return wyrm_window_get_parts (window)->underlay;
}

/* The picture's frames, as an underlay cuts them. */
static WyrmGrid
grid_of (const WyrmImageSequence *images, const WyrmUnderlay *underlay)
{
  const int columns = MIN (underlay->columns, images->width);
  const int rows = MIN (underlay->rows, images->height);

  return (WyrmGrid){ .first = { 0, 0, images->width / columns, images->height / rows },
                     .columns = columns,
                     .rows = rows };
}

static cairo_surface_t *
surface_for_step (Layer *self, const WyrmUnderlay *underlay, int step)
{
  const WyrmGrid grid = grid_of (self->images, underlay);
  const int index = underlay->first - 1 + step;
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
  Layer *self = data;
  const WyrmTransaction at = wyrm_transaction_peek (wyrm_window_get_workspace (self->window));
  const WyrmUnderlay *underlay = &at.sprite->underlay;
  const graphene_rect_t box = wyrm_viewport_picture (
      viewport, (WyrmRect){ underlay->left, underlay->top, underlay->width, underlay->height });

  if (self->images == NULL || underlay->picture != self->path || at.view.hides_underlay)
    return;
  cairo_push_group (cr);
  wyrm_cairo_paint (cr, surface_for_step (self, underlay, at.cursor.step), &box, NULL);
  cairo_pop_group_to_source (cr);
  cairo_paint_with_alpha (cr, underlay->opacity / 100.0);
}

/* A frame of the canvas's own size was drawn in cells. Any other has square pixels. */
static void
fit (WyrmTransaction *edit, const WyrmImageSequence *images)
{
  WyrmUnderlay *underlay = &edit->sprite->underlay;
  const WyrmShape shape = edit->sprite->shape;
  const WyrmRect frame = grid_of (images, underlay).first;
  const bool in_cells = frame.width == shape.width && frame.height == shape.height;
  const double wide =
      frame.width / (in_cells ? 1 : wyrm_cell_aspect (edit->document, edit->sprite));
  const double scale = fmin (shape.width / wide, (double) shape.height / frame.height);

  underlay->width = MAX ((int) lround (wide * scale), 1);
  underlay->height = MAX ((int) lround (frame.height * scale), 1);
  underlay->left = (shape.width - underlay->width) / 2;
  underlay->top = (shape.height - underlay->height) / 2;
}

static void
hold_images (Layer *self, WyrmPath path, WyrmImageSequence *images)
{
  g_clear_pointer (&self->images, wyrm_image_sequence_unref);
  g_clear_pointer (&self->surface, cairo_surface_destroy);
  self->path = path;
  self->images = images;
}

static void
lay_under_sprite (Layer *self)
{
  WyrmTransaction edit =
      wyrm_transaction_begin (wyrm_window_get_workspace (self->window), _ ("Load Underlay"));
  const WyrmShape shape = edit.sprite->shape;
  const WyrmImageSequence *images = self->images;
  const bool is_strip = images->height == shape.height && images->width % shape.width == 0;

  edit.sprite->underlay = (WyrmUnderlay){
    self->path,
    USUAL_OPACITY,
    .columns = is_strip ? MIN (images->width / shape.width, WYRM_MAX_FRAMES) : 1,
    .rows = 1,
    .first = 1,
  };
  fit (&edit, images);
  edit.view.hides_underlay = false;
  if (wyrm_transaction_finish (&edit))
    wyrm_editor_notice (edit.editor, _ ("The tool Move Underlay (Shift+W) drags it into place."));
}

static gpointer
read_picture (gpointer input, WyrmProgress *progress, GError **error)
{
  Reading *reading = g_memdup2 (input, sizeof *reading);
  g_autoptr (GBytes) contents = wyrm_fetch_file (reading->path, &reading->error);

  if (contents != NULL) {
    gpointer file = wyrm_image_file_new (reading->path, contents);

    reading->images = wyrm_image_file_read (file, progress, &reading->error);
    wyrm_image_file_free (file);
  }
  return reading;
}

static void
reading_free (gpointer data)
{
  Reading *reading = data;

  g_clear_pointer (&reading->images, wyrm_image_sequence_unref);
  g_clear_error (&reading->error);
  g_free (reading);
}

/* After a failure, any underlay that was there stays. */
static void
take_reading (Layer *self, Reading *reading)
{
  WyrmEditor *editor = wyrm_window_get_editor (self->window);
  const WyrmSprite *sprite = wyrm_editor_get_sprite (editor);

  if (reading->new_for != 0 && reading->error != NULL) {
    wyrm_dialog_error (GTK_WIDGET (self->window), _ ("Could Not Load the Underlay"),
                       reading->error->message, NULL);
  } else if (reading->error != NULL) {
    g_autofree char *text =
        g_strdup_printf (_ ("The underlay cannot be shown. %s"), reading->error->message);

    wyrm_editor_notice (editor, text);
  } else if (reading->new_for == sprite->id || reading->path == self->path) {
    hold_images (self, reading->path, g_steal_pointer (&reading->images));
    if (reading->new_for == sprite->id)
      lay_under_sprite (self);
    gtk_widget_queue_draw (GTK_WIDGET (self->canvas));
  }
}

static void
picture_read (gpointer window, gpointer reading, const GError *cancelled)
{
  if (reading == NULL)
    return;
  take_reading (layer_of (window), reading);
  reading_free (reading);
}

static void
start_reading (WyrmWindow *window, WyrmPath path, WyrmId new_for)
{
  static const WyrmJobKind kind = { read_picture, picture_read, g_free, reading_free };
  const Reading reading = { .path = path, .new_for = new_for };

  wyrm_activity_run (GTK_WIDGET (window), _ ("Reading the underlay"), &kind,
                     g_memdup2 (&reading, sizeof reading), window);
}

static void
follow (WyrmWindow *window)
{
  const WyrmPath path = wyrm_editor_get_sprite (wyrm_window_get_editor (window))->underlay.picture;

  if (path == NULL || path == layer_of (window)->path)
    return;
  hold_images (layer_of (window), path, NULL);
  start_reading (window, path, 0);
}

static void
file_chosen (gpointer window, const char *path)
{
  if (path != NULL)
    start_reading (window, wyrm_path (path),
                   wyrm_editor_get_sprite (wyrm_window_get_editor (window))->id);
}

static void
load (WyrmWindow *window)
{
  g_autofree char *folder = wyrm_window_dup_folder (window);
  const WyrmFileRequest request = { _ ("Load Underlay"), _ ("Pictures and Sheets"),
                                    wyrm_image_sequence_suffixes, folder, NULL };

  wyrm_dialog_open_file (GTK_WIDGET (window), &request, file_chosen, window);
}

static void
fit_again (GtkWidget *window, WyrmWorkspace *workspace)
{
  WyrmTransaction edit = wyrm_transaction_begin (workspace, _ ("Move Underlay"));

  if (layer_of (window)->images != NULL)
    fit (&edit, layer_of (window)->images);
  wyrm_transaction_finish (&edit);
}

static gboolean
shows_sprite (WyrmEditor *editor)
{
  return wyrm_editor_get_scene (editor) == NULL;
}

gboolean
wyrm_underlay_exists (WyrmEditor *editor)
{
  return shows_sprite (editor) && wyrm_editor_get_sprite (editor)->underlay.picture != NULL;
}

static void
layer_free (gpointer self, GObject *window)
{
  hold_images (self, NULL, NULL);
  g_free (self);
}

void
wyrm_underlay_layer_attach (WyrmWindow *window, WyrmCanvas *canvas)
{
  static const WyrmWindowCommand commands[] = {
    { "load-underlay", .run = load, .is_enabled = shows_sprite },
    { "fit-underlay", NULL, wyrm_underlay_exists, .edit = fit_again },
    { 0 },
  };
  Layer *self = g_memdup2 (&(Layer){ .window = window, .canvas = canvas }, sizeof *self);

  wyrm_window_get_parts (window)->underlay = self;
  g_object_weak_ref (G_OBJECT (window), layer_free, self);
  wyrm_window_add_commands (window, commands);
  wyrm_workspace_watch (wyrm_window_get_workspace (window), G_CALLBACK (follow), window);
  wyrm_underlay_layer_show_on (window, canvas);
}

void
wyrm_underlay_layer_show_on (WyrmWindow *window, WyrmCanvas *canvas)
{
  wyrm_canvas_set_underlay (canvas, draw, layer_of (window));
}
