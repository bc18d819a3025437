/* The ROM of a document's first scene, running on the console. */
#pragma once

#include "export/scene-rom/wyrm-scene-reference.h"
#include "tests/oracle/wyrm-oracle.h"
#include "tests/support/wyrm-random-scenes.h"

typedef struct {
  int n_objects;
  WyrmSceneRom *rom;
  WyrmConsole console;
  WyrmTrace trace;
  WyrmSceneReference next;
} WyrmSceneRomFixture;

/* Links it, switches on in a hostile state and runs the blank first frame. */
WyrmSceneRomFixture *wyrm_scene_rom_fixture_new (const WyrmDocument *document, WyrmTv tv,
                                                 WyrmMethod method);
void wyrm_scene_rom_fixture_free (WyrmSceneRomFixture *fixture);
G_DEFINE_AUTOPTR_CLEANUP_FUNC (WyrmSceneRomFixture, wyrm_scene_rom_fixture_free)

/* Runs frames, and asserts that each has the standard's lines. */
void wyrm_scene_rom_fixture_run (WyrmSceneRomFixture *fixture, uint32_t inputs, int n_frames);

/* Asserts that the last frame was that screen. */
void wyrm_scene_rom_fixture_assert_picture (const WyrmSceneRomFixture *fixture,
                                            const uint8_t *screen);

/* Asserts that the ROM of a document's first scene shows the lab's picture on every frame. */
void wyrm_assert_scene_as_predicted (const WyrmDocument *document, WyrmTv tv, WyrmMethod method,
                                     int n_frames);

/* Exports that scene, which must succeed. */
GBytes *wyrm_export_first_scene (const WyrmDocument *document, WyrmFormat format, WyrmTv tv,
                                 WyrmMethod method);

/* Its ROM as the real dasm makes it of the exported source. define may be NULL. */
GBytes *wyrm_assemble_first_scene (const WyrmDocument *document, WyrmTv tv, WyrmMethod method,
                                   const char *define);

/* Worst cases and sums over any number of runs of wyrm_scene_rom_fixture_play. As in the lab, an
 * object's bound comes from the worst crowd that it is in during a run. */
typedef struct {
  int n_frames;
  int spare_above, spare_below; /* cycles that the work which cannot wait leaves in each blank */
  int n_hits, n_missed;         /* missed: two boxes met and parted, and neither died */
  int longest_missed;           /* frames for which they met */
  int longest_absence;          /* frames, of a live object */
  int absence_margin;           /* twice the bound plus two, less the absence */
  int longest_large_absence;
  int n_absences, n_long; /* long: over that limit for the crowd of its own frames alone */
} WyrmPlayFigures;

#define WYRM_PLAY_FIGURES_INIT                                                                     \
  {                                                                                                \
    .spare_above = G_MAXINT, .spare_below = G_MAXINT, .absence_margin = G_MAXINT                   \
  }

/* Plays a document of wyrm_scenes_new in NTSC or PAL with seeded random input. Asserts that every
 * frame has the standard's lines, and shows whole objects where RAM has them and nothing else. */
void wyrm_scene_rom_fixture_play (WyrmSceneRomFixture *fixture, guint32 seed, int n_frames,
                                  WyrmPlayFigures *figures);
