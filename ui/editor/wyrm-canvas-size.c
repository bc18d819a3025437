#include "ui/editor/wyrm-canvas-size.h"

#include "app/workspace/wyrm-transaction.h"
#include "edit/wyrm-reshape.h"
#include "ui/common/wyrm-form.h"

#include <glib/gi18n.h>

static void
apply_canvas (gpointer workspace, WyrmForm *form)
{
  /* How much of the added width and height goes before the art: 0, 1 or 2 halves. */
  static const WyrmPoint anchors[] = { { 1, 1 }, { 0, 0 }, { 2, 0 }, { 0, 2 }, { 2, 2 } };
  WyrmTransaction edit = wyrm_transaction_begin (workspace, _ ("Resize Canvas"));
  const WyrmPoint anchor = anchors[wyrm_form_get_int (form, "anchor")];
  const WyrmShape old = edit.sprite->shape;
  WyrmReshape reshape = { .shape = old };

  if (old.kind == WYRM_KIND_PLAYERS)
    reshape.shape.width = wyrm_form_get_int (form, "width");
  else if (old.kind == WYRM_KIND_PLAYFIELD)
    reshape.shape.width = wyrm_kinds[old.kind].canvas_widths[wyrm_form_get_int (form, "columns")];
  reshape.shape.height = wyrm_form_get_int (form, "height");
  reshape.dx = (reshape.shape.width - old.width) * anchor.x / 2;
  reshape.added_rows = (reshape.shape.height - old.height) * anchor.y / 2;
  wyrm_reshape_origin (edit.sprite, wyrm_form_get_int (form, "x"),
                       wyrm_form_get_int (form, "y") - 1);
  if (memcmp (&old, &reshape.shape, sizeof old) != 0)
    wyrm_reshape_sprite (edit.sprite, &reshape);
  wyrm_transaction_finish (&edit);
}

void
wyrm_prompt_canvas (GtkWidget *parent, WyrmWorkspace *workspace)
{
  const WyrmSprite *sprite = wyrm_transaction_peek (workspace).sprite;
  const char *const anchors[] = { _ ("Middle"),      _ ("Top left"),     _ ("Top right"),
                                  _ ("Bottom left"), _ ("Bottom right"), NULL };
  const char *const columns[] = { "40", _ ("32, as in batari Basic"), NULL };
  WyrmForm *form = wyrm_form_new (parent, _ ("Canvas Size"), _ ("_Apply"), apply_canvas, workspace);

  if (sprite->shape.kind == WYRM_KIND_PLAYFIELD)
    wyrm_form_add_choice (form, "columns", _ ("Columns"),
                          sprite->shape.width != WYRM_MAX_CANVAS_WIDTH, columns);
  if (sprite->shape.kind == WYRM_KIND_PLAYERS)
    wyrm_form_add_number (form, "width", _ ("Width in Clocks"), sprite->shape.width, 1,
                          WYRM_MAX_CANVAS_WIDTH);
  wyrm_form_add_number (form, "height", _ ("Height in Rows"), sprite->shape.height, 1,
                        WYRM_MAX_SCANLINES / sprite->row_scanlines);
  wyrm_form_add_choice (form, "anchor", _ ("Keep the Picture At"), 0, anchors);
  wyrm_form_add_number (form, "x", _ ("Origin’s Clock"), sprite->origin_x, 0, sprite->shape.width);
  wyrm_form_add_number (form, "y", _ ("Origin’s Row"), sprite->origin_y + 1, 1,
                        sprite->shape.height + 1);
  gtk_window_present (GTK_WINDOW (form));
}
