#include "app/game/source/wyrm-spelling.h"

#include "console/wyrm-tia-counter.h"

enum { NEIGHBORS = 24, MAX_GLYPHS = 160 };

static char *
spell_bits (uint8_t value, int n_digits, char off, char on)
{
  char *digits = g_strnfill (MAX (n_digits, (int) g_bit_storage (value)), off);
  char *last = digits + strlen (digits) - 1;

  for (int bit = 0; value >> bit != 0; bit++)
    last[-bit] = value >> bit & 1 ? on : off;
  return digits;
}

/* Hexadecimal digits take the case of the nearest number that has a letter. */
static bool
uses_lower_case (const WyrmGameText *text, int operand)
{
  for (int step = 0; step < 16 * NEIGHBORS; step++) {
    const int i = operand + (step % 2 ? -(step + 1) / 2 : step / 2);

    if (i < 0 || i >= (int) text->operands->len)
      continue;

    const WyrmOperandKind kind = wyrm_game_text_operand (text, i)->kind;
    const WyrmText spelling = wyrm_game_text_spelling (text, i);

    if (kind != WYRM_OPERAND_HEX && (kind == WYRM_OPERAND_RAW || wyrm_literal_value (spelling) < 0))
      continue;
    for (const char *at = spelling.end - 1; at >= spelling.start && g_ascii_isxdigit (*at); at--) {
      if (g_ascii_isalpha (*at) &&
          (kind == WYRM_OPERAND_HEX || at != spelling.start + 1 || *spelling.start != '0'))
        return g_ascii_islower (*at);
    }
  }
  return false;
}

static char *
spell_number (WyrmText old, uint8_t value, bool lower_case)
{
  const bool was_negative = *old.start == '-';
  const bool negative = was_negative && value >= 0x80;
  const uint8_t magnitude = negative ? -value : value;
  const char *prefix = old.start + was_negative;
  const int radix = prefix[0] == '0' && prefix + 1 < old.end ? g_ascii_tolower (prefix[1]) : 0;
  const int n_prefix = radix == 'x' || radix == 'b' ? 2 : *prefix == '$' || *prefix == '%';
  const int n_digits = (int) (old.end - prefix) - n_prefix;
  g_autofree char *digits = NULL;

  if (*prefix == '%' || radix == 'b')
    digits = spell_bits (magnitude, n_digits, '0', '1');
  else if (n_prefix > 0)
    digits = g_strdup_printf (lower_case ? "%0*x" : "%0*X", n_digits, magnitude);
  else if (radix != 0)
    digits = g_strdup_printf ("0%0*o", n_digits - 1, magnitude);
  else
    digits = g_strdup_printf ("%d", magnitude);
  return g_strdup_printf ("%s%.*s%s", negative ? "-" : "", n_prefix, prefix, digits);
}

char *
wyrm_spell_alike (const WyrmGameText *text, int operand, uint8_t value)
{
  const WyrmOperand *place = wyrm_game_text_operand (text, operand);
  const WyrmText old = wyrm_game_text_spelling (text, operand);

  if (place->kind == WYRM_OPERAND_PICTURE)
    return spell_bits (place->mirrored ? wyrm_tia_reverse (value) : value, 8, '.',
                       memchr (old.start, 'x', wyrm_text_length (old)) ? 'x' : 'X');
  if (place->kind == WYRM_OPERAND_HEX || place->kind == WYRM_OPERAND_RAW)
    return g_strdup_printf (uses_lower_case (text, operand) ? "%02x" : "%02X", value);
  return wyrm_literal_value (old) >= 0 ? spell_number (old, value, uses_lower_case (text, operand))
                                       : NULL;
}

bool
wyrm_name_is_picture (WyrmText name, int value)
{
  if (wyrm_text_length (name) < 8 || value < 0)
    return false;
  for (int bit = 0; bit < 8; bit++) {
    if (strchr (value >> bit & 1 ? "XxO1" : "_.o0", name.end[-1 - bit]) == NULL)
      return false;
  }
  return true;
}

static bool
is_color_name (WyrmText name)
{
  return g_regex_match_simple (
      "(^|_|DARK|LIGHT|DK|LT)(BLACK|WHITE|GR[AE]Y|RED|ORANGE|AMBER|YELLOW|GOLD|BROWN|TAN|BEIGE|"
      "OLIVE|"
      "GREEN|LIME|TEAL|CYAN|TURQUOISE|BLUE|VIOLET|PURPLE|MAGENTA|PINK)(_|\\d|$)",
      name.start, G_REGEX_CASELESS, 0);
}

static bool
is_shift_name (WyrmText name)
{
  return g_regex_match_simple ("^(HM|HMOVE|MOVE|NO)_?(MOTION|[LR]|LEFT|RIGHT)?_?\\d?$", name.start,
                               G_REGEX_CASELESS, 0);
}

/* The regular expressions need a name that ends the string. */
static int
family (const char *name, int value)
{
  const WyrmText text = wyrm_text (name);

  return wyrm_name_is_picture (text, value) ? 1
         : is_color_name (text)             ? 2
                                            : 3 * is_shift_name (text);
}

bool
wyrm_name_tells_value (WyrmText name, int value)
{
  g_autofree char *copy = g_utf8_make_valid (name.start, wyrm_text_length (name));

  return family (copy, value) != 0;
}

static int
defined_value (const WyrmGameText *text, const char *name)
{
  gpointer index;

  return g_hash_table_lookup_extended (text->definitions, name, NULL, &index)
             ? wyrm_game_text_operand (text, GPOINTER_TO_INT (index))->value
             : -1;
}

/* The name of old's family that has a value, or else the one that begins most like old. */
static const char *
find_relative (const WyrmGameText *text, const char *old, int value)
{
  const int wanted = family (old, defined_value (text, old));
  const char *best = NULL;
  size_t best_shared = 0;
  GHashTableIter names;
  gpointer key;

  g_hash_table_iter_init (&names, text->definitions);
  while (wanted != 0 && g_hash_table_iter_next (&names, &key, NULL)) {
    const char *name = key;
    size_t shared = 0;

    if (defined_value (text, name) != value || family (name, value) != wanted)
      continue;
    while (name[shared] != '\0' && name[shared] == old[shared])
      shared++;
    if (best == NULL || shared > best_shared ||
        (shared == best_shared && strcmp (name, best) < 0)) {
      best = name;
      best_shared = shared;
    }
  }
  return best;
}

char *
wyrm_spell_by_name (const WyrmGameText *text, int operand, uint8_t value)
{
  const WyrmText spelling = wyrm_game_text_spelling (text, operand);
  g_autofree char *old = g_utf8_make_valid (spelling.start, wyrm_text_length (spelling));
  g_autoptr (GRegex) form = g_regex_new ("^([\\w.]+)(?:(\\s*[+|]\\s*)([$%]?\\w+))?$", 0, 0, NULL);
  g_autoptr (GMatchInfo) match = NULL;

  if (!g_regex_match (form, old, 0, &match))
    return NULL;

  g_autofree char *name = g_match_info_fetch (match, 1);
  g_autofree char *sign = g_match_info_fetch (match, 2);
  g_autofree char *added = g_match_info_fetch (match, 3);
  const bool adds = added != NULL && *added != '\0';
  const int base = defined_value (text, name);

  if (base < 0 || (adds && wyrm_literal_value (wyrm_text (added)) < 0))
    return NULL;

  const char *exact = adds ? NULL : find_relative (text, name, value);
  const char *hue = base == (value & 0xF0) ? name : find_relative (text, name, value & 0xF0);

  if (exact != NULL)
    return g_strdup (exact);
  if (hue == NULL || !is_color_name (wyrm_text (hue)))
    return NULL;

  g_autofree char *luminance =
      spell_number (wyrm_text (adds ? added : "0"), value & 0x0F, uses_lower_case (text, operand));

  return g_strconcat (hue, adds ? sign : "+", luminance, NULL);
}

/* A comment, as characters of UTF-8 or, where it is not that, as single bytes. */
typedef struct {
  int n;
  uint32_t at[MAX_GLYPHS]; /* a character's bytes, the first one lowest; spaces past the end */
} Glyphs;

static Glyphs
split_glyphs (const char *start, const char *end)
{
  Glyphs glyphs = { 0 };

  while (start < end && *start != '\r' && *start != '\n' && glyphs.n < MAX_GLYPHS) {
    const bool valid = (gint32) g_utf8_get_char_validated (start, end - start) > 0;
    const int length = valid ? g_utf8_skip[(guchar) *start] : 1;

    for (int i = 0; i < length; i++)
      glyphs.at[glyphs.n] |= (uint32_t) (guchar) *start++ << 8 * i;
    glyphs.n++;
  }
  for (int i = glyphs.n; i < MAX_GLYPHS; i++)
    glyphs.at[i] = ' ';
  return glyphs;
}

static Glyphs
comment_glyphs (const WyrmGameText *text, const WyrmOperand *operand)
{
  gsize size;
  const char *bytes = g_bytes_get_data (wyrm_game_text_file (text, operand->file)->contents, &size);

  return split_glyphs (bytes + operand->comment, bytes + size);
}

typedef struct {
  int column, scale;
  bool mirrored;
  uint32_t inks[2]; /* for off and on */
} Style;

static bool
pixel (Style style, int value, int i)
{
  return value >> (style.mirrored ? i / style.scale : 7 - i / style.scale) & 1;
}

/* Whether the glyphs picture a value in a style, whose inks are filled in where they are 0. */
static bool
pictures (Style *style, const Glyphs *glyphs, int value)
{
  static const char *const usual[] = { " ._-0o", "Xx#*@Oo1%+" };

  for (int i = 0; i < 8 * style->scale; i++) {
    const bool lit = pixel (*style, value, i);
    const uint32_t glyph = glyphs->at[style->column + i];

    if (style->inks[lit] == 0 && (glyph > 0x7F || strchr (usual[lit], (int) glyph) != NULL))
      style->inks[lit] = glyph;
    if (style->inks[lit] != glyph || style->inks[0] == style->inks[1])
      return false;
  }
  return true;
}

static int
place_in_line (const WyrmGameText *text, int operand)
{
  const WyrmOperand *own = wyrm_game_text_operand (text, operand);
  int place = 0;

  while (place < operand && own[-place - 1].line == own->line && own[-place - 1].file == own->file)
    place++;
  return place;
}

/* A blank or full row shows only one ink and no direction, so the lines around it decide. */
static bool
find_style (const WyrmGameText *text, int operand, Style *best)
{
  const WyrmOperand *own = wyrm_game_text_operand (text, operand);
  const Glyphs glyphs = comment_glyphs (text, own);
  const int place = place_in_line (text, operand);
  int best_score = 0;

  for (int i = 0; i < 4 * MIN (glyphs.n, MAX_GLYPHS - 16); i++) {
    Style style = { .column = i / 4, .scale = 1 + i % 2, .mirrored = i / 2 % 2 };
    int score = 0;

    if (!pictures (&style, &glyphs, own->value))
      continue;
    for (int j = MAX (operand - NEIGHBORS, 0);
         j < MIN (operand + NEIGHBORS, (int) text->operands->len); j++) {
      const WyrmOperand *other = wyrm_game_text_operand (text, j);

      if (other->comment == 0 || other->value <= 0 || place_in_line (text, j) != place)
        continue;

      const Glyphs theirs = comment_glyphs (text, other);
      Style tried = style;

      if (pictures (&tried, &theirs, other->value)) {
        style = tried;
        score++;
      }
    }
    if (score > best_score && style.inks[1] != 0) {
      *best = style;
      best->inks[0] = style.inks[0] != 0 ? style.inks[0] : '.';
      best_score = score;
    }
  }
  return best_score > 0;
}

char *
wyrm_redraw_comment (const WyrmGameText *text, int operand, uint8_t value, const char *comment)
{
  const WyrmOperand *own = wyrm_game_text_operand (text, operand);
  Style style = { 0 };

  if (own->comment == 0 || own->value < 0 || !find_style (text, operand, &style))
    return NULL;

  Glyphs glyphs = comment != NULL ? split_glyphs (comment, comment + strlen (comment))
                                  : comment_glyphs (text, own);

  if (glyphs.n == MAX_GLYPHS)
    return NULL;

  GString *redrawn = g_string_new (NULL);

  for (int i = 0; i < 8 * style.scale; i++) {
    glyphs.at[style.column + i] = style.inks[pixel (style, value, i)];
    if (glyphs.at[style.column + i] != ' ')
      glyphs.n = MAX (glyphs.n, style.column + i + 1);
  }
  for (int i = 0; i < glyphs.n; i++) {
    for (uint32_t bytes = glyphs.at[i]; bytes != 0; bytes >>= 8)
      g_string_append_c (redrawn, (char) bytes);
  }
  return g_string_free (redrawn, FALSE);
}
