#include "ui/wyrm-features.h"

#include "ui/common/wyrm-dialogs.h"
#include "ui/editor/canvas/wyrm-underlay.h"
#include "ui/editor/wyrm-editor-view.h"
#include "ui/export/wyrm-export-dialog.h"
#include "ui/import/wyrm-importing.h"
#include "ui/motion/wyrm-animation-form.h"
#include "ui/motion/wyrm-motion-panel.h"
#include "ui/preview/wyrm-preview-pane.h"
#include "ui/window/wyrm-disk-banner.h"
#include "ui/window/wyrm-open.h"
#include "ui/window/wyrm-play.h"
#include "ui/window/wyrm-preferences.h"
#include "ui/window/wyrm-save.h"
#include "ui/window/wyrm-shortcuts.h"
#include "ui/window/wyrm-undo.h"
#include "ui/window/wyrm-welcome.h"

#include <glib/gi18n.h>

static void
attach_editor_view (WyrmWindow *window)
{
  WyrmEditor *editor = wyrm_window_get_editor (window);
  GtkWidget *editor_view = wyrm_editor_view_new (editor, wyrm_preview_pane_new (editor));

  wyrm_window_set_body (window, editor_view);
  wyrm_editor_view_attach (WYRM_EDITOR_VIEW (editor_view), GTK_WINDOW (window),
                           wyrm_window_get_menu (window, WYRM_MENU_EDITING));
  wyrm_underlay_attach (window, wyrm_editor_view_get_workspace (WYRM_EDITOR_VIEW (editor_view)));
}

static void
show_about (WyrmWindow *window)
{
  wyrm_dialog_about (GTK_WIDGET (window));
}

/* Within a section of the menu, items come in this order. */
void
wyrm_features_attach (WyrmWindow *window)
{
  wyrm_open_attach (window);
  wyrm_welcome_attach (window);
  wyrm_save_attach (window);
  wyrm_disk_banner_attach (window);
  wyrm_undo_attach (window);
  wyrm_importing_attach (window);
  wyrm_export_dialog_attach (window);
  wyrm_animation_form_attach (window);
  wyrm_play_attach (window);
  attach_editor_view (window);
  wyrm_motion_panel_attach (window);
  wyrm_preferences_attach (window);
  wyrm_shortcuts_attach (window);
  wyrm_window_add_command (window, WYRM_MENU_PROGRAM, "about", _ ("A_bout Wyrm"), NULL, show_about);
  wyrm_window_add_command (window, WYRM_MENU_NONE, "quit", _ ("_Quit"), "<Control>q",
                           wyrm_save_and_quit);
}
