/* Follows figures from one TV frame to the next. Those that take turns in one place are the frames
 * of a sprite, and the order in which they do is a clip. */
#include "app/game/watch/wyrm-gallery-private.h"

enum {
  MAX_AGE = 8,  /* TV frames that flicker may hide an object for */
  MAX_MOVE = 8, /* clocks or rows between two showings */
  MAX_TRACKS = 96,
  BRIEF = 2, /* TV frames */
  SELDOM = 8,
  RARE = 32,
};

typedef struct {
  WyrmFigureShowing last;
  int period; /* TV frames between its showings */
  int before, since;
  int speed; /* clocks between its last two showings as one figure */
} Track;

/* How unlikely it is that a showing continues a track; or -1 if it cannot. */
static int
cost_of (const WyrmFigures *figures, const Track *track, const WyrmFigureShowing *now)
{
  const WyrmFigureShowing *then = &track->last;
  const WyrmFigure *old = wyrm_figure (figures, then->figure),
                   *new = wyrm_figure (figures, now->figure);
  const int age = now->time - then->time, dx = ABS (wyrm_screen_distance (then->left, now->left));
  const int dy =
      MIN (ABS (now->top - then->top), ABS (now->top + now->n_lines - then->top - then->n_lines));

  /* Each frame of a shifted sprite may begin its first row in another place. */
  const int reach = new->is_column ? 0 : MAX_MOVE + (old != new ? MAX (old->sway, new->sway) : 0);

  if (age == 0 || age > MAX_AGE || dx > reach || dy > MAX_MOVE)
    return -1;
  if (old != new &&
      (old->kind != new->kind || old->n_parts != new->n_parts || old->is_column != new->is_column ||
       age > MAX (track->period, 2) || (then->player != now->player && track->period == 1)))
    return -1;
  return 2 * (dx + dy) + 6 * (age != track->period) + 3 * (old != new) + age;
}

GArray *
wyrm_list_successions (WyrmFigures *figures)
{
  GArray *successions = g_array_new (FALSE, FALSE, sizeof (WyrmSuccession));
  Track tracks[MAX_TRACKS];
  int n_tracks = 0;

  for (guint i = 0; i < figures->showings->len; i++) {
    const WyrmFigureShowing *now = &g_array_index (figures->showings, WyrmFigureShowing, i);
    Track *best = NULL;
    int least = G_MAXINT;

    for (int j = n_tracks - 1; j >= 0; j--) {
      if (now->time - tracks[j].last.time > MAX_AGE)
        tracks[j] = tracks[--n_tracks];
    }
    for (Track *track = tracks; track < tracks + n_tracks; track++) {
      const int cost = cost_of (figures, track, now);

      if (cost >= 0 && cost < least) {
        best = track;
        least = cost;
      }
    }
    if (best == NULL) {
      if (n_tracks < MAX_TRACKS)
        tracks[n_tracks++] = (Track){ *now, 1, -1, now->time, 0 };
      continue;
    }

    const int dx = wyrm_screen_distance (best->last.left, now->left);

    if (best->last.figure == now->figure) {
      best->speed = dx;
    } else {
      const WyrmSuccession succession = { best->before,
                                          best->last.figure,
                                          now->figure,
                                          now->time - best->since,
                                          dx - best->speed,
                                          now->top - best->last.top,
                                          best->last.reflected + now->reflected };

      g_array_append_val (successions, succession);
      best->before = best->last.figure;
      best->since = now->time;
    }
    best->period = now->time - best->last.time;
    wyrm_figure (figures, now->figure)->n_after_gap += best->period > 1;
    best->last = *now;
  }
  return successions;
}

typedef struct {
  int from, to;
  int count, n_brief;
} Edge;

static int
root_of (const int *parents, int figure)
{
  while (parents[figure] != figure)
    figure = parents[figure];
  return figure;
}

static void
join (int *parents, int a, int b)
{
  a = root_of (parents, a);
  b = root_of (parents, b);
  parents[MAX (a, b)] = MIN (a, b);
}

/* followers has, for each figure, a list of those that have directly followed it. */
static void
mark_reachable (GSList *const *followers, int from, bool *reached)
{
  g_autoptr (GArray) pending = g_array_new (FALSE, FALSE, sizeof (int));

  g_array_append_val (pending, from);
  for (guint i = 0; i < pending->len; i++) {
    for (const GSList *each = followers[g_array_index (pending, int, i)]; each != NULL;
         each = each->next) {
      const int figure = GPOINTER_TO_INT (each->data);

      if (!reached[figure])
        g_array_append_val (pending, figure);
      reached[figure] = true;
    }
  }
}

static void
join_cycles (int *parents, const GArray *edges, int n)
{
  g_autofree GSList **followers = g_new0 (GSList *, n);
  g_autofree bool *reached = g_new (bool, n);

  for (guint i = 0; i < edges->len; i++) {
    const Edge edge = g_array_index (edges, Edge, i);

    followers[edge.from] = g_slist_prepend (followers[edge.from], GINT_TO_POINTER (edge.to));
  }
  for (guint i = 0; i < edges->len; i++) {
    const Edge edge = g_array_index (edges, Edge, i);

    if (root_of (parents, edge.from) == root_of (parents, edge.to))
      continue;
    memset (reached, 0, n * sizeof *reached);
    mark_reachable (followers, edge.to, reached);
    if (reached[edge.from])
      join (parents, edge.from, edge.to);
  }
  for (int i = 0; i < n; i++)
    g_slist_free (followers[i]);
}

static int
count_of (const WyrmFigures *figures, int index)
{
  return wyrm_figure (figures, index)->n_by_player[0] +
         wyrm_figure (figures, index)->n_by_player[1];
}

static bool
flickers (const WyrmFigures *figures, int index)
{
  return SELDOM * wyrm_figure (figures, index)->n_after_gap > count_of (figures, index);
}

/* Objects that flicker seem to take turns while they cross. Such turns are brief, or a small share
 * of those that end a figure, and are left out. Figures of one height get the benefit of doubt. */
static GArray *
list_edges (const WyrmFigures *figures, const GArray *successions, const int *heights,
            const int *row_scanlines)
{
  g_autoptr (GHashTable) indexes = g_hash_table_new (NULL, NULL);
  g_autofree int *n_ends = g_new0 (int, figures->figures->len + 1);
  GArray *edges = g_array_new (FALSE, FALSE, sizeof (Edge));

  for (guint i = 0; i < successions->len; i++) {
    const WyrmSuccession *each = &g_array_index (successions, WyrmSuccession, i);
    const Edge new = { .from = each->figure, .to = each->after };
    gpointer key = GSIZE_TO_POINTER ((gsize) new.from * figures->figures->len + new.to);

    if (!g_hash_table_contains (indexes, key)) {
      g_hash_table_insert (indexes, key, GUINT_TO_POINTER (edges->len));
      g_array_append_val (edges, new);
    }

    Edge *edge =
        &g_array_index (edges, Edge, GPOINTER_TO_UINT (g_hash_table_lookup (indexes, key)));

    n_ends[new.from]++;
    edge->count++;
    edge->n_brief += each->hold <= BRIEF;
  }
  for (guint i = edges->len; i-- > 0;) {
    const Edge edge = g_array_index (edges, Edge, i);
    const int share = heights[edge.from] == heights[edge.to] ? RARE : SELDOM;

    if (row_scanlines[edge.from] != row_scanlines[edge.to] ||
        ((flickers (figures, edge.from) || flickers (figures, edge.to)) &&
         (2 * edge.n_brief > edge.count || share * edge.count < n_ends[edge.from])))
      g_array_remove_index_fast (edges, i);
  }
  return edges;
}

/* Figures that lead back to each other are one sprite. One that never leads back joins what came
 * before it only if they are equally high and nothing else leads to it: an explosion that ends
 * several enemies belongs to none of them. */
int *
wyrm_group_figures (const WyrmFigures *figures, const GArray *successions, const int *heights,
                    const int *row_scanlines)
{
  const int n_figures = (int) figures->figures->len;
  enum { NONE = -1, SEVERAL = -2 };
  int *parents = g_new (int, n_figures + 1);
  g_autofree int *sources = g_new (int, n_figures + 1);
  g_autoptr (GArray) edges = list_edges (figures, successions, heights, row_scanlines);

  for (int i = 0; i < n_figures; i++) {
    parents[i] = i;
    sources[i] = NONE;
  }
  join_cycles (parents, edges, n_figures);
  for (guint i = 0; i < edges->len; i++) {
    const Edge edge = g_array_index (edges, Edge, i);
    const int from = root_of (parents, edge.from), to = root_of (parents, edge.to);

    if (from != to && heights[edge.from] == heights[edge.to])
      sources[to] = sources[to] == NONE || sources[to] == from ? from : SEVERAL;
  }
  for (int i = 0; i < n_figures; i++) {
    if (sources[i] >= 0)
      join (parents, i, sources[i]);
  }
  for (int i = 0; i < n_figures; i++)
    parents[i] = root_of (parents, i);
  return parents;
}

/* Successions that are alike but for their holds, with frames' indexes in place of figures. */
typedef struct {
  int before, frame, after;
  int count, hold;
} Turn;

static int
compare_turns (gconstpointer first, gconstpointer second)
{
  const Turn *a = first, *b = second;

  return a->frame != b->frame     ? a->frame - b->frame
         : a->before != b->before ? a->before - b->before
         : a->after != b->after   ? a->after - b->after
                                  : a->hold - b->hold;
}

static int
index_in (const int *figures, int n, int figure)
{
  while (n > 0 && figures[n - 1] != figure)
    n--;
  return n - 1;
}

/* A turn's hold is the median of those seen. */
static GArray *
count_turns (const GArray *successions, const int *figures, int n)
{
  g_autoptr (GArray) all = g_array_new (FALSE, FALSE, sizeof (Turn));
  GArray *turns = g_array_new (FALSE, FALSE, sizeof (Turn));

  for (guint i = 0; i < successions->len; i++) {
    const WyrmSuccession *each = &g_array_index (successions, WyrmSuccession, i);
    const Turn turn = { index_in (figures, n, each->before), index_in (figures, n, each->figure),
                        index_in (figures, n, each->after), 1, MIN (each->hold, WYRM_MAX_HOLD) };

    if (turn.frame >= 0)
      g_array_append_val (all, turn);
  }
  g_array_sort (all, compare_turns);
  for (guint i = 0, end = 0; i < all->len; i = end) {
    Turn turn = g_array_index (all, Turn, i);

    while (end < all->len &&
           memcmp (&g_array_index (all, Turn, end), &turn, offsetof (Turn, count)) == 0)
      end++;
    turn.count = (int) (end - i);
    turn.hold = g_array_index (all, Turn, (i + end) / 2).hold;
    g_array_append_val (turns, turn);
  }
  return turns;
}

/* The commonest turn after another, or with NULL of all, among the frames that no clip has. */
static const Turn *
commonest (const GArray *turns, const Turn *last, const bool *is_shown)
{
  const Turn *best = NULL;

  for (guint i = 0; i < turns->len; i++) {
    const Turn *turn = &g_array_index (turns, Turn, i);

    if (!is_shown[turn->frame] &&
        (last == NULL || (turn->before == last->frame && turn->frame == last->after)) &&
        (best == NULL || turn->count > best->count))
      best = turn;
  }
  return best;
}

/* Walks on from a turn until it comes round or ends. */
static void
add_walk (WyrmSeenSprite *seen, const GArray *turns, const Turn *turn, bool *is_shown)
{
  g_autoptr (GPtrArray) path = g_ptr_array_new ();
  WyrmClip *clip = wyrm_seen_sprite_add_clip (seen, NULL);
  guint start = 0, lowest;

  for (; turn != NULL && !g_ptr_array_find (path, turn, &start);
       turn = commonest (turns, turn, is_shown))
    g_ptr_array_add (path, (Turn *) turn);
  start = lowest = turn != NULL ? start : 0;
  for (guint i = start; turn != NULL && i < path->len; i++)
    lowest = ((Turn *) path->pdata[i])->frame < ((Turn *) path->pdata[lowest])->frame ? i : lowest;
  for (guint i = 0, n = path->len - start; i < MIN (n, WYRM_MAX_STEPS - 1); i++) {
    const Turn *step = path->pdata[start + (lowest - start + i) % n];

    wyrm_clip_add_step (clip, step->frame + 1, step->hold);
    is_shown[step->frame] = true;
  }

  const Turn *last = path->pdata[path->len - 1];

  if (turn == NULL && last->after >= 0 && !is_shown[last->after]) {
    wyrm_clip_add_step (clip, last->after + 1, last->hold);
    is_shown[last->after] = true;
  }
}

void
wyrm_add_seen_clips (WyrmSeenSprite *seen, const GArray *successions, const int *figures,
                     int n_figures)
{
  g_autoptr (GArray) turns = count_turns (successions, figures, n_figures);
  g_autofree bool *is_shown = g_new0 (bool, n_figures);
  WyrmClip *rest = NULL;

  for (const Turn *turn;
       seen->clips->len < WYRM_MAX_CLIPS - 2 && (turn = commonest (turns, NULL, is_shown)) != NULL;)
    add_walk (seen, turns, turn, is_shown);
  for (int i = 0; i < n_figures; i++) {
    if (!is_shown[i] && rest == NULL)
      rest = wyrm_seen_sprite_add_clip (seen, NULL);
    if (!is_shown[i])
      wyrm_clip_add_step (rest, i + 1, WYRM_DEFAULT_HOLD);
  }
}
