/* The playable ROM of a scene, linked without an assembler.
 *
 * The first frame after power-on shows nothing. The next is frame 0 of the scene's WyrmSceneMotion.
 * The flicker method chooses which objects to draw on every frame. Until something is hit, the ROM
 * shows what wyrm_analyse predicts when its options one_player and two_frames are both off.
 */
#pragma once

#include "export/options/wyrm-export-options.h"
#include "flicker/wyrm-scheduler.h"

#define WYRM_SCENE_CART "F8"

enum { WYRM_SCENE_MAX_OBJECTS = 22 };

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

  /* Private. */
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

/* The TIA value of the next frame's background, which flashes when the ship is hit. */
int wyrm_scene_rom_background (const WyrmSceneRom *rom, const uint8_t *ram);

/* The same ROM as one source file for dasm. */
GBytes *wyrm_scene_source_write (const WyrmDocument *document, const WyrmScene *scene, WyrmTv tv,
                                 WyrmMethod method, GError **error);

/* Links the scene that options->scene names, which must exist. */
WyrmSceneRom *wyrm_scene_rom_export (const WyrmDocument *document, const WyrmExportOptions *options,
                                     GError **error);
