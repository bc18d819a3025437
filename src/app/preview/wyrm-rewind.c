/* The console is deterministic, so a snapshot a second and the inputs since give every frame. */
#include "app/preview/wyrm-rewind.h"

enum { FRAMES_PER_KEYFRAME = 60, MAX_KEYFRAMES = 11 };

typedef struct {
  WyrmConsole start;
  int n_frames;
  uint32_t inputs[FRAMES_PER_KEYFRAME];
} Keyframe;

struct WyrmRewind {
  WyrmConsole console;
  WyrmConsole before;   /* a tracking console as its last frame began */
  GPtrArray *keyframes; /* oldest first; all but the last are full, and none is empty */
};

WyrmRewind *
wyrm_rewind_new (void)
{
  WyrmRewind *self = g_new0 (WyrmRewind, 1);

  self->keyframes = g_ptr_array_new_with_free_func (g_free);
  return self;
}

void
wyrm_rewind_free (WyrmRewind *rewind)
{
  g_ptr_array_unref (rewind->keyframes);
  g_free (rewind);
}

WyrmConsole *
wyrm_rewind_console (WyrmRewind *rewind)
{
  return &rewind->console;
}

void
wyrm_rewind_forget (WyrmRewind *rewind)
{
  g_ptr_array_set_size (rewind->keyframes, 0);
}

static Keyframe *
last_keyframe (WyrmRewind *self)
{
  const guint n = self->keyframes->len;

  return n > 0 ? g_ptr_array_index (self->keyframes, n - 1) : NULL;
}

static void
run_frame (WyrmRewind *self, uint32_t inputs, WyrmTrace *trace)
{
  self->console.inputs = inputs;
  if (self->console.tracking)
    self->before = self->console;
  wyrm_console_run_frame (&self->console, trace);
}

void
wyrm_rewind_run (WyrmRewind *rewind, uint32_t inputs, WyrmTrace *trace)
{
  Keyframe *keyframe = last_keyframe (rewind);

  if (keyframe == NULL || keyframe->n_frames == FRAMES_PER_KEYFRAME) {
    if (rewind->keyframes->len == MAX_KEYFRAMES)
      g_ptr_array_remove_index (rewind->keyframes, 0);
    keyframe = g_new (Keyframe, 1);
    keyframe->start = rewind->console;
    keyframe->n_frames = 0;
    g_ptr_array_add (rewind->keyframes, keyframe);
  }
  keyframe->inputs[keyframe->n_frames++] = inputs;
  run_frame (rewind, inputs, trace);
}

void
wyrm_rewind_patch (WyrmRewind *rewind, GBytes *rom)
{
  gsize size;
  const uint8_t *bytes = g_bytes_get_data (rom, &size);

  wyrm_console_patch_rom (&rewind->console, bytes, size);
  if (rewind->keyframes->len > 0)
    wyrm_console_patch_rom (&rewind->before, bytes, size);
  for (guint i = 0; i < rewind->keyframes->len; i++)
    wyrm_console_patch_rom (&((Keyframe *) rewind->keyframes->pdata[i])->start, bytes, size);
}

void
wyrm_rewind_repeat (WyrmRewind *rewind, WyrmTrace *trace)
{
  if (rewind->keyframes->len == 0)
    return;
  rewind->console = rewind->before;
  wyrm_console_run_frame (&rewind->console, trace);
}

gboolean
wyrm_rewind_go_back (WyrmRewind *rewind, int n_frames, WyrmTrace *trace)
{
  const Keyframe *last = last_keyframe (rewind);
  const int known =
      last ? ((int) rewind->keyframes->len - 1) * FRAMES_PER_KEYFRAME + last->n_frames : 0;
  const int target = known - 1 - n_frames;

  if (target < 0)
    return FALSE;

  Keyframe *keyframe = g_ptr_array_index (rewind->keyframes, target / FRAMES_PER_KEYFRAME);

  g_ptr_array_set_size (rewind->keyframes, target / FRAMES_PER_KEYFRAME + 1);
  keyframe->n_frames = target % FRAMES_PER_KEYFRAME + 1;
  rewind->console = keyframe->start;
  for (int frame = 0; frame < keyframe->n_frames; frame++)
    run_frame (rewind, keyframe->inputs[frame], frame + 1 == keyframe->n_frames ? trace : NULL);
  return TRUE;
}
