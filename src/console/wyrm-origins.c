/* Follows values through the instructions that the tracking CPU has run. An instruction that is not
 * followed leaves a stale origin, which is noticed because its value no longer matches. */
#include "console/wyrm-bus.h"
#include "console/wyrm-cpu-opcodes.h"
#include "console/wyrm-tia-private.h"

/* clang-format off */
typedef enum {
  FLOW_none, FLOW_lda, FLOW_ldx, FLOW_ldy, FLOW_lax, FLOW_sta, FLOW_stx, FLOW_sty,
  FLOW_tax, FLOW_tay, FLOW_txa, FLOW_tya, FLOW_tsx, FLOW_txs,
  FLOW_and, FLOW_adc, FLOW_asl, FLOW_inc, FLOW_inx, FLOW_iny, FLOW_php,
  FLOW_pla = FLOW_lda, FLOW_pha = FLOW_sta, FLOW_sax = FLOW_sta,
  FLOW_ora = FLOW_and, FLOW_eor = FLOW_and, FLOW_sbc = FLOW_adc,
  FLOW_lsr = FLOW_asl, FLOW_rol = FLOW_asl, FLOW_ror = FLOW_asl,
  FLOW_dec = FLOW_inc, FLOW_dcp = FLOW_inc, FLOW_isb = FLOW_inc,
  FLOW_dex = FLOW_inx, FLOW_dey = FLOW_iny,
  /* These write a value that has no origin. */
  FLOW_brk = FLOW_php, FLOW_jsr = FLOW_php, FLOW_slo = FLOW_php, FLOW_rla = FLOW_php,
  FLOW_sre = FLOW_php, FLOW_rra = FLOW_php, FLOW_sha = FLOW_php, FLOW_shs = FLOW_php,
  FLOW_shx = FLOW_php, FLOW_shy = FLOW_php,
  FLOW_jam = 0, FLOW_ign = 0, FLOW_nop = 0, FLOW_anc = 0, FLOW_asr = 0, FLOW_arr = 0, FLOW_ane = 0,
  FLOW_lxa = 0, FLOW_las = 0, FLOW_sbx = 0, FLOW_bit = 0, FLOW_cmp = 0, FLOW_cpx = 0, FLOW_cpy = 0,
  FLOW_bpl = 0, FLOW_bmi = 0, FLOW_bvc = 0, FLOW_bvs = 0, FLOW_bcc = 0, FLOW_bcs = 0, FLOW_bne = 0,
  FLOW_beq = 0, FLOW_clc = 0, FLOW_sec = 0, FLOW_cli = 0, FLOW_sei = 0, FLOW_cld = 0, FLOW_sed = 0,
  FLOW_clv = 0, FLOW_plp = 0, FLOW_jmp = 0, FLOW_rts = 0, FLOW_rti = 0,
} Flow;

typedef enum {
  MODE_imp, MODE_imm, MODE_abs, MODE_abx, MODE_aby, MODE_izy,
  MODE_zp = MODE_abs, MODE_ind = MODE_abs, MODE_izx = MODE_abs,
  MODE_zpx = MODE_abx, MODE_zpy = MODE_aby,
} Mode;

#define FLOW(code, op, mode) [code] = FLOW_##op,
#define MODE(code, op, mode) [code] = MODE_##mode,
const uint8_t wyrm_cpu_flows[256] = { WYRM_CPU_OPCODES (FLOW, FLOW, FLOW, FLOW, FLOW, FLOW, FLOW) };
static const uint8_t modes[256] = { WYRM_CPU_OPCODES (MODE, MODE, MODE, MODE, MODE, MODE, MODE) };

/* Strobes take no value, so they are no use of one. */
static const uint8_t register_uses[WYRM_N_TIA_REGISTERS] = {
  [WYRM_VSYNC] = WYRM_USE_OTHER, [WYRM_VBLANK] = WYRM_USE_OTHER,
  [WYRM_NUSIZ0 ... WYRM_NUSIZ1] = WYRM_USE_PLACE, [WYRM_COLUP0 ... WYRM_COLUBK] = WYRM_USE_COLOR,
  [WYRM_CTRLPF ... WYRM_REFP1] = WYRM_USE_OTHER, [WYRM_PF0 ... WYRM_PF2] = WYRM_USE_BITS,
  [WYRM_RESBL + 1 ... WYRM_GRP0 - 1] = WYRM_USE_OTHER, [WYRM_GRP0 ... WYRM_GRP1] = WYRM_USE_BITS,
  [WYRM_ENAM0 ... WYRM_ENABL] = WYRM_USE_OTHER, [WYRM_HMP0 ... WYRM_HMP1] = WYRM_USE_PLACE,
  [WYRM_HMM0 ... WYRM_RESMP1] = WYRM_USE_OTHER,
};
/* clang-format on */

void
wyrm_tia_origins_write (WyrmTiaOrigins *origins, unsigned reg, WyrmOrigin origin)
{
  origins->registers[reg] = origin;
  if (reg == WYRM_GRP0)
    origins->delayed[1] = origins->registers[WYRM_GRP1];
  else if (reg == WYRM_GRP1)
    origins->delayed[0] = origins->registers[WYRM_GRP0];
  else if (reg == WYRM_HMCLR)
    origins->registers[WYRM_HMP0] = origins->registers[WYRM_HMP1] = (WyrmOrigin){ 0 };
}

static inline WyrmOrigin
checked (WyrmOrigin origin, uint8_t value)
{
  return origin.value == value ? origin : (WyrmOrigin){ .value = value };
}

static inline WyrmOrigin
changed (WyrmOrigin origin, uint8_t value)
{
  origin.value = value;
  return origin;
}

static inline void
note_use (const WyrmBus *bus, WyrmOrigin origin, uint8_t use)
{
  if (origin.kind >= WYRM_ORIGIN_IMMEDIATE && bus->output.trace != NULL)
    bus->output.trace->uses[origin.offset] |= use;
}

/* Whether an address is in the RIOT's RAM or the Superchip's. */
static inline bool
is_memory (const WyrmConsole *console, unsigned address)
{
  return wyrm_bus_is_ram (address) ||
         (address & WYRM_BUS_CART && address % WYRM_CART_BANK_SIZE < console->cart.plain_start);
}

static inline WyrmOrigin *
memory_at (WyrmConsole *console, unsigned address)
{
  return address & WYRM_BUS_CART ? &console->origins.superchip[address % WYRM_SUPERCHIP_SIZE]
                                 : &console->origins.ram[address % WYRM_RAM_SIZE];
}

static inline WyrmOrigin
operand (const WyrmBus *bus, WyrmCpuStep step)
{
  WyrmConsole *console = bus->console;
  const WyrmOrigins *origins = &console->origins;
  const Mode mode = modes[step.opcode];

  if (is_memory (console, step.address))
    return checked (*memory_at (console, step.address), step.data);
  if (!(step.address & WYRM_BUS_CART))
    return (WyrmOrigin){ .value = step.data };

  WyrmOrigin origin = { .offset = wyrm_cart_offset (&console->cart, step.address),
                        .kind = mode == MODE_imm ? WYRM_ORIGIN_IMMEDIATE : WYRM_ORIGIN_TABLE,
                        .value = step.data };

  if (mode >= MODE_abx) {
    origin.index = mode == MODE_abx ? step.x : step.y;
    note_use (bus, checked (mode == MODE_abx ? origins->x : origins->y, origin.index),
              WYRM_USE_OTHER);
  }
  if (mode == MODE_izy) {
    const uint8_t low = console->cart.rom[wyrm_cart_offset (&console->cart, step.pc + 1)];

    origin.pointer = origins->ram[low % WYRM_RAM_SIZE].offset;
  }
  note_use (bus, origin, WYRM_USE_READ);
  return origin;
}

static inline void
store (const WyrmBus *bus, WyrmCpuStep step, WyrmOrigin origin)
{
  WyrmOrigins *origins = &bus->console->origins;
  WyrmTrace *trace = bus->output.trace;

  origin = changed (origin, step.data);
  if (is_memory (bus->console, step.address)) {
    *memory_at (bus->console, step.address) = origin;
  } else if (!(step.address & (WYRM_BUS_CART | WYRM_BUS_RIOT))) {
    const unsigned reg = step.address % WYRM_N_TIA_REGISTERS;

    origin.serial = origins->n_writes++;
    wyrm_tia_origins_write (&origins->tia, reg, origin);
    note_use (bus, origin, register_uses[reg]);
    if (trace != NULL)
      trace->origins[trace->n_writes - 1] = origin;
  }
}

/* A result that equals only one side came from that side. Where it cannot tell, as with a full row
 * under a mask, the instruction does what it last did. */
static WyrmOrigin
combine (WyrmOrigins *origins, WyrmCpuStep step, WyrmOrigin held, WyrmOrigin other, uint8_t result)
{
  uint8_t *leads = &origins->operand_leads[step.pc % WYRM_CART_BANK_SIZE / 8];
  const uint8_t bit = 1 << step.pc % 8;
  bool takes_other = *leads & bit;
  const bool is_telling = held.kind >= WYRM_ORIGIN_IMMEDIATE &&
                          other.kind >= WYRM_ORIGIN_IMMEDIATE &&
                          (held.value == result) != (other.value == result);

  if (is_telling)
    takes_other = other.value == result;
  if (is_telling && result != 0)
    *leads = takes_other ? *leads | bit : *leads & ~bit;
  else if (held.kind != other.kind)
    takes_other = other.kind > held.kind;
  return changed (takes_other ? other : held, result);
}

static WyrmOrigin
computed (const WyrmBus *bus, WyrmOrigin origin, uint8_t result)
{
  note_use (bus, origin, WYRM_USE_OTHER);
  return (WyrmOrigin){ .offset = origin.offset,
                       .kind = origin.kind == WYRM_ORIGIN_NONE ? WYRM_ORIGIN_NONE
                                                               : WYRM_ORIGIN_COMPUTED,
                       .value = result };
}

/* The sum keeps the hint of a table's entry rather than that of the amount added to it. */
static WyrmOrigin
add (const WyrmBus *bus, WyrmOrigin held, WyrmOrigin other, uint8_t result)
{
  const bool takes_other = other.kind == WYRM_ORIGIN_TABLE && held.kind != WYRM_ORIGIN_TABLE;

  return computed (bus, takes_other ? other : held, result);
}

static void
modify (const WyrmBus *bus, WyrmCpuStep step, bool counts)
{
  const WyrmOrigin old = is_memory (bus->console, step.address)
                             ? *memory_at (bus->console, step.address)
                             : (WyrmOrigin){ 0 };

  store (bus, step, counts ? computed (bus, old, step.data) : old);
}

void
wyrm_origins_follow (const WyrmBus *bus, WyrmCpuStep step, uint8_t result)
{
  WyrmOrigins *o = &bus->console->origins;

  /* clang-format off */
  switch ((Flow) wyrm_cpu_flows[step.opcode]) {
  case FLOW_lda: o->a = operand (bus, step); break;
  case FLOW_ldx: o->x = operand (bus, step); break;
  case FLOW_ldy: o->y = operand (bus, step); break;
  case FLOW_lax: o->a = o->x = operand (bus, step); break;
  case FLOW_sta: store (bus, step, checked (o->a, step.a)); break;
  case FLOW_stx: store (bus, step, checked (o->x, step.x)); break;
  case FLOW_sty: store (bus, step, checked (o->y, step.y)); break;
  case FLOW_php: store (bus, step, (WyrmOrigin){ 0 }); break;
  case FLOW_tax: o->x = o->a; break;
  case FLOW_tay: o->y = o->a; break;
  case FLOW_txa: o->a = o->x; break;
  case FLOW_tya: o->a = o->y; break;
  case FLOW_tsx: o->x = o->sp; break;
  case FLOW_txs: o->sp = o->x; break;
  case FLOW_and: o->a = combine (o, step, checked (o->a, step.a), operand (bus, step), result); break;
  case FLOW_adc: o->a = add (bus, checked (o->a, step.a), operand (bus, step), result); break;
  case FLOW_inx: o->x = computed (bus, checked (o->x, step.x), 0); break;
  case FLOW_iny: o->y = computed (bus, checked (o->y, step.y), 0); break;
  case FLOW_inc: modify (bus, step, true); break;
  case FLOW_asl:
    if (modes[step.opcode] == MODE_imp)
      o->a = changed (checked (o->a, step.a), result);
    else
      modify (bus, step, false);
    break;
  case FLOW_none: break;
  }
  /* clang-format on */
}

/* Brings one copy of a byte of the ROM up to date. Returns whether it changed. */
static bool
refresh (WyrmOrigin *origin, uint8_t *value, const uint8_t *old, const uint8_t *rom)
{
  if (*value != origin->value || !wyrm_origin_is_exact (origin, old, 0xFF) ||
      rom[origin->offset] == *value)
    return false;
  *value = origin->value = rom[origin->offset];
  return true;
}

void
wyrm_origins_patch (WyrmConsole *console, const uint8_t *rom)
{
  const WyrmTiaOutput output = { &console->frame, NULL };
  const uint8_t *old = console->cart.rom;
  WyrmOrigins *origins = &console->origins;

  for (int i = 0; i < WYRM_RAM_SIZE; i++)
    refresh (&origins->ram[i], &console->ram[i], old, rom);
  for (int i = 0; i < WYRM_SUPERCHIP_SIZE; i++)
    refresh (&origins->superchip[i], &console->cart.superchip[i], old, rom);
  for (unsigned reg = 0; reg < WYRM_N_TIA_REGISTERS; reg++) {
    WyrmOrigin *origin = &origins->tia.registers[reg];
    uint8_t value = origin->value;

    if (register_uses[reg] & ~WYRM_USE_OTHER && refresh (origin, &value, old, rom))
      wyrm_tia_write (&console->tia, &output, console->cpu.cycles, reg, value);
  }
}
