#include "ui/editor/wyrm-prompts.h"

#include "app/workspace/wyrm-rows.h"
#include "app/workspace/wyrm-selection.h"
#include "edit/wyrm-layer.h"
#include "ui/common/wyrm-form.h"
#include "ui/editor/canvas/wyrm-live-form.h"

#include <glib/gi18n.h>

/* The choices of what follows a clip are the modes before WYRM_CLIP_NEXT, and then each clip. */
static void
apply_clip (gpointer workspace, WyrmForm *form)
{
  WyrmTransaction edit = wyrm_transaction_begin (workspace, _ ("Change Clip"));
  const int ending = wyrm_form_get_int (form, "ending");

  wyrm_transaction_rename (&edit.clip->name, wyrm_form_get_text (form, "name"));
  edit.clip->mode = MIN (ending, WYRM_CLIP_NEXT);
  edit.clip->next =
      ending >= WYRM_CLIP_NEXT ? wyrm_sprite_clip (edit.sprite, ending - WYRM_CLIP_NEXT)->id : 0;
  wyrm_transaction_finish (&edit);
}

void
wyrm_prompt_clip (GtkWidget *parent, WyrmWorkspace *workspace)
{
  const WyrmTransaction at = wyrm_transaction_peek (workspace);
  WyrmForm *form =
      wyrm_form_new (parent, _ ("Clip Properties"), _ ("_Apply"), apply_clip, workspace);
  g_autoptr (GPtrArray) endings = g_ptr_array_new_null_terminated (0, g_free, TRUE);
  int ending = at.clip->mode;

  g_ptr_array_add (endings, g_strdup (_ ("Loop")));
  g_ptr_array_add (endings, g_strdup (_ ("Play backward, and repeat")));
  g_ptr_array_add (endings, g_strdup (_ ("Stop")));
  for (guint i = 0; i < at.sprite->clips->len; i++) {
    const WyrmClip *clip = wyrm_sprite_clip (at.sprite, i);

    if (clip->id == at.clip->next)
      ending = (int) endings->len;
    g_ptr_array_add (endings, g_strdup_printf (_ ("Go on to “%s”"), clip->name));
  }
  wyrm_form_add_text (form, "name", _ ("Name"), at.clip->name);
  wyrm_form_add_choice (form, "ending", _ ("At the End"), ending,
                        (const char *const *) endings->pdata);
  gtk_window_present (GTK_WINDOW (form));
}

static void
insert_frames (gpointer workspace, WyrmForm *form)
{
  WyrmTransaction edit = wyrm_transaction_begin (workspace, _ ("Insert Frame"));
  const WyrmStep step = {
    .frame = wyrm_sprite_frame (edit.sprite, wyrm_form_get_int (form, "frame") - 1)->id,
    .hold = wyrm_clip_step (edit.clip, edit.last_step)->hold,
  };

  edit.cursor.step = edit.last_step + 1;
  edit.view.other_step = -1;
  g_array_insert_val (edit.clip->steps, edit.cursor.step, step);
  wyrm_transaction_finish (&edit);
}

void
wyrm_prompt_existing_frame (GtkWidget *parent, WyrmWorkspace *workspace)
{
  WyrmForm *form =
      wyrm_form_new (parent, _ ("Insert Existing Frame"), _ ("_Insert"), insert_frames, workspace);

  wyrm_form_add_number (form, "frame", _ ("Frame Number"), 1, 1,
                        (int) wyrm_transaction_peek (workspace).sprite->frames->len);
  gtk_window_present (GTK_WINDOW (form));
}

/* The range starts as the selected rows, or as all of them. */
static void
add_range (WyrmForm *form, const WyrmTransaction *at)
{
  const int height = at->sprite->shape.height;
  const gboolean selected = at->top < at->bottom;

  wyrm_form_add_number (form, "top", _ ("Top Row"), selected ? at->top + 1 : 1, 1, height);
  wyrm_form_add_number (form, "bottom", _ ("Bottom Row"), selected ? at->bottom + 1 : height, 1,
                        height);
}

static void
take_range (WyrmTransaction *edit, WyrmForm *form)
{
  const int top = wyrm_form_get_int (form, "top"), bottom = wyrm_form_get_int (form, "bottom");

  edit->top = MIN (top, bottom) - 1;
  edit->bottom = MAX (top, bottom) - 1;
}

static void
slant (WyrmTransaction *edit, WyrmForm *form)
{
  take_range (edit, form);
  wyrm_rows_slant (edit, wyrm_form_get_int (form, "clocks"));
}

void
wyrm_prompt_slant (GtkWidget *parent, WyrmWorkspace *workspace)
{
  const WyrmTransaction at = wyrm_transaction_peek (workspace);
  g_autofree char *title =
      g_strdup_printf (_ ("Slant %s"), wyrm_layer_name (at.sprite, at.cursor.player));
  WyrmForm *form = wyrm_live_form_new (parent, workspace, title, _ ("Slant Rows"), slant);

  wyrm_form_add_number (form, "clocks", _ ("Clocks to Move the Top Row Right"), 2,
                        -WYRM_MAX_CANVAS_WIDTH, WYRM_MAX_CANVAS_WIDTH);
  add_range (form, &at);
  gtk_window_present (GTK_WINDOW (form));
}

static void
ramp (WyrmTransaction *edit, WyrmForm *form)
{
  take_range (edit, form);
  wyrm_rows_ramp (edit, wyrm_document_swatch (edit->document, wyrm_form_get_int (form, "from"))->id,
                  wyrm_document_swatch (edit->document, wyrm_form_get_int (form, "to"))->id);
}

void
wyrm_prompt_ramp (GtkWidget *parent, WyrmWorkspace *workspace)
{
  const WyrmTransaction at = wyrm_transaction_peek (workspace);
  const int count = (int) at.document->swatches->len;
  g_autofree const char **names = g_new0 (const char *, count + 1);
  g_autofree char *title =
      g_strdup_printf (_ ("Colour Ramp down %s"), wyrm_layer_name (at.sprite, at.cursor.player));
  WyrmForm *form = wyrm_live_form_new (parent, workspace, title, _ ("Colour Ramp"), ramp);
  int ink = 0;

  for (int i = 0; i < count; i++) {
    names[i] = wyrm_document_swatch (at.document, i)->name;
    if (wyrm_document_swatch (at.document, i)->id == at.cursor.ink.b)
      ink = i;
  }
  wyrm_form_add_choice (form, "from", _ ("Top Colour"), ink, names);
  wyrm_form_add_choice (form, "to", _ ("Bottom Colour"), MIN (ink + 1, count - 1), names);
  add_range (form, &at);
  gtk_window_present (GTK_WINDOW (form));
}

static void
transform (WyrmTransaction *edit, WyrmForm *form)
{
  const int degrees = wyrm_form_get_int (form, "angle");
  const int width = wyrm_form_get_int (form, "width"), height = wyrm_form_get_int (form, "height");

  edit->view.has_pivot = true;
  edit->view.pivot =
      (WyrmPoint){ wyrm_form_get_int (form, "x"), wyrm_form_get_int (form, "y") - 1 };
  edit->view.tool = WYRM_TOOL_ROTATE;

  const WyrmSpot pivot = wyrm_selection_pivot (edit);

  if (degrees != 0 || width != 100 || height != 100)
    wyrm_selection_transform (
        edit, wyrm_affine_then (wyrm_affine_scale (pivot, width / 100.0, height / 100.0),
                                wyrm_selection_rotation (edit, pivot, degrees * G_PI / 180)));
}

void
wyrm_prompt_transform (GtkWidget *parent, WyrmWorkspace *workspace)
{
  const WyrmTransaction at = wyrm_transaction_peek (workspace);
  const WyrmSpot pivot = wyrm_selection_pivot (&at);
  WyrmForm *form = wyrm_live_form_new (parent, workspace, _ ("Rotate and Scale"),
                                       _ ("Rotate and Scale"), transform);

  wyrm_form_add_number (form, "angle", _ ("Degrees Clockwise"), 0, -180, 180);
  wyrm_form_add_number (form, "width", _ ("Width, %"), 100, 5, 800);
  wyrm_form_add_number (form, "height", _ ("Height, %"), 100, 5, 800);
  wyrm_form_add_number (form, "x", _ ("Pivot’s Clock"), (int) pivot.x, 0,
                        at.sprite->shape.width - 1);
  wyrm_form_add_number (form, "y", _ ("Pivot’s Row"), (int) pivot.y + 1, 1,
                        at.sprite->shape.height);
  gtk_window_present (GTK_WINDOW (form));
}
