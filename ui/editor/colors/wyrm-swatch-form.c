#include "ui/editor/colors/wyrm-swatch-form.h"

#include "ui/common/wyrm-tia-palette.h"
#include "ui/editor/canvas/wyrm-live-form.h"

#include <glib/gi18n.h>

enum { PALETTE_HEIGHT = 144 };

typedef struct {
  WyrmSwatchId id;
  WyrmColor color;
  WyrmTiaPalette *palette;
  const WyrmPalette *rgb;
} State;

static State *
state_of (WyrmForm *form)
{
  return wyrm_form_get_state (form);
}

static void
apply (WyrmTransaction *edit, WyrmForm *form)
{
  const State *state = state_of (form);
  WyrmSwatch *swatch = wyrm_document_find_swatch (edit->document, state->id);

  *(swatch != NULL ? &swatch->color : &edit->document->background) = state->color;
  if (swatch != NULL)
    wyrm_transaction_rename (&swatch->name, wyrm_form_get_text (form, "name"));
}

static void
show_color (WyrmForm *form)
{
  const State *state = state_of (form);
  const WyrmEncoding encoding = wyrm_form_get_int (form, "encoding");

  wyrm_tia_palette_show (state->palette, state->rgb, encoding, state->color.value[encoding]);
  wyrm_form_set_int (form, "suggested",
                     encoding != WYRM_ENCODING_NTSC && !state->color.pinned[encoding]);
  gtk_widget_set_sensitive (wyrm_form_get_field (form, "suggested"),
                            encoding != WYRM_ENCODING_NTSC);
}

static void
suggestion_switched (WyrmForm *form)
{
  WyrmColor *color = &state_of (form)->color;
  const WyrmEncoding encoding = wyrm_form_get_int (form, "encoding");

  if (encoding == WYRM_ENCODING_NTSC)
    return;
  if (wyrm_form_get_int (form, "suggested"))
    wyrm_color_unpin (color, encoding);
  else
    wyrm_color_set (color, encoding, color->value[encoding]);
  show_color (form);
}

static void
picked (WyrmForm *form, guint value)
{
  wyrm_color_set (&state_of (form)->color, wyrm_form_get_int (form, "encoding"), value);
  show_color (form);
  g_signal_emit_by_name (form, "changed");
}

void
wyrm_swatch_form_show (GtkWidget *parent, WyrmWorkspace *workspace, WyrmSwatchId id,
                       WyrmEncoding encoding)
{
  const WyrmTransaction at = wyrm_transaction_peek (workspace);
  const WyrmSwatch *swatch = wyrm_document_find_swatch (at.document, id);
  const State state = {
    id,
    swatch != NULL ? swatch->color : at.document->background,
    g_object_new (WYRM_TYPE_TIA_PALETTE, "height-request", PALETTE_HEIGHT, NULL),
    wyrm_editor_get_palette (at.editor),
  };
  WyrmForm *form = wyrm_live_form_new (parent, workspace,
                                       swatch ? _ ("Redefine Swatch") : _ ("Background Colour"),
                                       _ ("Change Colour"), apply);

  wyrm_form_set_state (form, g_memdup2 (&state, sizeof state), g_free);
  if (swatch != NULL)
    wyrm_form_add_text (form, "name", _ ("Name"), swatch->name);
  wyrm_form_add_choice (form, "encoding", _ ("Value For"), encoding,
                        (const char *const[]){ "NTSC", "PAL", "SECAM", NULL });
  wyrm_form_add_switch (form, "suggested", _ ("Suggest from NTSC"), "", FALSE);
  wyrm_form_add_widget (form, GTK_WIDGET (state.palette),
                        swatch ? _ ("Every sprite that uses this swatch changes with it.")
                               : _ ("Every sprite and scene is shown on this colour."));
  show_color (form);
  g_signal_connect (form, "changed::encoding", G_CALLBACK (show_color), NULL);
  g_signal_connect (form, "changed::suggested", G_CALLBACK (suggestion_switched), NULL);
  g_signal_connect_swapped (state.palette, "picked", G_CALLBACK (picked), form);
  gtk_window_present (GTK_WINDOW (form));
}

void
wyrm_swatch_form_show_ink (GtkWidget *parent, WyrmWorkspace *workspace)
{
  const WyrmTransaction at = wyrm_transaction_peek (workspace);

  wyrm_swatch_form_show (parent, workspace, at.cursor.ink.b,
                         wyrm_tv_info (at.document->tv)->encoding);
}
