#include "export/scene-rom/wyrm-scene-reference.h"

#include "flicker/wyrm-composition.h"

void
wyrm_scene_reference_follow (WyrmSceneReference *reference, const uint8_t *ram, bool begins)
{
  reference->frame = begins ? 0 : reference->frame + 1;
  reference->background = wyrm_scene_rom_background (reference->rom, ram);
  if (reference->rom->large != WYRM_NO_OBJECT)
    reference->large = wyrm_scene_rom_large_look (reference->rom, ram);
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
  const WyrmSceneRom *rom = reference->rom;
  WyrmComposition composition = { reference->document, reference->tv, .n_objects = rom->n_objects };

  for (int i = 0; i < composition.n_objects; i++) {
    const WyrmSprite *sprite = wyrm_document_find_sprite (
        reference->document, wyrm_scene_object (reference->scene, i)->sprite);
    const WyrmLargeLook look =
        i == rom->large ? reference->large
                        : (WyrmLargeLook){ reference->playheads[i],
                                           .field = reference->frame / rom->field_frames[i] % 2 };

    composition.poses[i] = (WyrmPose){ sprite,
                                       wyrm_playhead_step (&look.playhead, sprite),
                                       reference->objects[i].x,
                                       reference->objects[i].y,
                                       look.field,
                                       look.turned };
  }
  wyrm_composition_draw_as_rom (&composition, drawn_by, reference->background, screen);
}
