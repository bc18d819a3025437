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
} WyrmFileOrigin;

void wyrm_file_origin_copy (WyrmFileOrigin *copy, const WyrmFileOrigin *origin);
void wyrm_file_origin_clear (WyrmFileOrigin *origin);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (WyrmFileOrigin, wyrm_file_origin_clear)

/* Reads a document and fills in its origin. A shipped example gets a name and no path, so that
 * saving it asks where. */
WyrmDocument *wyrm_file_origin_load (WyrmFileOrigin *origin, const char *path, GError **error);

typedef enum {
  WYRM_DISK_SAME, /* or there is no file yet */
  WYRM_DISK_CHANGED,
  WYRM_DISK_GONE,
} WyrmDiskState;

/* The editor's document starts untitled. */
WyrmDocumentFile *wyrm_document_file_new (WyrmEditor *editor);

WyrmEditor *wyrm_document_file_get_editor (WyrmDocumentFile *self);

/* Its name is never NULL. */
const WyrmFileOrigin *wyrm_document_file_get_origin (WyrmDocumentFile *self);

/* The name without its extension, to build the names of other files on. */
char *wyrm_document_file_dup_stem (WyrmDocumentFile *self);

/* Whether path leads to this document's file, by any link. */
gboolean wyrm_document_file_is_at (WyrmDocumentFile *self, const char *path);

/* Whether closing would lose something: an edit, or the last copy of a file that has gone. */
gboolean wyrm_document_file_is_unsaved (WyrmDocumentFile *self);

/* Takes a document and puts it in the editor. Recovered or imported work is not yet saved. */
void wyrm_document_file_adopt (WyrmDocumentFile *self, WyrmDocument *document,
                               const WyrmFileOrigin *origin, gboolean saved);

/* Saving has three steps, so that the second can run on another thread while the user goes on
 * editing. A file has one save at a time. */
typedef struct WyrmSave WyrmSave;

/* Commits any gesture and takes a snapshot. It will replace whatever is at path. With NULL it goes
 * to the document's own file, and fails with G_IO_ERROR_WRONG_ETAG if somebody has changed that. */
WyrmSave *wyrm_document_file_begin_save (WyrmDocumentFile *self, const char *path);
gboolean wyrm_save_write (WyrmSave *save, GError **error);
const WyrmFileOrigin *wyrm_save_get_origin (const WyrmSave *written);
void wyrm_save_free (WyrmSave *save);
G_DEFINE_AUTOPTR_CLEANUP_FUNC (WyrmSave, wyrm_save_free)

/* The file that was written becomes the document's. After a failure, written is NULL. */
void wyrm_document_file_end_save (WyrmDocumentFile *self, const WyrmSave *written);

gboolean wyrm_document_file_is_saving (WyrmDocumentFile *self);

WyrmDiskState wyrm_document_file_get_disk_state (WyrmDocumentFile *self);

/* Looks at the file now. Local files are watched, but network folders report nothing. */
void wyrm_document_file_check_disk (WyrmDocumentFile *self);

/* Rewords a full disk, a read-only folder or a vanished one, to say what the user can do. */
void wyrm_explain_write_error (GError *error, const char *path);
