#include "import/source/dasm/wyrm-line.h"

#include "model/wyrm-io.h"

#include <stdlib.h>

enum { LONGEST_WORD = 10, EXCERPT_LENGTH = 40 };

typedef struct {
  const char *word;
  WyrmOp op;
  int size;
  bool ca65; /* for Wyrm's own exports; only with its dot */
} Directive;

/* In alphabetical order. */
static const Directive directives[] = {
  { "align", WYRM_OP_ORIGIN, 0, false },
  { "assert", WYRM_OP_IGNORED, 0, true },
  { "byte", WYRM_OP_DATA, 1, false },
  { "db", WYRM_OP_DATA, 1, false },
  { "dc", WYRM_OP_DATA, 1, false },
  { "ds", WYRM_OP_SPACE, 1, false },
  { "dw", WYRM_OP_DATA, 2, false },
  { "echo", WYRM_OP_IGNORED, 0, false },
  { "eif", WYRM_OP_ENDIF, 0, false },
  { "else", WYRM_OP_ELSE, 0, false },
  { "end", WYRM_OP_END, 0, false },
  { "endif", WYRM_OP_ENDIF, 0, false },
  { "endm", WYRM_OP_ENDM, 0, false },
  { "eqm", WYRM_OP_EQM, 0, false },
  { "equ", WYRM_OP_EQU, 0, false },
  { "err", WYRM_OP_IGNORED, 0, false },
  { "hex", WYRM_OP_HEX, 1, false },
  { "if", WYRM_OP_IF, 0, false },
  { "ifconst", WYRM_OP_IFCONST, 0, false },
  { "ifdef", WYRM_OP_IFCONST, 0, true },
  { "ifnconst", WYRM_OP_IFNCONST, 0, false },
  { "incbin", WYRM_OP_INCBIN, 0, false },
  { "incdir", WYRM_OP_INCDIR, 0, false },
  { "include", WYRM_OP_INCLUDE, 0, false },
  { "list", WYRM_OP_IGNORED, 0, false },
  { "long", WYRM_OP_DATA, 4, false },
  { "mac", WYRM_OP_MACRO, 0, false },
  { "macro", WYRM_OP_MACRO, 0, false },
  { "mexit", WYRM_OP_MEXIT, 0, false },
  { "org", WYRM_OP_ORIGIN, 0, false },
  { "processor", WYRM_OP_IGNORED, 0, false },
  { "rend", WYRM_OP_ORIGIN, 0, false },
  { "repeat", WYRM_OP_REPEAT, 0, false },
  { "repend", WYRM_OP_REPEND, 0, false },
  { "res", WYRM_OP_SPACE, 1, true },
  { "rorg", WYRM_OP_ORIGIN, 0, false },
  { "seg", WYRM_OP_SEGMENT, 0, false },
  { "set", WYRM_OP_EQU, 0, false },
  { "subroutine", WYRM_OP_SUBROUTINE, 0, false },
  { "trace", WYRM_OP_IGNORED, 0, false },
  { "word", WYRM_OP_DATA, 2, false },
};

/* The 6502's, with the undocumented ones, in alphabetical order. */
static const char instructions[] =
    "adc anc and ane arr asl asr bcc bcs beq bit bmi bne bpl brk bvc bvs clc cld cli clv cmp cpx "
    "cpy dcp dec dex dey eor inc inx iny isb jmp jsr las lax lda ldx ldy lsr lxa nop ora pha php "
    "pla plp rla rol ror rra rti rts sax sbc sbx sec sed sei sha shs shx shy slo sre sta stx sty "
    "tax tay tsx txa txs tya ";

static bool
is_blank (char c)
{
  return c != '\n' && g_ascii_isspace (c);
}

/* Steps over one character, or over a whole string or character constant. */
static const char *
step (const char *at)
{
  if (*at == '\'' && at[1] != '\n' && at[1] != '\0')
    return at + 2;
  if (*at != '"')
    return at + 1;
  at += 1 + strcspn (at + 1, "\"\n");
  return at + (*at == '"');
}

/* Returns the start of a block comment that never ends, or NULL. */
static const char *
blank_block_comments (char *text)
{
  for (char *at = text; *(at += strcspn (at, ";/\"'")) != '\0';) {
    if (*at == ';') {
      at += strcspn (at, "\n");
    } else if (at[0] == '/' && at[1] == '*') {
      const char *start = at;

      for (at[0] = at[1] = ' '; *at != '\0' && !(at[0] == '*' && at[1] == '/'); at++)
        *at = *at == '\n' ? '\n' : ' ';
      if (*at == '\0')
        return start;
      at[0] = at[1] = ' ';
    } else {
      at += step (at) - at;
    }
  }
  return NULL;
}

char *
wyrm_clean_text (GBytes *contents, int *open_comment)
{
  char *text = wyrm_io_text (contents);
  char *to = text;

  for (const char *from = text; *from != '\0'; from++) {
    if (from[0] == '\xC2' && from[1] == '\xA0') {
      *to++ = ' ';
      from++;
    } else if (strncmp (from, "\uFFFD", 3) == 0 && (to == text || g_ascii_isspace (to[-1]))) {
      *to++ = ' '; /* most likely the same, in Latin-1 */
      from += 2;
    } else if (*from != '\r') {
      *to++ = *from;
    } else if (from[1] != '\n') {
      *to++ = '\n';
    }
  }
  *to = '\0';

  const char *open = blank_block_comments (text);

  *open_comment = open != NULL;
  for (const char *at = text; open != NULL && at < open; at++)
    *open_comment += *at == '\n';
  return text;
}

static int
compare_words (const void *word, const void *directive)
{
  return strcmp (word, ((const Directive *) directive)->word);
}

static int
compare_instructions (const void *word, const void *instruction)
{
  return memcmp (word, instruction, 3);
}

static void
identify (WyrmLine *line, WyrmText text)
{
  char word[LONGEST_WORD + 1] = "";
  const char *at = text.start + (*text.start == '.' || *text.start == '#');
  int length = 0;

  line->word = text;
  line->op = text.start == text.end ? WYRM_OP_NONE : WYRM_OP_UNKNOWN;
  for (; at < text.end && *at != '.'; at++) {
    if (length == LONGEST_WORD)
      return;
    word[length++] = g_ascii_tolower (*at);
  }
  line->suffix = at + 1 < text.end ? g_ascii_tolower (at[1]) : '\0';

  const Directive *found =
      bsearch (word, directives, G_N_ELEMENTS (directives), sizeof *directives, compare_words);

  if (found != NULL && (!found->ca65 || *text.start == '.')) {
    line->op = found->op;
    line->size = line->suffix == 'w' ? 2 : line->suffix == 'l' ? 4 : found->size;
  } else if (length == 3 &&
             bsearch (word, instructions, sizeof instructions / 4, 4, compare_instructions)) {
    line->op = WYRM_OP_INSTRUCTION;
  }
}

static const char *
skip_blanks (const char *at)
{
  while (is_blank (*at))
    at++;
  return at;
}

static WyrmText
word_at (const char *at)
{
  const char *end = at + (*at == '#');

  while (wyrm_is_name_char (*end) || (*end & 0x80) != 0)
    end++;
  return (WyrmText){ at, end + (*end == '$' && g_ascii_isdigit (*at)) };
}

/* dasm tells a label from a directive by its column alone, but pasting often adds or loses
 * indentation. */
static bool
starts_with_label (WyrmLine *line, WyrmText first, bool indented)
{
  const char *next = skip_blanks (first.end);
  WyrmLine second = { 0 };

  identify (line, first);
  if (*first.end == ':' || (*next == '=' && line->op != WYRM_OP_IF))
    return true;
  if (*first.start == '#' || (indented && line->op != WYRM_OP_UNKNOWN))
    return false;
  identify (&second, word_at (next));
  if (indented)
    return second.op == WYRM_OP_EQU || second.op == WYRM_OP_DATA;
  if (line->op < WYRM_OP_DATA || line->op > WYRM_OP_SPACE)
    return true;
  return second.op > WYRM_OP_UNKNOWN || *next == ';' || *next == '\n' || *next == '\0';
}

/* A row that was pasted without its directive, or without its block of batari Basic. */
static bool
is_bare_number (const char *at)
{
  return (*at == '%' || *at == '$') && g_ascii_isxdigit (at[1]);
}

const char *
wyrm_line_read (WyrmLine *line, const char *text)
{
  const WyrmText first = word_at (skip_blanks (text));
  const char *at = first.end;

  *line = (WyrmLine){ .label = { text, text }, .word = { text, text } };
  if (first.start != first.end && starts_with_label (line, first, first.start != text)) {
    line->label = first;
    identify (line, word_at (skip_blanks (at + (*at == ':'))));
    at = line->word.end;
    if (line->op == WYRM_OP_NONE && *at == '=') {
      line->op = WYRM_OP_EQU;
      at++;
    }
  }

  if (line->op == WYRM_OP_NONE && is_bare_number (first.start)) {
    line->op = WYRM_OP_DATA;
    line->size = 1;
  }

  const char *operands = at;

  while (*at != ';' && *at != '\n' && *at != '\0')
    at = step (at);
  line->operands = wyrm_text_trim ((WyrmText){ operands, at });
  /* The space in the character constant "' " is part of the operand, and must not be trimmed. */
  if (line->operands.end < at && line->operands.end > operands && line->operands.end[-1] == '\'')
    line->operands.end++;
  at += *at == ';';
  line->comment = (WyrmText){ at, at + strcspn (at, "\n") };
  return line->comment.end + (*line->comment.end == '\n');
}

bool
wyrm_text_next_operand (WyrmText *rest, WyrmText *operand)
{
  const char *at = rest->start;

  if (at == NULL)
    return false;
  while (at < rest->end && is_blank (*at))
    at++;
  *operand = (WyrmText){ at, at };
  while (at < rest->end && *at != ',') {
    const bool blank = is_blank (*at);

    at = step (at);
    operand->end = blank ? operand->end : MIN (at, rest->end);
  }
  rest->start = at < rest->end ? at + 1 : NULL;
  return true;
}

WyrmText
wyrm_text_trim (WyrmText text)
{
  while (text.start < text.end && is_blank (*text.start))
    text.start++;
  while (text.start < text.end && is_blank (text.end[-1]))
    text.end--;
  return text;
}

bool
wyrm_text_is (WyrmText text, const char *word)
{
  const gsize length = strlen (word);

  return (gsize) wyrm_text_length (text) == length &&
         g_ascii_strncasecmp (text.start, word, length) == 0;
}

char *
wyrm_text_excerpt (WyrmText text)
{
  char *excerpt = g_utf8_make_valid (text.start, MIN (wyrm_text_length (text), EXCERPT_LENGTH));

  for (char *at = excerpt; *at != '\0'; at++)
    *at = g_ascii_iscntrl (*at) ? ' ' : *at;
  return excerpt;
}
