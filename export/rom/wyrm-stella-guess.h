/* A ROM file does not say what type of cartridge it is, so Stella guesses from its size and from
 * bytes that look like another type's bank switching. Art can hold such bytes by chance. */
#pragma once

#include <glib.h>

/* The type that Stella 6.7 would take one of Wyrm's 4K, F8, F6 or F4 ROMs for, such as "3F", or
 * NULL if it would be right. */
const char *wyrm_stella_wrong_guess (GBytes *rom);

/* "4K", "F8", "F6" or "F4", as Stella and the console name a cartridge of so many banks. */
const char *wyrm_cart_name (guint n_banks);

/* A new sentence that says how to play a ROM that Stella would mistake, or else NULL. */
char *wyrm_stella_guess_warning (GBytes *rom);
