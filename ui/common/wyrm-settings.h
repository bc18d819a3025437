/* The user's preferences, as data/org.wyrm.Wyrm.gschema.xml lists them. */
#pragma once

#include <gio/gio.h>

/* It lasts as long as the program. */
GSettings *wyrm_settings (void);
