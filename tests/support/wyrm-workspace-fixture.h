/* A workspace for tests to work in, with pictures as text. */
#pragma once

#include "app/workspace/wyrm-commands.h"
#include "app/workspace/wyrm-stroke.h"

typedef struct {
  WyrmWorkspace *workspace;
  WyrmEditor *editor;
  char *notice; /* the latest */
} WyrmWorkspaceFixture;

WyrmWorkspaceFixture *wyrm_workspace_fixture_new (WyrmDocument *document);

/* A blank sprite, with the swatches 1 red, 2 yellow, 3 green and 4 white. */
WyrmWorkspaceFixture *wyrm_workspace_fixture_new_blank (WyrmShape shape, int pixel_width);
void wyrm_workspace_fixture_free (WyrmWorkspaceFixture *fixture);
G_DEFINE_AUTOPTR_CLEANUP_FUNC (WyrmWorkspaceFixture, wyrm_workspace_fixture_free)

/* Runs commands, with spaces between them and "=n" after a choice. */
void wyrm_workspace_fixture_run (WyrmWorkspaceFixture *fixture, const char *commands);
void wyrm_workspace_fixture_drag (WyrmWorkspaceFixture *fixture, WyrmTool tool, int x0, int y0,
                                  int x1, int y1);

/* What the cursor's frame shows: a digit for each swatch, "." for none, a space between rows. */
char *wyrm_workspace_fixture_picture (WyrmWorkspaceFixture *fixture);

#define wyrm_assert_picture(fixture, expected)                                                     \
  G_STMT_START                                                                                     \
  {                                                                                                \
    g_autofree char *picture = wyrm_workspace_fixture_picture (fixture);                           \
    g_assert_cmpstr (picture, ==, expected);                                                       \
  }                                                                                                \
  G_STMT_END
