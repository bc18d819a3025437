#include "console/wyrm-cart.h"

#include <string.h>

enum { SUPERCHIP_END = 2 * WYRM_SUPERCHIP_SIZE }; /* the write port, then the read port */

const WyrmCartInfo wyrm_cart_types[WYRM_N_CART_TYPES] = {
  [WYRM_CART_2K] = { 2048, 0x1000, false },  [WYRM_CART_4K] = { 4096, 0x1000, false },
  [WYRM_CART_F8] = { 8192, 0xFF8, false },   [WYRM_CART_F6] = { 16384, 0xFF6, false },
  [WYRM_CART_F4] = { 32768, 0xFF4, false },  [WYRM_CART_4KSC] = { 4096, 0x1000, true },
  [WYRM_CART_F8SC] = { 8192, 0xFF8, true },  [WYRM_CART_F6SC] = { 16384, 0xFF6, true },
  [WYRM_CART_F4SC] = { 32768, 0xFF4, true }, [WYRM_CART_EF] = { 65536, 0xFE0, false },
  [WYRM_CART_EFSC] = { 65536, 0xFE0, true },
};

WyrmRomError
wyrm_cart_insert (WyrmCart *cart, const uint8_t *rom, size_t size, WyrmCartType type)
{
  if (size == 0)
    return WYRM_ROM_EMPTY;
  if (type == WYRM_CART_AUTO) {
    const WyrmRomError error = wyrm_cart_detect (rom, size, &type);

    if (error != WYRM_ROM_OK)
      return error;
  }
  if (size != wyrm_cart_types[type].size)
    return WYRM_ROM_WRONG_SIZE;

  memcpy (cart->rom, rom, size);
  if (type == WYRM_CART_2K)
    memcpy (cart->rom + size, rom, size);
  cart->type = type;
  cart->n_banks = (size + WYRM_CART_BANK_SIZE - 1) / WYRM_CART_BANK_SIZE;
  cart->first_hotspot = wyrm_cart_types[type].first_hotspot;
  cart->plain_start = wyrm_cart_types[type].superchip ? SUPERCHIP_END : 0;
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
