#include "export/include/wyrm-index-tables.h"

#include "export/asm/wyrm-asm-names.h"
#include "model/wyrm-playback.h"

enum { NUMBERS_A_LINE = 12, NAMES_A_LINE = 4 };

typedef struct {
  WyrmListing *listing;
  const WyrmTableSet *set;
  WyrmLists made;
  int n_frames;
  int *values; /* one for each frame, of the list being made */
} ListBuilder;

static void
list_free (gpointer data)
{
  WyrmList *list = data;

  g_free (list->label);
  g_ptr_array_unref (list->operands);
  g_free (list);
}

static WyrmList *
add_list (ListBuilder *builder, const char *label, WyrmListType type, int n)
{
  WyrmList *list = g_new (WyrmList, 1);

  *list = (WyrmList){ g_strdup (label), type, g_ptr_array_new_full (n, g_free),
                      type == WYRM_LIST_ADDRESSES ? 2 * n : n, false };
  g_ptr_array_add (builder->made.lists, list);
  return list;
}

static char *
operand_new (const WyrmListing *listing, WyrmListType type, int value, bool in_list)
{
  GString *text = g_string_new (NULL);
  /* dasm takes a negative byte, but ca65 does not. */
  const bool wraps = in_list && value < 0 && listing->syntax == WYRM_SYNTAX_CA65;

  if (type == WYRM_LIST_ENTRIES)
    wyrm_listing_entry (listing, value, text);
  else
    g_string_printf (text, "%s%d", wraps ? "<" : "", value);
  return g_string_free (text, FALSE);
}

static void
define (ListBuilder *builder, const char *stem, const char *suffix, WyrmListType type, int value)
{
  g_autofree char *name = g_strconcat (stem, suffix, NULL);
  g_autofree char *operand = operand_new (builder->listing, type, value, false);

  wyrm_listing_define (builder->listing, name, "%s", operand);
}

/* Adds a list and returns it. If it may be dropped and its values are all one, defines that. */
static WyrmList *
add_values (ListBuilder *builder, const char *label, WyrmListType type, const int *values, int n,
            bool may_drop)
{
  if ((may_drop || builder->listing->layout.drop_constant) &&
      memcmp (values, values + 1, (n - 1) * sizeof *values) == 0) {
    define (builder, label, "_ALL", type, values[0]);
    g_hash_table_add (builder->made.constants, g_strdup (label));
    return NULL;
  }

  WyrmList *list = add_list (builder, label, type, n);

  for (int i = 0; i < n; i++)
    g_ptr_array_add (list->operands, operand_new (builder->listing, type, values[i], true));
  return list;
}

/* Adds the builder's values. is_fixed says that the rules or the layout make them all the same. */
static void
add_frame_values (ListBuilder *builder, const char *label, WyrmListType type, bool is_fixed)
{
  const bool as_constants = builder->set->layout.frame_values == WYRM_FRAME_VALUES_CONSTANTS;
  WyrmList *list = add_values (builder, label, type, builder->values, builder->n_frames,
                               is_fixed || as_constants);

  if (list == NULL || !as_constants)
    return;
  g_ptr_array_remove (builder->made.lists, list);
  for (int frame = 0; frame < builder->n_frames; frame++) {
    g_autofree char *suffix = g_strdup_printf ("_%d", frame);

    define (builder, label, suffix, type, builder->values[frame]);
  }
}

static char *
frame_label (const ListBuilder *builder, int field, const char *role, int orientation)
{
  const char *letter = wyrm_field_letter (builder->set->sprite, field);

  return g_strconcat (builder->listing->word, "_", letter, *letter != '\0' ? "_" : "", role,
                      wyrm_orientation_suffix (orientation), NULL);
}

static void
add_setups (ListBuilder *builder, int field, int player)
{
  const WyrmTableSet *set = builder->set;
  const WyrmSprite *sprite = set->sprite;
  const bool first = wyrm_sprite_player (sprite, player) == 0;

  for (int orientation = 0; orientation < set->n_orientations; orientation++) {
    g_autofree char *label =
        frame_label (builder, field, first ? "P0Start" : "P1Start", orientation);

    for (int frame = 0; frame < builder->n_frames; frame++)
      builder->values[frame] = wyrm_table_set_setup (set, frame, field, player)->start[orientation];
    add_frame_values (builder, label, WYRM_LIST_SIGNED,
                      !wyrm_sprite_may_shift (sprite) ||
                          (set->layout.start == WYRM_START_FIXED &&
                           orientation < wyrm_table_set_n_own_orientations (set)));
  }
  if (set->widths || sprite->rules.copies == WYRM_COPIES_BY_ROW)
    return;

  g_autofree char *label =
      frame_label (builder, field, first ? "P0Size" : "P1Size", WYRM_ANY_ORIENTATION);

  for (int frame = 0; frame < builder->n_frames; frame++)
    builder->values[frame] = wyrm_table_set_setup (set, frame, field, player)->size;
  add_frame_values (builder, label, WYRM_LIST_NUMBERS, sprite->rules.widths == WYRM_FIXED);
}

/* In place of a dropped role's tables, lists the one entry that each frame's table repeats. */
static void
add_entries (ListBuilder *builder, guint role, const char *label)
{
  for (int frame = 0; frame < builder->n_frames; frame++)
    builder->values[frame] = wyrm_table_set_table (builder->set, frame, role)->entries[0];
  add_frame_values (builder, label, WYRM_LIST_ENTRIES, false);
}

static void
add_pointers (ListBuilder *builder, guint role, const char *stem)
{
  static const struct {
    const char *suffix, *operator;
    WyrmListType type;
    int pointers;
  } styles[] = {
    { "Lo", "<", WYRM_LIST_HALVES, WYRM_POINTERS_SPLIT },
    { "Hi", ">", WYRM_LIST_HALVES, WYRM_POINTERS_SPLIT },
    { "Ptr", "", WYRM_LIST_ADDRESSES, WYRM_POINTERS_WORDS },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (styles); i++) {
    if (styles[i].pointers != builder->set->layout.pointers)
      continue;

    g_autofree char *name = g_strconcat (stem, styles[i].suffix, NULL);
    WyrmList *list = add_list (builder, name, styles[i].type, builder->n_frames);

    for (int frame = 0; frame < builder->n_frames; frame++) {
      g_autofree char *label = wyrm_listing_dup_label (
          builder->listing, wyrm_table_set_table (builder->set, frame, role));

      g_ptr_array_add (list->operands, g_strconcat (styles[i].operator, label, NULL));
    }
  }
}

enum { FRAMES, FRAMES_HI, HOLDS, HOLDS_50, FLIPS, N_COLUMNS };

static void
add_clip_lists (ListBuilder *builder, const WyrmClip *clip, const char *stem, GHashTable *indexes)
{
  static const char *const names[] = { "Frames", "FramesHi", "Holds", "Holds50", "Flips" };
  const int length = wyrm_clip_length (clip);
  g_autofree int *numbers = g_new0 (int, length);

  for (int column = 0; column < N_COLUMNS; column++) {
    if (column == FRAMES_HI && builder->n_frames <= 256)
      continue;
    for (int at = 0; at < length; at++) {
      const WyrmStep *step = wyrm_clip_step (clip, wyrm_clip_step_index (clip, at));
      const int frame =
          GPOINTER_TO_INT (g_hash_table_lookup (indexes, GUINT_TO_POINTER (step->frame)));
      const int values[N_COLUMNS] = { frame & 0xFF, frame >> 8, wyrm_step_hold (step, WYRM_TV_NTSC),
                                      wyrm_step_hold (step, WYRM_TV_PAL),
                                      (int) wyrm_step_orientation (step) };

      numbers[at] = values[column];
    }

    g_autofree char *label = g_strconcat (stem, "_", names[column], NULL);
    WyrmList *list =
        add_values (builder, label, WYRM_LIST_NUMBERS, numbers, length,
                    column == FLIPS && !wyrm_kinds[builder->listing->sprite->shape.kind].flips);

    if (list != NULL)
      list->of_clip = true;
  }
}

static void
add_clips (ListBuilder *builder)
{
  WyrmListing *listing = builder->listing;
  const WyrmSprite *sprite = listing->sprite;
  g_autoptr (GHashTable) indexes = wyrm_frame_indexes_new (sprite);
  g_auto (GStrv) words = wyrm_clip_words (sprite);

  for (guint i = 0; i < sprite->clips->len; i++) {
    const WyrmClip *clip = wyrm_sprite_clip (sprite, i);
    g_autofree char *name = wyrm_name_for_comment (clip->name);
    g_autofree char *label = g_strdup_printf ("%s_Clip_%s", listing->word, words[i]);
    guint next = clip->mode == WYRM_CLIP_ONCE ? WYRM_MAX_CLIPS : i;

    if (clip->mode == WYRM_CLIP_NEXT)
      g_ptr_array_find (sprite->clips, wyrm_sprite_find_clip (sprite, clip->next), &next);
    wyrm_listing_printf (listing, "%s%s Clip %s: %s.\n", listing->brief ? "" : "\n",
                         wyrm_listing_opener (listing), name, wyrm_clip_mode_ids[clip->mode]);
    define (builder, label, "", WYRM_LIST_NUMBERS, (int) i);
    define (builder, label, "_LENGTH", WYRM_LIST_NUMBERS, wyrm_clip_length (clip));
    define (builder, label, "_NEXT", WYRM_LIST_NUMBERS, (int) next);
    add_clip_lists (builder, clip, label, indexes);
  }
}

static void
add_constants (ListBuilder *builder)
{
  WyrmListing *listing = builder->listing;
  const WyrmTableSet *set = builder->set;
  const WyrmSprite *sprite = set->sprite;
  const bool players = sprite->shape.kind == WYRM_KIND_PLAYERS;
  const struct {
    const char *suffix;
    int value;
    bool applies;
  } constants[] = {
    { "_WIDTH", sprite->shape.width, true },
    { "_HEIGHT", set->length, true },
    { "_SCANLINES", sprite->row_scanlines, true },
    { "_ORIGIN_X", sprite->origin_x, true },
    { "_ORIGIN_Y", sprite->origin_y + set->layout.pad_above, true },
    { "_PLAYERS", sprite->shape.n_players, players },
    { "_FIELDS", sprite->shape.n_fields, players },
    { "_FRAMES", builder->n_frames, true },
    { "_CLIPS", (int) sprite->clips->len, set->layout.clips == WYRM_CLIPS_LISTS },
    { "_CTRLPF", wyrm_playfield_is_reflected (sprite), sprite->shape.kind == WYRM_KIND_PLAYFIELD },
  };

  wyrm_listing_describe (listing, wyrm_listing_opener (listing),
                         ~(1U << WYRM_KEY_BASIC_KERNEL | 1U << WYRM_KEY_BASIC_PLAYER |
                           1U << WYRM_KEY_SPLIT | 1U << WYRM_KEY_BANK_RESERVE),
                         "");
  wyrm_listing_rules (listing, wyrm_listing_opener (listing), sprite);
  for (gsize i = 0; i < G_N_ELEMENTS (constants); i++) {
    if (constants[i].applies)
      define (builder, listing->word, constants[i].suffix, WYRM_LIST_NUMBERS, constants[i].value);
  }
}

static void
add_frame_lists (ListBuilder *builder)
{
  const WyrmShape shape = builder->set->sprite->shape;

  for (guint i = 0; i < builder->set->roles->len; i++) {
    const WyrmTableRole *role = wyrm_table_set_role (builder->set, i);
    g_autofree char *stem =
        frame_label (builder, role->like.field, role->like.name, role->like.orientation);

    (role->dropped ? add_entries : add_pointers) (builder, i, stem);
  }
  for (int i = 0; shape.kind == WYRM_KIND_PLAYERS && i < shape.n_fields * shape.n_players; i++)
    add_setups (builder, i / shape.n_players, i % shape.n_players);
}

WyrmLists
wyrm_lists_new (WyrmListing *listing, const WyrmTableSet *set)
{
  const guint n_frames = listing->sprite->frames->len;
  g_autofree int *values = g_new (int, n_frames);
  g_autofree char *name = wyrm_name_for_comment (listing->sprite->name);
  g_autofree char *title = g_strconcat (set != NULL ? "Sprite " : "The clips of ", name, NULL);
  ListBuilder builder = { listing,
                          set,
                          { g_ptr_array_new_with_free_func (list_free),
                            g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL) },
                          (int) n_frames,
                          values };

  wyrm_listing_heading (listing, title);
  if (set != NULL) {
    add_constants (&builder);
    add_frame_lists (&builder);
  }
  if (listing->layout.clips == WYRM_CLIPS_LISTS)
    add_clips (&builder);
  return builder.made;
}

void
wyrm_lists_clear (WyrmLists *lists)
{
  g_ptr_array_unref (lists->lists);
  g_hash_table_unref (lists->constants);
}

static guint
operands_a_line (const WyrmList *list)
{
  return list->type <= WYRM_LIST_SIGNED ? NUMBERS_A_LINE : NAMES_A_LINE;
}

bool
wyrm_list_is_one_line (const WyrmList *list)
{
  return list->operands->len <= operands_a_line (list);
}

void
wyrm_list_append (const WyrmList *list, const char *opening, const char *between_lines,
                  GString *out)
{
  const guint a_line = operands_a_line (list);

  for (guint i = 0; i < list->operands->len; i++) {
    if (i % a_line != 0)
      g_string_append (out, ", ");
    else
      g_string_append (g_string_append (out, i > 0 ? between_lines : ""), opening);
    g_string_append (out, g_ptr_array_index (list->operands, i));
  }
}
