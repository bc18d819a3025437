#include "export/scene-rom/wyrm-scene-reference.h"

#include "flicker/wyrm-composition.h"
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

void
wyrm_scene_reference_draw (const WyrmSceneReference *reference, const WyrmDrawnBy *drawn_by,
                           uint8_t *screen)
{
  const gsize rows = wyrm_tv_info (reference->tv)->rows, top = (rows - WYRM_MAX_SCANLINES) / 2;
  WyrmComposition composition = { reference->document, reference->tv, reference->frame,
                                  .n_objects = reference->rom->n_objects };

  for (int i = 0; i < composition.n_objects; i++) {
    const WyrmSprite *sprite = wyrm_document_find_sprite (
        reference->document, wyrm_scene_object (reference->scene, i)->sprite);

    composition.poses[i] =
        (WyrmPose){ sprite, wyrm_playhead_step (&reference->playheads[i], sprite),
                    reference->objects[i].x, reference->objects[i].y };
  }

  /* The background begins one line early. */
  memset (screen, 0, rows * WYRM_SCREEN_WIDTH);
  memset (&screen[(top - 1) * WYRM_SCREEN_WIDTH], reference->background,
          (gsize) (WYRM_MAX_SCANLINES + 1) * WYRM_SCREEN_WIDTH);
  wyrm_composition_draw (&composition, drawn_by, screen, (int) rows);
  for (gsize row = 0; row < rows; row++)
    memset (&screen[row * WYRM_SCREEN_WIDTH], 0, WYRM_HMOVE_BAR);
}
