/* What the blocks of a batari Basic program say about its tables. */
#pragma once

#include "import/source/wyrm-source-private.h"

typedef struct {
  char *name;   /* of its table */
  char *player; /* as in "player0" or "player1-3" */
  bool is_color;
  bool is_plain;  /* one colour, from COLUP0 = $1C */
  WyrmText value; /* of that colour */
  int line;
  int section; /* counts the labels above it */
  WyrmSourceTable *table;
} WyrmBasicBlock;

/* Call it after the dasm reader has run. It gives each block's table its kind, row order and
 * colours. */
void wyrm_basic_declare (WyrmSource *source, WyrmNames *names, GArray *blocks, bool top_first);
