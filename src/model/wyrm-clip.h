/* A named animation: frames of one sprite, in any order, each held for a time. */
#pragma once

#include "model/wyrm-const.h"
#include "model/wyrm-frame.h"
#include "tv/wyrm-tv.h"

typedef enum {
  WYRM_CLIP_LOOP,
  WYRM_CLIP_PING_PONG, /* there and back, showing each end once */
  WYRM_CLIP_ONCE,      /* stays on its last step */
  WYRM_CLIP_NEXT,      /* goes on to another clip */
} WyrmClipMode;

/* The modes as files spell them, ending in NULL. */
extern const char *const wyrm_clip_mode_ids[];

typedef struct {
  WyrmId frame;
  uint8_t hold;      /* TV frames, at least 1 */
  uint8_t hold_50hz; /* 0: the same as hold */
  bool flip_h, flip_v;
  bool launches;              /* a fireball leaves as this step begins */
  int16_t launch_x, launch_y; /* clocks and rows from the origin, before any flip */
} WyrmStep;

typedef struct {
  WyrmId id;
  char *name; /* owned */
  WyrmClipMode mode;
  WyrmId next;   /* the clip that follows, in WYRM_CLIP_NEXT; otherwise 0 */
  GArray *steps; /* of WyrmStep; a finished document has at least one */
} WyrmClip;

WyrmClip *wyrm_clip_new (WyrmId id, const char *name);
WyrmClip *wyrm_clip_copy (const WyrmClip *clip);
void wyrm_clip_free (WyrmClip *clip);

/* Appends a plain step, and returns it until the next change to the clip. */
WyrmStep *wyrm_clip_add_step (WyrmClip *clip, WyrmId frame, int hold);

#define wyrm_clip_step(clip, index)                                                                \
  WYRM_PART_OF (WyrmClip, clip, WyrmStep, &g_array_index ((clip)->steps, WyrmStep, index))

/* The step's hold under a standard. */
int wyrm_step_hold (const WyrmStep *step, WyrmTv tv);
