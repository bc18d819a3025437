#include "ui/editor/wyrm-toolbox.h"

#include "ui/common/wyrm-menus.h"

enum { N_COLUMNS = 2 };

/* In the order shown. The last is only for a sprite with an underlay. */
static const struct {
  WyrmTool tool;
  const char *icon;
} tools[] = {
  { WYRM_TOOL_PENCIL, "document-edit-symbolic" },
  { WYRM_TOOL_ERASER, "wyrm-eraser-symbolic" },
  { WYRM_TOOL_LINE, "wyrm-line-symbolic" },
  { WYRM_TOOL_FILL, "wyrm-fill-symbolic" },
  { WYRM_TOOL_RECTANGLE, "wyrm-rectangle-symbolic" },
  { WYRM_TOOL_ELLIPSE, "wyrm-ellipse-symbolic" },
  { WYRM_TOOL_SELECT, "wyrm-select-symbolic" },
  { WYRM_TOOL_LASSO, "wyrm-lasso-symbolic" },
  { WYRM_TOOL_SELECT_COLOR, "wyrm-wand-symbolic" },
  { WYRM_TOOL_MOVE, "wyrm-move-symbolic" },
  { WYRM_TOOL_ROTATE, "wyrm-rotate-symbolic" },
  { WYRM_TOOL_SCALE, "wyrm-scale-symbolic" },
  { WYRM_TOOL_SHIFT_ROW, "wyrm-shift-symbolic" },
  { WYRM_TOOL_COLOR_ROW, "wyrm-color-row-symbolic" },
  { WYRM_TOOL_PICKER, "color-select-symbolic" },
  { WYRM_TOOL_LAUNCH_POINT, "wyrm-launch-symbolic" },
  { WYRM_TOOL_PROTECT, "wyrm-protect-symbolic" },
  { WYRM_TOOL_UNDERLAY, "wyrm-underlay-symbolic" },
};

G_STATIC_ASSERT (G_N_ELEMENTS (tools) == WYRM_N_TOOLS);

static const struct {
  const char *action, *icon;
  bool toggles;
} others[] = {
  { "editor.symmetry-h", "wyrm-symmetry-h-symbolic", true },
  { "editor.symmetry-v", "wyrm-symmetry-v-symbolic", true },
  { "win.zoom-out", "zoom-out-symbolic", false },
  { "win.zoom-in", "zoom-in-symbolic", false },
  { "win.zoom-fit", "zoom-fit-best-symbolic", false },
  { "editor.grid", "view-grid-symbolic", true },
  { "win.canvas-size", "wyrm-canvas-size-symbolic", false },
  { "win.sprite-properties", "emblem-system-symbolic", false },
};

static GtkWidget *
add_button (GtkGrid *grid, int index, bool toggles, const char *icon)
{
  GtkWidget *button =
      g_object_new (toggles ? GTK_TYPE_TOGGLE_BUTTON : GTK_TYPE_BUTTON, "icon-name", icon, NULL);

  gtk_grid_attach (grid, button, index % N_COLUMNS, index / N_COLUMNS, 1, 1);
  return button;
}

static void
refresh_underlay_button (GtkWidget *button, guint changes, WyrmWorkspace *workspace)
{
  const WyrmSprite *sprite = wyrm_editor_get_sprite (wyrm_workspace_get_editor (workspace));

  gtk_widget_set_visible (button, sprite->underlay.picture != NULL);
}

static GtkWidget *
tools_new (WyrmWorkspace *workspace)
{
  GtkGrid *grid = GTK_GRID (gtk_grid_new ());
  GtkWidget *button = NULL;

  for (int i = 0; i < WYRM_N_TOOLS; i++) {
    button = add_button (grid, i, true, tools[i].icon);
    gtk_actionable_set_action_target (GTK_ACTIONABLE (button), "i", tools[i].tool);
    gtk_actionable_set_action_name (GTK_ACTIONABLE (button), "editor.tool");
  }
  wyrm_workspace_watch (workspace, G_CALLBACK (refresh_underlay_button), button);
  refresh_underlay_button (button, WYRM_CHANGE_CURSOR, workspace);
  return GTK_WIDGET (grid);
}

GtkWidget *
wyrm_toolbox_new (WyrmWorkspace *workspace)
{
  GtkBox *box = g_object_new (GTK_TYPE_BOX, "orientation", GTK_ORIENTATION_VERTICAL, "css-classes",
                              (const char *[]){ "toolbar", "compact", "toolbox", NULL }, NULL);
  GtkGrid *grid = GTK_GRID (gtk_grid_new ());

  for (int i = 0; i < (int) G_N_ELEMENTS (others); i++)
    gtk_actionable_set_action_name (
        GTK_ACTIONABLE (add_button (grid, i, others[i].toggles, others[i].icon)), others[i].action);
  gtk_box_append (box, tools_new (workspace));
  gtk_box_append (box, g_object_new (WYRM_TYPE_MENU_BUTTON, "menu", "rows", NULL));
  gtk_box_append (box, gtk_separator_new (GTK_ORIENTATION_HORIZONTAL));
  gtk_box_append (box, GTK_WIDGET (grid));
  return g_object_new (GTK_TYPE_SCROLLED_WINDOW, "child", box, "hscrollbar-policy",
                       GTK_POLICY_NEVER, NULL);
}
