/* What an export's comments and the names of its constants say of its sprites and colours. */
#pragma once

#include "import/source/wyrm-source-private.h"

/* What they say of one sprite, or of one part of it. */
typedef struct {
  char *word, *name;
  GString *settings;
  GPtrArray *clips; /* two strings for each: its _LENGTH constant, and the comment above that */
  const WyrmMetadataEntry *first;
} WyrmFoundSprite;

/* Returns an array of WyrmFoundSprite, in the file's order. It gives the document the swatches, the
 * background and the TV standard. */
GPtrArray *wyrm_exported_read_metadata (const WyrmSource *source, WyrmNames *names,
                                        WyrmDocument *document);

/* Whether a name is a plain number, and which. In C it is a macro, which has to be worked out. */
bool wyrm_exported_constant (WyrmNames *names, const char *name, int *number);

/* The name in a comment like: Clip "fly": loop. */
char *wyrm_exported_quoted (const char *comment, const char *fallback);
