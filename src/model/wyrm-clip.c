#include "model/wyrm-clip.h"

const char *const wyrm_clip_mode_ids[] = { "loop", "ping-pong", "once", "next", NULL };

WyrmClip *
wyrm_clip_new (WyrmId id, const char *name)
{
  WyrmClip *clip = g_new0 (WyrmClip, 1);

  clip->id = id;
  clip->name = g_strdup (name);
  clip->steps = g_array_new (FALSE, TRUE, sizeof (WyrmStep));
  return clip;
}

WyrmClip *
wyrm_clip_copy (const WyrmClip *clip)
{
  WyrmClip *copy = g_memdup2 (clip, sizeof *clip);

  copy->name = g_strdup (clip->name);
  copy->steps = g_array_copy (clip->steps);
  return copy;
}

void
wyrm_clip_free (WyrmClip *clip)
{
  g_free (clip->name);
  g_array_unref (clip->steps);
  g_free (clip);
}

WyrmStep *
wyrm_clip_add_step (WyrmClip *clip, WyrmId frame, int hold)
{
  const WyrmStep step = { .frame = frame, .hold = hold };

  g_array_append_val (clip->steps, step);
  return wyrm_clip_step (clip, clip->steps->len - 1);
}

int
wyrm_step_hold (const WyrmStep *step, WyrmTv tv)
{
  return wyrm_tv_info (tv)->is_50hz && step->hold_50hz != 0 ? step->hold_50hz : step->hold;
}
