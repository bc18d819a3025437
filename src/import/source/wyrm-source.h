/* The tables of bytes in a programmer's file, and what each is likely to be.
 *
 * It reads dasm source, batari Basic, C arrays and Atari Dev Studio's .spe. A fault in one table
 * invalidates only that table; the whole file is refused only past a limit. A source does not
 * change once read, so threads may share it.
 */
#pragma once

#include "import/wyrm-import.h"

typedef enum {
  WYRM_SOURCE_BITMAP,
  WYRM_SOURCE_COLORS,
  WYRM_SOURCE_SHIFTS,
  WYRM_SOURCE_OTHER,
  WYRM_SOURCE_SPRITE, /* a whole sprite that Wyrm exported; it has no bytes */
} WyrmSourceKind;

/* The kinds before WYRM_SOURCE_OTHER are the parts that tables play in drawing a player. */
enum { WYRM_N_TABLE_ROLES = WYRM_SOURCE_OTHER };

typedef enum { WYRM_ORDER_UNKNOWN, WYRM_ORDER_BOTTOM_FIRST, WYRM_ORDER_TOP_FIRST } WyrmRowOrder;

typedef struct WyrmSourceTable WyrmSourceTable;

/* Its strings and bytes belong to the source. */
struct WyrmSourceTable {
  const char *name; /* unique in the source */
  int n_namesakes;  /* later tables of the same name, which get #2 and so on */
  const char *file;
  int line;
  const char *fault; /* why it cannot be used, beginning with the place; or NULL */

  const uint8_t *bytes;
  int length; /* up to the next label */
  int reach;  /* length, plus that of the readable tables directly after it */

  /* What the file itself says; zero where it is silent. */
  WyrmRowOrder order;
  int frame_height, row_scanlines;
  int row_bytes;      /* more than one in a playfield that is written row by row, from the left */
  int nusiz;          /* the low three bits of its player's NUSIZx */
  int skip, n_marked; /* the part that an 8bitworkshop mark covers */
  bool mirrored;      /* bit 0 is on the left */
  bool declared;      /* the file states its kind */
  int n_drawn;        /* bytes that are spelled as pictures, such as %00111100 */
  int n_moves;        /* bytes that are spelled as shifts, such as HMOVE_L1 */
  int n_named;        /* bytes that are spelled as other names */

  WyrmSourceKind kind;
  int score;                              /* how much it looks like a sprite */
  const char *group;                      /* frames of one sprite have the same */
  const WyrmSourceTable *colors, *shifts; /* its likely companions, or NULL */
  const WyrmSourceTable *comment_colors;  /* the colours in its comments, or NULL */
  const WyrmSourceTable *partner;         /* the second player, where the file says so */
  const WyrmSourceTable *backgrounds;     /* a playfield's colours behind it, or NULL */
  bool is_partner;
  bool is_font;             /* its label speaks of digits or letters */
  WyrmKind part_of;         /* the kind of sprite whose column it seems to be */
  int pf_register;          /* of a playfield's column: 0 to 2 on the left, 3 to 5 on the right */
  bool hidden;              /* it is part of an exported sprite */
  const WyrmSprite *sprite; /* for WYRM_SOURCE_SPRITE */
};

typedef struct {
  char *name;             /* for messages */
  GPtrArray *tables;      /* of WyrmSourceTable, in the file's order */
  GPtrArray *ranked;      /* the same without the hidden ones, likely sprites first */
  GPtrArray *notes;       /* of sentences about the file as a whole */
  WyrmDocument *exported; /* what Wyrm had exported to it, or NULL */
  bool has_own_program;   /* it is a ROM's source from Wyrm, whose other tables are not art */
  bool is_game;           /* it is a whole program, which could be run */
  bool is_c;
  int tv;             /* the WyrmTv that the file names, or -1 */
  GHashTable *labels; /* every label of a table, to that table */
  GArray *metadata;   /* names and comments from which an export is reimported */
  GStringChunk *storage;
} WyrmSource;

typedef struct {
  WyrmFetch fetch;                /* for includes; NULL opens no other file */
  const char *const *definitions; /* "NAME=VALUE" or "NAME", as for dasm's -D; or NULL */
  WyrmProgress *progress;
  const char *const *folders; /* with more includes, as for dasm's -I; or NULL */
} WyrmSourceOptions;

/* Fails if there is no table at all. Includes are looked for beside path. */
WyrmSource *wyrm_source_read (GBytes *contents, const char *path, const WyrmSourceOptions *options,
                              GError **error);
WyrmSource *wyrm_source_ref (WyrmSource *source);
void wyrm_source_unref (WyrmSource *source);
G_DEFINE_AUTOPTR_CLEANUP_FUNC (WyrmSource, wyrm_source_unref)

/* By any of its labels: exactly, or else in any letter case. */
const WyrmSourceTable *wyrm_source_find (const WyrmSource *source, const char *label,
                                         GError **error);

/* Whether it is likely to be a sprite's picture, even if it is unreadable. */
bool wyrm_source_table_is_art (const WyrmSourceTable *table);

/* Whether it is readable, and worth importing when the user names no table. */
bool wyrm_source_table_is_likely (const WyrmSourceTable *table);

/* A new text such as "16 bytes". */
char *wyrm_source_table_size (const WyrmSourceTable *table);

/* What it seems to be, in a few words. */
const char *wyrm_source_table_describe (const WyrmSourceTable *table);
