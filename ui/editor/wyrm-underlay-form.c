#include "ui/editor/wyrm-underlay-form.h"

#include "ui/editor/canvas/wyrm-live-form.h"

#include <glib/gi18n.h>

#define FIELD(member) #member, offsetof(WyrmUnderlay, member)

static const struct {
  const char *key;
  size_t offset;
  const char *title;
  int least, most;
} fields[] = {
  { FIELD (opacity), N_ ("Opacity, %"), 5, 100 },
  { FIELD (left), N_ ("Left"), -WYRM_UNDERLAY_REACH, WYRM_UNDERLAY_REACH },
  { FIELD (top), N_ ("Top"), -WYRM_UNDERLAY_REACH, WYRM_UNDERLAY_REACH },
  { FIELD (width), N_ ("Width in Clocks"), 1, WYRM_UNDERLAY_REACH },
  { FIELD (height), N_ ("Height in Rows"), 1, WYRM_UNDERLAY_REACH },
  { FIELD (columns), N_ ("Frames Across"), 1, WYRM_MAX_FRAMES },
  { FIELD (rows), N_ ("Frames Down"), 1, WYRM_MAX_FRAMES },
  { FIELD (first), N_ ("First Frame"), 1, WYRM_MAX_FRAMES },
};

static void
apply (WyrmTransaction *edit, WyrmForm *form)
{
  for (gsize i = 0; i < G_N_ELEMENTS (fields); i++)
    G_STRUCT_MEMBER (int, &edit->sprite->underlay, fields[i].offset) =
        wyrm_form_get_int (form, fields[i].key);
}

void
wyrm_underlay_form_show (GtkWidget *parent, WyrmWorkspace *workspace)
{
  const WyrmUnderlay *underlay = &wyrm_transaction_peek (workspace).sprite->underlay;
  WyrmForm *form =
      wyrm_live_form_new (parent, workspace, _ ("Underlay"), _ ("Change Underlay"), apply);

  for (gsize i = 0; i < G_N_ELEMENTS (fields); i++)
    wyrm_form_add_number (form, fields[i].key, _ (fields[i].title),
                          G_STRUCT_MEMBER (int, underlay, fields[i].offset), fields[i].least,
                          fields[i].most);
  gtk_window_present (GTK_WINDOW (form));
}
