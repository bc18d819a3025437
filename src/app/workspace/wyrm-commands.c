#include "app/workspace/wyrm-commands.h"

#include <glib/gi18n.h>

const WyrmCommand *
wyrm_command_at (guint index)
{
  static const WyrmCommand *const tables[] = {
    wyrm_cell_commands, wyrm_color_commands,  wyrm_frame_commands, wyrm_order_commands,
    wyrm_row_commands,  wyrm_sprite_commands, wyrm_view_commands,
  };

  for (size_t i = 0; i < G_N_ELEMENTS (tables); i++) {
    for (const WyrmCommand *command = tables[i]; command->name != NULL; command++) {
      if (index-- == 0)
        return command;
    }
  }
  return NULL;
}

const WyrmCommand *
wyrm_command_find (const char *name)
{
  const WyrmCommand *command;

  for (guint i = 0; (command = wyrm_command_at (i)) != NULL; i++) {
    if (g_str_equal (command->name, name))
      break;
  }
  return command;
}

bool
wyrm_command_is_enabled (const WyrmCommand *command, const WyrmTransaction *edit)
{
  return (edit->cursor.scene == 0 || command->for_scenes) &&
         (command->is_enabled == NULL || command->is_enabled (edit));
}

int
wyrm_command_get_state (const WyrmCommand *command, const WyrmTransaction *edit)
{
  return command->option ? G_STRUCT_MEMBER (int, edit, command->option) : command->get_state (edit);
}

void
wyrm_command_run (const WyrmCommand *command, WyrmWorkspace *workspace, int choice)
{
  WyrmTransaction edit = wyrm_transaction_peek (workspace);
  int value = command->value;

  if (!wyrm_command_is_enabled (command, &edit))
    return;
  if (command->kind == WYRM_COMMAND_TOGGLE)
    value = !wyrm_command_get_state (command, &edit);
  else if (command->kind == WYRM_COMMAND_CHOICE)
    value = CLAMP (choice, command->value, command->last_value);

  if (command->undo_name != NULL)
    edit = wyrm_transaction_begin (workspace, _ (command->undo_name));
  if (command->run != NULL)
    command->run (&edit, value);
  else
    G_STRUCT_MEMBER (int, &edit, command->option) = value;
  wyrm_transaction_finish (&edit);
}
