/* What the canvas shows besides the frame: the onion skin, the selection and the axes. */
#include "ui/editor/canvas/wyrm-canvas-draw.h"

#include "app/workspace/wyrm-selection.h"
#include "edit/wyrm-layer.h"
#include "ui/common/wyrm-cairo.h"

#include <math.h>

enum { PIVOT_RADIUS = 5 };

void
wyrm_canvas_stroke_mark (cairo_t *cr, gboolean dashed)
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

/* Adds a line along a rectangle of no width or no height. */
static void
add_line (cairo_t *cr, const WyrmViewport *viewport, WyrmRect line)
{
  const graphene_rect_t box = wyrm_viewport_box (viewport, line);

  cairo_move_to (cr, box.origin.x + 0.5, box.origin.y + 0.5);
  cairo_rel_line_to (cr, box.size.width, box.size.height);
}

/* Adds the area's edges that run one way, each as long as it goes on. */
static void
add_edges (cairo_t *cr, const WyrmViewport *viewport, const WyrmArea *area, bool upright)
{
  const WyrmRect box = area->box;
  const WyrmPoint along = { !upright, upright };

  for (int line = 0; line <= (upright ? box.width : box.height); line++) {
    WyrmPoint at = { box.x + along.y * line, box.y + along.x * line };

    for (int i = 0, run = 0; i <= (upright ? box.height : box.width); i++) {
      const bool is_edge = wyrm_area_contains (area, at) !=
                           wyrm_area_contains (area, (WyrmPoint){ at.x - along.y, at.y - along.x });

      if (!is_edge && run > 0)
        add_line (
            cr, viewport,
            (WyrmRect){ at.x - along.x * run, at.y - along.y * run, along.x * run, along.y * run });
      run = is_edge ? run + 1 : 0;
      at = (WyrmPoint){ at.x + along.x, at.y + along.y };
    }
  }
}

static void
add_outline (cairo_t *cr, const WyrmViewport *viewport, const WyrmArea *area)
{
  add_edges (cr, viewport, area, false);
  add_edges (cr, viewport, area, true);
}

static bool
is_lit (gconstpointer surface, WyrmPoint cell)
{
  cairo_surface_t *picture = (cairo_surface_t *) surface;
  const uint32_t *pixels = (const uint32_t *) cairo_image_surface_get_data (picture);

  return pixels[cell.y * cairo_image_surface_get_width (picture) + cell.x] != 0;
}

static void
draw_other_step (const WyrmCanvasState *state, cairo_t *cr, const WyrmStep *step, GdkRGBA tint,
                 gboolean as_outline)
{
  const WyrmTransaction at = wyrm_transaction_peek (state->workspace);
  const WyrmShape shape = at.sprite->shape;
  /* A playfield's background would fill the outline. */
  const unsigned players =
      wyrm_workspace_get_shown_players (state->workspace) & ~wyrm_shape_background_layers (shape);
  cairo_surface_t *surface =
      wyrm_frame_surface_new (wyrm_sprite_find_frame (at.sprite, step->frame),
                              wyrm_editor_get_inks (at.editor), at.cursor.field, players);
  WyrmViewport viewport = *state->viewport;

  viewport.flip_h = step->flip_h;
  viewport.flip_v = step->flip_v;
  if (as_outline) {
    const WyrmArea lit = wyrm_area_where (wyrm_rect_of_canvas (shape), is_lit, surface);

    add_outline (cr, &viewport, &lit);
    cairo_set_line_cap (cr, CAIRO_LINE_CAP_SQUARE);
    cairo_set_source_rgba (cr, 0, 0, 0, tint.alpha);
    cairo_set_line_width (cr, 3);
    cairo_stroke_preserve (cr);
    cairo_set_source_rgba (cr, tint.red, tint.green, tint.blue, fmin (3 * tint.alpha, 1));
    cairo_set_line_width (cr, 1);
    cairo_stroke (cr);
  } else {
    const graphene_rect_t box = wyrm_viewport_picture (&viewport, wyrm_rect_of_canvas (shape));

    wyrm_cairo_paint (cr, surface, &box, &tint);
  }
  cairo_surface_destroy (surface);
}

/* Earlier steps are amber and later ones cyan, which both show on black and on red. */
void
wyrm_canvas_draw_onion_skin (const WyrmCanvasState *state, cairo_t *cr, gboolean as_outlines)
{
  static const GdkRGBA tints[] = { { 1, 0.8F, 0.3F, 1 }, { 0.3F, 0.85F, 1, 1 } };
  const WyrmTransaction at = wyrm_transaction_peek (state->workspace);
  const int count = (int) at.clip->steps->len;

  if (!at.view.onion || at.view.playing)
    return;
  for (int distance = MIN (WYRM_MAX_ONION_STEPS, count - 1); distance > 0; distance--) {
    for (int later = 1; later >= 0; later--) {
      const int step = at.cursor.step + (later ? distance : -distance);
      const bool is_earlier_too =
          later && at.clip->mode == WYRM_CLIP_LOOP && count - distance <= at.view.onion_steps[0];
      GdkRGBA tint = tints[later];

      tint.alpha = (float) at.view.onion_opacity / 100 / (float) distance;
      if (distance <= at.view.onion_steps[later] && !is_earlier_too &&
          (at.clip->mode == WYRM_CLIP_LOOP || (step >= 0 && step < count)))
        draw_other_step (state, cr, wyrm_clip_step (at.clip, (step + count) % count), tint,
                         as_outlines);
    }
  }
}

static void
draw_pivot (cairo_t *cr, const WyrmViewport *viewport, WyrmSpot pivot)
{
  const graphene_rect_t cell = wyrm_viewport_picture (viewport, (WyrmRect){ 0, 0, 1, 1 });

  cairo_new_sub_path (cr);
  cairo_arc (cr, cell.origin.x + pivot.x * cell.size.width,
             cell.origin.y + pivot.y * cell.size.height, PIVOT_RADIUS, 0, 2 * G_PI);
  wyrm_canvas_stroke_mark (cr, FALSE);
}

void
wyrm_canvas_draw_guides (const WyrmCanvasState *state, cairo_t *cr)
{
  const WyrmTransaction at = wyrm_transaction_peek (state->workspace);
  const WyrmSprite *sprite = at.sprite;

  if (at.view.symmetry[0])
    add_line (cr, state->viewport, (WyrmRect){ sprite->origin_x, 0, 0, sprite->shape.height });
  if (at.view.symmetry[1])
    add_line (cr, state->viewport, (WyrmRect){ 0, sprite->origin_y, sprite->shape.width, 0 });
  wyrm_canvas_stroke_mark (cr, FALSE);

  if (at.view.selection.width > 0) {
    add_outline (cr, state->viewport, &at.view.selected);
    wyrm_canvas_stroke_mark (cr, TRUE);
  }
  for (int corner = 0; wyrm_view_has_handles (&at.view) && corner < 4; corner++) {
    graphene_rect_t handle = wyrm_viewport_handle (state->viewport, at.view.selection, corner);

    wyrm_cairo_box (cr, graphene_rect_inset (&handle, 1.5F, 1.5F));
    wyrm_canvas_stroke_mark (cr, FALSE);
  }
  if (at.view.tool == WYRM_TOOL_ROTATE)
    draw_pivot (cr, state->viewport, wyrm_selection_pivot (&at));
}
