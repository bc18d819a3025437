#include "console/wyrm-tia-playfield.h"

enum { CELLS = 20, CELL_WIDTH = 4, MIDDLE = CELLS * CELL_WIDTH };

uint32_t
wyrm_tia_playfield_cells_with (const WyrmTiaPlayfield *playfield, int index, uint8_t value)
{
  if (index == 0)
    return (playfield->cells & 0xFFFF0) | value >> 4;
  if (index == 1)
    return (playfield->cells & 0xFF00F) | wyrm_tia_reverse (value) << 4;
  return (playfield->cells & 0x00FFF) | value << 12;
}

static uint32_t
mirror (uint32_t cells)
{
  return wyrm_tia_reverse (cells >> 12) | wyrm_tia_reverse (cells >> 4) << 8 |
         wyrm_tia_reverse (cells << 4) << 16;
}

/* Repeats each of the low 16 bits four times. */
static uint64_t
cells_to_columns (uint64_t cells)
{
  cells &= 0xFFFF;
  cells = (cells | cells << 24) & 0x000000FF000000FF;
  cells = (cells | cells << 12) & 0x000F000F000F000F;
  cells = (cells | cells << 6) & 0x0303030303030303;
  cells = (cells | cells << 3) & 0x1111111111111111;
  return cells * 15;
}

/* The bits of one word of a mask that lie left of column X. */
static uint64_t
left_of (int x, int word)
{
  const int n = x - 64 * word;

  return n <= 0 ? 0 : n >= 64 ? UINT64_MAX : (UINT64_C (1) << n) - 1;
}

bool
wyrm_tia_playfield_run (WyrmTiaPlayfield *playfield, int x, int clocks, WyrmTiaMask *mask)
{
  const int end = x + clocks;

  if (x <= MIDDLE)
    playfield->mirroring = playfield->reflected;
  if (playfield->cells == 0 && !playfield->lit)
    return false;

  const uint64_t right = playfield->mirroring ? mirror (playfield->cells) : playfield->cells;
  uint64_t line = playfield->cells | right << CELLS;

  if (x % CELL_WIDTH != 0) {
    const int cell = x / CELL_WIDTH;
    line = (line & ~(UINT64_C (1) << cell)) | (uint64_t) playfield->lit << cell;
  }
  playfield->lit = line >> (end - 1) / CELL_WIDTH & 1;

  for (int word = 0; word < WYRM_TIA_MASK_WORDS; word++, line >>= 16)
    mask->words[word] = cells_to_columns (line) & left_of (end, word) & ~left_of (x, word);
  return true;
}
