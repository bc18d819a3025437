/* tests/cli/test-writing.py has the cases that the command line can show. */
#include "model/wyrm-file-size.h"
#include "model/wyrm-file.h"
#include "model/wyrm-io.h"
#include "tests/support/wyrm-file-fixture.h"
#include "tests/support/wyrm-random.h"

#include <fcntl.h>
#include <glib/gstdio.h>
#include <signal.h>
#include <sys/file.h>
#include <sys/resource.h>
#include <unistd.h>

static void
assert_holds (const char *path, const char *expected)
{
  g_autofree char *text = NULL;

  g_assert_true (g_file_get_contents (path, &text, NULL, NULL));
  g_assert_cmpstr (text, ==, expected);
}

static int
count_files (void)
{
  g_autoptr (GDir) listing = g_dir_open (".", 0, NULL);
  int count = 0;

  while (g_dir_read_name (listing) != NULL)
    count++;
  return count;
}

/* "plain" has mode 0664, "linked" is also "twin", and "alias" leads to "real". */
static void
enter_folder_with_sources (void)
{
  g_assert_no_errno (g_mkdir_with_parents (g_get_home_dir (), 0700));
  g_assert_no_errno (g_chdir (g_get_home_dir ()));
  for (const char *const *name = (const char *[]){ "plain", "linked", "real", NULL }; *name; name++)
    g_assert_true (g_file_set_contents (*name, "the old text", -1, NULL));
  g_assert_no_errno (g_chmod ("plain", 0664));
  g_assert_no_errno (link ("linked", "twin"));
  g_assert_no_errno (symlink ("real", "alias"));
}

static void
assert_sources_hold (const char *text)
{
  GStatBuf status;

  assert_holds ("plain", text);
  assert_holds ("twin", text);
  assert_holds ("real", text);
  g_assert_no_errno (g_stat ("plain", &status));
  g_assert_cmpint (status.st_mode & 0777, ==, 0664);
  g_assert_true (wyrm_io_is_same_file ("linked", "twin"));
  g_assert_true (g_file_test ("alias", G_FILE_TEST_IS_SYMLINK));
}

static void
test_all_files_change_together (void)
{
  g_autoptr (GBytes) new = g_bytes_new ("new", 3);
  const WyrmWrite writes[] = { { "plain", new }, { "linked", new }, { "alias", new } };

  enter_folder_with_sources ();
  g_assert_true (wyrm_io_write_all (writes, G_N_ELEMENTS (writes), NULL));
  assert_sources_hold ("new");
  g_assert_cmpint (count_files (), ==, 5);
}

static void
test_one_failure_changes_no_file (void)
{
  g_autoptr (GBytes) new = g_bytes_new ("new", 3);
  g_autoptr (GBytes) large = g_bytes_new_take (g_malloc0 (2000), 2000);
  const WyrmWrite last[] = { { "locked", new }, { "missing/a", new }, { "large", large } };
  struct rlimit usual;

  enter_folder_with_sources ();
  g_assert_true (g_file_set_contents_full ("locked", "", 0, G_FILE_SET_CONTENTS_NONE, 0444, NULL));
  signal (SIGXFSZ, SIG_IGN);
  g_assert_no_errno (getrlimit (RLIMIT_FSIZE, &usual));
  for (gsize i = 0; i < G_N_ELEMENTS (last); i++) {
    const WyrmWrite writes[] = {
      { "plain", new }, { "linked", new }, { "alias", new }, { "fresh", new }, last[i],
    };
    g_autoptr (GError) error = NULL;

    g_assert_no_errno (setrlimit (RLIMIT_FSIZE, &(struct rlimit){ 1000, usual.rlim_max }));

    const gboolean written = wyrm_io_write_all (writes, G_N_ELEMENTS (writes), &error);

    g_assert_no_errno (setrlimit (RLIMIT_FSIZE, &usual));
    g_assert_false (written);
    g_assert_true (g_str_has_prefix (error->message, last[i].path));
    assert_sources_hold ("the old text");
    g_assert_cmpint (count_files (), ==, 6);
  }
}

static void
test_another_writers_file_is_left_alone (void)
{
  g_autoptr (GBytes) new = g_bytes_new ("new", 3);
  g_autofree char *path = g_build_filename (g_get_home_dir (), "plain", NULL);

  enter_folder_with_sources ();

  const int busy = g_open (".wyrm-write-active", O_CREAT | O_WRONLY, 0600);

  g_assert_no_errno (flock (busy, LOCK_EX));
  g_assert_true (g_file_set_contents (".wyrm-write-killed", "", 0, NULL));
  g_assert_true (wyrm_io_write (path, new, NULL));
  g_assert_true (g_file_test (".wyrm-write-active", G_FILE_TEST_EXISTS));
  g_assert_false (g_file_test (".wyrm-write-killed", G_FILE_TEST_EXISTS));
  close (busy);
}

static void
assert_size_is_exact (const WyrmDocument *document, WyrmSizeCache *cache)
{
  g_autoptr (GBytes) contents = wyrm_document_to_bytes (document);

  g_assert_cmpuint (wyrm_document_file_size (document, cache), ==, g_bytes_get_size (contents));
}

static void
test_size_follows_edits (void)
{
  g_autoptr (WyrmSizeCache) cache = wyrm_size_cache_new ();

  for (guint32 seed = 0; seed < 20; seed++) {
    g_autoptr (WyrmDocument) document = wyrm_random_document (seed, (WyrmRandomSpec){ 0 });
    WyrmSprite *sprite = wyrm_document_sprite (document, 0);

    assert_size_is_exact (document, cache);
    wyrm_frame_protect (wyrm_sprite_edit_frame (sprite, 0), (WyrmRect){ 0, 0, 1, 1 }, true);
    assert_size_is_exact (document, cache);
  }
}

/* Each cell of this sketch is a run of its own, with the longest numbers. */
static void
test_the_wordiest_frames_are_refused (void)
{
  const WyrmShape shape = { .width = 160, .height = 192, .n_players = 2, .n_fields = 2 };
  g_autoptr (WyrmDocument) document =
      wyrm_random_document (1, (WyrmRandomSpec){ shape, .n_frames = 1, .row_scanlines = 1 });
  g_autoptr (WyrmSizeCache) cache = wyrm_size_cache_new ();
  WyrmSprite *sprite = wyrm_document_sprite (document, 0);
  WyrmFrame *frame = wyrm_sprite_edit_frame (sprite, 0);

  frame->sketch = g_new (WyrmCell, (gsize) shape.width * shape.height);
  for (int i = 0; i < shape.width * shape.height; i++)
    frame->sketch[i] = (WyrmCell){ 100, 200 + i % 2 };
  while (wyrm_document_file_size (document, cache) <= WYRM_MAX_FILE_SIZE) {
    g_assert_true (wyrm_document_check_size (document, cache, NULL));
    g_ptr_array_add (sprite->frames, wyrm_frame_ref (frame));
  }
  g_assert_false (wyrm_document_check_size (document, cache, NULL));
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  wyrm_file_fixture_add_test ("/write/together", test_all_files_change_together);
  wyrm_file_fixture_add_test ("/write/or-not-at-all", test_one_failure_changes_no_file);
  wyrm_file_fixture_add_test ("/write/another-writer", test_another_writers_file_is_left_alone);
  g_test_add_func ("/write/size", test_size_follows_edits);
  g_test_add_func ("/write/wordiest", test_the_wordiest_frames_are_refused);
  return wyrm_file_fixture_run_tests ();
}
