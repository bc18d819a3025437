/* An export on its way to a file, which does not replace anybody's work without consent. */
#pragma once

#include "export/wyrm-export.h"
#include "model/wyrm-progress.h"

typedef enum {
  WYRM_EXPORT_OBSTACLE_NONE,
  WYRM_EXPORT_OBSTACLE_FOREIGN, /* the file is text that Wyrm did not export */
  WYRM_EXPORT_OBSTACLE_EDITED,  /* the file is not as Wyrm left it */
} WyrmExportObstacle;

typedef enum {
  WYRM_CONSENT_NONE,
  WYRM_CONSENT_KEEP_COPY,
  WYRM_CONSENT_OVERWRITE,
} WyrmConsent;

/* It owns all that it points to. While one thread writes it, no other may use it. */
typedef struct {
  WyrmDocument *document;
  WyrmExportOptions options; /* its warnings are part of the outcome */
  WyrmPalette palette;
  char *path;

  /* For the caller to set. */
  char *last_checksum; /* of what Wyrm last wrote there, or NULL if it has not written there */
  WyrmConsent consent;

  /* The outcome. */
  GBytes *contents; /* NULL if the export was refused */
  char *checksum;   /* of contents */
  WyrmExportObstacle obstacle;
  char *kept; /* the path of the old file's copy, or NULL */
} WyrmExportFile;

/* Takes a snapshot of the document and the options. */
WyrmExportFile *wyrm_export_file_new (const WyrmDocument *document,
                                      const WyrmExportOptions *options, const char *path);
WyrmExportFile *wyrm_export_file_ref (WyrmExportFile *self);
void wyrm_export_file_unref (WyrmExportFile *self);
G_DEFINE_AUTOPTR_CLEANUP_FUNC (WyrmExportFile, wyrm_export_file_unref)

/* Blocks. If it meets an obstacle it succeeds without writing; set consent and call it again. */
gboolean wyrm_export_file_write (WyrmExportFile *self, WyrmProgress *progress, GError **error);
