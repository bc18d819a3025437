/* Reads batari Basic. Its data rows and constants use dasm's syntax, so the program is rewritten as
 * dasm source, line for line, and given to the dasm reader. */
#include "import/source/basic/wyrm-basic-blocks.h"
#include "import/source/dasm/wyrm-dasm-reader.h"

#include <glib/gi18n.h>

enum { LONGEST_LABEL = 100 };

typedef enum { OUTSIDE, IN_ROWS, IN_PLAYFIELD, IN_ASSEMBLY } State;

typedef struct {
  GString *out;
  GArray *blocks;
  GHashTable *counts; /* of the blocks that wanted each name */
  State state;
  WyrmText label;
  int line, section;
  bool label_is_used, top_first, is_multisprite;
  int tv;
} Translator;

static void
clear_block (gpointer block)
{
  g_free (((WyrmBasicBlock *) block)->name);
  g_free (((WyrmBasicBlock *) block)->player);
}

static WyrmText
take_word (WyrmText *rest)
{
  WyrmText word = wyrm_text_trim (*rest);

  for (word.end = word.start; word.end < rest->end && !g_ascii_isspace (*word.end);)
    word.end++;
  rest->start = word.end;
  return word;
}

/* The line at *at without its comment, which begins at a semicolon or at the word rem. */
static WyrmText
take_statement (const char **at)
{
  const WyrmText line = { *at, *at + strcspn (*at, ";\n") };

  *at = line.end + strcspn (line.end, "\n");
  *at += **at == '\n';
  for (WyrmText rest = line; rest.start < rest.end;) {
    const WyrmText word = take_word (&rest);

    if (wyrm_text_is (word, "rem"))
      return (WyrmText){ line.start, word.start };
  }
  return line;
}

/* Whether it ends in player0:, player1-3color: or the like. Atari Dev Studio says sprite1:. */
static bool
find_player_opener (WyrmText statement, WyrmText *player, bool *is_color)
{
  WyrmText word = wyrm_text_trim (statement);
  const char *start = word.end;

  if (word.start == word.end || word.end[-1] != ':')
    return false;
  for (start--; start > word.start && (g_ascii_isalnum (start[-1]) || start[-1] == '-');)
    start--;
  if (word.end - start > 32 || (start > word.start && start[-1] == '_') ||
      (g_ascii_strncasecmp (start, "player", 6) != 0 &&
       g_ascii_strncasecmp (start, "sprite", 6) != 0) ||
      !g_ascii_isdigit (start[6]))
    return false;
  *player = (WyrmText){ start, start + 6 + strspn (start + 6, "0123456789-") };
  *is_color = wyrm_text_is ((WyrmText){ player->end, word.end }, "color:");
  return *is_color || *player->end == ':';
}

/* The blocks that are not a player's, with the part that each plays. */
static const struct {
  const char *opener, *owner;
  bool is_color;
} other_blocks[] = {
  { "playfield:", WYRM_BASIC_PLAYFIELD, false },
  { "pfcolors:", WYRM_BASIC_PLAYFIELD, true },
  { "bkcolors:", WYRM_BASIC_BACKGROUND, true },
  { "pfheights:", WYRM_BASIC_HEIGHTS, true },
  { "scorecolors:", "score", true },
  { "lives:", "lives", false },
};

/* Whether the statement is, or for a player ends in, the first line of a block. */
static bool
find_opener (WyrmText statement, WyrmText *owner, bool *is_color)
{
  for (gsize i = 0; i < G_N_ELEMENTS (other_blocks); i++) {
    if (wyrm_text_is (wyrm_text_trim (statement), other_blocks[i].opener)) {
      *owner = wyrm_text (other_blocks[i].owner);
      *is_color = other_blocks[i].is_color;
      return true;
    }
  }
  return find_player_opener (statement, owner, is_color);
}

static bool
is_playfield_row (WyrmText text)
{
  return wyrm_text_length (text) >= WYRM_PLAYER_BITS &&
         (int) strspn (text.start, "Xx.") >= wyrm_text_length (text);
}

/* dasm may have a label player0: too, but a directive follows it, and not a bare operand. */
bool
wyrm_basic_detect (const char *text)
{
  bool after_opener = false, is_color;

  for (const char *at = text; *at != '\0';) {
    WyrmText rest = take_statement (&at), player;
    const WyrmText statement = wyrm_text_trim (rest);
    const WyrmText first = take_word (&rest);

    if (first.start == first.end)
      continue;
    if (wyrm_text_is (first, "const") && memchr (rest.start, '=', wyrm_text_length (rest)) &&
        *wyrm_text_trim (rest).start != '=')
      return true;
    if (wyrm_text_is (first, "set") && wyrm_text_is (take_word (&rest), "kernel"))
      return true;
    if (after_opener && (*first.start == '%' || *first.start == '$' || is_playfield_row (first) ||
                         (g_ascii_isdigit (*first.start) && first.end[-1] != '$')))
      return true;
    after_opener = find_opener (statement, &player, &is_color);
  }
  return false;
}

static char *
label_of (const Translator *self)
{
  char *label = g_strndup (self->label.start, MIN (wyrm_text_length (self->label), LONGEST_LABEL));

  return g_strcanon (label, G_CSET_A_2_Z G_CSET_a_2_z G_CSET_DIGITS, '_');
}

/* The first bitmap under a label takes that label as its name. Other blocks get a suffix that says
 * what they are. */
static void
open_block (Translator *self, WyrmBasicBlock block, const char *what)
{
  const bool is_picture =
      !block.is_color && !block.is_plain && !g_str_equal (block.player, WYRM_BASIC_PLAYFIELD);
  const bool bare = is_picture && !self->label_is_used;
  g_autofree char *label = label_of (self);
  char *stem = *label == '\0' ? g_strdup (what)
               : bare         ? g_strdup (label)
                              : g_strconcat (label, "_", what, NULL);
  const int count = GPOINTER_TO_INT (g_hash_table_lookup (self->counts, stem)) + 1;

  block.name =
      count > 1 || *label == '\0' ? g_strdup_printf ("%s_%d", stem, count) : g_strdup (stem);
  g_strdelimit (block.name, "-", '_');
  block.line = self->line;
  block.section = self->section;
  g_hash_table_replace (self->counts, stem, GINT_TO_POINTER (count));
  self->label_is_used |= is_picture;
  g_array_append_val (self->blocks, block);
  if (!block.is_plain)
    g_string_append_printf (self->out, "%s:", block.name);
}

static void
write_line (Translator *self, const char *before, WyrmText text)
{
  g_string_append (self->out, before);
  g_string_append_len (self->out, text.start, wyrm_text_length (text));
}

static void
read_setting (Translator *self, WyrmText rest)
{
  const WyrmText key = take_word (&rest), value = take_word (&rest);

  if (wyrm_text_is (key, "kernel")) {
    self->top_first = wyrm_text_is (value, "DPC+") || wyrm_text_is (value, "PXE");
    self->is_multisprite = wyrm_text_is (value, "multisprite");
  } else if (wyrm_text_is (key, "tv") && wyrm_text_is (value, "pal")) {
    self->tv = WYRM_TV_PAL;
  }
}

/* A value for COLUP0, COLUPF or NUSIZ0 is a block of one value. Wyrm's exports also set places and
 * widths, each on its own line, which become constants. */
static void
read_assignment (Translator *self, WyrmText statement, bool is_alone)
{
  const char *equals = memchr (statement.start, '=', wyrm_text_length (statement));

  if (equals == NULL)
    return;

  const WyrmText name =
      wyrm_text_trim ((WyrmText){ statement.start + (*statement.start == '_'), equals });
  g_autofree char *what = g_ascii_strdown (name.start, wyrm_text_length (name));
  g_autofree char *label = label_of (self);
  const WyrmText value = wyrm_text_trim ((WyrmText){ equals + 1, statement.end });

  if (g_str_has_prefix (what, "colup") && g_ascii_isdigit (what[5]) && what[6] == '\0') {
    open_block (
        self,
        (WyrmBasicBlock){ .player = g_strconcat ("player", what + 5, NULL), true, true, value },
        what);
  } else if (g_str_equal (what, "colupf")) {
    open_block (self,
                (WyrmBasicBlock){ .player = g_strdup (WYRM_BASIC_PLAYFIELD), true, true, value },
                what);
  } else if (is_alone && g_str_equal (what, "colubk")) {
    g_string_append_printf (self->out, "%s_%s_ALL", label, what);
    write_line (self, " = ", value);
  } else if (is_alone && g_pattern_match_simple ("player?x", what)) {
    WyrmText offset = value;

    take_word (&offset);
    g_string_append_printf (self->out, "%s_%s", label, what);
    write_line (self, " = 0", offset);
  } else if (g_str_has_prefix (what, "nusiz") && g_ascii_isdigit (what[5]) && what[6] == '\0') {
    open_block (
        self,
        (WyrmBasicBlock){ .player = g_strconcat ("player", what + 5, NULL), false, true, value },
        what);
    if (is_alone) {
      g_string_append_printf (self->out, "%s_%s", label, what);
      write_line (self, " = ", value);
    }
  }
}

/* Colons separate the statements of a line. Those after an "if" may not run. */
static void
read_assignments (Translator *self, WyrmText line)
{
  for (const char *at = line.start; at < line.end && self->blocks->len <= WYRM_MAX_SOURCE_TABLES;) {
    const char *colon = memchr (at, ':', line.end - at);
    const WyrmText statement = wyrm_text_trim ((WyrmText){ at, colon != NULL ? colon : line.end });
    WyrmText rest = statement;

    if (wyrm_text_is (take_word (&rest), "if"))
      return;
    read_assignment (self, statement, at == line.start && colon == NULL);
    at = colon != NULL ? colon + 1 : line.end;
  }
}

static void
translate_statement (Translator *self, WyrmText statement)
{
  WyrmText rest = statement, player;
  WyrmText first = take_word (&rest);
  WyrmBasicBlock block = { 0 };
  const bool opens = find_opener (statement, &player, &block.is_color);

  if (first.start == statement.start && !(opens && first.end == wyrm_text_trim (statement).end) &&
      !wyrm_text_is (first, "end") && !wyrm_text_is (first, "const") &&
      !wyrm_text_is (first, "set")) {
    self->label = (WyrmText){ first.start, first.end - (first.end[-1] == ':') };
    self->label_is_used = false;
    self->section++;
    first = take_word (&rest);
  }
  if (opens) {
    block.player = g_ascii_strdown (player.start, wyrm_text_length (player));

    g_autofree char *what = g_strconcat (block.player, block.is_color ? "color" : "", NULL);

    open_block (self, block, what);
    self->state = g_str_equal (what, WYRM_BASIC_PLAYFIELD) ? IN_PLAYFIELD : IN_ROWS;
  } else if (wyrm_text_is (first, "inline")) {
    write_line (self, " include ", take_word (&rest));
  } else if (wyrm_text_is (first, "data")) {
    write_line (self, "", take_word (&rest));
    self->state = IN_ROWS;
  } else if (wyrm_text_is (first, "asm")) {
    self->state = IN_ASSEMBLY;
  } else if (wyrm_text_is (first, "const") || wyrm_text_is (first, "def")) {
    const char *colon = memchr (rest.start, ':', wyrm_text_length (rest));

    write_line (self, "", wyrm_text_trim ((WyrmText){ rest.start, colon ? colon : rest.end }));
  } else if (wyrm_text_is (first, "set")) {
    read_setting (self, rest);
  } else {
    read_assignments (self, (WyrmText){ first.start, rest.end });
  }
}

/* The first row decides the width. The multisprite kernel's rows are the left half of a mirrored
 * screen. */
static void
translate_playfield_row (Translator *self, WyrmText row)
{
  WyrmBasicBlock *block = &g_array_index (self->blocks, WyrmBasicBlock, self->blocks->len - 1);
  const int length = wyrm_text_length (row);

  if (block->row_bytes == 0)
    block->row_bytes = length >= 40 ? 5 : 4;

  const int width = block->row_bytes * WYRM_PLAYER_BITS;

  if (length > width || (int) strspn (row.start, "Xx.") < length) {
    write_line (self, " dc \\", row); /* which makes the table unreadable, and says why */
    return;
  }
  for (int x = 0; x < width; x++) {
    const int at = self->is_multisprite && length <= width / 2 ? MIN (x, width - 1 - x) : x;

    g_string_append (self->out, x == 0 ? " dc %" : x % WYRM_PLAYER_BITS == 0 ? ",%" : "");
    g_string_append_c (self->out, at < length && row.start[at] != '.' ? '1' : '0');
  }
}

static void
translate (Translator *self, const char *text)
{
  for (const char *at = text; *at != '\0' && self->blocks->len <= WYRM_MAX_SOURCE_TABLES;) {
    const WyrmText statement = take_statement (&at), trimmed = wyrm_text_trim (statement);
    WyrmText player;
    bool is_color;

    self->line++;
    if (trimmed.start == trimmed.end) {
      WyrmText comment_color = { statement.end, at - (at[-1] == '\n') };

      take_word (&comment_color);
      write_line (self, ";", comment_color);
      /* Atari Dev Studio's export sets no kernel, and says this instead. */
      self->top_first |= g_strstr_len (comment_color.start, wyrm_text_length (comment_color),
                                       "DPC+ format") != NULL;
    } else if (self->state != OUTSIDE && wyrm_text_is (trimmed, "end")) {
      g_string_append (self->out, " rts"); /* so that nothing runs on into the next block */
      self->state = OUTSIDE;
    } else if (self->state == IN_ASSEMBLY) {
      write_line (self, "", statement);
    } else if (self->state == IN_PLAYFIELD) {
      translate_playfield_row (self, trimmed);
    } else if (self->state == IN_ROWS && !find_opener (statement, &player, &is_color)) {
      write_line (self, " dc ",
                  (WyrmText){ trimmed.start, trimmed.end - (trimmed.end[-1] == ',') });
    } else {
      translate_statement (self, statement);
    }
    g_string_append_c (self->out, '\n');
  }
}

gboolean
wyrm_basic_read (WyrmSource *source, WyrmNames *names, const char *text, const char *path,
                 const WyrmSourceOptions *options, GError **error)
{
  g_autoptr (GString) out = g_string_new (NULL);
  g_autoptr (GArray) blocks = g_array_new (FALSE, FALSE, sizeof (WyrmBasicBlock));
  g_autoptr (GHashTable) counts = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);
  Translator self = { out, blocks, counts, .label = wyrm_text (""), .tv = -1 };

  g_array_set_clear_func (blocks, clear_block);
  translate (&self, text);
  if (blocks->len > WYRM_MAX_SOURCE_TABLES)
    return wyrm_fail (error, WYRM_ERROR_LIMIT, _ ("%s: there are more blocks than the limit of %d"),
                      source->name, WYRM_MAX_SOURCE_TABLES);
  if (!wyrm_dasm_read (source, names, out->str, path, options, error))
    return FALSE;

  wyrm_basic_declare (source, names, blocks, self.top_first);
  source->tv = self.tv;
  source->is_game = false; /* it needs a build command */
  wyrm_note (source->notes, "%s",
             self.top_first ? _ ("It is batari Basic for the DPC+ kernel, which has the top row "
                                 "first and one scanline a row.")
                            : _ ("It is batari Basic and does not set the DPC+ kernel, so it has "
                                 "the bottom row first and two scanlines a row."));
  return TRUE;
}
