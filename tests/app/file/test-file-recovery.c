#include "tests/support/wyrm-file-fixture.h"

#include "model/wyrm-file.h"

#include <signal.h>
#include <stdio.h>
#include <sys/resource.h>
#include <unistd.h>

/* The number of recovery copies on disk that have a sprite of this name. */
static int
count_copies (const char *name)
{
  g_autofree char *folder = g_build_filename (g_get_user_state_dir (), "wyrm", "recovery", NULL);
  g_autoptr (GDir) dir = g_dir_open (folder, 0, NULL);
  const char *entry;
  int count = 0;

  while (dir != NULL && (entry = g_dir_read_name (dir)) != NULL) {
    g_autofree char *path = g_build_filename (folder, entry, "document.wyrm", NULL);
    g_autoptr (WyrmDocument) document = wyrm_document_load (path, NULL);

    count += document != NULL && g_str_equal (wyrm_document_sprite (document, 0)->name, name);
  }
  return count;
}

static void
wait_for_copy (const char *name)
{
  while (count_copies (name) == 0)
    g_main_context_iteration (NULL, TRUE);
}

/* Whether the main loop would sleep until something happens. */
static gboolean
has_no_timer (void)
{
  GMainContext *context = g_main_context_default ();
  GPollFD descriptors[16];
  int priority, timeout;

  while (g_main_context_iteration (context, FALSE))
    continue;
  g_assert_true (g_main_context_acquire (context));
  g_main_context_prepare (context, &priority);
  g_main_context_query (context, priority, &timeout, descriptors, G_N_ELEMENTS (descriptors));
  g_main_context_release (context);
  return timeout < 0;
}

static void
assert_abandoned (guint count)
{
  g_autoptr (GPtrArray) found = wyrm_recovery_copy_find_abandoned ();

  g_assert_cmpuint (found->len, ==, count);
}

static void
test_two_windows_keep_their_own (void)
{
  g_auto (WyrmFileFixture) first = wyrm_file_fixture_new ();
  g_auto (WyrmFileFixture) second = wyrm_file_fixture_new ();

  G_STATIC_ASSERT (WYRM_RECOVERY_DELAY_MS < 5000 / 2);
  g_assert_true (has_no_timer ());
  wyrm_file_fixture_rename (&first, "first");
  wyrm_file_fixture_start_renaming (&second, "second");
  g_assert_false (has_no_timer ());
  wait_for_copy ("first");
  wait_for_copy ("second");
  g_assert_true (has_no_timer ());
  assert_abandoned (0);

  wyrm_file_fixture_save (&first);
  g_assert_cmpint (count_copies ("first"), ==, 0);
  g_assert_cmpint (count_copies ("second"), ==, 1);
  wyrm_recovery_end (second.recovery);
  wyrm_file_fixture_rename (&second, "after closing");
  g_assert_cmpint (count_copies ("second"), ==, 0);
  g_assert_true (has_no_timer ());
}

static void
die (int signal_number)
{
  kill (getpid (), SIGKILL);
}

/* The victim holds a saved document and an untitled one, both edited. When told to, it saves the
 * first, and is killed as that write passes 100 bytes. */
static int
be_the_victim (void)
{
  g_auto (WyrmFileFixture) titled = wyrm_file_fixture_new ();
  g_auto (WyrmFileFixture) untitled = wyrm_file_fixture_new ();

  wyrm_file_fixture_rename (&titled, "old");
  wyrm_file_fixture_save (&titled);
  wyrm_file_fixture_rename (&titled, "new");
  wyrm_file_fixture_rename (&untitled, "untitled");
  wait_for_copy ("new");
  wait_for_copy ("untitled");
  puts ("ready");
  fflush (stdout);
  getchar ();

  signal (SIGXFSZ, die);
  g_assert_no_errno (setrlimit (RLIMIT_FSIZE, &(struct rlimit){ 100, 100 }));
  wyrm_file_fixture_save (&titled);
  return 0;
}

static GSubprocess *
start_victim (void)
{
  GSubprocess *victim =
      g_subprocess_new (G_SUBPROCESS_FLAGS_STDIN_PIPE | G_SUBPROCESS_FLAGS_STDOUT_PIPE, NULL,
                        "/proc/self/exe", "--victim", NULL);
  char ready[sizeof "ready"];
  gsize size;

  g_input_stream_read_all (g_subprocess_get_stdout_pipe (victim), ready, sizeof ready, &size, NULL,
                           NULL);
  g_assert_cmpmem (ready, size, "ready\n", sizeof ready);
  return victim;
}

static void
test_killed_in_the_middle_of_a_save (void)
{
  g_autoptr (GSubprocess) victim = start_victim ();
  g_auto (WyrmFileFixture) titled = wyrm_file_fixture_new ();
  g_auto (WyrmFileFixture) untitled = wyrm_file_fixture_new ();

  assert_abandoned (0);
  g_assert_true (g_subprocess_communicate_utf8 (victim, "\n", NULL, NULL, NULL, NULL));
  g_assert_cmpint (g_subprocess_get_term_sig (victim), ==, SIGKILL);
  wyrm_assert_name_in_file (titled.path, "old");

  assert_abandoned (2); /* and putting them off loses nothing */

  g_autoptr (GPtrArray) found = wyrm_recovery_copy_find_abandoned ();

  g_assert_cmpuint (found->len, ==, 2);
  for (guint i = 0; i < found->len; i++) {
    WyrmRecoveryCopy *copy = g_ptr_array_index (found, i);
    const WyrmFileFixture *fixture =
        wyrm_recovery_copy_get_origin (copy)->path ? &titled : &untitled;

    g_assert_true (wyrm_file_fixture_restore (fixture, copy));
    g_assert_true (wyrm_document_file_is_unsaved (fixture->file));
  }
  g_assert_cmpstr (wyrm_file_fixture_name (&untitled), ==, "untitled");
  g_assert_cmpint (count_copies ("new"), ==, 1);
  g_assert_true (wyrm_document_file_save (titled.file, NULL));
  wyrm_assert_name_in_file (titled.path, "new");
  g_assert_cmpint (count_copies ("new"), ==, 0);
}

static void
abandon_copy (const WyrmFileFixture *fixture)
{
  g_autoptr (WyrmRecoveryCopy) copy = wyrm_recovery_copy_new (NULL);

  g_assert_true (wyrm_recovery_copy_write (copy, wyrm_editor_get_document (fixture->editor),
                                           wyrm_document_file_get_origin (fixture->file), NULL));
}

static void
test_copy_of_saved_work_is_not_offered (void)
{
  g_auto (WyrmFileFixture) fixture = wyrm_file_fixture_new ();

  wyrm_file_fixture_rename (&fixture, "saved");
  wyrm_file_fixture_save (&fixture);
  abandon_copy (&fixture);
  assert_abandoned (0);
  g_assert_cmpint (count_copies ("saved"), ==, 0);
}

static void
test_file_changed_since_the_crash (void)
{
  g_auto (WyrmFileFixture) fixture = wyrm_file_fixture_new ();
  g_auto (WyrmFileFixture) next = wyrm_file_fixture_new ();

  wyrm_file_fixture_save (&fixture);
  wyrm_file_fixture_rename (&fixture, "lost");
  abandon_copy (&fixture);
  wyrm_file_fixture_rename (&fixture, "newer");
  wyrm_file_fixture_save (&fixture);

  g_autoptr (GPtrArray) found = wyrm_recovery_copy_find_abandoned ();

  g_assert_cmpuint (found->len, ==, 1);
  g_assert_true (wyrm_file_fixture_restore (&next, g_ptr_array_index (found, 0)));
  g_assert_false (wyrm_document_file_save (next.file, NULL));
  wyrm_assert_name_in_file (fixture.path, "newer");
}

static void
keep_notice (WyrmEditor *editor, const char *text, char **notice)
{
  *notice = g_strdup (text);
}

static void
test_failure_is_told (void)
{
  g_auto (WyrmFileFixture) fixture = wyrm_file_fixture_new ();
  g_autofree char *obstacle = g_build_filename (g_get_user_state_dir (), "wyrm", NULL);
  g_autofree char *notice = NULL;

  g_assert_no_errno (g_mkdir_with_parents (g_get_user_state_dir (), 0700));
  g_assert_true (g_file_set_contents (obstacle, "", 0, NULL));
  g_signal_connect (fixture.editor, "notice", G_CALLBACK (keep_notice), &notice);
  wyrm_file_fixture_rename (&fixture, "unkept");
  while (notice == NULL)
    g_main_context_iteration (NULL, TRUE);
  g_assert_true (g_str_has_prefix (notice, "Save soon"));
  g_assert_true (has_no_timer ());
}

int
main (int argc, char **argv)
{
  if (argc == 2 && g_str_equal (argv[1], "--victim"))
    return be_the_victim ();

  g_test_init (&argc, &argv, NULL);
  wyrm_file_fixture_add_test ("/recovery/two-windows", test_two_windows_keep_their_own);
  wyrm_file_fixture_add_test ("/recovery/killed-while-saving", test_killed_in_the_middle_of_a_save);
  wyrm_file_fixture_add_test ("/recovery/saved-work", test_copy_of_saved_work_is_not_offered);
  wyrm_file_fixture_add_test ("/recovery/file-changed-since", test_file_changed_since_the_crash);
  wyrm_file_fixture_add_test ("/recovery/failure-is-told", test_failure_is_told);
  return wyrm_file_fixture_run_tests ();
}
