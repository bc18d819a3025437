#include "app/lab/wyrm-flicker-report.h"

#include <glib/gi18n.h>

char *
wyrm_flicker_report_on_scanlines (const WyrmAnalysis *analysis)
{
  g_autoptr (GString) ranges = g_string_new (NULL);
  int most = 0;

  for (int first = 0, end = 0; first < WYRM_MAX_SCANLINES; first = end + 1) {
    for (end = first; end < WYRM_MAX_SCANLINES && analysis->demand[end] > analysis->n_players;
         end++)
      most = MAX (most, analysis->demand[end]);
    if (end > first)
      g_string_append_printf (ranges, "%s%d", ranges->len > 0 ? ", " : "", first);
    if (end > first + 1)
      g_string_append_printf (ranges, "–%d", end - 1);
  }
  if (most == 0)
    return g_strdup (_ ("No scanline needs more players than there are."));
  return g_strdup_printf (_ ("Scanlines %s cause the flicker: up to %d players are needed there."),
                          ranges->str, most);
}

char *
wyrm_flicker_report_on_starving (const WyrmAnalysis *analysis)
{
  const bool starves = analysis->n_starved > 0;
  g_autoptr (GString) numbers = g_string_new (NULL);
  int n = 0;

  for (int i = 0; i < analysis->n_objects; i++) {
    if (starves ? analysis->objects[i].n_shown == 0 : analysis->objects[i].field_frames > 1)
      g_string_append_printf (numbers, "%s%d", n++ > 0 ? ", " : "", i);
  }
  if (n == 0)
    return NULL;
  return g_strdup_printf (
      starves ? ngettext ("Object %s never appears.", "Objects %s never appear.", n)
              : ngettext ("Object %s changes field more slowly, so that both appear.",
                          "Objects %s change field more slowly, so that both appear.", n),
      numbers->str);
}

char *
wyrm_flicker_report_on_method (const WyrmAnalysis *analysis)
{
  return g_strdup_printf (
      _ ("worst share %.0f%% (at best %.0f%%), longest absence %d (at best %d)"),
      100 * analysis->worst_share, 100 * analysis->share_bound, analysis->longest_absence,
      analysis->absence_bound);
}

const char *
wyrm_flicker_report_heading (int column)
{
  static const char *const headings[WYRM_N_FIGURES] = {
    N_ ("Shown"),  N_ ("Even Share"), N_ ("NTSC Hz"),
    N_ ("PAL Hz"), N_ ("Gone For"),   N_ ("Unavoidable"),
  };

  return _ (headings[column]);
}

const char *
wyrm_flicker_report_meaning (int column)
{
  static const char *const meanings[WYRM_N_FIGURES] = {
    N_ ("The share of TV frames that show the object"),
    N_ ("What each object gets if the worst crowd that this one meets takes equal turns"),
    N_ ("How often a second it is shown in NTSC; below 30, most people see it blink"),
    N_ ("How often a second it is shown in PAL"),
    N_ ("The most TV frames running for which it is hidden"),
    N_ ("Under any method, some object in that crowd is hidden for this many TV frames running"),
  };

  return _ (meanings[column]);
}

char *
wyrm_flicker_report_figure (const WyrmObjectFigures *figures, int column)
{
  const double values[WYRM_N_FIGURES] = {
    100 * figures->share,
    100 * figures->share_bound,
    figures->share * wyrm_tv_info (WYRM_TV_NTSC)->rate,
    figures->share * wyrm_tv_info (WYRM_TV_PAL)->rate,
    figures->longest_absence,
    figures->absence_bound,
  };
  const char *const formats[WYRM_N_FIGURES / 2] = { _ ("%.0f%%"), "%.1f", "%.0f" };

  return g_strdup_printf (formats[column / 2], values[column]);
}
