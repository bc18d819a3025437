#include "tests/support/wyrm-file-fixture.h"

#include "model/wyrm-file.h"
#include "tests/support/wyrm-random.h"

WyrmFileFixture
wyrm_file_fixture_new (void)
{
  WyrmFileFixture fixture;

  fixture.editor = wyrm_editor_new (wyrm_random_document (1, (WyrmRandomSpec){ .n_frames = 2 }));
  fixture.file = wyrm_document_file_new (fixture.editor);
  fixture.recovery = wyrm_recovery_new (fixture.file);
  /* The last byte is not UTF-8. */
  fixture.folder = g_build_filename (g_get_home_dir (), "l'été \"2\" \xff", NULL);
  fixture.path = g_build_filename (fixture.folder, "art.wyrm", NULL);
  g_assert_no_errno (g_mkdir_with_parents (fixture.folder, 0700));
  return fixture;
}

void
wyrm_file_fixture_clear (WyrmFileFixture *fixture)
{
  g_clear_object (&fixture->recovery);
  g_clear_object (&fixture->file);
  g_clear_object (&fixture->editor);
  g_clear_pointer (&fixture->folder, g_free);
  g_clear_pointer (&fixture->path, g_free);
}

void
wyrm_file_fixture_start_renaming (const WyrmFileFixture *fixture, const char *name)
{
  WyrmSprite *sprite = wyrm_document_sprite (wyrm_editor_begin (fixture->editor, "Rename"), 0);

  g_free (sprite->name);
  sprite->name = g_strdup (name);
  wyrm_editor_update (fixture->editor);
}

void
wyrm_file_fixture_rename (const WyrmFileFixture *fixture, const char *name)
{
  wyrm_file_fixture_start_renaming (fixture, name);
  wyrm_editor_commit (fixture->editor);
}

const char *
wyrm_file_fixture_name (const WyrmFileFixture *fixture)
{
  return wyrm_document_sprite (wyrm_editor_get_document (fixture->editor), 0)->name;
}

void
wyrm_assert_name_in_file (const char *path, const char *name)
{
  g_autoptr (GError) error = NULL;
  g_autoptr (WyrmDocument) document = wyrm_document_load (path, &error);

  g_assert_no_error (error);
  g_assert_cmpstr (wyrm_document_sprite (document, 0)->name, ==, name);
}

gboolean
wyrm_document_file_open (WyrmDocumentFile *file, const char *path, GError **error)
{
  g_auto (WyrmFileOrigin) origin = { 0 };
  WyrmDocument *document = wyrm_file_origin_load (&origin, path, error);

  if (document != NULL)
    wyrm_document_file_adopt (file, document, &origin, TRUE);
  return document != NULL;
}

gboolean
wyrm_document_file_save_as (WyrmDocumentFile *file, const char *path, GError **error)
{
  g_autoptr (WyrmSave) save = wyrm_document_file_begin_save (file, path);
  const gboolean written = wyrm_save_write (save, error);

  wyrm_document_file_end_save (file, written ? save : NULL);
  return written;
}

gboolean
wyrm_document_file_save (WyrmDocumentFile *file, GError **error)
{
  return wyrm_document_file_save_as (file, NULL, error);
}

gboolean
wyrm_file_fixture_restore (const WyrmFileFixture *fixture, WyrmRecoveryCopy *copy)
{
  WyrmDocument *document = wyrm_recovery_copy_read (copy, NULL);

  if (document != NULL)
    wyrm_recovery_restore (fixture->recovery, copy, document);
  return document != NULL;
}

void
wyrm_file_fixture_save (const WyrmFileFixture *fixture)
{
  g_autoptr (GError) error = NULL;

  wyrm_document_file_save_as (fixture->file, fixture->path, &error);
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
wyrm_file_fixture_add_test (const char *path, GTestFunc test)
{
  g_test_add_data_func (path, (gconstpointer) test, run_in_empty_home);
}

int
wyrm_file_fixture_run_tests (void)
{
  home = g_dir_make_tmp ("wyrm-test-XXXXXX", NULL);
  g_setenv ("HOME", home, TRUE);
  g_unsetenv ("XDG_STATE_HOME");
  g_assert_cmpstr (g_get_home_dir (), ==, home);
  return g_test_run ();
}
