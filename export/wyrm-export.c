#include "export/wyrm-export.h"

#include "export/basic/wyrm-basic-export.h"
#include "export/image/wyrm-gif.h"
#include "export/image/wyrm-png-strip.h"
#include "export/image/wyrm-screen-gif.h"
#include "export/image/wyrm-sheet.h"
#include "export/include/wyrm-c-arrays.h"
#include "export/include/wyrm-include.h"
#include "export/include/wyrm-motion-include.h"
#include "export/rom/wyrm-stella-guess.h"
#include "export/scene-rom/wyrm-scene-rom.h"
#include "export/sprite-rom/wyrm-sprite-rom-source.h"
#include "export/sprite-rom/wyrm-sprite-rom.h"
#include "model/wyrm-error.h"
#include "model/wyrm-palette-io.h"
#include "model/wyrm-signature.h"

#include <glib/gi18n.h>

static GBytes *
write_rom (const WyrmDocument *document, const WyrmExportOptions *options, GError **error)
{
  g_autoptr (WyrmRom) rom = wyrm_rom_link (document, wyrm_export_sprite (document, options),
                                           &(WyrmRomOptions){ .tv = options->tv }, error);

  if (rom == NULL)
    return NULL;
  wyrm_stella_guess_warn (options, rom->bytes, rom->enlarged_from);
  return g_bytes_ref (rom->bytes);
}

static GBytes *
write_scene_rom (const WyrmDocument *document, const WyrmScene *scene, WyrmTv tv, WyrmMethod method,
                 GError **error)
{
  g_autoptr (WyrmSceneRom) rom = wyrm_scene_rom_link (document, scene, tv, method, error);

  return rom != NULL ? g_bytes_ref (rom->bytes) : NULL;
}

static GBytes *
write_palette (const WyrmDocument *document, const WyrmExportOptions *options, GError **error)
{
  return wyrm_palette_to_gpl (options->palette != NULL ? options->palette : wyrm_palette_default (),
                              options->tv);
}

/* clang-format off */
static const WyrmFormatInfo formats[WYRM_N_FORMATS] = {
  { "dasm", N_ ("Tables for dasm"), { "asm", "h", "inc" },
    .is_text = true, .has_layout = true, .takes_clip = true, .write = wyrm_include_write },
  { "ca65", N_ ("Tables for ca65"), { "s", "a65" },
    .is_text = true, .has_layout = true, .takes_clip = true, .write = wyrm_include_write },
  { "bb", N_ ("batari Basic"), { "bas", "bb" },
    .is_text = true, .has_layout = true, .takes_clip = true, .write = wyrm_basic_write },
  { "rom", N_ ("Playable ROM"), { "bin", "a26", "rom" },
    .write = write_rom, .write_scene = write_scene_rom },
  { "rom-source", N_ ("Source of the playable ROM"), { "asm" },
    .is_text = true, .write = wyrm_rom_source_write, .write_scene = wyrm_scene_source_write },
  { "png", N_ ("PNG strip of the frames"), { "png" }, .write = wyrm_png_write },
  { "gif", N_ ("Animated GIF"), { "gif" },
    .takes_clip = true, .is_animation = true, .write = wyrm_gif_write,
    .draw_scene = wyrm_scene_gif_write },
  { "sheet", N_ ("PNG sheet of a clip"), { "png" },
    .takes_clip = true, .is_animation = true, .write = wyrm_sheet_write },
  { "motion", N_ ("Motion tables and routine"), { "asm" },
    .is_text = true, .write = wyrm_motion_include_write },
  { "c", N_ ("Arrays for C"), { "c" },
    .is_text = true, .has_layout = true, .takes_clip = true, .write = wyrm_c_arrays_write },
  { "bb-demo", N_ ("batari Basic demo program"), { "bas" },
    .is_text = true, .has_layout = true, .takes_clip = true, .is_of_one_sprite = true,
    .write = wyrm_basic_demo_write },
  { "bb-score", N_ ("Score font for batari Basic"), { "asm" },
    .is_text = true, .write = wyrm_basic_score_write },
  { "titlescreen", N_ ("Picture for the Titlescreen Kernel"), { "asm" },
    .is_text = true, .takes_clip = true, .write = wyrm_titlescreen_write },
  { "gpl", N_ ("Palette for Aseprite or GIMP"), { "gpl" }, .is_text = true, .write = write_palette },
};
/* clang-format on */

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

const WyrmScene *
wyrm_export_scene (const WyrmDocument *document, const WyrmExportOptions *options)
{
  if (options->scene != 0)
    return wyrm_document_find_scene (document, options->scene);
  if (options->sprite == 0 && wyrm_format_takes_scene (options->format) &&
      document->scenes->len > 0)
    return wyrm_document_scene (document, 0);
  return NULL;
}

/* A scene's program has two banks. If Stella would mistake that ROM, a ROM file is doubled; its
 * source cannot be, and gets a warning. */
static GBytes *
export_scene (const WyrmDocument *document, const WyrmScene *scene,
              const WyrmExportOptions *options, GError **error)
{
  const WyrmMethod method = wyrm_export_method (scene, options);
  g_autoptr (GBytes) file =
      formats[options->format].write_scene (document, scene, options->tv, method, error);

  if (file != NULL && options->format == WYRM_FORMAT_ROM)
    return wyrm_stella_suit_f8 (options, file);
  if (file != NULL && options->format == WYRM_FORMAT_ROM_SOURCE) {
    g_autoptr (GBytes) rom = write_scene_rom (document, scene, options->tv, method, NULL);

    wyrm_stella_guess_warn (options, rom, NULL);
  }
  return g_steal_pointer (&file);
}

static GBytes *
write_format (const WyrmDocument *document, const WyrmExportOptions *options, GError **error)
{
  const WyrmFormatInfo *format = wyrm_format_info (options->format);
  const WyrmScene *scene = wyrm_export_scene (document, options);

  if (wyrm_export_sprite (document, options) == NULL)
    wyrm_fail (error, WYRM_ERROR_NOT_FOUND, _ ("no sprite has the id %u"), options->sprite);
  else if (scene == NULL && options->scene != 0)
    wyrm_fail (error, WYRM_ERROR_NOT_FOUND, _ ("no scene has the id %u"), options->scene);
  else if (scene == NULL)
    return format->write (document, options, error);
  else if (format->draw_scene != NULL)
    return format->draw_scene (document, scene, options, error);
  else if (format->write_scene == NULL)
    wyrm_fail (error, WYRM_ERROR_IMPOSSIBLE,
               _ ("the format “%s” cannot hold a scene; choose a sprite"), format->id);
  else
    return export_scene (document, scene, options, error);
  return NULL;
}

GBytes *
wyrm_export (const WyrmDocument *document, const WyrmExportOptions *options, GError **error)
{
  g_return_val_if_fail (document != NULL && options != NULL, NULL);

  g_autoptr (GBytes) bytes = write_format (document, options, error);

  return bytes != NULL && wyrm_format_info (options->format)->is_text ? wyrm_signature_add (bytes)
                                                                      : g_steal_pointer (&bytes);
}
