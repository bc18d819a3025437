/* A console that can also run backwards, through about its last ten seconds. */
#pragma once

#include "console/wyrm-console.h"

#include <glib.h>

typedef struct WyrmMachine WyrmMachine;

WyrmMachine *wyrm_machine_new (void);
void wyrm_machine_free (WyrmMachine *machine);
G_DEFINE_AUTOPTR_CLEANUP_FUNC (WyrmMachine, wyrm_machine_free)

/* The console as it is now. After loading a ROM or changing anything in it, call forget. */
WyrmConsole *wyrm_machine_console (WyrmMachine *machine);

/* Makes the present the beginning of the history. */
void wyrm_machine_forget (WyrmMachine *machine);

/* Runs one frame with these WyrmInput flags held. trace may be NULL. */
void wyrm_machine_run (WyrmMachine *machine, uint32_t inputs, WyrmTrace *trace);

/* Goes back by n_frames, as the frames were first played, and fills trace if it is not NULL.
 * With 0 it plays the last frame again. Returns FALSE, and stays, if the history is too short. */
gboolean wyrm_machine_rewind (WyrmMachine *machine, int n_frames, WyrmTrace *trace);
