#include "flicker/wyrm-composition.h"

#include "model/wyrm-draw.h"
#include "model/wyrm-playback.h"
#include "tv/wyrm-hardware.h"

void
wyrm_composition_init (WyrmComposition *composition, const WyrmDocument *document,
                       const WyrmScene *scene, const WyrmSceneMotion *motion, WyrmTv tv, int frame)
{
  *composition = (WyrmComposition){ document, tv, .n_objects = motion->n_objects };
  for (int i = 0; i < motion->n_objects; i++) {
    const WyrmObject *object = wyrm_scene_object (scene, i);
    WyrmPlayhead playhead = { .clip = object->clip };
    WyrmPose *pose = &composition->poses[i];

    pose->sprite = wyrm_document_find_sprite (document, object->sprite);
    for (int played = 0; played < frame; played++)
      wyrm_playhead_advance (&playhead, pose->sprite, tv);
    pose->step = wyrm_playhead_step (&playhead, pose->sprite);
    pose->field = frame % 2;
    pose->turned = motion->objects[i].turned;
    wyrm_scene_motion_origin (motion, i, frame, &pose->x, &pose->y);
  }
}

static void
draw_pose (const WyrmComposition *composition, const WyrmPose *pose, uint8_t *screen, int n_rows)
{
  const WyrmPlacement placement = { composition->tv,
                                    pose->field % pose->sprite->shape.n_fields,
                                    pose->x,
                                    pose->y + (n_rows - WYRM_MAX_SCANLINES) / 2,
                                    pose->step->flip_h != pose->turned,
                                    pose->step->flip_v };

  wyrm_draw_on_screen (composition->document, pose->sprite,
                       wyrm_sprite_find_frame (pose->sprite, pose->step->frame), &placement, screen,
                       n_rows);
}

void
wyrm_composition_draw (const WyrmComposition *composition, const WyrmDrawnBy *drawn_by,
                       uint8_t *screen, int n_rows)
{
  /* P0 goes last, because it covers P1. */
  for (int in_front = 0; in_front <= WYRM_BY_P0; in_front++) {
    for (int i = 0; i < composition->n_objects; i++) {
      const WyrmDrawnBy players = drawn_by ? drawn_by[i] : WYRM_BY_P0;

      if (players != 0 && (players & WYRM_BY_P0) == in_front)
        draw_pose (composition, &composition->poses[i], screen, n_rows);
    }
  }
}

void
wyrm_composition_draw_as_rom (const WyrmComposition *composition, const WyrmDrawnBy *drawn_by,
                              int background, uint8_t *screen)
{
  const gsize rows = wyrm_tv_info (composition->tv)->rows, top = (rows - WYRM_MAX_SCANLINES) / 2;

  /* The background begins one line early. */
  memset (screen, 0, rows * WYRM_SCREEN_WIDTH);
  memset (&screen[(top - 1) * WYRM_SCREEN_WIDTH], background,
          (gsize) (WYRM_MAX_SCANLINES + 1) * WYRM_SCREEN_WIDTH);
  wyrm_composition_draw (composition, drawn_by, &screen[top * WYRM_SCREEN_WIDTH],
                         WYRM_MAX_SCANLINES);
  for (gsize row = 0; row < rows; row++)
    memset (&screen[row * WYRM_SCREEN_WIDTH], 0, WYRM_HMOVE_BAR);
}

void
wyrm_prediction_draw (const WyrmPrediction *prediction, int frame, uint8_t *screen)
{
  const WyrmDocument *document = prediction->document;
  WyrmComposition composition;

  wyrm_composition_init (&composition, document, prediction->scene, prediction->motion,
                         prediction->tv, frame);
  for (int i = 0; i < composition.n_objects; i++)
    composition.poses[i].field = wyrm_analysis_field (prediction->analysis, i, frame);
  wyrm_composition_draw_as_rom (&composition, wyrm_analysis_frame (prediction->analysis, frame),
                                wyrm_color_value (&document->background, prediction->tv), screen);
}
