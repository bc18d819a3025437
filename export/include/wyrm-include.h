/* The include for dasm or ca65: the sprites' tables for a game's own kernel, in the document's
 * layout. docs/reference/labels.md describes its labels.
 *
 * Unless it has a preset's routine, it needs no other file. It sets no origin and no segment.
 */
#pragma once

#include "export/options/wyrm-export-options.h"

/* For ca65 if that is the options' format, and otherwise for dasm. */
GBytes *wyrm_include_write (const WyrmDocument *document, const WyrmExportOptions *options,
                            GError **error);

typedef enum {
  WYRM_COST_BITS, /* these three are before packing */
  WYRM_COST_COLORS,
  WYRM_COST_SHIFTS,
  WYRM_COST_PACKING, /* what sharing and overlapping save: 0 or less */
  WYRM_COST_FRAMES,  /* pointers and the other tables with an entry for each frame */
  WYRM_COST_CLIPS,
  WYRM_COST_ROUTINE,
  WYRM_COST_PADDING,
  WYRM_N_COSTS,
} WyrmCostPart;

/* The ROM that an include takes if it begins on a page. */
typedef struct WyrmCost {
  int parts[WYRM_N_COSTS];
  int total;
  bool overflows; /* it is not split, and no bank holds it */
} WyrmCost;

/* The same as wyrm_include_write, and fills in the cost. */
GBytes *wyrm_include_write_with_cost (const WyrmDocument *document,
                                      const WyrmExportOptions *options, WyrmCost *cost,
                                      GError **error);
