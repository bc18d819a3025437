/* A dragon that is painted once, duplicated, and given another wing in each frame. */
#include "tests/support/wyrm-workspace-fixture.h"

enum { WIDTH = 40, HEIGHT = 36, N_FRAMES = 5, RED = 1, YELLOW, GREEN };

/* Clocks left to right of the rows top to bottom, all included. */
typedef struct {
  int top, bottom, left, right, swatch;
} Patch;

static const Patch body[] = {
  { 5, 5, 31, 33, GREEN },    { 6, 7, 28, 35, GREEN },    { 8, 9, 27, 35, GREEN },
  { 10, 10, 27, 33, GREEN },  { 11, 13, 26, 31, GREEN },  { 14, 16, 25, 30, GREEN },
  { 17, 18, 24, 29, GREEN },  { 19, 19, 23, 29, GREEN },  { 20, 22, 15, 28, GREEN },
  { 23, 26, 15, 24, GREEN },  { 27, 27, 13, 24, GREEN },  { 28, 28, 12, 13, GREEN },
  { 29, 29, 11, 12, GREEN },  { 30, 30, 10, 11, GREEN },  { 31, 31, 3, 10, GREEN },
  { 32, 32, 6, 9, GREEN },    { 28, 31, 18, 19, GREEN },  { 32, 32, 19, 21, GREEN },
  { 28, 30, 24, 25, GREEN },  { 31, 31, 25, 26, GREEN },  { 2, 2, 27, 28, YELLOW },
  { 3, 4, 28, 29, YELLOW },   { 5, 5, 29, 30, YELLOW },   { 7, 7, 31, 32, YELLOW },
  { 23, 25, 25, 26, YELLOW }, { 26, 26, 17, 24, YELLOW },
};

/* The top and bottom edges of each wing, whose sides run straight between them. */
static const Patch wings[N_FRAMES][2] = {
  { { 1, 1, 8, 13, RED }, { 20, 20, 16, 22, RED } },
  { { 9, 9, 8, 14, RED }, { 20, 20, 16, 22, RED } },
  { { 16, 16, 5, 17, RED }, { 20, 20, 16, 22, RED } },
  { { 19, 19, 13, 22, RED }, { 35, 35, 15, 16, RED } },
  { { 19, 19, 14, 22, RED }, { 33, 33, 5, 16, RED } },
};

static const WyrmRect eye = { 28, 7, 8, 1 }, neck = { 23, 10, 12, 13 }, feet = { 24, 28, 4, 4 };

static void
draw_line (WyrmWorkspaceFixture *fixture, int y, int left, int right, int swatch)
{
  WyrmCursor cursor = *wyrm_editor_get_cursor (fixture->editor);

  cursor.ink = wyrm_cell (swatch, swatch);
  wyrm_editor_set_cursor (fixture->editor, cursor);
  wyrm_workspace_fixture_drag (fixture, WYRM_TOOL_PENCIL, left, y, right - 1, y);
}

static void
draw_wing (WyrmWorkspaceFixture *fixture, const Patch *from, const Patch *to)
{
  const int rows = to->top - from->top;

  for (int i = 0; i <= rows; i++)
    draw_line (fixture, from->top + i, from->left + (to->left - from->left) * i / rows,
               from->right + (to->right - from->right) * i / rows, RED);
}

static void
protect (WyrmWorkspaceFixture *fixture, WyrmRect cells)
{
  wyrm_workspace_fixture_drag (fixture, WYRM_TOOL_SELECT, cells.x, cells.y,
                               cells.x + cells.width - 1, cells.y + cells.height - 1);
  wyrm_workspace_fixture_run (fixture, "protect deselect");
}

/* Returns the picture of the body alone, and leaves each frame's in frames. */
static char *
animate (bool protects, char **frames)
{
  g_autoptr (WyrmWorkspaceFixture) fixture =
      wyrm_workspace_fixture_new_blank ((WyrmShape){ WIDTH, HEIGHT, 2, 1, WYRM_KIND_PLAYERS }, 2);

  for (const Patch *patch = body; patch < body + G_N_ELEMENTS (body); patch++) {
    for (int y = patch->top; y <= patch->bottom; y++)
      draw_line (fixture, y, patch->left, patch->right, patch->swatch);
  }
  if (protects) {
    protect (fixture, eye);
    protect (fixture, neck);
    protect (fixture, feet);
  }

  char *alone = wyrm_workspace_fixture_picture (fixture);

  for (int i = 1; i < N_FRAMES; i++)
    wyrm_workspace_fixture_run (fixture, "duplicate-frame");
  for (int i = 0; i < N_FRAMES; i++) {
    wyrm_workspace_select_step (fixture->workspace, i, FALSE);
    draw_wing (fixture, &wings[i][0], &wings[i][1]);
    frames[i] = wyrm_workspace_fixture_picture (fixture);
  }
  return alone;
}

static char *
cut_out (const char *picture, WyrmRect cells)
{
  GString *part = g_string_new (NULL);

  for (int y = cells.y; y < cells.y + cells.height; y++)
    g_string_append_printf (part, "%.*s ", cells.width, &picture[y * (WIDTH + 1) + cells.x]);
  return g_string_free (part, FALSE);
}

static void
assert_same (const char *first, const char *second, WyrmRect cells)
{
  g_autofree char *one = cut_out (first, cells), *other = cut_out (second, cells);

  g_assert_cmpstr (one, ==, other);
}

static void
test_protected_parts_never_change (void)
{
  char *frames[N_FRAMES];
  g_autofree char *alone = animate (true, frames);
  g_autofree char *face = cut_out (alone, eye), *foot = cut_out (alone, feet);

  g_assert_cmpstr (face, ==, "33322333 ");
  g_assert_cmpstr (foot, ==, "33.. 33.. 33.. .33. ");
  for (int i = 0; i < N_FRAMES; i++) {
    g_assert_nonnull (strstr (frames[i], "111111"));
    assert_same (frames[i], alone, eye);
    assert_same (frames[i], alone, neck);
    assert_same (frames[i], alone, feet);
    g_free (frames[i]);
  }
}

/* A row that has too much for two players loses its fewest cells, which may be the eye. */
static void
test_only_crowded_rows_change (void)
{
  const WyrmRect slim_neck = { 23, 11, 12, 8 }, front = { 24, 0, WIDTH - 24, HEIGHT };
  char *frames[N_FRAMES];
  g_autofree char *alone = animate (false, frames);

  for (int i = 0; i < N_FRAMES; i++) {
    const int top = wings[i][0].top, end = wings[i][1].top + 1;
    g_autofree char *beside_wing = cut_out (frames[i], front);

    assert_same (frames[i], alone, (WyrmRect){ 0, 0, WIDTH, top });
    assert_same (frames[i], alone, (WyrmRect){ 0, end, WIDTH, HEIGHT - end });
    assert_same (frames[i], alone, slim_neck);
    g_assert_null (strchr (beside_wing, '0' + RED));
    g_free (frames[i]);
  }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/steady/protected", test_protected_parts_never_change);
  g_test_add_func ("/steady/unprotected", test_only_crowded_rows_change);
  return g_test_run ();
}
