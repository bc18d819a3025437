/* A sprite's frames as the tables that a kernel reads: bottom row first, with HMOVE's nibbles.
 *
 * A sprite whose widths are constant has one picture for each field of a frame, and it serves all
 * four orientations. One with a width for each row has a picture for each orientation too.
 * Facing left always sets REFP, so bits are stored unmirrored.
 */
#pragma once

#include "model/wyrm-document.h"
#include "solve/wyrm-orient.h"

/* A byte, or WYRM_ENTRY_SWATCH plus a swatch's id. Colours stay names, so that tables pack the
 * same way for every TV standard. */
typedef uint16_t WyrmEntry;

enum {
  WYRM_ENTRY_SWATCH = 0x100,
  WYRM_ANY_ORIENTATION = -1,
  WYRM_BOTH_PLAYERS = -1, /* in place of a player: P0 in the high nibble and P1 in the low */
  WYRM_MAX_PLAYER_TABLES = 4,
};

typedef enum {
  WYRM_TABLE_BITS,  /* GRPx */
  WYRM_TABLE_COLOR, /* COLUPx */
  WYRM_TABLE_SHIFT, /* the HMPx that leads to the row from the one above; 0 for the top row */
  WYRM_TABLE_MOVE,  /* the row's NUSIZx, and the HMPx that leads to the row below */
} WyrmTableKind;

typedef struct {
  WyrmTableKind kind;
  int frame; /* an index */
  int field, player;
  int orientation; /* a WyrmOrientation, or WYRM_ANY_ORIENTATION */
  int length;
  WyrmEntry *entries;
  int page, offset; /* for the packer */
} WyrmTable;

/* Sets a table's entries from as many rows, top first as they appear on the screen. */
void wyrm_table_fill (WyrmTable *table, const WyrmRow *rows);

uint8_t wyrm_row_nusiz (const WyrmRow *row);

/* From the origin to a position on the canvas, the short way round the screen: -80 to 79. */
int wyrm_start_of (const WyrmSprite *sprite, int position);

/* Both fail, naming the sprite and a table's frame and field. */
gboolean wyrm_refuse_frame (const WyrmSprite *sprite, const WyrmTable *where, const char *why,
                            GError **error);
gboolean wyrm_refuse_mirror (const WyrmSprite *sprite, const WyrmTable *where, int row,
                             GError **error);

/* The tables that one TV frame may read, and that must therefore share a bank. */
typedef struct {
  /* For each player in turn: bits, colours, and then the moves or the shifts of each facing. */
  WyrmTable tables[WYRM_MAX_PLAYERS * WYRM_MAX_PLAYER_TABLES];
  int n_tables;
  /* From the origin to the TIA's position for the first row drawn, -80 to 79. */
  int start[WYRM_MAX_PLAYERS][WYRM_N_ORIENTATIONS];
  uint8_t size[WYRM_MAX_PLAYERS]; /* NUSIZx, where it is constant */
  int bank;                       /* for the linker */
  WyrmEntry entries[];
} WyrmFieldTables;

typedef struct {
  const WyrmSprite *sprite; /* not owned */
  bool widths;              /* a width for each row */
  bool flips;
  int pictures_per_field; /* one for each orientation, or one for all */
  int tables_per_player;
  GPtrArray *pictures; /* of WyrmFieldTables: by frame as added, then field, then orientation */
} WyrmTables;

/* No frames yet. flips must be false for a sprite that is never flipped. */
WyrmTables *wyrm_tables_new (const WyrmSprite *sprite, bool flips);
void wyrm_tables_free (WyrmTables *tables);
G_DEFINE_AUTOPTR_CLEANUP_FUNC (WyrmTables, wyrm_tables_free)

/* Appends the pictures of the frame at an index. Fails if it cannot be mirrored. */
gboolean wyrm_tables_add_frame (WyrmTables *tables, int frame, GError **error);

static inline WyrmFieldTables *
wyrm_tables_picture (const WyrmTables *tables, guint index)
{
  return g_ptr_array_index (tables->pictures, index);
}

static inline int
wyrm_tables_pictures_per_frame (const WyrmTables *tables)
{
  return tables->sprite->shape.n_fields * tables->pictures_per_field;
}

/* Maps the ids of a sprite's frames to their indexes, for GPOINTER_TO_INT. */
GHashTable *wyrm_frame_indexes_new (const WyrmSprite *sprite);

static inline WyrmOrientation
wyrm_step_orientation (const WyrmStep *step)
{
  return (step->flip_h ? WYRM_FLIP_H : 0) | (step->flip_v ? WYRM_FLIP_V : 0);
}
