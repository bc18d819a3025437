/* The window's fields, for the files of this folder. */
#pragma once

#include "app/wyrm-fitter.h"
#include "ui/window/wyrm-export-queue.h"

struct _WyrmWindow {
  AdwApplicationWindow parent_instance;

  /* Owned. */
  WyrmEditor *editor;
  WyrmWorkspace *workspace;
  WyrmFitter *fitter;
  WyrmDocumentFile *file;
  WyrmRecovery *recovery;
  WyrmExportQueue *exports; /* the repeats of earlier exports */

  /* Owned, or NULL. */
  AdwToast *toast;             /* the latest */
  GCancellable *stella;        /* ends the latest Stella */
  GPtrArray *abandoned_copies; /* the recovery copies still to be offered; holds their locks */

  GtkWidget *body;
  WyrmWindowParts parts;

  /* For wyrm-open.c. */
  char *opening;        /* owned: the path that is being read, or NULL */
  guint reloaded_place; /* in the editor's history, when a reload began */

  /* For wyrm-save.c. */
  bool closing;      /* the window closes if the question, save or export in progress ends well */
  bool may_close;    /* the user has discarded the work, or the exports have had their time */
  char *queued_save; /* owned: the path for a save that waits, "" for its own file, or NULL */
  guint grace_timer;

  /* For wyrm-export-history.c. Owned, or NULL. */
  GKeyFile *history;
  char *history_document; /* the path of the document that it is about */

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
