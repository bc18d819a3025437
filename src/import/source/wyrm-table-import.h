/* Makes sprites from picked tables. An option that is not given is guessed, with a note. */
#pragma once

#include "import/source/wyrm-pick.h"

typedef enum {
  WYRM_PACKED_UNKNOWN,
  WYRM_PACKED_TABLE,   /* a table for each player, with the step in the high nibble */
  WYRM_PACKED_NIBBLES, /* one table, with P0 in the high nibble and P1 in the low */
  WYRM_PACKED_NUSIZ,   /* the step in the high nibble, and the row's width in the low three bits */
} WyrmShiftPacking;

typedef enum { WYRM_MOVES_UNKNOWN, WYRM_MOVES_THIS_ROW, WYRM_MOVES_NEXT_ROW } WyrmShiftTiming;

/* Zero leaves a setting to the file, or to a guess. */
typedef struct {
  WyrmRowOrder order;
  int frame_height, row_scanlines;
  int pixel_width;
  int canvas_width; /* at least */
  WyrmShiftPacking packing;
  WyrmShiftTiming timing;
  bool has_gap;
  int gap;         /* clocks from P0 to P1, before any shift */
  bool one_sprite; /* and not one for each group of labels */
  bool has_tv;
  WyrmTv tv;
  WyrmImportTarget target;
  bool stays_plain; /* players with no shift table get the rules that keep them so */
} WyrmTableImportOptions;

/* The notes include the source's own. */
WyrmImport *wyrm_import_tables (const WyrmTableImportOptions *settings, const WyrmSource *source,
                                const GArray *picks, GError **error);

/* A new text such as "2 sprites, 9 frames". */
char *wyrm_table_import_summary (const WyrmImport *import);
