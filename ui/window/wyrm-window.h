/* The frame around one open document: header bar, main menu, keys, toasts and title.
 *
 * The window knows no feature. Each one attaches itself from the list in wyrm-features.c.
 *
 * The signal "import" (WyrmWindow *, const char *path) offers an opened or dropped file whose name
 * does not end in .wyrm. A handler that takes it returns TRUE; otherwise it is read as a document.
 */
#pragma once

#include "app/file/wyrm-recovery.h"

#include <adwaita.h>

#define WYRM_TYPE_WINDOW (wyrm_window_get_type ())
G_DECLARE_FINAL_TYPE (WyrmWindow, wyrm_window, WYRM, WINDOW, AdwApplicationWindow)

/* The sections of the main menu, from the top. */
typedef enum {
  WYRM_MENU_FILE,
  WYRM_MENU_OUTPUT, /* import, export and play */
  WYRM_MENU_EDITING,
  WYRM_MENU_PROGRAM,
  WYRM_MENU_NONE, /* for a command that has a button in the header bar, and so no menu item */
  WYRM_N_MENU_SECTIONS,
} WyrmMenuSection;

typedef void (*WyrmWindowCommand) (WyrmWindow *window);

/* A bare window with a blank, untitled document. wyrm_open_window gives a whole one. */
WyrmWindow *wyrm_window_new (GtkApplication *application);

WyrmEditor *wyrm_window_get_editor (WyrmWindow *self);
WyrmDocumentFile *wyrm_window_get_file (WyrmWindow *self);
WyrmRecovery *wyrm_window_get_recovery (WyrmWindow *self);
GSettings *wyrm_window_get_settings (WyrmWindow *self);

/* The folder in which file choosers start: the document's, or NULL. */
char *wyrm_window_dup_folder (WyrmWindow *self);

/* Adds the action "win.NAME", its menu item, its keys and its row among the keyboard shortcuts.
 *
 * label is translated and has a mnemonic. keys is NULL, or accelerators with "|" between them, of
 * which the menu shows the first. Any open gesture is committed before the command runs. Returns
 * the action, which the window owns. */
GSimpleAction *wyrm_window_add_command (WyrmWindow *self, WyrmMenuSection section, const char *name,
                                        const char *label, const char *keys,
                                        WyrmWindowCommand command);

GMenu *wyrm_window_get_menu (WyrmWindow *self, WyrmMenuSection section);

/* The widget below the header bar, and a strip between the two. */
void wyrm_window_set_body (WyrmWindow *self, GtkWidget *body);
void wyrm_window_add_banner (WyrmWindow *self, GtkWidget *banner);

/* Shows a page in place of the body, or with NULL goes back to the body. */
void wyrm_window_cover_body (WyrmWindow *self, GtkWidget *cover);
