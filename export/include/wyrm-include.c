#include "export/include/wyrm-include.h"

#include "export/asm/wyrm-asm-names.h"
#include "export/include/wyrm-index-tables.h"
#include "export/include/wyrm-routine.h"

typedef struct {
  WyrmListing listing;
  WyrmCost cost;
  GString *checks; /* of the current sprite, which follow all that they refer to */
  WyrmCode common;
} Include;

static void
write_introduction (WyrmListing *listing)
{
  wyrm_listing_printf (
      listing,
      "; Sprite tables for %s, exported by Wyrm. They are yours to use, with no\n"
      "; conditions. Include this file %s.\n"
      ";\n"
      "; Each table of a frame has a byte for each row, %s row first. Tables may\n"
      "; share their bytes, so edit the document, not this.\n"
      ";\n"
      ";   Bits    GRPx. To face left, set REFPx and use the Left tables.\n"
      ";   Color   COLUPx.\n"
      ";   Shift   The HMPx that leads to this row or the next: see shift_row below.\n"
      ";   Move    The same, with the row's NUSIZx.\n"
      ";   Start   Clocks from the origin to the player's position before any shift.\n"
      ";   Size    NUSIZx.\n"
      ";\n"
      "; \"Up\" is upside down. Labels ending in Lo, Hi or Ptr are pointers, by frame.\n",
      listing->ca65 ? "ca65" : "dasm",
      listing->ca65 && listing->layout.align != WYRM_ALIGN_NONE
          ? "in a segment that has align = $100"
          : "at any address, outside any loop or macro",
      listing->layout.order == WYRM_TOP_FIRST ? "top" : "bottom");
}

static void
add_cost (Include *include, WyrmCostPart part, int bytes)
{
  include->cost.parts[part] += bytes;
  include->cost.total += bytes;
}

/* ca65 does not know addresses, so it cannot skip to a page only where that is needed. */
static bool
begins_on_page (const WyrmListing *listing)
{
  return listing->layout.align == WYRM_ALIGN_PAGE ||
         (listing->layout.align == WYRM_ALIGN_NEEDED && listing->ca65);
}

static void
write_align (WyrmListing *listing)
{
  g_string_append (listing->text, listing->ca65 ? "    .align 256\n" : "    ALIGN 256\n");
}

/* Skips to the next page if this many bytes would cross into it. */
static void
keep_in_page (Include *include, int size)
{
  WyrmListing *listing = &include->listing;
  const int room = WYRM_PAGE_SIZE - include->cost.total % WYRM_PAGE_SIZE;

  if (listing->layout.align == WYRM_ALIGN_NONE || size <= 1 || size > WYRM_PAGE_SIZE)
    return;
  if (size > room)
    add_cost (include, WYRM_COST_PADDING, room);
  if (!begins_on_page (listing))
    wyrm_listing_printf (listing, "    IF [. & $FF] + %d > 256\n    ALIGN 256\n    ENDIF\n", size);
  else if (size > room)
    write_align (listing);
}

/* dasm's first pass may have wrong addresses, so each check refers to CHECKED, which is defined
 * after it and is therefore unknown until the second pass. */
static void
check_page (Include *include, const char *label, int size)
{
  if (size <= 1 || size > WYRM_PAGE_SIZE)
    return;
  if (include->listing.ca65)
    g_string_append_printf (include->checks,
                            "    .assert <%s + %d <= 256, error, \"%s crosses a page\"\n", label,
                            size, label);
  else
    g_string_append_printf (include->checks,
                            "    IF [%s & $FF] + %d > 256 * %s_CHECKED\n"
                            "    ECHO \"%s crosses a page\"\n    ERR\n    ENDIF\n",
                            label, size, include->listing.word, label);
}

static void
write_constants (WyrmListing *listing, const WyrmTableSet *set)
{
  const WyrmSprite *sprite = listing->sprite;
  const struct {
    const char *name;
    int value;
  } constants[] = {
    { "WIDTH", sprite->shape.width },
    { "HEIGHT", set->length },
    { "SCANLINES", sprite->row_scanlines },
    { "ORIGIN_X", sprite->origin_x },
    { "ORIGIN_Y", sprite->origin_y + set->layout.pad_above },
    { "PLAYERS", sprite->shape.n_players },
    { "FIELDS", sprite->shape.n_fields },
    { "FRAMES", (int) sprite->frames->len },
    { "CLIPS", (int) sprite->clips->len },
  };

  wyrm_listing_describe (listing, ";", ~(1U << WYRM_KEY_BASIC_KERNEL | 1U << WYRM_KEY_BASIC_PLAYER),
                         "");
  for (gsize i = 0; i < G_N_ELEMENTS (constants); i++)
    wyrm_listing_printf (listing, "%s_%s = %d\n", listing->word, constants[i].name,
                         constants[i].value);
  if (sprite->shape.kind == WYRM_KIND_PLAYFIELD)
    wyrm_listing_printf (listing, "%s_CTRLPF = %d\n", listing->word,
                         wyrm_playfield_is_reflected (sprite));
}

static void
write_list (Include *include, const WyrmList *list)
{
  g_string_append (include->listing.text, list->label);
  wyrm_listing_end_label (&include->listing);
  g_string_append (include->listing.text, list->lines->str);
  add_cost (include, list->of_clip ? WYRM_COST_CLIPS : WYRM_COST_FRAMES, list->size);
  if (include->listing.layout.checks)
    check_page (include, list->label, list->size);
}

/* Moves the largest lists that fit in room bytes to taken, and returns their size. */
static int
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
      return size;
    size += largest->size;
    g_ptr_array_add (taken, g_ptr_array_remove_index (lists, index));
  }
}

/* Writes the pages, and takes out the lists that it puts at their ends. */
static void
write_pages (Include *include, const WyrmTableSet *set, GPtrArray *lists)
{
  static const WyrmCostPart parts[] = { WYRM_COST_BITS,   WYRM_COST_COLORS, WYRM_COST_SHIFTS,
                                        WYRM_COST_SHIFTS, WYRM_COST_SHIFTS, WYRM_COST_COLORS };
  WyrmListing *listing = &include->listing;
  WyrmPacker *packer = set->packer;
  const bool fills =
      set->layout.align != WYRM_ALIGN_NONE && set->layout.packing < WYRM_PACKING_SHARE;

  wyrm_listing_printf (listing, "\n; The frames' tables: %d bytes.\n",
                       wyrm_packer_table_bytes (packer));
  wyrm_listing_sort (packer);
  for (guint i = 0; i < packer->tables->len; i++) {
    const WyrmTable *table = g_ptr_array_index (packer->tables, i);
    g_autofree char *label = wyrm_listing_dup_label (listing, table);

    add_cost (include, parts[table->kind], table->length);
    add_cost (include, WYRM_COST_PACKING, -table->length);
    if (listing->layout.checks)
      check_page (include, label, table->length);
  }
  for (guint i = 0; i < packer->pages->len; i++) {
    const int length = wyrm_page_length (wyrm_packer_page (packer, i));
    const int room = fills && i + 1 < packer->pages->len ? WYRM_PAGE_SIZE - length : 0;
    g_autoptr (GPtrArray) taken = g_ptr_array_new ();

    keep_in_page (include, length + take_lists (lists, room, taken));
    wyrm_listing_page (listing, packer, (int) i);
    add_cost (include, WYRM_COST_PACKING, length);
    for (guint n = 0; n < taken->len; n++)
      write_list (include, g_ptr_array_index (taken, n));
  }
}

static void
write_timed (Include *include, const WyrmCode *code)
{
  keep_in_page (include, code->size);
  g_string_append (include->listing.text, code->text->str);
  add_cost (include, WYRM_COST_ROUTINE, code->size);
  check_page (include, code->label, code->size);
}

static gboolean
write_routine (Include *include, const WyrmTableSet *set, GError **error)
{
  const WyrmRoutine *routine = wyrm_routine_find (set, error);
  const WyrmTemplateValues values = { set, .word = include->listing.word };
  g_autofree char *common_word = g_strconcat (set->layout.prefix, "Wyrm", NULL);

  if (routine == NULL)
    return FALSE;

  g_auto (WyrmCode) loading = wyrm_code_from_templates (routine->loading, &values);
  g_auto (WyrmCode) timed = wyrm_code_from_templates (routine->timed, &values);

  g_string_append (include->listing.text, loading.text->str);
  add_cost (include, WYRM_COST_ROUTINE, loading.size);
  write_timed (include, &timed);
  if (routine->common != NULL && include->common.text == NULL)
    include->common = wyrm_code_from_templates (routine->common,
                                                &(WyrmTemplateValues){ set, .word = common_word });
  return TRUE;
}

static gboolean
write_sprite (gpointer data, GError **error)
{
  Include *include = data;
  WyrmListing *listing = &include->listing;
  g_autoptr (WyrmTableSet) set =
      wyrm_table_set_new_packed (listing->sprite, &listing->document->layout, error);
  g_autofree char *name = wyrm_name_for_comment (listing->sprite->name);
  g_autofree char *title = g_strconcat ("Sprite ", name, NULL);

  if (set == NULL)
    return FALSE;
  listing->layout = set->layout;
  listing->layout.checks |=
      wyrm_layout_has_routine (&set->layout) && set->layout.align == WYRM_ALIGN_NONE;
  wyrm_listing_heading (listing, title);
  write_constants (listing, set);

  g_autoptr (GPtrArray) lists = wyrm_lists_new (listing, set);
  g_autoptr (GPtrArray) waiting = g_ptr_array_new ();

  g_ptr_array_extend (waiting, lists, NULL, NULL);
  write_pages (include, set, waiting);
  if (waiting->len > 0)
    wyrm_listing_printf (listing,
                         "\n; Tables with an entry for each frame, or each step of a clip.\n");
  for (guint i = 0; i < waiting->len; i++) {
    keep_in_page (include, ((const WyrmList *) waiting->pdata[i])->size);
    write_list (include, waiting->pdata[i]);
  }
  if (wyrm_layout_has_routine (&set->layout) && !write_routine (include, set, error))
    return FALSE;
  if (include->checks->len > 0)
    wyrm_listing_printf (listing, "\n; Crossing a page would cost a cycle.\n%s%s_CHECKED = 1\n",
                         include->checks->str, listing->word);
  g_string_truncate (include->checks, 0);
  return TRUE;
}

static void
include_clear (Include *include)
{
  wyrm_listing_clear (&include->listing);
  g_string_free (include->checks, TRUE);
  wyrm_code_clear (&include->common);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (Include, include_clear)

GBytes *
wyrm_include_write_with_cost (const WyrmDocument *document, const WyrmExportOptions *options,
                              WyrmCost *cost, GError **error)
{
  g_auto (Include) include = { .checks = g_string_new (NULL) };
  WyrmListing *listing = &include.listing;

  if (!wyrm_listing_begin (listing, document, options, error))
    return NULL;
  listing->ca65 = options->format == WYRM_FORMAT_CA65;
  write_introduction (listing);
  wyrm_listing_colors (listing, options->tv, true);
  if (begins_on_page (listing))
    write_align (listing);
  if (!wyrm_listing_each_sprite (listing, write_sprite, &include, error))
    return NULL;
  if (include.common.text != NULL)
    write_timed (&include, &include.common);
  *cost = include.cost;
  return wyrm_listing_finish (listing);
}

GBytes *
wyrm_include_write (const WyrmDocument *document, const WyrmExportOptions *options, GError **error)
{
  return wyrm_include_write_with_cost (document, options, &(WyrmCost){ 0 }, error);
}
