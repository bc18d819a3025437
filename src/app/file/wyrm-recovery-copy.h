/* One recovery copy on disk: a folder with a plain .wyrm file, its origin and a lock.
 *
 * Whoever holds a stash holds its lock, which the system releases however the process ends. So a
 * stash that can be locked belongs to no window, in this process or any other. A stash may be
 * written on one thread while it is discarded on another.
 */
#pragma once

#include "app/file/wyrm-document-file.h"

typedef struct _WyrmStash WyrmStash;

/* Makes an empty one in $XDG_STATE_HOME/wyrm/recovery. */
WyrmStash *wyrm_stash_new (GError **error);
WyrmStash *wyrm_stash_ref (WyrmStash *self);

/* The last reference releases the lock and leaves the files. */
void wyrm_stash_unref (WyrmStash *self);
G_DEFINE_AUTOPTR_CLEANUP_FUNC (WyrmStash, wyrm_stash_unref)

/* Takes hold of every stash that belongs to nobody and has work in it, oldest first. */
GPtrArray *wyrm_stash_find_abandoned (void);

/* Replaces the copy atomically. Once the stash is discarded, this does nothing. */
gboolean wyrm_stash_write (WyrmStash *self, const WyrmDocument *document, const WyrmOrigin *origin,
                           GError **error);
WyrmDocument *wyrm_stash_read (WyrmStash *self, GError **error);

/* Of an abandoned stash: where its work came from, and when it was last written, in Unix time. */
const WyrmOrigin *wyrm_stash_get_origin (WyrmStash *self);
gint64 wyrm_stash_get_time (WyrmStash *self);

/* Removes it from the disk. */
void wyrm_stash_discard (WyrmStash *self);
