#include "import/source/dasm/wyrm-dasm-reader.h"

#include <glib/gi18n.h>

enum {
  MAX_PASSES = 10,                  /* as dasm's */
  MAX_EXTRA_WORK = 8 * 1024 * 1024, /* characters, beyond what the files themselves can cost */
  LINE_WORK = 8,                    /* so that short lines are not free */
  TABLE_WORK = 48,                  /* nor the memory of a table */
};

char *
wyrm_assembler_message (WyrmAssembler *assembler, const char *format, ...)
{
  va_list arguments;

  va_start (arguments, format);
  g_autofree char *cause = g_strdup_vprintf (format, arguments);
  va_end (arguments);

  assembler->work += strlen (cause);
  return g_strdup_printf ("%s:%d: %s", assembler->collector.file, assembler->collector.line, cause);
}

void
wyrm_assembler_refuse (WyrmAssembler *assembler, const char *format, ...)
{
  va_list arguments;

  if (assembler->error != NULL)
    return;
  va_start (arguments, format);
  assembler->error = g_error_new_valist (WYRM_ERROR, WYRM_ERROR_LIMIT, format, arguments);
  va_end (arguments);
  g_prefix_error (&assembler->error, "%s:%d: ", assembler->collector.file,
                  assembler->collector.line);
}

WyrmValue
wyrm_assembler_evaluate (WyrmAssembler *assembler, WyrmSpan expression)
{
  const char *doubt = wyrm_assembler_block (assembler)->doubt;
  const WyrmValue value = wyrm_evaluate (assembler->names, expression);

  if (value.flaw == WYRM_FLAW_TOO_DEEP)
    wyrm_assembler_refuse (assembler, _ ("the expression is nested deeper than the limit of %d"),
                           WYRM_MAX_NESTING);
  return doubt != NULL ? (WyrmValue){ .flaw = WYRM_FLAW_UNDEFINED, .missing = doubt } : value;
}

static void
check_limits (WyrmAssembler *assembler)
{
  const guint n_tables = assembler->collector.source->tables->len;

  if (assembler->work + (gsize) TABLE_WORK * n_tables >
      MAX_EXTRA_WORK + (LINE_WORK + 2) * assembler->file_bytes)
    wyrm_assembler_refuse (assembler,
                           _ ("REPEAT, macros and includes add more than the limit of %d MiB"),
                           MAX_EXTRA_WORK >> 20);
  if (assembler->collector.n_bytes > WYRM_MAX_SOURCE_BYTES)
    wyrm_assembler_refuse (assembler, _ ("the tables are larger than the limit of %d MiB"),
                           WYRM_MAX_SOURCE_BYTES >> 20);
  if (n_tables > WYRM_MAX_SOURCE_TABLES)
    wyrm_assembler_refuse (assembler, _ ("there are more tables than the limit of %d"),
                           WYRM_MAX_SOURCE_TABLES);
  if (g_hash_table_size (assembler->names->symbols) > WYRM_MAX_SOURCE_NAMES)
    wyrm_assembler_refuse (assembler, _ ("there are more names than the limit of %d"),
                           WYRM_MAX_SOURCE_NAMES);
}

static void
read_lines (WyrmAssembler *assembler)
{
  for (guint count = 1; assembler->n_inputs > 0; count++) {
    WyrmInput *input = wyrm_assembler_input (assembler);
    const char *start = input->next;
    WyrmLine line;

    if (*start == '\0' || assembler->error != NULL) {
      wyrm_assembler_close (assembler);
      continue;
    }
    input->next = wyrm_line_read (&line, start);
    input->line += input->expansion == NULL;
    assembler->work += LINE_WORK + (input->next - start);
    assembler->collector.file = input->file_name;
    assembler->collector.line = input->line;
    wyrm_assembler_take_line (assembler, &line);
    check_limits (assembler);
    if (count % 4096 == 0 && assembler->error == NULL)
      wyrm_progress_step (assembler->options->progress, assembler->names->pass, MAX_PASSES,
                          &assembler->error);
  }
}

static void
apply_definitions (WyrmAssembler *assembler)
{
  for (const char *const *each = assembler->options->definitions; each && *each; each++) {
    const char *equals = *each + strcspn (*each, "=");
    const WyrmSpan name = wyrm_span_trim ((WyrmSpan){ *each, equals });

    if (name.start != name.end)
      wyrm_names_define (assembler->names, name,
                         wyrm_evaluate (assembler->names, wyrm_span (equals + (*equals == '='))),
                         false);
  }
}

static void
run_pass (WyrmAssembler *assembler, WyrmSource *source, const WyrmSourceFile *file,
          const char *text)
{
  WyrmNames *names = assembler->names;
  g_autoptr (GHashTable) macros = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, g_free);
  g_autoptr (GHashTable) segments = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);
  g_autoptr (GPtrArray) folders = g_ptr_array_new_with_free_func (g_free);

  *names = (WyrmNames){ .symbols = names->symbols, .pass = names->pass + 1 };
  *assembler = (WyrmAssembler){ .names = names,
                                .options = assembler->options,
                                .files = assembler->files,
                                .file_bytes = assembler->file_bytes,
                                .doubting = assembler->doubting,
                                .blocks = { { .active = true } },
                                .n_blocks = 1,
                                .macros = macros,
                                .ram_segments = segments,
                                .folders = folders };
  wyrm_source_empty (source);
  wyrm_collector_init (&assembler->collector, source);
  apply_definitions (assembler);
  for (const char *const *each = assembler->options->folders; each && *each; each++)
    g_ptr_array_add (folders, g_canonicalize_filename (*each, NULL));
  wyrm_assembler_open (assembler, file, text);
  read_lines (assembler);
  wyrm_collector_gap (&assembler->collector, true);
  wyrm_collector_clear (&assembler->collector);
}

gboolean
wyrm_assemble (WyrmSource *source, WyrmNames *names, const char *text, const char *path,
               const WyrmSourceOptions *options, GError **error)
{
  g_autoptr (GHashTable) files =
      g_hash_table_new_full (g_str_hash, g_str_equal, NULL, (GDestroyNotify) wyrm_source_file_free);
  const WyrmSourceFile file = { .path = (char *) path, .name = source->name };
  WyrmAssembler assembler = {
    .names = names, .options = options, .files = files, .file_bytes = strlen (text)
  };

  /* Code nearly always makes dasm take a second pass, in which IFCONST sees later names. */
  do
    run_pass (&assembler, source, &file, text);
  while (assembler.error == NULL && names->pass < MAX_PASSES &&
         (names->changed || (names->tested_early && assembler.has_code)));
  if (assembler.error == NULL && assembler.has_doubts) {
    assembler.doubting = true;
    run_pass (&assembler, source, &file, text);
  }
  if (assembler.error != NULL) {
    g_propagate_error (error, assembler.error);
    return FALSE;
  }
  if (names->decoded != NULL)
    wyrm_note (source->notes, _ ("Undefined names such as “%s” were read by their spelling."),
               names->decoded);
  return TRUE;
}
