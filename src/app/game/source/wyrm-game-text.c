#include "app/game/source/wyrm-game-text.h"

#include "import/wyrm-import.h"

static void
free_file (gpointer data)
{
  WyrmGameFile *file = data;

  g_free (file->path);
  g_bytes_unref (file->contents);
  g_free (file);
}

bool
wyrm_game_is_other_language (const char *path)
{
  static const char *const endings[] = {
    ".bas", ".bb", ".c", ".cc", ".cpp", ".ca65", ".wiz", NULL
  };
  const char *dot = strrchr (path, '.');
  g_autofree char *ending = g_ascii_strdown (dot != NULL ? dot : "", -1);

  return g_strv_contains (endings, ending);
}

/* Gives a value to each operand that is the name of a plain number. */
static void
resolve_names (WyrmGameText *text)
{
  for (guint i = text->names->len; i-- > 0;) {
    const WyrmTextLabel *name = &g_array_index (text->names, WyrmTextLabel, i);

    g_hash_table_insert (text->definitions, (char *) name->name, GINT_TO_POINTER (name->operand));
  }
  for (guint i = 0; i < text->operands->len; i++) {
    WyrmOperand *operand = wyrm_game_text_operand (text, (int) i);
    gpointer definition;

    if (operand->value >= 0)
      continue;

    const WyrmText spelling = wyrm_game_text_spelling (text, (int) i);
    g_autofree char *name = g_strndup (spelling.start, wyrm_text_length (spelling));

    if (g_hash_table_lookup_extended (text->definitions, name, NULL, &definition))
      operand->value = wyrm_game_text_operand (text, GPOINTER_TO_INT (definition))->value;
  }
}

WyrmGameText *
wyrm_game_text_read (const char *path, const WyrmGameSetup *setup, const char *const *included,
                     GError **error)
{
  const WyrmGameFile main_file = { .contents = wyrm_fetch_file (path, error) };

  if (main_file.contents == NULL)
    return NULL;

  WyrmGameText *text = g_new0 (WyrmGameText, 1);
  WyrmGameFile *file = g_memdup2 (&main_file, sizeof main_file);

  file->path = g_canonicalize_filename (path, NULL);
  text->files = g_ptr_array_new_with_free_func (free_file);
  text->folders = g_ptr_array_new_with_free_func (g_free);
  text->operands = g_array_new (FALSE, FALSE, sizeof (WyrmOperand));
  text->labels = g_array_new (FALSE, FALSE, sizeof (WyrmTextLabel));
  text->names = g_array_new (FALSE, FALSE, sizeof (WyrmTextLabel));
  text->definitions = g_hash_table_new (g_str_hash, g_str_equal);
  g_ptr_array_add (text->files, file);
  g_ptr_array_add (text->folders, g_path_get_dirname (file->path));
  for (const WyrmPath *folder = setup->folders; *folder != NULL; folder++)
    g_ptr_array_add (text->folders, g_canonicalize_filename (*folder, NULL));

  if (wyrm_game_is_other_language (path))
    wyrm_game_text_scan_other (text);
  else
    wyrm_game_text_scan_dasm (text, included);
  resolve_names (text);
  return text;
}

void
wyrm_game_text_free (WyrmGameText *text)
{
  g_ptr_array_unref (text->files);
  g_ptr_array_unref (text->folders);
  g_array_unref (text->operands);
  g_array_unref (text->labels);
  g_array_unref (text->names);
  g_hash_table_unref (text->definitions);
  g_free (text);
}

char *
wyrm_game_text_clean (const WyrmGameFile *file, WyrmComments comments)
{
  gsize size;
  const char *bytes = g_bytes_get_data (file->contents, &size);
  char *clean = g_malloc0 (size + 1);

  for (gsize i = 0; i < size; i++) {
    if (bytes[i] == '\r')
      clean[i] = i + 1 < size && bytes[i + 1] == '\n' ? ' ' : '\n';
    else
      clean[i] = bytes[i] == '\0' ? ' ' : bytes[i];
  }
  if (g_str_has_prefix (clean, "\xEF\xBB\xBF"))
    memset (clean, ' ', 3);
  wyrm_blank_block_comments (clean, comments);
  return clean;
}

void
wyrm_game_text_add_label (WyrmGameText *text, GArray *list, WyrmText name)
{
  g_autofree char *valid = g_utf8_make_valid (name.start, wyrm_text_length (name));
  const WyrmTextLabel label = { g_intern_string (valid), (int) text->operands->len };

  g_array_append_val (list, label);
}

WyrmText
wyrm_game_text_spelling (const WyrmGameText *text, int operand)
{
  const WyrmOperand *place = wyrm_game_text_operand (text, operand);
  const char *bytes = g_bytes_get_data (wyrm_game_text_file (text, place->file)->contents, NULL);

  return (WyrmText){ bytes + place->start, bytes + place->end };
}

int
wyrm_literal_value (WyrmText literal)
{
  g_autofree char *copy = g_ascii_strdown (literal.start, wyrm_text_length (literal));
  const bool negative = copy[0] == '-';
  const char *digits = copy + negative;
  guint base = digits[0] == '0' ? 8 : 10;
  guint64 value = 0;

  if (digits[0] == '$' || digits[0] == '%') {
    base = *digits++ == '$' ? 16 : 2;
  } else if (g_str_has_prefix (digits, "0x") || g_str_has_prefix (digits, "0b")) {
    base = digits[1] == 'x' ? 16 : 2;
    digits += 2;
  }
  if (!g_ascii_isxdigit (digits[0]) ||
      !g_ascii_string_to_unsigned (digits, base, 0, G_MAXUINT8, &value, NULL))
    return -1;
  return (uint8_t) (negative ? -value : value);
}

typedef struct {
  int start, end;
  const char *text;
  bool is_raw;
} Replacement;

static int
compare_replacements (gconstpointer first, gconstpointer second)
{
  return ((const Replacement *) first)->start - ((const Replacement *) second)->start;
}

GBytes *
wyrm_game_text_replace (const WyrmGameText *text, int file, char *const *spellings,
                        char *const *redrawn)
{
  gsize size;
  const char *bytes = g_bytes_get_data (wyrm_game_text_file (text, file)->contents, &size);
  g_autoptr (GArray) replacements = g_array_new (FALSE, FALSE, sizeof (Replacement));
  GString *out = g_string_sized_new (size);
  int done = 0;

  for (guint i = 0; i < text->operands->len; i++) {
    const WyrmOperand *operand = wyrm_game_text_operand (text, (int) i);
    Replacement each = { operand->start, operand->end, spellings[i],
                         operand->kind == WYRM_OPERAND_RAW };

    if (operand->file == file && each.text != NULL)
      g_array_append_val (replacements, each);
    if (operand->file == file && redrawn != NULL && redrawn[i] != NULL) {
      each = (Replacement){ operand->comment, operand->comment, redrawn[i], false };
      while (each.end < (int) size && bytes[each.end] != '\r' && bytes[each.end] != '\n')
        each.end++;
      g_array_append_val (replacements, each);
    }
  }
  g_array_sort (replacements, compare_replacements);
  for (guint i = 0; i < replacements->len; i++) {
    const Replacement *each = &g_array_index (replacements, Replacement, i);

    g_string_append_len (out, bytes + done, each->start - done);
    if (each->is_raw)
      g_string_append_c (out, (char) g_ascii_strtoull (each->text, NULL, 16));
    else
      g_string_append (out, each->text);
    done = each->end;
  }
  g_string_append_len (out, bytes + done, (gssize) size - done);
  return g_string_free_to_bytes (out);
}
