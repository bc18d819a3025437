#include "edit/wyrm-template.h"

#include "edit/wyrm-template-art.h"
#include "solve/fit/wyrm-solver.h"

#include <glib/gi18n.h>

enum { FIRST_HOLD = 6 };

static const struct {
  const char *name, *description;
  WyrmShape shape;
  int pixel_width;
  const char *art;
} templates[WYRM_N_TEMPLATES] = {
  [WYRM_TEMPLATE_BLANK] = { N_ ("Blank"),
                            N_ ("Two double-width players on an empty canvas"),
                            { 40, 36, 2, 1 },
                            2,
                            NULL },
  [WYRM_TEMPLATE_EIGHT_BIT] = { N_ ("8-Bit Sprite"),
                                N_ ("One player, eight pixels across"),
                                { 8, 16, 1, 1 },
                                1,
                                wyrm_art_eight_bit },
  [WYRM_TEMPLATE_SHIFTED] = { N_ ("Shifted Sprite"),
                              N_ ("One player whose rows slide sideways"),
                              { 32, 28, 1, 1 },
                              2,
                              wyrm_art_shifted },
  [WYRM_TEMPLATE_WINGS] = { N_ ("Wings over Body"),
                            N_ ("P0 is the wings, and P1 leans the other way"),
                            { 40, 36, 2, 1 },
                            2,
                            wyrm_art_wings },
  [WYRM_TEMPLATE_V] = { N_ ("V of Two Tones"),
                        N_ ("The head in one player, the tail in the other, the wings in both"),
                        { 48, 32, 2, 1 },
                        2,
                        wyrm_art_v },
  [WYRM_TEMPLATE_FLICKER] = { N_ ("Flicker Sprite"),
                              N_ ("Two fields alternate, for twice the width"),
                              { 64, 28, 2, 2 },
                              2,
                              wyrm_art_flicker },
  [WYRM_TEMPLATE_SCENE] = { N_ ("Scene"),
                            N_ ("A ship and a row of enemies, for the flicker lab"),
                            { 8, 8, 1, 1 },
                            1,
                            wyrm_art_enemy },
};

const char *
wyrm_template_name (WyrmTemplate kind)
{
  return _ (templates[kind].name);
}

const char *
wyrm_template_description (WyrmTemplate kind)
{
  return _ (templates[kind].description);
}

WyrmSprite *
wyrm_template_add_blank_sprite (WyrmDocument *document, const char *name, WyrmShape shape,
                                int pixel_width)
{
  WyrmSprite *sprite = wyrm_document_add_sprite (document, wyrm_sprite_new (name, shape));
  WyrmFrame *frame = wyrm_frame_new (shape, pixel_width, 0);

  sprite->pixel_width = pixel_width;
  for (int i = 0; i < wyrm_frame_n_rows (frame); i++) {
    const guint player = i / shape.height % shape.n_players;

    frame->rows[i].swatch = wyrm_document_swatch (document, player % document->swatches->len)->id;
  }
  wyrm_clip_add_step (wyrm_sprite_add_clip (sprite, _ ("main")),
                      wyrm_sprite_add_frame (sprite, frame), FIRST_HOLD);
  return sprite;
}

/* Fits a blank sprite's frame to a picture of its size. */
static void
paint_art (const WyrmDocument *document, WyrmSprite *sprite, const char *art)
{
  const size_t n_cells = strlen (art);
  const WyrmSolveOptions options = wyrm_solve_options (sprite);
  g_autoptr (WyrmSolver) solver = wyrm_solver_new ();
  g_autofree WyrmCell *sketch = g_new0 (WyrmCell, n_cells);

  for (size_t i = 0; i < n_cells; i++) {
    const WyrmSwatchId ink = art[i] == '.' ? 0 : wyrm_document_swatch (document, art[i] == 'y')->id;

    sketch[i] = wyrm_cell (ink, ink);
  }
  wyrm_solver_fit (solver, wyrm_sprite_edit_frame (sprite, 0), sketch, &options);
}

static void
place_object (WyrmScene *scene, const WyrmSprite *sprite, WyrmObject object)
{
  object.sprite = sprite->id;
  object.clip = wyrm_sprite_clip (sprite, 0)->id;
  g_array_append_val (scene->objects, object);
}

static void
add_scene (WyrmDocument *document, WyrmSprite *enemy)
{
  WyrmSprite *ship = wyrm_template_add_blank_sprite (document, _ ("ship"), enemy->shape, 1);
  WyrmSprite *shot = wyrm_template_add_blank_sprite (
      document, _ ("shot"), (WyrmShape){ 2, 4, 1, 1, WYRM_KIND_PLAYERS }, 1);
  WyrmScene *scene = wyrm_document_add_scene (document, wyrm_scene_new (_ ("scene")));

  paint_art (document, ship, wyrm_art_ship);
  paint_art (document, shot, wyrm_art_shot);
  place_object (scene, ship, (WyrmObject){ .x = 80, .y = 160, .role = WYRM_ROLE_SHIP });
  for (int i = 0; i < 5; i++)
    place_object (
        scene, enemy,
        (WyrmObject){ .x = 32 + 24 * i, .y = 40 + 4 * i, .vx = 4, .role = WYRM_ROLE_ENEMY });
  for (int i = 0; i < 2; i++)
    place_object (scene, shot,
                  (WyrmObject){ .x = 80, .y = 100 + 30 * i, .vy = -32, .role = WYRM_ROLE_BULLET });
}

WyrmDocument *
wyrm_template_new (WyrmTemplate kind)
{
  static const struct {
    const char *name;
    uint8_t value;
  } inks[] = {
    { N_ ("red"), 0x44 },
    { N_ ("yellow"), 0x1C },
    { N_ ("green"), 0xC6 },
    { N_ ("white"), 0x0E },
  };
  WyrmDocument *document = wyrm_document_new ();
  const WyrmShape shape = templates[kind].shape;

  for (size_t i = 0; i < G_N_ELEMENTS (inks); i++)
    wyrm_document_add_swatch (document, _ (inks[i].name),
                              wyrm_color_from_value (WYRM_ENCODING_NTSC, inks[i].value));

  const char *name = kind == WYRM_TEMPLATE_SCENE ? _ ("enemy") : _ ("sprite");
  WyrmSprite *sprite =
      wyrm_template_add_blank_sprite (document, name, shape, templates[kind].pixel_width);

  if (templates[kind].art != NULL)
    paint_art (document, sprite, templates[kind].art);
  if (kind == WYRM_TEMPLATE_SCENE)
    add_scene (document, sprite);
  return document;
}
