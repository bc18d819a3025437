/* A workspace for tests to work in, with pictures as text. */
#pragma once

#include "app/workspace/wyrm-commands.h"
#include "app/workspace/wyrm-stroke.h"

typedef struct {
  WyrmWorkspace *workspace;
  WyrmEditor *editor;
  char *notice; /* the latest */
} WyrmDesk;

WyrmDesk *wyrm_desk_new (WyrmDocument *document);

/* A blank sprite, with the swatches 1 red, 2 yellow, 3 green and 4 white. */
WyrmDesk *wyrm_desk_new_blank (WyrmShape shape, int pixel_width);
void wyrm_desk_free (WyrmDesk *desk);
G_DEFINE_AUTOPTR_CLEANUP_FUNC (WyrmDesk, wyrm_desk_free)

/* Runs commands, with spaces between them and "=n" after a choice. */
void wyrm_desk_run (WyrmDesk *desk, const char *commands);
void wyrm_desk_drag (WyrmDesk *desk, WyrmTool tool, int x0, int y0, int x1, int y1);

/* What the cursor's frame shows: a digit for each swatch, "." for none, a space between rows. */
char *wyrm_desk_picture (WyrmDesk *desk);

#define wyrm_assert_picture(desk, expected)                                                        \
  G_STMT_START                                                                                     \
  {                                                                                                \
    g_autofree char *picture = wyrm_desk_picture (desk);                                           \
    g_assert_cmpstr (picture, ==, expected);                                                       \
  }                                                                                                \
  G_STMT_END
