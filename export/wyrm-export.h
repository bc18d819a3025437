/* Turns a document into the bytes of a file. The same document always gives the same bytes.
 *
 * The command line and the export dialog list the formats through wyrm_format_info, so a new
 * format needs only a WyrmFormat and a row of the table in wyrm-export.c.
 */
#pragma once

#include "export/options/wyrm-export-options.h"

typedef struct {
  const char *id;            /* on the command line: "rom-source" */
  const char *name;          /* for people; pass it through gettext, or use wyrm_format_name */
  const char *extensions[4]; /* without the dot, the usual one first, ending in NULL */
  bool is_text;
  bool has_layout;       /* it is tables in the document's layout, which can hold every sprite */
  bool is_of_one_sprite; /* although it has a layout */
  bool takes_clip;
  bool is_animation; /* it takes a scale, and can show two fields in turn */
  GBytes *(*write) (const WyrmDocument *document, const WyrmExportOptions *options, GError **error);
  /* NULL if the format cannot hold a scene. */
  GBytes *(*write_scene) (const WyrmDocument *document, const WyrmScene *scene, WyrmTv tv,
                          WyrmMethod method, GError **error);
  /* In place of that, for a format that holds a scene only if the options name one. */
  GBytes *(*draw_scene) (const WyrmDocument *document, const WyrmScene *scene,
                         const WyrmExportOptions *options, GError **error);
} WyrmFormatInfo;

const WyrmFormatInfo *wyrm_format_info (WyrmFormat format);

static inline bool
wyrm_format_has_layout (WyrmFormat format)
{
  return wyrm_format_info (format)->has_layout;
}

/* Whether it holds all the sprites and frames, unless it is asked for one sprite or clip. */
static inline bool
wyrm_format_holds_all (WyrmFormat format)
{
  return wyrm_format_has_layout (format) && !wyrm_format_info (format)->is_of_one_sprite;
}

static inline bool
wyrm_format_takes_clip (WyrmFormat format)
{
  return wyrm_format_info (format)->takes_clip;
}

static inline bool
wyrm_format_takes_scene (WyrmFormat format)
{
  return wyrm_format_info (format)->write_scene != NULL;
}

/* The translated name. */
const char *wyrm_format_name (WyrmFormat format);

/* Both take any letter case, and return whether they found a format. Where formats share an
 * extension, the first in the table is chosen. */
bool wyrm_format_from_id (const char *id, WyrmFormat *format);
bool wyrm_format_from_path (const char *path, WyrmFormat *format);

/* The document must be valid. Errors are in WYRM_ERROR, and name the sprite but not the file. */
GBytes *wyrm_export (const WyrmDocument *document, const WyrmExportOptions *options,
                     GError **error);

/* The scene that an export would hold, or NULL if it would hold sprites. If the options name
 * neither, a format that takes a scene gets the document's first. */
const WyrmScene *wyrm_export_scene (const WyrmDocument *document, const WyrmExportOptions *options);
