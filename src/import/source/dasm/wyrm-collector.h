/* Collects the labels and bytes that the dasm reader finds, and groups them into tables. */
#pragma once

#include "import/source/dasm/wyrm-expression.h"
#include "import/source/wyrm-source-private.h"

typedef struct {
  WyrmRowOrder order;
  int height;
  bool open, mirrored, colors;
} WyrmMark;

typedef struct {
  WyrmSource *source;
  const char *file; /* the place being read; the reader keeps it current */
  int line;
  WyrmValue here;
  gsize n_bytes;

  GPtrArray *labels; /* seen since the last byte; they will name the next table */
  int label_line;
  WyrmSourceTable *table; /* the table being filled, or NULL */
  char *interruption;     /* why the open table is invalid, should more bytes follow */
  WyrmMark mark;          /* from an 8bitworkshop comment */
  bool mark_is_new;
  bool is_drawn; /* the last operand was spelt as a picture */

  GByteArray *run;        /* the bytes since the last gap */
  GPtrArray *in_run;      /* and their tables */
  GArray *comment_colors; /* of gint16: for each byte of the open table, its comment's colour */
  GByteArray *misspelt;   /* the open table's operands like %1C, read as hex */
} WyrmCollector;

void wyrm_collector_init (WyrmCollector *collector, WyrmSource *source);
void wyrm_collector_clear (WyrmCollector *collector);

void wyrm_collector_label (WyrmCollector *collector, const char *name);

/* Appends a byte; operand is its text in the source. If the value is unknown, pass any byte and
 * then invalidate the table. */
void wyrm_collector_byte (WyrmCollector *collector, uint8_t byte, WyrmText operand);
void wyrm_collector_bytes (WyrmCollector *collector, const uint8_t *bytes, gsize n);

/* Whether the open table is so far all spelled like the colours that Atari Dev Studio exports. */
bool wyrm_collector_is_misspelt (const WyrmCollector *collector);

/* Call it after a line's bytes, if it had any. */
void wyrm_collector_comment (WyrmCollector *collector, WyrmText comment, int n_bytes);

/* Records a name or a comment in the source's metadata if it could be part of an export by Wyrm,
 * which is reimported from these. */
void wyrm_collector_metadata (WyrmCollector *collector, WyrmText text, bool is_comment);

/* Marks the table being filled as unreadable, unless it already is. Takes ownership of why. */
void wyrm_collector_invalidate (WyrmCollector *collector, char *why);

/* Reports something that cannot be read; size is its length in bytes, or 0 if that is unknown. The
 * open table stays valid if it ends here, but not if more bytes follow. Takes ownership of why. */
void wyrm_collector_interrupt (WyrmCollector *collector, int size, char *why);

/* Says that the next bytes are not adjacent to the last in the ROM. If the gap is code, the pending
 * labels belong to that code and are dropped. */
void wyrm_collector_gap (WyrmCollector *collector, bool is_code);
