/* A game around an exported include, assembled by the real dasm or the real ca65 and ld65. */
#pragma once

#include "solve/wyrm-orient.h"
#include "tests/support/wyrm-sprite-rom-fixture.h"

typedef struct {
  bool ca65;
  int origin;
  const char *define; /* "NAME=VALUE", or NULL */
  const char *code;   /* goes before the include; with it, the ROM is 4K and starts at the origin */
} WyrmTestGameSpec;

typedef struct {
  GBytes *rom;
  int origin;
  int end;             /* the address after the include */
  GHashTable *symbols; /* all that the include defines */
} WyrmTestGame;

/* The game names the TIA's registers. The error holds what the assembler printed. */
WyrmTestGame *wyrm_test_game_try (const char *include, WyrmTestGameSpec spec, GError **error);

/* The same for a document's export, which must succeed. */
WyrmTestGame *wyrm_test_game_new (const WyrmDocument *document, WyrmTestGameSpec spec);
void wyrm_test_game_free (WyrmTestGame *game);
G_DEFINE_AUTOPTR_CLEANUP_FUNC (WyrmTestGame, wyrm_test_game_free)

/* The low 16 bits of a symbol, or -1 if there is none. */
int wyrm_test_game_symbol (const WyrmTestGame *game, const char *format, ...) G_GNUC_PRINTF (2, 3);

const uint8_t *wyrm_test_game_bytes (const WyrmTestGame *game, int address);

/* The nth of an endless variety of kinds and rules, with a number of frames. */
WyrmRandomSpec wyrm_test_game_spec (int n, int n_frames);

/* A random document that a layout can show. Its rows end and begin with some blank ones. */
WyrmDocument *wyrm_test_game_document (guint32 seed, WyrmRandomSpec spec, const WyrmLayout *layout);
