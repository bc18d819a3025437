/* The playable ROM of a scene, linked without an assembler.
 *
 * The first frame after power-on shows nothing. The next is frame 0 of the scene's WyrmSceneMotion.
 * The flicker method chooses which objects to draw on every frame. Until something is hit, the ROM
 * shows what wyrm_analyse predicts when its options one_player and two_frames are both off.
 *
 * The cartridge is F8, or F6 or F4 if one object, the large one, takes both players.
 */
#pragma once

#include "export/options/wyrm-export-options.h"
#include "export/scene-rom/wyrm-animation-timer.h"
#include "flicker/wyrm-scheduler.h"

enum { WYRM_SCENE_MAX_OBJECTS = 22, WYRM_SCENE_MAX_WITH_LARGE = 15 };

/* An object in a running ROM. */
typedef struct {
  bool alive;
  int x, y;      /* of the origin, as in WyrmObject */
  WyrmSpan span; /* the scanlines on which it needs a player */
  int left, top; /* of the box that can be hit; it does not wrap at the sides */
  int width, height;
} WyrmSceneObject;

typedef struct {
  GBytes *bytes;
  bool flickers; /* some object is hidden on some frame, or could be once the ship moves */
  int n_objects;
  int large;                                /* or WYRM_NO_OBJECT */
  int field_frames[WYRM_SCENE_MAX_OBJECTS]; /* as in WyrmObjectFigures */

  /* Private. */
  const int *symbols;
  bool large_is_turned;
  WyrmPlayhead large_steps[WYRM_ANIMATION_TIMER_MAX_STEPS];
  uint8_t backgrounds[2];
  uint8_t numbers[WYRM_SCENE_MAX_OBJECTS];
  WyrmSceneObject shapes[WYRM_SCENE_MAX_OBJECTS]; /* at column 0 and scanline 0 */
} WyrmSceneRom;

/* The ROM keeps nothing of the document. An error names the scene, the object and the reason. */
WyrmSceneRom *wyrm_scene_rom_link (const WyrmDocument *document, const WyrmScene *scene, WyrmTv tv,
                                   WyrmMethod method, GError **error);
void wyrm_scene_rom_free (WyrmSceneRom *rom);
G_DEFINE_AUTOPTR_CLEANUP_FUNC (WyrmSceneRom, wyrm_scene_rom_free)

/* Where the next frame will show the object at one of the scene's indexes. ram is $80 to $FF. */
WyrmSceneObject wyrm_scene_rom_object (const WyrmSceneRom *rom, const uint8_t *ram, int object);

/* What the large object, which must exist, shows on the next frame if that is its turn. */
typedef struct {
  WyrmPlayhead playhead; /* its age is 0 */
  int field;
  bool turned;
} WyrmLargeLook;

WyrmLargeLook wyrm_scene_rom_large_look (const WyrmSceneRom *rom, const uint8_t *ram);

/* The TIA value of the next frame's background, which flashes when the ship is hit. */
int wyrm_scene_rom_background (const WyrmSceneRom *rom, const uint8_t *ram);

/* The same ROM as one source file for dasm. */
GBytes *wyrm_scene_source_write (const WyrmDocument *document, const WyrmScene *scene, WyrmTv tv,
                                 WyrmMethod method, GError **error);

/* Links the scene that options->scene names, which must exist. */
WyrmSceneRom *wyrm_scene_rom_export (const WyrmDocument *document, const WyrmExportOptions *options,
                                     GError **error);
