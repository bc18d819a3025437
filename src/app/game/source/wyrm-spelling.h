/* Spells a new value the way that the programmer spelled the old one. */
#pragma once

#include "app/game/source/wyrm-game-text.h"

/* A new text in the radix, width and letter case of a plain number, a HEX byte or a playfield's
 * picture. NULL if the operand is a name or an expression. */
char *wyrm_spell_alike (const WyrmGameText *text, int operand, uint8_t value);

/* For a name or an expression: a new text with the name that the source has for the value. Such
 * names are pictures like zz__XXXX__, colours like RED or RED + 4, and shifts like HMOVE_L1. NULL
 * if there is none. */
char *wyrm_spell_by_name (const WyrmGameText *text, int operand, uint8_t value);

/* Whether a name is a picture of a value. */
bool wyrm_name_is_picture (WyrmText name, int value);

/* Whether a name says what its value is, as those do, rather than what it is for. */
bool wyrm_name_tells_value (WyrmText name, int value);

/* If the comment of an operand's line pictures its value, returns a new text in which it pictures
 * the new one; otherwise NULL. comment is that comment with any earlier changes, or NULL. */
char *wyrm_redraw_comment (const WyrmGameText *text, int operand, uint8_t value,
                           const char *comment);
