/* Turns the templates in export/6502/routines into assembly for one sprite.
 *
 * A template is assembly that both dasm and ca65 take, with these additions:
 *
 *   #if FACT, #if !FACT, #else, #endif    choose lines; wyrm-template.c has the table of facts
 *   @     the sprite's word and an underscore
 *   &     at the start of a name, the same followed by the field's letter if there are two fields.
 *         A template with a label that begins so is written once for each field
 *
 * A one-player sprite that uses player 1 has P0 and NUSIZ0 renamed wherever they stand.
 *
 * Sizes are counted from the text. An operand is taken to be in the zero page unless it is one of
 * the RIOT's names, or an upper-case letter follows its @ or &. So variables begin in lower case.
 */
#pragma once

#include "export/tables/wyrm-table-set.h"

typedef struct {
  GString *text;
  int size;    /* bytes, once assembled */
  char *label; /* its first, or NULL if it has none */
} WyrmCode;

/* What templates are filled in with. */
typedef struct {
  const WyrmTableSet *set;
  const char *word;
  /* The labels of the lists that are one constant for all frames, or NULL. A load from such a
   * list, as in "lda &P0Size,x", becomes a load of the constant. */
  GHashTable *constants;
  const char *owner; /* the word of the sprite whose RAM it uses, or NULL for its own */
} WyrmTemplateValues;

/* names are those of templates, with spaces between. */
WyrmCode wyrm_code_from_templates (const char *names, const WyrmTemplateValues *values);
void wyrm_code_clear (WyrmCode *code);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (WyrmCode, wyrm_code_clear)
