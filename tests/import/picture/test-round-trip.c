/* A legal sprite of one field and one width, exported as a PNG and imported, loses no cell. */
#include "import/picture/wyrm-frame-guess.h"
#include "import/picture/wyrm-picture-import.h"
#include "model/wyrm-draw.h"
#include "model/wyrm-validate.h"
#include "tests/support/wyrm-sprite-rom-fixture.h"

static WyrmDocument *
random_document (guint32 seed, WyrmTv tv)
{
  const WyrmRandomSpec spec = { .pixel_width = 1 << seed % 3, .never_flipped = seed % 4 == 0 };
  WyrmDocument *document = wyrm_random_document (seed, spec);

  document->tv = tv;
  return document;
}

static WyrmImageSequence *
export_images (const WyrmDocument *document, WyrmPictureOptions *options)
{
  const WyrmSprite *sprite = wyrm_document_sprite (document, 0);
  const WyrmExportOptions export = { .format = WYRM_FORMAT_PNG, .tv = document->tv };
  g_autoptr (GBytes) png = wyrm_export (document, &export, NULL);

  wyrm_picture_options_init (options);
  options->tv = document->tv;
  options->frame_width = sprite->shape.width;
  options->pixel_width = sprite->pixel_width;
  options->n_players = sprite->shape.n_players;
  options->row_scanlines = sprite->row_scanlines;
  return wyrm_image_sequence_decode (png, "strip.png", NULL, NULL);
}

static WyrmImport *
round_trip (const WyrmDocument *document)
{
  WyrmPictureOptions options;
  g_autoptr (WyrmImageSequence) images = export_images (document, &options);
  g_autoptr (GError) error = NULL;
  WyrmImport *import = wyrm_import_picture (images, &options, NULL, NULL, &error);

  g_assert_no_error (error);
  wyrm_document_validate (import->document, NULL, &error);
  g_assert_no_error (error);
  return import;
}

/* By colour, since PAL and SECAM have several values for one. */
static void
assert_same_picture (const WyrmDocument *first, const WyrmFrame *one, const WyrmDocument *second,
                     const WyrmFrame *other)
{
  g_autofree WyrmCell *wanted = wyrm_draw_cells (one);
  g_autofree WyrmCell *shown = wyrm_draw_cells (other);
  WyrmInks inks[2];

  wyrm_inks_init (&inks[0], first, wyrm_palette_default (), first->tv);
  wyrm_inks_init (&inks[1], second, wyrm_palette_default (), second->tv);
  g_assert_cmpmem (&one->shape, sizeof (WyrmShape), &other->shape, sizeof (WyrmShape));
  for (int i = 0; i < one->shape.width * one->shape.height; i++) {
    g_assert_cmpint (shown[i].b != 0, ==, wanted[i].b != 0);
    g_assert_cmphex (inks[1].rgb[shown[i].b], ==, inks[0].rgb[wanted[i].b]);
  }
}

/* Neighbours that are equal share a step, which is held for longer. */
static const WyrmFrame *
frame_of_shot (const WyrmSprite *sprite, guint shot)
{
  const WyrmStep *step = wyrm_clip_step (wyrm_sprite_clip (sprite, 0), 0);

  for (int time = (int) shot * WYRM_DEFAULT_HOLD; time >= step->hold; step++)
    time -= step->hold;
  return wyrm_sprite_find_frame (sprite, step->frame);
}

static void
test_no_wrong_cell (void)
{
  for (guint32 seed = 1; seed <= (g_test_thorough () ? 5000 : 60); seed++) {
    g_test_message ("seed %u", seed);

    g_autoptr (WyrmDocument) document = random_document (seed, seed / 4 % WYRM_N_TVS);
    g_autoptr (WyrmImport) import = round_trip (document);
    const WyrmSprite *before = wyrm_document_sprite (document, 0);
    const WyrmSprite *after = wyrm_document_sprite (import->document, 0);

    g_assert_cmpuint (import->n_lost, ==, 0);
    g_assert_true (before->never_flipped || !after->never_flipped);
    for (guint i = 0; i < before->frames->len; i++)
      assert_same_picture (document, wyrm_sprite_frame (before, i), import->document,
                           frame_of_shot (after, i));
  }
}

static void
test_one_frame_is_as_in_the_whole (void)
{
  g_autoptr (WyrmDocument) document = wyrm_example_document ("dragon");
  WyrmPictureOptions options;
  g_autoptr (WyrmImageSequence) images = export_images (document, &options);

  for (options.tones = 0; options.tones <= 2; options.tones += 2) {
    g_autoptr (WyrmImport) whole = wyrm_import_picture (images, &options, NULL, NULL, NULL);
    g_autoptr (WyrmImport) part = wyrm_import_picture_frame (images, &options, 3, NULL, NULL);

    assert_same_picture (
        whole->document, frame_of_shot (wyrm_document_sprite (whole->document, 0), 3),
        part->document, frame_of_shot (wyrm_document_sprite (part->document, 0), 0));
  }
}

static void
test_guessing_frames (void)
{
  enum { WIDTH = 72, HEIGHT = 32 };
  static WyrmPixel pixels[HEIGHT][WIDTH];
  g_autoptr (WyrmImageSequence) images = wyrm_image_sequence_new ("sheet", WIDTH, HEIGHT, 1, NULL);
  int width, height;

  /* Figures of 20 x 15 on an opaque ground, in frames of 24 x 16. */
  for (int y = 0; y < HEIGHT; y++) {
    for (int x = 0; x < WIDTH; x++)
      pixels[y][x] = (WyrmPixel){ .r = x % 24 >= 4 && y % 16 >= 1 ? 0xFF : 0x20, .a = 0xFF };
  }
  wyrm_image_sequence_add (images, pixels[0], 0, NULL);
  wyrm_guess_frame_size (images, 1, &width, &height);
  g_assert_cmpint (width, ==, 24);
  g_assert_cmpint (height, ==, 16);
}

static void
test_progress_and_cancelling (void)
{
  g_autoptr (WyrmDocument) document = wyrm_example_document ("dragon");
  g_autoptr (GCancellable) cancellable = g_cancellable_new ();
  WyrmProgress progress = { .cancellable = cancellable };
  WyrmPictureOptions options;
  g_autoptr (WyrmImageSequence) images = export_images (document, &options);
  g_autoptr (GError) error = NULL;

  wyrm_import_free (wyrm_import_picture (images, &options, NULL, &progress, NULL));
  g_assert_cmpint (progress.permille, >, 800);
  g_cancellable_cancel (cancellable);
  g_assert_null (wyrm_import_picture (images, &options, NULL, &progress, &error));
  g_assert_error (error, G_IO_ERROR, G_IO_ERROR_CANCELLED);
  g_assert_cmpint (progress.permille, ==, 0);
}

static void
test_merging_reuses_swatches (void)
{
  g_autoptr (WyrmDocument) document = wyrm_example_document ("dragon");
  g_autoptr (WyrmImport) import = round_trip (document);
  const guint n_swatches = document->swatches->len;

  wyrm_import_merge (import, document, NULL);

  const WyrmSprite *added =
      wyrm_document_find_sprite (document, wyrm_import_merge (import, document, NULL));

  g_assert_cmpstr (added->name, ==, "strip 2");
  g_assert_cmpuint (document->swatches->len, ==, n_swatches);
  assert_same_picture (document, wyrm_sprite_frame (wyrm_document_sprite (document, 0), 0),
                       document, wyrm_sprite_frame (added, 0));
}

static void
test_merging_keeps_the_values_of_another_standard (void)
{
  g_autoptr (WyrmDocument) document = wyrm_example_document ("dragon");
  g_autoptr (WyrmImport) import = wyrm_import_new (WYRM_TV_PAL);
  WyrmSprite *sprite = wyrm_sprite_new ("greys", (WyrmShape){ 8, 2, 1, 1, WYRM_KIND_PLAYERS });
  WyrmFrame *frame = wyrm_frame_new (sprite->shape, 1, 0);
  const uint8_t greys[] = { 0x0E, 0x1E }; /* one colour in PAL */

  for (int y = 0; y < 2; y++)
    frame->rows[y].swatch = wyrm_import_swatch (import, greys[y]);
  wyrm_clip_add_step (wyrm_sprite_add_clip (sprite, "all"), wyrm_sprite_add_frame (sprite, frame),
                      1);
  wyrm_document_add_sprite (import->document, sprite);
  sprite = wyrm_document_find_sprite (document, wyrm_import_merge (import, document, NULL));
  for (int y = 0; y < 2; y++) {
    const WyrmSwatchId id = wyrm_sprite_frame (sprite, 0)->rows[y].swatch;

    g_assert_cmphex (
        wyrm_color_value (&wyrm_document_find_swatch (document, id)->color, WYRM_TV_PAL), ==,
        greys[y]);
  }
}

/* Stella runs the import's ROM, and must show the drawing of the sprite that was exported. */
static void
test_stella (void)
{
  for (guint32 seed = 1; seed <= 4 && wyrm_oracle_require_stella (); seed++) {
    g_autoptr (WyrmDocument) document = random_document (seed, WYRM_TV_NTSC);
    g_autoptr (WyrmImport) import = round_trip (document);
    WyrmSprite *before = wyrm_document_sprite (document, 0);
    const WyrmSprite *after = wyrm_document_sprite (import->document, 0);
    g_autoptr (WyrmSpriteRomFixture) fixture =
        wyrm_sprite_rom_fixture_new (import->document, (WyrmRomOptions){ 0 });
    const WyrmOracleOptions options = { .count = (int) before->frames->len * WYRM_DEFAULT_HOLD + 1,
                                        .cart = fixture->console.cart.type };
    g_autoptr (GError) error = NULL;
    g_autoptr (GPtrArray) frames = wyrm_oracle_run_stella (fixture->rom->bytes, &options, &error);

    g_assert_no_error (error);
    g_assert_cmpuint (frames->len, ==, options.count);
    g_assert_cmpuint (after->frames->len, ==, before->frames->len);
    before->origin_x = after->origin_x;
    before->origin_y = after->origin_y;

    g_autoptr (WyrmSpriteRomFixture) original =
        wyrm_sprite_rom_fixture_new (document, (WyrmRomOptions){ 0 });

    for (guint i = 1; i < frames->len; i++) {
      const WyrmOracleFrame *last = frames->pdata[i - 1], *shown = frames->pdata[i];
      const WyrmRomState state = wyrm_rom_read_state (fixture->rom, last->ram);

      wyrm_sprite_rom_fixture_assert_shows (original, &shown->frame, &state);
    }
  }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/picture/no-wrong-cell", test_no_wrong_cell);
  g_test_add_func ("/picture/one-frame", test_one_frame_is_as_in_the_whole);
  g_test_add_func ("/picture/guessing", test_guessing_frames);
  g_test_add_func ("/picture/progress", test_progress_and_cancelling);
  g_test_add_func ("/picture/merging-pal", test_merging_keeps_the_values_of_another_standard);
  g_test_add_func ("/picture/merging", test_merging_reuses_swatches);
  g_test_add_func ("/stella/round-trip", test_stella);
  return g_test_run ();
}
