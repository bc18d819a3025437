#include "export/asm/wyrm-asm-names.h"

enum { MAX_WORD = 32, MAX_COMMENT = 60 }; /* characters */

/* Each word is kept under its lower case, with the last number added to tell it from an equal one.
 */
typedef struct {
  int last_number;
  char text[];
} Word;

WyrmWords *
wyrm_words_new (void)
{
  return g_hash_table_new_full (g_str_hash, g_str_equal, g_free, g_free);
}

static GString *
camel_case (const char *name, const char *fallback)
{
  g_autofree char *valid = g_utf8_make_valid (name, -1);
  g_autofree char *ascii = g_str_to_ascii (valid, "C");
  GString *word = g_string_new (NULL);

  for (const char *at = ascii; *at != '\0' && word->len < MAX_WORD; at++) {
    if (g_ascii_isalnum (*at))
      g_string_append_c (word,
                         at > ascii && g_ascii_isalnum (at[-1]) ? *at : g_ascii_toupper (*at));
  }
  if (!g_ascii_isalpha (word->str[0]))
    g_string_prepend (word, fallback);
  return word;
}

static Word *
find (WyrmWords *words, const char *text)
{
  g_autofree char *key = g_ascii_strdown (text, -1);

  return g_hash_table_lookup (words, key);
}

const char *
wyrm_words_add (WyrmWords *words, const char *name, const char *fallback)
{
  g_autoptr (GString) text = camel_case (name, fallback);
  Word *namesake = find (words, text->str);
  const gsize stem = text->len;

  while (namesake != NULL && find (words, text->str) != NULL)
    g_string_append_printf (g_string_truncate (text, stem), "%d", ++namesake->last_number);

  Word *word = g_malloc (sizeof (Word) + text->len + 1);

  word->last_number = 1;
  memcpy (word->text, text->str, text->len + 1);
  g_hash_table_insert (words, g_ascii_strdown (text->str, -1), word);
  return word->text;
}

GStrv
wyrm_sprite_words (const WyrmDocument *document)
{
  g_autoptr (GHashTable) words = wyrm_words_new ();
  GStrv result = g_new0 (char *, document->sprites->len + 1);

  for (guint i = 0; i < document->sprites->len; i++)
    result[i] =
        g_strdup (wyrm_words_add (words, wyrm_document_sprite (document, i)->name, "Sprite"));
  return result;
}

GStrv
wyrm_clip_words (const WyrmSprite *sprite)
{
  g_autoptr (GHashTable) words = wyrm_words_new ();
  GStrv result = g_new0 (char *, sprite->clips->len + 1);

  for (guint i = 0; i < sprite->clips->len; i++)
    result[i] = g_strdup (wyrm_words_add (words, wyrm_sprite_clip (sprite, i)->name, "Clip"));
  return result;
}

char *
wyrm_name_for_comment (const char *name)
{
  g_autofree char *valid = g_utf8_make_valid (name, -1);
  GString *text = g_string_new ("\"");
  const char *at = valid;

  for (int n = 0; *at != '\0' && n < MAX_COMMENT; n++, at = g_utf8_next_char (at)) {
    const gunichar c = g_utf8_get_char (at);

    g_string_append_unichar (text, g_unichar_isgraph (c) ? c : ' ');
  }
  g_string_append (text, *at != '\0' ? "...\"" : "\"");
  return g_string_free (text, FALSE);
}
