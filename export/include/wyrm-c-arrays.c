#include "export/include/wyrm-c-arrays.h"

#include "export/include/wyrm-index-tables.h"
#include "export/include/wyrm-sections.h"

enum { ENTRIES_A_LINE = 4 };

static void
write_entries (WyrmListing *listing, const WyrmTable *table)
{
  for (int i = 0; i < table->length; i++) {
    const bool is_art = table->kind == WYRM_TABLE_BITS;

    g_string_append (listing->text, is_art || i % ENTRIES_A_LINE == 0 ? "  " : " ");
    if (is_art) {
      wyrm_listing_art (listing, table, i, ",");
      continue;
    }
    wyrm_listing_entry (listing, table->entries[i], listing->text);
    g_string_append (listing->text,
                     (i + 1) % ENTRIES_A_LINE == 0 || i + 1 == table->length ? ",\n" : ",");
  }
}

static void
write_alias (WyrmListing *listing, const WyrmTable *table, const char *label)
{
  const char *alias = g_hash_table_lookup (listing->aliases, table);

  if (alias != NULL)
    wyrm_listing_define (listing, alias, "%s", label);
}

/* An array for each table, or another name for an equal one. */
static void
write_by_frame (WyrmListing *listing, WyrmPacker *packer)
{
  g_autofree char *array = NULL;

  wyrm_listing_sort (packer);
  for (guint i = 0; i < packer->tables->len; i++) {
    const WyrmTable *table = g_ptr_array_index (packer->tables, i);
    const WyrmTable *before = i > 0 ? g_ptr_array_index (packer->tables, i - 1) : NULL;
    g_autofree char *label = wyrm_listing_dup_label (listing, table);

    if (before != NULL && before->page == table->page && before->offset == table->offset) {
      wyrm_listing_define (listing, label, "%s", array);
    } else {
      wyrm_listing_printf (listing, "const unsigned char %s[] = {\n", label);
      write_entries (listing, table);
      g_string_append (listing->text, "};\n");
      g_free (array);
      array = g_strdup (label);
    }
    write_alias (listing, table, label);
  }
}

/* Separate arrays need not follow each other, so the first frame's array holds every frame's. */
static void
write_by_kind (WyrmListing *listing, const WyrmPacker *packer)
{
  const int n_frames = (int) listing->sprite->frames->len;

  for (guint first = 0; first < packer->tables->len; first += n_frames) {
    const WyrmTable *const *tables = (const WyrmTable *const *) &packer->tables->pdata[first];
    g_autofree char *array = wyrm_listing_dup_label (listing, tables[0]);

    wyrm_listing_printf (listing, "const unsigned char %s[] = {\n", array);
    for (int frame = 0; frame < n_frames; frame++)
      write_entries (listing, tables[frame]);
    g_string_append (listing->text, "};\n");
    for (int frame = 0; frame < n_frames; frame++) {
      g_autofree char *label = wyrm_listing_dup_label (listing, tables[frame]);

      if (frame > 0)
        wyrm_listing_define (listing, label, "(%s + %d)", array, frame * tables[0]->length);
      write_alias (listing, tables[frame], label);
    }
  }
}

static void
write_section (WyrmListing *listing, const WyrmSection *section)
{
  wyrm_section_enter (section, listing);

  g_auto (WyrmLists) lists = wyrm_lists_new (listing, section->set);

  g_string_append_c (listing->text, '\n');
  if (listing->layout.grouping == WYRM_GROUPING_KIND)
    write_by_kind (listing, section->set->packer);
  else
    write_by_frame (listing, section->set->packer);
  for (guint i = 0; i < lists.lists->len; i++) {
    const WyrmList *list = g_ptr_array_index (lists.lists, i);

    wyrm_listing_printf (listing, "const %s char %s%s[] = {\n",
                         list->type == WYRM_LIST_SIGNED ? "signed" : "unsigned",
                         list->type == WYRM_LIST_ADDRESSES ? "*const " : "", list->label);
    wyrm_list_append (list, "  ", ",\n", listing->text);
    g_string_append (listing->text, "\n};\n");
  }
}

static void
suit_layout (WyrmLayout *layout)
{
  layout->preset = wyrm_layout_has_routine (layout) ? WYRM_PRESET_NONE : layout->preset;
  layout->pointers = MAX (layout->pointers, WYRM_POINTERS_WORDS);
  layout->packing = layout->grouping == WYRM_GROUPING_KIND
                        ? WYRM_PACKING_NONE
                        : MAX (layout->packing, WYRM_PACKING_SHARE);
  layout->align = WYRM_ALIGN_NONE;
  layout->checks = false;
  layout->split = WYRM_SPLIT_NONE;
}

GBytes *
wyrm_c_arrays_write (const WyrmDocument *document, const WyrmExportOptions *options, GError **error)
{
  g_auto (WyrmListing) listing;

  if (!wyrm_listing_begin (&listing, document, options, error))
    return NULL;
  listing.syntax = WYRM_SYNTAX_C;
  listing.brief = true;
  suit_layout (&listing.layout);
  wyrm_listing_printf (&listing,
                       "// Sprite tables for C, exported by Wyrm. They are yours to use, with no\n"
                       "// conditions. Each has a byte for each row, %s row first.\n",
                       listing.layout.order == WYRM_TOP_FIRST ? "top" : "bottom");
  wyrm_listing_colors (&listing, options->tv, true);

  g_autoptr (GPtrArray) sections = wyrm_sections_new (&listing, options, NULL, NULL, error);

  if (sections == NULL)
    return NULL;
  for (guint i = 0; i < sections->len; i++)
    write_section (&listing, g_ptr_array_index (sections, i));
  return wyrm_listing_finish (&listing);
}
