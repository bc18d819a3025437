/* The frame around one open document: header bar, main menu, keys, toasts and title.
 *
 * The application gives each new window its body and its commands, in wyrm-application.c.
 *
 * The signal "import" (WyrmWindow *, const char *path) offers an opened or dropped file whose name
 * does not end in .wyrm. A handler that takes it returns TRUE; otherwise it is read as a document.
 */
#pragma once

#include "app/file/wyrm-recovery.h"
#include "app/workspace/wyrm-workspace.h"

#include <adwaita.h>

#define WYRM_TYPE_WINDOW (wyrm_window_get_type ())
G_DECLARE_FINAL_TYPE (WyrmWindow, wyrm_window, WYRM, WINDOW, AdwApplicationWindow)

/* A row of a table of commands. It becomes the action "win.NAME". Its label, its keys and its line
 * among the keyboard shortcuts all come from one item in a file of menus/. */
typedef struct {
  const char *name;
  void (*run) (WyrmWindow *window);
  gboolean (*is_enabled) (WyrmEditor *editor); /* NULL for always */
  /* In place of run, for a command that acts at the cursor. Playback is stopped first, so that the
   * cursor stays where it is while a form is open. */
  void (*edit) (GtkWidget *parent, WyrmWorkspace *workspace);
  bool keeps_gesture; /* a stroke in progress goes on; otherwise it is committed first */
} WyrmWindowCommand;

/* What the folders above this one keep for each window. Each sets its own field. The window
 * frees pasted, and the folders free the others when the window goes. */
typedef struct {
  struct WyrmGameWindow *game;
  struct WyrmUnderlayLayer *underlay;
  GBytes *pasted; /* while the user is asked about a paste */
} WyrmWindowParts;

/* Shows a new window with a blank, untitled document. */
WyrmWindow *wyrm_window_new (GtkApplication *application);

/* The table is static, and ends in { 0 }. */
void wyrm_window_add_commands (WyrmWindow *self, const WyrmWindowCommand *commands);

WyrmEditor *wyrm_window_get_editor (WyrmWindow *self);
WyrmWorkspace *wyrm_window_get_workspace (WyrmWindow *self);
WyrmDocumentFile *wyrm_window_get_file (WyrmWindow *self);
WyrmRecovery *wyrm_window_get_recovery (WyrmWindow *self);
WyrmWindowParts *wyrm_window_get_parts (WyrmWindow *self);

/* The folder in which file choosers start: the document's, or NULL. */
char *wyrm_window_dup_folder (WyrmWindow *self);

/* The widget below the header bar, and a strip between the two. */
void wyrm_window_set_body (WyrmWindow *self, GtkWidget *body);
GtkWidget *wyrm_window_get_body (WyrmWindow *self);
void wyrm_window_add_banner (WyrmWindow *self, GtkWidget *banner);

/* Shows a page in place of the body, or with NULL goes back to the body. */
void wyrm_window_cover_body (WyrmWindow *self, GtkWidget *cover);
