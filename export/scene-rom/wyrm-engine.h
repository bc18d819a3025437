/* The scene ROM's program, as dasm assembled it for each method when Wyrm was built. */
#pragma once

#include "export/wyrm-engine-symbols.h"
#include "model/wyrm-scene.h"

enum {
  WYRM_ENGINE_BANK_SIZE = 0x1000,
  WYRM_ENGINE_BANK_START = 0xF000,
  WYRM_ENGINE_ROM_SIZE = 2 * WYRM_ENGINE_BANK_SIZE,
};

/* A line of kernels/settings.asm. */
typedef struct {
  const char *name, *comment;
  int bank; /* of a column */
} WyrmEngineName;

typedef struct {
  const uint8_t *image; /* both banks, with room for the tables */
  /* The bytes of the image that hold a setting's code: a WyrmNumber, or else WYRM_N_NUMBERS plus
   * twice a WyrmColumnId, plus one for the high byte of its address. */
  const uint16_t *sites;
  int n_sites;
  int logic_end;      /* the address in bank 0 at which tables may begin */
  const char *source; /* macros and variables, with no settings and no banks */
} WyrmEngine;

extern const WyrmEngineName wyrm_engine_numbers[WYRM_N_NUMBERS];
extern const WyrmEngineName wyrm_engine_columns[WYRM_N_COLUMNS];
extern const WyrmEngine wyrm_engines[WYRM_N_METHODS];
