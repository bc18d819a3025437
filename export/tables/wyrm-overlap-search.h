/* Searches for places at which tables overlap most, with none across a page.
 *
 * The search is bounded by a count, so its answer depends only on its arguments. Answers are kept
 * for the life of the process, up to a limit, so that exporting again repeats no search for tables
 * that did not change. Any thread may call it.
 */
#pragma once

#include "export/tables/wyrm-packer.h"

/* Flags of an entry whose high or low nibble may become anything. With both, so may a colour. */
enum {
  WYRM_ENTRY_ANY_HIGH = 0x200,
  WYRM_ENTRY_ANY_LOW = 0x400,
  WYRM_ENTRY_ANY = WYRM_ENTRY_ANY_HIGH | WYRM_ENTRY_ANY_LOW,
  /* A nibble whose value is chosen after packing, so no other table may need a value there. */
  WYRM_ENTRY_LATER_HIGH = 0x800,
  WYRM_ENTRY_LATER_LOW = 0x1000,
  WYRM_ENTRY_FLAGS = WYRM_ENTRY_ANY | WYRM_ENTRY_LATER_HIGH | WYRM_ENTRY_LATER_LOW,
};

/* The bits of an entry that may not change. A shift that cannot show still may not become a colour:
 * a start is computed from it, and a colour's value depends on the TV standard. */
static inline WyrmEntry
wyrm_entry_fixed_bits (WyrmEntry entry)
{
  static const WyrmEntry masks[] = { 0x19FF, 0x19FF, 0x110F, 0x110F, 0x09F0, 0x09F0, 0x100, 0 };

  return masks[entry / WYRM_ENTRY_SWATCH % G_N_ELEMENTS (masks)];
}

/* Sets the page, from 0, and the offset in a WyrmPage's entries of each table. They are distinct
 * and of one length. budget is about how many places may be tried. */
void wyrm_overlap_search (const GPtrArray *tables, int budget);
