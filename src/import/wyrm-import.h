/* What every importer gives, and what it may ask of its caller.
 *
 * Importers keep no global state, so any thread may run one. Errors begin with the file's name.
 */
#pragma once

#include "model/wyrm-document.h"
#include "model/wyrm-progress.h"

#include <gio/gio.h>

enum { WYRM_DEFAULT_HOLD = 6 }; /* TV frames, where a file has no timing */

/* Reads a file that another one names. Where it is NULL, no other file is ever opened. */
typedef GBytes *(*WyrmFetch) (const char *path, GError **error);

/* The WyrmFetch for the disk. It reads only regular files, since a pipe could block for ever. */
GBytes *wyrm_fetch_file (const char *path, GError **error);

/* The path of a file that the one at path names, perhaps with Windows's backslashes. */
char *wyrm_path_beside (const char *path, const char *name);

typedef struct {
  WyrmDocument *document;  /* owned; valid once an importer has returned it */
  GPtrArray *notes;        /* of sentences: every guess, and everything left out */
  gsize n_cells;           /* that a picture lights */
  gsize n_lost;            /* that the hardware shows differently from the picture */
  bool has_exports;        /* a sprite came whole from an export by Wyrm */
  bool has_every_standard; /* its swatches' values for the other standards were chosen too */
} WyrmImport;

/* The sprite that the user asks for. What is not given is the importer's to choose. */
typedef struct {
  bool has_kind;
  WyrmKind kind;
  unsigned given_rules; /* bit n: WyrmRule n */
  WyrmRules rules;
} WyrmImportTarget;

/* Replaces those of a set of rules that were given. */
void wyrm_import_target_apply (const WyrmImportTarget *target, WyrmRules *rules);

WyrmImport *wyrm_import_new (WyrmTv tv);
void wyrm_import_free (WyrmImport *import);
G_DEFINE_AUTOPTR_CLEANUP_FUNC (WyrmImport, wyrm_import_free)

/* Adds a sentence to a list of notes, unless it is there already or the list is very long. */
void wyrm_note (GPtrArray *notes, const char *format, ...) G_GNUC_PRINTF (2, 3);

/* The swatch with this TIA value in the document's standard. It is added if there is none. */
WyrmSwatchId wyrm_import_swatch (WyrmImport *import, uint8_t value);

/* Adds the sprites to a document, reusing its swatches where the colours agree. Returns the first
 * new sprite's id. After 0 and an error, the document is half changed and must be dropped. */
WyrmId wyrm_import_merge (const WyrmImport *import, WyrmDocument *document, GError **error);

/* A file's name with no folder or extension, to name a sprite by. */
char *wyrm_path_stem (const char *path);
