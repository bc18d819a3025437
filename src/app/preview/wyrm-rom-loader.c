#include "app/preview/wyrm-rom-loader.h"

#include "model/wyrm-error.h"

#include <glib/gi18n.h>

enum { VSYNC = 0x00, VSYNC_ON = 0x02, PROBE_FRAMES = 120, STEADY_FRAMES = 10 };

WyrmConsoleOptions
wyrm_rom_loader_options (WyrmTv tv, WyrmCartType cart)
{
  return (WyrmConsoleOptions){ .cart = cart, .fifty_hertz = wyrm_tv_info (tv)->is_50hz };
}

WyrmCartType
wyrm_rom_loader_own_cart (GBytes *rom)
{
  switch (g_bytes_get_size (rom) / WYRM_CART_BANK_SIZE) {
  case 1:
    return WYRM_CART_4K;
  case 2:
    return WYRM_CART_F8;
  case 4:
    return WYRM_CART_F6;
  default:
    return WYRM_CART_F4;
  }
}

static gboolean
refuse_type (const char *type, const char *name, GError **error)
{
  const char *supported = _ ("Wyrm runs 2K, 4K, F8, F6, F4 and EF, with or without Superchip RAM.");

  if (type == NULL)
    return wyrm_fail (error, WYRM_ERROR_IMPOSSIBLE,
                      _ ("%s: this kind of cartridge is not supported. %s"), name, supported);
  return wyrm_fail (error, WYRM_ERROR_IMPOSSIBLE,
                    _ ("%s: this is a %s cartridge, which is not supported. %s"), name, type,
                    supported);
}

gboolean
wyrm_rom_loader_insert (WyrmConsole *console, GBytes *rom, const char *name,
                        const WyrmConsoleOptions *options, GError **error)
{
  gsize size;
  const uint8_t *data = g_bytes_get_data (rom, &size);

  switch (wyrm_console_load (console, data, size, options)) {
  case WYRM_ROM_OK:
    return TRUE;
  case WYRM_ROM_EMPTY:
    return wyrm_fail (error, WYRM_ERROR_MALFORMED, _ ("%s: the file is empty, so it is not a ROM"),
                      name);
  case WYRM_ROM_ODD_SIZE:
    return wyrm_fail (error, WYRM_ERROR_MALFORMED,
                      _ ("%s: a ROM has 2, 4, 8, 16, 32 or 64 KiB, but this file has %lu bytes. If "
                         "dasm made it, assemble with -f3."),
                      name, (unsigned long) size);
  case WYRM_ROM_WRONG_SIZE:
    return wyrm_fail (error, WYRM_ERROR_MALFORMED,
                      _ ("%s: a cartridge of type %s does not have %lu bytes"), name,
                      wyrm_cart_type_name (options->cart), (unsigned long) size);
  default:
    return refuse_type (wyrm_cart_unsupported_name (data, size), name, error);
  }
}

gboolean
wyrm_rom_loader_check_running (const WyrmConsole *console, const char *name, GError **error)
{
  return !console->jammed ||
         wyrm_fail (error, WYRM_ERROR_MALFORMED,
                    _ ("%s: the program stopped at an opcode that jams the CPU. The ROM is "
                       "damaged, or needs another kind of cartridge."),
                    name);
}

static gboolean
sends_vsync (const WyrmTrace *trace)
{
  for (int i = 0; i < trace->n_writes; i++) {
    if (trace->writes[i].reg == VSYNC && trace->writes[i].value & VSYNC_ON)
      return TRUE;
  }
  return FALSE;
}

gboolean
wyrm_rom_loader_probe (GBytes *rom, const char *name, WyrmCartType cart, WyrmTv *tv, GError **error)
{
  const int between =
      (wyrm_tv_info (WYRM_TV_NTSC)->scanlines + wyrm_tv_info (WYRM_TV_PAL)->scanlines) / 2;
  const WyrmConsoleOptions options = wyrm_rom_loader_options (WYRM_TV_PAL, cart);
  g_autofree WyrmConsole *console = g_new0 (WyrmConsole, 1);
  g_autofree WyrmTrace *trace = g_new0 (WyrmTrace, 1);
  int synced = 0;

  if (!wyrm_rom_loader_insert (console, rom, name, &options, error))
    return FALSE;
  for (int frame = 0; frame < PROBE_FRAMES && synced < STEADY_FRAMES; frame++) {
    wyrm_console_run_frame (console, trace);
    synced += sends_vsync (trace);
  }
  if (!wyrm_rom_loader_check_running (console, name, error))
    return FALSE;
  if (synced == 0)
    return wyrm_fail (error, WYRM_ERROR_MALFORMED,
                      _ ("%s: the program never sends VSYNC, so a television would show no "
                         "picture. The ROM is damaged, or needs another kind of cartridge."),
                      name);
  *tv = console->frame.scanlines > between ? WYRM_TV_PAL : WYRM_TV_NTSC;
  return TRUE;
}
