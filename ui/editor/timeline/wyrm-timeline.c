#include "ui/editor/timeline/wyrm-timeline.h"

#include "app/workspace/wyrm-transaction.h"
#include "model/wyrm-playback.h"
#include "ui/common/wyrm-accessibility.h"
#include "ui/common/wyrm-drop-down.h"
#include "ui/editor/timeline/wyrm-strip.h"

#include <glib/gi18n.h>

enum { MAX_CATCH_UP = 4 }; /* TV frames */

struct _WyrmTimeline {
  GtkBox parent_instance;
  WyrmWorkspace *workspace; /* owned */
  GtkWidget *canvas;
  gboolean refreshing;

  guint tick;
  gint64 last_time;
  double frames_owed;
  WyrmPlayhead playhead;

  /* Template children. */
  GtkDropDown *clips;
  GtkStringList *clip_names;
  GtkButton *play;
  GtkSpinButton *hold, *onion_before, *onion_after, *onion_opacity;
  GtkLabel *duration;
  GtkBox *steps;
  GtkAdjustment *scroll;
};

G_DEFINE_FINAL_TYPE (WyrmTimeline, wyrm_timeline, GTK_TYPE_BOX)

static int
playhead_step (WyrmTimeline *self, const WyrmSprite *sprite)
{
  return wyrm_clip_step_index (wyrm_sprite_find_clip (sprite, self->playhead.clip),
                               self->playhead.position);
}

static gboolean
play_on (GtkWidget *widget, GdkFrameClock *clock, gpointer timeline)
{
  WyrmTimeline *self = timeline;
  WyrmTransaction at = wyrm_transaction_peek (self->workspace);
  const gint64 now = gdk_frame_clock_get_frame_time (clock);

  if (self->last_time != 0)
    self->frames_owed +=
        (double) (now - self->last_time) * wyrm_tv_info (at.document->tv)->rate / G_USEC_PER_SEC;
  self->frames_owed = MIN (self->frames_owed, MAX_CATCH_UP);
  self->last_time = now;

  /* The artist may have moved the cursor, or changed the clip under it. */
  if (self->playhead.clip != at.cursor.clip ||
      self->playhead.position >= wyrm_clip_length (at.clip) ||
      playhead_step (self, at.sprite) != at.cursor.step)
    self->playhead = (WyrmPlayhead){ at.cursor.clip, at.cursor.step, 0 };
  while (self->frames_owed >= 1) {
    self->frames_owed--;
    wyrm_playhead_advance (&self->playhead, at.sprite, at.document->tv);
  }
  at.cursor.clip = self->playhead.clip;
  at.cursor.step = playhead_step (self, at.sprite);
  wyrm_transaction_finish (&at);
  return G_SOURCE_CONTINUE;
}

static void
refresh_playing (WyrmTimeline *self, gboolean playing)
{
  if (playing == (self->tick != 0))
    return;
  gtk_button_set_icon_name (self->play, playing ? "media-playback-pause-symbolic"
                                                : "media-playback-start-symbolic");
  if (!playing)
    gtk_widget_remove_tick_callback (self->canvas, self->tick);
  /* The canvas keeps the time, since the timeline may be folded away. */
  self->tick = playing ? gtk_widget_add_tick_callback (self->canvas, play_on, self, NULL) : 0;
  self->last_time = 0;
}

static void
refresh_clips (WyrmTimeline *self, const WyrmTransaction *at)
{
  const guint count = at->sprite->clips->len;
  const guint listed = g_list_model_get_n_items (G_LIST_MODEL (self->clip_names));
  g_autofree const char **names = g_new0 (const char *, count + 1);
  gboolean same = count == listed;
  guint current = 0;

  for (guint i = 0; i < count; i++) {
    names[i] = wyrm_sprite_clip (at->sprite, i)->name;
    same = same && g_str_equal (names[i], gtk_string_list_get_string (self->clip_names, i));
  }
  if (!same)
    gtk_string_list_splice (self->clip_names, 0, listed, names);
  g_ptr_array_find (at->sprite->clips, at->clip, &current);
  gtk_drop_down_set_selected (self->clips, current);
}

static double
seconds_of (const WyrmClip *clip, WyrmTv tv)
{
  return wyrm_clip_duration (clip, tv) / wyrm_tv_info (tv)->rate;
}

static void
refresh (WyrmTimeline *self, guint changes)
{
  const WyrmTransaction at = wyrm_transaction_peek (self->workspace);

  refresh_playing (self, at.view.playing);
  if (!(changes & (WYRM_CHANGE_HISTORY | WYRM_CHANGE_CURSOR)))
    return;

  g_autofree char *duration =
      g_strdup_printf (_ ("%.2f s at 60 Hz · %.2f s at 50 Hz"), seconds_of (at.clip, WYRM_TV_NTSC),
                       seconds_of (at.clip, WYRM_TV_PAL));

  self->refreshing = TRUE;
  refresh_clips (self, &at);
  gtk_spin_button_set_value (
      self->hold, wyrm_step_hold (wyrm_clip_step (at.clip, at.cursor.step), at.document->tv));
  gtk_label_set_text (self->duration, duration);
  wyrm_set_tooltip (GTK_WIDGET (self->duration), duration);
  self->refreshing = FALSE;
}

static void
clip_chosen (WyrmTimeline *self)
{
  if (self->refreshing || self->workspace == NULL)
    return;

  WyrmTransaction edit = wyrm_transaction_peek (self->workspace);

  edit.cursor.clip = wyrm_sprite_clip (edit.sprite, gtk_drop_down_get_selected (self->clips))->id;
  edit.cursor.step = 0;
  wyrm_transaction_finish (&edit);
}

/* Under a 50 Hz standard, this is the hold for 50 Hz. */
static void
hold_changed (WyrmTimeline *self)
{
  if (self->refreshing || self->workspace == NULL)
    return;

  const int hold = gtk_spin_button_get_value_as_int (self->hold);
  WyrmTransaction edit = wyrm_transaction_begin (self->workspace, _ ("Change Hold"));

  for (int i = edit.first_step; i <= edit.last_step; i++) {
    WyrmStep *step = wyrm_clip_step (edit.clip, i);

    if (wyrm_tv_info (edit.document->tv)->is_50hz)
      step->hold_50hz = hold == step->hold ? 0 : hold;
    else
      step->hold = hold;
  }
  wyrm_transaction_finish (&edit);
}

/* A click on + leaves the focus here, so keys that make no number go back to the canvas. */
static gboolean
hold_key_pressed (WyrmTimeline *self, guint key, guint code, GdkModifierType keys,
                  GtkEventControllerKey *controller)
{
  const gunichar letter = gdk_keyval_to_unicode (key);
  const gboolean is_enter = key == GDK_KEY_Return || key == GDK_KEY_KP_Enter;

  if (keys & GDK_CONTROL_MASK ||
      (!is_enter && (!g_unichar_isprint (letter) || g_unichar_isdigit (letter))))
    return FALSE;
  gtk_spin_button_update (self->hold);
  gtk_widget_grab_focus (self->canvas);
  if (!is_enter)
    gtk_event_controller_key_forward (controller, GTK_WIDGET (gtk_widget_get_root (self->canvas)));
  return TRUE;
}

static void
show_onion (WyrmTimeline *self)
{
  const WyrmView *view = wyrm_workspace_get_view (self->workspace);

  self->refreshing = TRUE;
  gtk_spin_button_set_value (self->onion_before, view->onion_steps[0]);
  gtk_spin_button_set_value (self->onion_after, view->onion_steps[1]);
  gtk_spin_button_set_value (self->onion_opacity, view->onion_opacity);
  self->refreshing = FALSE;
}

static void
onion_changed (WyrmTimeline *self)
{
  if (self->refreshing || self->workspace == NULL)
    return;

  WyrmView view = *wyrm_workspace_get_view (self->workspace);

  view.onion = true;
  view.onion_steps[0] = gtk_spin_button_get_value_as_int (self->onion_before);
  view.onion_steps[1] = gtk_spin_button_get_value_as_int (self->onion_after);
  view.onion_opacity = gtk_spin_button_get_value_as_int (self->onion_opacity);
  wyrm_workspace_set_view (self->workspace, view);
}

static void
focus_canvas (WyrmTimeline *self)
{
  gtk_widget_grab_focus (self->canvas);
}

static void
wyrm_timeline_dispose (GObject *object)
{
  g_clear_object (&WYRM_TIMELINE (object)->workspace);
  gtk_widget_dispose_template (GTK_WIDGET (object), WYRM_TYPE_TIMELINE);

  G_OBJECT_CLASS (wyrm_timeline_parent_class)->dispose (object);
}

static void
wyrm_timeline_class_init (WyrmTimelineClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = wyrm_timeline_dispose;

  gtk_widget_class_set_template_from_resource (widget_class,
                                               "/org/wyrm/Wyrm/editor/timeline/wyrm-timeline.ui");
  gtk_widget_class_bind_template_child (widget_class, WyrmTimeline, clips);
  gtk_widget_class_bind_template_child (widget_class, WyrmTimeline, clip_names);
  gtk_widget_class_bind_template_child (widget_class, WyrmTimeline, play);
  gtk_widget_class_bind_template_child (widget_class, WyrmTimeline, hold);
  gtk_widget_class_bind_template_child (widget_class, WyrmTimeline, onion_before);
  gtk_widget_class_bind_template_child (widget_class, WyrmTimeline, onion_after);
  gtk_widget_class_bind_template_child (widget_class, WyrmTimeline, onion_opacity);
  gtk_widget_class_bind_template_child (widget_class, WyrmTimeline, duration);
  gtk_widget_class_bind_template_child (widget_class, WyrmTimeline, steps);
  gtk_widget_class_bind_template_child (widget_class, WyrmTimeline, scroll);
  gtk_widget_class_bind_template_callback (widget_class, clip_chosen);
  gtk_widget_class_bind_template_callback (widget_class, hold_changed);
  gtk_widget_class_bind_template_callback (widget_class, show_onion);
  gtk_widget_class_bind_template_callback (widget_class, onion_changed);
  gtk_widget_class_bind_template_callback (widget_class, focus_canvas);
  gtk_widget_class_bind_template_callback (widget_class, hold_key_pressed);
}

static void
wyrm_timeline_init (WyrmTimeline *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  wyrm_drop_down_ellipsize (self->clips);
  wyrm_set_accessible_name (self->clips, _ ("Clip"));
}

GtkWidget *
wyrm_timeline_new (WyrmWorkspace *workspace, GtkWidget *canvas)
{
  WyrmTimeline *self = g_object_new (WYRM_TYPE_TIMELINE, NULL);

  self->workspace = g_object_ref (workspace);
  self->canvas = canvas;
  gtk_box_prepend (self->steps, wyrm_strip_new (workspace, self->scroll));
  gtk_widget_set_vexpand (gtk_widget_get_first_child (GTK_WIDGET (self->steps)), TRUE);
  wyrm_workspace_watch (workspace, G_CALLBACK (refresh), self);
  refresh (self, WYRM_CHANGE_CURSOR);
  return GTK_WIDGET (self);
}
