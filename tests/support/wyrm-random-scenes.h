/* Seeded random scenes that a scene ROM can show. */
#pragma once

#include "model/wyrm-document.h"

typedef enum {
  WYRM_SPREAD_OUT,
  WYRM_ON_ONE_LINE, /* the foes keep one top as they move */
  WYRM_IN_A_HEAP,   /* on the ship, so that they collide at once and whenever they come back */
  WYRM_IN_A_COLUMN, /* most keep to it, and a few bullets fly across */
  WYRM_N_ARRANGEMENTS,
} WyrmArrangement;

extern const char *const wyrm_arrangement_names[WYRM_N_ARRANGEMENTS];

typedef struct {
  WyrmArrangement arrangement;
  int n_objects;   /* two parts of a ship, and then foes and bullets in turn */
  int least, most; /* rows */
  int speed;       /* the most, in sixteenths; 0 for a still scene */
  /* Any width, origin and timing, flips, two fields, tall rows, and scenery. */
  bool varied;
  /* Unless it is 0, the object at the index large has this many rows, shifted, for both players. */
  int large_rows, large;
  bool favored;
} WyrmSceneSpec;

/* Each object has a sprite of its own, in two colours of its own: see wyrm_scenes_owner. Every row
 * is lit in a scene that is not varied. */
WyrmDocument *wyrm_scenes_new (guint32 seed, WyrmSceneSpec spec);

/* The object that has a TIA value in NTSC and PAL. */
static inline int
wyrm_scenes_owner (int color)
{
  return color / 4 - 8;
}
