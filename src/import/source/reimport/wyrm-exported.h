/* Puts the sprites that Wyrm exported back together, from their labels, constants and comments. */
#pragma once

#include "import/source/wyrm-source-private.h"

/* Adds a table for each such sprite, and hides the tables that it was made of. One that has been
 * edited beyond repair gets a note instead. */
void wyrm_exported_read (WyrmSource *source, const WyrmNames *names);

/* The rest is shared by its own files. */

typedef enum {
  WYRM_FROM_INCLUDE,
  WYRM_FROM_BASIC,
  WYRM_FROM_ROM,
  WYRM_FROM_SCENE
} WyrmExportedForm;

typedef struct {
  WyrmSource *source;
  const WyrmNames *names;
  WyrmImport *import;
  WyrmExportedForm form;
  const char *word;     /* that begins its labels */
  const char *settings; /* " key=value" pairs in lower case */
  WyrmSprite *sprite;
  char *lack; /* the first label that was missing or unsound; owned */
} WyrmExported;

/* The table with a label, if it has at least n sound bytes; otherwise NULL. */
const uint8_t *wyrm_exported_bytes (const WyrmExported *exported, int n, const char *format, ...)
    G_GNUC_PRINTF (3, 4);

/* An entry of a list, or the constant that stands for the whole of it. -1 if there is neither. */
int wyrm_exported_entry (const WyrmExported *exported, int index, const char *format, ...)
    G_GNUC_PRINTF (3, 4);

/* The constant WORD_name, or else the number after " name=" in the settings; or missing. */
int wyrm_exported_number (const WyrmExported *exported, const char *name, int missing);

/* In a scene's ROM: what the settings say of one field of a frame, or NULL if it never shows. */
const char *wyrm_exported_pose (const WyrmExported *exported, int frame, int field);

/* Fills that field's rows. Returns false if its tables are missing. */
bool wyrm_exported_read_pose (const WyrmExported *exported, int frame, int field, WyrmRow *rows);

/* Adds the frame with this number in its labels. Returns false, and sets lack, if it cannot. */
bool wyrm_exported_add_frame (WyrmExported *exported, int number);
