#include "export/scene-rom/wyrm-scene-reference.h"

#include "model/wyrm-draw.h"

enum { HMOVE_BAR = 8 };

void
wyrm_scene_moment_follow (WyrmSceneMoment *moment, const uint8_t *ram, bool begins)
{
  moment->frame = begins ? 0 : moment->frame + 1;
  moment->background = wyrm_scene_rom_background (moment->rom, ram);
  for (int i = 0; i < moment->rom->n_objects; i++) {
    const WyrmObject *object = wyrm_scene_object (moment->scene, i);

    moment->objects[i] = wyrm_scene_rom_object (moment->rom, ram, i);
    if (begins)
      moment->playheads[i] = (WyrmPlayhead){ .clip = object->clip };
    else
      wyrm_playhead_advance (&moment->playheads[i],
                             wyrm_document_find_sprite (moment->document, object->sprite),
                             moment->tv);
  }
}

static void
draw_object (const WyrmSceneMoment *moment, int index, int top, uint8_t *screen)
{
  const WyrmSprite *sprite = wyrm_document_find_sprite (
      moment->document, wyrm_scene_object (moment->scene, index)->sprite);
  const WyrmStep *step = wyrm_playhead_step (&moment->playheads[index], sprite);
  const WyrmPlacement placement = { moment->tv,
                                    moment->frame % sprite->shape.n_fields,
                                    moment->objects[index].x,
                                    moment->objects[index].y + top,
                                    step->flip_h,
                                    step->flip_v };

  wyrm_draw_on_screen (moment->document, sprite, wyrm_sprite_find_frame (sprite, step->frame),
                       &placement, screen, wyrm_tv_info (moment->tv)->rows);
}

void
wyrm_scene_moment_draw (const WyrmSceneMoment *moment, const WyrmDrawnBy *drawn_by, uint8_t *screen)
{
  const gsize rows = wyrm_tv_info (moment->tv)->rows, top = (rows - WYRM_MAX_SCANLINES) / 2;

  /* The background begins one line early. */
  memset (screen, 0, rows * WYRM_SCREEN_WIDTH);
  memset (&screen[(top - 1) * WYRM_SCREEN_WIDTH], moment->background,
          (gsize) (WYRM_MAX_SCANLINES + 1) * WYRM_SCREEN_WIDTH);
  for (WyrmDrawnBy player = WYRM_BY_P1; player >= WYRM_BY_P0; player--) {
    for (int i = 0; i < moment->rom->n_objects; i++) {
      if (drawn_by[i] == player)
        draw_object (moment, i, (int) top, screen);
    }
  }
  for (gsize row = 0; row < rows; row++)
    memset (&screen[row * WYRM_SCREEN_WIDTH], 0, HMOVE_BAR);
}
