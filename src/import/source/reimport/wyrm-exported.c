#include "import/source/reimport/wyrm-exported.h"

#include "import/source/wyrm-sprite-builder.h"

#include <glib/gi18n.h>

/* What the metadata says of one sprite. */
typedef struct {
  char *word, *name;
  GString *settings;
  GPtrArray *clips; /* two strings for each: its _LENGTH constant, and the comment above that */
  const WyrmMetadataEntry *first;
} Found;

typedef struct {
  WyrmSource *source;
  const WyrmNames *names;
  WyrmImport *import;
  GPtrArray *found;
  GHashTable *by_word;
  int frames_left, steps_left;
} Reader;

static void
free_found (gpointer data)
{
  Found *found = data;

  g_free (found->word);
  g_free (found->name);
  g_string_free (found->settings, TRUE);
  g_ptr_array_unref (found->clips);
  g_free (found);
}

/* The name in a comment like: Clip "fly": loop. */
static char *
quoted (const char *comment, const char *fallback)
{
  const char *first = strchr (comment, '"'), *last = strrchr (comment, '"');

  return first != NULL && last > first + 1 ? g_strndup (first + 1, last - first - 1)
                                           : g_strdup (fallback);
}

static Found *
find_word (Reader *reader, const WyrmMetadataEntry *entry, const char *start, gsize length,
           const char *comment)
{
  g_autofree char *word = g_strndup (start, length);
  Found *found = g_hash_table_lookup (reader->by_word, word);

  if (found == NULL) {
    found = g_new (Found, 1);
    *found = (Found){ g_strdup (word), quoted (comment, word), g_string_new (NULL),
                      g_ptr_array_new (), entry };
    g_ptr_array_add (reader->found, found);
    g_hash_table_insert (reader->by_word, found->word, found);
  }
  return found;
}

/* constant is WORD_NTSC_Name, and infix points at its _NTSC_. */
static void
read_color (Reader *reader, const char *constant, const char *infix, const char *comment)
{
  WyrmDocument *document = reader->import->document;
  const char *word = infix + strlen ("_NTSC_");
  g_autofree char *name = quoted (comment, word);
  WyrmColor color = { 0 };
  int value;

  for (WyrmEncoding encoding = 0; encoding < WYRM_N_ENCODINGS; encoding++) {
    g_autofree char *label =
        g_strdup_printf ("%.*s_%s_%s", (int) (infix - constant), constant,
                         wyrm_tv_info (wyrm_tv_from_encoding (encoding))->name, word);

    if (!wyrm_names_get (reader->names, label, &value))
      return;
    if (encoding == WYRM_ENCODING_NTSC || color.value[encoding] != (value & 0xFE))
      wyrm_color_set (&color, encoding, value & 0xFE);
  }
  if (g_str_equal (word, "Background"))
    document->background = color;
  else if (document->swatches->len < WYRM_MAX_SWATCHES)
    wyrm_document_add_swatch (document, name, color);
}

static void
read_constant (Reader *reader, const WyrmMetadataEntry *entry, const char *comment,
               const char *heading)
{
  const char *name = entry->text, *infix = g_strrstr (name, "_NTSC_");
  const char *clip = g_strrstr (name, "_Clip_");
  int value;

  if (clip != NULL && g_str_has_suffix (name, "_LENGTH")) {
    Found *found = find_word (reader, entry, name, clip - name, "");

    g_ptr_array_add (found->clips, (char *) name);
    g_ptr_array_add (found->clips, (char *) comment);
  } else if (g_str_has_suffix (name, "_SCANLINES")) {
    find_word (reader, entry, name, strlen (name) - strlen ("_SCANLINES"), heading);
  } else if (infix != NULL && reader->import->document->swatches->len < WYRM_MAX_SWATCHES) {
    read_color (reader, name, infix, comment);
  } else if (g_str_has_suffix (name, "_TV") && wyrm_names_get (reader->names, name, &value) &&
             value >= 0 && value < WYRM_N_ENCODINGS) {
    reader->import->document->tv = wyrm_tv_from_encoding (value);
  }
}

/* Reads "tv=pal" from a wyrm-layout or wyrm-canvas line. Older batari Basic exports lack it, and
 * name the standard only in their first comment. */
static void
read_standard (Reader *reader, const char *comment)
{
  g_auto (GStrv) words = g_strsplit (g_str_has_prefix (comment, "wyrm-") ? comment : "", " ", -1);

  for (WyrmTv tv = 0; tv < WYRM_N_TVS; tv++) {
    g_autofree char *setting = g_strconcat ("tv=", wyrm_tv_info (tv)->id, NULL);
    g_autofree char *introduction =
        g_strdup_printf ("Sprites for batari Basic in %s colours", wyrm_tv_info (tv)->name);

    if (g_strv_contains ((const char **) words, setting) ||
        g_str_has_prefix (comment, introduction))
      reader->import->document->tv = tv;
  }
}

static void
read_metadata (Reader *reader)
{
  const char *comment = "", *heading = "";

  for (guint i = 0; i < reader->source->metadata->len; i++) {
    const WyrmMetadataEntry *entry =
        &g_array_index (reader->source->metadata, WyrmMetadataEntry, i);

    if (!entry->is_comment) {
      read_constant (reader, entry, comment, heading);
      continue;
    }
    read_standard (reader, entry->text);
    if (!g_str_has_prefix (entry->text, "wyrm-")) {
      comment = entry->text;
      heading = strstr (comment, "Sprite \"") || strstr (comment, "sprite \"") ? comment : heading;
      continue;
    }

    const char *word = entry->text + strcspn (entry->text, " ");

    word += *word == ' ';
    g_string_append (find_word (reader, entry, word, strcspn (word, " "), heading)->settings,
                     word + strcspn (word, " "));
  }
}

static bool
read_steps (WyrmExported *exported, WyrmClip *clip, const char *stem, int n_steps)
{
  for (int i = 0; i < n_steps; i++) {
    const int low = wyrm_exported_entry (exported, i, "%s_Frames", stem);
    const int frame = low + 256 * MAX (0, wyrm_exported_entry (exported, i, "%s_FramesHi", stem));
    const int hold = wyrm_exported_entry (exported, i, "%s_Holds", stem);
    const int hold_50hz = wyrm_exported_entry (exported, i, "%s_Holds50", stem);
    const int flips = wyrm_exported_entry (exported, i, "%s_Flips", stem);

    if (low < 0 || frame >= (int) exported->sprite->frames->len || hold < 1 || hold_50hz < 1 ||
        flips < 0)
      return false;

    WyrmStep *step =
        wyrm_clip_add_step (clip, wyrm_sprite_frame (exported->sprite, frame)->id, hold);

    step->hold_50hz = hold_50hz != hold ? hold_50hz : 0;
    step->flip_h = flips & 1 && !exported->sprite->never_flipped;
    step->flip_v = flips & 2 && !exported->sprite->never_flipped;
  }
  return true;
}

static bool
read_clips (Reader *reader, WyrmExported *exported, const GPtrArray *entries)
{
  WyrmSprite *sprite = exported->sprite;
  const guint n_clips = entries->len / 2;
  int next[WYRM_MAX_CLIPS] = { 0 }, length = 0;

  for (guint i = 0; i < n_clips && n_clips <= WYRM_MAX_CLIPS; i++) {
    const char *constant = entries->pdata[2 * i], *comment = entries->pdata[2 * i + 1];
    g_autofree char *stem = g_strndup (constant, strlen (constant) - strlen ("_LENGTH"));
    g_autofree char *next_name = g_strconcat (stem, "_NEXT", NULL);
    g_autofree char *name = quoted (comment, strrchr (stem, '_') + 1);
    g_autofree char *bounce = g_strdup_printf ("\": %s.", wyrm_clip_mode_ids[WYRM_CLIP_PING_PONG]);
    WyrmClip *clip = wyrm_sprite_add_clip (sprite, name);

    if (!wyrm_names_get (reader->names, constant, &length) || length < 1 ||
        length > MIN (2 * WYRM_MAX_STEPS, reader->steps_left) ||
        !wyrm_names_get (reader->names, next_name, &next[i]))
      return false;
    reader->steps_left -= length;
    clip->mode = next[i] < 0 || next[i] >= (int) n_clips ? WYRM_CLIP_ONCE
                 : next[i] != (int) i                    ? WYRM_CLIP_NEXT
                 : g_str_has_suffix (comment, bounce)    ? WYRM_CLIP_PING_PONG
                                                         : WYRM_CLIP_LOOP;
    if (!read_steps (exported, clip, stem,
                     clip->mode == WYRM_CLIP_PING_PONG ? length / 2 + 1 : length))
      return false;
  }
  for (guint i = 0; i < sprite->clips->len; i++) {
    if (wyrm_sprite_clip (sprite, i)->mode == WYRM_CLIP_NEXT)
      wyrm_sprite_clip (sprite, i)->next = wyrm_sprite_clip (sprite, next[i])->id;
  }
  return sprite->clips->len > 0;
}

static bool
has_label (const WyrmExported *exported, int frame, const char *suffix)
{
  g_autofree char *label =
      g_strdup_printf ("%s%s_Frame%d%s", exported->form == WYRM_FROM_BASIC ? "__" : "",
                       exported->word, frame, suffix);

  return g_hash_table_contains (exported->source->labels, label);
}

/* Returns NULL if its constants are not those of a sprite. */
static WyrmSprite *
new_sprite (WyrmExported *exported, const char *name)
{
  const bool basic = exported->form == WYRM_FROM_BASIC,
             padded = exported->form == WYRM_FROM_INCLUDE;
  const int above = padded ? wyrm_exported_number (exported, "pad_above", 0) : 0;
  const int below = padded ? wyrm_exported_number (exported, "pad_below", 0) : 0;
  const int scanlines = wyrm_exported_number (exported, "SCANLINES", 0);
  const int origin_x = wyrm_exported_number (exported, "ORIGIN_X", 0);
  const int origin_y = wyrm_exported_number (exported, "ORIGIN_Y", 0) - above;
  const WyrmShape shape = {
    wyrm_exported_number (exported, "WIDTH", 0),
    wyrm_exported_number (exported, "HEIGHT", 0) - above - below,
    basic ? 1 + (has_label (exported, 0, "_player1") || has_label (exported, 0, "A_player1"))
          : wyrm_exported_number (exported, "PLAYERS", 0),
    basic ? 1 + has_label (exported, 0, "A") : wyrm_exported_number (exported, "FIELDS", 0),
    WYRM_KIND_PLAYERS,
  };

  if (origin_x < 0 || origin_x > shape.width || origin_y < 0 || origin_y > shape.height)
    return NULL;
  if (shape.width < 1 || shape.width > WYRM_MAX_CANVAS_WIDTH || scanlines < 1 || scanlines > 2 ||
      shape.height < 1 || shape.height * scanlines > WYRM_MAX_SCANLINES || shape.n_players < 1 ||
      shape.n_players > WYRM_MAX_PLAYERS || shape.n_fields < 1 || shape.n_fields > WYRM_MAX_FIELDS)
    return NULL;

  WyrmSprite *sprite = wyrm_sprite_new (name, shape);

  sprite->row_scanlines = scanlines;
  sprite->origin_x = origin_x;
  sprite->origin_y = origin_y;
  return sprite;
}

/* A ROM has only the frames that its clips show. */
static bool
has_frame (const WyrmExported *exported, int frame)
{
  if (exported->form == WYRM_FROM_SCENE)
    return wyrm_exported_pose (exported, frame, 0) || wyrm_exported_pose (exported, frame, 1);
  return exported->form != WYRM_FROM_ROM || has_label (exported, frame, "");
}

/* A batari Basic export has no constant for the number of frames, so its labels are counted. */
static bool
read_frames (Reader *reader, WyrmExported *exported)
{
  const bool basic = exported->form == WYRM_FROM_BASIC;
  const int count = basic ? WYRM_MAX_FRAMES : wyrm_exported_number (exported, "FRAMES", 0);

  for (int i = 0; i < count && reader->frames_left > 0; i++) {
    if (basic && !has_label (exported, i, exported->sprite->shape.n_fields > 1 ? "A" : ""))
      break;
    reader->frames_left--;
    if (has_frame (exported, i) && !wyrm_exported_add_frame (exported, i))
      return false;
  }
  return exported->sprite->frames->len > 0;
}

static bool
read_sprite (Reader *reader, const Found *found)
{
  WyrmExported exported = { reader->source, reader->names, reader->import, .word = found->word,
                            .settings = found->settings->str };

  exported.form = strstr (exported.settings, " basic_kernel=")  ? WYRM_FROM_BASIC
                  : strstr (exported.settings, " format=rom")   ? WYRM_FROM_ROM
                  : strstr (exported.settings, " format=scene") ? WYRM_FROM_SCENE
                                                                : WYRM_FROM_INCLUDE;

  g_autoptr (WyrmSprite) sprite = exported.sprite = new_sprite (&exported, found->name);
  const bool whole = sprite != NULL && read_frames (reader, &exported);
  g_autofree char *lack = exported.lack;

  if (sprite == NULL && *exported.settings != '\0')
    wyrm_note (reader->source->notes,
               _ ("Wyrm exported “%s”, but its size or its origin is missing or impossible. Its "
                  "tables are listed one by one."),
               found->name);
  if (lack != NULL)
    wyrm_note (
        reader->source->notes,
        _ ("Wyrm exported “%s”, but the tables of %s are missing or no longer fit its canvas. "
           "They are listed one by one."),
        found->name, lack);
  if (!whole)
    return false;
  reader->source->has_own_program |=
      exported.form == WYRM_FROM_ROM || exported.form == WYRM_FROM_SCENE;
  wyrm_sprite_suit_rows (sprite);
  if (strstr (exported.settings, " colors=none") != NULL)
    wyrm_note (reader->source->notes, _ ("“%s” was exported with no colours, so it is white."),
               found->name);
  if (!read_clips (reader, &exported, found->clips)) {
    g_ptr_array_set_size (sprite->clips, 0);
    wyrm_sprite_add_plain_clip (sprite);
    wyrm_note (reader->source->notes, "%s",
               _ ("There are no clips to read, so a sprite has one that shows all its frames."));
  }

  WyrmSourceTable *table =
      wyrm_source_add (reader->source, found->word, found->first->file, found->first->line);

  table->kind = WYRM_SOURCE_SPRITE;
  table->declared = true;
  table->sprite = wyrm_document_add_sprite (reader->import->document, g_steal_pointer (&sprite));
  return true;
}

static void
hide_parts (WyrmSource *source, GHashTable *words)
{
  for (guint i = 0; i < source->tables->len; i++) {
    WyrmSourceTable *table = wyrm_source_table (source, i);
    g_autofree char *name = g_strdup (table->name);

    for (char *cut; !table->hidden && (cut = strrchr (name, '_')) != NULL;) {
      *cut = '\0';
      table->hidden = g_hash_table_contains (words, name) ||
                      (g_str_has_prefix (name, "__") && g_hash_table_contains (words, name + 2));
    }
    table->hidden &= table->sprite == NULL;
  }
}

void
wyrm_exported_read (WyrmSource *source, const WyrmNames *names)
{
  g_autoptr (WyrmImport) import = wyrm_import_new (WYRM_TV_NTSC);
  g_autoptr (GPtrArray) found = g_ptr_array_new_with_free_func (free_found);
  g_autoptr (GHashTable) by_word = g_hash_table_new (g_str_hash, g_str_equal);
  Reader reader = { source, names, import, found, by_word, WYRM_MAX_FRAMES, 1 << 20 };

  read_metadata (&reader);
  for (guint i = 0; i < found->len; i++) {
    if (!read_sprite (&reader, found->pdata[i]))
      g_hash_table_remove (by_word, ((Found *) found->pdata[i])->word);
  }
  if (import->document->sprites->len == 0)
    return;
  hide_parts (source, by_word);
  source->exported = import->document;
  import->document = wyrm_document_new ();
}
