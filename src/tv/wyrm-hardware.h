/* Facts about the console that the model, importers and exporters share. The emulator in
 * src/console depends on nothing, and states what it needs by itself. */
#pragma once

enum {
  WYRM_BANK_START = 0xF000, /* the address at which the selected bank appears */
  WYRM_BANK_SIZE = 4096,
  WYRM_MAX_BANKS = 8, /* of an F4 cartridge */
  WYRM_HMOVE_BAR = 8, /* colour clocks that HMOVE blacks out at the left of a scanline */
};

/* The low three bits of NUSIZx that give one copy of a player. */
enum { WYRM_NUSIZ_SINGLE = 0, WYRM_NUSIZ_DOUBLE = 5, WYRM_NUSIZ_QUAD = 7, WYRM_NUSIZ_MASK = 7 };

/* The NUSIZx for a player whose pixels are 1, 2 or 4 colour clocks wide. */
static inline int
wyrm_nusiz_code (int width)
{
  return width == 1 ? WYRM_NUSIZ_SINGLE : width == 2 ? WYRM_NUSIZ_DOUBLE : WYRM_NUSIZ_QUAD;
}

/* The pixel width that any value of NUSIZx gives a player. */
static inline int
wyrm_nusiz_width (int value)
{
  const int code = value & WYRM_NUSIZ_MASK;

  return code == WYRM_NUSIZ_DOUBLE ? 2 : code == WYRM_NUSIZ_QUAD ? 4 : 1;
}
