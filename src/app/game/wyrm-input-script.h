/* What a player holds in each TV frame. A file has lines such as "120 reset" and
 * "150 joy0-right joy0-fire": what is held from that frame on. A number alone lets go. */
#pragma once

#include <glib.h>
#include <stdint.h>

enum { WYRM_BUILT_IN_PLAY_FRAMES = 3600 };

/* An array of what is held from each frame on, which wyrm_input_script_at reads. */
GArray *wyrm_input_script_load (const char *path, GError **error);

/* A minute that waits, starts the game, and tries each direction and the button on both sticks. */
GArray *wyrm_input_script_built_in (void);

/* The WyrmInput flags of a frame, counted from 1. script may be NULL. */
uint32_t wyrm_input_script_at (const GArray *script, int frame);

/* The frame of the last change. */
int wyrm_input_script_end (const GArray *script);
