#include "import/source/dasm/wyrm-line.h"

#include "model/wyrm-io.h"

#include <stdlib.h>

enum { LONGEST_WORD = 10, EXCERPT_LENGTH = 40 };

typedef struct {
  const char *word;
  WyrmOp op;
  int size;
  enum { DASM, OTHER, ONLY_WITH_DOT } origin; /* other assemblers' are read too */
} Directive;

/* In alphabetical order. */
static const Directive directives[] = {
  { "align", WYRM_OP_ORIGIN, 0, DASM },
  { "assert", WYRM_OP_IGNORED, 0, ONLY_WITH_DOT },
  { "byte", WYRM_OP_DATA, 1, DASM },
  { "db", WYRM_OP_DATA, 1, OTHER },
  { "dc", WYRM_OP_DATA, 1, DASM },
  { "ds", WYRM_OP_SPACE, 1, DASM },
  { "dv", WYRM_OP_MAPPED_DATA, 1, DASM },
  { "dw", WYRM_OP_DATA, 2, OTHER },
  { "echo", WYRM_OP_IGNORED, 0, DASM },
  { "eif", WYRM_OP_ENDIF, 0, DASM },
  { "else", WYRM_OP_ELSE, 0, DASM },
  { "elseif", WYRM_OP_ELSEIF, 0, ONLY_WITH_DOT },
  { "end", WYRM_OP_END, 0, DASM },
  { "endif", WYRM_OP_ENDIF, 0, DASM },
  { "endm", WYRM_OP_ENDM, 0, DASM },
  { "eqm", WYRM_OP_EQM, 0, DASM },
  { "equ", WYRM_OP_EQU, 0, DASM },
  { "err", WYRM_OP_IGNORED, 0, DASM },
  { "hex", WYRM_OP_HEX, 1, DASM },
  { "if", WYRM_OP_IF, 0, DASM },
  { "ifconst", WYRM_OP_IFCONST, 0, DASM },
  { "ifdef", WYRM_OP_IFCONST, 0, OTHER },
  { "ifnconst", WYRM_OP_IFNCONST, 0, DASM },
  { "ifndef", WYRM_OP_IFNCONST, 0, DASM },
  { "incbin", WYRM_OP_INCBIN, 0, DASM },
  { "incdir", WYRM_OP_INCDIR, 0, DASM },
  { "include", WYRM_OP_INCLUDE, 0, DASM },
  { "list", WYRM_OP_IGNORED, 0, DASM },
  { "long", WYRM_OP_DATA, 4, DASM },
  { "mac", WYRM_OP_MACRO, 0, DASM },
  { "macro", WYRM_OP_MACRO, 0, DASM },
  { "mexit", WYRM_OP_MEXIT, 0, DASM },
  { "org", WYRM_OP_ORIGIN, 0, DASM },
  { "processor", WYRM_OP_PROCESSOR, 0, DASM },
  { "rend", WYRM_OP_ORIGIN, 0, DASM },
  { "repeat", WYRM_OP_REPEAT, 0, DASM },
  { "repend", WYRM_OP_REPEND, 0, DASM },
  { "res", WYRM_OP_SPACE, 1, ONLY_WITH_DOT },
  { "rorg", WYRM_OP_ORIGIN, 0, DASM },
  { "seg", WYRM_OP_SEGMENT, 0, DASM },
  { "set", WYRM_OP_EQU, 0, DASM },
  { "setstr", WYRM_OP_SETSTR, 0, DASM },
  { "subroutine", WYRM_OP_SUBROUTINE, 0, DASM },
  { "trace", WYRM_OP_IGNORED, 0, DASM },
  { "word", WYRM_OP_DATA, 2, DASM },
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

static bool
is_rem (const char *text, const char *at)
{
  return g_ascii_strncasecmp (at, "rem", 3) == 0 && !wyrm_is_name_char (at[3]) &&
         (at == text || !wyrm_is_name_char (at[-1]));
}

/* Returns the start of a block comment that never ends, or NULL. */
static const char *
blank_block_comments (char *text, WyrmComments comments)
{
  const char *stops = comments == WYRM_COMMENTS_BASIC ? ";/\"'rR" : ";/\"'";

  for (char *at = text; *(at += strcspn (at, stops)) != '\0';) {
    if (*at == ';' || is_rem (text, at)) {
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
wyrm_clean_text (GBytes *contents)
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
  return text;
}

int
wyrm_blank_block_comments (char *text, WyrmComments comments)
{
  const char *open = blank_block_comments (text, comments);
  int line = open != NULL;

  for (const char *at = text; open != NULL && at < open; at++)
    line += *at == '\n';
  return line;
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

/* Only DC, DS and DV heed a suffix. DC.S is a word with its high byte first. */
static int
item_size (const Directive *directive, char suffix)
{
  if (directive->word[0] != 'd' || directive->origin != DASM || suffix == '\0')
    return directive->size;
  if (suffix == 's')
    return directive->op == WYRM_OP_SPACE ? 1 : 2;
  return strchr ("wea", suffix) != NULL ? 2 : suffix == 'l' ? 4 : 1;
}

static void
identify (WyrmLine *line, WyrmText text)
{
  char word[LONGEST_WORD + 1] = "";
  const char *at = text.start + (*text.start == '.' || *text.start == '#');
  int length = 0;

  line->word = text;
  line->is_foreign = false;
  line->op = text.start == text.end ? WYRM_OP_NONE : WYRM_OP_UNKNOWN;
  for (; at < text.end && *at != '.'; at++) {
    if (length == LONGEST_WORD)
      return;
    word[length++] = g_ascii_tolower (*at);
  }
  line->suffix = at + 1 < text.end ? g_ascii_tolower (at[1]) : '\0';

  const Directive *found =
      bsearch (word, directives, G_N_ELEMENTS (directives), sizeof *directives, compare_words);

  if (found != NULL && (found->origin != ONLY_WITH_DOT || *text.start == '.')) {
    line->op = found->op;
    line->is_foreign = found->origin != DASM;
    line->size = item_size (found, line->suffix);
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
    while (*at == ',' && first.start == text) /* as in Ship,N,"left" */
      at = at[1] == '"' ? step (at + 1) : word_at (at + 1).end;
    line->label = (WyrmText){ first.start, at };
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
