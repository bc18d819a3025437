#include "ui/common/wyrm-scene-picture.h"

#include "ui/common/wyrm-cairo.h"

static const WyrmSprite *
sprite_of (const WyrmScenePicture *picture, int object)
{
  return wyrm_document_find_sprite (wyrm_editor_get_document (picture->editor),
                                    wyrm_scene_object (picture->scene, object)->sprite);
}

static const WyrmStep *
first_step (const WyrmScenePicture *picture, int object)
{
  const WyrmId clip = wyrm_scene_object (picture->scene, object)->clip;

  return wyrm_clip_step (wyrm_sprite_find_clip (sprite_of (picture, object), clip), 0);
}

/* The canvas from the corner of its first cell; a flip makes a side negative. */
static graphene_rect_t
flipped_box (const WyrmScenePicture *picture, int object)
{
  const WyrmSprite *sprite = sprite_of (picture, object);
  const WyrmStep *step = first_step (picture, object);
  const float clock = picture->screen.size.width / WYRM_SCREEN_WIDTH;
  const float line = picture->screen.size.height / WYRM_MAX_SCANLINES;
  const float across = step->flip_h ? -clock : clock;
  const float down = (step->flip_v ? -line : line) * (float) sprite->row_scanlines;
  int x, y;

  wyrm_scene_motion_origin (picture->motion, object, 0, &x, &y);
  return GRAPHENE_RECT_INIT (picture->screen.origin.x + x * clock - sprite->origin_x * across,
                             picture->screen.origin.y + y * line - sprite->origin_y * down,
                             sprite->shape.width * across, sprite->shape.height * down);
}

graphene_rect_t
wyrm_scene_picture_box (const WyrmScenePicture *picture, int object)
{
  graphene_rect_t box = flipped_box (picture, object);

  return *graphene_rect_normalize (&box);
}

void
wyrm_scene_picture_draw (const WyrmScenePicture *picture, cairo_t *cr, int object)
{
  const graphene_rect_t box = flipped_box (picture, object);
  cairo_surface_t *surface = wyrm_frame_surface_new (
      wyrm_sprite_find_frame (sprite_of (picture, object), first_step (picture, object)->frame),
      wyrm_editor_get_inks (picture->editor), WYRM_ALL_FIELDS, WYRM_ALL_PLAYERS);

  wyrm_cairo_paint (cr, surface, &box, NULL);
  cairo_surface_destroy (surface);
}

void
wyrm_scene_thumbnail (cairo_t *cr, WyrmEditor *editor, const WyrmScene *scene,
                      const graphene_rect_t *box)
{
  WyrmSceneMotion motion;
  const WyrmScenePicture picture = { editor, scene, &motion, *box };

  wyrm_scene_motion_init (&motion, wyrm_editor_get_document (editor), scene);
  wyrm_cairo_set_rgb (cr, wyrm_editor_get_inks (editor)->rgb[0]);
  wyrm_cairo_box (cr, box);
  cairo_fill (cr);
  for (int object = 0; object < motion.n_objects; object++)
    wyrm_scene_picture_draw (&picture, cr, object);
}
