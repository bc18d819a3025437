/* A scene's ROM against the lab while nothing moves, and against the standard in play. */
#include "app/check/wyrm-check.h"

#include "app/preview/wyrm-rom-loader.h"
#include "export/scene-rom/wyrm-scene-reference.h"
#include "flicker/wyrm-analysis.h"

#include <glib/gi18n.h>

enum { STILL_FRAMES = 120, PLAYED_FRAMES = 600, FRAMES_AN_INPUT = 12 };

typedef struct {
  WyrmCheckReport *report;
  const WyrmDocument *document;
  const WyrmScene *scene;
  WyrmTv tv;
  WyrmConsole console;
  uint8_t drawing[WYRM_MAX_SCREEN_ROWS * WYRM_SCREEN_WIDTH];
} Rig;

/* Takes finding.message. */
static void
add (Rig *fixture, WyrmFinding finding)
{
  finding.scene = fixture->scene->id;
  finding.frame = -1;
  wyrm_check_report_add (fixture->report, finding);
}

/* Runs the blank first frame too. Returns NULL if the scene has no ROM. */
static WyrmSceneRom *
switch_on (Rig *fixture, const WyrmScene *scene)
{
  const WyrmConsoleOptions power = wyrm_rom_loader_options (fixture->tv, WYRM_CART_F8);
  g_autoptr (GError) error = NULL;
  WyrmSceneRom *rom =
      wyrm_scene_rom_link (fixture->document, scene, fixture->tv, scene->method, &error);

  if (rom == NULL) {
    add (fixture, (WyrmFinding){ WYRM_FINDING_LAB, .message = g_strdup (error->message) });
    return NULL;
  }
  wyrm_rom_loader_insert (&fixture->console, rom->bytes, scene->name, &power, NULL);
  wyrm_console_run_frame (&fixture->console, NULL);
  return rom;
}

static bool
run_frame (Rig *fixture)
{
  const WyrmVideoFrame *frame = &fixture->console.frame;
  const int expected = wyrm_tv_info (fixture->tv)->scanlines;

  wyrm_console_run_frame (&fixture->console, NULL);
  if (frame->scanlines != expected)
    add (fixture,
         (WyrmFinding){ WYRM_FINDING_LINES,
                        .message = g_strdup_printf (
                            _ ("scene “%s”: TV frame %u has %d scanlines in place of %d"),
                            fixture->scene->name, frame->number, frame->scanlines, expected) });
  return frame->scanlines == expected;
}

static bool
matches_drawing (Rig *fixture)
{
  const WyrmVideoFrame *frame = &fixture->console.frame;

  fixture->report->n_pictures++;
  for (int at = 0; at < frame->rows * WYRM_SCREEN_WIDTH; at++) {
    if (frame->pixels[at] == fixture->drawing[at])
      continue;

    WyrmFinding found = { WYRM_FINDING_PICTURE, .scanline = frame->row0 + at / WYRM_SCREEN_WIDTH,
                          .clock = at % WYRM_SCREEN_WIDTH };

    found.message = g_strdup_printf (_ ("scene “%s”, held still: in TV frame %u, scanline %d has "
                                        "$%02X at clock %d where the lab predicts $%02X"),
                                     fixture->scene->name, frame->number, found.scanline,
                                     frame->pixels[at], found.clock, fixture->drawing[at]);
    add (fixture, found);
    return false;
  }
  return true;
}

/* Returns whether the scene has a ROM. */
static bool
check_still (Rig *fixture)
{
  WyrmScene still = *fixture->scene;
  g_autoptr (GArray) objects = still.objects = g_array_copy (fixture->scene->objects);
  WyrmSceneMotion motion;

  for (guint i = 0; i < objects->len; i++)
    wyrm_scene_object (&still, i)->vx = wyrm_scene_object (&still, i)->vy = 0;
  wyrm_scene_motion_init (&motion, fixture->document, &still);

  g_autoptr (WyrmSceneRom) rom = switch_on (fixture, &still);
  g_autofree WyrmAnalysis *analysis =
      wyrm_analyse (&motion, &(WyrmFlickerOptions){ still.method, .gap = still.gap }, STILL_FRAMES);
  WyrmSceneReference reference = { fixture->document, &still, rom, .tv = fixture->tv };

  for (int frame = 0; rom != NULL && frame < STILL_FRAMES; frame++) {
    wyrm_scene_reference_follow (&reference, fixture->console.ram, frame == 0);
    for (int i = 0; i < motion.n_objects; i++)
      wyrm_scene_motion_origin (&motion, i, frame, &reference.objects[i].x,
                                &reference.objects[i].y);
    wyrm_scene_reference_draw (&reference, wyrm_analysis_frame (analysis, frame), fixture->drawing);
    if (!run_frame (fixture) || !matches_drawing (fixture))
      break;
  }
  return rom != NULL;
}

static void
check_play (Rig *fixture)
{
  static const uint32_t ways[] = { WYRM_INPUT_JOY0_LEFT, WYRM_INPUT_JOY0_UP, WYRM_INPUT_JOY0_RIGHT,
                                   WYRM_INPUT_JOY0_DOWN, WYRM_INPUT_SELECT };
  g_autoptr (WyrmSceneRom) rom = switch_on (fixture, fixture->scene);
  g_autoptr (GRand) rand = g_rand_new_with_seed (0);

  for (int frame = 1; rom != NULL && frame <= PLAYED_FRAMES && run_frame (fixture); frame++) {
    if (frame % FRAMES_AN_INPUT == 0)
      fixture->console.inputs =
          ways[g_rand_int_range (rand, 0, G_N_ELEMENTS (ways))] | WYRM_INPUT_JOY0_FIRE;
  }
}

void
wyrm_check_scene (WyrmCheckReport *report, const WyrmDocument *document, const WyrmScene *scene,
                  WyrmTv tv)
{
  g_autofree Rig *fixture = g_new0 (Rig, 1);

  fixture->report = report;
  fixture->document = document;
  fixture->scene = scene;
  fixture->tv = tv;
  if (check_still (fixture))
    check_play (fixture);
}
