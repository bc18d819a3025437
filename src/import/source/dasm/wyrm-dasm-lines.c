/* What one line does to the names and the tables. */
#include "import/source/dasm/wyrm-dasm-reader.h"

#include <glib/gi18n.h>

/* A local label's table is named after the global one above it. */
static void
name_table (WyrmDasmReader *reader, WyrmText label)
{
  const int length = MIN (wyrm_text_length (label), WYRM_MAX_NAME_LENGTH);
  g_autofree char *name = g_utf8_make_valid (label.start, length);
  g_autofree char *whole = NULL;

  if (*name == '.' || g_str_has_suffix (name, "$")) {
    whole = g_strconcat (reader->last_label, *name == '.' ? "" : ".", name, NULL);
  } else {
    g_utf8_strncpy (reader->last_label, name, WYRM_MAX_NAME_LENGTH / 4);
    reader->names->last_label++;
  }
  if (!reader->in_ram)
    wyrm_collector_label (&reader->collector, whole != NULL ? whole : name);
}

/* "Name = ." is a label, and so is "Name = . - 1" before a table that has no other. */
static void
equate (WyrmDasmReader *reader, const WyrmLine *line)
{
  WyrmCollector *collector = &reader->collector;
  const WyrmValue value = wyrm_dasm_reader_evaluate (reader, line->operands);

  if (line->label.start == line->label.end)
    return;
  wyrm_names_define (reader->names, line->label, value,
                     wyrm_dasm_reader_block (reader)->is_default);
  wyrm_collector_metadata (collector, line->label, false);
  if (value.run == collector->here.run && !wyrm_text_is (line->word, "set") &&
      (value.number == collector->here.number ||
       (collector->table == NULL && collector->labels->len == 0 &&
        strchr (".*", *line->operands.start) != NULL)))
    name_table (reader, line->label);
}

static void
enter_segment (WyrmDasmReader *reader, const WyrmLine *line)
{
  g_autofree char *name = g_strndup (line->operands.start, wyrm_text_length (line->operands));

  reader->in_ram = line->suffix == 'u' || g_hash_table_contains (reader->ram_segments, name);
  if (reader->in_ram && *name != '\0')
    g_hash_table_add (reader->ram_segments, g_steal_pointer (&name));
  wyrm_collector_gap (&reader->collector, true);
}

/* Inside a block whose condition is unknown, macros are not expanded: the condition that ends a
 * recursive macro may be unknown too. */
static void
call (WyrmDasmReader *reader, const WyrmLine *line)
{
  WyrmCollector *collector = &reader->collector;

  if (wyrm_dasm_reader_block (reader)->undecided == NULL &&
      wyrm_dasm_reader_call_macro (reader, line))
    return;

  g_autofree char *word = wyrm_text_excerpt (line->word);

  /* Alone on a line of a fragment, it may be a label that pasting indented. */
  if (line->operands.start == line->operands.end && collector->labels->len == 0 &&
      (collector->table == NULL || (!reader->has_processor && reader->missing_include == NULL))) {
    if (collector->table != NULL)
      wyrm_note (collector->source->notes, "%s",
                 _ ("Indented words on lines of their own were read as labels."));
    wyrm_collector_gap (collector, true);
    name_table (reader, line->word);
    return;
  }

  char *why = wyrm_dasm_reader_message (reader, _ ("“%s” is not a known directive or macro"), word);

  if (collector->table != NULL)
    wyrm_note (collector->source->notes, "%s.", why);
  wyrm_collector_interrupt (collector, 0, why);
}

static void
make_bytes (WyrmDasmReader *reader, const WyrmLine *line)
{
  if (reader->in_ram)
    wyrm_collector_gap (&reader->collector, true);
  else if (line->op == WYRM_OP_DATA || line->op == WYRM_OP_MAPPED_DATA)
    wyrm_dasm_reader_data (reader, line);
  else if (line->op == WYRM_OP_HEX)
    wyrm_dasm_reader_hex (reader, line);
  else if (line->op == WYRM_OP_SPACE)
    wyrm_dasm_reader_space (reader, line);
  else
    wyrm_dasm_reader_include (reader, line);
}

/* A line that neither opens nor closes a conditional or a REPEAT. */
static void
obey (WyrmDasmReader *reader, const WyrmLine *line)
{
  const bool sure = wyrm_dasm_reader_block (reader)->undecided == NULL;

  if (line->is_foreign && sure && wyrm_dasm_reader_call_macro (reader, line))
    return;
  switch (line->op) {
  case WYRM_OP_PROCESSOR:
    reader->has_processor = true;
    break;
  case WYRM_OP_UNKNOWN:
    call (reader, line);
    break;
  case WYRM_OP_INSTRUCTION:
  case WYRM_OP_ORIGIN:
    reader->has_code |= line->op == WYRM_OP_INSTRUCTION;
    wyrm_collector_gap (&reader->collector, line->op == WYRM_OP_INSTRUCTION);
    break;
  case WYRM_OP_DATA:
  case WYRM_OP_MAPPED_DATA:
  case WYRM_OP_HEX:
  case WYRM_OP_SPACE:
  case WYRM_OP_INCBIN:
    make_bytes (reader, line);
    break;
  case WYRM_OP_SEGMENT:
    enter_segment (reader, line);
    break;
  case WYRM_OP_SUBROUTINE:
    reader->names->scope = ++reader->n_scopes;
    break;
  case WYRM_OP_EQU:
    equate (reader, line);
    break;
  case WYRM_OP_EQM:
    if (line->label.start != line->label.end)
      wyrm_names_define_formula (reader->names, line->label, line->operands);
    wyrm_collector_metadata (&reader->collector, line->label, false);
    break;
  case WYRM_OP_SETSTR: /* Names that stand for strings are not followed. */
    if (line->label.start != line->label.end)
      wyrm_names_define (reader->names, line->label, (WyrmValue){ .error = WYRM_VALUE_SYNTAX },
                         false);
    break;
  case WYRM_OP_INCLUDE:
    wyrm_dasm_reader_include (reader, line);
    break;
  case WYRM_OP_INCDIR:
    wyrm_dasm_reader_add_folder (reader, line);
    break;
  case WYRM_OP_MEXIT:
  case WYRM_OP_END:
    if (sure && (line->op == WYRM_OP_END || wyrm_dasm_reader_input (reader)->expansion != NULL))
      wyrm_dasm_reader_input (reader)->next = "";
    break;
  default:
    break;
  }
}

/* The name that a label such as Ship,N,"left" stands for. */
static GString *
join_label (WyrmDasmReader *reader, WyrmText label)
{
  GString *name = g_string_new (NULL);
  WyrmText part;

  while (wyrm_text_next_operand (&label, &part)) {
    const bool is_string = wyrm_text_length (part) >= 2 && *part.start == '"';
    const WyrmValue value = name->len == 0 || is_string ? (WyrmValue){ .error = WYRM_VALUE_SYNTAX }
                                                        : wyrm_dasm_reader_evaluate (reader, part);

    if (value.error == WYRM_VALUE_OK && value.run == 0)
      g_string_append_printf (name, "%" G_GINT64_FORMAT, value.number);
    else
      g_string_append_len (name, part.start + is_string, wyrm_text_length (part) - 2 * is_string);
  }
  return name;
}

void
wyrm_dasm_reader_take_line (WyrmDasmReader *reader, const WyrmLine *line)
{
  WyrmCollector *collector = &reader->collector;
  const bool active = wyrm_dasm_reader_block (reader)->active;
  const gsize before = collector->n_bytes;

  reader->names->here = collector->here;
  if (active && line->label.start != line->label.end && line->op != WYRM_OP_EQU &&
      line->op != WYRM_OP_EQM && line->op != WYRM_OP_SETSTR) {
    g_autoptr (GString) joined = memchr (line->label.start, ',', wyrm_text_length (line->label))
                                     ? join_label (reader, line->label)
                                     : NULL;
    const WyrmText label = joined != NULL ? wyrm_text (joined->str) : line->label;

    wyrm_names_define (reader->names, label, collector->here,
                       wyrm_dasm_reader_block (reader)->is_default);
    name_table (reader, label);
  }

  if (line->op == WYRM_OP_MACRO)
    wyrm_dasm_reader_define_macro (reader, line);
  else if (!wyrm_dasm_reader_follow_blocks (reader, line) && active)
    obey (reader, line);
  if (active)
    wyrm_collector_comment (collector, line->comment, (int) (collector->n_bytes - before));
}
