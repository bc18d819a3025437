/* The program `wyrm [FILE...]`: a window for each file, and the offer of recovered work. */
#pragma once

#include <adwaita.h>

#define WYRM_TYPE_APPLICATION (wyrm_application_get_type ())
G_DECLARE_FINAL_TYPE (WyrmApplication, wyrm_application, WYRM, APPLICATION, AdwApplication)

WyrmApplication *wyrm_application_new (void);
