#include "app/lab/wyrm-flicker-summary.h"

#include <glib/gi18n.h>

static char *
name_object (const WyrmFlickerCase *flicker, int object)
{
  if (flicker->scene == NULL)
    return g_strdup_printf (_ ("object %d"), object);

  const WyrmId sprite = wyrm_scene_object (flicker->scene, object)->sprite;

  return g_strdup_printf (_ ("“%s” (object %d)"),
                          wyrm_document_find_sprite (flicker->document, sprite)->name, object);
}

/* The object that is shown least, but for one that is left aside. */
static int
worst_object (const WyrmAnalysis *analysis, int aside)
{
  int worst = aside == 0 ? 1 : 0;

  for (int i = worst; i < analysis->n_objects; i++) {
    if (i != aside && analysis->objects[i].n_shown < analysis->objects[worst].n_shown)
      worst = i;
  }
  return worst;
}

static WyrmRemedy
find_remedy (const WyrmFlickerCase *flicker)
{
  const WyrmAnalysis *analysis = flicker->analysis;
  const WyrmMove move = wyrm_best_move (flicker->motion, &flicker->options, analysis);

  if (flicker->options.method != WYRM_METHOD_FAIR) {
    WyrmFlickerOptions options = flicker->options;

    options.method = WYRM_METHOD_FAIR;

    g_autofree WyrmAnalysis *fair = wyrm_analyse (flicker->motion, &options, analysis->n_frames);

    if (fair->n_starved < analysis->n_starved || wyrm_analysis_n_hidden (fair) < move.n_hidden)
      return (WyrmRemedy){ .kind = WYRM_REMEDY_FAIR };
  }
  return (WyrmRemedy){ move.object != WYRM_NO_OBJECT ? WYRM_REMEDY_MOVE : WYRM_REMEDY_NONE, move };
}

char *
wyrm_flicker_summary (const WyrmFlickerCase *flicker, WyrmRemedy *remedy)
{
  const WyrmAnalysis *analysis = flicker->analysis;
  const int n_objects = analysis->n_objects;
  int n = 0;

  *remedy = (WyrmRemedy){ 0 };
  if (n_objects == 0)
    return g_strdup (_ ("The scene is empty; begin with Add Object."));
  for (int i = 0; i < n_objects; i++)
    n += analysis->objects[i].n_shown < analysis->n_frames;
  if (n == 0)
    return g_strdup (_ ("Nothing flickers: every object is shown on every frame."));

  const int worst = worst_object (analysis, WYRM_NO_OBJECT);
  const double missing = 100 * (1 - analysis->objects[worst].share);
  g_autofree char *name = name_object (flicker, worst);

  *remedy = find_remedy (flicker);
  if (remedy->kind == WYRM_REMEDY_FAIR)
    return g_strdup_printf (
        _ ("Flicker affects %d of the %d objects, and %s is missing from %.0f%% "
           "of the frames; the method “fair” would help most."),
        n, n_objects, name, missing);
  if (remedy->kind == WYRM_REMEDY_NONE)
    return g_strdup_printf (
        _ ("Flicker affects %d of the %d objects, and %s is missing from %.0f%% "
           "of the frames; no one move helps, but fewer or shorter objects would."),
        n, n_objects, name, missing);

  const int lines = ABS (remedy->move.lines);
  g_autofree char *moved = name_object (flicker, remedy->move.object);

  return g_strdup_printf (
      remedy->move.lines < 0
          ? ngettext ("Flicker affects %d of the %d objects, and %s is missing from %.0f%% of the "
                      "frames; moving %s up by %d scanline would help most.",
                      "Flicker affects %d of the %d objects, and %s is missing from %.0f%% of the "
                      "frames; moving %s up by %d scanlines would help most.",
                      lines)
          : ngettext ("Flicker affects %d of the %d objects, and %s is missing from %.0f%% of the "
                      "frames; moving %s down by %d scanline would help most.",
                      "Flicker affects %d of the %d objects, and %s is missing from %.0f%% of the "
                      "frames; moving %s down by %d scanlines would help most.",
                      lines),
      n, n_objects, name, missing, moved, lines);
}

static int
longest_absence_of_others (const WyrmAnalysis *analysis)
{
  int longest = 0;

  for (int i = 0; i < analysis->n_objects; i++) {
    if (i != analysis->large)
      longest = MAX (longest, analysis->objects[i].longest_absence);
  }
  return longest;
}

char *
wyrm_flicker_price_of_favor (const WyrmFlickerCase *flicker)
{
  const int large = flicker->analysis->large;

  if (large == WYRM_NO_OBJECT || flicker->analysis->objects[large].longest_absence == 0 ||
      flicker->analysis->n_objects == 1)
    return NULL;

  WyrmSceneMotion changed = *flicker->motion;
  const bool is_favored = changed.objects[large].favored;

  changed.objects[large].favored = !is_favored;

  g_autofree WyrmAnalysis *other =
      wyrm_analyse (&changed, &flicker->options, flicker->analysis->n_frames);
  const WyrmAnalysis *plain = is_favored ? other : flicker->analysis;
  const WyrmAnalysis *favored = is_favored ? flicker->analysis : other;
  g_autofree char *name = name_object (flicker, large);

  other->large = large;
  return g_strdup_printf (
      is_favored
          ? _ ("Favouring %s takes its share of frames from %.0f%% to %.0f%%. The price: the "
               "others’ worst share goes from %.0f%% to %.0f%%, and their longest absence "
               "from %d to %d.")
          : _ ("Favouring %s would take its share of frames from %.0f%% to %.0f%%. The price: "
               "the others’ worst share would go from %.0f%% to %.0f%%, and their longest "
               "absence from %d to %d."),
      name, 100 * plain->objects[large].share, 100 * favored->objects[large].share,
      100 * plain->objects[worst_object (plain, large)].share,
      100 * favored->objects[worst_object (favored, large)].share,
      longest_absence_of_others (plain), longest_absence_of_others (favored));
}

const char *
wyrm_method_description (WyrmMethod method)
{
  static const char *const descriptions[WYRM_N_METHODS] = {
    N_ ("Two objects a frame, wherever they are"),
    N_ ("Shuffles a crowd; long absences"),
    N_ ("Newcomers evict; may lose an object"),
    N_ ("Equal turns; the least flicker"),
  };

  return _ (descriptions[method]);
}
