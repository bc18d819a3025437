#include "export/scene-rom/wyrm-scene-reference.h"

#include "model/wyrm-draw.h"
#include "tv/wyrm-hardware.h"

void
wyrm_scene_reference_follow (WyrmSceneReference *reference, const uint8_t *ram, bool begins)
{
  reference->frame = begins ? 0 : reference->frame + 1;
  reference->background = wyrm_scene_rom_background (reference->rom, ram);
  for (int i = 0; i < reference->rom->n_objects; i++) {
    const WyrmObject *object = wyrm_scene_object (reference->scene, i);

    reference->objects[i] = wyrm_scene_rom_object (reference->rom, ram, i);
    if (begins)
      reference->playheads[i] = (WyrmPlayhead){ .clip = object->clip };
    else
      wyrm_playhead_advance (&reference->playheads[i],
                             wyrm_document_find_sprite (reference->document, object->sprite),
                             reference->tv);
  }
}

static void
draw_object (const WyrmSceneReference *reference, int index, int top, uint8_t *screen)
{
  const WyrmSprite *sprite = wyrm_document_find_sprite (
      reference->document, wyrm_scene_object (reference->scene, index)->sprite);
  const WyrmStep *step = wyrm_playhead_step (&reference->playheads[index], sprite);
  const WyrmPlacement placement = { reference->tv,
                                    reference->frame % sprite->shape.n_fields,
                                    reference->objects[index].x,
                                    reference->objects[index].y + top,
                                    step->flip_h,
                                    step->flip_v };

  wyrm_draw_on_screen (reference->document, sprite, wyrm_sprite_find_frame (sprite, step->frame),
                       &placement, screen, wyrm_tv_info (reference->tv)->rows);
}

void
wyrm_scene_reference_draw (const WyrmSceneReference *reference, const WyrmDrawnBy *drawn_by,
                           uint8_t *screen)
{
  const gsize rows = wyrm_tv_info (reference->tv)->rows, top = (rows - WYRM_MAX_SCANLINES) / 2;

  /* The background begins one line early. */
  memset (screen, 0, rows * WYRM_SCREEN_WIDTH);
  memset (&screen[(top - 1) * WYRM_SCREEN_WIDTH], reference->background,
          (gsize) (WYRM_MAX_SCANLINES + 1) * WYRM_SCREEN_WIDTH);
  for (WyrmDrawnBy player = WYRM_BY_P1; player >= WYRM_BY_P0; player--) {
    for (int i = 0; i < reference->rom->n_objects; i++) {
      if (drawn_by[i] == player)
        draw_object (reference, i, (int) top, screen);
    }
  }
  for (gsize row = 0; row < rows; row++)
    memset (&screen[row * WYRM_SCREEN_WIDTH], 0, WYRM_HMOVE_BAR);
}
