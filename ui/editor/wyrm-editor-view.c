#include "ui/editor/wyrm-editor-view.h"

#include "ui/common/wyrm-panel.h"
#include "ui/common/wyrm-style.h"
#include "ui/editor/canvas/wyrm-underlay-layer.h"
#include "ui/editor/colors/wyrm-colors.h"
#include "ui/editor/colors/wyrm-palette-file.h"
#include "ui/editor/colors/wyrm-swatch-form.h"
#include "ui/editor/wyrm-add-sprite.h"
#include "ui/editor/wyrm-canvas-size.h"
#include "ui/editor/wyrm-clipboard.h"
#include "ui/editor/wyrm-prompts.h"
#include "ui/editor/wyrm-sidebar.h"
#include "ui/editor/wyrm-sprite-page.h"
#include "ui/editor/wyrm-sprite-properties.h"
#include "ui/editor/wyrm-status.h"
#include "ui/editor/wyrm-underlay-form.h"
#include "ui/editor/wyrm-view-options.h"
#include "ui/game/wyrm-game-window.h"
#include "ui/lab/wyrm-flicker-lab.h"
#include "ui/preview/wyrm-backdrop-prompt.h"

#include <glib/gi18n.h>

#define RESOURCES "/org/wyrm/Wyrm/"

/* In pixels: a large window, and the panels in a small one and in a large one. */
enum { LARGE_WIDTH = 2100, LARGE_HEIGHT = 1000 };
enum { SIDEBAR_WIDTH = 140, SIDE_WIDTH = 316, PREVIEW_HEIGHT = 272 };
enum { LARGE_SIDEBAR_WIDTH = 180, LARGE_SIDE_WIDTH = 620, LARGE_PREVIEW_HEIGHT = 500 };

struct _WyrmEditorView {
  GtkBox parent_instance;
  WyrmWorkspace *workspace; /* owned */
  WyrmCanvas *canvas;
  GtkWidget *player;  /* the preview pane's child; its actions and the pane's are activated on it */
  GtkStack *previews; /* that pane, and the game's */
  WyrmPanel *sidebar, *side, *preview;

  /* Template children. */
  GtkBox *body, *footer;
  GtkStack *pages;
};

G_DEFINE_FINAL_TYPE (WyrmEditorView, wyrm_editor_view, GTK_TYPE_BOX)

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
}

/* The TV is sharp only at whole multiples of its lines, so it doubles when there is room. */
static void
window_laid_out (WyrmEditorView *self, int width, int height)
{
  const gboolean large = width >= LARGE_WIDTH && height >= LARGE_HEIGHT;

  wyrm_panel_set_usual_size (self->sidebar, large ? LARGE_SIDEBAR_WIDTH : SIDEBAR_WIDTH);
  wyrm_panel_set_usual_size (self->side, large ? LARGE_SIDE_WIDTH : SIDE_WIDTH);
  wyrm_panel_set_usual_size (self->preview, large ? LARGE_PREVIEW_HEIGHT : PREVIEW_HEIGHT);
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
  g_clear_object (&WYRM_EDITOR_VIEW (object)->workspace);

  G_OBJECT_CLASS (wyrm_editor_view_parent_class)->dispose (object);
}

static void
wyrm_editor_view_class_init (WyrmEditorViewClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);
  GdkDisplay *display = gdk_display_get_default ();

  G_OBJECT_CLASS (klass)->dispose = wyrm_editor_view_dispose;
  widget_class->realize = wyrm_editor_view_realize;
  widget_class->grab_focus = wyrm_editor_view_grab_focus;

  gtk_widget_class_set_css_name (widget_class, "editorview");
  gtk_widget_class_set_template_from_resource (widget_class,
                                               "/org/wyrm/Wyrm/editor/wyrm-editor-view.ui");
  gtk_widget_class_bind_template_child (widget_class, WyrmEditorView, body);
  gtk_widget_class_bind_template_child (widget_class, WyrmEditorView, footer);
  gtk_widget_class_bind_template_child (widget_class, WyrmEditorView, pages);

  wyrm_style_load ("/org/wyrm/Wyrm/editor/editor.css");
  gtk_icon_theme_add_resource_path (gtk_icon_theme_get_for_display (display), RESOURCES "icons");
}

static void
wyrm_editor_view_init (WyrmEditorView *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

/* The handle faces the rest of the box. */
static WyrmPanel *
add_panel (GtkBox *box, const char *key, const char *name, GtkPositionType handle, GtkWidget *child)
{
  GtkWidget *panel = wyrm_panel_new (key, name, handle, child);

  g_object_set (panel, "hexpand", FALSE, "vexpand", FALSE, NULL);
  (handle == GTK_POS_LEFT ? gtk_box_append : gtk_box_prepend) (box, panel);
  return WYRM_PANEL (panel);
}

GtkWidget *
wyrm_editor_view_new (WyrmWorkspace *workspace)
{
  WyrmEditorView *self = g_object_new (WYRM_TYPE_EDITOR_VIEW, NULL);
  GtkWidget *preview = wyrm_preview_pane_new (wyrm_workspace_get_editor (workspace));
  GtkWidget *sprite_page = wyrm_sprite_page_new (workspace);
  GtkWidget *side = gtk_box_new (GTK_ORIENTATION_VERTICAL, 0);
  GtkWidget *status = wyrm_status_new (workspace, WYRM_PREVIEW_PANE (preview));

  self->workspace = g_object_ref (workspace);
  self->canvas = wyrm_sprite_page_get_canvas (WYRM_SPRITE_PAGE (sprite_page));
  gtk_stack_add_named (self->pages, sprite_page, "sprite");
  self->player = adw_bin_get_child (ADW_BIN (preview));
  self->sidebar = add_panel (self->body, "sidebar", _ ("Resize the Sprite List"), GTK_POS_RIGHT,
                             wyrm_sidebar_new (workspace));
  self->side =
      add_panel (self->body, "side", _ ("Resize the Preview and Colours"), GTK_POS_LEFT, side);
  self->previews = GTK_STACK (gtk_stack_new ());
  gtk_stack_add_child (self->previews, preview);
  self->preview = add_panel (GTK_BOX (side), "preview", _ ("Resize the Preview"), GTK_POS_BOTTOM,
                             GTK_WIDGET (self->previews));
  gtk_box_append (GTK_BOX (side), wyrm_colors_new (workspace));
  gtk_widget_set_hexpand (status, TRUE);
  gtk_box_prepend (self->footer, status);
  window_laid_out (self, 0, 0);
  wyrm_workspace_watch (self->workspace, G_CALLBACK (refresh), self);
  refresh (self, WYRM_CHANGE_CURSOR);
  return GTK_WIDGET (self);
}

static WyrmEditorView *
view_of (WyrmWindow *window)
{
  return WYRM_EDITOR_VIEW (wyrm_window_get_body (window));
}

static gboolean
shows_sprite (WyrmEditor *editor)
{
  return wyrm_editor_get_scene (editor) == NULL;
}

static void
zoom_in (WyrmWindow *window)
{
  wyrm_canvas_zoom (view_of (window)->canvas, +1);
}

static void
zoom_out (WyrmWindow *window)
{
  wyrm_canvas_zoom (view_of (window)->canvas, -1);
}

static void
zoom_fit (WyrmWindow *window)
{
  wyrm_canvas_zoom (view_of (window)->canvas, 0);
}

static void
toggle_pen (WyrmWindow *window)
{
  wyrm_canvas_toggle_pen (view_of (window)->canvas, FALSE);
}

static void
toggle_erasing_pen (WyrmWindow *window)
{
  wyrm_canvas_toggle_pen (view_of (window)->canvas, TRUE);
}

static void
pause_preview (WyrmWindow *window)
{
  WyrmPreview *game = wyrm_game_window_get_preview (window);

  if (game != NULL) {
    WyrmPreviewSettings settings = wyrm_preview_get_settings (game);

    settings.paused = !settings.paused;
    wyrm_preview_set_settings (game, settings);
  } else {
    gtk_widget_activate_action (view_of (window)->player, "preview.paused", NULL);
  }
}

static void
inspect (WyrmWindow *window)
{
  wyrm_preview_pane_inspect (WYRM_PREVIEW_PANE (gtk_widget_get_parent (view_of (window)->player)),
                             wyrm_game_window_get_preview (window));
}

static void
check (WyrmWindow *window)
{
  gtk_widget_activate_action (view_of (window)->player, "pane.check", NULL);
}

/* The editing commands that need widgets. The others are in the workspace's tables. */
static const WyrmWindowCommand commands[] = {
  { "cut", NULL, shows_sprite, .edit = wyrm_clipboard_cut },
  { "copy", NULL, shows_sprite, .edit = wyrm_clipboard_copy },
  { "copy-sprite", NULL, shows_sprite, .edit = wyrm_clipboard_copy_sprite },
  { "paste", NULL, shows_sprite, .edit = wyrm_clipboard_paste },
  { "add-sprite", .edit = wyrm_prompt_add_sprite },
  { "sprite-properties", NULL, shows_sprite, .edit = wyrm_prompt_sprite },
  { "canvas-size", NULL, shows_sprite, .edit = wyrm_prompt_canvas },
  { "clip-properties", NULL, shows_sprite, .edit = wyrm_prompt_clip },
  { "insert-frame", NULL, shows_sprite, .edit = wyrm_prompt_existing_frame },
  { "slant", NULL, shows_sprite, .edit = wyrm_prompt_slant },
  { "ramp", NULL, shows_sprite, .edit = wyrm_prompt_ramp },
  { "transform", NULL, shows_sprite, .edit = wyrm_prompt_transform },
  { "adjust-underlay", NULL, wyrm_underlay_exists, .edit = wyrm_underlay_form_show },
  { "redefine-swatch", .edit = wyrm_swatch_form_show_ink },
  { "load-palette", .run = wyrm_palette_file_choose },
  { "standard-palette", .run = wyrm_palette_file_forget },
  { "zoom-in", zoom_in, shows_sprite, .keeps_gesture = true },
  { "zoom-out", zoom_out, shows_sprite, .keeps_gesture = true },
  { "zoom-fit", zoom_fit, shows_sprite, .keeps_gesture = true },
  { "pen", toggle_pen, shows_sprite, .keeps_gesture = true },
  { "erasing-pen", toggle_erasing_pen, shows_sprite, .keeps_gesture = true },
  { "pause-preview", pause_preview, .keeps_gesture = true },
  { "backdrop", .edit = wyrm_prompt_backdrop },
  { "inspect", .run = inspect },
  { "check", .run = check },
  { 0 },
};

void
wyrm_editor_view_attach (WyrmWindow *window)
{
  wyrm_palette_file_follow (window);
  wyrm_view_options_remember (wyrm_window_get_workspace (window));
  wyrm_window_add_commands (window, commands);
  wyrm_window_set_body (window, wyrm_editor_view_new (wyrm_window_get_workspace (window)));
  wyrm_game_window_attach (window, view_of (window)->previews);
  wyrm_underlay_layer_attach (window, view_of (window)->canvas);
  gtk_window_set_focus (GTK_WINDOW (window), GTK_WIDGET (view_of (window)->canvas));
}
