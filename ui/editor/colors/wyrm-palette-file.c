#include "ui/editor/colors/wyrm-palette-file.h"

#include "model/wyrm-error.h"
#include "model/wyrm-io.h"
#include "ui/common/wyrm-dialogs.h"

#include <glib/gi18n.h>

#define KEY "palette-file"

static GSettings *
settings_of (WyrmEditor *editor)
{
  return g_object_get_data (G_OBJECT (editor), KEY);
}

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
setting_changed (WyrmEditor *editor)
{
  g_autoptr (GVariant) path = g_settings_get_value (settings_of (editor), KEY);

  load (editor, g_variant_get_bytestring (path));
}

void
wyrm_palette_file_follow (WyrmEditor *editor)
{
  GSettings *settings = g_settings_new (WYRM_APP_ID);

  g_object_set_data_full (G_OBJECT (editor), KEY, settings, g_object_unref);
  g_signal_connect_object (settings, "changed::" KEY, G_CALLBACK (setting_changed), editor,
                           G_CONNECT_SWAPPED);
  setting_changed (editor);
}

static void
chosen (gpointer editor, const char *path)
{
  if (path != NULL && load (editor, path))
    g_settings_set (settings_of (editor), KEY, "^ay", path);
}

void
wyrm_palette_file_choose (GtkWidget *parent, WyrmWorkspace *workspace)
{
  wyrm_dialog_open_file (parent, &(WyrmFileRequest){ .title = _ ("Load Stella Palette") }, chosen,
                         wyrm_workspace_get_editor (workspace));
}

void
wyrm_palette_file_forget (GtkWidget *parent, WyrmWorkspace *workspace)
{
  chosen (wyrm_workspace_get_editor (workspace), "");
}
