#include "cli/wyrm-cli.h"

#include "app/game/watch/wyrm-gallery.h"
#include "app/preview/wyrm-rom-loader.h"
#include "model/wyrm-error.h"
#include "model/wyrm-io.h"

#include <stdio.h>
#include <time.h>

static char *frames_text, *tv_text;
static gboolean tracks;

static gboolean
run (const char *file, GError **error)
{
  int n_frames = 3600;
  WyrmTv tv = WYRM_TV_NTSC;

  if (!wyrm_cli_number ("--frames", frames_text, 1, G_MAXINT, &n_frames, error) ||
      !wyrm_cli_tv (tv_text, &tv, error))
    return FALSE;

  WyrmConsoleOptions options = wyrm_rom_loader_options (tv, WYRM_CART_AUTO);
  g_autofree char *name = g_filename_display_name (file);
  g_autofree WyrmConsole *console = g_new0 (WyrmConsole, 1);
  g_autoptr (GBytes) rom = wyrm_io_read (file, error);
  g_autofree WyrmTrace *trace = tracks ? g_new0 (WyrmTrace, 1) : NULL;
  g_autoptr (WyrmGallery) gallery = tracks ? wyrm_gallery_new (NULL) : NULL;

  options.tracking = tracks;
  if (rom == NULL || !wyrm_rom_loader_insert (console, rom, name, &options, error))
    return FALSE;

  const gint64 start = g_get_monotonic_time ();
  const clock_t cpu_start = clock ();

  for (int frame = 0; frame < n_frames && !console->jammed; frame++) {
    wyrm_console_run_frame (console, trace);
    if (tracks)
      wyrm_gallery_watch (gallery, console, trace);
  }

  const double seconds = (double) MAX (g_get_monotonic_time () - start, 1) / G_USEC_PER_SEC;
  const double cpu_seconds = (double) (clock () - cpu_start) / CLOCKS_PER_SEC;

  if (!wyrm_rom_loader_check_running (console, name, error))
    return FALSE;
  printf ("frames=%d seconds=%.4f cpu_seconds=%.4f fps=%.1f\n", n_frames, seconds, cpu_seconds,
          n_frames / seconds);
  return TRUE;
}

const WyrmCliCommand wyrm_command_bench = {
  .name = "bench",
  .arguments = N_ ("ROM"),
  .summary = N_ ("Measure how fast the embedded console runs a ROM"),
  .options =
      (const GOptionEntry[]){
          WYRM_CLI_OPTION ("frames", &frames_text, N_ ("Frames to run (default 3600)"), "N"),
          { "tracking", 0, 0, G_OPTION_ARG_NONE, &tracks,
            N_ ("Follow bytes and watch for art, as link does"), NULL },
          WYRM_CLI_TV_OPTION (&tv_text),
          G_OPTION_ENTRY_NULL,
      },
  .run = run,
};
