#include "export/rom/wyrm-program.h"

#include <string.h>

void
wyrm_program_copy (const WyrmProgram *program, int from_bank, int start, int end,
                   const uint8_t *values, uint8_t *rom, int to_bank)
{
  const int first = from_bank * WYRM_BANK_SIZE + start - WYRM_BANK_START;
  uint8_t *out = wyrm_bank_byte (rom, to_bank, start);

  memcpy (out, &program->image[first], end - start);
  for (int i = 0; i < program->n_sites; i++) {
    const int at = program->sites[i] - first;

    if (at >= 0 && at < end - start)
      out[at] = values[out[at]];
  }
}
