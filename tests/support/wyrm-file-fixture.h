/* What a window holds, without the window. */
#pragma once

#include "app/file/wyrm-recovery.h"

typedef struct {
  WyrmEditor *editor;
  WyrmDocumentFile *file;
  WyrmRecovery *recovery;
  char *folder; /* in the test's home, and made already */
  char *path;   /* in the folder, and not yet written */
} WyrmFileFixture;

/* An untitled random document. */
WyrmFileFixture wyrm_file_fixture_new (void);

/* Like a crash, this leaves any recovery copy behind. */
void wyrm_file_fixture_clear (WyrmFileFixture *fixture);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (WyrmFileFixture, wyrm_file_fixture_clear)

/* Tests tell one state of a document from another by its first sprite's name. */
void wyrm_file_fixture_start_renaming (const WyrmFileFixture *fixture, const char *name);
void wyrm_file_fixture_rename (const WyrmFileFixture *fixture, const char *name);
const char *wyrm_file_fixture_name (const WyrmFileFixture *fixture);
void wyrm_assert_name_in_file (const char *path, const char *name);

/* The steps that the window takes in jobs, one after another. */
gboolean wyrm_document_file_open (WyrmDocumentFile *file, const char *path, GError **error);
gboolean wyrm_document_file_save_as (WyrmDocumentFile *file, const char *path, GError **error);
gboolean wyrm_document_file_save (WyrmDocumentFile *file, GError **error);
gboolean wyrm_file_fixture_restore (const WyrmFileFixture *fixture, WyrmRecoveryCopy *copy);

void wyrm_file_fixture_save (const WyrmFileFixture *fixture);

/* Each test runs in an empty home. G_TEST_OPTION_ISOLATE_DIRS would do that, but it leaks. */
void wyrm_file_fixture_add_test (const char *path, GTestFunc test);
int wyrm_file_fixture_run_tests (void);
