/* A table: the values that a kernel writes to one TIA register, one for each row of a frame. */
#pragma once

#include "model/wyrm-document.h"
#include "solve/wyrm-orient.h"

/* A byte, or WYRM_ENTRY_SWATCH plus a swatch's id. A colour is kept as its swatch, so that tables
 * pack the same way for every TV standard. */
typedef uint16_t WyrmEntry;

enum {
  WYRM_ENTRY_SWATCH = 0x100,
  WYRM_ANY_ORIENTATION = -1,
  WYRM_BOTH_PLAYERS = -1, /* in place of a player: P0 in the high nibble and P1 in the low */
};

typedef enum {
  WYRM_TABLE_BITS,  /* GRPx */
  WYRM_TABLE_COLOR, /* COLUPx */
  WYRM_TABLE_SHIFT, /* HMPx; the layout's shift_row says whether it leads to the row or from it */
  WYRM_TABLE_MOVE,  /* the same, with the row's NUSIZx in the low nibble */
} WyrmTableKind;

typedef struct {
  WyrmTableKind kind;
  int frame; /* an index */
  int field, player;
  int orientation; /* a WyrmOrientation, or WYRM_ANY_ORIENTATION */
  int length;
  WyrmEntry *entries;
  int page, offset; /* for the packer */
} WyrmTable;

static inline WyrmOrientation
wyrm_step_orientation (const WyrmStep *step)
{
  return (step->flip_h ? WYRM_FLIP_H : 0) | (step->flip_v ? WYRM_FLIP_V : 0);
}
