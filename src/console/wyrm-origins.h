/* Where in the ROM each value in the machine came from, as the tracking CPU follows it.
 *
 * A load, store, transfer, push or pull copies an origin. AND, ORA, EOR and shifts keep it, so the
 * value may differ from the ROM's byte. Arithmetic keeps only a hint, by which a pointer that was
 * offset can still be traced to its table.
 */
#pragma once

#include "console/wyrm-cart.h"

enum { WYRM_RAM_SIZE = 128, WYRM_N_TIA_REGISTERS = 64 };

typedef enum {
  WYRM_ORIGIN_NONE,
  WYRM_ORIGIN_COMPUTED,  /* by arithmetic on the byte at `offset` */
  WYRM_ORIGIN_IMMEDIATE, /* the operand of an instruction */
  WYRM_ORIGIN_TABLE,
} WyrmOriginKind;

typedef struct {
  uint16_t offset;  /* in the ROM */
  uint16_t pointer; /* the offset of the table entry that the load's pointer came from, or 0 */
  uint8_t kind;     /* a WyrmOriginKind */
  uint8_t value;    /* as it is now */
  uint8_t index;    /* X or Y, if the load was indexed */
  uint8_t serial;   /* in the TIA: differs between writes that are near in time */
} WyrmOrigin;

typedef struct {
  WyrmOrigin registers[WYRM_N_TIA_REGISTERS]; /* of the last write to each */
  WyrmOrigin delayed[2];                      /* the graphics that VDELPx shows */
} WyrmTiaOrigins;

typedef struct {
  WyrmOrigin a, x, y, sp;
  WyrmOrigin ram[WYRM_RAM_SIZE], superchip[WYRM_SUPERCHIP_SIZE];
  WyrmTiaOrigins tia;
  uint8_t n_writes;
  /* A bit for each address of an AND, ORA or EOR: its operand is the picture, and A the mask. */
  uint8_t operand_leads[WYRM_CART_BANK_SIZE / 8];
} WyrmOrigins;

/* What a byte of the ROM has been used for. */
typedef enum {
  WYRM_USE_OPCODE = 1 << 0,
  WYRM_USE_READ = 1 << 1,
  WYRM_USE_BITS = 1 << 2, /* GRPx or PFx */
  WYRM_USE_COLOR = 1 << 3,
  WYRM_USE_PLACE = 1 << 4, /* HMPx or NUSIZx */
  WYRM_USE_OTHER = 1 << 5, /* another register, an index or a count */
} WyrmUse;

/* Notes a write to one of the TIA's registers. */
void wyrm_tia_origins_write (WyrmTiaOrigins *origins, unsigned reg, WyrmOrigin origin);

/* Whether the value is a byte of rom, unchanged in the bits of mask. */
static inline bool
wyrm_origin_is_exact (const WyrmOrigin *origin, const uint8_t *rom, uint8_t mask)
{
  return origin->kind >= WYRM_ORIGIN_IMMEDIATE &&
         ((rom[origin->offset] ^ origin->value) & mask) == 0;
}
