/* What each kind of sprite gives the table builder, and what the builder lends it. */
#pragma once

#include "export/tables/wyrm-table-set.h"

enum { WYRM_MAX_TABLE_LENGTH = WYRM_MAX_SCANLINES + 2 * WYRM_MAX_PADDING };

typedef struct {
  void (*list_roles) (WyrmTableSet *set);
  /* Fills the tables of one field of the frame at an index. */
  gboolean (*fill) (const WyrmTableSet *set, int frame, int field, GError **error);
} WyrmKindTables;

extern const WyrmKindTables wyrm_player_tables, wyrm_picture_tables;

/* Its length is filled in. */
void wyrm_table_set_add_role (WyrmTableSet *set, WyrmTable like);

/* The entry for a row, counted from the top of the padding. */
static inline WyrmEntry *
wyrm_table_set_entry (const WyrmTableSet *set, const WyrmTable *table, int y)
{
  return &table->entries[set->layout.order == WYRM_TOP_FIRST ? y : table->length - 1 - y];
}

/* rows has the sprite's rows after room for the padding. Fills the padding with blank ones. */
void wyrm_table_set_pad (const WyrmTableSet *set, WyrmRow *rows);

/* Fills a table of colours from padded rows. */
void wyrm_table_set_fill_colors (const WyrmTableSet *set, const WyrmTable *table,
                                 const WyrmRow *rows);

/* Works out a frame's starts from its shift tables, as it must again if those change. */
void wyrm_player_tables_find_starts (const WyrmTableSet *set, int frame, int field);

/* The player's table of shifts, with or without widths, or NULL. */
static inline WyrmTable *
wyrm_table_set_find_shifts (const WyrmTableSet *set, const WyrmTable *where)
{
  return wyrm_table_set_find (set, where, set->widths ? WYRM_TABLE_MOVE : WYRM_TABLE_SHIFT);
}

/* 1 if a row's entry holds the shift that leads to it, and 0 if the one that leaves it. */
static inline int
wyrm_table_set_leads (const WyrmTableSet *set)
{
  return set->layout.shift_row == WYRM_SHIFT_ROW_THIS;
}

/* Changes the shifts above each frame's lit rows so that a player has one start in all frames.
 * Where none reaches them all it fails, or if the layout's start is AUTO, makes that FRAME. */
gboolean wyrm_fix_starts (WyrmTableSet *set, GError **error);

/* A fixed start needs only the sum of those shifts, which leaves the packer more freedom. kept has
 * a number for each field, player, orientation and frame, all 0 at first. The first call frees all
 * the shifts but those that the distance needs, and that many more. The second, after packing,
 * makes up each sum from what is left; where it cannot, it raises the number for another try and
 * returns false. */
void wyrm_loosen_starts (WyrmTableSet *set, const int *kept);
bool wyrm_restore_starts (WyrmTableSet *set, int *kept);
