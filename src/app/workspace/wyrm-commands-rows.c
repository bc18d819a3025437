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

static bool
is_players (const WyrmTransaction *edit)
{
  return edit->sprite->shape.kind == WYRM_KIND_PLAYERS;
}

static bool
has_shifts (const WyrmTransaction *edit)
{
  return wyrm_sprite_shifts (edit->sprite);
}

static bool
has_widths (const WyrmTransaction *edit)
{
  return is_players (edit) && edit->sprite->rules.widths == WYRM_BY_ROW;
}

static bool
has_copies (const WyrmTransaction *edit)
{
  return edit->sprite->rules.copies == WYRM_COPIES_BY_ROW;
}

/* Straightens the selected rows of the cursor's player, or else all that is not locked. */
static void
straighten (WyrmTransaction *edit, int value)
{
  const WyrmShape shape = edit->sprite->shape;
  const WyrmCursor cursor = edit->cursor;

  if (edit->view.selection.width > 0) {
    wyrm_rows_straighten (edit);
    return;
  }
  edit->top = 0;
  edit->bottom = shape.height - 1;
  for (int i = 0; i < shape.n_fields * shape.n_players; i++) {
    edit->cursor.field = i / shape.n_players;
    edit->cursor.player = i % shape.n_players;
    if (!(wyrm_transaction_locked_players (edit) >> edit->cursor.player & 1))
      wyrm_rows_straighten (edit);
  }
  edit->cursor = cursor;
}

/* The choices are the values of WyrmCopies in order, without WYRM_COPIES_BY_ROW. */
static int
get_copies (const WyrmTransaction *edit)
{
  return MIN (first_row (edit)->copies, WYRM_COPIES_BY_ROW);
}

static void
set_copies (WyrmTransaction *edit, int choice)
{
  wyrm_rows_set_copies (edit, choice + (choice == WYRM_COPIES_BY_ROW));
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
    wyrm_reshape_sprite (edit->sprite, &reshape);
  edit->view.selection = (WyrmRect){ 0 };
}

const WyrmCommand wyrm_row_commands[] = {
  { "shift-left", N_ ("Shift Row"), wyrm_rows_shift, -1, .is_enabled = has_shifts },
  { "shift-right", N_ ("Shift Row"), wyrm_rows_shift, +1, .is_enabled = has_shifts },
  { "shift-player-left", N_ ("Shift Player"), wyrm_rows_shift_player, -1,
    .is_enabled = is_players },
  { "shift-player-right", N_ ("Shift Player"), wyrm_rows_shift_player, +1,
    .is_enabled = is_players },
  { "straighten", N_ ("Straighten Rows"), straighten, .is_enabled = has_shifts },
  { "row-width", N_ ("Change Row Width"), set_width, .kind = WYRM_COMMAND_CHOICE,
    .is_enabled = has_widths, .get_state = get_width, .last_value = 2 },
  { "row-copies", N_ ("Change Copies"), set_copies, .kind = WYRM_COMMAND_CHOICE,
    .is_enabled = has_copies, .get_state = get_copies, .last_value = WYRM_COPIES_BY_ROW },
  { "pin", N_ ("Pin Row"), wyrm_rows_set_pinned, .kind = WYRM_COMMAND_TOGGLE,
    .is_enabled = is_players, .get_state = is_pinned },
  { "color-rows", N_ ("Colour Rows"), color_rows, .value = false },
  { "color-player", N_ ("Colour Player"), color_rows, .value = true },
  { "insert-rows", N_ ("Insert Rows"), add_rows, .value = +1 },
  { "delete-rows", N_ ("Delete Rows"), add_rows, .value = -1 },
  { 0 },
};
