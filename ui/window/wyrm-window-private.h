/* The window's fields, for the files of this folder. */
#pragma once

#include "ui/window/wyrm-window.h"

struct _WyrmWindow {
  AdwApplicationWindow parent_instance;

  /* Owned. */
  WyrmEditor *editor;
  WyrmWorkspace *workspace;
  WyrmDocumentFile *file;
  WyrmRecovery *recovery;
  GSettings *settings;
  GKeyFile *exports; /* the export history */

  /* Owned, or NULL. */
  char *exports_document;      /* the path of the document that the export history is about */
  AdwToast *toast;             /* the latest */
  GCancellable *stella;        /* ends the latest Stella */
  GPtrArray *abandoned_copies; /* the recovery copies still to be offered; holds their locks */

  bool closing;   /* the window closes if the save in progress succeeds */
  bool may_close; /* the user has saved or discarded the work */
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
