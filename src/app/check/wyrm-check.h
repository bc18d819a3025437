/* Runs every frame of a sprite on the console, in every orientation and at every x, and compares
 * each picture with direct drawing and each line count with the standard's. A scene's ROM is
 * compared with the lab's prediction too, and played. */
#pragma once

#include "export/sprite-rom/wyrm-sprite-rom.h"
#include "model/wyrm-progress.h"

typedef enum {
  WYRM_FINDING_PICTURE, /* the console shows something else */
  WYRM_FINDING_LINES,   /* a TV frame has the wrong number of scanlines */
  WYRM_FINDING_LINK,    /* no ROM can be made */
  WYRM_FINDING_EDGE,    /* a warning: a row that changes width is inexact near a side */
  WYRM_FINDING_SIZE,    /* a warning: all frames were checked, but one ROM cannot hold them */
  WYRM_FINDING_LAB,     /* a warning: a scene is for the lab alone, and has no ROM */
  WYRM_N_FINDING_KINDS,
} WyrmFindingKind;

/* One kind of fault in one frame and orientation, however many positions have it. */
typedef struct {
  WyrmFindingKind kind;
  WyrmId sprite, scene; /* one is 0 */
  int frame;            /* its index, or -1 for the whole sprite or scene */
  bool flip_h, flip_v;
  int n_positions;
  /* The first place where it shows. */
  int field, x;
  int scanline, clock;
  int expected, actual; /* TIA values, or line counts */
  char *message;        /* names the sprite and the frame */
} WyrmFinding;

typedef struct {
  GPtrArray *findings; /* of WyrmFinding */
  int n_pictures;
  int n_failures, n_warnings;
} WyrmCheckReport;

typedef struct {
  WyrmTv tv;
  WyrmId sprite, scene; /* both 0: all */
} WyrmCheckOptions;

/* Blocks, and may run on any thread. It fails only by being cancelled. */
WyrmCheckReport *wyrm_check (const WyrmDocument *document, const WyrmCheckOptions *options,
                             WyrmProgress *progress, GError **error);

/* Adds what is wrong with one frame of a ROM that was linked with all_frames. */
void wyrm_check_frame (WyrmCheckReport *report, const WyrmDocument *document,
                       const WyrmSprite *sprite, const WyrmRom *rom, WyrmTv tv, int frame);

/* Adds what is wrong with a scene's ROM. Its pictures are checked with the objects held still. */
void wyrm_check_scene (WyrmCheckReport *report, const WyrmDocument *document,
                       const WyrmScene *scene, WyrmTv tv);

/* Takes finding.message. */
void wyrm_check_report_add (WyrmCheckReport *report, WyrmFinding finding);

WyrmCheckReport *wyrm_check_report_new (void);
void wyrm_check_report_free (WyrmCheckReport *report);
G_DEFINE_AUTOPTR_CLEANUP_FUNC (WyrmCheckReport, wyrm_check_report_free)

/* One sentence on the outcome. */
char *wyrm_check_report_summary (const WyrmCheckReport *report);

static inline bool
wyrm_finding_is_warning (const WyrmFinding *finding)
{
  return finding->kind >= WYRM_FINDING_EDGE;
}
