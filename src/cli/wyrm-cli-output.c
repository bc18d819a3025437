#include "cli/wyrm-cli-output.h"

#include "model/wyrm-file.h"
#include "model/wyrm-io.h"

#include <stdio.h>

void
wyrm_cli_warn (const char *format, ...)
{
  va_list arguments;

  va_start (arguments, format);

  g_autofree char *text = g_strdup_vprintf (format, arguments);

  va_end (arguments);
  fprintf (stderr, _ ("%s: warning: %s\n"), g_get_prgname (), text);
}

void
wyrm_cli_warn_of_subject (const WyrmCliSubject *subject, const WyrmDocument *document,
                          const WyrmExportOptions *options)
{
  const char *const names[] = { "--sprite", "--scene", "--method" };
  const char *const values[] = { subject->sprite, subject->scene, subject->method };

  if (document == NULL) {
    for (gsize i = 0; i < G_N_ELEMENTS (names); i++) {
      if (values[i] != NULL)
        wyrm_cli_warn (_ ("%s is ignored, because the file is a ROM and not a document"), names[i]);
    }
    return;
  }
  if (subject->method != NULL && wyrm_export_scene (document, options) == NULL)
    wyrm_cli_warn (_ ("--method is ignored, because no scene is being used"));
  if (subject->sprite != NULL && options->format == WYRM_FORMAT_MOTION)
    wyrm_cli_warn (_ ("--sprite is ignored, because all sprites share the motion tables"));
}

static gboolean
write_keeping (const char *path, GBytes *contents, GError **error)
{
  g_autofree char *kept = NULL;

  if (!wyrm_io_write_keeping (path, contents, &kept, error))
    return FALSE;

  g_autofree char *name = g_filename_display_name (path);
  g_autofree char *kept_name = g_filename_display_name (kept);

  wyrm_cli_warn (_ ("%s was written or edited by someone else, so it has been kept as %s"), name,
                 kept_name);
  return TRUE;
}

gboolean
wyrm_cli_write (const char *path, GBytes *contents, GError **error)
{
  if (g_str_equal (path, "-")) {
    fwrite (g_bytes_get_data (contents, NULL), 1, g_bytes_get_size (contents), stdout);
    return TRUE;
  }
  return wyrm_io_is_foreign_text (path) ? write_keeping (path, contents, error)
                                        : wyrm_io_write (path, contents, error);
}

gboolean
wyrm_cli_save (const WyrmDocument *document, const char *path, WyrmCliKeeps keeps,
               gconstpointer data, GError **error)
{
  g_autoptr (GBytes) contents = wyrm_document_encode (document, path, error);

  if (contents == NULL)
    return FALSE;
  if (!wyrm_io_is_foreign_text (path))
    return wyrm_io_write (path, contents, error);

  g_autoptr (WyrmDocument) old = wyrm_document_load (path, NULL);

  return old == NULL || (keeps != NULL && keeps (old, data))
             ? write_keeping (path, contents, error)
             : wyrm_io_write (path, contents, error);
}
