#include "ui/lab/wyrm-method-comparison.h"

#include "ui/common/wyrm-accessibility.h"
#include "ui/common/wyrm-ticker.h"
#include "ui/preview/wyrm-tv-view.h"

#include <glib/gi18n.h>

enum { SLOWDOWN = 8, AFTERGLOW_FRAMES = 6 };

struct _WyrmGallery {
  GtkBox parent_instance;
  WyrmTrial *trial; /* owned */
  WyrmTicker *ticker;
  WyrmTvView *views[WYRM_N_METHODS];
  int frame;

  /* Template children. */
  GtkGrid *grid;
  GtkToggleButton *play, *slow, *phosphor;
  GtkLabel *position;
};

G_DEFINE_FINAL_TYPE (WyrmGallery, wyrm_gallery, GTK_TYPE_BOX)

static WyrmTv
tv_of (WyrmGallery *self)
{
  return wyrm_editor_get_document (wyrm_trial_get_editor (self->trial))->tv;
}

static void
show_frame (WyrmGallery *self, int frame, gboolean afresh)
{
  const gboolean glows = !afresh && gtk_toggle_button_get_active (self->phosphor);
  g_autofree uint8_t *screen = g_malloc (WYRM_SCREEN_WIDTH * WYRM_MAX_SCREEN_ROWS);

  self->frame = (frame + WYRM_TRIAL_FRAMES) % WYRM_TRIAL_FRAMES;
  for (WyrmMethod method = 0; method < WYRM_N_METHODS; method++) {
    wyrm_trial_draw (self->trial, method, self->frame, screen);
    wyrm_tv_view_show (self->views[method], screen,
                       wyrm_editor_get_palette (wyrm_trial_get_editor (self->trial)), tv_of (self),
                       glows ? WYRM_BLEND_PHOSPHOR : WYRM_BLEND_RAW);
  }

  g_autofree char *position = g_strdup_printf (_ ("TV frame %d"), self->frame + 1);

  gtk_label_set_text (self->position, position);
}

/* Shows the current frame again, over the afterglow of those before it. */
static void
refresh (WyrmGallery *self)
{
  if (!gtk_widget_get_mapped (GTK_WIDGET (self)) || wyrm_trial_get_scene (self->trial) == NULL)
    return;

  const int last = self->frame, first = MAX (last - AFTERGLOW_FRAMES, 0);
  const double rate = wyrm_tv_info (tv_of (self))->rate /
                      (gtk_toggle_button_get_active (self->slow) ? SLOWDOWN : 1);

  for (int frame = first; frame <= last; frame++)
    show_frame (self, frame, frame == first);
  wyrm_ticker_set_rate (self->ticker, gtk_toggle_button_get_active (self->play) ? rate : 0);
}

static void
tick (GtkWidget *widget, int n_frames)
{
  WyrmGallery *self = WYRM_GALLERY (widget);

  for (int i = 0; i < n_frames && wyrm_trial_get_scene (self->trial) != NULL; i++)
    show_frame (self, self->frame + 1, FALSE);
}

static void
step_action (GtkWidget *widget, const char *name, GVariant *frames)
{
  WyrmGallery *self = WYRM_GALLERY (widget);

  gtk_toggle_button_set_active (self->play, FALSE);
  self->frame =
      (self->frame + g_variant_get_int32 (frames) + WYRM_TRIAL_FRAMES) % WYRM_TRIAL_FRAMES;
  refresh (self);
}

static void
wyrm_gallery_dispose (GObject *object)
{
  gtk_widget_dispose_template (GTK_WIDGET (object), WYRM_TYPE_GALLERY);
  g_clear_object (&WYRM_GALLERY (object)->trial);

  G_OBJECT_CLASS (wyrm_gallery_parent_class)->dispose (object);
}

static void
wyrm_gallery_class_init (WyrmGalleryClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = wyrm_gallery_dispose;

  gtk_widget_class_set_template_from_resource (widget_class,
                                               "/org/wyrm/Wyrm/lab/wyrm-method-comparison.ui");
  gtk_widget_class_bind_template_child (widget_class, WyrmGallery, grid);
  gtk_widget_class_bind_template_child (widget_class, WyrmGallery, play);
  gtk_widget_class_bind_template_child (widget_class, WyrmGallery, slow);
  gtk_widget_class_bind_template_child (widget_class, WyrmGallery, phosphor);
  gtk_widget_class_bind_template_child (widget_class, WyrmGallery, position);
  gtk_widget_class_bind_template_callback (widget_class, refresh);
  gtk_widget_class_install_action (widget_class, "gallery.step", "i", step_action);
}

static void
wyrm_gallery_init (WyrmGallery *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  self->ticker = wyrm_ticker_new (GTK_WIDGET (self), tick);
  for (int method = 0; method < WYRM_N_METHODS; method++) {
    GtkWidget *view = wyrm_tv_view_new ();

    g_object_set (view, "hexpand", TRUE, "vexpand", TRUE, NULL);
    wyrm_set_accessible_name (view, wyrm_method_ids[method]);
    gtk_grid_attach (self->grid, gtk_label_new (wyrm_method_ids[method]), method % 2,
                     method / 2 * 2, 1, 1);
    gtk_grid_attach (self->grid, view, method % 2, method / 2 * 2 + 1, 1, 1);
    self->views[method] = WYRM_TV_VIEW (view);
  }
}

GtkWidget *
wyrm_gallery_new (WyrmTrial *trial)
{
  WyrmGallery *self = g_object_new (WYRM_TYPE_GALLERY, NULL);

  self->trial = g_object_ref (trial);
  g_signal_connect_object (trial, "changed", G_CALLBACK (refresh), self, G_CONNECT_SWAPPED);
  g_signal_connect_after (self, "map", G_CALLBACK (refresh), NULL);
  return GTK_WIDGET (self);
}
