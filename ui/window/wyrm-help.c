#include "ui/window/wyrm-help.h"

#include "ui/common/wyrm-dialogs.h"

#include <glib/gi18n.h>

/* From the program's own file, both where it is installed and where it is built. */
#define GUIDE "../../share/doc/wyrm/html/index.html"

void
wyrm_help_show (WyrmWindow *window)
{
  g_autoptr (GError) error = NULL;
  g_autofree char *program = g_file_read_link ("/proc/self/exe", &error);
  g_autofree char *path = program != NULL ? g_canonicalize_filename (GUIDE, program) : NULL;
  g_autofree char *uri = path != NULL ? g_filename_to_uri (path, NULL, &error) : NULL;
  g_autoptr (GdkAppLaunchContext) context =
      gdk_display_get_app_launch_context (gtk_widget_get_display (GTK_WIDGET (window)));

  if (uri == NULL ||
      !g_app_info_launch_default_for_uri (uri, G_APP_LAUNCH_CONTEXT (context), &error))
    wyrm_dialog_error (GTK_WIDGET (window), _ ("Could Not Open the Guide"), error->message, path);
}
