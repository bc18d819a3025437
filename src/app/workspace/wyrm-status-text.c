#include "app/workspace/wyrm-status-text.h"

#include "app/workspace/wyrm-painting.h"
#include "edit/wyrm-layer.h"
#include "edit/wyrm-loss.h"
#include "solve/wyrm-orient.h"

#include <glib/gi18n.h>

enum { MAX_WARNINGS = 6 };

static void
describe_row (GString *text, const WyrmTransaction *at, int player, int y)
{
  static const char *const formats[] = {
    N_ ("P%d $%02X at %d (%+d), single"),
    N_ ("P%d $%02X at %d (%+d), double"),
    N_ ("P%d $%02X at %d (%+d), quad"),
  };
  const WyrmRow *row =
      &wyrm_frame_rows (wyrm_transaction_frame (at), MAX (at->cursor.field, 0), player)[y];
  const int number = wyrm_sprite_player (at->sprite, player);

  g_string_append (text, " · ");
  if (wyrm_sprite_shifts (at->sprite))
    g_string_append_printf (text, _ (formats[row->width / 2]), number, row->bits, row->left,
                            y > 0 ? wyrm_row_position (row) - wyrm_row_position (row - 1) : 0);
  else
    g_string_append_printf (text, "P%d $%02X", number, row->bits);
  if (row->pinned)
    g_string_append (text, _ (", pinned"));
}

/* Where pixels lie in columns, those are counted, from 1 as the rows are. */
static void
describe_place (GString *text, const WyrmTransaction *at, WyrmPoint cell)
{
  const WyrmPixelGrid grid = wyrm_grid_of (at->sprite, wyrm_transaction_frame (at));

  if (cell.x < 0 || cell.x >= at->sprite->shape.width)
    g_string_append_printf (text, _ ("Row %d"), cell.y + 1);
  else if (!wyrm_sprite_shifts (at->sprite) && wyrm_grid_pitch (grid) == at->sprite->pixel_width)
    g_string_append_printf (text, _ ("Pixel %d, row %d"), wyrm_grid_column (grid, cell.x) + 1,
                            cell.y + 1);
  else
    g_string_append_printf (text, _ ("Clock %d, row %d"), cell.x, cell.y + 1);
}

/* Says what else a stroke on a row would recolour, or returns NULL. */
static char *
describe_recoloring (const WyrmTransaction *at, int y)
{
  const char *ink = wyrm_document_find_swatch (at->document, at->cursor.ink.b)->name;
  WyrmRect rows;
  int layer;

  if (!wyrm_painting_foresee (at, y, &layer, &rows))
    return NULL;
  if (wyrm_layer_is_background (at->sprite->shape, layer))
    return g_strdup_printf (_ ("Painting here makes the background “%s”."), ink);
  return g_strdup_printf (rows.height > 1
                              ? _ ("This layer has one colour, so painting makes all of it “%s”.")
                              : _ ("A row has one colour, so painting makes all of it “%s”."),
                          ink);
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

  describe_place (text, &at, *cell);
  for (int player = 0; shape.kind == WYRM_KIND_PLAYERS && player < shape.n_players; player++)
    describe_row (text, &at, player, cell->y);

  g_autofree char *reason = wyrm_status_text_on_cell (workspace, *cell);

  if (reason == NULL && cell->x >= 0 && cell->x < shape.width)
    reason = describe_recoloring (&at, cell->y);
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
  if (!wyrm_rect_contains (wyrm_rect_of_canvas (at.sprite->shape), cell) ||
      !wyrm_loss_is_possible (wyrm_transaction_frame (&at)))
    return NULL;
  return wyrm_solve_explain (wyrm_transaction_frame (&at), &options, cell.x, cell.y);
}

GPtrArray *
wyrm_status_text_on_frame (WyrmWorkspace *workspace)
{
  const WyrmTransaction at = wyrm_transaction_peek (workspace);
  GPtrArray *problems = g_ptr_array_new_null_terminated (1, g_free, TRUE);

  if (at.cursor.scene != 0)
    return problems;

  const int lost = wyrm_loss_count (wyrm_transaction_frame (&at), NULL);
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
