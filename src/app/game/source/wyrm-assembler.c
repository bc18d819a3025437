#include "app/game/source/wyrm-assembler.h"

#include "import/wyrm-import.h"
#include "model/wyrm-error.h"
#include "model/wyrm-io.h"

#include <glib/gi18n.h>
#include <glib/gstdio.h>

enum { MAX_COMPLAINTS = 40, PATIENCE_SECONDS = 120 };

#define MISSING "Warning: Unable to open "

/* The path of a temporary folder, which goes with all that is in it. */
typedef char Scratch;

static void
scratch_free (Scratch *scratch)
{
  g_autoptr (GPtrArray) paths = g_ptr_array_new_with_free_func (g_free);

  g_ptr_array_add (paths, scratch);
  for (guint i = 0; i < paths->len; i++) {
    g_autoptr (GDir) folder = g_dir_open (paths->pdata[i], 0, NULL);

    for (const char *name; folder != NULL && (name = g_dir_read_name (folder)) != NULL;)
      g_ptr_array_add (paths, g_build_filename (paths->pdata[i], name, NULL));
  }
  for (guint i = paths->len; i-- > 0;)
    g_remove (paths->pdata[i]);
}

G_DEFINE_AUTOPTR_CLEANUP_FUNC (Scratch, scratch_free)

typedef struct {
  GBytes *output;
  GError *error;
  bool is_done;
} Outcome;

static void
communicated (GObject *process, GAsyncResult *result, gpointer data)
{
  Outcome *outcome = data;

  g_subprocess_communicate_finish (G_SUBPROCESS (process), result, &outcome->output, NULL,
                                   &outcome->error);
  outcome->is_done = true;
}

static gboolean
wake (gpointer data)
{
  return G_SOURCE_CONTINUE;
}

/* Gives what the program printed. It is ended if the user stops it or it never finishes. */
static char *
wait_for (GSubprocess *process, const char *name, WyrmProgress *progress, GError **error)
{
  g_autoptr (GMainContext) context = g_main_context_new ();
  g_autoptr (GCancellable) stop = g_cancellable_new ();
  g_autoptr (GSource) tick = g_timeout_source_new (100);
  const gint64 deadline = g_get_monotonic_time () + PATIENCE_SECONDS * G_TIME_SPAN_SECOND;
  GCancellable *user = progress != NULL ? progress->cancellable : NULL;
  Outcome outcome = { 0 };

  g_main_context_push_thread_default (context);
  g_source_set_callback (tick, wake, NULL, NULL);
  g_source_attach (tick, context);
  g_subprocess_communicate_async (process, NULL, stop, communicated, &outcome);
  while (!outcome.is_done) {
    g_main_context_iteration (context, TRUE);
    if (g_cancellable_is_cancelled (user) || g_get_monotonic_time () > deadline) {
      g_subprocess_force_exit (process);
      g_cancellable_cancel (stop);
    }
  }
  g_source_destroy (tick);
  g_main_context_pop_thread_default (context);

  g_autoptr (GBytes) output = outcome.output;

  if (outcome.error == NULL)
    return wyrm_io_text (output);
  g_error_free (outcome.error);
  if (!g_cancellable_set_error_if_cancelled (user, error))
    wyrm_fail (error, WYRM_ERROR_LIMIT, _ ("%s: the build did not finish within %d seconds"), name,
               PATIENCE_SECONDS);
  return NULL;
}

/* The lines of a build's output that say what is wrong, with dasm's places respelled. */
static char *
list_complaints (const char *output)
{
  g_autoptr (GRegex) place = g_regex_new ("^(.+) \\((\\d+)\\): (?:error|fatal): ", 0, 0, NULL);
  g_autoptr (GRegex) unresolved = g_regex_new ("^(\\S+) +0000 \\?\\?\\?\\?.*", 0, 0, NULL);
  g_autoptr (GRegex) noise = g_regex_new ("^(---|Complete\\.|Unrecoverable|$)", 0, 0, NULL);
  const bool lacks_file = strstr (output, MISSING) != NULL;
  g_auto (GStrv) lines = g_strsplit (output, "\n", -1);
  g_autoptr (GPtrArray) kept = g_ptr_array_new_with_free_func (g_free);

  for (char **line = lines; *line != NULL && kept->len < MAX_COMPLAINTS; line++) {
    g_autofree char *placed =
        g_regex_replace (place, g_strstrip (*line), -1, 0, "\\1:\\2: ", 0, NULL);

    const bool is_unresolved = g_regex_match (unresolved, placed, 0, NULL);

    if (g_str_has_prefix (placed, MISSING))
      wyrm_note (kept, _ ("The include %s is missing. Put it beside the game, or name its folder."),
                 placed + strlen (MISSING));
    else if (is_unresolved && !lacks_file)
      wyrm_note (kept, _ ("“%.*s” is not defined."), (int) strcspn (placed, " "), placed);
    else if (!is_unresolved && !g_regex_match (noise, placed, 0, NULL))
      wyrm_note (kept, "%s", placed);
  }
  g_ptr_array_add (kept, NULL);
  return g_strjoinv ("\n", (char **) kept->pdata);
}

static gboolean
run (const char *const *argv, const char *folder, const char *path, WyrmProgress *progress,
     GError **error)
{
  g_autofree char *name = g_filename_display_basename (path);
  g_autoptr (GSubprocessLauncher) launcher =
      g_subprocess_launcher_new (G_SUBPROCESS_FLAGS_STDOUT_PIPE | G_SUBPROCESS_FLAGS_STDERR_MERGE);

  g_subprocess_launcher_set_cwd (launcher, folder);

  g_autoptr (GSubprocess) process = g_subprocess_launcher_spawnv (launcher, argv, error);

  if (process == NULL) {
    g_prefix_error (error, _ ("%s: it cannot be built: "), name);
    return FALSE;
  }

  g_autofree char *output = wait_for (process, name, progress, error);

  if (output == NULL)
    return FALSE;
  if (g_subprocess_get_successful (process) && strstr (output, "): error: ") == NULL)
    return TRUE;

  if (g_subprocess_get_if_signaled (process))
    return wyrm_fail (error, WYRM_ERROR_MALFORMED, _ ("%s: the build failed, because %s crashed."),
                      name, argv[0]);

  g_autofree char *complaints = list_complaints (output);

  return wyrm_fail (error, WYRM_ERROR_MALFORMED, _ ("%s: the build failed.\n%s"), name, complaints);
}

static bool
is_set (const char *setting)
{
  return setting != NULL && *setting != '\0';
}

static void
add_joined (GStrvBuilder *argv, const char *first, const char *second, const char *third)
{
  g_autofree char *word = g_strconcat (first, second, third, NULL);

  g_strv_builder_add (argv, word);
}

/* Runs dasm on the files under root, which is "" or holds a copy. Its output goes to scratch. */
static GBytes *
run_dasm (const char *root, const char *path, const WyrmGameSetup *setup,
          const WyrmBuildTools *tools, const Scratch *scratch, WyrmProgress *progress,
          GError **error)
{
  const char *dasm = is_set (tools->dasm) ? tools->dasm : "dasm";
  g_autofree char *program = strchr (dasm, '/') ? g_canonicalize_filename (dasm, NULL) : NULL;
  g_autofree char *copy = g_strconcat (root, path, NULL);
  g_autofree char *folder = g_path_get_dirname (copy);
  g_autofree char *name = g_path_get_basename (path);
  g_autofree char *rom = g_build_filename (scratch, "rom", NULL);
  g_autoptr (GStrvBuilder) builder = g_strv_builder_new ();

  g_strv_builder_add (builder, program != NULL ? program : dasm);
  add_joined (builder, *name == '-' ? "./" : "", name, "");
  g_strv_builder_add (builder, "-f3");
  add_joined (builder, "-o", rom, "");
  if (*root == '\0') {
    add_joined (builder, "-s", scratch, "/symbols");
    add_joined (builder, "-l", scratch, "/listing");
  }
  for (const WyrmPath *each = setup->folders; *each != NULL; each++)
    add_joined (builder, "-I", root, *each);
  for (const char *const *each = setup->definitions; *each != NULL; each++)
    add_joined (builder, "-D", *each, "");

  g_auto (GStrv) argv = g_strv_builder_end (builder);

  return run ((const char *const *) argv, folder, path, progress, error) ? wyrm_io_read (rom, error)
                                                                         : NULL;
}

/* Calls back with the match of each line of one of dasm's reports. */
static void
read_report (const Scratch *scratch, const char *name, const char *pattern,
             void (*take) (const GMatchInfo *match, gpointer data), gpointer data)
{
  g_autofree char *path = g_build_filename (scratch, name, NULL);
  g_autoptr (GRegex) regex = g_regex_new (pattern, G_REGEX_MULTILINE | G_REGEX_RAW, 0, NULL);
  g_autoptr (GMatchInfo) match = NULL;
  g_autofree char *report = NULL;
  gsize size;

  if (!g_file_get_contents (path, &report, &size, NULL))
    return;
  g_regex_match_full (regex, report, (gssize) size, 0, 0, &match, NULL);
  for (; g_match_info_matches (match); g_match_info_next (match, NULL))
    take (match, data);
}

static void
take_symbol (const GMatchInfo *match, gpointer symbols)
{
  g_autofree char *value = g_match_info_fetch (match, 2);
  g_autofree char *flags = g_match_info_fetch (match, 3);
  const WyrmSymbol symbol = { (int) g_ascii_strtoull (value, NULL, 16), strstr (flags, "(R") };

  g_hash_table_insert (symbols, g_match_info_fetch (match, 1), g_memdup2 (&symbol, sizeof symbol));
}

static void
take_file (const GMatchInfo *match, gpointer included)
{
  g_autofree char *name = g_match_info_fetch (match, 1);

  g_strv_builder_add (included, name);
}

gboolean
wyrm_assemble (const char *path, const WyrmGameSetup *setup, const WyrmBuildTools *tools,
               WyrmAssembly *assembly, WyrmProgress *progress, GError **error)
{
  g_autoptr (Scratch) scratch = g_dir_make_tmp ("wyrm-game-XXXXXX", error);
  g_autoptr (GStrvBuilder) included = g_strv_builder_new ();

  assembly->rom = scratch ? run_dasm ("", path, setup, tools, scratch, progress, error) : NULL;
  if (assembly->rom == NULL)
    return FALSE;
  assembly->symbols = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, g_free);
  read_report (scratch, "symbols", "^(\\S+) +([0-9a-f]{4,8}) (.*)$", take_symbol,
               assembly->symbols);
  read_report (scratch, "listing", "^------- FILE (.+) LEVEL ", take_file, included);
  assembly->included = g_strv_builder_end (included);
  return TRUE;
}

void
wyrm_assembly_clear (WyrmAssembly *assembly)
{
  g_clear_pointer (&assembly->rom, g_bytes_unref);
  g_clear_pointer (&assembly->symbols, g_hash_table_unref);
  g_clear_pointer (&assembly->included, g_strfreev);
}

/* Each file lies under the copy's root at its own absolute path, so relative includes agree. */
GBytes *
wyrm_assemble_copy (const WyrmGameText *text, GBytes *const *contents, const WyrmGameSetup *setup,
                    const WyrmBuildTools *tools, WyrmProgress *progress, GError **error)
{
  g_autoptr (Scratch) scratch = g_dir_make_tmp ("wyrm-game-XXXXXX", error);

  if (scratch == NULL)
    return NULL;

  g_autofree char *root = g_build_filename (scratch, "copy", NULL);

  for (guint i = 0; i < text->folders->len; i++) {
    g_autofree char *folder = g_strconcat (root, text->folders->pdata[i], NULL);

    g_mkdir_with_parents (folder, 0700);
  }
  for (guint i = 0; i < text->files->len; i++) {
    g_autofree char *path = g_strconcat (root, wyrm_game_text_file (text, (int) i)->path, NULL);
    g_autofree char *folder = g_path_get_dirname (path);
    gsize size;
    const char *bytes = g_bytes_get_data (contents[i], &size);

    g_mkdir_with_parents (folder, 0700);
    if (!g_file_set_contents_full (path, bytes, (gssize) size, G_FILE_SET_CONTENTS_NONE, 0600,
                                   error))
      return NULL;
  }
  return run_dasm (root, wyrm_game_text_file (text, 0)->path, setup, tools, scratch, progress,
                   error);
}

static char *
find_rom (const char *path)
{
  static const char *const folders[] = { ".", "bin", "build" }, *const endings[] = { "bin", "a26" };
  g_autofree char *home = g_path_get_dirname (path);
  g_autofree char *name = g_path_get_basename (path);
  g_autofree char *stem = wyrm_path_stem (path);
  char *newest = NULL;
  gint64 newest_time = 0;

  for (size_t i = 0; i < G_N_ELEMENTS (folders) * G_N_ELEMENTS (endings) * 2; i++) {
    g_autofree char *rom = g_strdup_printf ("%s/%s/%s.%s", home, folders[i / 4],
                                            i % 2 ? stem : name, endings[i / 2 % 2]);
    GStatBuf status;

    if (g_stat (rom, &status) == 0 && (newest == NULL || status.st_mtime > newest_time)) {
      g_free (newest);
      newest = g_steal_pointer (&rom);
      newest_time = status.st_mtime;
    }
  }
  return newest;
}

GBytes *
wyrm_run_build_command (const char *path, const WyrmBuildTools *tools, WyrmProgress *progress,
                        GError **error)
{
  g_autofree char *folder = g_path_get_dirname (path);
  g_autofree char *name = g_path_get_basename (path);
  g_autofree char *shown = g_filename_display_basename (path);
  const char *const argv[] = { "sh", "-c", tools->command, "sh", name, NULL };

  if (!run (argv, folder, path, progress, error))
    return NULL;

  g_autofree char *rom =
      is_set (tools->rom) ? g_canonicalize_filename (tools->rom, folder) : find_rom (path);

  if (rom != NULL)
    return wyrm_fetch_file (rom, error);
  wyrm_fail (error, WYRM_ERROR_NOT_FOUND,
             _ ("%s: the build command left no ROM that is named after the game. Say which file it "
                "writes."),
             shown);
  return NULL;
}
