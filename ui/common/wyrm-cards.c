#include "ui/common/wyrm-cards.h"

#include "app/wyrm-job.h"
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

typedef struct {
  WyrmCardLoader load;
  gconstpointer data;
} Request;

static gpointer
load_document (gpointer input, WyrmProgress *progress, GError **error)
{
  const Request *request = input;

  return request->load (request->data);
}

static void
show_document (gpointer picture, gpointer document, const GError *error)
{
  gtk_drawing_area_set_draw_func (picture, draw_card, wyrm_editor_new (document), g_object_unref);
}

void
wyrm_cards_add (GtkFlowBox *cards, WyrmCardLoader load, gconstpointer data, const char *title,
                const char *hint)
{
  static const WyrmJobKind kind = { load_document, show_document, g_free,
                                    (GDestroyNotify) wyrm_document_free };
  GtkWidget *box = gtk_box_new (GTK_ORIENTATION_VERTICAL, 6);
  GtkWidget *picture = g_object_new (GTK_TYPE_DRAWING_AREA, "content-width", 86, "content-height",
                                     60, "overflow", GTK_OVERFLOW_HIDDEN, NULL);
  GtkWidget *card =
      g_object_new (GTK_TYPE_FLOW_BOX_CHILD, "child", box, "tooltip-text", hint, NULL);

  gtk_widget_add_css_class (picture, "card");
  g_signal_connect_swapped (
      picture, "destroy", G_CALLBACK (wyrm_job_drop),
      wyrm_job_start (&kind, g_memdup2 (&(Request){ load, data }, sizeof (Request)), picture));
  gtk_box_append (GTK_BOX (box), picture);
  gtk_box_append (GTK_BOX (box),
                  g_object_new (GTK_TYPE_LABEL, "label", title, "wrap", TRUE, "justify",
                                GTK_JUSTIFY_CENTER, "max-width-chars", 1, "css-classes",
                                (const char *[]){ "caption", NULL }, NULL));
  wyrm_set_accessible_name (card, title);
  gtk_flow_box_append (cards, card);
}

static WyrmDocument *
load_template (gconstpointer kind)
{
  return wyrm_template_new (GPOINTER_TO_INT (kind));
}

void
wyrm_cards_add_templates (GtkFlowBox *cards, int count)
{
  for (int kind = 0; kind < count; kind++)
    wyrm_cards_add (cards, load_template, GINT_TO_POINTER (kind), wyrm_template_name (kind),
                    wyrm_template_description (kind));
}
