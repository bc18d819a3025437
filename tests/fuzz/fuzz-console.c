/* The first byte picks the cartridge and the options. The rest repeats to fill the ROM. */
#include "console/wyrm-console.h"
#include "tests/fuzz/wyrm-fuzz.h"

int
LLVMFuzzerTestOneInput (const uint8_t *data, size_t size)
{
  static WyrmConsole console;
  static WyrmTrace trace;
  static uint8_t rom[32768];

  if (size < 2)
    return 0;

  const size_t rom_size = 2048U << data[0] % 5;
  const WyrmConsoleOptions options = { WYRM_CART_AUTO, data[0] & 8, data[0] & 16, data[0] & 96,
                                       data[0] & 128 };

  /* As it stands, it is most likely refused. */
  wyrm_console_load (&console, data, size, &options);

  for (size_t i = 0; i < rom_size; i++)
    rom[i] = data[1 + i % (size - 1)];
  if (wyrm_console_load (&console, rom, rom_size, &options) != WYRM_ROM_OK)
    return 0;
  for (int frame = 0; frame < 2; frame++)
    wyrm_console_run_frame (&console, data[0] & 128 ? &trace : NULL);
  return 0;
}
