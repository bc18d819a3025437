/* Private to this folder. A plan is everything about a scene ROM but its program, for the linker to
 * write as bytes and for the source to write as text. 6502/scene-rom/settings.asm says what each
 * value means. */
#pragma once

#include "export/rom/wyrm-program.h"
#include "export/scene-rom/wyrm-animation-timer.h"
#include "export/scene-rom/wyrm-scene-rom.h"
#include "export/tables/wyrm-table.h"
#include "flicker/wyrm-analysis.h"

enum {
  WYRM_COLUMN_SIZE = 256,
  WYRM_RANGES_OF_X = 128, /* where they begin in ranges */
  WYRM_STILL_TIMER = WYRM_SCENE_ASM_RHYTHMS,
  WYRM_LARGE_BANK = 2, /* the first of the large sprite's */
  WYRM_N_LARGE_TABLES = WYRM_TABLE_SHIFT + 1,
  WYRM_MAX_LARGE_POSES = 192, /* more would not fit in that bank */
};

/* A pose's bits, colours or shifts, with an entry for each scanline. Poses share equal ones. */
typedef struct {
  WyrmTableKind kind;
  int length;
  WyrmEntry entries[WYRM_MAX_SCANLINES]; /* bottom row first */
  const WyrmSprite *sprite;              /* the first to use it */
  int address;                           /* of the bottom row */
  int bank;                              /* only for the large sprite */
} WyrmArt;

/* What a player shows during one step of a timer. */
typedef struct {
  int bits, colors; /* indexes in art */
  int position;     /* the TIA's, from the origin */
  int size;         /* NUSIZx */

  /* Where it comes from. anchor has the place and size of the frame's rows, before any flip. */
  const WyrmStep *step;
  int field;
  WyrmRow anchor;
} WyrmPose;

/* A clip as the objects that play it show it. */
typedef struct {
  const WyrmSprite *sprite;
  WyrmId clip;
  int field_frames; /* TV frames for which it shows each field; 0 if it has one */
  int object;       /* the first in the scene to play it */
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

/* What both players show of the large sprite. */
typedef struct {
  int frame, field; /* indexes */
  bool flip_h, flip_v;
  int positions[WYRM_MAX_PLAYERS]; /* the TIA's, from the origin, on the top line */
  /* P0's and then P1's, by WyrmTableKind: indexes in distinct, and in art once it has a bank. */
  int tables[WYRM_MAX_PLAYERS * WYRM_N_LARGE_TABLES];
  WyrmRow
      top_rows[WYRM_MAX_PLAYERS]; /* of the frame, before any flip, at the size of its lit rows */
  int bank;
} WyrmLargePose;

/* The large sprite's WyrmSceneClip follows the n_clips of the others, and has only its box. */
typedef struct {
  int object; /* the scene's index, or WYRM_NO_OBJECT */
  int n_steps, n_poses;
  WyrmPlayhead steps[WYRM_ANIMATION_TIMER_MAX_STEPS];
  WyrmLargePose poses[WYRM_MAX_LARGE_POSES];
  GArray *distinct; /* of WyrmArt */
  GArray *art;      /* the same by bank, with a copy in each bank that needs one */
} WyrmLargePlan;

typedef struct {
  const WyrmDocument *document; /* neither is owned */
  const WyrmScene *scene;
  WyrmTv tv;
  WyrmMethod method;
  WyrmSceneMotion motion;
  WyrmAnalysis *analysis;
  const WyrmProgram *program;
  int n_banks;
  WyrmLargePlan large;

  int n_clips, n_timers, n_poses;
  WyrmSceneClip clips[WYRM_SCENE_MAX_OBJECTS];
  int clip_of[WYRM_SCENE_MAX_OBJECTS]; /* by the scene's index */
  WyrmAnimationTimer timers[WYRM_SCENE_MAX_OBJECTS];
  WyrmPose poses[WYRM_COLUMN_SIZE];
  GArray *art; /* of WyrmArt */
  int art_bytes, art_room;

  int object_at[WYRM_SCENE_MAX_OBJECTS + 1]; /* the scene's index for each of the ROM's numbers */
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

/* For functions in which the plan is called plan. */
#define NUMBER(name) (plan->numbers[WYRM_SCENE_SETTING_##name])
#define SYMBOL(name) (plan->program->symbols[WYRM_SCENE_SYMBOL_##name])
#define PUT(name, index, value)                                                                    \
  wyrm_column_put (&plan->columns[WYRM_SCENE_COLUMN_##name], index, value)
#define GET(name, index) (plan->columns[WYRM_SCENE_COLUMN_##name].bytes[index])

static inline void
wyrm_column_put (WyrmColumn *column, int index, int value)
{
  column->bytes[index] = value & 0xFF;
  column->length = MAX (column->length, index + 1);
}

/* The clip of the object that has one of the ROM's numbers. */
static inline const WyrmSceneClip *
wyrm_scene_plan_clip_at (const WyrmScenePlan *plan, int number)
{
  return &plan->clips[plan->clip_of[plan->object_at[number]]];
}

/* NUSIZx. */
static inline int
wyrm_size_of_row (const WyrmRow *row)
{
  return row->width == 1 ? row->copies : row->width == 2 ? 5 : 7;
}

/* Returns the index, from first on, of a table with the same entries, which it appends if need be.
 */
int wyrm_art_share (GArray *tables, guint first, const WyrmArt *art);

/* The clip of one of the scene's objects, with no box yet. That grows with each row that is shown
 * on a line of the object's span, and must then be finished. */
WyrmSceneClip wyrm_scene_clip_new (const WyrmScenePlan *plan, int object, int timer);
void wyrm_scene_clip_widen (WyrmSceneClip *scene_clip, const WyrmRow *row, int line);
void wyrm_scene_clip_finish_box (WyrmSceneClip *scene_clip);

/* Checks that the lit rows of one player, in the frame at an index, all have the same copies, and
 * optionally the same width. The kernels set NUSIZx once. */
gboolean wyrm_scene_plan_check_sizes (const WyrmScenePlan *plan, int object, int frame, int player,
                                      const WyrmRow *rows, bool widths, GError **error);

/* Gives addresses to a bank's columns, none of which may cross a page. Returns the next one. */
int wyrm_scene_plan_place_columns (WyrmScenePlan *plan, int bank, int address);

/* The two halves of wyrm_scene_plan_new. The first fills clips, timers, poses and art; the second
 * fills the numbers, the ranges and the columns, except for the art's addresses. */
gboolean wyrm_scene_plan_add_art (WyrmScenePlan *plan, GError **error);
void wyrm_scene_plan_tabulate (WyrmScenePlan *plan);

/* The same for the large sprite, each after its counterpart, and then the choice of its banks. */
gboolean wyrm_scene_plan_add_large (WyrmScenePlan *plan, GError **error);
void wyrm_scene_plan_tabulate_large (WyrmScenePlan *plan);
gboolean wyrm_scene_plan_place_large (WyrmScenePlan *plan, GError **error);

/* Clocks from the large sprite's objectX to a player's position, 0 to 159. */
int wyrm_large_pose_offset (const WyrmScenePlan *plan, const WyrmLargePose *pose, int player);

/* Sets an error that names the object at one of the scene's indexes, and returns FALSE. */
gboolean wyrm_scene_plan_refuse (const WyrmScenePlan *plan, int object, GError **error, int code,
                                 const char *format, ...) G_GNUC_PRINTF (5, 6);
