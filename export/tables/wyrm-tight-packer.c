#include "export/tables/wyrm-tight-packer.h"

enum {
  /* Tables that compete for a page. Fewer do in a large sprite, so that the time stays bounded. */
  LEAST_WINDOW = 16,
  MOST_WINDOW = 192,
  WINDOW_BUDGET = 1 << 16,
  /* How many pairs of tables may be compared while trying other first tables for the pages. */
  USUAL_BUDGET = 1 << 18,
  TIGHT_BUDGET = 1 << 21,
};

/* One way to fill a page. */
typedef struct {
  WyrmPage page;
  int n_placed;
  int offsets[MOST_WINDOW]; /* of each table in the window, or -1 */
} Attempt;

typedef struct {
  WyrmTable *const *tables;
  int n_tables, length;
} Window;

/* The bits of an entry that the packer may not change. A shift that cannot show still may not
 * become a colour: a start is computed from it, and a colour's value depends on the TV standard. */
static inline WyrmEntry
fixed_bits (WyrmEntry entry)
{
  static const WyrmEntry masks[] = { 0x1FF, 0x1FF, 0x10F, 0x10F, 0x1F0, 0x1F0, 0x100, 0 };

  return masks[entry / WYRM_ENTRY_SWATCH];
}

static WyrmEntry
merge (WyrmEntry old, WyrmEntry added)
{
  return (old & ~fixed_bits (added) & ~WYRM_ENTRY_ANY) | (added & fixed_bits (added)) |
         (old & added & WYRM_ENTRY_ANY);
}

static bool
agrees (const WyrmPage *page, const WyrmTable *table, int offset)
{
  const int end = MIN (page->end, offset + table->length);

  for (int at = MAX (page->first, offset); at < end; at++) {
    const WyrmEntry old = page->entries[at], added = table->entries[at - offset];

    if ((old ^ added) & fixed_bits (old) & fixed_bits (added))
      return false;
  }
  return true;
}

static void
put (WyrmPage *page, const WyrmTable *table, int offset)
{
  for (int i = 0; i < table->length; i++) {
    const int at = offset + i;
    const bool shared = at >= page->first && at < page->end;

    page->entries[at] = shared ? merge (page->entries[at], table->entries[i]) : table->entries[i];
  }
  page->first = MIN (page->first, offset);
  page->end = MAX (page->end, offset + table->length);
}

/* Finds an offset at which a table adds fewer bytes to a page than *growth, and lowers *growth to
 * that number. Returns -1 if there is none. */
static int
find_place (const WyrmPage *page, const WyrmTable *table, int *growth)
{
  const int last = page->end - table->length;

  /* Places wholly inside the page. Those far from both ends were tried when the page was shorter.
   */
  for (int i = 1; i <= MIN (table->length, last - page->first); i++) {
    const int offset = agrees (page, table, last - i)          ? last - i
                       : agrees (page, table, page->first + i) ? page->first + i
                                                               : -1;

    if (offset >= 0) {
      *growth = 0;
      return offset;
    }
  }
  for (int more = 0; more < *growth; more++) {
    const int offset = agrees (page, table, last + more)          ? last + more
                       : agrees (page, table, page->first - more) ? page->first - more
                                                                  : -1;

    if (offset >= 0) {
      *growth = more;
      return offset;
    }
  }
  return -1;
}

/* Begins with one table, then keeps adding the one that takes the fewest new bytes. */
static void
try_page (Attempt *attempt, const Window *window, int opener)
{
  WyrmPage *page = &attempt->page;

  page->first = page->end = WYRM_PAGE_SIZE;
  attempt->n_placed = 0;
  memset (attempt->offsets, -1, sizeof attempt->offsets);

  for (int chosen = opener, offset = WYRM_PAGE_SIZE; chosen >= 0;) {
    put (page, window->tables[chosen], offset);
    attempt->offsets[chosen] = offset;
    attempt->n_placed++;

    int growth = MIN (window->length, WYRM_PAGE_SIZE - wyrm_page_length (page)) + 1;

    chosen = -1;
    for (int i = 0; i < window->n_tables && growth > 0; i++) {
      const int place =
          attempt->offsets[i] < 0 ? find_place (page, window->tables[i], &growth) : -1;

      if (place >= 0) {
        chosen = i;
        offset = place;
      }
    }
  }
}

/* Of two pages with as many tables, the longer leaves better overlaps for the pages to come. */
static bool
is_better (const Attempt *attempt, const Attempt *best, bool last)
{
  const int longer = wyrm_page_length (&attempt->page) - wyrm_page_length (&best->page);

  if (attempt->n_placed != best->n_placed)
    return attempt->n_placed > best->n_placed;
  return last ? longer < 0 : longer > 0;
}

static WyrmPage *
new_page (WyrmPacker *packer)
{
  wyrm_packer_open_page (packer, packer->pages->len);
  return wyrm_packer_page (packer, packer->pages->len - 1);
}

/* Fills one page from the first tables that wait, and takes those out. */
static void
fill_page (WyrmPacker *packer, GPtrArray *waiting, const Window *window, int n_attempts)
{
  WyrmPage *page = new_page (packer);
  Attempt best = { .page = *page }, attempt = best;

  for (int opener = 0; opener < MIN (n_attempts, window->n_tables); opener++) {
    try_page (&attempt, window, opener);
    if (is_better (&attempt, &best, attempt.n_placed == (int) waiting->len))
      best = attempt;
  }
  *page = best.page;
  for (int i = window->n_tables - 1; i >= 0; i--) {
    if (best.offsets[i] >= 0) {
      WyrmTable *table = g_ptr_array_remove_index (waiting, i);

      table->page = (int) packer->pages->len - 1;
      table->offset = best.offsets[i];
    }
  }
}

static void
overlap_tables (WyrmPacker *packer, GPtrArray *waiting, int budget)
{
  const int n = (int) waiting->len;
  const int size = MIN (n, CLAMP (WINDOW_BUDGET / n, LEAST_WINDOW, MOST_WINDOW));
  const int n_attempts = MAX (1, budget / n / size / MAX (1, n / MOST_WINDOW));

  while (waiting->len > 0) {
    WyrmTable *const *tables = (WyrmTable *const *) waiting->pdata;
    const Window window = { tables, MIN (size, (int) waiting->len), tables[0]->length };

    fill_page (packer, waiting, &window, n_attempts);
  }
}

static void
line_up_tables (WyrmPacker *packer, const GPtrArray *tables)
{
  WyrmPage *page = new_page (packer);

  for (guint i = 0; i < tables->len; i++) {
    WyrmTable *table = g_ptr_array_index (tables, i);

    if (wyrm_page_length (page) + table->length > WYRM_PAGE_SIZE)
      page = new_page (packer);
    table->page = (int) packer->pages->len - 1;
    table->offset = page->end;
    put (page, table, page->end);
  }
}

WyrmPacker *
wyrm_pack_tightly (const GPtrArray *tables, int packing)
{
  WyrmPacker *packer = wyrm_packer_new (0, G_MAXINT);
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
    line_up_tables (packer, distinct);
  else
    overlap_tables (packer, distinct, packing == WYRM_PACKING_TIGHT ? TIGHT_BUDGET : USUAL_BUDGET);

  for (guint i = 0; i < tables->len; i++) {
    WyrmTable *table = g_ptr_array_index (tables, i);
    WyrmEntry *entries = &wyrm_packer_page (packer, twins[i]->page)->entries[twins[i]->offset];

    table->page = twins[i]->page;
    table->offset = twins[i]->offset;
    for (int at = 0; at < table->length; at++)
      table->entries[at] = entries[at] &= ~WYRM_ENTRY_ANY;
    g_ptr_array_add (packer->tables, table);
  }
  return packer;
}
