/* The test ROM's fireball. The fixture compares every frame with direct drawing, and counts its
 * lines.
 */
#include "tests/support/wyrm-sprite-rom-fixture.h"

#define JOY(name) WYRM_INPUT_JOY0_##name

enum { N_KERNELS = 8, DRAGON_FLY = 1, DRAGON_BREATHE = 2 };

/* A sprite for each kernel, in cartridges of every size. Its first clip launches at once. */
static WyrmDocument *
launching_document (int kernel)
{
  static const int n_frames[N_KERNELS] = { 2, 22, 22, 40, 2, 5, 2, 2 };
  const WyrmRandomSpec spec = { .shape = { 40, 36, 1 + kernel / 2 % 2, .n_fields = 1 + kernel / 7 },
                                n_frames[kernel],
                                1 + kernel % 2 };
  WyrmDocument *document = kernel < 4 ? wyrm_random_document (kernel, spec)
                                      : wyrm_sprite_rom_fixture_widths_document (kernel, spec);
  WyrmClip *clip = wyrm_sprite_clip (wyrm_document_sprite (document, 0), 0);

  for (guint i = 0; i < clip->steps->len; i += 3) {
    wyrm_clip_step (clip, i)->launches = true;
    wyrm_clip_step (clip, i)->launch_x = (int16_t) (7 * i - 20);
    wyrm_clip_step (clip, i)->launch_y = (int16_t) (5 * i - 40);
  }
  if (kernel % 3 == 1)
    document->background = (WyrmColor){ .value = { 0x9E, 0xBE, 0x0E } };
  return document;
}

static WyrmRomState
run_until_launch (WyrmSpriteRomFixture *fixture, uint32_t inputs)
{
  for (int i = 0; i < 60 && !wyrm_sprite_rom_fixture_state (fixture).fireball.flying; i++)
    wyrm_sprite_rom_fixture_run (fixture, inputs);
  g_assert_true (wyrm_sprite_rom_fixture_state (fixture).fireball.flying);
  return wyrm_sprite_rom_fixture_state (fixture);
}

/* The dragon's mouth is 12 clocks ahead of its origin and 12 lines above, at position 4. */
static void
test_eight_ways (void)
{
  static const uint32_t ways[] = {
    JOY (RIGHT), JOY (RIGHT) | JOY (UP),  JOY (UP),   JOY (LEFT) | JOY (UP),
    JOY (LEFT),  JOY (LEFT) | JOY (DOWN), JOY (DOWN), JOY (RIGHT) | JOY (DOWN),
  };
  g_autoptr (WyrmDocument) document = wyrm_example_document ("dragon");

  for (int way = 0; way < 8; way++) {
    g_autoptr (WyrmSpriteRomFixture) fixture =
        wyrm_sprite_rom_fixture_new (document, (WyrmRomOptions){ .tv = way % WYRM_N_TVS });
    const bool up = ways[way] & JOY (UP), left = ways[way] & JOY (LEFT);
    WyrmPlacement placement;

    /* A tap is enough: the aim is remembered. */
    wyrm_sprite_rom_fixture_run (fixture, ways[way] | JOY (FIRE));

    const WyrmRomState state = run_until_launch (fixture, way % 2 ? ways[way] : 0);

    wyrm_rom_placement (fixture->rom, &state, &placement);
    g_assert_true (state.playhead.clip == DRAGON_BREATHE && state.playhead.position == 4);
    g_assert_cmpint (state.fireball.mover.velocity, ==, 6 << 5 | 4 * way);
    g_assert_cmpint (placement.flip_v, ==, up);
    g_assert_cmpint (state.fireball.mover.x + 2, ==, placement.x + (left ? -12 : 12));
    g_assert_cmpint (state.fireball.mover.y + 3, ==, placement.y + (up ? 12 : -12));
  }
}

static void
test_facing_and_after (void)
{
  g_autoptr (WyrmDocument) document = wyrm_example_document ("dragon");
  g_autoptr (WyrmSpriteRomFixture) fixture =
      wyrm_sprite_rom_fixture_new (document, (WyrmRomOptions){ 0 });

  wyrm_sprite_rom_fixture_run (fixture, JOY (LEFT));
  g_assert_cmpint (run_until_launch (fixture, JOY (FIRE)).fireball.mover.velocity % 32, ==, 16);

  /* Holding fire does not repeat. */
  for (int i = 0; i < 70; i++)
    wyrm_sprite_rom_fixture_run (fixture, JOY (FIRE) | (i == 0 ? JOY (UP) : 0));

  const WyrmRomState state = wyrm_sprite_rom_fixture_state (fixture);

  g_assert_cmpuint (state.playhead.clip, ==, DRAGON_FLY);
  g_assert_true (state.fireball.flying && !state.fireball.firing && !state.upside_down);
  wyrm_sprite_rom_fixture_run (fixture, WYRM_INPUT_RESET);
  g_assert_false (wyrm_sprite_rom_fixture_state (fixture).fireball.flying);
}

static void
test_looping_clip_plays_once (void)
{
  g_autoptr (WyrmDocument) document = wyrm_example_document ("dragon");
  WyrmClip *clip = wyrm_sprite_find_clip (wyrm_document_sprite (document, 0), DRAGON_BREATHE);

  clip->next = 0;
  for (clip->mode = WYRM_CLIP_LOOP; clip->mode <= WYRM_CLIP_ONCE; clip->mode++) {
    g_autoptr (WyrmSpriteRomFixture) fixture =
        wyrm_sprite_rom_fixture_new (document, (WyrmRomOptions){ 0 });

    for (int i = 0; i < wyrm_clip_duration (clip, WYRM_TV_NTSC); i++) {
      wyrm_sprite_rom_fixture_run (fixture, i == 0 ? JOY (FIRE) : 0);
      g_assert_cmpuint (wyrm_sprite_rom_fixture_state (fixture).playhead.clip, ==, DRAGON_BREATHE);
    }
    wyrm_sprite_rom_fixture_run (fixture, 0);
    g_assert_cmpuint (wyrm_sprite_rom_fixture_state (fixture).playhead.clip, ==, DRAGON_FLY);
  }
}

static void
test_chosen_clip_fires (void)
{
  g_autoptr (WyrmDocument) document = launching_document (0);
  WyrmClip *second = wyrm_sprite_clip (wyrm_document_sprite (document, 0), 1);

  wyrm_clip_step (second, 0)->launches = true;

  g_autoptr (WyrmSpriteRomFixture) fixture =
      wyrm_sprite_rom_fixture_new (document, (WyrmRomOptions){ 0 });

  wyrm_sprite_rom_fixture_run (fixture, WYRM_INPUT_SELECT);
  g_assert_cmpuint (run_until_launch (fixture, JOY (FIRE)).playhead.clip, ==, second->id);
}

static void
test_only_fire_launches (void)
{
  g_autoptr (WyrmDocument) launching = launching_document (0);
  g_autoptr (WyrmDocument) unarmed = wyrm_random_document (1, (WyrmRandomSpec){ 0 });
  g_autoptr (WyrmSpriteRomFixture) idle =
      wyrm_sprite_rom_fixture_new (launching, (WyrmRomOptions){ 0 });
  g_autoptr (WyrmSpriteRomFixture) firing =
      wyrm_sprite_rom_fixture_new (unarmed, (WyrmRomOptions){ 0 });

  for (int i = 0; i < 16; i++) {
    wyrm_sprite_rom_fixture_run (idle, i == 9 ? WYRM_INPUT_SELECT : 0);
    wyrm_sprite_rom_fixture_run (firing, i % 2 ? JOY (FIRE) | JOY (UP) : 0);
    g_assert_false (wyrm_sprite_rom_fixture_state (idle).fireball.flying);
    g_assert_false (wyrm_sprite_rom_fixture_state (firing).fireball.flying);
  }
}

static void
test_relink_keeps_it_flying (void)
{
  g_autoptr (WyrmDocument) first = launching_document (0);
  g_autoptr (WyrmSpriteRomFixture) steady =
      wyrm_sprite_rom_fixture_new (first, (WyrmRomOptions){ 0 });
  g_autoptr (WyrmSpriteRomFixture) edited =
      wyrm_sprite_rom_fixture_new (first, (WyrmRomOptions){ 0 });

  run_until_launch (steady, JOY (FIRE) | JOY (UP) | JOY (LEFT));
  run_until_launch (edited, JOY (FIRE) | JOY (UP) | JOY (LEFT));
  for (int kernel = 0; kernel < N_KERNELS; kernel++) {
    g_autoptr (WyrmDocument) document = launching_document (kernel);
    const WyrmRomState before = wyrm_sprite_rom_fixture_state (edited);

    wyrm_sprite_rom_fixture_relink (edited, document, &before);
    g_assert_cmpint (wyrm_sprite_rom_fixture_state (edited).fireball.firing, ==,
                     before.fireball.firing);
    wyrm_sprite_rom_fixture_run (edited, kernel == 0 ? WYRM_INPUT_SELECT : 0);
    wyrm_sprite_rom_fixture_run (steady, kernel == 0 ? WYRM_INPUT_SELECT : 0);

    const WyrmMover one = wyrm_sprite_rom_fixture_state (steady).fireball.mover;
    const WyrmMover other = wyrm_sprite_rom_fixture_state (edited).fireball.mover;

    g_assert_true (one.x == other.x && one.y == other.y && one.fractions == other.fractions);
  }
}

/* Folds an unbounded path between two walls, in sixteenths. */
static int
fold (double position, int first, int n_places)
{
  const int span = 16 * n_places;
  const int along = (((int) (16 * position) - 16 * first) % (2 * span) + 2 * span) % (2 * span);

  return 16 * first + (along < span ? along : 2 * span - 1 - along);
}

/* Moves the plotted path on from one state, and asserts that the next is on it, bounces and all. */
static void
assert_on_path (const WyrmSpriteRomFixture *fixture, WyrmMover *path, const WyrmRomState *before,
                const WyrmRomState *after)
{
  const bool slow = wyrm_tv_info (fixture->tv)->is_50hz;
  WyrmMotionTable table;

  wyrm_motion_table_init (&table, &fixture->document->motion, fixture->tv, true);
  wyrm_mover_advance (path, &table, before->fireball.beat + before->field + 1);
  /* 4 x 6 pixels, in columns 8 to 159 and the lines to fly in. */
  g_assert_cmpint (16 * wyrm_mover_x (&after->fireball.mover), ==,
                   fold (wyrm_mover_x (path), 8, 149));
  g_assert_cmpint (16 * wyrm_mover_y (&after->fireball.mover), ==,
                   fold (wyrm_mover_y (path), slow ? 20 : 17, slow ? 223 : 187));
}

/* Each starts near the corner that it is heading for. */
static void
test_every_velocity (void)
{
  g_autoptr (WyrmDocument) document = launching_document (0);

  document->motion = (WyrmMotion){ { 0, 5, 23, 48, 70, 101, 199, 256 }, 1 };
  for (WyrmTv tv = WYRM_TV_NTSC; tv <= WYRM_TV_PAL; tv++) {
    g_autoptr (WyrmSpriteRomFixture) fixture =
        wyrm_sprite_rom_fixture_new (document, (WyrmRomOptions){ .tv = tv });

    for (int velocity = 0; velocity < 256; velocity++) {
      WyrmRomState state = wyrm_sprite_rom_fixture_state (fixture);
      WyrmMover path = { (velocity + 8) & 16 ? 10 : 154, velocity & 16 ? 200 + 39 * (int) tv : 22,
                         velocity * 7, velocity };

      state.fireball.flying = true;
      state.fireball.mover = path;
      wyrm_rom_write_state (fixture->rom, &state, fixture->console.ram);
      for (int i = 0; i < 9; i++) {
        const WyrmRomState before = state;

        wyrm_sprite_rom_fixture_run (fixture, 0);
        state = wyrm_sprite_rom_fixture_state (fixture);
        assert_on_path (fixture, &path, &before, &state);
      }
    }
  }
}

/* Every line and column, past a sprite that is at the top, the bottom and between, both ways up. */
static void
test_anywhere (void)
{
  g_autoptr (GString) carts = g_string_new (NULL);

  for (int kernel = 0; kernel < N_KERNELS; kernel++) {
    g_autoptr (WyrmDocument) document = launching_document (kernel);
    g_autoptr (WyrmSpriteRomFixture) fixture =
        wyrm_sprite_rom_fixture_new (document, (WyrmRomOptions){ .tv = kernel % 3 });
    g_autoptr (GRand) rand = g_rand_new_with_seed (kernel);
    WyrmRomState state = wyrm_sprite_rom_fixture_state (fixture);

    g_string_append (carts, fixture->rom->cart);
    for (int n = 0; n < 250; n++) {
      state.fireball = (WyrmFireball){ .flying = true, .mover = { .x = n % 160, .y = n } };
      state.x = n % 2 ? n : 80;
      state.y = n + g_rand_int_range (rand, -50, 50);
      state.facing_left = g_rand_boolean (rand);
      state.upside_down = g_rand_boolean (rand);
      wyrm_sprite_rom_fixture_show (fixture, &state);
    }
    for (int n = 0; n < 100; n++)
      wyrm_sprite_rom_fixture_run (fixture, g_rand_int (rand) & ~(n % 8 ? WYRM_INPUT_RESET : 0));
  }
  for (int i = 0; i < 4; i++)
    g_assert_nonnull (strstr (carts->str, (const char *[]){ "4K", "F8", "F6", "F4" }[i]));
}

/* The most work that one overscan can have: a clip ends, SELECT starts another, fire starts a third
 * and launches, and the last fireball bounces on both axes. */
static void
test_busiest_frame (void)
{
  g_autoptr (WyrmDocument) document = launching_document (3);
  const WyrmClip *clip = wyrm_sprite_clip (wyrm_document_sprite (document, 0), 0);
  g_autoptr (WyrmSpriteRomFixture) fixture =
      wyrm_sprite_rom_fixture_new (document, (WyrmRomOptions){ 0 });
  WyrmRomState state = wyrm_sprite_rom_fixture_state (fixture);

  state.playhead = (WyrmPlayhead){ clip->id, wyrm_clip_length (clip) - 1, 9 };
  state.fireball = (WyrmFireball){ true, { 0, 0, 0, 7 << 5 | 12 }, 0, true, 0, clip->id };
  fixture->console.inputs = JOY (UP) | JOY (DOWN) | JOY (LEFT) | JOY (RIGHT) | JOY (FIRE) |
                            WYRM_INPUT_SELECT | WYRM_INPUT_LEFT_A;
  wyrm_sprite_rom_fixture_show (fixture, &state);
  g_assert_cmphex (wyrm_sprite_rom_fixture_state (fixture).fireball.mover.velocity, ==,
                   6 << 5 | 16);
}

static void
fire_in_stella (const WyrmSpriteRomFixture *fixture, uint32_t aim, int n_frames)
{
  const WyrmOracleOptions options = { wyrm_tv_info (fixture->tv)->id,
                                      2,
                                      n_frames,
                                      aim | JOY (FIRE),
                                      fixture->console.cart.type,
                                      .hostile = true };
  g_autoptr (GError) error = NULL;
  g_autoptr (GPtrArray) frames = wyrm_oracle_run_stella (fixture->rom->bytes, &options, &error);
  WyrmMover path = { 0 };

  g_assert_no_error (error);
  for (guint i = 1; i < frames->len; i++) {
    const WyrmOracleFrame *last = frames->pdata[i - 1], *shown = frames->pdata[i];
    const WyrmRomState before = wyrm_rom_read_state (fixture->rom, last->ram);
    const WyrmRomState after = wyrm_rom_read_state (fixture->rom, shown->ram);

    wyrm_sprite_rom_fixture_assert_shows (fixture, &shown->frame, &before);
    g_assert_true (after.fireball.flying);
    if (i == 1 || after.fireball.firing)
      path = after.fireball.mover;
    else
      assert_on_path (fixture, &path, &before, &after);
  }
}

static void
test_dasm_and_stella (void)
{
  static const uint32_t aims[] = { JOY (UP) | JOY (LEFT), JOY (DOWN) | JOY (RIGHT), JOY (UP),
                                   JOY (DOWN) | JOY (LEFT) };

  for (int kernel = 0; kernel < N_KERNELS; kernel++) {
    g_autoptr (WyrmDocument) document = launching_document (kernel);

    document->motion.fireball = 7 - kernel % 7;

    g_autoptr (WyrmSpriteRomFixture) fixture =
        wyrm_sprite_rom_fixture_new (document, (WyrmRomOptions){ .tv = (kernel + kernel / 4) % 4 });
    g_autofree char *source =
        wyrm_sprite_rom_fixture_export_text (document, WYRM_FORMAT_ROM_SOURCE, fixture->tv);
    g_autoptr (GError) error = NULL;
    g_autoptr (GBytes) assembled = wyrm_oracle_assemble (source, NULL, &error);

    g_assert_no_error (error);
    g_assert_true (g_bytes_equal (assembled, fixture->rom->bytes));
    if (wyrm_oracle_require_stella ())
      fire_in_stella (fixture, aims[kernel % 4], 70);
  }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/play/eight-ways", test_eight_ways);
  g_test_add_func ("/play/facing-and-after", test_facing_and_after);
  g_test_add_func ("/play/looping-clip-plays-once", test_looping_clip_plays_once);
  g_test_add_func ("/play/chosen-clip-fires", test_chosen_clip_fires);
  g_test_add_func ("/play/only-fire-launches", test_only_fire_launches);
  g_test_add_func ("/play/relink", test_relink_keeps_it_flying);
  g_test_add_func ("/play/busiest-frame", test_busiest_frame);
  g_test_add_func ("/sweep/every-velocity", test_every_velocity);
  g_test_add_func ("/sweep/anywhere", test_anywhere);
  g_test_add_func ("/sweep/dasm-and-stella", test_dasm_and_stella);
  return g_test_run ();
}
