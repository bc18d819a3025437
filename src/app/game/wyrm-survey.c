#include "app/game/wyrm-survey.h"

#include "app/preview/wyrm-rom-loader.h"
#include "model/wyrm-error.h"

#include <glib/gi18n.h>

enum { FRAMES_AFTER_SCRIPT = 600 };

gboolean
wyrm_build_check_runs (const WyrmBuild *build, WyrmTv *tv, GError **error)
{
  return wyrm_build_check_program (build, error) &&
         wyrm_rom_loader_probe (build->image, build->name,
                                wyrm_game_setup_cartridge (&build->setup), tv, error);
}

static gboolean
play (WyrmSurvey *survey, const WyrmBuild *build, const WyrmSurveyOptions *options,
      WyrmProgress *progress, GError **error)
{
  g_autoptr (GArray) built_in = wyrm_input_script_built_in ();
  const GArray *script = options->script != NULL ? options->script : built_in;
  const int n_frames =
      options->n_frames > 0 ? options->n_frames
      : script == built_in
          ? WYRM_BUILT_IN_PLAY_FRAMES
          : MAX (wyrm_input_script_end (script) + FRAMES_AFTER_SCRIPT, WYRM_BUILT_IN_PLAY_FRAMES);
  WyrmConsoleOptions settings =
      wyrm_rom_loader_options (survey->tv, wyrm_game_setup_cartridge (&build->setup));
  g_autofree WyrmConsole *console = g_new0 (WyrmConsole, 1);
  g_autofree WyrmTrace *trace = g_new0 (WyrmTrace, 1);

  settings.tracking = true;
  if (!wyrm_rom_loader_insert (console, build->image, build->name, &settings, error))
    return FALSE;
  survey->gallery = wyrm_gallery_new (build);
  for (int frame = 1; frame <= n_frames && !console->jammed; frame++) {
    console->inputs = wyrm_input_script_at (script, frame);
    wyrm_console_run_frame (console, trace);
    wyrm_gallery_watch (survey->gallery, console, trace);
    if (!wyrm_progress_step (progress, frame, n_frames, error))
      return FALSE;
  }
  if (console->jammed)
    wyrm_note (survey->notes, _ ("The game stopped in frame %u, at an opcode that jams the CPU."),
               console->frame.number);
  wyrm_gallery_add_notes (survey->gallery, survey->notes);
  survey->finds = wyrm_gallery_list (survey->gallery, build, survey->tv);
  return TRUE;
}

WyrmSurvey *
wyrm_survey_new (const WyrmBuild *build, const WyrmSurveyOptions *options, WyrmProgress *progress,
                 GError **error)
{
  const WyrmSurveyOptions chosen = options != NULL ? *options : (WyrmSurveyOptions){ 0 };
  g_autoptr (WyrmSurvey) survey = g_new0 (WyrmSurvey, 1);
  g_autoptr (GError) refusal = NULL;
  const gboolean runs = wyrm_build_check_runs (build, &survey->tv, &refusal);

  survey->notes = g_ptr_array_new_with_free_func (g_free);
  survey->tv = chosen.has_tv ? chosen.tv : survey->tv;
  if (runs)
    return play (survey, build, &chosen, progress, error) ? g_steal_pointer (&survey) : NULL;

  wyrm_note (survey->notes, "%s", refusal->message);
  wyrm_note (survey->notes,
             _ ("Since the game does not run here, its art is guessed from its tables."));
  if (build->text != NULL)
    survey->finds = wyrm_find_in_tables (build, survey->tv, survey->notes, progress, NULL);
  if (survey->finds != NULL && survey->finds->len > 0)
    return g_steal_pointer (&survey);
  if (wyrm_progress_step (progress, 1, 1, error))
    g_propagate_error (error, g_steal_pointer (&refusal));
  return NULL;
}

void
wyrm_survey_free (WyrmSurvey *survey)
{
  g_clear_pointer (&survey->gallery, wyrm_gallery_free);
  g_clear_pointer (&survey->finds, g_ptr_array_unref);
  g_ptr_array_unref (survey->notes);
  g_free (survey);
}
