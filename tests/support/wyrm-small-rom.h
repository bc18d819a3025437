/* Small ROMs from two pieces of dasm source, which may use the TIA's register names.
 *
 * SETUP starts on cycle 0 of scanline 1 in each frame.
 * LINE starts on cycle 0 of each of the 20 scanlines that begin 40 after the one where SETUP ends.
 */
#pragma once

#include "tests/oracle/wyrm-oracle.h"

/* A row that LINE draws, if SETUP takes under 8 lines. */
enum { WYRM_KERNEL_ROW = 30 };

GBytes *wyrm_kernel_rom (const char *setup, const char *line);

/* A console that has run three frames of that ROM, the last with TRACE. Free it with g_free(). */
WyrmConsole *wyrm_kernel_console (const char *setup, const char *line, WyrmTrace *trace);
