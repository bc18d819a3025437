/* One recovery copy on disk: a folder with a plain .wyrm file, its origin and a lock.
 *
 * Whoever holds a copy holds its lock, which the system releases however the process ends. So a
 * copy that can be locked belongs to no window, in this process or any other. A copy may be written
 * on one thread while it is discarded on another.
 */
#pragma once

#include "app/file/wyrm-document-file.h"

typedef struct _WyrmRecoveryCopy WyrmRecoveryCopy;

/* Makes an empty one in $XDG_STATE_HOME/wyrm/recovery. */
WyrmRecoveryCopy *wyrm_recovery_copy_new (GError **error);
WyrmRecoveryCopy *wyrm_recovery_copy_ref (WyrmRecoveryCopy *self);

/* The last reference releases the lock and leaves the files. */
void wyrm_recovery_copy_unref (WyrmRecoveryCopy *self);
G_DEFINE_AUTOPTR_CLEANUP_FUNC (WyrmRecoveryCopy, wyrm_recovery_copy_unref)

/* Takes hold of every recovery copy that belongs to nobody and has work in it, oldest first. */
GPtrArray *wyrm_recovery_copy_find_abandoned (void);

/* Replaces the copy atomically. Once it is discarded, this does nothing. */
gboolean wyrm_recovery_copy_write (WyrmRecoveryCopy *self, const WyrmDocument *document,
                                   const WyrmFileOrigin *origin, GError **error);
WyrmDocument *wyrm_recovery_copy_read (WyrmRecoveryCopy *self, GError **error);

/* Where an abandoned copy's work came from, and when it was last written, in Unix time. */
const WyrmFileOrigin *wyrm_recovery_copy_get_origin (WyrmRecoveryCopy *self);
gint64 wyrm_recovery_copy_get_time (WyrmRecoveryCopy *self);

/* Removes it from the disk. */
void wyrm_recovery_copy_discard (WyrmRecoveryCopy *self);
