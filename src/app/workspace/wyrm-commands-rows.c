/* Commands on the selected rows of the cursor's player, in every selected frame. */
#include "app/workspace/wyrm-commands.h"
#include "app/workspace/wyrm-rows.h"

#include <glib/gi18n.h>

static const WyrmRow *
first_row (const WyrmEdit *edit)
{
  const WyrmFrame *frame = wyrm_editor_get_frame (wyrm_workspace_get_editor (edit->workspace));

  return &wyrm_frame_rows (frame, MAX (edit->cursor.field, 0), edit->cursor.player)[edit->top];
}

static void
shift_player (WyrmEdit *edit, int clocks)
{
  edit->top = 0;
  edit->bottom = edit->sprite->shape.height - 1;
  wyrm_rows_shift (edit, clocks);
}

static int
get_width (const WyrmEdit *edit)
{
  return first_row (edit)->width / 2;
}

/* The choices 0, 1 and 2 are single, double and quad. */
static void
set_width (WyrmEdit *edit, int choice)
{
  wyrm_rows_set_width (edit, 1 << choice);
}

static int
is_pinned (const WyrmEdit *edit)
{
  return first_row (edit)->pinned;
}

static void
color_rows (WyrmEdit *edit, int whole_player)
{
  if (whole_player) {
    edit->top = 0;
    edit->bottom = edit->sprite->shape.height - 1;
  }
  wyrm_rows_set_swatch (edit, edit->cursor.ink.b);
}

const WyrmCommand wyrm_row_commands[] = {
  { "shift-left", N_ ("Shift Row"), wyrm_rows_shift, .value = -1 },
  { "shift-right", N_ ("Shift Row"), wyrm_rows_shift, .value = +1 },
  { "shift-player-left", N_ ("Shift Player"), shift_player, .value = -1 },
  { "shift-player-right", N_ ("Shift Player"), shift_player, .value = +1 },
  { "slant-left", N_ ("Slant Rows"), wyrm_rows_slant, .value = -1 },
  { "slant-right", N_ ("Slant Rows"), wyrm_rows_slant, .value = +1 },
  { "row-width", N_ ("Change Row Width"), set_width, .kind = WYRM_COMMAND_CHOICE,
    .get_state = get_width, .last_value = 2 },
  { "pin", N_ ("Pin Row"), wyrm_rows_set_pinned, .kind = WYRM_COMMAND_TOGGLE,
    .get_state = is_pinned },
  { "color-rows", N_ ("Colour Rows"), color_rows, .value = false },
  { "color-player", N_ ("Colour Player"), color_rows, .value = true },
  { NULL },
};
