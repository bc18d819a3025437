#include "ui/common/wyrm-cards.h"

#include "ui/common/wyrm-accessibility.h"
#include "ui/common/wyrm-cairo.h"
#include "ui/common/wyrm-scene-picture.h"

static void
draw_card (GtkDrawingArea *area, cairo_t *cr, int width, int height, gpointer editor)
{
  enum { MARGIN = 3, N_DIGITS = 3 };
  const WyrmSprite *sprite = wyrm_editor_get_sprite (editor);
  const WyrmClip *clip = wyrm_editor_get_clip (editor);
  const int count = wyrm_sprite_is_font (sprite) ? MIN (N_DIGITS, clip->steps->len) : 1;
  const int each = (width - 2 * MARGIN) / count;

  if (wyrm_editor_get_scene (editor) != NULL) {
    wyrm_scene_thumbnail (cr, editor, wyrm_editor_get_scene (editor),
                          &GRAPHENE_RECT_INIT (0, 0, width, height));
    return;
  }
  wyrm_cairo_set_rgb (cr, wyrm_editor_get_inks (editor)->rgb[0]);
  cairo_paint (cr);
  for (int i = 0; i < count; i++)
    wyrm_cairo_thumbnail (
        cr, editor, sprite, wyrm_clip_step (clip, i),
        &GRAPHENE_RECT_INIT (MARGIN + i * each, MARGIN, each, height - 2 * MARGIN));
}

void
wyrm_cards_add (GtkFlowBox *cards, WyrmDocument *document, const char *title, const char *hint)
{
  WyrmEditor *editor = wyrm_editor_new (document);
  GtkWidget *box = gtk_box_new (GTK_ORIENTATION_VERTICAL, 6);
  GtkWidget *picture = g_object_new (GTK_TYPE_DRAWING_AREA, "content-width", 96, "content-height",
                                     60, "overflow", GTK_OVERFLOW_HIDDEN, NULL);
  GtkWidget *card =
      g_object_new (GTK_TYPE_FLOW_BOX_CHILD, "child", box, "tooltip-text", hint, NULL);

  gtk_widget_add_css_class (picture, "card");
  gtk_drawing_area_set_draw_func (GTK_DRAWING_AREA (picture), draw_card, editor, g_object_unref);
  gtk_box_append (GTK_BOX (box), picture);
  gtk_box_append (GTK_BOX (box),
                  g_object_new (GTK_TYPE_LABEL, "label", title, "wrap", TRUE, "justify",
                                GTK_JUSTIFY_CENTER, "max-width-chars", 1, "css-classes",
                                (const char *[]){ "caption", NULL }, NULL));
  wyrm_set_accessible_name (card, title);
  gtk_flow_box_append (cards, card);
}

void
wyrm_cards_add_templates (GtkFlowBox *cards, int count)
{
  for (int kind = 0; kind < count; kind++)
    wyrm_cards_add (cards, wyrm_template_new (kind), wyrm_template_name (kind),
                    wyrm_template_description (kind));
}
