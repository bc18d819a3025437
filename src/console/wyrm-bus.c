#include "console/wyrm-bus.h"

enum { TIA_UNDRIVEN = 0x3F };

uint8_t
wyrm_bus_read (WyrmBus *bus, uint64_t cycle, unsigned address, uint8_t data)
{
  WyrmConsole *console = bus->console;

  if (address & WYRM_BUS_CART)
    return wyrm_cart_read (&console->cart, address % WYRM_CART_BANK_SIZE, data);
  if (address & WYRM_BUS_RIOT)
    return address & WYRM_BUS_REGISTERS ? wyrm_riot_read (&console->riot, cycle, address)
                                        : console->ram[address % WYRM_RAM_SIZE];
  if (console->noise != 0)
    data = wyrm_bus_noise (&console->noise);
  return wyrm_tia_read (&console->tia, &bus->output, cycle, address & 0x0F) | (data & TIA_UNDRIVEN);
}

static void
write_tia (WyrmBus *bus, uint64_t cycle, unsigned reg, uint8_t value)
{
  WyrmTia *tia = &bus->console->tia;

  wyrm_tia_write (tia, &bus->output, cycle, reg, value);
  if (reg > WYRM_RSYNC)
    return;

  /* The frame may have ended, or the line's end moved. */
  bus->run_until = 0;
  if (reg == WYRM_WSYNC && cycle > tia->line_start)
    bus->halted_until = tia->line_start + WYRM_CYCLES_PER_LINE;
}

void
wyrm_bus_write (WyrmBus *bus, uint64_t cycle, unsigned address, uint8_t value)
{
  WyrmConsole *console = bus->console;

  if (address & WYRM_BUS_CART)
    wyrm_cart_write (&console->cart, address % WYRM_CART_BANK_SIZE, value);
  else if (!(address & WYRM_BUS_RIOT))
    write_tia (bus, cycle, address & 0x3F, value);
  else if (address & WYRM_BUS_REGISTERS)
    wyrm_riot_write (&console->riot, cycle, address, value);
  else
    console->ram[address % WYRM_RAM_SIZE] = value;
}
