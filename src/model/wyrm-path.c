#include "model/wyrm-path.h"

static char *
folder_of (const char *document)
{
  g_autofree char *absolute = g_canonicalize_filename (document, NULL);

  return g_path_get_dirname (absolute);
}

WyrmPath
wyrm_path_absolute (WyrmPath path, const char *document)
{
  if (path == NULL)
    return NULL;

  g_autofree char *folder = folder_of (document);
  g_autofree char *absolute = g_canonicalize_filename (path, folder);

  return wyrm_path (absolute);
}

WyrmPath
wyrm_path_relative (WyrmPath path, const char *document)
{
  if (path == NULL)
    return NULL;

  g_autofree char *from = g_canonicalize_filename (document, NULL);
  g_autofree char *to = g_canonicalize_filename (path, NULL);
  g_autoptr (GString) relative = g_string_new (NULL);
  size_t shared = 0;

  for (size_t i = 0; from[i] != '\0' && from[i] == to[i]; i++) {
    if (from[i] == '/')
      shared = i + 1;
  }
  for (const char *rest = from + shared; *rest != '\0'; rest++) {
    if (*rest == '/')
      g_string_append (relative, "../");
  }
  return wyrm_path (g_string_append (relative, to + shared)->str);
}
