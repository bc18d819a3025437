/* Commands on the swatch that the artist paints with, and on the standard that shows it. */
#include "app/workspace/wyrm-commands.h"

#include "edit/wyrm-swatches.h"

#include <glib/gi18n.h>

static WyrmSwatch *
ink_swatch (const WyrmTransaction *edit)
{
  return wyrm_document_find_swatch (edit->document, edit->cursor.ink.b);
}

static bool
has_room (const WyrmTransaction *edit)
{
  return edit->document->swatches->len < WYRM_MAX_SWATCHES;
}

/* The new swatch is another shade of the current one. */
static void
add_swatch (WyrmTransaction *edit, int value)
{
  const uint8_t shade = ink_swatch (edit)->color.value[WYRM_ENCODING_NTSC] ^ 0x04;
  g_autofree char *name = g_strdup_printf (_ ("colour %u"), edit->document->swatches->len + 1);
  const WyrmSwatch *swatch = wyrm_document_add_swatch (
      edit->document, name, wyrm_color_from_value (WYRM_ENCODING_NTSC, shade));

  edit->cursor.ink = wyrm_cell (swatch->id, swatch->id);
}

static bool
has_others (const WyrmTransaction *edit)
{
  return edit->document->swatches->len > 1;
}

static void
delete_swatch (WyrmTransaction *edit, int value)
{
  wyrm_swatches_delete (edit->document, edit->cursor.ink.b);
}

static void
go_by (WyrmTransaction *edit, int swatches)
{
  const guint count = edit->document->swatches->len;
  guint index = 0;

  g_ptr_array_find (edit->document->swatches, ink_swatch (edit), &index);
  edit->cursor.ink.a = edit->cursor.ink.b =
      wyrm_document_swatch (edit->document, (index + count + swatches) % count)->id;
}

static int
get_standard (const WyrmTransaction *edit)
{
  return edit->document->tv;
}

static void
set_standard (WyrmTransaction *edit, int tv)
{
  edit->document->tv = tv;
}

const WyrmCommand wyrm_color_commands[] = {
  { "add-swatch", N_ ("Add Swatch"), add_swatch, .is_enabled = has_room, .for_scenes = true },
  { "delete-swatch", N_ ("Delete Swatch"), delete_swatch, .is_enabled = has_others,
    .for_scenes = true },
  { "previous-swatch", NULL, go_by, -1, .for_scenes = true },
  { "next-swatch", NULL, go_by, +1, .for_scenes = true },
  { "standard", N_ ("Change TV Standard"), set_standard, 0, WYRM_COMMAND_CHOICE,
    .get_state = get_standard, .last_value = WYRM_N_TVS - 1, .for_scenes = true },
  { 0 },
};
