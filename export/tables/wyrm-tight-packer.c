#include "export/tables/wyrm-tight-packer.h"

enum {
  USUAL_BUDGET = 1 << 18,
  TIGHT_BUDGET = 1 << 21,
  SPRITES_AT_FULL_BUDGET = 16,
};

/* It halves as the sprites double, so adding one seldom changes how the others pack. */
static int
budget_for (int packing, guint n_sprites)
{
  int budget = packing == WYRM_PACKING_TIGHT ? TIGHT_BUDGET : USUAL_BUDGET;

  for (guint most = SPRITES_AT_FULL_BUDGET; most < n_sprites; most *= 2)
    budget /= 2;
  return budget;
}

static void
line_up (const GPtrArray *tables)
{
  for (guint i = 0; i < tables->len; i++) {
    WyrmTable *table = g_ptr_array_index (tables, i);
    const int each_page = WYRM_PAGE_SIZE / table->length;

    table->page = (int) i / each_page;
    table->offset = WYRM_PAGE_SIZE + (int) i % each_page * table->length;
  }
}

/* What a place holds until a table says otherwise. */
enum { UNSET = WYRM_ENTRY_ANY | WYRM_ENTRY_SWATCH };

static WyrmEntry
merge (WyrmEntry old, WyrmEntry added)
{
  const WyrmEntry fixed = wyrm_entry_fixed_bits (added);

  if (old == UNSET)
    return added;
  return (old & ~fixed & ~WYRM_ENTRY_ANY) | (added & fixed) | (old & added & WYRM_ENTRY_ANY);
}

static void
put (WyrmPacker *packer, const WyrmTable *table)
{
  while ((int) packer->pages->len <= table->page) {
    wyrm_packer_open_page (packer, packer->pages->len);

    WyrmPage *opened = wyrm_packer_page (packer, packer->pages->len - 1);

    for (gsize at = 0; at < G_N_ELEMENTS (opened->entries); at++)
      opened->entries[at] = UNSET;
  }

  WyrmPage *page = wyrm_packer_page (packer, table->page);

  for (int i = 0; i < table->length; i++)
    page->entries[table->offset + i] = merge (page->entries[table->offset + i], table->entries[i]);
  page->first = MIN (page->first, table->offset);
  page->end = MAX (page->end, table->offset + table->length);
}

void
wyrm_pack_tightly (WyrmPacker *packer, const GPtrArray *tables, int packing, guint n_sprites)
{
  const int first_page = (int) packer->pages->len;
  g_autoptr (GPtrArray) distinct = g_ptr_array_new ();
  g_autofree const WyrmTable **twins = g_new (const WyrmTable *, tables->len);

  for (guint i = 0; i < tables->len; i++) {
    WyrmTable *table = g_ptr_array_index (tables, i);

    twins[i] = packing == WYRM_PACKING_NONE ? NULL : g_hash_table_lookup (packer->distinct, table);
    if (twins[i] == NULL) {
      twins[i] = table;
      g_hash_table_add (packer->distinct, table);
      g_ptr_array_add (distinct, table);
    }
  }
  g_hash_table_remove_all (packer->distinct); /* the entries are about to change */

  if (packing == WYRM_PACKING_NONE || packing == WYRM_PACKING_SHARE)
    line_up (distinct);
  else
    wyrm_overlap_search (distinct, budget_for (packing, n_sprites));
  for (guint i = 0; i < distinct->len; i++) {
    WyrmTable *table = g_ptr_array_index (distinct, i);

    table->page += first_page;
    put (packer, table);
  }

  for (guint i = 0; i < tables->len; i++) {
    WyrmTable *table = g_ptr_array_index (tables, i);

    table->page = twins[i]->page;
    table->offset = twins[i]->offset;
    g_ptr_array_add (packer->tables, table);
  }
}

void
wyrm_packer_settle (WyrmPacker *packer)
{
  for (guint i = 0; i < packer->tables->len; i++) {
    WyrmTable *table = g_ptr_array_index (packer->tables, i);
    WyrmEntry *entries = &wyrm_packer_page (packer, table->page)->entries[table->offset];

    for (int at = 0; at < table->length; at++)
      table->entries[at] = entries[at] &= ~WYRM_ENTRY_FLAGS;
  }
}
