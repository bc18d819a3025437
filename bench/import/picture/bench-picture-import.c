/* Times the reading, the preview and the whole import of the dragon's own exports, in CPU time. */
#include "export/wyrm-export.h"
#include "import/picture/wyrm-picture-import.h"
#include "model/wyrm-file.h"

#include <time.h>

static double
lap_ms (clock_t *since)
{
  const clock_t before = *since;

  *since = clock ();
  return 1000.0 * (double) (*since - before) / CLOCKS_PER_SEC;
}

static void
measure (const WyrmDocument *document, WyrmExportOptions export, int n_fields)
{
  const WyrmShape shape = wyrm_document_sprite (document, 0)->shape;
  g_autoptr (GBytes) contents = wyrm_export (document, &export, NULL);
  clock_t since = clock ();
  g_autoptr (WyrmImageSequence) images =
      wyrm_image_sequence_decode (contents, "dragon", NULL, NULL);
  const double reading = lap_ms (&since);
  WyrmPictureOptions options;

  wyrm_picture_options_init (&options);
  options.n_fields = n_fields;
  options.frame_width = export.format == WYRM_FORMAT_PNG ? shape.width : images->width;
  options.scale_x = (double) shape.width / options.frame_width;
  options.scale_y = (double) shape.height / images->height;
  wyrm_import_free (wyrm_import_picture_frame (images, &options, 0, NULL, NULL));

  const double preview = lap_ms (&since);
  g_autoptr (WyrmImport) import = wyrm_import_picture (images, &options, NULL, NULL, NULL);
  const double whole = lap_ms (&since);

  g_print ("%s %dx%d fields=%d frames=%u lost=%zu read_ms=%.1f preview_ms=%.1f import_ms=%.1f\n",
           wyrm_format_info (export.format)->id, images->width, images->height, n_fields,
           wyrm_document_n_frames (import->document), import->n_lost, reading, preview, whole);
}

int
main (void)
{
  g_autofree char *path =
      g_build_filename (g_getenv ("G_TEST_SRCDIR"), "data/examples/dragon.wyrm", NULL);
  g_autoptr (WyrmDocument) document = wyrm_document_load (path, NULL);

  g_assert_nonnull (document);
  measure (document, (WyrmExportOptions){ .format = WYRM_FORMAT_PNG }, 1);
  measure (document, (WyrmExportOptions){ .format = WYRM_FORMAT_GIF }, 1);
  measure (document, (WyrmExportOptions){ .format = WYRM_FORMAT_GIF, .animation.scale = 16 }, 2);
  return 0;
}
