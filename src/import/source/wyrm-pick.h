/* Which tables of a source make sprites, and which go together. A bitmap's companions are its
 * tables of colours and shifts. */
#pragma once

#include "import/source/wyrm-source.h"

/* One bitmap, of one frame or several, with what goes with it. All but tables[0][0] may be NULL. */
typedef struct {
  const WyrmSourceTable *tables[WYRM_MAX_PLAYERS][WYRM_N_TABLE_ROLES];
} WyrmPick;

/* A bitmap with its likely companions. */
WyrmPick wyrm_pick_new (const WyrmSourceTable *bitmap);

/* Sets the second player's bitmap, or none, with its likely companions. */
void wyrm_pick_set_partner (WyrmPick *pick, const WyrmSourceTable *bitmap);

/* An array of WyrmPick: the likely sprites, or else the best table that there is. It is empty if
 * the file says that all its tables are colours. */
GArray *wyrm_picks_likely (const WyrmSource *source);

/* Adds a note for each unreadable table, with the cause. */
void wyrm_source_name_invalid (const WyrmSource *source, GPtrArray *notes);

/* Adds a note that the likely picks were a guess, and names each unreadable table. */
void wyrm_picks_explain (const WyrmSource *source, const GArray *picks, GPtrArray *notes);

/* Appends the table with this label, or else the group with this name, such as Walk for Walk0 and
 * Walk1, or else the tables that match a pattern such as Shift*LtoR. */
gboolean wyrm_source_select (const WyrmSource *source, const char *label, GPtrArray *tables,
                             GError **error);
