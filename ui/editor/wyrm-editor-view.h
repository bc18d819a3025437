/* The body of the window: sprites and scenes, the sprite page, the colours and the status bar. */
#pragma once

#include "app/workspace/wyrm-workspace.h"

#include <gtk/gtk.h>

#define WYRM_TYPE_EDITOR_VIEW (wyrm_editor_view_get_type ())
G_DECLARE_FINAL_TYPE (WyrmEditorView, wyrm_editor_view, WYRM, EDITOR_VIEW, GtkBox)

/* preview, a WyrmPreviewPane, goes at the top of the right-hand column. */
GtkWidget *wyrm_editor_view_new (WyrmEditor *editor, GtkWidget *preview);

/* Gives the window the actions "editor.*" and their keys, and appends their submenus to menu. */
void wyrm_editor_view_attach (WyrmEditorView *self, GtkWindow *window, GMenu *menu);

WyrmWorkspace *wyrm_editor_view_get_workspace (WyrmEditorView *self);
