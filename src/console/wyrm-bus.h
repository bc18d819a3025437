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

/* The same, and keeps console->origins up to date. */
void wyrm_cpu_run_tracking (WyrmBus *bus);

/* An instruction that has been run. */
typedef struct {
  uint16_t pc;
  uint16_t address; /* of its last access but for fetches, */
  uint8_t data;     /* and the value there */
  uint8_t opcode;
  uint8_t a, x, y; /* as they were before it */
} WyrmCpuStep;

/* By opcode; 0 if it moves no value. */
extern const uint8_t wyrm_cpu_flows[256];

/* RESULT is A after the instruction. */
void wyrm_origins_follow (const WyrmBus *bus, WyrmCpuStep step, uint8_t result);

/* Changes what RAM and the TIA hold of the cartridge's ROM to what ROM has there. */
void wyrm_origins_patch (WyrmConsole *console, const uint8_t *rom);

static inline __attribute__ ((always_inline)) bool
wyrm_bus_is_ram (unsigned address)
{
  return (address & (WYRM_BUS_CART | WYRM_BUS_REGISTERS | WYRM_BUS_RIOT)) == WYRM_BUS_RIOT;
}

/* The next byte of a sequence that is random enough for a power-on. STATE must not be 0. */
static inline uint8_t
wyrm_bus_noise (uint32_t *state)
{
  *state ^= *state << 13;
  *state ^= *state >> 17;
  *state ^= *state << 5;
  return *state * 0x9E3779B1U >> 24;
}
