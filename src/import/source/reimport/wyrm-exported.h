/* Puts the sprites that Wyrm exported back together, from their labels, constants and comments. */
#pragma once

#include "import/source/wyrm-source-private.h"

/* Adds a table for each such sprite, and hides the tables that it was made of. One that has been
 * edited beyond repair gets a note instead. */
void wyrm_exported_read (WyrmSource *source, WyrmNames *names);

/* The rest is shared by its own files. */

typedef enum {
  WYRM_FROM_INCLUDE,
  WYRM_FROM_BASIC,
  WYRM_FROM_ROM,
  WYRM_FROM_SCENE,
  WYRM_FROM_TITLESCREEN,
  WYRM_FROM_SCORE,
} WyrmExportedForm;

typedef struct {
  WyrmSource *source;
  WyrmNames *names;
  WyrmImport *import;
  WyrmExportedForm form;
  const char *word;     /* that begins its labels */
  const char *settings; /* " key=value" pairs in lower case */
  WyrmSprite *sprite;   /* with its kind and rules; it may have the frames of earlier parts */
  char *lack;           /* the first label that was missing or unsound; owned */
} WyrmExported;

/* The table with a label, if it has at least n sound bytes; otherwise NULL. */
const uint8_t *wyrm_exported_bytes (const WyrmExported *exported, int n, const char *format, ...)
    G_GNUC_PRINTF (3, 4);

/* An entry of a list, or a constant that stands for it or the whole list. -1 if there is neither.
 */
int wyrm_exported_entry (const WyrmExported *exported, int index, const char *format, ...)
    G_GNUC_PRINTF (3, 4);

/* The constant WORD_name, or else the number after " name=" in the settings; or missing. */
int wyrm_exported_number (const WyrmExported *exported, const char *name, int missing);

/* Whether the settings have this text. */
bool wyrm_exported_says (const WyrmExported *exported, const char *setting);

/* The table of a frame's field for a role such as P0Color, or NULL. In that case *value is the one
 * byte that the layout has for the whole frame instead, or -1. */
const uint8_t *wyrm_exported_table (const WyrmExported *exported, int frame, int field,
                                    const char *role, int *value);

/* Where a row of the canvas is in those tables. */
int wyrm_exported_index (const WyrmExported *exported, int y);
int wyrm_exported_length (const WyrmExported *exported);

/* These fill a new frame of their kinds from the tables that have a number in their labels, and
 * return false if one is missing. */
bool wyrm_exported_read_players (const WyrmExported *exported, int number, WyrmFrame *frame);
bool wyrm_exported_read_picture (const WyrmExported *exported, int number, WyrmFrame *frame);

/* Makes a sprite's blank rows keep to its rules, and drops any rule that its other rows break. */
void wyrm_exported_settle_rules (WyrmSprite *sprite);

/* In a scene's ROM: what the settings say of one field of a frame, or NULL if it never shows. */
const char *wyrm_exported_pose (const WyrmExported *exported, int frame, int field, int player);

/* Fills that field's rows. Returns false if its tables are missing. */
bool wyrm_exported_read_pose (const WyrmExported *exported, int frame, int field, int player,
                              WyrmRow *rows);
