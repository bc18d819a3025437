#include "cli/wyrm-cli.h"

#include "model/wyrm-error.h"
#include "model/wyrm-file.h"
#include "model/wyrm-io.h"

gboolean
wyrm_cli_misuse (GError **error, const char *format, ...)
{
  va_list arguments;

  va_start (arguments, format);
  g_propagate_error (error,
                     g_error_new_valist (G_OPTION_ERROR, G_OPTION_ERROR_FAILED, format, arguments));
  va_end (arguments);
  return FALSE;
}

gboolean
wyrm_cli_number (const char *option, const char *text, int least, int most, int *value,
                 GError **error)
{
  gint64 number = *value;

  if (text != NULL && !g_ascii_string_to_signed (text, 10, least, most, &number, NULL))
    return wyrm_cli_misuse (error, _ ("%s takes a number from %d to %d, not “%s”"), option, least,
                            most, text);
  *value = (int) number;
  return TRUE;
}

gboolean
wyrm_cli_choice (const char *option, const char *text, const char *const *ids, int *value,
                 GError **error)
{
  if (text == NULL)
    return TRUE;
  for (int i = 0; ids[i] != NULL; i++) {
    if (g_ascii_strcasecmp (text, ids[i]) == 0) {
      *value = i;
      return TRUE;
    }
  }

  g_autofree char *list = g_strjoinv (", ", (char **) ids);

  return wyrm_cli_misuse (error, _ ("%s takes one of %s, not “%s”"), option, list, text);
}

gboolean
wyrm_cli_tv (const char *text, WyrmTv *value, GError **error)
{
  const char *ids[WYRM_N_TVS + 1] = { NULL };
  int choice = (int) *value;

  for (WyrmTv tv = 0; tv < WYRM_N_TVS; tv++)
    ids[tv] = wyrm_tv_info (tv)->id;
  if (!wyrm_cli_choice ("--tv", text, ids, &choice, error))
    return FALSE;
  *value = choice;
  return TRUE;
}

gboolean
wyrm_cli_blame (const char *file, GError **error)
{
  g_autofree char *name = g_filename_display_name (file);

  g_prefix_error (error, "%s: ", name);
  return FALSE;
}

static gboolean
parse_subject (const WyrmCliSubject *subject, WyrmExportOptions *options, GError **error)
{
  int method = 0;

  if (subject->sprite != NULL && subject->scene != NULL)
    return wyrm_cli_misuse (error, _ ("Give --sprite or --scene, but not both"));
  if (!wyrm_cli_tv (subject->tv, &options->tv, error) ||
      !wyrm_cli_choice ("--method", subject->method, wyrm_method_ids, &method, error))
    return FALSE;
  options->has_method = subject->method != NULL;
  options->method = method;
  return TRUE;
}

/* Finds the sprite or the scene that is asked for by name. */
static gboolean
find_subject (const WyrmDocument *document, const WyrmCliSubject *subject,
              WyrmExportOptions *options, GError **error)
{
  const gboolean is_scene = subject->scene != NULL;
  const char *wanted = is_scene ? subject->scene : subject->sprite;
  const guint n = is_scene ? document->scenes->len : document->sprites->len;
  g_autoptr (GString) names = g_string_new (NULL);

  if (wanted == NULL)
    return TRUE;
  for (guint i = 0; i < n; i++) {
    const char *name = is_scene ? wyrm_document_scene (document, i)->name
                                : wyrm_document_sprite (document, i)->name;

    if (g_str_equal (name, wanted)) {
      options->scene = is_scene ? wyrm_document_scene (document, i)->id : 0;
      options->sprite = is_scene ? 0 : wyrm_document_sprite (document, i)->id;
      return TRUE;
    }
    g_string_append_printf (names, i > 0 ? ", “%s”" : "“%s”", name);
  }
  if (n == 0)
    return wyrm_fail (error, WYRM_ERROR_NOT_FOUND, _ ("the document has no scenes"));
  return wyrm_fail (error, WYRM_ERROR_NOT_FOUND,
                    is_scene ? _ ("no scene is named “%s”; choose from %s")
                             : _ ("no sprite is named “%s”; choose from %s"),
                    wanted, names->str);
}

WyrmDocument *
wyrm_cli_open_bytes (const char *file, GBytes *contents, const WyrmCliSubject *subject,
                     WyrmExportOptions *options, GError **error)
{
  if (!parse_subject (subject, options, error))
    return NULL;

  g_autoptr (WyrmDocument) document = wyrm_document_from_bytes (contents, file, error);

  if (document == NULL)
    return NULL;
  if (subject->tv == NULL)
    options->tv = document->tv;
  if (!find_subject (document, subject, options, error)) {
    wyrm_cli_blame (file, error);
    return NULL;
  }
  return g_steal_pointer (&document);
}

WyrmDocument *
wyrm_cli_open (const char *file, const WyrmCliSubject *subject, WyrmExportOptions *options,
               GError **error)
{
  if (!parse_subject (subject, options, error))
    return NULL;

  g_autoptr (GBytes) contents = wyrm_io_read (file, error);

  return contents ? wyrm_cli_open_bytes (file, contents, subject, options, error) : NULL;
}
