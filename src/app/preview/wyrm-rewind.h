/* A console that can also run backwards, through about its last ten seconds. */
#pragma once

#include "console/wyrm-console.h"

#include <glib.h>

typedef struct WyrmRewind WyrmRewind;

WyrmRewind *wyrm_rewind_new (void);
void wyrm_rewind_free (WyrmRewind *rewind);
G_DEFINE_AUTOPTR_CLEANUP_FUNC (WyrmRewind, wyrm_rewind_free)

/* The console as it is now. After loading a ROM or changing anything in it, call forget. */
WyrmConsole *wyrm_rewind_console (WyrmRewind *rewind);

/* Makes the present the beginning of the history. */
void wyrm_rewind_forget (WyrmRewind *rewind);

/* Runs one frame with these WyrmInput flags held. trace may be NULL. */
void wyrm_rewind_run (WyrmRewind *rewind, uint32_t inputs, WyrmTrace *trace);

/* For a tracking console. The first puts an edited ROM of the same size into the present and all of
 * the history. The second plays the last frame again at once, and does nothing before the first. */
void wyrm_rewind_patch (WyrmRewind *rewind, GBytes *rom);
void wyrm_rewind_repeat (WyrmRewind *rewind, WyrmTrace *trace);

/* Goes back by n_frames, as the frames were first played, and fills trace if it is not NULL.
 * With 0 it plays the last frame again. Returns FALSE, and stays, if the history is too short. */
gboolean wyrm_rewind_go_back (WyrmRewind *rewind, int n_frames, WyrmTrace *trace);
