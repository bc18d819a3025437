/* The packer, mirrored rows, the PNG strip and the table of formats. */
#include "export/tables/wyrm-packer.h"
#include "tests/support/wyrm-sprite-rom-fixture.h"

#include <gdk-pixbuf/gdk-pixbuf.h>

static void
test_packer_shares_and_overlaps (void)
{
  WyrmEntry entries[][4] = { { 0, 0, 1, 2 }, { 1, 2, 3, 0 }, { 0, 0, 1, 2 }, { 7, 8, 0, 0 } };
  WyrmTable tables[4];
  g_autoptr (WyrmPacker) packer = wyrm_packer_new (0x1000, 0x1008);

  for (int i = 0; i < 4; i++) {
    tables[i] = (WyrmTable){ .length = 4, .entries = entries[i] };
    g_assert_true (wyrm_packer_add (packer, (WyrmTable *[]){ &tables[i] }, 1));
  }
  /* 7 8 0 0 1 2 3 0 */
  g_assert_cmpint (wyrm_packer_table_bytes (packer), ==, 8);
  for (int i = 0; i < 4; i++)
    g_assert_cmpint (wyrm_packer_address (packer, &tables[i]), ==,
                     0x1000 + ((int[]){ 2, 4, 2, 0 })[i]);
}

static void
test_packer_adds_all_or_none (void)
{
  WyrmEntry entries[][3] = { { 1, 2, 3 }, { 4, 5, 6 }, { 7, 8, 9 } };
  WyrmTable a = { .length = 3, .entries = entries[0] }, b = a, c = a;
  g_autoptr (WyrmPacker) packer = wyrm_packer_new (0x10FC, 0x1104);

  b.entries = entries[1];
  c.entries = entries[2];
  g_assert_true (wyrm_packer_add (packer, (WyrmTable *[]){ &a }, 1));
  g_assert_false (wyrm_packer_add (packer, (WyrmTable *[]){ &b, &c }, 2));
  g_assert_cmpint (wyrm_packer_table_bytes (packer), ==, 3);
  g_assert_true (wyrm_packer_add (packer, (WyrmTable *[]){ &b }, 1));
  g_assert_cmpint (wyrm_packer_address (packer, &b), ==, 0x1100);
  g_assert_cmpint (wyrm_packer_table_bytes (packer), ==, 6);
}

/* Whether a mirror can show the second row below the first. */
static bool
mirrors (WyrmRow first, WyrmRow second)
{
  g_autoptr (WyrmSprite) sprite =
      wyrm_sprite_new ("", (WyrmShape){ 80, 2, 1, 1, WYRM_KIND_PLAYERS });
  g_autoptr (WyrmFrame) frame = wyrm_frame_new (sprite->shape, 1, 1);
  WyrmRow rows[2];

  frame->rows[0] = first;
  frame->rows[1] = second;

  const bool solved = wyrm_orient_rows (sprite, frame, 0, 0, WYRM_FLIP_H, rows) < 0;
  g_autoptr (GArray) warnings = wyrm_width_warnings (sprite, frame);

  g_assert_cmpint (warnings->len, ==, solved ? 1 : 2);
  g_assert_cmpint (g_array_index (warnings, WyrmWidthWarning, 0).row, ==, 1);
  return solved;
}

/* Going from single to double width, the right edge moves 9 clocks further than the position. In a
 * mirror that edge leads, and the TIA's late start adds one more. */
static void
test_mirror_across_a_change_of_width (void)
{
  for (int step = -WYRM_MAX_STEP; step <= WYRM_MAX_STEP; step++) {
    const WyrmRow single = { .left = 30, .bits = 0xFF, .width = 1 };
    WyrmRow wide = { .left = 31 + step, .bits = 0xFF, .width = 2 };

    g_assert_cmpint (mirrors (single, wide), ==, step <= -3);
    wide.bits = 0xFC; /* two spare pixels slide it by four clocks */
    g_assert_cmpint (mirrors (single, wide), ==, step <= 1);
  }
}

static void
test_png (void)
{
  g_autoptr (WyrmDocument) document =
      wyrm_random_document (1, (WyrmRandomSpec){ .shape = { 8, 1, 1, .n_fields = 0 }, 2 });
  WyrmSprite *sprite = wyrm_document_sprite (document, 0);
  const WyrmExportOptions options = { .format = WYRM_FORMAT_PNG, .tv = WYRM_TV_SECAM };

  wyrm_sprite_edit_frame (sprite, 0)->rows[0] = (WyrmRow){ .left = 0, 0x80, 2, 1 };
  wyrm_sprite_edit_frame (sprite, 1)->rows[0] = (WyrmRow){ .left = -1, 0x01, 1, 1 };

  g_autoptr (GBytes) png = wyrm_export (document, &options, NULL);
  g_autoptr (GInputStream) stream = g_memory_input_stream_new_from_bytes (png);
  g_autoptr (GdkPixbuf) strip = gdk_pixbuf_new_from_stream (stream, NULL, NULL);
  const WyrmRgb ink = wyrm_palette_rgb (wyrm_palette_default (), WYRM_ENCODING_SECAM, 2);

  g_assert_cmpint (gdk_pixbuf_get_width (strip), ==, 16);
  g_assert_cmpint (gdk_pixbuf_get_height (strip), ==, 1);
  for (int x = 0; x < 16; x++) {
    const guint8 *pixel = gdk_pixbuf_read_pixels (strip) + 4 * x;
    const bool lit = "XX............X."[x] == 'X';

    g_assert_cmpint (pixel[3], ==, lit ? 255 : 0);
    g_assert_cmphex (pixel[0] << 16 | pixel[1] << 8 | pixel[2], ==, lit ? ink : 0);
  }
}

static void
test_formats (void)
{
  WyrmFormat format = WYRM_N_FORMATS;

  g_assert_true (wyrm_format_from_path ("my.game/DRAGON.A26", &format));
  g_assert_cmpint (format, ==, WYRM_FORMAT_ROM);
  g_assert_true (wyrm_format_from_path ("dragon.asm", &format));
  g_assert_cmpint (format, ==, WYRM_FORMAT_DASM);
  g_assert_false (wyrm_format_from_path ("art.png/dragon", &format));
  g_assert_true (wyrm_format_from_id ("rom-source", &format));
  g_assert_cmpint (format, ==, WYRM_FORMAT_ROM_SOURCE);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/packer/shares-and-overlaps", test_packer_shares_and_overlaps);
  g_test_add_func ("/packer/all-or-none", test_packer_adds_all_or_none);
  g_test_add_func ("/orient/change-of-width", test_mirror_across_a_change_of_width);
  g_test_add_func ("/png/strip", test_png);
  g_test_add_func ("/formats/lookup", test_formats);
  return g_test_run ();
}
