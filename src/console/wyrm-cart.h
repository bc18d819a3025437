/* The cartridge: ROM in banks of 4K, switched by touching hotspots, and optional Superchip RAM. */
#pragma once

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

enum { WYRM_CART_BANK_SIZE = 4096, WYRM_CART_MAX_SIZE = 32768, WYRM_SUPERCHIP_SIZE = 128 };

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
  WYRM_N_CART_TYPES,
} WyrmCartType;

typedef enum {
  WYRM_ROM_OK,
  WYRM_ROM_EMPTY,
  WYRM_ROM_ODD_SIZE,    /* no cartridge has this size */
  WYRM_ROM_UNSUPPORTED, /* a cartridge other than 2K, 4K, F8, F6 and F4, by its size or its code */
  WYRM_ROM_WRONG_SIZE,  /* not the size of the type that was asked for */
} WyrmRomError;

typedef struct {
  WyrmCartType type;
} WyrmCart;

/* "AUTO", "2K", "F8SC" and so on, which are also Stella's names. */
const char *wyrm_cart_type_name (WyrmCartType type);

/* Takes either letter case. Returns false if NAME is no type. */
bool wyrm_cart_type_from_name (const char *name, WyrmCartType *type);
