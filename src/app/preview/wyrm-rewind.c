/* The console is deterministic, so a snapshot a second and the inputs since give every frame. */
#include "app/preview/wyrm-rewind.h"

enum { FRAMES_A_CHAPTER = 60, MAX_CHAPTERS = 11 };

typedef struct {
  WyrmConsole start;
  int n_frames;
  uint32_t inputs[FRAMES_A_CHAPTER];
} Chapter;

struct WyrmMachine {
  WyrmConsole console;
  GPtrArray *chapters; /* oldest first; all but the last are full, and none is empty */
};

WyrmMachine *
wyrm_machine_new (void)
{
  WyrmMachine *self = g_new0 (WyrmMachine, 1);

  self->chapters = g_ptr_array_new_with_free_func (g_free);
  return self;
}

void
wyrm_machine_free (WyrmMachine *machine)
{
  g_ptr_array_unref (machine->chapters);
  g_free (machine);
}

WyrmConsole *
wyrm_machine_console (WyrmMachine *machine)
{
  return &machine->console;
}

void
wyrm_machine_forget (WyrmMachine *machine)
{
  g_ptr_array_set_size (machine->chapters, 0);
}

static Chapter *
last_chapter (WyrmMachine *self)
{
  const guint n = self->chapters->len;

  return n > 0 ? g_ptr_array_index (self->chapters, n - 1) : NULL;
}

void
wyrm_machine_run (WyrmMachine *machine, uint32_t inputs, WyrmTrace *trace)
{
  Chapter *chapter = last_chapter (machine);

  if (chapter == NULL || chapter->n_frames == FRAMES_A_CHAPTER) {
    if (machine->chapters->len == MAX_CHAPTERS)
      g_ptr_array_remove_index (machine->chapters, 0);
    chapter = g_new (Chapter, 1);
    chapter->start = machine->console;
    chapter->n_frames = 0;
    g_ptr_array_add (machine->chapters, chapter);
  }
  chapter->inputs[chapter->n_frames++] = inputs;
  machine->console.inputs = inputs;
  wyrm_console_run_frame (&machine->console, trace);
}

gboolean
wyrm_machine_rewind (WyrmMachine *machine, int n_frames, WyrmTrace *trace)
{
  const Chapter *last = last_chapter (machine);
  const int known =
      last ? ((int) machine->chapters->len - 1) * FRAMES_A_CHAPTER + last->n_frames : 0;
  const int target = known - 1 - n_frames;

  if (target < 0)
    return FALSE;

  Chapter *chapter = g_ptr_array_index (machine->chapters, target / FRAMES_A_CHAPTER);

  g_ptr_array_set_size (machine->chapters, target / FRAMES_A_CHAPTER + 1);
  chapter->n_frames = target % FRAMES_A_CHAPTER + 1;
  machine->console = chapter->start;
  for (int frame = 0; frame < chapter->n_frames; frame++) {
    machine->console.inputs = chapter->inputs[frame];
    wyrm_console_run_frame (&machine->console, frame + 1 == chapter->n_frames ? trace : NULL);
  }
  return TRUE;
}
