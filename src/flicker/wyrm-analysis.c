#include "flicker/wyrm-analysis.h"

/* A span that starts on the screen ends before this. */
enum { LINES = 2 * WYRM_MAX_SCANLINES + WYRM_MAX_GAP + 1 };

enum { MOST_FIELD_FRAMES = 16 };

static int
line_of (int scanline)
{
  return CLAMP (scanline, 0, LINES - 1);
}

void
wyrm_raise_demand (const WyrmSpan *spans, int n_objects, int gap, int *scanlines, int *clusters)
{
  uint8_t starting[LINES] = { 0 }, ending[LINES] = { 0 }, cluster_at[LINES] = { 0 };
  int peaks[WYRM_MAX_OBJECTS + 1] = { 0 };
  int last = 0, needed = 0, cluster = 0;

  for (int i = 0; i < n_objects; i++) {
    const int end = line_of (spans[i].top + spans[i].height + gap);

    starting[line_of (spans[i].top)] += spans[i].n_players;
    ending[end] += spans[i].n_players;
    last = MAX (last, end);
  }
  for (int line = 0; line <= last; line++) {
    cluster += (needed == ending[line]) & (starting[line] > 0);
    needed += starting[line] - ending[line];
    cluster_at[line] = cluster;
    peaks[cluster] = MAX (peaks[cluster], needed);
    if (line < WYRM_MAX_SCANLINES)
      scanlines[line] = MAX (scanlines[line], needed);
  }
  for (int i = 0; i < n_objects; i++)
    clusters[i] = MAX (clusters[i], peaks[cluster_at[line_of (spans[i].top)]]);
}

int
wyrm_analysis_field (const WyrmAnalysis *analysis, int object, int frame)
{
  int n_shown = 0;

  if (object != analysis->large)
    return frame / analysis->objects[object].field_frames % 2;
  for (int earlier = 0; earlier < frame; earlier++)
    n_shown += wyrm_analysis_frame (analysis, earlier)[object] != 0;
  return n_shown % 2;
}

typedef struct {
  int n_shown[2];  /* by field */
  int longest_run; /* of turns that show one field */
} FieldCount;

static FieldCount
count_fields (const WyrmAnalysis *analysis, int object, int field_frames)
{
  FieldCount count = { 0 };

  for (int frame = 0, run = 0, last = 0; frame < WYRM_LAB_FRAMES; frame++) {
    const int field = frame / field_frames % 2;

    if (wyrm_analysis_frame (analysis, frame)[object] == 0)
      continue;
    run = field == last ? run + 1 : 1;
    last = field;
    count.n_shown[field]++;
    count.longest_run = MAX (count.longest_run, run);
  }
  return count;
}

/* Slower fields flicker more, so they are chosen only if one field gets under a quarter of the
 * turns. The scene ROM has no RAM to count each small object's turns. */
static int
choose_field_frames (const WyrmAnalysis *analysis, int object)
{
  FieldCount best = count_fields (analysis, object, 1);
  int chosen = 1;

  if (3 * MIN (best.n_shown[0], best.n_shown[1]) >= MAX (best.n_shown[0], best.n_shown[1]))
    return chosen;
  for (int frames = 2; frames <= MOST_FIELD_FRAMES; frames++) {
    const FieldCount count = count_fields (analysis, object, frames);

    if (count.longest_run < best.longest_run) {
      best = count;
      chosen = frames;
    }
  }
  return chosen;
}

static void
count (WyrmAnalysis *analysis, int object, int demand, int frames_a_step)
{
  WyrmObjectFigures *figures = &analysis->objects[object];

  for (int frame = 0, absence = 0; frame < analysis->n_frames; frame++) {
    const bool shown = wyrm_analysis_frame (analysis, frame)[object] != 0;

    absence = shown ? 0 : absence + 1;
    figures->n_shown += shown;
    figures->longest_absence = MAX (figures->longest_absence, absence);
  }
  figures->share = (double) figures->n_shown / analysis->n_frames;
  figures->demand = demand;
  figures->share_bound = MIN (1, (double) analysis->n_players / demand);
  figures->absence_bound = (demand - 1) / analysis->n_players * frames_a_step;

  analysis->worst_share = MIN (analysis->worst_share, figures->share);
  analysis->share_bound = MIN (analysis->share_bound, figures->share_bound);
  analysis->longest_absence = MAX (analysis->longest_absence, figures->longest_absence);
  analysis->absence_bound = MAX (analysis->absence_bound, figures->absence_bound);
  analysis->n_starved += figures->n_shown == 0;
}

static bool
has_two_fields (const WyrmSceneMotion *motion)
{
  for (int i = 0; i < motion->n_objects; i++) {
    if (motion->objects[i].has_two_fields)
      return true;
  }
  return false;
}

bool
wyrm_analysis_flickers (const WyrmAnalysis *analysis, const WyrmSceneMotion *motion)
{
  return analysis->longest_absence > 0 || has_two_fields (motion);
}

WyrmAnalysis *
wyrm_analyse (const WyrmSceneMotion *motion, const WyrmFlickerOptions *options, int n_frames)
{
  g_return_val_if_fail (n_frames > 0, NULL);

  const int n_objects = motion->n_objects;
  const bool still = wyrm_scene_motion_is_still (motion);
  /* The choice of fields must not depend on how many frames are asked for. */
  const int n_charted = has_two_fields (motion) ? MAX (n_frames, WYRM_LAB_FRAMES) : n_frames;
  WyrmAnalysis *analysis = g_malloc0 (sizeof (WyrmAnalysis) + (gsize) n_charted * n_objects);
  int clusters[WYRM_MAX_OBJECTS] = { 0 };
  WyrmSpan spans[WYRM_MAX_OBJECTS];
  WyrmScheduler scheduler;

  analysis->n_objects = n_objects;
  analysis->n_frames = n_frames;
  analysis->n_players = options->one_player ? 1 : 2;
  analysis->worst_share = analysis->share_bound = 1;
  analysis->large = options->one_player ? WYRM_NO_OBJECT : wyrm_scene_motion_large (motion);

  wyrm_scheduler_init (&scheduler, options, n_objects);
  if (analysis->large != WYRM_NO_OBJECT)
    wyrm_scheduler_set_large (&scheduler, analysis->large,
                              motion->objects[analysis->large].favored);
  for (int frame = 0; frame < n_charted; frame++) {
    if (frame == 0 || (!still && frame % 2 == 0)) {
      wyrm_scene_motion_spans (motion, frame, spans);
      if (frame < n_frames)
        wyrm_raise_demand (spans, n_objects, wyrm_flicker_gap (options), analysis->demand,
                           clusters);
    }
    wyrm_scheduler_step (&scheduler, spans, &analysis->chart[(gsize) frame * n_objects]);
  }
  for (int i = 0; i < n_objects; i++) {
    count (analysis, i, clusters[i], options->two_frames ? 2 : 1);
    analysis->objects[i].field_frames = motion->objects[i].has_two_fields && i != analysis->large
                                            ? choose_field_frames (analysis, i)
                                            : 1;
  }
  return analysis;
}
