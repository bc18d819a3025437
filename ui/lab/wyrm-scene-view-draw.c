#include "ui/lab/wyrm-scene-view-draw.h"

#include "ui/common/wyrm-cairo.h"
#include "ui/common/wyrm-scene-picture.h"

#include <glib/gi18n.h>
#include <math.h>

enum {
  MARGIN = 8,
  HEAD = 30,
  RULER = 26,
  LANE = 14,
  COLUMN = 2 * LANE + 4,
  LEAST_COLUMNS = 8,
  FORECAST = 30
};

WyrmBoardLook
wyrm_board_look (GtkWidget *widget, WyrmTrial *trial)
{
  const float aspect =
      (float) wyrm_tv_info (wyrm_editor_get_document (wyrm_trial_get_editor (trial))->tv)
          ->pixel_aspect;
  const float width = (float) (gtk_widget_get_width (widget) - 2 * MARGIN - RULER);
  const float height = (float) (gtk_widget_get_height (widget) - HEAD - MARGIN);
  const float line = MAX (MIN (height / WYRM_MAX_SCANLINES,
                               (width - LEAST_COLUMNS * COLUMN) / WYRM_SCREEN_WIDTH / aspect),
                          0.1F);
  const float screen = roundf (WYRM_SCREEN_WIDTH * line * aspect), tall = WYRM_MAX_SCANLINES * line;

  return (WyrmBoardLook){ widget,
                          trial,
                          GRAPHENE_RECT_INIT (MARGIN, HEAD, screen, tall),
                          GRAPHENE_RECT_INIT (MARGIN + screen + RULER, HEAD, width - screen, tall),
                          screen / WYRM_SCREEN_WIDTH,
                          line };
}

static WyrmScenePicture
picture_of (const WyrmBoardLook *look)
{
  return (WyrmScenePicture){ wyrm_trial_get_editor (look->trial),
                             wyrm_trial_get_scene (look->trial), wyrm_trial_get_stage (look->trial),
                             look->screen };
}

graphene_rect_t
wyrm_board_object_box (const WyrmBoardLook *look, int object)
{
  const WyrmScenePicture picture = picture_of (look);

  return wyrm_scene_picture_box (&picture, object);
}

static const WyrmAnalysis *
analysis_of (const WyrmBoardLook *look)
{
  return wyrm_trial_get_analysis (look->trial, wyrm_trial_get_scene (look->trial)->method);
}

static void
draw_number (const WyrmBoardLook *look, cairo_t *cr, int number, const graphene_rect_t *box)
{
  g_autofree char *text = g_strdup_printf ("%d", number);

  wyrm_picture_text (cr, look->widget, text, 10, box);
}

static void
draw_object (const WyrmBoardLook *look, cairo_t *cr, int object)
{
  const WyrmInks *inks = wyrm_editor_get_inks (wyrm_trial_get_editor (look->trial));
  const WyrmActor *actor = &wyrm_trial_get_stage (look->trial)->actors[object];
  const WyrmScenePicture picture = picture_of (look);
  graphene_rect_t box = wyrm_scene_picture_box (&picture, object);
  graphene_point_t middle;

  /* Where it will be in half a second. */
  graphene_rect_get_center (&box, &middle);
  wyrm_picture_set_contrast (cr, inks->rgb[0], 0.3);
  cairo_move_to (cr, middle.x, middle.y);
  cairo_rel_line_to (cr, wyrm_travel (actor->vx, FORECAST) * look->clock,
                     wyrm_travel (actor->vy, FORECAST) * look->line);
  cairo_stroke (cr);

  wyrm_scene_picture_draw (&picture, cr, object);
  wyrm_picture_set_contrast (cr, inks->rgb[0], 0.85);
  draw_number (look, cr, object,
               &GRAPHENE_RECT_INIT (box.origin.x, box.origin.y - 12, box.size.width, 12));
  if (object == wyrm_trial_get_selected (look->trial)) {
    wyrm_picture_box (cr, graphene_rect_inset (&box, -2, -2));
    cairo_stroke (cr);
  }
}

/* A band across the screen, and a bar in the ruler as long as the players that are lacking. */
static void
draw_crowding (const WyrmBoardLook *look, cairo_t *cr, float left, float width, float for_each)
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
wyrm_board_draw_screen (const WyrmBoardLook *look, cairo_t *cr)
{
  const graphene_rect_t *screen = &look->screen;

  wyrm_picture_set_foreground (cr, look->widget, 0.8);
  wyrm_picture_text (cr, look->widget, _ ("Drag the objects. Shaded scanlines flicker."), 12,
                     &GRAPHENE_RECT_INIT (screen->origin.x, 0, screen->size.width, HEAD));
  cairo_save (cr);
  wyrm_picture_box (cr, screen);
  cairo_clip (cr);
  wyrm_picture_set_rgb (cr, wyrm_editor_get_inks (wyrm_trial_get_editor (look->trial))->rgb[0]);
  cairo_paint (cr);
  cairo_set_source_rgba (cr, 1, 0.5, 0.1, 0.14);
  draw_crowding (look, cr, screen->origin.x, screen->size.width, screen->size.width);
  cairo_set_line_width (cr, 1);
  for (int i = 0; i < wyrm_trial_get_stage (look->trial)->n_objects; i++)
    draw_object (look, cr, i);
  cairo_restore (cr);
}

static void
draw_column (const WyrmBoardLook *look, cairo_t *cr, int frame)
{
  static const WyrmRgb lane_colors[] = { 0, 0x1C71D8, 0x8F5D00, 0x813D9C };
  const float left = look->chart.origin.x + (float) (frame * COLUMN);
  const WyrmDrawnBy *drawn_by = wyrm_analysis_frame (analysis_of (look), frame);
  WyrmSpan spans[WYRM_MAX_OBJECTS];

  wyrm_picture_set_foreground (cr, look->widget, 0.07);
  cairo_rectangle (cr, left, HEAD, 2 * LANE, look->chart.size.height);
  cairo_fill (cr);
  wyrm_picture_set_foreground (cr, look->widget, 0.7);
  draw_number (look, cr, frame + 1, &GRAPHENE_RECT_INIT (left, HEAD - 14, 2 * LANE, 14));

  wyrm_stage_spans (wyrm_trial_get_stage (look->trial), frame, spans);
  for (int i = 0; i < analysis_of (look)->n_objects; i++) {
    const graphene_rect_t bar = GRAPHENE_RECT_INIT (
        left + (drawn_by[i] == WYRM_BY_P1 ? LANE : 0), HEAD + spans[i].top * look->line,
        drawn_by[i] == WYRM_BY_BOTH ? 2 * LANE : LANE, spans[i].height * look->line);

    if (drawn_by[i] == 0)
      continue;
    wyrm_picture_set_rgb (cr, lane_colors[drawn_by[i]]);
    wyrm_picture_box (cr, &bar);
    cairo_fill_preserve (cr);
    wyrm_picture_set_foreground (cr, look->widget, i == wyrm_trial_get_selected (look->trial));
    cairo_stroke (cr);
    cairo_set_source_rgb (cr, 1, 1, 1);
    draw_number (look, cr, i, &bar);
  }
}

void
wyrm_board_draw_chart (const WyrmBoardLook *look, cairo_t *cr)
{
  const float ruler = look->chart.origin.x - RULER;

  cairo_set_source_rgba (cr, 1, 0.5, 0.1, 0.6);
  draw_crowding (look, cr, ruler, RULER - 2, 4);
  wyrm_picture_set_foreground (cr, look->widget, 0.8);
  wyrm_picture_text (
      cr, look->widget, _ ("TV frames: P0 on the left, P1 on the right"), 12,
      &GRAPHENE_RECT_INIT (look->chart.origin.x, 0, look->chart.size.width, HEAD - 12));
  for (int y = 0; y < WYRM_MAX_SCANLINES; y += 32)
    draw_number (look, cr, y, &GRAPHENE_RECT_INIT (ruler, HEAD + y * look->line, RULER, 10));
  for (int frame = 0; (float) ((frame + 1) * COLUMN) <= look->chart.size.width + 4; frame++)
    draw_column (look, cr, frame);
}
