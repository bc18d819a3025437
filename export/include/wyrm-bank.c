#include "export/include/wyrm-bank.h"

#include "export/include/wyrm-index-tables.h"
#include "export/include/wyrm-routine.h"

static bool
is_ca65 (const WyrmListing *listing)
{
  return listing->syntax == WYRM_SYNTAX_CA65;
}

static void
add_cost (WyrmBank *bank, WyrmCostPart part, int bytes)
{
  bank->cost.parts[part] += bytes;
  bank->cost.total += bytes;
}

/* ca65 does not know addresses, so it cannot skip to a page only where that is needed. */
static bool
begins_on_page (const WyrmListing *listing)
{
  return listing->layout.align == WYRM_ALIGN_PAGE ||
         (listing->layout.align == WYRM_ALIGN_NEEDED && is_ca65 (listing));
}

static void
write_align (WyrmListing *listing)
{
  g_string_append (listing->text, is_ca65 (listing) ? "    .align 256\n" : "    ALIGN 256\n");
}

static int
room_in_page (const WyrmBank *bank)
{
  return WYRM_PAGE_SIZE - bank->cost.total % WYRM_PAGE_SIZE;
}

/* Skips to the next page if this many bytes would cross into it. */
static void
keep_in_page (WyrmBank *bank, int size)
{
  WyrmListing *listing = bank->listing;
  const int room = room_in_page (bank);

  if (listing->layout.align == WYRM_ALIGN_NONE || size <= 1 || size > WYRM_PAGE_SIZE)
    return;
  if (size > room)
    add_cost (bank, WYRM_COST_PADDING, room);
  if (!begins_on_page (listing))
    wyrm_listing_printf (listing, "    IF [. & $FF] + %d > 256\n    ALIGN 256\n    ENDIF\n", size);
  else if (size > room)
    write_align (listing);
}

/* dasm's first pass may have wrong addresses, so each check refers to CHECKED, which is defined
 * after it and is therefore unknown until the second pass. */
static void
check_page (WyrmBank *bank, const char *label, int size)
{
  if (size <= 1 || size > WYRM_PAGE_SIZE)
    return;
  if (is_ca65 (bank->listing))
    g_string_append_printf (bank->checks,
                            "    .assert <%s + %d <= 256, error, \"%s crosses a page\"\n", label,
                            size, label);
  else
    g_string_append_printf (bank->checks,
                            "    IF [%s & $FF] + %d > 256 * %s_CHECKED\n"
                            "    ECHO \"%s crosses a page\"\n    ERR\n    ENDIF\n",
                            label, size, bank->listing->word, label);
}

static void
write_list (WyrmBank *bank, const WyrmList *list)
{
  WyrmListing *listing = bank->listing;
  const bool on_one_line = listing->brief && wyrm_list_is_one_line (list);

  g_string_append (listing->text, list->label);
  wyrm_listing_end_label (listing);
  g_string_truncate (listing->text, listing->text->len - on_one_line);
  wyrm_list_append (list, list->type == WYRM_LIST_ADDRESSES ? "    .word " : "    .byte ", "\n",
                    listing->text);
  g_string_append_c (listing->text, '\n');
  add_cost (bank, list->of_clip ? WYRM_COST_CLIPS : WYRM_COST_FRAMES, list->size);
  if (listing->layout.checks)
    check_page (bank, list->label, list->size);
}

/* A brief listing keeps as many lists together as fit in what is left of a page, or in a new one.
 * It then needs fewer tests for the end of a page. */
static void
write_lists (WyrmBank *bank, const GPtrArray *array)
{
  const WyrmList *const *lists = (const WyrmList *const *) array->pdata;

  if (array->len > 0)
    wyrm_listing_printf (bank->listing,
                         "\n; Tables with an entry for each frame, or each step of a clip.\n");
  for (guint i = 0, end = 0; i < array->len; i++) {
    if (i == end) {
      int size = lists[end++]->size;
      const int room = size <= room_in_page (bank) ? room_in_page (bank) : WYRM_PAGE_SIZE;

      while (bank->listing->brief && end < array->len && size + lists[end]->size <= room)
        size += lists[end++]->size;
      keep_in_page (bank, size);
    }
    write_list (bank, lists[i]);
  }
}

static int
size_of (const GPtrArray *lists)
{
  int size = 0;

  for (guint i = 0; i < lists->len; i++)
    size += ((const WyrmList *) g_ptr_array_index (lists, i))->size;
  return size;
}

/* Moves the largest lists that fit in room bytes to taken. */
static void
take_lists (GPtrArray *lists, int room, GPtrArray *taken)
{
  for (int size = 0;;) {
    const WyrmList *largest = NULL;
    guint index = 0;

    for (guint i = 0; i < lists->len; i++) {
      const WyrmList *list = g_ptr_array_index (lists, i);

      if (size + list->size <= room && (largest == NULL || list->size > largest->size)) {
        largest = list;
        index = i;
      }
    }
    if (largest == NULL)
      return;
    size += largest->size;
    g_ptr_array_add (taken, g_ptr_array_remove_index (lists, index));
  }
}

/* Writes the pages, and takes out the lists that it puts at their ends. */
static void
write_pages (WyrmBank *bank, const WyrmTableSet *set, GPtrArray *lists)
{
  WyrmListing *listing = bank->listing;
  WyrmPacker *packer = set->packer;
  const bool fills = set->layout.align != WYRM_ALIGN_NONE &&
                     set->layout.packing < WYRM_PACKING_SHARE &&
                     set->layout.grouping == WYRM_GROUPING_FRAME;

  wyrm_listing_printf (listing, "\n; The frames' tables: %d bytes.\n",
                       wyrm_packer_table_bytes (packer));
  wyrm_listing_sort (packer);
  for (guint i = 0; i < packer->tables->len; i++) {
    const WyrmTable *table = g_ptr_array_index (packer->tables, i);
    g_autofree char *label = wyrm_listing_dup_label (listing, table);

    add_cost (bank,
              table->kind == WYRM_TABLE_BITS    ? WYRM_COST_BITS
              : wyrm_table_holds_colors (table) ? WYRM_COST_COLORS
                                                : WYRM_COST_SHIFTS,
              table->length);
    add_cost (bank, WYRM_COST_PACKING, -table->length);
    if (listing->layout.checks)
      check_page (bank, label, table->length);
  }
  for (guint i = 0; i < packer->pages->len; i++) {
    const int length = wyrm_page_length (wyrm_packer_page (packer, i));
    const bool is_last = i + 1 == packer->pages->len;
    /* A sprite that fits in one page with its lists needs only one test for the page's end. */
    const bool takes_all =
        listing->brief && is_last && length + size_of (lists) <= room_in_page (bank);
    const int room = fills && !is_last ? WYRM_PAGE_SIZE - length : 0;
    g_autoptr (GPtrArray) taken = g_ptr_array_new ();

    while (takes_all && lists->len > 0)
      g_ptr_array_add (taken, g_ptr_array_remove_index (lists, 0));
    take_lists (lists, room, taken);
    keep_in_page (bank, length + size_of (taken));
    wyrm_listing_page (listing, packer, (int) i);
    add_cost (bank, WYRM_COST_PACKING, length);
    for (guint n = 0; n < taken->len; n++)
      write_list (bank, g_ptr_array_index (taken, n));
  }
}

static void
write_code (WyrmBank *bank, const WyrmCode *code, bool is_timed)
{
  if (is_timed)
    keep_in_page (bank, code->size);
  g_string_append (bank->listing->text, code->text->str);
  add_cost (bank, WYRM_COST_ROUTINE, code->size);
  if (is_timed)
    check_page (bank, code->label, code->size);
}

static gboolean
write_routine (WyrmBank *bank, const WyrmTableSet *set, GHashTable *constants, GError **error)
{
  const WyrmRoutine *routine = wyrm_routine_find (set, bank->listing->sprites, error);

  if (routine == NULL)
    return FALSE;

  g_autofree char *key = *routine->timed != '\0' ? wyrm_routine_key (routine, set) : NULL;
  const WyrmTemplateValues values = { set, bank->listing->word, constants,
                                      key ? g_hash_table_lookup (bank->routines, key) : NULL };
  g_auto (WyrmCode) loading = wyrm_code_from_templates (routine->loading, &values);
  g_auto (WyrmCode) timed = wyrm_routine_timed_code (routine, &values, &loading);

  write_code (bank, &loading, false);
  if (routine->placing != NULL && values.owner == NULL) {
    g_auto (WyrmCode) placing = wyrm_code_from_templates (routine->placing, &values);

    write_code (bank, &placing, true);
  }
  write_code (bank, &timed, values.owner == NULL);
  if (key != NULL && values.owner == NULL)
    g_hash_table_insert (bank->routines, g_steal_pointer (&key), (char *) values.word);
  return TRUE;
}

static void
write_checks (WyrmBank *bank)
{
  if (bank->checks->len > 0)
    wyrm_listing_printf (bank->listing,
                         "\n; Crossing a page would cost a cycle.\n%s%s_CHECKED = 1\n",
                         bank->checks->str, bank->listing->word);
  g_string_truncate (bank->checks, 0);
}

void
wyrm_bank_begin (WyrmBank *bank, WyrmListing *listing)
{
  *bank = (WyrmBank){ listing, .checks = g_string_new (NULL),
                      .routines = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL) };
  if (begins_on_page (listing))
    write_align (listing);
}

gboolean
wyrm_bank_add (WyrmBank *bank, const WyrmSection *section, GError **error)
{
  WyrmListing *listing = bank->listing;
  const WyrmTableSet *set = section->set;
  const bool has_routine = set != NULL && wyrm_layout_has_routine (&set->layout);

  wyrm_section_enter (section, listing);
  listing->layout.checks |= has_routine && listing->layout.align == WYRM_ALIGN_NONE;

  g_auto (WyrmLists) lists = wyrm_lists_new (listing, set);
  g_autoptr (GPtrArray) waiting = g_ptr_array_new ();

  if (section->first_frame >= 0)
    wyrm_listing_printf (listing, "%s_FIRST_FRAME = %d\n", listing->word, section->first_frame);
  g_ptr_array_extend (waiting, lists.lists, NULL, NULL);
  if (set != NULL)
    write_pages (bank, set, waiting);
  write_lists (bank, waiting);
  if (has_routine && !write_routine (bank, set, lists.constants, error))
    return FALSE;
  write_checks (bank);
  return TRUE;
}

void
wyrm_bank_clear (WyrmBank *bank)
{
  g_string_free (bank->checks, TRUE);
  g_hash_table_unref (bank->routines);
}
