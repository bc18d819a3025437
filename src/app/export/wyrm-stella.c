#include "app/export/wyrm-stella.h"

#include "app/preview/wyrm-rom-loader.h"
#include "export/scene-rom/wyrm-scene-rom.h"
#include "model/wyrm-io.h"

#include <errno.h>
#include <glib/gi18n.h>
#include <glib/gstdio.h>
#include <signal.h>
#include <stdlib.h>

#define FLATPAK "io.github.stella_emu.Stella"
/* Not the document's name: Stella takes words such as "PAL" in a file's name as settings. */
#define ROM_NAME "wyrm.bin"
#define LOG_NAME "output.txt"

enum {
  MAX_OUTPUT = 4000, /* bytes, from its end */
  /* Stella ends with status 0 even if it could not load the ROM or open a window, so only a line
   * that begins with ERROR shows a failure. If Stella ran for longer than this, the error was not
   * fatal. */
  START_UP_SECONDS = 15,
  ABANDONED_SECONDS = 24 * 60 * 60,
};

typedef struct {
  char *folder, *rom_path;
  char *log_path; /* not a pipe, which would end Stella if this program ended first */
  char *tried;    /* the command line, for people */
  char *output;
  gint64 started;
} Launch;

static GSList *launches; /* whose files exist */

static void
remove_folder (const char *folder)
{
  g_autofree char *rom = g_build_filename (folder, ROM_NAME, NULL);
  g_autofree char *log = g_build_filename (folder, LOG_NAME, NULL);

  g_remove (rom);
  g_remove (log);
  g_rmdir (folder);
}

static void
remove_files (gpointer launch)
{
  remove_folder (((Launch *) launch)->folder);
}

/* Nothing else empties the cache of what a crash left there. */
static void
remove_abandoned_folders (const char *cache)
{
  g_autoptr (GDir) listing = g_dir_open (cache, 0, NULL);

  for (const char *name; listing != NULL && (name = g_dir_read_name (listing)) != NULL;) {
    g_autofree char *folder = g_build_filename (cache, name, NULL);
    GStatBuf status;

    if (g_str_has_prefix (name, "wyrm-play-") && g_lstat (folder, &status) == 0 &&
        S_ISDIR (status.st_mode) &&
        g_get_real_time () / G_USEC_PER_SEC - status.st_mtime > ABANDONED_SECONDS)
      remove_folder (folder);
  }
}

__attribute__ ((destructor)) static void
remove_files_at_exit (void)
{
  g_clear_slist (&launches, remove_files);
}

static void
clean_up (Launch *launch)
{
  if (g_slist_find (launches, launch) != NULL)
    remove_files (launch);
  launches = g_slist_remove (launches, launch);
}

static void
launch_free (gpointer data)
{
  Launch *launch = data;

  g_free (launch->folder);
  g_free (launch->rom_path);
  g_free (launch->log_path);
  g_free (launch->tried);
  g_free (launch->output);
  g_free (launch);
}

static gboolean
write_rom (Launch *launch, GBytes *rom, GError **error)
{
  const char *cache = g_get_user_cache_dir ();

  remove_abandoned_folders (cache);
  launch->folder = g_build_filename (cache, "wyrm-play-XXXXXX", NULL);
  if (g_mkdir_with_parents (cache, 0700) != 0 || g_mkdtemp (launch->folder) == NULL) {
    const int cause = errno;
    g_autofree char *shown = g_filename_display_name (launch->folder);

    g_set_error (error, G_FILE_ERROR, g_file_error_from_errno (cause),
                 _ ("%s: cannot be created: %s"), shown, g_strerror (cause));
    return FALSE;
  }
  launch->rom_path = g_build_filename (launch->folder, ROM_NAME, NULL);
  launch->log_path = g_build_filename (launch->folder, LOG_NAME, NULL);
  launches = g_slist_prepend (launches, launch);
  return wyrm_io_write (launch->rom_path, rom, error);
}

static gboolean
flickers (const WyrmDocument *document, const WyrmExportOptions *options)
{
  return wyrm_export_scene (document, options) != NULL ||
         wyrm_export_sprite (document, options)->shape.n_fields > 1;
}

WyrmStellaRom *
wyrm_stella_rom_new (const WyrmDocument *document, const WyrmExportOptions *options, GError **error)
{
  WyrmExportOptions as_rom = *options;

  as_rom.format = WYRM_FORMAT_ROM;

  WyrmStellaRom rom = { .bytes = wyrm_export (document, &as_rom, error), .tv = options->tv };

  if (rom.bytes == NULL)
    return NULL;
  rom.flickers = flickers (document, &as_rom);
  return g_memdup2 (&rom, sizeof rom);
}

void
wyrm_stella_rom_free (WyrmStellaRom *rom)
{
  g_bytes_unref (rom->bytes);
  g_free (rom);
}

/* Flatpak puts a command for each application in a folder that need not be on PATH. */
static char *
find_installed (void)
{
  g_autofree char *users =
      g_build_filename (g_get_user_data_dir (), "flatpak", "exports", "bin", FLATPAK, NULL);
  const char *const commands[] = { "stella", FLATPAK, users,
                                   "/var/lib/flatpak/exports/bin/" FLATPAK };

  for (gsize i = 0; i < G_N_ELEMENTS (commands); i++) {
    g_autofree char *program = g_find_program_in_path (commands[i]);

    if (program != NULL)
      return g_strdup (commands[i]);
  }
  return g_strdup (commands[0]);
}

static GStrv
command_line (const char *command, const char *rom_path, const WyrmStellaRom *rom)
{
  g_autoptr (GStrvBuilder) line = g_strv_builder_new ();
  g_autofree char *program = g_find_program_in_path (command);
  g_auto (GStrv) words = NULL;

  if (program == NULL && g_shell_parse_argv (command, NULL, &words, NULL))
    g_strv_builder_addv (line, (const char **) words);
  else
    g_strv_builder_add (line, command);

  if (rom->cartridge != NULL)
    g_strv_builder_add_many (line, "-bs", rom->cartridge, NULL);
  if (!rom->is_game)
    g_strv_builder_add_many (line, "-format", wyrm_tv_info (rom->tv)->name, "-bs",
                             wyrm_cart_type_name (wyrm_rom_loader_own_cart (rom->bytes)), "-bc",
                             "JOYSTICK", "-pp", rom->flickers ? "YES" : "NO", NULL);
  if (rom->flickers)
    g_strv_builder_add_many (line, "-ppblend", "50", NULL);
  g_strv_builder_add (line, rom_path);
  return g_strv_builder_end (line);
}

static char *
read_output (const Launch *launch)
{
  g_autoptr (GBytes) all = wyrm_io_read (launch->log_path, NULL);
  const gsize size = all ? g_bytes_get_size (all) : 0;

  if (size == 0)
    return NULL;

  const gsize kept = MIN (size, MAX_OUTPUT);
  g_autoptr (GBytes) end = g_bytes_new_from_bytes (all, size - kept, kept);

  return g_strstrip (wyrm_io_text (end));
}

/* Why the run was a failure, or NULL. */
static char *
describe_failure (const Launch *launch, GSubprocess *stella)
{
  if (g_subprocess_get_if_signaled (stella))
    return g_strdup_printf (_ ("Stella was stopped by signal %d. The command was: %s"),
                            g_subprocess_get_term_sig (stella), launch->tried);
  if (g_subprocess_get_exit_status (stella) != 0)
    return g_strdup_printf (_ ("Stella ended with status %d. The command was: %s"),
                            g_subprocess_get_exit_status (stella), launch->tried);
  if (launch->output != NULL &&
      g_regex_match_simple ("^ERROR", launch->output, G_REGEX_MULTILINE, 0) &&
      g_get_monotonic_time () - launch->started < START_UP_SECONDS * G_TIME_SPAN_SECOND)
    return g_strdup_printf (_ ("Stella ended without playing the ROM. The command was: %s"),
                            launch->tried);
  return NULL;
}

static void
stella_ended (GObject *source, GAsyncResult *result, gpointer data)
{
  g_autoptr (GTask) task = data;
  GSubprocess *stella = G_SUBPROCESS (source);
  Launch *launch = g_task_get_task_data (task);
  GError *error = NULL;

  launch->output = read_output (launch);
  clean_up (launch);
  if (!g_subprocess_wait_finish (stella, result, &error)) {
    g_subprocess_send_signal (stella, SIGTERM);
    g_task_return_error (task, error);
    return;
  }

  g_autofree char *failure = describe_failure (launch, stella);

  if (failure != NULL)
    g_task_return_new_error (task, G_SPAWN_ERROR, G_SPAWN_ERROR_FAILED, "%s", failure);
  else
    g_task_return_boolean (task, TRUE);
}

static GSubprocess *
start (Launch *launch, const WyrmStellaRom *rom, const char *command, GError **error)
{
  if (!write_rom (launch, rom->bytes, error))
    return NULL;

  g_auto (GStrv) line = command_line (command, launch->rom_path, rom);
  g_autofree char *joined = g_strjoinv (" ", line);
  g_autoptr (GSubprocessLauncher) launcher =
      g_subprocess_launcher_new (G_SUBPROCESS_FLAGS_STDERR_MERGE);
  g_autoptr (GError) cause = NULL;

  launch->tried = g_filename_display_name (joined);
  launch->started = g_get_monotonic_time ();
  g_subprocess_launcher_set_stdout_file_path (launcher, launch->log_path);

  GSubprocess *stella = g_subprocess_launcher_spawnv (launcher, (const char *const *) line, &cause);

  if (stella == NULL)
    g_set_error (error, cause->domain, cause->code,
                 _ ("Stella could not be started. Install it on PATH, or give the command that "
                    "runs it. %s. The command was: %s"),
                 cause->message, launch->tried);
  return stella;
}

void
wyrm_stella_play_async (const WyrmStellaRom *rom, const char *command, GCancellable *cancellable,
                        GAsyncReadyCallback callback, gpointer data)
{
  g_autofree char *chosen = command && *command ? g_strdup (command) : find_installed ();
  g_autoptr (GTask) task = g_task_new (NULL, cancellable, callback, data);
  Launch *launch = g_new0 (Launch, 1);
  GError *error = NULL;

  g_task_set_task_data (task, launch, launch_free);

  g_autoptr (GSubprocess) stella = start (launch, rom, chosen, &error);

  if (stella != NULL) {
    g_subprocess_wait_async (stella, cancellable, stella_ended, g_object_ref (task));
  } else {
    clean_up (launch);
    g_task_return_error (task, error);
  }
}

gboolean
wyrm_stella_play_finish (GAsyncResult *result, char **output, GError **error)
{
  g_return_val_if_fail (g_task_is_valid (result, NULL), FALSE);

  const Launch *launch = g_task_get_task_data (G_TASK (result));
  g_autoptr (GError) cause = NULL;

  if (output != NULL)
    *output = g_strdup (launch->output);
  if (g_task_propagate_boolean (G_TASK (result), &cause))
    return TRUE;

  if (output == NULL && launch->output != NULL)
    g_set_error (error, cause->domain, cause->code, "%s\n%s", cause->message, launch->output);
  else
    g_propagate_error (error, g_steal_pointer (&cause));
  return FALSE;
}
