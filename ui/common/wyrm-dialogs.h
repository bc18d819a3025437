/* The stock dialogs. Later versions of GTK and libadwaita deprecate the classes behind them, and
 * their successors are missing in 4.8, so no other file names those classes.
 *
 * Each dialog is modal over the window that holds parent, and the call returns at once. All text is
 * plain, not markup. A callback runs once, with owner, a GObject, as its first argument; it does
 * not run if the owner or the window has gone by then.
 */
#pragma once

#include <adwaita.h>

typedef struct {
  const char *title;
  const char *filter_name;     /* needed with suffixes */
  const char *const *suffixes; /* without the dot, ending in NULL; NULL shows every file */
  const char *folder;          /* to start in, or NULL */
  const char *name;            /* to suggest when saving */
} WyrmFileRequest;

/* path is NULL if the user cancelled. */
typedef void (*WyrmFileChosen) (gpointer owner, const char *path);

void wyrm_dialog_open_file (GtkWidget *parent, const WyrmFileRequest *request,
                            WyrmFileChosen chosen, gpointer owner);

/* A name with no extension gets the first suffix. It asks before a file is replaced. */
void wyrm_dialog_save_file (GtkWidget *parent, const WyrmFileRequest *request,
                            WyrmFileChosen chosen, gpointer owner);

/* A message as valid UTF-8, with the middle left out of any very long name or word. A label takes
 * seconds to wrap one of those. The dialogs below do this themselves. */
char *wyrm_dialog_shorten (const char *message);

/* details, such as a program's output, may be NULL. It is shown in a fixed-width font. */
void wyrm_dialog_error (GtkWidget *parent, const char *heading, const char *message,
                        const char *details);

typedef struct {
  const char *id;
  const char *label; /* with a mnemonic */
  AdwResponseAppearance appearance;
} WyrmAnswer;

typedef void (*WyrmAnswered) (gpointer owner, const char *id);

/* answers ends in { 0 }. Escape gives the first, and Enter the suggested one. */
void wyrm_dialog_ask (GtkWidget *parent, const char *heading, const char *body,
                      const WyrmAnswer *answers, WyrmAnswered answered, gpointer owner);

/* Shows a page of rows in a window of its own, and returns that window. */
GtkWindow *wyrm_dialog_page (GtkWidget *parent, const char *title, AdwPreferencesPage *page,
                             gboolean is_long);

/* Calls add_rest with the widget once its new window has been drawn, for a dialog that has too many
 * rows to make in one frame. */
typedef void (*WyrmDialogAddRest) (GtkWidget *widget);
void wyrm_dialog_add_rest_later (GtkWidget *widget, WyrmDialogAddRest add_rest);

/* A picture of the keys of one or more accelerators, with spaces between them. */
GtkWidget *wyrm_dialog_keys_new (const char *accelerators);

void wyrm_dialog_about (GtkWidget *parent);
