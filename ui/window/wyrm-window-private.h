/* The window's fields, for the files of this folder. */
#pragma once

#include "app/wyrm-fitter.h"
#include "ui/window/wyrm-window.h"

struct _WyrmWindow {
  AdwApplicationWindow parent_instance;

  /* Owned. */
  WyrmEditor *editor;
  WyrmWorkspace *workspace;
  WyrmFitter *fitter;
  WyrmDocumentFile *file;
  WyrmRecovery *recovery;
  GSettings *settings;

  /* Owned, or NULL. */
  AdwToast *toast;             /* the latest */
  GCancellable *stella;        /* ends the latest Stella */
  GPtrArray *abandoned_copies; /* the recovery copies still to be offered; holds their locks */

  GtkWidget *body;

  /* Template children. */
  AdwWindowTitle *title;
  GtkWidget *undo_button, *redo_button;
  GtkMenuButton *search_button;
  GtkBox *banners;
  AdwToastOverlay *toasts;
  GtkStack *pages;
};

/* Binds the menus' keys, and adds the workspace's commands as "editor.NAME". */
void wyrm_window_init_commands (WyrmWindow *self);
