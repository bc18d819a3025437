/* Tells bitmaps from other data, and finds their colours and shifts, by labels and by bytes. */
#include "import/source/wyrm-source-private.h"

#include <glib/gi18n.h>

enum {
  /* What each piece of evidence adds to a table's score. */
  DECLARED = 200,
  DRAWN = 45,
  NAMED_AS_ART = 25,
  SMOOTH = 30, /* at best: each row is like the one before */
  SYMMETRIC = 35,
  HAS_COLORS = 20,
  NAMED_AS_TYPE = -20,
  NAMED_AS_DATA = -50,
  ODD_LENGTH = -40,
  COUNTS = -40,
  SPELT_AS_NAMES = -40,

  POSSIBLE = 10,
  LIKELY = 40,
  SHORTEST = 4,
};

#define COLOR_WORDS " color colors colour colours col cols clr clrs colu colup palette "
#define SHIFT_WORDS " hmove hmoves hm hmp shift shifts "
#define ART_WORDS " gfx graphic graphics grp gr bitmap bits shape image img sprite sprites spr "
#define FILLER_WORDS " data table tables tab tbl "
#define OBJECT_WORDS " frame frames player anim animation enemy ship hero walk run "
#define FONT_WORDS " font digit digits number numbers numerals score letter char "
#define TITLE_WORDS " logo title "
#define DATA_WORDS                                                                                 \
  " pf playfield music sound sfx song note notes freq audc audf audv volume text level map mask "  \
  "masks lo hi ptr offset offsets speed sine height heights delay nusiz id ids index "

typedef struct {
  bool color, shift, art, font, title, data;
  GString *key; /* its other words, in lower case: what a bitmap and its companions have alike */
} Reading;

static bool
has (const char *list, const char *padded_word)
{
  return strstr (list, padded_word) != NULL;
}

/* Returns whether the word says only what kind of table it is. */
static bool
heed (Reading *reading, const char *word)
{
  const bool color = has (COLOR_WORDS, word), shift = has (SHIFT_WORDS, word);
  const bool art = has (ART_WORDS, word);

  reading->color |= color;
  reading->shift |= shift;
  reading->art |= art || has (OBJECT_WORDS, word);
  reading->font |= has (FONT_WORDS, word);
  reading->title |= has (TITLE_WORDS, word);
  reading->data |= has (DATA_WORDS, word);
  return color || shift || art || has (FILLER_WORDS, word);
}

/* A label in one letter case has no word breaks, so keywords are also looked for inside longer
 * words. */
static void
read_word (Reading *reading, const char *start, int length)
{
  static const char *const inner[] = { "colours", "colors", "colour",   "color",   "hmove",
                                       "shifts",  "shift",  "graphics", "graphic", "sprites",
                                       "sprite",  "bitmap", "gfx",      "table",   "data" };
  char word[WYRM_MAX_NAME_LENGTH + 3] = " ", part[16];

  length = MIN (length, WYRM_MAX_NAME_LENGTH);
  for (int i = 0; i < length; i++)
    word[1 + i] = g_ascii_tolower (start[i]);
  word[1 + length] = ' ';
  if (heed (reading, word))
    return;
  for (gsize i = 0; i < G_N_ELEMENTS (inner); i++) {
    char *found = strstr (word, inner[i]);

    if (found != NULL) {
      g_snprintf (part, sizeof part, " %s ", inner[i]);
      heed (reading, part);
      memmove (found, found + strlen (inner[i]), strlen (found + strlen (inner[i])) + 1);
    }
  }
  if ((int) strlen (word) == length + 2 || !heed (reading, word))
    g_string_append_len (reading->key, word + 1, (gssize) strlen (word) - 2);
}

/* Words end at punctuation, between letters and digits, and before a capital that starts one. */
static Reading
read_label (const char *label, GString *key)
{
  Reading reading = { .key = g_string_truncate (key, 0) };

  for (const char *at = label; *at != '\0';) {
    const char *start = at++;

    if (g_ascii_isdigit (*start)) {
      g_string_append_c (key, *start);
    } else if (g_ascii_isalpha (*start)) {
      while (g_ascii_islower (*at) ||
             (g_ascii_isupper (*at) && g_ascii_isupper (at[-1]) && !g_ascii_islower (at[1])))
        at++;
      read_word (&reading, start, (int) (at - start));
    }
  }
  return reading;
}

static bool
is_symmetric (uint8_t bits)
{
  return wyrm_row_mirror (&(WyrmRow){ .bits = bits, .width = 1 }, 0).bits == bits;
}

static int
score_bytes (const WyrmSourceTable *table)
{
  int n_pairs = 0, n_changes = 0, n_counting = 0, n_lit = 0, n_letters = 0, n_symmetric = 0;

  for (int i = 0; i < table->length; i++) {
    const uint8_t *byte = &table->bytes[i];

    n_lit += *byte != 0;
    n_symmetric += i > 0 && *byte != byte[-1] && *byte != 0 && is_symmetric (*byte);
    n_letters += g_ascii_isalpha (*byte) || *byte == ' ';
    if (i > 0 && (byte[0] != 0 || byte[-1] != 0)) {
      n_pairs++;
      n_changes += __builtin_popcount (byte[0] ^ byte[-1]);
    }
    n_counting += i > 1 && byte[0] != byte[-1] && byte[0] - byte[-1] == byte[-1] - byte[-2];
  }
  if (n_lit == 0 || table->length < SHORTEST)
    return ODD_LENGTH;
  if (2 * n_counting > table->length || n_letters == table->length)
    return table->n_drawn > 0 ? 0 : COUNTS;
  /* Scores how much the bytes look like art. For comparison, random rows differ from their
   * neighbours in four bits on average, and one in sixteen is symmetric. */
  return CLAMP (SMOOTH * (4 * n_pairs - n_changes) / (2.0 * n_pairs), 0, SMOOTH) +
         (2 * n_symmetric > n_lit) * SYMMETRIC;
}

/* Colours are even, and keep their hue from one row to the next more often than not. */
static bool
looks_like_colors (const WyrmSourceTable *table)
{
  int n_same_hue = 0, n_shades = 0;

  for (int i = 0; i < table->length; i++) {
    if (table->bytes[i] & 1)
      return false;
    n_same_hue += i > 0 && table->bytes[i] >> 4 == table->bytes[i - 1] >> 4;
    n_shades += i > 0 && abs (table->bytes[i] - table->bytes[i - 1]) == 2;
  }
  return table->length >= SHORTEST && 2 * n_same_hue >= table->length &&
         4 * n_shades >= table->length;
}

static void
classify (WyrmSourceTable *table, const Reading *reading)
{
  const bool drawn = table->n_drawn > 0 && 2 * table->n_drawn >= table->length;

  if (table->declared) {
    table->score = table->kind == WYRM_SOURCE_BITMAP ? DECLARED : 0;
    return;
  }
  table->score = score_bytes (table) + drawn * DRAWN + reading->art * NAMED_AS_ART +
                 (reading->font || reading->title) * NAMED_AS_TYPE + reading->data * NAMED_AS_DATA +
                 (2 * table->n_named > table->length) * SPELT_AS_NAMES;
  table->is_font = reading->font;
  if (table->n_moves > 0 || (reading->shift && !drawn))
    table->kind = WYRM_SOURCE_SHIFTS;
  else if (!drawn && (reading->color || (!reading->art && looks_like_colors (table))))
    table->kind = WYRM_SOURCE_COLORS;
  else if (table->score >= POSSIBLE || (drawn && !reading->data))
    table->kind = WYRM_SOURCE_BITMAP;
}

/* Walk0 and Walk1 are frames of Walk, but Player0 and Player1 are two sprites. */
static const char *
group_of (WyrmSource *source, const char *name)
{
  gsize length = strcspn (name, "#");

  while (length > 0 && g_ascii_isdigit (name[length - 1]))
    length--;
  while (length > 0 && (name[length - 1] == '_' || name[length - 1] == '.'))
    length--;

  g_autofree char *stem = g_strndup (name, length);

  if (length == 0 || g_ascii_strcasecmp (stem, "player") == 0 ||
      g_ascii_strcasecmp (stem, "p") == 0)
    return name;
  return g_string_chunk_insert_const (source->storage, stem);
}

/* Tries the whole key, and then the key without its last number and a word "frame" before it. */
static const WyrmSourceTable *
find_companion (GHashTable *by_key, const char *key)
{
  const WyrmSourceTable *found = g_hash_table_lookup (by_key, key);
  g_autofree char *stem = g_strdup (key);
  gsize length = strlen (stem);

  while (length > 0 && g_ascii_isdigit (stem[length - 1]))
    stem[--length] = '\0';
  found = found != NULL ? found : g_hash_table_lookup (by_key, stem);
  if (found == NULL && g_str_has_suffix (stem, "frame")) {
    stem[length - strlen ("frame")] = '\0';
    found = g_hash_table_lookup (by_key, stem);
  }
  return found;
}

/* The columns of Castle may have CastleColors or CastlePFColors. The Titlescreen Kernel has a
 * single colour in the same way. */
static const WyrmSourceTable *
find_column_colors (GHashTable *by_key, const char *group, GString *key)
{
  const WyrmSourceTable *found = g_hash_table_lookup (by_key, read_label (group, key).key->str);

  return found != NULL ? found : g_hash_table_lookup (by_key, g_string_append (key, "pf")->str);
}

static void
pair (WyrmSourceTable *table, const char *key, GHashTable *const *by_key)
{
  if (table->kind != WYRM_SOURCE_BITMAP && table->kind != WYRM_SOURCE_OTHER)
    return;
  if (table->colors == NULL && table->row_scanlines == 0)
    table->colors = find_companion (by_key[WYRM_SOURCE_COLORS], key);
  if (table->colors == NULL || (table->colors->fault != NULL && table->comment_colors != NULL))
    table->colors = table->comment_colors;
  table->shifts = find_companion (by_key[WYRM_SOURCE_SHIFTS], key);
  if (table->colors != NULL && table->colors->length == table->length && !table->declared) {
    table->score += HAS_COLORS;
    table->kind = table->score >= POSSIBLE ? WYRM_SOURCE_BITMAP : table->kind;
  }
}

/* A table with several labels may have its colours under any of them. But such a label often heads
 * a whole section, so colours that are too few for the table are another's. */
static void
pair_by_other_labels (WyrmSource *source, GHashTable *const *by_key)
{
  g_autoptr (GString) key = g_string_new (NULL);
  GHashTableIter iter;
  gpointer label, value;

  g_hash_table_iter_init (&iter, source->labels);
  while (g_hash_table_iter_next (&iter, &label, &value)) {
    WyrmSourceTable *table = value;

    if (label == table->name || table->colors != NULL || table->shifts != NULL)
      continue;
    pair (table, read_label (label, key).key->str, by_key);
    if (table->colors != NULL && table->colors->length + 1 < table->length)
      table->colors = NULL;
  }
}

/* A table that is alone in its group joins the frames that another of its labels belongs to. */
static void
group_by_other_labels (WyrmSource *source)
{
  g_autoptr (GHashTable) sizes = g_hash_table_new (g_str_hash, g_str_equal);
  GHashTableIter iter;
  gpointer label, value;

  if (g_hash_table_size (source->labels) == source->tables->len)
    return;
  for (guint i = 0; i < source->tables->len; i++) {
    char *group = (char *) wyrm_source_table (source, i)->group;

    g_hash_table_insert (
        sizes, group, GINT_TO_POINTER (GPOINTER_TO_INT (g_hash_table_lookup (sizes, group)) + 1));
  }
  g_hash_table_iter_init (&iter, source->labels);
  while (g_hash_table_iter_next (&iter, &label, &value)) {
    WyrmSourceTable *table = value;

    if (label == table->name || table->declared ||
        GPOINTER_TO_INT (g_hash_table_lookup (sizes, table->group)) > 1)
      continue;

    const char *group = group_of (source, label);

    if (g_hash_table_contains (sizes, group))
      table->group = group;
  }
}

/* A frame with no colours of its own takes those of another frame of its sprite. */
static void
share_colors (WyrmSource *source)
{
  g_autoptr (GHashTable) colored = g_hash_table_new (g_str_hash, g_str_equal);

  for (guint i = source->tables->len; i-- > 0;) {
    WyrmSourceTable *table = wyrm_source_table (source, i);

    if (table->colors != NULL && table->colors != table->comment_colors)
      g_hash_table_insert (colored, (char *) table->group, table);
  }
  for (guint i = 0; i < source->tables->len; i++) {
    WyrmSourceTable *table = wyrm_source_table (source, i);
    const WyrmSourceTable *sibling = g_hash_table_lookup (colored, table->group);

    if (sibling != NULL && table->colors == NULL && table->row_scanlines == 0 &&
        table->kind == WYRM_SOURCE_BITMAP && sibling->length == table->length)
      table->colors = sibling->colors;
  }
}

bool
wyrm_source_table_is_likely (const WyrmSourceTable *table)
{
  return table->fault == NULL && !table->is_partner && wyrm_source_table_is_art (table);
}

bool
wyrm_source_table_is_art (const WyrmSourceTable *table)
{
  return table->kind == WYRM_SOURCE_SPRITE ||
         (table->kind == WYRM_SOURCE_BITMAP && table->score >= LIKELY);
}

/* Coarse, so that the frames of a sprite stay together and in order. */
static int
rank (const WyrmSourceTable *table)
{
  if (table->kind == WYRM_SOURCE_SPRITE)
    return 0;
  if (wyrm_source_table_is_art (table))
    return table->fault != NULL ? 3 : table->part_of == WYRM_KIND_PLAYFIELD ? 2 : 1;
  return 4 + 2 * (int) table->kind + (table->fault != NULL);
}

static int
compare_ranks (gconstpointer first, gconstpointer second)
{
  return rank (*(WyrmSourceTable *const *) first) - rank (*(WyrmSourceTable *const *) second);
}

/* A frame that is blank or rough still belongs with the frames beside it. */
static void
share_scores (WyrmSource *source)
{
  g_autoptr (GHashTable) likely = g_hash_table_new (g_str_hash, g_str_equal);

  for (guint i = 0; i < source->tables->len; i++) {
    WyrmSourceTable *table = wyrm_source_table (source, i);

    if (wyrm_source_table_is_art (table))
      g_hash_table_insert (likely, (char *) table->group, table);
  }
  for (guint i = 0; i < source->tables->len; i++) {
    WyrmSourceTable *table = wyrm_source_table (source, i);
    const WyrmSourceTable *sibling = g_hash_table_lookup (likely, table->group);

    if (sibling != NULL && sibling->length == table->length && !table->declared &&
        table->kind != WYRM_SOURCE_SHIFTS && !g_str_equal (table->group, WYRM_NO_LABEL)) {
      table->kind = WYRM_SOURCE_BITMAP;
      table->score = MAX (table->score, LIKELY);
    }
  }
}

void
wyrm_source_guess (WyrmSource *source)
{
  g_autoptr (GHashTable) colors = g_hash_table_new (g_str_hash, g_str_equal);
  g_autoptr (GHashTable) shifts = g_hash_table_new (g_str_hash, g_str_equal);
  GHashTable *const by_key[WYRM_N_TABLE_ROLES] = { NULL, colors, shifts };
  g_autoptr (GPtrArray) keys = g_ptr_array_new_with_free_func (g_free);
  g_autoptr (GString) key = g_string_new (NULL);

  for (guint i = 0; i < source->tables->len; i++) {
    WyrmSourceTable *table = wyrm_source_table (source, i);
    Reading reading = read_label (table->name, key);

    reading.data |= source->has_own_program && table->n_drawn == 0;
    classify (table, &reading);
    table->group = table->group != NULL ? table->group : group_of (source, table->name);
    g_ptr_array_add (keys, g_strdup (key->str));
    if ((table->kind == WYRM_SOURCE_SHIFTS ||
         (table->kind == WYRM_SOURCE_COLORS && reading.color)) &&
        !g_hash_table_contains (by_key[table->kind], key->str))
      g_hash_table_insert (by_key[table->kind], keys->pdata[i], table);
  }
  group_by_other_labels (source);
  wyrm_source_find_columns (source);
  for (guint i = 0; i < source->tables->len; i++) {
    WyrmSourceTable *table = wyrm_source_table (source, i);

    pair (table, keys->pdata[i], by_key);
    if (table->part_of != WYRM_KIND_PLAYERS && !table->declared) {
      table->kind = WYRM_SOURCE_BITMAP;
      table->score = MAX (table->score, LIKELY);
      table->colors = find_column_colors (colors, table->group, key);
    }
    if (source->is_c && table->order == WYRM_ORDER_UNKNOWN)
      table->order = WYRM_ORDER_TOP_FIRST;
  }
  if (source->is_c)
    wyrm_note (source->notes, "%s", _ ("It is C, whose games usually have the top row first."));
  pair_by_other_labels (source, by_key);
  share_scores (source);
  share_colors (source);
  for (guint i = 0; i < source->tables->len; i++) {
    if (!wyrm_source_table (source, i)->hidden)
      g_ptr_array_add (source->ranked, wyrm_source_table (source, i));
  }
  g_ptr_array_sort (source->ranked, compare_ranks); /* a stable sort, so ties keep file order */
}
