#include "ui/lab/wyrm-scene-view-draw.h"

#include "flicker/wyrm-composition.h"
#include "ui/common/wyrm-cairo.h"
#include "ui/common/wyrm-scene-picture.h"

#include <glib/gi18n.h>
#include <math.h>

enum {
  MARGIN = 8,
  HEAD = 30,
  SCANLINE_VIEW = 26,
  LANE = 14,
  COLUMN = 2 * LANE + 4,
  LEAST_COLUMNS = 8,
  FORECAST = 30
};

WyrmSceneViewLook
wyrm_scene_view_look (GtkWidget *widget, WyrmLabState *lab)
{
  const float aspect =
      (float) wyrm_tv_info (wyrm_editor_get_document (wyrm_lab_state_get_editor (lab))->tv)
          ->pixel_aspect;
  const float width = (float) (gtk_widget_get_width (widget) - 2 * MARGIN - SCANLINE_VIEW);
  const float height = (float) (gtk_widget_get_height (widget) - HEAD - MARGIN);
  const float line = MAX (MIN (height / WYRM_MAX_SCANLINES,
                               (width - LEAST_COLUMNS * COLUMN) / WYRM_SCREEN_WIDTH / aspect),
                          0.1F);
  const float screen = roundf (WYRM_SCREEN_WIDTH * line * aspect), tall = WYRM_MAX_SCANLINES * line;

  return (WyrmSceneViewLook){ widget,
                              lab,
                              GRAPHENE_RECT_INIT (MARGIN, HEAD, screen, tall),
                              GRAPHENE_RECT_INIT (MARGIN + screen + SCANLINE_VIEW, HEAD,
                                                  width - screen, tall),
                              screen / WYRM_SCREEN_WIDTH,
                              line };
}

graphene_rect_t
wyrm_scene_view_object_box (const WyrmSceneViewLook *look, int object)
{
  const WyrmDocument *document = wyrm_editor_get_document (wyrm_lab_state_get_editor (look->lab));
  WyrmComposition composition;

  wyrm_composition_init (&composition, document, wyrm_lab_state_get_scene (look->lab),
                         wyrm_lab_state_get_motion (look->lab), document->tv, 0);

  /* A flip makes a side negative. */
  const WyrmPose *pose = &composition.poses[object];
  const WyrmSprite *sprite = pose->sprite;
  const float across = pose->step->flip_h != pose->turned ? -look->clock : look->clock;
  const float down =
      (pose->step->flip_v ? -look->line : look->line) * (float) sprite->row_scanlines;
  graphene_rect_t box =
      GRAPHENE_RECT_INIT (look->screen.origin.x + pose->x * look->clock - sprite->origin_x * across,
                          look->screen.origin.y + pose->y * look->line - sprite->origin_y * down,
                          sprite->shape.width * across, sprite->shape.height * down);

  return *graphene_rect_normalize (&box);
}

static const WyrmAnalysis *
analysis_of (const WyrmSceneViewLook *look)
{
  return wyrm_lab_state_get_analysis (look->lab, wyrm_lab_state_get_scene (look->lab)->method);
}

static void
draw_number (const WyrmSceneViewLook *look, cairo_t *cr, int number, const graphene_rect_t *box)
{
  g_autofree char *text = g_strdup_printf ("%d", number);

  wyrm_cairo_text (cr, look->widget, text, 10, box);
}

/* An object's course, number and selection box. */
static void
draw_marks (const WyrmSceneViewLook *look, cairo_t *cr, int object)
{
  const WyrmInks *inks = wyrm_editor_get_inks (wyrm_lab_state_get_editor (look->lab));
  const WyrmMovingObject *moving = &wyrm_lab_state_get_motion (look->lab)->objects[object];
  graphene_rect_t box = wyrm_scene_view_object_box (look, object);
  graphene_point_t middle;

  /* Where it will be in half a second. */
  graphene_rect_get_center (&box, &middle);
  wyrm_cairo_set_contrast (cr, inks->rgb[0], 0.3);
  cairo_move_to (cr, middle.x, middle.y);
  cairo_rel_line_to (cr, wyrm_travel (moving->vx, FORECAST) * look->clock,
                     wyrm_travel (moving->vy, FORECAST) * look->line);
  cairo_stroke (cr);

  wyrm_cairo_set_contrast (cr, inks->rgb[0], 0.85);
  draw_number (look, cr, object,
               &GRAPHENE_RECT_INIT (box.origin.x, box.origin.y - 12, box.size.width, 12));
  if (object == wyrm_lab_state_get_selected (look->lab)) {
    wyrm_cairo_box (cr, graphene_rect_inset (&box, -2, -2));
    cairo_stroke (cr);
  }
}

/* A band across the screen, and a bar in the chart whose length is the number of missing players.
 */
static void
draw_crowding (const WyrmSceneViewLook *look, cairo_t *cr, float left, float width, float for_each)
{
  const WyrmAnalysis *analysis = analysis_of (look);

  for (int y = 0; y < WYRM_MAX_SCANLINES; y++) {
    const int lacking = analysis->demand[y] - analysis->n_players;

    if (lacking > 0)
      cairo_rectangle (cr, left, look->screen.origin.y + y * look->line,
                       MIN (width, for_each * lacking), look->line);
  }
  cairo_fill (cr);
}

void
wyrm_scene_view_draw_screen (const WyrmSceneViewLook *look, cairo_t *cr)
{
  const graphene_rect_t *screen = &look->screen;

  wyrm_cairo_set_foreground (cr, look->widget, 0.8);
  wyrm_cairo_text (cr, look->widget, _ ("Drag the objects. Shaded scanlines flicker."), 12,
                   &GRAPHENE_RECT_INIT (screen->origin.x, 0, screen->size.width, HEAD));
  cairo_save (cr);
  wyrm_cairo_box (cr, screen);
  cairo_clip (cr);
  wyrm_cairo_set_rgb (cr, wyrm_editor_get_inks (wyrm_lab_state_get_editor (look->lab))->rgb[0]);
  cairo_paint (cr);
  cairo_set_source_rgba (cr, 1, 0.5, 0.1, 0.14);
  draw_crowding (look, cr, screen->origin.x, screen->size.width, screen->size.width);
  cairo_set_line_width (cr, 1);
  wyrm_scene_picture_draw (cr, wyrm_lab_state_get_editor (look->lab),
                           wyrm_lab_state_get_scene (look->lab), &look->screen);
  for (int i = 0; i < wyrm_lab_state_get_motion (look->lab)->n_objects; i++)
    draw_marks (look, cr, i);
  cairo_restore (cr);
}

static void
draw_column (const WyrmSceneViewLook *look, cairo_t *cr, int frame)
{
  static const WyrmRgb lane_colors[] = { 0, 0x1C71D8, 0x8F5D00, 0x813D9C };
  const float left = look->chart.origin.x + (float) (frame * COLUMN);
  const WyrmDrawnBy *drawn_by = wyrm_analysis_frame (analysis_of (look), frame);
  WyrmSpan spans[WYRM_MAX_OBJECTS];

  wyrm_cairo_set_foreground (cr, look->widget, 0.07);
  cairo_rectangle (cr, left, HEAD, 2 * LANE, look->chart.size.height);
  cairo_fill (cr);
  wyrm_cairo_set_foreground (cr, look->widget, 0.7);
  draw_number (look, cr, frame + 1, &GRAPHENE_RECT_INIT (left, HEAD - 14, 2 * LANE, 14));

  wyrm_scene_motion_spans (wyrm_lab_state_get_motion (look->lab), frame, spans);
  for (int i = 0; i < analysis_of (look)->n_objects; i++) {
    const graphene_rect_t bar = GRAPHENE_RECT_INIT (
        left + (drawn_by[i] == WYRM_BY_P1 ? LANE : 0), HEAD + spans[i].top * look->line,
        drawn_by[i] == WYRM_BY_BOTH ? 2 * LANE : LANE, spans[i].height * look->line);

    if (drawn_by[i] == 0)
      continue;
    wyrm_cairo_set_rgb (cr, lane_colors[drawn_by[i]]);
    wyrm_cairo_box (cr, &bar);
    cairo_fill_preserve (cr);
    wyrm_cairo_set_foreground (cr, look->widget, i == wyrm_lab_state_get_selected (look->lab));
    cairo_stroke (cr);
    cairo_set_source_rgb (cr, 1, 1, 1);
    draw_number (look, cr, i, &bar);
  }
}

void
wyrm_scene_view_draw_chart (const WyrmSceneViewLook *look, cairo_t *cr)
{
  const float scanline_view = look->chart.origin.x - SCANLINE_VIEW;

  cairo_set_source_rgba (cr, 1, 0.5, 0.1, 0.6);
  draw_crowding (look, cr, scanline_view, SCANLINE_VIEW - 2, 4);
  wyrm_cairo_set_foreground (cr, look->widget, 0.8);
  wyrm_cairo_text (
      cr, look->widget, _ ("TV frames: P0 on the left, P1 on the right"), 12,
      &GRAPHENE_RECT_INIT (look->chart.origin.x, 0, look->chart.size.width, HEAD - 12));
  for (int y = 0; y < WYRM_MAX_SCANLINES; y += 32)
    draw_number (look, cr, y,
                 &GRAPHENE_RECT_INIT (scanline_view, HEAD + y * look->line, SCANLINE_VIEW, 10));
  for (int frame = 0; (float) ((frame + 1) * COLUMN) <= look->chart.size.width + 4; frame++)
    draw_column (look, cr, frame);
}
