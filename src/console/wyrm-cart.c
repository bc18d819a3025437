#include "console/wyrm-cart.h"

#include <string.h>

enum { SUPERCHIP_END = 2 * WYRM_SUPERCHIP_SIZE }; /* the write port, then the read port */

static const struct {
  size_t size;
  unsigned first_hotspot; /* past the bank if there is none */
  bool superchip;
} types[WYRM_N_CART_TYPES] = {
  [WYRM_CART_2K] = { 2048, 0x1000, false },  [WYRM_CART_4K] = { 4096, 0x1000, false },
  [WYRM_CART_F8] = { 8192, 0xFF8, false },   [WYRM_CART_F6] = { 16384, 0xFF6, false },
  [WYRM_CART_F4] = { 32768, 0xFF4, false },  [WYRM_CART_4KSC] = { 4096, 0x1000, true },
  [WYRM_CART_F8SC] = { 8192, 0xFF8, true },  [WYRM_CART_F6SC] = { 16384, 0xFF6, true },
  [WYRM_CART_F4SC] = { 32768, 0xFF4, true },
};

/* Dumps have the same bytes under both of the Superchip's ports. In 4K that is too likely to be
 * padding, so there the custom is "SC" in the unused NMI vector as well. */
static bool
has_superchip (const uint8_t *rom, size_t size)
{
  if (size < WYRM_CART_BANK_SIZE)
    return false;
  for (size_t bank = 0; bank < size; bank += WYRM_CART_BANK_SIZE)
    if (memcmp (rom + bank, rom + bank + WYRM_SUPERCHIP_SIZE, WYRM_SUPERCHIP_SIZE) != 0)
      return false;
  return size > WYRM_CART_BANK_SIZE || memcmp (rom + size - 6, "SC", 2) == 0;
}

/* Counts what look like loads, stores and tests of the addresses FIRST to LAST. */
static int
count_accesses (const uint8_t *rom, size_t size, unsigned first, unsigned last)
{
  static const uint8_t opcodes[] = { 0x0C, 0x1C, 0x2C, 0x8C, 0x8D, 0x8E, 0x99, 0x9D,
                                     0xAC, 0xAD, 0xAE, 0xB9, 0xBD, 0xCD, 0xDD };
  int count = 0;

  for (size_t i = 0; i + 2 < size; i++) {
    const unsigned address = (rom[i + 1] | rom[i + 2] << 8) & 0x1FFF;

    count += address >= first && address <= last && memchr (opcodes, rom[i], sizeof opcodes);
  }
  return count;
}

/* Whether a ROM of several banks never touches Atari's hotspots, but does touch those of Parker
 * Brothers and M-Network, of UA or of Tigervision. Graphics data can look like such an access by
 * chance, so it takes two to count. */
static bool
switches_another_way (const uint8_t *rom, size_t size, unsigned first_hotspot)
{
  int tigervision = 0;

  if (size <= WYRM_CART_BANK_SIZE || count_accesses (rom, size, 0x1000 + first_hotspot, 0x1FFB) > 0)
    return false;
  for (size_t i = 0; i + 1 < size; i++)
    tigervision += rom[i] == 0x85 && rom[i + 1] == 0x3F;
  return tigervision >= 2 || count_accesses (rom, size, 0x1FE0, 0x1FF3) >= 2 ||
         count_accesses (rom, size, 0x220, 0x220) + count_accesses (rom, size, 0x240, 0x240) >= 2;
}

static WyrmRomError
detect (const uint8_t *rom, size_t size, WyrmCartType *type)
{
  enum { SUPERCHARGER_LOAD = 8448, PITFALL_II = 10495 };

  for (*type = WYRM_CART_2K; *type < WYRM_N_CART_TYPES; ++*type)
    if (types[*type].size == size && types[*type].superchip == has_superchip (rom, size))
      return switches_another_way (rom, size, types[*type].first_hotspot) ? WYRM_ROM_UNSUPPORTED
                                                                          : WYRM_ROM_OK;
  return size % 1024 == 0 || size % SUPERCHARGER_LOAD == 0 || size == PITFALL_II
             ? WYRM_ROM_UNSUPPORTED
             : WYRM_ROM_ODD_SIZE;
}

WyrmRomError
wyrm_cart_insert (WyrmCart *cart, const uint8_t *rom, size_t size, WyrmCartType type)
{
  if (size == 0)
    return WYRM_ROM_EMPTY;
  if (type == WYRM_CART_AUTO) {
    const WyrmRomError error = detect (rom, size, &type);

    if (error != WYRM_ROM_OK)
      return error;
  }
  if (size != types[type].size)
    return WYRM_ROM_WRONG_SIZE;

  memcpy (cart->rom, rom, size);
  if (type == WYRM_CART_2K)
    memcpy (cart->rom + size, rom, size);
  cart->type = type;
  cart->n_banks = (size + WYRM_CART_BANK_SIZE - 1) / WYRM_CART_BANK_SIZE;
  cart->first_hotspot = types[type].first_hotspot;
  cart->plain_start = types[type].superchip ? SUPERCHIP_END : 0;
  cart->plain_size = cart->first_hotspot - cart->plain_start;
  wyrm_cart_select (cart, cart->bank_start / WYRM_CART_BANK_SIZE);
  return WYRM_ROM_OK;
}

void
wyrm_cart_select (WyrmCart *cart, unsigned bank)
{
  cart->bank_start = bank % cart->n_banks * WYRM_CART_BANK_SIZE;
}

void
wyrm_cart_write (WyrmCart *cart, unsigned offset, uint8_t value)
{
  if (offset - cart->first_hotspot < cart->n_banks)
    wyrm_cart_select (cart, offset - cart->first_hotspot);
  else if (offset < cart->plain_start && offset < WYRM_SUPERCHIP_SIZE)
    cart->superchip[offset] = value;
}

uint8_t
wyrm_cart_read (WyrmCart *cart, unsigned offset, uint8_t bus)
{
  /* The slot has no read/write line, so a read switches banks, and at the Superchip's write port
   * stores what is on the bus. */
  wyrm_cart_write (cart, offset, bus);
  return offset < cart->plain_start ? cart->superchip[offset % WYRM_SUPERCHIP_SIZE]
                                    : cart->rom[cart->bank_start + offset];
}
