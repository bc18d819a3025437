/* The 6507's registers. wyrm-bus.h has the function that runs it. */
#pragma once

#include <stdbool.h>
#include <stdint.h>

typedef struct {
  uint64_t cycles; /* since power-on */
  uint16_t pc;
  uint8_t a, x, y, sp;
  uint8_t data; /* the last value on the data bus */

  /* The status register. N and Z keep the result they come from. */
  uint8_t negative; /* N is bit 7 */
  uint8_t nonzero;  /* Z is set if this is 0 */
  bool carry, overflow, decimal, no_interrupts;
} WyrmCpu;

/* Bit 5 is always set, and so is B, since the 6507 has no interrupt pins. */
static inline uint8_t
wyrm_cpu_get_status (const WyrmCpu *cpu)
{
  return (cpu->negative & 0x80) | cpu->overflow << 6 | 0x30 | cpu->decimal << 3 |
         cpu->no_interrupts << 2 | (cpu->nonzero == 0) << 1 | cpu->carry;
}

static inline void
wyrm_cpu_set_status (WyrmCpu *cpu, uint8_t status)
{
  cpu->negative = status;
  cpu->overflow = status & 0x40;
  cpu->decimal = status & 0x08;
  cpu->no_interrupts = status & 0x04;
  cpu->nonzero = ~status & 0x02;
  cpu->carry = status & 0x01;
}
