/* A scene's clips as timers, poses and art. */
#include "export/scene-rom/wyrm-scene-plan.h"
#include "export/tables/wyrm-table-set.h"
#include "model/wyrm-error.h"

#include <glib/gi18n.h>

/* Beyond this a player's position would run off the kernel's table of them. */
enum { MAX_OFFSET = WYRM_COLUMN_SIZE - WYRM_SCREEN_WIDTH - WYRM_SCENE_ASM_BIAS };

WyrmSceneClip
wyrm_scene_clip_new (const WyrmScenePlan *plan, int object, int timer)
{
  const WyrmObject *placed = wyrm_scene_object (plan->scene, object);
  const WyrmSprite *sprite = wyrm_document_find_sprite (plan->document, placed->sprite);

  return (WyrmSceneClip){
    .sprite = sprite,
    .clip = placed->clip,
    .field_frames = sprite->shape.n_fields > 1 ? plan->analysis->objects[object].field_frames : 0,
    .object = object,
    .timer = timer,
    .left = G_MAXINT,
    .right = G_MININT,
    .top = G_MAXINT,
  };
}

static int
find_clip (const WyrmScenePlan *plan, const WyrmSceneClip *wanted)
{
  int i = 0;

  while (i < plan->n_clips &&
         (plan->clips[i].sprite != wanted->sprite || plan->clips[i].clip != wanted->clip ||
          plan->clips[i].field_frames != wanted->field_frames))
    i++;
  return i;
}

static gboolean
add_clip (WyrmScenePlan *plan, int index, GError **error)
{
  WyrmSceneClip scene_clip = wyrm_scene_clip_new (plan, index, -1);
  WyrmAnimationTimer *timer = &plan->timers[plan->n_timers];

  plan->clip_of[index] = find_clip (plan, &scene_clip);
  if (plan->clip_of[index] < plan->n_clips)
    return TRUE;
  if (!wyrm_animation_timer_of_clip (timer, scene_clip.sprite, scene_clip.clip, plan->tv,
                                     scene_clip.field_frames))
    return wyrm_scene_plan_refuse (
        plan, index, error, WYRM_ERROR_LIMIT,
        _ ("its picture changes more than %d times before it repeats; shorten its clip"),
        WYRM_ANIMATION_TIMER_MAX_STEPS);
  if (timer->n_steps > 1)
    scene_clip.timer = plan->n_timers++;
  plan->clips[plan->n_clips++] = scene_clip;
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

int
wyrm_art_share (GArray *tables, guint first, const WyrmArt *art)
{
  for (guint i = first; i < tables->len; i++) {
    const WyrmArt *other = &g_array_index (tables, WyrmArt, i);

    if (other->length == art->length &&
        memcmp (other->entries, art->entries, art->length * sizeof (WyrmEntry)) == 0)
      return (int) i;
  }
  g_array_append_vals (tables, art, 1);
  return (int) tables->len - 1;
}

void
wyrm_scene_clip_widen (WyrmSceneClip *scene_clip, const WyrmRow *row, int line)
{
  const int left = row->left - scene_clip->sprite->origin_x;

  if (row->bits == 0)
    return;
  scene_clip->left =
      MIN (scene_clip->left, left + (7 - g_bit_nth_msf (row->bits, -1)) * row->width);
  scene_clip->right =
      MAX (scene_clip->right, left + (8 - g_bit_nth_lsf (row->bits, -1)) * row->width - 1 +
                                  wyrm_copies_reach (row->copies));
  scene_clip->top = MIN (scene_clip->top, line);
  scene_clip->bottom = MAX (scene_clip->bottom, line);
}

void
wyrm_scene_clip_finish_box (WyrmSceneClip *scene_clip)
{
  if (scene_clip->right < scene_clip->left) {
    scene_clip->left = scene_clip->top = 0;
    scene_clip->right = -1;
  }
}

gboolean
wyrm_scene_plan_check_sizes (const WyrmScenePlan *plan, int object, int frame, int player,
                             const WyrmRow *rows, bool widths, GError **error)
{
  const WyrmSprite *sprite = plan->clips[plan->clip_of[object]].sprite;
  const WyrmRow *first = &rows[wyrm_lit_rows (rows, sprite->shape.height).first];

  for (int y = 0; y < sprite->shape.height; y++) {
    if (rows[y].bits != 0 &&
        (rows[y].copies != first->copies || (widths && rows[y].width != first->width)))
      return wyrm_scene_plan_refuse (
          plan, object, error, WYRM_ERROR_IMPOSSIBLE,
          _ ("in frame %d, P%d changes its width or its copies at row %d, which a scene ROM has no "
             "time for; give all its rows the same"),
          frame + 1, wyrm_sprite_player (sprite, player), y + 1);
  }
  return TRUE;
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
  g_autoptr (GError) cause = NULL;

  /* The set makes widths equal where the picture allows. */
  if (!wyrm_scene_plan_check_sizes (
          plan, scene_clip->object, where.frame, 0,
          wyrm_frame_rows (wyrm_sprite_frame (sprite, where.frame), field, 0), false, error))
    return FALSE;
  if (!wyrm_table_set_add (set, where.frame, field, &cause))
    return wyrm_fail (
        error, cause->code,
        _ ("object %d: %s. Give its rows one position and width, or give it two players, "
           "since a scene's one two-player sprite may shift"),
        scene_clip->object, cause->message);

  const WyrmMovingObject *moving = &plan->motion.objects[scene_clip->object];
  const WyrmEntry *row_bits = wyrm_table_set_find (set, &where, WYRM_TABLE_BITS)->entries;
  const WyrmEntry *row_colors = wyrm_table_set_find (set, &where, WYRM_TABLE_COLOR)->entries;
  const WyrmRow *anchor = wyrm_table_set_setup (set, where.frame, field, 0)->anchor;
  const int height = moving->span.height, tall = sprite->row_scanlines;
  WyrmArt bits = { .length = height, .sprite = sprite };
  WyrmArt colors = { .kind = WYRM_TABLE_COLOR, .length = height, .sprite = sprite };

  for (int line = 0; line < height; line++) {
    const int down = line - moving->origin;
    const int own_line = sprite->origin_y * tall + (step->flip_v ? -1 - down : down);
    const int inside = CLAMP (own_line, 0, set->length * tall - 1);
    WyrmRow row = *anchor;

    row.bits = inside == own_line ? row_bits[inside / tall] : 0;
    row = step->flip_h ? wyrm_row_mirror (&row, sprite->origin_x) : row;
    wyrm_scene_clip_widen (scene_clip, &row, line);
    bits.entries[height - 1 - line] = row.bits;
    colors.entries[height - 1 - line] = row_colors[inside / tall];
  }

  const WyrmRow place = step->flip_h ? wyrm_row_mirror (anchor, sprite->origin_x) : *anchor;
  WyrmPose *pose = &plan->poses[plan->n_poses++];

  pose->bits = wyrm_art_share (plan->art, 0, &bits);
  pose->colors = wyrm_art_share (plan->art, 0, &colors);
  pose->position = place.bits != 0 ? wyrm_row_position (&place) - sprite->origin_x : G_MININT;
  pose->size = wyrm_size_of_row (&place);
  pose->step = step;
  pose->field = field;
  pose->anchor = *anchor;
  return TRUE;
}

/* Gives a position to blank poses and to a blank clip's box, and checks that all are in reach. */
static gboolean
finish_box (WyrmScenePlan *plan, WyrmSceneClip *scene_clip, GError **error)
{
  wyrm_scene_clip_finish_box (scene_clip);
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
                   scene_clip->field_frames > 0 ? frame / scene_clip->field_frames % 2 : 0, error))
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
    if (i != plan->large.object && !add_clip (plan, i, error))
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
