/* What an artist should know first about a scene's flicker, for the lab and the command line. */
#pragma once

#include "flicker/wyrm-advice.h"

/* Nothing in it is owned. */
typedef struct {
  const WyrmDocument *document; /* both NULL for objects that have no sprites */
  const WyrmScene *scene;
  const WyrmSceneMotion *motion;
  WyrmFlickerOptions options;
  const WyrmAnalysis *analysis; /* under those options */
} WyrmFlickerCase;

typedef enum { WYRM_REMEDY_NONE, WYRM_REMEDY_MOVE, WYRM_REMEDY_FAIR } WyrmRemedyKind;

typedef struct {
  WyrmRemedyKind kind;
  WyrmMove move;
} WyrmRemedy;

/* One sentence: what flickers, how badly, and what would help most. That goes in *remedy too. */
char *wyrm_flicker_summary (const WyrmFlickerCase *flicker, WyrmRemedy *remedy);

/* What favouring the large object gains it and costs the others, whether or not it is favoured.
 * NULL if there is none, or nothing is ever beside it. */
char *wyrm_flicker_price_of_favor (const WyrmFlickerCase *flicker);

/* What a method does, in a few translated words. */
const char *wyrm_method_description (WyrmMethod method);
