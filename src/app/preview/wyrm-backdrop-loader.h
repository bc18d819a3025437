/* Gets any backdrop as a screen of TIA values, for wyrm_backdrop_compose.
 *
 * A picture is stretched to 160 clocks and matched to the palette. It keeps a scanline for each of
 * its rows if it is about as tall as a screen, and is otherwise stretched to fit.
 */
#pragma once

#include "export/rom/wyrm-backdrop-screen.h"
#include "model/wyrm-progress.h"

/* Blocks, and may run on any thread. The backdrop's kind must not be none. */
GBytes *wyrm_backdrop_load (const WyrmDocument *document, const WyrmBackdrop *backdrop, WyrmTv tv,
                            const WyrmPalette *palette, WyrmProgress *progress, GError **error);

/* The same for the main thread. It reads files in a job, and again whenever they change. */
typedef struct WyrmBackdropLoader WyrmBackdropLoader;

/* loaded is called when such a job has changed the screen or the problem. */
WyrmBackdropLoader *wyrm_backdrop_loader_new (void (*loaded) (gpointer owner), gpointer owner);
void wyrm_backdrop_loader_free (WyrmBackdropLoader *loader);

/* Call it after every change. It does not load a file again for the same arguments. */
void wyrm_backdrop_loader_follow (WyrmBackdropLoader *loader, const WyrmDocument *document,
                                  const WyrmBackdrop *backdrop, WyrmTv tv,
                                  const WyrmPalette *palette);

/* NULL if there is no backdrop, if it is still loading, or if there is a problem. */
const uint8_t *wyrm_backdrop_loader_get_screen (WyrmBackdropLoader *loader);
const GError *wyrm_backdrop_loader_get_problem (WyrmBackdropLoader *loader);
