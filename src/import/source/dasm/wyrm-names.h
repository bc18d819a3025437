/* dasm's names and their values.
 *
 * Code is stepped over, so no address is ever known. An address is instead an offset in a run,
 * which is a stretch of data with no code or gap in it; two in one run differ by a plain number.
 */
#pragma once

#include "import/source/dasm/wyrm-line.h"

typedef enum {
  WYRM_VALUE_OK,
  WYRM_VALUE_ADDRESS, /* it depends on where things lie in the ROM */
  WYRM_VALUE_UNDEFINED,
  WYRM_VALUE_SYNTAX,
  WYRM_VALUE_DIVISION, /* by zero */
  WYRM_VALUE_RANGE,    /* too large for its place */
  WYRM_VALUE_TOO_DEEP,
} WyrmValueError;

typedef struct {
  gint64 number;
  int run; /* 0 for a plain number */
  WyrmValueError error;
  const char *missing; /* the name, for WYRM_VALUE_UNDEFINED; it lasts as long as the names */
} WyrmValue;

typedef struct {
  GHashTable *symbols;
  int pass;       /* from 1 */
  int scope;      /* of .local names */
  int last_label; /* the scope of names like 1$ */
  WyrmValue here;
  WyrmValue item; /* the name "..", in the formula of a DV */

  bool changed;        /* a name has turned out differently from how this pass read it */
  bool tested_early;   /* IFCONST asked about a name that this pass defined later */
  const char *decoded; /* an undefined name that this pass read by its spelling */
  gsize work;          /* characters of EQM that this pass has read */
} WyrmNames;

void wyrm_names_init (WyrmNames *names);
void wyrm_names_clear (WyrmNames *names);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (WyrmNames, wyrm_names_clear)

/* A default is a name defined under IFNCONST. On the next pass IFNCONST must not see it, or the
 * branch would be skipped. */
void wyrm_names_define (WyrmNames *names, WyrmText name, WyrmValue value, bool is_default);

/* EQM: the expression is worked out wherever the name is used. */
void wyrm_names_define_formula (WyrmNames *names, WyrmText name, WyrmText expression);

/* That expression, or NULL if the name is not an EQM. */
const char *wyrm_names_formula (const WyrmNames *names, const char *name);

/* A copy of some text that lasts as long as the names. */
const char *wyrm_names_keep (WyrmNames *names, const char *text);

/* Whether a name is defined as a plain number, and which. */
bool wyrm_names_get (const WyrmNames *names, const char *name, int *number);

/* Uses a name, or with testing only asks about it as IFCONST does. If it is an EQM, *formula is
 * what to work out in its place; otherwise NULL. */
WyrmValue wyrm_names_read (WyrmNames *names, WyrmText name, bool testing, const char **formula);

static inline bool
wyrm_value_is_address (WyrmValue value)
{
  return value.error == WYRM_VALUE_ADDRESS || (value.error == WYRM_VALUE_OK && value.run != 0);
}
