#include "ui/window/wyrm-preferences.h"

#include "ui/common/wyrm-dialogs.h"
#include "ui/common/wyrm-settings.h"

#include <glib/gi18n.h>

struct _WyrmPreferences {
  AdwPreferencesPage parent_instance;
  GtkEditable *stella_command; /* template child */
  AdwComboRow *style;          /* template child */
};

G_DEFINE_FINAL_TYPE (WyrmPreferences, wyrm_preferences, ADW_TYPE_PREFERENCES_PAGE)

static void
stella_chosen (gpointer owner, const char *path)
{
  g_autofree char *text = path ? g_filename_display_name (path) : NULL;

  if (text != NULL)
    gtk_editable_set_text (WYRM_PREFERENCES (owner)->stella_command, text);
}

static void
choose_stella_action (GtkWidget *widget, const char *name, GVariant *parameter)
{
  wyrm_dialog_open_file (widget, &(WyrmFileRequest){ .title = _ ("Choose the Stella Program") },
                         stella_chosen, widget);
}

static void
wyrm_preferences_class_init (WyrmPreferencesClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  gtk_widget_class_set_template_from_resource (widget_class,
                                               "/org/wyrm/Wyrm/window/wyrm-preferences.ui");
  gtk_widget_class_bind_template_child (widget_class, WyrmPreferences, stella_command);
  gtk_widget_class_bind_template_child (widget_class, WyrmPreferences, style);
  gtk_widget_class_install_action (widget_class, "preferences.choose-stella", NULL,
                                   choose_stella_action);
}

static void
wyrm_preferences_init (WyrmPreferences *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

void
wyrm_preferences_show (WyrmWindow *window)
{
  WyrmPreferences *self = g_object_new (WYRM_TYPE_PREFERENCES, NULL);

  g_settings_bind (wyrm_settings (), "stella-command", self->stella_command, "text",
                   G_SETTINGS_BIND_DEFAULT);
  g_settings_bind (wyrm_settings (), "style", self->style, "selected", G_SETTINGS_BIND_DEFAULT);
  wyrm_dialog_page (GTK_WIDGET (window), _ ("Preferences"), ADW_PREFERENCES_PAGE (self), FALSE);
}

static void
apply_style (GSettings *settings)
{
  static const AdwColorScheme schemes[] = { ADW_COLOR_SCHEME_DEFAULT, ADW_COLOR_SCHEME_FORCE_LIGHT,
                                            ADW_COLOR_SCHEME_FORCE_DARK };

  adw_style_manager_set_color_scheme (adw_style_manager_get_default (),
                                      schemes[g_settings_get_uint (settings, "style")]);
}

void
wyrm_preferences_follow_style (void)
{
  g_signal_connect (wyrm_settings (), "changed::style", G_CALLBACK (apply_style), NULL);
  apply_style (wyrm_settings ());
}
