/* The templates' pictures. Each is rows of equal length, from the top, with a character for each
 * colour clock: "r" for the first swatch, "y" for the second and "." for nothing. */
#pragma once

extern const char wyrm_art_eight_bit[];
extern const char wyrm_art_shifted[];
extern const char wyrm_art_wings[];
extern const char wyrm_art_v[];
extern const char wyrm_art_flicker[];
extern const char wyrm_art_enemy[];
extern const char wyrm_art_ship[];
extern const char wyrm_art_shot[];
