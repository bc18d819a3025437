/* A preset's drawing routine for one sprite: code for the user's own game, which both dasm and ca65
 * take. Its templates are in export/6502/routines. */
#pragma once

#include "export/tables/wyrm-table-set.h"

typedef struct {
  GString *text;
  int size; /* bytes, once assembled */
} WyrmRoutinePart;

typedef struct {
  WyrmRoutinePart loading; /* may lie anywhere */
  WyrmRoutinePart timed;   /* begins at the label Place, and must not cross a page */
} WyrmRoutine;

/* Fails if the routine cannot count the sprite's frames or rows. */
gboolean wyrm_routine_init (WyrmRoutine *routine, const WyrmTableSet *set, const char *word,
                            GError **error);
void wyrm_routine_clear (WyrmRoutine *routine);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (WyrmRoutine, wyrm_routine_clear)
