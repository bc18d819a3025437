/* The 6507's arithmetic and its flags. None of it touches the bus. */
#pragma once

#include "console/wyrm-cpu.h"

/* Sets N and Z. */
static inline uint8_t
result (WyrmCpu *r, uint8_t value)
{
  return r->negative = r->nonzero = value;
}

static inline void
compare (WyrmCpu *r, uint8_t left, uint8_t right)
{
  r->carry = left >= right;
  result (r, left - right);
}

static inline void
add_binary (WyrmCpu *r, uint8_t value)
{
  const unsigned sum = r->a + value + r->carry;

  r->overflow = (r->a ^ sum) & (value ^ sum) & 0x80;
  r->carry = sum > 0xFF;
  r->a = result (r, sum);
}

/* In decimal mode Z is that of the binary sum, and N and V come from between the two digits'
 * corrections. */
static inline void
add (WyrmCpu *r, uint8_t value)
{
  if (!r->decimal) {
    add_binary (r, value);
    return;
  }

  unsigned low = (r->a & 0x0F) + (value & 0x0F) + r->carry;

  if (low > 9)
    low = ((low + 6) & 0x0F) + 0x10;

  const unsigned sum = (r->a & 0xF0) + (value & 0xF0) + low;

  r->nonzero = r->a + value + r->carry;
  r->negative = sum;
  r->overflow = (r->a ^ sum) & (value ^ sum) & 0x80;
  r->carry = sum >= 0xA0;
  r->a = r->carry ? sum + 0x60 : sum;
}

/* In decimal mode all the flags are those of the binary difference. */
static inline void
subtract (WyrmCpu *r, uint8_t value)
{
  int low = (r->a & 0x0F) - (value & 0x0F) - !r->carry;
  const int high = (r->a & 0xF0) - (value & 0xF0);

  add_binary (r, ~value);
  if (!r->decimal)
    return;
  if (low < 0)
    low = ((low - 6) & 0x0F) - 0x10;
  r->a = high + low < 0 ? high + low - 0x60 : high + low;
}

static inline uint8_t
shift_left (WyrmCpu *r, uint8_t value, bool bit_in)
{
  r->carry = value & 0x80;
  return result (r, value << 1 | bit_in);
}

static inline uint8_t
shift_right (WyrmCpu *r, uint8_t value, bool bit_in)
{
  r->carry = value & 0x01;
  return result (r, value >> 1 | bit_in << 7);
}

/* ARR: AND and ROR, with flags and decimal corrections that leak in from the adder. */
static inline void
and_rotate (WyrmCpu *r, uint8_t value)
{
  const uint8_t both = r->a & value;

  r->a = shift_right (r, both, r->carry);
  r->overflow = (both ^ r->a) & 0x40;
  r->carry = both & 0x80;
  if (!r->decimal)
    return;
  if ((both & 0x0F) + (both & 0x01) > 0x05)
    r->a = (r->a & 0xF0) | ((r->a + 6) & 0x0F);
  r->carry = (both & 0xF0) + (both & 0x10) > 0x50;
  if (r->carry)
    r->a += 0x60;
}
