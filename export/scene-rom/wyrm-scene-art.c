/* A scene's clips as timers, poses and art. */
#include "export/scene-rom/wyrm-scene-plan.h"
#include "export/tables/wyrm-table-set.h"
#include "model/wyrm-error.h"

#include <glib/gi18n.h>

/* Beyond this a player's position would run off the kernel's table of them. */
enum { MAX_OFFSET = WYRM_COLUMN_SIZE - WYRM_SCREEN_WIDTH - WYRM_SCENE_ASM_BIAS };

static int
find_clip (const WyrmScenePlan *plan, const WyrmObject *object)
{
  int i = 0;

  while (i < plan->n_clips &&
         (plan->clips[i].sprite->id != object->sprite || plan->clips[i].clip != object->clip))
    i++;
  return i;
}

static gboolean
add_clip (WyrmScenePlan *plan, int index, GError **error)
{
  const WyrmObject *object = wyrm_scene_object (plan->scene, index);
  const WyrmSprite *sprite = wyrm_document_find_sprite (plan->document, object->sprite);
  WyrmAnimationTimer *timer = &plan->timers[plan->n_timers];

  if (sprite->shape.n_players > 1)
    return wyrm_scene_plan_refuse (
        plan, index, error, WYRM_ERROR_IMPOSSIBLE,
        _ ("it takes both players, and a scene ROM draws only one-player sprites"));
  if (!wyrm_animation_timer_of_clip (timer, sprite, object->clip, plan->tv))
    return wyrm_scene_plan_refuse (plan, index, error, WYRM_ERROR_LIMIT,
                                   _ ("its picture changes more than %d times before it repeats"),
                                   WYRM_ANIMATION_TIMER_MAX_STEPS);
  plan->clips[plan->n_clips++] = (WyrmSceneClip){
    sprite,           object->clip,      index,          timer->n_steps > 1 ? plan->n_timers++ : -1,
    .left = G_MAXINT, .right = G_MININT, .top = G_MAXINT
  };
  return TRUE;
}

/* The poses that the clips of a timer gain when it has n_steps. */
static int
poses_gained (const WyrmScenePlan *plan, int timer, int n_steps)
{
  int gained = 0;

  for (int i = 0; i < plan->n_clips; i++)
    gained += plan->clips[i].timer == timer ? n_steps - plan->timers[timer].n_steps : 0;
  return gained;
}

static void
renumber (WyrmScenePlan *plan, int from, int to)
{
  for (int i = 0; i < plan->n_clips; i++) {
    if (plan->clips[i].timer == from)
      plan->clips[i].timer = to;
  }
}

/* Merges the two timers whose merger adds the fewest poses, if it adds none or if there are too
 * many timers. Returns whether it merged any. */
static bool
merge_timers (WyrmScenePlan *plan)
{
  int least = plan->n_timers > WYRM_SCENE_ASM_RHYTHMS ? G_MAXINT : 1, kept = -1, gone = -1;
  WyrmAnimationTimer merged, best;

  for (int a = 0; a < plan->n_timers && least > 0; a++) {
    for (int b = a + 1; b < plan->n_timers && least > 0; b++) {
      if (!wyrm_animation_timer_merge (&merged, &plan->timers[a], &plan->timers[b]))
        continue;

      const int cost =
          poses_gained (plan, a, merged.n_steps) + poses_gained (plan, b, merged.n_steps);

      if (cost < least) {
        least = cost;
        best = merged;
        kept = a;
        gone = b;
      }
    }
  }
  if (kept < 0)
    return false;
  plan->timers[kept] = best;
  renumber (plan, gone, kept);
  plan->timers[gone] = plan->timers[--plan->n_timers];
  renumber (plan, plan->n_timers, gone);
  return true;
}

static int
share_art (WyrmScenePlan *plan, const WyrmArt *art)
{
  for (guint i = 0; i < plan->art->len; i++) {
    const WyrmArt *other = wyrm_scene_plan_art (plan, i);

    if (other->length == art->length &&
        memcmp (other->entries, art->entries, art->length * sizeof (WyrmEntry)) == 0)
      return (int) i;
  }
  g_array_append_vals (plan->art, art, 1);
  return (int) plan->art->len - 1;
}

static void
widen_box (WyrmSceneClip *scene_clip, const WyrmRow *row, int line)
{
  const int left = row->left - scene_clip->sprite->origin_x;

  if (row->bits == 0)
    return;
  scene_clip->left =
      MIN (scene_clip->left, left + (7 - g_bit_nth_msf (row->bits, -1)) * row->width);
  scene_clip->right =
      MAX (scene_clip->right, left + (8 - g_bit_nth_lsf (row->bits, -1)) * row->width - 1);
  scene_clip->top = MIN (scene_clip->top, line);
  scene_clip->bottom = MAX (scene_clip->bottom, line);
}

/* The kernel reads an entry on every scanline of an object's span and never sets REFPx, so a pose's
 * art is the frame's tables stretched to that span, with the step's flips applied. */
static gboolean
add_pose (WyrmScenePlan *plan, WyrmSceneClip *scene_clip, WyrmTableSet *set, const WyrmStep *step,
          int field, GError **error)
{
  const WyrmSprite *sprite = scene_clip->sprite;
  const WyrmTable where = { .frame = wyrm_sprite_frame_index (sprite, step->frame),
                            .field = field };

  if (!wyrm_table_set_add (set, where.frame, field, error)) {
    g_prefix_error (error, _ ("object %d: "), scene_clip->object);
    return FALSE;
  }

  const WyrmMovingObject *moving = &plan->motion.objects[scene_clip->object];
  const WyrmEntry *row_bits = wyrm_table_set_find (set, &where, WYRM_TABLE_BITS)->entries;
  const WyrmEntry *row_colors = wyrm_table_set_find (set, &where, WYRM_TABLE_COLOR)->entries;
  const WyrmRow *anchor = wyrm_table_set_setup (set, where.frame, field, 0)->anchor;
  const int height = moving->span.height, tall = sprite->row_scanlines;
  WyrmArt bits = { .length = height, .sprite = sprite };
  WyrmArt colors = { .is_colors = true, .length = height, .sprite = sprite };

  for (int line = 0; line < height; line++) {
    const int down = line - moving->origin;
    const int own_line = sprite->origin_y * tall + (step->flip_v ? -1 - down : down);
    const int inside = CLAMP (own_line, 0, set->length * tall - 1);
    WyrmRow row = *anchor;

    row.bits = inside == own_line ? row_bits[inside / tall] : 0;
    row = step->flip_h ? wyrm_row_mirror (&row, sprite->origin_x) : row;
    widen_box (scene_clip, &row, line);
    bits.entries[height - 1 - line] = row.bits;
    colors.entries[height - 1 - line] = row_colors[inside / tall];
  }

  const WyrmRow place = step->flip_h ? wyrm_row_mirror (anchor, sprite->origin_x) : *anchor;
  WyrmPose *pose = &plan->poses[plan->n_poses++];

  pose->bits = share_art (plan, &bits);
  pose->colors = share_art (plan, &colors);
  pose->position = place.bits != 0 ? wyrm_row_position (&place) - sprite->origin_x : G_MININT;
  pose->width = place.width;
  pose->step = step;
  pose->field = field;
  pose->left = anchor->left;
  return TRUE;
}

/* Gives a position to blank poses and to a blank clip's box, and checks that all are in reach. */
static gboolean
finish_box (WyrmScenePlan *plan, WyrmSceneClip *scene_clip, GError **error)
{
  if (scene_clip->right < scene_clip->left) {
    scene_clip->left = scene_clip->top = 0;
    scene_clip->right = -1;
  }
  for (int i = scene_clip->first_pose; i < plan->n_poses; i++) {
    if (plan->poses[i].position == G_MININT)
      plan->poses[i].position = scene_clip->left;
    if (plan->poses[i].position - scene_clip->left > MAX_OFFSET)
      return wyrm_scene_plan_refuse (
          plan, scene_clip->object, error, WYRM_ERROR_LIMIT,
          _ ("its frames stand more than %d clocks apart; move its origin nearer to them"),
          MAX_OFFSET);
  }
  return TRUE;
}

static gboolean
add_poses (WyrmScenePlan *plan, WyrmSceneClip *scene_clip, GError **error)
{
  static const WyrmAnimationTimer still = { .n_steps = 1 };
  const WyrmAnimationTimer *timer =
      scene_clip->timer < 0 ? &still : &plan->timers[scene_clip->timer];
  /* Frames of one sprite tend to colour their rows alike, lit or not, and so share those tables. */
  const WyrmTableOptions options = {
    .layout = { .order = WYRM_TOP_FIRST,
                .facings = WYRM_FACINGS_RIGHT,
                .shifts = WYRM_SHIFTS_NONE,
                .blank_colors = WYRM_BLANK_COLORS_DRAWN },
    .target = _ ("a scene ROM"),
  };
  g_autoptr (WyrmTableSet) set = wyrm_table_set_new (scene_clip->sprite, &options);
  WyrmPlayhead playhead = { .clip = scene_clip->clip };

  if (scene_clip->timer >= WYRM_SCENE_ASM_RHYTHMS ||
      plan->n_poses + timer->n_steps >= WYRM_COLUMN_SIZE)
    return wyrm_scene_plan_refuse (
        plan, scene_clip->object, error, WYRM_ERROR_LIMIT,
        _ ("with it the scene's clips need more than %d pictures or %d timings; use fewer steps, "
           "or give more clips the same holds"),
        WYRM_COLUMN_SIZE - 1, WYRM_SCENE_ASM_RHYTHMS);
  scene_clip->timer = scene_clip->timer < 0 ? WYRM_STILL_TIMER : scene_clip->timer;
  scene_clip->first_pose = plan->n_poses;
  for (int step = 0, frame = 0; step < timer->n_steps; frame += timer->hold[step++]) {
    if (!add_pose (plan, scene_clip, set, wyrm_playhead_step (&playhead, scene_clip->sprite),
                   frame % scene_clip->sprite->shape.n_fields, error))
      return FALSE;
    for (int i = 0; i < timer->hold[step]; i++)
      wyrm_playhead_advance (&playhead, scene_clip->sprite, plan->tv);
  }
  return finish_box (plan, scene_clip, error);
}

gboolean
wyrm_scene_plan_add_art (WyrmScenePlan *plan, GError **error)
{
  for (int i = 0; i < plan->motion.n_objects; i++) {
    plan->clip_of[i] = find_clip (plan, wyrm_scene_object (plan->scene, i));
    if (plan->clip_of[i] == plan->n_clips && !add_clip (plan, i, error))
      return FALSE;
  }
  while (merge_timers (plan))
    continue;
  for (int i = 0; i < plan->n_clips; i++) {
    if (!add_poses (plan, &plan->clips[i], error))
      return FALSE;
  }
  return TRUE;
}
