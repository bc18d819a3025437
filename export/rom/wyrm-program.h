/* The 6502 code that export/6502/assemble.py assembled when Wyrm was built.
 *
 * A program is the whole code of a ROM. For each one, such as "scene", wyrm-assembled.h declares:
 *
 *   wyrm_scene_programs[]     its variants
 *   WYRM_SCENE_SETTING_...    the bytes that a linker fills in; they index wyrm_scene_settings[]
 *   WYRM_SCENE_COLUMN_...     the tables that a linker places; they index wyrm_scene_columns[]
 *   WYRM_SCENE_SYMBOL_...     indexes into a variant's symbols
 *   WYRM_SCENE_ASM_...        constants and addresses that all variants share
 *   WYRM_SCENE_RAM_...        variables, as offsets from $80
 */
#pragma once

#include "tv/wyrm-hardware.h"

#include <glib.h>
#include <stdint.h>

enum { WYRM_BANK_END = 0xFFF4 }; /* code and tables end here; the hotspots and vectors follow */

typedef struct {
  const uint8_t *image;  /* whole banks, with gaps for the tables */
  const uint16_t *sites; /* offsets of the bytes to patch; each holds the index of its value */
  int n_sites;
  const int *symbols;
  const char *constants;      /* that make this variant, as in "PLAYERS=2 WIDTHS=0" */
  const char *const *sources; /* its variables and macros, without the settings or the banks */
} WyrmProgram;

/* A line of a program's settings.asm. */
typedef struct {
  const char *name, *comment;
  int bank; /* that holds a column */
} WyrmSettingInfo;

/* A file of export/6502/routines. wyrm_routine_templates has them all. */
typedef struct {
  const char *name; /* without ".asm" */
  const char *text;
} WyrmRoutineTemplate;

#include "export/rom/wyrm-assembled.h"

extern const char wyrm_motion_source[]; /* motion.asm */

/* The byte of a ROM that the console sees at an address while a bank is selected. */
static inline uint8_t *
wyrm_bank_byte (uint8_t *rom, int bank, int address)
{
  return &rom[bank * WYRM_BANK_SIZE + address - WYRM_BANK_START];
}

/* Copies the addresses from start up to end, of one bank of the image, to the same addresses of a
 * bank of a ROM, and patches them. values has a byte for each setting, and then the low and the
 * high byte of each column's address. */
void wyrm_program_copy (const WyrmProgram *program, int from_bank, int start, int end,
                        const uint8_t *values, uint8_t *rom, int to_bank);

/* Appends the definitions of a variant's constants, and its source. */
void wyrm_program_append_source (const WyrmProgram *program, GString *out);
