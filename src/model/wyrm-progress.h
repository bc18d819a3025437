/* How long work reports how far it is, and learns that it should stop. */
#pragma once

#include <gio/gio.h>

/* Shared with the thread that waits. Every function that takes one also takes NULL. */
typedef struct {
  GCancellable *cancellable; /* or NULL */
  int permille;              /* read it with g_atomic_int_get */
} WyrmProgress;

/* Returns FALSE, with G_IO_ERROR_CANCELLED, if the work should stop. */
gboolean wyrm_progress_step (WyrmProgress *progress, gsize done, gsize total, GError **error);
