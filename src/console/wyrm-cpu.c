/* The 6507's instructions. With WYRM_CPU_TRACKS this file gives the tracking CPU. */
#include "console/wyrm-cpu-alu.h"
#include "console/wyrm-cpu-cycles.h"
#include "console/wyrm-cpu-opcodes.h"

enum {
  BREAK_VECTOR = 0xFFFE,
  /* The bits of A that ANE and LXA lose differ from chip to chip. These are kept. */
  UNSTABLE_BITS = 0xEE,
};

/* The operations are laid out as tables, one to a line. */
/* clang-format off */

/* Those that read a value. */
INLINE void op_lda (WyrmCpu *r, uint8_t v) { r->a = result (r, v); }
INLINE void op_ldx (WyrmCpu *r, uint8_t v) { r->x = result (r, v); }
INLINE void op_ldy (WyrmCpu *r, uint8_t v) { r->y = result (r, v); }
INLINE void op_lax (WyrmCpu *r, uint8_t v) { r->a = r->x = result (r, v); }
INLINE void op_ora (WyrmCpu *r, uint8_t v) { op_lda (r, r->a | v); }
INLINE void op_and (WyrmCpu *r, uint8_t v) { op_lda (r, r->a & v); }
INLINE void op_eor (WyrmCpu *r, uint8_t v) { op_lda (r, r->a ^ v); }
INLINE void op_adc (WyrmCpu *r, uint8_t v) { add (r, v); }
INLINE void op_sbc (WyrmCpu *r, uint8_t v) { subtract (r, v); }
INLINE void op_cmp (WyrmCpu *r, uint8_t v) { compare (r, r->a, v); }
INLINE void op_cpx (WyrmCpu *r, uint8_t v) { compare (r, r->x, v); }
INLINE void op_cpy (WyrmCpu *r, uint8_t v) { compare (r, r->y, v); }
INLINE void op_bit (WyrmCpu *r, uint8_t v) { r->negative = v; r->overflow = v & 0x40;
                                             r->nonzero = r->a & v; }
INLINE void op_ign (WyrmCpu *r, uint8_t v) { }
INLINE void op_anc (WyrmCpu *r, uint8_t v) { op_and (r, v); r->carry = r->a & 0x80; }
INLINE void op_asr (WyrmCpu *r, uint8_t v) { r->a = shift_right (r, r->a & v, 0); }
INLINE void op_arr (WyrmCpu *r, uint8_t v) { and_rotate (r, v); }
INLINE void op_sbx (WyrmCpu *r, uint8_t v) { r->x &= r->a; compare (r, r->x, v); r->x -= v; }
INLINE void op_las (WyrmCpu *r, uint8_t v) { r->sp &= v; op_lax (r, r->sp); }
INLINE void op_ane (WyrmCpu *r, uint8_t v) { op_lda (r, (r->a | UNSTABLE_BITS) & r->x & v); }
INLINE void op_lxa (WyrmCpu *r, uint8_t v) { op_lax (r, (r->a | UNSTABLE_BITS) & v); }

/* Those that give a value to write. The last four are unstable, and behave as in Stella. */
INLINE uint8_t next_page (uint16_t at) { return (at >> 8) + 1; }
INLINE uint8_t op_sta (WyrmCpu *r, uint16_t at) { return r->a; }
INLINE uint8_t op_stx (WyrmCpu *r, uint16_t at) { return r->x; }
INLINE uint8_t op_sty (WyrmCpu *r, uint16_t at) { return r->y; }
INLINE uint8_t op_sax (WyrmCpu *r, uint16_t at) { return r->a & r->x; }
INLINE uint8_t op_sha (WyrmCpu *r, uint16_t at) { return r->a & r->x & next_page (at); }
INLINE uint8_t op_shx (WyrmCpu *r, uint16_t at) { return r->x & next_page (at); }
INLINE uint8_t op_shy (WyrmCpu *r, uint16_t at) { return r->y & next_page (at); }
INLINE uint8_t op_shs (WyrmCpu *r, uint16_t at) { r->sp = r->a & r->x; return op_sha (r, at); }

/* Those that modify a value. The last six go on to use it. */
INLINE uint8_t op_asl (WyrmCpu *r, uint8_t v) { return shift_left (r, v, 0); }
INLINE uint8_t op_rol (WyrmCpu *r, uint8_t v) { return shift_left (r, v, r->carry); }
INLINE uint8_t op_lsr (WyrmCpu *r, uint8_t v) { return shift_right (r, v, 0); }
INLINE uint8_t op_ror (WyrmCpu *r, uint8_t v) { return shift_right (r, v, r->carry); }
INLINE uint8_t op_inc (WyrmCpu *r, uint8_t v) { return result (r, v + 1); }
INLINE uint8_t op_dec (WyrmCpu *r, uint8_t v) { return result (r, v - 1); }
INLINE uint8_t op_slo (WyrmCpu *r, uint8_t v) { v = op_asl (r, v); op_ora (r, v); return v; }
INLINE uint8_t op_rla (WyrmCpu *r, uint8_t v) { v = op_rol (r, v); op_and (r, v); return v; }
INLINE uint8_t op_sre (WyrmCpu *r, uint8_t v) { v = op_lsr (r, v); op_eor (r, v); return v; }
INLINE uint8_t op_rra (WyrmCpu *r, uint8_t v) { v = op_ror (r, v); op_adc (r, v); return v; }
INLINE uint8_t op_isb (WyrmCpu *r, uint8_t v) { v = op_inc (r, v); op_sbc (r, v); return v; }
INLINE uint8_t op_dcp (WyrmCpu *r, uint8_t v) { v = op_dec (r, v); op_cmp (r, v); return v; }

/* The conditions of branches. */
INLINE bool op_bpl (const WyrmCpu *r) { return r->negative < 0x80; }
INLINE bool op_bmi (const WyrmCpu *r) { return r->negative >= 0x80; }
INLINE bool op_bvc (const WyrmCpu *r) { return !r->overflow; }
INLINE bool op_bvs (const WyrmCpu *r) { return r->overflow; }
INLINE bool op_bcc (const WyrmCpu *r) { return !r->carry; }
INLINE bool op_bcs (const WyrmCpu *r) { return r->carry; }
INLINE bool op_bne (const WyrmCpu *r) { return r->nonzero != 0; }
INLINE bool op_beq (const WyrmCpu *r) { return r->nonzero == 0; }

/* Those with no operand. */
INLINE void op_nop (Cpu *c) { }
INLINE void op_clc (Cpu *c) { c->r.carry = false; }
INLINE void op_sec (Cpu *c) { c->r.carry = true; }
INLINE void op_cli (Cpu *c) { c->r.no_interrupts = false; }
INLINE void op_sei (Cpu *c) { c->r.no_interrupts = true; }
INLINE void op_cld (Cpu *c) { c->r.decimal = false; }
INLINE void op_sed (Cpu *c) { c->r.decimal = true; }
INLINE void op_clv (Cpu *c) { c->r.overflow = false; }
INLINE void op_tax (Cpu *c) { op_ldx (&c->r, c->r.a); }
INLINE void op_tay (Cpu *c) { op_ldy (&c->r, c->r.a); }
INLINE void op_txa (Cpu *c) { op_lda (&c->r, c->r.x); }
INLINE void op_tya (Cpu *c) { op_lda (&c->r, c->r.y); }
INLINE void op_tsx (Cpu *c) { op_ldx (&c->r, c->r.sp); }
INLINE void op_txs (Cpu *c) { c->r.sp = c->r.x; }
INLINE void op_inx (Cpu *c) { op_ldx (&c->r, c->r.x + 1); }
INLINE void op_iny (Cpu *c) { op_ldy (&c->r, c->r.y + 1); }
INLINE void op_dex (Cpu *c) { op_ldx (&c->r, c->r.x - 1); }
INLINE void op_dey (Cpu *c) { op_ldy (&c->r, c->r.y - 1); }
INLINE void op_pha (Cpu *c) { push (c, c->r.a); }
INLINE void op_php (Cpu *c) { push (c, wyrm_cpu_get_status (&c->r)); }
INLINE void op_pla (Cpu *c) { load (c, stack_top (c)); op_lda (&c->r, pull (c)); }
INLINE void op_plp (Cpu *c) { load (c, stack_top (c)); wyrm_cpu_set_status (&c->r, pull (c)); }
INLINE void op_jam (Cpu *c) { c->console->jammed = true; c->bus->run_until = 0; }

/* clang-format on */

INLINE void
push_pc (Cpu *cpu)
{
  push (cpu, cpu->r.pc >> 8);
  push (cpu, cpu->r.pc);
}

INLINE void
pull_pc (Cpu *cpu)
{
  const uint8_t low = pull (cpu);

  cpu->r.pc = low | pull (cpu) << 8;
}

INLINE void
op_jmp (Cpu *cpu, uint16_t address)
{
  cpu->r.pc = address;
}

/* JSR fetches the high byte of its address last of all. */
INLINE void
op_jsr (Cpu *cpu, uint16_t low)
{
  load (cpu, stack_top (cpu));
  push_pc (cpu);
  wait_until_ready (cpu);
  cpu->r.pc = low | fetch (cpu) << 8;
}

INLINE void
op_rts (Cpu *cpu)
{
  load (cpu, stack_top (cpu));
  pull_pc (cpu);
  fetch (cpu);
}

INLINE void
op_brk (Cpu *cpu)
{
  cpu->r.pc++;
  push_pc (cpu);
  op_php (cpu);
  op_sei (cpu);
  wait_until_ready (cpu);
  cpu->r.pc = load_pointer (cpu, BREAK_VECTOR);
}

INLINE void
op_rti (Cpu *cpu)
{
  op_plp (cpu);
  pull_pc (cpu);
}

INLINE void
branch (Cpu *cpu, bool taken)
{
  const int8_t offset = (int8_t) fetch (cpu);

  if (!taken)
    return;

  const uint16_t target = cpu->r.pc + offset;

  read_rom (cpu, cpu->r.pc);
  if ((target ^ cpu->r.pc) > 0xFF)
    read_rom (cpu, (cpu->r.pc & 0xFF00) | (target & 0xFF));
  cpu->r.pc = target;
}

/* While it modifies a value, the CPU writes the old one back. */
INLINE uint8_t
load_to_modify (Cpu *cpu, uint16_t address)
{
  const uint8_t value = load (cpu, address);

  store (cpu, address, value);
  return value;
}

#define READ(code, op, mode)                                                                       \
  case code:                                                                                       \
    op_##op (r, load (cpu, mode_##mode (cpu, false)));                                             \
    break;
#define WRITE(code, op, mode)                                                                      \
  case code:                                                                                       \
    address = mode_##mode (cpu, true);                                                             \
    store (cpu, address, op_##op (r, address));                                                    \
    break;
#define MODIFY(code, op, mode)                                                                     \
  case code:                                                                                       \
    address = mode_##mode (cpu, true);                                                             \
    store (cpu, address, op_##op (r, load_to_modify (cpu, address)));                              \
    break;
#define ACCUMULATOR(code, op, mode)                                                                \
  case code:                                                                                       \
    mode_##mode (cpu, false);                                                                      \
    r->a = op_##op (r, r->a);                                                                      \
    break;
#define BRANCH(code, op, mode)                                                                     \
  case code:                                                                                       \
    branch (cpu, op_##op (r));                                                                     \
    break;
#define JUMP(code, op, mode)                                                                       \
  case code:                                                                                       \
    op_##op (cpu, mode_##mode (cpu, false));                                                       \
    break;
#define IMPLIED(code, op, mode)                                                                    \
  case code:                                                                                       \
    mode_##mode (cpu, false);                                                                      \
    op_##op (cpu);                                                                                 \
    break;

INLINE void
run_instruction (Cpu *cpu, uint8_t opcode)
{
  WyrmCpu *r = &cpu->r;
  uint16_t address;

  switch (opcode) {
    WYRM_CPU_OPCODES (READ, WRITE, MODIFY, ACCUMULATOR, BRANCH, JUMP, IMPLIED)
  }
}

#ifdef WYRM_CPU_TRACKS
#define RUN wyrm_cpu_run_tracking

INLINE void
step (Cpu *cpu)
{
  WyrmTrace *trace = cpu->bus->output.trace;
  WyrmCpuStep done = { .pc = cpu->r.pc, .a = cpu->r.a, .x = cpu->r.x, .y = cpu->r.y };

  if (trace != NULL && done.pc & WYRM_BUS_CART)
    trace->uses[wyrm_cart_offset (&cpu->console->cart, done.pc)] |= WYRM_USE_OPCODE;
  done.opcode = fetch (cpu);
  run_instruction (cpu, done.opcode);
  if (wyrm_cpu_flows[done.opcode] != 0) {
    done.address = cpu->address;
    done.data = cpu->r.data;
    wyrm_origins_follow (cpu->bus, done, cpu->r.a);
  }
}
#else
#define RUN wyrm_cpu_run

INLINE void
step (Cpu *cpu)
{
  run_instruction (cpu, fetch (cpu));
}
#endif

void
RUN (WyrmBus *bus)
{
  Cpu cpu = { .r = bus->console->cpu, .console = bus->console, .bus = bus };

  while (cpu.r.cycles < bus->run_until)
    step (&cpu);
  wait_until_ready (&cpu);
  bus->console->cpu = cpu.r;
}
