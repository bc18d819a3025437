#include "import/source/dasm/wyrm-dasm-reader.h"

#include <glib/gi18n.h>

enum {
  MAX_PASSES = 10,                  /* as dasm's */
  MAX_EXTRA_WORK = 8 * 1024 * 1024, /* characters, beyond what the files themselves can cost */
  LINE_WORK = 8,                    /* added for each line, so that short ones count too */
  TABLE_WORK = 48,                  /* added for each table, for its memory */
};

char *
wyrm_dasm_reader_message (WyrmDasmReader *reader, const char *format, ...)
{
  va_list arguments;

  va_start (arguments, format);
  g_autofree char *cause = g_strdup_vprintf (format, arguments);
  va_end (arguments);

  reader->work += strlen (cause);
  return g_strdup_printf ("%s:%d: %s", reader->collector.file, reader->collector.line, cause);
}

void
wyrm_dasm_reader_refuse (WyrmDasmReader *reader, const char *format, ...)
{
  va_list arguments;

  if (reader->error != NULL)
    return;
  va_start (arguments, format);
  reader->error = g_error_new_valist (WYRM_ERROR, WYRM_ERROR_LIMIT, format, arguments);
  va_end (arguments);
  g_prefix_error (&reader->error, "%s:%d: ", reader->collector.file, reader->collector.line);
}

WyrmValue
wyrm_dasm_reader_evaluate (WyrmDasmReader *reader, WyrmText expression)
{
  const char *undecided = wyrm_dasm_reader_block (reader)->undecided;
  const WyrmValue value = wyrm_evaluate (reader->names, expression);

  if (value.error == WYRM_VALUE_TOO_DEEP)
    wyrm_dasm_reader_refuse (reader, _ ("the expression is nested deeper than the limit of %d"),
                             WYRM_MAX_NESTING);
  return undecided != NULL ? (WyrmValue){ .error = WYRM_VALUE_UNDEFINED, .missing = undecided }
                           : value;
}

static void
check_limits (WyrmDasmReader *reader)
{
  const guint n_tables = reader->collector.source->tables->len;

  if (reader->work + (gsize) TABLE_WORK * n_tables >
      MAX_EXTRA_WORK + (LINE_WORK + 2) * reader->file_bytes)
    wyrm_dasm_reader_refuse (reader,
                             _ ("REPEAT, macros and includes add more than the limit of %d MiB"),
                             MAX_EXTRA_WORK >> 20);
  if (reader->collector.n_bytes > WYRM_MAX_SOURCE_BYTES)
    wyrm_dasm_reader_refuse (reader, _ ("the tables are larger than the limit of %d MiB"),
                             WYRM_MAX_SOURCE_BYTES >> 20);
  if (n_tables > WYRM_MAX_SOURCE_TABLES)
    wyrm_dasm_reader_refuse (reader, _ ("there are more tables than the limit of %d"),
                             WYRM_MAX_SOURCE_TABLES);
  if (g_hash_table_size (reader->names->symbols) > WYRM_MAX_SOURCE_NAMES)
    wyrm_dasm_reader_refuse (reader, _ ("there are more names than the limit of %d"),
                             WYRM_MAX_SOURCE_NAMES);
}

static void
read_lines (WyrmDasmReader *reader)
{
  for (guint count = 1; reader->n_inputs > 0; count++) {
    WyrmDasmInput *input = wyrm_dasm_reader_input (reader);
    const char *start = input->next;
    WyrmLine line;

    if (*start == '\0' || reader->error != NULL) {
      wyrm_dasm_reader_close (reader);
      continue;
    }
    input->next = wyrm_line_read (&line, start);
    input->line += input->expansion == NULL && *start != WYRM_SAME_LINE[1];
    reader->work += LINE_WORK + (input->next - start);
    reader->collector.file = input->file_name;
    reader->collector.line = input->line;
    wyrm_dasm_reader_take_line (reader, &line);
    check_limits (reader);
    if (count % 4096 == 0 && reader->error == NULL)
      wyrm_progress_step (reader->options->progress, reader->names->pass, MAX_PASSES,
                          &reader->error);
  }
}

static void
apply_definitions (WyrmDasmReader *reader)
{
  for (const char *const *each = reader->options->definitions; each && *each; each++) {
    const char *equals = *each + strcspn (*each, "=");
    const WyrmText name = wyrm_text_trim ((WyrmText){ *each, equals });

    if (name.start != name.end)
      wyrm_names_define (reader->names, name,
                         wyrm_evaluate (reader->names, wyrm_text (equals + (*equals == '='))),
                         false);
  }
}

static void
run_pass (WyrmDasmReader *reader, WyrmSource *source, const WyrmSourceFile *file, const char *text)
{
  WyrmNames *names = reader->names;
  g_autoptr (GHashTable) macros = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, g_free);
  g_autoptr (GHashTable) segments = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);
  g_autoptr (GPtrArray) folders = g_ptr_array_new_with_free_func (g_free);

  *names = (WyrmNames){ .symbols = names->symbols, .pass = names->pass + 1 };
  *reader = (WyrmDasmReader){ .names = names,
                              .options = reader->options,
                              .files = reader->files,
                              .file_bytes = reader->file_bytes,
                              .reads_undecided = reader->reads_undecided,
                              .blocks = { { .active = true } },
                              .n_blocks = 1,
                              .macros = macros,
                              .ram_segments = segments,
                              .folders = folders };
  wyrm_source_empty (source);
  wyrm_collector_init (&reader->collector, source);
  apply_definitions (reader);
  for (const char *const *each = reader->options->folders; each && *each; each++)
    g_ptr_array_add (folders, g_canonicalize_filename (*each, NULL));
  wyrm_dasm_reader_open (reader, file, text);
  read_lines (reader);
  wyrm_collector_gap (&reader->collector, true);
  wyrm_collector_clear (&reader->collector);
}

gboolean
wyrm_dasm_read (WyrmSource *source, WyrmNames *names, const char *text, const char *path,
                const WyrmSourceOptions *options, GError **error)
{
  g_autoptr (GHashTable) files =
      g_hash_table_new_full (g_str_hash, g_str_equal, NULL, (GDestroyNotify) wyrm_source_file_free);
  const WyrmSourceFile file = { .path = (char *) path, .name = source->name };
  WyrmDasmReader reader = {
    .names = names, .options = options, .files = files, .file_bytes = strlen (text)
  };

  /* Code nearly always makes dasm take a second pass, in which IFCONST sees later names. */
  do
    run_pass (&reader, source, &file, text);
  while (reader.error == NULL && names->pass < MAX_PASSES &&
         (names->changed || (names->tested_early && reader.has_code)));
  if (reader.error == NULL && reader.has_undecided) {
    reader.reads_undecided = true;
    run_pass (&reader, source, &file, text);
  }
  if (reader.error != NULL) {
    g_propagate_error (error, reader.error);
    return FALSE;
  }
  source->is_game = reader.has_code && reader.has_processor;
  if (names->decoded != NULL)
    wyrm_note (source->notes, _ ("Undefined names such as “%s” were read by their spelling."),
               names->decoded);
  return TRUE;
}
