/* Packs tables into a range of addresses so that none crosses a page.
 *
 * Identical tables are stored once, and a page grows at either end by whichever table overlaps it
 * most. The time taken is in proportion to the tables, and the result depends on nothing else.
 */
#pragma once

#include "export/tables/wyrm-table.h"

enum { WYRM_PAGE_SIZE = 256 };

typedef struct {
  int address, capacity;
  int first, end; /* the entries in use; a new page has both in the middle */
  int reserved;   /* bytes that follow the tables */
  WyrmEntry entries[2 * WYRM_PAGE_SIZE];
} WyrmPage;

typedef struct {
  int start, end;    /* addresses */
  GPtrArray *pages;  /* of WyrmPage, in order */
  GPtrArray *tables; /* every WyrmTable added, none owned */
  GHashTable *distinct;
} WyrmPacker;

WyrmPacker *wyrm_packer_new (int start, int end);
void wyrm_packer_free (WyrmPacker *packer);
G_DEFINE_AUTOPTR_CLEANUP_FUNC (WyrmPacker, wyrm_packer_free)

/* Adds all the tables, or returns false and adds none. They must outlive the packer. Tables that
 * are added together pack better, but the time grows as the square of their number. */
bool wyrm_packer_add (WyrmPacker *packer, WyrmTable *const *tables, int n_tables);

/* Creates the page at an index if that is one past the last. Returns false if there is no room. */
bool wyrm_packer_open_page (WyrmPacker *packer, guint index);

/* These two are for when every table has been added. */
int wyrm_packer_address (const WyrmPacker *packer, const WyrmTable *table);

/* Reserves bytes in the first gap that has room for least of them. It takes *size, or if that is
 * too many, as many whole units as fit, and updates *size. Returns their address, or -1. */
int wyrm_packer_reserve (WyrmPacker *packer, int least, int unit, int *size);

/* Bytes in use, without the gaps. */
int wyrm_packer_table_bytes (const WyrmPacker *packer);
int wyrm_packer_reserved_bytes (const WyrmPacker *packer);

static inline WyrmPage *
wyrm_packer_page (const WyrmPacker *packer, guint index)
{
  return g_ptr_array_index (packer->pages, index);
}

static inline int
wyrm_page_length (const WyrmPage *page)
{
  return page->end - page->first;
}
