#include "app/lab/wyrm-lab-state.h"

#include "model/wyrm-playback.h"

#include <glib/gi18n.h>

struct _WyrmTrial {
  GObject parent_instance;
  WyrmWorkspace *workspace; /* owned */
  WyrmFlickerOptions limits;
  WyrmId scene;
  int selected;

  /* Derived. An analysis is made when it is first asked for. */
  WyrmStage stage;
  WyrmAnalysis *analyses[WYRM_N_METHODS];
};

static guint changed_signal;

G_DEFINE_FINAL_TYPE (WyrmTrial, wyrm_trial, G_TYPE_OBJECT)

static void
forget_analyses (WyrmTrial *self)
{
  for (WyrmMethod method = 0; method < WYRM_N_METHODS; method++)
    g_clear_pointer (&self->analyses[method], g_free);
}

static void
refresh (WyrmTrial *self, guint changes)
{
  const WyrmScene *scene = wyrm_trial_get_scene (self);

  if (scene == NULL ||
      !(changes & (WYRM_CHANGE_DOCUMENT | WYRM_CHANGE_CURSOR | WYRM_CHANGE_PALETTE)))
    return;
  forget_analyses (self);
  wyrm_stage_init (&self->stage, wyrm_editor_get_document (wyrm_trial_get_editor (self)), scene);
  self->selected =
      scene->id == self->scene ? MIN (self->selected, self->stage.n_objects - 1) : WYRM_NO_OBJECT;
  self->scene = scene->id;
  g_signal_emit (self, changed_signal, 0);
}

static void
wyrm_trial_finalize (GObject *object)
{
  forget_analyses (WYRM_TRIAL (object));
  g_object_unref (WYRM_TRIAL (object)->workspace);

  G_OBJECT_CLASS (wyrm_trial_parent_class)->finalize (object);
}

static void
wyrm_trial_class_init (WyrmTrialClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = wyrm_trial_finalize;

  changed_signal = g_signal_new ("changed", WYRM_TYPE_TRIAL, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                                 G_TYPE_NONE, 0);
}

static void
wyrm_trial_init (WyrmTrial *self)
{
}

WyrmTrial *
wyrm_trial_new (WyrmWorkspace *workspace)
{
  WyrmTrial *self = g_object_new (WYRM_TYPE_TRIAL, NULL);

  self->workspace = g_object_ref (workspace);
  wyrm_workspace_watch (workspace, G_CALLBACK (refresh), self);
  refresh (self, WYRM_CHANGE_DOCUMENT);
  return self;
}

WyrmWorkspace *
wyrm_trial_get_workspace (WyrmTrial *self)
{
  return self->workspace;
}

WyrmEditor *
wyrm_trial_get_editor (WyrmTrial *self)
{
  return wyrm_workspace_get_editor (self->workspace);
}

const WyrmScene *
wyrm_trial_get_scene (WyrmTrial *self)
{
  return wyrm_editor_get_scene (wyrm_trial_get_editor (self));
}

const WyrmStage *
wyrm_trial_get_stage (WyrmTrial *self)
{
  return &self->stage;
}

const WyrmAnalysis *
wyrm_trial_get_analysis (WyrmTrial *self, WyrmMethod method)
{
  WyrmFlickerOptions options = self->limits;

  options.method = method;
  options.gap = wyrm_trial_get_scene (self)->gap;
  if (self->analyses[method] == NULL)
    self->analyses[method] = wyrm_analyse (&self->stage, &options, WYRM_TRIAL_FRAMES);
  return self->analyses[method];
}

void
wyrm_trial_set_limits (WyrmTrial *self, gboolean one_player, gboolean two_frames)
{
  self->limits.one_player = one_player;
  self->limits.two_frames = two_frames;
  refresh (self, WYRM_CHANGE_DOCUMENT);
}

int
wyrm_trial_get_selected (WyrmTrial *self)
{
  return self->selected;
}

void
wyrm_trial_select (WyrmTrial *self, int object)
{
  if (object == self->selected || object >= self->stage.n_objects)
    return;
  self->selected = object;
  g_signal_emit (self, changed_signal, 0);
}

static void
draw_object (WyrmTrial *self, int index, int frame, uint8_t *screen)
{
  const WyrmDocument *document = wyrm_editor_get_document (wyrm_trial_get_editor (self));
  const WyrmObject *object = wyrm_scene_object (wyrm_trial_get_scene (self), index);
  const WyrmSprite *sprite = wyrm_document_find_sprite (document, object->sprite);
  const int rows = wyrm_tv_info (document->tv)->rows;
  WyrmPlayhead playhead = { .clip = object->clip };

  for (int i = 0; i < frame; i++)
    wyrm_playhead_advance (&playhead, sprite, document->tv);

  const WyrmStep *step = wyrm_playhead_step (&playhead, sprite);
  WyrmPlacement placement = { document->tv, frame % sprite->shape.n_fields, .flip_h = step->flip_h,
                              .flip_v = step->flip_v };

  wyrm_stage_origin (&self->stage, index, frame, &placement.x, &placement.y);
  placement.y += (rows - WYRM_MAX_SCANLINES) / 2;
  wyrm_draw_on_screen (document, sprite, wyrm_sprite_find_frame (sprite, step->frame), &placement,
                       screen, rows);
}

void
wyrm_trial_draw (WyrmTrial *self, WyrmMethod method, int frame, uint8_t *screen)
{
  const WyrmDocument *document = wyrm_editor_get_document (wyrm_trial_get_editor (self));
  const WyrmDrawnBy *drawn_by = wyrm_analysis_frame (wyrm_trial_get_analysis (self, method), frame);

  memset (screen, wyrm_color_value (&document->background, document->tv),
          WYRM_SCREEN_WIDTH * wyrm_tv_info (document->tv)->rows);
  /* P0 goes last, because it covers P1. */
  for (int in_front = 0; in_front <= WYRM_BY_P0; in_front++) {
    for (int i = 0; i < self->stage.n_objects; i++) {
      if (drawn_by[i] != 0 && (drawn_by[i] & WYRM_BY_P0) == in_front)
        draw_object (self, i, frame, screen);
    }
  }
}

WyrmScene *
wyrm_edit_scene (const WyrmEdit *edit)
{
  return wyrm_document_find_scene (edit->document, edit->cursor.scene);
}

void
wyrm_trial_add (WyrmTrial *self, WyrmObject object)
{
  WyrmEdit edit = wyrm_edit_begin (self->workspace, _ ("Add Object"));

  g_array_append_val (wyrm_edit_scene (&edit)->objects, object);
  if (wyrm_edit_finish (&edit))
    wyrm_trial_select (self, self->stage.n_objects - 1);
}

void
wyrm_trial_delete_selected (WyrmTrial *self)
{
  g_return_if_fail (self->selected != WYRM_NO_OBJECT);

  WyrmEdit edit = wyrm_edit_begin (self->workspace, _ ("Delete Object"));

  g_array_remove_index (wyrm_edit_scene (&edit)->objects, self->selected);
  wyrm_edit_finish (&edit);
}
