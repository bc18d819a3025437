/* Packs an export's tables as well as time allows. wyrm-packer.h must be quick enough to run
 * after every stroke; this tries many ways to fill each page, and may change flagged entries.
 *
 * The time is in proportion to the tables, and the result depends on nothing else.
 */
#pragma once

#include "export/tables/wyrm-packer.h"

/* Flags of an entry whose high or low nibble may become anything. With both, so may a colour. */
enum {
  WYRM_ENTRY_ANY_HIGH = 0x200,
  WYRM_ENTRY_ANY_LOW = 0x400,
  WYRM_ENTRY_ANY = WYRM_ENTRY_ANY_HIGH | WYRM_ENTRY_ANY_LOW,
};

/* There is at least one table. They are all of one length, and must outlive the result. packing is
 * a WYRM_PACKING_. Afterwards their entries have no flags, and are what the pages hold. */
WyrmPacker *wyrm_pack_tightly (const GPtrArray *tables, int packing);
