#include "ui/editor/wyrm-add-sprite.h"

#include "app/workspace/wyrm-transaction.h"
#include "ui/common/wyrm-accessibility.h"
#include "ui/common/wyrm-cards.h"
#include "ui/common/wyrm-form.h"

#include <glib/gi18n.h>

enum { CARDS_IN_A_LINE = 7 };

static void
add_sprite (gpointer workspace, WyrmForm *form)
{
  g_autoptr (GList) chosen = gtk_flow_box_get_selected_children (wyrm_form_get_state (form));
  WyrmTransaction edit = wyrm_transaction_begin (workspace, _ ("Add Sprite"));
  const WyrmSprite *sprite = wyrm_template_add_sprite (
      edit.document, wyrm_form_get_text (form, "name"), gtk_flow_box_child_get_index (chosen->data),
      wyrm_form_get_int (form, "picture"));

  edit.cursor =
      (WyrmCursor){ .sprite = sprite->id, .field = WYRM_ALL_FIELDS, .ink = edit.cursor.ink };
  wyrm_transaction_finish (&edit);
}

void
wyrm_prompt_add_sprite (GtkWidget *parent, WyrmWorkspace *workspace)
{
  g_autofree char *name = wyrm_template_name_sprite (wyrm_transaction_peek (workspace).document);
  WyrmForm *form = wyrm_form_new (parent, _ ("Add Sprite"), _ ("_Add"), add_sprite, workspace);
  GtkFlowBox *cards = g_object_new (
      GTK_TYPE_FLOW_BOX, "selection-mode", GTK_SELECTION_BROWSE, "activate-on-single-click", FALSE,
      "homogeneous", TRUE, "min-children-per-line", CARDS_IN_A_LINE, "max-children-per-line",
      CARDS_IN_A_LINE, "margin-top", 12, "margin-start", 12, "margin-end", 12, NULL);

  gtk_widget_add_css_class (GTK_WIDGET (cards), "templates");
  wyrm_set_accessible_name (cards, _ ("Templates"));
  wyrm_cards_add_templates (cards, WYRM_TEMPLATE_SCENE);
  gtk_flow_box_select_child (cards, gtk_flow_box_get_child_at_index (cards, WYRM_TEMPLATE_PLAIN));
  g_signal_connect (cards, "child-activated", G_CALLBACK (gtk_widget_activate_default), NULL);
  wyrm_form_set_state (form, cards, NULL);
  wyrm_form_add_header (form, GTK_WIDGET (cards));
  wyrm_form_add_text (form, "name", _ ("Name"), name);
  wyrm_form_add_switch (form, "picture", _ ("Start with the Picture"), "", FALSE);
  gtk_window_present (GTK_WINDOW (form));
}
