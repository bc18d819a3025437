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
