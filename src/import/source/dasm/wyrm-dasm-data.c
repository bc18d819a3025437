/* The directives that make bytes. */
#include "import/source/dasm/wyrm-dasm-reader.h"

#include <glib/gi18n.h>

char *
wyrm_dasm_reader_explain (WyrmDasmReader *reader, WyrmValue value, WyrmText expression)
{
  g_autofree char *text = wyrm_text_excerpt (expression);

  if (wyrm_value_is_address (value))
    return wyrm_dasm_reader_message (reader, _ ("“%s” depends on an address"), text);
  if (value.error == WYRM_VALUE_UNDEFINED && reader->missing_include != NULL)
    return wyrm_dasm_reader_message (reader,
                                     _ ("“%s” is not defined, and the include “%s” is missing"),
                                     value.missing, reader->missing_include);
  if (value.error == WYRM_VALUE_UNDEFINED)
    return wyrm_dasm_reader_message (reader, _ ("“%s” is not defined"), value.missing);
  if (value.error == WYRM_VALUE_DIVISION)
    return wyrm_dasm_reader_message (reader, _ ("“%s” divides by zero"), text);
  if (value.error == WYRM_VALUE_RANGE)
    return wyrm_dasm_reader_message (reader, _ ("“%s” is out of range"), text);
  return wyrm_dasm_reader_message (reader, _ ("“%s” is not a number or an expression"), text);
}

static void
invalidate (WyrmDasmReader *reader, WyrmValue value, WyrmText expression)
{
  const WyrmSourceTable *table = reader->collector.table;

  if (table == NULL || table->fault == NULL)
    wyrm_collector_invalidate (&reader->collector,
                               wyrm_dasm_reader_explain (reader, value, expression));
}

static void
emit (WyrmDasmReader *reader, WyrmValue value, WyrmText operand, int size)
{
  WyrmCollector *collector = &reader->collector;

  if (wyrm_value_is_address (value)) {
    const bool is_first = collector->interruption == NULL;

    wyrm_collector_interrupt (collector, size,
                              is_first ? wyrm_dasm_reader_explain (reader, value, operand) : NULL);
    return;
  }
  if (value.error == WYRM_VALUE_OK && size == 1 && (value.number > 255 || value.number < -255))
    value.error = WYRM_VALUE_RANGE;
  for (int i = 0; i < size; i++)
    wyrm_collector_byte (collector, (uint8_t) (value.number >> 8 * i), operand);
  if (value.error != WYRM_VALUE_OK &&
      !(value.error == WYRM_VALUE_SYNTAX && wyrm_collector_is_misspelt (collector)))
    invalidate (reader, value, operand);
}

/* Data inside a block whose condition is unknown is invalid, even if it has no expression to
 * evaluate. */
static void
apply_undecided (WyrmDasmReader *reader, WyrmText operands)
{
  const char *undecided = wyrm_dasm_reader_block (reader)->undecided;

  if (undecided != NULL)
    invalidate (reader, (WyrmValue){ .error = WYRM_VALUE_UNDEFINED, .missing = undecided },
                operands);
}

void
wyrm_dasm_reader_data (WyrmDasmReader *reader, const WyrmLine *line)
{
  WyrmText rest = line->operands, operand;

  if (line->word.start == line->word.end)
    wyrm_note (reader->collector.source->notes, "%s",
               _ ("Numbers with no directive before them were read as bytes."));
  while (reader->error == NULL && wyrm_text_next_operand (&rest, &operand)) {
    if (wyrm_text_length (operand) < 2 || *operand.start != '"' || operand.end[-1] != '"') {
      emit (reader, wyrm_dasm_reader_evaluate (reader, operand), operand, line->size);
      continue;
    }
    for (const char *at = operand.start + 1; at < operand.end - 1; at++)
      emit (reader, (WyrmValue){ .number = (uint8_t) *at }, operand, line->size);
    apply_undecided (reader, operand);
  }
}

void
wyrm_dasm_reader_hex (WyrmDasmReader *reader, const WyrmLine *line)
{
  for (const char *at = line->operands.start; at < line->operands.end; at++) {
    if (g_ascii_isspace (*at))
      continue;
    if (!g_ascii_isxdigit (at[0]) || !g_ascii_isxdigit (at[1])) {
      invalidate (reader, (WyrmValue){ .error = WYRM_VALUE_SYNTAX }, line->operands);
      return;
    }

    const uint8_t byte = g_ascii_xdigit_value (at[0]) << 4 | g_ascii_xdigit_value (at[1]);

    wyrm_collector_bytes (&reader->collector, &byte, 1);
    at++;
  }
  apply_undecided (reader, line->operands);
}

void
wyrm_dasm_reader_space (WyrmDasmReader *reader, const WyrmLine *line)
{
  WyrmText rest = line->operands, length, filler = wyrm_text ("");

  wyrm_text_next_operand (&rest, &length);
  wyrm_text_next_operand (&rest, &filler);

  WyrmValue count = wyrm_dasm_reader_evaluate (reader, length);
  const WyrmValue fill = wyrm_dasm_reader_evaluate (reader, filler);

  if (count.error == WYRM_VALUE_OK && (count.number < 0 || count.number > WYRM_MAX_REPEAT))
    count.error = count.run == 0 ? WYRM_VALUE_RANGE : WYRM_VALUE_ADDRESS;
  if (wyrm_value_is_address (count)) {
    wyrm_collector_gap (&reader->collector, false); /* padding up to an address */
  } else if (count.error != WYRM_VALUE_OK) {
    invalidate (reader, count, length);
    wyrm_collector_interrupt (&reader->collector, 0, NULL);
  } else {
    /* dasm silently truncates a fill value that is too large. */
    const WyrmValue cut = { fill.number & (line->size == 1 ? 0xFF : -1), fill.run, fill.error,
                            fill.missing };

    reader->work += count.number * line->size;
    for (int i = 0; i < count.number; i++)
      emit (reader, cut, filler, line->size);
  }
}
