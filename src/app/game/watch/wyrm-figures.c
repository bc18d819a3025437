/* Decides which poses are whole, and which are drawn together. */
#include "app/game/watch/wyrm-gallery-private.h"

enum {
  MIN_LIT_COLUMNS = 4,
  MAX_AT_ONCE = 64,
  GLITCH_RATIO = 16,
  GLITCH_COUNT = 12,
  MIN_DIFFERENCE = 3
};

static const WyrmSighting *
look_of (const WyrmGallery *gallery, int pose)
{
  return wyrm_pose_look (wyrm_gallery_pose (gallery, pose));
}

static const WyrmSeenRow *
first_lit (const WyrmSighting *look)
{
  for (int i = 0; i < look->n_columns * look->n_rows; i++) {
    if (look->rows[i].bits.value != 0)
      return &look->rows[i];
  }
  return NULL;
}

static bool
is_column (const WyrmSighting *look)
{
  return look->rows[look->n_rows / 2].is_column;
}

/* Code is drawn as noise, or by a pointer that is not set yet. */
static bool
is_real (const WyrmGallery *gallery, const WyrmPose *pose)
{
  for (int i = 0; i < pose->n_offsets; i++) {
    if (gallery->uses[pose->offsets[i]] & WYRM_USE_OPCODE)
      return false;
  }
  return pose->count >= wyrm_gallery_least_count (gallery, wyrm_pose_look (pose)->kind);
}

/* Whether all of part's bytes are whole's. *n_more is how many others whole has, but for margins.
 */
static bool
is_part_of (const WyrmGallery *gallery, const WyrmPose *part, const WyrmPose *whole, int *n_more)
{
  int matched = 0;

  if (part->n_offsets == 0 || part->n_offsets > whole->n_offsets ||
      part->offsets[0] < whole->offsets[0] ||
      part->offsets[0] > whole->offsets[whole->n_offsets - 1])
    return false;
  *n_more = 0;
  for (int i = 0; i < whole->n_offsets; i++) {
    if (matched < part->n_offsets && part->offsets[matched] == whole->offsets[i])
      matched++;
    else
      *n_more += !gallery->spotter.is_margin[whole->offsets[i]];
  }
  return matched == part->n_offsets;
}

/* Whether b gives the first lit row of a the same colour, as far as can be told. */
static bool
same_colors (const WyrmSighting *a, const WyrmSighting *b)
{
  const WyrmSeenRow *one = first_lit (a), *other = b->rows;

  while (one != NULL && other < b->rows + b->n_rows && other->bits.offset != one->bits.offset)
    other++;
  return one == NULL || other == b->rows + b->n_rows || one->color.kind == WYRM_ORIGIN_COMPUTED ||
         other->color.kind == WYRM_ORIGIN_COMPUTED || one->color.offset == other->color.offset;
}

/* A sprite that slides off the screen is cut at one row after another. A part that is well short of
 * the whole, and the only one or another player's in other colours, is a picture of its own
 * that shares the bytes. */
static bool
is_own_picture (const WyrmGallery *gallery, const WyrmPose *part, const WyrmPose *whole, int n_more)
{
  if (n_more < MIN_DIFFERENCE || part->n_offsets < MIN_DIFFERENCE || part->count < GLITCH_COUNT)
    return false;
  if (wyrm_pose_look (part)->player != wyrm_pose_look (whole)->player &&
      !same_colors (wyrm_pose_look (part), wyrm_pose_look (whole)))
    return true;
  for (guint i = 0; i < gallery->poses->len; i++) {
    const WyrmPose *other = wyrm_gallery_pose (gallery, (int) i);

    if (other->n_offsets != part->n_offsets && other->n_offsets < whole->n_offsets &&
        other->count > 1 && is_part_of (gallery, other, whole, &n_more))
      return false;
  }
  return true;
}

/* Whether a pose gives way to another that holds its bytes, or whose bytes it holds. */
static bool
yields_to (const WyrmGallery *gallery, int index, int other_index)
{
  const WyrmPose *pose = wyrm_gallery_pose (gallery, index);
  const WyrmPose *other = wyrm_gallery_pose (gallery, other_index);
  const bool is_smaller = pose->n_offsets <= other->n_offsets;
  const WyrmPose *part = is_smaller ? pose : other, *whole = is_smaller ? other : pose;
  int n_more;

  if (!is_part_of (gallery, part, whole, &n_more))
    return false;
  if (pose->n_offsets == other->n_offsets)
    return (other->count > pose->count || (other->count == pose->count && other_index < index)) &&
           (same_colors (wyrm_pose_look (pose), wyrm_pose_look (other)) ||
            GLITCH_RATIO * pose->count < other->count);

  const bool whole_is_false =
      n_more == 0 || (whole->count < GLITCH_COUNT && GLITCH_RATIO * whole->count < part->count);

  return is_smaller != whole_is_false &&
         (whole_is_false || !is_own_picture (gallery, part, whole, n_more));
}

static int
largest_first (gconstpointer first, gconstpointer second, gpointer gallery)
{
  const WyrmPose *a = wyrm_gallery_pose (gallery, *(const int *) first);
  const WyrmPose *b = wyrm_gallery_pose (gallery, *(const int *) second);

  return a->n_offsets != b->n_offsets ? b->n_offsets - a->n_offsets : b->count - a->count;
}

static int *
choose_wholes (const WyrmGallery *gallery)
{
  const int n = (int) gallery->poses->len;
  int *stands_for = g_new (int, n + 1);
  g_autofree bool *real = g_new (bool, n + 1);
  g_autofree int *order = g_new (int, n + 1);

  for (int i = 0; i < n; i++) {
    real[i] = is_real (gallery, wyrm_gallery_pose (gallery, i));
    stands_for[i] = real[i] ? i : -1;
    order[i] = i;
  }
  g_qsort_with_data (order, n, sizeof *order, largest_first, (gpointer) gallery);

  /* First the false wholes go, so that they take no true one with them. */
  for (int pass = 0; pass < 2; pass++) {
    for (int rank = 0; rank < n; rank++) {
      const int i = order[rank], size = wyrm_gallery_pose (gallery, i)->n_offsets;

      for (int j = 0; j < n && size > 0 && stands_for[i] == (real[i] ? i : -1); j++) {
        if (j != i && real[j] &&
            (pass == 0) == (wyrm_gallery_pose (gallery, j)->n_offsets < size) &&
            (pass == 0 || stands_for[j] == j) && yields_to (gallery, i, j))
          stands_for[i] = j;
      }
    }
  }
  for (int i = 0; i < n; i++) {
    for (int hops = 0; stands_for[i] >= 0 && stands_for[stands_for[i]] != stands_for[i]; hops++)
      stands_for[i] = hops < n ? stands_for[stands_for[i]] : -1;
  }
  return stands_for;
}

typedef struct {
  const WyrmGallery *gallery;
  WyrmFigures *figures;
  int *counts;            /* by pose: its whole showings */
  GHashTable *companions; /* by pose and place: how often the other player was there */
  int *columns;           /* by pose: a bit for each place that it had in a row of six */
  GHashTable *by_poses;   /* a figure's key to its index */
} Survey;

typedef struct {
  int n;
  WyrmShowing at[MAX_AT_ONCE];
} Moment;

/* Reads the whole poses of one TV frame, and returns the index after them. */
static guint
read_moment (const Survey *survey, guint first, Moment *moment)
{
  const WyrmGallery *gallery = survey->gallery;
  const WyrmShowing *all = &g_array_index (gallery->showings, WyrmShowing, 0);
  guint end = first;

  for (moment->n = 0; end < gallery->showings->len && all[end].time == all[first].time; end++) {
    const int whole = survey->figures->stands_for[all[end].pose];

    if (whole >= 0 && moment->n < MAX_AT_ONCE &&
        wyrm_gallery_pose (gallery, whole)->n_offsets ==
            wyrm_gallery_pose (gallery, all[end].pose)->n_offsets) {
      moment->at[moment->n] = all[end];
      moment->at[moment->n++].pose = whole;
    }
  }
  return end;
}

/* Fills six with the showings of a row of columns that begins with the one at first. */
static bool
find_six (const Survey *survey, const Moment *moment, int first, int *six)
{
  const WyrmShowing *start = &moment->at[first];
  int n = 0;

  if (start->n_lines == 0 || !is_column (look_of (survey->gallery, start->pose)))
    return false;
  for (int column = 0; column == n && column < WYRM_N_COLUMNS; column++) {
    for (int i = 0; i < moment->n && n == column; i++) {
      const WyrmShowing *each = &moment->at[i];

      if (each->top == start->top && each->n_lines == start->n_lines &&
          each->left == start->left + 8 * column &&
          look_of (survey->gallery, each->pose)->n_rows ==
              look_of (survey->gallery, start->pose)->n_rows)
        six[n++] = i;
    }
  }
  return n == WYRM_N_COLUMNS;
}

/* The digits of a score take turns in the same places; the columns of a picture do not. */
static bool
is_picture (const Survey *survey, const Moment *moment, const int *six)
{
  int n_lit = 0;

  for (int column = 0; column < WYRM_N_COLUMNS; column++) {
    const int pose = moment->at[six[column]].pose;

    if (first_lit (look_of (survey->gallery, pose)) == NULL)
      continue;
    if (survey->columns[pose] != 1 << column)
      return false;
    n_lit++;
  }
  return n_lit >= MIN_LIT_COLUMNS;
}

static int
span_of (const WyrmSighting *look)
{
  int least = 0, most = 0;

  for (const WyrmSeenRow *row = look->rows; row < look->rows + look->n_rows; row++) {
    const int left = wyrm_screen_distance (look->rows[0].left, row->left);

    least = MIN (least, left);
    most = MAX (most, left + WYRM_PLAYER_BITS * row->width + wyrm_copies_reach (row->copies));
  }
  return most - least;
}

static int
sway_of (const WyrmSighting *look)
{
  int least = 0, most = 0;

  for (const WyrmSeenRow *row = look->rows; row < look->rows + look->n_rows; row++) {
    least = MIN (least, wyrm_screen_distance (look->rows[0].left, row->left));
    most = MAX (most, wyrm_screen_distance (look->rows[0].left, row->left));
  }
  return look->kind == WYRM_KIND_PLAYERS ? most - least : 0;
}

static bool
touch (const Survey *survey, const WyrmShowing *a, const WyrmShowing *b)
{
  if (a->player != 0 || b->player != 1 || a->n_lines == 0 || b->n_lines == 0 ||
      a->top >= b->top + b->n_lines || b->top >= a->top + a->n_lines)
    return false;

  const WyrmSighting *one = look_of (survey->gallery, a->pose);
  const WyrmSighting *other = look_of (survey->gallery, b->pose);
  const int dx = wyrm_screen_distance (a->left, b->left);

  return one->kind == WYRM_KIND_PLAYERS && !is_column (one) && !is_column (other) &&
         one->is_table == other->is_table && one->row_scanlines == other->row_scanlines &&
         dx <= span_of (one) + 1 && -dx <= span_of (other) + 1;
}

static int *
companion_count (const Survey *survey, const WyrmShowing *own, int dy)
{
  gpointer key = GINT_TO_POINTER (own->pose << 10 | (dy + 512));
  int *count = g_hash_table_lookup (survey->companions, key);

  if (count == NULL)
    g_hash_table_insert (survey->companions, key, count = g_new0 (int, 1));
  return count;
}

static void
survey_moment (Survey *survey, const Moment *moment)
{
  int six[WYRM_N_COLUMNS];

  for (int i = 0; i < moment->n; i++) {
    const WyrmShowing *a = &moment->at[i];

    survey->counts[a->pose]++;
    for (int column = find_six (survey, moment, i, six) ? 0 : WYRM_N_COLUMNS;
         column < WYRM_N_COLUMNS; column++)
      survey->columns[moment->at[six[column]].pose] |= 1 << column;
    for (const WyrmShowing *b = moment->at; b < moment->at + moment->n; b++) {
      if (touch (survey, a, b)) {
        ++*companion_count (survey, a, b->top - a->top);
        ++*companion_count (survey, b, b->top - a->top);
      }
    }
  }
}

/* Two players are one figure if each is hardly ever seen without the other at that height. */
static bool
are_pair (const Survey *survey, const WyrmShowing *a, const WyrmShowing *b)
{
  return touch (survey, a, b) &&
         20 * *companion_count (survey, a, b->top - a->top) >= 19 * survey->counts[a->pose] &&
         20 * *companion_count (survey, b, b->top - a->top) >= 19 * survey->counts[b->pose];
}

/* Adds a showing of the figure that these parts make, and takes them out of the moment. */
static void
add_figure (Survey *survey, Moment *moment, const int *parts, int n_parts)
{
  const WyrmShowing *first = &moment->at[parts[0]], *last = &moment->at[parts[n_parts - 1]];
  const WyrmSighting *look = look_of (survey->gallery, first->pose);
  WyrmFigure model = { .kind = n_parts == WYRM_N_COLUMNS ? WYRM_KIND_WIDE : look->kind,
                       .is_column = n_parts == 1 && is_column (look),
                       .n_parts = n_parts,
                       .is_turned = first->reflected != last->reflected,
                       .dy = last->top - first->top };
  guint64 key = model.is_turned + 1;

  for (int i = 0; i < n_parts; i++) {
    model.poses[i] = moment->at[parts[i]].pose;
    key = key * UINT64_C (0x9E3779B97F4A7C15) + model.poses[i];
  }

  gpointer index;

  if (!g_hash_table_lookup_extended (survey->by_poses, &key, NULL, &index)) {
    index = GUINT_TO_POINTER (survey->figures->figures->len);
    model.sway = sway_of (look);
    g_array_append_val (survey->figures->figures, model);
    g_hash_table_insert (survey->by_poses, g_memdup2 (&key, sizeof key), index);
  }

  WyrmFigure *figure = wyrm_figure (survey->figures, GPOINTER_TO_INT (index));
  const WyrmFigureShowing showing = { first->time,     GPOINTER_TO_INT (index),
                                      first->player,   first->left,
                                      first->top,      first->n_lines,
                                      first->reflected };

  /* The first frames after power-on are often out of place, so a later showing counts. */
  if (!figure->was_seen[first->reflected] || figure->n_by_player[first->player] < GLITCH_COUNT)
    figure->dx[first->reflected] = wyrm_screen_distance (first->left, last->left);
  figure->was_seen[first->reflected] = true;
  figure->n_by_player[first->player]++;
  g_array_append_val (survey->figures->showings, showing);
  for (int i = 0; i < n_parts; i++)
    moment->at[parts[i]].n_lines = 0;
}

static void
compose_moment (Survey *survey, Moment *moment)
{
  int six[WYRM_N_COLUMNS];

  for (int i = 0; i < moment->n; i++) {
    if (find_six (survey, moment, i, six) && is_picture (survey, moment, six))
      add_figure (survey, moment, six, WYRM_N_COLUMNS);
    for (int j = 0; j < moment->n; j++) {
      if (are_pair (survey, &moment->at[i], &moment->at[j]))
        add_figure (survey, moment, (int[]){ i, j }, 2);
    }
  }
  for (int i = 0; i < moment->n; i++) {
    if (moment->at[i].n_lines > 0 && first_lit (look_of (survey->gallery, moment->at[i].pose)))
      add_figure (survey, moment, &i, 1);
  }
}

void
wyrm_figures_init (WyrmFigures *figures, const WyrmGallery *gallery)
{
  g_autofree int *counts = g_new0 (int, gallery->poses->len + 1);
  g_autofree int *columns = g_new0 (int, gallery->poses->len + 1);
  g_autoptr (GHashTable) companions = g_hash_table_new_full (NULL, NULL, NULL, g_free);
  g_autoptr (GHashTable) by_poses =
      g_hash_table_new_full (g_int64_hash, g_int64_equal, g_free, NULL);
  Survey survey = { gallery, figures, counts, companions, columns, by_poses };
  Moment moment;

  figures->stands_for = choose_wholes (gallery);
  figures->figures = g_array_new (FALSE, FALSE, sizeof (WyrmFigure));
  figures->showings = g_array_new (FALSE, FALSE, sizeof (WyrmFigureShowing));
  for (guint i = 0; i < gallery->showings->len;) {
    i = read_moment (&survey, i, &moment);
    survey_moment (&survey, &moment);
  }
  for (guint i = 0; i < gallery->showings->len;) {
    i = read_moment (&survey, i, &moment);
    compose_moment (&survey, &moment);
  }
}

void
wyrm_figures_clear (WyrmFigures *figures)
{
  g_free (figures->stands_for);
  g_array_unref (figures->figures);
  g_array_unref (figures->showings);
}
