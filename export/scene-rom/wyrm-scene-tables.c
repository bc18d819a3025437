/* The numbers and tables that tell the program about a scene. 6502/scene-rom/settings.asm lists
 * them. */
#include "export/scene-rom/wyrm-scene-plan.h"

enum {
  CYCLES_A_LINE = 76,
  CYCLES_A_TICK = 64,
  SYNC_LINES = 3,
  POSITIONING_LINES = 3, /* the kernel's, above the picture */
  LARGE_LINES = 5,       /* and those of a large sprite with nothing above it */
  /* What may still run once INTIM has fallen below 128: a quick test of each foe, and then, above
   * the picture, the kernel's set-up of each player's first object. */
  CYCLES_A_FOE = 12,
  CYCLES_A_FRIEND = 105,
  CYCLES_A_HIT = 180,
  CYCLES_TO_SET_UP = 280,
  CYCLES_TO_FIND_LARGE = 28,
  TIMER_CYCLE = 9,       /* on which TIM64T is written */
  CYCLES_TO_NOTICE = 25, /* for the waiting loop to see the end and reach WSYNC */
  N_PHASES = 8,
  /* Sweep's subtraction wraps at 256, so a larger range would reach round the screen. */
  MAX_RANGE_X = 256 - WYRM_SCREEN_WIDTH + 1,
};

/* The clocks that an object lights. */
static int
width_at (const WyrmScenePlan *plan, int number)
{
  const WyrmSceneClip *scene_clip = wyrm_scene_plan_clip_at (plan, number);

  return MIN (scene_clip->right + 1 - scene_clip->left, MAX_RANGE_X - 1);
}

static void
number_objects (WyrmScenePlan *plan)
{
  static const struct {
    WyrmRole role;
    int last;
  } groups[] = {
    { WYRM_ROLE_ENEMY, WYRM_SCENE_SETTING_LAST_ENEMY },
    { WYRM_ROLE_ENEMY_BULLET, WYRM_SCENE_SETTING_LAST_FOE },
    { WYRM_ROLE_SCENERY, WYRM_SCENE_SETTING_LAST_SCENERY },
    { WYRM_ROLE_BULLET, WYRM_SCENE_SETTING_LAST_BULLET },
    { WYRM_ROLE_SHIP, WYRM_SCENE_SETTING_OBJECTS },
  };
  int number = 0;

  for (gsize group = 0; group < G_N_ELEMENTS (groups); group++) {
    for (int i = 0; i < plan->motion.n_objects; i++) {
      if (wyrm_scene_object (plan->scene, i)->role == groups[group].role) {
        plan->object_at[++number] = i;
        PUT (ROSTER, i, number);
      }
    }
    plan->numbers[groups[group].last] = number;
  }
  /* The program's loops run at least once, so an empty scene has one dead object. */
  if (number == 0) {
    NUMBER (LAST_SCENERY) = NUMBER (LAST_BULLET) = NUMBER (OBJECTS) = 1;
    PUT (ROSTER, 0, 1);
    PUT (START_ORDER, 1, 1);
  }
  NUMBER (FIRST_SHIP) = NUMBER (LAST_BULLET) + 1;
  NUMBER (FIRST_FRIEND) =
      NUMBER (OBJECTS) > NUMBER (LAST_SCENERY) && NUMBER (LAST_FOE) > 0 ? NUMBER (OBJECTS) : 0;
}

/* Returns where each timer's steps begin in NextStep. Step 0 is the one that never ends. */
static void
put_timers (WyrmScenePlan *plan, int *first_steps)
{
  int n_steps = 1;

  PUT (NEXT_STEP, 0, 0);
  PUT (NEXT_HOLD, 0, 0);
  for (int i = 0; i < plan->n_timers; i++) {
    const WyrmAnimationTimer *timer = &plan->timers[i];

    first_steps[i] = n_steps;
    for (int step = 0; step < timer->n_steps; step++, n_steps++) {
      PUT (NEXT_STEP, n_steps, first_steps[i] + wyrm_animation_timer_next (timer, step));
      PUT (NEXT_HOLD, n_steps, timer->hold[wyrm_animation_timer_next (timer, step)]);
    }
  }
  for (int i = 0; i < WYRM_SCENE_ASM_RHYTHMS; i++) {
    PUT (FIRST_STEP, i, first_steps[i]);
    PUT (FIRST_HOLD, i, i < plan->n_timers ? plan->timers[i].hold[0] + 1 : 0);
  }
}

static void
put_poses (WyrmScenePlan *plan)
{
  for (int i = 0, scene_clip = -1; i < plan->n_poses; i++) {
    const WyrmPose *pose = &plan->poses[i];

    scene_clip += scene_clip + 1 < plan->n_clips && plan->clips[scene_clip + 1].first_pose == i;
    PUT (PICTURE_SIZE, i, pose->size);
    PUT (PICTURE_OFFSET, i, pose->position - plan->clips[scene_clip].left + WYRM_SCENE_ASM_BIAS);
  }
}

static void
put_motion (WyrmScenePlan *plan, int number, const WyrmMovingObject *moving)
{
  const int laps = WYRM_MAX_SCANLINES + 1 - moving->span.height;

  /* The first Move is in phase 1. */
  for (int step = 1; step <= N_PHASES; step++) {
    const int at = step % N_PHASES * (SYMBOL (MAX_OBJECTS) + 1) + number;

    PUT (STEPS_X, at, wyrm_travel (moving->vx, 2 * step) - wyrm_travel (moving->vx, 2 * step - 2));
    PUT (STEPS_Y, at,
         (wyrm_travel (moving->vy, 2 * step - 2) - wyrm_travel (moving->vy, 2 * step)) % laps);
  }
  PUT (LAPS, number, laps);
  PUT (LOWEST, number, WYRM_SCENE_ASM_FLOOR + moving->span.height);
}

static void
put_object (WyrmScenePlan *plan, int number, const int *first_steps)
{
  const WyrmMovingObject *moving = &plan->motion.objects[plan->object_at[number]];
  const WyrmSceneClip *scene_clip = wyrm_scene_plan_clip_at (plan, number);
  const int gap = wyrm_flicker_gap (&(WyrmFlickerOptions){ .gap = plan->scene->gap });
  const int n_enemies = NUMBER (LAST_ENEMY);
  const bool is_fired = n_enemies > 0 && number > n_enemies && number <= NUMBER (LAST_FOE);

  put_motion (plan, number, moving);
  PUT (START_X, number, wyrm_wrap_column (moving->x + scene_clip->left));
  PUT (START_Y, number, WYRM_SCENE_ASM_CEILING - moving->span.top);
  PUT (ROWS, number, moving->span.height);
  PUT (REACH, number, moving->span.height + gap - 1);
  PUT (REACH_LESS, number, moving->span.height + gap - 2);
  PUT (WIDTH, number, MAX (width_at (plan, number) - 1, 0));
  PUT (TOP, number, scene_clip->top);
  PUT (BOTTOM, number, scene_clip->bottom);
  PUT (RHYTHM, number, scene_clip->timer);
  PUT (FIRST_PICTURE, number, scene_clip->first_pose - first_steps[scene_clip->timer]);
  /* The enemies that fire are spread over all of them. */
  PUT (OWNER, number,
       is_fired ? 1 + (number - n_enemies - 1) * n_enemies / (NUMBER (LAST_FOE) - n_enemies) : 0);
}

/* The large object begins as the lowest, since no method needs it in order. */
static int
top_in_order (const WyrmScenePlan *plan, int object)
{
  return object == plan->large.object ? WYRM_MAX_SCANLINES : plan->motion.objects[object].span.top;
}

/* From the bottom up; of two objects with one top, the earlier in the scene counts as higher. */
static void
put_order (WyrmScenePlan *plan)
{
  for (int i = 0; i < plan->motion.n_objects; i++) {
    const int top = top_in_order (plan, i);
    int place = 1;

    for (int other = 0; other < plan->motion.n_objects; other++)
      place += top_in_order (plan, other) + (other > i) > top;
    PUT (START_ORDER, place, GET (ROSTER, i));
  }
}

static void
put_ranges (WyrmScenePlan *plan)
{
  const int n_foes = NUMBER (LAST_FOE);

  for (int ally = NUMBER (LAST_SCENERY) + 1; ally <= NUMBER (OBJECTS); ally++) {
    const int row = (ally - NUMBER (LAST_SCENERY) - 1) * n_foes;

    PUT (PAIR_ROW, ally, row);
    for (int foe = 1; foe <= n_foes; foe++) {
      const int lines = GET (BOTTOM, foe) + GET (BOTTOM, ally) - GET (TOP, ally) + 1;

      if (width_at (plan, foe) == 0 || width_at (plan, ally) == 0)
        continue;
      plan->ranges[row + foe] = MIN (lines, 255);
      plan->ranges[WYRM_RANGES_OF_X + row + foe] =
          MIN (width_at (plan, foe) + width_at (plan, ally) - 1, MAX_RANGE_X);
    }
  }
}

/* The ship stays clear of the HMOVE bar, and bullets leave from the middle of its top. */
static void
put_ship (WyrmScenePlan *plan)
{
  const int last = NUMBER (OBJECTS);
  int left = 0, right = 0, above = 0, below = 0;

  for (int part = NUMBER (FIRST_SHIP); part <= last; part++) {
    const int x = GET (START_X, part) - GET (START_X, last);
    const int y = GET (START_Y, part) - GET (START_Y, last);

    left = MIN (left, x);
    right = MAX (right, x + width_at (plan, part));
    above = MAX (above, y);
    below = MIN (below, y - GET (ROWS, part));
  }
  NUMBER (SHIP_LEFT) = WYRM_HMOVE_BAR + WYRM_SCENE_ASM_SHIP_SPEED - left;
  NUMBER (SHIP_RIGHT) = MAX (0, WYRM_SCREEN_WIDTH + 1 - WYRM_SCENE_ASM_SHIP_SPEED - MAX (right, 1));
  NUMBER (SHIP_LOW) = WYRM_SCENE_ASM_FLOOR + WYRM_SCENE_ASM_SHIP_SPEED - below;
  NUMBER (SHIP_HIGH) = WYRM_SCENE_ASM_CEILING + 1 - WYRM_SCENE_ASM_SHIP_SPEED - above;
  for (int bullet = NUMBER (LAST_SCENERY) + 1; bullet <= NUMBER (LAST_BULLET); bullet++) {
    PUT (MUZZLE_X, bullet, wyrm_wrap_column ((left + right - width_at (plan, bullet)) / 2));
    PUT (MUZZLE_Y, bullet, MIN (above + GET (BOTTOM, bullet), 255));
  }
}

/* The vertical blank or the overscan, counted from the write to TIM64T. */
typedef struct {
  int length;  /* cycles */
  int reserve; /* of those, that must remain as INTIM falls below 128 */
} Blank;

static int
most_time (Blank blank)
{
  return 128 + (blank.length - blank.reserve) / CYCLES_A_TICK;
}

/* The timer's ticks that have passed when the blank's last line is reached. */
static int
ticks_in (Blank blank)
{
  return (blank.length - CYCLES_TO_NOTICE) / CYCLES_A_TICK + 1;
}

static void
put_television (WyrmScenePlan *plan)
{
  static const uint8_t dark_red[WYRM_N_ENCODINGS] = { 0x40, 0x62, 0x04 };
  const WyrmTvInfo *tv = wyrm_tv_info (plan->tv);
  const int top = tv->first_row + (tv->rows - WYRM_MAX_SCANLINES) / 2;
  const int bottom = tv->scanlines - SYNC_LINES - top - WYRM_MAX_SCANLINES;
  const int background = wyrm_color_value (&plan->document->background, plan->tv);
  const int reserve = MAX (CYCLES_A_HIT, NUMBER (LAST_FOE) * CYCLES_A_FOE + CYCLES_A_FRIEND);
  const bool has_large = plan->large.object != WYRM_NO_OBJECT;
  const Blank above = { (top - POSITIONING_LINES) * CYCLES_A_LINE - 9,
                        reserve + CYCLES_TO_SET_UP + has_large * CYCLES_TO_FIND_LARGE };
  const Blank above_large = { .length = (top - LARGE_LINES) * CYCLES_A_LINE - 9 };
  Blank below = { bottom * CYCLES_A_LINE - 7, reserve };

  NUMBER (VBLANK_TIME) = most_time (above);
  NUMBER (VBLANK_END) = most_time (above) - ticks_in (above);
  NUMBER (LARGE_END) = has_large ? most_time (above) - ticks_in (above_large) : 0;
  NUMBER (OVERSCAN_END) = most_time (below) - ticks_in (below);
  for (int early = 0; early <= WYRM_SCENE_ASM_EARLY_LINES; early++, below.length += CYCLES_A_LINE) {
    const int time = NUMBER (OVERSCAN_END) + ticks_in (below);

    PUT (OVERSCAN_TIME, early,
         time <= most_time (below) && (early == 0 || background == 0) ? time : 0);
  }
  NUMBER (BACKGROUND) = background;
  NUMBER (FLASH_COLOR) = background != dark_red[tv->encoding] ? dark_red[tv->encoding] : 0;
}

void
wyrm_scene_plan_tabulate (WyrmScenePlan *plan)
{
  int first_steps[WYRM_SCENE_ASM_RHYTHMS + 1] = { 0 };

  /* Restart fills every slot from these. */
  PUT (START_X, SYMBOL (MAX_OBJECTS), 0);
  PUT (START_Y, SYMBOL (MAX_OBJECTS), 0);
  PUT (START_ORDER, SYMBOL (MAX_OBJECTS), 0);

  number_objects (plan);
  put_timers (plan, first_steps);
  put_poses (plan);
  for (int number = 1; number <= plan->motion.n_objects; number++)
    put_object (plan, number, first_steps);
  put_order (plan);
  put_ranges (plan);
  put_ship (plan);
  put_television (plan);
  NUMBER (FIRST_MODE) = wyrm_scene_motion_is_still (&plan->motion) ? 0 : WYRM_SCENE_ASM_PLAYING;
}
