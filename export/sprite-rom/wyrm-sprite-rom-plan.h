/* Private to this folder. A plan says where everything goes in a sprite's test ROM.
 *
 * The linker turns a plan into bytes and the source writer turns it into text. Each bank has the
 * program, then pages of tables, whose gaps hold the frames' records and runs of steps.
 * export/6502/sprite-rom/memory.asm gives the layout of both.
 */
#pragma once

#include "export/rom/wyrm-backdrop-screen.h"
#include "export/rom/wyrm-program.h"
#include "export/sprite-rom/wyrm-sprite-rom.h"
#include "export/tables/wyrm-table-set.h"
#include "model/wyrm-mover.h"

enum { WYRM_STEP_SIZE = 4 }; /* bytes of a STEP, a LAUNCH_AT or a GO_TO */

typedef struct {
  int bank, address;
} WyrmBankAddress;

/* One position of one clip. Ping-pong clips are written out. */
typedef struct {
  int clip; /* an index */
  int position;
  int next;      /* the index of the step that follows */
  bool stranded; /* the step that should follow is not linked, so this one repeats */
  int record;    /* the index of its frame's record */
  WyrmBankAddress place;
} WyrmRomStep;

/* Steps that lie together, and the GO_TO after them. */
typedef struct {
  int first, count;
} WyrmRun;

/* The tables that one TV frame may read, which must therefore share a bank: those of one field of a
 * frame, and of one orientation if each row has its own width. */
typedef struct {
  int frame, field, orientation;
  int bank;
} WyrmTableGroup;

/* One player's part of a frame's record: the addresses of some tables, and then some bytes. In the
 * kinds that are not players, it is the only part. */
typedef struct {
  WyrmTable *tables[WYRM_N_DIGITS + 1];
  int n_tables;
  uint8_t bytes[WYRM_N_ORIENTATIONS + 1]; /* one start, or each orientation's and then NUSIZx */
  int n_bytes;
} WyrmPlayerRecord;

/* What one TV frame shows of the sprite. */
typedef struct {
  const WyrmFrame *frame;
  WyrmPlacement placement;
  int score;
} WyrmRomPicture;

typedef struct {
  char *(*constants) (const WyrmRomPlan *plan); /* of the program's variant */
  WyrmPlayerRecord (*record) (const WyrmRomPlan *plan, const WyrmTableGroup *group, int player);
  void (*draw) (const WyrmRomPlan *plan, const WyrmDocument *document,
                const WyrmRomPicture *picture, uint8_t *screen);
  bool flies;    /* otherwise it moves only up and down */
  bool shifts;   /* it strobes HMOVE on every line, and can draw the fireball */
  bool is_score; /* every step shows the same record, which has the ten digits */
} WyrmKernel;

const WyrmKernel *wyrm_rom_kernel (const WyrmSprite *sprite, bool over_playfield);

enum { WYRM_BACKDROP_TABLES = 8 };

/* The pages that end every bank, as draw-backdrop.asm describes them. */
typedef struct {
  WyrmEntry tables[WYRM_BACKDROP_TABLES][WYRM_PAGE_SIZE];
  int length;
  bool row_colors; /* the sprite's colours change from row to row */
} WyrmRomBackdrop;

struct WyrmRomPlan {
  WyrmSprite *sprite;
  WyrmTv tv;
  const WyrmKernel *kernel;
  const WyrmProgram *program;
  WyrmRomBackdrop *backdrop;    /* or NULL */
  const char *backdrop_refusal; /* as in WyrmRom */
  uint8_t settings[WYRM_SPRITE_N_SETTINGS];
  int fire_clip; /* the index of the first with a launch point, or -1 */
  WyrmMotionTable motion;
  GArray *steps;                   /* of WyrmRomStep */
  int clip_starts[WYRM_MAX_CLIPS]; /* indexes of steps */
  bool flips;
  WyrmTableSet *tables;
  int groups_per_record;
  GArray *groups;   /* of WyrmTableGroup, by record */
  GArray *records;  /* of WyrmBankAddress, one for each frame that a step shows */
  GArray *runs;     /* of WyrmRun */
  GPtrArray *banks; /* of WyrmPacker, as many as the cartridge has */
};

/* shortfall is as in WyrmRom, and is needed only with options->around. */
WyrmRomPlan *wyrm_rom_plan_new (const WyrmDocument *document, const WyrmSprite *sprite,
                                const WyrmRomOptions *options, GError **shortfall, GError **error);
void wyrm_rom_plan_free (WyrmRomPlan *plan);
G_DEFINE_AUTOPTR_CLEANUP_FUNC (WyrmRomPlan, wyrm_rom_plan_free)

/* Adds or drops empty banks, for a cartridge of 1, 2, 4 or 8. */
void wyrm_rom_plan_set_banks (WyrmRomPlan *plan, guint n_banks);

/* Puts a playfield behind the sprite, which it replaces by one of a scanline a row. If the kernel
 * cannot draw both, it changes nothing and returns a translated sentence that says why. */
const char *wyrm_rom_plan_add_backdrop (WyrmRomPlan *plan, const WyrmSprite *playfield);

/* These two fill steps and clip_starts. The second takes up to n_steps from a playhead on. */
void wyrm_rom_list_all_steps (WyrmRomPlan *plan);
void wyrm_rom_list_steps_from (WyrmRomPlan *plan, const WyrmPlayhead *playhead, int n_steps);

/* The index of the step at a playhead, or at the nearest that the sprite has; -1 if not linked. */
int wyrm_rom_find_step (const WyrmRomPlan *plan, const WyrmPlayhead *playhead);

/* The document's step behind one of the plan's. */
const WyrmStep *wyrm_rom_step_source (const WyrmRomPlan *plan, const WyrmRomStep *step);

/* Whether the ROM has a launch point for a step. */
bool wyrm_rom_step_launches (const WyrmRomPlan *plan, const WyrmStep *step);

/* A STEP's flags, and its bytes with any LAUNCH_AT. */
int wyrm_rom_step_flags (const WyrmRomPlan *plan, const WyrmRomStep *step);
int wyrm_rom_step_size (const WyrmRomPlan *plan, const WyrmRomStep *step);

/* The flags of a clip's GO_TO at ClipStarts: WYRM_SPRITE_ASM_LAUNCH if it has a launch point, or 0.
 */
int wyrm_rom_clip_flags (const WyrmRomPlan *plan, int clip);

/* Fills the WYRM_STEP_SIZE bytes of a LAUNCH_AT. */
void wyrm_rom_launch_point (const WyrmRomPlan *plan, const WyrmStep *step, uint8_t *bytes);

static inline WyrmRomStep *
wyrm_rom_step (const WyrmRomPlan *plan, int index)
{
  return &g_array_index (plan->steps, WyrmRomStep, index);
}

static inline WyrmBankAddress
wyrm_rom_record (const WyrmRomPlan *plan, int index)
{
  return g_array_index (plan->records, WyrmBankAddress, index);
}

static inline const WyrmTableGroup *
wyrm_rom_group (const WyrmRomPlan *plan, int record, int index)
{
  return &g_array_index (plan->groups, WyrmTableGroup, record * plan->groups_per_record + index);
}

static inline WyrmPacker *
wyrm_rom_bank (const WyrmRomPlan *plan, int index)
{
  return g_ptr_array_index (plan->banks, index);
}
