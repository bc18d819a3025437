/* The wiring between the chips, for the time of one frame. Private to the console. */
#pragma once

#include "console/wyrm-console.h"

enum {
  WYRM_BUS_CART = 0x1000,      /* A12 selects the cartridge, */
  WYRM_BUS_RIOT = 0x0080,      /* else A7 the RIOT rather than the TIA, */
  WYRM_BUS_REGISTERS = 0x0200, /* and A9 its registers rather than its RAM */
};

typedef struct {
  WyrmConsole *console;
  WyrmTiaOutput output;
  uint64_t run_until;    /* the CPU starts no instruction from this cycle on */
  uint64_t halted_until; /* set by WSYNC */
} WyrmBus;

/* CYCLE includes this access, and DATA is the last value on the data bus. */
uint8_t wyrm_bus_read (WyrmBus *bus, uint64_t cycle, unsigned address, uint8_t data);
void wyrm_bus_write (WyrmBus *bus, uint64_t cycle, unsigned address, uint8_t value);

/* Runs whole instructions until bus->run_until, and then waits out WSYNC. */
void wyrm_cpu_run (WyrmBus *bus);

/* The next byte of a sequence that is random enough for a power-on. STATE must not be 0. */
static inline uint8_t
wyrm_bus_noise (uint32_t *state)
{
  *state ^= *state << 13;
  *state ^= *state >> 17;
  *state ^= *state << 5;
  return *state * 0x9E3779B1U >> 24;
}
