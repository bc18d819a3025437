/* What one line does to the names and the tables. */
#include "import/source/dasm/wyrm-dasm-reader.h"

#include <glib/gi18n.h>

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

void
wyrm_assembler_take_line (WyrmAssembler *assembler, const WyrmLine *line)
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
  else if (!wyrm_assembler_follow_blocks (assembler, line) && active)
    obey (assembler, line);
  if (active)
    wyrm_collector_comment (collector, line->comment, (int) (collector->n_bytes - before));
}
