#include "import/source/dasm/wyrm-expression.h"

#include "import/source/wyrm-source-private.h"

enum {
  STACK_SIZE = 4 * WYRM_MAX_NESTING,
  MAX_FORMULA_WORK = 8 * 1024 * 1024,
  BRACKET = 0, /* precedences */
  PREFIX = 20,
};

/* Two characters of an operator as one number. */
#define PAIR(first, second) ((first) << 8 | (second))

typedef struct {
  int symbol, precedence;
  WyrmText resume; /* for the bracket around an EQM: the text after its name */
} Operator;

typedef struct {
  WyrmNames *names;
  bool testing;
  WyrmText rest;
  WyrmValueError error; /* an error that stops the evaluation at once */
  int depth, n_operators, n_values;
  Operator operators[STACK_SIZE];
  WyrmValue values[STACK_SIZE + 1];
} Machine;

static WyrmValue
apply_prefix (int symbol, WyrmValue value)
{
  const guint64 n = value.number;

  if (value.error != WYRM_VALUE_OK || value.run != 0)
    return value.error != WYRM_VALUE_OK ? value : (WyrmValue){ .error = WYRM_VALUE_ADDRESS };
  value.number = (gint64) (symbol == '-'   ? -n
                           : symbol == '~' ? ~n
                           : symbol == '!' ? n == 0
                           : symbol == '<' ? n & 0xFF
                                           : n >> 8 & 0xFF);
  return value;
}

/* Arithmetic wraps around, and a shift uses the low six bits of its count, as in dasm on a PC. */
static gint64
calculate (int symbol, gint64 a, gint64 b)
{
  // clang-format off
  switch (symbol) {
  case '*': return (gint64) ((guint64) a * b);
  case '/': return b == -1 ? (gint64) -(guint64) a : a / b;
  case '%': return b == -1 ? 0 : a % b;
  case '+': return (gint64) ((guint64) a + b);
  case '-': return (gint64) ((guint64) a - b);
  case PAIR ('<', '<'): return (gint64) ((guint64) a << (b & 63));
  case PAIR ('>', '>'): return a >> (b & 63);
  case '<': return a < b;
  case '>': return a > b;
  case PAIR ('<', '='): return a <= b;
  case PAIR ('>', '='): return a >= b;
  case PAIR ('!', '='): return a != b;
  case '&': return a & b;
  case '^': return a ^ b;
  case '|': return a | b;
  case PAIR ('&', '&'): return a && b;
  case PAIR ('|', '|'): return a || b;
  case '?': return a ? b : 0;
  default: return a == b;
  }
  // clang-format on
}

static WyrmValue
apply (int symbol, WyrmValue a, WyrmValue b)
{
  int run = 0;

  if (a.error != WYRM_VALUE_OK || b.error != WYRM_VALUE_OK)
    return a.error >= b.error ? a : b;
  if (symbol == '+' && (a.run == 0 || b.run == 0))
    run = a.run + b.run;
  else if (symbol == '-' && (b.run == 0 || b.run == a.run))
    run = a.run - b.run;
  else if (a.run != 0 || b.run != 0)
    return (WyrmValue){ .error = WYRM_VALUE_ADDRESS };
  if ((symbol == '/' || symbol == '%') && b.number == 0)
    return (WyrmValue){ .error = WYRM_VALUE_DIVISION };
  return (WyrmValue){ .number = calculate (symbol, a.number, b.number), .run = run };
}

/* Applies the waiting operators that bind at least this tightly. */
static void
reduce (Machine *machine, int precedence)
{
  while (machine->n_operators > 0 &&
         machine->operators[machine->n_operators - 1].precedence >= precedence) {
    const Operator *top = &machine->operators[--machine->n_operators];
    WyrmValue *last = &machine->values[machine->n_values - 1];

    if (top->precedence == PREFIX) {
      *last = apply_prefix (top->symbol, *last);
    } else {
      last[-1] = apply (top->symbol, last[-1], *last);
      machine->n_values--;
    }
  }
}

static void
push (Machine *machine, Operator waiting)
{
  machine->depth += waiting.precedence == BRACKET;
  if (machine->n_operators == STACK_SIZE || machine->depth > WYRM_MAX_NESTING)
    machine->error = WYRM_VALUE_TOO_DEEP;
  else
    machine->operators[machine->n_operators++] = waiting;
}

static WyrmValue
read_number (WyrmText word)
{
  const char *at = word.start;
  const bool c_style = word.end - at > 2 && at[0] == '0' && g_ascii_tolower (at[1]) == 'x';
  const int base = *at == '$' || c_style ? 16 : *at == '%' ? 2 : *at == '0' ? 8 : 10;
  guint64 number = 0;

  at += c_style ? 2 : !g_ascii_isdigit (*at);
  if (at == word.end)
    return (WyrmValue){ .error = WYRM_VALUE_SYNTAX };
  for (; at < word.end; at++) {
    const int digit = g_ascii_xdigit_value (*at);

    if (digit < 0 || digit >= base)
      return (WyrmValue){ .error = WYRM_VALUE_SYNTAX };
    number = number * base + digit;
  }
  return (WyrmValue){ .number = (gint64) number };
}

/* Reads a value, or a prefix operator or opening bracket. Returns whether it was a value. */
static bool
take_operand (Machine *machine)
{
  const char first = *machine->rest.start;
  WyrmText word = { machine->rest.start, ++machine->rest.start };
  WyrmValue value = machine->names->here;

  if (strchr ("#([-~!<>", first) != NULL) {
    if (first != '#')
      push (machine, (Operator){ first, first == '(' || first == '[' ? BRACKET : PREFIX, { 0 } });
    return false;
  }
  while (first != '*' && first != '\'' && word.end < machine->rest.end &&
         wyrm_is_name_char (*word.end))
    word.end++;
  if (word.end < machine->rest.end)
    word.end += first == '\'' || (g_ascii_isdigit (first) && *word.end == '$');
  machine->rest.start = word.end;

  if (first == '\'' && wyrm_text_length (word) == 2) {
    value = (WyrmValue){ .number = (uint8_t) word.start[1] };
  } else if (first == '$' || first == '%' || (g_ascii_isdigit (first) && word.end[-1] != '$')) {
    value = read_number (word);
  } else if (!wyrm_is_name_char (first) && first != '*') {
    machine->error = WYRM_VALUE_SYNTAX;
  } else if (wyrm_text_is (word, "..")) {
    value = machine->names->item;
  } else if (first != '*' && !wyrm_text_is (word, ".")) {
    const char *formula;

    value = wyrm_names_read (machine->names, word, machine->testing, &formula);
    if (formula != NULL) {
      push (machine, (Operator){ '(', BRACKET, machine->rest });
      machine->rest = wyrm_text (formula);
      machine->names->work += wyrm_text_length (machine->rest);
      if (machine->names->work > MAX_FORMULA_WORK)
        machine->error = WYRM_VALUE_TOO_DEEP;
      return false;
    }
  }
  machine->values[machine->n_values++] = value;
  return true;
}

static void
take_operator (Machine *machine)
{
  static const struct {
    char text[3];
    int precedence;
  } operators[] = {
    { "<<", 9 }, { ">>", 9 }, { "<=", 8 }, { ">=", 8 }, { "==", 7 }, { "!=", 7 }, { "&&", 3 },
    { "||", 2 }, { "*", 11 }, { "/", 11 }, { "%", 11 }, { "+", 10 }, { "-", 10 }, { "<", 8 },
    { ">", 8 },  { "=", 7 },  { "&", 6 },  { "^", 5 },  { "|", 4 },  { "?", 1 },
  };
  const char *at = machine->rest.start;

  for (gsize i = 0; i < G_N_ELEMENTS (operators); i++) {
    const char *text = operators[i].text;
    const bool pair = text[1] != '\0';

    if (at[0] == text[0] && (!pair || (at + 1 < machine->rest.end && at[1] == text[1]))) {
      reduce (machine, operators[i].precedence);
      push (machine,
            (Operator){ pair ? PAIR (at[0], at[1]) : at[0], operators[i].precedence, { 0 } });
      machine->rest.start += 1 + pair;
      return;
    }
  }
  machine->error = WYRM_VALUE_SYNTAX;
}

/* At a closing bracket, or at the end of an EQM's text. */
static void
close_bracket (Machine *machine, bool at_end)
{
  reduce (machine, BRACKET + 1);
  if (machine->depth-- == 0) {
    machine->error = WYRM_VALUE_SYNTAX;
    return;
  }

  const WyrmText resume = machine->operators[--machine->n_operators].resume;

  if (at_end != (resume.start != NULL))
    machine->error = WYRM_VALUE_SYNTAX;
  else if (at_end)
    machine->rest = resume;
  else
    machine->rest.start++;
}

static WyrmValue
run (WyrmNames *names, WyrmText expression, bool testing)
{
  Machine machine; /* its stacks are too large to clear for every byte */
  bool has_value = false;

  if (expression.start == expression.end)
    return (WyrmValue){ 0 };
  memset (&machine, 0, offsetof (Machine, operators));
  machine.names = names;
  machine.testing = testing;
  machine.rest = expression;

  while (machine.error == WYRM_VALUE_OK) {
    const char next = machine.rest.start < machine.rest.end ? *machine.rest.start : '\0';

    if (g_ascii_isspace (next)) {
      machine.rest.start++;
    } else if (!has_value && next == '\0') {
      machine.error = WYRM_VALUE_SYNTAX;
    } else if (!has_value) {
      has_value = take_operand (&machine);
    } else if (next == '\0' && machine.depth == 0) {
      reduce (&machine, BRACKET + 1);
      return machine.values[0];
    } else if (next == '\0' || next == ')' || next == ']') {
      close_bracket (&machine, next == '\0');
    } else {
      take_operator (&machine);
      has_value = false;
    }
  }
  return (WyrmValue){ .error = machine.error };
}

WyrmValue
wyrm_evaluate (WyrmNames *names, WyrmText expression)
{
  return run (names, expression, false);
}

bool
wyrm_is_defined (WyrmNames *names, WyrmText expression)
{
  return run (names, expression, true).error != WYRM_VALUE_UNDEFINED;
}
