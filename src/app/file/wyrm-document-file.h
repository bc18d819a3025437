/* Ties an editor's document to a file: its name, opening, saving, and changes made by others.
 *
 * A call that fails leaves both the editor and the file as they were. The signal "changed"
 * (WyrmDocumentFile *) follows any change of origin or of the state on disk.
 */
#pragma once

#include "app/wyrm-editor.h"

#include <gio/gio.h>

#define WYRM_TYPE_DOCUMENT_FILE (wyrm_document_file_get_type ())
G_DECLARE_FINAL_TYPE (WyrmDocumentFile, wyrm_document_file, WYRM, DOCUMENT_FILE, GObject)

#define WYRM_DOCUMENT_SUFFIX ".wyrm"

/* Where a document came from. Whoever holds one owns its strings. */
typedef struct {
  char *name;     /* for people, in UTF-8; NULL means untitled */
  char *path;     /* absolute; NULL until it has been saved */
  char *checksum; /* of the file as last read or written; NULL if there is no path */
} WyrmOrigin;

void wyrm_origin_copy (WyrmOrigin *copy, const WyrmOrigin *origin);
void wyrm_origin_clear (WyrmOrigin *origin);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (WyrmOrigin, wyrm_origin_clear)

/* Reads a document and fills in its origin. A shipped example gets a name and no path, so that
 * saving it asks where. */
WyrmDocument *wyrm_origin_load (WyrmOrigin *origin, const char *path, GError **error);

typedef enum {
  WYRM_DISK_SAME, /* or there is no file yet */
  WYRM_DISK_CHANGED,
  WYRM_DISK_GONE,
} WyrmDiskState;

/* The editor's document starts untitled. */
WyrmDocumentFile *wyrm_document_file_new (WyrmEditor *editor);

WyrmEditor *wyrm_document_file_get_editor (WyrmDocumentFile *self);

/* Its name is never NULL. */
const WyrmOrigin *wyrm_document_file_get_origin (WyrmDocumentFile *self);

/* The name without its extension, to build the names of other files on. */
char *wyrm_document_file_dup_stem (WyrmDocumentFile *self);

/* Whether path leads to this document's file, by any link. */
gboolean wyrm_document_file_is_at (WyrmDocumentFile *self, const char *path);

/* Whether closing would lose something: an edit, or the last copy of a file that has gone. */
gboolean wyrm_document_file_is_unsaved (WyrmDocumentFile *self);

/* Takes a document and puts it in the editor. Recovered or imported work is not yet saved. */
void wyrm_document_file_adopt (WyrmDocumentFile *self, WyrmDocument *document,
                               const WyrmOrigin *origin, gboolean saved);

/* Opens path in place of the editor's document. With the origin's own path, this reloads. */
gboolean wyrm_document_file_open (WyrmDocumentFile *self, const char *path, GError **error);

/* Needs a path. Fails with G_IO_ERROR_WRONG_ETAG if somebody else has changed the file. */
gboolean wyrm_document_file_save (WyrmDocumentFile *self, GError **error);

/* Replaces whatever is at path, which becomes the document's file. */
gboolean wyrm_document_file_save_as (WyrmDocumentFile *self, const char *path, GError **error);

WyrmDiskState wyrm_document_file_get_disk_state (WyrmDocumentFile *self);

/* Looks at the file now. Local files are watched, but network folders report nothing. */
void wyrm_document_file_check_disk (WyrmDocumentFile *self);

/* Rewords a full disk, a read-only folder or a vanished one. GLib's own messages name a temporary
 * file that the user never asked for. */
void wyrm_explain_write_error (GError *error, const char *path);
