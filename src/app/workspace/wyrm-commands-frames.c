/* Commands on the timeline: the selected steps, and the clip. */
#include "app/workspace/wyrm-commands.h"

#include "edit/wyrm-steps.h"

#include <glib/gi18n.h>

static int
n_steps (const WyrmTransaction *edit)
{
  return (int) edit->clip->steps->len;
}

static void
go_to_step (WyrmTransaction *edit, int step)
{
  edit->cursor.step = MIN (step, n_steps (edit) - 1);
  edit->view.other_step = -1;
}

static void
go_by (WyrmTransaction *edit, int steps)
{
  go_to_step (edit, (edit->cursor.step + steps + n_steps (edit)) % n_steps (edit));
}

static void
extend_by (WyrmTransaction *edit, int steps)
{
  if (edit->view.other_step < 0)
    edit->view.other_step = edit->cursor.step;
  edit->cursor.step = CLAMP (edit->cursor.step + steps, 0, n_steps (edit) - 1);
}

static void
select_all (WyrmTransaction *edit, int value)
{
  edit->cursor.step = 0;
  edit->view.other_step = n_steps (edit) - 1;
}

static void
move_selection (WyrmTransaction *edit, int steps)
{
  edit->cursor.step += steps;
  if (edit->view.other_step >= 0)
    edit->view.other_step += steps;
}

static void
add_frame (WyrmTransaction *edit, int value)
{
  wyrm_steps_insert_blank (edit->sprite, edit->clip, edit->last_step);
  go_to_step (edit, edit->last_step + 1);
}

static void
duplicate (WyrmTransaction *edit, int copy_frames)
{
  wyrm_steps_duplicate (edit->sprite, edit->clip, edit->first_step, edit->last_step, copy_frames);
  move_selection (edit, edit->last_step - edit->first_step + 1);
}

static void
unlink_frames (WyrmTransaction *edit, int value)
{
  wyrm_steps_duplicate (edit->sprite, edit->clip, edit->first_step, edit->last_step, true);
  wyrm_steps_delete (edit->sprite, edit->clip, edit->first_step, edit->last_step);
}

static void
delete_frames (WyrmTransaction *edit, int value)
{
  wyrm_steps_delete (edit->sprite, edit->clip, edit->first_step, edit->last_step);
  go_to_step (edit, edit->first_step);
}

static void
move_by (WyrmTransaction *edit, int steps)
{
  if (edit->first_step + steps < 0 || edit->last_step + steps >= n_steps (edit))
    return;
  wyrm_steps_move (edit->clip, edit->first_step, edit->last_step, edit->first_step + steps);
  move_selection (edit, steps);
}

static bool
has_range (const WyrmTransaction *edit)
{
  return edit->first_step < edit->last_step;
}

static void
reverse (WyrmTransaction *edit, int value)
{
  wyrm_steps_reverse (edit->clip, edit->first_step, edit->last_step);
}

static void
change_hold (WyrmTransaction *edit, int change)
{
  for (int i = edit->first_step; i <= edit->last_step; i++) {
    WyrmStep *step = wyrm_clip_step (edit->clip, i);

    step->hold = CLAMP (step->hold + change, 1, WYRM_MAX_HOLD);
  }
}

static void
match_pace (WyrmTransaction *edit, int value)
{
  wyrm_steps_match_pace (edit->clip);
}

static void
reset_pace (WyrmTransaction *edit, int value)
{
  for (int i = 0; i < n_steps (edit); i++)
    wyrm_clip_step (edit->clip, i)->hold_50hz = 0;
}

static bool
can_flip (const WyrmTransaction *edit)
{
  return !edit->sprite->never_flipped;
}

static int
get_flip_h (const WyrmTransaction *edit)
{
  return wyrm_clip_step (edit->clip, edit->cursor.step)->flip_h;
}

static int
get_flip_v (const WyrmTransaction *edit)
{
  return wyrm_clip_step (edit->clip, edit->cursor.step)->flip_v;
}

static void
set_flip_h (WyrmTransaction *edit, int flipped)
{
  for (int i = edit->first_step; i <= edit->last_step; i++)
    wyrm_clip_step (edit->clip, i)->flip_h = flipped;
}

static void
set_flip_v (WyrmTransaction *edit, int flipped)
{
  for (int i = edit->first_step; i <= edit->last_step; i++)
    wyrm_clip_step (edit->clip, i)->flip_v = flipped;
}

static bool
launches (const WyrmTransaction *edit)
{
  return wyrm_clip_step (edit->clip, edit->cursor.step)->launches;
}

static void
remove_launch (WyrmTransaction *edit, int value)
{
  wyrm_clip_step (edit->clip, edit->cursor.step)->launches = false;
}

const WyrmCommand wyrm_frame_commands[] = {
  { "previous-frame", NULL, go_by, .value = -1 },
  { "next-frame", NULL, go_by, .value = +1 },
  { "first-frame", NULL, go_to_step, .value = 0 },
  { "last-frame", NULL, go_to_step, .value = WYRM_MAX_STEPS },
  { "select-previous-frame", NULL, extend_by, .value = -1 },
  { "select-next-frame", NULL, extend_by, .value = +1 },
  { "select-all-frames", .run = select_all },
  { "add-frame", N_ ("Add Frame"), .run = add_frame },
  { "duplicate-frame", N_ ("Duplicate Frame"), duplicate, .value = true },
  { "repeat-frame", N_ ("Repeat Frame"), duplicate, .value = false },
  { "unlink-frame", N_ ("Unlink Frame"), .run = unlink_frames },
  { "delete-frame", N_ ("Delete Frame"), .run = delete_frames },
  { "move-frame-earlier", N_ ("Move Frame"), move_by, .value = -1 },
  { "move-frame-later", N_ ("Move Frame"), move_by, .value = +1 },
  { "reverse-frames", N_ ("Reverse Frames"), reverse, .is_enabled = has_range },
  { "hold-longer", N_ ("Change Hold"), change_hold, .value = +1 },
  { "hold-shorter", N_ ("Change Hold"), change_hold, .value = -1 },
  { "match-pace", N_ ("Match Pace at 50 Hz"), .run = match_pace },
  { "reset-pace", N_ ("Use Same Holds at 50 Hz"), .run = reset_pace },
  { "step-flip-h", N_ ("Flip Step"), set_flip_h, 0, WYRM_COMMAND_TOGGLE, can_flip,
    .get_state = get_flip_h },
  { "step-flip-v", N_ ("Flip Step"), set_flip_v, 0, WYRM_COMMAND_TOGGLE, can_flip,
    .get_state = get_flip_v },
  { "remove-launch", N_ ("Remove Launch Point"), remove_launch, .is_enabled = launches },
  { 0 },
};
