/* Conditionals and REPEAT: which lines count, and how often. */
#include "import/source/dasm/wyrm-dasm-reader.h"

#include <glib/gi18n.h>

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
    .guessed_line = outer->guessed_line,
    .doubt = outer->doubt,
    .line = wyrm_assembler_input (assembler)->line,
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
    if (wyrm_value_is_address (value))
      block->guessed_line = assembler->collector.line;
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

bool
wyrm_assembler_follow_blocks (WyrmAssembler *assembler, const WyrmLine *line)
{
  WyrmBlock *block = wyrm_assembler_block (assembler);

  if (block->guessed_line != 0 && (line->op == WYRM_OP_DATA || line->op == WYRM_OP_HEX)) {
    wyrm_note (assembler->collector.source->notes,
               _ ("%s:%d: the condition depends on an address, so it was taken as false."),
               assembler->collector.file, block->guessed_line);
    block->guessed_line = 0;
  }
  if (line->op == WYRM_OP_REPEAT)
    open_loop (assembler, line);
  else if (line->op == WYRM_OP_REPEND || line->op >= WYRM_OP_ELSE)
    end_block (assembler, line->op);
  else if (line->op >= WYRM_OP_IF)
    open_conditional (assembler, line);
  else
    return false;
  return true;
}
