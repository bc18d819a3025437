#include "model/wyrm-error.h"
#include "model/wyrm-file.h"
#include "model/wyrm-io.h"
#include "tests/support/wyrm-random.h"

static GString *
text_of (const char *path)
{
  g_autoptr (GBytes) bytes = wyrm_io_read (g_test_get_filename (G_TEST_DIST, path, NULL), NULL);

  return g_string_new_len (g_bytes_get_data (bytes, NULL), (gssize) g_bytes_get_size (bytes));
}

static GString *
small_text (void)
{
  return text_of ("tests/model/small.wyrm");
}

static WyrmDocument *
read_text (const char *text, size_t size, GError **error)
{
  g_autoptr (GBytes) bytes = g_bytes_new (text, size);

  return wyrm_document_from_bytes (bytes, "small.wyrm", error);
}

static void
assert_written_as (const WyrmDocument *document, const GString *text)
{
  g_autoptr (GBytes) bytes = wyrm_document_to_bytes (document);
  g_autofree char *written = wyrm_io_text (bytes);

  g_assert_cmpstr (written, ==, text->str);
}

static void
test_reads_what_the_file_says (void)
{
  g_autoptr (GString) text = small_text ();
  g_autoptr (WyrmDocument) document = read_text (text->str, text->len, NULL);
  const WyrmSprite *sprite = wyrm_document_find_sprite (document, 3);
  const WyrmFrame *frame = wyrm_sprite_find_frame (sprite, 5);
  const WyrmStep *step = wyrm_clip_step (wyrm_sprite_clip (sprite, 0), 0);

  g_assert_cmpint (document->tv, ==, WYRM_TV_PAL60);
  g_assert_cmphex (wyrm_color_value (&document->background, document->tv), ==, 0xD2);
  g_assert_cmpstr (wyrm_document_find_swatch (document, 7)->name, ==, "\"gold\" é");
  g_assert_cmphex (wyrm_frame_rows (frame, 0, 0)[0].bits, ==, 0xC1);
  g_assert_true (wyrm_frame_rows (frame, 0, 0)[1].pinned);
  g_assert_cmpint (wyrm_frame_rows (frame, 0, 1)[1].width, ==, 4);
  g_assert_true (wyrm_cell_equal (frame->sketch[19], wyrm_cell (7, 1)));
  g_assert_true (step->flip_h && !step->flip_v && step->launches && step->launch_y == -1);
  g_assert_cmpint (wyrm_scene_object (wyrm_document_scene (document, 0), 0)->role, ==,
                   WYRM_ROLE_ENEMY_BULLET);
  assert_written_as (document, text);
}

/* It uses every feature of its version, and is never edited. Saving changes only its version. */
static void
test_version_1_opens_whole (void)
{
  g_autoptr (GString) text = text_of ("tests/released/version-1.wyrm");
  g_autoptr (GError) error = NULL;
  g_autoptr (WyrmDocument) document = read_text (text->str, text->len, &error);

  g_assert_no_error (error);
  g_assert_cmpuint (g_string_replace (text, "\"version\": 1", "\"version\": 2", 1), ==, 1);
  assert_written_as (document, text);
}

static void
test_ordinary_variations_change_nothing (void)
{
  g_autoptr (GString) clean = small_text ();
  g_autoptr (GString) text = small_text ();

  g_string_replace (text, "\n", " \r\n\r\n", 0);
  g_string_replace (text, "pal60", "PAL60", 0);
  g_string_replace (text, "$1C", "$1c", 0);
  g_string_prepend (text, "\xEF\xBB\xBF");

  g_autoptr (WyrmDocument) document = read_text (text->str, text->len, NULL);

  assert_written_as (document, clean);
}

static void
test_random_documents_come_back (void)
{
  for (guint32 seed = 0; seed < 100; seed++) {
    const WyrmRandomSpec spec = { .shape.n_fields = 1 + seed % 2,
                                  .mixed_widths = seed % 3 == 0,
                                  .never_flipped = seed % 5 == 0 };
    g_autoptr (WyrmDocument) document = wyrm_random_document (seed, spec);
    g_autoptr (GBytes) bytes = wyrm_document_to_bytes (document);
    g_autoptr (WyrmDocument) read = wyrm_document_from_bytes (bytes, "random", NULL);

    g_assert_true (wyrm_document_equal (document, read));
    wyrm_sprite_edit_frame (wyrm_document_sprite (read, 0), 0)->rows[0].bits ^= 1;
    g_assert_false (wyrm_document_equal (document, read));
  }
}

static void
test_faults_name_their_line (void)
{
  static const struct {
    const char *good, *bad;
    WyrmErrorCode code;
    const char *message;
  } faults[] = {
    { "\"version\": 2", "\"version\": 3", WYRM_ERROR_TOO_NEW, "*:2: *version 3*" },
    { "\"$44\"", "\"44\"", WYRM_ERROR_MALFORMED, "*:6: “ntsc”*" },
    { "\"id\": 7", "\"id\": 1", WYRM_ERROR_MALFORMED, "*:7: two swatches*" },
    { "\"width\": 20", "\"width\": 161", WYRM_ERROR_LIMIT, "*:11: “width” is 161*160" },
    { "\"height\": 2", "\"height\": 3", WYRM_ERROR_MALFORMED, "*:19: *2 entries*" },
    { "\"hold\": 6", "\"hould\": 6", WYRM_ERROR_MALFORMED, "*:15: “hould”*" },
    { "\"frame\": 5", "\"frame\": 6", WYRM_ERROR_NOT_FOUND, "*:15: *clip “flap”*id 6*" },
    { "##.....#", "##....#", WYRM_ERROR_MALFORMED, "*:20: *eight bits*" },
    { "\"#.......\", 6", "\"#.......\", 7", WYRM_ERROR_IMPOSSIBLE,
      "*:24: *row 2 of P1 moves by +8*" },
    { "#\", 0, 2", "#\", 5, 2", WYRM_ERROR_IMPOSSIBLE, "*:20: *row 1 of P0 lies outside*" },
    { "[19, 1, 1, 7]", "[19, 2, 1, 7]", WYRM_ERROR_LIMIT, "*:26: “length”*" },
    { "[19, 1, 1, 7]", "[19, 1, 1, 8]", WYRM_ERROR_NOT_FOUND, "*:26: *no swatch*8" },
    { "\"x\": 40", "\"x\": 40000000000000000000000", WYRM_ERROR_MALFORMED, "*:33: *" },
    { "\"clip\": 1", "\"clip\": 2", WYRM_ERROR_NOT_FOUND, "*:33: scene “night”: object 1*" },
  };

  for (size_t i = 0; i < G_N_ELEMENTS (faults); i++) {
    g_autoptr (GString) text = small_text ();
    g_autoptr (GError) error = NULL;

    g_assert_cmpuint (g_string_replace (text, faults[i].good, faults[i].bad, 1), ==, 1);
    g_assert_null (read_text (text->str, text->len, &error));
    g_test_message ("%s", error->message);
    g_assert_error (error, WYRM_ERROR, (int) faults[i].code);
    g_assert_true (g_pattern_match_simple (faults[i].message, error->message));
  }
}

static void
test_every_truncation_is_refused (void)
{
  g_autoptr (GString) text = small_text ();

  for (size_t size = 0; size < text->len - 1; size++) {
    g_autoptr (GError) error = NULL;

    g_assert_null (read_text (text->str, size, &error));
    g_assert_true (g_str_has_prefix (error->message, "small.wyrm:"));
  }
}

static void
test_an_endless_file_is_refused (void)
{
  g_autoptr (GError) error = NULL;

  g_assert_null (wyrm_document_load ("/dev/zero", &error));
  g_assert_error (error, WYRM_ERROR, WYRM_ERROR_LIMIT);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/file/reads-what-it-says", test_reads_what_the_file_says);
  g_test_add_func ("/file/version-1", test_version_1_opens_whole);
  g_test_add_func ("/file/variations", test_ordinary_variations_change_nothing);
  g_test_add_func ("/file/random-documents", test_random_documents_come_back);
  g_test_add_func ("/file/faults", test_faults_name_their_line);
  g_test_add_func ("/file/truncations", test_every_truncation_is_refused);
  g_test_add_func ("/file/endless", test_an_endless_file_is_refused);
  return g_test_run ();
}
