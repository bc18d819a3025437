/* The console's promises to its callers: loading, snapshots, inputs, and bounds on any program. */
#include "tests/support/wyrm-small-rom.h"

#include <string.h>

static uint8_t image[2 * WYRM_CART_MAX_SIZE];

static WyrmRomError
load_image (WyrmConsole *console, size_t size, WyrmCartType cart)
{
  return wyrm_console_load (console, image, size, &(WyrmConsoleOptions){ .cart = cart });
}

/* Bytes that look like neither a Superchip nor any bank switch. */
static void
fill_image (void)
{
  for (size_t i = 0; i < sizeof image; i++)
    image[i] = i % 4096 < 128 ? 0xEA : 0x18;
}

static void
test_bad_roms_leave_the_console_alone (void)
{
  g_autofree WyrmConsole *console = wyrm_kernel_console ("", "", NULL);
  g_autofree WyrmConsole *before = g_memdup2 (console, sizeof *console);

  fill_image ();
  g_assert_cmpint (load_image (console, 0, WYRM_CART_AUTO), ==, WYRM_ROM_EMPTY);
  g_assert_cmpint (load_image (console, 4095, WYRM_CART_AUTO), ==, WYRM_ROM_ODD_SIZE);
  g_assert_cmpint (load_image (console, 12288, WYRM_CART_AUTO), ==, WYRM_ROM_UNSUPPORTED);
  g_assert_cmpint (load_image (console, 65536, WYRM_CART_AUTO), ==, WYRM_ROM_UNSUPPORTED);
  g_assert_cmpint (load_image (console, 4096, WYRM_CART_F8), ==, WYRM_ROM_WRONG_SIZE);
  g_assert_cmpint (wyrm_console_swap_rom (console, image, 100, WYRM_CART_AUTO), ==,
                   WYRM_ROM_ODD_SIZE);
  g_assert_cmpmem (console, sizeof *console, before, sizeof *before);
}

static const char *
detect (size_t size)
{
  g_autofree WyrmConsole *console = g_new (WyrmConsole, 1);

  return load_image (console, size, WYRM_CART_AUTO) == WYRM_ROM_OK
             ? wyrm_cart_type_name (console->cart.type)
             : NULL;
}

static void
test_cartridges_are_detected (void)
{
  static const uint8_t parker_brothers[] = { 0xAD, 0xE0, 0x1F, 0x8D, 0xE9, 0xFF };
  static const uint8_t atari[] = { 0xAD, 0xF9, 0x1F };

  fill_image ();
  g_assert_cmpstr (detect (2048), ==, "2K");
  g_assert_cmpstr (detect (4096), ==, "4K");
  g_assert_cmpstr (detect (8192), ==, "F8");
  g_assert_cmpstr (detect (16384), ==, "F6");
  g_assert_cmpstr (detect (32768), ==, "F4");

  memcpy (image + 300, parker_brothers, sizeof parker_brothers);
  g_assert_null (detect (8192));
  memcpy (image + 400, atari, sizeof atari);
  g_assert_cmpstr (detect (8192), ==, "F8");

  /* batari Basic switches by "lda hotspot-1,x". */
  fill_image ();
  memcpy (image + 300, (uint8_t[]){ 0xBD, 0xF3, 0x1F, 0xBD, 0xF3, 0xFF }, 6);
  g_assert_cmpstr (detect (32768), ==, "F4");
  memcpy (image + 300, (uint8_t[]){ 0xBD, 0xDF, 0x1F, 0xEA, 0xEA, 0xEA }, 6);
  g_assert_cmpstr (detect (65536), ==, "EF");
  fill_image ();
  memcpy (image + 0xFFF8, "EFSC", sizeof "EFSC");
  g_assert_cmpstr (detect (65536), ==, "EFSC");

  memset (image, 0xFF, sizeof image);
  g_assert_cmpstr (detect (4096), ==, "4K");
  g_assert_cmpstr (detect (16384), ==, "F6SC");
  image[0xFFA] = 'S';
  image[0xFFB] = 'C';
  g_assert_cmpstr (detect (4096), ==, "4KSC");
}

static void
test_other_cartridges_are_named (void)
{
  static const struct {
    size_t size;
    const char *mark, *name;
  } cases[] = {
    { 10240, "", "DPC" },
    { 10495, "", "DPC" },
    { 29696, "DPC+ DPC+", "DPC+" },
    { 32768, "DPC+ DPC+", "DPC+" },
    { 32768, "CDF CDF CDF", "CDF" },
    { 65536, "PLUSCDFJ", "CDF" },
    { 8192, "TJ3E", "3E+" },
  };

  for (size_t i = 0; i < G_N_ELEMENTS (cases); i++) {
    fill_image ();
    memcpy (image + 600, cases[i].mark, strlen (cases[i].mark));
    g_assert_null (detect (cases[i].size));
    g_assert_cmpstr (wyrm_cart_unsupported_name (image, cases[i].size), ==, cases[i].name);
  }
}

static void
test_names (void)
{
  g_assert_cmpuint (wyrm_input_from_name ("joy1-fire"), ==, WYRM_INPUT_JOY1_FIRE);
  g_assert_cmpuint (wyrm_input_from_name ("joy2-fire"), ==, 0);
  g_assert_cmpstr (wyrm_input_name (WYRM_INPUT_RIGHT_A), ==, "right-a");
  g_assert_null (wyrm_input_name (WYRM_INPUT_RESET | WYRM_INPUT_SELECT));
  /* Stella Programmer's Guide, "TIA write address summary". */
  g_assert_cmpstr (wyrm_trace_register_name (0x1B), ==, "GRP0");
  g_assert_cmpstr (wyrm_trace_register_name (0x2C), ==, "CXCLR");
  g_assert_null (wyrm_trace_register_name (0x2D));
}

static void
test_a_copy_is_a_snapshot (void)
{
  g_autofree WyrmConsole *console =
      wyrm_kernel_console (" inc $80\n", " adc $80\n sta COLUBK\n", NULL);
  g_autofree WyrmConsole *copy = g_memdup2 (console, sizeof *console);

  wyrm_console_run_frame (console, NULL);
  g_assert_cmpint (memcmp (console->frame.pixels, copy->frame.pixels, sizeof copy->frame.pixels),
                   !=, 0);
  wyrm_console_run_frame (copy, NULL);
  g_assert_cmpmem (console->frame.pixels, sizeof console->frame.pixels, copy->frame.pixels,
                   sizeof copy->frame.pixels);
  g_assert_cmpmem (console->ram, WYRM_RAM_SIZE, copy->ram, WYRM_RAM_SIZE);
  g_assert_cmpuint (console->frame.cycles, ==, copy->frame.cycles);
}

static void
test_swap_keeps_the_program_running (void)
{
  g_autofree WyrmConsole *console =
      wyrm_kernel_console (" inc $80\n", " lda #$44\n sta COLUBK\n", NULL);
  g_autoptr (GBytes) green = wyrm_kernel_rom (" inc $80\n", " lda #$C6\n sta COLUBK\n");
  const uint8_t *pixel = &console->frame.pixels[WYRM_KERNEL_ROW * WYRM_VIDEO_WIDTH];
  const int frames = console->ram[0];

  g_assert_cmphex (*pixel, ==, 0x44);
  g_assert_cmpint (wyrm_console_swap_rom (console, g_bytes_get_data (green, NULL),
                                          g_bytes_get_size (green), WYRM_CART_AUTO),
                   ==, WYRM_ROM_OK);
  wyrm_console_run_frame (console, NULL);
  g_assert_cmphex (*pixel, ==, 0xC6);
  g_assert_cmpint (console->ram[0], ==, frames + 1);
}

/* Stella can only hold inputs from power-on. These values are from the Stella Programmer's Guide.
 */
static void
test_inputs_change_between_frames (void)
{
  static const struct {
    uint32_t inputs;
    uint8_t ram[4]; /* SWCHA, SWCHB, the latched INPT4, the PA7 flag */
  } frames[] = {
    { 0, { 0xFF, 0x3F, 0x80, 0x00 } },
    { WYRM_INPUT_JOY0_RIGHT | WYRM_INPUT_LEFT_A, { 0x7F, 0x7F, 0x80, 0x40 } },
    { WYRM_INPUT_JOY1_UP | WYRM_INPUT_SELECT | WYRM_INPUT_JOY0_FIRE, { 0xFE, 0x3D, 0x00, 0x00 } },
    { WYRM_INPUT_BW, { 0xFF, 0x37, 0x00, 0x00 } },
  };
  g_autofree WyrmConsole *console = wyrm_kernel_console (" lda $90\n sta VBLANK\n"
                                                         " lda $280\n sta $80\n"
                                                         " lda $282\n sta $81\n"
                                                         " lda $0C\n and #$80\n sta $82\n"
                                                         " lda $285\n and #$40\n sta $83\n",
                                                         "", NULL);

  console->ram[0x10] = 0x40;
  for (size_t i = 0; i < G_N_ELEMENTS (frames); i++) {
    console->inputs = frames[i].inputs;
    wyrm_console_run_frame (console, NULL);
    g_assert_cmpmem (console->ram, 4, frames[i].ram, 4);
  }
}

static void
test_hostile_power_on_follows_its_seed (void)
{
  g_autofree WyrmConsole *consoles = g_new (WyrmConsole, 3);
  unsigned banks = 0;

  fill_image ();
  for (uint32_t seed = 1; seed <= 64; seed++) {
    for (int i = 0; i < 3; i++)
      wyrm_console_load (&consoles[i], image, 8 * WYRM_CART_BANK_SIZE,
                         &(WyrmConsoleOptions){ .hostile_seed = seed + i / 2 });
    g_assert_cmpint (memcmp (consoles[0].ram, consoles[1].ram, WYRM_RAM_SIZE), ==, 0);
    g_assert_cmpint (memcmp (consoles[0].ram, consoles[2].ram, WYRM_RAM_SIZE), !=, 0);
    banks |= 1U << consoles[0].cart.bank_start / WYRM_CART_BANK_SIZE;
  }
  g_assert_cmphex (banks, ==, 0xFF);
}

static void
test_frames_go_on_after_a_jam (void)
{
  g_autofree WyrmConsole *console =
      wyrm_kernel_console (" lda $80\n beq *+3\n .byte 2\n", "", NULL);

  g_assert_false (console->jammed);
  console->ram[0] = 1;
  wyrm_console_run_frame (console, NULL);
  g_assert_true (console->jammed);
  wyrm_console_run_frame (console, NULL);
  /* Stella's length for a frame with no VSYNC. */
  g_assert_cmpint (console->frame.scanlines, ==, 310);
}

/* The sanitizers are the main judge here. A trace must not change what the console does. */
static void
test_random_bytes (void)
{
  static const size_t sizes[] = { 2048, 4096, 8192, 16384, 32768, 4096, 8192, 16384, 32768 };
  g_autofree WyrmConsole *plain = g_new (WyrmConsole, 1);
  g_autofree WyrmConsole *traced = g_new (WyrmConsole, 1);
  g_autofree WyrmTrace *trace = g_new (WyrmTrace, 1);
  g_autoptr (GRand) rand = g_rand_new_with_seed (2600);

  for (uint32_t n = 0; n < 90; n++) {
    const size_t size = sizes[n % G_N_ELEMENTS (sizes)];
    const WyrmConsoleOptions options = { WYRM_CART_2K + n % G_N_ELEMENTS (sizes), n & 1, n & 2, n,
                                         n & 4 };

    /* Half of the bytes are TIA addresses. */
    for (size_t i = 0; i < size; i++)
      image[i] = g_rand_int (rand) & (g_rand_boolean (rand) ? 0xFF : 0x3F);
    g_assert_cmpint (wyrm_console_load (plain, image, size, &options), ==, WYRM_ROM_OK);

    for (uint32_t frame = 1; frame <= 12; frame++) {
      /* Random code soon jams, so it is sent on from somewhere else. */
      plain->jammed = false;
      plain->cpu.pc = g_rand_int (rand) | 0x1000;
      if (frame == 2)
        for (size_t i = 0; i < size; i++)
          plain->cart.rom[i] |= (plain->cart.rom[i] & 0x0F) == 2 ? 0x84 : 0;
      *traced = *plain;

      wyrm_console_run_frame (plain, NULL);
      wyrm_console_run_frame (traced, trace);
      g_assert_cmpuint (plain->frame.number, ==, frame);
      g_assert_cmpint (plain->frame.scanlines, <=, 360);
      g_assert_cmpuint (plain->frame.cycles, ==, traced->frame.cycles);
      g_assert_cmpmem (plain->ram, WYRM_RAM_SIZE, traced->ram, WYRM_RAM_SIZE);
      g_assert_cmpmem (plain->frame.pixels, sizeof plain->frame.pixels, traced->frame.pixels,
                       sizeof traced->frame.pixels);
    }
  }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/console/other-cartridges", test_other_cartridges_are_named);
  g_test_add_func ("/console/bad-roms", test_bad_roms_leave_the_console_alone);
  g_test_add_func ("/console/detection", test_cartridges_are_detected);
  g_test_add_func ("/console/names", test_names);
  g_test_add_func ("/console/snapshot", test_a_copy_is_a_snapshot);
  g_test_add_func ("/console/swap", test_swap_keeps_the_program_running);
  g_test_add_func ("/console/inputs", test_inputs_change_between_frames);
  g_test_add_func ("/console/hostile", test_hostile_power_on_follows_its_seed);
  g_test_add_func ("/console/jam", test_frames_go_on_after_a_jam);
  g_test_add_func ("/console/random-bytes", test_random_bytes);
  return g_test_run ();
}
