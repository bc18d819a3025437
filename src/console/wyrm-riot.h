/* The RIOT's timer and its two ports, which carry the joysticks and the console's switches. */
#pragma once

#include <stdbool.h>
#include <stdint.h>

typedef struct {
  uint8_t pins;      /* as the outside leaves them: 0 where a switch pulls one down */
  uint8_t output;    /* SWCHx */
  uint8_t direction; /* SWxCNT: 1 is an output */
} WyrmRiotPort;

typedef struct {
  WyrmRiotPort ports[2];
  bool rising_edge; /* which edge of PA7 sets its flag */
  bool edge_seen;

  /* The timer is worked out from the cycle count when it is read. */
  uint64_t wraps_on; /* the cycle on which it passes zero, and begins to count every cycle */
  int shift;         /* one count takes 1 << shift cycles until then */
  uint64_t first_count;
  bool still_flagged; /* it was set just as it wrapped, so it goes on counting every cycle */
} WyrmRiot;

/* Starts as if TIMER had been written to T1024T on cycle 0. */
void wyrm_riot_init (WyrmRiot *riot, uint8_t timer);

void wyrm_riot_set_pins (WyrmRiot *riot, uint8_t port_a, uint8_t port_b);

/* CYCLE counts the CPU cycles since power-on, this access included. */
uint8_t wyrm_riot_read (WyrmRiot *riot, uint64_t cycle, unsigned address);
void wyrm_riot_write (WyrmRiot *riot, uint64_t cycle, unsigned address, uint8_t value);
