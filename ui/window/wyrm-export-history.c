#include "ui/window/wyrm-export-history.h"

#include "model/wyrm-io.h"
#include "ui/window/wyrm-window-private.h"

#include <glib/gstdio.h>

/* A history has a group for each format, "last" with the format that was exported last, "checksums"
 * by the hash of a path, and "sprites" with the hashes of the sprites' names. */
static void
start_history (WyrmWindow *window, const char *document)
{
  g_clear_pointer (&window->history, g_key_file_unref);
  g_free (window->history_document);
  window->history = g_key_file_new ();
  window->history_document = g_strdup (document);
}

static char *
hash_of (const char *text)
{
  return g_compute_checksum_for_string (G_CHECKSUM_SHA256, text, -1);
}

static const WyrmDocument *
document_of (WyrmWindow *window)
{
  return wyrm_editor_get_document (wyrm_window_get_editor (window));
}

static const char *
document_path (WyrmWindow *window)
{
  return wyrm_document_file_get_origin (wyrm_window_get_file (window))->path;
}

static char *
state_path (const char *document)
{
  g_autofree char *name = hash_of (document);

  return g_build_filename (g_get_user_state_dir (), "wyrm", "exports", name, NULL);
}

/* Another program may have put a new document in the place of a deleted one. It is taken for new
 * if none of its sprites has a name that the old one had. */
static bool
is_about (GKeyFile *keys, const WyrmDocument *document)
{
  bool shares_a_name = !g_key_file_has_group (keys, "sprites");

  for (guint i = 0; i < document->sprites->len && !shares_a_name; i++) {
    g_autofree char *key = hash_of (wyrm_document_sprite (document, i)->name);

    shares_a_name = g_key_file_has_key (keys, "sprites", key, NULL);
  }
  return shares_a_name;
}

/* The history of the window's present document. */
static GKeyFile *
keys_of (WyrmWindow *window)
{
  if (window->history != NULL && g_strcmp0 (window->history_document, document_path (window)) == 0)
    return window->history;
  start_history (window, document_path (window));
  if (window->history_document != NULL) {
    g_autofree char *path = state_path (window->history_document);

    g_key_file_load_from_file (window->history, path, G_KEY_FILE_NONE, NULL);
    if (!is_about (window->history, document_of (window)))
      start_history (window, document_path (window));
  }
  return window->history;
}

/* Returns whether any was new. */
static bool
add_sprite_names (GKeyFile *keys, const WyrmDocument *document)
{
  bool added = false;

  for (guint i = 0; i < document->sprites->len; i++) {
    g_autofree char *key = hash_of (wyrm_document_sprite (document, i)->name);

    added |= !g_key_file_has_key (keys, "sprites", key, NULL);
    g_key_file_set_boolean (keys, "sprites", key, TRUE);
  }
  return added;
}

/* If this fails, the history is still kept until the window closes. */
static void
store (WyrmWindow *window)
{
  if (window->history_document == NULL)
    return;

  g_autofree char *path = state_path (window->history_document);
  g_autofree char *folder = g_path_get_dirname (path);

  add_sprite_names (window->history, document_of (window));
  g_mkdir_with_parents (folder, 0700);
  wyrm_io_write_keys (path, window->history, NULL);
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

bool
wyrm_export_history_get_last (WyrmWindow *window, WyrmFormat *format)
{
  g_autofree char *last = g_key_file_get_string (keys_of (window), "last", "format", NULL);

  return last != NULL && wyrm_format_from_id (last, format);
}

char *
wyrm_export_history_dup_checksum (WyrmWindow *window, const char *path)
{
  g_autofree char *key = hash_of (path);

  return g_key_file_get_string (keys_of (window), "checksums", key, NULL);
}

void
wyrm_export_history_set_checksum (WyrmWindow *window, const char *path, const char *checksum)
{
  g_autofree char *key = hash_of (path);

  g_key_file_set_string (keys_of (window), "checksums", key, checksum);
  store (window);
}

void
wyrm_export_history_note_save (WyrmWindow *window, const char *path)
{
  GKeyFile *keys = keys_of (window);
  g_autofree char *state = state_path (path);

  if (g_strcmp0 (path, window->history_document) == 0) {
    if (g_key_file_has_group (keys, "sprites") && add_sprite_names (keys, document_of (window)))
      store (window);
  } else if (window->history_document == NULL && g_key_file_has_group (keys, "last")) {
    window->history_document = g_strdup (path);
    store (window);
  } else {
    g_unlink (state);
    if (window->history_document == NULL)
      window->history_document = g_strdup (path);
  }
}

void
wyrm_export_history_attach (WyrmWindow *window)
{
  /* The history is read at once, before an edit can rename the sprites. */
  g_signal_connect_object (wyrm_window_get_file (window), "changed", G_CALLBACK (keys_of), window,
                           G_CONNECT_SWAPPED);
}
