/* Private to this folder. A plan is everything about a scene ROM but its program, for the linker to
 * write as bytes and for the source to write as text. 6502/scene-rom/settings.asm says what each
 * value means. */
#pragma once

#include "export/rom/wyrm-program.h"
#include "export/scene-rom/wyrm-animation-timer.h"
#include "export/tables/wyrm-table.h"
#include "flicker/wyrm-scene-motion.h"

enum {
  WYRM_COLUMN_SIZE = 256,
  WYRM_RANGES_OF_X = 128, /* where they begin in ranges */
  WYRM_STILL_TIMER = WYRM_SCENE_ASM_RHYTHMS,
};

/* A pose's bits or colours, with an entry for each scanline. Poses share equal ones. */
typedef struct {
  bool is_colors;
  int length;
  WyrmEntry entries[WYRM_MAX_SCANLINES]; /* bottom row first */
  const WyrmSprite *sprite;              /* the first to use it */
  int address;                           /* of the bottom row */
} WyrmArt;

/* What a player shows during one step of a timer. */
typedef struct {
  int bits, colors; /* indexes in art */
  int position;     /* the TIA's, from the origin */
  int width;        /* clocks a pixel */

  /* Where it comes from. left is that of the frame's rows, before any flip. */
  const WyrmStep *step;
  int field, left;
} WyrmPose;

/* A clip as the objects that play it show it. */
typedef struct {
  const WyrmSprite *sprite;
  WyrmId clip;
  int object; /* the first in the scene to play it */
  int timer;
  int first_pose; /* of one for each step of the timer */
  /* The box around all that it lights: clocks from the origin, and lines from the top of its span.
   * Both ends are inside, and right < left if it is blank. */
  int left, right, top, bottom;
} WyrmSceneClip;

typedef struct {
  int length, address;
  uint8_t bytes[WYRM_COLUMN_SIZE];
} WyrmColumn;

typedef struct {
  const WyrmDocument *document; /* neither is owned */
  const WyrmScene *scene;
  WyrmTv tv;
  WyrmMethod method;
  WyrmSceneMotion motion;

  int n_clips, n_timers, n_poses;
  WyrmSceneClip clips[WYRM_SCENE_ASM_MAX_OBJECTS];
  int clip_of[WYRM_SCENE_ASM_MAX_OBJECTS]; /* by the scene's index */
  WyrmAnimationTimer timers[WYRM_SCENE_ASM_MAX_OBJECTS];
  WyrmPose poses[WYRM_COLUMN_SIZE];
  GArray *art; /* of WyrmArt */
  int art_bytes, art_room;

  int object_at[WYRM_SCENE_ASM_MAX_OBJECTS +
                1]; /* the scene's index for each of the ROM's numbers */
  uint8_t numbers[WYRM_SCENE_N_SETTINGS];
  WyrmColumn columns[WYRM_SCENE_N_COLUMNS];
  int by_address[WYRM_SCENE_N_COLUMNS];
  int n_placed;
  uint8_t ranges[WYRM_COLUMN_SIZE];
} WyrmScenePlan;

WyrmScenePlan *wyrm_scene_plan_new (const WyrmDocument *document, const WyrmScene *scene, WyrmTv tv,
                                    WyrmMethod method, GError **error);
void wyrm_scene_plan_free (WyrmScenePlan *plan);
G_DEFINE_AUTOPTR_CLEANUP_FUNC (WyrmScenePlan, wyrm_scene_plan_free)

static inline WyrmArt *
wyrm_scene_plan_art (const WyrmScenePlan *plan, guint index)
{
  return &g_array_index (plan->art, WyrmArt, index);
}

/* The address just past the top row. */
static inline int
wyrm_art_end (const WyrmArt *art)
{
  return art->address + art->length;
}

/* The two halves of wyrm_scene_plan_new. The first fills clips, timers, poses and art; the second
 * fills the numbers, the ranges and the columns, except for the art's addresses. */
gboolean wyrm_scene_plan_add_art (WyrmScenePlan *plan, GError **error);
void wyrm_scene_plan_tabulate (WyrmScenePlan *plan);

/* Sets an error that names the object at one of the scene's indexes, and returns FALSE. */
gboolean wyrm_scene_plan_refuse (const WyrmScenePlan *plan, int object, GError **error, int code,
                                 const char *format, ...) G_GNUC_PRINTF (5, 6);
