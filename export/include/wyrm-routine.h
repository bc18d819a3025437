/* A preset's drawing routine for one sprite: code for the user's own game. */
#pragma once

#include "export/include/wyrm-template.h"

/* The templates of a routine. A new one is a row of the table in wyrm-routine.c. */
typedef struct {
  WyrmKind kind;
  int preset;          /* as wyrm_layout_for_rules leaves it, which is PLAIN for other kinds */
  const char *loading; /* may lie anywhere */
  const char *timed;   /* begins with a label, and must not cross a page */
  /* If not NULL, timed code that serves all the sprites of a file, and is written once, after them.
   * Its @ is the layout's prefix and "Wyrm_", and its facts are those of the first that uses it. */
  const char *common;
  gboolean (*check) (const WyrmTableSet *set, GError **error); /* may be NULL */
} WyrmRoutine;

/* Fails if no routine can draw the set's sprite. */
const WyrmRoutine *wyrm_routine_find (const WyrmTableSet *set, GError **error);

/* A new text that is the same for sprites that can share one copy of the timed part, or NULL if
 * none can. A part that can be shared has the label Rows, which Draw reaches with the number of the
 * top row in Y, and from there on depends on no table or constant of the sprite but SCANLINES. */
char *wyrm_routine_key (const WyrmRoutine *routine, const WyrmTableSet *set);

/* The timed part or, if the values have an owner, the way into the owner's copy of it. */
WyrmCode wyrm_routine_timed_code (const WyrmRoutine *routine, const WyrmTemplateValues *values,
                                  const WyrmCode *loading);
