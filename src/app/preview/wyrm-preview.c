#include "app/preview/wyrm-preview-private.h"

#include "tv/wyrm-phosphor.h"

enum { TAP_FRAMES = 3 };
enum { SIGNAL_FRAME, SIGNAL_LINKED, SIGNAL_CHANGED, N_SIGNALS };

static guint signals[N_SIGNALS];

G_DEFINE_FINAL_TYPE (WyrmPreview, wyrm_preview, G_TYPE_OBJECT)

static bool *
phosphor_setting (WyrmPreview *self)
{
  return &self->phosphor[self->source->may_flicker ||
                         wyrm_editor_get_sprite (self->editor)->shape.n_fields > 1];
}

void
wyrm_preview_emit_frame (WyrmPreview *self, gboolean fresh)
{
  g_signal_emit (self, signals[SIGNAL_FRAME], 0,
                 !fresh && *phosphor_setting (self) ? WYRM_BLEND_PHOSPHOR : WYRM_BLEND_RAW);
}

void
wyrm_preview_emit_linked (WyrmPreview *self)
{
  wyrm_preview_follow_backdrop (self);
  g_signal_emit (self, signals[SIGNAL_LINKED], 0);
  g_signal_emit (self, signals[SIGNAL_CHANGED], 0);
}

static void
drop_source (WyrmPreview *self)
{
  if (self->state != NULL)
    self->source->clear (self->state);
  g_clear_pointer (&self->state, g_free);
  g_clear_error (&self->problem);
  self->loaded = false;
  self->picture = NULL;
}

void
wyrm_preview_use_source (WyrmPreview *self, const WyrmPreviewSource *source)
{
  drop_source (self);
  self->source = source;
  self->state = g_malloc0 (source->state_size);
}

void
wyrm_preview_wait_if_flickering (WyrmPreview *self, bool flickers)
{
  if (self->waiting || !self->paused)
    self->paused = self->waiting = flickers && !self->flicker_wanted;
}

static const WyrmPreviewSource *
source_for_cursor (WyrmPreview *self)
{
  return wyrm_editor_get_cursor (self->editor)->scene != 0 ? &wyrm_scene_source
                                                           : &wyrm_sprite_source;
}

static void
backdrop_loaded (gpointer self)
{
  wyrm_preview_show_again (self);
  g_signal_emit (self, signals[SIGNAL_CHANGED], 0);
}

static void
follow (WyrmPreview *self, gboolean edited)
{
  const WyrmTv tv = wyrm_editor_get_document (self->editor)->tv;

  if (tv != self->document_tv && self->leader == NULL)
    self->wanted_tv = tv;
  self->document_tv = tv;
  self->cursor = *wyrm_editor_get_cursor (self->editor);
  if (self->source != source_for_cursor (self))
    wyrm_preview_use_source (self, source_for_cursor (self));
  self->source->follow (self, edited);

  /* A scene's ROM may stay the same while its backdrop changes. */
  if (self->source != &wyrm_sprite_source) {
    wyrm_preview_follow_backdrop (self);
    backdrop_loaded (self);
  }
}

static void
lead_cursor (WyrmPreview *self)
{
  if (self->loaded && self->source->lead_cursor != NULL)
    self->source->lead_cursor (self);
}

static void
editor_changed (WyrmPreview *self, guint changes)
{
  const WyrmCursor *now = wyrm_editor_get_cursor (self->editor);
  const WyrmCursor *then = &self->cursor;
  const gboolean moved = now->sprite != then->sprite || now->scene != then->scene ||
                         now->clip != then->clip || now->step != then->step ||
                         now->field != then->field;

  if (self->source->follow != NULL && (moved || changes & WYRM_CHANGE_DOCUMENT))
    follow (self, (changes & WYRM_CHANGE_DOCUMENT) != 0);
  if (changes & WYRM_CHANGE_PALETTE) {
    wyrm_preview_follow_backdrop (self);
    wyrm_preview_show_again (self);
  }
}

static void
wyrm_preview_finalize (GObject *object)
{
  WyrmPreview *self = WYRM_PREVIEW (object);

  drop_source (self);
  wyrm_backdrop_loader_free (self->backdrop);
  wyrm_rewind_free (self->rewind);
  g_free (self->trace);
  g_clear_object (&self->leader);
  g_object_unref (self->editor);

  G_OBJECT_CLASS (wyrm_preview_parent_class)->finalize (object);
}

static void
wyrm_preview_class_init (WyrmPreviewClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = wyrm_preview_finalize;

  signals[SIGNAL_FRAME] = g_signal_new ("frame", WYRM_TYPE_PREVIEW, G_SIGNAL_RUN_LAST, 0, NULL,
                                        NULL, NULL, G_TYPE_NONE, 1, G_TYPE_INT);
  signals[SIGNAL_LINKED] = g_signal_new ("linked", WYRM_TYPE_PREVIEW, G_SIGNAL_RUN_LAST, 0, NULL,
                                         NULL, NULL, G_TYPE_NONE, 0);
  signals[SIGNAL_CHANGED] = g_signal_new ("changed", WYRM_TYPE_PREVIEW, G_SIGNAL_RUN_LAST, 0, NULL,
                                          NULL, NULL, G_TYPE_NONE, 0);
}

static void
wyrm_preview_init (WyrmPreview *self)
{
  self->rewind = wyrm_rewind_new ();
  self->backdrop = wyrm_backdrop_loader_new (backdrop_loaded, self);
  self->phosphor[TRUE] = true;
}

static WyrmPreview *
attach (WyrmPreview *self, WyrmEditor *editor)
{
  self->editor = g_object_ref (editor);
  g_signal_connect_object (editor, "changed", G_CALLBACK (editor_changed), self, G_CONNECT_SWAPPED);
  follow (self, TRUE);
  return self;
}

WyrmPreview *
wyrm_preview_new (WyrmEditor *editor)
{
  g_return_val_if_fail (WYRM_IS_EDITOR (editor), NULL);

  return attach (g_object_new (WYRM_TYPE_PREVIEW, NULL), editor);
}

static void
copy_settings (WyrmPreview *self, const WyrmPreview *other)
{
  self->paused = other->paused;
  self->waiting = other->waiting;
  self->flicker_wanted = other->flicker_wanted;
  self->slow = other->slow;
  self->phosphor[FALSE] = other->phosphor[FALSE];
  self->phosphor[TRUE] = other->phosphor[TRUE];
  self->switches = other->switches;
}

/* A preview of the same moment, still to be attached. */
static WyrmPreview *
copy_of (const WyrmPreview *other)
{
  WyrmPreview *self = g_object_new (WYRM_TYPE_PREVIEW, NULL);

  self->tv = other->tv;
  self->wanted_tv = other->wanted_tv;
  self->document_tv = other->document_tv;
  copy_settings (self, other);
  wyrm_preview_use_source (self, other->source);
  if (self->source->copy_position != NULL)
    self->source->copy_position (self->state, other->state);
  return self;
}

WyrmPreview *
wyrm_preview_new_tracing (WyrmPreview *other)
{
  WyrmPreview *self = copy_of (other);

  self->trace = g_new0 (WyrmTrace, 1);
  return attach (self, other->editor);
}

WyrmPreview *
wyrm_preview_new_for_game (WyrmEditor *editor)
{
  WyrmPreview *self = g_object_new (WYRM_TYPE_PREVIEW, NULL);

  self->trace = g_new0 (WyrmTrace, 1);
  self->editor = g_object_ref (editor);
  wyrm_preview_use_source (self, &wyrm_cartridge_source);
  g_signal_connect_object (editor, "changed", G_CALLBACK (editor_changed), self, G_CONNECT_SWAPPED);
  return self;
}

static WyrmTv
other_standard (const WyrmPreview *leader)
{
  return leader->wanted_tv == WYRM_TV_NTSC ? WYRM_TV_PAL : WYRM_TV_NTSC;
}

static void
leader_changed (WyrmPreview *self)
{
  const WyrmPreviewSettings own = wyrm_preview_get_settings (self);
  const WyrmPreviewSettings led = wyrm_preview_get_settings (self->leader);
  const gboolean same_tv = self->wanted_tv == other_standard (self->leader);

  if (same_tv && own.paused == led.paused && own.slow == led.slow && own.phosphor == led.phosphor &&
      own.switches == led.switches)
    return;
  copy_settings (self, self->leader);
  self->wanted_tv = other_standard (self->leader);
  follow (self, !same_tv);
  g_signal_emit (self, signals[SIGNAL_CHANGED], 0);
}

WyrmPreview *
wyrm_preview_new_twin (WyrmPreview *leader)
{
  WyrmPreview *self = copy_of (leader);

  self->leader = g_object_ref (leader);
  self->wanted_tv = other_standard (leader);
  g_signal_connect_object (leader, "changed", G_CALLBACK (leader_changed), self, G_CONNECT_SWAPPED);
  return attach (self, leader->editor);
}

WyrmEditor *
wyrm_preview_get_editor (WyrmPreview *self)
{
  return self->editor;
}

const WyrmConsole *
wyrm_preview_get_console (WyrmPreview *self)
{
  return self->loaded && self->picture == NULL ? wyrm_rewind_console (self->rewind) : NULL;
}

const WyrmTrace *
wyrm_preview_get_trace (WyrmPreview *self)
{
  return wyrm_preview_get_console (self) ? self->trace : NULL;
}

WyrmPreviewSettings
wyrm_preview_get_settings (WyrmPreview *self)
{
  return (WyrmPreviewSettings){ self->tv, self->paused, self->slow, *phosphor_setting (self),
                                self->switches };
}

static void
set_tv (WyrmPreview *self, WyrmTv tv)
{
  if (self->source->set_tv != NULL) {
    self->source->set_tv (self, tv);
  } else {
    self->wanted_tv = tv;
    follow (self, TRUE);
  }
}

void
wyrm_preview_set_settings (WyrmPreview *self, WyrmPreviewSettings settings)
{
  const gboolean pausing = settings.paused && !self->paused;

  if (self->paused && !settings.paused && self->loaded && self->source->may_flicker) {
    self->waiting = false;
    self->flicker_wanted = true;
  }
  self->paused = settings.paused;
  self->slow = settings.slow;
  self->switches = settings.switches;
  self->unseen = 0;
  *phosphor_setting (self) = settings.phosphor;

  if (settings.tv != self->tv)
    set_tv (self, settings.tv);
  else if (pausing && self->loaded && self->source->lead_cursor != NULL)
    follow (self, FALSE);
  else
    wyrm_preview_show_again (self);
  g_signal_emit (self, signals[SIGNAL_CHANGED], 0);
}

gboolean
wyrm_preview_is_waiting (WyrmPreview *self)
{
  return self->waiting;
}

double
wyrm_preview_get_rate (WyrmPreview *self)
{
  const WyrmConsole *console = wyrm_preview_get_console (self);

  if (self->paused || !self->loaded || (console != NULL && console->jammed))
    return 0;
  return wyrm_tv_info (self->tv)->rate / (self->slow ? WYRM_PREVIEW_SLOWDOWN : 1);
}

bool
wyrm_preview_claim (WyrmPreview *self, gconstpointer view)
{
  if (self->runner == NULL)
    self->runner = view;
  return self->runner == view;
}

void
wyrm_preview_release (WyrmPreview *self, gconstpointer view)
{
  if (self->runner == view)
    self->runner = NULL;
}

void
wyrm_preview_run (WyrmPreview *self, int n_frames)
{
  for (int frame = 0; frame < n_frames; frame++) {
    const uint32_t inputs =
        self->switches | (self->leader ? self->leader : self)->held | self->unseen;

    self->unseen = 0;
    if (self->loaded)
      self->source->run (self, inputs);
  }
}

void
wyrm_preview_show_again (WyrmPreview *self)
{
  if (self->loaded)
    self->source->show_again (self);
}

void
wyrm_preview_step (WyrmPreview *self, gboolean forwards)
{
  if (!self->paused) {
    self->paused = true;
    g_signal_emit (self, signals[SIGNAL_CHANGED], 0);
  }

  if (forwards)
    wyrm_preview_run (self, 1);
  else if (self->loaded)
    self->source->step_back (self);
  lead_cursor (self);
}

void
wyrm_preview_hold (WyrmPreview *self, uint32_t inputs, gboolean held)
{
  if (held && self->waiting) {
    WyrmPreviewSettings settings = wyrm_preview_get_settings (self);

    settings.paused = false;
    wyrm_preview_set_settings (self, settings);
  }
  self->held = held ? self->held | inputs : self->held & ~inputs;
  if (held && !self->paused)
    self->unseen |= inputs;
}

void
wyrm_preview_tap (WyrmPreview *self, uint32_t input)
{
  wyrm_preview_hold (self, input, TRUE);
  wyrm_preview_run (self, TAP_FRAMES);
  wyrm_preview_hold (self, input, FALSE);
  wyrm_preview_run (self, 1);
  if (self->paused)
    lead_cursor (self);
}
