/* The large sprite's steps, poses and tables, and the banks that hold them.
 * 6502/scene-rom/large.asm reads them. */
#include "export/scene-rom/wyrm-scene-plan.h"
#include "export/tables/wyrm-conform.h"
#include "model/wyrm-error.h"

#include <glib/gi18n.h>

enum {
  REFLECT = 0x08, /* in REFPx; NUSIZx ignores it, so one byte serves both */
  STICK_ACROSS = 0xC0,
  MOST_BANKS = 8,
};

static const WyrmObject *
large_object (const WyrmScenePlan *plan)
{
  return wyrm_scene_object (plan->scene, plan->large.object);
}

static WyrmSceneClip *
large_clip (WyrmScenePlan *plan)
{
  return &plan->clips[plan->n_clips];
}

static gboolean
refuse_steps (const WyrmScenePlan *plan, GError **error)
{
  return wyrm_scene_plan_refuse (
      plan, plan->large.object, error, WYRM_ERROR_LIMIT,
      _ ("its clips have more steps or different pictures than a ROM's tables hold; shorten them"));
}

/* Lists the object's clip and those that it leads to, and then one pass of the launch clip, which
 * returns to the first step. */
static gboolean
list_steps (WyrmScenePlan *plan, const WyrmSprite *sprite, GError **error)
{
  WyrmLargePlan *large = &plan->large;
  const WyrmClip *launch_clip = wyrm_launch_clip (sprite, large_object (plan));
  WyrmPlayhead playhead = { .clip = large_object (plan)->clip };
  WyrmAnimationTimer timer;

  if (!wyrm_animation_timer_of_clip (&timer, sprite, playhead.clip, plan->tv, 0) ||
      timer.n_steps + (launch_clip ? wyrm_clip_length (launch_clip) : 0) >
          WYRM_ANIMATION_TIMER_MAX_STEPS)
    return refuse_steps (plan, error);
  for (int i = 0; i < timer.n_steps; i++) {
    large->steps[large->n_steps++] = playhead;
    PUT (LARGE_NEXT, i, wyrm_animation_timer_next (&timer, i));
    playhead.age = timer.hold[i] - 1;
    wyrm_playhead_advance (&playhead, sprite, plan->tv);
  }
  if (launch_clip == NULL)
    return TRUE;

  NUMBER (FIRE_STEP) = large->n_steps;
  for (int i = 0; i < wyrm_clip_length (launch_clip); i++) {
    PUT (LARGE_NEXT, large->n_steps, large->n_steps + 1);
    large->steps[large->n_steps++] = (WyrmPlayhead){ .clip = launch_clip->id, .position = i };
  }
  PUT (LARGE_NEXT, large->n_steps - 1, 0);
  return TRUE;
}

static WyrmRow
sized_like (WyrmRow row, const WyrmRow *other)
{
  row.copies = other->copies;
  return wyrm_row_with_width (row, other->width);
}

/* Fills a player's three tables for every scanline of the object's span, and its position from the
 * origin. The kernel sets REFPx, so the bits are not mirrored. */
static gboolean
make_tables (WyrmScenePlan *plan, WyrmLargePose *pose, int player, WyrmArt *tables, GError **error)
{
  const WyrmMovingObject *moving = &plan->motion.objects[plan->large.object];
  const WyrmSprite *sprite = large_clip (plan)->sprite;
  const int height = moving->span.height, tall = sprite->row_scanlines;
  const WyrmRow *rows =
      wyrm_frame_rows (wyrm_sprite_frame (sprite, pose->frame), pose->field, player);
  const WyrmRow *anchor = &rows[wyrm_lit_rows (rows, sprite->shape.height).first];

  if (!wyrm_scene_plan_check_sizes (plan, plan->large.object, pose->frame, player, rows, true,
                                    error))
    return FALSE;
  pose->top_rows[player] = sized_like (rows[0], anchor);
  for (int kind = 0; kind < WYRM_N_LARGE_TABLES; kind++)
    tables[kind] = (WyrmArt){ kind, height, .sprite = sprite };
  for (int line = 0, above = 0; line < height; line++) {
    const int down = line - moving->origin, at = height - 1 - line;
    const int own_line = sprite->origin_y * tall + (pose->flip_v ? -1 - down : down);
    const int inside = CLAMP (own_line, 0, sprite->shape.height * tall - 1);
    WyrmRow row = rows[inside / tall];

    row = sized_like (row, anchor);
    row.bits = inside == own_line ? row.bits : 0;
    tables[WYRM_TABLE_BITS].entries[at] = row.bits;
    tables[WYRM_TABLE_COLOR].entries[at] = WYRM_ENTRY_SWATCH + row.swatch;

    row = pose->flip_h ? wyrm_row_mirror (&row, sprite->origin_x) : row;
    wyrm_scene_clip_widen (large_clip (plan), &row, line);
    /* In HMPx, positive is left. */
    tables[WYRM_TABLE_SHIFT].entries[at] = line == 0
                                               ? wyrm_size_of_row (anchor) | pose->flip_h * REFLECT
                                               : (above - wyrm_row_position (&row)) * 16 & 0xF0;
    above = wyrm_row_position (&row);
    if (line == 0)
      pose->positions[player] = above - sprite->origin_x;
  }
  return TRUE;
}

/* Returns the first of the poses that a step may show, adding them unless an earlier step has the
 * same, or else -1 if there is no room. They go by facing, and within that by field. */
static int
add_poses (WyrmScenePlan *plan, const WyrmStep *step, int n_facings)
{
  WyrmLargePlan *large = &plan->large;
  const WyrmSprite *sprite = large_clip (plan)->sprite;
  const int n_fields = sprite->shape.n_fields, count = n_facings * n_fields;
  const int frame = wyrm_sprite_frame_index (sprite, step->frame);
  const bool flip_h = step->flip_h != plan->motion.objects[large->object].turned;

  for (int i = 0; i < large->n_poses; i += count) {
    const WyrmLargePose *pose = &large->poses[i];

    if (pose->frame == frame && pose->flip_h == flip_h && pose->flip_v == step->flip_v)
      return i;
  }
  if (large->n_poses + count > WYRM_MAX_LARGE_POSES)
    return -1;
  for (int i = 0; i < count; i++)
    large->poses[large->n_poses++] =
        (WyrmLargePose){ frame, i % n_fields, .flip_h = flip_h != (i >= n_fields),
                         .flip_v = step->flip_v };
  return large->n_poses - count;
}

static gboolean
list_poses (WyrmScenePlan *plan, const WyrmSprite *sprite, GError **error)
{
  const bool turns = large_object (plan)->role == WYRM_ROLE_SHIP && !sprite->never_flipped;
  const int n_fields = sprite->shape.n_fields;

  NUMBER (TURNING) = turns ? STICK_ACROSS : 0;
  for (int i = 0; i < plan->large.n_steps; i++) {
    const WyrmStep *step = wyrm_playhead_step (&plan->large.steps[i], sprite);
    const int first = add_poses (plan, step, 1 + turns);

    if (first < 0)
      return refuse_steps (plan, error);
    PUT (LARGE_POSE, i, first);
    PUT (LARGE_HOLD, i, wyrm_step_hold (step, plan->tv));
  }
  for (int bits = 0; bits < 4; bits++) {
    const int mode = bits * WYRM_SCENE_ASM_FIRST_FIELD;

    PUT (POSE_OFFSET, bits,
         (turns && mode & WYRM_SCENE_ASM_FACES_LEFT ? n_fields : 0) +
             (mode & WYRM_SCENE_ASM_FIRST_FIELD ? 0 : n_fields - 1));
  }
  return TRUE;
}

gboolean
wyrm_scene_plan_add_large (WyrmScenePlan *plan, GError **error)
{
  WyrmLargePlan *large = &plan->large;
  const WyrmSprite *sprite =
      wyrm_document_find_sprite (plan->document, large_object (plan)->sprite);
  WyrmArt tables[WYRM_N_LARGE_TABLES];

  plan->clip_of[large->object] = plan->n_clips;
  *large_clip (plan) = wyrm_scene_clip_new (plan, large->object, WYRM_STILL_TIMER);
  if (!list_steps (plan, sprite, error) || !list_poses (plan, sprite, error))
    return FALSE;
  for (WyrmLargePose *pose = large->poses; pose < large->poses + large->n_poses; pose++) {
    for (int player = 0; player < WYRM_MAX_PLAYERS; player++) {
      if (!make_tables (plan, pose, player, tables, error))
        return FALSE;
      for (int kind = 0; kind < WYRM_N_LARGE_TABLES; kind++)
        pose->tables[player * WYRM_N_LARGE_TABLES + kind] =
            wyrm_art_share (large->distinct, 0, &tables[kind]);
    }
  }
  wyrm_scene_clip_finish_box (large_clip (plan));
  return TRUE;
}

/* A fireball begins with its middle on the launch point, but within the sprite's box. */
static void
put_throws (WyrmScenePlan *plan)
{
  const WyrmSceneClip *box = large_clip (plan);
  /* With no bullets nothing is thrown, and any object will do. */
  const WyrmSceneClip *ball = wyrm_scene_plan_clip_at (plan, MAX (NUMBER (LAST_BULLET), 1));
  const int origin = plan->motion.objects[plan->large.object].origin;
  const int left = box->left + (ball->right + 1 - ball->left) / 2;
  const int last = CLAMP (box->right - box->left, 0, WYRM_SCREEN_WIDTH);

  for (int i = 0; i < plan->large.n_steps; i++) {
    const WyrmStep *step = wyrm_playhead_step (&plan->large.steps[i], box->sprite);
    const bool throws = step->launches && NUMBER (FIRE_STEP) > 0 && i >= NUMBER (FIRE_STEP);
    const int x = step->flip_h ? -step->launch_x : step->launch_x;
    const int down = step->launch_y * box->sprite->row_scanlines;
    const int top = origin + (step->flip_v ? -down : down) - (ball->top + ball->bottom + 1) / 2;

    PUT (THROW_Y, i, throws ? 1 + CLAMP (top, 0, NUMBER (LARGE_ROWS) - 1) : 0);
    PUT (THROW_RIGHT, i, throws ? CLAMP (x - left, 0, last) : 0);
    PUT (THROW_LEFT, i, throws ? CLAMP (-x - left, 0, last) : 0);
  }
}

void
wyrm_scene_plan_tabulate_large (WyrmScenePlan *plan)
{
  const WyrmMovingObject *moving = &plan->motion.objects[plan->large.object];

  NUMBER (LARGE) = GET (ROSTER, plan->large.object);
  NUMBER (LARGE_ROWS) = moving->span.height;
  NUMBER (LARGE_HOLD) = GET (LARGE_HOLD, 0) + 1;
  NUMBER (FAVORED) = moving->favored ? WYRM_FAVORED_TURNS : 0;
  NUMBER (BELOW_FIREBALLS) =
      MAX (NUMBER (LAST_SCENERY), NUMBER (LAST_BULLET) - WYRM_SCENE_ASM_FIREBALLS);
  for (int number = 1; number <= NUMBER (OBJECTS); number++) {
    PUT (LARGE_REACH, number, GET (REACH, number));
    PUT (LARGE_LOWEST, number, GET (LOWEST, number));
  }
  put_throws (plan);
}

/* Puts a pose's tables in a bank whose own begin at an index of the art, unless they would pass its
 * end. Returns the next free address, or -1. */
static int
place_pose (WyrmScenePlan *plan, WyrmLargePose *pose, guint first, int address)
{
  GArray *art = plan->large.art;
  const guint before = art->len;
  WyrmLargePose placed = *pose;

  for (gsize i = 0; i < G_N_ELEMENTS (pose->tables); i++) {
    WyrmArt table = g_array_index (plan->large.distinct, WyrmArt, pose->tables[i]);

    table.bank = pose->bank;
    table.address = address + (int) (art->len - before) * table.length;
    placed.tables[i] = wyrm_art_share (art, first, &table);
  }
  address += (int) (art->len - before) * NUMBER (LARGE_ROWS);
  if (address > SYMBOL (WAKE)) {
    g_array_set_size (art, before);
    return -1;
  }
  *pose = placed;
  return address;
}

gboolean
wyrm_scene_plan_place_large (WyrmScenePlan *plan, GError **error)
{
  WyrmLargePlan *large = &plan->large;
  int bank = WYRM_LARGE_BANK;
  int address = wyrm_scene_plan_place_columns (
      plan, bank, SYMBOL (LARGE_POSES) + large->n_poses * WYRM_SCENE_ASM_POSE_SIZE);
  guint first = 0;

  if (address > SYMBOL (WAKE))
    return refuse_steps (plan, error);
  for (int i = 0; i < large->n_poses;) {
    large->poses[i].bank = bank;
    address = place_pose (plan, &large->poses[i], first, address);
    if (address >= 0) {
      i++;
      continue;
    }
    bank++;
    first = large->art->len;
    address = SYMBOL (LARGE_ART);
  }
  if (bank >= MOST_BANKS)
    return wyrm_scene_plan_refuse (
        plan, large->object, error, WYRM_ERROR_LIMIT,
        _ ("its art takes %d banks, and the largest cartridge has %d for it; use fewer frames or "
           "rows"),
        bank + 1 - WYRM_LARGE_BANK, MOST_BANKS - WYRM_LARGE_BANK);
  plan->n_banks = bank < MOST_BANKS / 2 ? MOST_BANKS / 2 : MOST_BANKS;
  return TRUE;
}

int
wyrm_large_pose_offset (const WyrmScenePlan *plan, const WyrmLargePose *pose, int player)
{
  return wyrm_wrap_column (pose->positions[player] - plan->clips[plan->n_clips].left);
}
