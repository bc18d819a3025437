/* Random play, watched from outside: the TIA's writes say what was shown, and every pair of boxes
 * is tested on every frame. */
#include "flicker/wyrm-analysis.h"
#include "tests/support/wyrm-scene-rom-fixture.h"

enum { N = WYRM_SCENE_MAX_OBJECTS, COLUP0 = 0x06, GRP0 = 0x1B, CXCLR = 0x2C };

/* Cycles from a mark to the last WSYNC of its blank, when there is no time to sort or sweep. */
enum { AFTER_METHOD = 319, AFTER_WORK = 81, TO_FIND_LARGE = 28 };

typedef struct {
  WyrmSceneRomFixture *fixture;
  WyrmSceneReference before; /* what the last frame was to show */
  WyrmPlayFigures *figures;
  WyrmDrawnBy drawn_by[N];
  int absence[N], demand[N]; /* of the present absence */
  int longest_absence[N], most_demand[N];
  int touching[N][N]; /* frames running, by friend and foe */
} Watch;

static uint32_t
random_inputs (GRand *rand)
{
  static const uint32_t across[] = { 0, WYRM_INPUT_JOY0_LEFT, WYRM_INPUT_JOY0_RIGHT };
  static const uint32_t along[] = { 0, WYRM_INPUT_JOY0_UP, WYRM_INPUT_JOY0_DOWN };
  uint32_t inputs = across[g_rand_int_range (rand, 0, 3)];

  inputs |= along[g_rand_int_range (rand, 0, 3)];
  inputs |= g_rand_int_range (rand, 0, 3) > 0 ? WYRM_INPUT_JOY0_FIRE : 0;
  inputs |= g_rand_int_range (rand, 0, 10) == 0 ? WYRM_INPUT_SELECT : 0;
  return g_rand_int_range (rand, 0, 16) == 0 ? WYRM_INPUT_RESET : inputs;
}

/* A player shows an object if it has a bitmap on a scanline on which it has the object's colour. */
static void
find_shown (Watch *watch)
{
  const WyrmTrace *trace = &watch->fixture->trace;
  int bits[2] = { 0 }, color[2] = { 0 };

  memset (watch->drawn_by, 0, sizeof watch->drawn_by);
  for (int i = 0; i + 1 < trace->n_writes; i++) {
    const WyrmTraceWrite *write = &trace->writes[i];

    for (int player = 0; player < 2; player++) {
      bits[player] = write->reg == GRP0 + player ? write->value : bits[player];
      color[player] = write->reg == COLUP0 + player ? write->value : color[player];
      if (bits[player] == 0 || write[1].scanline == write->scanline)
        continue;

      const int object = wyrm_scenes_owner (color[player]);

      g_assert_true (object >= 0 && object < watch->fixture->n_objects);
      g_assert_true (watch->before.objects[object].alive);
      watch->drawn_by[object] |= 1 << player;
    }
  }
}

/* The program strobes CXCLR when the method is done, and when the work below the picture is. */
static void
measure_spare (Watch *watch)
{
  const WyrmTvInfo *tv = wyrm_tv_info (watch->fixture->next.tv);
  const WyrmTrace *trace = &watch->fixture->trace;
  const int top = tv->first_row + (tv->rows - WYRM_MAX_SCANLINES) / 2;
  int marks[2] = { 0 }, n_marks = 0;

  for (int i = 0; i < trace->n_writes; i++) {
    if (trace->writes[i].reg == CXCLR) {
      g_assert_cmpint (n_marks, <, 2);
      marks[n_marks++] = trace->writes[i].scanline * WYRM_CYCLES_PER_LINE + trace->writes[i].cycle;
    }
  }
  g_assert_cmpint (n_marks, ==, 2);
  watch->figures->spare_above =
      MIN (watch->figures->spare_above,
           (top - 3) * WYRM_CYCLES_PER_LINE - marks[0] - AFTER_METHOD -
               (watch->fixture->rom->large != WYRM_NO_OBJECT ? TO_FIND_LARGE : 0));
  watch->figures->spare_below =
      MIN (watch->figures->spare_below,
           (tv->scanlines - 3) * WYRM_CYCLES_PER_LINE - marks[1] - AFTER_WORK);
}

/* Twice the bound plus two. */
static int
absence_limit (int demand)
{
  return 2 * ((demand - 1) / 2) + 2;
}

static void
measure_absence (Watch *watch)
{
  const int n_objects = watch->fixture->n_objects;
  WyrmSpan spans[N];
  int scanlines[WYRM_MAX_SCANLINES] = { 0 };

  for (int i = 0; i < n_objects; i++) {
    spans[i] = watch->before.objects[i].alive ? watch->before.objects[i].span : (WyrmSpan){ 0 };
    if (watch->drawn_by[i] != 0 || !watch->before.objects[i].alive ||
        !watch->fixture->next.objects[i].alive)
      watch->absence[i] = watch->demand[i] = 0;
    else
      watch->absence[i]++;
  }
  wyrm_raise_demand (spans, n_objects, WYRM_KERNEL_GAP, scanlines, watch->demand);
  for (int i = 0; i < n_objects; i++) {
    if (watch->before.objects[i].alive)
      watch->most_demand[i] = MAX (watch->most_demand[i], watch->demand[i]);
    watch->longest_absence[i] = MAX (watch->longest_absence[i], watch->absence[i]);
    watch->figures->n_absences += watch->absence[i] == 1;
    watch->figures->n_long += watch->absence[i] == absence_limit (watch->demand[i]) + 1;
  }
}

static bool
touch (const WyrmSceneObject *a, const WyrmSceneObject *b)
{
  return a->alive && b->alive && a->left < b->left + b->width && b->left < a->left + a->width &&
         a->top < b->top + b->height && b->top < a->top + a->height;
}

static bool
can_hit (WyrmRole ally, WyrmRole foe)
{
  return (ally == WYRM_ROLE_SHIP && foe == WYRM_ROLE_ENEMY_BULLET) ||
         ((ally == WYRM_ROLE_SHIP || ally == WYRM_ROLE_BULLET) && foe == WYRM_ROLE_ENEMY);
}

static void
count_collisions (Watch *watch)
{
  const WyrmSceneRomFixture *fixture = watch->fixture;
  const WyrmSceneObject *now = fixture->next.objects;
  int n_killed = 0;

  for (int i = 0; i < fixture->n_objects; i++)
    n_killed += wyrm_scene_object (fixture->next.scene, i)->role == WYRM_ROLE_ENEMY &&
                watch->before.objects[i].alive && !now[i].alive;
  watch->figures->n_hits += n_killed;
  for (int ally = 0; ally < fixture->n_objects; ally++) {
    for (int foe = 0; foe < fixture->n_objects; foe++) {
      int *frames = &watch->touching[ally][foe];

      if (!can_hit (wyrm_scene_object (fixture->next.scene, ally)->role,
                    wyrm_scene_object (fixture->next.scene, foe)->role))
        continue;
      if (touch (&now[ally], &now[foe])) {
        ++*frames;
        continue;
      }
      /* A bullet that is gone without killing anything has left the screen. */
      if (*frames > 0 && now[foe].alive && (now[ally].alive || n_killed == 0)) {
        watch->figures->n_missed++;
        watch->figures->longest_missed = MAX (watch->figures->longest_missed, *frames);
      }
      *frames = 0;
    }
  }
}

static void
play_frame (Watch *watch, uint32_t inputs)
{
  static uint8_t screen[WYRM_MAX_SCREEN_ROWS * WYRM_SCREEN_WIDTH];
  WyrmSceneRomFixture *fixture = watch->fixture;

  watch->before = fixture->next;
  wyrm_scene_rom_fixture_run (fixture, inputs, 1);
  watch->figures->n_frames++;

  find_shown (watch);
  wyrm_scene_reference_draw (&watch->before, watch->drawn_by, screen);
  wyrm_scene_rom_fixture_assert_picture (fixture, screen);
  measure_spare (watch);
  measure_absence (watch);
  if (fixture->next.frame > 0) {
    count_collisions (watch);
  } else {
    memset (watch->touching, 0, sizeof watch->touching);
    memset (watch->absence, 0, sizeof watch->absence);
  }
}

void
wyrm_scene_rom_fixture_play (WyrmSceneRomFixture *fixture, guint32 seed, int n_frames,
                             WyrmPlayFigures *figures)
{
  g_autoptr (GRand) rand = g_rand_new_with_seed (seed);
  Watch watch = { .fixture = fixture, .figures = figures };
  uint32_t inputs = 0;

  for (int frame = 0, left = 0; frame < n_frames; frame++, left--) {
    if (left == 0) {
      inputs = random_inputs (rand);
      left = inputs == WYRM_INPUT_RESET ? 2 : g_rand_int_range (rand, 1, 40);
    }
    play_frame (&watch, inputs);
  }
  for (int i = 0; i < fixture->n_objects; i++) {
    figures->longest_absence = MAX (figures->longest_absence, watch.longest_absence[i]);
    if (i == fixture->rom->large)
      figures->longest_large_absence =
          MAX (figures->longest_large_absence, watch.longest_absence[i]);
    figures->absence_margin = MIN (figures->absence_margin,
                                   absence_limit (watch.most_demand[i]) - watch.longest_absence[i]);
  }
}
