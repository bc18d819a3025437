/* The sprite test ROM's program, as dasm assembled it from export/kernels/ at build time. */
#pragma once

#include "export/wyrm-kernel-symbols.h"

#include <stdbool.h>
#include <stdint.h>

enum {
  WYRM_BANK_START = 0xF000,
  WYRM_BANK_END = 0xFFF4, /* the hotspots and the vectors follow */
  WYRM_BANK_SIZE = 4096,
  WYRM_MAX_BANKS = 8,
  WYRM_STEP_SIZE = 4, /* bytes of a STEP, a LAUNCH_AT or a GO_TO */
};

typedef struct {
  const uint8_t *image;
  int size;
  const uint16_t *sites; /* offsets at which the image has a WYRM_SETTING_, to be replaced */
  int n_sites;
} WyrmCode;

typedef struct {
  WyrmCode program;  /* for WYRM_BANK_START in every bank */
  WyrmCode controls; /* after it, in bank 0 */
  WyrmCode fireball; /* for WYRM_ASM_FIREBALL_CODE in bank 0, if the sprite has a launch point */
  int cycles_per_line;
  const char *source;
} WyrmKernel;

typedef struct {
  const char *name, *comment;
} WyrmSettingInfo;

extern const WyrmSettingInfo wyrm_settings[];
extern const WyrmKernel wyrm_kernels[];
extern const char wyrm_motion_source[]; /* motion.asm */

static inline const WyrmKernel *
wyrm_kernel (bool widths, int n_players, int row_scanlines)
{
  return &wyrm_kernels[widths * 4 + (n_players - 1) * 2 + row_scanlines - 1];
}
