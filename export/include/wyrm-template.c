#include "export/include/wyrm-template.h"

#include "export/rom/wyrm-program.h"

enum { COMMENT_COLUMN = 40 };

static bool
holds (const WyrmTableSet *set, const char *fact)
{
  const WyrmSprite *sprite = set->sprite;
  const struct {
    const char *name;
    bool value;
  } facts[] = {
    { "two_players", sprite->shape.n_players == 2 },
    { "two_fields", sprite->shape.n_fields == 2 },
    { "two_scanlines", sprite->row_scanlines == 2 },
    { "tall", sprite->row_scanlines > 1 },
    { "flips", set->n_orientations > 1 },
    { "shifted", set->layout.shifts == WYRM_SHIFTS_TABLE },
    { "widths", set->widths },
    { "row_colors", set->layout.colors == WYRM_COLORS_ROW },
    { "frame_colors", set->layout.colors == WYRM_COLORS_PLAYER },
    { "row_backgrounds",
      set->layout.colors != WYRM_COLORS_NONE && sprite->rules.background == WYRM_BY_ROW },
    { "frame_backgrounds",
      set->layout.colors != WYRM_COLORS_NONE && sprite->rules.background == WYRM_FIXED },
    { "separate", sprite->rules.halves == WYRM_HALVES_SEPARATE },
    { "narrow", sprite->shape.width < WYRM_MAX_CANVAS_WIDTH },
    { "font", wyrm_sprite_is_font (sprite) },
    { "rows_of_four", sprite->row_scanlines % 4 == 0 },
    { "two_sprites", set->layout.preset == WYRM_PRESET_TWO_SPRITES },
  };

  const bool negated = *fact == '!';

  for (gsize i = 0; i < G_N_ELEMENTS (facts); i++) {
    if (g_str_equal (facts[i].name, fact + negated))
      return facts[i].value != negated;
  }
  g_return_val_if_reached (false);
}

static bool
is_in_zero_page (const char *operand)
{
  static const char *const riot[] = { "SWCH", "INTIM", "TIM", "T1024T" };

  for (gsize i = 0; i < G_N_ELEMENTS (riot); i++) {
    if (g_str_has_prefix (operand, riot[i]))
      return false;
  }
  return *operand != '@' || !g_ascii_isupper (operand[1]) || g_str_has_prefix (operand, "@RAM");
}

/* statement has no label, indent or comment. */
static int
size_of (const char *statement)
{
  const char *operand = strchr (statement, ' ');
  int size = 1;

  if (operand++ == NULL)
    return *statement != '\0';
  if (g_str_has_prefix (statement, ".byte")) {
    for (; *operand != '\0'; operand++)
      size += *operand == ',';
    return size;
  }
  if (*statement == 'j')
    return 3;
  if (*operand == '#' || *operand == '(' ||
      (*statement == 'b' && !g_str_has_prefix (statement, "bit")))
    return 2;
  /* Only ldx and stx can index the zero page by Y. */
  return is_in_zero_page (operand) && (!g_str_has_suffix (operand, ",y") || statement[2] == 'x')
             ? 2
             : 3;
}

static void
load_constant (GString *line, const WyrmTemplateValues *values)
{
  const char *list = strstr (line->str, " @");

  if (values->constants == NULL || list == NULL ||
      !(g_str_has_suffix (list, ",x") || g_str_has_suffix (list, ",y")))
    return;

  g_autofree char *label =
      g_strdup_printf ("%s_%.*s", values->word, (int) strlen (list) - 4, list + 2);

  if (g_hash_table_contains (values->constants, label)) {
    g_string_insert (line, list + 1 - line->str, "#<");
    g_string_append (g_string_truncate (line, line->len - 2), "_ALL");
  }
}

/* field is what & adds to @. */
static void
add_line (WyrmCode *code, const char *text, const char *field, const WyrmTemplateValues *values)
{
  g_autofree char *stem = g_strconcat (values->word, "_", NULL);
  g_autofree char *with_field = g_strconcat ("@", field, NULL);
  g_autoptr (GString) line = g_string_new (text);

  if (values->set->sprite->rules.player == 1) {
    g_string_replace (line, "P0", "P1", 0);
    g_string_replace (line, "NUSIZ0", "NUSIZ1", 0);
  }

  const bool is_comment = *text == ';';
  g_autofree char *comment = is_comment ? NULL : g_strdup (strchr (line->str, ';'));

  if (comment != NULL)
    g_string_truncate (line, line->len - strlen (comment));
  g_string_truncate (line, strlen (g_strchomp (line->str)));
  g_string_replace (line, " & ", "\t", 0);
  g_string_replace (line, "&", with_field, 0);
  g_string_replace (line, "\t", " & ", 0);
  if (*text == ' ') {
    load_constant (line, values);
    code->size += size_of (line->str + strspn (line->str, " "));
  }
  if (values->owner != NULL && strstr (line->str, "@RAM_") == NULL) {
    g_autofree char *shared = g_strconcat (values->owner, "_RAM", NULL);

    g_string_replace (line, "@RAM", shared, 0);
  }
  g_string_replace (line, "@", stem, 0);
  if (code->label == NULL && !is_comment && g_str_has_suffix (line->str, ":"))
    code->label = g_strndup (line->str, line->len - 1);
  if (comment != NULL)
    g_string_append_printf (code->text, "%-*s %s\n", COMMENT_COLUMN - 1, line->str, comment);
  else
    g_string_append_printf (code->text, "%s\n", line->str);
}

static void
add_template (WyrmCode *code, const char *text, const char *field, const WyrmTemplateValues *values)
{
  g_auto (GStrv) lines = g_strsplit (text, "\n", -1);
  unsigned failed = 0; /* a bit for each open #if, the innermost lowest */

  g_string_append_c (code->text, '\n');
  for (char **line = lines; line[1] != NULL; line++) {
    if (g_str_has_prefix (*line, "#if "))
      failed = failed << 1 | !holds (values->set, *line + strlen ("#if "));
    else if (g_str_equal (*line, "#else"))
      failed ^= 1;
    else if (g_str_equal (*line, "#endif"))
      failed >>= 1;
    else if (failed == 0)
      add_line (code, *line, field, values);
  }
}

static const char *
find_template (const char *name)
{
  for (gsize i = 0; i < G_N_ELEMENTS (wyrm_routine_templates); i++) {
    if (g_str_equal (wyrm_routine_templates[i].name, name))
      return wyrm_routine_templates[i].text;
  }
  g_return_val_if_reached ("\n");
}

WyrmCode
wyrm_code_from_templates (const char *names, const WyrmTemplateValues *values)
{
  g_auto (GStrv) each = g_strsplit (names, " ", -1);
  WyrmCode code = { .text = g_string_new (NULL) };

  for (char **name = each; *name != NULL; name++) {
    const char *text = find_template (*name);
    const bool by_field =
        values->set->sprite->shape.n_fields == 2 && (*text == '&' || strstr (text, "\n&") != NULL);

    add_template (&code, text, by_field ? "A_" : "", values);
    if (by_field)
      add_template (&code, text, "B_", values);
  }
  return code;
}

void
wyrm_code_clear (WyrmCode *code)
{
  if (code->text != NULL)
    g_string_free (code->text, TRUE);
  g_free (code->label);
}
