#include "tests/oracle/wyrm-oracle.h"

#include <string.h>

GPtrArray *
wyrm_oracle_run_console (GBytes *rom, const WyrmOracleOptions *options)
{
  const char *tv = options->tv != NULL ? options->tv : "ntsc";
  const WyrmConsoleOptions console_options = {
    .cart = options->cart,
    .fifty_hertz = g_str_equal (tv, "pal") || g_str_equal (tv, "secam"),
    .color_loss = options->color_loss && g_str_has_prefix (tv, "pal"),
    .hostile_seed = options->hostile ? g_bytes_hash (rom) | 1 : 0,
  };
  const uint32_t first = options->first != 0 ? options->first : 3;
  g_autofree WyrmConsole *console = g_new (WyrmConsole, 1);
  GPtrArray *frames = g_ptr_array_new_with_free_func (g_free);

  const WyrmRomError status = wyrm_console_load (console, g_bytes_get_data (rom, NULL),
                                                 g_bytes_get_size (rom), &console_options);
  g_assert_cmpint (status, ==, WYRM_ROM_OK);
  console->inputs = options->inputs;

  while ((int) frames->len < MAX (options->count, 1)) {
    wyrm_console_run_frame (console, NULL);
    if (console->frame.number >= first) {
      WyrmOracleFrame *result = g_new (WyrmOracleFrame, 1);

      result->frame = console->frame;
      memcpy (result->ram, console->ram, sizeof result->ram);
      g_ptr_array_add (frames, result);
    }
  }
  return frames;
}

static char *
compare_pictures (const WyrmVideoFrame *ours, const WyrmVideoFrame *stella)
{
  if (ours->scanlines != stella->scanlines || ours->row0 != stella->row0 ||
      ours->rows != stella->rows)
    return g_strdup_printf ("frame %u: %d scanlines with %d rows from %d on the console, "
                            "%d with %d rows from %d in Stella",
                            stella->number, ours->scanlines, ours->rows, ours->row0,
                            stella->scanlines, stella->rows, stella->row0);

  for (int i = 0; i < stella->rows * WYRM_VIDEO_WIDTH; i++)
    if (ours->pixels[i] != stella->pixels[i])
      return g_strdup_printf (
          "frame %u, scanline %d, clock %d: $%02X on the console, $%02X in Stella", stella->number,
          stella->row0 + i / WYRM_VIDEO_WIDTH, i % WYRM_VIDEO_WIDTH, ours->pixels[i],
          stella->pixels[i]);
  return NULL;
}

static char *
compare_machines (const WyrmOracleFrame *ours, const WyrmOracleFrame *stella)
{
  for (int i = 0; i < WYRM_RAM_SIZE; i++)
    if (ours->ram[i] != stella->ram[i])
      return g_strdup_printf ("frame %u, RAM $%02X: $%02X on the console, $%02X in Stella",
                              stella->frame.number, 0x80 + i, ours->ram[i], stella->ram[i]);

  if (ours->frame.cycles != stella->frame.cycles)
    return g_strdup_printf ("frame %u: ends on cycle %" G_GUINT64_FORMAT
                            " on the console, %" G_GUINT64_FORMAT " in Stella",
                            stella->frame.number, ours->frame.cycles, stella->frame.cycles);
  return NULL;
}

char *
wyrm_oracle_compare (GBytes *rom, const WyrmOracleOptions *options)
{
  g_autoptr (GError) error = NULL;
  g_autoptr (GPtrArray) stella = wyrm_oracle_run_stella (rom, options, &error);
  if (stella == NULL)
    return g_strdup (error->message);

  g_autoptr (GPtrArray) ours = wyrm_oracle_run_console (rom, options);
  char *difference = NULL;

  g_assert_cmpuint (stella->len, ==, ours->len);
  for (guint i = 0; i < ours->len && difference == NULL; i++) {
    const WyrmOracleFrame *a = ours->pdata[i];
    const WyrmOracleFrame *b = stella->pdata[i];

    difference = compare_pictures (&a->frame, &b->frame);
    if (difference == NULL && !options->hostile)
      difference = compare_machines (a, b);
  }
  return difference;
}
