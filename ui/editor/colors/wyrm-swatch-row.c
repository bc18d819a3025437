#include "ui/editor/colors/wyrm-swatch-row.h"

#include "edit/wyrm-swatches.h"
#include "ui/common/wyrm-accessibility.h"
#include "ui/common/wyrm-chip.h"

#include <glib/gi18n.h>

struct _WyrmSwatchRow {
  GtkListBoxRow parent_instance;
  GtkWidget *name, *warning;
  GtkWidget *buttons[WYRM_N_ENCODINGS];
};

G_DEFINE_FINAL_TYPE (WyrmSwatchRow, wyrm_swatch_row, GTK_TYPE_LIST_BOX_ROW)

static void
wyrm_swatch_row_class_init (WyrmSwatchRowClass *klass)
{
}

static void
wyrm_swatch_row_init (WyrmSwatchRow *self)
{
  GtkBox *box = GTK_BOX (gtk_box_new (GTK_ORIENTATION_HORIZONTAL, 2));

  self->name = g_object_new (GTK_TYPE_LABEL, "xalign", 0.0, "hexpand", TRUE, "ellipsize",
                             PANGO_ELLIPSIZE_END, "max-width-chars", 8, NULL);
  self->warning = gtk_image_new_from_icon_name ("dialog-warning-symbolic");
  gtk_widget_add_css_class (self->warning, "warning");
  gtk_box_append (box, self->name);
  gtk_box_append (box, self->warning);
  for (WyrmEncoding encoding = 0; encoding < WYRM_N_ENCODINGS; encoding++) {
    self->buttons[encoding] = g_object_new (GTK_TYPE_BUTTON, "child", wyrm_chip_new (44, 18),
                                            "focus-on-click", FALSE, NULL);
    gtk_box_append (box, self->buttons[encoding]);
  }
  gtk_widget_set_focus_on_click (GTK_WIDGET (self), FALSE); /* the canvas keeps the keyboard */
  gtk_list_box_row_set_child (GTK_LIST_BOX_ROW (self), GTK_WIDGET (box));
}

void
wyrm_swatch_row_show (WyrmSwatchRow *self, WyrmEditor *editor, const WyrmSwatch *swatch,
                      gboolean is_ink)
{
  const WyrmDocument *document = wyrm_editor_get_document (editor);
  const WyrmColor *color = swatch ? &swatch->color : &document->background;
  const char *name = swatch ? swatch->name : _ ("Background");

  gtk_label_set_text (GTK_LABEL (self->name), name);
  wyrm_set_accessible_name (self, name);

  for (int encoding = 0; encoding < WYRM_N_ENCODINGS; encoding++) {
    GtkWidget *button = self->buttons[encoding];
    const uint8_t value = color->value[encoding];
    const gboolean suggested = encoding != WYRM_ENCODING_NTSC && !color->pinned[encoding];
    g_autofree char *clash =
        swatch ? wyrm_swatches_describe_clash (document, swatch, encoding) : NULL;
    g_autofree char *text =
        g_strdup_printf ("%s$%02X%s", suggested ? "≈" : "", value, clash ? "!" : "");
    const char *standard = wyrm_tv_info (wyrm_tv_from_encoding (encoding))->name;
    g_autofree char *label = swatch ? g_strdup_printf (_ ("The swatch “%s” in %s"), name, standard)
                                    : g_strdup_printf (_ ("The background in %s"), standard);

    wyrm_chip_set (WYRM_CHIP (gtk_button_get_child (GTK_BUTTON (button))),
                   wyrm_palette_rgb (wyrm_editor_get_palette (editor), encoding, value), text);
    wyrm_set_accessible_name (button, label);
    gtk_accessible_update_property (GTK_ACCESSIBLE (button), GTK_ACCESSIBLE_PROPERTY_DESCRIPTION,
                                    clash ? clash : text, -1);
    wyrm_set_tooltip (button, clash ? clash : label);
    if (encoding == (int) wyrm_tv_info (document->tv)->encoding) {
      gtk_widget_set_visible (self->warning, clash != NULL);
      wyrm_set_tooltip (self->warning, clash);
      wyrm_set_accessible_name (self->warning, clash ? clash : "");
    }
    gtk_actionable_set_action_target (GTK_ACTIONABLE (button), "(ii)", swatch ? swatch->id : 0,
                                      encoding);
    gtk_actionable_set_action_name (GTK_ACTIONABLE (button), "colors.choose");
    (is_ink && encoding == (int) wyrm_tv_info (document->tv)->encoding
         ? gtk_widget_add_css_class
         : gtk_widget_remove_css_class) (button, "ink");
  }
}
