#include "ui/wyrm-application.h"

#include <glib/gi18n.h>
#include <locale.h>

/* GSettings aborts without its schema, which in a build folder is in ../data, and under a private
 * prefix is not on its search path. */
static void
find_schema (void)
{
  g_autofree char *program = g_file_read_link ("/proc/self/exe", NULL);

  if (program != NULL) {
    g_autofree char *folder = g_canonicalize_filename ("../../data", program);
    g_autofree char *installed = g_canonicalize_filename ("../../share/glib-2.0/schemas", program);
    g_autofree char *both = g_strjoin (G_SEARCHPATH_SEPARATOR_S, folder, installed, NULL);

    g_setenv ("GSETTINGS_SCHEMA_DIR", both, FALSE);
  }
}

int
main (int argc, char **argv)
{
  setlocale (LC_ALL, "");
  bindtextdomain (GETTEXT_PACKAGE, WYRM_LOCALEDIR);
  bind_textdomain_codeset (GETTEXT_PACKAGE, "UTF-8");
  textdomain (GETTEXT_PACKAGE);
  find_schema ();

  g_autoptr (WyrmApplication) application = wyrm_application_new ();

  return g_application_run (G_APPLICATION (application), argc, argv);
}
