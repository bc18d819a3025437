#include "import/source/dasm/wyrm-names.h"

#include "import/source/wyrm-source-private.h"

enum { KEY_SIZE = WYRM_MAX_NAME_LENGTH + 16 };

typedef struct {
  WyrmValue value;
  char *formula;                   /* owned; for EQM */
  int defined, read_early, tested; /* the last pass in which each happened */
  bool is_default;
  char key[];
} Symbol;

static void
free_symbol (gpointer symbol)
{
  g_free (((Symbol *) symbol)->formula);
  g_free (symbol);
}

void
wyrm_names_init (WyrmNames *names)
{
  *names =
      (WyrmNames){ .symbols = g_hash_table_new_full (g_str_hash, g_str_equal, NULL, free_symbol) };
}

void
wyrm_names_clear (WyrmNames *names)
{
  g_clear_pointer (&names->symbols, g_hash_table_unref);
}

/* A local name's key is its scope, a space and the name. */
static Symbol *
intern (WyrmNames *names, WyrmText name)
{
  const int length = MIN (wyrm_text_length (name), WYRM_MAX_NAME_LENGTH);
  char key[KEY_SIZE];
  int used = 0;

  if (*name.start == '.' || name.end[-1] == '$')
    used =
        g_snprintf (key, sizeof key, "%d ", *name.start == '.' ? names->scope : names->last_label);
  memcpy (key + used, name.start, length);
  key[used + length] = '\0';

  Symbol *symbol = g_hash_table_lookup (names->symbols, key);

  if (symbol == NULL) {
    symbol = g_malloc0 (sizeof *symbol + used + length + 1);
    memcpy (symbol->key, key, used + length);
    symbol->value = (WyrmValue){ .error = WYRM_VALUE_UNDEFINED, .missing = symbol->key + used };
    g_hash_table_insert (names->symbols, symbol->key, symbol);
  }
  return symbol;
}

void
wyrm_names_define (WyrmNames *names, WyrmText name, WyrmValue value, bool is_default)
{
  Symbol *symbol = intern (names, name);
  const WyrmValue old = symbol->value;

  if (symbol->read_early == names->pass && symbol->defined != names->pass)
    names->changed |= old.number != value.number || old.run != value.run ||
                      old.error != value.error || old.missing != value.missing;
  names->tested_early |= symbol->tested == names->pass && symbol->defined == 0 && !is_default;
  g_clear_pointer (&symbol->formula, g_free);
  symbol->value = value;
  symbol->defined = names->pass;
  symbol->is_default = is_default;
}

void
wyrm_names_define_formula (WyrmNames *names, WyrmText name, WyrmText expression)
{
  wyrm_names_define (names, name, (WyrmValue){ .error = WYRM_VALUE_SYNTAX }, false);
  intern (names, name)->formula = g_strndup (expression.start, wyrm_text_length (expression));
}

const char *
wyrm_names_formula (const WyrmNames *names, const char *name)
{
  const Symbol *symbol = g_hash_table_lookup (names->symbols, name);

  return symbol != NULL ? symbol->formula : NULL;
}

const char *
wyrm_names_keep (WyrmNames *names, const char *text)
{
  return intern (names, wyrm_text (text))->key;
}

bool
wyrm_names_get (const WyrmNames *names, const char *name, int *number)
{
  const Symbol *symbol = g_hash_table_lookup (names->symbols, name);

  if (symbol == NULL || symbol->value.error != WYRM_VALUE_OK || symbol->value.run != 0)
    return false;
  *number = (int) CLAMP (symbol->value.number, G_MININT, G_MAXINT);
  return true;
}

/* The value of a name like zz__XXXX__, __XXXX__ or HMOVE_L3, which many games share; or -1. */
static int
decode (WyrmText name)
{
  const int length = wyrm_text_length (name);
  const char *text = name.start;
  int bits = 0;

  if (wyrm_text_is (name, "HMOVE_0"))
    return 0;
  if (length == 8 && g_ascii_strncasecmp (text, "HMOVE_", 6) == 0) {
    const int clocks = text[7] - '0';

    if (g_ascii_toupper (text[6]) == 'L' && clocks >= 1 && clocks <= 7)
      return clocks << 4;
    if (g_ascii_toupper (text[6]) == 'R' && clocks >= 1 && clocks <= 8)
      return (16 - clocks) << 4;
  }
  if (length != 8 && (length != 10 || g_ascii_strncasecmp (text, "zz", 2) != 0))
    return -1;
  for (int i = length - 8; i < length; i++) {
    if (text[i] != '_' && g_ascii_toupper (text[i]) != 'X')
      return -1;
    bits = bits << 1 | (text[i] != '_');
  }
  return bits;
}

WyrmValue
wyrm_names_read (WyrmNames *names, WyrmText name, bool testing, const char **formula)
{
  Symbol *symbol = intern (names, name);

  *formula = symbol->formula;
  if (symbol->defined == names->pass || symbol->formula != NULL)
    return symbol->value;
  if (testing) {
    symbol->tested = names->pass;
    return symbol->is_default ? (WyrmValue){ .error = WYRM_VALUE_UNDEFINED } : symbol->value;
  }
  symbol->read_early = names->pass;

  const int decoded = symbol->defined == 0 ? decode (name) : -1;

  if (decoded < 0)
    return symbol->value;
  names->decoded = names->decoded != NULL ? names->decoded : symbol->key;
  return (WyrmValue){ .number = decoded };
}
