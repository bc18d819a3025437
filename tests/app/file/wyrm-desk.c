#include "tests/app/file/wyrm-desk.h"

#include "model/wyrm-file.h"
#include "tests/support/wyrm-random.h"

WyrmDesk
wyrm_desk_new (void)
{
  WyrmDesk desk;

  desk.editor = wyrm_editor_new (wyrm_random_document (1, (WyrmRandomSpec){ .n_frames = 2 }));
  desk.file = wyrm_document_file_new (desk.editor);
  desk.recovery = wyrm_recovery_new (desk.file);
  /* The last byte is not UTF-8. */
  desk.folder = g_build_filename (g_get_home_dir (), "l'été \"2\" \xff", NULL);
  desk.path = g_build_filename (desk.folder, "art.wyrm", NULL);
  g_assert_no_errno (g_mkdir_with_parents (desk.folder, 0700));
  return desk;
}

void
wyrm_desk_clear (WyrmDesk *desk)
{
  g_clear_object (&desk->recovery);
  g_clear_object (&desk->file);
  g_clear_object (&desk->editor);
  g_clear_pointer (&desk->folder, g_free);
  g_clear_pointer (&desk->path, g_free);
}

void
wyrm_desk_start_renaming (const WyrmDesk *desk, const char *name)
{
  WyrmSprite *sprite = wyrm_document_sprite (wyrm_editor_begin (desk->editor, "Rename"), 0);

  g_free (sprite->name);
  sprite->name = g_strdup (name);
  wyrm_editor_update (desk->editor);
}

void
wyrm_desk_rename (const WyrmDesk *desk, const char *name)
{
  wyrm_desk_start_renaming (desk, name);
  wyrm_editor_commit (desk->editor);
}

const char *
wyrm_desk_name (const WyrmDesk *desk)
{
  return wyrm_document_sprite (wyrm_editor_get_document (desk->editor), 0)->name;
}

void
wyrm_assert_name_in_file (const char *path, const char *name)
{
  g_autoptr (GError) error = NULL;
  g_autoptr (WyrmDocument) document = wyrm_document_load (path, &error);

  g_assert_no_error (error);
  g_assert_cmpstr (wyrm_document_sprite (document, 0)->name, ==, name);
}

void
wyrm_desk_save (const WyrmDesk *desk)
{
  g_autoptr (GError) error = NULL;

  wyrm_document_file_save_as (desk->file, desk->path, &error);
  g_assert_no_error (error);
}

static char *home; /* made by this process */

static void
run_in_empty_home (gconstpointer test)
{
  const char *remove_home[] = { "rm", "-rf", home, NULL };

  ((GTestFunc) test) ();
  g_assert_true (g_spawn_sync (NULL, (char **) remove_home, NULL, G_SPAWN_SEARCH_PATH, NULL, NULL,
                               NULL, NULL, NULL, NULL));
}

void
wyrm_desk_add_test (const char *path, GTestFunc test)
{
  g_test_add_data_func (path, (gconstpointer) test, run_in_empty_home);
}

int
wyrm_desk_run_tests (void)
{
  home = g_dir_make_tmp ("wyrm-test-XXXXXX", NULL);
  g_setenv ("HOME", home, TRUE);
  g_unsetenv ("XDG_STATE_HOME");
  g_assert_cmpstr (g_get_home_dir (), ==, home);
  return g_test_run ();
}
