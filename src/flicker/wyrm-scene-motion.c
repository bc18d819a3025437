#include "flicker/wyrm-scene-motion.h"

static int
wrap (int value, int period)
{
  return (value % period + period) % period;
}

int
wyrm_travel (int velocity, int frame)
{
  const gint64 sixteenths = (gint64) velocity * (frame - frame % 2);

  return (int) ((sixteenths - (sixteenths & (WYRM_VELOCITY_UNIT - 1))) / WYRM_VELOCITY_UNIT);
}

static bool
launches (const WyrmClip *clip)
{
  for (guint i = 0; i < clip->steps->len; i++) {
    if (wyrm_clip_step (clip, i)->launches)
      return true;
  }
  return false;
}

const WyrmClip *
wyrm_launch_clip (const WyrmSprite *sprite, const WyrmObject *object)
{
  const WyrmClip *clip = wyrm_sprite_find_clip (sprite, object->clip);

  if (object->role != WYRM_ROLE_SHIP || sprite->shape.n_players == 1)
    return NULL;
  for (guint i = 0; !launches (clip); i++) {
    if (i == sprite->clips->len)
      return NULL;
    clip = wyrm_sprite_clip (sprite, i);
  }
  return clip;
}

/* Raises the scanlines above and below the origin to what a clip, and those that follow it, need.
 */
static void
measure (const WyrmSprite *sprite, WyrmId clip_id, int *above, int *below)
{
  const int over = sprite->origin_y * sprite->row_scanlines;
  const int under = sprite->shape.height * sprite->row_scanlines - over;

  for (guint n = 0; n < sprite->clips->len && clip_id != 0; n++) {
    const WyrmClip *clip = wyrm_sprite_find_clip (sprite, clip_id);

    for (guint i = 0; i < clip->steps->len; i++) {
      const bool flipped = wyrm_clip_step (clip, i)->flip_v;

      *above = MAX (*above, flipped ? under : over);
      *below = MAX (*below, flipped ? over : under);
    }
    clip_id = clip->mode == WYRM_CLIP_NEXT ? clip->next : 0;
  }
}

void
wyrm_scene_motion_init (WyrmSceneMotion *motion, const WyrmDocument *document,
                        const WyrmScene *scene)
{
  *motion = (WyrmSceneMotion){ .n_objects = (int) MIN (scene->objects->len, WYRM_MAX_OBJECTS) };
  for (int i = 0; i < motion->n_objects; i++) {
    const WyrmObject *object = wyrm_scene_object (scene, i);
    const WyrmSprite *sprite = wyrm_document_find_sprite (document, object->sprite);
    const bool drifts = object->role != WYRM_ROLE_SHIP;
    const WyrmClip *launch_clip = wyrm_launch_clip (sprite, object);
    int above = G_MININT, below = G_MININT;

    measure (sprite, object->clip, &above, &below);
    if (launch_clip != NULL)
      measure (sprite, launch_clip->id, &above, &below);

    const int height = MIN (above + below, WYRM_MAX_SCANLINES);
    const int top = CLAMP (object->y - above, 0, WYRM_MAX_SCANLINES - height);

    motion->objects[i] =
        (WyrmMovingObject){ { top, height, sprite->shape.n_players },
                            object->x,
                            above,
                            drifts ? object->vx : 0,
                            drifts ? object->vy : 0,
                            sprite->shape.n_fields > 1,
                            object->favored,
                            drifts && object->vx < 0 && sprite->shape.n_players > 1 &&
                                !sprite->never_flipped };
  }
}

bool
wyrm_scene_motion_is_still (const WyrmSceneMotion *motion)
{
  for (int i = 0; i < motion->n_objects; i++) {
    if (motion->objects[i].vx != 0 || motion->objects[i].vy != 0)
      return false;
  }
  return true;
}

int
wyrm_scene_motion_large (const WyrmSceneMotion *motion)
{
  int last = WYRM_NO_OBJECT, n_found = 0;

  for (int i = 0; i < motion->n_objects; i++) {
    if (motion->objects[i].span.n_players == 1)
      continue;
    if (motion->objects[i].favored)
      return i;
    last = i;
    n_found++;
  }
  return n_found == 1 ? last : WYRM_NO_OBJECT;
}

static int
top_at (const WyrmMovingObject *moving, int frame)
{
  if (moving->vy == 0)
    return moving->span.top;
  return wrap (moving->span.top + wyrm_travel (moving->vy, frame),
               WYRM_MAX_SCANLINES + 1 - moving->span.height);
}

void
wyrm_scene_motion_spans (const WyrmSceneMotion *motion, int frame, WyrmSpan *spans)
{
  for (int i = 0; i < motion->n_objects; i++) {
    spans[i] = motion->objects[i].span;
    spans[i].top = top_at (&motion->objects[i], frame);
  }
}

void
wyrm_scene_motion_origin (const WyrmSceneMotion *motion, int object, int frame, int *x, int *y)
{
  const WyrmMovingObject *moving = &motion->objects[object];

  *x = wrap (moving->x + wyrm_travel (moving->vx, frame), WYRM_SCREEN_WIDTH);
  *y = top_at (moving, frame) + moving->origin;
}
