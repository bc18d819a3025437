/* Shares the two players among a screenful of objects, one TV frame at a time.
 *
 * The caller owns the WyrmScheduler. It holds no pointers, so assignment takes a snapshot.
 *
 *   wyrm_scheduler_init (&scheduler, &options, n_objects);
 *   for (each TV frame)
 *     wyrm_scheduler_step (&scheduler, spans, drawn_by);
 *
 * One two-player object may be the large one, which the method does not see. With nothing beside
 * it, it is always shown. Otherwise it is shown once the objects beside it have had a turn each, on
 * average, or on two steps of three if it is favoured. Such a step is contested, and the method
 * then leaves those objects out.
 *
 * The scene ROM runs the same methods on the 6507, and makes the same choices. All four take one
 * TV frame a step there; two_frames shows what a slower game would do.
 */
#pragma once

#include "model/wyrm-scene.h"

/* The scanlines that the scene ROM's kernel needs between two objects on one player. */
enum { WYRM_KERNEL_GAP = 10 };

enum { WYRM_NO_OBJECT = -1 };

/* The turns of a favoured object for each one of those beside it. */
enum { WYRM_FAVORED_TURNS = 2 };

/* What an object needs of the players. */
typedef struct {
  int top, height; /* scanlines */
  int n_players;   /* 1 or 2 */
} WyrmSpan;

/* Flags for the players that draw an object on one frame; 0 if it is hidden. */
typedef uint8_t WyrmDrawnBy;

enum { WYRM_BY_P0 = 1, WYRM_BY_P1 = 2, WYRM_BY_BOTH = 3 };

typedef struct {
  WyrmMethod method;
  int gap;         /* scanlines, or WYRM_GAP_OF_KERNEL */
  bool one_player; /* P0 alone, so that a two-player object never appears */
  bool two_frames; /* every choice is shown for two TV frames */
} WyrmFlickerOptions;

static inline int
wyrm_flicker_gap (const WyrmFlickerOptions *options)
{
  return options->gap == WYRM_GAP_OF_KERNEL ? WYRM_KERNEL_GAP : options->gap;
}

typedef struct {
  WyrmFlickerOptions options;
  int n_objects;
  int frame;                       /* TV frames stepped so far */
  uint8_t order[WYRM_MAX_OBJECTS]; /* the method's list, as the last step left it */

  /* Private. */
  WyrmDrawnBy drawn_by[WYRM_MAX_OBJECTS];
  bool had_turn[WYRM_MAX_OBJECTS];
  uint8_t round[WYRM_MAX_OBJECTS];
  bool unseen[WYRM_MAX_OBJECTS];
  int next;
  int n_listed; /* the entries of order that the method uses; the large object follows them */
  int large;    /* or WYRM_NO_OBJECT */
  int credit;   /* turns that the objects beside it have had since its own */
  bool favored, contested;
} WyrmScheduler;

void wyrm_scheduler_init (WyrmScheduler *scheduler, const WyrmFlickerOptions *options,
                          int n_objects);

/* Makes a two-player object the large one, before the first step. */
void wyrm_scheduler_set_large (WyrmScheduler *scheduler, int object, bool favored);

/* Chooses for the next TV frame. Both arrays have n_objects entries. Objects may move or change
 * size between calls; at two frames a step, the spans of odd frames are not looked at. */
void wyrm_scheduler_step (WyrmScheduler *scheduler, const WyrmSpan *spans, WyrmDrawnBy *drawn_by);
