#include "export/include/wyrm-index-tables.h"

#include "export/asm/wyrm-asm-names.h"
#include "model/wyrm-playback.h"

enum { NUMBERS_A_LINE = 12 };

typedef struct {
  WyrmListing *listing;
  const WyrmTableSet *set;
  GPtrArray *lists;
  int n_frames;
  int *values; /* one for each frame, of the list being made */
} ListBuilder;

static void
list_free (gpointer data)
{
  WyrmList *list = data;

  g_free (list->label);
  g_string_free (list->lines, TRUE);
  g_free (list);
}

/* Takes the label. */
static WyrmList *
add_list (ListBuilder *builder, char *label, int size)
{
  WyrmList *list = g_new (WyrmList, 1);

  *list = (WyrmList){ label, g_string_new (NULL), size, false };
  g_ptr_array_add (builder->lists, list);
  return list;
}

/* dasm takes a negative byte, but ca65 does not. */
static void
append_numbers (const WyrmListing *listing, GString *lines, const int *numbers, int n)
{
  for (int i = 0; i < n; i++) {
    const bool ends_line = i == n - 1 || (i + 1) % NUMBERS_A_LINE == 0;

    g_string_append_printf (lines, "%s%s%d%s", i % NUMBERS_A_LINE == 0 ? "    .byte " : ", ",
                            listing->ca65 && numbers[i] < 0 ? "<" : "", numbers[i],
                            ends_line ? "\n" : "");
  }
}

static char *
frame_label (const ListBuilder *builder, int field, const char *role, const char *suffix)
{
  const char *letter = builder->set->sprite->shape.n_fields == 1 ? "" : field == 0 ? "A_" : "B_";

  return g_strconcat (builder->listing->word, "_", letter, role, suffix, NULL);
}

/* Whether the values may be replaced by a constant. */
static bool
can_drop (const ListBuilder *builder)
{
  return builder->set->layout.drop_constant &&
         memcmp (builder->values, builder->values + 1, (builder->n_frames - 1) * sizeof (int)) == 0;
}

static void
add_numbers (ListBuilder *builder, const WyrmTable *like, const char *what, const char *suffix)
{
  g_autofree char *role =
      g_strdup_printf ("P%d%s", wyrm_sprite_player (builder->set->sprite, like->player), what);
  g_autofree char *label = frame_label (builder, like->field, role, suffix);

  if (can_drop (builder))
    wyrm_listing_printf (builder->listing, "%s_ALL = %d\n", label, builder->values[0]);
  else
    append_numbers (builder->listing,
                    add_list (builder, g_steal_pointer (&label), builder->n_frames)->lines,
                    builder->values, builder->n_frames);
}

static void
add_setups (ListBuilder *builder, int field, int player)
{
  const WyrmTable like = { .field = field, .player = player };

  for (int orientation = 0; orientation < builder->set->n_orientations; orientation++) {
    for (int frame = 0; frame < builder->n_frames; frame++)
      builder->values[frame] =
          wyrm_table_set_setup (builder->set, frame, field, player)->start[orientation];
    add_numbers (builder, &like, "Start", wyrm_orientation_suffix (orientation));
  }
  if (builder->set->widths || builder->set->sprite->rules.copies == WYRM_COPIES_BY_ROW)
    return;
  for (int frame = 0; frame < builder->n_frames; frame++)
    builder->values[frame] = wyrm_table_set_setup (builder->set, frame, field, player)->size;
  add_numbers (builder, &like, "Size", "");
}

/* In place of a dropped role's tables, lists the one entry that each frame's table repeats. */
static void
add_entries (ListBuilder *builder, guint index, char *label)
{
  WyrmListing *listing = builder->listing;

  for (int frame = 0; frame < builder->n_frames; frame++)
    builder->values[frame] = wyrm_table_set_table (builder->set, frame, index)->entries[0];

  const bool constant = can_drop (builder);
  GString *lines =
      constant ? listing->text : add_list (builder, g_strdup (label), builder->n_frames)->lines;

  for (int frame = 0; frame < (constant ? 1 : builder->n_frames); frame++) {
    g_string_append_printf (lines, "%s%s", constant ? label : "",
                            constant ? "_ALL = " : "    .byte ");
    wyrm_listing_entry (listing, builder->values[frame], lines);
    g_string_append_c (lines, '\n');
  }
}

static void
add_pointers (ListBuilder *builder, guint index, const char *stem)
{
  static const struct {
    const char *suffix, *directive;
    int size, pointers;
  } styles[] = {
    { "Lo", ".byte <", 1, WYRM_POINTERS_SPLIT },
    { "Hi", ".byte >", 1, WYRM_POINTERS_SPLIT },
    { "Ptr", ".word ", 2, WYRM_POINTERS_WORDS },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (styles); i++) {
    if (styles[i].pointers != builder->set->layout.pointers)
      continue;

    WyrmList *list = add_list (builder, g_strconcat (stem, styles[i].suffix, NULL),
                               styles[i].size * builder->n_frames);

    for (int frame = 0; frame < builder->n_frames; frame++) {
      g_autofree char *label = wyrm_listing_dup_label (
          builder->listing, wyrm_table_set_table (builder->set, frame, index));

      g_string_append_printf (list->lines, "    %s%s\n", styles[i].directive, label);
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
    if (builder->set->layout.drop_constant &&
        memcmp (numbers, numbers + 1, (length - 1) * sizeof *numbers) == 0) {
      wyrm_listing_printf (builder->listing, "%s_%s_ALL = %d\n", stem, names[column], numbers[0]);
      continue;
    }

    WyrmList *list = add_list (builder, g_strconcat (stem, "_", names[column], NULL), length);

    list->of_clip = true;
    append_numbers (builder->listing, list->lines, numbers, length);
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
    wyrm_listing_printf (listing, "\n; Clip %s: %s.\n%s = %u\n%s_LENGTH = %d\n%s_NEXT = %u\n", name,
                         wyrm_clip_mode_ids[clip->mode], label, i, label, wyrm_clip_length (clip),
                         label, next);
    add_clip_lists (builder, clip, label, indexes);
  }
}

GPtrArray *
wyrm_lists_new (WyrmListing *listing, const WyrmTableSet *set)
{
  const WyrmShape shape = set->sprite->shape;
  g_autofree int *values = g_new (int, set->sprite->frames->len);
  ListBuilder builder = { listing, set, g_ptr_array_new_with_free_func (list_free),
                          (int) set->sprite->frames->len, values };

  for (guint i = 0; i < set->roles->len; i++) {
    const WyrmTableRole *role = wyrm_table_set_role (set, i);
    g_autofree char *name = wyrm_table_role_name (&role->like);
    g_autofree char *stem = frame_label (&builder, role->like.field, name, "");

    if (role->dropped)
      add_entries (&builder, i, stem);
    else
      add_pointers (&builder, i, stem);
  }
  for (int i = 0; shape.kind == WYRM_KIND_PLAYERS && i < shape.n_fields * shape.n_players; i++)
    add_setups (&builder, i / shape.n_players, i % shape.n_players);
  add_clips (&builder);
  return builder.lists;
}
