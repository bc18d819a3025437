#include "ui/editor/colors/wyrm-palette-file.h"

#include "model/wyrm-error.h"
#include "model/wyrm-io.h"
#include "ui/common/wyrm-dialogs.h"

#include <glib/gi18n.h>

#define KEY "palette-file"

static gboolean
load (WyrmEditor *editor, const char *path)
{
  g_autoptr (GError) error = NULL;
  g_autoptr (GBytes) bytes = path[0] != '\0' ? wyrm_io_read (path, &error) : NULL;
  g_autofree char *name = g_filename_display_name (path);
  WyrmPalette palette = *wyrm_palette_default ();

  if (bytes != NULL && !wyrm_palette_init_from_stella (&palette, g_bytes_get_data (bytes, NULL),
                                                       g_bytes_get_size (bytes)))
    wyrm_fail (&error, WYRM_ERROR_MALFORMED,
               _ ("%s: a Stella palette has %d bytes, but this has %zu"), name,
               WYRM_STELLA_PALETTE_SIZE, g_bytes_get_size (bytes));
  if (error != NULL)
    wyrm_editor_notice (editor, error->message);
  else
    wyrm_editor_set_palette (editor, &palette);
  return error == NULL;
}

static void
setting_changed (WyrmWindow *window)
{
  g_autoptr (GVariant) path = g_settings_get_value (wyrm_window_get_settings (window), KEY);

  load (wyrm_window_get_editor (window), g_variant_get_bytestring (path));
}

void
wyrm_palette_file_follow (WyrmWindow *window)
{
  g_signal_connect_object (wyrm_window_get_settings (window), "changed::" KEY,
                           G_CALLBACK (setting_changed), window, G_CONNECT_SWAPPED);
  setting_changed (window);
}

static void
chosen (gpointer window, const char *path)
{
  if (path != NULL && load (wyrm_window_get_editor (window), path))
    g_settings_set (wyrm_window_get_settings (window), KEY, "^ay", path);
}

void
wyrm_palette_file_choose (WyrmWindow *window)
{
  wyrm_dialog_open_file (GTK_WIDGET (window),
                         &(WyrmFileRequest){ .title = _ ("Load Stella Palette") }, chosen, window);
}

void
wyrm_palette_file_forget (WyrmWindow *window)
{
  chosen (window, "");
}
