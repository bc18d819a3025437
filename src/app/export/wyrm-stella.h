/* Plays a document's ROM in Stella, with no shell and without blocking.
 *
 * The ROM lies in a private folder in the user's cache, where Stella's Flatpak can read it. That
 * folder goes when Stella or this program ends. Stella is told the standard, cartridge, controller
 * and phosphor, and none of those enters its settings.
 */
#pragma once

#include "export/wyrm-export.h"

#include <gio/gio.h>

typedef struct {
  GBytes *bytes; /* owned */
  WyrmTv tv;
  bool flickers;
  /* For a user's game, Stella is told only the cartridge's type, if that is not NULL. */
  bool is_game;
  const char *cartridge;
} WyrmStellaRom;

/* Links a document's ROM, on any thread. options->format is ignored. */
WyrmStellaRom *wyrm_stella_rom_new (const WyrmDocument *document, const WyrmExportOptions *options,
                                    GError **error);
void wyrm_stella_rom_free (WyrmStellaRom *rom);
G_DEFINE_AUTOPTR_CLEANUP_FUNC (WyrmStellaRom, wyrm_stella_rom_free)

/* command is a program's path or name, or a command line that is split at spaces outside quotes.
 * NULL or "" means "stella" on PATH, or else the Flatpak. Cancelling ends Stella. callback runs
 * when Stella has ended or could not start, and has no source object. */
void wyrm_stella_play_async (const WyrmStellaRom *rom, const char *command,
                             GCancellable *cancellable, GAsyncReadyCallback callback,
                             gpointer data);

/* An error is G_IO_ERROR_CANCELLED after cancelling.
 * Otherwise it says what was tried, and what Stella printed comes with it: in *output,
 * which is NULL if it printed nothing, or at the end of the message if output is NULL. */
gboolean wyrm_stella_play_finish (GAsyncResult *result, char **output, GError **error);
