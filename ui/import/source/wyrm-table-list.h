/* A source's tables, likely sprites first, each with a tick and a picture.
 *
 * It emits "changed" when the ticks change, and "selected" when another table is current.
 */
#pragma once

#include "ui/import/source/wyrm-table-item.h"

#define WYRM_TYPE_TABLE_LIST (wyrm_table_list_get_type ())
G_DECLARE_FINAL_TYPE (WyrmTableList, wyrm_table_list, WYRM, TABLE_LIST, GtkBox)

/* Ticks the likely sprites, and keeps what the user did to tables of the same names. */
void wyrm_table_list_set_source (WyrmTableList *self, WyrmSource *source);

/* Draws every picture again. */
void wyrm_table_list_set_look (WyrmTableList *self, const WyrmTableLook *look);

/* NULL if the search finds nothing. */
WyrmTableItem *wyrm_table_list_get_current (WyrmTableList *self);

/* Gives every ticked table the current one's colours and shifts. */
void wyrm_table_list_pair_all (WyrmTableList *self);

/* A new array of WyrmPick, for the ticked tables. */
GArray *wyrm_table_list_dup_picks (WyrmTableList *self);
