/* How the artist is working on the open document: the tool, the selection, what is shown.
 *
 * None of this is saved, and undo brings back only the selection. The signal "changed"
 * (WyrmWorkspace *, guint changes) repeats the editor's and adds the two flags below, so a widget
 * listens in one place.
 */
#pragma once

#include "app/wyrm-editor.h"
#include "edit/wyrm-floating-selections.h"
#include "solve/fit/wyrm-solver.h"

#define WYRM_TYPE_WORKSPACE (wyrm_workspace_get_type ())
G_DECLARE_FINAL_TYPE (WyrmWorkspace, wyrm_workspace, WYRM, WORKSPACE, GObject)

enum {
  WYRM_CHANGE_VIEW = 1 << 8,
  WYRM_CHANGE_POINTER = 1 << 9,
};

typedef enum {
  WYRM_TOOL_PENCIL,
  WYRM_TOOL_ERASER,
  WYRM_TOOL_LINE,
  WYRM_TOOL_RECTANGLE,
  WYRM_TOOL_ELLIPSE,
  WYRM_TOOL_FILL,
  WYRM_TOOL_PICKER,
  WYRM_TOOL_SELECT,
  WYRM_TOOL_MOVE,
  WYRM_TOOL_SHIFT_ROW,
  WYRM_TOOL_COLOR_ROW,
  WYRM_TOOL_LAUNCH_POINT,
  WYRM_TOOL_LASSO,
  WYRM_TOOL_SELECT_COLOR,
  WYRM_TOOL_ROTATE,
  WYRM_TOOL_SCALE,
  WYRM_TOOL_UNDERLAY,
  WYRM_TOOL_PROTECT,
  WYRM_N_TOOLS,
} WyrmTool;

static inline bool
wyrm_tool_selects (WyrmTool tool)
{
  return tool == WYRM_TOOL_SELECT || tool == WYRM_TOOL_LASSO || tool == WYRM_TOOL_SELECT_COLOR;
}

typedef enum { WYRM_SELECT_REPLACE, WYRM_SELECT_ADD, WYRM_SELECT_SUBTRACT } WyrmSelectMode;

enum { WYRM_MAX_NIB = 8, WYRM_MAX_ONION_STEPS = 8, WYRM_UNDERLAY_REACH = 9999 };

/* Every member is made of ints, so that commands can set one by its offset. */
typedef struct {
  int tool;
  int direct;      /* tools set the cursor's player's bits, and the solver is not used */
  int into_player; /* free painting changes only the cursor's player */
  int nib;         /* the pen's width in the sprite's pixels, or 0 for one clock */
  int filled;      /* rectangles and ellipses */
  int symmetry[2]; /* painting is mirrored about the origin: across, and down */
  int select_mode; /* a WyrmSelectMode */
  int touching;    /* selecting by colour takes only cells that are joined to the pressed one */
  int grid;
  int marks; /* on cells that the hardware cannot show */
  int onion;
  int onion_steps[2]; /* before the cursor's, and after it */
  int onion_opacity;  /* per cent */
  int hides_underlay;
  int playing;
  int hidden[WYRM_MAX_PLAYERS];
  int locked[WYRM_MAX_PLAYERS];
  WyrmPoint caret; /* the cell that the keyboard acts on */
  union {
    WyrmArea selected;
    WyrmRect selection; /* selected.box */
  };
  int has_pivot;
  WyrmPoint pivot; /* the cell that the selection rotates about */
  int other_step;  /* the far end, from the cursor, of the selected steps; -1 for none */
} WyrmView;

/* Whether the selection has corners by which it can be scaled. */
static inline bool
wyrm_view_has_handles (const WyrmView *view)
{
  return view->selection.width > 0 &&
         (wyrm_tool_selects (view->tool) || view->tool == WYRM_TOOL_MOVE ||
          view->tool == WYRM_TOOL_ROTATE || view->tool == WYRM_TOOL_SCALE);
}

WyrmWorkspace *wyrm_workspace_new (WyrmEditor *editor);
WyrmEditor *wyrm_workspace_get_editor (WyrmWorkspace *self);
WyrmSolver *wyrm_workspace_get_solver (WyrmWorkspace *self);
WyrmFloatingSelections *wyrm_workspace_get_floating (WyrmWorkspace *self);

/* The workspace keeps the view within the cursor's sprite and clip. */
const WyrmView *wyrm_workspace_get_view (WyrmWorkspace *self);
void wyrm_workspace_set_view (WyrmWorkspace *self, WyrmView view);

/* The cell under the pointer, which may be off the canvas, or NULL if it is elsewhere. */
const WyrmPoint *wyrm_workspace_get_pointer (WyrmWorkspace *self);
void wyrm_workspace_set_pointer (WyrmWorkspace *self, const WyrmPoint *cell);

/* Moves the cursor to a step, alone or as the near end of a range. */
void wyrm_workspace_select_step (WyrmWorkspace *self, int step, gboolean extend);

/* The pen's width in clocks. */
int wyrm_workspace_get_nib (WyrmWorkspace *self);

/* The players that are not hidden, as wyrm_draw_row takes them. */
unsigned wyrm_workspace_get_shown_players (WyrmWorkspace *self);

/* Calls callback (widget, changes) on every change for as long as widget lives. */
void wyrm_workspace_watch (WyrmWorkspace *self, GCallback callback, gpointer widget);
