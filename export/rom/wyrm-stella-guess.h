/* A ROM file does not say what type of cartridge it is, so Stella guesses from its size and from
 * bytes that look like another type's bank switching. Art can hold such bytes by chance. */
#pragma once

#include "export/options/wyrm-export-options.h"

/* The type that Stella 6.7 would take one of Wyrm's 4K, F8, F6 or F4 ROMs for, such as "3F", or
 * NULL if it would be right. */
const char *wyrm_stella_wrong_guess (GBytes *rom);

/* "4K", "F8", "F6" or "F4", as Stella and the console name a cartridge of so many banks. */
const char *wyrm_cart_name (guint n_banks);

/* Warns if Stella would mistake a ROM. enlarged_from is the type that the ROM would have had but
 * for such a mistake, or NULL. */
void wyrm_stella_guess_warn (const WyrmExportOptions *options, GBytes *rom,
                             const char *enlarged_from);

/* Warns likewise, and returns a new reference to the ROM. But if it is an F8 that Stella would
 * mistake, returns it twice over if that helps. That is an F6 which does the same. */
GBytes *wyrm_stella_suit_f8 (const WyrmExportOptions *options, GBytes *rom);
