/* Turns a document into the bytes of a file. The same document always gives the same bytes.
 *
 * The command line and the export dialog list the formats through wyrm_format_info, so a new
 * format needs only its line in the table in wyrm-export.c.
 */
#pragma once

#include "export/image/wyrm-animation.h"
#include "model/wyrm-document.h"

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
  WYRM_N_FORMATS,
} WyrmFormat;

typedef struct {
  WyrmFormat format;
  WyrmTv tv;
  WyrmId sprite;   /* 0: every sprite in an include, and otherwise the first */
  WyrmId scene;    /* 0: none is asked for */
  bool has_method; /* method replaces the scene's own */
  WyrmMethod method;
  const WyrmPalette *palette;     /* for pictures; NULL for the default */
  WyrmAnimationOptions animation; /* for a GIF or a sheet; its clip also limits tables */
} WyrmExportOptions;

typedef struct {
  const char *id;            /* on the command line: "rom-source" */
  const char *name;          /* for people; pass it through gettext, or use wyrm_format_name */
  const char *extensions[4]; /* without the dot, the usual one first, ending in NULL */
  bool is_text;
  GBytes *(*write) (const WyrmDocument *document, const WyrmExportOptions *options, GError **error);
} WyrmFormatInfo;

const WyrmFormatInfo *wyrm_format_info (WyrmFormat format);

/* Whether it is tables in the document's layout. Those can hold every sprite. */
static inline bool
wyrm_format_has_layout (WyrmFormat format)
{
  return format <= WYRM_FORMAT_BASIC;
}

static inline bool
wyrm_format_takes_clip (WyrmFormat format)
{
  return wyrm_format_has_layout (format) || format == WYRM_FORMAT_GIF ||
         format == WYRM_FORMAT_SHEET;
}

/* The translated name. */
const char *wyrm_format_name (WyrmFormat format);

/* Both take any letter case, and return whether they found a format. Where formats share an
 * extension, the first has it. */
bool wyrm_format_from_id (const char *id, WyrmFormat *format);
bool wyrm_format_from_path (const char *path, WyrmFormat *format);

/* The document must be valid. Errors are in WYRM_ERROR, and name the sprite but not the file. */
GBytes *wyrm_export (const WyrmDocument *document, const WyrmExportOptions *options,
                     GError **error);

/* The sprite that the options ask for, or else the first. */
const WyrmSprite *wyrm_export_sprite (const WyrmDocument *document,
                                      const WyrmExportOptions *options);
