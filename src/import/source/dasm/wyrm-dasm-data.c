/* The directives that make bytes. */
#include "import/source/dasm/wyrm-dasm-reader.h"

#include <glib/gi18n.h>

char *
wyrm_assembler_explain (WyrmAssembler *assembler, WyrmValue value, WyrmSpan expression)
{
  g_autofree char *text = wyrm_span_excerpt (expression);

  if (wyrm_value_is_address (value))
    return wyrm_assembler_message (assembler, _ ("“%s” depends on an address"), text);
  if (value.flaw == WYRM_FLAW_UNDEFINED && assembler->missing_include != NULL)
    return wyrm_assembler_message (assembler,
                                   _ ("“%s” is not defined, and the include “%s” is missing"),
                                   value.missing, assembler->missing_include);
  if (value.flaw == WYRM_FLAW_UNDEFINED)
    return wyrm_assembler_message (assembler, _ ("“%s” is not defined"), value.missing);
  if (value.flaw == WYRM_FLAW_DIVISION)
    return wyrm_assembler_message (assembler, _ ("“%s” divides by zero"), text);
  if (value.flaw == WYRM_FLAW_RANGE)
    return wyrm_assembler_message (assembler, _ ("“%s” is out of range"), text);
  return wyrm_assembler_message (assembler, _ ("“%s” is not a number or an expression"), text);
}

static void
spoil (WyrmAssembler *assembler, WyrmValue value, WyrmSpan expression)
{
  const WyrmSourceTable *table = assembler->collector.table;

  if (table == NULL || table->fault == NULL)
    wyrm_collector_spoil (&assembler->collector,
                          wyrm_assembler_explain (assembler, value, expression));
}

static void
emit (WyrmAssembler *assembler, WyrmValue value, WyrmSpan operand, int size)
{
  WyrmCollector *collector = &assembler->collector;

  if (wyrm_value_is_address (value)) {
    const bool is_first = collector->interruption == NULL;

    wyrm_collector_interrupt (collector, size,
                              is_first ? wyrm_assembler_explain (assembler, value, operand) : NULL);
    return;
  }
  if (value.flaw == WYRM_FLAW_NONE && size == 1 && (value.number > 255 || value.number < -255))
    value.flaw = WYRM_FLAW_RANGE;
  for (int i = 0; i < size; i++)
    wyrm_collector_byte (collector, (uint8_t) (value.number >> 8 * i), operand);
  if (value.flaw != WYRM_FLAW_NONE &&
      !(value.flaw == WYRM_FLAW_SYNTAX && wyrm_collector_is_misspelt (collector)))
    spoil (assembler, value, operand);
}

/* What an undefined name decides is spoilt, even where it has no expression to evaluate. */
static void
apply_doubt (WyrmAssembler *assembler, WyrmSpan operands)
{
  const char *doubt = wyrm_assembler_block (assembler)->doubt;

  if (doubt != NULL)
    spoil (assembler, (WyrmValue){ .flaw = WYRM_FLAW_UNDEFINED, .missing = doubt }, operands);
}

void
wyrm_assembler_data (WyrmAssembler *assembler, const WyrmLine *line)
{
  WyrmSpan rest = line->operands, operand;

  if (line->word.start == line->word.end)
    wyrm_note (assembler->collector.source->notes, "%s",
               _ ("Numbers with no directive before them were read as bytes."));
  while (assembler->error == NULL && wyrm_span_next_operand (&rest, &operand)) {
    if (wyrm_span_length (operand) < 2 || *operand.start != '"' || operand.end[-1] != '"') {
      emit (assembler, wyrm_assembler_evaluate (assembler, operand), operand, line->size);
      continue;
    }
    for (const char *at = operand.start + 1; at < operand.end - 1; at++)
      emit (assembler, (WyrmValue){ .number = (uint8_t) *at }, operand, line->size);
    apply_doubt (assembler, operand);
  }
}

void
wyrm_assembler_hex (WyrmAssembler *assembler, const WyrmLine *line)
{
  for (const char *at = line->operands.start; at < line->operands.end; at++) {
    if (g_ascii_isspace (*at))
      continue;
    if (!g_ascii_isxdigit (at[0]) || !g_ascii_isxdigit (at[1])) {
      spoil (assembler, (WyrmValue){ .flaw = WYRM_FLAW_SYNTAX }, line->operands);
      return;
    }

    const uint8_t byte = g_ascii_xdigit_value (at[0]) << 4 | g_ascii_xdigit_value (at[1]);

    wyrm_collector_bytes (&assembler->collector, &byte, 1);
    at++;
  }
  apply_doubt (assembler, line->operands);
}

void
wyrm_assembler_space (WyrmAssembler *assembler, const WyrmLine *line)
{
  WyrmSpan rest = line->operands, length, filler = wyrm_span ("");

  wyrm_span_next_operand (&rest, &length);
  wyrm_span_next_operand (&rest, &filler);

  WyrmValue count = wyrm_assembler_evaluate (assembler, length);
  const WyrmValue fill = wyrm_assembler_evaluate (assembler, filler);

  if (count.flaw == WYRM_FLAW_NONE && (count.number < 0 || count.number > WYRM_MAX_REPEAT))
    count.flaw = count.run == 0 ? WYRM_FLAW_RANGE : WYRM_FLAW_ADDRESS;
  if (wyrm_value_is_address (count)) {
    wyrm_collector_gap (&assembler->collector, false); /* padding up to an address */
  } else if (count.flaw != WYRM_FLAW_NONE) {
    spoil (assembler, count, length);
    wyrm_collector_interrupt (&assembler->collector, 0, NULL);
  } else {
    /* dasm cuts a filler down to size without a word. */
    const WyrmValue cut = { fill.number & (line->size == 1 ? 0xFF : -1), fill.run, fill.flaw,
                            fill.missing };

    assembler->work += count.number * line->size;
    for (int i = 0; i < count.number; i++)
      emit (assembler, cut, filler, line->size);
  }
}
