#include "ui/game/wyrm-game-widgets.h"

#include "ui/common/wyrm-menus.h"
#include "ui/preview/wyrm-preview-player.h"

/* How far from the pointer a player is looked for, and the widest gap inside one. */
enum { REACH_CLOCKS = 3, REACH_ROWS = 5 };

#define WYRM_TYPE_AIM (wyrm_aim_get_type ())
G_DECLARE_FINAL_TYPE (WyrmAim, wyrm_aim, WYRM, AIM, GtkWidget)

/* Lies over the picture, and outlines the player under the pointer. */
struct _WyrmAim {
  GtkWidget parent_instance;
  WyrmGame *game; /* owned */
  WyrmTvView *view;
  bool is_on_picture;
  int clock, row; /* of the pointer */
  WyrmRect box;   /* empty if no player is there */
};

G_DEFINE_FINAL_TYPE (WyrmAim, wyrm_aim, GTK_TYPE_WIDGET)

/* The box round the players' pixels that are in a box or within reach of it. */
static WyrmRect
grow (const WyrmTrace *trace, WyrmRect box)
{
  int left = WYRM_VIDEO_WIDTH, right = -1, top = WYRM_VIDEO_MAX_ROWS, bottom = -1;

  for (int y = MAX (box.y - REACH_ROWS, 0);
       y < MIN (box.y + box.height + REACH_ROWS, WYRM_VIDEO_MAX_ROWS); y++) {
    for (int x = MAX (box.x - REACH_CLOCKS, 0);
         x < MIN (box.x + box.width + REACH_CLOCKS, WYRM_VIDEO_WIDTH); x++) {
      if (trace->drawn_by[y * WYRM_VIDEO_WIDTH + x] > WYRM_TIA_P1)
        continue;
      left = MIN (left, x);
      right = MAX (right, x);
      top = MIN (top, y);
      bottom = y;
    }
  }
  return right < 0 ? (WyrmRect){ 0 } : (WyrmRect){ left, top, right - left + 1, bottom - top + 1 };
}

static void
follow_player (WyrmAim *self)
{
  WyrmPreview *preview = wyrm_game_get_preview (self->game);
  WyrmRect box = { 0 };

  if (self->is_on_picture && preview != NULL) {
    const WyrmTrace *trace = wyrm_preview_get_trace (preview);

    box = grow (trace, (WyrmRect){ self->clock, self->row, 1, 1 });
    for (int area = 0; area < box.width * box.height;) {
      area = box.width * box.height;
      box = grow (trace, box);
    }
  }
  if (memcmp (&box, &self->box, sizeof box) == 0)
    return;
  self->box = box;
  gtk_widget_set_cursor_from_name (GTK_WIDGET (self->view), box.width > 0 ? "pointer" : NULL);
  gtk_widget_queue_draw (GTK_WIDGET (self));
}

static void
pointer_moved (WyrmAim *self, double x, double y)
{
  self->is_on_picture = wyrm_tv_view_locate (self->view, x, y, &self->clock, &self->row);
  follow_player (self);
}

static void
pointer_left (WyrmAim *self)
{
  self->is_on_picture = false;
  follow_player (self);
}

/* A click on the background is how the picture gets the keys, so that brings no complaint. */
static void
pressed (WyrmAim *self, int n_presses, double x, double y)
{
  WyrmPreview *preview = wyrm_game_get_preview (self->game);
  g_autoptr (GError) error = NULL;

  pointer_moved (self, x, y);
  if (!self->is_on_picture || preview == NULL)
    return;

  const int object =
      wyrm_preview_get_trace (preview)->drawn_by[self->row * WYRM_VIDEO_WIDTH + self->clock];

  if (wyrm_game_take_at (self->game, self->clock, self->row, &error))
    gtk_widget_activate_action (GTK_WIDGET (self), "win.edit-taken-sprite", NULL);
  else if (object <= WYRM_TIA_PLAYFIELD || self->box.width > 0)
    wyrm_editor_notice (wyrm_game_get_editor (self->game), error->message);
}

static void
wyrm_aim_snapshot (GtkWidget *widget, GtkSnapshot *snapshot)
{
  enum { MARGIN = 4, RADIUS = 4 };
  WyrmAim *self = WYRM_AIM (widget);
  const WyrmRect box = self->box;
  const GdkRGBA white = { 1, 1, 1, 0.9F };
  graphene_rect_t place = wyrm_tv_view_place (self->view, box.x, box.y, box.width, box.height);
  GskRoundedRect outline;

  if (box.width == 0)
    return;
  gsk_rounded_rect_init_from_rect (&outline, graphene_rect_inset (&place, -MARGIN, -MARGIN),
                                   RADIUS);
  gtk_snapshot_append_border (snapshot, &outline, (const float[]){ 2, 2, 2, 2 },
                              (const GdkRGBA[]){ white, white, white, white });
}

static void
wyrm_aim_finalize (GObject *object)
{
  g_object_unref (WYRM_AIM (object)->game);

  G_OBJECT_CLASS (wyrm_aim_parent_class)->finalize (object);
}

static void
wyrm_aim_class_init (WyrmAimClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = wyrm_aim_finalize;
  GTK_WIDGET_CLASS (klass)->snapshot = wyrm_aim_snapshot;
  gtk_widget_class_set_accessible_role (GTK_WIDGET_CLASS (klass), GTK_ACCESSIBLE_ROLE_PRESENTATION);
}

static void
wyrm_aim_init (WyrmAim *self)
{
}

GtkWidget *
wyrm_game_tv_new (WyrmGame *game, const char *label)
{
  WyrmPreview *preview = wyrm_game_get_preview (game);
  WyrmPreviewPlayer *player = wyrm_preview_player_new (preview, label);
  WyrmAim *aim = g_object_new (WYRM_TYPE_AIM, NULL);
  GtkEventController *motion = gtk_event_controller_motion_new ();
  GtkGesture *click = gtk_gesture_click_new ();

  aim->game = g_object_ref (game);
  aim->view = wyrm_preview_player_get_view (player);
  wyrm_preview_player_add_overlay (player, GTK_WIDGET (aim));
  wyrm_preview_player_add_menu (player, wyrm_menus_get ("preview"));
  g_signal_connect_object (preview, "frame", G_CALLBACK (follow_player), aim, G_CONNECT_SWAPPED);
  g_signal_connect_object (motion, "motion", G_CALLBACK (pointer_moved), aim, G_CONNECT_SWAPPED);
  g_signal_connect_object (motion, "leave", G_CALLBACK (pointer_left), aim, G_CONNECT_SWAPPED);
  g_signal_connect_object (click, "pressed", G_CALLBACK (pressed), aim, G_CONNECT_SWAPPED);
  gtk_widget_add_controller (GTK_WIDGET (aim->view), motion);
  gtk_widget_add_controller (GTK_WIDGET (aim->view), GTK_EVENT_CONTROLLER (click));
  gtk_widget_set_margin_top (GTK_WIDGET (player), 6);
  return GTK_WIDGET (player);
}
