/* Where the reader's lines come from: files, and macros with their arguments filled in. */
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
wyrm_dasm_reader_open (WyrmDasmReader *reader, const WyrmSourceFile *file, const char *text)
{
  reader->inputs[reader->n_inputs++] = (WyrmDasmInput){
    .file = file,
    .file_name = g_string_chunk_insert_const (reader->collector.source->storage, file->name),
    .next = text,
    .n_outer_blocks = reader->n_blocks,
  };
}

void
wyrm_dasm_reader_close (WyrmDasmReader *reader)
{
  WyrmDasmInput *input = &reader->inputs[--reader->n_inputs];
  const WyrmBlock *block = wyrm_dasm_reader_block (reader);

  if (reader->n_blocks > input->n_outer_blocks && !block->active)
    wyrm_note (reader->collector.source->notes,
               _ ("%s:%d: the block never ends, so the rest of the file was not read."),
               input->file_name, block->line);
  reader->n_blocks = input->n_outer_blocks;
  if (input->expansion != NULL)
    reader->names->scope = input->outer_scope;
  g_free (input->expansion);
}

static char *
file_name_of (const WyrmLine *line)
{
  WyrmText rest = line->operands, name;

  wyrm_text_next_operand (&rest, &name);
  if (wyrm_text_length (name) >= 2 && *name.start == '"' && name.end[-1] == '"')
    name = (WyrmText){ name.start + 1, name.end - 1 };
  return g_utf8_make_valid (name.start, MIN (wyrm_text_length (name), PATH_MAX));
}

/* Returns NULL if it is missing. */
static WyrmSourceFile *
load (WyrmDasmReader *reader, const char *beside, const char *name)
{
  g_autofree char *path = wyrm_path_beside (beside, name);
  WyrmSourceFile *file = g_hash_table_lookup (reader->files, path);
  g_autoptr (GError) error = NULL;

  reader->work += strlen (path);
  if (file == NULL && reader->error == NULL && reader->options->fetch != NULL) {
    file = g_new0 (WyrmSourceFile, 1);
    file->name = g_filename_display_name (path);
    file->contents = reader->options->fetch (path, &error);
    file->path = g_steal_pointer (&path);
    g_hash_table_insert (reader->files, file->path, file);
    reader->file_bytes += file->contents != NULL ? g_bytes_get_size (file->contents) : 0;
    if (reader->file_bytes > WYRM_MAX_FILE_SIZE ||
        g_error_matches (error, WYRM_ERROR, WYRM_ERROR_LIMIT))
      wyrm_dasm_reader_refuse (reader, _ ("with its includes, the source is larger than %d MiB"),
                               WYRM_MAX_FILE_SIZE >> 20);
    if (g_hash_table_size (reader->files) > MAX_FILES)
      wyrm_dasm_reader_refuse (reader, _ ("the includes name more than %d files"), MAX_FILES);
  }
  return file != NULL && file->contents != NULL ? file : NULL;
}

/* dasm starts from the folder that it is run in, which is usually the main file's. */
static WyrmSourceFile *
search (WyrmDasmReader *reader, const char *name)
{
  const char *main_path = reader->inputs[0].file->path;
  WyrmSourceFile *file = load (reader, main_path, name);

  for (guint i = 0; file == NULL && i < reader->folders->len; i++) {
    g_autofree char *inside = g_build_filename (reader->folders->pdata[i], name, NULL);

    file = load (reader, main_path, inside);
  }
  return file != NULL ? file : load (reader, wyrm_dasm_reader_input (reader)->file->path, name);
}

/* A file may include itself once, behind a condition. */
static void
enter (WyrmDasmReader *reader, WyrmSourceFile *file)
{
  int depth = 0, copies = 0;

  for (int i = 0; i < reader->n_inputs; i++) {
    const WyrmDasmInput *input = &reader->inputs[i];

    depth += input->expansion == NULL;
    copies += input->expansion == NULL && input->file->contents != NULL &&
              g_bytes_get_size (input->file->contents) == g_bytes_get_size (file->contents) &&
              (input->file == file || g_bytes_equal (input->file->contents, file->contents));
  }
  if (copies >= 2) {
    wyrm_dasm_reader_refuse (reader, _ ("“%s” includes itself without end"), file->name);
  } else if (depth > WYRM_MAX_INCLUDE_DEPTH) {
    wyrm_dasm_reader_refuse (reader, _ ("includes are nested deeper than the limit of %d"),
                             WYRM_MAX_INCLUDE_DEPTH);
  } else {
    if (file->text == NULL) {
      g_autofree char *text = wyrm_clean_text (file->contents);

      file->text =
          reader->collector.source->is_c ? wyrm_c_translate (text) : g_steal_pointer (&text);
      file->open_comment = wyrm_blank_block_comments (file->text, WYRM_COMMENTS_DASM);
    }
    wyrm_source_note_open_comment (reader->collector.source, file->name, file->open_comment);
    wyrm_dasm_reader_open (reader, file, file->text);
  }
}

static void
include_bytes (WyrmDasmReader *reader, const WyrmSourceFile *file, const WyrmLine *line)
{
  WyrmText rest = line->operands, offset;
  gsize size;
  const uint8_t *bytes = g_bytes_get_data (file->contents, &size);

  wyrm_text_next_operand (&rest, &offset);
  if (!wyrm_text_next_operand (&rest, &offset))
    offset = wyrm_text ("");

  const WyrmValue skip = wyrm_dasm_reader_evaluate (reader, offset);

  if (skip.error != WYRM_VALUE_OK || skip.run != 0)
    wyrm_collector_invalidate (&reader->collector, wyrm_dasm_reader_explain (reader, skip, offset));
  else if ((guint64) skip.number < size)
    wyrm_collector_bytes (&reader->collector, bytes + skip.number, size - skip.number);
}

void
wyrm_dasm_reader_include (WyrmDasmReader *reader, const WyrmLine *line)
{
  WyrmCollector *collector = &reader->collector;
  g_autofree char *name = file_name_of (line);
  g_autofree char *lower =
      g_ascii_strdown (name, -1); /* source written on Windows may have the wrong letter case */
  WyrmSourceFile *file = search (reader, name);

  file = file != NULL ? file : search (reader, lower);
  if (file != NULL && line->op == WYRM_OP_INCLUDE) {
    enter (reader, file);
  } else if (file != NULL) {
    include_bytes (reader, file, line);
  } else {
    char *why = wyrm_dasm_reader_message (reader, _ ("the include “%s” is missing"), name);

    /* Nearly every game includes these two, and no picture needs them. */
    if (g_str_has_suffix (lower, "vcs.h") || g_str_has_suffix (lower, "macro.h")) {
      g_free (why);
      return;
    }
    wyrm_note (collector->source->notes, "%s.", why);
    if (reader->missing_include == NULL && line->op == WYRM_OP_INCLUDE)
      reader->missing_include = g_string_chunk_insert (collector->source->storage, name);
    if (collector->labels->len > 0)
      wyrm_collector_invalidate (collector, g_strdup (why));
    wyrm_collector_interrupt (collector, 0, why);
  }
}

void
wyrm_dasm_reader_add_folder (WyrmDasmReader *reader, const WyrmLine *line)
{
  g_autofree char *name = file_name_of (line);

  if (reader->folders->len < MAX_FOLDERS &&
      !g_ptr_array_find_with_equal_func (reader->folders, name, g_str_equal, NULL))
    g_ptr_array_add (reader->folders, g_steal_pointer (&name));
}

/* dasm keeps the first macro of each name. */
void
wyrm_dasm_reader_define_macro (WyrmDasmReader *reader, const WyrmLine *line)
{
  g_autofree char *name = g_ascii_strdown (line->operands.start, wyrm_text_length (line->operands));
  WyrmDasmInput *input = wyrm_dasm_reader_input (reader);
  WyrmText body = { input->next, input->next };
  WyrmLine inner = { 0 };

  while (*input->next != '\0' && inner.op != WYRM_OP_ENDM) {
    body.end = input->next;
    input->next = wyrm_line_read (&inner, input->next);
    input->line += input->expansion == NULL;
  }
  reader->work += input->next - body.start;
  if (inner.op != WYRM_OP_ENDM)
    wyrm_note (reader->collector.source->notes,
               _ ("%s:%d: the macro has no ENDM, so the rest of the file was not read."),
               reader->collector.file, reader->collector.line);
  else if (wyrm_dasm_reader_block (reader)->active && !g_hash_table_contains (reader->macros, name))
    g_hash_table_insert (reader->macros, g_steal_pointer (&name),
                         g_strndup (body.start, wyrm_text_length (body)));
}

/* {0} is all the arguments, and {1} the first. */
static GString *
expand (const char *body, WyrmText operands)
{
  WyrmText arguments[1 + MAX_ARGUMENTS] = { operands };
  GString *text = g_string_new (NULL);
  guint64 n = 1;

  while (n <= MAX_ARGUMENTS && wyrm_text_next_operand (&operands, &arguments[n]))
    n++;
  for (const char *at = body; *at != '\0' && text->len <= MAX_EXPANSION; at++) {
    char *end = NULL;
    const guint64 index =
        at[0] == '{' && g_ascii_isdigit (at[1]) ? g_ascii_strtoull (at + 1, &end, 10) : n;

    if (index < n && *end == '}') {
      g_string_append_len (text, arguments[index].start, wyrm_text_length (arguments[index]));
      at = end;
    } else {
      g_string_append_c (text, *at);
    }
  }
  return text;
}

bool
wyrm_dasm_reader_call_macro (WyrmDasmReader *reader, const WyrmLine *line)
{
  g_autofree char *word = g_ascii_strdown (line->word.start, wyrm_text_length (line->word));
  char *name = g_strdelimit (word + (*word == '.'), ".", '\0'); /* as for a directive */
  const char *body = g_hash_table_lookup (reader->macros, name);
  const WyrmDasmInput *caller = wyrm_dasm_reader_input (reader);
  int depth = 0;

  if (body == NULL)
    return false;
  for (int i = 0; i < reader->n_inputs; i++)
    depth += reader->inputs[i].expansion != NULL;

  g_autoptr (GString) text = expand (body, line->operands);

  reader->work += strlen (body) + text->len;
  if (depth == WYRM_MAX_NESTING) {
    wyrm_dasm_reader_refuse (reader, _ ("macros are nested deeper than the limit of %d"),
                             WYRM_MAX_NESTING);
  } else if (text->len > MAX_EXPANSION) {
    wyrm_dasm_reader_refuse (reader, _ ("the macro grows past the limit of %d MiB"),
                             MAX_EXPANSION >> 20);
  } else {
    wyrm_dasm_reader_open (reader, caller->file, text->str);

    WyrmDasmInput *input = wyrm_dasm_reader_input (reader);

    input->line = caller->line;
    input->expansion = g_string_free (g_steal_pointer (&text), FALSE);
    input->outer_scope = reader->names->scope;
    reader->names->scope = ++reader->n_scopes;
  }
  return true;
}
