/* A table: the values that a kernel writes to one TIA register, one for each row of a frame. */
#pragma once

#include "model/wyrm-document.h"
#include "solve/wyrm-orient.h"

/* A byte, or WYRM_ENTRY_SWATCH plus a swatch's id. A colour is kept as its swatch, so that tables
 * pack the same way for every TV standard. The id 0 is the document's background. */
typedef uint16_t WyrmEntry;

enum {
  WYRM_ENTRY_SWATCH = 0x100,
  WYRM_ANY_ORIENTATION = -1,
  WYRM_BOTH_PLAYERS = -1, /* in place of a player: P0 in the high nibble and P1 in the low */
};

typedef enum {
  WYRM_TABLE_BITS,  /* GRPx, or PFx */
  WYRM_TABLE_COLOR, /* COLUPx, or COLUPF */
  WYRM_TABLE_SHIFT, /* HMPx; the layout's shift_row says whether it leads to the row or from it */
  WYRM_TABLE_MOVE,  /* the same, with the row's NUSIZx in the low nibble */
  WYRM_TABLE_SIZE,  /* NUSIZx, for copies by row where there is no MOVE */
  WYRM_TABLE_BACKGROUND, /* COLUBK */
  WYRM_N_TABLE_KINDS,
} WyrmTableKind;

typedef struct {
  WyrmTableKind kind;
  const char *name; /* static; as in its label, without the orientation: "P0Shift", "PF1Left" */
  int frame;        /* an index */
  int field;
  int player;      /* a track; 0 in the kinds that are not players */
  int part;        /* in those kinds, which of a row's bitmaps it is, from the left */
  int left, right; /* the clocks of the canvas that a bitmap can light */
  int orientation; /* a WyrmOrientation, or WYRM_ANY_ORIENTATION */
  int length;
  WyrmEntry *entries;
  int page, offset; /* for the packer */
} WyrmTable;

/* Whether it is anything but players with the rules { 0 }, as all sprites of version 1 are. */
static inline bool
wyrm_sprite_has_rules (const WyrmSprite *sprite)
{
  return sprite->shape.kind != WYRM_KIND_PLAYERS ||
         memcmp (&sprite->rules, &(WyrmRules){ 0 }, sizeof (WyrmRules)) != 0;
}

static inline bool
wyrm_table_holds_colors (const WyrmTable *table)
{
  return table->kind == WYRM_TABLE_COLOR || table->kind == WYRM_TABLE_BACKGROUND;
}

static inline WyrmOrientation
wyrm_step_orientation (const WyrmStep *step)
{
  return (step->flip_h ? WYRM_FLIP_H : 0) | (step->flip_v ? WYRM_FLIP_V : 0);
}
