#include "import/source/dasm/wyrm-collector.h"

#include <glib/gi18n.h>

enum { NO_COMMENT_COLOR = -1, MAX_ALIASES = 65536, MAX_METADATA_TEXT = 400 };

void
wyrm_collector_init (WyrmCollector *collector, WyrmSource *source)
{
  *collector = (WyrmCollector){
    .source = source,
    .here = { .run = 1 },
    .labels = g_ptr_array_new_with_free_func (g_free),
    .run = g_byte_array_new (),
    .in_run = g_ptr_array_new (),
    .comment_colors = g_array_new (FALSE, FALSE, sizeof (gint16)),
    .misspelt = g_byte_array_new (),
  };
}

void
wyrm_collector_clear (WyrmCollector *collector)
{
  g_ptr_array_unref (collector->labels);
  g_byte_array_unref (collector->run);
  g_ptr_array_unref (collector->in_run);
  g_array_unref (collector->comment_colors);
  g_byte_array_unref (collector->misspelt);
  g_free (collector->interruption);
}

/* The value of a sign and exactly two hex digits, or -1. */
static int
hex_pair (WyrmText text, char sign)
{
  if (wyrm_text_length (text) != 3 || text.start[0] != sign || !g_ascii_isxdigit (text.start[1]) ||
      !g_ascii_isxdigit (text.start[2]))
    return -1;
  return g_ascii_xdigit_value (text.start[1]) << 4 | g_ascii_xdigit_value (text.start[2]);
}

static uint8_t *
open_bytes (const WyrmCollector *collector)
{
  return collector->run->data + collector->run->len - collector->table->length;
}

/* PlayerPal writes each row's colour as its comment. Others write the row again, in hex. */
static void
keep_comment_colors (WyrmCollector *collector)
{
  WyrmSourceTable *table = collector->table;
  const gint16 *comment_colors = (gint16 *) collector->comment_colors->data;
  const uint8_t *bytes = open_bytes (collector);
  const int n = (int) collector->comment_colors->len;
  int n_colors = 0, n_different = 0, color = NO_COMMENT_COLOR;

  for (int i = n - 1; i >= 0; i--) {
    n_colors += comment_colors[i] != NO_COMMENT_COLOR;
    n_different += comment_colors[i] != NO_COMMENT_COLOR && comment_colors[i] != bytes[i];
    color = comment_colors[i] != NO_COMMENT_COLOR ? comment_colors[i] : color;
  }
  if (2 * n_different <= n_colors || table->fault != NULL)
    return;

  g_autofree uint8_t *colors = g_malloc (table->length);
  g_autofree char *name = g_strconcat (table->name, ";", NULL);
  WyrmSourceTable *made = wyrm_source_add (collector->source, name, table->file, table->line);

  for (int i = 0; i < table->length; i++)
    colors[i] = color = i < n && comment_colors[i] != NO_COMMENT_COLOR ? comment_colors[i] : color;
  wyrm_source_fill (collector->source, made, colors, table->length);
  made->kind = WYRM_SOURCE_COLORS;
  made->declared = true;
  table->comment_colors = made;
}

bool
wyrm_collector_is_misspelt (const WyrmCollector *collector)
{
  return collector->table != NULL && (int) collector->misspelt->len == collector->table->length;
}

/* Atari Dev Studio writes hex colours with a percent sign, as in %1C. But %10 is also valid binary,
 * so a table is reread as hex only if its label is like that program's, or it has a digit other
 * than 0 or 1. */
static void
mend_misspelling (WyrmCollector *collector)
{
  WyrmSourceTable *table = collector->table;
  g_autofree char *name = g_ascii_strdown (table->name, -1);
  bool is_hex = g_str_has_prefix (name, "sprite") && g_str_has_suffix (name, "color");

  for (int i = 0; i < table->length; i++)
    is_hex |= (collector->misspelt->data[i] & ~0x11) != 0;
  if (!is_hex)
    return;
  memcpy (open_bytes (collector), collector->misspelt->data, table->length);
  table->kind = WYRM_SOURCE_COLORS;
  table->declared = true;
  wyrm_note (collector->source->notes, "%s",
             _ ("Two digits after a percent sign were read as a colour in hex, which is how Atari "
                "Dev Studio writes them."));
}

/* 8bitworkshop does not count a row that is spelt as a plain 0, with which kernels end a sprite. */
static void
allow_for_padding (WyrmCollector *collector)
{
  WyrmSourceTable *table = collector->table;
  const int height = table->frame_height, extra = height > 0 ? table->n_marked % height : 0;

  if (extra == 0 || table->n_marked < height)
    return;
  if (table->n_marked % (height + 1) == 0) {
    table->frame_height++;
  } else if (extra == 1 && open_bytes (collector)[table->skip] == 0) {
    table->skip++;
    table->n_marked--;
  }
}

static void
close_table (WyrmCollector *collector)
{
  if (collector->table != NULL && collector->table->length > 0) {
    allow_for_padding (collector);
    if (wyrm_collector_is_misspelt (collector))
      mend_misspelling (collector);
    if (collector->comment_colors->len > 0)
      keep_comment_colors (collector);
  }
  collector->table = NULL;
  g_array_set_size (collector->comment_colors, 0);
  g_byte_array_set_size (collector->misspelt, 0);
  g_clear_pointer (&collector->interruption, g_free);
}

/* Of several labels the last is the name, since earlier ones tend to end or head a group. */
static void
open_table (WyrmCollector *collector)
{
  WyrmSource *source = collector->source;
  GPtrArray *labels = collector->labels;

  if (labels->len == 0) {
    g_ptr_array_add (labels, g_strdup (WYRM_NO_LABEL));
    collector->label_line = collector->line;
  }
  collector->table = wyrm_source_add (source, labels->pdata[labels->len - 1], collector->file,
                                      collector->label_line);
  for (guint i = 0; i + 1 < labels->len; i++) {
    if (!g_hash_table_contains (source->labels, labels->pdata[i]))
      g_hash_table_insert (source->labels,
                           g_string_chunk_insert (source->storage, labels->pdata[i]),
                           collector->table);
  }
  g_ptr_array_set_size (labels, 0);
  g_ptr_array_add (collector->in_run, collector->table);
}

void
wyrm_collector_label (WyrmCollector *collector, const char *name)
{
  close_table (collector);
  if (collector->labels->len == MAX_ALIASES)
    g_ptr_array_set_size (collector->labels, 0);
  g_ptr_array_add (collector->labels, g_strdup (name));
  collector->label_line = collector->line;
}

static void
apply_mark (WyrmCollector *collector, int n_bytes)
{
  const WyrmMark *mark = &collector->mark;
  WyrmSourceTable *table = collector->table;

  if (table->n_marked == 0) {
    table->skip = table->length;
    table->order = mark->order;
    table->declared = true;
    table->kind = mark->colors ? WYRM_SOURCE_COLORS : WYRM_SOURCE_BITMAP;
    table->mirrored = mark->mirrored && !mark->colors;
    table->frame_height = mark->colors ? 0 : mark->height;
  }
  table->n_marked += n_bytes;
  collector->mark_is_new = false;
}

void
wyrm_collector_bytes (WyrmCollector *collector, const uint8_t *bytes, gsize n)
{
  if (n == 0)
    return;
  if (collector->interruption != NULL)
    wyrm_collector_invalidate (collector, g_steal_pointer (&collector->interruption));
  if (collector->mark_is_new && collector->table != NULL && collector->table->n_marked > 0)
    close_table (collector);
  if (collector->table == NULL)
    open_table (collector);
  if (collector->mark.open)
    apply_mark (collector, (int) n);
  g_byte_array_append (collector->run, bytes, n);
  collector->table->length += (int) n;
  collector->here.number += (gint64) n;
  collector->n_bytes += n;
}

void
wyrm_collector_byte (WyrmCollector *collector, uint8_t byte, WyrmText operand)
{
  wyrm_collector_bytes (collector, &byte, 1);
  operand.start += operand.start < operand.end && *operand.start == '#';

  const int length = wyrm_text_length (operand), pair = hex_pair (operand, '%');

  if (pair >= 0)
    g_byte_array_append (collector->misspelt, &(uint8_t){ pair }, 1);
  collector->is_drawn = (length == 9 && *operand.start == '%') ||
                        (length == 10 && g_ascii_strncasecmp (operand.start, "zz", 2) == 0) ||
                        (length == 8 && strspn (operand.start, "X_") == 8);
  collector->table->n_drawn += collector->is_drawn;
  collector->table->n_named +=
      !collector->is_drawn && length > 0 && g_ascii_isalpha (*operand.start);
  collector->table->n_moves += length > 6 && g_ascii_strncasecmp (operand.start, "HMOVE_", 6) == 0;
}

/* The number after a key in text like w:8,h:16. */
static int
mark_number (const char *text, const char *key, int missing)
{
  for (const char *at = text; (at = strstr (at, key)) != NULL; at++) {
    const char *after = at + strlen (key);

    after += strspn (after, "\" \t");
    if (!g_ascii_isalpha (at[-1]) && *after == ':')
      return (int) MIN (g_ascii_strtoull (after + 1, NULL, 10), G_MAXUINT16);
  }
  return missing;
}

static void
read_mark (WyrmCollector *collector, WyrmText comment)
{
  g_autofree char *text = g_ascii_strdown (comment.start, wyrm_text_length (comment));
  const bool colors = mark_number (text, "pal", -1) >= 0;

  collector->mark = (WyrmMark){
    .order = mark_number (text, "flip", 0) ? WYRM_ORDER_BOTTOM_FIRST : WYRM_ORDER_TOP_FIRST,
    .height = mark_number (text, "h", 0),
    .open = colors || mark_number (text, "w", WYRM_PLAYER_BITS) <= WYRM_PLAYER_BITS,
    .mirrored = mark_number (text, "brev", 0) == 0,
    .colors = colors,
  };
  collector->mark_is_new = true;
  if (!collector->mark.open)
    wyrm_note (collector->source->notes,
               _ ("%s:%d: the 8bitworkshop mark was ignored, since it is wider than a player."),
               collector->file, collector->line);
}

void
wyrm_collector_metadata (WyrmCollector *collector, WyrmText text, bool is_comment)
{
  const int length = wyrm_text_length (text);
  WyrmSource *source = collector->source;

  if (length > MAX_METADATA_TEXT || source->metadata->len == WYRM_MAX_SOURCE_NAMES ||
      !(memchr (text.start, is_comment ? '"' : '_', length) ||
        g_strstr_len (text.start, length, "yrm")))
    return;

  const WyrmMetadataEntry entry = { g_string_chunk_insert_len (source->storage, text.start, length),
                                    collector->file, collector->line, is_comment };

  g_array_append_val (source->metadata, entry);
}

/* Whether it has eight pixels such as |  XX  X | or ..##..#. in it. */
static bool
draws_a_row (WyrmText comment)
{
  for (const char *at = comment.start; at < comment.end;) {
    const char *start = at;
    bool has_marks = false;

    for (; at < comment.end && strchr ("Xx#*._ ", *at) != NULL; at++)
      has_marks |= *at != ' ';
    if (at - start >= WYRM_PLAYER_BITS &&
        (start > comment.start && start[-1] == '|' ? *at == '|'
                                                   : has_marks && start == comment.start))
      return true;
    at++;
  }
  return false;
}

void
wyrm_collector_comment (WyrmCollector *collector, WyrmText comment, int n_bytes)
{
  if (comment.start == comment.end)
    return;
  comment = wyrm_text_trim (comment);

  const gint16 color = (gint16) hex_pair (comment, '$');

  if (color >= 0 && n_bytes == 1 && collector->table != NULL) {
    while ((int) collector->comment_colors->len < collector->table->length - 1)
      g_array_append_val (collector->comment_colors, (gint16){ NO_COMMENT_COLOR });
    g_array_append_val (collector->comment_colors, color);
  } else if (wyrm_text_is (comment, ";")) {
    collector->mark.open = collector->mark_is_new = false;
  } else if (wyrm_text_length (comment) > 2 && strncmp (comment.start, ";{", 2) == 0) {
    read_mark (collector, comment);
  } else if (n_bytes == 1 && collector->table != NULL) {
    collector->table->n_drawn += !collector->is_drawn && draws_a_row (comment);
  } else if (n_bytes == 0) {
    wyrm_collector_metadata (collector, comment, true);
  }
}

void
wyrm_collector_invalidate (WyrmCollector *collector, char *why)
{
  if (collector->table == NULL)
    open_table (collector);
  if (collector->table->fault == NULL)
    collector->table->fault = g_string_chunk_insert (collector->source->storage, why);
  g_free (why);
}

void
wyrm_collector_interrupt (WyrmCollector *collector, int size, char *why)
{
  collector->here.number += size;
  collector->here.run += size == 0;
  if (collector->interruption == NULL && (collector->table != NULL || collector->labels->len > 0))
    collector->interruption = why;
  else
    g_free (why);
  /* A short table before this point must not continue into the bytes after it. */
  if (collector->in_run->len > 0)
    ((WyrmSourceTable *) collector->in_run->pdata[collector->in_run->len - 1])->reach = -1;
}

void
wyrm_collector_gap (WyrmCollector *collector, bool is_code)
{
  GByteArray *run = collector->run;

  close_table (collector);
  collector->here = (WyrmValue){ .run = collector->here.run + 1 };
  if (is_code)
    g_ptr_array_set_size (collector->labels, 0);
  if (collector->in_run->len == 0)
    return;

  const char *end = g_string_chunk_insert_len (collector->source->storage,
                                               run->len > 0 ? (char *) run->data : "", run->len) +
                    run->len;
  int reach = 0;

  for (guint i = collector->in_run->len; i-- > 0;) {
    WyrmSourceTable *table = collector->in_run->pdata[i];

    end -= table->length;
    table->bytes = (const uint8_t *) end;
    table->reach = table->length + (table->reach < 0 ? 0 : reach);
    reach = table->fault == NULL ? table->reach : 0;
  }
  g_byte_array_set_size (run, 0);
  g_ptr_array_set_size (collector->in_run, 0);
}
