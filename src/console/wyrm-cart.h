/* The cartridge: ROM in banks of 4K, switched by touching hotspots, and optional Superchip RAM. */
#pragma once

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

enum { WYRM_CART_BANK_SIZE = 4096, WYRM_CART_MAX_SIZE = 65536, WYRM_SUPERCHIP_SIZE = 128 };

typedef enum {
  WYRM_CART_AUTO,
  WYRM_CART_2K,
  WYRM_CART_4K,
  WYRM_CART_F8,
  WYRM_CART_F6,
  WYRM_CART_F4,
  WYRM_CART_4KSC,
  WYRM_CART_F8SC,
  WYRM_CART_F6SC,
  WYRM_CART_F4SC,
  WYRM_CART_EF,
  WYRM_CART_EFSC,
  WYRM_N_CART_TYPES,
} WyrmCartType;

typedef enum {
  WYRM_ROM_OK,
  WYRM_ROM_EMPTY,
  WYRM_ROM_ODD_SIZE,    /* no cartridge has this size */
  WYRM_ROM_UNSUPPORTED, /* a cartridge of some other type, by its size or its code */
  WYRM_ROM_WRONG_SIZE,  /* not the size of the type that was asked for */
} WyrmRomError;

typedef struct {
  size_t size;
  unsigned first_hotspot; /* past the bank if there is none */
  bool superchip;
} WyrmCartInfo;

extern const WyrmCartInfo wyrm_cart_types[WYRM_N_CART_TYPES];

typedef struct {
  WyrmCartType type;
  unsigned n_banks;
  unsigned first_hotspot; /* selects bank 0 */
  unsigned bank_start;    /* in `rom` */
  unsigned plain_start;   /* reading these offsets does nothing but give ROM */
  unsigned plain_size;
  uint8_t superchip[WYRM_SUPERCHIP_SIZE];
  uint8_t rom[WYRM_CART_MAX_SIZE];
} WyrmCart;

/* Copies ROM in. The Superchip's RAM stays, and so does the selected bank if the new ROM has it. An
 * error changes nothing. */
WyrmRomError wyrm_cart_insert (WyrmCart *cart, const uint8_t *rom, size_t size, WyrmCartType type);

/* Finds the type of a ROM from its size and its code. */
WyrmRomError wyrm_cart_detect (const uint8_t *rom, size_t size, WyrmCartType *type);

/* The name of a ROM's type if it is a known one that the console lacks, such as "DPC+"; or NULL. */
const char *wyrm_cart_unsupported_name (const uint8_t *rom, size_t size);

/* The place in the ROM that an address in the cartridge shows at present. */
static inline unsigned
wyrm_cart_offset (const WyrmCart *cart, unsigned address)
{
  return cart->bank_start + (address & (cart->type == WYRM_CART_2K ? 0x7FF : 0xFFF));
}

/* BANK is taken modulo the number of banks. */
void wyrm_cart_select (WyrmCart *cart, unsigned bank);

/* OFFSET is the address's low 12 bits, and BUS the last value on the data bus. */
uint8_t wyrm_cart_read (WyrmCart *cart, unsigned offset, uint8_t bus);
void wyrm_cart_write (WyrmCart *cart, unsigned offset, uint8_t value);

/* "AUTO", "2K", "F8SC" and so on, which are also Stella's names. */
const char *wyrm_cart_type_name (WyrmCartType type);
