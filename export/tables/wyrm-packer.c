#include "export/tables/wyrm-packer.h"

/* New tables are tried only on this many of the last pages. A bank has no more. */
enum { OPEN_PAGES = 16 };

typedef struct {
  int index; /* among the tables that wait, or -1 if none fits */
  int overlap;
  bool in_front;
} Choice;

static guint
table_hash (gconstpointer key)
{
  const WyrmTable *table = key;
  guint hash = 0;

  for (int i = 0; i < table->length; i++)
    hash = hash * 33 + table->entries[i];
  return hash;
}

static gboolean
table_equal (gconstpointer first, gconstpointer second)
{
  const WyrmTable *a = first, *b = second;

  return a->length == b->length &&
         memcmp (a->entries, b->entries, a->length * sizeof (WyrmEntry)) == 0;
}

WyrmPacker *
wyrm_packer_new (int start, int end)
{
  WyrmPacker *packer = g_new (WyrmPacker, 1);

  *packer = (WyrmPacker){ start, end, g_ptr_array_new_with_free_func (g_free), g_ptr_array_new (),
                          g_hash_table_new (table_hash, table_equal) };
  return packer;
}

void
wyrm_packer_free (WyrmPacker *packer)
{
  g_hash_table_unref (packer->distinct);
  g_ptr_array_unref (packer->tables);
  g_ptr_array_unref (packer->pages);
  g_free (packer);
}

bool
wyrm_packer_open_page (WyrmPacker *packer, guint index)
{
  if (index < packer->pages->len)
    return true;

  const int boundary = (packer->start / WYRM_PAGE_SIZE + (int) index) * WYRM_PAGE_SIZE;
  const int address = MAX (boundary, packer->start);

  if (address >= packer->end)
    return false;

  WyrmPage *page = g_new0 (WyrmPage, 1);

  page->address = address;
  page->capacity = MIN (boundary + WYRM_PAGE_SIZE, packer->end) - address;
  page->first = page->end = WYRM_PAGE_SIZE;
  g_ptr_array_add (packer->pages, page);
  return true;
}

static int
room_in (const WyrmPage *page)
{
  return page->capacity - wyrm_page_length (page) - page->reserved;
}

/* The largest n from least to most for which the n entries before end equal the n entries at
 * start, or -1 if there is none. */
static int
longest_overlap (const WyrmEntry *end, const WyrmEntry *start, int least, int most)
{
  for (int n = most; n >= MAX (least, 1); n--) {
    if (end[-n] == start[0] && end[-1] == start[n - 1] &&
        memcmp (end - n, start, n * sizeof *start) == 0)
      return n;
  }
  return least <= 0 ? 0 : -1;
}

static Choice
choose (const WyrmPage *page, const GPtrArray *waiting)
{
  Choice best = { .index = -1, .overlap = -1 };

  for (guint i = 0; i < waiting->len; i++) {
    const WyrmTable *table = g_ptr_array_index (waiting, i);
    const int most = MIN (table->length, wyrm_page_length (page));
    const int least = MAX (table->length - room_in (page), best.overlap + 1);
    const int behind = longest_overlap (&page->entries[page->end], table->entries, least, most);
    const int in_front = longest_overlap (&table->entries[table->length],
                                          &page->entries[page->first], MAX (least, 1), most);

    if (MAX (behind, in_front) >= 0)
      best = (Choice){ (int) i, MAX (behind, in_front), in_front > behind };
  }
  return best;
}

static void
fill_page (WyrmPacker *packer, guint index, GPtrArray *waiting)
{
  WyrmPage *page = wyrm_packer_page (packer, index);

  for (Choice choice; (choice = choose (page, waiting)).index >= 0;) {
    WyrmTable *table = g_ptr_array_remove_index (waiting, choice.index);

    if (choice.in_front)
      page->first -= table->length - choice.overlap;
    else
      page->end += table->length - choice.overlap;
    table->page = (int) index;
    table->offset = choice.in_front ? page->first : page->end - table->length;
    memcpy (&page->entries[table->offset], table->entries, table->length * sizeof (WyrmEntry));
  }
}

/* Places distinct tables. If they do not all fit, it leaves the pages as they were. */
static bool
place (WyrmPacker *packer, GPtrArray *tables)
{
  g_autoptr (GPtrArray) waiting = g_ptr_array_copy (tables, NULL, NULL);
  const guint n_pages = packer->pages->len;
  const guint oldest = n_pages - MIN (n_pages, OPEN_PAGES);
  int before[OPEN_PAGES][2];

  for (guint i = oldest; i < n_pages; i++) {
    before[i - oldest][0] = wyrm_packer_page (packer, i)->first;
    before[i - oldest][1] = wyrm_packer_page (packer, i)->end;
  }
  for (guint i = oldest; waiting->len > 0 && wyrm_packer_open_page (packer, i); i++)
    fill_page (packer, i, waiting);
  if (waiting->len == 0)
    return true;

  g_ptr_array_set_size (packer->pages, (int) n_pages);
  for (guint i = oldest; i < n_pages; i++) {
    wyrm_packer_page (packer, i)->first = before[i - oldest][0];
    wyrm_packer_page (packer, i)->end = before[i - oldest][1];
  }
  return false;
}

bool
wyrm_packer_add (WyrmPacker *packer, WyrmTable *const *tables, int n_tables)
{
  g_autoptr (GPtrArray) fresh = g_ptr_array_sized_new (n_tables);
  g_autofree const WyrmTable **twins = g_new (const WyrmTable *, n_tables);

  for (int i = 0; i < n_tables; i++) {
    twins[i] = g_hash_table_lookup (packer->distinct, tables[i]);
    if (twins[i] == NULL) {
      twins[i] = tables[i];
      g_hash_table_add (packer->distinct, tables[i]);
      g_ptr_array_add (fresh, tables[i]);
    }
  }
  if (!place (packer, fresh)) {
    for (guint i = 0; i < fresh->len; i++)
      g_hash_table_remove (packer->distinct, g_ptr_array_index (fresh, i));
    return false;
  }
  for (int i = 0; i < n_tables; i++) {
    tables[i]->page = twins[i]->page;
    tables[i]->offset = twins[i]->offset;
    g_ptr_array_add (packer->tables, tables[i]);
  }
  return true;
}

int
wyrm_packer_address (const WyrmPacker *packer, const WyrmTable *table)
{
  const WyrmPage *page = wyrm_packer_page (packer, table->page);

  return page->address + table->offset - page->first;
}

int
wyrm_packer_reserve (WyrmPacker *packer, int least, int unit, int *size)
{
  for (guint i = 0; wyrm_packer_open_page (packer, i); i++) {
    WyrmPage *page = wyrm_packer_page (packer, i);
    const int room = room_in (page);

    if (room >= least) {
      *size = MIN (*size, room / unit * unit);
      page->reserved += *size;
      return page->address + page->capacity - room;
    }
  }
  return -1;
}

int
wyrm_packer_table_bytes (const WyrmPacker *packer)
{
  int total = 0;

  for (guint i = 0; i < packer->pages->len; i++)
    total += wyrm_page_length (wyrm_packer_page (packer, i));
  return total;
}

int
wyrm_packer_reserved_bytes (const WyrmPacker *packer)
{
  int total = 0;

  for (guint i = 0; i < packer->pages->len; i++)
    total += wyrm_packer_page (packer, i)->reserved;
  return total;
}
