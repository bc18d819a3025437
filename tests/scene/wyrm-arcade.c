#include "tests/scene/wyrm-arcade.h"

#include "model/wyrm-draw.h"

enum { HMOVE_BAR = 8 };

static void
read_objects (WyrmArcade *arcade, bool restarted)
{
  arcade->frame = restarted ? 0 : arcade->frame + 1;
  arcade->background = wyrm_scene_rom_background (arcade->rom, arcade->console.ram);
  for (int i = 0; i < arcade->n_objects; i++) {
    const WyrmObject *object = wyrm_scene_object (arcade->scene, i);

    arcade->objects[i] = wyrm_scene_rom_object (arcade->rom, arcade->console.ram, i);
    if (restarted)
      arcade->playheads[i] = (WyrmPlayhead){ .clip = object->clip };
    else
      wyrm_playhead_advance (&arcade->playheads[i],
                             wyrm_document_find_sprite (arcade->document, object->sprite),
                             arcade->tv);
  }
}

WyrmArcade *
wyrm_arcade_new (const WyrmDocument *document, WyrmTv tv, WyrmMethod method)
{
  static uint32_t seed;
  const WyrmConsoleOptions power_on = { .cart = WYRM_CART_F8,
                                        .fifty_hertz = wyrm_tv_info (tv)->is_50hz,
                                        .hostile_seed = ++seed };
  g_autoptr (GError) error = NULL;
  WyrmArcade *arcade = g_new0 (WyrmArcade, 1);

  arcade->document = document;
  arcade->scene = wyrm_document_scene (document, 0);
  arcade->n_objects = (int) arcade->scene->objects->len;
  arcade->tv = tv;
  arcade->rom = wyrm_scene_rom_link (document, arcade->scene, tv, method, &error);
  g_assert_no_error (error);
  g_assert_cmpint (wyrm_console_load (&arcade->console, g_bytes_get_data (arcade->rom->bytes, NULL),
                                      g_bytes_get_size (arcade->rom->bytes), &power_on),
                   ==, WYRM_ROM_OK);
  wyrm_console_run_frame (&arcade->console, NULL);
  read_objects (arcade, true);
  return arcade;
}

void
wyrm_arcade_free (WyrmArcade *arcade)
{
  wyrm_scene_rom_free (arcade->rom);
  g_free (arcade);
}

void
wyrm_arcade_run (WyrmArcade *arcade, uint32_t inputs, int n_frames)
{
  for (int i = 0; i < n_frames; i++) {
    arcade->console.inputs = inputs;
    wyrm_console_run_frame (&arcade->console, &arcade->trace);
    g_assert_cmpint (arcade->console.frame.scanlines, ==,
                     wyrm_tv_info (arcade->tv)->is_50hz ? 312 : 262);
    /* The switches are read on every second frame. */
    read_objects (arcade, inputs & WYRM_INPUT_RESET && arcade->frame % 2 == 0);
  }
}

static void
draw_object (const WyrmArcade *arcade, int index, int top, uint8_t *screen)
{
  const WyrmSprite *sprite = wyrm_document_find_sprite (
      arcade->document, wyrm_scene_object (arcade->scene, index)->sprite);
  const WyrmStep *step = wyrm_playhead_step (&arcade->playheads[index], sprite);
  const WyrmPlacement placement = { arcade->tv,
                                    arcade->frame % sprite->shape.n_fields,
                                    arcade->objects[index].x,
                                    arcade->objects[index].y + top,
                                    step->flip_h,
                                    step->flip_v };

  wyrm_draw_on_screen (arcade->document, sprite, wyrm_sprite_find_frame (sprite, step->frame),
                       &placement, screen, wyrm_tv_info (arcade->tv)->rows);
}

void
wyrm_arcade_draw (const WyrmArcade *arcade, const WyrmDrawnBy *drawn_by, uint8_t *screen)
{
  const gsize rows = wyrm_tv_info (arcade->tv)->rows, top = (rows - WYRM_MAX_SCANLINES) / 2;

  /* The background begins one line early. */
  memset (screen, 0, rows * WYRM_SCREEN_WIDTH);
  memset (&screen[(top - 1) * WYRM_SCREEN_WIDTH], arcade->background,
          (gsize) (WYRM_MAX_SCANLINES + 1) * WYRM_SCREEN_WIDTH);
  for (WyrmDrawnBy player = WYRM_BY_P1; player >= WYRM_BY_P0; player--) {
    for (int i = 0; i < arcade->n_objects; i++) {
      if (drawn_by[i] == player)
        draw_object (arcade, i, (int) top, screen);
    }
  }
  for (gsize row = 0; row < rows; row++)
    memset (&screen[row * WYRM_SCREEN_WIDTH], 0, HMOVE_BAR);
}

void
wyrm_arcade_assert_picture (const WyrmArcade *arcade, const uint8_t *screen)
{
  const WyrmVideoFrame *frame = &arcade->console.frame;
  int at = 0;

  if (memcmp (frame->pixels, screen, (gsize) frame->rows * WYRM_SCREEN_WIDTH) == 0)
    return;
  while (frame->pixels[at] == screen[at])
    at++;
  g_error ("frame %u, row %d, column %d is $%02X, not $%02X", frame->number, at / WYRM_SCREEN_WIDTH,
           at % WYRM_SCREEN_WIDTH, frame->pixels[at], screen[at]);
}
