/* An include's constants, and its small tables, with an entry for each frame or for each step of a
 * clip. They are made before anything is written, so that they can fill the ends of pages. */
#pragma once

#include "export/asm/wyrm-listing.h"
#include "export/tables/wyrm-table-set.h"

typedef enum {
  WYRM_LIST_NUMBERS,
  WYRM_LIST_SIGNED,
  WYRM_LIST_ENTRIES, /* as a table has, so they may be colours */
  WYRM_LIST_HALVES,  /* of addresses */
  WYRM_LIST_ADDRESSES,
} WyrmListType;

typedef struct {
  char *label;
  WyrmListType type;
  GPtrArray *operands; /* of strings */
  int size;            /* bytes */
  bool of_clip;
} WyrmList;

typedef struct {
  GPtrArray *lists;      /* of WyrmList */
  GHashTable *constants; /* the labels of the lists that became one constant, LABEL_ALL */
} WyrmLists;

/* Appends the current sprite's heading and constants, and returns its lists. With no set, there are
 * only those of its clips. */
WyrmLists wyrm_lists_new (WyrmListing *listing, const WyrmTableSet *set);
void wyrm_lists_clear (WyrmLists *lists);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (WyrmLists, wyrm_lists_clear)

bool wyrm_list_is_one_line (const WyrmList *list);

/* Appends a list's operands, several to a line, each line after opening. */
void wyrm_list_append (const WyrmList *list, const char *opening, const char *between_lines,
                       GString *out);
