/* What the readers of each format share while they fill a WyrmSource. */
#pragma once

#include "import/source/dasm/wyrm-expression.h"
#include "import/source/wyrm-source.h"
#include "model/wyrm-error.h"

enum {
  WYRM_MAX_SOURCE_TABLES = 1000000,
  WYRM_MAX_SOURCE_NAMES = 2000000,
  WYRM_MAX_SOURCE_BYTES = 16 * 1024 * 1024, /* in all tables together */
  WYRM_MAX_REPEAT = 65536,                  /* the 6502's address space */
  WYRM_MAX_NESTING = 64,                    /* of brackets, of conditionals and of macros */
  WYRM_MAX_NAME_LENGTH = 255,
};

#define WYRM_NO_LABEL "Unlabelled" /* the name of a table that has none */

/* A constant's name, or a comment on a line of its own, that may be part of an export by Wyrm. */
typedef struct {
  const char *text, *file;
  int line;
  bool is_comment;
} WyrmMetadataEntry;

/* Text that lasts as long as the source. */
const char *wyrm_source_printf (WyrmSource *source, const char *format, ...) G_GNUC_PRINTF (2, 3);

/* Forgets every table and note. */
void wyrm_source_empty (WyrmSource *source);

/* Appends an empty table. */
WyrmSourceTable *wyrm_source_add (WyrmSource *source, const char *name, const char *file, int line);

/* Gives a table a copy of some bytes. */
void wyrm_source_fill (WyrmSource *source, WyrmSourceTable *table, const uint8_t *bytes, int n);

static inline WyrmSourceTable *
wyrm_source_table (const WyrmSource *source, guint index)
{
  return g_ptr_array_index (source->tables, index);
}

/* line is what wyrm_blank_block_comments reports. */
void wyrm_source_note_open_comment (WyrmSource *source, const char *file, int line);

/* text is what wyrm_clean_text gives. */
bool wyrm_basic_detect (const char *text);
gboolean wyrm_basic_read (WyrmSource *source, WyrmNames *names, const char *text, const char *path,
                          const WyrmSourceOptions *options, GError **error);

bool wyrm_c_detect (const char *text);

/* C's arrays of bytes, constants and conditionals as new dasm source, with the same line numbers.
 */
char *wyrm_c_translate (const char *text);

gboolean wyrm_spe_read (WyrmSource *source, GBytes *contents, GError **error);

/* Finds the tables that are columns of one playfield or 48-pixel picture, and gives each set a
 * group of its own. */
void wyrm_source_find_columns (WyrmSource *source);

/* Decides the kinds, groups and companions that the file left open, and ranks the tables. */
void wyrm_source_guess (WyrmSource *source);
