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
fill_rows (GRand *rand, const WyrmSprite *sprite, bool mixed_widths, int first_row, WyrmRow *rows)
{
  const WyrmRules *rules = &sprite->rules;
  const int canvas = sprite->shape.width;
  int position = between (rand, -4, canvas - 1);

  if (rules->shifts == WYRM_FIXED)
    position = sprite->frames->len > 0
                   ? wyrm_row_position (&wyrm_sprite_frame (sprite, 0)->rows[first_row])
                   : between (rand, -1, MAX (canvas - wyrm_row_span (rows), 0));

  for (int y = 0; y < sprite->shape.height; y++) {
    WyrmRow *row = &rows[y];
    const int step = between (rand, -WYRM_MAX_STEP, wyrm_sprite_max_step (sprite));

    if (rules->shifts == WYRM_BY_ROW)
      position = CLAMP (position + step, -8, canvas - 1);
    row->width = y > 0 ? rows[y - 1].width : sprite->pixel_width;
    if (mixed_widths && between (rand, 0, 3) == 0)
      row->width = 1 << between (rand, 0, 2);
    row->left = position + (row->width > 1);
    row->swatch = between (rand, 1, N_SWATCHES);
    if (rules->colors == WYRM_FIXED)
      row->swatch = rows[0].swatch;
    if (rules->copies == WYRM_COPIES_BY_ROW && row->width == 1)
      row->copies = (int[]){ 0, 1, 2, 3, 4, 6 }[between (rand, 0, 5)];
    row->bits = between (rand, 0, 7) == 0 ? 0 : between (rand, 0, 0xFF);
    for (int bit = 0; bit < WYRM_PLAYER_BITS; bit++) {
      if (row->left + bit * row->width < 0 ||
          row->left + (bit + 1) * row->width + wyrm_copies_reach (row->copies) > canvas)
        row->bits &= ~(0x80 >> bit);
    }
  }
}

/* For the kinds that are not players. */
static void
fill_whole_rows (GRand *rand, const WyrmSprite *sprite, WyrmFrame *frame)
{
  const WyrmRules *rules = &sprite->rules;
  const int n_pixels = wyrm_shape_n_pixels (sprite->shape), half = n_pixels / 2;
  int swatch = 0, background = 0;

  for (int y = 0; y < sprite->shape.height; y++) {
    uint64_t pixels = 0;

    for (int i = 0; i < n_pixels; i++) {
      const int twin = rules->halves == WYRM_HALVES_MIRROR ? n_pixels - 1 - i : i - half;
      const bool is_free = i < half || rules->halves == WYRM_HALVES_SEPARATE;

      pixels |= (is_free ? (uint64_t) g_rand_boolean (rand) : pixels >> twin & 1) << i;
    }
    /* Backgrounds take other swatches than the pixels, so that every pixel shows. */
    if (y == 0 || rules->colors == WYRM_BY_ROW)
      swatch = between (rand, 1, N_SWATCHES - 2);
    if (y == 0 || rules->background == WYRM_BY_ROW)
      background = between (rand, 0, 2) == 0 ? 0 : between (rand, N_SWATCHES - 1, N_SWATCHES);
    wyrm_frame_set_pixels (frame, y, pixels, swatch);
    if (wyrm_kinds[sprite->shape.kind].has_background)
      wyrm_frame_set_background (frame, y, background);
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

  const WyrmKindInfo *kind = &wyrm_kinds[shape.kind];
  const int copies_room = spec.rules.copies != WYRM_COPIES_ONE ? 64 : 0;

  shape.width = given_or (shape.width,
                          given_or (kind->canvas_widths[0], between (rand, 8, 56) + copies_room));
  shape.height = given_or (shape.height, between (rand, 1, 44));
  shape.n_players =
      given_or (shape.n_players, between (rand, 1, kind->max_players - spec.rules.player));
  shape.n_fields = given_or (shape.n_fields, 1);

  WyrmSprite *sprite = wyrm_document_add_sprite (document, wyrm_sprite_new ("random", shape));
  const int tallest = MIN (kind->max_row_scanlines, WYRM_MAX_SCANLINES / shape.height);

  sprite->origin_x = between (rand, 0, shape.width);
  sprite->origin_y = between (rand, 0, shape.height);
  sprite->row_scanlines = given_or (spec.row_scanlines, between (rand, 1, tallest));
  sprite->pixel_width = given_or (spec.pixel_width, 1 << between (rand, 0, 2));
  if (kind->pixel_width != 0 || copies_room > 0)
    sprite->pixel_width = MAX (kind->pixel_width, 1);
  sprite->never_flipped |= spec.never_flipped;
  sprite->rules = spec.rules;
  for (int n = given_or (spec.n_frames, between (rand, 1, 4)); n > 0; n--) {
    WyrmFrame *frame = wyrm_sprite_new_frame (sprite, 1);

    if (shape.kind != WYRM_KIND_PLAYERS)
      fill_whole_rows (rand, sprite, frame);
    for (int i = 0; shape.kind == WYRM_KIND_PLAYERS && i < wyrm_frame_n_rows (frame);
         i += shape.height)
      fill_rows (rand, sprite, spec.mixed_widths, i, &frame->rows[i]);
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
