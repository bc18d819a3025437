/* The canvas's picture, from the background up to the marks on top of it. */
#include "ui/editor/canvas/wyrm-canvas-draw.h"

#include "app/workspace/wyrm-transaction.h"
#include "ui/common/wyrm-cairo.h"
#include "ui/editor/canvas/wyrm-canvas-underlay.h"

#define UNDERLAY_KEY "wyrm-canvas-underlay"

typedef struct {
  WyrmCanvasUnderlay draw;
  gpointer data;
} Underlay;

typedef struct {
  cairo_t *cr;
  const WyrmCanvasLook *look;
  WyrmTransaction at;
  const WyrmFrame *frame;
  const WyrmInks *inks;
  graphene_rect_t box;
} Scene;

static graphene_rect_t
box_of (const Scene *scene, WyrmRect cells)
{
  return wyrm_viewport_box (scene->look->viewport, cells);
}

static void
add_cells (const Scene *scene, WyrmRect cells, float inset)
{
  graphene_rect_t box = box_of (scene, cells);

  wyrm_cairo_box (scene->cr, graphene_rect_inset (&box, inset, inset));
}

static void
draw_frame (const Scene *scene, const WyrmFrame *frame, const GdkRGBA *tint)
{
  const WyrmViewport *viewport = scene->look->viewport;
  const graphene_rect_t exact = GRAPHENE_RECT_INIT (
      viewport->x, viewport->y, frame->shape.width * viewport->row_height * viewport->aspect,
      scene->box.size.height);
  cairo_surface_t *surface =
      wyrm_frame_surface_new (frame, scene->inks, scene->at.cursor.field,
                              wyrm_workspace_get_shown_players (scene->look->workspace));

  wyrm_cairo_paint (scene->cr, surface, &exact, tint);
  cairo_surface_destroy (surface);
}

void
wyrm_canvas_set_underlay (WyrmWorkspace *workspace, WyrmCanvasUnderlay draw, gpointer data)
{
  g_object_set_data_full (G_OBJECT (workspace), UNDERLAY_KEY,
                          draw ? g_memdup2 (&(Underlay){ draw, data }, sizeof (Underlay)) : NULL,
                          g_free);
  g_signal_emit_by_name (workspace, "changed", WYRM_CHANGE_VIEW);
}

static void
draw_underlay (const Scene *scene)
{
  const Underlay *underlay = g_object_get_data (G_OBJECT (scene->look->workspace), UNDERLAY_KEY);

  if (underlay != NULL)
    underlay->draw (underlay->data, scene->cr, scene->look->viewport);
}

/* The step before is warm and strong, and the step after cool and faint. */
static void
draw_onion_skin (const Scene *scene)
{
  static const GdkRGBA tints[] = { { 1, 0.45F, 0.4F, 0.38F }, { 0.35F, 0.65F, 1, 0.24F } };
  const WyrmClip *clip = scene->at.clip;
  const int count = (int) clip->steps->len;

  for (int i = 1; i >= 0; i--) {
    const int step = scene->at.cursor.step + (i == 0 ? -1 : 1);

    if (clip->mode == WYRM_CLIP_LOOP || (step >= 0 && step < count))
      draw_frame (scene,
                  wyrm_sprite_find_frame (scene->at.sprite,
                                          wyrm_clip_step (clip, (step + count) % count)->frame),
                  &tints[i]);
  }
}

static void
add_vertical (const Scene *scene, int x, int y, int rows)
{
  const graphene_rect_t box = box_of (scene, (WyrmRect){ x, y, 0, rows });

  cairo_rectangle (scene->cr, box.origin.x, box.origin.y, 1, box.size.height);
}

static void
add_horizontal (const Scene *scene, int y)
{
  const graphene_rect_t box = box_of (scene, (WyrmRect){ 0, y, scene->frame->shape.width, 0 });

  cairo_rectangle (scene->cr, box.origin.x, box.origin.y, box.size.width, 1);
}

/* The eight bits that the cursor's player has on each row. */
static void
draw_reach (const Scene *scene)
{
  const WyrmRow *rows =
      wyrm_frame_rows (scene->frame, MAX (scene->at.cursor.field, 0), scene->at.cursor.player);

  for (int y = 0; y < scene->frame->shape.height; y++) {
    for (int bit = 0; bit < WYRM_PLAYER_BITS; bit++)
      add_cells (scene, (WyrmRect){ rows[y].left + bit * rows[y].width, y, rows[y].width, 1 },
                 scene->look->viewport->row_height >= 4);
  }
  wyrm_cairo_set_contrast (scene->cr, scene->inks->rgb[0], 0.16);
  cairo_fill (scene->cr);
}

/* Lines that cross are filled apart, which spares cairo from working out their overlaps. */
static void
draw_grid (const Scene *scene)
{
  const WyrmShape shape = scene->frame->shape;

  if (scene->look->viewport->row_height >= 5) {
    cairo_set_source_rgba (scene->cr, 0.5, 0.5, 0.5, 0.16);
    for (int x = 1; x < shape.width; x++)
      add_vertical (scene, x, 0, shape.height);
    cairo_fill (scene->cr);
    for (int y = 1; y < shape.height; y++)
      add_horizontal (scene, y);
    cairo_fill (scene->cr);
  }
  add_vertical (scene, scene->at.sprite->origin_x, 0, shape.height);
  add_horizontal (scene, scene->at.sprite->origin_y);
  cairo_set_source_rgba (scene->cr, 0.5, 0.6, 0.8, 0.45);
  cairo_fill (scene->cr);
}

/* Where the rows differ from the sketch: a patch of what was painted, with a slash across it. */
static void
draw_lost_cells (const Scene *scene)
{
  const WyrmFrame *frame = scene->frame;
  g_autofree WyrmCell *shown = wyrm_draw_cells (frame);

  cairo_set_line_width (scene->cr, 1);
  for (int i = 0; i < frame->shape.width * frame->shape.height; i++) {
    const WyrmRect cell = { i % frame->shape.width, i / frame->shape.width, 1, 1 };
    const WyrmCell wanted = frame->sketch[i];

    if (wyrm_cell_equal (wanted, shown[i]))
      continue;

    const graphene_rect_t box = box_of (scene, cell);

    add_cells (scene, cell, box.size.height / 4);
    wyrm_cairo_set_rgb (scene->cr, wyrm_inks_cell (scene->inks, wanted));
    cairo_fill (scene->cr);
    if (wyrm_cell_is_dim (shown[i], wanted))
      continue;
    cairo_move_to (scene->cr, box.origin.x, box.origin.y + box.size.height);
    cairo_rel_line_to (scene->cr, box.size.width, -box.size.height);
    wyrm_cairo_set_contrast (scene->cr, wyrm_inks_cell (scene->inks, shown[i]), 0.7);
    cairo_stroke (scene->cr);
  }
}

/* Strokes the path in white on black, so that it shows on any colour. */
static void
outline (cairo_t *cr, gboolean dashed)
{
  static const double dashes[] = { 4, 4 };

  cairo_save (cr);
  cairo_set_source_rgba (cr, 0, 0, 0, 0.8);
  cairo_set_line_width (cr, dashed ? 1 : 3);
  cairo_stroke_preserve (cr);
  cairo_set_source_rgb (cr, 1, 1, 1);
  cairo_set_line_width (cr, 1);
  cairo_set_dash (cr, dashes, dashed ? G_N_ELEMENTS (dashes) : 0, 0);
  cairo_stroke (cr);
  cairo_restore (cr);
}

static void
draw_launch_point (const Scene *scene, const WyrmStep *step)
{
  const WyrmSprite *sprite = scene->at.sprite;
  const graphene_rect_t box = box_of (scene, (WyrmRect){ sprite->origin_x + step->launch_x,
                                                         sprite->origin_y + step->launch_y, 1, 1 });
  graphene_point_t at;

  graphene_rect_get_center (&box, &at);
  cairo_new_sub_path (scene->cr);
  cairo_arc (scene->cr, at.x, at.y, 7, 0, 2 * G_PI);
  cairo_move_to (scene->cr, at.x - 11, at.y);
  cairo_rel_line_to (scene->cr, 22, 0);
  cairo_move_to (scene->cr, at.x, at.y - 11);
  cairo_rel_line_to (scene->cr, 0, 22);
  outline (scene->cr, FALSE);
}

/* The cells that a press would paint. */
static WyrmRect
pen_at (const Scene *scene, WyrmPoint at)
{
  const WyrmView *view = &scene->at.view;

  if (view->tool > WYRM_TOOL_ELLIPSE)
    return (WyrmRect){ at.x, at.y, 1, 1 };
  if (!view->direct)
    return wyrm_nib_at (at, wyrm_workspace_get_nib (scene->look->workspace));

  const WyrmRow *row = &wyrm_frame_rows (scene->frame, MAX (scene->at.cursor.field, 0),
                                         scene->at.cursor.player)[at.y];

  return (WyrmRect){ at.x - ((at.x - row->left) & (row->width - 1)), at.y, row->width, 1 };
}

static void
draw_marks (const Scene *scene)
{
  const WyrmStep *step = wyrm_clip_step (scene->at.clip, scene->at.cursor.step);
  const WyrmPoint *pen = scene->look->shows_caret
                             ? &scene->at.view.caret
                             : wyrm_workspace_get_pointer (scene->look->workspace);

  if (step->launches)
    draw_launch_point (scene, step);
  if (scene->at.view.selection.width > 0) {
    add_cells (scene, scene->at.view.selection, 0.5F);
    outline (scene->cr, TRUE);
  }
  if (pen != NULL && wyrm_rect_contains (wyrm_rect_of_canvas (scene->frame->shape), *pen)) {
    add_cells (scene, pen_at (scene, *pen), 0.5F);
    outline (scene->cr, FALSE);
  }
}

void
wyrm_canvas_draw_picture (const WyrmCanvasLook *look, cairo_t *cr)
{
  WyrmEditor *editor = wyrm_workspace_get_editor (look->workspace);
  const WyrmFrame *frame = wyrm_editor_get_frame (editor);
  const Scene scene = {
    .cr = cr,
    .look = look,
    .at = wyrm_transaction_peek (look->workspace),
    .frame = frame,
    .inks = wyrm_editor_get_inks (editor),
    .box = wyrm_viewport_box (look->viewport, wyrm_rect_of_canvas (frame->shape)),
  };

  cairo_save (cr);
  wyrm_cairo_box (cr, &scene.box);
  cairo_clip (cr);
  wyrm_cairo_set_rgb (cr, scene.inks->rgb[0]);
  cairo_paint (cr);
  draw_underlay (&scene);
  if (scene.at.view.onion && !scene.at.view.playing)
    draw_onion_skin (&scene);
  if (scene.at.view.direct)
    draw_reach (&scene);
  draw_frame (&scene, frame, NULL);
  if (frame->sketch != NULL && scene.at.view.marks)
    draw_lost_cells (&scene);
  if (scene.at.view.grid)
    draw_grid (&scene);
  cairo_restore (cr);
  draw_marks (&scene);
}
