/* The routines for playfields, 48-pixel pictures, scores and two sprites over a playfield, each in
 * a small game that calls Draw as late as its comment allows. */
#include "edit/wyrm-template.h"
#include "export/include/wyrm-include.h"
#include "export/rom/wyrm-backdrop-screen.h"
#include "tests/support/wyrm-game-fixture.h"

enum {
  CALL_LINE = 41,
  PICTURE_TOP = 23, /* the scanline at which an NTSC picture begins */
  PICTURE_ROWS = 228,
  N_FRAMES = 2,
};

/* The game counts its frames, and moves on 7 columns in each. It ends the vertical blank with
 * CALL_LINE, and takes code for its Prepare calls, some idle cycles, and the lines below. */
static const char game_text[] = "Random_RAM = $90\nOne_RAM = $90\nTwo_RAM = $90\n"
                                "count = $80\ncolumn = $81\nlap = $82\n"
                                " cld\n lda #0\n tax\n"
                                "Clear:\n dex\n txs\n pha\n bne Clear\n"
                                "Frame:\n lda #2\n sta WSYNC\n sta VSYNC\n sta WSYNC\n"
                                " sta WSYNC\n lda #0\n sta WSYNC\n sta VSYNC\n"
                                " lda #48\n sta $296\n"
                                " inc count\n lda column\n clc\n adc #7\n cmp #160\n"
                                " bcc Moved\n sbc #160\n"
                                "Moved:\n sta column\n"
                                " lda count\n and #1\n tax\n%s"
                                "Blank:\n lda $284\n bne Blank\n sta WSYNC\n sta WSYNC\n%s"
                                " jsr Random_Draw\n ldx #%d\n lda #0\n"
                                "Below:\n sta WSYNC\n sta COLUBK\n dex\n bne Below\n jmp Frame\n";

typedef struct {
  const char *prepare;
  int latest_call; /* a cycle */
  int top;         /* the scanline of the first row */
  void (*draw) (const WyrmDocument *document, int count, int top, uint8_t *screen);
} Routine;

static int
scanlines_of (const WyrmSprite *sprite)
{
  return sprite->shape.height * sprite->row_scanlines;
}

/* The last background stays for a line. */
static void
draw_playfield (const WyrmDocument *document, int count, int top, uint8_t *screen)
{
  const WyrmSprite *sprite = wyrm_document_sprite (document, 0);
  const WyrmFrame *frame = wyrm_sprite_frame (sprite, count % N_FRAMES);
  const WyrmSwatch *last =
      wyrm_document_find_swatch (document, wyrm_frame_background (frame, sprite->shape.height - 1));

  wyrm_screen_draw_playfield (document, sprite, frame, WYRM_TV_NTSC, top, screen);
  memset (&screen[(top + scanlines_of (sprite)) * WYRM_SCREEN_WIDTH],
          last != NULL ? last->color.value[0] : 0, WYRM_SCREEN_WIDTH);
}

static void
draw_at (const WyrmDocument *document, const WyrmFrame *frame, int left, int top, uint8_t *screen)
{
  const WyrmSprite *sprite = wyrm_document_sprite (document, 0);
  const WyrmPlacement at = { .x = left + sprite->origin_x,
                             .y = top + sprite->origin_y * sprite->row_scanlines };

  wyrm_draw_on_screen (document, sprite, frame, &at, screen, PICTURE_ROWS);
}

static void
draw_picture (const WyrmDocument *document, int count, int top, uint8_t *screen)
{
  draw_at (document, wyrm_sprite_frame (wyrm_document_sprite (document, 0), count % N_FRAMES), 56,
           top, screen);
}

static void
draw_score (const WyrmDocument *document, int count, int top, uint8_t *screen)
{
  const WyrmSprite *font = wyrm_document_sprite (document, 0);
  const int digits[] = { 9, 0, count >> 4 & 7, count & 7, 1, 8 };
  g_autoptr (WyrmFrame) digit = wyrm_frame_copy (wyrm_sprite_frame (font, 0));

  for (int i = 0; i < 6; i++) {
    for (int y = 0; y < font->shape.height; y++)
      digit->rows[y].bits = wyrm_sprite_frame (font, digits[i])->rows[y].bits;
    draw_at (document, digit, 56 + 8 * i, top, screen);
  }
}

/* For 256 TV frames they pass each other, through every column and every top. After that one lies
 * over the other. Behind rows that are no multiple of four scanlines, a top is made odd. */
static void
draw_two_sprites (const WyrmDocument *document, int count, int top, uint8_t *screen)
{
  const WyrmSprite *field = wyrm_document_sprite (document, 0);
  const int column = count * 7 % 160, odd = field->row_scanlines % 4 != 0;
  const WyrmPoint places[] = {
    { column, count },
    count < 256 ? (WyrmPoint){ 159 - column, 114 - count } : (WyrmPoint){ column, count ^ 5 },
  };

  draw_playfield (document, count, top, screen);
  for (int player = 1; player >= 0; player--) {
    const WyrmSprite *sprite = wyrm_document_sprite (document, 1 + player);
    const WyrmFrame *frame = wyrm_sprite_frame (sprite, count % N_FRAMES);

    for (int y = (places[player].y & 255) | odd; y > -256; y -= 256) {
      const WyrmPlacement at = { .x = places[player].x,
                                 .y = y - odd + sprite->origin_y * sprite->row_scanlines,
                                 .flip_h = count & 8 && !sprite->never_flipped };

      wyrm_draw_on_screen (document, sprite, frame, &at, &screen[(top + odd) * WYRM_SCREEN_WIDTH],
                           scanlines_of (field) - odd);
    }
  }
}

static const Routine playfield = { " jsr Random_Prepare\n", 56, CALL_LINE + 1, draw_playfield };
static const Routine picture = { " jsr Random_Prepare\n", 24, CALL_LINE + 1, draw_picture };
static const Routine score = { " lda count\n and #$77\n tax\n lda #$90\n ldy #$18\n"
                               " jsr Random_Prepare\n",
                               24, CALL_LINE + 1, draw_score };
static const Routine two_sprites = {
  " lda count\n and #8\n tay\n lda column\n jsr One_Prepare0\n"
  " jsr Random_Prepare\n ldy #0\n"
  " lda count\n sta Random_top0,y\n bne SameLap\n inc lap\n"
  "SameLap:\n lda lap\n bne Over\n"
  " lda #114\n sec\n sbc count\n sta Random_top1,y\n lda #159\n sec\n sbc column\n jmp Second\n"
  "Over:\n lda count\n eor #5\n sta Random_top1,y\n lda column\n"
  "Second:\n pha\n lda count\n and #8\n tay\n pla\n jsr Two_Prepare1\n",
  64, CALL_LINE + 7, draw_two_sprites
};

static WyrmTestGame *
make_game (const WyrmDocument *document, const Routine *routine, bool ca65)
{
  g_autoptr (GString) idle = g_string_new (NULL);

  for (int cycle = 0; cycle < routine->latest_call; cycle += 2)
    g_string_append (idle, " nop\n");

  g_autofree char *code =
      g_strdup_printf (game_text, routine->prepare, idle->str,
                       258 - routine->top - scanlines_of (wyrm_document_sprite (document, 0)));

  return wyrm_test_game_new (document, (WyrmTestGameSpec){ ca65, 0xF000, .code = code });
}

/* TV frame 3 is the game's second. */
static void
assert_plays (const WyrmDocument *document, const Routine *routine, const GPtrArray *frames)
{
  for (int i = 0; i < (int) frames->len; i++) {
    const WyrmVideoFrame *shown = &((const WyrmOracleFrame *) frames->pdata[i])->frame;
    uint8_t expected[PICTURE_ROWS * WYRM_SCREEN_WIDTH] = { 0 };

    g_assert_cmpint (shown->scanlines, ==, 262);
    routine->draw (document, i + 2, routine->top - PICTURE_TOP, expected);
    for (int at = 0; at < (int) sizeof expected; at++) {
      if (shown->pixels[at] != expected[at])
        g_error ("TV frame %d has $%02X, not $%02X, in row %d, column %d", i + 3, shown->pixels[at],
                 expected[at], at / WYRM_SCREEN_WIDTH, at % WYRM_SCREEN_WIDTH);
    }
  }
}

static void
assert_cost_is_size (WyrmDocument *document)
{
  WyrmCost cost;

  document->layout.align = WYRM_ALIGN_PAGE;

  g_autoptr (GBytes) text =
      wyrm_include_write_with_cost (document, &(WyrmExportOptions){ 0 }, &cost, NULL);
  g_autofree char *include =
      g_strdup_printf ("Random_RAM = $90\nOne_RAM = $90\nTwo_RAM = $90\n%.*s",
                       (int) g_bytes_get_size (text), (const char *) g_bytes_get_data (text, NULL));
  g_autoptr (WyrmTestGame) game =
      wyrm_test_game_try (include, (WyrmTestGameSpec){ .origin = 0xF000 }, NULL);

  g_assert_cmpint (game->end - 0xF100, ==, cost.total);
}

/* Takes the document. n picks the assembler. */
static void
try_routine (WyrmDocument *taken, const Routine *routine, int n, bool in_stella)
{
  const bool two = routine == &two_sprites;
  const WyrmOracleOptions options = { .count = two ? 320 : 10, .hostile = true };
  g_autoptr (WyrmDocument) document = taken;

  g_test_message ("case %d", n);
  wyrm_layout_set (&document->layout, WYRM_KEY_PRESET,
                   two ? WYRM_PRESET_TWO_SPRITES : WYRM_PRESET_PLAIN);

  g_autoptr (WyrmTestGame) game = make_game (document, routine, n % 3 == 1);
  g_autoptr (GPtrArray) frames = wyrm_oracle_run_console (game->rom, &options);

  assert_plays (document, routine, frames);
  if (in_stella && wyrm_oracle_require_stella ()) {
    g_autoptr (GPtrArray) stella = wyrm_oracle_run_stella (game->rom, &options, NULL);

    assert_plays (document, routine, stella);
  }
  assert_cost_is_size (document);
}

static void
test_playfields (void)
{
  static const int forms[][2] = { { 160, WYRM_HALVES_SEPARATE },
                                  { 160, WYRM_HALVES_MIRROR },
                                  { 160, WYRM_HALVES_REPEAT },
                                  { 128, WYRM_HALVES_SEPARATE },
                                  { 128, WYRM_HALVES_MIRROR } };

  for (int n = 0; n < 40; n++) {
    const bool tall = n / 4 % 2;
    const WyrmRandomSpec spec = {
      { forms[n / 8][0], tall ? 20 : 80, .kind = WYRM_KIND_PLAYFIELD },
      N_FRAMES,
      tall ? 2 + n % 8 : 1,
      .rules = { .colors = n % 2, .background = n / 2 % 2, .halves = forms[n / 8][1] },
    };

    try_routine (wyrm_random_document (n, spec), &playfield, n, n == 3 || n == 29);
  }
}

static void
test_pictures_and_scores (void)
{
  for (int n = 0; n < 8; n++) {
    const bool font = n / 4;
    const WyrmRandomSpec spec = { { font ? 8 : 48, font ? 9 : 85, .kind = WYRM_KIND_WIDE },
                                  font ? WYRM_N_DIGITS : N_FRAMES,
                                  1 + n / 2 % 2,
                                  .rules.colors = n % 2 };
    WyrmDocument *document = wyrm_random_document (n, spec);

    /* The other digits still take this row's colour. */
    if (font)
      wyrm_sprite_edit_frame (wyrm_document_sprite (document, 0), 0)->rows[4].bits = 0;
    try_routine (document, font ? &score : &picture, n, n == 4);
  }
}

static void
add_sprite (WyrmDocument *document, const char *name, guint32 seed, WyrmRandomSpec spec)
{
  g_autoptr (WyrmDocument) other = wyrm_random_document (seed, spec);
  WyrmSprite *sprite =
      wyrm_document_add_sprite (document, wyrm_sprite_copy (wyrm_document_sprite (other, 0)));

  g_free (sprite->name);
  sprite->name = g_strdup (name);
}

/* From 6 on, one sprite or both have one scanline a row. */
static WyrmDocument *
two_sprites_document (int n)
{
  const int scanlines = (const int[]){ 2, 8, 6, 2, 8, 6, 4, 4, 12, 4, 16, 192 }[n];
  const WyrmRandomSpec field = {
    { n % 4 == 3 ? 128 : 160, 192 / scanlines, .kind = WYRM_KIND_PLAYFIELD },
    N_FRAMES,
    scanlines,
    .rules = { .colors = n / 4 % 2, .background = n % 2, .halves = n % 4 == 2 ? 2 : 1 },
  };
  WyrmDocument *document = wyrm_random_document (n, field);

  for (int player = 0; player < 2; player++) {
    const WyrmRandomSpec spec = {
      { .height = n == 9 ? 96 << player : 1 + (n * 7 + player * 20) % 24, .n_players = 1 },
      N_FRAMES,
      n < 6 || n == 9 + player ? 2 : 1,
      .never_flipped = n == 1,
      .rules = { WYRM_FIXED, .copies = n == 4 ? WYRM_COPIES_THREE_CLOSE : 0, .player = n == 2 },
    };

    add_sprite (document, player ? "two" : "one", 10 * n + player, spec);
  }
  return document;
}

static void
test_two_sprites (void)
{
  for (int n = 0; n < 12; n++)
    try_routine (two_sprites_document (n), &two_sprites, n, n == 0 || n == 6 || n == 8);
}

/* Puts two of the starting point Plain Sprite over the document's first sprite. */
static WyrmDocument *
with_plain_sprites (WyrmDocument *document)
{
  static const char *const names[] = { "random", "one", "two" };

  g_ptr_array_set_size (document->sprites, 1);
  for (int i = 0; i < 3; i++) {
    WyrmSprite *sprite = i == 0
                             ? wyrm_document_sprite (document, 0)
                             : wyrm_template_add_sprite (document, "", WYRM_TEMPLATE_PLAIN, true);

    g_free (sprite->name);
    sprite->name = g_strdup (names[i]);
    while (sprite->frames->len < N_FRAMES)
      wyrm_sprite_add_frame (sprite, wyrm_frame_copy (wyrm_sprite_frame (sprite, 0)));
  }
  return document;
}

static void
test_starting_points (void)
{
  try_routine (with_plain_sprites (wyrm_template_new (WYRM_TEMPLATE_PLAYFIELD)), &two_sprites, 0,
               false);
  try_routine (with_plain_sprites (wyrm_example_document ("castle")), &two_sprites, 1, false);
}

static void
assert_refused (const WyrmDocument *document, const char *pattern)
{
  g_autoptr (GError) error = NULL;

  g_assert_null (wyrm_include_write (document, &(WyrmExportOptions){ 0 }, &error));
  g_assert_true (g_pattern_match_simple (pattern, error->message));
}

static void
test_refusals (void)
{
  g_autoptr (WyrmDocument) document = two_sprites_document (0);
  g_autoptr (WyrmDocument) font =
      wyrm_random_document (1, (WyrmRandomSpec){ { 8, 8, .kind = WYRM_KIND_WIDE }, .n_frames = 9 });

  wyrm_layout_set (&document->layout, WYRM_KEY_PRESET, WYRM_PRESET_TWO_SPRITES);
  wyrm_document_sprite (document, 2)->row_scanlines = 1;
  assert_refused (document, "*“two” has one scanline a row*“random” must be a multiple of four*");
  wyrm_document_sprite (document, 0)->row_scanlines = 1;
  assert_refused (document, "*“random” must have an even number of scanlines a row; make*");
  wyrm_document_sprite (document, 0)->rules.halves = WYRM_HALVES_SEPARATE;
  assert_refused (document, "*“random” must have mirrored or repeated halves*");
  wyrm_layout_set (&font->layout, WYRM_KEY_PRESET, WYRM_PRESET_PLAIN);
  assert_refused (font, "*each of the ten digits, but has 9");
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/screen-routines/playfields", test_playfields);
  g_test_add_func ("/screen-routines/pictures-and-scores", test_pictures_and_scores);
  g_test_add_func ("/screen-routines/two-sprites", test_two_sprites);
  g_test_add_func ("/screen-routines/starting-points", test_starting_points);
  g_test_add_func ("/screen-routines/refusals", test_refusals);
  return g_test_run ();
}
