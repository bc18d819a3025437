#include "tests/support/wyrm-random-programs.h"

#include <string.h>

/* clang-format off */
enum {
  BRK = 0x00, PHP = 0x08, BPL = 0x10, JSR = 0x20, BIT_ZP = 0x24, PLP = 0x28, ROL = 0x2A,
  RTI = 0x40, EOR_ZP = 0x45, PHA = 0x48, JMP = 0x4C, RTS = 0x60, ADC_ZP = 0x65, PLA = 0x68,
  JMP_IND = 0x6C, STA_ZP = 0x85, TXA = 0x8A, STA_ABS = 0x8D, BCC = 0x90,
  TYA = 0x98, TXS = 0x9A, LDY = 0xA0, LDX = 0xA2, LDA_ZP = 0xA5, LDA = 0xA9, LDA_ABS = 0xAD,
  TSX = 0xBA, DEX = 0xCA, BNE = 0xD0, INC_ZP = 0xE6, NOP = 0xEA,
};
/* clang-format on */

enum {
  ORIGIN = 0xF000,
  CODE_START = 0x100, /* above the Superchip */
  CODE_END = 0xF00,
  EXIT = 0xFE0,    /* a bank switch here goes on in the next bank */
  HANDLER = 0xFE8, /* an RTI, then an RTS */
  FRAME = 0x80,    /* RAM: counts frames */
  SUMS = 0x90,     /* RAM: 64 running sums */
};

typedef struct {
  GRand *rand;
  uint8_t rom[WYRM_CART_MAX_SIZE];
  int bank;
  int at; /* in the bank */
} Program;

static int
below (Program *p, int limit)
{
  return g_rand_int_range (p->rand, 0, limit);
}

static bool
one_in (Program *p, int n)
{
  return below (p, n) == 0;
}

static void
emit (Program *p, const uint8_t *bytes, size_t size)
{
  memcpy (p->rom + p->bank * WYRM_CART_BANK_SIZE + p->at, bytes, size);
  p->at += (int) size;
}

#define EMIT(p, ...) emit (p, (uint8_t[]){ __VA_ARGS__ }, sizeof ((uint8_t[]){ __VA_ARGS__ }))
#define PICK(p, ...)                                                                               \
  ((int[]){ __VA_ARGS__ }[below (p, sizeof ((int[]){ __VA_ARGS__ }) / sizeof (int))])

static void
emit_absolute (Program *p, uint8_t opcode, int address)
{
  EMIT (p, opcode, address & 0xFF, address >> 8 & 0xFF);
}

static void
emit_poke (Program *p, int address, uint8_t value)
{
  EMIT (p, LDA, value, STA_ZP, address);
}

/* Adds A to one of the sums. */
static void
emit_sum (Program *p)
{
  const int sum = SUMS + below (p, 64);

  EMIT (p, ROL, ADC_ZP, sum, STA_ZP, sum);
}

static void
emit_lines (Program *p, int lines)
{
  EMIT (p, LDX, lines, STA_ZP, WYRM_WSYNC, DEX, BNE, 0xFB);
}

/* Takes a few cycles, and some of them depend on earlier results. */
static void
emit_pause (Program *p)
{
  if (one_in (p, 8))
    EMIT (p, LDX, 1 + below (p, 14), DEX, BNE, 0xFD);
  else if (one_in (p, 3))
    EMIT (p, PICK (p, BCC, BPL), 0);
  else if (one_in (p, 2))
    EMIT (p, BIT_ZP, FRAME);
  else
    EMIT (p, NOP);
}

static void
begin_bank (Program *p, int bank, int lines)
{
  p->bank = bank;
  p->at = CODE_START;
  emit_poke (p, WYRM_VSYNC, 2);
  emit_lines (p, 3);
  emit_poke (p, WYRM_VSYNC, 0);
  EMIT (p, INC_ZP, FRAME);
  emit_lines (p, lines);
}

/* Goes on by reading HOTSPOT, which may be any other address. */
static void
end_bank (Program *p, int hotspot)
{
  emit_absolute (p, JMP, ORIGIN + EXIT);
  p->at = EXIT;
  emit_absolute (p, LDA_ABS, hotspot);
  emit_absolute (p, JMP, ORIGIN + CODE_START);
  p->at = HANDLER;
  EMIT (p, RTI, RTS);
  p->at = 0xFFC;
  EMIT (p, CODE_START & 0xFF, (ORIGIN + CODE_START) >> 8, HANDLER & 0xFF, (ORIGIN + HANDLER) >> 8);
}

static Program *
program_new (GRand *rand, WyrmOracleOptions *options, WyrmCartType cart)
{
  static const char *const tvs[] = { "ntsc", "pal", "pal60", "secam" };
  Program *p = g_new0 (Program, 1);

  p->rand = rand;
  for (size_t i = 0; i < sizeof p->rom; i++)
    p->rom[i] = below (p, 256);
  *options = (WyrmOracleOptions){ .tv = tvs[below (p, 4)], .first = 3, .count = 24, .cart = cart };
  options->color_loss = one_in (p, 2);
  return p;
}

static GBytes *
program_finish (Program *p, size_t size)
{
  GBytes *rom = g_bytes_new (p->rom, size);

  g_free (p);
  return rom;
}

/* Fills REGISTERS with a few of them, so that each kernel works some parts of the TIA hard. */
static void
choose_registers (Program *p, uint8_t *registers, int n)
{
  const int variety = 4 + below (p, n - 4);

  for (int i = 0; i < n; i++)
    if (i >= variety)
      registers[i] = registers[below (p, variety)];
    else if (one_in (p, 4))
      registers[i] = PICK (p, WYRM_HMOVE, WYRM_HMOVE, WYRM_NUSIZ0, WYRM_NUSIZ1, WYRM_CXCLR);
    else if (one_in (p, 100))
      registers[i] = PICK (p, WYRM_VBLANK, WYRM_RSYNC, 0x3F);
    else
      registers[i] = WYRM_NUSIZ0 + below (p, WYRM_CXCLR + 1 - WYRM_NUSIZ0);
}

static void
emit_tia_write (Program *p, uint8_t reg)
{
  if (one_in (p, 4))
    EMIT (p, EOR_ZP, FRAME);
  else if (!one_in (p, 4))
    EMIT (p, LDA, below (p, 256));

  if (one_in (p, 40))
    EMIT (p, INC_ZP, reg); /* two writes, one cycle apart */
  else if (one_in (p, 8))
    emit_absolute (p, STA_ABS, reg + PICK (p, 0, 0x40, 0x100));
  else
    EMIT (p, STA_ZP, reg);
}

static void
emit_tia_kernel (Program *p)
{
  const int wsync_rate = PICK (p, 4, 8, 30, 200);
  const int collision_rate = PICK (p, 3, 10, 60);
  const int pause_rate = PICK (p, 2, 3, 10);
  const int rest_rate = PICK (p, 300, 300, 4);
  uint8_t registers[32];

  choose_registers (p, registers, G_N_ELEMENTS (registers));
  emit_poke (p, WYRM_VBLANK, 0);
  for (int reg = WYRM_NUSIZ0; reg < WYRM_HMOVE; reg++)
    if (!one_in (p, 8))
      emit_poke (p, reg, reg >= WYRM_RESMP0 || one_in (p, 4) ? 0 : below (p, 256));

  /* Long rests use up the picture in fewer bytes. */
  while (p->at < (rest_rate < 10 ? CODE_END / 2 + 200 : CODE_END)) {
    if (one_in (p, rest_rate))
      emit_lines (p, 1 + below (p, 3));
    if (one_in (p, wsync_rate))
      EMIT (p, STA_ZP, WYRM_WSYNC);
    while (one_in (p, pause_rate) && p->at < CODE_END)
      emit_pause (p);
    emit_tia_write (p, registers[below (p, G_N_ELEMENTS (registers))]);
    if (one_in (p, collision_rate)) {
      EMIT (p, LDA_ZP, below (p, 8), STA_ZP, WYRM_CXCLR);
      emit_sum (p);
    }
  }
}

GBytes *
wyrm_program_tia (GRand *rand, WyrmOracleOptions *options)
{
  Program *p = program_new (rand, options, WYRM_CART_F4);

  for (int bank = 0; bank < 8; bank++) {
    begin_bank (p, bank, 30);
    emit_tia_kernel (p);
    end_bank (p, 0xFFF4 + (bank + 1) % 8);
  }
  return program_finish (p, 8 * WYRM_CART_BANK_SIZE);
}

/* From the opcode matrix: 0 for the opcodes that jam or change the flow. */
static int
instruction_size (int opcode)
{
  static const char sizes[] = "22122222121233332212222213133333";
  const int column = opcode % 32;
  const bool jams = column == 0x12 || (column == 0x02 && opcode < 0x80);
  const bool jumps = column == 0x10 || (column == 0 && opcode < 0x80) || (opcode | 0x20) == JMP_IND;

  return jams || jumps ? 0 : column == 0x02 ? 2 : sizes[column] - '0';
}

static void
emit_any_instruction (Program *p)
{
  const int opcode = below (p, 256);
  const int low = one_in (p, 6) ? below (p, 256) : 0xD0 + below (p, 0x30);
  const bool immediate = (opcode & 0x1D) == 0x09 || (opcode & 0x9D) == 0x80;

  if (instruction_size (opcode) == 1)
    EMIT (p, opcode);
  else if (instruction_size (opcode) == 2)
    EMIT (p, opcode, immediate ? below (p, 256) : low);
  else if (instruction_size (opcode) == 3)
    EMIT (p, opcode, low, PICK (p, 0, 0, 1, below (p, 256)));
}

static void
emit_jump (Program *p)
{
  const int skip = below (p, 4);

  EMIT (p, LDX, 0xFF, TXS);
  if (one_in (p, 4)) {
    EMIT (p, BRK, NOP);
  } else if (one_in (p, 3)) {
    emit_absolute (p, JSR, ORIGIN + HANDLER + 1);
  } else if (one_in (p, 2)) {
    const int target = ORIGIN + p->at + 11;

    emit_poke (p, 0xF0, target & 0xFF);
    emit_poke (p, 0xF1, target >> 8);
    emit_absolute (p, JMP_IND, 0x1F0);
  }
  EMIT (p, LDA_ZP, SUMS + below (p, 64), PHA, PLP, BPL + 0x20 * below (p, 8), skip);
  for (int i = 0; i < skip; i++)
    EMIT (p, ROL);
}

GBytes *
wyrm_program_cpu (GRand *rand, WyrmOracleOptions *options)
{
  Program *p = program_new (rand, options, WYRM_CART_4K);

  begin_bank (p, 0, 30);
  while (p->at < CODE_END) {
    if (one_in (p, 8))
      emit_jump (p);
    if (one_in (p, 2))
      EMIT (p, PICK (p, LDA, LDX, LDY), below (p, 256), EOR_ZP, SUMS + below (p, 64));
    for (int n = 1 + below (p, 3); n > 0; n--)
      emit_any_instruction (p);

    EMIT (p, PHP);
    emit_sum (p);
    EMIT (p, PICK (p, TXA, TYA));
    emit_sum (p);
    EMIT (p, PLA);
    emit_sum (p);
    if (one_in (p, 3))
      EMIT (p, TSX, TXA, LDX, 0xFF, TXS);
  }
  end_bank (p, ORIGIN);
  return program_finish (p, WYRM_CART_BANK_SIZE);
}

GBytes *
wyrm_program_riot (GRand *rand, WyrmOracleOptions *options)
{
  Program *p = program_new (rand, options, WYRM_CART_4K);

  for (uint32_t input = 1; input != 0; input <<= 1)
    if (wyrm_input_name (input) != NULL && one_in (p, 3))
      options->inputs |= input;

  begin_bank (p, 0, 30);
  while (p->at < CODE_END) {
    if (one_in (p, 6)) {
      EMIT (p, LDA, below (p, PICK (p, 2, 8, 256)));
      emit_absolute (p, STA_ABS, 0x294 + below (p, 4) + PICK (p, 0, 8, 0x100));
    } else if (one_in (p, 20)) {
      EMIT (p, LDA, below (p, 256));
      emit_absolute (p, STA_ABS, PICK (p, 0x282, 0x283, 0x285, WYRM_VBLANK));
    }
    while (one_in (p, 2) && p->at < CODE_END)
      emit_pause (p);
    if (one_in (p, 30))
      emit_lines (p, 1 + below (p, 8));
    emit_absolute (p, LDA_ABS, PICK (p, 0x284, 0x285, 0x285, 0x280 + below (p, 32), below (p, 64)));
    emit_sum (p);
  }
  end_bank (p, ORIGIN);
  return program_finish (p, WYRM_CART_BANK_SIZE);
}

/* Every bank has the same code, so it can switch anywhere, but its own data in the last page. */
GBytes *
wyrm_program_cart (GRand *rand, WyrmOracleOptions *options)
{
  static const int sizes_in_k[WYRM_N_CART_TYPES] = { 0, 2, 4, 8, 16, 32, 4, 8, 16, 32, 64, 64 };
  const WyrmCartType cart = g_rand_int_range (rand, WYRM_CART_2K, WYRM_N_CART_TYPES);
  Program *p = program_new (rand, options, cart);

  begin_bank (p, 0, 30);
  while (p->at < 0x700) {
    const int mirror = 0x1000 + 0x2000 * below (p, 8);

    /* By lda, sta, bit, inc and nop; and by lda ,x and sta ,x, which first read the wrong page. */
    EMIT (p, LDX, PICK (p, 0, 1, 0xFF));
    emit_absolute (p, PICK (p, LDA_ABS, STA_ABS, 0x2C, 0xEE, 0x0C, 0xBD, 0x9D),
                   mirror + (cart >= WYRM_CART_EF ? 0xFDE + below (p, 20) : 0xFF2 + below (p, 11)));
    emit_sum (p);
    emit_absolute (p, LDA_ABS, mirror + CODE_END + below (p, 0xE0));
    emit_absolute (p, STA_ABS, mirror + below (p, 0x80));
    emit_sum (p);
    emit_absolute (p, LDA_ABS, mirror + 0x80 + below (p, 0x80));
    emit_sum (p);
  }
  emit_absolute (p, JMP, ORIGIN + CODE_START);
  end_bank (p, ORIGIN);

  memcpy (p->rom + 0x7FC, p->rom + 0xFFC, 4);
  for (int bank = 1; bank < WYRM_CART_MAX_SIZE / WYRM_CART_BANK_SIZE; bank++) {
    memcpy (p->rom + bank * WYRM_CART_BANK_SIZE, p->rom, CODE_END);
    memcpy (p->rom + bank * WYRM_CART_BANK_SIZE + 0xFFC, p->rom + 0xFFC, 4);
  }
  memcpy (p->rom + WYRM_CART_MAX_SIZE - 8, cart == WYRM_CART_EF ? "EFEF" : "EFSC", 4);
  return program_finish (p, sizes_in_k[cart] * 1024);
}

GBytes *
wyrm_program_sync (GRand *rand, WyrmOracleOptions *options)
{
  Program *p = program_new (rand, options, WYRM_CART_4K);

  options->first = 1;
  options->count = 60;
  p->at = CODE_START;
  while (p->at < CODE_END) {
    emit_poke (p, PICK (p, WYRM_COLUBK, WYRM_COLUPF, WYRM_PF1), below (p, 256));
    emit_lines (p, 1 + below (p, PICK (p, 3, 60, 255)));
    while (one_in (p, 2) && p->at < CODE_END)
      emit_pause (p);
    if (one_in (p, 3)) {
      emit_poke (p, WYRM_VSYNC, 2);
      emit_lines (p, 1 + below (p, PICK (p, 3, 3, 3, 70)));
      emit_poke (p, WYRM_VSYNC, 0);
    }
  }
  end_bank (p, ORIGIN);
  return program_finish (p, WYRM_CART_BANK_SIZE);
}
