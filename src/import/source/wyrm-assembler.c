#include "import/source/wyrm-assembler.h"

#include <glib/gi18n.h>

enum {
  MAX_PASSES = 10,                  /* as dasm's */
  MAX_EXTRA_WORK = 8 * 1024 * 1024, /* characters, beyond what the files themselves can cost */
  LINE_WORK = 8,                    /* so that short lines are not free */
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

/* Returns a block like the one around it, or NULL. */
static WyrmBlock *
open_block (WyrmAssembler *assembler, bool is_loop)
{
  const WyrmBlock *outer = wyrm_assembler_block (assembler);

  if (assembler->n_blocks > WYRM_MAX_NESTING) {
    wyrm_assembler_refuse (assembler, _ ("IF and REPEAT are nested deeper than the limit of %d"),
                           WYRM_MAX_NESTING);
    return NULL;
  }
  assembler->blocks[assembler->n_blocks++] = (WyrmBlock){
    .is_loop = is_loop,
    .active = outer->active,
    .is_default = outer->is_default,
    .doubt = outer->doubt,
  };
  return wyrm_assembler_block (assembler);
}

/* Whether a block counts is unknown. It is skipped, until the last pass reads it as spoilt. */
static void
doubt_block (WyrmAssembler *assembler, WyrmBlock *block, WyrmValue value, WyrmSpan expression)
{
  g_autofree char *text = wyrm_span_excerpt (expression);

  assembler->has_doubts = true;
  block->active = block->else_active = assembler->doubting;
  block->doubt = value.missing != NULL ? value.missing : wyrm_names_keep (assembler->names, text);
}

/* A condition on an address guards padding or a check, so it is taken as false. */
static void
open_conditional (WyrmAssembler *assembler, const WyrmLine *line)
{
  WyrmBlock *block = open_block (assembler, false);

  if (block == NULL || !block->active)
    return;
  if (line->op == WYRM_OP_IF) {
    const WyrmValue value = wyrm_assembler_evaluate (assembler, line->operands);

    if (value.flaw > WYRM_FLAW_ADDRESS) {
      doubt_block (assembler, block, value, line->operands);
      return;
    }
    block->active = !wyrm_value_is_address (value) && value.number != 0;
  } else {
    const bool defined = wyrm_is_defined (assembler->names, line->operands);

    block->active = defined == (line->op == WYRM_OP_IFCONST);
    block->is_default |= !defined;
  }
  block->else_active = !block->active;
}

static void
open_loop (WyrmAssembler *assembler, const WyrmLine *line)
{
  WyrmBlock *block = open_block (assembler, true);

  if (block == NULL || !block->active)
    return;

  const WyrmValue count = wyrm_assembler_evaluate (assembler, line->operands);

  if (wyrm_value_is_address (count)) {
    block->active = false;
    wyrm_collector_gap (&assembler->collector, false);
  } else if (count.flaw != WYRM_FLAW_NONE) {
    doubt_block (assembler, block, count, line->operands);
  } else if (count.number > WYRM_MAX_REPEAT) {
    wyrm_assembler_refuse (assembler, _ ("the count of REPEAT is over the limit of %d"),
                           WYRM_MAX_REPEAT);
  } else {
    block->active = count.number > 0;
    block->turns_left = block->active ? (int) count.number - 1 : 0;
    block->start = wyrm_assembler_input (assembler)->next;
    block->line = wyrm_assembler_input (assembler)->line;
  }
}

/* ELSE, ENDIF or REPEND. A fragment may have one whose beginning was not pasted. */
static void
end_block (WyrmAssembler *assembler, WyrmOp op)
{
  WyrmInput *input = wyrm_assembler_input (assembler);
  WyrmBlock *block = wyrm_assembler_block (assembler);

  if (assembler->n_blocks == input->n_outer_blocks || block->is_loop != (op == WYRM_OP_REPEND))
    return;
  if (op == WYRM_OP_ELSE) {
    block->active = block->else_active;
    block->else_active = false;
  } else if (block->turns_left-- > 0) {
    input->next = block->start;
    input->line = block->line;
  } else {
    assembler->n_blocks--;
  }
}

/* A local label's table is named after the global one above it. */
static void
name_table (WyrmAssembler *assembler, WyrmSpan label)
{
  const int length = MIN (wyrm_span_length (label), WYRM_MAX_NAME_LENGTH);
  g_autofree char *name = g_utf8_make_valid (label.start, length);
  g_autofree char *whole = NULL;

  if (*name == '.' || g_str_has_suffix (name, "$")) {
    whole = g_strconcat (assembler->last_label, *name == '.' ? "" : ".", name, NULL);
  } else {
    g_utf8_strncpy (assembler->last_label, name, WYRM_MAX_NAME_LENGTH / 4);
    assembler->names->last_label++;
  }
  if (!assembler->in_ram)
    wyrm_collector_label (&assembler->collector, whole != NULL ? whole : name);
}

/* "Name = ." is a label, and so is "Name = . - 1" before a table that has no other. */
static void
equate (WyrmAssembler *assembler, const WyrmLine *line)
{
  WyrmCollector *collector = &assembler->collector;
  const WyrmValue value = wyrm_assembler_evaluate (assembler, line->operands);

  if (line->label.start == line->label.end)
    return;
  wyrm_names_define (assembler->names, line->label, value,
                     wyrm_assembler_block (assembler)->is_default);
  wyrm_collector_journal (collector, line->label, false);
  if (value.run == collector->here.run && !wyrm_span_is (line->word, "set") &&
      (value.number == collector->here.number ||
       (collector->table == NULL && collector->labels->len == 0 &&
        strchr (".*", *line->operands.start) != NULL)))
    name_table (assembler, line->label);
}

static void
enter_segment (WyrmAssembler *assembler, const WyrmLine *line)
{
  g_autofree char *name = g_strndup (line->operands.start, wyrm_span_length (line->operands));

  assembler->in_ram = line->suffix == 'u' || g_hash_table_contains (assembler->ram_segments, name);
  if (assembler->in_ram && *name != '\0')
    g_hash_table_add (assembler->ram_segments, g_steal_pointer (&name));
  wyrm_collector_gap (&assembler->collector, true);
}

/* Under a doubt no macro is followed, since its way out of a recursion may be in doubt too. */
static void
call (WyrmAssembler *assembler, const WyrmLine *line)
{
  WyrmCollector *collector = &assembler->collector;

  if (wyrm_assembler_block (assembler)->doubt == NULL &&
      wyrm_assembler_call_macro (assembler, line))
    return;

  g_autofree char *word = wyrm_span_excerpt (line->word);

  /* Alone on its line and outside a table, it may be a label that pasting indented. */
  if (line->operands.start == line->operands.end && collector->labels->len == 0) {
    wyrm_collector_gap (collector, true);
    name_table (assembler, line->word);
    return;
  }

  char *why =
      wyrm_assembler_message (assembler, _ ("“%s” is not a known directive or macro"), word);

  if (collector->table != NULL)
    wyrm_note (collector->source->notes, "%s.", why);
  wyrm_collector_interrupt (collector, 0, why);
}

static void
make_bytes (WyrmAssembler *assembler, const WyrmLine *line)
{
  if (assembler->in_ram)
    wyrm_collector_gap (&assembler->collector, true);
  else if (line->op == WYRM_OP_DATA)
    wyrm_assembler_data (assembler, line);
  else if (line->op == WYRM_OP_HEX)
    wyrm_assembler_hex (assembler, line);
  else if (line->op == WYRM_OP_SPACE)
    wyrm_assembler_space (assembler, line);
  else
    wyrm_assembler_include (assembler, line);
}

/* A line outside the structure of blocks. */
static void
obey (WyrmAssembler *assembler, const WyrmLine *line)
{
  const bool sure = wyrm_assembler_block (assembler)->doubt == NULL;

  switch (line->op) {
  case WYRM_OP_UNKNOWN:
    call (assembler, line);
    break;
  case WYRM_OP_INSTRUCTION:
  case WYRM_OP_ORIGIN:
    assembler->has_code |= line->op == WYRM_OP_INSTRUCTION;
    wyrm_collector_gap (&assembler->collector, line->op == WYRM_OP_INSTRUCTION);
    break;
  case WYRM_OP_DATA:
  case WYRM_OP_HEX:
  case WYRM_OP_SPACE:
  case WYRM_OP_INCBIN:
    make_bytes (assembler, line);
    break;
  case WYRM_OP_SEGMENT:
    enter_segment (assembler, line);
    break;
  case WYRM_OP_SUBROUTINE:
    assembler->names->scope = ++assembler->n_scopes;
    break;
  case WYRM_OP_EQU:
    equate (assembler, line);
    break;
  case WYRM_OP_EQM:
    if (line->label.start != line->label.end)
      wyrm_names_define_formula (assembler->names, line->label, line->operands);
    break;
  case WYRM_OP_INCLUDE:
    wyrm_assembler_include (assembler, line);
    break;
  case WYRM_OP_INCDIR:
    wyrm_assembler_add_folder (assembler, line);
    break;
  case WYRM_OP_MEXIT:
  case WYRM_OP_END:
    if (sure && (line->op == WYRM_OP_END || wyrm_assembler_input (assembler)->expansion != NULL))
      wyrm_assembler_input (assembler)->next = "";
    break;
  default:
    break;
  }
}

static void
take_line (WyrmAssembler *assembler, const WyrmLine *line)
{
  WyrmCollector *collector = &assembler->collector;
  const bool active = wyrm_assembler_block (assembler)->active;
  const gsize before = collector->n_bytes;

  assembler->names->here = collector->here;
  if (active && line->label.start != line->label.end && line->op != WYRM_OP_EQU &&
      line->op != WYRM_OP_EQM) {
    wyrm_names_define (assembler->names, line->label, collector->here,
                       wyrm_assembler_block (assembler)->is_default);
    name_table (assembler, line->label);
  }

  if (line->op == WYRM_OP_MACRO)
    wyrm_assembler_define_macro (assembler, line);
  else if (line->op == WYRM_OP_REPEAT)
    open_loop (assembler, line);
  else if (line->op == WYRM_OP_REPEND || line->op >= WYRM_OP_ELSE)
    end_block (assembler, line->op);
  else if (line->op >= WYRM_OP_IF)
    open_conditional (assembler, line);
  else if (active)
    obey (assembler, line);
  if (active)
    wyrm_collector_comment (collector, line->comment, (int) (collector->n_bytes - before));
}

static void
check_limits (WyrmAssembler *assembler)
{
  if (assembler->work > MAX_EXTRA_WORK + (LINE_WORK + 2) * assembler->file_bytes)
    wyrm_assembler_refuse (assembler,
                           _ ("REPEAT, macros and includes add more than the limit of %d MiB"),
                           MAX_EXTRA_WORK >> 20);
  if (assembler->collector.n_bytes > WYRM_MAX_SOURCE_BYTES)
    wyrm_assembler_refuse (assembler, _ ("the tables are larger than the limit of %d MiB"),
                           WYRM_MAX_SOURCE_BYTES >> 20);
  if (assembler->collector.source->tables->len > WYRM_MAX_SOURCE_TABLES)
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
    take_line (assembler, &line);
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
