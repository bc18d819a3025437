/* The templates' pictures. Each is rows of equal length, from the top, and the rows of one frame
 * follow those of the last. A character is a colour clock where rows shift, and otherwise a pixel
 * of one copy. It is the first letter of a colour in wyrm-template.c, or "." for nothing. */
#pragma once

extern const char wyrm_art_eight_bit[];
extern const char wyrm_art_shifted[];
extern const char wyrm_art_wings[];
extern const char wyrm_art_v[];
extern const char wyrm_art_flicker[];
extern const char wyrm_art_enemy[];
extern const char wyrm_art_ship[];
extern const char wyrm_art_shot[];
extern const char wyrm_art_knight[];
extern const char wyrm_art_tank[];
extern const char wyrm_art_fleet[];
extern const char wyrm_art_hero[];
extern const char wyrm_art_robot[];
extern const char wyrm_art_saucer[];
extern const char wyrm_art_arena[];
extern const char wyrm_art_hills[];
extern const char wyrm_art_maze[];
extern const char wyrm_art_title[];
extern const char wyrm_art_digits[];
extern const char wyrm_art_runner[];
