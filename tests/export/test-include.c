/* The dasm include, assembled by dasm and read as docs/export.md tells a game to read it. */
#include "tests/export/wyrm-rig.h"

enum { SCREEN_ROWS = 120, SCREEN_SIZE = SCREEN_ROWS * WYRM_SCREEN_WIDTH };

/* A game around the include: it names the TIA's registers, and ends with the values of some
 * expressions, so that a test can look them up. */
typedef struct {
  GBytes *rom;
  int origin;
  GPtrArray *asked; /* the expressions */
} Game;

static void
ask (Game *game, char *expression)
{
  g_ptr_array_add (game->asked, expression);
}

static void
assemble (Game *game, const char *include, const char *define)
{
  g_autoptr (GError) error = NULL;
  g_autoptr (GString) source =
      g_string_new (" processor 6502\nTIA_BASE_ADDRESS = 0\n SEG.U Registers\n ORG 0\n");

  for (unsigned reg = 0; wyrm_trace_register_name (reg) != NULL; reg++)
    g_string_append_printf (source, "%s ds 1\n", wyrm_trace_register_name (reg));
  g_string_append_printf (source, " SEG Game\n ORG %d\n lda Later\n%s", game->origin, include);
  for (guint i = 0; i < game->asked->len; i++)
    g_string_append_printf (source, " .word %s\n", (char *) game->asked->pdata[i]);
  g_string_append (source, "Later = $80\n");
  game->rom = wyrm_oracle_assemble (source->str, (const char *[]){ define, NULL }, &error);
  g_assert_no_error (error);
}

static void
game_clear (Game *game)
{
  g_bytes_unref (game->rom);
  g_ptr_array_unref (game->asked);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (Game, game_clear)

static int
answer (const Game *game, int index)
{
  gsize size = 0;
  const uint8_t *rom = g_bytes_get_data (game->rom, &size);
  const uint8_t *word = &rom[size - 2 * (game->asked->len - index)];

  return word[0] | word[1] << 8;
}

static const uint8_t *
table_at (const Game *game, int address, int length)
{
  g_assert_cmpint (address >> 8, ==, (address + length - 1) >> 8);
  return (const uint8_t *) g_bytes_get_data (game->rom, NULL) + address - game->origin;
}

enum { BITS, COLOR = 2, MOTION = 4, START = 6, SIZE, N_ASKED };

static void
ask_for_player (Game *game, const char *prefix, int turn, bool widths)
{
  static const char *const turns[] = { "Right", "Left", "RightUp", "LeftUp" };
  const char *own = widths ? turns[turn] : "";
  const char *motion = widths ? own : turns[(turn & 1) ^ (turn >> 1)];

  for (int i = 0; i < START; i++)
    ask (game, g_strconcat (prefix,
                            i < COLOR    ? "Bits"
                            : i < MOTION ? "Color"
                            : widths     ? "Move"
                                         : "Shift",
                            i < MOTION ? own : motion, i % 2 ? "Hi" : "Lo", NULL));
  ask (game, g_strconcat (prefix, "Start", turns[turn], NULL));
  ask (game, widths ? g_strdup ("0") : g_strconcat (prefix, "Size", NULL));
}

static void
draw_player (const Game *game, const WyrmSprite *sprite, int frame, int player, int turn,
             bool widths, uint8_t *screen)
{
  const int height = sprite->shape.height;
  const bool counts_up = !widths && turn & 2;
  const int top = 60 - (turn & 2 ? height - sprite->origin_y : sprite->origin_y);
  int bytes[N_ASKED] = { 0 };

  for (int i = 0; i < (widths ? SIZE : N_ASKED); i++)
    bytes[i] = table_at (game, answer (game, player * N_ASKED + i), sprite->frames->len)[frame];

  const uint8_t *bits = table_at (game, bytes[BITS] | bytes[BITS + 1] << 8, height);
  const uint8_t *colors = table_at (game, bytes[COLOR] | bytes[COLOR + 1] << 8, height);
  const uint8_t *motion = table_at (game, bytes[MOTION] | bytes[MOTION + 1] << 8, height);
  int position = 80 + (int8_t) bytes[START];

  for (int y = 0; y < height; y++) {
    const int index = counts_up ? y : height - 1 - y;
    const int nusiz = widths ? motion[index] & 7 : bytes[SIZE];
    const int width = nusiz == 7 ? 4 : nusiz == 5 ? 2 : 1;
    const int left_by = (int8_t) (motion[index] & 0xF0) / 16;

    position -= widths || counts_up ? 0 : left_by;
    for (int x = 0; x < 8 * width; x++) {
      if (bits[index] >> (turn & 1 ? x / width : 7 - x / width) & 1)
        screen[(top + y) * WYRM_SCREEN_WIDTH + (position + (width > 1) + x + 320) % 160] =
            colors[index];
    }
    position -= widths || counts_up ? left_by : 0;
  }
}

static void
assert_tables_draw (const WyrmDocument *document, int origin, WyrmPlacement placement, bool widths)
{
  const WyrmSprite *sprite = wyrm_document_sprite (document, 0);
  const int turn = placement.flip_h + 2 * placement.flip_v;
  const char *field = sprite->shape.n_fields == 1 ? "" : placement.field ? "B_" : "A_";
  g_autofree char *include = wyrm_rig_export_text (document, WYRM_FORMAT_DASM, WYRM_TV_NTSC);
  g_autofree char *define = g_strdup_printf ("WYRM_TV=%d", wyrm_tv_info (placement.tv)->encoding);
  g_auto (Game) game = { .origin = origin, .asked = g_ptr_array_new_with_free_func (g_free) };

  for (int player = 0; player < sprite->shape.n_players; player++) {
    g_autofree char *prefix = g_strdup_printf ("Random_%sP%d", field, player);

    ask_for_player (&game, prefix, turn, widths);
  }
  assemble (&game, include, placement.tv == WYRM_TV_NTSC ? NULL : define);

  for (int frame = 0; frame < (int) sprite->frames->len; frame++) {
    uint8_t expected[SCREEN_SIZE] = { 0 }, drawn[SCREEN_SIZE] = { 0 };

    wyrm_draw_on_screen (document, sprite, wyrm_sprite_frame (sprite, frame), &placement, expected,
                         SCREEN_ROWS);
    for (int player = sprite->shape.n_players - 1; player >= 0; player--)
      draw_player (&game, sprite, frame, player, turn, widths, drawn);
    g_assert_cmpmem (drawn, SCREEN_SIZE, expected, SCREEN_SIZE);
  }
}

static void
test_tables_draw_the_sprite_at_any_origin (void)
{
  for (int n = 0; n < 32; n++) {
    const bool widths = n / 4 % 2;
    const WyrmRandomSpec spec = { .shape = { 48, 14 + n, 0, 1 + n / 8 % 2 }, n == 3 ? 32 : 5, 1 };
    g_autoptr (WyrmDocument) document =
        widths ? wyrm_rig_widths_document (n, spec) : wyrm_random_document (n, spec);
    const WyrmPlacement placement = {
      n % 3 == 2 ? WYRM_TV_SECAM : n % 3, n / 16 % spec.shape.n_fields, 80, 60, n & 1, n & 2
    };

    assert_tables_draw (document, 0x1000 + n * 0x29, placement, widths);
  }
}

static void
test_clip_sequences (void)
{
  g_autoptr (WyrmDocument) document =
      wyrm_random_document (1, (WyrmRandomSpec){ .shape = { 8, 2, 0, 0 }, 300 });
  WyrmSprite *sprite = wyrm_document_sprite (document, 0);
  WyrmClip *clip = wyrm_sprite_add_clip (sprite, "wing beat");
  g_auto (Game) game = { .origin = 0x10FD, .asked = g_ptr_array_new_with_free_func (g_free) };
  const struct {
    const char *name;
    uint8_t bytes[4];
  } columns[] = { { "Frames", { 2, 1, 0, 1 } },
                  { "FramesHi", { 0, 1, 0, 1 } },
                  { "Holds", { 4, 6, 255, 6 } },
                  { "Holds50", { 4, 5, 255, 5 } },
                  { "Flips", { 1, 0, 2, 0 } } };

  clip->mode = WYRM_CLIP_PING_PONG;
  wyrm_clip_add_step (clip, wyrm_sprite_frame (sprite, 2)->id, 4)->flip_h = true;
  wyrm_clip_add_step (clip, wyrm_sprite_frame (sprite, 257)->id, 6)->hold_50hz = 5;
  wyrm_clip_add_step (clip, wyrm_sprite_frame (sprite, 0)->id, 255)->flip_v = true;
  for (int i = 0; i < 5; i++)
    ask (&game, g_strconcat ("Random_Clip_WingBeat_", columns[i].name, NULL));
  ask (&game, g_strdup ("Random_Clip_WingBeat_LENGTH"));
  ask (&game, g_strdup ("Random_Clip_WingBeat_NEXT"));

  g_autofree char *include = wyrm_rig_export_text (document, WYRM_FORMAT_DASM, WYRM_TV_NTSC);

  assemble (&game, include, NULL);
  for (int i = 0; i < 5; i++)
    g_assert_cmpmem (table_at (&game, answer (&game, i), 4), 4, columns[i].bytes, 4);
  g_assert_cmpint (answer (&game, 5), ==, 4);
  g_assert_cmpint (answer (&game, 6), ==, 2);
}

/* Each name is given to a sprite, a clip and a swatch. The words are those of docs/export.md. */
static void
test_hostile_names (void)
{
  g_autofree char *long_name = g_strnfill (5000, 'w');
  const char *const names[][2] = {
    { "x\n ERR /* {1}", "XERR1" },
    { "*/ ERR\r ERR", "ERRERR" },
    { "red dragon", "RedDragon" },
    { "Red_Dragon", "RedDragon2" },
    { "reddragon", "Reddragon3" },
    { "red dragon 2", "RedDragon22" },
    { "élan ß", "ElanSs" },
    { "", "Sprite" },
    { "竜", "Sprite2" },
    { "3 %s%n", "Sprite3SN" },
    { "GRP0", "GRP0" },
    { "WYRM", "WYRM" },
    { "background", "Background" },
    { long_name, "Wwwwwwwwwwwwwwwwwwwwwwwwwwwwwwww" },
  };
  g_autoptr (WyrmDocument) document =
      wyrm_random_document (1, (WyrmRandomSpec){ .shape = { 8, 3, 0, 0 }, 1 });
  WyrmSprite *first = wyrm_document_sprite (document, 0);
  g_auto (Game) game = { .origin = 0x1000, .asked = g_ptr_array_new_with_free_func (g_free) };
  g_autoptr (GError) error = NULL;

  for (gsize i = 0; i < G_N_ELEMENTS (names); i++) {
    WyrmSprite *sprite =
        i == 0 ? first : wyrm_document_add_sprite (document, wyrm_sprite_copy (first));

    g_free (sprite->name);
    sprite->name = g_strdup (names[i][0]);
    wyrm_clip_add_step (wyrm_sprite_add_clip (first, names[i][0]), wyrm_sprite_frame (first, 0)->id,
                        1);
    wyrm_document_add_swatch (document, names[i][0], (WyrmColor){ 0 });
    ask (&game, g_strconcat (names[i][1], "_HEIGHT", NULL));
  }

  g_autofree char *include = wyrm_rig_export_text (document, WYRM_FORMAT_DASM, WYRM_TV_NTSC);
  g_autofree char *source = wyrm_rig_export_text (document, WYRM_FORMAT_ROM_SOURCE, WYRM_TV_NTSC);
  g_autoptr (GBytes) assembled = wyrm_oracle_assemble (source, NULL, &error);
  g_autoptr (GBytes) linked =
      wyrm_export (document, &(WyrmExportOptions){ .format = WYRM_FORMAT_ROM }, NULL);

  g_assert_no_error (error);
  g_assert_true (g_bytes_equal (assembled, linked));
  assemble (&game, include, NULL);
  for (int i = 0; i < (int) G_N_ELEMENTS (names); i++)
    g_assert_cmpint (answer (&game, i), ==, 3);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/include/tables", test_tables_draw_the_sprite_at_any_origin);
  g_test_add_func ("/include/clips", test_clip_sequences);
  g_test_add_func ("/include/hostile-names", test_hostile_names);
  return g_test_run ();
}
