#include "tests/support/wyrm-random-scenes.h"

#include "model/wyrm-validate.h"
#include "tests/support/wyrm-random.h"

const char *const wyrm_arrangement_names[] = { "spread", "line", "heap", "column" };

#define PICK(least, most) g_rand_int_range (rand, least, (most) + 1)

static void
add_frame (GRand *rand, WyrmSprite *sprite, WyrmSwatchId swatch, bool varied)
{
  WyrmFrame *frame = wyrm_frame_new (sprite->shape, sprite->pixel_width, swatch);
  const int left = PICK (0, sprite->shape.width - WYRM_PLAYER_BITS * sprite->pixel_width);

  for (int i = 0; i < wyrm_frame_n_rows (frame); i++) {
    frame->rows[i].left = left;
    frame->rows[i].bits = varied && i > 0 && PICK (0, 5) == 0 ? 0 : PICK (1, 255);
    frame->rows[i].swatch = swatch + i % 2;
  }
  wyrm_sprite_add_frame (sprite, frame);
}

static WyrmSprite *
new_sprite (GRand *rand, const WyrmSceneSpec *spec, WyrmSwatchId swatch)
{
  const int pixel_width = spec->varied ? 1 << PICK (0, 2) : PICK (0, 4) == 0 ? 2 : 1;
  const WyrmShape shape = { WYRM_PLAYER_BITS * pixel_width + (spec->varied ? PICK (0, 3) : 0),
                            PICK (spec->least, spec->most), 1,
                            spec->varied && PICK (0, 15) == 0 ? 2 : 1, WYRM_KIND_PLAYERS };
  WyrmSprite *sprite = wyrm_sprite_new ("thing", shape);
  WyrmClip *clip = wyrm_sprite_add_clip (sprite, "main");
  const int n_frames = shape.height > 16 ? 1 : 2;

  sprite->pixel_width = pixel_width;
  for (int i = 0; i < n_frames; i++)
    add_frame (rand, sprite, swatch, spec->varied);
  for (int i = 0; i < 2; i++)
    wyrm_clip_add_step (clip, wyrm_sprite_frame (sprite, i % n_frames)->id,
                        spec->varied ? PICK (1, 3) : 4);
  if (spec->varied) {
    clip->mode = PICK (WYRM_CLIP_LOOP, WYRM_CLIP_ONCE);
    sprite->row_scanlines = PICK (0, 7) == 0 ? 2 : 1;
    sprite->origin_x = PICK (0, shape.width);
    sprite->origin_y = shape.height / 2 + PICK (-2, 2);
    sprite->origin_y = CLAMP (sprite->origin_y, 0, shape.height);
    wyrm_clip_step (clip, 1)->flip_h = PICK (0, 3) == 0;
    wyrm_clip_step (clip, 1)->flip_v = PICK (0, 3) == 0;
  } else {
    sprite->origin_y = 0;
  }
  return sprite;
}

/* The last step of its last clip launches. */
static WyrmSprite *
new_large_sprite (GRand *rand, const WyrmSceneSpec *spec, WyrmSwatchId swatch)
{
  WyrmRandomSpec art = { { 48, spec->large_rows, 2, 1, WYRM_KIND_PLAYERS },
                         .row_scanlines = 1,
                         .pixel_width = 2 };

  if (spec->varied) {
    art.shape.width = art.pixel_width = 0;
    art.n_frames = spec->large_rows > 64 ? 1 : 0; /* so that it fits a cartridge */
    art.shape.n_fields = PICK (1, 2);
    art.row_scanlines = spec->large_rows < 32 ? PICK (1, 2) : 1;
    art.never_flipped = PICK (0, 5) == 0;
    art.rules.copies = PICK (0, 7) == 0 ? PICK (1, 4) : WYRM_COPIES_ONE;
  }

  g_autoptr (WyrmDocument) source = wyrm_random_document (g_rand_int (rand), art);
  WyrmSprite *sprite = wyrm_sprite_copy (wyrm_document_sprite (source, 0));
  WyrmClip *last = wyrm_sprite_clip (sprite, sprite->clips->len - 1);

  for (guint n = 0; n < sprite->frames->len; n++) {
    WyrmFrame *frame = wyrm_sprite_edit_frame (sprite, n);

    for (int i = 0; i < wyrm_frame_n_rows (frame); i++)
      frame->rows[i].swatch = swatch + frame->rows[i].swatch % 2;
  }
  wyrm_clip_step (last, last->steps->len - 1)->launches = true;
  if (!spec->varied) {
    sprite->origin_x = sprite->shape.width / 2;
    sprite->origin_y = sprite->shape.height / 2;
  }
  return sprite;
}

static WyrmRole
role_of (GRand *rand, const WyrmSceneSpec *spec, int index)
{
  if (index < 2)
    return WYRM_ROLE_SHIP;
  if (spec->varied)
    return PICK (WYRM_ROLE_ENEMY, WYRM_ROLE_SCENERY);
  return index % 2 == 0 ? WYRM_ROLE_ENEMY : WYRM_ROLE_BULLET;
}

static void
place (GRand *rand, const WyrmSceneSpec *spec, int index, WyrmObject *object)
{
  const int sideways = PICK (-spec->speed, spec->speed);

  object->x = PICK (0, WYRM_SCREEN_WIDTH - 1);
  object->y = PICK (0, WYRM_MAX_SCANLINES - 1);
  object->vx = sideways;
  object->vy = PICK (-spec->speed, spec->speed);
  if (spec->arrangement == WYRM_ON_ONE_LINE) {
    object->y = 120;
    object->vy = spec->speed % 2 == 0 ? 0 : spec->speed;
  } else if (spec->arrangement == WYRM_IN_A_HEAP) {
    object->x = PICK (64, 96);
    object->y = PICK (100, 140);
  } else if (spec->arrangement == WYRM_IN_A_COLUMN) {
    const bool crosses = index % 6 == 3;

    object->x = crosses ? object->x : 40;
    object->y = object->y / 3 + (object->role == WYRM_ROLE_BULLET && !crosses ? 110 : 0);
    object->vx = crosses ? MIN (2 * spec->speed, WYRM_MAX_VELOCITY) : 0;
    object->vy = 0;
  }
  if (object->role == WYRM_ROLE_SHIP && !spec->varied) {
    object->x = 76 + 8 * index;
    object->y = 120;
  }
}

WyrmDocument *
wyrm_scenes_new (guint32 seed, WyrmSceneSpec spec)
{
  g_autoptr (GRand) rand = g_rand_new_with_seed (seed);
  g_autoptr (GError) error = NULL;
  WyrmDocument *document = wyrm_document_new ();
  WyrmScene *scene = wyrm_document_add_scene (document, wyrm_scene_new ("scene"));

  for (int i = 0; i < 2 * MAX (spec.n_objects, 1); i++) {
    const uint8_t value = 32 + 2 * i;

    wyrm_document_add_swatch (document, "ink",
                              (WyrmColor){ .value = { value, value, 2 + i % 7 * 2 } });
  }
  for (int i = 0; i < MAX (spec.n_objects, 1); i++) {
    const bool is_large = spec.large_rows > 0 && i == spec.large;
    const WyrmSwatchId swatch = wyrm_document_swatch (document, 2 * i)->id;
    const WyrmSprite *sprite = wyrm_document_add_sprite (
        document, (is_large ? new_large_sprite : new_sprite) (rand, &spec, swatch));
    const int clip = is_large && spec.varied ? PICK (0, 1) : 0;
    WyrmObject object = { sprite->id, wyrm_sprite_clip (sprite, clip)->id,
                          .role = role_of (rand, &spec, i), .favored = is_large && spec.favored };

    place (rand, &spec, i, &object);
    g_array_append_vals (scene->objects, &object, i < spec.n_objects);
  }
  wyrm_document_validate (document, NULL, &error);
  g_assert_no_error (error);
  return document;
}
