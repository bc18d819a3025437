/* Splits dasm source into lines, and lines into their parts. Nothing is copied. */
#pragma once

#include <glib.h>
#include <stdbool.h>

typedef struct {
  const char *start, *end;
} WyrmText;

typedef enum {
  WYRM_OP_NONE,
  WYRM_OP_UNKNOWN, /* perhaps a macro */
  WYRM_OP_INSTRUCTION,
  WYRM_OP_IGNORED,
  WYRM_OP_PROCESSOR,
  /* These may stand in the first column of a pasted fragment. */
  WYRM_OP_DATA,
  WYRM_OP_MAPPED_DATA, /* DV */
  WYRM_OP_HEX,
  WYRM_OP_SPACE,

  WYRM_OP_ORIGIN, /* or anything else that skips to another address */
  WYRM_OP_SEGMENT,
  WYRM_OP_SUBROUTINE,
  WYRM_OP_EQU,
  WYRM_OP_EQM,
  WYRM_OP_SETSTR,
  WYRM_OP_INCLUDE,
  WYRM_OP_INCBIN,
  WYRM_OP_INCDIR,
  WYRM_OP_MACRO,
  WYRM_OP_ENDM,
  WYRM_OP_MEXIT,
  WYRM_OP_REPEAT,
  WYRM_OP_REPEND,
  WYRM_OP_END,
  /* These are read even in a branch that is not taken. */
  WYRM_OP_IF,
  WYRM_OP_IFCONST,
  WYRM_OP_IFNCONST,
  WYRM_OP_ELSEIF,
  WYRM_OP_ELSE,
  WYRM_OP_ENDIF,
} WyrmOp;

typedef struct {
  WyrmText label, word, operands; /* each may be empty */
  WyrmText comment;               /* after its semicolon */
  WyrmOp op;
  int size;        /* bytes in each item of data */
  bool is_foreign; /* dasm has no such directive, so a macro may have its name */
  char suffix;     /* the letter after a dot, as in seg.u; lower case */
} WyrmLine;

/* What begins a comment that runs to the end of its line. */
typedef enum {
  WYRM_COMMENTS_DASM,  /* a semicolon */
  WYRM_COMMENTS_BASIC, /* that, or the word rem */
} WyrmComments;

/* Valid UTF-8 with \n for every kind of line end, and spaces for the no-break spaces of web
 * pages. */
char *wyrm_clean_text (GBytes *contents);

/* Turns block comments into spaces. Returns the line of one that never ends, or 0. */
int wyrm_blank_block_comments (char *text, WyrmComments comments);

/* In source that is translated to dasm, this begins each further line that one line turns into, so
 * that messages keep the original's line numbers. */
#define WYRM_SAME_LINE "\n\r"

/* Reads the line of clean text that starts at text. Returns the start of the next. */
const char *wyrm_line_read (WyrmLine *line, const char *text);

/* Takes the next of the operands between commas. Returns false when there are no more. */
bool wyrm_text_next_operand (WyrmText *rest, WyrmText *operand);

WyrmText wyrm_text_trim (WyrmText text);

/* Whether it is this word, in any letter case. */
bool wyrm_text_is (WyrmText text, const char *word);

static inline WyrmText
wyrm_text (const char *text)
{
  return (WyrmText){ text, text + strlen (text) };
}

static inline int
wyrm_text_length (WyrmText text)
{
  return (int) (text.end - text.start);
}

/* A copy of at most the start of it, for a message. */
char *wyrm_text_excerpt (WyrmText text);

static inline bool
wyrm_is_name_char (char c)
{
  return g_ascii_isalnum (c) || c == '_' || c == '.' || c == '@';
}
