/* What the user's settings keep about games, since a document must not be able to say it: the
 * programs that build each game, and which documents may write to which games. */
#pragma once

#include "app/game/wyrm-game.h"
#include "ui/window/wyrm-window.h"

/* Keeps the game's tools, and the window's consent, up to date. */
void wyrm_game_settings_follow (WyrmWindow *window, WyrmGame *game);

/* A form for those tools and for the document's own setup. */
void wyrm_game_settings_show (GtkWidget *parent, WyrmGame *game);

/* Whether the window's document may write to its game. Once the document has a file, consent is
 * remembered for that file and that game. */
bool wyrm_game_consent_is_given (WyrmWindow *window);
void wyrm_game_consent_give (WyrmWindow *window);
