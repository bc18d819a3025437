/* A game's source files, and every place in them that may spell one byte of its ROM.
 *
 * The files stay as the bytes that were read, in whatever encoding. Nothing is evaluated, and both
 * branches of a condition are listed: wyrm-byte-map.c finds out which operands reach the ROM.
 */
#pragma once

#include "import/source/dasm/wyrm-line.h"
#include "model/wyrm-link.h"

typedef struct {
  char *path; /* absolute */
  GBytes *contents;
} WyrmGameFile;

typedef enum {
  WYRM_OPERAND_DATA,       /* an item of a data line, or a macro's argument that becomes one */
  WYRM_OPERAND_IMMEDIATE,  /* of an instruction, without its # */
  WYRM_OPERAND_HEX,        /* two digits of a HEX line */
  WYRM_OPERAND_RAW,        /* a byte of an INCBIN file */
  WYRM_OPERAND_PICTURE,    /* eight columns of a batari Basic playfield */
  WYRM_OPERAND_DEFINITION, /* the value of a name; it is no byte itself */
} WyrmOperandKind;

typedef struct {
  WyrmOperandKind kind;
  int file;
  int start, end; /* in the file's bytes */
  int line;
  int comment;      /* where its line's comment begins, after the semicolon; or 0 */
  int value;        /* -1 unless it is a number or the name of one */
  bool follows;     /* its byte comes directly after that of the operand before it */
  bool mirrored;    /* a picture whose left column is bit 0 */
  uint8_t store_to; /* the TIA register that batari Basic stores an immediate in, or 0 */
} WyrmOperand;

typedef struct {
  const char *name; /* interned */
  int operand;      /* the first one after it */
} WyrmTextLabel;

typedef struct {
  GPtrArray *files;        /* of WyrmGameFile; the main one is first */
  GPtrArray *folders;      /* absolute, in the order that dasm searches them */
  GArray *operands;        /* of WyrmOperand, in the order that dasm meets them */
  GArray *labels;          /* of WyrmTextLabel, likewise */
  GArray *names;           /* of WyrmTextLabel: every definition, with its own operand */
  GHashTable *definitions; /* a name to the operand of its first definition */
  bool names_processor;
} WyrmGameText;

/* Reads a file and, if it is dasm source, what it includes. included lists more names that dasm
 * opened, such as those that macros make; it may be NULL. */
WyrmGameText *wyrm_game_text_read (const char *path, const WyrmGameSetup *setup,
                                   const char *const *included, GError **error);
void wyrm_game_text_free (WyrmGameText *text);
G_DEFINE_AUTOPTR_CLEANUP_FUNC (WyrmGameText, wyrm_game_text_free)

/* Whether the name is that of batari Basic, C or another language that dasm cannot read. */
bool wyrm_game_is_other_language (const char *path);

static inline WyrmOperand *
wyrm_game_text_operand (const WyrmGameText *text, int index)
{
  return &g_array_index (text->operands, WyrmOperand, index);
}

static inline const WyrmGameFile *
wyrm_game_text_file (const WyrmGameText *text, int index)
{
  return g_ptr_array_index (text->files, index);
}

WyrmText wyrm_game_text_spelling (const WyrmGameText *text, int operand);

/* The byte that a plain number such as $3C, %0101, 0x3c or -16 stands for, or -1. */
int wyrm_literal_value (WyrmText literal);

/* The contents of a file in which each operand is replaced by its entry of spellings, unless that
 * is NULL. A raw byte's spelling is two hexadecimal digits. With redrawn, which is indexed in the
 * same way, the comments of those operands' lines are replaced too. */
GBytes *wyrm_game_text_replace (const WyrmGameText *text, int file, char *const *spellings,
                                char *const *redrawn);

/* Shared by the readers of the two kinds of language. */

/* A copy of a file for reading, with every byte in its place, \n for line ends and no block
 * comments. */
char *wyrm_game_text_clean (const WyrmGameFile *file, WyrmComments comments);
void wyrm_game_text_add_label (WyrmGameText *text, GArray *list, WyrmText name);
void wyrm_game_text_scan_dasm (WyrmGameText *text, const char *const *included);
void wyrm_game_text_scan_other (WyrmGameText *text);
