#include "export/wyrm-export.h"

#include "export/image/wyrm-gif.h"
#include "export/image/wyrm-png-strip.h"
#include "export/image/wyrm-sheet.h"
#include "export/include/wyrm-basic-export.h"
#include "export/include/wyrm-include.h"
#include "export/include/wyrm-motion-include.h"
#include "export/scene-rom/wyrm-scene-rom.h"
#include "export/sprite-rom/wyrm-sprite-rom-source.h"
#include "export/sprite-rom/wyrm-sprite-rom.h"
#include "model/wyrm-error.h"

#include <glib/gi18n.h>

static GBytes *
write_rom (const WyrmDocument *document, const WyrmExportOptions *options, GError **error)
{
  g_autoptr (WyrmRom) rom = wyrm_rom_link (document, wyrm_export_sprite (document, options),
                                           &(WyrmRomOptions){ .tv = options->tv }, error);

  return rom != NULL ? g_bytes_ref (rom->bytes) : NULL;
}

static const WyrmFormatInfo formats[WYRM_N_FORMATS] = {
  { "dasm", N_ ("Tables for dasm"), { "asm", "h", "inc" }, true, wyrm_include_write },
  { "ca65", N_ ("Tables for ca65"), { "s", "a65" }, true, wyrm_include_write },
  { "bb", N_ ("batari Basic"), { "bas", "bb" }, true, wyrm_basic_write },
  { "rom", N_ ("Playable ROM"), { "bin", "a26", "rom" }, false, write_rom },
  { "rom-source", N_ ("Source of the playable ROM"), { "asm" }, true, wyrm_rom_source_write },
  { "png", N_ ("PNG strip of the frames"), { "png" }, false, wyrm_png_write },
  { "gif", N_ ("Animated GIF of a clip"), { "gif" }, false, wyrm_gif_write },
  { "sheet", N_ ("PNG sheet of a clip"), { "png" }, false, wyrm_sheet_write },
  { "motion", N_ ("Motion tables and routine"), { "asm" }, true, wyrm_motion_include_write },
};

const WyrmFormatInfo *
wyrm_format_info (WyrmFormat format)
{
  g_return_val_if_fail (format < WYRM_N_FORMATS, formats);

  return &formats[format];
}

const char *
wyrm_format_name (WyrmFormat format)
{
  return _ (wyrm_format_info (format)->name);
}

bool
wyrm_format_from_id (const char *id, WyrmFormat *format)
{
  for (WyrmFormat each = 0; each < WYRM_N_FORMATS; each++) {
    if (g_ascii_strcasecmp (id, formats[each].id) == 0) {
      *format = each;
      return true;
    }
  }
  return false;
}

bool
wyrm_format_from_path (const char *path, WyrmFormat *format)
{
  const char *dot = strrchr (path, '.');

  for (WyrmFormat each = 0; dot != NULL && each < WYRM_N_FORMATS; each++) {
    for (const char *const *extension = formats[each].extensions; *extension; extension++) {
      if (g_ascii_strcasecmp (dot + 1, *extension) == 0) {
        *format = each;
        return true;
      }
    }
  }
  return false;
}

const WyrmSprite *
wyrm_export_sprite (const WyrmDocument *document, const WyrmExportOptions *options)
{
  return options->sprite != 0 ? wyrm_document_find_sprite (document, options->sprite)
                              : wyrm_document_sprite (document, 0);
}

GBytes *
wyrm_export (const WyrmDocument *document, const WyrmExportOptions *options, GError **error)
{
  g_return_val_if_fail (document != NULL && options != NULL, NULL);

  if (wyrm_export_sprite (document, options) == NULL) {
    wyrm_fail (error, WYRM_ERROR_NOT_FOUND, _ ("no sprite has the id %u"), options->sprite);
    return NULL;
  }
  if (wyrm_export_scene (document, options) != NULL)
    return wyrm_scene_export (document, options, error);
  if (options->scene != 0) {
    wyrm_fail (error, WYRM_ERROR_NOT_FOUND, _ ("no scene has the id %u"), options->scene);
    return NULL;
  }
  return wyrm_format_info (options->format)->write (document, options, error);
}
