#include "app/preview/wyrm-backdrop-loader.h"

#include "app/game/source/wyrm-build.h"
#include "app/preview/wyrm-rom-loader.h"
#include "app/wyrm-job.h"
#include "import/picture/wyrm-image-sequence.h"
#include "model/wyrm-error.h"

#include <gio/gio.h>
#include <glib/gi18n.h>

enum { LEAST_UNSTRETCHED_ROWS = 160 };

/* All that a backdrop from a file depends on. */
typedef struct {
  WyrmBackdrop backdrop;
  WyrmPath file;
  WyrmTv tv;
  uint8_t background;
  WyrmPalette palette;
  WyrmGameSetup setup;
} Request;

struct WyrmBackdropLoader {
  void (*loaded) (gpointer owner);
  gpointer owner;
  Request request; /* its file is NULL unless the backdrop needs one */
  GFileMonitor *monitor;
  WyrmJob *job;
  GBytes *screen;
  GError *problem;
};

static uint8_t *
screen_new (WyrmTv tv)
{
  return g_malloc0_n (wyrm_tv_info (tv)->rows, WYRM_SCREEN_WIDTH);
}

static GBytes *
screen_to_bytes (uint8_t *screen, WyrmTv tv)
{
  return g_bytes_new_take (screen, wyrm_tv_info (tv)->rows * WYRM_SCREEN_WIDTH);
}

static void
draw_picture (const Request *request, const WyrmImageSequence *images, uint8_t *screen)
{
  const WyrmTvInfo *tv = wyrm_tv_info (request->tv);
  const WyrmFlightArea *area = wyrm_flight_area (request->tv);
  const int height =
      images->height < LEAST_UNSTRETCHED_ROWS ? area->n_lines : MIN (images->height, tv->rows);
  const int top = height <= area->n_lines ? area->first_row + (area->n_lines - height) / 2
                                          : (tv->rows - height) / 2;
  g_autoptr (GHashTable) values = g_hash_table_new (NULL, NULL); /* by RGB */

  memset (screen, request->background, tv->rows * WYRM_SCREEN_WIDTH);
  for (int i = 0; i < height * WYRM_SCREEN_WIDTH; i++) {
    const gint64 x = (2 * (i % WYRM_SCREEN_WIDTH) + 1LL) * images->width / (2 * WYRM_SCREEN_WIDTH);
    const gint64 y = (2 * (i / WYRM_SCREEN_WIDTH) + 1LL) * images->height / (2 * height);
    const WyrmPixel pixel = wyrm_image_sequence_pixels (images, 0)[y * images->width + x];
    const WyrmRgb rgb = wyrm_pixel_rgb (pixel);
    gpointer value = NULL;

    if (!wyrm_pixel_is_opaque (pixel))
      continue;
    if (!g_hash_table_lookup_extended (values, GUINT_TO_POINTER (rgb), NULL, &value)) {
      value = GUINT_TO_POINTER (wyrm_palette_nearest (&request->palette, tv->encoding, rgb, false));
      g_hash_table_insert (values, GUINT_TO_POINTER (rgb), value);
    }
    screen[top * WYRM_SCREEN_WIDTH + i] = GPOINTER_TO_UINT (value);
  }
}

static gboolean
load_picture (const Request *request, uint8_t *screen, WyrmProgress *progress, GError **error)
{
  g_autoptr (GBytes) contents = wyrm_fetch_file (request->file, error);
  g_autoptr (WyrmImageSequence) images =
      contents
          ? wyrm_image_sequence_read (contents, request->file, wyrm_fetch_file, progress, error)
          : NULL;

  if (images != NULL)
    draw_picture (request, images, screen);
  return images != NULL;
}

static gboolean
load_game (const Request *request, uint8_t *screen, WyrmProgress *progress, GError **error)
{
  const int n_frames = MAX (request->backdrop.game_frame, 1);
  const WyrmConsoleOptions options =
      wyrm_rom_loader_options (request->tv, wyrm_game_setup_cartridge (&request->setup));
  g_autoptr (WyrmBuild) build =
      wyrm_build_new (request->file, &request->setup, NULL, progress, error);
  g_autofree WyrmConsole *console = g_new0 (WyrmConsole, 1);

  if (build == NULL || !wyrm_build_check_program (build, error) ||
      !wyrm_rom_loader_insert (console, build->image, build->name, &options, error))
    return FALSE;
  for (int frame = 0; frame < n_frames; frame++) {
    wyrm_console_run_frame (console, NULL);
    if (!wyrm_progress_step (progress, frame, n_frames, error))
      return FALSE;
  }
  memcpy (screen, console->frame.pixels, (size_t) console->frame.rows * WYRM_VIDEO_WIDTH);
  return wyrm_rom_loader_check_running (console, build->name, error);
}

static gpointer
load_file (gpointer input, WyrmProgress *progress, GError **error)
{
  const Request *request = input;
  g_autofree uint8_t *screen = screen_new (request->tv);

  if (!(request->backdrop.kind == WYRM_BACKDROP_PICTURE ? load_picture : load_game) (
          request, screen, progress, error))
    return NULL;
  return screen_to_bytes (g_steal_pointer (&screen), request->tv);
}

static Request
request_of (const WyrmDocument *document, const WyrmBackdrop *backdrop, WyrmTv tv,
            const WyrmPalette *palette)
{
  const WyrmPath files[] = {
    [WYRM_BACKDROP_PICTURE] = backdrop->picture, [WYRM_BACKDROP_GAME] = document->game
  };

  return (Request){ *backdrop, files[backdrop->kind],
                    tv,        wyrm_color_value (&document->background, tv),
                    *palette,  document->game_setup };
}

GBytes *
wyrm_backdrop_load (const WyrmDocument *document, const WyrmBackdrop *backdrop, WyrmTv tv,
                    const WyrmPalette *palette, WyrmProgress *progress, GError **error)
{
  g_return_val_if_fail (backdrop->kind != WYRM_BACKDROP_NONE, NULL);

  if (backdrop->kind == WYRM_BACKDROP_PLAYFIELD) {
    uint8_t *screen = screen_new (tv);

    wyrm_backdrop_draw_playfield (
        document, wyrm_document_find_sprite (document, backdrop->playfield), tv, screen);
    return screen_to_bytes (screen, tv);
  }

  Request request = request_of (document, backdrop, tv, palette);

  if (request.file != NULL)
    return load_file (&request, progress, error);
  wyrm_fail (error, WYRM_ERROR_NOT_FOUND, _ ("the document has no game"));
  return NULL;
}

static void
forget (WyrmBackdropLoader *loader)
{
  g_clear_pointer (&loader->job, wyrm_job_drop);
  g_clear_pointer (&loader->screen, g_bytes_unref);
  g_clear_error (&loader->problem);
}

static void
file_loaded (gpointer owner, gpointer screen, const GError *error)
{
  WyrmBackdropLoader *loader = owner;

  forget (loader);
  loader->screen = screen;
  loader->problem = error != NULL ? g_error_copy (error) : NULL;
  loader->loaded (loader->owner);
}

static void
start_loading (WyrmBackdropLoader *loader)
{
  static const WyrmJobKind kind = { load_file, file_loaded, g_free,
                                    (GDestroyNotify) g_bytes_unref };

  g_clear_pointer (&loader->job, wyrm_job_drop);
  loader->job = wyrm_job_start (&kind, g_memdup2 (&loader->request, sizeof (Request)), loader);
}

static void
file_changed (WyrmBackdropLoader *loader, GFile *file, GFile *other, GFileMonitorEvent event)
{
  if (event == G_FILE_MONITOR_EVENT_CHANGES_DONE_HINT)
    start_loading (loader);
}

static void
stop_watching (WyrmBackdropLoader *loader)
{
  if (loader->monitor != NULL)
    g_signal_handlers_disconnect_by_data (loader->monitor, loader);
  g_clear_object (&loader->monitor);
}

WyrmBackdropLoader *
wyrm_backdrop_loader_new (void (*loaded) (gpointer owner), gpointer owner)
{
  WyrmBackdropLoader *loader = g_new0 (WyrmBackdropLoader, 1);

  loader->loaded = loaded;
  loader->owner = owner;
  return loader;
}

void
wyrm_backdrop_loader_free (WyrmBackdropLoader *loader)
{
  forget (loader);
  stop_watching (loader);
  g_free (loader);
}

static bool
same_request (const Request *a, const Request *b)
{
  return a->file == b->file && a->backdrop.kind == b->backdrop.kind &&
         a->backdrop.game_frame == b->backdrop.game_frame && a->tv == b->tv &&
         a->background == b->background &&
         memcmp (&a->palette, &b->palette, sizeof a->palette) == 0;
}

void
wyrm_backdrop_loader_follow (WyrmBackdropLoader *loader, const WyrmDocument *document,
                             const WyrmBackdrop *backdrop, WyrmTv tv, const WyrmPalette *palette)
{
  const Request request = request_of (document, backdrop, tv, palette);

  if (request.file != NULL && same_request (&request, &loader->request))
    return;
  forget (loader);
  stop_watching (loader);
  loader->request = request;
  if (request.file != NULL) {
    g_autoptr (GFile) file = g_file_new_for_path (request.file);

    loader->monitor = g_file_monitor_file (file, G_FILE_MONITOR_NONE, NULL, NULL);
    if (loader->monitor != NULL)
      g_signal_connect_swapped (loader->monitor, "changed", G_CALLBACK (file_changed), loader);
    start_loading (loader);
  } else if (backdrop->kind != WYRM_BACKDROP_NONE) {
    loader->screen = wyrm_backdrop_load (document, backdrop, tv, palette, NULL, &loader->problem);
  }
}

const uint8_t *
wyrm_backdrop_loader_get_screen (WyrmBackdropLoader *loader)
{
  return loader->screen != NULL ? g_bytes_get_data (loader->screen, NULL) : NULL;
}

const GError *
wyrm_backdrop_loader_get_problem (WyrmBackdropLoader *loader)
{
  return loader->problem;
}
