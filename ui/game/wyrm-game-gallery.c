#include "ui/game/wyrm-game-widgets.h"

#include "ui/common/wyrm-accessibility.h"
#include "ui/common/wyrm-cairo.h"

#include <glib/gi18n.h>

enum { PICTURE_WIDTH = 132, PICTURE_HEIGHT = 64, MOST_FRAMES = 4 };

#define WYRM_TYPE_GAME_GALLERY (wyrm_game_gallery_get_type ())
G_DECLARE_FINAL_TYPE (WyrmGameGallery, wyrm_game_gallery, WYRM, GAME_GALLERY, AdwBin)

struct _WyrmGameGallery {
  AdwBin parent_instance;
  WyrmGame *game;   /* owned */
  GPtrArray *finds; /* owned; one for each card */
  GtkFlowBox *cards;
  guint tick; /* while the cards are out of date */
};

G_DEFINE_FINAL_TYPE (WyrmGameGallery, wyrm_game_gallery, ADW_TYPE_BIN)

typedef struct {
  WyrmEditor *editor; /* of a copy of the document */
  WyrmId sprite;
  int first, count;
} Picture;

static void
free_picture (gpointer picture)
{
  g_object_unref (((Picture *) picture)->editor);
  g_free (picture);
}

static void
draw_picture (GtkDrawingArea *area, cairo_t *cr, int width, int height, gpointer data)
{
  const Picture *picture = data;
  const WyrmSprite *sprite =
      wyrm_document_find_sprite (wyrm_editor_get_document (picture->editor), picture->sprite);
  const int margin = height / 16;
  const int each = (width - margin) / picture->count;

  wyrm_cairo_set_rgb (cr, wyrm_editor_get_inks (picture->editor)->rgb[0]);
  cairo_paint (cr);
  for (int i = 0; i < picture->count; i++)
    wyrm_cairo_thumbnail (
        cr, picture->editor, sprite,
        &(WyrmStep){ .frame = wyrm_sprite_frame (sprite, picture->first + i)->id },
        &GRAPHENE_RECT_INIT (margin + i * each, margin, each - margin, height - 2 * margin));
}

void
wyrm_game_picture_set (GtkDrawingArea *area, WyrmGame *game, const WyrmDocument *document,
                       const WyrmSprite *sprite, int first, int count)
{
  const Picture picture = { wyrm_editor_new (wyrm_document_copy (document)), sprite->id, first,
                            count };

  wyrm_editor_set_palette (picture.editor, wyrm_editor_get_palette (wyrm_game_get_editor (game)));
  gtk_drawing_area_set_draw_func (area, draw_picture, g_memdup2 (&picture, sizeof picture),
                                  free_picture);
}

static GtkWidget *
caption_new (const char *style)
{
  return g_object_new (GTK_TYPE_LABEL, "ellipsize", PANGO_ELLIPSIZE_END, "max-width-chars", 1,
                       "css-classes", (const char *[]){ "caption", style, NULL }, NULL);
}

static GtkFlowBoxChild *
add_card (WyrmGameGallery *self)
{
  GtkBox *box = GTK_BOX (gtk_box_new (GTK_ORIENTATION_VERTICAL, 2));
  GtkWidget *card = g_object_new (GTK_TYPE_FLOW_BOX_CHILD, "child", box, NULL);

  gtk_box_append (box,
                  g_object_new (GTK_TYPE_DRAWING_AREA, "content-width", PICTURE_WIDTH,
                                "content-height", PICTURE_HEIGHT, "overflow", GTK_OVERFLOW_HIDDEN,
                                "css-classes", (const char *[]){ "card", NULL }, NULL));
  gtk_box_append (box, caption_new ("caption-heading"));
  gtk_box_append (box, caption_new ("dim-label"));
  gtk_flow_box_append (self->cards, card);
  return GTK_FLOW_BOX_CHILD (card);
}

static char *
describe (const WyrmFind *find)
{
  const guint n_frames = wyrm_find_sprite (find)->frames->len;

  if (!find->is_art)
    return g_strdup (_ ("Computed"));
  if (find->n_unreached > 0)
    return g_strdup_printf (ngettext ("%u frame, %d unseen", "%u frames, %d unseen", n_frames),
                            n_frames, find->n_unreached);
  return g_strdup_printf (ngettext ("%u frame", "%u frames", n_frames), n_frames);
}

/* A find that is in the document is shown as it has been edited there. */
static void
fill_card (WyrmGameGallery *self, GtkFlowBoxChild *card, const WyrmFind *find)
{
  GtkWidget *picture = gtk_widget_get_first_child (gtk_flow_box_child_get_child (card));
  GtkWidget *name = gtk_widget_get_next_sibling (picture);
  const WyrmSprite *linked = wyrm_game_find_linked (self->game, find);
  const WyrmSprite *sprite = linked != NULL ? linked : wyrm_find_sprite (find);
  const int most = sprite->shape.kind == WYRM_KIND_PLAYERS ? MOST_FRAMES : 1;
  g_autofree char *title = g_strconcat (linked != NULL ? "✓ " : "", sprite->name, NULL);
  g_autofree char *detail = describe (find);
  g_autoptr (GString) hint = g_string_new (sprite->name);

  wyrm_game_picture_set (GTK_DRAWING_AREA (picture), self->game,
                         linked != NULL
                             ? wyrm_editor_get_document (wyrm_game_get_editor (self->game))
                             : find->import->document,
                         sprite, 0, MIN (most, (int) sprite->frames->len));
  gtk_label_set_text (GTK_LABEL (name), title);
  gtk_label_set_text (GTK_LABEL (gtk_widget_get_next_sibling (name)), detail);
  wyrm_game_append_lines (hint, find->import->notes);
  wyrm_set_tooltip (GTK_WIDGET (card), hint->str);
  wyrm_set_accessible_name (card, sprite->name);
}

/* The cards are reused, so that news leaves the focus and the scrolling where they are. */
static gboolean
refresh (GtkWidget *widget, GdkFrameClock *clock, gpointer data)
{
  WyrmGameGallery *self = WYRM_GAME_GALLERY (widget);
  GtkFlowBoxChild *card;

  self->tick = 0;
  g_ptr_array_unref (self->finds);
  self->finds = g_ptr_array_ref (wyrm_game_get_finds (self->game));
  for (guint i = 0; i < self->finds->len; i++) {
    card = gtk_flow_box_get_child_at_index (self->cards, (int) i);
    fill_card (self, card != NULL ? card : add_card (self), self->finds->pdata[i]);
  }
  while ((card = gtk_flow_box_get_child_at_index (self->cards, (int) self->finds->len)) != NULL)
    gtk_flow_box_remove (self->cards, GTK_WIDGET (card));
  return G_SOURCE_REMOVE;
}

/* A tick waits until the gallery is in a window again. */
static void
queue_refresh (WyrmGameGallery *self)
{
  if (self->tick == 0)
    self->tick = gtk_widget_add_tick_callback (GTK_WIDGET (self), refresh, NULL, NULL);
}

static void
card_activated (WyrmGameGallery *self, GtkFlowBoxChild *card)
{
  g_autoptr (GError) error = NULL;

  if (wyrm_game_take (self->game, self->finds->pdata[gtk_flow_box_child_get_index (card)], &error))
    gtk_widget_activate_action (GTK_WIDGET (self), "win.edit-taken-sprite", NULL);
  else
    wyrm_editor_notice (wyrm_game_get_editor (self->game), error->message);
}

static void
wyrm_game_gallery_finalize (GObject *object)
{
  g_ptr_array_unref (WYRM_GAME_GALLERY (object)->finds);
  g_object_unref (WYRM_GAME_GALLERY (object)->game);

  G_OBJECT_CLASS (wyrm_game_gallery_parent_class)->finalize (object);
}

static void
wyrm_game_gallery_class_init (WyrmGameGalleryClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = wyrm_game_gallery_finalize;
}

static void
wyrm_game_gallery_init (WyrmGameGallery *self)
{
  self->finds = g_ptr_array_new ();
  self->cards = g_object_new (GTK_TYPE_FLOW_BOX, "selection-mode", GTK_SELECTION_NONE,
                              "homogeneous", TRUE, "min-children-per-line", 2,
                              "max-children-per-line", 3, "valign", GTK_ALIGN_START, NULL);
  wyrm_set_accessible_name (self->cards, _ ("Art in the Game"));
  g_signal_connect_swapped (self->cards, "child-activated", G_CALLBACK (card_activated), self);
  gtk_widget_add_css_class (GTK_WIDGET (self), "game-gallery");
  adw_bin_set_child (ADW_BIN (self), GTK_WIDGET (self->cards));
}

GtkWidget *
wyrm_game_gallery_new (WyrmGame *game)
{
  WyrmGameGallery *self = g_object_new (WYRM_TYPE_GAME_GALLERY, NULL);

  self->game = g_object_ref (game);
  g_signal_connect_object (game, "finds-changed", G_CALLBACK (queue_refresh), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (game, "patched", G_CALLBACK (queue_refresh), self, G_CONNECT_SWAPPED);
  queue_refresh (self);
  return GTK_WIDGET (self);
}
