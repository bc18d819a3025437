/* Reads the arrays of bytes in C, which ARM-assisted games keep their art in. C's expressions are
 * nearly dasm's, so the file is rewritten as dasm source and given to the dasm reader. */
#include "import/source/wyrm-source-private.h"

/* A declaration such as "const unsigned char ship[2][8] = {". */
#define DECLARATION                                                                                \
  "\\b(?:char|u?int8_t|[uU]8|byte|BYTE|uchar)\\s+(?:(?:const|PROGMEM)\\s+)?(\\w+)\\s*"             \
  "(?:\\[[^][]{0,200}\\]\\s*)?\\[([^][]{0,200})\\][^=;{}]{0,200}=\\s*\\{"

typedef struct {
  GString *out;
  GRegex *declaration;
  const char *at;
  GString *statement; /* since the last semicolon or brace, or in an array since the last comma */
  char *name, *size;  /* of the open array, and of its last dimension */
  int depth;          /* of braces in that array */
  bool has_rows;      /* it has two dimensions */
  int n_inner;        /* pairs of inner braces so far */
  char *label;        /* of the innermost braces, once they have an item */
} Translator;

bool
wyrm_c_detect (const char *text)
{
  return strchr (text, '{') != NULL && strchr (text, '[') != NULL &&
         g_regex_match_simple ("^[\\w \\t]{0,80}" DECLARATION, text, G_REGEX_MULTILINE, 0);
}

/* Respells numbers and characters. Whatever else dasm would read differently has a character that
 * it refuses. */
static void
write_expression (GString *out, const char *text)
{
  for (const char *at = text; *at != '\0';) {
    const char *end = at + 1;

    if (at[0] == '\'' && at[1] != '\0' && at[2] == '\'') {
      g_string_append_len (out, at, 2);
      end = at + 3;
    } else if (g_ascii_isalnum (*at) || *at == '_') {
      const bool is_binary = at[0] == '0' && g_ascii_tolower (at[1]) == 'b';

      while (g_ascii_isalnum (*end) || *end == '_')
        end++;

      const char *last = end;

      while (last > at + 1 && g_ascii_isdigit (*at) && strchr ("uUlL", last[-1]) != NULL)
        last--;
      g_string_append (out, is_binary ? "%" : "");
      g_string_append_len (out, at + 2 * is_binary, last - at - 2 * is_binary);
    } else {
      g_string_append_c (out, strchr ("[]?.#;,'", *at) != NULL ? '\\' : *at);
    }
    at = end;
  }
}

/* Steps over a comment, if one begins here. It is kept, since it may hold a picture or a mark. */
static bool
take_comment (Translator *self)
{
  const char *at = self->at;

  if (at[0] != '/' || (at[1] != '/' && at[1] != '*'))
    return false;

  const char *end = at[1] == '/' ? at + strcspn (at, "\n") : strstr (at + 2, "*/");

  if (end == NULL) {
    g_string_append (self->out, WYRM_SAME_LINE "/*");
    self->at += strlen (at);
    return true;
  }
  g_string_append_c (self->out, ';');
  for (const char *each = at + 2; each < end; each++) {
    g_string_append_c (self->out, *each);
    if (*each == '\n')
      g_string_append_c (self->out, ';');
  }
  g_string_append_c (self->statement, ' ');
  self->at = at[1] == '/' ? end : end + 2;
  return true;
}

/* A line that begins with #. A macro with parameters is left undefined. */
static void
take_directive (Translator *self)
{
  static const char *const words[][2] = {
    { "if", "if" },        { "ifdef", "ifconst" }, { "ifndef", "ifnconst" },
    { "elif", ".elseif" }, { "else", "else" },     { "endif", "endif" },
  };
  const char *start = self->at + 1 + strspn (self->at + 1, " \t"), *end = start;

  while (*end != '\0' && *end != '\n' && !(end[0] == '/' && (end[1] == '/' || end[1] == '*')))
    end++;

  g_autofree char *line = g_strchomp (g_strndup (start, end - start));
  const WyrmText word = { line, line + strspn (line, G_CSET_a_2_z) };
  const char *rest = word.end + strspn (word.end, " \t");
  const int name_length = (int) strspn (rest, G_CSET_a_2_z G_CSET_A_2_Z G_CSET_DIGITS "_");

  self->at = end;
  if (wyrm_text_is (word, "include") && *rest == '"')
    g_string_append_printf (self->out, WYRM_SAME_LINE "include %s", rest);
  if (wyrm_text_is (word, "define") && name_length > 0 && rest[name_length] != '(') {
    g_string_append_printf (self->out, WYRM_SAME_LINE "%.*s: eqm ", name_length, rest);
    write_expression (self->out, rest[name_length] != '\0' ? rest + name_length : "1");
  }
  for (gsize i = 0; i < G_N_ELEMENTS (words); i++) {
    if (wyrm_text_is (word, words[i][0])) {
      g_string_append_printf (self->out, WYRM_SAME_LINE "%s ", words[i][1]);
      write_expression (self->out, rest);
    }
  }
}

/* Each pair of inner braces is a table of its own, numbered from 0. */
static void
write_item (Translator *self)
{
  if (*g_strstrip (self->statement->str) != '\0') {
    if (self->label == NULL) {
      self->label = self->depth == 1 ? g_strdup (self->name)
                                     : g_strdup_printf ("%s_%d", self->name, self->n_inner++);
      g_string_append_printf (self->out, WYRM_SAME_LINE "%s:", self->label);
    }
    g_string_append (self->out, WYRM_SAME_LINE "dc ");
    write_expression (self->out, self->statement->str);
  }
  g_string_truncate (self->statement, 0);
}

/* C fills an array up to its stated size with zeros. */
static void
close_braces (Translator *self)
{
  write_item (self);
  if (self->label != NULL && *self->size != '\0' && (self->depth > 1 || !self->has_rows)) {
    g_autoptr (GString) size = g_string_new (NULL);

    /* A size that is defined elsewhere is taken to be right. */
    write_expression (size, self->size);
    g_string_append_printf (self->out,
                            WYRM_SAME_LINE "ifconst %s" WYRM_SAME_LINE
                                           "ds (%s) - (. - %s)" WYRM_SAME_LINE "endif",
                            size->str, size->str, self->label);
  }
  g_clear_pointer (&self->label, g_free);
  if (--self->depth == 0)
    g_string_append (self->out, WYRM_SAME_LINE "rts"); /* so that no table runs on into the next */
}

static void
take_punctuation (Translator *self, char mark)
{
  g_autoptr (GMatchInfo) match = NULL;

  if (self->depth > 0) {
    self->depth += mark == '{';
    if (mark == '}')
      close_braces (self);
    else
      write_item (self);
    return;
  }
  g_string_append_c (self->statement, mark);
  if (mark == '{' && g_regex_match (self->declaration, self->statement->str, 0, &match)) {
    g_free (self->name);
    g_free (self->size);
    self->name = g_match_info_fetch (match, 1);
    self->size = g_strstrip (g_match_info_fetch (match, 2));
    self->has_rows = strchr (self->statement->str, '[') != strrchr (self->statement->str, '[');
    self->depth = 1;
    self->n_inner = 0;
  }
  g_string_truncate (self->statement, 0);
}

/* One character, or a whole string or character constant. */
static void
take_text (Translator *self)
{
  const char *end = self->at + 1, quote = *self->at;

  if (quote == '"' || quote == '\'') {
    while (*end != '\0' && *end != '\n' && *end != quote)
      end += end[0] == '\\' && end[1] != '\0' && end[1] != '\n' ? 2 : 1;
    end += *end == quote;
  }
  g_string_append_len (self->statement, self->at, end - self->at);
  self->at = end;
}

char *
wyrm_c_translate (const char *text)
{
  g_autoptr (GRegex) declaration = g_regex_new (DECLARATION, 0, 0, NULL);
  g_autoptr (GString) statement = g_string_new (NULL);
  Translator self = { g_string_new (NULL), declaration, text, .statement = statement };

  while (*self.at != '\0') {
    if (*self.at == '\n') {
      g_string_append_c (self.out, *self.at++);
      g_string_append_c (statement, ' ');
    } else if (*self.at == '#') {
      if (self.depth > 0)
        write_item (&self);
      take_directive (&self);
    } else if (strchr ("{};,", *self.at) != NULL) {
      take_punctuation (&self, *self.at++);
    } else if (!take_comment (&self)) {
      take_text (&self);
    }
  }
  if (self.depth > 0)
    g_string_append (self.out, WYRM_SAME_LINE "dc {"); /* an array that never ends is unreadable */
  g_free (self.name);
  g_free (self.size);
  g_free (self.label);
  return g_string_free (self.out, FALSE);
}
