/* One sprite's tables as a layout asks for them, packed, with what a kernel needs for each frame.
 */
#pragma once

#include "export/tables/wyrm-packer.h"

/* What a table is for. Every frame has one table of each role. */
typedef struct {
  WyrmTable like; /* its kind, field, player and orientation */
  bool dropped;   /* each frame's table is one entry repeated, so only the first is kept */
} WyrmTableRole;

/* One player in one field of a frame. */
typedef struct {
  int size;                       /* NUSIZx, where it is constant */
  int start[WYRM_N_ORIENTATIONS]; /* from the origin to its position before any shift */
} WyrmPlayerSetup;

typedef struct {
  const WyrmSprite *sprite; /* not owned */
  WyrmLayout layout;        /* with nothing left AUTO, and no facing that the sprite lacks */
  int length;               /* of every table: the rows and the padding */
  int n_orientations;
  GArray *roles;     /* of WyrmTableRole */
  WyrmTable *tables; /* by frame, then role */
  WyrmEntry *entries;
  WyrmPlayerSetup *setups; /* by frame, then field, then player */
  WyrmPacker *packer;      /* of the tables that are not dropped */
} WyrmTableSet;

/* Fails, naming the rows, if the layout cannot show a frame. */
WyrmTableSet *wyrm_table_set_new (const WyrmSprite *sprite, const WyrmLayout *layout,
                                  GError **error);
void wyrm_table_set_free (WyrmTableSet *set);
G_DEFINE_AUTOPTR_CLEANUP_FUNC (WyrmTableSet, wyrm_table_set_free)

/* From the first byte of the tables to the last, with the gaps at the ends of pages. */
int wyrm_table_set_span (const WyrmTableSet *set);

static inline WyrmTableRole *
wyrm_table_set_role (const WyrmTableSet *set, guint index)
{
  return &g_array_index (set->roles, WyrmTableRole, index);
}

static inline WyrmTable *
wyrm_table_set_table (const WyrmTableSet *set, guint frame, guint role)
{
  return &set->tables[frame * set->roles->len + role];
}

static inline WyrmPlayerSetup *
wyrm_table_set_setup (const WyrmTableSet *set, guint frame, int field, int player)
{
  const WyrmShape shape = set->sprite->shape;

  return &set->setups[(frame * shape.n_fields + field) * shape.n_players + player];
}
