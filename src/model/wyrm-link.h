/* Where a sprite's rows stand in the user's game.
 *
 * A link is a list of tables. Each names its place by a label and an offset, so that it survives
 * edits elsewhere in the source, and keeps its bytes as they were last seen in the game. Comparing
 * those with the rows and with the game tells which side has changed.
 *
 * What the game does not take from its ROM has a table too, with a lock in place of a label, so
 * that an edit there is reported and not lost.
 */
#pragma once

#include "model/wyrm-frame.h"
#include "model/wyrm-path.h"
#include "tv/wyrm-tv.h"

enum {
  WYRM_MAX_GAME_FOLDERS = 16,
  WYRM_MAX_GAME_DEFINITIONS = 32,
  WYRM_LINK_CODE_SIZE = 3,
};

/* How the document's game is assembled and run. Its strings are interned and its lists end in NULL,
 * so assignment copies it. */
typedef struct {
  WyrmPath folders[WYRM_MAX_GAME_FOLDERS + 1];            /* for dasm's -I */
  const char *definitions[WYRM_MAX_GAME_DEFINITIONS + 1]; /* for dasm's -D */
  const char *cartridge;                                  /* such as "F8", or NULL to detect it */
} WyrmGameSetup;

typedef enum {
  WYRM_PART_BITS,       /* GRPx or PFx */
  WYRM_PART_COLOR,      /* COLUPx or COLUPF */
  WYRM_PART_SHIFT,      /* HMPx */
  WYRM_PART_SIZE,       /* NUSIZx */
  WYRM_PART_BACKGROUND, /* COLUBK */
  WYRM_N_PARTS,
} WyrmLinkPart;

typedef enum {
  WYRM_LOCK_NONE,
  WYRM_LOCK_COMPUTED, /* the value is not a byte of the ROM */
  WYRM_LOCK_REUSED,   /* the game uses the byte for something else as well */
  WYRM_LOCK_UNREAD,   /* the game reads nothing for these rows */
} WyrmLinkLock;

typedef struct {
  WyrmId frame; /* a table whose frame has been deleted is ignored */
  WyrmLinkPart part;
  int column;    /* the player's track; in the other kinds, the first pixel of the bits */
  bool nibble;   /* only the high four bits are pixels, as in PF0 */
  bool mirrored; /* the lowest of those bits is on the left */
  int start;     /* for shifts: the player's position before row 0 */

  int row, span; /* each byte gives `span` rows, from `row` on */

  WyrmLinkLock lock;
  const char *label; /* interned; NULL counts from the start of the ROM */
  int offset;        /* of byte 0 from the label */
  int step;          /* from one byte to the next: -1 if the bottom row comes first */
  /* For the operand of an instruction: the byte before it and the two after, by which it is found
   * again when code is added above it. Otherwise zeros. */
  uint8_t code[WYRM_LINK_CODE_SIZE];

  int length;
  uint8_t seen[WYRM_MAX_SCANLINES];
} WyrmLinkTable;

/* It is shared between snapshots, so change only one from wyrm_link_new. */
typedef struct WyrmLink {
  WyrmShape shape; /* that the sprite had when it was linked */
  WyrmTv tv;       /* whose colour values the game uses */
  int n_tables;
  WyrmLinkTable tables[];
} WyrmLink;

/* Copies the tables. */
WyrmLink *wyrm_link_new (WyrmShape shape, WyrmTv tv, const WyrmLinkTable *tables, int n_tables);

/* These take NULL. */
bool wyrm_link_equal (const WyrmLink *first, const WyrmLink *second);
WyrmLink *wyrm_link_ref (WyrmLink *link);
void wyrm_link_unref (WyrmLink *link);
G_DEFINE_AUTOPTR_CLEANUP_FUNC (WyrmLink, wyrm_link_unref)

/* The optional members "link" of a sprite and "game_setup" of a document. */
struct WyrmJson;
struct json_t;
WyrmLink *wyrm_link_read (struct WyrmJson *json, struct json_t *sprite);
void wyrm_link_write (const WyrmLink *link, GString *out);
WyrmGameSetup wyrm_game_setup_read (struct WyrmJson *json);
void wyrm_game_setup_write (const WyrmGameSetup *setup, GString *out);
