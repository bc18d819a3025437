#include "flicker/wyrm-analysis.h"

/* A span that starts on the screen ends before this. */
enum { LINES = 2 * WYRM_MAX_SCANLINES + WYRM_MAX_GAP + 1 };

static int
line_of (int scanline)
{
  return CLAMP (scanline, 0, LINES - 1);
}

void
wyrm_raise_demand (const WyrmSpan *spans, int n_objects, int gap, int *scanlines, int *clusters)
{
  uint8_t starting[LINES] = { 0 }, ending[LINES] = { 0 }, cluster_at[LINES];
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

static void
count (WyrmAnalysis *analysis, int object, const WyrmMovingObject *moving, int demand,
       int frames_a_step)
{
  WyrmObjectFigures *figures = &analysis->objects[object];
  int n_odd = 0;

  for (int frame = 0, absence = 0; frame < analysis->n_frames; frame++) {
    const bool shown = wyrm_analysis_frame (analysis, frame)[object] != 0;

    absence = shown ? 0 : absence + 1;
    figures->n_shown += shown;
    n_odd += shown && frame % 2 == 1;
    figures->longest_absence = MAX (figures->longest_absence, absence);
  }
  figures->share = (double) figures->n_shown / analysis->n_frames;
  figures->loses_field =
      moving->has_two_fields && figures->n_shown > 1 && n_odd % figures->n_shown == 0;
  figures->demand = demand;
  figures->share_bound = MIN (1, (double) analysis->n_players / demand);
  figures->absence_bound = (demand - 1) / analysis->n_players * frames_a_step;

  analysis->worst_share = MIN (analysis->worst_share, figures->share);
  analysis->share_bound = MIN (analysis->share_bound, figures->share_bound);
  analysis->longest_absence = MAX (analysis->longest_absence, figures->longest_absence);
  analysis->absence_bound = MAX (analysis->absence_bound, figures->absence_bound);
  analysis->n_starved += figures->n_shown == 0;
}

WyrmAnalysis *
wyrm_analyse (const WyrmSceneMotion *motion, const WyrmFlickerOptions *options, int n_frames)
{
  g_return_val_if_fail (n_frames > 0, NULL);

  const int n_objects = motion->n_objects;
  const bool still = wyrm_scene_motion_is_still (motion);
  WyrmAnalysis *analysis = g_malloc0 (sizeof (WyrmAnalysis) + (gsize) n_frames * n_objects);
  int clusters[WYRM_MAX_OBJECTS] = { 0 };
  WyrmSpan spans[WYRM_MAX_OBJECTS];
  WyrmScheduler scheduler;

  analysis->n_objects = n_objects;
  analysis->n_frames = n_frames;
  analysis->n_players = options->one_player ? 1 : 2;
  analysis->worst_share = analysis->share_bound = 1;

  wyrm_scheduler_init (&scheduler, options, n_objects);
  for (int frame = 0; frame < n_frames; frame++) {
    if (frame == 0 || (!still && frame % 2 == 0)) {
      wyrm_scene_motion_spans (motion, frame, spans);
      wyrm_raise_demand (spans, n_objects, wyrm_flicker_gap (options), analysis->demand, clusters);
    }
    wyrm_scheduler_step (&scheduler, spans, &analysis->chart[(gsize) frame * n_objects]);
  }
  for (int i = 0; i < n_objects; i++)
    count (analysis, i, &motion->objects[i], clusters[i], options->two_frames ? 2 : 1);
  return analysis;
}
