#include "tests/support/wyrm-random.h"

#include "model/wyrm-file.h"
#include "model/wyrm-validate.h"

enum { N_SWATCHES = 6 };

static int
between (GRand *rand, int least, int most)
{
  return g_rand_int_range (rand, least, most + 1);
}

static int
given_or (int given, int otherwise)
{
  return given != 0 ? given : otherwise;
}

static void
fill_rows (GRand *rand, const WyrmSprite *sprite, bool mixed_widths, WyrmRow *rows)
{
  const int canvas = sprite->shape.width;
  int position = between (rand, -4, canvas - 1);

  for (int y = 0; y < sprite->shape.height; y++) {
    WyrmRow *row = &rows[y];
    const int step = between (rand, -WYRM_MAX_STEP, wyrm_sprite_max_step (sprite));

    position = CLAMP (position + step, -8, canvas - 1);
    row->width = y > 0 ? rows[y - 1].width : sprite->pixel_width;
    if (mixed_widths && between (rand, 0, 3) == 0)
      row->width = 1 << between (rand, 0, 2);
    row->left = position + (row->width > 1);
    row->swatch = between (rand, 1, N_SWATCHES);
    row->bits = between (rand, 0, 7) == 0 ? 0 : between (rand, 0, 0xFF);
    for (int bit = 0; bit < WYRM_PLAYER_BITS; bit++) {
      if (row->left + bit * row->width < 0 || row->left + (bit + 1) * row->width > canvas)
        row->bits &= ~(0x80 >> bit);
    }
  }
}

static void
add_clips (GRand *rand, WyrmSprite *sprite)
{
  WyrmClip *all = wyrm_sprite_add_clip (sprite, "all");
  WyrmClip *other = wyrm_sprite_add_clip (sprite, "other");
  const int n_frames = (int) sprite->frames->len;

  for (int i = 0; i < n_frames; i++)
    wyrm_clip_add_step (all, wyrm_sprite_frame (sprite, i)->id, between (rand, 1, 3));

  other->mode = between (rand, WYRM_CLIP_LOOP, WYRM_CLIP_NEXT);
  other->next = other->mode == WYRM_CLIP_NEXT ? all->id : 0;
  for (int n = between (rand, 1, 5); n > 0; n--) {
    const WyrmFrame *frame = wyrm_sprite_frame (sprite, between (rand, 0, n_frames - 1));
    WyrmStep *step = wyrm_clip_add_step (other, frame->id, between (rand, 1, 3));

    step->hold_50hz = between (rand, 0, 2);
    step->flip_h = !sprite->never_flipped && g_rand_boolean (rand);
    step->flip_v = !sprite->never_flipped && g_rand_boolean (rand);
  }
}

WyrmDocument *
wyrm_random_document (guint32 seed, WyrmRandomSpec spec)
{
  g_autoptr (GRand) rand = g_rand_new_with_seed (seed);
  g_autoptr (GError) error = NULL;
  WyrmDocument *document = wyrm_document_new ();
  WyrmShape shape = spec.shape;

  for (int i = 1; i <= N_SWATCHES; i++) {
    const uint8_t ntsc = between (rand, 1, 15) << 4 | i << 1;
    const uint8_t pal = between (rand, 2, 13) << 4 | i << 1;
    const WyrmColor color = { { ntsc, pal, i << 1 }, { false, true, true } };
    g_autofree char *name = g_strdup_printf ("ink %d", i);

    wyrm_document_add_swatch (document, name, color);
  }

  shape.width = given_or (shape.width, between (rand, 8, 56));
  shape.height = given_or (shape.height, between (rand, 1, 44));
  shape.n_players = given_or (shape.n_players, between (rand, 1, 2));
  shape.n_fields = given_or (shape.n_fields, 1);

  WyrmSprite *sprite = wyrm_document_add_sprite (document, wyrm_sprite_new ("random", shape));
  const int tallest = shape.height * 2 <= WYRM_MAX_SCANLINES ? 2 : 1;

  sprite->origin_x = between (rand, 0, shape.width);
  sprite->origin_y = between (rand, 0, shape.height);
  sprite->row_scanlines = given_or (spec.row_scanlines, between (rand, 1, tallest));
  sprite->pixel_width = given_or (spec.pixel_width, 1 << between (rand, 0, 2));
  sprite->never_flipped = spec.never_flipped;
  for (int n = given_or (spec.n_frames, between (rand, 1, 4)); n > 0; n--) {
    WyrmFrame *frame = wyrm_frame_new (shape, sprite->pixel_width, 1);

    for (int i = 0; i < wyrm_frame_n_rows (frame); i += shape.height)
      fill_rows (rand, sprite, spec.mixed_widths, &frame->rows[i]);
    wyrm_sprite_add_frame (sprite, frame);
  }
  add_clips (rand, sprite);

  wyrm_document_validate (document, NULL, &error);
  g_assert_no_error (error);
  return document;
}

WyrmDocument *
wyrm_example_document (const char *name)
{
  g_autofree char *path =
      g_strdup_printf ("%s/data/examples/%s.wyrm", g_test_get_dir (G_TEST_DIST), name);
  g_autoptr (GError) error = NULL;
  WyrmDocument *document = wyrm_document_load (path, &error);

  g_assert_no_error (error);
  return document;
}
