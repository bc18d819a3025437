#include "app/lab/wyrm-lab-state.h"

#include "flicker/wyrm-composition.h"

#include <glib/gi18n.h>

struct _WyrmLabState {
  GObject parent_instance;
  WyrmWorkspace *workspace; /* owned */
  WyrmFlickerOptions limits;
  WyrmId scene;
  int selected;

  /* Derived. An analysis is made when it is first asked for. */
  bool is_in_scene;
  WyrmSceneMotion motion;
  WyrmAnalysis *analyses[WYRM_N_METHODS];
};

static guint changed_signal;

G_DEFINE_FINAL_TYPE (WyrmLabState, wyrm_lab_state, G_TYPE_OBJECT)

static void
forget_analyses (WyrmLabState *self)
{
  for (WyrmMethod method = 0; method < WYRM_N_METHODS; method++)
    g_clear_pointer (&self->analyses[method], g_free);
}

static void
refresh (WyrmLabState *self, guint changes)
{
  const WyrmScene *scene = wyrm_editor_get_scene (wyrm_lab_state_get_editor (self));

  self->is_in_scene = scene != NULL;
  if (scene == NULL ||
      !(changes & (WYRM_CHANGE_DOCUMENT | WYRM_CHANGE_CURSOR | WYRM_CHANGE_PALETTE)))
    return;
  forget_analyses (self);
  wyrm_scene_motion_init (&self->motion,
                          wyrm_editor_get_document (wyrm_lab_state_get_editor (self)), scene);
  self->selected =
      scene->id == self->scene ? MIN (self->selected, self->motion.n_objects - 1) : WYRM_NO_OBJECT;
  self->scene = scene->id;
  g_signal_emit (self, changed_signal, 0);
}

static void
wyrm_lab_state_finalize (GObject *object)
{
  forget_analyses (WYRM_LAB_STATE (object));
  g_object_unref (WYRM_LAB_STATE (object)->workspace);

  G_OBJECT_CLASS (wyrm_lab_state_parent_class)->finalize (object);
}

static void
wyrm_lab_state_class_init (WyrmLabStateClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = wyrm_lab_state_finalize;

  changed_signal = g_signal_new ("changed", WYRM_TYPE_LAB_STATE, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                 NULL, G_TYPE_NONE, 0);
}

static void
wyrm_lab_state_init (WyrmLabState *self)
{
}

WyrmLabState *
wyrm_lab_state_new (WyrmWorkspace *workspace)
{
  WyrmLabState *self = g_object_new (WYRM_TYPE_LAB_STATE, NULL);

  self->workspace = g_object_ref (workspace);
  wyrm_workspace_watch (workspace, G_CALLBACK (refresh), self);
  refresh (self, WYRM_CHANGE_DOCUMENT);
  return self;
}

WyrmWorkspace *
wyrm_lab_state_get_workspace (WyrmLabState *self)
{
  return self->workspace;
}

WyrmEditor *
wyrm_lab_state_get_editor (WyrmLabState *self)
{
  return wyrm_workspace_get_editor (self->workspace);
}

const WyrmScene *
wyrm_lab_state_get_scene (WyrmLabState *self)
{
  return self->is_in_scene ? wyrm_editor_get_scene (wyrm_lab_state_get_editor (self)) : NULL;
}

const WyrmSceneMotion *
wyrm_lab_state_get_motion (WyrmLabState *self)
{
  return &self->motion;
}

static WyrmFlickerOptions
options_for (WyrmLabState *self, WyrmMethod method)
{
  WyrmFlickerOptions options = self->limits;

  options.method = method;
  options.gap = wyrm_lab_state_get_scene (self)->gap;
  return options;
}

const WyrmAnalysis *
wyrm_lab_state_get_analysis (WyrmLabState *self, WyrmMethod method)
{
  const WyrmFlickerOptions options = options_for (self, method);

  if (self->analyses[method] == NULL)
    self->analyses[method] = wyrm_analyse (&self->motion, &options, WYRM_LAB_FRAMES);
  return self->analyses[method];
}

WyrmFlickerCase
wyrm_lab_state_get_case (WyrmLabState *self)
{
  const WyrmScene *scene = wyrm_lab_state_get_scene (self);

  return (WyrmFlickerCase){ wyrm_editor_get_document (wyrm_lab_state_get_editor (self)), scene,
                            &self->motion, options_for (self, scene->method),
                            wyrm_lab_state_get_analysis (self, scene->method) };
}

void
wyrm_lab_state_set_limits (WyrmLabState *self, gboolean one_player, gboolean two_frames)
{
  self->limits.one_player = one_player;
  self->limits.two_frames = two_frames;
  refresh (self, WYRM_CHANGE_DOCUMENT);
}

int
wyrm_lab_state_get_selected (WyrmLabState *self)
{
  return self->selected;
}

void
wyrm_lab_state_select (WyrmLabState *self, int object)
{
  if (object == self->selected || object >= self->motion.n_objects)
    return;
  self->selected = object;
  g_signal_emit (self, changed_signal, 0);
}

void
wyrm_lab_state_draw (WyrmLabState *self, WyrmMethod method, int frame, uint8_t *screen)
{
  const WyrmDocument *document = wyrm_editor_get_document (wyrm_lab_state_get_editor (self));
  const WyrmPrediction prediction = { document, wyrm_lab_state_get_scene (self), &self->motion,
                                      wyrm_lab_state_get_analysis (self, method), document->tv };

  wyrm_prediction_draw (&prediction, frame, screen);
}

WyrmScene *
wyrm_transaction_scene (const WyrmTransaction *edit)
{
  return wyrm_document_find_scene (edit->document, edit->cursor.scene);
}

void
wyrm_lab_state_add (WyrmLabState *self, WyrmObject object)
{
  WyrmTransaction edit = wyrm_transaction_begin (self->workspace, _ ("Add Object"));

  g_array_append_val (wyrm_transaction_scene (&edit)->objects, object);
  if (wyrm_transaction_finish (&edit))
    wyrm_lab_state_select (self, self->motion.n_objects - 1);
}

static void
move_down (WyrmObject *object, const WyrmMovingObject *moving, int lines)
{
  object->y = CLAMP (moving->span.top + moving->origin + lines, 0, WYRM_MAX_SCANLINES - 1);
}

/* The column that is furthest from the objects which begin on the same scanlines as the last one,
 * and from the sides. */
static int
clearest_column (const WyrmSceneMotion *motion)
{
  const WyrmSpan *span = &motion->objects[motion->n_objects - 1].span;
  int best = 0, most = -1;

  for (int x = 0; x < WYRM_SCREEN_WIDTH; x++) {
    int room = 2 * MIN (x, WYRM_SCREEN_WIDTH - x);

    for (const WyrmMovingObject *other = motion->objects; &other->span != span; other++) {
      if (other->span.top < span->top + span->height &&
          span->top < other->span.top + other->span.height)
        room = MIN (room, ABS (other->x - x));
    }
    if (room > most) {
      most = room;
      best = x;
    }
  }
  return best;
}

void
wyrm_lab_state_add_sprite (WyrmLabState *self, const WyrmSprite *sprite)
{
  const WyrmFlickerOptions options = options_for (self, WYRM_METHOD_FAIR);
  WyrmObject object = { sprite->id, wyrm_sprite_clip (sprite, 0)->id, .y = WYRM_MAX_SCANLINES / 2,
                        .role = WYRM_ROLE_ENEMY };
  WyrmScene with = *wyrm_lab_state_get_scene (self);
  g_autoptr (GArray) objects = with.objects = g_array_copy (with.objects);
  WyrmSceneMotion motion;

  g_array_append_val (objects, object);
  wyrm_scene_motion_init (&motion, wyrm_editor_get_document (wyrm_lab_state_get_editor (self)),
                          &with);

  WyrmMovingObject *moving = &motion.objects[motion.n_objects - 1];

  moving->span.top += wyrm_least_crowded (&motion, &options, motion.n_objects - 1);
  move_down (&object, moving, 0);
  object.x = clearest_column (&motion);
  wyrm_lab_state_add (self, object);
}

void
wyrm_lab_state_set_method (WyrmLabState *self, WyrmMethod method)
{
  WyrmTransaction edit = wyrm_transaction_begin (self->workspace, _ ("Change Method"));

  wyrm_transaction_scene (&edit)->method = method;
  wyrm_transaction_finish (&edit);
}

void
wyrm_lab_state_apply (WyrmLabState *self, WyrmRemedy remedy)
{
  if (remedy.kind == WYRM_REMEDY_FAIR)
    wyrm_lab_state_set_method (self, WYRM_METHOD_FAIR);
  if (remedy.kind != WYRM_REMEDY_MOVE)
    return;

  WyrmTransaction edit = wyrm_transaction_begin (self->workspace, _ ("Move Object"));

  move_down (wyrm_scene_object (wyrm_transaction_scene (&edit), remedy.move.object),
             &self->motion.objects[remedy.move.object], remedy.move.lines);
  if (wyrm_transaction_finish (&edit))
    wyrm_lab_state_select (self, remedy.move.object);
}

void
wyrm_lab_state_delete_selected (WyrmLabState *self)
{
  g_return_if_fail (self->selected != WYRM_NO_OBJECT);

  WyrmTransaction edit = wyrm_transaction_begin (self->workspace, _ ("Delete Object"));

  g_array_remove_index (wyrm_transaction_scene (&edit)->objects, self->selected);
  wyrm_transaction_finish (&edit);
}
