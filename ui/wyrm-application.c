#include "ui/wyrm-application.h"

#include "ui/window/wyrm-open.h"
#include "ui/window/wyrm-recovery-offer.h"
#include "ui/window/wyrm-welcome.h"

#include <glib/gi18n.h>

struct _WyrmApplication {
  AdwApplication parent_instance;
};

G_DEFINE_FINAL_TYPE (WyrmApplication, wyrm_application, ADW_TYPE_APPLICATION)

static void
wyrm_application_activate (GApplication *application)
{
  WyrmWindow *window = wyrm_open_window (GTK_APPLICATION (application));

  wyrm_welcome_show (window);
  wyrm_recovery_offer (window);
}

static void
wyrm_application_open (GApplication *application, GFile **files, int n_files, const char *hint)
{
  WyrmWindow *window = NULL;

  for (int i = 0; i < n_files; i++)
    window = wyrm_open_argument (GTK_APPLICATION (application), files[i]);
  if (window != NULL)
    wyrm_recovery_offer (window);
}

static int
wyrm_application_handle_local_options (GApplication *application, GVariantDict *options)
{
  if (!g_variant_dict_contains (options, "version"))
    return -1;
  g_print ("wyrm %s\n", WYRM_VERSION);
  return EXIT_SUCCESS;
}

static void
wyrm_application_class_init (WyrmApplicationClass *klass)
{
  GApplicationClass *application_class = G_APPLICATION_CLASS (klass);

  application_class->activate = wyrm_application_activate;
  application_class->open = wyrm_application_open;
  application_class->handle_local_options = wyrm_application_handle_local_options;
}

static void
wyrm_application_init (WyrmApplication *self)
{
  GApplication *application = G_APPLICATION (self);

  g_set_application_name ("Wyrm");
  g_application_set_option_context_parameter_string (application, _ ("[FILE…]"));
  g_application_set_option_context_summary (application,
                                            _ ("Draw and animate sprites for the Atari 2600."));
  g_application_add_main_option (application, "version", 0, G_OPTION_FLAG_NONE, G_OPTION_ARG_NONE,
                                 _ ("Show the version"), NULL);
}

WyrmApplication *
wyrm_application_new (void)
{
  return g_object_new (WYRM_TYPE_APPLICATION, "application-id", WYRM_APP_ID, "flags",
                       G_APPLICATION_HANDLES_OPEN, NULL);
}
