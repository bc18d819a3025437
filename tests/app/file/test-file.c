#include "tests/support/wyrm-file-fixture.h"

#include "model/wyrm-file-size.h"
#include "tests/support/wyrm-random.h"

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
test_edits_during_a_save_stay_unsaved (void)
{
  g_auto (WyrmFileFixture) fixture = edited_fixture ();
  g_autoptr (WyrmSave) save = wyrm_document_file_begin_save (fixture.file, NULL);

  wyrm_file_fixture_rename (&fixture, "newer");
  wyrm_file_fixture_start_renaming (&fixture, "newest");
  g_assert_true (wyrm_save_write (save, NULL));
  wyrm_document_file_check_disk (fixture.file);
  g_assert_cmpint (wyrm_document_file_get_disk_state (fixture.file), ==, WYRM_DISK_SAME);
  wyrm_document_file_end_save (fixture.file, save);

  wyrm_assert_name_in_file (fixture.path, "new");
  g_assert_cmpuint (wyrm_editor_get_gesture (fixture.editor), !=, 0);
  wyrm_editor_undo (fixture.editor);
  g_assert_true (wyrm_document_file_is_unsaved (fixture.file));
  wyrm_editor_undo (fixture.editor);
  g_assert_false (wyrm_document_file_is_unsaved (fixture.file));
}

static void
test_saving_keeps_the_mode (void)
{
  g_auto (WyrmFileFixture) fixture = edited_fixture ();
  GStatBuf status;

  g_assert_no_errno (g_chmod (fixture.path, 0664));
  umask (022);
  g_assert_true (wyrm_document_file_save (fixture.file, NULL));
  g_assert_no_errno (g_stat (fixture.path, &status));
  g_assert_cmpint (status.st_mode & 0777, ==, 0664);
}

static void
keep_notice (char **notice, const char *text)
{
  *notice = g_strdup (text);
}

/* Its first sprite has no name, and room is the bytes that are left for one. */
static WyrmDocument *
nearly_full_document (gsize *room)
{
  const WyrmShape shape = { .width = 160, .height = 48, .n_players = 1, .n_fields = 1 };
  WyrmDocument *document =
      wyrm_random_document (1, (WyrmRandomSpec){ shape, .n_frames = 1, .row_scanlines = 1 });
  g_autoptr (WyrmSizeCache) cache = wyrm_size_cache_new ();
  WyrmSprite *sprite = wyrm_document_sprite (document, 0);
  WyrmFrame *frame = wyrm_sprite_edit_frame (sprite, 0);

  sprite->name[0] = '\0';
  frame->sketch = g_new (WyrmCell, (gsize) shape.width * shape.height);
  for (int i = 0; i < shape.width * shape.height; i++)
    frame->sketch[i] = (WyrmCell){ 1, 2 + i % 2 };
  while ((*room = WYRM_MAX_FILE_SIZE - wyrm_document_file_size (document, cache)) > 200000)
    wyrm_sprite_add_frame (sprite, wyrm_frame_copy (frame));
  return document;
}

static void
test_edit_past_the_size_limit_is_refused (void)
{
  g_auto (WyrmFileFixture) fixture = wyrm_file_fixture_new ();
  g_autofree char *notice = NULL;
  gsize room;

  wyrm_editor_reset (fixture.editor, nearly_full_document (&room));

  g_autofree char *name = g_strnfill (room + 1, 'a');

  g_signal_connect_swapped (fixture.editor, "notice", G_CALLBACK (keep_notice), &notice);
  wyrm_file_fixture_rename (&fixture, name);
  g_assert_cmpstr (wyrm_file_fixture_name (&fixture), ==, "");
  g_assert_nonnull (strstr (notice, "32 MiB"));

  wyrm_file_fixture_rename (&fixture, name + 1);
  g_assert_cmpuint (strlen (wyrm_file_fixture_name (&fixture)), ==, room);
  wyrm_file_fixture_save (&fixture);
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
  wyrm_file_fixture_add_test ("/file/edits-during-a-save", test_edits_during_a_save_stay_unsaved);
  wyrm_file_fixture_add_test ("/file/mode", test_saving_keeps_the_mode);
  wyrm_file_fixture_add_test ("/file/size-limit", test_edit_past_the_size_limit_is_refused);
  wyrm_file_fixture_add_test ("/file/bad-document", test_bad_document_leaves_the_open_one);
  wyrm_file_fixture_add_test ("/file/example", test_example_has_no_path);
  wyrm_file_fixture_add_test ("/file/not-overwritten", test_changed_file_is_not_overwritten);
  wyrm_file_fixture_add_test ("/file/changes-are-noticed", test_changes_are_noticed);
  wyrm_file_fixture_add_test ("/file/vanished-folder", test_vanished_folder);
  wyrm_file_fixture_add_test ("/file/read-only", test_read_only);
  wyrm_file_fixture_add_test ("/file/out-of-room", test_write_that_runs_out_of_room);
  return wyrm_file_fixture_run_tests ();
}
