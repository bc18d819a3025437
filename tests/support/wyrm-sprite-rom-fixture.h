/* A linked test ROM running on the console, for tests that compare it with direct drawing. */
#pragma once

#include "export/sprite-rom/wyrm-sprite-rom.h"
#include "export/wyrm-export.h"
#include "tests/oracle/wyrm-oracle.h"
#include "tests/support/wyrm-random.h"

typedef struct {
  const WyrmDocument *document;
  WyrmTv tv;
  WyrmRom *rom;
  WyrmConsole console;
} WyrmSpriteRomFixture;

/* Links the first sprite, switches on in a hostile state and runs the first frame. */
WyrmSpriteRomFixture *wyrm_sprite_rom_fixture_new (const WyrmDocument *document,
                                                   WyrmRomOptions options);
void wyrm_sprite_rom_fixture_free (WyrmSpriteRomFixture *fixture);
G_DEFINE_AUTOPTR_CLEANUP_FUNC (WyrmSpriteRomFixture, wyrm_sprite_rom_fixture_free)

WyrmRomState wyrm_sprite_rom_fixture_state (const WyrmSpriteRomFixture *fixture);

/* Links again, around the playhead, and puts the new ROM under the running console. */
void wyrm_sprite_rom_fixture_relink (WyrmSpriteRomFixture *fixture, const WyrmDocument *document,
                                     const WyrmRomState *state);

/* Asserts that a frame has the standard's lines and shows a state. Returns the rows excused. */
int wyrm_sprite_rom_fixture_assert_shows (const WyrmSpriteRomFixture *fixture,
                                          const WyrmVideoFrame *frame, const WyrmRomState *state);

/* Both run one frame and assert that. The first starts from a state, the second from RAM. */
int wyrm_sprite_rom_fixture_show (WyrmSpriteRomFixture *fixture, const WyrmRomState *state);
void wyrm_sprite_rom_fixture_run (WyrmSpriteRomFixture *fixture, uint32_t inputs);

/* An export in a text format, which must succeed. */
char *wyrm_sprite_rom_fixture_export_text (const WyrmDocument *document, WyrmFormat format,
                                           WyrmTv tv);

/* A random document whose rows change width, and which can be mirrored. */
WyrmDocument *wyrm_sprite_rom_fixture_widths_document (guint32 seed, WyrmRandomSpec spec);
