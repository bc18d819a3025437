/* Which tables of a source make sprites, and how. What is left open is guessed, with a note. */
#pragma once

#include "import/source/wyrm-source.h"

typedef enum {
  WYRM_PACKED_UNKNOWN,
  WYRM_PACKED_TABLE,   /* a table for each player, with the step in the high nibble */
  WYRM_PACKED_NIBBLES, /* one table, with P0 in the high nibble and P1 in the low */
  WYRM_PACKED_NUSIZ,   /* the step in the high nibble, and the row's width in the low three bits */
} WyrmShiftPacking;

typedef enum { WYRM_MOVES_UNKNOWN, WYRM_MOVES_THIS_ROW, WYRM_MOVES_NEXT_ROW } WyrmShiftTiming;

/* One bitmap, of one frame or several, with what goes with it. All but tables[0][0] may be NULL. */
typedef struct {
  const WyrmSourceTable *tables[WYRM_MAX_PLAYERS][WYRM_N_TABLE_ROLES];
} WyrmPick;

/* Zero leaves a setting to the file, or to a guess. */
typedef struct {
  WyrmRowOrder order;
  int frame_height, row_scanlines;
  int pixel_width;
  int canvas_width; /* at least */
  WyrmShiftPacking packing;
  WyrmShiftTiming timing;
  bool has_gap;
  int gap;         /* clocks from P0 to P1, before any shift */
  bool one_sprite; /* and not one for each group of labels */
  bool has_tv;
  WyrmTv tv;
} WyrmRecipe;

/* A bitmap with its likely companions. */
WyrmPick wyrm_pick_new (const WyrmSourceTable *bitmap);

/* Sets the second player's bitmap, or none, with its likely companions. */
void wyrm_pick_set_partner (WyrmPick *pick, const WyrmSourceTable *bitmap);

/* An array of WyrmPick: the likely sprites, or else the best table that there is. */
GArray *wyrm_picks_likely (const WyrmSource *source);

/* Notes that those were a guess, and names each table that is spoilt. */
void wyrm_picks_explain (const WyrmSource *source, const GArray *picks, GPtrArray *notes);

/* Appends the table with this label, or else the group with this name, such as Walk for Walk0 and
 * Walk1. */
gboolean wyrm_source_select (const WyrmSource *source, const char *label, GPtrArray *tables,
                             GError **error);

/* The notes include the source's own. */
WyrmImport *wyrm_recipe_import (const WyrmRecipe *recipe, const WyrmSource *source,
                                const GArray *picks, GError **error);

/* A new text such as "2 sprites, 9 frames". */
char *wyrm_recipe_summary (const WyrmImport *import);
