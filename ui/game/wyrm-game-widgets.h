/* The widgets that show a game. One that takes a sprite then runs win.edit-taken-sprite. */
#pragma once

#include "app/game/wyrm-game.h"

#include <adwaita.h>

/* Under the header bar while the document has a game: its state, what cannot be edited, and Write
 * Back. Its height never changes, so nothing that it says moves the canvas during a stroke. The
 * state of page is whether the game's page is shown. */
GtkWidget *wyrm_game_bar_new (WyrmGame *game, GAction *page);

/* A button for each other picture that takes bytes of the cursor's frame. */
GtkWidget *wyrm_game_sharers_new (WyrmGame *game);

/* The large TV with the console's switches, the build's errors and the gallery. */
GtkWidget *wyrm_game_page_new (WyrmGame *game);

/* A WyrmPreviewPlayer of a game that is running, in which a click takes the sprite. */
GtkWidget *wyrm_game_tv_new (WyrmGame *game, const char *label);

/* A card for each find. */
GtkWidget *wyrm_game_gallery_new (WyrmGame *game);

/* Makes a drawing area show count frames of a sprite of a document, from the index first on. */
void wyrm_game_picture_set (GtkDrawingArea *picture, WyrmGame *game, const WyrmDocument *document,
                            const WyrmSprite *sprite, int first, int count);

/* A wrapping label that starts at the left. style may be NULL. */
static inline GtkLabel *
wyrm_game_label_new (const char *text, const char *style)
{
  return g_object_new (GTK_TYPE_LABEL, "label", text, "wrap", TRUE, "wrap-mode",
                       PANGO_WRAP_WORD_CHAR, "xalign", 0.0F, "css-classes",
                       (const char *[]){ style, NULL }, NULL);
}

/* Appends sentences, each on a line of its own. */
static inline void
wyrm_game_append_lines (GString *text, const GPtrArray *sentences)
{
  for (guint i = 0; i < sentences->len; i++)
    g_string_append_printf (text, "%s%s", text->len > 0 ? "\n" : "", (char *) sentences->pdata[i]);
}
