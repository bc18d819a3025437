/* Keeps a recovery copy of unsaved work, for the next start to offer after a crash.
 *
 * The copy is written on another thread, WYRM_RECOVERY_DELAY_MS after the first edit that it
 * lacks, and goes when nothing is unsaved. Between edits no timer runs. A failure to write becomes
 * a notice of the editor. Dropping the object leaves the copy on disk, as a crash does.
 */
#pragma once

#include "app/file/wyrm-recovery-copy.h"

#define WYRM_TYPE_RECOVERY (wyrm_recovery_get_type ())
G_DECLARE_FINAL_TYPE (WyrmRecovery, wyrm_recovery, WYRM, RECOVERY, GObject)

enum { WYRM_RECOVERY_DELAY_MS = 1500 };

WyrmRecovery *wyrm_recovery_new (WyrmDocumentFile *file);

/* Takes the document that was read from an abandoned copy, puts it in the editor as unsaved, and
 * goes on writing to that copy. The editor must have nothing unsaved. */
void wyrm_recovery_restore (WyrmRecovery *self, WyrmRecoveryCopy *copy, WyrmDocument *document);

/* Removes the copy and keeps no more, once the user has chosen to close. */
void wyrm_recovery_end (WyrmRecovery *self);
