/* Watches a game draw itself, and collects all the art that it has shown.
 *
 *   wyrm_console_run_frame (console, trace);   a tracking console
 *   wyrm_gallery_watch (gallery, console, trace);
 *   ...
 *   GPtrArray *finds = wyrm_gallery_list (gallery, build, tv);
 *
 * docs/internals/games.md describes the steps from a trace to a sprite.
 */
#pragma once

#include "app/game/source/wyrm-build.h"
#include "console/wyrm-console.h"
#include "import/wyrm-import.h"

typedef struct WyrmGallery WyrmGallery;

typedef struct {
  /* Its document holds the one sprite, which is linked, with its swatches. Its notes say what
   * cannot be edited. wyrm_import_merge adds it to another document. */
  WyrmImport *import;
  bool is_art;     /* its pixels are in the ROM; otherwise it is a bar, or something computed */
  int n_unreached; /* its last frames, which lie beside the others but were never shown */
  int n_seen;      /* times that it was on screen */
  GArray *poses;   /* private */
} WyrmFind;

static inline const WyrmSprite *
wyrm_find_sprite (const WyrmFind *find)
{
  return wyrm_document_sprite (find->import->document, 0);
}

void wyrm_find_free (WyrmFind *find);

/* build may be NULL. Its source tells padding from the blank rows of a picture. */
WyrmGallery *wyrm_gallery_new (const WyrmBuild *build);
void wyrm_gallery_free (WyrmGallery *gallery);
G_DEFINE_AUTOPTR_CLEANUP_FUNC (WyrmGallery, wyrm_gallery_free)

/* Takes in the frame that has just been run. Returns whether it brought a picture to the point
 * where it will be listed. */
gboolean wyrm_gallery_watch (WyrmGallery *gallery, const WyrmConsole *console,
                             const WyrmTrace *trace);

/* How many frames it has watched. */
int wyrm_gallery_age (const WyrmGallery *gallery);

/* Every WyrmFind, which the array owns: art before the rest, and players that were seen most first.
 * Values and names are the build's, and tv is the standard of the game. */
GPtrArray *wyrm_gallery_list (WyrmGallery *gallery, const WyrmBuild *build, WyrmTv tv);

/* Chooses the picture at or near a pixel of the last few frames, so that flicker does not hide it,
 * and makes sure that it is listed. Returns a number for wyrm_find_shows, or -1. */
int wyrm_gallery_pick (WyrmGallery *gallery, int x, int row);
bool wyrm_find_shows (const WyrmFind *find, int picked);

/* Notes on what the game showed that no find holds, such as missiles. */
void wyrm_gallery_add_notes (const WyrmGallery *gallery, GPtrArray *notes);
