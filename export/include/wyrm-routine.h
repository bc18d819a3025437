/* A preset's drawing routine for one sprite: code for the user's own game. */
#pragma once

#include "export/include/wyrm-template.h"

/* The templates of a routine. A new one is a row of the table in wyrm-routine.c. */
typedef struct {
  WyrmKind kind;
  int preset;          /* as wyrm_layout_for_rules leaves it, which is PLAIN for other kinds */
  const char *loading; /* may lie anywhere */
  const char *timed;   /* begins with a label, and must not cross a page; or "" */
  gboolean (*check) (const WyrmTableSet *set, GError **error); /* may be NULL */
  const char *placing; /* more of the timed part, which may lie in another page; or NULL */
} WyrmRoutine;

/* Fails if no routine can draw the set's sprite, or not with the sprites exported beside it. */
const WyrmRoutine *wyrm_routine_find (const WyrmTableSet *set, const GPtrArray *sprites,
                                      GError **error);

/* A new text that is the same for sprites that can share their RAM and one copy of the timed part.
 * So that part may depend on no table or constant of its sprite, except that Draw may load Y with
 * HEIGHT - 1 and go on to a label Rows. */
char *wyrm_routine_key (const WyrmRoutine *routine, const WyrmTableSet *set);

/* The timed part or, if the values have an owner, the way into the owner's copy of it. */
WyrmCode wyrm_routine_timed_code (const WyrmRoutine *routine, const WyrmTemplateValues *values,
                                  const WyrmCode *loading);
