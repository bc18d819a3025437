#include "app/workspace/wyrm-workspace.h"

struct _WyrmWorkspace {
  GObject parent_instance;
  WyrmEditor *editor;               /* owned */
  WyrmSolver *solver;               /* owned */
  WyrmFloatingSelections *floating; /* owned */
  WyrmView view;
  WyrmId sprite, clip; /* that the view's selections were made in */
  WyrmPoint pointer;
  gboolean has_pointer;
};

static guint changed_signal;

G_DEFINE_FINAL_TYPE (WyrmWorkspace, wyrm_workspace, G_TYPE_OBJECT)

static void
settle_view (WyrmWorkspace *self)
{
  const WyrmSprite *sprite = wyrm_editor_get_sprite (self->editor);
  const WyrmClip *clip = wyrm_editor_get_clip (self->editor);
  WyrmView *view = &self->view;

  if (sprite->id != self->sprite) {
    view->selection = (WyrmRect){ 0 };
    view->has_pivot = false;
    memset (view->hidden, 0, sizeof view->hidden);
    memset (view->locked, 0, sizeof view->locked);
  }
  if (sprite->id != self->sprite || clip->id != self->clip)
    view->other_step = -1;
  self->sprite = sprite->id;
  self->clip = clip->id;

  view->caret.x = CLAMP (view->caret.x, 0, sprite->shape.width - 1);
  view->caret.y = CLAMP (view->caret.y, 0, sprite->shape.height - 1);
  view->other_step = MIN (view->other_step, (int) clip->steps->len - 1);
  if (wyrm_rect_clip (view->selection, sprite->shape).width == 0)
    view->selected = (WyrmArea){ 0 };
  if (view->tool == WYRM_TOOL_UNDERLAY && sprite->underlay.picture == NULL)
    view->tool = WYRM_TOOL_PENCIL;
  if (wyrm_editor_get_scene (self->editor) != NULL)
    view->playing = false;
}

static void
announce (WyrmWorkspace *self, guint changes)
{
  if (changes & WYRM_CHANGE_UNDO)
    wyrm_floating_selections_recall (self->floating, wyrm_editor_get_frame (self->editor),
                                     &self->view.selected);
  settle_view (self);
  g_signal_emit (self, changed_signal, 0, changes);
}

static void
wyrm_workspace_dispose (GObject *object)
{
  g_clear_object (&WYRM_WORKSPACE (object)->editor);
  g_clear_pointer (&WYRM_WORKSPACE (object)->solver, wyrm_solver_free);
  g_clear_pointer (&WYRM_WORKSPACE (object)->floating, wyrm_floating_selections_free);

  G_OBJECT_CLASS (wyrm_workspace_parent_class)->dispose (object);
}

static void
wyrm_workspace_class_init (WyrmWorkspaceClass *klass)
{
  G_OBJECT_CLASS (klass)->dispose = wyrm_workspace_dispose;

  changed_signal = g_signal_new ("changed", WYRM_TYPE_WORKSPACE, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                 NULL, G_TYPE_NONE, 1, G_TYPE_UINT);
}

static void
wyrm_workspace_init (WyrmWorkspace *self)
{
  self->solver = wyrm_solver_new ();
  self->floating = wyrm_floating_selections_new ();
  self->view = (WyrmView){ .nib = 1,
                           .grid = true,
                           .marks = true,
                           .onion_steps = { 1, 1 },
                           .onion_opacity = 35,
                           .other_step = -1 };
}

WyrmWorkspace *
wyrm_workspace_new (WyrmEditor *editor)
{
  g_return_val_if_fail (WYRM_IS_EDITOR (editor), NULL);

  WyrmWorkspace *self = g_object_new (WYRM_TYPE_WORKSPACE, NULL);

  self->editor = g_object_ref (editor);
  g_signal_connect_object (editor, "changed", G_CALLBACK (announce), self, G_CONNECT_SWAPPED);
  settle_view (self);
  return self;
}

WyrmEditor *
wyrm_workspace_get_editor (WyrmWorkspace *self)
{
  return self->editor;
}

WyrmSolver *
wyrm_workspace_get_solver (WyrmWorkspace *self)
{
  return self->solver;
}

WyrmFloatingSelections *
wyrm_workspace_get_floating (WyrmWorkspace *self)
{
  return self->floating;
}

const WyrmView *
wyrm_workspace_get_view (WyrmWorkspace *self)
{
  return &self->view;
}

void
wyrm_workspace_set_view (WyrmWorkspace *self, WyrmView view)
{
  /* The union lies within its larger member, which has no padding.
   * NOLINTNEXTLINE(bugprone-suspicious-memory-comparison,cert-exp42-c,cert-flp37-c) */
  if (memcmp (&view, &self->view, sizeof view) == 0)
    return;
  self->view = view;
  announce (self, WYRM_CHANGE_VIEW);
}

const WyrmPoint *
wyrm_workspace_get_pointer (WyrmWorkspace *self)
{
  return self->has_pointer ? &self->pointer : NULL;
}

void
wyrm_workspace_set_pointer (WyrmWorkspace *self, const WyrmPoint *cell)
{
  if (cell != NULL && self->has_pointer && memcmp (cell, &self->pointer, sizeof *cell) == 0)
    return;
  self->has_pointer = cell != NULL;
  if (cell != NULL)
    self->pointer = *cell;
  announce (self, WYRM_CHANGE_POINTER);
}

void
wyrm_workspace_select_step (WyrmWorkspace *self, int step, gboolean extend)
{
  WyrmCursor cursor = *wyrm_editor_get_cursor (self->editor);
  WyrmView view = self->view;

  if (!extend || view.other_step < 0)
    view.other_step = extend ? cursor.step : -1;
  cursor.step = step;
  wyrm_workspace_set_view (self, view);
  wyrm_editor_set_cursor (self->editor, cursor);
}

int
wyrm_workspace_get_nib (WyrmWorkspace *self)
{
  const WyrmSprite *sprite = wyrm_editor_get_sprite (self->editor);
  const int least = wyrm_grid_pitch (wyrm_grid_of (sprite, wyrm_editor_get_frame (self->editor)));

  return self->view.direct && sprite->shape.kind == WYRM_KIND_PLAYERS
             ? least
             : MAX (self->view.nib * sprite->pixel_width, least);
}

unsigned
wyrm_workspace_get_shown_players (WyrmWorkspace *self)
{
  return (self->view.hidden[0] ? 0 : 1) | (self->view.hidden[1] ? 0 : 2);
}

void
wyrm_workspace_watch (WyrmWorkspace *self, GCallback callback, gpointer widget)
{
  g_signal_connect_object (self, "changed", callback, widget, G_CONNECT_SWAPPED);
}
