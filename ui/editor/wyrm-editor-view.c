#include "ui/editor/wyrm-editor-view.h"

#include "ui/common/wyrm-actions.h"
#include "ui/editor/colors/wyrm-colors.h"
#include "ui/editor/colors/wyrm-palette-file.h"
#include "ui/editor/wyrm-clipboard.h"
#include "ui/editor/wyrm-prompts.h"
#include "ui/editor/wyrm-sidebar.h"
#include "ui/editor/wyrm-sprite-page.h"
#include "ui/editor/wyrm-sprite-prompts.h"
#include "ui/editor/wyrm-status.h"
#include "ui/lab/wyrm-flicker-lab.h"

#define RESOURCES "/org/wyrm/Wyrm/"

/* In pixels: a large window, and the preview with its buttons in one. */
enum { LARGE_WIDTH = 1700, LARGE_HEIGHT = 940, LARGE_TV_WIDTH = 624, LARGE_TV_HEIGHT = 496 };

struct _WyrmEditorView {
  GtkBox parent_instance;
  WyrmWorkspace *workspace;    /* owned */
  GSimpleActionGroup *actions; /* owned */
  WyrmCanvas *canvas;
  GtkWidget *monitor; /* in the preview pane; the actions of both can be reached from it */

  /* Template children. */
  GtkBox *body, *side;
  GtkStack *pages;
};

G_DEFINE_FINAL_TYPE (WyrmEditorView, wyrm_editor_view, GTK_TYPE_BOX)

/* The actions that need widgets. The rest are the workspace's commands. */
static const struct {
  const char *name;
  void (*prompt) (GtkWidget *parent, WyrmWorkspace *workspace);
  void (*on_canvas) (WyrmCanvas *canvas, int value);
  int value;
  gboolean for_scenes;
  const char *on_preview;
} widget_actions[] = {
  { "cut", .prompt = wyrm_clipboard_cut },
  { "copy", .prompt = wyrm_clipboard_copy },
  { "paste", .prompt = wyrm_clipboard_paste },
  { "sprite-properties", .prompt = wyrm_prompt_sprite },
  { "canvas-size", .prompt = wyrm_prompt_canvas },
  { "load-palette", wyrm_palette_file_choose, .for_scenes = TRUE },
  { "standard-palette", wyrm_palette_file_forget, .for_scenes = TRUE },
  { "clip-properties", .prompt = wyrm_prompt_clip },
  { "insert-frame", .prompt = wyrm_prompt_existing_frame },
  { "rename-swatch", wyrm_prompt_swatch_name, .for_scenes = TRUE },
  { "slant", .prompt = wyrm_prompt_slant },
  { "ramp", .prompt = wyrm_prompt_ramp },
  { "zoom-in", NULL, wyrm_canvas_zoom, .value = +1 },
  { "zoom-out", NULL, wyrm_canvas_zoom, .value = -1 },
  { "zoom-fit", NULL, wyrm_canvas_zoom, .value = 0 },
  { "pen", NULL, wyrm_canvas_toggle_pen, .value = FALSE },
  { "erasing-pen", NULL, wyrm_canvas_toggle_pen, .value = TRUE },
  { "pause-preview", .on_preview = "preview.paused", .for_scenes = TRUE },
  { "inspect", .on_preview = "pane.inspect", .for_scenes = TRUE },
  { "open-rom", .on_preview = "pane.open-rom", .for_scenes = TRUE },
  { "check", .on_preview = "pane.check", .for_scenes = TRUE },
};

static void
activate (WyrmEditorView *self, GVariant *unused, GAction *action)
{
  for (size_t i = 0; i < G_N_ELEMENTS (widget_actions); i++) {
    WyrmView view = *wyrm_workspace_get_view (self->workspace);

    if (!g_str_equal (widget_actions[i].name, g_action_get_name (action)))
      continue;
    if (widget_actions[i].prompt != NULL) {
      /* The cursor must stay where it is while a form is open. */
      view.playing = FALSE;
      wyrm_workspace_set_view (self->workspace, view);
      widget_actions[i].prompt (GTK_WIDGET (self), self->workspace);
    } else if (widget_actions[i].on_preview != NULL) {
      gtk_widget_activate_action (self->monitor, widget_actions[i].on_preview, NULL);
    } else {
      widget_actions[i].on_canvas (self->canvas, widget_actions[i].value);
    }
  }
}

static void
refresh (WyrmEditorView *self, guint changes)
{
  const gboolean in_scene =
      wyrm_editor_get_scene (wyrm_workspace_get_editor (self->workspace)) != NULL;

  if (!(changes & WYRM_CHANGE_CURSOR))
    return;
  if (in_scene && gtk_stack_get_child_by_name (self->pages, "scene") == NULL)
    gtk_stack_add_named (self->pages, wyrm_flicker_lab_new (self->workspace), "scene");
  gtk_stack_set_visible_child_name (self->pages, in_scene ? "scene" : "sprite");
  for (size_t i = 0; i < G_N_ELEMENTS (widget_actions); i++) {
    GAction *action =
        g_action_map_lookup_action (G_ACTION_MAP (self->actions), widget_actions[i].name);

    g_simple_action_set_enabled (G_SIMPLE_ACTION (action),
                                 !in_scene || widget_actions[i].for_scenes);
  }
}

static void
add_actions (WyrmEditorView *self)
{
  self->actions = g_simple_action_group_new ();
  wyrm_actions_add_commands (G_ACTION_MAP (self->actions), self->workspace);
  for (size_t i = 0; i < G_N_ELEMENTS (widget_actions); i++) {
    g_autoptr (GSimpleAction) action = g_simple_action_new (widget_actions[i].name, NULL);

    g_signal_connect_object (action, "activate", G_CALLBACK (activate), self, G_CONNECT_SWAPPED);
    g_action_map_add_action (G_ACTION_MAP (self->actions), G_ACTION (action));
  }
}

/* The TV is sharp only at whole multiples of its lines, so it doubles when there is room. */
static void
window_laid_out (WyrmEditorView *self, int width, int height)
{
  const gboolean large = width >= LARGE_WIDTH && height >= LARGE_HEIGHT;

  gtk_widget_set_size_request (self->monitor, large ? LARGE_TV_WIDTH : -1,
                               large ? LARGE_TV_HEIGHT : -1);
}

static void
wyrm_editor_view_realize (GtkWidget *widget)
{
  GTK_WIDGET_CLASS (wyrm_editor_view_parent_class)->realize (widget);
  g_signal_connect_object (gtk_native_get_surface (gtk_widget_get_native (widget)), "layout",
                           G_CALLBACK (window_laid_out), widget, G_CONNECT_SWAPPED);
}

static gboolean
wyrm_editor_view_grab_focus (GtkWidget *widget)
{
  WyrmEditorView *self = WYRM_EDITOR_VIEW (widget);
  GtkWidget *page = gtk_stack_get_visible_child (self->pages);

  return gtk_widget_grab_focus (WYRM_IS_FLICKER_LAB (page) ? page : GTK_WIDGET (self->canvas));
}

static void
wyrm_editor_view_dispose (GObject *object)
{
  gtk_widget_dispose_template (GTK_WIDGET (object), WYRM_TYPE_EDITOR_VIEW);
  g_clear_object (&WYRM_EDITOR_VIEW (object)->actions);
  g_clear_object (&WYRM_EDITOR_VIEW (object)->workspace);

  G_OBJECT_CLASS (wyrm_editor_view_parent_class)->dispose (object);
}

static void
wyrm_editor_view_class_init (WyrmEditorViewClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);
  GdkDisplay *display = gdk_display_get_default ();
  g_autoptr (GtkCssProvider) css = gtk_css_provider_new ();

  G_OBJECT_CLASS (klass)->dispose = wyrm_editor_view_dispose;
  widget_class->realize = wyrm_editor_view_realize;
  widget_class->grab_focus = wyrm_editor_view_grab_focus;

  gtk_widget_class_set_css_name (widget_class, "editorview");
  gtk_widget_class_set_template_from_resource (widget_class,
                                               "/org/wyrm/Wyrm/editor/wyrm-editor-view.ui");
  gtk_widget_class_bind_template_child (widget_class, WyrmEditorView, body);
  gtk_widget_class_bind_template_child (widget_class, WyrmEditorView, side);
  gtk_widget_class_bind_template_child (widget_class, WyrmEditorView, pages);

  gtk_css_provider_load_from_resource (css, "/org/wyrm/Wyrm/editor/editor.css");
  gtk_style_context_add_provider_for_display (display, GTK_STYLE_PROVIDER (css),
                                              GTK_STYLE_PROVIDER_PRIORITY_APPLICATION);
  gtk_icon_theme_add_resource_path (gtk_icon_theme_get_for_display (display), RESOURCES "icons");
}

static void
wyrm_editor_view_init (WyrmEditorView *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

GtkWidget *
wyrm_editor_view_new (WyrmEditor *editor, GtkWidget *preview)
{
  WyrmEditorView *self = g_object_new (WYRM_TYPE_EDITOR_VIEW, NULL);

  wyrm_palette_file_follow (editor);
  self->workspace = wyrm_workspace_new (editor);
  add_actions (self);

  GtkWidget *sprite_page = wyrm_sprite_page_new (self->workspace);

  self->canvas = wyrm_sprite_page_get_canvas (WYRM_SPRITE_PAGE (sprite_page));
  gtk_stack_add_named (self->pages, sprite_page, "sprite");
  gtk_box_prepend (self->body, wyrm_sidebar_new (self->workspace));
  self->monitor = adw_bin_get_child (ADW_BIN (preview));
  gtk_box_prepend (self->side, preview);
  gtk_box_append (self->side, wyrm_colors_new (self->workspace));
  gtk_box_append (GTK_BOX (self), wyrm_status_new (self->workspace, WYRM_PREVIEW_PANE (preview)));
  wyrm_workspace_watch (self->workspace, G_CALLBACK (refresh), self);
  refresh (self, WYRM_CHANGE_CURSOR);
  return GTK_WIDGET (self);
}

void
wyrm_editor_view_attach (WyrmEditorView *self, GtkWindow *window, GMenu *menu)
{
  static const char *const names[] = { "edit",  "draw",   "rows", "frames",
                                       "clips", "sprite", "view", "preview" };
  g_autoptr (GMenu) own = g_menu_new ();

  for (size_t i = 0; i < G_N_ELEMENTS (names); i++) {
    g_autofree char *path = g_strdup_printf (RESOURCES "window/menus/%s.ui", names[i]);
    g_autoptr (GtkBuilder) builder = gtk_builder_new_from_resource (path);
    g_autoptr (GMenuItem) submenu =
        g_menu_item_new_from_model (G_MENU_MODEL (gtk_builder_get_object (builder, "menu")), 0);

    g_menu_append_item (own, submenu);
    g_menu_append_item (menu, submenu);
  }
  gtk_widget_insert_action_group (GTK_WIDGET (window), "editor", G_ACTION_GROUP (self->actions));
  wyrm_actions_add_keys (GTK_WIDGET (window), G_MENU_MODEL (own));
  wyrm_actions_label_buttons (GTK_WIDGET (self), G_MENU_MODEL (own));
  gtk_window_set_focus (window, GTK_WIDGET (self->canvas));
}

WyrmWorkspace *
wyrm_editor_view_get_workspace (WyrmEditorView *self)
{
  return self->workspace;
}
