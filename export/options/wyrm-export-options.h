/* What an export is asked for. Writers include this header, and never wyrm-export.h, whose table of
 * formats includes them. */
#pragma once

#include "model/wyrm-document.h"
#include "model/wyrm-progress.h"

typedef enum {
  WYRM_FORMAT_DASM,
  WYRM_FORMAT_CA65,
  WYRM_FORMAT_BASIC,
  WYRM_FORMAT_ROM,
  WYRM_FORMAT_ROM_SOURCE,
  WYRM_FORMAT_PNG,
  WYRM_FORMAT_GIF,
  WYRM_FORMAT_SHEET,
  WYRM_FORMAT_MOTION,
  WYRM_FORMAT_C,
  WYRM_FORMAT_BASIC_DEMO,
  WYRM_FORMAT_BASIC_SCORE,
  WYRM_FORMAT_TITLESCREEN,
  WYRM_FORMAT_PALETTE,
  WYRM_N_FORMATS,
} WyrmFormat;

enum { WYRM_USUAL_SCALE = 4, WYRM_MAX_SCALE = 16 };

/* { 0 } is the first clip at the usual scale, with flicker mixed. */
typedef struct {
  WyrmId clip;
  int scale;    /* pixels for each scanline; 0: the usual, or less if the limits need it */
  bool raw;     /* two fields are shown in turn */
  int n_frames; /* of the TV, in a scene's GIF; 0: the usual */
} WyrmAnimationOptions;

typedef struct {
  WyrmFormat format;
  WyrmTv tv;
  WyrmId sprite;   /* 0: every sprite in an include, and otherwise the first */
  WyrmId scene;    /* 0: none is asked for */
  bool has_method; /* method replaces the scene's own */
  WyrmMethod method;
  const WyrmPalette *palette;     /* for pictures; NULL for the default */
  WyrmAnimationOptions animation; /* for a GIF or a sheet; its clip also limits tables */
  GPtrArray *warnings;    /* if not NULL, the export adds its warnings: new strings, for g_free */
  WyrmProgress *progress; /* or NULL; a long export steps it, and fails if it is cancelled */
  struct WyrmCost *cost;  /* if not NULL, an include for dasm or ca65 fills it in */
} WyrmExportOptions;

/* Tells the user of something amiss in an export that succeeds, in whole translated sentences. */
void wyrm_export_warn (const WyrmExportOptions *options, const char *format, ...)
    G_GNUC_PRINTF (2, 3);

/* The sprite that the options ask for, or else the first. */
static inline const WyrmSprite *
wyrm_export_sprite (const WyrmDocument *document, const WyrmExportOptions *options)
{
  return options->sprite != 0 ? wyrm_document_find_sprite (document, options->sprite)
                              : wyrm_document_sprite (document, 0);
}

/* The flicker method that the options ask for, or else the scene's own. */
static inline WyrmMethod
wyrm_export_method (const WyrmScene *scene, const WyrmExportOptions *options)
{
  return options->has_method ? options->method : scene->method;
}
