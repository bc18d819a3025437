#include "ui/motion/wyrm-delivery.h"

#include "ui/common/wyrm-dialogs.h"
#include "ui/export/wyrm-reexport.h"

#include <glib/gi18n.h>

/* The chooser's parent keeps a Parcel under this key while the user names the file. */
#define PARCEL "wyrm-parcel"

typedef struct {
  WyrmWindow *window; /* outlives the parent */
  GBytes *contents;
} Parcel;

static void
parcel_free (Parcel *parcel)
{
  g_bytes_unref (parcel->contents);
  g_free (parcel);
}
G_DEFINE_AUTOPTR_CLEANUP_FUNC (Parcel, parcel_free)

static void
file_named (gpointer parent, const char *path)
{
  g_autoptr (Parcel) parcel = g_object_steal_data (parent, PARCEL);

  if (path != NULL && parcel != NULL)
    wyrm_export_write (parcel->window, parent, parcel->contents, path);
}

void
wyrm_deliver (WyrmWindow *window, GtkWidget *parent, const WyrmExportOptions *options,
              const char *ending)
{
  const WyrmDocument *document = wyrm_editor_get_document (wyrm_window_get_editor (window));
  g_autoptr (GError) error = NULL;
  const Parcel parcel = { window, wyrm_export (document, options, &error) };

  if (parcel.contents == NULL) {
    wyrm_export_show_failure (parent, error->message);
    return;
  }

  const char *const *suffixes = wyrm_format_info (options->format)->extensions;
  g_autofree char *folder = wyrm_window_dup_folder (window);
  g_autofree char *stem = wyrm_document_file_dup_stem (wyrm_window_get_file (window));
  g_autofree char *name = g_strconcat (stem, ending, ".", suffixes[0], NULL);
  const WyrmFileRequest request = { _ ("Export to File"), wyrm_format_name (options->format),
                                    suffixes, folder, g_strdelimit (name, "/", '-') };

  g_object_set_data_full (G_OBJECT (parent), PARCEL, g_memdup2 (&parcel, sizeof parcel),
                          (GDestroyNotify) parcel_free);
  wyrm_dialog_save_file (parent, &request, file_named, parent);
}
