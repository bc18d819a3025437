#include "import/source/reimport/wyrm-exported.h"

#include "import/source/reimport/wyrm-exported-metadata.h"
#include "import/source/wyrm-sprite-builder.h"
#include "model/wyrm-validate.h"

#include <glib/gi18n.h>

typedef struct {
  WyrmSource *source;
  WyrmNames *names;
  WyrmImport *import;
  GHashTable *words; /* of all that has been put back together */
  int frames_left, steps_left;
  /* The latest sprite, if it was split across banks, and the word that its parts' words extend. */
  WyrmSprite *split;
  char *split_word;
} Reader;

static bool
read_steps (WyrmExported *exported, WyrmClip *clip, const char *stem, int n_steps, int first_frame)
{
  for (int i = 0; i < n_steps; i++) {
    const int low = wyrm_exported_entry (exported, i, "%s_Frames", stem);
    const int frame =
        first_frame + low + 256 * MAX (0, wyrm_exported_entry (exported, i, "%s_FramesHi", stem));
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

/* Adds the clips, whose frames count from first_frame. */
static bool
read_clips (Reader *reader, WyrmExported *exported, const GPtrArray *entries, int first_frame)
{
  WyrmSprite *sprite = exported->sprite;
  const guint n_clips = entries->len / 2, first = sprite->clips->len;
  int next[WYRM_MAX_CLIPS] = { 0 }, length = 0;

  for (guint i = 0; i < n_clips && first + n_clips <= WYRM_MAX_CLIPS; i++) {
    const char *constant = entries->pdata[2 * i], *comment = entries->pdata[2 * i + 1];
    g_autofree char *stem = g_strndup (constant, strlen (constant) - strlen ("_LENGTH"));
    g_autofree char *next_name = g_strconcat (stem, "_NEXT", NULL);
    g_autofree char *name = wyrm_exported_quoted (comment, strrchr (stem, '_') + 1);
    g_autofree char *bounce = g_strdup_printf ("\": %s.", wyrm_clip_mode_ids[WYRM_CLIP_PING_PONG]);
    WyrmClip *clip = wyrm_sprite_add_clip (sprite, name);

    if (!wyrm_exported_constant (reader->names, constant, &length) || length < 1 ||
        length > MIN (2 * WYRM_MAX_STEPS, reader->steps_left) ||
        !wyrm_exported_constant (reader->names, next_name, &next[i]))
      return false;
    reader->steps_left -= length;
    clip->mode = next[i] < 0 || next[i] >= (int) n_clips ? WYRM_CLIP_ONCE
                 : next[i] != (int) i                    ? WYRM_CLIP_NEXT
                 : g_str_has_suffix (comment, bounce)    ? WYRM_CLIP_PING_PONG
                                                         : WYRM_CLIP_LOOP;
    if (!read_steps (exported, clip, stem,
                     clip->mode == WYRM_CLIP_PING_PONG ? length / 2 + 1 : length, first_frame))
      return false;
  }
  for (guint i = first; i < sprite->clips->len; i++) {
    if (wyrm_sprite_clip (sprite, i)->mode == WYRM_CLIP_NEXT)
      wyrm_sprite_clip (sprite, i)->next = wyrm_sprite_clip (sprite, first + next[i - first])->id;
  }
  return true;
}

static bool
has_label (const WyrmExported *exported, int frame, const char *suffix)
{
  g_autofree char *label =
      g_strdup_printf ("%s%s_Frame%d%s", exported->form == WYRM_FROM_BASIC ? "__" : "",
                       exported->word, frame, suffix);

  return g_hash_table_contains (exported->source->labels, label);
}

/* The text after a key such as " kind=", as a new string; it is empty if there is no such key. */
static char *
setting_text (const WyrmExported *exported, const char *key)
{
  const char *found = strstr (exported->settings, key);

  found = found != NULL ? found + strlen (key) : "";
  return g_strndup (found, strcspn (found, " "));
}

static WyrmShape
read_shape (const WyrmExported *exported, int padding)
{
  g_autofree char *kind = setting_text (exported, " kind=");
  g_autofree char *second =
      g_strdup_printf ("A_player%d", wyrm_exported_number (exported, "basic_player", 0) + 1);
  WyrmShape shape = { wyrm_exported_number (exported, "WIDTH", 0),
                      wyrm_exported_number (exported, "HEIGHT", 0) - padding, 1, 1,
                      WYRM_KIND_PLAYERS };

  for (WyrmKind each = 0; each < WYRM_N_KINDS; each++)
    shape.kind = g_str_equal (kind, wyrm_kind_ids[each]) ? each : shape.kind;
  if (shape.kind != WYRM_KIND_PLAYERS)
    return shape;
  if (exported->form == WYRM_FROM_BASIC) {
    shape.n_fields += has_label (exported, 0, "A");
    shape.n_players += has_label (exported, 0, second + (shape.n_fields == 1));
  } else {
    shape.n_fields = wyrm_exported_number (exported, "FIELDS", 0);
    shape.n_players = wyrm_exported_number (exported, "PLAYERS", 0);
  }
  return shape;
}

static bool
is_possible (WyrmShape shape, int scanlines)
{
  const WyrmKindInfo *kind = &wyrm_kinds[shape.kind];

  return shape.width >= 1 && shape.width <= WYRM_MAX_CANVAS_WIDTH &&
         wyrm_kind_allows_width (shape.kind, shape.width) && scanlines >= 1 &&
         scanlines <= kind->max_row_scanlines && shape.height >= 1 &&
         shape.height * scanlines <= WYRM_MAX_SCANLINES && shape.n_players >= 1 &&
         shape.n_players <= kind->max_players && shape.n_fields >= 1 &&
         shape.n_fields <= kind->max_fields;
}

static WyrmRules
read_rules (const WyrmExported *exported, WyrmShape shape)
{
  g_autofree char *text = setting_text (exported, " rules=");
  WyrmRules rules = { 0 };

  wyrm_rules_parse (&rules, &(unsigned){ 0 }, text, NULL);
  for (WyrmRule rule = 0; rule < WYRM_N_RULES; rule++) {
    if (!wyrm_kind_has_rule (shape.kind, rule) || (rule == WYRM_RULE_PLAYER && shape.n_players > 1))
      wyrm_rules_set (&rules, rule, 0);
  }
  return rules;
}

/* Returns NULL if its constants are not those of a sprite. */
static WyrmSprite *
new_sprite (const WyrmExported *exported, const char *name)
{
  const bool padded = exported->form == WYRM_FROM_INCLUDE;
  const int above = padded ? wyrm_exported_number (exported, "pad_above", 0) : 0;
  const int below = padded ? wyrm_exported_number (exported, "pad_below", 0) : 0;
  const int scanlines = wyrm_exported_number (exported, "SCANLINES", 0);
  const int origin_x = wyrm_exported_number (exported, "ORIGIN_X", 0);
  const int origin_y = wyrm_exported_number (exported, "ORIGIN_Y", 0) - above;
  const WyrmShape shape = read_shape (exported, above + below);

  if (origin_x < 0 || origin_x > shape.width || origin_y < 0 || origin_y > shape.height ||
      !is_possible (shape, scanlines))
    return NULL;

  WyrmSprite *sprite = wyrm_sprite_new (name, shape);

  sprite->rules = read_rules (exported, shape);
  sprite->row_scanlines = scanlines;
  sprite->origin_x = origin_x;
  sprite->origin_y = origin_y;
  return sprite;
}

/* A ROM has only the frames that its clips show, but all the digits of a font. */
static bool
has_frame (const WyrmExported *exported, int frame)
{
  if (exported->form == WYRM_FROM_SCENE)
    return wyrm_exported_pose (exported, frame, 0, 0) || wyrm_exported_pose (exported, frame, 1, 0);
  return exported->form != WYRM_FROM_ROM || has_label (exported, frame, "") ||
         has_label (exported, frame, "_Column0");
}

/* Adds the frame with this number in its labels. Returns false, and sets lack, if it cannot. */
static bool
add_frame (WyrmExported *exported, int number)
{
  WyrmSprite *sprite = exported->sprite;
  const bool players = sprite->shape.kind == WYRM_KIND_PLAYERS;
  g_autoptr (WyrmFrame) frame = wyrm_frame_new (sprite->shape, 1, 1);

  if (!(players ? wyrm_exported_read_players : wyrm_exported_read_picture) (exported, number,
                                                                            frame) ||
      !wyrm_frame_validate (frame, WYRM_MAX_STEP_UNFLIPPED, NULL)) {
    exported->lack = g_strdup_printf ("%s_Frame%d", exported->word, number);
    return false;
  }
  wyrm_sprite_add_frame (sprite, g_steal_pointer (&frame));
  return true;
}

/* A released batari Basic export does not give its number of frames, so its labels are counted. */
static bool
read_frames (Reader *reader, WyrmExported *exported)
{
  const int stated = exported->form == WYRM_FROM_SCORE
                         ? WYRM_N_DIGITS
                         : wyrm_exported_number (exported, "FRAMES", 0);
  const bool counts = stated == 0 && exported->form == WYRM_FROM_BASIC;

  for (int i = 0; (counts || i < stated) && reader->frames_left > 0; i++) {
    if (counts && !has_label (exported, i, exported->sprite->shape.n_fields > 1 ? "A" : ""))
      break;
    reader->frames_left--;
    if (has_frame (exported, i) && !add_frame (exported, i))
      return false;
  }
  return exported->sprite->frames->len > 0;
}

static WyrmExported
begin_reading (const Reader *reader, const WyrmFoundSprite *found)
{
  static const char *const marks[] = { [WYRM_FROM_BASIC] = " basic_kernel=",
                                       [WYRM_FROM_ROM] = " format=rom",
                                       [WYRM_FROM_SCENE] = " format=scene",
                                       [WYRM_FROM_TITLESCREEN] = " format=titlescreen",
                                       [WYRM_FROM_SCORE] = " format=score" };
  WyrmExported exported = { reader->source, reader->names, reader->import, .word = found->word,
                            .settings = found->settings->str };

  for (WyrmExportedForm form = WYRM_FROM_BASIC; form < G_N_ELEMENTS (marks); form++)
    exported.form = wyrm_exported_says (&exported, marks[form]) ? form : exported.form;
  return exported;
}

/* The word of the whole sprite, as a new string, if this is a part's. */
static char *
whole_word (const char *word)
{
  const char *part = g_strrstr (word, "_Part");

  return part != NULL &&
                 g_ascii_string_to_unsigned (part + strlen ("_Part"), 10, 1, G_MAXINT, NULL, NULL)
             ? g_strndup (word, part - word)
             : NULL;
}

/* Adds frames and clips to the exported's sprite. Returns false, with a note, if it lacks tables.
 */
static bool
read_part (Reader *reader, WyrmExported *exported, const WyrmFoundSprite *found)
{
  WyrmSprite *sprite = exported->sprite;
  const WyrmRules stated = sprite->rules;
  const bool has_frames = g_strcmp0 (found->word, reader->split_word) != 0;
  const int n_frames = (int) sprite->frames->len, n_clips = (int) sprite->clips->len;

  if (has_frames && !read_frames (reader, exported)) {
    if (exported->lack != NULL)
      wyrm_note (
          reader->source->notes,
          _ ("Wyrm exported “%s”, but the tables of %s are missing or no longer fit its canvas. "
             "They are listed one by one."),
          found->name, exported->lack);
    g_clear_pointer (&exported->lack, g_free);
    g_ptr_array_set_size (sprite->frames, n_frames);
    return false;
  }
  if (sprite->shape.kind == WYRM_KIND_PLAYERS)
    wyrm_sprite_suit_rows (sprite);
  sprite->rules = stated;
  if (!read_clips (reader, exported, found->clips, has_frames ? n_frames : 0))
    g_ptr_array_set_size (sprite->clips, n_clips);
  g_hash_table_add (reader->words, found->word);
  return true;
}

static void
read_sprite (Reader *reader, const WyrmFoundSprite *found)
{
  WyrmExported exported = begin_reading (reader, found);
  g_autofree char *whole = whole_word (found->word);

  if (reader->split != NULL &&
      g_strcmp0 (whole != NULL ? whole : found->word, reader->split_word) == 0) {
    exported.sprite = reader->split;
    read_part (reader, &exported, found);
    return;
  }

  g_autoptr (WyrmSprite) sprite = exported.sprite = new_sprite (&exported, found->name);

  if (sprite == NULL && *exported.settings != '\0')
    wyrm_note (reader->source->notes,
               _ ("Wyrm exported “%s”, but its size or its origin is missing or impossible. Its "
                  "tables are listed one by one."),
               found->name);
  if (sprite == NULL || !read_part (reader, &exported, found))
    return;
  reader->source->has_own_program |=
      exported.form == WYRM_FROM_ROM || exported.form == WYRM_FROM_SCENE;
  if (wyrm_exported_says (&exported, " colors=none"))
    wyrm_note (reader->source->notes, _ ("“%s” was exported with no colours, so it is white."),
               found->name);

  WyrmSourceTable *table = wyrm_source_add (reader->source, whole != NULL ? whole : found->word,
                                            found->first->file, found->first->line);

  table->kind = WYRM_SOURCE_SPRITE;
  table->declared = true;
  table->sprite = reader->split =
      wyrm_document_add_sprite (reader->import->document, g_steal_pointer (&sprite));
  g_free (reader->split_word);
  reader->split_word = g_steal_pointer (&whole);
}

static void
finish_sprite (WyrmSource *source, WyrmSprite *sprite)
{
  wyrm_exported_settle_rules (sprite);
  sprite->free_widths &= sprite->rules.widths == WYRM_BY_ROW;
  if (sprite->clips->len > 0)
    return;
  wyrm_sprite_add_plain_clip (sprite);
  wyrm_note (source->notes, "%s",
             _ ("There are no clips to read, so a sprite has one that shows all its frames."));
}

static bool
begins_with_word (const char *label, GHashTable *words)
{
  g_autofree char *name = g_strdup (label);

  for (char *cut; (cut = strrchr (name, '_')) != NULL;) {
    *cut = '\0';
    if (g_hash_table_contains (words, name) ||
        (g_str_has_prefix (name, "__") && g_hash_table_contains (words, name + 2)))
      return true;
  }
  return g_hash_table_contains (words, label);
}

/* By any of its labels, since a table may have the user's own too. */
static void
hide_parts (WyrmSource *source, GHashTable *words)
{
  GHashTableIter labels;
  gpointer label, value;

  g_hash_table_iter_init (&labels, source->labels);
  while (g_hash_table_iter_next (&labels, &label, &value)) {
    WyrmSourceTable *table = value;

    table->hidden |= table->sprite == NULL && begins_with_word (label, words);
  }
}

void
wyrm_exported_read (WyrmSource *source, WyrmNames *names)
{
  g_autoptr (WyrmImport) import = wyrm_import_new (WYRM_TV_NTSC);
  g_autoptr (GPtrArray) found = wyrm_exported_read_metadata (source, names, import->document);
  g_autoptr (GHashTable) words = g_hash_table_new (g_str_hash, g_str_equal);
  Reader reader = { source, names, import, words, WYRM_MAX_FRAMES, .steps_left = 1 << 20 };

  for (guint i = 0; i < found->len; i++)
    read_sprite (&reader, found->pdata[i]);
  g_free (reader.split_word);
  for (guint i = 0; i < import->document->sprites->len; i++)
    finish_sprite (source, wyrm_document_sprite (import->document, i));
  if (import->document->sprites->len == 0)
    return;
  hide_parts (source, words);
  source->exported = import->document;
  import->document = wyrm_document_new ();
}
