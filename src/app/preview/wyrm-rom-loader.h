/* Switching on the console under a TV standard, with errors that a person can act on. */
#pragma once

#include "console/wyrm-console.h"
#include "tv/wyrm-tv.h"

#include <glib.h>

WyrmConsoleOptions wyrm_rom_loader_options (WyrmTv tv, WyrmCartType cart);

/* The type of a ROM that Wyrm made. Detection would take sprite data for signs of other types. */
WyrmCartType wyrm_rom_loader_own_cart (GBytes *rom);

/* Inserts rom, which messages call name. An error leaves the console as it was. */
gboolean wyrm_rom_loader_insert (WyrmConsole *console, GBytes *rom, const char *name,
                                 const WyrmConsoleOptions *options, GError **error);

/* Fails if the CPU has jammed. */
gboolean wyrm_rom_loader_check_running (const WyrmConsole *console, const char *name,
                                        GError **error);

/* Runs a ROM from elsewhere for up to 120 TV frames, and gives NTSC or PAL by its line
 * count. Fails if it cannot be loaded, jams or makes no picture. */
gboolean wyrm_rom_loader_probe (GBytes *rom, const char *name, WyrmCartType cart, WyrmTv *tv,
                                GError **error);
