/* Commands that move the cursor's sprite, or its scene, within the document's list of them. */
#include "app/workspace/wyrm-commands.h"

#include <glib/gi18n.h>

static GPtrArray *
list_of (const WyrmTransaction *edit)
{
  return edit->cursor.scene != 0 ? edit->document->scenes : edit->document->sprites;
}

static int
get_place (const WyrmTransaction *edit)
{
  gconstpointer scene = wyrm_document_find_scene (edit->document, edit->cursor.scene);
  guint index = 0;

  g_ptr_array_find (list_of (edit), scene != NULL ? scene : edit->sprite, &index);
  return (int) index;
}

static void
set_place (WyrmTransaction *edit, int place)
{
  GPtrArray *list = list_of (edit);
  gpointer moved = g_ptr_array_steal_index (list, get_place (edit));

  g_ptr_array_insert (list, CLAMP (place, 0, (int) list->len), moved);
}

static void
move_by (WyrmTransaction *edit, int places)
{
  set_place (edit, get_place (edit) + places);
}

const WyrmCommand wyrm_order_commands[] = {
  { "place-in-list", N_ ("Reorder"), set_place, 0, WYRM_COMMAND_CHOICE, .get_state = get_place,
    .last_value = WYRM_MAX_SPRITES, .for_scenes = true },
  { "move-up-list", N_ ("Reorder"), move_by, -1, .for_scenes = true },
  { "move-down-list", N_ ("Reorder"), move_by, +1, .for_scenes = true },
  { 0 },
};
