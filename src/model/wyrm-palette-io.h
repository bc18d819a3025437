/* Palettes in files: Stella's own, and GIMP's .gpl, which Aseprite uses too. */
#pragma once

#include "tv/wyrm-palette.h"

#include <glib.h>

/* Replaces the colours that the file has. A .gpl has those of one encoding: *encoding, or if that
 * is WYRM_N_ENCODINGS, the one that they look most like, which it is set to. Errors begin with the
 * path. */
gboolean wyrm_palette_load (WyrmPalette *palette, const char *path, WyrmEncoding *encoding,
                            GError **error);
gboolean wyrm_palette_read (WyrmPalette *palette, GBytes *contents, const char *name,
                            WyrmEncoding *encoding, GError **error);

/* A .gpl in which each colour is named by its TIA value. */
GBytes *wyrm_palette_to_gpl (const WyrmPalette *palette, WyrmTv tv);
