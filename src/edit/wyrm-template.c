#include "edit/wyrm-template.h"

#include "edit/wyrm-template-art.h"
#include "edit/wyrm-twins.h"
#include "solve/fit/wyrm-solver.h"

#include <glib/gi18n.h>

enum { FIRST_HOLD = 6, DIGIT_HOLD = 30, N_FIRST_INKS = 4 };

/* A new document has the first few. */
static const struct {
  const char *name;
  uint8_t value;
} inks[] = {
  { N_ ("red"), 0x44 },   { N_ ("yellow"), 0x1C }, { N_ ("green"), 0xC6 },
  { N_ ("white"), 0x0E }, { N_ ("blue"), 0x96 },
};

#define PLAIN .shifts = WYRM_FIXED, .widths = WYRM_FIXED
#define ONE_COLOR .colors = WYRM_FIXED

typedef struct {
  const char *name, *description;
  WyrmShape shape;
  int pixel_width, row_scanlines;
  const char *art;
  WyrmRules rules;
  int basic_kernel; /* of a new document */
} Template;

/* clang-format off */
static const Template templates[WYRM_N_TEMPLATES] = {
  [WYRM_TEMPLATE_BLANK] = {
    N_ ("Blank"),
    N_ ("Two double-width players that may shift and change colour on every row"),
    { 40, 36, 2, 1, WYRM_KIND_PLAYERS }, 2, 1, .art = NULL },
  [WYRM_TEMPLATE_PLAIN] = {
    N_ ("Plain Sprite"),
    N_ ("One player, eight pixels across, with a colour on each row"),
    { 8, 16, 1, 1, WYRM_KIND_PLAYERS }, 1, 1, .art = wyrm_art_eight_bit,
    .rules = { PLAIN } },
  [WYRM_TEMPLATE_DOUBLE] = {
    N_ ("Double Width"),
    N_ ("A plain sprite whose pixels are two clocks by two scanlines"),
    { 16, 16, 1, 1, WYRM_KIND_PLAYERS }, 2, 2, .art = wyrm_art_knight,
    .rules = { PLAIN } },
  [WYRM_TEMPLATE_QUAD] = {
    N_ ("Quad Width"),
    N_ ("A plain sprite whose pixels are four clocks by two scanlines"),
    { 32, 10, 1, 1, WYRM_KIND_PLAYERS }, 4, 2, .art = wyrm_art_tank,
    .rules = { PLAIN } },
  [WYRM_TEMPLATE_COPIES] = {
    N_ ("Three Copies"),
    N_ ("One player that the console draws three times"),
    { 40, 8, 1, 1, WYRM_KIND_PLAYERS }, 1, 2, .art = wyrm_art_fleet,
    .rules = { PLAIN, .copies = WYRM_COPIES_THREE_CLOSE } },
  [WYRM_TEMPLATE_SHIFTED] = {
    N_ ("Shifted Sprite"),
    N_ ("One player whose rows slide sideways"),
    { 32, 28, 1, 1, WYRM_KIND_PLAYERS }, 2, 1, .art = wyrm_art_shifted,
    .rules = { .widths = WYRM_FIXED } },
  [WYRM_TEMPLATE_WINGS] = {
    N_ ("Two-Tone Dragon"),
    N_ ("Two layers of one colour each: P0 is the wings, over the body in P1"),
    { 40, 36, 2, 1, WYRM_KIND_PLAYERS }, 2, 1, .art = wyrm_art_wings,
    .rules = { ONE_COLOR, .widths = WYRM_FIXED } },
  [WYRM_TEMPLATE_V] = {
    N_ ("V of Two Tones"),
    N_ ("The head in one player, the tail in the other, the wings in both"),
    { 48, 32, 2, 1, WYRM_KIND_PLAYERS }, 2, 1, .art = wyrm_art_v },
  [WYRM_TEMPLATE_FLICKER] = {
    N_ ("Flicker Sprite"),
    N_ ("Two fields alternate, for twice the width"),
    { 64, 28, 2, 2, WYRM_KIND_PLAYERS }, 2, 1, .art = wyrm_art_flicker },
  [WYRM_TEMPLATE_OBJECT] = {
    N_ ("Scene Object"),
    N_ ("A small plain sprite, of which a scene can show many"),
    { 8, 8, 1, 1, WYRM_KIND_PLAYERS }, 1, 1, .art = wyrm_art_enemy,
    .rules = { PLAIN } },
  [WYRM_TEMPLATE_BASIC] = {
    N_ ("batari Basic"),
    N_ ("A player of one colour, for the standard kernel"),
    { 8, 12, 1, 1, WYRM_KIND_PLAYERS }, 1, 2, .art = wyrm_art_runner,
    .rules = { PLAIN, ONE_COLOR }, .basic_kernel = WYRM_BASIC_STANDARD },
  [WYRM_TEMPLATE_BASIC_COLORS] = {
    N_ ("batari Basic Colours"),
    N_ ("Player 1 with a colour on each row, for the standard kernel"),
    { 8, 12, 1, 1, WYRM_KIND_PLAYERS }, 1, 2, .art = wyrm_art_hero,
    .rules = { PLAIN, .player = 1 }, .basic_kernel = WYRM_BASIC_STANDARD },
  [WYRM_TEMPLATE_MULTISPRITE] = {
    N_ ("batari Basic Multisprite"),
    N_ ("A player of one colour, for the multisprite kernel"),
    { 8, 8, 1, 1, WYRM_KIND_PLAYERS }, 1, 2, .art = wyrm_art_saucer,
    .rules = { PLAIN, ONE_COLOR, .player = 1 }, .basic_kernel = WYRM_BASIC_MULTISPRITE },
  [WYRM_TEMPLATE_DPC_PLUS] = {
    N_ ("batari Basic DPC+"),
    N_ ("A player with a colour on each scanline, for the DPC+ kernel"),
    { 8, 16, 1, 1, WYRM_KIND_PLAYERS }, 1, 1, .art = wyrm_art_robot,
    .rules = { PLAIN }, .basic_kernel = WYRM_BASIC_DPC_PLUS },
  [WYRM_TEMPLATE_BASIC_PLAYFIELD] = {
    N_ ("batari Basic Playfield"),
    N_ ("32 columns by 11 rows of one colour, for the standard kernel"),
    { 128, 11, 1, 1, WYRM_KIND_PLAYFIELD }, 4, 16, .art = wyrm_art_maze,
    .rules = { ONE_COLOR, .background = WYRM_FIXED }, .basic_kernel = WYRM_BASIC_STANDARD },
  [WYRM_TEMPLATE_PLAYFIELD] = {
    N_ ("Mirrored Playfield"),
    N_ ("40 columns whose right half mirrors the left"),
    { 160, 24, 1, 1, WYRM_KIND_PLAYFIELD }, 4, 8, .art = wyrm_art_arena,
    .rules = { .halves = WYRM_HALVES_MIRROR } },
  [WYRM_TEMPLATE_LANDSCAPE] = {
    N_ ("Full Playfield"),
    N_ ("40 separate columns, with two colours on each row"),
    { 160, 24, 1, 1, WYRM_KIND_PLAYFIELD }, 4, 8, .art = wyrm_art_hills },
  [WYRM_TEMPLATE_TITLE] = {
    N_ ("48-Pixel Title"),
    N_ ("A title or a logo, with a colour on each row"),
    { 48, 28, 1, 1, WYRM_KIND_WIDE }, 1, 1, .art = wyrm_art_title },
  [WYRM_TEMPLATE_FONT] = {
    N_ ("Score Font"),
    N_ ("Ten digits, shown as a running score"),
    { 8, 8, 1, 1, WYRM_KIND_WIDE }, 1, 1, .art = wyrm_art_digits },
  [WYRM_TEMPLATE_SCENE] = {
    N_ ("Scene"),
    N_ ("A ship and a row of enemies, for the flicker lab"),
    { 8, 8, 1, 1, WYRM_KIND_PLAYERS }, 1, 1, .art = wyrm_art_enemy,
    .rules = { PLAIN } },
};
/* clang-format on */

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

char *
wyrm_template_name_sprite (const WyrmDocument *document)
{
  return g_strdup_printf (_ ("sprite %u"), document->sprites->len + 1);
}

/* Gives a sprite with no frames a blank one, or a font ten, and adds it to the document. */
static WyrmSprite *
add_with_blank_frames (WyrmDocument *document, WyrmSprite *sprite)
{
  const WyrmShape shape = sprite->shape;
  const bool is_font = wyrm_sprite_is_font (sprite);
  WyrmClip *clip = wyrm_sprite_add_clip (sprite, _ ("main"));

  for (int n = 0; n < (is_font ? WYRM_N_DIGITS : 1); n++) {
    WyrmFrame *frame = wyrm_sprite_new_frame (sprite, 0);

    for (int i = 0; i < wyrm_frame_n_rows (frame); i++) {
      const guint player = i / shape.height % shape.n_players;

      frame->rows[i].swatch = wyrm_document_swatch (document, player % document->swatches->len)->id;
    }
    wyrm_clip_add_step (clip, wyrm_sprite_add_frame (sprite, frame),
                        is_font ? DIGIT_HOLD : FIRST_HOLD);
  }
  return wyrm_document_add_sprite (document, sprite);
}

WyrmSprite *
wyrm_template_add_blank_sprite (WyrmDocument *document, const char *name, WyrmShape shape,
                                int pixel_width)
{
  WyrmSprite *sprite = wyrm_sprite_new (name, shape);

  sprite->pixel_width = pixel_width;
  return add_with_blank_frames (document, sprite);
}

WyrmSprite *
wyrm_template_add_similar_sprite (WyrmDocument *document, const char *name, const WyrmSprite *model)
{
  WyrmSprite *sprite = wyrm_sprite_new (name, model->shape);

  sprite->pixel_width = model->pixel_width;
  sprite->row_scanlines = model->row_scanlines;
  sprite->rules = model->rules;
  sprite->backdrop = model->backdrop;
  return add_with_blank_frames (document, sprite);
}

static WyrmSwatch *
add_ink (WyrmDocument *document, size_t index)
{
  return wyrm_document_add_swatch (document, _ (inks[index].name),
                                   wyrm_color_from_value (WYRM_ENCODING_NTSC, inks[index].value));
}

/* The swatch for a letter of a picture. A document with no room for it lends its first. */
static WyrmSwatchId
swatch_for (WyrmDocument *document, char letter)
{
  size_t index = 0;

  if (letter == '.')
    return 0;
  while (inks[index].name[0] != letter)
    index++;
  for (guint i = 0; i < document->swatches->len; i++) {
    if (wyrm_document_swatch (document, i)->color.value[WYRM_ENCODING_NTSC] == inks[index].value)
      return wyrm_document_swatch (document, i)->id;
  }

  const WyrmSwatch *added = add_ink (document, index);

  return (added ? added : wyrm_document_swatch (document, 0))->id;
}

/* Fits a blank sprite's frames to their pictures. */
static void
paint_art (WyrmDocument *document, WyrmSprite *sprite, const char *art)
{
  const WyrmShape shape = sprite->shape;
  const WyrmSolveOptions options = wyrm_solve_options (sprite);
  const int pitch = wyrm_sprite_shifts (sprite) ? 1 : sprite->pixel_width;
  const int n_columns = (shape.width - wyrm_copies_reach (sprite->rules.copies)) / pitch;
  const size_t n_cells = (size_t) shape.width * shape.height;
  g_autoptr (WyrmSolver) solver = wyrm_solver_new ();
  g_autofree WyrmCell *empty = g_new0 (WyrmCell, n_cells);

  for (guint n = 0; n < sprite->frames->len; n++, art += n_columns * shape.height) {
    WyrmFrame *frame = wyrm_sprite_edit_frame (sprite, n);
    g_autofree WyrmCell *sketch = g_new0 (WyrmCell, n_cells);

    for (int y = 0; y < shape.height; y++) {
      /* Blue is the sky, even on a row that is mostly hills. */
      if (wyrm_kinds[shape.kind].has_background && memchr (&art[y * n_columns], 'b', n_columns))
        wyrm_frame_set_background (frame, y, swatch_for (document, 'b'));
      for (int x = 0; x < n_columns * pitch; x++) {
        const WyrmSwatchId ink = swatch_for (document, art[y * n_columns + x / pitch]);

        sketch[y * shape.width + x] = wyrm_cell (ink, ink);
      }
    }
    wyrm_twins_follow (sprite, frame, empty, sketch);
    wyrm_solver_fit (solver, frame, sketch, &options);
  }
}

WyrmSprite *
wyrm_template_add_sprite (WyrmDocument *document, const char *name, WyrmTemplate kind,
                          bool has_picture)
{
  const Template *template = &templates[kind];
  WyrmSprite *sprite = wyrm_sprite_new (name, template->shape);

  sprite->pixel_width = template->pixel_width;
  sprite->row_scanlines = template->row_scanlines;
  sprite->rules = template->rules;
  add_with_blank_frames (document, sprite);
  if (template->art != NULL && (has_picture || wyrm_sprite_is_font (sprite)))
    paint_art (document, sprite, template->art);
  return sprite;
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
  WyrmSprite *ship = wyrm_template_add_sprite (document, _ ("ship"), WYRM_TEMPLATE_OBJECT, false);
  WyrmSprite *shot = wyrm_template_add_blank_sprite (
      document, _ ("shot"), (WyrmShape){ 2, 4, 1, 1, WYRM_KIND_PLAYERS }, 1);
  WyrmScene *scene = wyrm_document_add_scene (document, wyrm_scene_new (_ ("scene")));

  shot->rules = ship->rules;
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

static WyrmDocument *
new_document (WyrmTemplate kind, bool has_picture)
{
  WyrmDocument *document = wyrm_document_new ();

  for (size_t i = 0; i < N_FIRST_INKS; i++)
    add_ink (document, i);
  document->layout.basic_kernel = templates[kind].basic_kernel;
  if (kind == WYRM_TEMPLATE_SCENE)
    add_scene (document, wyrm_template_add_sprite (document, _ ("enemy"), kind, true));
  else
    wyrm_template_add_sprite (document, _ ("sprite"), kind, has_picture);
  return document;
}

WyrmDocument *
wyrm_template_new (WyrmTemplate kind)
{
  return new_document (kind, true);
}

WyrmDocument *
wyrm_template_new_empty (WyrmTemplate kind)
{
  return new_document (kind, false);
}
