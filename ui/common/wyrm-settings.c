#include "ui/common/wyrm-settings.h"

GSettings *
wyrm_settings (void)
{
  static GSettings *settings;

  if (settings == NULL)
    settings = g_settings_new (WYRM_APP_ID);
  return settings;
}
