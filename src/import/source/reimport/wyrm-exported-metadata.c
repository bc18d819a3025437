#include "import/source/reimport/wyrm-exported-metadata.h"

#include "import/source/dasm/wyrm-expression.h"

typedef struct {
  WyrmNames *names;
  WyrmDocument *document;
  GPtrArray *found;
  GHashTable *by_word;
  const char *comment, *heading; /* the latest, and the latest that names a sprite */
} Reader;

bool
wyrm_exported_constant (WyrmNames *names, const char *name, int *number)
{
  if (wyrm_names_formula (names, name) == NULL)
    return wyrm_names_get (names, name, number);

  const WyrmValue value = wyrm_evaluate (names, wyrm_text (name));

  if (value.error != WYRM_VALUE_OK || value.run != 0)
    return false;
  *number = (int) CLAMP (value.number, G_MININT, G_MAXINT);
  return true;
}

static void
free_found (gpointer data)
{
  WyrmFoundSprite *found = data;

  g_free (found->word);
  g_free (found->name);
  g_string_free (found->settings, TRUE);
  g_ptr_array_unref (found->clips);
  g_free (found);
}

char *
wyrm_exported_quoted (const char *comment, const char *fallback)
{
  const char *first = strchr (comment, '"'), *last = strrchr (comment, '"');

  return first != NULL && last > first ? g_strndup (first + 1, last - first - 1)
                                       : g_strdup (fallback);
}

static WyrmFoundSprite *
find_word (Reader *reader, const WyrmMetadataEntry *entry, const char *start, gsize length,
           const char *comment)
{
  g_autofree char *word = g_strndup (start, length);
  WyrmFoundSprite *found = g_hash_table_lookup (reader->by_word, word);

  if (found == NULL) {
    found = g_new (WyrmFoundSprite, 1);
    *found = (WyrmFoundSprite){ g_strdup (word), wyrm_exported_quoted (comment, word),
                                g_string_new (NULL), g_ptr_array_new (), entry };
    g_ptr_array_add (reader->found, found);
    g_hash_table_insert (reader->by_word, found->word, found);
  }
  return found;
}

static void
add_color (Reader *reader, const char *word, const char *comment, const int *values)
{
  g_autofree char *name = wyrm_exported_quoted (comment, word);
  WyrmColor color = { 0 };

  for (WyrmEncoding encoding = 0; encoding < WYRM_N_ENCODINGS; encoding++) {
    if (encoding == WYRM_ENCODING_NTSC || color.value[encoding] != (values[encoding] & 0xFE))
      wyrm_color_set (&color, encoding, values[encoding] & 0xFE);
  }
  if (g_str_equal (word, "Background"))
    reader->document->background = color;
  else if (reader->document->swatches->len < WYRM_MAX_SWATCHES)
    wyrm_document_add_swatch (reader->document, name, color);
}

static const char *
encoding_name (WyrmEncoding encoding)
{
  return wyrm_tv_info (wyrm_tv_from_encoding (encoding))->name;
}

/* A colour that has the constants STEM_NTSC_word, STEM_PAL_word and STEM_SECAM_word. */
static void
read_color (Reader *reader, const char *stem, const char *word, const char *comment)
{
  int values[WYRM_N_ENCODINGS];

  for (WyrmEncoding encoding = 0; encoding < WYRM_N_ENCODINGS; encoding++) {
    g_autofree char *label = g_strjoin ("_", stem, encoding_name (encoding), word, NULL);

    if (!wyrm_exported_constant (reader->names, label, &values[encoding]))
      return;
  }
  add_color (reader, word, comment, values);
}

/* A colour on one line, whose comment is like: "wing": NTSC $44, PAL $64, SECAM $04 */
static void
read_brief_color (Reader *reader, const char *word, const char *comment)
{
  const char *at = strrchr (comment, '"');
  int values[WYRM_N_ENCODINGS];

  for (WyrmEncoding encoding = 0; encoding < WYRM_N_ENCODINGS; encoding++) {
    g_autofree char *key = g_strconcat (" ", encoding_name (encoding), " $", NULL);

    if (at == NULL || (at = strstr (at, key)) == NULL)
      return;
    values[encoding] = (int) (g_ascii_strtoull (at + strlen (key), NULL, 16) & 0xFF);
  }
  add_color (reader, word, comment, values);
}

/* Cuts the last word off a label, and returns it. */
static const char *
cut_word (char *label)
{
  char *cut = strrchr (label, '_');

  if (cut == NULL)
    return "";
  *cut = '\0';
  return cut + 1;
}

/* The names of clips and swatches make any word, such as LENGTH, Clip or TV. None has an
 * underscore, though, so a label is known by the words in its last three places. */
static void
read_constant (Reader *reader, const WyrmMetadataEntry *entry, const WyrmMetadataEntry *next)
{
  static const char *const before_names[] = { "Clip", "COLOR", "NTSC", "PAL", "SECAM", NULL };
  g_autofree char *stem = g_strdup (entry->text);
  const char *last = cut_word (stem);
  const int owner_length = (int) strlen (stem);
  const char *second = cut_word (stem);
  int value;

  if (g_str_has_suffix (stem, "_Clip") && g_str_equal (last, "LENGTH")) {
    WyrmFoundSprite *found = find_word (reader, entry, stem, strlen (stem) - strlen ("_Clip"), "");

    g_ptr_array_add (found->clips, (char *) entry->text);
    g_ptr_array_add (found->clips, (char *) reader->comment);
  } else if (g_str_equal (second, "NTSC") && !g_str_has_suffix (stem, "_Clip")) {
    read_color (reader, stem, last, reader->comment);
  } else if (g_str_equal (second, "COLOR") && next != NULL && next->is_comment) {
    read_brief_color (reader, last, next->text);
  } else if (g_strv_contains (before_names, second)) {
    return;
  } else if (g_str_equal (last, "SCANLINES")) {
    find_word (reader, entry, entry->text, owner_length, reader->heading);
  } else if (g_str_equal (last, "TV") &&
             wyrm_exported_constant (reader->names, entry->text, &value) && value >= 0 &&
             value < WYRM_N_ENCODINGS) {
    reader->document->tv = wyrm_tv_from_encoding (value);
  }
}

/* Reads "tv=pal" from a wyrm-layout or wyrm-canvas line. Older batari Basic exports lack it, and
 * name the standard only in their first comment. */
static void
read_standard (Reader *reader, const char *comment)
{
  g_auto (GStrv) words = g_strsplit (g_str_has_prefix (comment, "wyrm-") ? comment : "", " ", -1);

  for (WyrmTv tv = 0; tv < WYRM_N_TVS; tv++) {
    g_autofree char *setting = g_strconcat ("tv=", wyrm_tv_info (tv)->id, NULL);
    g_autofree char *introduction =
        g_strdup_printf ("Sprites for batari Basic in %s colours", wyrm_tv_info (tv)->name);

    if (g_strv_contains ((const char **) words, setting) ||
        g_str_has_prefix (comment, introduction))
      reader->document->tv = tv;
  }
}

static void
read_comment (Reader *reader, const WyrmMetadataEntry *entry)
{
  const char *text = entry->text, *word = text + strcspn (text, " ");

  read_standard (reader, text);
  if (!g_str_has_prefix (text, "wyrm-")) {
    reader->comment = text;
    if (strstr (text, "Sprite \"") || strstr (text, "sprite \""))
      reader->heading = text;
    return;
  }
  word += *word == ' ';
  g_string_append (find_word (reader, entry, word, strcspn (word, " "), reader->heading)->settings,
                   word + strcspn (word, " "));
}

GPtrArray *
wyrm_exported_read_metadata (const WyrmSource *source, WyrmNames *names, WyrmDocument *document)
{
  const WyrmMetadataEntry *entries = (const WyrmMetadataEntry *) source->metadata->data;
  const guint n = source->metadata->len;
  g_autoptr (GHashTable) by_word = g_hash_table_new (g_str_hash, g_str_equal);
  Reader reader = { names, document, g_ptr_array_new_with_free_func (free_found), by_word, "", "" };

  for (guint i = 0; i < n; i++) {
    if (entries[i].is_comment)
      read_comment (&reader, &entries[i]);
    else
      read_constant (&reader, &entries[i], i + 1 < n ? &entries[i + 1] : NULL);
  }
  return reader.found;
}
