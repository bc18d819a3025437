#include "model/wyrm-playback.h"

int
wyrm_clip_length (const WyrmClip *clip)
{
  const int n_steps = (int) clip->steps->len;

  return clip->mode == WYRM_CLIP_PING_PONG && n_steps > 1 ? 2 * n_steps - 2 : n_steps;
}

int
wyrm_clip_step_index (const WyrmClip *clip, int position)
{
  return position < (int) clip->steps->len ? position : wyrm_clip_length (clip) - position;
}

static const WyrmStep *
step_at (const WyrmClip *clip, int position)
{
  return wyrm_clip_step (clip, wyrm_clip_step_index (clip, position));
}

int
wyrm_clip_duration (const WyrmClip *clip, WyrmTv tv)
{
  int duration = 0;

  for (int position = 0; position < wyrm_clip_length (clip); position++)
    duration += wyrm_step_hold (step_at (clip, position), tv);
  return duration;
}

const WyrmStep *
wyrm_playhead_step (const WyrmPlayhead *playhead, const WyrmSprite *sprite)
{
  return step_at (wyrm_sprite_find_clip (sprite, playhead->clip), playhead->position);
}

void
wyrm_playhead_advance (WyrmPlayhead *playhead, const WyrmSprite *sprite, WyrmTv tv)
{
  const WyrmClip *clip = wyrm_sprite_find_clip (sprite, playhead->clip);

  if (++playhead->age < wyrm_step_hold (step_at (clip, playhead->position), tv))
    return;

  playhead->age = 0;
  if (playhead->position + 1 < wyrm_clip_length (clip))
    playhead->position++;
  else if (clip->mode != WYRM_CLIP_ONCE)
    *playhead = (WyrmPlayhead){ .clip = clip->mode == WYRM_CLIP_NEXT ? clip->next : clip->id };
}
