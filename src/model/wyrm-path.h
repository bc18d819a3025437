/* The files that a document names. In memory their paths are absolute, so that Save As keeps them
 * right; in a .wyrm file they are relative to it, so that a project's folder can move. */
#pragma once

#include <glib.h>

/* An interned string, or NULL: never freed, and equal to another only if the pointers are. */
typedef const char *WyrmPath;

static inline WyrmPath
wyrm_path (const char *path)
{
  return g_intern_string (path);
}

/* Both take the path of the document, and leave NULL as it is. */
WyrmPath wyrm_path_absolute (WyrmPath path, const char *document);
WyrmPath wyrm_path_relative (WyrmPath path, const char *document);
