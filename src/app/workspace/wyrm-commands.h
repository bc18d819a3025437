/* Everything that the artist can ask for with a menu entry, a button or a key, and that needs no
 * dialog. The window makes an action of each. */
#pragma once

#include "app/workspace/wyrm-transaction.h"

typedef enum {
  WYRM_COMMAND_PLAIN,  /* run gets the command's own value */
  WYRM_COMMAND_TOGGLE, /* run gets the opposite of the state */
  WYRM_COMMAND_CHOICE, /* run gets one of the values from `value` to `last_value` */
} WyrmCommandKind;

typedef struct {
  const char *name;
  const char *undo_name; /* to be translated; NULL if the document does not change */
  void (*run) (WyrmTransaction *edit, int value);
  int value;
  WyrmCommandKind kind;
  bool (*is_enabled) (const WyrmTransaction *edit); /* NULL for always */
  int (*get_state) (const WyrmTransaction *edit);
  int last_value;
  bool for_scenes; /* it also applies while a scene is open */
  size_t option;   /* in place of run and get_state: the offset of an int in WyrmTransaction */
} WyrmCommand;

/* Each table ends in { 0 }. */
extern const WyrmCommand wyrm_cell_commands[], wyrm_color_commands[], wyrm_frame_commands[],
    wyrm_order_commands[], wyrm_row_commands[], wyrm_sprite_commands[], wyrm_view_commands[];

/* All the tables' commands by index, and then NULL. */
const WyrmCommand *wyrm_command_at (guint index);
const WyrmCommand *wyrm_command_find (const char *name);

bool wyrm_command_is_enabled (const WyrmCommand *command, const WyrmTransaction *edit);
int wyrm_command_get_state (const WyrmCommand *command, const WyrmTransaction *edit);

/* choice matters to a WYRM_COMMAND_CHOICE only. A disabled command does nothing. */
void wyrm_command_run (const WyrmCommand *command, WyrmWorkspace *workspace, int choice);
