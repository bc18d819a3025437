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

void
wyrm_program_append_source (const WyrmProgram *program, GString *out)
{
  g_auto (GStrv) words = g_strsplit_set (program->constants, " =", -1);

  if (*words != NULL)
    g_string_append (out, "; These choose the kernel, and must match the tables.\n");
  for (char **word = words; *word != NULL; word += 2)
    g_string_append_printf (out, "%-15s = %3s\n%s", word[0], word[1], word[2] == NULL ? "\n" : "");
  for (const char *const *source = program->sources; *source != NULL; source++)
    g_string_append (out, *source);
}
