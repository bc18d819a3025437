/* What the blocks of a batari Basic program say about its tables. */
#pragma once

#include "import/source/wyrm-source-private.h"

/* What owns the blocks that are not a player's. */
#define WYRM_BASIC_PLAYFIELD "playfield"
#define WYRM_BASIC_BACKGROUND "background"
#define WYRM_BASIC_HEIGHTS "heights"

typedef struct {
  char *name;   /* of its table */
  char *player; /* as in "player0" or "player1-3" */
  bool is_color;
  bool is_plain; /* one value: a colour from COLUP0 = $1C, or else a size from NUSIZ0 = 5 */
  WyrmText value;
  int row_bytes; /* of a playfield */
  int line;
  int section; /* counts the labels above it */
  WyrmSourceTable *table;
} WyrmBasicBlock;

/* Call it after the dasm reader has run. It gives each block's table its kind, row order and
 * colours. */
void wyrm_basic_declare (WyrmSource *source, WyrmNames *names, GArray *blocks, bool top_first);
