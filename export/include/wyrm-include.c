#include "export/include/wyrm-include.h"

#include "export/include/wyrm-bank.h"
#include "model/wyrm-error.h"

#include <glib/gi18n.h>

static void
write_introduction (WyrmListing *listing)
{
  const bool ca65 = listing->syntax == WYRM_SYNTAX_CA65;

  wyrm_listing_printf (listing,
                       "; Sprite tables for %s, exported by Wyrm. They are yours to use, with no\n"
                       "; conditions. Include this file %s.\n%s"
                       "; Each table of a frame has a byte for each row, %s row first.",
                       ca65 ? "ca65" : "dasm",
                       ca65 && listing->layout.align != WYRM_ALIGN_NONE
                           ? "in a segment that has align = $100"
                           : "at any address, outside any loop or macro",
                       listing->brief ? "" : ";\n",
                       listing->layout.order == WYRM_TOP_FIRST ? "top" : "bottom");
  g_string_append (
      listing->text,
      listing->brief
          ? "\n"
          : " Tables may\n"
            "; share their bytes, so edit the document, not this.\n"
            ";\n"
            ";   Bits    GRPx. To face left, set REFPx and use the Left tables.\n"
            ";   Color   COLUPx.\n"
            ";   Shift   The HMPx that leads to this row or the next: see shift_row below.\n"
            ";   Move    The same, with the row's NUSIZx.\n"
            ";   Start   Clocks from the origin to the player's position before any shift.\n"
            ";   Size    NUSIZx.\n"
            ";\n"
            "; \"Up\" is upside down. Labels ending in Lo, Hi or Ptr are pointers, by frame.\n");
}

/* Writes n sections as one bank, and adds to a cost. Returns the bank's bytes, or -1. */
static int
write_bank (WyrmListing *listing, const WyrmSection *const *sections, guint n, WyrmCost *cost,
            GError **error)
{
  g_auto (WyrmBank) bank;

  wyrm_bank_begin (&bank, listing);
  for (guint i = 0; i < n; i++) {
    if (!wyrm_bank_add (&bank, sections[i], error))
      return -1;
  }
  for (WyrmCostPart part = 0; part < WYRM_N_COSTS; part++)
    cost->parts[part] += bank.cost.parts[part];
  cost->total += bank.cost.total;
  return bank.cost.total;
}

/* Here and below, a scratch listing borrows all but its text, which is thrown away. */
static int
measure (const WyrmSection *section, gpointer listing, GError **error)
{
  g_autoptr (GString) text = g_string_new (NULL);
  WyrmListing scratch = *(const WyrmListing *) listing;

  scratch.text = text;
  return write_bank (&scratch, &section, 1, &(WyrmCost){ 0 }, error);
}

/* How many of n sections one bank holds. It always takes the first. */
static guint
count_fitting (const WyrmListing *listing, const WyrmSection *const *sections, guint n)
{
  g_autoptr (GString) text = g_string_new (NULL);
  WyrmListing scratch = *listing;
  g_auto (WyrmBank) bank;
  guint count = 0;

  scratch.text = text;
  wyrm_bank_begin (&bank, &scratch);
  while (count < n && wyrm_bank_add (&bank, sections[count], NULL) &&
         bank.cost.total <= wyrm_bank_capacity (&listing->layout))
    count++;
  return MAX (count, 1);
}

static gboolean
write_banks (WyrmListing *listing, const GPtrArray *array, WyrmCost *cost, GError **error)
{
  const WyrmSection *const *sections = (const WyrmSection *const *) array->pdata;
  const bool ca65 = listing->syntax == WYRM_SYNTAX_CA65;
  const char *endif = ca65 ? "    .endif" : "    ENDIF";

  wyrm_listing_printf (
      listing,
      "\n; Include this file in each bank, after setting WYRM_BANK to 0, 1 and so "
      "on:\n;     WYRM_BANK %s 0\n%s WYRM_BANK\nWYRM_BANK %s -1 ; all of them\n%s\n",
      ca65 ? ".set" : "SET", ca65 ? "    .ifndef" : "    IFNCONST", ca65 ? ".set" : "SET", endif);
  for (guint first = 0, n = 0, number = 0; first < array->len; first += n, number++) {
    n = count_fitting (listing, &sections[first], array->len - first);
    wyrm_listing_printf (listing,
                         ca65 ? "\n    .if WYRM_BANK = %u || WYRM_BANK < 0\n"
                              : "\n    IF WYRM_BANK == %u || WYRM_BANK < 0\n",
                         number);
    for (guint i = first; i < first + n; i++)
      wyrm_listing_printf (listing, "%s_BANK = %u\n", sections[i]->word, number);

    const int size = write_bank (listing, &sections[first], n, cost, error);

    if (size < 0)
      return FALSE;
    wyrm_listing_printf (listing, "%s ; bank %u: %d bytes\n", endif, number, size);
  }
  return TRUE;
}

static gboolean
write_whole (WyrmListing *listing, const GPtrArray *sections, const WyrmExportOptions *options,
             WyrmCost *cost, GError **error)
{
  const int capacity = wyrm_bank_capacity (&listing->layout);

  if (write_bank (listing, (const WyrmSection *const *) sections->pdata, sections->len, cost,
                  error) < 0)
    return FALSE;
  cost->overflows = cost->total > capacity;
  if (cost->overflows)
    wyrm_export_warn (
        options,
        _ ("The tables take %d bytes, but a bank has room for %d. The layout can "
           "split them across banks by clip or by frame (split=clip or split=frame)."),
        cost->total, capacity);
  return TRUE;
}

/* ca65 refuses to define a constant twice, as a file that is included in each bank would. */
static void
write_colors (WyrmListing *listing, WyrmTv tv)
{
  const bool guarded =
      listing->syntax == WYRM_SYNTAX_CA65 && listing->layout.split != WYRM_SPLIT_NONE;

  if (guarded)
    wyrm_listing_printf (listing, "    .ifndef %s_TV\n", listing->word);
  wyrm_listing_colors (listing, tv, true);
  if (guarded)
    wyrm_listing_printf (listing, "    .endif\n");
}

GBytes *
wyrm_include_write_with_cost (const WyrmDocument *document, const WyrmExportOptions *options,
                              WyrmCost *cost, GError **error)
{
  g_auto (WyrmListing) listing;
  WyrmCost counted = { 0 };

  if (!wyrm_listing_begin (&listing, document, options, error))
    return NULL;
  listing.syntax = options->format == WYRM_FORMAT_CA65 ? WYRM_SYNTAX_CA65 : WYRM_SYNTAX_DASM;
  write_introduction (&listing);
  write_colors (&listing, options->tv);

  g_autoptr (GPtrArray) sections = wyrm_sections_new (&listing, options, measure, &listing, error);

  if (sections == NULL)
    return NULL;
  if (listing.layout.split == WYRM_SPLIT_NONE
          ? !write_whole (&listing, sections, options, &counted, error)
          : !write_banks (&listing, sections, &counted, error)) {
    wyrm_listing_blame (&listing, error);
    return NULL;
  }
  *cost = counted;
  return wyrm_listing_finish (&listing);
}

GBytes *
wyrm_include_write (const WyrmDocument *document, const WyrmExportOptions *options, GError **error)
{
  return wyrm_include_write_with_cost (
      document, options, options->cost != NULL ? options->cost : &(WyrmCost){ 0 }, error);
}
