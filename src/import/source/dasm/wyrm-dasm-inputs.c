/* Where the assembler's lines come from: files, and macros with their arguments filled in. */
#include "import/source/dasm/wyrm-dasm-reader.h"

#include <glib/gi18n.h>

enum { MAX_FILES = 2000, MAX_FOLDERS = 32, MAX_ARGUMENTS = 64, MAX_EXPANSION = 1024 * 1024 };

void
wyrm_source_file_free (WyrmSourceFile *file)
{
  g_free (file->path);
  g_free (file->name);
  g_clear_pointer (&file->contents, g_bytes_unref);
  g_free (file->text);
  g_free (file);
}

void
wyrm_assembler_open (WyrmAssembler *assembler, const WyrmSourceFile *file, const char *text)
{
  assembler->inputs[assembler->n_inputs++] = (WyrmInput){
    .file = file,
    .file_name = g_string_chunk_insert_const (assembler->collector.source->storage, file->name),
    .next = text,
    .n_outer_blocks = assembler->n_blocks,
  };
}

void
wyrm_assembler_close (WyrmAssembler *assembler)
{
  WyrmInput *input = &assembler->inputs[--assembler->n_inputs];
  const WyrmBlock *block = wyrm_assembler_block (assembler);

  if (assembler->n_blocks > input->n_outer_blocks && !block->active)
    wyrm_note (assembler->collector.source->notes,
               _ ("%s:%d: the block never ends, so the rest of the file was not read."),
               input->file_name, block->line);
  assembler->n_blocks = input->n_outer_blocks;
  if (input->expansion != NULL)
    assembler->names->scope = input->outer_scope;
  g_free (input->expansion);
}

static char *
file_name_of (const WyrmLine *line)
{
  WyrmSpan rest = line->operands, name;

  wyrm_span_next_operand (&rest, &name);
  if (wyrm_span_length (name) >= 2 && *name.start == '"' && name.end[-1] == '"')
    name = (WyrmSpan){ name.start + 1, name.end - 1 };
  return g_utf8_make_valid (name.start, MIN (wyrm_span_length (name), PATH_MAX));
}

/* Returns NULL if it is missing. */
static WyrmSourceFile *
load (WyrmAssembler *assembler, const char *beside, const char *name)
{
  g_autofree char *path = wyrm_path_beside (beside, name);
  WyrmSourceFile *file = g_hash_table_lookup (assembler->files, path);
  g_autoptr (GError) error = NULL;

  assembler->work += strlen (path);
  if (file == NULL && assembler->error == NULL && assembler->options->fetch != NULL) {
    file = g_new0 (WyrmSourceFile, 1);
    file->name = g_filename_display_name (path);
    file->contents = assembler->options->fetch (path, &error);
    file->path = g_steal_pointer (&path);
    g_hash_table_insert (assembler->files, file->path, file);
    assembler->file_bytes += file->contents != NULL ? g_bytes_get_size (file->contents) : 0;
    if (assembler->file_bytes > WYRM_MAX_FILE_SIZE ||
        g_error_matches (error, WYRM_ERROR, WYRM_ERROR_LIMIT))
      wyrm_assembler_refuse (assembler, _ ("with its includes, the source is larger than %d MiB"),
                             WYRM_MAX_FILE_SIZE >> 20);
    if (g_hash_table_size (assembler->files) > MAX_FILES)
      wyrm_assembler_refuse (assembler, _ ("the includes name more than %d files"), MAX_FILES);
  }
  return file != NULL && file->contents != NULL ? file : NULL;
}

/* dasm starts from the folder that it is run in, which is usually the main file's. */
static WyrmSourceFile *
search (WyrmAssembler *assembler, const char *name)
{
  const char *main_path = assembler->inputs[0].file->path;
  WyrmSourceFile *file = load (assembler, main_path, name);

  for (guint i = 0; file == NULL && i < assembler->folders->len; i++) {
    g_autofree char *inside = g_build_filename (assembler->folders->pdata[i], name, NULL);

    file = load (assembler, main_path, inside);
  }
  return file != NULL ? file : load (assembler, wyrm_assembler_input (assembler)->file->path, name);
}

/* A file may include itself once, behind a condition. */
static void
enter (WyrmAssembler *assembler, WyrmSourceFile *file)
{
  int depth = 0, copies = 0;

  for (int i = 0; i < assembler->n_inputs; i++) {
    const WyrmInput *input = &assembler->inputs[i];

    depth += input->expansion == NULL;
    copies += input->expansion == NULL && input->file->contents != NULL &&
              g_bytes_get_size (input->file->contents) == g_bytes_get_size (file->contents) &&
              (input->file == file || g_bytes_equal (input->file->contents, file->contents));
  }
  if (copies >= 2) {
    wyrm_assembler_refuse (assembler, _ ("“%s” includes itself without end"), file->name);
  } else if (depth > WYRM_MAX_INCLUDE_DEPTH) {
    wyrm_assembler_refuse (assembler, _ ("includes are nested deeper than the limit of %d"),
                           WYRM_MAX_INCLUDE_DEPTH);
  } else {
    if (file->text == NULL)
      file->text = wyrm_clean_text (file->contents, &file->open_comment);
    wyrm_source_note_open_comment (assembler->collector.source, file->name, file->open_comment);
    wyrm_assembler_open (assembler, file, file->text);
  }
}

static void
include_bytes (WyrmAssembler *assembler, const WyrmSourceFile *file, const WyrmLine *line)
{
  WyrmSpan rest = line->operands, offset;
  gsize size;
  const uint8_t *bytes = g_bytes_get_data (file->contents, &size);

  wyrm_span_next_operand (&rest, &offset);
  if (!wyrm_span_next_operand (&rest, &offset))
    offset = wyrm_span ("");

  const WyrmValue skip = wyrm_assembler_evaluate (assembler, offset);

  if (skip.flaw != WYRM_FLAW_NONE || skip.run != 0)
    wyrm_collector_spoil (&assembler->collector, wyrm_assembler_explain (assembler, skip, offset));
  else if ((guint64) skip.number < size)
    wyrm_collector_bytes (&assembler->collector, bytes + skip.number, size - skip.number);
}

void
wyrm_assembler_include (WyrmAssembler *assembler, const WyrmLine *line)
{
  WyrmCollector *collector = &assembler->collector;
  g_autofree char *name = file_name_of (line);
  g_autofree char *lower = g_ascii_strdown (name, -1); /* Windows would not mind the case */
  WyrmSourceFile *file = search (assembler, name);

  file = file != NULL ? file : search (assembler, lower);
  if (file != NULL && line->op == WYRM_OP_INCLUDE) {
    enter (assembler, file);
  } else if (file != NULL) {
    include_bytes (assembler, file, line);
  } else {
    char *why = wyrm_assembler_message (assembler, _ ("the include “%s” is missing"), name);

    /* Nearly every game includes these two, and no picture needs them. */
    if (g_str_has_suffix (lower, "vcs.h") || g_str_has_suffix (lower, "macro.h")) {
      g_free (why);
      return;
    }
    wyrm_note (collector->source->notes, "%s.", why);
    if (assembler->missing_include == NULL && line->op == WYRM_OP_INCLUDE)
      assembler->missing_include = g_string_chunk_insert (collector->source->storage, name);
    if (collector->labels->len > 0)
      wyrm_collector_spoil (collector, g_strdup (why));
    wyrm_collector_interrupt (collector, 0, why);
  }
}

void
wyrm_assembler_add_folder (WyrmAssembler *assembler, const WyrmLine *line)
{
  g_autofree char *name = file_name_of (line);

  if (assembler->folders->len < MAX_FOLDERS &&
      !g_ptr_array_find_with_equal_func (assembler->folders, name, g_str_equal, NULL))
    g_ptr_array_add (assembler->folders, g_steal_pointer (&name));
}

void
wyrm_assembler_define_macro (WyrmAssembler *assembler, const WyrmLine *line)
{
  WyrmInput *input = wyrm_assembler_input (assembler);
  WyrmSpan body = { input->next, input->next };
  WyrmLine inner = { 0 };

  while (*input->next != '\0' && inner.op != WYRM_OP_ENDM) {
    body.end = input->next;
    input->next = wyrm_line_read (&inner, input->next);
    input->line += input->expansion == NULL;
  }
  assembler->work += input->next - body.start;
  if (inner.op != WYRM_OP_ENDM)
    wyrm_note (assembler->collector.source->notes,
               _ ("%s:%d: the macro has no ENDM, so the rest of the file was not read."),
               assembler->collector.file, assembler->collector.line);
  else if (wyrm_assembler_block (assembler)->active)
    g_hash_table_insert (assembler->macros,
                         g_ascii_strdown (line->operands.start, wyrm_span_length (line->operands)),
                         g_strndup (body.start, wyrm_span_length (body)));
}

/* {0} is all the arguments, and {1} the first. */
static GString *
expand (const char *body, WyrmSpan operands)
{
  WyrmSpan arguments[1 + MAX_ARGUMENTS] = { operands };
  GString *text = g_string_new (NULL);
  guint64 n = 1;

  while (n <= MAX_ARGUMENTS && wyrm_span_next_operand (&operands, &arguments[n]))
    n++;
  for (const char *at = body; *at != '\0' && text->len <= MAX_EXPANSION; at++) {
    char *end = NULL;
    const guint64 index =
        at[0] == '{' && g_ascii_isdigit (at[1]) ? g_ascii_strtoull (at + 1, &end, 10) : n;

    if (index < n && *end == '}') {
      g_string_append_len (text, arguments[index].start, wyrm_span_length (arguments[index]));
      at = end;
    } else {
      g_string_append_c (text, *at);
    }
  }
  return text;
}

bool
wyrm_assembler_call_macro (WyrmAssembler *assembler, const WyrmLine *line)
{
  g_autofree char *name = g_ascii_strdown (line->word.start, wyrm_span_length (line->word));
  const char *body = g_hash_table_lookup (assembler->macros, name);
  const WyrmInput *caller = wyrm_assembler_input (assembler);
  int depth = 0;

  if (body == NULL)
    return false;
  for (int i = 0; i < assembler->n_inputs; i++)
    depth += assembler->inputs[i].expansion != NULL;

  g_autoptr (GString) text = expand (body, line->operands);

  assembler->work += strlen (body) + text->len;
  if (depth == WYRM_MAX_NESTING) {
    wyrm_assembler_refuse (assembler, _ ("macros are nested deeper than the limit of %d"),
                           WYRM_MAX_NESTING);
  } else if (text->len > MAX_EXPANSION) {
    wyrm_assembler_refuse (assembler, _ ("the macro grows past the limit of %d MiB"),
                           MAX_EXPANSION >> 20);
  } else {
    wyrm_assembler_open (assembler, caller->file, text->str);

    WyrmInput *input = wyrm_assembler_input (assembler);

    input->line = caller->line;
    input->expansion = g_string_free (g_steal_pointer (&text), FALSE);
    input->outer_scope = assembler->names->scope;
    assembler->names->scope = ++assembler->n_scopes;
  }
  return true;
}
