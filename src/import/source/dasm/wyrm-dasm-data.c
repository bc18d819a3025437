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
emit (WyrmDasmReader *reader, WyrmValue value, WyrmText operand, const WyrmLine *line)
{
  WyrmCollector *collector = &reader->collector;
  const int size = line->size;

  if (wyrm_value_is_address (value)) {
    const bool is_first = collector->interruption == NULL;

    wyrm_collector_interrupt (collector, size,
                              is_first ? wyrm_dasm_reader_explain (reader, value, operand) : NULL);
    return;
  }
  if (value.error == WYRM_VALUE_OK && size == 1 && (value.number > 255 || value.number < -255))
    value.error = WYRM_VALUE_RANGE;
  for (int i = 0; i < size; i++)
    wyrm_collector_byte (collector,
                         (uint8_t) (value.number >> 8 * (line->suffix == 's' ? size - 1 - i : i)),
                         operand);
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

/* Straight after a comma, dasm takes x, y or sp for an index register even in data, and drops it.
 * Returns the length of such a name at the start of an operand, or 0. */
static int
index_length (WyrmText operand, const WyrmLine *line)
{
  WyrmText name = { operand.start, operand.start };

  while (name.end < operand.end && wyrm_is_name_char (*name.end))
    name.end++;
  if (name.start == line->operands.start || name.start[-1] != ',' ||
      !(wyrm_text_is (name, "x") || wyrm_text_is (name, "y") || wyrm_text_is (name, "sp")))
    return 0;
  return wyrm_text_length (name);
}

/* The next operand that makes data. dasm joins the rest of one such as x+1 to the operand before
 * it; that keeps its comma, and so is not read as an expression. */
static bool
next_item (WyrmText *rest, WyrmText *item, const WyrmLine *line)
{
  WyrmText operand;

  while (wyrm_text_next_operand (rest, &operand)) {
    const int index = index_length (operand, line);

    if (index == 0 || index < wyrm_text_length (operand)) {
      *item = (WyrmText){ operand.start - (index > 0), operand.end };
      return true;
    }
  }
  return false;
}

/* formula is the name that a DV passes each item through, or empty. */
static void
emit_mapped (WyrmDasmReader *reader, WyrmValue value, WyrmText operand, WyrmText formula,
             const WyrmLine *line)
{
  if (formula.start != formula.end && value.error == WYRM_VALUE_OK) {
    reader->names->item = value;
    value = wyrm_dasm_reader_evaluate (reader, formula);
  }
  emit (reader, value, operand, line);
}

void
wyrm_dasm_reader_data (WyrmDasmReader *reader, const WyrmLine *line)
{
  WyrmText rest = line->operands, formula = { rest.start, rest.start }, operand;

  while (line->op == WYRM_OP_MAPPED_DATA && rest.start < rest.end && !g_ascii_isspace (*rest.start))
    formula.end = ++rest.start;
  if (line->word.start == line->word.end)
    wyrm_note (reader->collector.source->notes, "%s",
               _ ("Numbers with no directive before them were read as bytes."));
  while (reader->error == NULL && next_item (&rest, &operand, line)) {
    if (wyrm_text_length (operand) < 2 || *operand.start != '"' ||
        memchr (operand.start + 1, '"', wyrm_text_length (operand) - 1) != operand.end - 1) {
      emit_mapped (reader, wyrm_dasm_reader_evaluate (reader, operand), operand, formula, line);
      continue;
    }
    for (const char *at = operand.start + 1; at < operand.end - 1; at++)
      emit_mapped (reader, (WyrmValue){ .number = (uint8_t) *at }, operand, formula, line);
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
  next_item (&rest, &filler, line);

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
      emit (reader, cut, filler, line);
  }
}
