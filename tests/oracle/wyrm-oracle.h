/* The outside judges, for tests: the real dasm and the real Stella.
 *
 *   if (!wyrm_oracle_require_stella ())
 *     return;
 *   g_autoptr (GBytes) rom = wyrm_oracle_assemble (source, NULL, &error);
 *   wyrm_oracle_assert_console (rom, &(WyrmOracleOptions){ .tv = "pal", .count = 10 });
 *
 * One run of Stella takes about 0.4 s, so ask for many frames at once.
 */
#pragma once

#include "console/wyrm-console.h"

#include <glib.h>

/* { 0 } is frame 3 alone, on NTSC, with nothing held. */
typedef struct {
  const char *tv; /* "ntsc", "pal", "pal60" or "secam" */
  int first;
  int count;       /* at most 990 */
  uint32_t inputs; /* WyrmInput flags, held from power-on */
  WyrmCartType cart;
  bool hostile; /* a random power-on; Stella's differs from run to run */
  bool color_loss;
} WyrmOracleOptions;

typedef struct {
  WyrmVideoFrame frame;
  uint8_t ram[WYRM_RAM_SIZE];
} WyrmOracleFrame;

/* Runs "dasm -f3" on SOURCE. DEFINES is NULL, or a NULL-ended list of "NAME" or "NAME=VALUE".
 * The error holds what dasm printed. */
GBytes *wyrm_oracle_assemble (const char *source, const char *const *defines, GError **error);

/* Returns whether Stella 6.7 is installed. If not, marks the running test as skipped. */
bool wyrm_oracle_require_stella (void);

/* The type that Stella takes a ROM for when it is not told, such as "F8". */
char *wyrm_oracle_stella_cart (GBytes *rom);

/* Both return an array of WyrmOracleFrame, which it owns. */
GPtrArray *wyrm_oracle_run_stella (GBytes *rom, const WyrmOracleOptions *options, GError **error);
GPtrArray *wyrm_oracle_run_console (GBytes *rom, const WyrmOracleOptions *options);

/* Runs ROM in Stella and on the console. Returns NULL if the pixels, line counts, RAM and cycle
 * counts agree, or else a text that names the first frame, scanline and clock that differ. After a
 * hostile power-on only the pixels and line counts are compared. */
char *wyrm_oracle_compare (GBytes *rom, const WyrmOracleOptions *options);

/* Aborts the test with that text, if there is one. */
#define wyrm_oracle_assert_console(...)                                                            \
  G_STMT_START                                                                                     \
  {                                                                                                \
    g_autofree char *oracle_difference = wyrm_oracle_compare (__VA_ARGS__);                        \
    g_assert_cmpstr (oracle_difference, ==, NULL);                                                 \
  }                                                                                                \
  G_STMT_END
