#include "cli/wyrm-cli.h"

#include "app/lab/wyrm-flicker-report.h"
#include "app/lab/wyrm-flicker-summary.h"
#include "cli/wyrm-cli-output.h"
#include "flicker/wyrm-field-figures.h"
#include "model/wyrm-error.h"

#include <jansson.h>
#include <stdio.h>

enum { DEFAULT_FRAMES = 600, MAX_FRAMES = 100000, DEFAULT_HEIGHT = 8, CHART_FRAMES = 12 };

static WyrmCliSubject subject;
static char *tops_text, *height_text, *gap_text, *frames_text, *players_text;
static gboolean two_frames, as_json;

static gboolean
motion_tops (WyrmSceneMotion *motion, WyrmFlickerOptions *options, GError **error)
{
  g_auto (GStrv) tops = g_strsplit (tops_text, ",", WYRM_MAX_OBJECTS + 1);
  int height = DEFAULT_HEIGHT, method = WYRM_METHOD_FAIR;

  motion->n_objects = (int) g_strv_length (tops);
  if (subject.scene != NULL)
    return wyrm_cli_misuse (error, _ ("--scene needs a document"));
  if (motion->n_objects == 0 || motion->n_objects > WYRM_MAX_OBJECTS)
    return wyrm_cli_misuse (error,
                            _ ("--tops takes from 1 to %d scanlines, with commas between them"),
                            WYRM_MAX_OBJECTS);
  if (!wyrm_cli_number ("--height", height_text, 1, WYRM_MAX_SCANLINES, &height, error) ||
      !wyrm_cli_choice ("--method", subject.method, wyrm_method_ids, &method, error))
    return FALSE;

  options->method = method;
  for (int i = 0; i < motion->n_objects; i++) {
    WyrmSpan *span = &motion->objects[i].span;

    *span = (WyrmSpan){ .height = height, .n_players = 1 };
    if (!wyrm_cli_number ("--tops", g_strstrip (tops[i]), 0, WYRM_MAX_SCANLINES - 1, &span->top,
                          error))
      return FALSE;
  }
  return TRUE;
}

/* Fills the case but for its analysis, and gives the document that it points into. */
static gboolean
motion_scene (const char *file, WyrmDocument **opened, WyrmSceneMotion *motion,
              WyrmFlickerCase *flicker, GError **error)
{
  WyrmExportOptions choice = { 0 };

  if (height_text != NULL)
    return wyrm_cli_misuse (error, _ ("--height goes with --tops; in a scene, the sprites decide"));

  const WyrmDocument *document = *opened = wyrm_cli_open (file, &subject, &choice, error);

  if (document == NULL)
    return FALSE;
  if (document->scenes->len == 0) {
    wyrm_fail (error, WYRM_ERROR_NOT_FOUND,
               _ ("the document has no scenes; for a sprite, add --sprite"));
    return wyrm_cli_blame (file, error);
  }

  const WyrmScene *scene = choice.scene ? wyrm_document_find_scene (document, choice.scene)
                                        : wyrm_document_scene (document, 0);

  wyrm_scene_motion_init (motion, document, scene);
  flicker->document = document;
  flicker->scene = scene;
  flicker->options.method = wyrm_export_method (scene, &choice);
  if (gap_text == NULL)
    flicker->options.gap = scene->gap;
  return TRUE;
}

static void
print_json (const WyrmAnalysis *analysis, const WyrmFlickerOptions *options)
{
  json_t *frames = json_array (), *objects = json_array ();

  for (int frame = 0; frame < analysis->n_frames; frame++) {
    json_t *shown = json_array ();

    for (int i = 0; i < analysis->n_objects; i++) {
      if (wyrm_analysis_frame (analysis, frame)[i] != 0)
        json_array_append_new (shown, json_integer (i));
    }
    json_array_append_new (frames, shown);
  }
  for (int i = 0; i < analysis->n_objects; i++) {
    const WyrmObjectFigures *figures = &analysis->objects[i];

    json_array_append_new (objects,
                           json_pack ("{sf si sf si}", "share", figures->share, "longest_absence",
                                      figures->longest_absence, "share_bound", figures->share_bound,
                                      "absence_bound", figures->absence_bound));
  }

  json_auto_t *root =
      json_pack ("{so so ss si}", "frames", frames, "objects", objects, "method",
                 wyrm_method_ids[options->method], "gap", wyrm_flicker_gap (options));

  json_dumpf (root, stdout, JSON_REAL_PRECISION (12));
  putchar ('\n');
}

/* The object that a player draws on a scanline, if it draws one. */
static void
append_cell (GString *line, const WyrmAnalysis *analysis, const WyrmSpan *spans, int frame, int y,
             WyrmDrawnBy player)
{
  for (int i = 0; i < analysis->n_objects; i++) {
    if (wyrm_analysis_frame (analysis, frame)[i] & player && y >= spans[i].top &&
        y < spans[i].top + spans[i].height) {
      g_string_append_printf (line, "%3d", i);
      return;
    }
  }
  g_string_append (line, "  .");
}

/* A scanline that repeats the one above is left out. */
static void
print_chart (const WyrmAnalysis *analysis, const WyrmSceneMotion *motion)
{
  const int n_frames = MIN (analysis->n_frames, CHART_FRAMES);
  g_autofree char *above = NULL;
  WyrmSpan spans[WYRM_MAX_OBJECTS];

  puts (_ ("The objects that P0 and P1 draw, from each scanline down, on each TV frame:"));
  fputs ("   ", stdout);
  for (int frame = 0; frame < n_frames; frame++)
    printf (" |%6d", frame + 1);
  for (int y = 0; y < WYRM_MAX_SCANLINES; y++) {
    g_autoptr (GString) line = g_string_new (NULL);

    for (int frame = 0; frame < n_frames; frame++) {
      wyrm_scene_motion_spans (motion, frame, spans);
      g_string_append (line, " |");
      append_cell (line, analysis, spans, frame, y, WYRM_BY_P0);
      append_cell (line, analysis, spans, frame, y, WYRM_BY_P1);
    }
    if (g_strcmp0 (line->str, above) != 0)
      printf ("\n%3d%s", y, line->str);
    g_free (above);
    above = g_strdup (line->str);
  }
  puts ("\n");
}

static void
print_figures (const WyrmAnalysis *analysis)
{
  printf ("%-7s", _ ("Object"));
  for (int column = 0; column < WYRM_N_FIGURES; column++)
    printf (" %11s", wyrm_flicker_report_heading (column));
  for (int i = 0; i < analysis->n_objects; i++) {
    printf ("\n%7d", i);
    for (int column = 0; column < WYRM_N_FIGURES; column++) {
      g_autofree char *figure = wyrm_flicker_report_figure (&analysis->objects[i], column);

      printf (" %11s", figure);
    }
  }

  g_autofree char *scanlines = wyrm_flicker_report_on_scanlines (analysis);
  g_autofree char *starving = wyrm_flicker_report_on_starving (analysis);

  printf ("\n\n%s\n%s%s\n", scanlines, starving ? starving : "", starving ? "\n" : "");
}

static void
print_methods (const WyrmSceneMotion *motion, WyrmFlickerOptions options, int n_frames)
{
  const WyrmMethod chosen = options.method;

  for (options.method = 0; options.method < WYRM_N_METHODS; options.method++) {
    g_autofree WyrmAnalysis *analysis = wyrm_analyse (motion, &options, n_frames);
    g_autofree char *report = wyrm_flicker_report_on_method (analysis);

    printf ("%c %-12s %s\n", options.method == chosen ? '>' : ' ', wyrm_method_ids[options.method],
            report);
  }
}

static void
print_summary (const WyrmFlickerCase *flicker)
{
  WyrmRemedy remedy;
  g_autofree char *summary = wyrm_flicker_summary (flicker, &remedy);
  g_autofree char *price = wyrm_flicker_price_of_favor (flicker);

  printf ("%s\n%s%s\n", summary, price ? price : "", price ? "\n" : "");
}

static void
print_sprite_json (const WyrmSprite *sprite, const WyrmInks *inks, WyrmTv tv)
{
  json_t *pictures = json_array ();

  for (guint i = 0; i < sprite->frames->len; i++) {
    const WyrmFieldFigures figures = wyrm_field_figures (wyrm_sprite_frame (sprite, i), inks);

    json_array_append_new (
        pictures, json_pack ("{si si}", "lit", figures.n_lit, "flickering", figures.n_flickering));
  }

  json_auto_t *root =
      json_pack ("{sf so}", "hz", wyrm_picture_rate (sprite, tv), "pictures", pictures);

  json_dumpf (root, stdout, JSON_REAL_PRECISION (12));
  putchar ('\n');
}

static void
print_sprite_table (const WyrmSprite *sprite, const WyrmInks *inks, WyrmTv tv)
{
  printf (_ ("The whole picture of “%s” is shown at %.1f Hz in %s."), sprite->name,
          wyrm_picture_rate (sprite, tv), wyrm_tv_info (tv)->name);
  printf ("\n\n%7s %11s %11s %18s %18s\n", _ ("Frame"), _ ("Lit Cells"), _ ("Flickering"),
          _ ("Mean Contrast"), _ ("Highest Contrast"));
  for (guint i = 0; i < sprite->frames->len; i++) {
    const WyrmFieldFigures figures = wyrm_field_figures (wyrm_sprite_frame (sprite, i), inks);

    printf ("%7u %11d %11d %17.0f%% %17.0f%%\n", i + 1, figures.n_lit, figures.n_flickering,
            100 * figures.mean_contrast, 100 * figures.most_contrast);
  }
}

static gboolean
run_sprite (const char *file, GError **error)
{
  WyrmExportOptions choice = { 0 };
  WyrmInks inks;

  if (file == NULL)
    return wyrm_cli_misuse (error, _ ("--sprite needs a document"));
  if (tops_text || height_text || gap_text || frames_text || players_text || two_frames ||
      subject.scene || subject.method)
    return wyrm_cli_misuse (error, _ ("--sprite goes only with --tv and --json"));

  g_autoptr (WyrmDocument) document = wyrm_cli_open (file, &subject, &choice, error);

  if (document == NULL)
    return FALSE;
  wyrm_inks_init (&inks, document, wyrm_palette_default (), choice.tv);
  (as_json ? print_sprite_json : print_sprite_table) (wyrm_export_sprite (document, &choice), &inks,
                                                      choice.tv);
  return TRUE;
}

static gboolean
run (const char *file, GError **error)
{
  WyrmSceneMotion motion = { 0 };
  WyrmFlickerCase flicker = { .motion = &motion,
                              .options = { .gap = WYRM_GAP_OF_KERNEL, .two_frames = two_frames } };
  WyrmFlickerOptions *options = &flicker.options;
  g_autoptr (WyrmDocument) document = NULL;
  int n_frames = DEFAULT_FRAMES, n_players = WYRM_MAX_PLAYERS;

  if (subject.sprite != NULL)
    return run_sprite (file, error);
  if ((file == NULL) == (tops_text == NULL))
    return wyrm_cli_misuse (error, _ ("Give a document or --tops, but not both"));
  if (!wyrm_cli_number ("--gap", gap_text, 0, WYRM_MAX_GAP, &options->gap, error) ||
      !wyrm_cli_number ("--frames", frames_text, 1, MAX_FRAMES, &n_frames, error) ||
      !wyrm_cli_number ("--players", players_text, 1, WYRM_MAX_PLAYERS, &n_players, error) ||
      !(file ? motion_scene (file, &document, &motion, &flicker, error)
             : motion_tops (&motion, options, error)))
    return FALSE;
  options->one_player = n_players == 1;
  if (subject.tv != NULL)
    wyrm_cli_warn (_ ("--tv is ignored without --sprite"));

  g_autofree WyrmAnalysis *analysis = wyrm_analyse (&motion, options, n_frames);

  flicker.analysis = analysis;
  if (as_json) {
    print_json (analysis, options);
  } else {
    print_summary (&flicker);
    print_chart (analysis, &motion);
    print_figures (analysis);
    print_methods (&motion, *options, n_frames);
  }
  return TRUE;
}

const WyrmCliCommand wyrm_command_flicker = {
  .name = "flicker",
  .arguments = N_ ("DOC | --tops LIST"),
  .summary = N_ ("Show how a scene flickers under each method, or which cells of a sprite do"),
  .description = N_ ("Objects are numbered from 0, in the order given. Absences are in TV frames."),
  .options =
      (const GOptionEntry[]){
          WYRM_CLI_OPTION ("scene", &subject.scene, N_ ("Use this scene"), N_ ("NAME")),
          WYRM_CLI_OPTION ("sprite", &subject.sprite, N_ ("Use this sprite"), N_ ("NAME")),
          WYRM_CLI_TV_OPTION (&subject.tv),
          WYRM_CLI_OPTION ("tops", &tops_text, N_ ("The top scanline of each object, as in 3,4,5"),
                           N_ ("LIST")),
          WYRM_CLI_OPTION ("height", &height_text, N_ ("Their height in scanlines (default 8)"),
                           N_ ("N")),
          WYRM_CLI_OPTION ("gap", &gap_text, N_ ("Scanlines between two objects on one player"),
                           N_ ("N")),
          WYRM_CLI_OPTION ("method", &subject.method,
                           N_ ("A scene's flicker: rotate, flickersort, repossess or fair"),
                           N_ ("METHOD")),
          WYRM_CLI_OPTION ("frames", &frames_text, N_ ("How many TV frames (default 600)"),
                           N_ ("N")),
          WYRM_CLI_OPTION ("players", &players_text, N_ ("Use only this many players"), N_ ("N")),
          { "two-frames", 0, 0, G_OPTION_ARG_NONE, &two_frames,
            N_ ("Show each choice for two TV frames"), NULL },
          { "json", 0, 0, G_OPTION_ARG_NONE, &as_json, N_ ("Print JSON"), NULL },
          G_OPTION_ENTRY_NULL,
      },
  .file_is_optional = true,
  .run = run,
};
