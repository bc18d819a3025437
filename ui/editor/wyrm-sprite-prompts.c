#include "ui/editor/wyrm-sprite-prompts.h"

#include "app/workspace/wyrm-transaction.h"
#include "edit/wyrm-reshape.h"
#include "ui/common/wyrm-form.h"

#include <glib/gi18n.h>

static void
apply_sprite (gpointer workspace, WyrmForm *form)
{
  WyrmTransaction edit = wyrm_transaction_begin (workspace, _ ("Change Sprite"));
  WyrmSprite *sprite = edit.sprite;
  WyrmHardware hardware = {
    .n_players = wyrm_form_get_int (form, "players") + 1,
    .n_fields = wyrm_form_get_int (form, "fields") + 1,
    .pixel_width = 1 << wyrm_form_get_int (form, "pixel-width"),
    .free_widths = wyrm_form_get_int (form, "free-widths"),
    .never_flipped = wyrm_form_get_int (form, "never-flipped"),
  };

  wyrm_transaction_rename (&sprite->name, wyrm_form_get_text (form, "name"));
  sprite->row_scanlines = wyrm_form_get_int (form, "scanlines") + 1;
  wyrm_reshape_hardware (sprite, wyrm_workspace_get_solver (workspace), hardware);
  wyrm_transaction_finish (&edit);
}

void
wyrm_prompt_sprite (GtkWidget *parent, WyrmWorkspace *workspace)
{
  const WyrmSprite *sprite = wyrm_transaction_peek (workspace).sprite;
  const char *const players[] = { _ ("One"), _ ("Two, overlaid"), NULL };
  const char *const widths[] = { _ ("Single"), _ ("Double"), _ ("Quad"), NULL };
  const char *const scanlines[] = { _ ("One Scanline"), _ ("Two Scanlines"), NULL };
  WyrmForm *form =
      wyrm_form_new (parent, _ ("Sprite Properties"), _ ("_Apply"), apply_sprite, workspace);

  wyrm_form_add_text (form, "name", _ ("Name"), sprite->name);
  wyrm_form_add_choice (form, "players", _ ("Players"), sprite->shape.n_players - 1, players);
  wyrm_form_add_choice (form, "pixel-width", _ ("Pixel Width"), sprite->pixel_width / 2, widths);
  wyrm_form_add_choice (form, "scanlines", _ ("Row Height"), sprite->row_scanlines - 1, scanlines);
  wyrm_form_add_switch (form, "fields", _ ("Flicker"),
                        _ ("Two fields take turns, for more width or more colours"),
                        sprite->shape.n_fields > 1);
  wyrm_form_add_switch (form, "free-widths", _ ("Width per Row"),
                        _ ("The solver chooses each row’s width"), sprite->free_widths);
  wyrm_form_add_switch (form, "never-flipped", _ ("Never Flipped"),
                        _ ("Rows may move 8 clocks right, and there is only one facing"),
                        sprite->never_flipped);
  gtk_window_present (GTK_WINDOW (form));
}

static void
apply_canvas (gpointer workspace, WyrmForm *form)
{
  /* How much of the added width and height goes before the art: 0, 1 or 2 halves. */
  static const WyrmPoint anchors[] = { { 1, 1 }, { 0, 0 }, { 2, 0 }, { 0, 2 }, { 2, 2 } };
  WyrmTransaction edit = wyrm_transaction_begin (workspace, _ ("Resize Canvas"));
  const WyrmPoint anchor = anchors[wyrm_form_get_int (form, "anchor")];
  const WyrmShape old = edit.sprite->shape;
  WyrmReshape reshape = { .shape = old };

  reshape.shape.width = wyrm_form_get_int (form, "width");
  reshape.shape.height = wyrm_form_get_int (form, "height");
  reshape.dx = (reshape.shape.width - old.width) * anchor.x / 2;
  reshape.added_rows = (reshape.shape.height - old.height) * anchor.y / 2;
  wyrm_reshape_origin (edit.sprite, wyrm_form_get_int (form, "x"),
                       wyrm_form_get_int (form, "y") - 1);
  if (memcmp (&old, &reshape.shape, sizeof old) != 0)
    wyrm_reshape_sprite (edit.sprite, wyrm_workspace_get_solver (workspace), &reshape);
  wyrm_transaction_finish (&edit);
}

void
wyrm_prompt_canvas (GtkWidget *parent, WyrmWorkspace *workspace)
{
  const WyrmSprite *sprite = wyrm_transaction_peek (workspace).sprite;
  const char *const anchors[] = { _ ("Middle"),      _ ("Top left"),     _ ("Top right"),
                                  _ ("Bottom left"), _ ("Bottom right"), NULL };
  WyrmForm *form = wyrm_form_new (parent, _ ("Canvas Size"), _ ("_Apply"), apply_canvas, workspace);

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
