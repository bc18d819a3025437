#include "tests/support/wyrm-workspace-fixture.h"

#include "edit/wyrm-template.h"

WyrmWorkspaceFixture *
wyrm_workspace_fixture_new (WyrmDocument *document)
{
  WyrmWorkspaceFixture *fixture = g_new0 (WyrmWorkspaceFixture, 1);

  fixture->editor = wyrm_editor_new (document);
  fixture->workspace = wyrm_workspace_new (fixture->editor);
  g_signal_connect_swapped (fixture->editor, "notice", G_CALLBACK (wyrm_transaction_rename),
                            &fixture->notice);
  return fixture;
}

WyrmWorkspaceFixture *
wyrm_workspace_fixture_new_blank (WyrmShape shape, int pixel_width)
{
  WyrmDocument *document = wyrm_template_new (WYRM_TEMPLATE_BLANK);

  g_ptr_array_set_size (document->sprites, 0);
  wyrm_template_add_blank_sprite (document, "test", shape, pixel_width);
  return wyrm_workspace_fixture_new (document);
}

void
wyrm_workspace_fixture_free (WyrmWorkspaceFixture *fixture)
{
  g_assert_finalize_object (fixture->workspace);
  g_assert_finalize_object (fixture->editor);
  g_free (fixture->notice);
  g_free (fixture);
}

void
wyrm_workspace_fixture_run (WyrmWorkspaceFixture *fixture, const char *commands)
{
  g_auto (GStrv) words = g_strsplit (commands, " ", -1);

  for (char **word = words; *word != NULL; word++) {
    g_auto (GStrv) parts = g_strsplit (*word, "=", 2);
    const WyrmCommand *command = wyrm_command_find (parts[0]);

    g_assert_nonnull (command);
    wyrm_command_run (command, fixture->workspace,
                      parts[1] ? (int) g_ascii_strtoll (parts[1], NULL, 10) : 0);
  }
}

void
wyrm_workspace_fixture_drag (WyrmWorkspaceFixture *fixture, WyrmTool tool, int x0, int y0, int x1,
                             int y1)
{
  WyrmStroke *stroke = wyrm_stroke_begin (fixture->workspace, tool, (WyrmPoint){ x0, y0 }, false);

  wyrm_stroke_move (stroke, (WyrmPoint){ x1, y1 });
  wyrm_stroke_end (stroke);
}

char *
wyrm_workspace_fixture_picture (WyrmWorkspaceFixture *fixture)
{
  const WyrmFrame *frame = wyrm_editor_get_frame (fixture->editor);
  g_autofree WyrmCell *cells = wyrm_draw_cells (frame);
  GString *text = g_string_new (NULL);

  for (int i = 0; i < frame->shape.width * frame->shape.height; i++) {
    if (i > 0 && i % frame->shape.width == 0)
      g_string_append_c (text, ' ');
    g_string_append_c (text, cells[i].b ? '0' + cells[i].b : '.');
  }
  return g_string_free (text, FALSE);
}
