/* The 6507's bus cycles and addressing modes, for wyrm-cpu.c alone.
 *
 * Every cycle reads or writes, also when the CPU has no use for it. Those accesses are all made,
 * since they strobe registers and switch banks as any other does.
 */
#pragma once

#include "console/wyrm-bus.h"

/* A working copy of the registers. With every function inlined it lives in the host's own. */
typedef struct {
  WyrmCpu r;
  WyrmConsole *console;
  WyrmBus *bus;
  uint16_t address; /* of the last load or store; only the tracking CPU reads it */
} Cpu;

/* Under the sanitizers that much inlining would only make the build slow. */
#ifdef __SANITIZE_ADDRESS__
#define INLINE static inline
#else
#define INLINE static inline __attribute__ ((always_inline))
#endif

INLINE void
note_address (Cpu *cpu, unsigned address)
{
#ifdef WYRM_CPU_TRACKS
  cpu->address = address;
#endif
}

/* A read that most likely goes to plain ROM. */
INLINE uint8_t
read_rom (Cpu *cpu, unsigned address)
{
  const WyrmCart *cart = &cpu->console->cart;
  const unsigned offset = (address & 0x1FFF) - WYRM_BUS_CART;

  cpu->r.cycles++;
  if (__builtin_expect (offset - cart->plain_start < cart->plain_size, true))
    return cpu->r.data = cart->rom[cart->bank_start + offset];
  return cpu->r.data = wyrm_bus_read (cpu->bus, cpu->r.cycles, address, cpu->r.data);
}

INLINE uint8_t
load (Cpu *cpu, unsigned address)
{
  note_address (cpu, address);
  if (!wyrm_bus_is_ram (address))
    return read_rom (cpu, address);
  cpu->r.cycles++;
  return cpu->r.data = cpu->console->ram[address % WYRM_RAM_SIZE];
}

INLINE void
store (Cpu *cpu, unsigned address, uint8_t value)
{
  cpu->r.cycles++;
  cpu->r.data = value;
  note_address (cpu, address);
  if (wyrm_bus_is_ram (address))
    cpu->console->ram[address % WYRM_RAM_SIZE] = value;
  else
    wyrm_bus_write (cpu->bus, cpu->r.cycles, address, value);
}

/* WSYNC stops the CPU at its next read. */
INLINE void
wait_until_ready (Cpu *cpu)
{
  if (cpu->r.cycles < cpu->bus->halted_until)
    cpu->r.cycles = cpu->bus->halted_until;
}

INLINE uint8_t
fetch (Cpu *cpu)
{
  return read_rom (cpu, cpu->r.pc++);
}

INLINE unsigned
stack_top (const Cpu *cpu)
{
  return 0x100 | cpu->r.sp;
}

INLINE void
push (Cpu *cpu, uint8_t value)
{
  store (cpu, stack_top (cpu), value);
  cpu->r.sp--;
}

INLINE uint8_t
pull (Cpu *cpu)
{
  cpu->r.sp++;
  return load (cpu, stack_top (cpu));
}

/* Reads a pointer. Its second byte comes from the same page as its first. */
INLINE uint16_t
load_pointer (Cpu *cpu, uint16_t address)
{
  const uint8_t low = load (cpu, address);

  return low | load (cpu, (address & 0xFF00) | (uint8_t) (address + 1)) << 8;
}

/* The index is added to the low byte first, and the CPU reads from there while it carries. An
 * instruction that WRITES always takes that cycle. */
INLINE uint16_t
add_index (Cpu *cpu, uint16_t base, uint8_t index, bool writes)
{
  const uint16_t address = base + index;
  const uint16_t uncarried = (base & 0xFF00) | (address & 0xFF);

  if (writes || uncarried != address)
    load (cpu, uncarried);
  return address;
}

/* Each mode runs its cycles and returns the operand's address. */

INLINE uint16_t
mode_imp (Cpu *cpu, bool writes)
{
  read_rom (cpu, cpu->r.pc);
  return 0;
}

INLINE uint16_t
mode_imm (Cpu *cpu, bool writes)
{
  return cpu->r.pc++;
}

INLINE uint16_t
mode_zp (Cpu *cpu, bool writes)
{
  return fetch (cpu);
}

INLINE uint8_t
zero_page_indexed (Cpu *cpu, uint8_t index)
{
  const uint8_t base = fetch (cpu);

  load (cpu, base);
  return base + index;
}

INLINE uint16_t
mode_zpx (Cpu *cpu, bool writes)
{
  return zero_page_indexed (cpu, cpu->r.x);
}

INLINE uint16_t
mode_zpy (Cpu *cpu, bool writes)
{
  return zero_page_indexed (cpu, cpu->r.y);
}

INLINE uint16_t
mode_abs (Cpu *cpu, bool writes)
{
  const uint8_t low = fetch (cpu);

  return low | fetch (cpu) << 8;
}

INLINE uint16_t
mode_abx (Cpu *cpu, bool writes)
{
  return add_index (cpu, mode_abs (cpu, writes), cpu->r.x, writes);
}

INLINE uint16_t
mode_aby (Cpu *cpu, bool writes)
{
  return add_index (cpu, mode_abs (cpu, writes), cpu->r.y, writes);
}

INLINE uint16_t
mode_ind (Cpu *cpu, bool writes)
{
  return load_pointer (cpu, mode_abs (cpu, writes));
}

INLINE uint16_t
mode_izx (Cpu *cpu, bool writes)
{
  return load_pointer (cpu, zero_page_indexed (cpu, cpu->r.x));
}

INLINE uint16_t
mode_izy (Cpu *cpu, bool writes)
{
  return add_index (cpu, load_pointer (cpu, fetch (cpu)), cpu->r.y, writes);
}
