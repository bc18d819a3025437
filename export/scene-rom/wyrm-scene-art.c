/* A scene's clips as rhythms, poses and art. */
#include "export/scene-rom/wyrm-scene-plan.h"
#include "model/wyrm-error.h"

#include <glib/gi18n.h>

/* Beyond this a player's position would run off the kernel's table of them. */
enum { MAX_OFFSET = WYRM_COLUMN_SIZE - WYRM_SCREEN_WIDTH - WYRM_ENGINE_BIAS };

static int
find_track (const WyrmScenePlan *plan, const WyrmObject *object)
{
  int track = 0;

  while (track < plan->n_tracks && (plan->tracks[track].sprite->id != object->sprite ||
                                    plan->tracks[track].clip != object->clip))
    track++;
  return track;
}

static gboolean
add_track (WyrmScenePlan *plan, int index, GError **error)
{
  const WyrmObject *object = wyrm_scene_object (plan->scene, index);
  const WyrmSprite *sprite = wyrm_document_find_sprite (plan->document, object->sprite);
  WyrmRhythm *rhythm = &plan->rhythms[plan->n_rhythms];

  if (sprite->shape.n_players > 1)
    return wyrm_scene_plan_refuse (
        plan, index, error, WYRM_ERROR_IMPOSSIBLE,
        _ ("it takes both players, and a scene ROM draws only one-player sprites"));
  if (!wyrm_rhythm_of_clip (rhythm, sprite, object->clip, plan->tv))
    return wyrm_scene_plan_refuse (plan, index, error, WYRM_ERROR_LIMIT,
                                   _ ("its picture changes more than %d times before it repeats"),
                                   WYRM_RHYTHM_MAX_STEPS);
  plan->tracks[plan->n_tracks++] = (WyrmTrack){ sprite,
                                                object->clip,
                                                index,
                                                rhythm->n_steps > 1 ? plan->n_rhythms++ : -1,
                                                .left = G_MAXINT,
                                                .right = G_MININT,
                                                .top = G_MAXINT };
  return TRUE;
}

/* The poses that the tracks of a rhythm gain when it has n_steps. */
static int
poses_gained (const WyrmScenePlan *plan, int rhythm, int n_steps)
{
  int gained = 0;

  for (int i = 0; i < plan->n_tracks; i++)
    gained += plan->tracks[i].rhythm == rhythm ? n_steps - plan->rhythms[rhythm].n_steps : 0;
  return gained;
}

static void
renumber (WyrmScenePlan *plan, int from, int to)
{
  for (int i = 0; i < plan->n_tracks; i++) {
    if (plan->tracks[i].rhythm == from)
      plan->tracks[i].rhythm = to;
  }
}

/* Merges the two rhythms that it costs least to, if that is free or there are too many. */
static bool
merge_rhythms (WyrmScenePlan *plan)
{
  int least = plan->n_rhythms > WYRM_ENGINE_RHYTHMS ? G_MAXINT : 1, kept = -1, gone = -1;
  WyrmRhythm merged, best;

  for (int a = 0; a < plan->n_rhythms && least > 0; a++) {
    for (int b = a + 1; b < plan->n_rhythms && least > 0; b++) {
      if (!wyrm_rhythm_merge (&merged, &plan->rhythms[a], &plan->rhythms[b]))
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
  plan->rhythms[kept] = best;
  renumber (plan, gone, kept);
  plan->rhythms[gone] = plan->rhythms[--plan->n_rhythms];
  renumber (plan, plan->n_rhythms, gone);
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

/* Finds the first lit row, or else the first row, and checks that the others stand under it. */
static const WyrmRow *
find_upright_row (const WyrmScenePlan *plan, const WyrmTrack *track, const WyrmFrame *frame,
                  int field, GError **error)
{
  const WyrmRow *rows = wyrm_frame_rows (frame, field, 0), *first = NULL;

  for (int y = 0; y < frame->shape.height; y++) {
    if (rows[y].bits == 0)
      continue;
    first = first != NULL ? first : &rows[y];
    if (rows[y].width == first->width && rows[y].left == first->left)
      continue;
    wyrm_scene_plan_refuse (
        plan, track->object, error, WYRM_ERROR_IMPOSSIBLE,
        rows[y].width != first->width
            ? _ ("frame %d changes width in row %d, and a scene ROM keeps one width for a frame")
            : _ ("frame %d is shifted in row %d, and a scene ROM has no time to shift rows"),
        wyrm_sprite_frame_index (track->sprite, frame->id) + 1, y + 1);
    return NULL;
  }
  return first != NULL ? first : rows;
}

static void
widen_box (WyrmTrack *track, const WyrmRow *row, int line)
{
  const int left = row->left - track->sprite->origin_x;

  if (row->bits == 0)
    return;
  track->left = MIN (track->left, left + (7 - g_bit_nth_msf (row->bits, -1)) * row->width);
  track->right = MAX (track->right, left + (8 - g_bit_nth_lsf (row->bits, -1)) * row->width - 1);
  track->top = MIN (track->top, line);
  track->bottom = MAX (track->bottom, line);
}

static gboolean
add_pose (WyrmScenePlan *plan, WyrmTrack *track, const WyrmStep *step, int field, GError **error)
{
  const WyrmSprite *sprite = track->sprite;
  const WyrmActor *actor = &plan->stage.actors[track->object];
  const WyrmFrame *frame = wyrm_sprite_find_frame (sprite, step->frame);
  const WyrmRow *upright = find_upright_row (plan, track, frame, field, error);
  const int height = actor->span.height, tall = sprite->row_scanlines;
  WyrmArt bits = { .length = height, .sprite = sprite };
  WyrmArt colors = { .is_colors = true, .length = height, .sprite = sprite };

  if (upright == NULL)
    return FALSE;
  for (int line = 0; line < height; line++) {
    const int down = line - actor->origin;
    const int own_line = sprite->origin_y * tall + (step->flip_v ? -1 - down : down);
    const int inside = CLAMP (own_line, 0, frame->shape.height * tall - 1);
    WyrmRow row = wyrm_frame_rows (frame, field, 0)[inside / tall];

    row.bits = inside == own_line ? row.bits : 0;
    row = step->flip_h ? wyrm_row_mirror (&row, sprite->origin_x) : row;
    widen_box (track, &row, line);
    bits.entries[height - 1 - line] = row.bits;
    colors.entries[height - 1 - line] = WYRM_ENTRY_SWATCH + row.swatch;
  }

  const WyrmRow place = step->flip_h ? wyrm_row_mirror (upright, sprite->origin_x) : *upright;
  WyrmPose *pose = &plan->poses[plan->n_poses++];

  pose->bits = share_art (plan, &bits);
  pose->colors = share_art (plan, &colors);
  pose->position = place.bits != 0 ? wyrm_row_position (&place) - sprite->origin_x : G_MININT;
  pose->width = place.width;
  pose->step = step;
  pose->field = field;
  pose->left = upright->left;
  return TRUE;
}

/* Blank poses, and the box of a blank track, may be anywhere. */
static gboolean
settle_box (WyrmScenePlan *plan, WyrmTrack *track, GError **error)
{
  if (track->right < track->left) {
    track->left = track->top = 0;
    track->right = -1;
  }
  for (int i = track->first_pose; i < plan->n_poses; i++) {
    if (plan->poses[i].position == G_MININT)
      plan->poses[i].position = track->left;
    if (plan->poses[i].position - track->left > MAX_OFFSET)
      return wyrm_scene_plan_refuse (
          plan, track->object, error, WYRM_ERROR_LIMIT,
          _ ("its frames stand more than %d clocks apart; move its origin nearer to them"),
          MAX_OFFSET);
  }
  return TRUE;
}

static gboolean
add_poses (WyrmScenePlan *plan, WyrmTrack *track, GError **error)
{
  static const WyrmRhythm still = { .n_steps = 1 };
  const WyrmRhythm *rhythm = track->rhythm < 0 ? &still : &plan->rhythms[track->rhythm];
  WyrmPlayhead playhead = { .clip = track->clip };

  if (track->rhythm >= WYRM_ENGINE_RHYTHMS || plan->n_poses + rhythm->n_steps >= WYRM_COLUMN_SIZE)
    return wyrm_scene_plan_refuse (
        plan, track->object, error, WYRM_ERROR_LIMIT,
        _ ("with it the scene's clips need more than %d pictures or %d timings; use fewer steps, "
           "or give more clips the same holds"),
        WYRM_COLUMN_SIZE - 1, WYRM_ENGINE_RHYTHMS);
  track->rhythm = track->rhythm < 0 ? WYRM_STILL_RHYTHM : track->rhythm;
  track->first_pose = plan->n_poses;
  for (int step = 0, frame = 0; step < rhythm->n_steps; frame += rhythm->hold[step++]) {
    if (!add_pose (plan, track, wyrm_playhead_step (&playhead, track->sprite),
                   frame % track->sprite->shape.n_fields, error))
      return FALSE;
    for (int i = 0; i < rhythm->hold[step]; i++)
      wyrm_playhead_advance (&playhead, track->sprite, plan->tv);
  }
  return settle_box (plan, track, error);
}

gboolean
wyrm_scene_plan_draw (WyrmScenePlan *plan, GError **error)
{
  for (int i = 0; i < plan->stage.n_objects; i++) {
    plan->track_of[i] = find_track (plan, wyrm_scene_object (plan->scene, i));
    if (plan->track_of[i] == plan->n_tracks && !add_track (plan, i, error))
      return FALSE;
  }
  while (merge_rhythms (plan))
    continue;
  for (int i = 0; i < plan->n_tracks; i++) {
    if (!add_poses (plan, &plan->tracks[i], error))
      return FALSE;
  }
  return TRUE;
}
