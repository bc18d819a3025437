#include "ui/editor/colors/wyrm-palette-file.h"

#include "model/wyrm-palette-io.h"
#include "ui/common/wyrm-dialogs.h"
#include "ui/common/wyrm-settings.h"

#include <glib/gi18n.h>

#define KEY "palette-file"

static gboolean
load (WyrmEditor *editor, const char *path)
{
  g_autoptr (GError) error = NULL;
  WyrmPalette palette = *wyrm_palette_default ();
  WyrmEncoding encoding = WYRM_N_ENCODINGS;

  if (path[0] != '\0')
    wyrm_palette_load (&palette, path, &encoding, &error);
  if (error != NULL)
    wyrm_editor_notice (editor, error->message);
  else
    wyrm_editor_set_palette (editor, &palette);
  return error == NULL;
}

static void
setting_changed (WyrmWindow *window)
{
  g_autoptr (GVariant) path = g_settings_get_value (wyrm_settings (), KEY);

  load (wyrm_window_get_editor (window), g_variant_get_bytestring (path));
}

void
wyrm_palette_file_follow (WyrmWindow *window)
{
  g_signal_connect_object (wyrm_settings (), "changed::" KEY, G_CALLBACK (setting_changed), window,
                           G_CONNECT_SWAPPED);
  setting_changed (window);
}

static void
chosen (gpointer window, const char *path)
{
  if (path != NULL && load (wyrm_window_get_editor (window), path))
    g_settings_set (wyrm_settings (), KEY, "^ay", path);
}

void
wyrm_palette_file_choose (WyrmWindow *window)
{
  wyrm_dialog_open_file (GTK_WIDGET (window), &(WyrmFileRequest){ .title = _ ("Load Palette") },
                         chosen, window);
}

void
wyrm_palette_file_forget (WyrmWindow *window)
{
  chosen (window, "");
}
