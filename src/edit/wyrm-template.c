#include "edit/wyrm-template.h"

#include <glib/gi18n.h>

enum { FIRST_HOLD = 6, MAX_BANDS = 6 };

/* Rows of one player that share their bits and move by the same step. Bands follow each other from
 * row `top` down; the player waits at the first above them, and at the last below. */
typedef struct {
  int rows, left, step;
  uint8_t bits;
} Band;

typedef struct {
  int top;
  Band bands[MAX_BANDS];
} Track;

static const struct {
  const char *name, *description;
  WyrmShape shape;
  int pixel_width;
  Track tracks[WYRM_MAX_FIELDS * WYRM_MAX_PLAYERS];
} templates[WYRM_N_TEMPLATES] = {
  [WYRM_TEMPLATE_BLANK] = { N_ ("Blank"),
                            N_ ("Two double-width players on an empty canvas"),
                            { 40, 36, 2, 1 },
                            2,
                            { { 0 } } },
  [WYRM_TEMPLATE_EIGHT_BIT] = { N_ ("8-Bit Sprite"),
                                N_ ("One player, eight pixels across"),
                                { 8, 16, 1, 1 },
                                1,
                                { { 2,
                                    { { 2, 0, 0, 0x3C },
                                      { 2, 0, 0, 0x7E },
                                      { 2, 0, 0, 0xDB },
                                      { 3, 0, 0, 0xFF },
                                      { 3, 0, 0, 0xA5 } } } } },
  [WYRM_TEMPLATE_SHIFTED] = { N_ ("Shifted Sprite"),
                              N_ ("One player whose rows slide sideways"),
                              { 32, 28, 1, 1 },
                              2,
                              { { 2,
                                  { { 4, 13, -2, 0x7E },
                                    { 4, 5, -1, 0x7C },
                                    { 8, 2, 1, 0x7C },
                                    { 4, 10, 0, 0x3C },
                                    { 4, 9, -2, 0x38 } } } } },
  [WYRM_TEMPLATE_WINGS] = { N_ ("Wings over Body"),
                            N_ ("P0 is the wings, and P1 leans the other way"),
                            { 40, 36, 2, 1 },
                            2,
                            { { 3, { { 5, 0, 1, 0x7C }, { 8, 5, 1, 0xFF }, { 5, 12, 1, 0x7C } } },
                              { 6,
                                { { 4, 23, 0, 0x3F },
                                  { 8, 22, -1, 0x38 },
                                  { 7, 14, -1, 0x7E },
                                  { 7, 6, -1, 0x30 } } } } },
  [WYRM_TEMPLATE_V] = { N_ ("V of Two Tones"),
                        N_ ("The head in one player, the tail in the other, the wings in both"),
                        { 48, 32, 2, 1 },
                        2,
                        { { 4, { { 4, 32, 0, 0x7F }, { 8, 31, -1, 0x38 }, { 12, 23, 0, 0xFC } } },
                          { 4, { { 4, 0, 0, 0x60 }, { 8, 1, 1, 0x70 }, { 12, 7, 0, 0x3F } } } } },
  [WYRM_TEMPLATE_FLICKER] = { N_ ("Flicker Sprite"),
                              N_ ("Two fields alternate, for twice the width"),
                              { 64, 28, 2, 2 },
                              2,
                              { { 4, { { 10, 0, 0, 0x3F } } },
                                { 8, { { 12, 16, 0, 0xFF } } },
                                { 8, { { 12, 32, 0, 0xFF } } },
                                { 4, { { 10, 48, 0, 0xFC } } } } },
  [WYRM_TEMPLATE_SCENE] = { N_ ("Scene"),
                            N_ ("A ship and a row of enemies, for the flicker lab"),
                            { 8, 8, 1, 1 },
                            1,
                            { { 0,
                                { { 2, 0, 0, 0x3C },
                                  { 2, 0, 0, 0xDB },
                                  { 2, 0, 0, 0x7E },
                                  { 2, 0, 0, 0x42 } } } } },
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

static void
lay_track (WyrmRow *rows, int height, const Track *track)
{
  int y = 0;

  if (track->bands[0].rows == 0)
    return;
  for (; y < track->top; y++)
    rows[y].left = track->bands[0].left;
  for (int band = 0; band < MAX_BANDS; band++) {
    for (int i = 0; i < track->bands[band].rows; i++, y++) {
      rows[y].left = track->bands[band].left + i * track->bands[band].step;
      rows[y].bits = track->bands[band].bits;
    }
  }
  for (; y < height; y++)
    rows[y].left = rows[y - 1].left;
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
  static const Track hull = { 0, { { 3, 0, 0, 0x18 }, { 2, 0, 0, 0x3C }, { 3, 0, 0, 0xFF } } };
  WyrmSprite *ship = wyrm_template_add_blank_sprite (document, _ ("ship"), enemy->shape, 1);
  WyrmScene *scene = wyrm_document_add_scene (document, wyrm_scene_new (_ ("scene")));

  lay_track (wyrm_sprite_edit_frame (ship, 0)->rows, ship->shape.height, &hull);
  place_object (scene, ship, (WyrmObject){ .x = 80, .y = 160, .role = WYRM_ROLE_SHIP });
  for (int i = 0; i < 5; i++)
    place_object (scene, enemy,
                  (WyrmObject){ .x = 32 + 24 * i, .y = 40 + 4 * i, .role = WYRM_ROLE_ENEMY });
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
  WyrmFrame *frame = wyrm_sprite_edit_frame (sprite, 0);

  for (int i = 0; i < shape.n_fields * shape.n_players; i++)
    lay_track (&frame->rows[i * shape.height], shape.height, &templates[kind].tracks[i]);
  if (kind == WYRM_TEMPLATE_SCENE)
    add_scene (document, sprite);
  return document;
}
