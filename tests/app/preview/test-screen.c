#include "wyrm-preview-tests.h"

#include "app/preview/wyrm-pacer.h"
#include "app/preview/wyrm-screen.h"

static void
test_pacer_keeps_the_rate_on_any_monitor (void)
{
  const int monitors[] = { 30, 60, 75, 144 };

  for (gsize i = 0; i < G_N_ELEMENTS (monitors); i++) {
    WyrmPacer ntsc = { 0 }, pal = { 0 };
    int n_ntsc = 0, n_pal = 0;

    for (gint64 tick = 0; tick <= 100 * monitors[i]; tick++) {
      const gint64 now = tick * G_USEC_PER_SEC / monitors[i];

      n_ntsc += wyrm_pacer_take (&ntsc, now, wyrm_tv_info (WYRM_TV_NTSC)->rate);
      n_pal += wyrm_pacer_take (&pal, now, wyrm_tv_info (WYRM_TV_PAL)->rate);
    }
    g_assert_cmpint (n_ntsc, ==, 5992);
    g_assert_cmpint (n_pal, ==, 4986);
  }
}

static void
test_pacer_forgets_a_stall (void)
{
  WyrmPacer pacer = { 0 };

  wyrm_pacer_take (&pacer, 0, 50);
  g_assert_cmpint (wyrm_pacer_take (&pacer, 60000000, 50), ==, WYRM_PACER_MAX_CATCH_UP);
  g_assert_cmpint (wyrm_pacer_take (&pacer, 60020000, 50), ==, 1);
}

static void
test_scaling_is_sharp_and_loses_no_scanline (void)
{
  g_autofree WyrmScreen *screen = g_new0 (WyrmScreen, 1);
  g_autofree uint32_t *pixels = g_new (uint32_t, 640 * 456);

  screen->rows = 228;
  screen->pixels[101 * 160 + 50] = 0xC86400;

  wyrm_screen_scale (screen, (WyrmRect){ 0, 0, WYRM_SCREEN_WIDTH, screen->rows }, pixels, 640, 456);
  for (int i = 0; i < 640 * 456; i++)
    g_assert_cmphex (pixels[i], ==,
                     i / 640 / 2 == 101 && i % 640 / 4 == 50 ? 0xFFC86400 : 0xFF000000);

  wyrm_screen_scale (screen, (WyrmRect){ 0, 0, WYRM_SCREEN_WIDTH, screen->rows }, pixels, 160, 114);
  g_assert_cmphex (pixels[50 * 160 + 50], ==, 0xFF643200);
}

void
add_screen_tests (void)
{
  g_test_add_func ("/pacer/rate", test_pacer_keeps_the_rate_on_any_monitor);
  g_test_add_func ("/pacer/stall", test_pacer_forgets_a_stall);
  g_test_add_func ("/screen/scaling", test_scaling_is_sharp_and_loses_no_scanline);
}
