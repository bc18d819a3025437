#include "export/include/wyrm-routine.h"

#include "export/wyrm-routine-resources.h"
#include "model/wyrm-error.h"

#include <glib/gi18n.h>

enum {
  MOST_FRAMES = 256,      /* that an index register reaches */
  MOST_WIDTHS_ROWS = 128, /* two players with widths leave time only for dey and bpl */
  COMMENT_COLUMN = 40,
};

static bool
holds (const WyrmTableSet *set, const char *fact)
{
  const struct {
    const char *name;
    bool value;
  } facts[] = {
    { "two_players", set->sprite->shape.n_players == 2 },
    { "two_fields", set->sprite->shape.n_fields == 2 },
    { "two_scanlines", set->sprite->row_scanlines == 2 },
    { "flips", set->n_orientations > 1 },
    { "shifted", set->layout.preset == WYRM_PRESET_SHIFTED },
    { "widths", set->layout.preset == WYRM_PRESET_WIDTHS },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (facts); i++) {
    if (g_str_equal (fact, facts[i].name))
      return facts[i].value;
  }
  g_return_val_if_reached (false);
}

/* Only jumps and the sprite's tables have absolute addresses. */
static int
instruction_size (const char *code)
{
  const char *mnemonic = code + strspn (code, " ");

  if (mnemonic == code || *mnemonic == '\0')
    return 0;
  if (mnemonic[3] == '\0')
    return 1;
  return mnemonic[0] == 'j' || (mnemonic[0] != 'b' && strchr (code, '&') != NULL) ? 3 : 2;
}

static void
append_line (WyrmRoutinePart *part, const char *line, const char *stem, const char *field_stem)
{
  const char *comment = line[0] == ';' ? NULL : strchr (line, ';');
  g_autofree char *code =
      g_strchomp (g_strndup (line, comment ? (gsize) (comment - line) : strlen (line)));
  g_autoptr (GString) text = g_string_new (code);

  part->size += instruction_size (code);
  g_string_replace (text, "@", stem, 0);
  g_string_replace (text, "&", field_stem, 0);
  if (comment != NULL)
    g_string_append_printf (part->text, "%-*s %s\n", COMMENT_COLUMN - 1, text->str, comment);
  else
    g_string_append_printf (part->text, "%s\n", text->str);
}

static void
expand (WyrmRoutinePart *part, const char *name, const WyrmTableSet *set, const char *word,
        int field)
{
  const char *letter = set->sprite->shape.n_fields == 1 ? "" : field == 0 ? "A_" : "B_";
  g_autofree char *path = g_strconcat ("/org/wyrm/Wyrm/routines/", name, ".asm", NULL);
  g_autoptr (GBytes) template =
      g_resource_lookup_data (wyrm_routine_get_resource (), path, 0, NULL);
  g_auto (GStrv) lines = g_strsplit (g_bytes_get_data (template, NULL), "\n", -1);
  g_autofree char *stem = g_strconcat (word, "_", NULL);
  g_autofree char *field_stem = g_strconcat (stem, letter, NULL);
  unsigned failed = 0; /* a bit for each open #if, the innermost lowest */

  g_string_append_c (part->text, '\n');
  for (char **line = lines; line[1] != NULL; line++) {
    if (g_str_has_prefix (*line, "#if "))
      failed = failed << 1 | !holds (set, *line + strlen ("#if "));
    else if (g_str_equal (*line, "#else"))
      failed ^= 1;
    else if (g_str_equal (*line, "#endif"))
      failed >>= 1;
    else if (failed == 0)
      append_line (part, *line, stem, field_stem);
  }
}

gboolean
wyrm_routine_init (WyrmRoutine *routine, const WyrmTableSet *set, const char *word, GError **error)
{
  const WyrmSprite *sprite = set->sprite;

  *routine = (WyrmRoutine){ { g_string_new (NULL), 0 }, { g_string_new (NULL), 0 } };
  if (sprite->frames->len > MOST_FRAMES)
    return wyrm_fail (error, WYRM_ERROR_LIMIT,
                      _ ("sprite “%s” has %u frames, but a preset's routine reaches only %d"),
                      sprite->name, sprite->frames->len, MOST_FRAMES);
  if (holds (set, "widths") && holds (set, "two_players") && set->length > MOST_WIDTHS_ROWS)
    return wyrm_fail (error, WYRM_ERROR_LIMIT,
                      _ ("sprite “%s” has %d rows with its padding, but this preset's routine "
                         "draws only %d for two players"),
                      sprite->name, set->length, MOST_WIDTHS_ROWS);

  expand (&routine->loading, "memory", set, word, 0);
  for (int field = 0; field < sprite->shape.n_fields; field++)
    expand (&routine->loading, "prepare", set, word, field);
  expand (&routine->timed, "place", set, word, 0);
  expand (&routine->timed, wyrm_layout_keys[WYRM_KEY_PRESET].choices[set->layout.preset], set, word,
          0);
  return TRUE;
}

void
wyrm_routine_clear (WyrmRoutine *routine)
{
  g_string_free (routine->loading.text, TRUE);
  g_string_free (routine->timed.text, TRUE);
}
