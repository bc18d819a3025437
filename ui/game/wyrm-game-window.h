/* Gives a window its document's game: the bar, the page, the commands and the small TV.
 *
 * The window shows the game while it is on the game's page, and beside a sprite that is linked.
 */
#pragma once

#include "app/game/wyrm-game.h"
#include "ui/window/wyrm-window.h"

/* The window's part, for the files of this folder. */
typedef struct WyrmGameWindow {
  WyrmGame *game;  /* owned */
  GtkWidget *page; /* owned; NULL until it is first shown */
  WyrmPath agreed; /* the game that the user chose or agreed to in this window, or NULL */
  char *offered;   /* owned: the path that the window is asking about, or NULL */
} WyrmGameWindow;

/* previews holds the ordinary preview, and gains the game's TV. */
void wyrm_game_window_attach (WyrmWindow *window, GtkStack *previews);

WyrmGame *wyrm_game_window_get_game (WyrmWindow *window);

/* Goes to the page with the large TV and the gallery, or back to the editor. */
void wyrm_game_window_show_page (WyrmWindow *window, gboolean shown);

/* The running game if that is what the window shows, or else NULL. */
WyrmPreview *wyrm_game_window_get_preview (WyrmWindow *window);

/* Plays the edited game if that is what the window shows, or else the document's own ROM. */
void wyrm_game_window_play (WyrmWindow *window);
