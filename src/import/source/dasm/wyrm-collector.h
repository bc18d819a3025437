/* Cuts the labels and bytes that a reader meets into a source's tables. */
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

  GPtrArray *labels; /* waiting for a byte */
  int label_line;
  WyrmSourceTable *table; /* that is open, or NULL */
  char *interruption;     /* invalidates the open table if more of it follows */
  WyrmMark mark;          /* from an 8bitworkshop comment */
  bool mark_is_new;

  GByteArray *run;        /* the bytes since the last gap */
  GPtrArray *in_run;      /* and their tables */
  GArray *comment_colors; /* of gint16: for each byte of the open table, its comment's colour */
  GByteArray *misspelt;   /* the open table's operands like %1C, read as hex */
} WyrmCollector;

void wyrm_collector_init (WyrmCollector *collector, WyrmSource *source);
void wyrm_collector_clear (WyrmCollector *collector);

void wyrm_collector_label (WyrmCollector *collector, const char *name);

/* The byte may be a stand-in, if the table is invalid next. operand is how it was spelled. */
void wyrm_collector_byte (WyrmCollector *collector, uint8_t byte, WyrmText operand);
void wyrm_collector_bytes (WyrmCollector *collector, const uint8_t *bytes, gsize n);

/* Whether the open table is so far all spelled like the colours that Atari Dev Studio exports. */
bool wyrm_collector_is_misspelt (const WyrmCollector *collector);

/* Call it after a line's bytes, if it had any. */
void wyrm_collector_comment (WyrmCollector *collector, WyrmText comment, int n_bytes);

/* Keeps a name or a comment in the metadata, if an export by Wyrm could have it. */
void wyrm_collector_metadata (WyrmCollector *collector, WyrmText text, bool is_comment);

/* Gives the table at this place a fault, unless it has one. Takes why. */
void wyrm_collector_invalidate (WyrmCollector *collector, char *why);

/* Something that cannot be read, of a size that is 0 if it is unknown. It ends a table, or
 * invalidates one that goes on. Takes why. */
void wyrm_collector_interrupt (WyrmCollector *collector, int size, char *why);

/* What follows does not adjoin what came before. Code also uses up the waiting labels. */
void wyrm_collector_gap (WyrmCollector *collector, bool is_code);
