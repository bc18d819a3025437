/* The page of preferences. Its rows are bound to GSettings, so there is nothing to apply. */
#pragma once

#include "ui/window/wyrm-window.h"

#define WYRM_TYPE_PREFERENCES (wyrm_preferences_get_type ())
G_DECLARE_FINAL_TYPE (WyrmPreferences, wyrm_preferences, WYRM, PREFERENCES, AdwPreferencesPage)

void wyrm_preferences_show (WyrmWindow *window);

/* Gives the whole program the light or dark style that is preferred, from now on. */
void wyrm_preferences_follow_style (void);
