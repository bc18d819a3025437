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
} WyrmRig;

/* Links the first sprite, switches on in a hostile state and runs the first frame. */
WyrmRig *wyrm_rig_new (const WyrmDocument *document, WyrmRomOptions options);
void wyrm_rig_free (WyrmRig *rig);
G_DEFINE_AUTOPTR_CLEANUP_FUNC (WyrmRig, wyrm_rig_free)

WyrmRomState wyrm_rig_state (const WyrmRig *rig);

/* Links again, around the playhead, and puts the new ROM under the running console. */
void wyrm_rig_relink (WyrmRig *rig, const WyrmDocument *document, const WyrmRomState *state);

/* Asserts that a frame has the standard's lines and shows a state. Returns the rows excused. */
int wyrm_rig_assert_shows (const WyrmRig *rig, const WyrmVideoFrame *frame,
                           const WyrmRomState *state);

/* Both run one frame and assert that. The first starts from a state, the second from RAM. */
int wyrm_rig_show (WyrmRig *rig, const WyrmRomState *state);
void wyrm_rig_run (WyrmRig *rig, uint32_t inputs);

/* An export in a text format, which must succeed. */
char *wyrm_rig_export_text (const WyrmDocument *document, WyrmFormat format, WyrmTv tv);

/* A random document whose rows change width, and which can be mirrored. */
WyrmDocument *wyrm_rig_widths_document (guint32 seed, WyrmRandomSpec spec);
