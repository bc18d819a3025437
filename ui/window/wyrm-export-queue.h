/* Writes exports to files in the background, one after another, and says how each one ended.
 *
 * It asks before it replaces a text file that Wyrm did not export, or an export that has been
 * changed since. parent is the document's window or a dialog over it. Each parent owns a queue,
 * which stops when that parent closes.
 */
#pragma once

#include "export/wyrm-export.h"
#include "ui/window/wyrm-window.h"

#define WYRM_TYPE_EXPORT_QUEUE (wyrm_export_queue_get_type ())
G_DECLARE_FINAL_TYPE (WyrmExportQueue, wyrm_export_queue, WYRM, EXPORT_QUEUE, GObject)

WyrmExportQueue *wyrm_export_queue_new (WyrmWindow *window, GtkWidget *parent);

/* Refuses the document's own file, and shows why. */
bool wyrm_export_may_go_to (WyrmWindow *window, GtkWidget *parent, const char *path);

/* Exports the document as it is at this call, and adds the export to the history. */
void wyrm_export_queue_add (WyrmExportQueue *queue, const WyrmExportOptions *options,
                            const char *path);

/* Repeats the last export. Returns false if there has been none. */
bool wyrm_export_queue_repeat_last (WyrmWindow *window);

/* Repeats the exports that are set to follow every save. */
void wyrm_export_queue_repeat_on_save (WyrmWindow *window);

/* Calls ended once the queue is empty, which may be at once. It replaces any earlier callback. */
typedef void (*WyrmExportsEnded) (gpointer parent, bool all_written);
void wyrm_export_queue_await (WyrmExportQueue *queue, WyrmExportsEnded ended);

bool wyrm_export_queue_is_empty (const WyrmExportQueue *queue);

void wyrm_export_show_failure (GtkWidget *parent, const char *message);
