/* The names by which command lines and people know inputs, cartridge types and registers. */
#include "console/wyrm-console.h"

#include <string.h>

/* By bit number in WyrmInput. */
static const char *const input_names[32] = {
  "joy1-up",   "joy1-down",     "joy1-left",  "joy1-right", "joy0-up",
  "joy0-down", "joy0-left",     "joy0-right", "reset",      "select",
  [11] = "bw", [14] = "left-a", "right-a",    "joy0-fire",  "joy1-fire",
};

static const char *const cart_names[WYRM_N_CART_TYPES] = {
  "AUTO", "2K", "4K", "F8", "F6", "F4", "4KSC", "F8SC", "F6SC", "F4SC", "EF", "EFSC",
};

static const char *const register_names[] = {
  "VSYNC",  "VBLANK", "WSYNC",  "RSYNC",  "NUSIZ0", "NUSIZ1", "COLUP0", "COLUP1", "COLUPF",
  "COLUBK", "CTRLPF", "REFP0",  "REFP1",  "PF0",    "PF1",    "PF2",    "RESP0",  "RESP1",
  "RESM0",  "RESM1",  "RESBL",  "AUDC0",  "AUDC1",  "AUDF0",  "AUDF1",  "AUDV0",  "AUDV1",
  "GRP0",   "GRP1",   "ENAM0",  "ENAM1",  "ENABL",  "HMP0",   "HMP1",   "HMM0",   "HMM1",
  "HMBL",   "VDELP0", "VDELP1", "VDELBL", "RESMP0", "RESMP1", "HMOVE",  "HMCLR",  "CXCLR",
};

uint32_t
wyrm_input_from_name (const char *name)
{
  for (int bit = 0; bit < 32; bit++)
    if (input_names[bit] != NULL && strcmp (input_names[bit], name) == 0)
      return 1U << bit;
  return 0;
}

const char *
wyrm_input_name (uint32_t input)
{
  return __builtin_popcount (input) == 1 ? input_names[__builtin_ctz (input)] : NULL;
}

const char *
wyrm_cart_type_name (WyrmCartType type)
{
  return cart_names[type];
}

const char *
wyrm_trace_register_name (unsigned reg)
{
  return reg < sizeof register_names / sizeof *register_names ? register_names[reg] : NULL;
}
