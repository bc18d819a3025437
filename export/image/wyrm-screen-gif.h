/* A GIF of the whole screen, frame after frame: of a scene, or of anything that the console shows.
 *
 * A GIF cannot change 60 times a second, so unless the options ask for raw flicker each picture
 * holds two TV frames, as the eye does. What only one of them lights is shown in full, and two
 * colours are mixed.
 */
#pragma once

#include "export/options/wyrm-export-options.h"

enum { WYRM_USUAL_GIF_FRAMES = 300, WYRM_MAX_GIF_FRAMES = 3600 };

/* Fills the standard's rows of a screen with the TIA values of a frame. It is called for 0, 1, 2...
 */
typedef gboolean (*WyrmScreenFunc) (gpointer data, int frame, uint8_t *screen, GError **error);

/* Uses the options' standard, palette and animation. backdrop is a screen that replaces the
 * background, or NULL. */
GBytes *wyrm_screen_gif_write (WyrmScreenFunc draw, gpointer data, const uint8_t *backdrop,
                               const WyrmExportOptions *options, GError **error);

/* The lab's picture of a scene, which needs no ROM. */
GBytes *wyrm_scene_gif_write (const WyrmDocument *document, const WyrmScene *scene,
                              const WyrmExportOptions *options, GError **error);
