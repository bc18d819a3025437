/* Packs an export's tables as well as time allows. wyrm-packer.h must be quick enough to run
 * after every stroke; this tries many ways to fill each page, and may change flagged entries.
 *
 * The time is in proportion to the tables, and the result depends on nothing else.
 */
#pragma once

#include "export/tables/wyrm-overlap-search.h"

/* Adds new pages with at least one table. The tables are all of one length, and must outlive the
 * packer. packing is a WYRM_PACKING_. The n_sprites of a large document share one effort. */
void wyrm_pack_tightly (WyrmPacker *packer, const GPtrArray *tables, int packing, guint n_sprites);

/* Takes the flags off the pages' entries, and gives each table the entries that its page holds. */
void wyrm_packer_settle (WyrmPacker *packer);
