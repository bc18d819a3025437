/* Follows dasm source as dasm would, but keeps only its data.
 *
 * Like dasm, it reads the source again while names that were used early are still settling.
 */
#pragma once

#include "import/source/dasm/wyrm-collector.h"

/* Fills the source's tables from clean text, and the names with what it defines. */
gboolean wyrm_dasm_read (WyrmSource *source, WyrmNames *names, const char *text, const char *path,
                         const WyrmSourceOptions *options, GError **error);

/* The rest is shared by the reader's own files. */

typedef struct {
  char *path;
  char *name;       /* for messages */
  GBytes *contents; /* NULL if it is missing */
  char *text;       /* once it has been included */
  int open_comment; /* likewise */
} WyrmSourceFile;

/* A file or a macro that is being read. */
typedef struct {
  const WyrmSourceFile *file;
  const char *file_name; /* in the source's storage */
  const char *next;
  int line;
  char *expansion; /* owned; NULL in a file */
  int outer_scope, n_outer_blocks;
} WyrmDasmInput;

/* A conditional or a REPEAT that is open. */
typedef struct {
  bool is_loop;
  bool active, else_active;
  bool is_default;       /* this branch is for a name that is undefined */
  int guessed_line;      /* the line of a controlling condition on an address, or 0 */
  const char *undecided; /* the undefined name in a controlling condition, or NULL */
  const char *start;     /* of a loop's body */
  int line, turns_left;
} WyrmBlock;

typedef struct {
  WyrmNames *names;
  WyrmCollector collector;
  const WyrmSourceOptions *options;
  GError *error;

  GHashTable *files; /* by path, over all passes */
  gsize file_bytes;
  bool reads_undecided; /* set in the last pass, which also reads blocks with unknown conditions */

  /* For one pass. */
  WyrmDasmInput inputs[1 + WYRM_MAX_INCLUDE_DEPTH + WYRM_MAX_NESTING];
  WyrmBlock blocks[1 + WYRM_MAX_NESTING];
  int n_inputs, n_blocks, n_scopes;
  gsize work; /* characters read */
  GHashTable *macros, *ram_segments;
  GPtrArray *folders;          /* from the options and INCDIR */
  const char *missing_include; /* the first */
  char last_label[WYRM_MAX_NAME_LENGTH + 1];
  bool in_ram, has_code, has_processor, has_undecided;
} WyrmDasmReader;

static inline WyrmDasmInput *
wyrm_dasm_reader_input (WyrmDasmReader *reader)
{
  return &reader->inputs[reader->n_inputs - 1];
}

static inline WyrmBlock *
wyrm_dasm_reader_block (WyrmDasmReader *reader)
{
  return &reader->blocks[reader->n_blocks - 1];
}

/* A new message that begins with the place being read. */
char *wyrm_dasm_reader_message (WyrmDasmReader *reader, const char *format, ...)
    G_GNUC_PRINTF (2, 3);

/* Refuses the whole source. */
void wyrm_dasm_reader_refuse (WyrmDasmReader *reader, const char *format, ...) G_GNUC_PRINTF (2, 3);

/* Inside an IF whose condition is unknown, no value can be trusted, so every result is
 * undefined. */
WyrmValue wyrm_dasm_reader_evaluate (WyrmDasmReader *reader, WyrmText expression);

/* A new message for a value that is not a plain number. */
char *wyrm_dasm_reader_explain (WyrmDasmReader *reader, WyrmValue value, WyrmText expression);

/* wyrm-dasm-lines.c */
void wyrm_dasm_reader_take_line (WyrmDasmReader *reader, const WyrmLine *line);

/* wyrm-dasm-blocks.c. Returns false if the line neither opens nor ends a block. */
bool wyrm_dasm_reader_follow_blocks (WyrmDasmReader *reader, const WyrmLine *line);

/* wyrm-dasm-data.c */
void wyrm_dasm_reader_data (WyrmDasmReader *reader, const WyrmLine *line);
void wyrm_dasm_reader_hex (WyrmDasmReader *reader, const WyrmLine *line);
void wyrm_dasm_reader_space (WyrmDasmReader *reader, const WyrmLine *line);

/* wyrm-dasm-inputs.c */
void wyrm_source_file_free (WyrmSourceFile *file);
void wyrm_dasm_reader_open (WyrmDasmReader *reader, const WyrmSourceFile *file, const char *text);
void wyrm_dasm_reader_close (WyrmDasmReader *reader);
void wyrm_dasm_reader_include (WyrmDasmReader *reader, const WyrmLine *line);
void wyrm_dasm_reader_add_folder (WyrmDasmReader *reader, const WyrmLine *line);
void wyrm_dasm_reader_define_macro (WyrmDasmReader *reader, const WyrmLine *line);

/* Returns false if there is no such macro. */
bool wyrm_dasm_reader_call_macro (WyrmDasmReader *reader, const WyrmLine *line);
