/* Checks a scene's ROM twice: its pictures against the lab's while no object moves, and then its
 * line counts under random joystick input. */
#include "app/check/wyrm-check.h"

#include "app/preview/wyrm-rom-loader.h"
#include "export/scene-rom/wyrm-scene-rom.h"
#include "flicker/wyrm-composition.h"

#include <glib/gi18n.h>

enum { STILL_FRAMES = 120, PLAYED_FRAMES = 600, FRAMES_PER_INPUT = 12 };

typedef struct {
  WyrmCheckReport *report;
  const WyrmDocument *document;
  const WyrmScene *scene;
  WyrmTv tv;
  WyrmConsole console;
  uint8_t drawing[WYRM_MAX_SCREEN_ROWS * WYRM_SCREEN_WIDTH];
} SceneCheck;

/* Takes finding.message. */
static void
add (SceneCheck *check, WyrmFinding finding)
{
  finding.scene = check->scene->id;
  finding.frame = -1;
  wyrm_check_report_add (check->report, finding);
}

/* Runs the blank first frame too. Returns NULL if the scene has no ROM. */
static WyrmSceneRom *
load_rom (SceneCheck *check, const WyrmScene *scene)
{
  g_autoptr (GError) error = NULL;
  WyrmSceneRom *rom =
      wyrm_scene_rom_link (check->document, scene, check->tv, scene->method, &error);

  if (rom == NULL) {
    add (check, (WyrmFinding){ WYRM_FINDING_LAB, .message = g_strdup (error->message) });
    return NULL;
  }

  const WyrmConsoleOptions console_options =
      wyrm_rom_loader_options (check->tv, wyrm_rom_loader_own_cart (rom->bytes));

  wyrm_rom_loader_insert (&check->console, rom->bytes, scene->name, &console_options, NULL);
  wyrm_console_run_frame (&check->console, NULL);
  return rom;
}

static bool
run_frame (SceneCheck *check)
{
  const WyrmVideoFrame *frame = &check->console.frame;
  const int expected = wyrm_tv_info (check->tv)->scanlines;

  wyrm_console_run_frame (&check->console, NULL);
  if (frame->scanlines != expected)
    add (check,
         (WyrmFinding){ WYRM_FINDING_LINES,
                        .message = g_strdup_printf (
                            _ ("scene “%s”: TV frame %u has %d scanlines in place of %d"),
                            check->scene->name, frame->number, frame->scanlines, expected) });
  return frame->scanlines == expected;
}

static bool
matches_drawing (SceneCheck *check)
{
  const WyrmVideoFrame *frame = &check->console.frame;

  check->report->n_pictures++;
  for (int at = 0; at < frame->rows * WYRM_SCREEN_WIDTH; at++) {
    if (frame->pixels[at] == check->drawing[at])
      continue;

    WyrmFinding found = { WYRM_FINDING_PICTURE, .scanline = frame->row0 + at / WYRM_SCREEN_WIDTH,
                          .clock = at % WYRM_SCREEN_WIDTH };

    found.message = g_strdup_printf (_ ("scene “%s”, held still: in TV frame %u, scanline %d has "
                                        "$%02X at clock %d where the lab predicts $%02X"),
                                     check->scene->name, frame->number, found.scanline,
                                     frame->pixels[at], found.clock, check->drawing[at]);
    add (check, found);
    return false;
  }
  return true;
}

/* Returns whether the scene has a ROM. */
static bool
check_still (SceneCheck *check)
{
  WyrmScene still = *check->scene;
  g_autoptr (GArray) objects = still.objects = g_array_copy (check->scene->objects);
  WyrmSceneMotion motion;

  for (guint i = 0; i < objects->len; i++)
    wyrm_scene_object (&still, i)->vx = wyrm_scene_object (&still, i)->vy = 0;
  wyrm_scene_motion_init (&motion, check->document, &still);

  g_autoptr (WyrmSceneRom) rom = load_rom (check, &still);
  g_autofree WyrmAnalysis *analysis =
      wyrm_analyse (&motion, &(WyrmFlickerOptions){ still.method, .gap = still.gap }, STILL_FRAMES);
  const WyrmPrediction prediction = { check->document, &still, &motion, analysis, check->tv };

  for (int frame = 0; rom != NULL && frame < STILL_FRAMES; frame++) {
    wyrm_prediction_draw (&prediction, frame, check->drawing);
    if (!run_frame (check) || !matches_drawing (check))
      break;
  }
  return rom != NULL;
}

static void
check_play (SceneCheck *check)
{
  static const uint32_t ways[] = { WYRM_INPUT_JOY0_LEFT, WYRM_INPUT_JOY0_UP, WYRM_INPUT_JOY0_RIGHT,
                                   WYRM_INPUT_JOY0_DOWN, WYRM_INPUT_SELECT };
  g_autoptr (WyrmSceneRom) rom = load_rom (check, check->scene);
  g_autoptr (GRand) rand = g_rand_new_with_seed (0);

  for (int frame = 1; rom != NULL && frame <= PLAYED_FRAMES && run_frame (check); frame++) {
    if (frame % FRAMES_PER_INPUT == 0)
      check->console.inputs =
          ways[g_rand_int_range (rand, 0, G_N_ELEMENTS (ways))] | WYRM_INPUT_JOY0_FIRE;
  }
}

void
wyrm_check_scene (WyrmCheckReport *report, const WyrmDocument *document, const WyrmScene *scene,
                  WyrmTv tv)
{
  g_autofree SceneCheck *check = g_new0 (SceneCheck, 1);

  check->report = report;
  check->document = document;
  check->scene = scene;
  check->tv = tv;
  if (check_still (check))
    check_play (check);
}
