#include "export/tables/wyrm-overlap-search.h"

enum {
  /* Tables that compete for a page. Fewer do in a large sprite, so that the time stays bounded. */
  LEAST_WINDOW = 16,
  MOST_WINDOW = 192,
  WINDOW_BUDGET = 1 << 16,
  WORD_BITS = 64,
  OFFSET_WORDS = 2 * WYRM_PAGE_SIZE / WORD_BITS + 2,
  MOST_KEPT_BYTES = 16 << 20,
};

/* A bit for each offset in a page's entries. */
typedef struct {
  uint64_t words[OFFSET_WORDS];
} Offsets;

/* The tables that compete for the next page. Each keeps a slot until it is placed. */
typedef struct {
  int length, n_slots, n_words;
  WyrmTable *tables[MOST_WINDOW];      /* by slot */
  int order[MOST_WINDOW], n_competing; /* the slots, in the order of their tables */
  WyrmEntry *masks;                    /* for each slot, its entries' fixed bits */
  /* For each two slots a and b, n_words in which bit n is set if b disagrees with a when it begins
   * n - length entries after it. A table suits a page just where it agrees with each table there.
   */
  uint64_t *clashes;
} Window;

/* One way to fill a page. */
typedef struct {
  int first, end, n_placed;
  int offsets[MOST_WINDOW]; /* by slot, or -1 */
} Attempt;

static uint64_t *
clashes_of (const Window *window, int a, int b)
{
  return &window->clashes[(gsize) (a * window->n_slots + b) * window->n_words];
}

/* Notes each distance at which b, beginning that far after a, disagrees with it. */
static void
compare (const Window *window, int a, int b)
{
  const int length = window->length;
  const WyrmEntry *first = window->tables[a]->entries, *second = window->tables[b]->entries;
  const WyrmEntry *first_mask = &window->masks[(gsize) a * length];
  const WyrmEntry *second_mask = &window->masks[(gsize) b * length];
  uint64_t *after = clashes_of (window, a, b), *before = clashes_of (window, b, a);

  for (int distance = 0; distance < length; distance++) {
    /* Tables tend to be blank at their ends, so the comparison begins halfway. */
    const int shared = length - distance;
    int at = shared / 2, left = shared;

    while (left > 0 &&
           !((first[distance + at] ^ second[at]) & first_mask[distance + at] & second_mask[at])) {
      at = at + 1 == shared ? 0 : at + 1;
      left--;
    }
    after[(length + distance) / WORD_BITS] |= (uint64_t) (left > 0)
                                              << (length + distance) % WORD_BITS;
    before[shared / WORD_BITS] |= (uint64_t) (left > 0) << shared % WORD_BITS;
  }
}

static void
admit (Window *window, int slot, WyrmTable *table)
{
  window->tables[slot] = table;
  for (int i = 0; i < window->length; i++)
    window->masks[slot * window->length + i] = wyrm_entry_fixed_bits (table->entries[i]);
  for (int i = 0; i < window->n_competing; i++) {
    const int other = window->order[i];

    memset (clashes_of (window, slot, other), 0, window->n_words * sizeof (uint64_t));
    memset (clashes_of (window, other, slot), 0, window->n_words * sizeof (uint64_t));
    compare (window, slot, other);
    compare (window, other, slot);
  }
  window->order[window->n_competing++] = slot;
}

static inline void
bar (Offsets *barred, const uint64_t *clashes, int n_words, unsigned from)
{
  uint64_t *words = &barred->words[from / WORD_BITS];
  const unsigned shift = from % WORD_BITS;

  for (int i = 0; i < n_words; i++) {
    words[i] |= clashes[i] << shift;
    words[i + 1] |= clashes[i] >> 1 >> (WORD_BITS - 1 - shift);
  }
}

/* How far up, or down, from an offset the nearest lies that is not barred. */
static inline int
distance_up (const Offsets *barred, unsigned from)
{
  unsigned word = from / WORD_BITS;
  uint64_t open = ~barred->words[word] & UINT64_MAX << from % WORD_BITS;

  while (open == 0)
    open = ~barred->words[++word];
  return (int) (word * WORD_BITS + __builtin_ctzll (open) - from);
}

static inline int
distance_down (const Offsets *barred, unsigned from)
{
  unsigned word = from / WORD_BITS;
  uint64_t open = ~barred->words[word] & UINT64_MAX >> (WORD_BITS - 1 - from % WORD_BITS);

  while (open == 0)
    open = ~barred->words[--word];
  return (int) (from - (word * WORD_BITS + WORD_BITS - 1 - __builtin_clzll (open)));
}

/* Finds an offset at which a table adds fewer bytes to a page than *growth, and lowers *growth to
 * that number. Returns -1 if there is none. */
static inline int
find_place (const Attempt *page, const Offsets *barred, int length, int *growth)
{
  const int last = page->end - length;
  int down = distance_down (barred, last - 1) + 1, up = distance_up (barred, page->first + 1) + 1;

  /* Wholly inside the page. Places far from both ends were tried when the page was shorter. */
  if (MIN (down, up) <= MIN (length, last - page->first)) {
    *growth = 0;
    return down <= up ? last - down : page->first + up;
  }
  up = distance_up (barred, last);
  down = distance_down (barred, page->first);
  if (MIN (down, up) >= *growth)
    return -1;
  *growth = MIN (down, up);
  return up <= down ? last + up : page->first - down;
}

/* Begins with one table, then keeps adding the one that takes the fewest new bytes. */
static void
try_page (Attempt *page, const Window *window, int opener)
{
  const int length = window->length;
  Offsets barred[MOST_WINDOW];

  page->first = page->end = WYRM_PAGE_SIZE;
  page->n_placed = 0;
  memset (page->offsets, -1, sizeof page->offsets);
  memset (barred, 0, window->n_slots * sizeof *barred);
  for (int chosen = opener, offset = WYRM_PAGE_SIZE; chosen >= 0;) {
    const int placed = chosen, from = offset - length;

    page->first = MIN (page->first, offset);
    page->end = MAX (page->end, offset + length);
    page->offsets[placed] = offset;
    page->n_placed++;

    int growth = MIN (length, WYRM_PAGE_SIZE - (page->end - page->first)) + 1;

    chosen = -1;
    for (int i = 0; i < window->n_competing; i++) {
      const int slot = window->order[i];

      if (page->offsets[slot] >= 0)
        continue;
      bar (&barred[slot], clashes_of (window, placed, slot), window->n_words, from);

      const int place = growth > 0 ? find_place (page, &barred[slot], length, &growth) : -1;

      if (place >= 0) {
        chosen = slot;
        offset = place;
      }
    }
  }
}

/* Of two pages with as many tables, the longer leaves better overlaps for the pages to come. */
static bool
is_better (const Attempt *attempt, const Attempt *best, bool last)
{
  const int longer = (attempt->end - attempt->first) - (best->end - best->first);

  if (attempt->n_placed != best->n_placed)
    return attempt->n_placed > best->n_placed;
  return last ? longer < 0 : longer > 0;
}

static Attempt
best_page (const Window *window, int n_attempts, int n_unplaced)
{
  Attempt best = { 0 }, attempt;

  for (int i = 0; i < MIN (n_attempts, window->n_competing); i++) {
    try_page (&attempt, window, window->order[i]);
    if (is_better (&attempt, &best, attempt.n_placed == n_unplaced))
      best = attempt;
  }
  return best;
}

static void
search (WyrmTable *const *tables, int n, int budget)
{
  const int size = MIN (n, CLAMP (WINDOW_BUDGET / n, LEAST_WINDOW, MOST_WINDOW));
  const int n_attempts = MAX (1, budget / n / size / MAX (1, n / MOST_WINDOW));
  const int length = tables[0]->length, n_words = (2 * length + WORD_BITS - 1) / WORD_BITS;
  g_autofree WyrmEntry *masks = g_new (WyrmEntry, (gsize) size * length);
  g_autofree uint64_t *clashes = g_new (uint64_t, (gsize) size * size * n_words);
  Window window = { length, size, n_words, .masks = masks, .clashes = clashes };
  int next = 0;

  for (; next < size; next++)
    admit (&window, next, tables[next]);
  for (int page = 0; window.n_competing > 0; page++) {
    const Attempt best = best_page (&window, n_attempts, window.n_competing + n - next);
    const int n_competed = window.n_competing;
    int freed[MOST_WINDOW], n_freed = 0;

    window.n_competing = 0;
    for (int i = 0; i < n_competed; i++) {
      const int slot = window.order[i];

      window.tables[slot]->page = page;
      window.tables[slot]->offset = best.offsets[slot];
      if (best.offsets[slot] < 0)
        window.order[window.n_competing++] = slot;
      else
        freed[n_freed++] = slot;
    }
    for (int i = 0; i < n_freed && next < n; i++)
      admit (&window, freed[i], tables[next++]);
  }
}

typedef struct {
  int page, offset;
} Place;

G_LOCK_DEFINE_STATIC (kept);
static GHashTable *kept; /* a question's bytes to its tables' places */
static gsize kept_bytes;

static GBytes *
question_new (WyrmTable *const *tables, guint n, int budget)
{
  GByteArray *bytes = g_byte_array_new ();

  g_byte_array_append (bytes, (const guint8 *) (int[]){ budget, tables[0]->length },
                       2 * sizeof (int));
  for (guint i = 0; i < n; i++)
    g_byte_array_append (bytes, (const guint8 *) tables[i]->entries,
                         tables[i]->length * sizeof (WyrmEntry));
  return g_byte_array_free_to_bytes (bytes);
}

static bool
recall (GBytes *question, WyrmTable *const *tables, guint n)
{
  G_LOCK (kept);

  const Place *places = kept != NULL ? g_hash_table_lookup (kept, question) : NULL;
  const bool found = places != NULL;

  for (guint i = 0; found && i < n; i++) {
    tables[i]->page = places[i].page;
    tables[i]->offset = places[i].offset;
  }
  G_UNLOCK (kept);
  return found;
}

static void
keep (GBytes *question, WyrmTable *const *tables, guint n)
{
  const gsize size = g_bytes_get_size (question) + n * sizeof (Place);
  Place *places = g_new (Place, n);

  for (guint i = 0; i < n; i++)
    places[i] = (Place){ tables[i]->page, tables[i]->offset };
  G_LOCK (kept);
  if (kept == NULL)
    kept =
        g_hash_table_new_full (g_bytes_hash, g_bytes_equal, (GDestroyNotify) g_bytes_unref, g_free);
  kept_bytes += size;
  if (kept_bytes > MOST_KEPT_BYTES) {
    g_hash_table_remove_all (kept);
    kept_bytes = size;
  }
  g_hash_table_insert (kept, g_bytes_ref (question), places);
  G_UNLOCK (kept);
}

void
wyrm_overlap_search (const GPtrArray *array, int budget)
{
  WyrmTable *const *tables = (WyrmTable *const *) array->pdata;
  g_autoptr (GBytes) question = question_new (tables, array->len, budget);

  if (recall (question, tables, array->len))
    return;
  search (tables, (int) array->len, budget);
  keep (question, tables, array->len);
}
