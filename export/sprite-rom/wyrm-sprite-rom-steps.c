/* Which steps of which clips a ROM holds, and how they lead to each other. */
#include "export/sprite-rom/wyrm-sprite-rom-plan.h"

static int
clip_index (const WyrmSprite *sprite, WyrmId id)
{
  guint index = 0;

  g_ptr_array_find (sprite->clips, wyrm_sprite_find_clip (sprite, id), &index);
  return (int) index;
}

static WyrmRomStep
step_at (const WyrmSprite *sprite, const WyrmPlayhead *playhead)
{
  const int clip = clip_index (sprite, playhead->clip);
  const int last = wyrm_clip_length (wyrm_sprite_clip (sprite, clip)) - 1;

  return (WyrmRomStep){ .clip = clip, .position = CLAMP (playhead->position, 0, last) };
}

static WyrmRomStep
step_after (const WyrmRomPlan *plan, const WyrmRomStep *step)
{
  WyrmPlayhead playhead = { wyrm_sprite_clip (plan->sprite, step->clip)->id, step->position,
                            .age = WYRM_MAX_HOLD };

  wyrm_playhead_advance (&playhead, plan->sprite, plan->tv);
  return step_at (plan->sprite, &playhead);
}

static int
index_of (const WyrmRomPlan *plan, WyrmRomStep wanted)
{
  for (int i = 0; i < (int) plan->steps->len; i++) {
    const WyrmRomStep *step = wyrm_rom_step (plan, i);

    if (step->clip == wanted.clip && step->position == wanted.position)
      return i;
  }
  return -1;
}

int
wyrm_rom_find_step (const WyrmRomPlan *plan, const WyrmPlayhead *playhead)
{
  return index_of (plan, step_at (plan->sprite, playhead));
}

const WyrmStep *
wyrm_rom_step_source (const WyrmRomPlan *plan, const WyrmRomStep *step)
{
  const WyrmClip *clip = wyrm_sprite_clip (plan->sprite, step->clip);

  return wyrm_clip_step (clip, wyrm_clip_step_index (clip, step->position));
}

bool
wyrm_rom_step_launches (const WyrmRomPlan *plan, const WyrmStep *step)
{
  return step->launches && plan->kernel->shifts;
}

int
wyrm_rom_step_flags (const WyrmRomPlan *plan, const WyrmRomStep *step)
{
  const WyrmClip *clip = wyrm_sprite_clip (plan->sprite, step->clip);
  const WyrmStep *source = wyrm_rom_step_source (plan, step);
  int flags = (int) wyrm_step_orientation (source) |
              (wyrm_rom_step_launches (plan, source) ? WYRM_SPRITE_ASM_LAUNCH : 0);

  /* LAST and LOOPS matter only to a clip that the fire button plays. */
  if (plan->fire_clip >= 0 && step->position == wyrm_clip_length (clip) - 1)
    flags |= WYRM_SPRITE_ASM_LAST |
             (step_after (plan, step).clip == step->clip ? WYRM_SPRITE_ASM_LOOPS : 0);
  return flags;
}

int
wyrm_rom_step_size (const WyrmRomPlan *plan, const WyrmRomStep *step)
{
  return wyrm_rom_step_launches (plan, wyrm_rom_step_source (plan, step)) ? 2 * WYRM_STEP_SIZE
                                                                          : WYRM_STEP_SIZE;
}

int
wyrm_rom_clip_flags (const WyrmRomPlan *plan, int clip)
{
  const WyrmClip *source = wyrm_sprite_clip (plan->sprite, clip);

  for (guint i = 0; i < source->steps->len; i++) {
    if (wyrm_rom_step_launches (plan, wyrm_clip_step (source, i)))
      return WYRM_SPRITE_ASM_LAUNCH;
  }
  return 0;
}

void
wyrm_rom_launch_point (const WyrmRomPlan *plan, const WyrmStep *step, uint8_t *bytes)
{
  const WyrmSprite *sprite = plan->sprite;
  const int row = CLAMP (sprite->origin_y + step->launch_y, 0, sprite->shape.height - 1);
  /* linesAbove counts the line of background above the flight area too. */
  const int to_ball_y = WYRM_SPRITE_ASM_BALL_TOP - WYRM_SPRITE_ASM_BALL_HEIGHT / 2 - 1;

  bytes[0] = wyrm_wrap_column (step->launch_x - WYRM_SPRITE_ASM_BALL_WIDTH / 2);
  bytes[1] = wyrm_wrap_column (-step->launch_x - WYRM_SPRITE_ASM_BALL_WIDTH / 2);
  bytes[2] = row * sprite->row_scanlines + to_ball_y;
  bytes[3] = (sprite->shape.height - row) * sprite->row_scanlines + to_ball_y;
}

void
wyrm_rom_list_all_steps (WyrmRomPlan *plan)
{
  const int n_clips = (int) plan->sprite->clips->len;

  for (int clip = 0; clip < n_clips; clip++) {
    plan->clip_starts[clip] = (int) plan->steps->len;
    for (int at = 0; at < wyrm_clip_length (wyrm_sprite_clip (plan->sprite, clip)); at++) {
      const WyrmRomStep step = { clip, at, .next = (int) plan->steps->len + 1 };

      g_array_append_val (plan->steps, step);
    }
  }
  for (int clip = 0; clip < n_clips; clip++) {
    const int length = wyrm_clip_length (wyrm_sprite_clip (plan->sprite, clip));
    WyrmRomStep *last = wyrm_rom_step (plan, plan->clip_starts[clip] + length - 1);
    const WyrmRomStep next = step_after (plan, last);

    last->next = plan->clip_starts[next.clip] + next.position;
  }
}

void
wyrm_rom_list_steps_from (WyrmRomPlan *plan, const WyrmPlayhead *playhead, int n_steps)
{
  const int n_clips = (int) plan->sprite->clips->len;
  WyrmRomStep step = step_at (plan->sprite, playhead);
  /* Some of the steps are kept for the starts of the clips that SELECT, fire and RESET lead to. */
  const int others[] = { (step.clip + 1) % n_clips, MAX (plan->fire_clip, 0), 0 };
  const guint n_played = MAX (n_steps - (int) G_N_ELEMENTS (others), MIN (n_steps, 2));

  for (; plan->steps->len < n_played && index_of (plan, step) < 0; step = step_after (plan, &step))
    g_array_append_val (plan->steps, step);
  for (gsize i = 0; i < G_N_ELEMENTS (others); i++) {
    const WyrmRomStep start = { .clip = others[i] };

    if ((int) plan->steps->len < n_steps && index_of (plan, start) < 0)
      g_array_append_val (plan->steps, start);
  }

  for (int i = 0; i < (int) plan->steps->len; i++) {
    WyrmRomStep *each = wyrm_rom_step (plan, i);
    const int next = index_of (plan, step_after (plan, each));

    each->stranded = next < 0;
    each->next = next < 0 ? i : next;
  }
  for (int clip = 0; clip < n_clips; clip++) {
    const int start = index_of (plan, (WyrmRomStep){ .clip = clip });

    plan->clip_starts[clip] = MAX (start, 0);
  }
}
