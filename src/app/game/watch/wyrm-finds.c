/* Lays each group of figures out on a canvas, and makes a linked sprite of it. */
#include "app/game/watch/wyrm-gallery-private.h"

#include <glib/gi18n.h>

enum { MAX_FRAMES = 256, MAX_PLAYFIELDS = 32, COLUMN_DISCOUNT = 64, MAX_DRIFT = 3 };

typedef struct {
  const WyrmGallery *gallery;
  const WyrmBuild *build;
  WyrmTv tv;
  WyrmFigures figures;
  GArray *successions;
  int *heights; /* by figure, in scanlines */
  int *row_scanlines;
  uint8_t *uses; /* the gallery's, and the bytes of the frames that were added */
} Lister;

/* The figures of one sprite. */
typedef struct {
  int n;
  int figures[MAX_FRAMES];
  int tops[MAX_FRAMES];   /* in scanlines from the canvas's top */
  int starts[MAX_FRAMES]; /* the first player's position before its first row's shift */
  bool is_mirrored;       /* the game never drew it unreflected */
} Group;

void
wyrm_find_free (WyrmFind *find)
{
  wyrm_import_free (find->import);
  g_array_unref (find->poses);
  g_free (find);
}

bool
wyrm_find_shows (const WyrmFind *find, int picked)
{
  for (guint i = 0; i < find->poses->len; i++) {
    if (g_array_index (find->poses, int, i) == picked)
      return true;
  }
  return false;
}

static const WyrmSighting *
part_look (const Lister *lister, int figure, int part)
{
  return wyrm_pose_look (
      wyrm_gallery_pose (lister->gallery, wyrm_figure (&lister->figures, figure)->poses[part]));
}

/* In scanlines from the top of the figure. */
static int
part_top (const Lister *lister, int figure, int part)
{
  const int row_scanlines = lister->row_scanlines[figure];
  const int dy = wyrm_figure (&lister->figures, figure)->dy / row_scanlines * row_scanlines;

  return MAX (part == 0 ? -dy : dy, 0);
}

static void
measure (Lister *lister, int figure)
{
  lister->row_scanlines[figure] = part_look (lister, figure, 0)->row_scanlines;
  for (int part = 0; part < wyrm_figure (&lister->figures, figure)->n_parts; part++)
    lister->heights[figure] =
        MAX (lister->heights[figure],
             part_top (lister, figure, part) +
                 part_look (lister, figure, part)->n_rows * lister->row_scanlines[figure]);
}

static int
lowest_offset (const Lister *lister, int figure)
{
  const WyrmSighting *look = part_look (lister, figure, 0);
  int lowest = G_MAXINT;

  for (int i = 0; i < look->n_columns * look->n_rows; i++) {
    if (look->rows[i].bits.kind >= (look->is_table ? WYRM_ORIGIN_TABLE : WYRM_ORIGIN_IMMEDIATE))
      lowest = MIN (lowest, look->rows[i].bits.offset);
  }
  return lowest;
}

static int
in_order_of_rom (gconstpointer first, gconstpointer second, gpointer lister)
{
  const int a = lowest_offset (lister, *(const int *) first);
  const int b = lowest_offset (lister, *(const int *) second);

  return (a > b) - (a < b);
}

/* Frames of one height begin on one row. A shorter one stays where it was on the screen as it took
 * turns with the others, so that it does not bob. */
static int
choose_top (const Lister *lister, const Group *group, int index, int tallest)
{
  const int figure = group->figures[index], room = tallest - lister->heights[figure];
  int votes[WYRM_VIDEO_MAX_ROWS + 1] = { 0 }, best = 0;

  for (guint i = 0; room > 0 && i < lister->successions->len; i++) {
    const WyrmSuccession *each = &g_array_index (lister->successions, WyrmSuccession, i);
    const int other = each->figure == figure  ? each->after
                      : each->after == figure ? each->figure
                                              : -1;

    for (int j = 0; other >= 0 && j < group->n; j++) {
      const int top = group->tops[j] + (other == each->figure ? each->dy : -each->dy);

      if (group->figures[j] == other && group->tops[j] >= 0)
        votes[CLAMP (top, 0, room)]++;
    }
  }
  for (int top = 0; top <= room; top++)
    best = votes[top] > votes[best] ? top : best;
  return room > 0 && votes[best] == 0
             ? -1
             : best / lister->row_scanlines[figure] * lister->row_scanlines[figure];
}

static int
align (const Lister *lister, Group *group)
{
  int tallest = 0;

  for (int i = 0; i < group->n; i++) {
    tallest = MAX (tallest, lister->heights[group->figures[i]]);
    group->tops[i] = -1;
  }
  for (bool goes_on = true; goes_on;) {
    goes_on = false;
    for (int i = 0; i < group->n; i++) {
      if (group->tops[i] < 0 && (group->tops[i] = choose_top (lister, group, i, tallest)) >= 0)
        goes_on = true;
    }
  }
  for (int i = 0; i < group->n; i++)
    group->tops[i] = MAX (group->tops[i], 0);
  return tallest;
}

static int
first_shift (const WyrmSighting *look)
{
  return look->rows[0].shift.kind == WYRM_ORIGIN_TABLE ? (int8_t) look->rows[0].shift.value >> 4
                                                       : 0;
}

/* Votes for a frame's start by the steps between it and the frames that have theirs. */
static bool
choose_start (const Lister *lister, Group *group, int index, const bool *is_placed)
{
  const int figure = group->figures[index];
  int votes[WYRM_VIDEO_WIDTH] = { 0 }, best = 0;

  for (guint i = 0; i < lister->successions->len; i++) {
    const WyrmSuccession *each = &g_array_index (lister->successions, WyrmSuccession, i);
    const int other = each->figure == figure ? each->after : each->figure;

    if ((each->figure != figure && each->after != figure) ||
        each->n_reflected != 2 * group->is_mirrored)
      continue;
    for (int j = 0; j < group->n; j++) {
      const int start = group->starts[j] + (other == each->figure ? each->dx : -each->dx) +
                        first_shift (part_look (lister, figure, 0)) -
                        first_shift (part_look (lister, other, 0));

      if (group->figures[j] == other && is_placed[j])
        votes[(start + 2 * WYRM_VIDEO_WIDTH) % WYRM_VIDEO_WIDTH]++;
    }
  }
  for (int start = 0; start < WYRM_VIDEO_WIDTH; start++)
    best = votes[start] > votes[best] ? start : best;
  group->starts[index] = wyrm_screen_distance (0, best);
  return votes[best] > 0;
}

/* A game may place each frame of a shifted sprite by a start of its own. Small differences are
 * more likely the sprite's own movement. */
static void
align_starts (const Lister *lister, Group *group)
{
  bool is_placed[MAX_FRAMES] = { true }, differ = false;

  for (bool goes_on = wyrm_figure (&lister->figures, group->figures[0])->sway > 0; goes_on;) {
    goes_on = false;
    for (int i = 0; i < group->n; i++) {
      if (!is_placed[i] && (is_placed[i] = choose_start (lister, group, i, is_placed)))
        goes_on = true;
      differ |= ABS (group->starts[i]) > MAX_DRIFT;
    }
  }
  if (!differ)
    memset (group->starts, 0, sizeof group->starts);
}

/* The user may have painted over the running game, so values are taken from the build. */
static void
take_values (WyrmSeenRow *row, const uint8_t *image)
{
  WyrmOrigin *origins[] = { &row->bits, &row->color, &row->background };

  for (size_t i = 0; i < G_N_ELEMENTS (origins); i++) {
    if (origins[i]->kind >= WYRM_ORIGIN_IMMEDIATE)
      origins[i]->value = image[origins[i]->offset];
  }
}

/* A row that is higher than the kind allows is repeated. */
static void
copy_rows (const Lister *lister, const WyrmSeenSprite *seen, WyrmSeenPart *part,
           const WyrmSeenRow *rows, int n_rows, int scanlines, int top, int position)
{
  const int repeats = scanlines / seen->row_scanlines, first = top / seen->row_scanlines;
  const bool is_shifted = rows[0].shift.kind == WYRM_ORIGIN_TABLE && n_rows > 1 &&
                          rows[1].shift.kind == WYRM_ORIGIN_TABLE;
  const int left =
      position + (rows[0].width > 1) - (is_shifted ? (int8_t) rows[0].shift.value >> 4 : 0);

  for (int i = 0; i < MIN (n_rows * repeats, seen->height - first); i++) {
    WyrmSeenRow *row = &part->rows[first + i];

    *row = rows[i / repeats];
    row->left = left + wyrm_screen_distance (rows[0].left, row->left);
    if (i % repeats != 0)
      row->shift = (WyrmOrigin){ 0 };
    take_values (row, g_bytes_get_data (lister->build->image, NULL));
  }
}

static int
second_position (const Lister *lister, int index, bool mirrored)
{
  const WyrmFigure *figure = wyrm_figure (&lister->figures, index);
  const WyrmSeenRow *first = part_look (lister, index, 0)->rows,
                    *second = part_look (lister, index, 1)->rows;
  const int dx = figure->was_seen[mirrored]
                     ? figure->dx[mirrored]
                     : WYRM_PLAYER_BITS * (first->width - second->width) - figure->dx[!mirrored];
  const int shifts =
      first_shift (part_look (lister, index, 1)) - first_shift (part_look (lister, index, 0));

  return dx + (first->width > 1) - (second->width > 1) + shifts;
}

static void
add_players (const Lister *lister, const Group *group, int index, WyrmSeenSprite *seen)
{
  const int figure = group->figures[index];
  WyrmSeenPart *parts = wyrm_seen_sprite_add_frame (seen);

  for (int i = 0; i < seen->n_parts; i++) {
    const WyrmSighting *look = part_look (lister, figure, i);

    parts[i].mirrored =
        group->is_mirrored != (i > 0 && wyrm_figure (&lister->figures, figure)->is_turned);
    copy_rows (lister, seen, &parts[i], look->rows, look->n_rows, lister->row_scanlines[figure],
               group->tops[index] + part_top (lister, figure, i),
               group->starts[index] + (i == 1 && seen->n_parts == 2
                                           ? second_position (lister, figure, group->is_mirrored)
                                           : 0));
  }
}

static int
halves_of (const WyrmSighting *look)
{
  const int half = WYRM_N_COLUMNS / 2;

  for (int i = 0; i < half * look->n_rows; i++) {
    const int column = i / look->n_rows,
              twin = look->rows[0].reflected ? 2 * half - 1 - column : half + column;
    const WyrmOrigin *a = &look->rows[i].bits,
                     *b = &look->rows[twin * look->n_rows + i % look->n_rows].bits;

    if (a->value != b->value || (a->offset != b->offset && a->kind == WYRM_ORIGIN_TABLE))
      return WYRM_HALVES_SEPARATE;
  }
  return look->rows[0].reflected ? WYRM_HALVES_MIRROR : WYRM_HALVES_REPEAT;
}

static void
add_playfield (const Lister *lister, const Group *group, int index, WyrmSeenSprite *seen)
{
  /* PF0, PF1 and PF2, and then those again or, if the right half is reflected, backwards. */
  static const struct {
    int column;
    bool nibble, mirrored;
  } layouts[2][WYRM_N_COLUMNS] = {
    { { 0, true, true },
      { 4, false, false },
      { 12, false, true },
      { 20, true, true },
      { 24, false, false },
      { 32, false, true } },
    { { 0, true, true },
      { 4, false, false },
      { 12, false, true },
      { 20, false, false },
      { 28, false, true },
      { 36, true, false } },
  };
  const WyrmSighting *look = part_look (lister, group->figures[index], 0);
  WyrmSeenPart *parts = wyrm_seen_sprite_add_frame (seen);

  seen->halves =
      index == 0 || seen->halves == halves_of (look) ? halves_of (look) : WYRM_HALVES_SEPARATE;
  for (int i = 0; i < WYRM_N_COLUMNS; i++) {
    parts[i].column = layouts[look->rows[0].reflected][i].column;
    parts[i].nibble = layouts[look->rows[0].reflected][i].nibble;
    parts[i].mirrored = layouts[look->rows[0].reflected][i].mirrored;
    copy_rows (lister, seen, &parts[i], look->rows + i * look->n_rows, look->n_rows,
               look->row_scanlines, group->tops[index], 0);
  }
}

static WyrmSeenSprite *
lay_out (const Lister *lister, Group *group)
{
  const WyrmFigure *first = wyrm_figure (&lister->figures, group->figures[0]);
  const bool is_playfield = first->kind == WYRM_KIND_PLAYFIELD;
  const int scanlines = lister->row_scanlines[group->figures[0]];
  const int row_scanlines = is_playfield ? scanlines : 2 - scanlines % 2;
  const int height = MIN (align (lister, group), WYRM_MAX_SCANLINES) / row_scanlines;
  WyrmSeenSprite *seen = wyrm_seen_sprite_new (
      first->kind, is_playfield ? WYRM_N_COLUMNS : first->n_parts, height, row_scanlines);
  int lead = 0;

  group->is_mirrored = true;
  for (int i = 0; i < group->n; i++) {
    const WyrmFigure *figure = wyrm_figure (&lister->figures, group->figures[i]);

    group->is_mirrored &= !figure->was_seen[false];
    lead += figure->n_by_player[1] - figure->n_by_player[0];
  }
  seen->player = lead > 0;
  align_starts (lister, group);
  for (int i = 0; i < group->n; i++)
    (is_playfield ? add_playfield : add_players) (lister, group, i, seen);
  wyrm_add_seen_clips (seen, lister->successions, group->figures, group->n);
  return seen;
}

/* Art has several rows that stand in the ROM as they are shown. */
static bool
is_art (const WyrmSprite *sprite)
{
  int n_placed = 0, n_locked = 0, n_of_frame = 0, most = 0;

  for (int i = 0; i < sprite->link->n_tables; i++) {
    const WyrmLinkTable *table = &sprite->link->tables[i];

    n_of_frame = i > 0 && table->frame == table[-1].frame ? n_of_frame : 0;
    for (int j = 0; table->part == WYRM_PART_BITS && j < table->length; j++) {
      *(table->lock == WYRM_LOCK_NONE ? &n_placed : &n_locked) += table->seen[j] != 0;
      n_of_frame += table->lock == WYRM_LOCK_NONE;
    }
    most = MAX (most, n_of_frame);
  }
  return most > 2 && n_placed >= 3 * n_locked;
}

/* Such as the digits of batari Basic's score, which are not in the user's source. */
static bool
is_compilers (const Lister *lister, const Group *group)
{
  const int offset = lowest_offset (lister, group->figures[0]);

  return wyrm_game_is_other_language (lister->build->path) &&
         offset < (int) g_bytes_get_size (lister->build->image) - 1 &&
         wyrm_build_operand_at (lister->build, offset + 1) == NULL;
}

static char *
choose_name (const Lister *lister, const Group *group)
{
  const int offset = lowest_offset (lister, group->figures[0]);
  const WyrmBuildLabel *label = wyrm_build_label_before (lister->build, offset);
  const char *kind = _ (wyrm_kinds[wyrm_figure (&lister->figures, group->figures[0])->kind].name);

  if (offset == G_MAXINT)
    return g_strdup (_ ("computed"));
  return label != NULL ? g_strdup (label->name) : g_strdup_printf ("%s $%04X", kind, offset);
}

static void
list_poses (const Lister *lister, const Group *group, WyrmFind *find)
{
  g_autofree bool *is_own = g_new0 (bool, lister->gallery->poses->len);

  for (int i = 0; i < group->n; i++) {
    const WyrmFigure *figure = wyrm_figure (&lister->figures, group->figures[i]);

    find->n_seen += figure->n_by_player[0] + figure->n_by_player[1];
    for (int part = 0; part < figure->n_parts; part++)
      is_own[figure->poses[part]] = true;
  }
  for (int pose = 0; pose < (int) lister->gallery->poses->len; pose++) {
    if (lister->figures.stands_for[pose] >= 0 && is_own[lister->figures.stands_for[pose]])
      g_array_append_val (find->poses, pose);
  }
  /* A score is always on screen, but is not what the user came for. */
  if (wyrm_figure (&lister->figures, group->figures[0])->is_column)
    find->n_seen /= COLUMN_DISCOUNT;
}

static WyrmFind *
make_find (const Lister *lister, Group *group, bool adds_unreached)
{
  g_autoptr (WyrmSeenSprite) seen = lay_out (lister, group);
  g_autoptr (WyrmImport) import = wyrm_import_new (lister->tv);
  g_autofree char *name = choose_name (lister, group);
  const int n_unreached = adds_unreached
                              ? wyrm_add_unreached_frames (seen, lister->build, lister->uses,
                                                           lister->gallery->spotter.is_margin)
                              : 0;
  WyrmSprite *sprite = wyrm_seen_sprite_build (seen, import->document, lister->tv, name, NULL);

  if (sprite == NULL)
    return NULL;

  WyrmFind *find = g_new0 (WyrmFind, 1);

  sprite->link =
      wyrm_seen_sprite_link (seen, sprite, lister->tv, lister->build, lister->gallery->uses);
  wyrm_document_add_sprite (import->document, sprite);
  wyrm_link_explain_locks (sprite, import->notes);
  find->import = g_steal_pointer (&import);
  find->is_art = is_art (sprite) && !is_compilers (lister, group);
  find->n_unreached = n_unreached;
  find->poses = g_array_new (FALSE, FALSE, sizeof (int));
  list_poses (lister, group, find);
  return find;
}

/* The hero is seen much, has poses, and is mostly the first player. */
static int
prominence (const WyrmFind *find)
{
  return find->n_seen * (2 - wyrm_find_sprite (find)->rules.player) *
         MIN ((int) wyrm_find_sprite (find)->frames->len - find->n_unreached, 4);
}

static int
best_first (gconstpointer first, gconstpointer second)
{
  const WyrmFind *a = *(WyrmFind *const *) first, *b = *(WyrmFind *const *) second;
  const WyrmSprite *one = wyrm_find_sprite (a), *other = wyrm_find_sprite (b);

  return a->is_art != b->is_art                 ? b->is_art - a->is_art
         : one->shape.kind != other->shape.kind ? (int) one->shape.kind - (int) other->shape.kind
         : prominence (a) != prominence (b)     ? prominence (b) - prominence (a)
                                                : one->rules.player - other->rules.player;
}

static void
number_namesakes (GPtrArray *finds)
{
  g_autoptr (GHashTable) counts = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);

  for (guint i = 0; i < finds->len; i++) {
    WyrmSprite *sprite = (WyrmSprite *) wyrm_find_sprite (finds->pdata[i]);
    char *name = sprite->name;
    const int number = GPOINTER_TO_INT (g_hash_table_lookup (counts, name)) + 1;

    sprite->name = number > 1 ? g_strdup_printf ("%s %d", name, number) : g_strdup (name);
    g_hash_table_insert (counts, name, GINT_TO_POINTER (number));
  }
}

static GPtrArray *
make_finds (Lister *lister, const int *groups, int n)
{
  GPtrArray *finds = g_ptr_array_new_with_free_func ((GDestroyNotify) wyrm_find_free);

  for (int root = 0; root < n; root++) {
    const int most = wyrm_figure (&lister->figures, root)->kind == WYRM_KIND_PLAYFIELD
                         ? MAX_PLAYFIELDS
                         : MAX_FRAMES;
    g_autoptr (GArray) members = g_array_new (FALSE, FALSE, sizeof (int));
    Group group = { 0 };

    for (int i = root; i < n && groups[root] == root; i++) {
      if (groups[i] == root)
        g_array_append_val (members, i);
    }
    g_array_sort_with_data (members, in_order_of_rom, lister);
    for (; group.n < MIN ((int) members->len, most); group.n++)
      group.figures[group.n] = g_array_index (members, int, group.n);

    WyrmFind *find = NULL;

    /* A frame that was never shown may have shifts that no canvas holds. */
    for (int attempt = 0; attempt < 2 && group.n > 0 && find == NULL; attempt++)
      find = make_find (lister, &group, attempt == 0);

    if (find == NULL)
      continue;
    /* So many playfields are one that scrolls. */
    find->is_art &= (int) members->len <= most;
    g_ptr_array_add (finds, find);
  }
  return finds;
}

GPtrArray *
wyrm_gallery_list (WyrmGallery *gallery, const WyrmBuild *build, WyrmTv tv)
{
  g_autofree uint8_t *uses = g_memdup2 (gallery->uses, sizeof gallery->uses);
  g_auto (WyrmFigures) figures = { 0 };

  wyrm_figures_init (&figures, gallery);

  const int n = (int) figures.figures->len;
  g_autoptr (GArray) successions = wyrm_list_successions (&figures);
  g_autofree int *heights = g_new0 (int, n + 1);
  g_autofree int *row_scanlines = g_new0 (int, n + 1);
  Lister lister = { gallery, build, tv, figures, successions, heights, row_scanlines, uses };

  for (int i = 0; i < n; i++)
    measure (&lister, i);

  g_autofree int *groups = wyrm_group_figures (&figures, successions, heights, row_scanlines);
  GPtrArray *finds = make_finds (&lister, groups, n);

  g_ptr_array_sort (finds, best_first);
  number_namesakes (finds);
  return finds;
}
