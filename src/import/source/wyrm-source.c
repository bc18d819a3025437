#include "import/source/dasm/wyrm-dasm-reader.h"
#include "import/source/reimport/wyrm-exported.h"

#include <glib/gi18n.h>

static void
clear_source (gpointer data)
{
  WyrmSource *source = data;

  g_free (source->name);
  g_ptr_array_unref (source->tables);
  g_ptr_array_unref (source->ranked);
  g_ptr_array_unref (source->notes);
  g_clear_pointer (&source->exported, wyrm_document_free);
  g_hash_table_unref (source->labels);
  g_array_unref (source->metadata);
  g_string_chunk_free (source->storage);
}

WyrmSource *
wyrm_source_ref (WyrmSource *source)
{
  return g_atomic_rc_box_acquire (source);
}

void
wyrm_source_unref (WyrmSource *source)
{
  g_atomic_rc_box_release_full (source, clear_source);
}

void
wyrm_source_empty (WyrmSource *source)
{
  g_ptr_array_set_size (source->tables, 0);
  g_ptr_array_set_size (source->notes, 0);
  g_hash_table_remove_all (source->labels);
  g_array_set_size (source->metadata, 0);
  g_string_chunk_clear (source->storage);
}

const char *
wyrm_source_printf (WyrmSource *source, const char *format, ...)
{
  va_list arguments;

  va_start (arguments, format);
  g_autofree char *text = g_strdup_vprintf (format, arguments);
  va_end (arguments);

  return g_string_chunk_insert (source->storage, text);
}

/* If the name is taken, it gains a number. */
static void
name_table (WyrmSource *source, WyrmSourceTable *table, const char *name)
{
  WyrmSourceTable *first = g_hash_table_lookup (source->labels, name);

  table->name = first == NULL
                    ? g_string_chunk_insert (source->storage, name)
                    : wyrm_source_printf (source, "%s#%d", name, ++first->n_namesakes + 1);
  g_hash_table_insert (source->labels, (char *) table->name, table);
}

WyrmSourceTable *
wyrm_source_add (WyrmSource *source, const char *name, const char *file, int line)
{
  WyrmSourceTable *table = g_new (WyrmSourceTable, 1);

  *table = (WyrmSourceTable){ .file = file, .line = line, .kind = WYRM_SOURCE_OTHER };
  name_table (source, table, name);
  g_ptr_array_add (source->tables, table);
  return table;
}

void
wyrm_source_fill (WyrmSource *source, WyrmSourceTable *table, const uint8_t *bytes, int n)
{
  table->bytes = (uint8_t *) g_string_chunk_insert_len (source->storage, (const char *) bytes, n);
  table->length = table->reach = n;
}

void
wyrm_source_note_open_comment (WyrmSource *source, const char *file, int line)
{
  if (line != 0)
    wyrm_note (source->notes,
               _ ("%s:%d: the comment has no */, so the rest of the file was not read."), file,
               line);
}

static gboolean
read_any (WyrmSource *source, GBytes *contents, const char *path, const WyrmSourceOptions *options,
          GError **error)
{
  int open_comment;
  g_autofree char *text = wyrm_clean_text (contents);
  g_auto (WyrmNames) names;
  g_autofree char *lower = g_ascii_strdown (path, -1);
  gboolean read;

  wyrm_names_init (&names);
  if (text[strspn (text, " \t\n")] == '{' || g_str_has_suffix (lower, ".spe"))
    return wyrm_spe_read (source, contents, error);
  source->is_c = wyrm_c_detect (text);
  if (source->is_c) {
    g_autofree char *translated = wyrm_c_translate (text);

    open_comment = wyrm_blank_block_comments (translated, WYRM_COMMENTS_DASM);
    read = wyrm_dasm_read (source, &names, translated, path, options, error);
  } else if (wyrm_basic_detect (text)) {
    open_comment = wyrm_blank_block_comments (text, WYRM_COMMENTS_BASIC);
    read = wyrm_basic_read (source, &names, text, path, options, error);
  } else {
    open_comment = wyrm_blank_block_comments (text, WYRM_COMMENTS_DASM);
    read = wyrm_dasm_read (source, &names, text, path, options, error);
  }
  wyrm_source_note_open_comment (source, source->name, open_comment);
  if (read)
    wyrm_exported_read (source, &names);
  return read;
}

WyrmSource *
wyrm_source_read (GBytes *contents, const char *path, const WyrmSourceOptions *options,
                  GError **error)
{
  g_autoptr (WyrmSource) source = g_atomic_rc_box_new (WyrmSource);

  *source = (WyrmSource){
    .name = g_filename_display_name (path),
    .tables = g_ptr_array_new_with_free_func (g_free),
    .ranked = g_ptr_array_new (),
    .notes = g_ptr_array_new_with_free_func (g_free),
    .tv = -1,
    .labels = g_hash_table_new (g_str_hash, g_str_equal),
    .metadata = g_array_new (FALSE, FALSE, sizeof (WyrmMetadataEntry)),
    .storage = g_string_chunk_new (1 << 16),
  };
  if (!read_any (source, contents, path, options, error))
    return NULL;
  if (source->tables->len == 0 && g_bytes_get_size (contents) > 0 &&
      memchr (g_bytes_get_data (contents, NULL), 0, g_bytes_get_size (contents)) != NULL) {
    wyrm_fail (error, WYRM_ERROR_MALFORMED,
               _ ("%s: it is not plain text. If it is source in UTF-16, save it as UTF-8. If it is "
                  "a ROM, open it in the preview and capture a sprite."),
               source->name);
    return NULL;
  }
  if (source->tables->len == 0) {
    wyrm_fail (
        error, WYRM_ERROR_NOT_FOUND,
        _ ("%s: there are no tables in it. Wyrm reads dasm, batari Basic, C and .spe files."),
        source->name);
    if (error != NULL && source->notes->len > 0)
      g_prefix_error (error, "%s\n", (char *) source->notes->pdata[0]);
    return NULL;
  }
  wyrm_source_guess (source);
  return g_steal_pointer (&source);
}

const WyrmSourceTable *
wyrm_source_find (const WyrmSource *source, const char *label, GError **error)
{
  const WyrmSourceTable *found = g_hash_table_lookup (source->labels, label);
  GHashTableIter iter;
  gpointer name, table;

  if (found != NULL)
    return found;
  g_hash_table_iter_init (&iter, source->labels);
  while (g_hash_table_iter_next (&iter, &name, &table)) {
    if (g_ascii_strcasecmp (name, label) != 0 || table == found)
      continue;
    if (found != NULL) {
      wyrm_fail (error, WYRM_ERROR_NOT_FOUND,
                 _ ("%s: several labels differ from “%s” only in letter case"), source->name,
                 label);
      return NULL;
    }
    found = table;
  }
  if (found == NULL)
    wyrm_fail (error, WYRM_ERROR_NOT_FOUND, _ ("%s: no table has the label “%s”"), source->name,
               label);
  return found;
}

char *
wyrm_source_table_size (const WyrmSourceTable *table)
{
  const int n = table->sprite != NULL ? (int) table->sprite->frames->len : table->length;

  return g_strdup_printf (table->sprite != NULL ? ngettext ("%d frame", "%d frames", n)
                                                : ngettext ("%d byte", "%d bytes", n),
                          n);
}

const char *
wyrm_source_table_describe (const WyrmSourceTable *table)
{
  static const char *const kinds[] = { N_ ("perhaps a bitmap"), N_ ("colours"), N_ ("shifts"),
                                       N_ ("other data"), N_ ("from Wyrm") };

  if (table->fault != NULL)
    return _ ("unreadable");
  if (table->part_of != WYRM_KIND_PLAYERS)
    return table->part_of == WYRM_KIND_WIDE ? _ ("48-pixel column") : _ ("playfield");
  if (table->kind == WYRM_SOURCE_BITMAP && wyrm_source_table_is_art (table))
    return _ ("bitmap");
  return _ (kinds[table->kind]);
}
