/* The one place where a sprite's rows become tables. A layout says which tables there are: an
 * include uses the document's, and each ROM and batari Basic a fixed one.
 *
 * Where a player's width is constant, one table of bits and one of colours serve all four
 * orientations. Where it changes from row to row, each orientation has its own. Facing left always
 * sets REFPx, so bits are stored unmirrored. A sprite with copies by row has only the orientation
 * in which it was drawn, since no HMOVE reaches as far as mirroring would move its rows.
 *
 * The other kinds have these roles, in this order, and no setups:
 *
 *   wide                          Column0 to Column5, Color
 *   playfield, mirror or repeat   PF0, PF1, PF2, Color, Background
 *   playfield, separate           PF0Left, PF1Left, PF2Left, PF0Right, PF1Right, PF2Right, Color,
 *                                 Background
 *
 * A playfield of 32 columns has no PF0, and its right half is reflected: PF2Right, then PF1Right.
 */
#pragma once

#include "export/tables/wyrm-conform.h"
#include "export/tables/wyrm-packer.h"
#include "model/wyrm-row-parts.h"

typedef struct {
  WyrmLayout layout;
  const char *target; /* translated, for errors: "a scene ROM"; NULL for "this layout" */
  WyrmNeeds needs;    /* of the target, beyond what the layout implies */
  bool steady;        /* applies wyrm_steady_rows first */
  bool mark_unseen;   /* flags the entries that cannot show, for wyrm_pack_tightly */
} WyrmTableOptions;

/* What a table is for. Every frame has one table of each role. */
typedef struct {
  WyrmTable like; /* its kind, field, player and orientation */
  bool dropped;   /* each frame's table is one entry repeated, so only the first is kept */
} WyrmTableRole;

/* How a kernel sets up one player for one field of a frame. */
typedef struct {
  int size;                       /* NUSIZx, with the copies, where it is constant */
  int start[WYRM_N_ORIENTATIONS]; /* clocks from the origin before any shift, -80 to 79 */
  /* For each orientation that has tables: the first lit row, or else the top one, and its index. */
  WyrmRow anchor[WYRM_N_ORIENTATIONS];
  int anchor_y[WYRM_N_ORIENTATIONS];
  int fixed_start[WYRM_N_ORIENTATIONS]; /* its position on the canvas, if the layout has one */
} WyrmPlayerSetup;

typedef struct {
  bool added[WYRM_MAX_FIELDS];
  WyrmPlayerSetup setups[WYRM_MAX_FIELDS][WYRM_MAX_PLAYERS];
  WyrmTable tables[]; /* by role */
} WyrmFrameTables;

typedef struct {
  const WyrmSprite *sprite; /* not owned */
  WyrmTableOptions options;
  WyrmLayout layout; /* the options', with nothing left AUTO and no facing that the sprite lacks */
  bool widths;       /* each row has its own NUSIZx, in a MOVE table */
  int length;        /* of every table: the rows and the padding */
  int n_orientations;
  GArray *roles;            /* of WyrmTableRole */
  WyrmFrameTables **frames; /* by index; NULL until a field of it is added */
  WyrmPacker *packer;       /* only in a packed set: the tables that are not dropped */
} WyrmTableSet;

/* The layout with AUTO, and a preset's routine, cut down to what the sprite's rules need. Without
 * this a set has colours and shifts for every row, as a ROM's kernel may want. */
WyrmLayout wyrm_layout_for_rules (const WyrmLayout *layout, const WyrmSprite *sprite);

/* A set with no tables yet, for a caller that adds the frames it needs and places them itself. */
WyrmTableSet *wyrm_table_set_new (const WyrmSprite *sprite, const WyrmTableOptions *options);
void wyrm_table_set_free (WyrmTableSet *set);
G_DEFINE_AUTOPTR_CLEANUP_FUNC (WyrmTableSet, wyrm_table_set_free)

/* Makes the tables and setups for one field of the frame at an index, unless the set has them.
 * Fails, naming the rows, if the layout cannot show them; the set is then of no further use. */
gboolean wyrm_table_set_add (WyrmTableSet *set, int frame, int field, GError **error);

/* A set with every frame added, and packed as the layout asks for the sprite's rules. The n_sprites
 * of its document share the effort. Its layout's start is FIXED or FRAME. */
WyrmTableSet *wyrm_table_set_new_packed (const WyrmSprite *sprite, const WyrmLayout *layout,
                                         guint n_sprites, GError **error);

/* Bytes from a packed set's first table to its last, with the gaps at the ends of pages. */
int wyrm_table_set_span (const WyrmTableSet *set);

/* The table of a kind for where's frame, field, player and orientation, or NULL if the layout has
 * none. That field must have been added. */
WyrmTable *wyrm_table_set_find (const WyrmTableSet *set, const WyrmTable *where,
                                WyrmTableKind kind);

/* Maps the ids of a sprite's frames to their indexes, for GPOINTER_TO_INT. */
GHashTable *wyrm_frame_indexes_new (const WyrmSprite *sprite);

static inline bool
wyrm_sprite_may_shift (const WyrmSprite *sprite)
{
  return wyrm_kind_has_rule (sprite->shape.kind, WYRM_RULE_SHIFTS) &&
         sprite->rules.shifts == WYRM_BY_ROW;
}

/* The orientations that have shifts of their own, and so can have one start for all frames. */
static inline int
wyrm_table_set_n_own_orientations (const WyrmTableSet *set)
{
  return set->widths ? set->n_orientations : MIN (set->n_orientations, 2);
}

static inline WyrmTableRole *
wyrm_table_set_role (const WyrmTableSet *set, guint index)
{
  return &g_array_index (set->roles, WyrmTableRole, index);
}

static inline WyrmTable *
wyrm_table_set_table (const WyrmTableSet *set, guint frame, guint role)
{
  return &set->frames[frame]->tables[role];
}

static inline WyrmPlayerSetup *
wyrm_table_set_setup (const WyrmTableSet *set, guint frame, int field, int player)
{
  return &set->frames[frame]->setups[field][player];
}
