#include "ui/window/wyrm-export-queue.h"

#include "app/export/wyrm-export-file.h"
#include "ui/common/wyrm-activity.h"
#include "ui/common/wyrm-dialogs.h"
#include "ui/window/wyrm-export-history.h"
#include "ui/window/wyrm-window-private.h"

#include <glib/gi18n.h>

enum { MAX_WARNINGS = 3 }; /* in a notice; the export dialog lists them all */

struct _WyrmExportQueue {
  GObject parent_instance;
  WyrmWindow *window;
  GtkWidget *parent;
  GPtrArray *files; /* of WyrmExportFile; the first is being written, or asked about */
  bool failed;
  WyrmExportsEnded ended;
};

G_DEFINE_FINAL_TYPE (WyrmExportQueue, wyrm_export_queue, G_TYPE_OBJECT)

static void
wyrm_export_queue_finalize (GObject *object)
{
  g_ptr_array_unref (WYRM_EXPORT_QUEUE (object)->files);

  G_OBJECT_CLASS (wyrm_export_queue_parent_class)->finalize (object);
}

static void
wyrm_export_queue_class_init (WyrmExportQueueClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = wyrm_export_queue_finalize;
}

static void
wyrm_export_queue_init (WyrmExportQueue *queue)
{
  queue->files = g_ptr_array_new_with_free_func ((GDestroyNotify) wyrm_export_file_unref);
}

WyrmExportQueue *
wyrm_export_queue_new (WyrmWindow *window, GtkWidget *parent)
{
  WyrmExportQueue *queue = g_object_new (WYRM_TYPE_EXPORT_QUEUE, NULL);

  queue->window = window;
  queue->parent = parent;
  return queue;
}

/* An export from a dialog is a new choice, and one from the window itself is a repeat. */
static bool
is_repeat (GtkWidget *parent)
{
  return WYRM_IS_WINDOW (parent);
}

void
wyrm_export_show_failure (GtkWidget *parent, const char *message)
{
  wyrm_dialog_error (parent, _ ("Could Not Export"), message, NULL);
}

bool
wyrm_export_may_go_to (WyrmWindow *window, GtkWidget *parent, const char *path)
{
  if (!wyrm_document_file_is_at (wyrm_window_get_file (window), path))
    return true;
  wyrm_export_show_failure (parent, _ ("That file is the document itself. Choose another name."));
  return false;
}

static gpointer
work (gpointer file, WyrmProgress *progress, GError **error)
{
  return wyrm_export_file_write (file, progress, error) ? file : NULL;
}

static void done (gpointer owner, gpointer result, const GError *error);

static void
start_first (WyrmExportQueue *queue)
{
  static const WyrmJobKind kind = { work, done, (GDestroyNotify) wyrm_export_file_unref, NULL };
  WyrmExportFile *file = queue->files->pdata[0];
  g_autofree char *name = g_filename_display_basename (file->path);
  g_autofree char *text = g_strdup_printf (_ ("Exporting “%s”"), name);

  g_free (file->last_checksum);
  file->last_checksum = wyrm_export_history_dup_checksum (queue->window, file->path);
  /* A history from an earlier release has no checksums, so any difference may be an edit. */
  if (file->last_checksum == NULL && is_repeat (queue->parent))
    file->last_checksum = g_strdup ("");
  wyrm_activity_run (queue->parent, text, &kind, wyrm_export_file_ref (file), queue);
}

static void
finish_first (WyrmExportQueue *queue, bool written)
{
  queue->failed |= !written;
  g_ptr_array_remove_index (queue->files, 0);
  if (queue->files->len > 0) {
    start_first (queue);
    return;
  }

  const WyrmExportsEnded ended = queue->ended;
  const bool all_written = !queue->failed;

  queue->failed = false;
  queue->ended = NULL;
  if (ended != NULL)
    ended (queue->parent, all_written);
}

/* Takes the text. */
static void
notify (const WyrmExportQueue *queue, char *text)
{
  wyrm_editor_notice (wyrm_window_get_editor (queue->window), text);
  g_free (text);
}

static void
give_up_first (WyrmExportQueue *queue)
{
  const WyrmExportFile *file = queue->files->pdata[0];
  g_autofree char *name = g_filename_display_basename (file->path);

  notify (queue, g_strdup_printf (_ ("“%s” was not exported"), name));
  finish_first (queue, false);
}

static void
answered (gpointer owner, const char *id)
{
  WyrmExportQueue *queue = owner;
  WyrmExportFile *file = queue->files->pdata[0];

  if (g_str_equal (id, "cancel")) {
    give_up_first (queue);
    return;
  }
  file->consent = g_str_equal (id, "keep") ? WYRM_CONSENT_KEEP_COPY : WYRM_CONSENT_OVERWRITE;
  start_first (queue);
}

/* No answer is the default, because the question may come while the user is typing. */
static void
ask (WyrmExportQueue *queue, WyrmExportObstacle obstacle, const char *name)
{
  const WyrmAnswer answers[] = {
    { "cancel", _ ("_Cancel"), ADW_RESPONSE_DEFAULT },
    { "overwrite", _ ("_Overwrite"), ADW_RESPONSE_DESTRUCTIVE },
    { "keep", _ ("_Keep a Copy"), ADW_RESPONSE_DEFAULT },
    { 0 },
  };
  const bool edited = obstacle == WYRM_EXPORT_OBSTACLE_EDITED;
  g_autofree char *body = g_strdup_printf (
      edited ? _ ("“%s” has been changed since Wyrm exported it. Exporting again will destroy "
                  "those changes, unless you keep a copy beside it.")
             : _ ("“%s” was written or edited by someone else. Exporting will destroy what is in "
                  "it, unless you "
                  "keep a copy beside it."),
      name);

  wyrm_dialog_ask (queue->parent,
                   edited ? _ ("Overwrite the Changed File?") : _ ("Overwrite Your Own File?"),
                   body, answers, answered, queue);
}

static void
show_error (GtkWidget *parent, const WyrmExportFile *file, const char *name, const GError *error)
{
  g_autoptr (GError) explained = g_error_copy (error);

  wyrm_explain_write_error (explained, file->path);
  if (file->contents == NULL && is_repeat (parent))
    g_prefix_error (&explained, _ ("“%s” is out of date: "), name);
  wyrm_export_show_failure (parent, explained->message);
}

static char *
describe_success (const WyrmExportFile *file, const char *name)
{
  g_autofree char *kept = file->kept != NULL ? g_filename_display_basename (file->kept) : NULL;
  GString *text = g_string_new (NULL);

  if (kept != NULL)
    g_string_printf (text, _ ("Exported “%s”, and kept the old file as “%s”"), name, kept);
  else
    g_string_printf (text, _ ("Exported “%s”"), name);
  for (guint i = 0; i < MIN (file->options.warnings->len, MAX_WARNINGS); i++)
    g_string_append_printf (text, "\n%s", (const char *) file->options.warnings->pdata[i]);
  return g_string_free (text, FALSE);
}

static void
done (gpointer owner, gpointer result, const GError *error)
{
  WyrmExportQueue *queue = owner;
  GtkWidget *parent = queue->parent;
  const WyrmExportFile *file = queue->files->pdata[0];
  g_autofree char *name = g_filename_display_basename (file->path);

  if (g_error_matches (error, G_IO_ERROR, G_IO_ERROR_CANCELLED)) {
    give_up_first (queue);
  } else if (error != NULL) {
    show_error (parent, file, name, error);
    finish_first (queue, false);
  } else if (file->obstacle != WYRM_EXPORT_OBSTACLE_NONE) {
    ask (queue, file->obstacle, name);
  } else {
    if (!is_repeat (parent))
      wyrm_export_history_remember (queue->window, &file->options, file->path);
    wyrm_export_history_set_checksum (queue->window, file->path, file->checksum);
    notify (queue, describe_success (file, name));
    finish_first (queue, true);
  }
}

void
wyrm_export_queue_add (WyrmExportQueue *queue, const WyrmExportOptions *options, const char *path)
{
  for (guint i = 1; i < queue->files->len; i++) {
    if (g_str_equal (((WyrmExportFile *) queue->files->pdata[i])->path, path))
      g_ptr_array_remove_index (queue->files, i--);
  }
  g_ptr_array_add (
      queue->files,
      wyrm_export_file_new (wyrm_editor_get_document (queue->window->editor), options, path));
  if (queue->files->len == 1)
    start_first (queue);
}

static bool
repeat (WyrmWindow *window, WyrmFormat format)
{
  WyrmExportOptions options = { .format = format };
  g_autofree char *path = wyrm_export_history_recall (window, &options);

  if (path == NULL)
    return false;
  if (wyrm_export_may_go_to (window, GTK_WIDGET (window), path))
    wyrm_export_queue_add (window->exports, &options, path);
  return true;
}

bool
wyrm_export_queue_repeat_last (WyrmWindow *window)
{
  WyrmFormat format;

  return wyrm_export_history_get_last (window, &format) && repeat (window, format);
}

void
wyrm_export_queue_repeat_on_save (WyrmWindow *window)
{
  for (WyrmFormat format = 0; format < WYRM_N_FORMATS; format++) {
    if (wyrm_export_history_get_on_save (window, format))
      repeat (window, format);
  }
}

void
wyrm_export_queue_await (WyrmExportQueue *queue, WyrmExportsEnded ended)
{
  if (queue->files->len > 0)
    queue->ended = ended;
  else
    ended (queue->parent, true);
}

bool
wyrm_export_queue_is_empty (const WyrmExportQueue *queue)
{
  return queue->files->len == 0;
}
