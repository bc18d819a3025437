#include "ui/window/wyrm-export-history.h"

#include "model/wyrm-io.h"
#include "ui/common/wyrm-dialogs.h"
#include "ui/window/wyrm-window-private.h"

#include <glib/gi18n.h>

static const char *
document_path (WyrmWindow *window)
{
  return wyrm_document_file_get_origin (wyrm_window_get_file (window))->path;
}

static char *
state_path (const char *document)
{
  g_autofree char *name = g_compute_checksum_for_string (G_CHECKSUM_SHA256, document, -1);

  return g_build_filename (g_get_user_state_dir (), "wyrm", "exports", name, NULL);
}

/* The history of the window's present document. It has a group for each format, and a group "last"
 * that names the format exported last. */
static GKeyFile *
keys_of (WyrmWindow *window)
{
  if (g_strcmp0 (window->exports_document, document_path (window)) == 0)
    return window->exports;
  g_free (window->exports_document);
  g_key_file_unref (window->exports);
  window->exports_document = g_strdup (document_path (window));
  window->exports = g_key_file_new ();
  if (window->exports_document != NULL) {
    g_autofree char *path = state_path (window->exports_document);

    g_key_file_load_from_file (window->exports, path, G_KEY_FILE_NONE, NULL);
  }
  return window->exports;
}

/* If this fails, the history is still kept until the window closes. */
static void
store (WyrmWindow *window)
{
  if (window->exports_document == NULL)
    return;

  g_autofree char *path = state_path (window->exports_document);
  g_autofree char *folder = g_path_get_dirname (path);

  g_mkdir_with_parents (folder, 0700);
  g_key_file_save_to_file (window->exports, path, NULL);
}

static const WyrmDocument *
document_of (WyrmWindow *window)
{
  return wyrm_editor_get_document (wyrm_window_get_editor (window));
}

void
wyrm_export_history_remember (WyrmWindow *window, const WyrmExportOptions *options,
                              const char *path)
{
  GKeyFile *keys = keys_of (window);
  const char *group = wyrm_format_info (options->format)->id;
  g_autofree char *uri = g_filename_to_uri (path, NULL, NULL); /* a path need not be UTF-8 */

  g_key_file_set_string (keys, group, "uri", uri);
  g_key_file_set_string (keys, group, "tv",
                         options->tv != document_of (window)->tv ? wyrm_tv_info (options->tv)->id
                                                                 : "");
  g_key_file_set_string (keys, group, "method",
                         options->has_method ? wyrm_method_ids[options->method] : "");
  g_key_file_set_uint64 (keys, group, "sprite", options->sprite);
  g_key_file_set_uint64 (keys, group, "scene", options->scene);
  g_key_file_set_uint64 (keys, group, "clip", options->animation.clip);
  g_key_file_set_integer (keys, group, "scale", options->animation.scale);
  g_key_file_set_boolean (keys, group, "raw", options->animation.raw);
  g_key_file_set_string (keys, "last", "format", group);
  store (window);
}

char *
wyrm_export_history_recall (WyrmWindow *window, WyrmExportOptions *options)
{
  GKeyFile *keys = keys_of (window);
  const char *group = wyrm_format_info (options->format)->id;
  g_autofree char *uri = g_key_file_get_string (keys, group, "uri", NULL);
  g_autofree char *tv = g_key_file_get_string (keys, group, "tv", NULL);
  g_autofree char *method = g_key_file_get_string (keys, group, "method", NULL);

  if (uri == NULL)
    return NULL;
  *options = (WyrmExportOptions){
    .format = options->format,
    .sprite = g_key_file_get_uint64 (keys, group, "sprite", NULL),
    .scene = g_key_file_get_uint64 (keys, group, "scene", NULL),
    .animation.clip = g_key_file_get_uint64 (keys, group, "clip", NULL),
    .animation.scale =
        CLAMP (g_key_file_get_integer (keys, group, "scale", NULL), 0, WYRM_MAX_SCALE),
    .animation.raw = g_key_file_get_boolean (keys, group, "raw", NULL),
    .palette = wyrm_editor_get_palette (wyrm_window_get_editor (window)),
  };
  if (tv == NULL || !wyrm_tv_from_id (tv, &options->tv))
    options->tv = document_of (window)->tv;
  for (WyrmMethod each = 0; each < WYRM_N_METHODS; each++) {
    if (g_strcmp0 (method, wyrm_method_ids[each]) == 0) {
      options->has_method = true;
      options->method = each;
    }
  }
  return g_filename_from_uri (uri, NULL, NULL);
}

bool
wyrm_export_history_get_on_save (WyrmWindow *window, WyrmFormat format)
{
  return g_key_file_get_boolean (keys_of (window), wyrm_format_info (format)->id, "on-save", NULL);
}

void
wyrm_export_history_set_on_save (WyrmWindow *window, WyrmFormat format, bool on_save)
{
  g_key_file_set_boolean (keys_of (window), wyrm_format_info (format)->id, "on-save", on_save);
  store (window);
}

void
wyrm_export_show_failure (GtkWidget *parent, const char *message)
{
  wyrm_dialog_error (parent, _ ("Could Not Export"), message, NULL);
}

bool
wyrm_export_write (WyrmWindow *window, GtkWidget *parent, GBytes *contents, const char *path)
{
  g_autoptr (GError) error = NULL;
  g_autofree char *name = g_filename_display_basename (path);
  g_autofree char *notice = g_strdup_printf (_ ("Exported “%s”"), name);

  if (wyrm_document_file_is_at (wyrm_window_get_file (window), path)) {
    wyrm_export_show_failure (parent, _ ("That file is the document itself. Choose another name."));
    return false;
  }
  if (!wyrm_io_write (path, contents, &error)) {
    wyrm_explain_write_error (error, path);
    wyrm_export_show_failure (parent, error->message);
    return false;
  }
  wyrm_editor_notice (wyrm_window_get_editor (window), notice);
  return true;
}

typedef enum { NO_PLACE, FAILED, WRITTEN } Outcome;

static Outcome
repeat (WyrmWindow *window, WyrmFormat format)
{
  WyrmExportOptions options = { .format = format };
  g_autofree char *path = wyrm_export_history_recall (window, &options);
  g_autoptr (GError) error = NULL;

  if (path == NULL)
    return NO_PLACE;

  g_autoptr (GBytes) contents = wyrm_export (document_of (window), &options, &error);

  if (contents == NULL) {
    g_autofree char *name = g_filename_display_basename (path);

    g_prefix_error (&error, _ ("“%s” is out of date: "), name);
    wyrm_export_show_failure (GTK_WIDGET (window), error->message);
    return FAILED;
  }
  return wyrm_export_write (window, GTK_WIDGET (window), contents, path) ? WRITTEN : FAILED;
}

bool
wyrm_export_history_after_save (WyrmWindow *window, bool first)
{
  bool succeeded = true;

  if (first &&
      window->exports_document == NULL) { /* what was exported while untitled carries over */
    window->exports_document = g_strdup (document_path (window));
    store (window);
  }
  for (WyrmFormat format = 0; format < WYRM_N_FORMATS; format++) {
    if (wyrm_export_history_get_on_save (window, format))
      succeeded &= repeat (window, format) != FAILED;
  }
  return succeeded;
}

bool
wyrm_export_history_repeat_last (WyrmWindow *window)
{
  g_autofree char *last = g_key_file_get_string (keys_of (window), "last", "format", NULL);
  WyrmFormat format;

  return last != NULL && wyrm_format_from_id (last, &format) && repeat (window, format) != NO_PLACE;
}
