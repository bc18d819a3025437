/* Seeded random programs, for comparing the console with Stella. */
#pragma once

#include "tests/oracle/wyrm-oracle.h"

/* Each returns a ROM and fills in OPTIONS, which say how to run it. */
typedef GBytes *WyrmProgramFunc (GRand *rand, WyrmOracleOptions *options);

/* Random values to random TIA registers on random cycles, with collisions summed in RAM. */
WyrmProgramFunc wyrm_program_tia;

/* Every opcode that does not jam, aimed at all of memory, with the registers summed in RAM. */
WyrmProgramFunc wyrm_program_cpu;

/* The timer, the ports and the buttons, read on random cycles. */
WyrmProgramFunc wyrm_program_riot;

/* Bank switches by every kind of access, and Superchip RAM. */
WyrmProgramFunc wyrm_program_cart;

/* Frames of any length, with VSYNC early, late, long or missing, and PAL color loss. */
WyrmProgramFunc wyrm_program_sync;
