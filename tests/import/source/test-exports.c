/* Whatever Wyrm exports as text must come back with the same pictures. */
#include "export/wyrm-export.h"
#include "import/source/wyrm-table-import.h"
#include "model/wyrm-draw.h"
#include "model/wyrm-io.h"
#include "model/wyrm-playback.h"
#include "model/wyrm-validate.h"
#include "tests/support/wyrm-game-fixture.h"
#include "tests/support/wyrm-random-scenes.h"
#include "tests/support/wyrm-random.h"

static WyrmImport *
import_text (GBytes *text)
{
  g_autoptr (GError) error = NULL;
  g_autoptr (WyrmSource) source = wyrm_source_read (text, "out", &(WyrmSourceOptions){ 0 }, &error);

  g_assert_no_error (error);

  g_autoptr (GArray) picks = wyrm_picks_likely (source);
  WyrmImport *import = wyrm_import_tables (&(WyrmTableImportOptions){ 0 }, source, picks, &error);

  g_assert_no_error (error);
  return import;
}

/* Each cell of each field as its TIA value plus one, or as 1 where there are no colours. */
static GBytes *
draw (const WyrmDocument *document, const WyrmFrame *frame, WyrmTv tv, bool colors)
{
  GByteArray *cells = g_byte_array_new ();
  WyrmSwatchId row[WYRM_MAX_CANVAS_WIDTH];

  for (int i = 0; i < frame->shape.n_fields * frame->shape.height; i++) {
    wyrm_draw_row (frame, i / frame->shape.height, i % frame->shape.height, WYRM_ALL_PLAYERS, row);
    for (int x = 0; x < frame->shape.width; x++) {
      const WyrmSwatch *swatch = wyrm_document_find_swatch (document, row[x]);

      row[x] = swatch == NULL ? 0 : 1 + colors * wyrm_color_value (&swatch->color, tv);
    }
    g_byte_array_append (cells, row, frame->shape.width);
  }
  return g_byte_array_free_to_bytes (cells);
}

static void
assert_same_clips (const WyrmSprite *old, const WyrmSprite *new)
{
  g_assert_cmpuint (new->clips->len, ==, old->clips->len);
  for (guint i = 0; i < old->clips->len; i++) {
    const WyrmClip *a = wyrm_sprite_clip (old, i), *b = wyrm_sprite_clip (new, i);

    g_assert_cmpstr (a->name, ==, b->name);
    g_assert_cmpuint (a->steps->len, ==, b->steps->len);
    g_assert_cmpint (wyrm_clip_length (a), ==, wyrm_clip_length (b));
    for (guint n = 0; n < a->steps->len; n++) {
      const WyrmStep *x = wyrm_clip_step (a, n), *y = wyrm_clip_step (b, n);

      g_assert_cmpint (wyrm_sprite_frame_index (old, x->frame), ==,
                       wyrm_sprite_frame_index (new, y->frame));
      g_assert_cmpint (x->hold, ==, y->hold);
      g_assert_cmpint (wyrm_step_hold (x, WYRM_TV_PAL), ==, wyrm_step_hold (y, WYRM_TV_PAL));
      g_assert_true (x->flip_h == y->flip_h && x->flip_v == y->flip_v);
    }
  }
}

/* Returns false if the layout cannot show the document. */
static bool
go_round (const WyrmDocument *document, WyrmFormat format, WyrmTv tv)
{
  g_autoptr (GBytes) text =
      wyrm_export (document, &(WyrmExportOptions){ .format = format, .tv = tv }, NULL);

  if (text == NULL)
    return false;

  g_autoptr (WyrmImport) import = import_text (text);
  g_autoptr (GError) error = NULL;
  const bool is_rom = format == WYRM_FORMAT_ROM_SOURCE;
  const bool colors = is_rom || document->layout.colors != WYRM_COLORS_NONE;

  wyrm_document_validate (import->document, &(WyrmPlace){ 0 }, &error);
  g_assert_no_error (error);
  g_assert_cmpuint (import->document->sprites->len, ==, is_rom ? 1 : document->sprites->len);
  g_assert_cmpint (wyrm_tv_info (import->document->tv)->encoding, ==, wyrm_tv_info (tv)->encoding);
  for (guint i = 0; i < import->document->sprites->len; i++) {
    const WyrmSprite *old = wyrm_document_sprite (document, i);
    const WyrmSprite *new = wyrm_document_sprite (import->document, i);

    g_assert_cmpmem (&old->shape, sizeof old->shape, &new->shape, sizeof new->shape);
    g_assert_true (old->origin_x == new->origin_x && old->origin_y == new->origin_y);
    g_assert_cmpint (old->row_scanlines, ==, new->row_scanlines);
    g_assert_cmpuint (old->frames->len, ==, new->frames->len);
    for (guint n = 0; n < old->frames->len; n++) {
      g_autoptr (GBytes) before = draw (document, wyrm_sprite_frame (old, n), tv, colors);
      g_autoptr (GBytes) after = draw (import->document, wyrm_sprite_frame (new, n), tv, colors);

      g_assert_true (g_bytes_equal (before, after));
    }
    if (format == WYRM_FORMAT_DASM || format == WYRM_FORMAT_CA65 || format == WYRM_FORMAT_C) {
      g_assert_cmpstr (old->name, ==, new->name);
      if (document->layout.clips == WYRM_CLIPS_LISTS)
        assert_same_clips (old, new);
    }
    for (WyrmRule rule = 0; rule < WYRM_N_RULES; rule++)
      g_assert_cmpstr (wyrm_rules[rule].values[wyrm_rules_get (&old->rules, rule)], ==,
                       wyrm_rules[rule].values[wyrm_rules_get (&new->rules, rule)]);
  }
  return true;
}

static void
test_examples (void)
{
  static const char *const names[] = { "dragon", "dolphin", "seventeen", "swarm",
                                       "castle", "title",   "font",      "dragon-layers" };

  for (gsize i = 0; i < G_N_ELEMENTS (names); i++) {
    g_autoptr (WyrmDocument) document = wyrm_example_document (names[i]);

    g_assert_true (go_round (document, WYRM_FORMAT_DASM, document->tv));
  }
}

/* Leaves each player one place and one colour, and its rows in pairs, as any layout can show. */
static void
make_plain (WyrmSprite *sprite)
{
  for (guint i = 0; i < sprite->frames->len; i++) {
    WyrmFrame *frame = wyrm_sprite_edit_frame (sprite, i);

    for (int n = 0; n < wyrm_frame_n_rows (frame); n++) {
      const int y = n % frame->shape.height;
      WyrmRow row = frame->rows[n - y];

      row.bits = frame->rows[n - y % 2].bits;
      row.bits = wyrm_row_fits (&row, frame->shape.width) ? row.bits : 0;
      frame->rows[n] = row;
    }
  }
}

static void
test_every_layout (void)
{
  static const WyrmFormat formats[] = { WYRM_FORMAT_DASM, WYRM_FORMAT_DASM, WYRM_FORMAT_BASIC,
                                        WYRM_FORMAT_CA65, WYRM_FORMAT_ROM_SOURCE };
  guint64 seen[WYRM_N_LAYOUT_KEYS] = { 0 };
  int n_done[G_N_ELEMENTS (formats)] = { 0 };

  for (int seed = 0; seed < (g_test_thorough () ? 20000 : 400); seed++) {
    g_autoptr (GRand) random = g_rand_new_with_seed (seed);
    const int which = seed % (int) G_N_ELEMENTS (formats);
    const bool plain = formats[which] == WYRM_FORMAT_BASIC || seed % 3 == 0;
    const WyrmRandomSpec spec = { .shape = { .width = seed % 11 == 0 ? 160 : 0,
                                             .n_fields = 1 + seed / 5 % 2 },
                                  .n_frames = seed == 1 ? 260 : 3,
                                  .mixed_widths = !plain && seed % 4 == 0,
                                  .never_flipped = seed % 7 < 2 };
    g_autoptr (WyrmDocument) document = wyrm_random_document (seed, spec);
    WyrmLayout *layout = &document->layout;

    if (plain)
      make_plain (wyrm_document_sprite (document, 0));
    /* A preset fixes most of the rest, so few have one. The longest sprite keeps the defaults. */
    for (WyrmLayoutKey key = 0; seed != 1 && key < WYRM_N_LAYOUT_KEYS; key++) {
      if (key != WYRM_KEY_PRESET || g_rand_int_range (random, 0, 3) == 0)
        wyrm_layout_set (layout, key,
                         g_rand_int_range (random, 0, MIN (wyrm_layout_keys[key].most, 4) + 1));
    }
    wyrm_layout_set_text (layout, WYRM_TEXT_PREFIX, seed % 2 ? "" : "my_art_", NULL);
    g_test_message ("seed %d", seed);
    if (!go_round (document, formats[which], g_rand_int_range (random, 0, WYRM_N_TVS)))
      continue;
    n_done[which]++;
    for (WyrmLayoutKey key = 0; formats[which] == WYRM_FORMAT_DASM && key < WYRM_N_LAYOUT_KEYS;
         key++)
      seen[key] |= 1U << wyrm_layout_get (layout, key);
  }
  for (gsize i = 0; i < G_N_ELEMENTS (formats); i++)
    g_assert_cmpint (n_done[i], >, 20);
  for (WyrmLayoutKey key = 0; key < WYRM_N_LAYOUT_KEYS; key++)
    g_assert_cmpuint (seen[key], ==, (2U << MIN (wyrm_layout_keys[key].most, 4)) - 1);
}

static void
test_every_kind_and_rule (void)
{
  static const WyrmFormat formats[] = { WYRM_FORMAT_DASM, WYRM_FORMAT_CA65, WYRM_FORMAT_C,
                                        WYRM_FORMAT_ROM_SOURCE };
  g_autoptr (GRand) random = g_rand_new_with_seed (3);

  for (int seed = 0; seed < 240; seed++) {
    g_autoptr (WyrmDocument) document =
        wyrm_random_document (seed, wyrm_test_game_spec (seed / 4, 3));
    WyrmLayout *layout = &document->layout;

    if (seed % 3 == 0)
      wyrm_layout_set (layout, WYRM_KEY_PRESET, WYRM_PRESET_BARE);
    layout->order = g_rand_int_range (random, 0, 2);
    layout->pad_above = g_rand_int_range (random, 0, 3);
    layout->drop_constant = g_rand_int_range (random, 0, 2);
    layout->packing = seed % 5 == 0 ? WYRM_PACKING_TIGHT : layout->packing;
    wyrm_layout_set_text (layout, WYRM_TEXT_LABELS,
                          seed % 7 == 0 ? "{table}{facing}{player}_{frame}{field}" : "", NULL);
    g_test_message ("seed %d", seed);
    /* A font's ROM has the first digit's colours for them all. */
    if (formats[seed % 4] == WYRM_FORMAT_ROM_SOURCE &&
        wyrm_sprite_is_font (wyrm_document_sprite (document, 0)))
      continue;
    g_assert_true (
        go_round (document, formats[seed % 4], g_rand_int_range (random, 0, WYRM_N_TVS)));
  }
}

static void
test_parts_are_joined (void)
{
  for (int split = WYRM_SPLIT_CLIP; split <= WYRM_SPLIT_FRAME; split++) {
    g_autoptr (WyrmDocument) document = wyrm_random_document (
        1, (WyrmRandomSpec){ { 48, 44, 2, 1, WYRM_KIND_PLAYERS }, .n_frames = 30 });
    WyrmSprite *sprite = wyrm_document_sprite (document, 0);

    g_ptr_array_set_size (sprite->clips, 0);
    for (guint i = 0; i < sprite->frames->len; i++)
      wyrm_clip_add_step (i % 5 == 0 ? wyrm_sprite_add_clip (sprite, "five")
                                     : wyrm_sprite_clip (sprite, i / 5),
                          wyrm_sprite_frame (sprite, i)->id, 1 + (int) i);
    document->layout.split = split;
    g_assert_true (go_round (document, WYRM_FORMAT_DASM, WYRM_TV_NTSC));
  }
}

/* Each makes a word that Wyrm's own labels have too, or no word at all. */
static void
test_clips_and_swatches_of_any_name (void)
{
  static const char *const names[] = { "飛ぶ", "clip",  "LENGTH", "",      "TV",       "NTSC",
                                       "PAL",  "SECAM", "NEXT",   "COLOR", "SCANLINES" };

  for (int colors = WYRM_BY_ROW; colors <= WYRM_FIXED; colors++) {
    g_autoptr (WyrmDocument) document =
        wyrm_random_document (1, (WyrmRandomSpec){ .n_frames = 2, .rules.colors = colors });
    WyrmSprite *sprite = wyrm_document_sprite (document, 0);

    g_ptr_array_set_size (sprite->clips, 0);
    for (gsize i = 0; i < G_N_ELEMENTS (names); i++) {
      wyrm_clip_add_step (wyrm_sprite_add_clip (sprite, names[G_N_ELEMENTS (names) - 1 - i]),
                          wyrm_sprite_frame (sprite, i % 2)->id, 1 + (int) i);
      wyrm_document_add_swatch (document, names[i], (WyrmColor){ 0 });
    }
    g_assert_true (go_round (document, WYRM_FORMAT_DASM, WYRM_TV_PAL));
  }
}

/* A frame that is held for one TV frame may have a field that never shows, and comes back blank. */
static bool
is_shown_by (GBytes *before, GBytes *after, int n_fields)
{
  static const uint8_t blank[WYRM_MAX_CANVAS_WIDTH * WYRM_MAX_SCANLINES];
  const uint8_t *old = g_bytes_get_data (before, NULL), *new = g_bytes_get_data (after, NULL);
  const gsize size = g_bytes_get_size (before) / n_fields;
  int n_same = 0;

  for (int field = 0; field < n_fields; field++, old += size, new += size) {
    if (memcmp (old, new, size) == 0)
      n_same++;
    else if (memcmp (new, blank, size) != 0)
      return false;
  }
  return n_same > 0;
}

static void
assert_has_clip (const WyrmDocument *document, const WyrmObject *object, const WyrmDocument *back,
                 guint index)
{
  const WyrmSprite *old = wyrm_document_find_sprite (document, object->sprite);
  const WyrmSprite *new = wyrm_document_sprite (back, index);
  const WyrmClip *clip = wyrm_sprite_find_clip (old, object->clip);

  g_assert_cmpstr (old->name, ==, new->name);
  g_assert_cmpmem (&old->shape, sizeof old->shape, &new->shape, sizeof new->shape);
  for (guint i = 0; i < clip->steps->len; i++) {
    const WyrmFrame *frame = wyrm_sprite_find_frame (old, wyrm_clip_step (clip, i)->frame);
    g_autoptr (GBytes) before = draw (document, frame, back->tv, true);
    bool found = false;

    for (guint n = 0; n < new->frames->len; n++) {
      g_autoptr (GBytes) after = draw (back, wyrm_sprite_frame (new, n), back->tv, true);

      found |= is_shown_by (before, after, old->shape.n_fields);
    }
    g_assert_true (found);
  }
}

static void
test_scenes (void)
{
  for (int seed = 0; seed < (g_test_thorough () ? 500 : 20); seed++) {
    const WyrmSceneSpec spec = {
      WYRM_SPREAD_OUT,  6, 2, 12, 16, .varied = true, .large_rows = seed % 3 == 2 ? 20 : 0,
      .large = seed % 6
    };
    g_autoptr (WyrmDocument) document =
        seed <= 1 ? wyrm_example_document (seed == 0 ? "swarm" : "dragon-raid")
                  : wyrm_scenes_new (seed, spec);
    const WyrmScene *scene = wyrm_document_scene (document, 0);
    const WyrmExportOptions options = { WYRM_FORMAT_ROM_SOURCE, seed % WYRM_N_TVS,
                                        .scene = scene->id };
    g_autoptr (GError) error = NULL;
    g_autoptr (GBytes) text = wyrm_export (document, &options, &error);

    g_assert_no_error (error);

    g_autoptr (WyrmImport) import = import_text (text);
    g_autoptr (GPtrArray) used = g_ptr_array_new ();

    g_assert_cmpint (import->document->tv, ==, options.tv);
    /* The sprites come in the order of their first objects. */
    for (guint i = 0; i < scene->objects->len; i++) {
      const WyrmObject *object = wyrm_scene_object (scene, i);
      gpointer sprite = (gpointer) wyrm_document_find_sprite (document, object->sprite);
      guint index = used->len;

      if (!g_ptr_array_find (used, sprite, &index))
        g_ptr_array_add (used, sprite);
      g_assert_cmpuint (index, <, import->document->sprites->len);
      assert_has_clip (document, object, import->document, index);
    }
    g_assert_cmpuint (import->document->sprites->len, ==, used->len);
  }
}

static void
assert_falls_back (const char *before, const char *after, const char *note)
{
  g_autoptr (WyrmDocument) document = wyrm_random_document (1, (WyrmRandomSpec){ .n_frames = 2 });
  g_autoptr (GBytes) whole =
      wyrm_export (document, &(WyrmExportOptions){ .format = WYRM_FORMAT_DASM }, NULL);
  g_autoptr (GString) text =
      g_string_new_len (g_bytes_get_data (whole, NULL), (gssize) g_bytes_get_size (whole));

  g_assert_cmpuint (g_string_replace (text, before, after, 1), ==, 1);

  g_autoptr (GBytes) damaged = g_bytes_new_static (text->str, text->len);
  g_autoptr (WyrmImport) import = import_text (damaged);

  g_assert_nonnull (strstr (import->notes->pdata[0], note));
  g_assert_nonnull (strstr (wyrm_document_sprite (import->document, 0)->name, "Bits"));
}

static void
test_a_damaged_export_falls_back_on_its_tables (void)
{
  assert_falls_back ("Frame1_P0Bits\n", "Xrame1_P0Bits\n", "_Frame1 are missing");
  assert_falls_back ("_ORIGIN_Y ", "_ORIGIN_Y = -1 ; ", "its origin");
}

static void
assert_basic_standard (const char *introduction, const char *setting, WyrmTv tv)
{
  g_autofree char *text = g_strdup_printf (
      "%s"
      " rem wyrm-layout Player0 order=bottom pad_above=0 pad_below=0 colors=row "
      "basic_kernel=standard%s\n"
      " rem wyrm-canvas Player0 width=8 height=2 scanlines=2 origin_x=4 origin_y=1\n"
      " rem Give _Player0_X a variable with dim. It is the column of the origin.\n\n"
      "__Player0_Frame0\n player0x = _Player0_X - 4\n NUSIZ0 = $00\n"
      " player0:\n %%00111100\n %%01011010\nend\n player0color:\n $66\n $D4\nend\n return\n",
      introduction, setting);
  g_autoptr (GBytes) bytes = g_bytes_new_static (text, strlen (text));
  g_autoptr (WyrmImport) import = import_text (bytes);
  const WyrmFrame *frame = wyrm_sprite_frame (wyrm_document_sprite (import->document, 0), 0);
  const WyrmSwatch *top = wyrm_document_find_swatch (import->document, frame->rows[0].swatch);

  g_assert_cmpint (import->document->tv, ==, tv);
  g_assert_cmphex (wyrm_color_value (&top->color, tv), ==, 0xD4);
}

/* With this introduction and no setting, the text is what the first release wrote. */
static void
test_basic_names_its_standard (void)
{
  static const char introduction[] =
      " rem Sprites for batari Basic in PAL60 colours, exported by Wyrm. They are yours to use,\n"
      " rem with no conditions. Put this after your main loop, and gosub a frame before\n"
      " rem every drawscreen. It needs the kernel options playercolors and player1colors.\n\n";
  g_autoptr (WyrmDocument) document = wyrm_random_document (1, (WyrmRandomSpec){ .n_frames = 1 });

  assert_basic_standard (introduction, "", WYRM_TV_PAL60);
  assert_basic_standard ("", " tv=pal60", WYRM_TV_PAL60);
  assert_basic_standard (introduction, " tv=pal", WYRM_TV_PAL);

  make_plain (wyrm_document_sprite (document, 0));

  g_autoptr (GBytes) text = wyrm_export (
      document, &(WyrmExportOptions){ .format = WYRM_FORMAT_BASIC, .tv = WYRM_TV_PAL60 }, NULL);

  g_assert_nonnull (g_strstr_len (g_bytes_get_data (text, NULL), (gssize) g_bytes_get_size (text),
                                  " tv=pal60\n rem wyrm-canvas"));
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/exports/examples", test_examples);
  g_test_add_func ("/exports/every-layout", test_every_layout);
  g_test_add_func ("/exports/every-kind-and-rule", test_every_kind_and_rule);
  g_test_add_func ("/exports/parts", test_parts_are_joined);
  g_test_add_func ("/exports/any-name", test_clips_and_swatches_of_any_name);
  g_test_add_func ("/exports/scenes", test_scenes);
  g_test_add_func ("/exports/damaged", test_a_damaged_export_falls_back_on_its_tables);
  g_test_add_func ("/exports/basic-standard", test_basic_names_its_standard);
  return g_test_run ();
}
