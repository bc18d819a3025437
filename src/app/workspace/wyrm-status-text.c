#include "app/workspace/wyrm-status-text.h"

#include "app/workspace/wyrm-transaction.h"
#include "solve/wyrm-orient.h"

#include <glib/gi18n.h>

enum { MAX_WARNINGS = 6 };

static void
describe_row (GString *text, const WyrmTransaction *at, int player, int y)
{
  static const char *const widths[] = { N_ ("single"), N_ ("double"), N_ ("quad") };
  const WyrmRow *row =
      &wyrm_frame_rows (wyrm_transaction_frame (at), MAX (at->cursor.field, 0), player)[y];

  g_string_append (text, " · ");
  g_string_append_printf (text, _ ("P%d $%02X at %d (%+d), %s"), player, row->bits, row->left,
                          y > 0 ? wyrm_row_position (row) - wyrm_row_position (row - 1) : 0,
                          _ (widths[row->width / 2]));
  if (row->pinned)
    g_string_append (text, _ (", pinned"));
}

char *
wyrm_status_text_on_pointer (WyrmWorkspace *workspace)
{
  const WyrmTransaction at = wyrm_transaction_peek (workspace);
  const WyrmPoint *cell = wyrm_workspace_get_pointer (workspace);
  const WyrmShape shape = at.sprite->shape;
  GString *text = g_string_new (NULL);

  if (cell == NULL || cell->y < 0 || cell->y >= shape.height)
    return g_string_free (text, FALSE);

  if (cell->x >= 0 && cell->x < shape.width)
    g_string_printf (text, _ ("Clock %d, row %d"), cell->x, cell->y + 1);
  else
    g_string_printf (text, _ ("Row %d"), cell->y + 1);
  for (int player = 0; player < shape.n_players; player++)
    describe_row (text, &at, player, cell->y);

  g_autofree char *reason = wyrm_status_text_on_cell (workspace, *cell);

  if (reason != NULL)
    g_string_append_printf (text, " · %s", reason);
  return g_string_free (text, FALSE);
}

char *
wyrm_status_text_on_cell (WyrmWorkspace *workspace, WyrmPoint cell)
{
  const WyrmTransaction at = wyrm_transaction_peek (workspace);
  WyrmSolveOptions options = wyrm_solve_options (at.sprite);

  options.locked_players = wyrm_transaction_locked_players (&at);
  if (!wyrm_rect_contains (wyrm_rect_of_canvas (at.sprite->shape), cell))
    return NULL;
  return wyrm_solve_explain (wyrm_transaction_frame (&at), &options, cell.x, cell.y);
}

static int
count_lost_cells (const WyrmFrame *frame)
{
  g_autofree WyrmCell *shown = frame->sketch ? wyrm_draw_cells (frame) : NULL;
  int lost = 0;

  for (int i = 0; shown != NULL && i < frame->shape.width * frame->shape.height; i++)
    lost += !wyrm_cell_equal (shown[i], frame->sketch[i]) &&
            !wyrm_cell_is_dim (shown[i], frame->sketch[i]);
  return lost;
}

GPtrArray *
wyrm_status_text_on_frame (WyrmWorkspace *workspace)
{
  const WyrmTransaction at = wyrm_transaction_peek (workspace);
  GPtrArray *problems = g_ptr_array_new_null_terminated (1, g_free, TRUE);

  if (at.cursor.scene != 0)
    return problems;

  const int lost = count_lost_cells (wyrm_transaction_frame (&at));
  g_autoptr (GArray) warnings = wyrm_width_warnings (at.sprite, wyrm_transaction_frame (&at));

  if (lost > 0)
    g_ptr_array_add (problems, g_strdup_printf (ngettext ("%d cell differs from the sketch",
                                                          "%d cells differ from the sketch", lost),
                                                lost));
  for (guint i = 0; i < MIN (warnings->len, MAX_WARNINGS); i++)
    g_ptr_array_add (problems,
                     wyrm_width_warning_text (&g_array_index (warnings, WyrmWidthWarning, i)));
  return problems;
}
