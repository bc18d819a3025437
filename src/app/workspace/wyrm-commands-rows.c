/* Commands on the selected rows. */
#include "app/workspace/wyrm-commands.h"
#include "app/workspace/wyrm-rows.h"
#include "edit/wyrm-reshape.h"

#include <glib/gi18n.h>

static const WyrmRow *
first_row (const WyrmTransaction *edit)
{
  const WyrmFrame *frame = wyrm_transaction_frame (edit);

  return &wyrm_frame_rows (frame, MAX (edit->cursor.field, 0), edit->cursor.player)[edit->top];
}

static void
shift_player (WyrmTransaction *edit, int clocks)
{
  edit->top = 0;
  edit->bottom = edit->sprite->shape.height - 1;
  wyrm_rows_shift (edit, clocks);
}

static int
get_width (const WyrmTransaction *edit)
{
  return first_row (edit)->width / 2;
}

/* The choices 0, 1 and 2 are single, double and quad. */
static void
set_width (WyrmTransaction *edit, int choice)
{
  wyrm_rows_set_width (edit, 1 << choice);
}

static int
is_pinned (const WyrmTransaction *edit)
{
  return first_row (edit)->pinned;
}

static void
color_rows (WyrmTransaction *edit, int whole_player)
{
  if (whole_player) {
    edit->top = 0;
    edit->bottom = edit->sprite->shape.height - 1;
  }
  wyrm_rows_set_swatch (edit, edit->cursor.ink.b);
}

/* Rows come and go in every frame of the sprite, since all have one height. */
static void
add_rows (WyrmTransaction *edit, int sign)
{
  const int count = sign * (edit->bottom - edit->top + 1);
  WyrmReshape reshape = { edit->sprite->shape, .at_row = edit->top, .added_rows = count };

  reshape.shape.height += count;
  if (reshape.shape.height < 1 ||
      reshape.shape.height * edit->sprite->row_scanlines > WYRM_MAX_SCANLINES)
    wyrm_fail (&edit->error, WYRM_ERROR_LIMIT, _ ("A canvas has from 1 row to %d scanlines"),
               WYRM_MAX_SCANLINES);
  else
    wyrm_reshape_sprite (edit->sprite, wyrm_workspace_get_solver (edit->workspace), &reshape);
  edit->view.selection = (WyrmRect){ 0 };
}

const WyrmCommand wyrm_row_commands[] = {
  { "shift-left", N_ ("Shift Row"), wyrm_rows_shift, .value = -1 },
  { "shift-right", N_ ("Shift Row"), wyrm_rows_shift, .value = +1 },
  { "shift-player-left", N_ ("Shift Player"), shift_player, .value = -1 },
  { "shift-player-right", N_ ("Shift Player"), shift_player, .value = +1 },
  { "row-width", N_ ("Change Row Width"), set_width, .kind = WYRM_COMMAND_CHOICE,
    .get_state = get_width, .last_value = 2 },
  { "pin", N_ ("Pin Row"), wyrm_rows_set_pinned, .kind = WYRM_COMMAND_TOGGLE,
    .get_state = is_pinned },
  { "color-rows", N_ ("Colour Rows"), color_rows, .value = false },
  { "color-player", N_ ("Colour Player"), color_rows, .value = true },
  { "insert-rows", N_ ("Insert Rows"), add_rows, .value = +1 },
  { "delete-rows", N_ ("Delete Rows"), add_rows, .value = -1 },
  { 0 },
};
