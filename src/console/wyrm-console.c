#include "console/wyrm-console.h"

#include "console/wyrm-bus.h"
#include "console/wyrm-tia-private.h"

#include <string.h>

enum { RESET_VECTOR = 0xFFC };

/* A real cartridge starts in any bank. These are Stella's choices. */
static const uint8_t first_banks[WYRM_N_CART_TYPES] = {
  [WYRM_CART_F8] = 1,
  [WYRM_CART_F8SC] = 1,
  [WYRM_CART_EF] = 1,
  [WYRM_CART_EFSC] = 15,
};

static void
fill_with_noise (uint8_t *bytes, size_t size, uint32_t *noise)
{
  for (size_t i = 0; i < size; i++)
    bytes[i] = wyrm_bus_noise (noise);
}

static void
scramble (WyrmConsole *console, uint32_t seed)
{
  const WyrmTiaOutput output = { &console->frame, NULL };
  WyrmCpu *cpu = &console->cpu;
  uint32_t *noise = &console->noise;

  *noise = seed;
  fill_with_noise (console->ram, sizeof console->ram, noise);
  fill_with_noise (console->cart.superchip, sizeof console->cart.superchip, noise);
  wyrm_cart_select (&console->cart, wyrm_bus_noise (noise));
  wyrm_riot_init (&console->riot, wyrm_bus_noise (noise));

  cpu->a = wyrm_bus_noise (noise);
  cpu->x = wyrm_bus_noise (noise);
  cpu->y = wyrm_bus_noise (noise);
  cpu->sp = wyrm_bus_noise (noise);
  wyrm_cpu_set_status (cpu, wyrm_bus_noise (noise));

  wyrm_tia_write (&console->tia, &output, 0, WYRM_VBLANK, wyrm_bus_noise (noise));
  for (unsigned reg = WYRM_NUSIZ0; reg < WYRM_HMOVE; reg++)
    wyrm_tia_write (&console->tia, &output, 0, reg, wyrm_bus_noise (noise));
  for (int object = 0; object < N_MOVABLE; object++)
    wyrm_tia_counter (&console->tia, object)->position = wyrm_bus_noise (noise) % WYRM_VIDEO_WIDTH;
}

WyrmRomError
wyrm_console_load (WyrmConsole *console, const uint8_t *rom, size_t size,
                   const WyrmConsoleOptions *options)
{
  const WyrmConsoleOptions chosen = options != NULL ? *options : (WyrmConsoleOptions){ 0 };
  WyrmCart cart = { 0 };
  const WyrmRomError error = wyrm_cart_insert (&cart, rom, size, chosen.cart);

  if (error != WYRM_ROM_OK)
    return error;

  memset (console, 0, sizeof *console);
  console->cart = cart;
  console->tracking = chosen.tracking;
  wyrm_cart_select (&console->cart, first_banks[cart.type]);
  console->cpu.sp = 0xFD;
  wyrm_cpu_set_status (&console->cpu, 0);
  wyrm_riot_init (&console->riot, 0xFF);
  wyrm_tia_init (&console->tia, &console->frame, chosen.fifty_hertz, chosen.color_loss);
  if (chosen.hostile_seed != 0)
    scramble (console, chosen.hostile_seed);

  const uint8_t *vector = console->cart.rom + console->cart.bank_start + RESET_VECTOR;

  console->cpu.pc = vector[0] | vector[1] << 8;
  console->cpu.data = vector[1];
  return WYRM_ROM_OK;
}

WyrmRomError
wyrm_console_swap_rom (WyrmConsole *console, const uint8_t *rom, size_t size, WyrmCartType type)
{
  return wyrm_cart_insert (&console->cart, rom, size, type);
}

void
wyrm_console_patch_rom (WyrmConsole *console, const uint8_t *rom, size_t size)
{
  if (console->tracking)
    wyrm_origins_patch (console, rom);
  wyrm_cart_insert (&console->cart, rom, size, console->cart.type);
}

/* WyrmInput has port A in its first byte and port B in its second. Nearly all are active low. */
static void
connect_inputs (WyrmConsole *console)
{
  const uint32_t pins = ~console->inputs ^ (WYRM_INPUT_LEFT_A | WYRM_INPUT_RIGHT_A);

  wyrm_riot_set_pins (&console->riot, pins, pins >> 8);
  console->tia.fire = console->inputs / WYRM_INPUT_JOY0_FIRE;
}

void
wyrm_console_run_frame (WyrmConsole *console, WyrmTrace *trace)
{
  WyrmBus bus = { .console = console, .output = { &console->frame, trace } };
  WyrmTia *tia = &console->tia;
  const uint32_t frames = tia->video.frames;
  void (*run) (WyrmBus *) = console->tracking ? wyrm_cpu_run_tracking : wyrm_cpu_run;

  connect_inputs (console);
  if (trace != NULL) {
    wyrm_trace_clear (trace);
    trace->start = console->origins.tia;
  }

  while (tia->video.frames == frames) {
    bus.run_until = tia->line_start + WYRM_CYCLES_PER_LINE;
    if (console->jammed)
      console->cpu.cycles = bus.run_until;
    else
      run (&bus);
    wyrm_tia_end_lines (tia, &bus.output, console->cpu.cycles);
  }

  console->frame.cycles = console->cpu.cycles;
  if (trace != NULL)
    wyrm_trace_finish (trace);
}
