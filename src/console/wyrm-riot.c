#include "console/wyrm-riot.h"

/* Address lines. */
enum { DIRECTION = 0x01, FLAGS = 0x01, PORT_B = 0x02, TIMER = 0x04, SET_TIMER = 0x10 };

enum { PA7 = 0x80 };

/* The first count comes on the cycle after the write. */
static void
set_timer (WyrmRiot *riot, uint64_t cycle, uint8_t value, int shift)
{
  riot->shift = shift;
  riot->wraps_on = cycle + 1 + ((uint64_t) value << shift);
}

void
wyrm_riot_init (WyrmRiot *riot, uint8_t timer)
{
  *riot = (WyrmRiot){ .ports = { { .pins = 0xFF }, { .pins = 0xFF } } };
  set_timer (riot, 0, timer, 10);
}

void
wyrm_riot_set_pins (WyrmRiot *riot, uint8_t port_a, uint8_t port_b)
{
  const bool high = port_a & PA7;

  if ((port_a ^ riot->ports[0].pins) & PA7 && high == riot->rising_edge)
    riot->edge_seen = true;
  riot->ports[0].pins = port_a;
  riot->ports[1].pins = port_b;
}

static uint8_t
read_timer (WyrmRiot *riot, uint64_t cycle)
{
  if (cycle < riot->wraps_on)
    return (riot->wraps_on - 1 - cycle) >> riot->shift;

  const uint64_t since = cycle - riot->wraps_on;
  const uint8_t value = 0xFF - since;

  /* Reading clears the flag, unless it is being set on this very cycle. The timer then slows down
   * again, in step with its divider, which never stopped. */
  if (value != 0xFF) {
    const uint64_t interval = UINT64_C (1) << riot->shift;

    riot->wraps_on = cycle + (value + 1) * interval - since % interval;
  }
  return value;
}

uint8_t
wyrm_riot_read (WyrmRiot *riot, uint64_t cycle, unsigned address)
{
  if (address & TIMER) {
    if (!(address & FLAGS))
      return read_timer (riot, cycle);

    const uint8_t flags = (cycle >= riot->wraps_on) << 7 | riot->edge_seen << 6;

    riot->edge_seen = false;
    return flags;
  }

  const WyrmRiotPort *port = &riot->ports[address & PORT_B ? 1 : 0];

  if (address & DIRECTION)
    return port->direction;
  /* A stick can pull down an output of port A, but port B reads its outputs back as written. */
  return (port->output | ~port->direction) &
         (port->pins | (address & PORT_B ? port->direction : 0));
}

void
wyrm_riot_write (WyrmRiot *riot, uint64_t cycle, unsigned address, uint8_t value)
{
  static const int shifts[4] = { 0, 3, 6, 10 };
  WyrmRiotPort *port = &riot->ports[address & PORT_B ? 1 : 0];

  if (address & TIMER && address & SET_TIMER)
    set_timer (riot, cycle, value, shifts[address & 3]);
  else if (address & TIMER)
    riot->rising_edge = address & 1;
  else if (address & DIRECTION)
    port->direction = value;
  else
    port->output = value;
}
