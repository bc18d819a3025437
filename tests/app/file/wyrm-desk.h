/* What a window holds, without the window. */
#pragma once

#include "app/file/wyrm-recovery.h"

typedef struct {
  WyrmEditor *editor;
  WyrmDocumentFile *file;
  WyrmRecovery *recovery;
  char *folder; /* in the test's home, and made already */
  char *path;   /* in the folder, and not yet written */
} WyrmDesk;

/* An untitled random document. */
WyrmDesk wyrm_desk_new (void);

/* Like a crash, this leaves any recovery copy behind. */
void wyrm_desk_clear (WyrmDesk *desk);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (WyrmDesk, wyrm_desk_clear)

/* Tests tell one state of a document from another by its first sprite's name. */
void wyrm_desk_start_renaming (const WyrmDesk *desk, const char *name);
void wyrm_desk_rename (const WyrmDesk *desk, const char *name);
const char *wyrm_desk_name (const WyrmDesk *desk);
void wyrm_assert_name_in_file (const char *path, const char *name);

void wyrm_desk_save (const WyrmDesk *desk);

/* Each test runs in an empty home. G_TEST_OPTION_ISOLATE_DIRS would do that, but it leaks. */
void wyrm_desk_add_test (const char *path, GTestFunc test);
int wyrm_desk_run_tests (void);
