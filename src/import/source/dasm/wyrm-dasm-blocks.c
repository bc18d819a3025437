/* Conditionals and REPEAT: which lines are assembled, and how many times. */
#include "import/source/dasm/wyrm-dasm-reader.h"

#include <glib/gi18n.h>

/* Opens a block that inherits the state of the enclosing one. Returns NULL past the nesting
 * limit. */
static WyrmBlock *
open_block (WyrmDasmReader *reader, bool is_loop)
{
  const WyrmBlock *outer = wyrm_dasm_reader_block (reader);

  if (reader->n_blocks > WYRM_MAX_NESTING) {
    wyrm_dasm_reader_refuse (reader, _ ("IF and REPEAT are nested deeper than the limit of %d"),
                             WYRM_MAX_NESTING);
    return NULL;
  }
  reader->blocks[reader->n_blocks++] = (WyrmBlock){
    .is_loop = is_loop,
    .active = outer->active,
    .is_default = outer->is_default,
    .guessed_line = outer->guessed_line,
    .undecided = outer->undecided,
    .line = wyrm_dasm_reader_input (reader)->line,
  };
  return wyrm_dasm_reader_block (reader);
}

/* Marks a block whose condition cannot be evaluated. Earlier passes skip it. The last pass reads
 * it, so that its tables are listed, as unreadable. */
static void
mark_undecided (WyrmDasmReader *reader, WyrmBlock *block, WyrmValue value, WyrmText expression)
{
  g_autofree char *text = wyrm_text_excerpt (expression);

  reader->has_undecided = true;
  block->active = block->else_active = reader->reads_undecided;
  block->undecided = value.missing != NULL ? value.missing : wyrm_names_keep (reader->names, text);
}

/* Addresses are unknown here. A condition on one usually guards padding or an error check, so it is
 * taken as false. */
static void
decide (WyrmDasmReader *reader, WyrmBlock *block, const WyrmLine *line)
{
  if (line->op == WYRM_OP_IF || line->op == WYRM_OP_ELSEIF) {
    const WyrmValue value = wyrm_dasm_reader_evaluate (reader, line->operands);

    if (value.error > WYRM_VALUE_ADDRESS) {
      mark_undecided (reader, block, value, line->operands);
      return;
    }
    if (wyrm_value_is_address (value))
      block->guessed_line = reader->collector.line;
    block->active = !wyrm_value_is_address (value) && value.number != 0;
  } else {
    const bool defined = wyrm_is_defined (reader->names, line->operands);

    block->active = defined == (line->op == WYRM_OP_IFCONST);
    block->is_default |= !defined;
  }
  block->else_active = !block->active;
}

static void
open_conditional (WyrmDasmReader *reader, const WyrmLine *line)
{
  WyrmBlock *block = open_block (reader, false);

  if (block != NULL && block->active)
    decide (reader, block, line);
}

/* Reading both branches would give bytes that no assembler does. */
static void
skip_stray_branch (WyrmDasmReader *reader)
{
  char *why =
      wyrm_dasm_reader_message (reader, _ ("this ELSE has no IF, so its branch was left out"));
  WyrmBlock *block = open_block (reader, false);

  wyrm_note (reader->collector.source->notes, "%s.", why);
  if (reader->collector.table != NULL)
    wyrm_collector_invalidate (&reader->collector, g_steal_pointer (&why));
  g_free (why);
  if (block != NULL)
    block->active = false;
}

static void
open_loop (WyrmDasmReader *reader, const WyrmLine *line)
{
  WyrmBlock *block = open_block (reader, true);

  if (block == NULL || !block->active)
    return;

  const WyrmValue count = wyrm_dasm_reader_evaluate (reader, line->operands);

  if (wyrm_value_is_address (count)) {
    block->active = false;
    wyrm_collector_gap (&reader->collector, false);
  } else if (count.error != WYRM_VALUE_OK) {
    mark_undecided (reader, block, count, line->operands);
  } else if (count.number > WYRM_MAX_REPEAT) {
    wyrm_dasm_reader_refuse (reader, _ ("the count of REPEAT is over the limit of %d"),
                             WYRM_MAX_REPEAT);
  } else {
    block->active = count.number > 0;
    block->turns_left = block->active ? (int) count.number - 1 : 0;
    block->start = wyrm_dasm_reader_input (reader)->next;
  }
}

/* ELSE, ENDIF or REPEND. A fragment may have one whose beginning was not pasted. */
static void
end_block (WyrmDasmReader *reader, const WyrmLine *line)
{
  const WyrmOp op = line->op;
  const bool is_else = op == WYRM_OP_ELSE || op == WYRM_OP_ELSEIF;
  WyrmDasmInput *input = wyrm_dasm_reader_input (reader);
  WyrmBlock *block = wyrm_dasm_reader_block (reader);

  if (reader->n_blocks == input->n_outer_blocks || block->is_loop != (op == WYRM_OP_REPEND)) {
    if (is_else && block->active)
      skip_stray_branch (reader);
  } else if (is_else) {
    block->active = block->else_active;
    block->else_active = false;
    if (op == WYRM_OP_ELSEIF && block->active)
      decide (reader, block, line);
  } else if (block->turns_left-- > 0) {
    input->next = block->start;
    input->line = block->line;
  } else {
    reader->n_blocks--;
  }
}

bool
wyrm_dasm_reader_follow_blocks (WyrmDasmReader *reader, const WyrmLine *line)
{
  WyrmBlock *block = wyrm_dasm_reader_block (reader);

  if (block->guessed_line != 0 && (line->op == WYRM_OP_DATA || line->op == WYRM_OP_HEX)) {
    wyrm_note (reader->collector.source->notes,
               _ ("%s:%d: the condition depends on an address, so it was taken as false."),
               reader->collector.file, block->guessed_line);
    block->guessed_line = 0;
  }
  if (line->op == WYRM_OP_REPEAT)
    open_loop (reader, line);
  else if (line->op == WYRM_OP_REPEND || line->op >= WYRM_OP_ELSEIF)
    end_block (reader, line);
  else if (line->op >= WYRM_OP_IF)
    open_conditional (reader, line);
  else
    return false;
  return true;
}
