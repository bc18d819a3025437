#include "tests/support/wyrm-file-fixture.h"

#include <glib/gstdio.h>
#include <signal.h>
#include <sys/resource.h>
#include <unistd.h>

enum { NOBODY = 65534 };

/* A saved document called "old", renamed "new" since. */
static WyrmFileFixture
edited_fixture (void)
{
  const WyrmFileFixture fixture = wyrm_file_fixture_new ();

  wyrm_file_fixture_rename (&fixture, "old");
  wyrm_file_fixture_save (&fixture);
  wyrm_file_fixture_rename (&fixture, "new");
  return fixture;
}

static void
assert_work_is_open (const WyrmFileFixture *fixture)
{
  g_assert_cmpstr (wyrm_file_fixture_name (fixture), ==, "new");
  g_assert_true (wyrm_document_file_is_unsaved (fixture->file));
  g_assert_cmpstr (wyrm_document_file_get_origin (fixture->file)->path, ==, fixture->path);
}

static void
change_from_outside (const char *name)
{
  g_auto (WyrmFileFixture) other = wyrm_file_fixture_new ();

  wyrm_file_fixture_rename (&other, name);
  wyrm_file_fixture_save (&other);
}

static void
wait_for_disk (const WyrmFileFixture *fixture, WyrmDiskState state)
{
  while (wyrm_document_file_get_disk_state (fixture->file) != state)
    g_main_context_iteration (NULL, TRUE);
}

static void
test_save_in_a_gesture_and_reopen (void)
{
  g_auto (WyrmFileFixture) fixture = wyrm_file_fixture_new ();
  g_auto (WyrmFileFixture) reader = wyrm_file_fixture_new ();

  g_assert_cmpstr (wyrm_document_file_get_origin (fixture.file)->name, ==, "Untitled");
  wyrm_file_fixture_start_renaming (&fixture, "half done");
  wyrm_file_fixture_save (&fixture);
  g_assert_cmpuint (wyrm_editor_get_gesture (fixture.editor), ==, 0);
  g_assert_false (wyrm_document_file_is_unsaved (fixture.file));

  g_assert_true (wyrm_document_file_open (reader.file, fixture.path, NULL));
  g_assert_cmpstr (wyrm_file_fixture_name (&reader), ==, "half done");
  g_assert_cmpstr (wyrm_document_file_get_origin (reader.file)->name, ==, "art.wyrm");

  wyrm_editor_undo (fixture.editor);
  g_assert_true (wyrm_document_file_is_unsaved (fixture.file));
}

static void
test_bad_document_leaves_the_open_one (void)
{
  g_auto (WyrmFileFixture) fixture = edited_fixture ();
  g_autofree char *bad = g_build_filename (fixture.folder, "bad.wyrm", NULL);
  g_autoptr (GError) error = NULL;

  g_assert_true (g_file_set_contents (bad, "{\n\"version\":", -1, NULL));
  g_assert_false (wyrm_document_file_open (fixture.file, bad, &error));
  g_assert_nonnull (strstr (error->message, "bad.wyrm:2: "));
  assert_work_is_open (&fixture);
}

static void
test_example_has_no_path (void)
{
  g_auto (WyrmFileFixture) fixture = wyrm_file_fixture_new ();
  const char *path = g_test_get_filename (G_TEST_DIST, "data", "examples", "dolphin.wyrm", NULL);

  g_assert_true (wyrm_document_file_open (fixture.file, path, NULL));
  g_assert_null (wyrm_document_file_get_origin (fixture.file)->path);
  g_assert_cmpstr (wyrm_document_file_get_origin (fixture.file)->name, ==, "dolphin.wyrm");
  g_assert_false (wyrm_document_file_is_unsaved (fixture.file));
}

/* No event is handled here, so saving must look for itself. */
static void
test_changed_file_is_not_overwritten (void)
{
  g_auto (WyrmFileFixture) fixture = edited_fixture ();
  g_autoptr (GError) error = NULL;

  change_from_outside ("odd"); /* the same size, in the same second */
  g_assert_false (wyrm_document_file_save (fixture.file, &error));
  g_assert_error (error, G_IO_ERROR, G_IO_ERROR_WRONG_ETAG);
  wyrm_assert_name_in_file (fixture.path, "odd");
  assert_work_is_open (&fixture);

  change_from_outside ("old"); /* a new file with the old contents */
  g_assert_true (wyrm_document_file_save (fixture.file, NULL));
  wyrm_assert_name_in_file (fixture.path, "new");
}

static void
test_changes_are_noticed (void)
{
  g_auto (WyrmFileFixture) fixture = wyrm_file_fixture_new ();

  wyrm_file_fixture_save (&fixture);
  change_from_outside ("theirs");
  wait_for_disk (&fixture, WYRM_DISK_CHANGED);
  g_assert_true (wyrm_document_file_open (
      fixture.file, wyrm_document_file_get_origin (fixture.file)->path, NULL));
  g_assert_cmpstr (wyrm_file_fixture_name (&fixture), ==, "theirs");
  g_assert_cmpint (wyrm_document_file_get_disk_state (fixture.file), ==, WYRM_DISK_SAME);

  g_assert_no_errno (g_unlink (fixture.path));
  wait_for_disk (&fixture, WYRM_DISK_GONE);
  g_assert_true (wyrm_document_file_is_unsaved (fixture.file));
  g_assert_true (wyrm_document_file_save (fixture.file, NULL));
  wyrm_assert_name_in_file (fixture.path, "theirs");
}

static void
test_vanished_folder (void)
{
  g_auto (WyrmFileFixture) fixture = edited_fixture ();
  g_autoptr (GError) error = NULL;

  g_assert_no_errno (g_unlink (fixture.path));
  g_assert_no_errno (g_rmdir (fixture.folder));
  g_assert_false (wyrm_document_file_save (fixture.file, &error));
  g_assert_nonnull (strstr (error->message, "art.wyrm: the folder no longer exists"));
  assert_work_is_open (&fixture);
}

/* Nothing is read-only to root, so root saves as nobody, from inside the folder. */
static void
assert_read_only (int folder_mode, int file_mode)
{
  g_auto (WyrmFileFixture) fixture = edited_fixture ();
  g_autoptr (GError) error = NULL;
  const gboolean root = getuid () == 0;

  g_assert_no_errno (g_chmod (fixture.path, file_mode));
  g_assert_no_errno (g_chmod (fixture.folder, folder_mode));
  g_assert_no_errno (g_chdir (fixture.folder));
  g_assert_true (!root || setreuid (NOBODY, 0) == 0);
  g_assert_true (!root || seteuid (NOBODY) == 0);
  g_assert_false (wyrm_document_file_save_as (fixture.file, "art.wyrm", &error));
  g_assert_true (!root || (seteuid (0) == 0 && setuid (0) == 0));
  g_assert_no_errno (g_chdir ("/"));
  g_assert_no_errno (g_chmod (fixture.folder, 0700));

  g_assert_nonnull (strstr (error->message, "art.wyrm: the file or its folder is read-only"));
  wyrm_assert_name_in_file (fixture.path, "old");
  assert_work_is_open (&fixture);
}

static void
test_read_only (void)
{
  assert_read_only (0555, 0666);
  assert_read_only (0777, 0444);
}

/* A limit on the size of files stops the write part of the way, as a full disk does. */
static void
test_write_that_runs_out_of_room (void)
{
  g_auto (WyrmFileFixture) fixture = edited_fixture ();
  g_autoptr (GError) error = NULL;
  struct rlimit usual;

  signal (SIGXFSZ, SIG_IGN);
  g_assert_no_errno (getrlimit (RLIMIT_FSIZE, &usual));
  g_assert_no_errno (setrlimit (RLIMIT_FSIZE, &(struct rlimit){ 100, usual.rlim_max }));

  const gboolean saved = wyrm_document_file_save (fixture.file, &error);

  g_assert_no_errno (setrlimit (RLIMIT_FSIZE, &usual));
  g_assert_false (saved);
  g_assert_nonnull (strstr (error->message, "art.wyrm: cannot be written"));
  wyrm_assert_name_in_file (fixture.path, "old");
  assert_work_is_open (&fixture);

  error->code = G_FILE_ERROR_NOSPC;
  wyrm_explain_write_error (error, "art.wyrm");
  g_assert_true (g_str_has_prefix (error->message, "art.wyrm: the disk is full"));
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  wyrm_file_fixture_add_test ("/file/save-in-a-gesture", test_save_in_a_gesture_and_reopen);
  wyrm_file_fixture_add_test ("/file/bad-document", test_bad_document_leaves_the_open_one);
  wyrm_file_fixture_add_test ("/file/example", test_example_has_no_path);
  wyrm_file_fixture_add_test ("/file/not-overwritten", test_changed_file_is_not_overwritten);
  wyrm_file_fixture_add_test ("/file/changes-are-noticed", test_changes_are_noticed);
  wyrm_file_fixture_add_test ("/file/vanished-folder", test_vanished_folder);
  wyrm_file_fixture_add_test ("/file/read-only", test_read_only);
  wyrm_file_fixture_add_test ("/file/out-of-room", test_write_that_runs_out_of_room);
  return wyrm_file_fixture_run_tests ();
}
