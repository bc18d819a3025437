/* Which steps of which clips a ROM holds, and how they lead to each other. */
#include "export/wyrm-rom-plan.h"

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
  const WyrmRomStep selected = { .clip = (step.clip + 1) % n_clips };
  /* One step goes to where SELECT leads, if playing on leaves any. */
  const guint n_played = n_steps > 2 ? n_steps - 1 : n_steps;

  for (; plan->steps->len < n_played && index_of (plan, step) < 0; step = step_after (plan, &step))
    g_array_append_val (plan->steps, step);
  if ((int) plan->steps->len < n_steps && index_of (plan, selected) < 0)
    g_array_append_val (plan->steps, selected);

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
