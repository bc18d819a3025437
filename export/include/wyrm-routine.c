#include "export/include/wyrm-routine.h"

#include "model/wyrm-error.h"

#include <glib/gi18n.h>

enum {
  MOST_FRAMES = 256,      /* the frame number is in X */
  MOST_WIDTHS_ROWS = 128, /* with two players there are no cycles for a cpy, so it ends on bpl */
};

static gboolean
check_widths (const WyrmTableSet *set, GError **error)
{
  return set->sprite->shape.n_players == 1 || set->length <= MOST_WIDTHS_ROWS ||
         wyrm_fail (error, WYRM_ERROR_LIMIT,
                    _ ("sprite “%s” has %d rows with its padding, but this preset's routine "
                       "draws only %d for two players"),
                    set->sprite->name, set->length, MOST_WIDTHS_ROWS);
}

static gboolean
check_wide (const WyrmTableSet *set, GError **error)
{
  const WyrmSprite *sprite = set->sprite;

  if (wyrm_sprite_is_font (sprite) && sprite->frames->len < WYRM_N_DIGITS)
    return wyrm_fail (
        error, WYRM_ERROR_IMPOSSIBLE,
        _ ("the score font “%s” needs a frame for each of the ten digits, but has %u"),
        sprite->name, sprite->frames->len);
  return set->length * sprite->row_scanlines <= UINT8_MAX ||
         wyrm_fail (error, WYRM_ERROR_LIMIT,
                    _ ("sprite “%s” has %d scanlines with its padding, but its routine counts "
                       "only %d"),
                    sprite->name, set->length * sprite->row_scanlines, UINT8_MAX);
}

static gboolean
check_one_of_two (const WyrmTableSet *set, GError **error)
{
  const WyrmSprite *sprite = set->sprite;

  return (sprite->shape.n_players == 1 && sprite->shape.n_fields == 1 &&
          sprite->rules.copies != WYRM_COPIES_BY_ROW) ||
         wyrm_fail (error, WYRM_ERROR_IMPOSSIBLE,
                    _ ("for the preset “two-sprites”, sprite “%s” must have one player, one field "
                       "and the same copies on every row"),
                    sprite->name);
}

static gboolean
check_behind_two (const WyrmTableSet *set, GError **error)
{
  const WyrmSprite *sprite = set->sprite;

  if (sprite->rules.halves == WYRM_HALVES_SEPARATE)
    return wyrm_fail (error, WYRM_ERROR_IMPOSSIBLE,
                      _ ("for the preset “two-sprites”, playfield “%s” must have mirrored or "
                         "repeated halves, because separate ones leave no time for the sprites; "
                         "change its halves, or draw it alone with the preset “plain”"),
                      sprite->name);
  return sprite->row_scanlines % 2 == 0 ||
         wyrm_fail (error, WYRM_ERROR_IMPOSSIBLE,
                    _ ("for the preset “two-sprites”, playfield “%s” must have an even number of "
                       "scanlines a row; make it a multiple of four, which suits every sprite"),
                    sprite->name);
}

/* Only the loop of four scanlines changes the players on every one. */
static gboolean
check_in_front (const WyrmTableSet *set, const GPtrArray *sprites, GError **error)
{
  if (set->layout.preset != WYRM_PRESET_TWO_SPRITES ||
      set->sprite->shape.kind != WYRM_KIND_PLAYFIELD || set->sprite->row_scanlines % 4 == 0)
    return TRUE;
  for (guint i = 0; i < sprites->len; i++) {
    const WyrmSprite *sprite = g_ptr_array_index (sprites, i);

    if (sprite->shape.kind == WYRM_KIND_PLAYERS && sprite->row_scanlines == 1)
      return wyrm_fail (
          error, WYRM_ERROR_IMPOSSIBLE,
          _ ("for the preset “two-sprites”, sprite “%s” has one scanline a row, so "
             "the rows of playfield “%s” must be a multiple of four scanlines; "
             "change either row height, or export them separately if they never meet"),
          sprite->name, set->sprite->name);
  }
  return TRUE;
}

static const WyrmRoutine routines[] = {
  { WYRM_KIND_PLAYERS, WYRM_PRESET_PLAIN, "memory prepare", .timed = "place plain" },
  { WYRM_KIND_PLAYERS, WYRM_PRESET_SHIFTED, "memory prepare", .timed = "place shifted" },
  { WYRM_KIND_PLAYERS, WYRM_PRESET_WIDTHS, "memory prepare", "place widths",
    .check = check_widths },
  { WYRM_KIND_PLAYERS, WYRM_PRESET_TWO_SPRITES, "two-sprites-memory two-sprites-prepare", "",
    .check = check_one_of_two },
  { WYRM_KIND_WIDE, WYRM_PRESET_PLAIN, "wide-memory wide-prepare", "wide", .check = check_wide },
  { WYRM_KIND_WIDE, WYRM_PRESET_TWO_SPRITES, "wide-memory wide-prepare", "wide",
    .check = check_wide },
  { WYRM_KIND_PLAYFIELD, WYRM_PRESET_PLAIN, "playfield-memory playfield-prepare",
    .timed = "playfield" },
  { WYRM_KIND_PLAYFIELD, WYRM_PRESET_TWO_SPRITES,
    "playfield-memory two-sprites-memory playfield-prepare", "two-sprites-fours two-sprites-pairs",
    .check = check_behind_two, .placing = "two-sprites-place" },
};

const WyrmRoutine *
wyrm_routine_find (const WyrmTableSet *set, const GPtrArray *sprites, GError **error)
{
  const WyrmSprite *sprite = set->sprite;

  if (sprite->frames->len > MOST_FRAMES) {
    wyrm_fail (error, WYRM_ERROR_LIMIT,
               _ ("sprite “%s” has %u frames, but a preset's routine reaches only %d"),
               sprite->name, sprite->frames->len, MOST_FRAMES);
    return NULL;
  }
  for (const WyrmRoutine *each = routines; each < routines + G_N_ELEMENTS (routines); each++) {
    if (each->kind == sprite->shape.kind && each->preset == set->layout.preset)
      return (each->check == NULL || each->check (set, error)) &&
                     check_in_front (set, sprites, error)
                 ? each
                 : NULL;
  }
  wyrm_fail (error, WYRM_ERROR_IMPOSSIBLE, _ ("the preset “%s” has no routine for sprite “%s”"),
             wyrm_layout_keys[WYRM_KEY_PRESET].choices[set->layout.preset], sprite->name);
  return NULL;
}

char *
wyrm_routine_key (const WyrmRoutine *routine, const WyrmTableSet *set)
{
  const WyrmTemplateValues values = { set, .word = "" };
  g_auto (WyrmCode) loading = wyrm_code_from_templates (routine->loading, &values);
  g_auto (WyrmCode) timed = wyrm_code_from_templates (routine->timed, &values);
  g_auto (GStrv) lines = g_strsplit (loading.text->str, "\n", -1);

  for (char **line = lines; *line != NULL; line++) {
    if (**line == '_' && strstr (*line, " = ") != NULL)
      g_string_append (timed.text, *line);
  }
  return g_strdup (timed.text->str);
}

WyrmCode
wyrm_routine_timed_code (const WyrmRoutine *routine, const WyrmTemplateValues *values,
                         const WyrmCode *loading)
{
  enum { ENTRY_SIZE = 5 };
  const char *word = values->word, *owner = values->owner;

  if (owner == NULL)
    return wyrm_code_from_templates (routine->timed, values);

  g_auto (WyrmCode) own = wyrm_code_from_templates (routine->timed, values);
  g_auto (GStrv) lines = g_strsplit (own.text->str, "\n", -1);
  WyrmCode entry = { .text = g_string_new (NULL) };

  g_string_printf (entry.text, "\n; The rest of the routine is that of %s.\n", owner);
  for (char **line = lines; *line != NULL; line++) {
    g_autofree char *label = g_strndup (*line, strcspn (*line, ": "));

    if (g_str_has_prefix (label, word) && strstr (loading->text->str, label) != NULL &&
        !g_str_has_suffix (label, "_Draw"))
      g_string_append_printf (entry.text, "%s = %s%s\n", label, owner, label + strlen (word));
  }
  if (strstr (own.text->str, "_Rows:") == NULL) {
    g_string_append_printf (entry.text, "%s_Draw = %s_Draw\n", word, owner);
    return entry;
  }
  g_string_append_printf (entry.text, "%s_Draw:\n    ldy #%s_HEIGHT-1\n    jmp %s_Rows\n", word,
                          word, owner);
  entry.size = ENTRY_SIZE;
  return entry;
}
