#include "tests/support/wyrm-game-fixture.h"

#include <gio/gio.h>
#include <glib/gstdio.h>

static const char *const linker_config =
    "MEMORY { ROM: start = %S, size = $FFFF - %S + 1, file = %O; }\n"
    "SEGMENTS { CODE: load = ROM; ART: load = ROM, align = $100, optional = yes;\n"
    "           VECTORS: load = ROM, start = $FFFC, optional = yes; }\n";

static gboolean
run_tool (const char *folder, const char *const *argv, GError **error)
{
  g_autofree char *complaints = NULL;
  int status = 0;

  if (!g_spawn_sync (folder, (char **) argv, NULL, G_SPAWN_SEARCH_PATH, NULL, NULL, NULL,
                     &complaints, &status, error))
    return FALSE;
  if (status != 0 || *complaints != '\0')
    g_set_error_literal (error, G_IO_ERROR, G_IO_ERROR_FAILED, complaints);
  return status == 0 && *complaints == '\0';
}

/* A warning is an error too. */
static GBytes *
assemble_with_ca65 (const char *source, const WyrmTestGameSpec *spec, GError **error)
{
  static const char *const names[] = { "game.s", "game.cfg", "game.o", "game.bin" };
  g_autofree char *folder = g_dir_make_tmp ("wyrm-ca65-XXXXXX", NULL);
  g_autofree char *origin = g_strdup_printf ("%d", spec->origin);
  g_auto (GStrv) paths = g_new0 (char *, G_N_ELEMENTS (names) + 1);
  char *contents = NULL;
  gsize size = 0;

  for (gsize i = 0; i < G_N_ELEMENTS (names); i++)
    paths[i] = g_build_filename (folder, names[i], NULL);
  g_assert_true (g_file_set_contents (paths[0], source, -1, NULL));
  g_assert_true (g_file_set_contents (paths[1], linker_config, -1, NULL));
  if (run_tool (
          folder,
          (const char *[]){ "ca65", names[0], spec->define ? "-D" : NULL, spec->define, NULL },
          error) &&
      run_tool (
          folder,
          (const char *[]){ "ld65", "-S", origin, "-C", names[1], "-o", names[3], names[2], NULL },
          error))
    g_file_get_contents (paths[3], &contents, &size, error);
  for (char **path = paths; *path != NULL; path++)
    g_remove (*path);
  g_rmdir (folder);
  return contents != NULL ? g_bytes_new_take (contents, size) : NULL;
}

static GPtrArray *
find_symbols (const char *include)
{
  GPtrArray *names = g_ptr_array_new_with_free_func (g_free);

  for (const char *line = include; *line != '\0'; line = strchr (line, '\n') + 1) {
    if (g_ascii_isalpha (*line) || *line == '_')
      g_ptr_array_add (names, g_strndup (line, strcspn (line, " :\n")));
  }
  return names;
}

/* "Later" is unknown in dasm's first pass, which therefore gets every address wrong. The include is
 * followed by its symbols' values, and then their address. */
static GString *
game_source (const char *include, const WyrmTestGameSpec *spec, const GPtrArray *names)
{
  GString *source = g_string_new (NULL);

  for (unsigned reg = 0; wyrm_trace_register_name (reg) != NULL; reg++)
    g_string_append_printf (source, "%s = %u\n", wyrm_trace_register_name (reg), reg);
  if (!spec->ca65)
    g_string_append_printf (source, " processor 6502\n ORG %d\n", spec->origin);
  g_string_append (source, spec->code ? spec->code : spec->ca65 ? " lda $80\n" : " lda Later\n");
  if (spec->ca65 && strstr (include, ".align") != NULL)
    g_string_append (source, " .segment \"ART\"\n");
  g_string_append_printf (source, "%sEnd:\nLater = $80\n", include);
  for (guint i = 0; spec->code == NULL && i < names->len; i++)
    g_string_append_printf (source, " .word %s & $FFFF\n", (char *) names->pdata[i]);
  if (spec->code != NULL)
    g_string_append_printf (source, " %s\n .word %d\n",
                            spec->ca65 ? ".segment \"VECTORS\"" : "ORG $FFFC", spec->origin);
  return g_string_append (source, " .word End\n");
}

static int
word_at (const uint8_t *bytes)
{
  return bytes[0] | bytes[1] << 8;
}

WyrmTestGame *
wyrm_test_game_try (const char *include, WyrmTestGameSpec spec, GError **error)
{
  g_autoptr (GPtrArray) names = find_symbols (include);
  g_autoptr (GString) source = game_source (include, &spec, names);
  GBytes *rom =
      spec.ca65 ? assemble_with_ca65 (source->str, &spec, error)
                : wyrm_oracle_assemble (source->str, (const char *[]){ spec.define, NULL }, error);

  if (rom == NULL)
    return NULL;

  WyrmTestGame *game = g_new (WyrmTestGame, 1);

  *game = (WyrmTestGame){ rom, spec.origin, 0,
                          g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL) };
  game->end = word_at (wyrm_test_game_bytes (game, spec.origin + (int) g_bytes_get_size (rom) - 2));
  for (guint i = 0; spec.code == NULL && i < names->len; i++)
    g_hash_table_insert (
        game->symbols, g_strdup (names->pdata[i]),
        GINT_TO_POINTER (1 + word_at (wyrm_test_game_bytes (game, game->end + 2 * i))));
  return game;
}

WyrmTestGame *
wyrm_test_game_new (const WyrmDocument *document, WyrmTestGameSpec spec)
{
  g_autofree char *include = wyrm_sprite_rom_fixture_export_text (
      document, spec.ca65 ? WYRM_FORMAT_CA65 : WYRM_FORMAT_DASM, WYRM_TV_NTSC);
  g_autoptr (GError) error = NULL;
  WyrmTestGame *game = wyrm_test_game_try (include, spec, &error);

  g_assert_no_error (error);
  return game;
}

void
wyrm_test_game_free (WyrmTestGame *game)
{
  g_bytes_unref (game->rom);
  g_hash_table_unref (game->symbols);
  g_free (game);
}

int
wyrm_test_game_symbol (const WyrmTestGame *game, const char *format, ...)
{
  va_list arguments;

  va_start (arguments, format);
  g_autofree char *name = g_strdup_vprintf (format, arguments);
  va_end (arguments);

  return GPOINTER_TO_INT (g_hash_table_lookup (game->symbols, name)) - 1;
}

const uint8_t *
wyrm_test_game_bytes (const WyrmTestGame *game, int address)
{
  g_assert_cmpint (address, >=, game->origin);
  g_assert_cmpint (address - game->origin, <, g_bytes_get_size (game->rom));
  return (const uint8_t *) g_bytes_get_data (game->rom, NULL) + address - game->origin;
}

/* Unshifted rows still differ in where their pixels lie in the byte, as a solver leaves them. */
static void
adapt_rows (WyrmRow *rows, WyrmShape shape, const WyrmLayout *layout, GRand *random)
{
  const int top = g_rand_int_range (random, 0, shape.height / 3 + 1);
  const int bottom = shape.height - g_rand_int_range (random, 0, shape.height / 3 + 1);
  const int left = g_rand_int_range (random, 4, 12);

  for (int y = 0; y < shape.height; y++) {
    WyrmRow *row = &rows[y];

    if (y < top || y >= bottom)
      row->bits = 0;
    if (layout->colors == WYRM_COLORS_PLAYER && row->bits != 0)
      row->swatch = 1 + left % 6;
    if (layout->shifts == WYRM_SHIFTS_NONE) {
      const bool slides = row->bits % 2 == 0 && g_rand_boolean (random);

      row->left = (int16_t) (left - slides * row->width);
      row->bits >>= slides;
    }
  }
}

WyrmDocument *
wyrm_test_game_document (guint32 seed, WyrmRandomSpec spec, const WyrmLayout *layout)
{
  g_autoptr (GRand) random = g_rand_new_with_seed (seed);
  WyrmDocument *document = spec.mixed_widths ? wyrm_sprite_rom_fixture_widths_document (seed, spec)
                                             : wyrm_random_document (seed, spec);
  WyrmSprite *sprite = wyrm_document_sprite (document, 0);
  const WyrmShape shape = sprite->shape;

  document->layout = *layout;
  for (guint i = 0; i < sprite->frames->len; i++) {
    WyrmFrame *frame = wyrm_sprite_edit_frame (sprite, i);

    for (int n = 0; n < shape.n_fields * shape.n_players; n++)
      adapt_rows (wyrm_frame_edit_rows (frame, n / shape.n_players, n % shape.n_players), shape,
                  layout, random);
  }
  return document;
}

WyrmRandomSpec
wyrm_test_game_spec (int n, int n_frames)
{
  g_autoptr (GRand) random = g_rand_new_with_seed (n);
  const WyrmKind kind = n % 5 < WYRM_N_KINDS ? n % 5 : WYRM_KIND_PLAYERS;
  WyrmRandomSpec spec = { .shape.kind = kind, .n_frames = n_frames };

  for (WyrmRule rule = 0; rule < WYRM_N_RULES; rule++) {
    const int n_values = (int) g_strv_length ((char **) wyrm_rules[rule].values);

    if (wyrm_kind_has_rule (kind, rule))
      wyrm_rules_set (&spec.rules, rule, g_rand_int_range (random, 0, n_values));
  }
  spec.rules.copies *= g_rand_boolean (random);
  if (n % 20 == 3)
    spec.rules.copies = WYRM_COPIES_BY_ROW;
  if (spec.rules.halves != WYRM_HALVES_REPEAT)
    spec.shape.width = wyrm_kinds[kind].canvas_widths[g_rand_boolean (random)];
  if (kind == WYRM_KIND_WIDE && spec.shape.width == WYRM_PLAYER_BITS)
    spec.n_frames = WYRM_N_DIGITS;
  return spec;
}
