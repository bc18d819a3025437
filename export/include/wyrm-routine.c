#include "export/include/wyrm-routine.h"

#include "export/rom/wyrm-program.h"
#include "model/wyrm-error.h"

#include <glib/gi18n.h>

enum {
  MOST_FRAMES = 256, /* the frame number is in X */
  MOST_WIDTHS_ROWS =
      128, /* the two-player widths loop has no cycles for a cpy, so it ends on bpl */
  COMMENT_COLUMN = 40,
};

/* Puts the sprite's word into a template's labels, and lines up the comments again. */
static WyrmRoutinePart
name_labels (const char *template, int size, const char *word)
{
  g_auto (GStrv) lines = g_strsplit (template, "\n", -1);
  g_autofree char *stem = g_strconcat (word, "_", NULL);
  GString *text = g_string_new (NULL);

  for (char **line = lines; line[1] != NULL; line++) {
    const char *comment = **line == ';' ? NULL : strchr (*line, ';');
    g_autofree char *bare = g_strndup (*line, comment ? (gsize) (comment - *line) : strlen (*line));
    g_autoptr (GString) code = g_string_new (g_strchomp (bare));

    g_string_replace (code, "@", stem, 0);
    if (comment != NULL)
      g_string_append_printf (text, "%-*s %s\n", COMMENT_COLUMN - 1, code->str, comment);
    else
      g_string_append_printf (text, "%s\n", code->str);
  }
  return (WyrmRoutinePart){ text, size };
}

gboolean
wyrm_routine_init (WyrmRoutine *routine, const WyrmTableSet *set, const char *word, GError **error)
{
  const WyrmSprite *sprite = set->sprite;
  const bool two_players = sprite->shape.n_players == 2;
  const WyrmRoutineTemplate *template =
      &wyrm_routines[set->layout.preset][two_players][sprite->shape.n_fields == 2]
                    [sprite->row_scanlines == 2][set->n_orientations > 1];

  *routine = (WyrmRoutine){ 0 };
  if (sprite->frames->len > MOST_FRAMES)
    return wyrm_fail (error, WYRM_ERROR_LIMIT,
                      _ ("sprite “%s” has %u frames, but a preset's routine reaches only %d"),
                      sprite->name, sprite->frames->len, MOST_FRAMES);
  if (set->layout.preset == WYRM_PRESET_WIDTHS && two_players && set->length > MOST_WIDTHS_ROWS)
    return wyrm_fail (error, WYRM_ERROR_LIMIT,
                      _ ("sprite “%s” has %d rows with its padding, but this preset's routine "
                         "draws only %d for two players"),
                      sprite->name, set->length, MOST_WIDTHS_ROWS);

  routine->loading = name_labels (template->loading, template->loading_size, word);
  routine->timed = name_labels (template->timed, template->timed_size, word);
  return TRUE;
}

void
wyrm_routine_clear (WyrmRoutine *routine)
{
  if (routine->loading.text == NULL)
    return;
  g_string_free (routine->loading.text, TRUE);
  g_string_free (routine->timed.text, TRUE);
}
