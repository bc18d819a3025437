/* An Atari 2600 without sound: a ROM and inputs go in, frames of TIA color values come out.
 *
 * The caller owns the WyrmConsole. It holds no pointers, so assignment takes a snapshot of the
 * machine, its ROM and its last picture. It is about 115 KB, and there is nothing to free.
 *
 *   wyrm_console_load (console, rom, size, &(WyrmConsoleOptions){ .fifty_hertz = true });
 *   console->inputs = WYRM_INPUT_JOY0_LEFT;
 *   wyrm_console_run_frame (console, NULL);
 *   show (console->frame.pixels, console->frame.rows);
 *
 * Frames are numbered, counted and cropped as Stella 6.7 does it.
 */
#pragma once

#include "console/wyrm-cart.h"
#include "console/wyrm-cpu.h"
#include "console/wyrm-riot.h"
#include "console/wyrm-tia.h"
#include "console/wyrm-trace.h"
#include "console/wyrm-video.h"

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

/* With none set, the sticks rest, the TV switch is at color and both difficulties are at B. */
typedef enum {
  WYRM_INPUT_JOY1_UP = 1 << 0,
  WYRM_INPUT_JOY1_DOWN = 1 << 1,
  WYRM_INPUT_JOY1_LEFT = 1 << 2,
  WYRM_INPUT_JOY1_RIGHT = 1 << 3,
  WYRM_INPUT_JOY0_UP = 1 << 4,
  WYRM_INPUT_JOY0_DOWN = 1 << 5,
  WYRM_INPUT_JOY0_LEFT = 1 << 6,
  WYRM_INPUT_JOY0_RIGHT = 1 << 7,
  WYRM_INPUT_RESET = 1 << 8,
  WYRM_INPUT_SELECT = 1 << 9,
  WYRM_INPUT_BW = 1 << 11,
  WYRM_INPUT_LEFT_A = 1 << 14,
  WYRM_INPUT_RIGHT_A = 1 << 15,
  WYRM_INPUT_JOY0_FIRE = 1 << 16,
  WYRM_INPUT_JOY1_FIRE = 1 << 17,
} WyrmInput;

/* { 0 } is an NTSC console that detects its cartridge and starts with everything cleared. */
typedef struct {
  WyrmCartType cart;
  bool fifty_hertz;      /* the picture window of PAL and SECAM, not that of NTSC and PAL60 */
  bool color_loss;       /* PAL and PAL60: set bit 0 of the colors after an odd line count */
  uint32_t hostile_seed; /* if not 0, scrambles RAM, registers, the bank and undriven TIA bits */
  bool tracking;         /* follows each value back to the ROM, as wyrm-origins.h describes */
} WyrmConsoleOptions;

typedef struct {
  /* For the caller. */
  uint32_t inputs;            /* the WyrmInput flags that are held; set them between frames */
  WyrmVideoFrame frame;       /* the last frame run */
  uint8_t ram[WYRM_RAM_SIZE]; /* $80 to $FF; may be changed between frames */
  bool jammed;                /* the CPU met an opcode that stops it; frames go on without it */
  WyrmCart cart;              /* cart.type is the type in use, never WYRM_CART_AUTO */

  /* Private. */
  WyrmCpu cpu;
  WyrmRiot riot;
  WyrmTia tia;
  uint32_t noise; /* feeds the TIA's undriven bits after a hostile power-on; else 0 */
  bool tracking;
  WyrmOrigins origins;
} WyrmConsole;

/* Inserts a copy of ROM and switches on. OPTIONS may be NULL. An error leaves CONSOLE as it was. */
WyrmRomError wyrm_console_load (WyrmConsole *console, const uint8_t *rom, size_t size,
                                const WyrmConsoleOptions *options);

/* Replaces the ROM under the running program. RAM, the CPU and the TIA stay as they are, and so
 * does the selected bank if the new ROM has it. An error leaves CONSOLE as it was. */
WyrmRomError wyrm_console_swap_rom (WyrmConsole *console, const uint8_t *rom, size_t size,
                                    WyrmCartType type);

/* Replaces the ROM by an edited one of the same size. A tracking console also changes the copies
 * that the program has made of the edited bytes, in RAM and in the TIA. */
void wyrm_console_patch_rom (WyrmConsole *console, const uint8_t *rom, size_t size);

/* Runs to the end of the instruction during which the frame ends, and fills console->frame. A
 * frame ends when VSYNC falls, or after some hundreds of lines without, whatever the program does.
 * TRACE, if not NULL, is overwritten with how the frame was made. */
void wyrm_console_run_frame (WyrmConsole *console, WyrmTrace *trace);

/* The flag for "joy0-left", "joy1-fire", "select", "reset", "bw", "left-a" and so on, or 0. */
uint32_t wyrm_input_from_name (const char *name);

/* The name of one WyrmInput flag, or NULL if INPUT is not one. */
const char *wyrm_input_name (uint32_t input);
