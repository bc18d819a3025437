/* Commands that choose the tool and what is shown. */
#include "app/workspace/wyrm-commands.h"
#include "app/workspace/wyrm-painting.h"
#include "edit/wyrm-layer.h"

#include <glib/gi18n.h>

#define OPTION(member) .option = offsetof (WyrmTransaction, member)
#define TOGGLE(member) .kind = WYRM_COMMAND_TOGGLE, OPTION (member)
#define CHOICE(member, first, last)                                                                \
  .kind = WYRM_COMMAND_CHOICE, .value = (first), .last_value = (last), OPTION (member)

static bool
has_two_fields (const WyrmTransaction *edit)
{
  return edit->sprite->shape.n_fields > 1;
}

static bool
paints_freely (const WyrmTransaction *edit)
{
  return !wyrm_painting_is_direct (edit);
}

static bool
has_two_layers (const WyrmTransaction *edit)
{
  return wyrm_shape_n_layers (edit->sprite->shape) > 1;
}

/* Where the player would take the ink, the ink follows the player, so that it keeps its colour. */
static void
choose_player (WyrmTransaction *edit, int player)
{
  const WyrmFrame *frame = wyrm_transaction_frame (edit);

  edit->cursor.player = MIN (player, wyrm_shape_n_layers (frame->shape) - 1);
  if (wyrm_painting_is_direct (edit) ||
      (wyrm_transaction_has_two_players (edit) &&
       (edit->view.into_player || edit->sprite->rules.colors == WYRM_FIXED))) {
    const WyrmRow *rows = wyrm_frame_rows (frame, MAX (edit->cursor.field, 0), edit->cursor.player);

    edit->cursor.ink.a = edit->cursor.ink.b = rows[edit->view.caret.y].swatch;
  }
}

static void
choose_other_player (WyrmTransaction *edit, int value)
{
  choose_player (edit, !edit->cursor.player);
}

static int
is_solo (const WyrmTransaction *edit)
{
  return edit->view.hidden[!edit->cursor.player] && !edit->view.hidden[edit->cursor.player];
}

static void
set_solo (WyrmTransaction *edit, int solo)
{
  edit->view.hidden[edit->cursor.player] = false;
  edit->view.hidden[!edit->cursor.player] = solo;
}

static void
change_nib (WyrmTransaction *edit, int change)
{
  edit->view.nib = CLAMP (edit->view.nib + change, 0, WYRM_MAX_NIB);
}

static void
set_playing (WyrmTransaction *edit, int playing)
{
  edit->view.playing = playing;
  edit->view.other_step = -1;
}

static bool
has_underlay (const WyrmTransaction *edit)
{
  return edit->sprite->underlay.picture != NULL;
}

static int
shows_underlay (const WyrmTransaction *edit)
{
  return !edit->view.hides_underlay;
}

static void
show_underlay (WyrmTransaction *edit, int shown)
{
  edit->view.hides_underlay = !shown;
}

static void
remove_underlay (WyrmTransaction *edit, int value)
{
  edit->sprite->underlay = (WyrmUnderlay){ 0 };
}

const WyrmCommand wyrm_view_commands[] = {
  { "tool", CHOICE (view.tool, 0, WYRM_N_TOOLS - 1) },
  { "direct", TOGGLE (view.direct) },
  { "into-player", TOGGLE (view.into_player), .is_enabled = wyrm_transaction_has_two_players },
  { "mode", CHOICE (view.direct, false, true) },
  { "filled", TOGGLE (view.filled) },
  { "nib", CHOICE (view.nib, 0, WYRM_MAX_NIB), .is_enabled = paints_freely },
  { "wider-nib", NULL, change_nib, +1, .is_enabled = paints_freely },
  { "narrower-nib", NULL, change_nib, -1, .is_enabled = paints_freely },
  { "grid", TOGGLE (view.grid) },
  { "marks", TOGGLE (view.marks) },
  { "onion", TOGGLE (view.onion) },
  { "onion-before", CHOICE (view.onion_steps[0], 0, WYRM_MAX_ONION_STEPS) },
  { "onion-after", CHOICE (view.onion_steps[1], 0, WYRM_MAX_ONION_STEPS) },
  { "onion-opacity", CHOICE (view.onion_opacity, 5, 100) },
  { "symmetry-h", TOGGLE (view.symmetry[0]) },
  { "symmetry-v", TOGGLE (view.symmetry[1]) },
  { "select-mode", CHOICE (view.select_mode, WYRM_SELECT_REPLACE, WYRM_SELECT_SUBTRACT) },
  { "touching", TOGGLE (view.touching) },
  { "show-underlay", NULL, show_underlay, 0, WYRM_COMMAND_TOGGLE, has_underlay,
    .get_state = shows_underlay },
  { "remove-underlay", N_ ("Remove Underlay"), remove_underlay, .is_enabled = has_underlay },
  { "play", NULL, set_playing, TOGGLE (view.playing) },
  { "player", NULL, choose_player, CHOICE (cursor.player, 0, WYRM_MAX_PLAYERS - 1) },
  { "other-player", NULL, choose_other_player, .is_enabled = has_two_layers },
  { "field", CHOICE (cursor.field, WYRM_ALL_FIELDS, WYRM_MAX_FIELDS - 1),
    .is_enabled = has_two_fields },
  { "hide-p0", TOGGLE (view.hidden[0]) },
  { "hide-p1", TOGGLE (view.hidden[1]), .is_enabled = has_two_layers },
  { "lock-p0", TOGGLE (view.locked[0]) },
  { "lock-p1", TOGGLE (view.locked[1]), .is_enabled = has_two_layers },
  { "solo", NULL, set_solo, 0, WYRM_COMMAND_TOGGLE, has_two_layers, .get_state = is_solo },
  { 0 },
};
