#include "console/wyrm-riot.h"

/* Address lines. */
enum { DIRECTION = 0x01, FLAGS = 0x01, PORT_B = 0x02, TIMER = 0x04, SET_TIMER = 0x10 };

enum { PA7 = 0x80 };

static bool
timer_flag (const WyrmRiot *riot, uint64_t cycle)
{
  return riot->still_flagged || cycle >= riot->wraps_on;
}

/* Reading or setting the timer clears its flag, except on a cycle that sets it again. */
static bool
is_wrapping (const WyrmRiot *riot, uint64_t cycle)
{
  return cycle >= riot->wraps_on && (cycle - riot->wraps_on) % 256 == 0;
}

static void
set_timer (WyrmRiot *riot, uint64_t cycle, uint8_t value, int shift)
{
  riot->still_flagged = is_wrapping (riot, cycle);
  riot->shift = shift;
  riot->first_count = cycle + 1;
  riot->wraps_on = riot->first_count + ((uint64_t) value << (riot->still_flagged ? 0 : shift));
}

void
wyrm_riot_init (WyrmRiot *riot, uint8_t timer)
{
  *riot = (WyrmRiot){ .ports = { { .pins = 0xFF }, { .pins = 0xFF } }, .wraps_on = UINT64_MAX };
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
  const uint64_t left = riot->wraps_on - 1 - cycle;

  if (!timer_flag (riot, cycle))
    return left >> riot->shift;

  const uint8_t value = left;

  /* Once the flag is cleared, the timer counts at its set interval again. It stays in phase with
   * the divider, which never stopped. */
  if (!is_wrapping (riot, cycle)) {
    const uint64_t interval = UINT64_C (1) << riot->shift;

    riot->still_flagged = false;
    riot->wraps_on = cycle + (value + 1) * interval - (cycle - riot->first_count) % interval;
  }
  return value;
}

uint8_t
wyrm_riot_read (WyrmRiot *riot, uint64_t cycle, unsigned address)
{
  if (address & TIMER) {
    if (!(address & FLAGS))
      return read_timer (riot, cycle);

    const uint8_t flags = timer_flag (riot, cycle) << 7 | riot->edge_seen << 6;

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
