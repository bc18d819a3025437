/* Lists the operands and labels of dasm source, entering each included file once. */
#include "app/game/source/wyrm-game-text.h"

#include "import/wyrm-import.h"

enum { MAX_PARAMETER = 63, MAX_BINARY_SIZE = 65536, MAX_FILES = 1024 };

/* Bit n stands for the parameter {n}. */
typedef struct {
  uint64_t as_bytes;  /* it is a whole operand of a data line or an instruction */
  uint64_t otherwise; /* it may decide what is assembled */
} Macro;

typedef struct {
  WyrmGameText *text;
  GHashTable *macros; /* by name in lower case */
  Macro *defining;
  bool follows;
} Scan;

typedef struct {
  int file, number;
  const char *clean; /* the whole file */
  WyrmLine parts;
} Line;

static void include (Scan *scan, const char *name, bool is_binary, int depth);

/* n, if the text is exactly {n}; otherwise 0. */
static int
parameter_number (WyrmText text)
{
  char *end = NULL;
  const guint64 n = *text.start == '{' ? g_ascii_strtoull (text.start + 1, &end, 10) : 0;

  return n > 0 && n <= MAX_PARAMETER && end + 1 == text.end && *end == '}' ? (int) n : 0;
}

static bool
contains (WyrmText text, char c)
{
  return memchr (text.start, c, wyrm_text_length (text)) != NULL;
}

static void
add (Scan *scan, const Line *line, WyrmOperandKind kind, WyrmText spelling)
{
  const WyrmText comment = line->parts.comment;
  WyrmOperand operand = { .kind = kind, .file = line->file, .line = line->number };

  if (spelling.start < spelling.end && *spelling.start == '#')
    spelling = wyrm_text_trim ((WyrmText){ spelling.start + 1, spelling.end });
  if (scan->defining != NULL && spelling.start < spelling.end)
    scan->defining->as_bytes |= UINT64_C (1) << parameter_number (spelling);
  if (spelling.start == spelling.end || contains (spelling, '{') || contains (spelling, '"')) {
    scan->follows = false;
    return;
  }
  operand.start = (int) (spelling.start - line->clean);
  operand.end = (int) (spelling.end - line->clean);
  operand.comment = comment.start < comment.end ? (int) (comment.start - line->clean) : 0;
  operand.value = kind == WYRM_OPERAND_HEX ? g_ascii_xdigit_value (spelling.start[0]) << 4 |
                                                 g_ascii_xdigit_value (spelling.start[1])
                                           : wyrm_literal_value (spelling);
  operand.follows = scan->follows;
  scan->follows = kind == WYRM_OPERAND_DATA || kind == WYRM_OPERAND_HEX;
  g_array_append_val (scan->text->operands, operand);
}

static void
add_hex (Scan *scan, const Line *line)
{
  const WyrmText digits = line->parts.operands;

  for (const char *at = digits.start; at + 1 < digits.end && !contains (digits, '{'); at++) {
    if (g_ascii_isxdigit (at[0]) && g_ascii_isxdigit (at[1])) {
      add (scan, line, WYRM_OPERAND_HEX, (WyrmText){ at, at + 2 });
      at++;
    }
  }
}

/* Adds the items of a list whose bits are set in wanted, counting from 1, or all with ~0. */
static void
add_items (Scan *scan, const Line *line, uint64_t wanted)
{
  WyrmText rest = line->parts.operands, item;

  for (int n = 1; wyrm_text_next_operand (&rest, &item); n++) {
    if (wanted >> MIN (n, MAX_PARAMETER) & 1)
      add (scan, line, WYRM_OPERAND_DATA, item);
    else if (item.start < item.end && *item.start == '#')
      add (scan, line, WYRM_OPERAND_IMMEDIATE, item);
  }
}

static void
note_other_parameters (Macro *macro, WyrmText operands)
{
  for (const char *at = operands.start; at < operands.end; at++) {
    const char *end = *at == '{' ? memchr (at, '}', operands.end - at) : NULL;

    if (end != NULL)
      macro->otherwise |= UINT64_C (1) << parameter_number ((WyrmText){ at, end + 1 });
  }
}

static char *
lower_case (WyrmText text)
{
  return g_ascii_strdown (text.start, wyrm_text_length (text));
}

static char *
file_name (WyrmText operands)
{
  const bool quoted = *operands.start == '"';
  const char *start = operands.start + quoted;

  return g_strndup (
      start, MIN (strcspn (start, quoted ? "\"" : ", \t"), (gsize) MAX (operands.end - start, 0)));
}

static void
take_label (Scan *scan, const Line *line)
{
  const WyrmLine *parts = &line->parts;
  const bool is_name = parts->op == WYRM_OP_EQU && !wyrm_text_is (parts->operands, "*") &&
                       !wyrm_text_is (parts->operands, ".");

  if (parts->label.start == parts->label.end || scan->defining != NULL)
    return;
  scan->follows = false;
  if (is_name && wyrm_literal_value (parts->operands) >= 0) {
    wyrm_game_text_add_label (scan->text, scan->text->names, parts->label);
    add (scan, line, WYRM_OPERAND_DEFINITION, parts->operands);
  } else if (!is_name && *parts->label.start != '.') {
    wyrm_game_text_add_label (scan->text, scan->text->labels, parts->label);
  }
}

/* NOLINTBEGIN(misc-no-recursion): includes nest to at most WYRM_MAX_INCLUDE_DEPTH. */
static void
take_directive (Scan *scan, const WyrmLine *parts, int depth)
{
  g_autofree char *name = file_name (parts->operands);

  if (parts->op == WYRM_OP_INCLUDE || parts->op == WYRM_OP_INCBIN) {
    include (scan, name, parts->op == WYRM_OP_INCBIN, depth + 1);
  } else if (parts->op == WYRM_OP_INCDIR) {
    g_ptr_array_add (scan->text->folders,
                     g_canonicalize_filename (name, scan->text->folders->pdata[0]));
  } else if (parts->op == WYRM_OP_MACRO) {
    scan->defining = g_new0 (Macro, 1);
    g_hash_table_insert (scan->macros, g_ascii_strdown (name, -1), scan->defining);
  } else if (parts->op == WYRM_OP_ENDM) {
    scan->defining = NULL;
  } else if (scan->defining != NULL) {
    note_other_parameters (scan->defining, parts->operands);
  }
  scan->text->names_processor |= parts->op == WYRM_OP_PROCESSOR;
  scan->follows = false;
}

static void
take_line (Scan *scan, const Line *line, int depth)
{
  const WyrmLine *parts = &line->parts;
  g_autofree char *word = lower_case (parts->word);
  const Macro *macro = g_hash_table_lookup (scan->macros, word);

  take_label (scan, line);
  if (macro != NULL && (parts->op == WYRM_OP_UNKNOWN || parts->is_foreign)) {
    add_items (scan, line, macro->as_bytes & ~macro->otherwise);
  } else if (parts->op == WYRM_OP_DATA && parts->size == 1) {
    add_items (scan, line, G_MAXUINT64);
  } else if (parts->op == WYRM_OP_HEX) {
    add_hex (scan, line);
  } else if (parts->op == WYRM_OP_INSTRUCTION) {
    /* dasm reads "lda #Table,x" as an address, whose size depends on its value. */
    scan->follows = false;
    if (!contains (parts->operands, ','))
      add_items (scan, line, 0);
  } else if (parts->op != WYRM_OP_NONE) {
    take_directive (scan, parts, depth);
  }
}

static void
scan_file (Scan *scan, int file, int depth)
{
  g_autofree char *clean =
      wyrm_game_text_clean (wyrm_game_text_file (scan->text, file), WYRM_COMMENTS_DASM);
  Line line = { .file = file, .clean = clean };

  for (const char *at = clean; *at != '\0';) {
    at = wyrm_line_read (&line.parts, at);
    line.number++;
    take_line (scan, &line, depth);
  }
}

static void
scan_binary (Scan *scan, int file)
{
  gsize size;
  const uint8_t *bytes = g_bytes_get_data (wyrm_game_text_file (scan->text, file)->contents, &size);

  for (int i = 0; i < (int) MIN (size, MAX_BINARY_SIZE); i++) {
    const WyrmOperand operand = { .kind = WYRM_OPERAND_RAW,
                                  .file = file,
                                  .start = i,
                                  .end = i + 1,
                                  .line = 1,
                                  .value = bytes[i],
                                  .follows = i > 0 };

    g_array_append_val (scan->text->operands, operand);
  }
}

static bool
has_file (const WyrmGameText *text, const char *path)
{
  for (guint i = 0; i < text->files->len; i++) {
    if (g_str_equal (wyrm_game_text_file (text, (int) i)->path, path))
      return true;
  }
  return false;
}

/* A missing file is dasm's to report, if its branch is assembled at all. */
static void
include (Scan *scan, const char *name, bool is_binary, int depth)
{
  WyrmGameText *text = scan->text;

  if (depth > WYRM_MAX_INCLUDE_DEPTH || text->files->len >= MAX_FILES)
    return;
  for (guint i = 0; i < text->folders->len; i++) {
    g_autofree char *path = g_canonicalize_filename (name, text->folders->pdata[i]);

    if (has_file (text, path))
      return;

    WyrmGameFile file = { .contents = wyrm_fetch_file (path, NULL) };

    if (file.contents == NULL)
      continue;
    file.path = g_steal_pointer (&path);
    g_ptr_array_add (text->files, g_memdup2 (&file, sizeof file));
    if (is_binary)
      scan_binary (scan, (int) text->files->len - 1);
    else
      scan_file (scan, (int) text->files->len - 1, depth);
    return;
  }
}
/* NOLINTEND(misc-no-recursion) */

void
wyrm_game_text_scan_dasm (WyrmGameText *text, const char *const *included)
{
  g_autoptr (GHashTable) macros = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, g_free);
  Scan scan = { .text = text, .macros = macros };

  scan_file (&scan, 0, 0);
  for (; included != NULL && *included != NULL; included++)
    include (&scan, *included, false, 1);
}
