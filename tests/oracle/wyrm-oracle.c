#include "tests/oracle/wyrm-oracle.h"

#include <glib/gstdio.h>
#include <string.h>

typedef char Folder;

static void
remove_folder (Folder *folder)
{
  g_autoptr (GDir) dir = g_dir_open (folder, 0, NULL);

  for (const char *name; (name = g_dir_read_name (dir)) != NULL;) {
    g_autofree char *path = g_build_filename (folder, name, NULL);
    g_remove (path);
  }
  g_rmdir (folder);
  g_free (folder);
}

G_DEFINE_AUTOPTR_CLEANUP_FUNC (Folder, remove_folder)

/* A new temporary folder with one file in it. */
static Folder *
folder_new (const char *name, const void *data, gsize size)
{
  g_autoptr (GError) error = NULL;
  Folder *folder = g_dir_make_tmp ("wyrm-oracle-XXXXXX", &error);
  g_assert_no_error (error);

  g_autofree char *path = g_build_filename (folder, name, NULL);
  g_file_set_contents_full (path, data, (gssize) size, G_FILE_SET_CONTENTS_NONE, 0600, &error);
  g_assert_no_error (error);
  return folder;
}

static GBytes *
folder_read (const Folder *folder, const char *name, GError **error)
{
  g_autofree char *path = g_build_filename (folder, name, NULL);
  char *data = NULL;
  gsize size = 0;

  return g_file_get_contents (path, &data, &size, error) ? g_bytes_new_take (data, size) : NULL;
}

/* Returns the standard output of a command that succeeded. */
static char *
run (const Folder *folder, GStrvBuilder *command, GError **error)
{
  g_auto (GStrv) argv = g_strv_builder_end (command);
  g_autofree char *out = NULL;
  g_autofree char *err = NULL;
  int status = 0;

  if (!g_spawn_sync (folder, argv, NULL, G_SPAWN_SEARCH_PATH, NULL, NULL, &out, &err, &status,
                     error))
    return NULL;
  if (!g_spawn_check_wait_status (status, error)) {
    g_prefix_error (error, "%s%s", out, err);
    return NULL;
  }
  return g_steal_pointer (&out);
}

GBytes *
wyrm_oracle_assemble (const char *source, const char *const *defines, GError **error)
{
  g_autoptr (Folder) folder = folder_new ("source.asm", source, strlen (source));
  g_autoptr (GStrvBuilder) command = g_strv_builder_new ();

  g_strv_builder_add_many (command, "dasm", "source.asm", "-f3", "-orom.bin", NULL);
  for (; defines != NULL && *defines != NULL; defines++) {
    g_autofree char *option = g_strconcat ("-D", *defines, NULL);
    g_strv_builder_add (command, option);
  }

  g_autofree char *out = run (folder, command, error);
  if (out == NULL)
    return NULL;
  /* dasm exits with 0 after some of its errors. */
  if (strstr (out, "error:") != NULL) {
    g_set_error_literal (error, G_SPAWN_ERROR, G_SPAWN_ERROR_FAILED, out);
    return NULL;
  }
  return folder_read (folder, "rom.bin", error);
}

bool
wyrm_oracle_require_stella (void)
{
  static char *help;

  /* With no home, Stella cannot touch the user's settings. */
  if (help == NULL && !g_spawn_command_line_sync ("env HOME=/dev/null XDG_CONFIG_HOME=/dev/null "
                                                  "SDL_VIDEODRIVER=dummy SDL_AUDIODRIVER=dummy "
                                                  "stella -help",
                                                  &help, NULL, NULL, NULL))
    help = g_strdup ("");
  if (strstr (help, "Stella version 6.7") != NULL)
    return true;
  g_test_skip ("needs Stella 6.7, the only version whose state files stella-frames can read");
  return false;
}

char *
wyrm_oracle_stella_cart (GBytes *rom)
{
  g_autoptr (Folder) folder =
      folder_new ("rom.bin", g_bytes_get_data (rom, NULL), g_bytes_get_size (rom));
  g_autoptr (GStrvBuilder) command = g_strv_builder_new ();

  g_strv_builder_add_many (command, "env", "HOME=/dev/null", "XDG_CONFIG_HOME=/dev/null",
                           "SDL_VIDEODRIVER=dummy", "SDL_AUDIODRIVER=dummy", "stella", "-rominfo",
                           "rom.bin", NULL);

  g_autoptr (GError) error = NULL;
  g_autofree char *out = run (folder, command, &error);

  if (out == NULL)
    g_error ("%s", error->message);

  const char *type = strstr (out, "Bankswitch Type: ") + strlen ("Bankswitch Type: ");

  return g_strndup (type, strcspn (type, "* "));
}

static void
add_number (GStrvBuilder *command, const char *option, int number)
{
  g_autofree char *text = g_strdup_printf ("%s=%d", option, number);
  g_strv_builder_add (command, text);
}

static void
add_options (GStrvBuilder *command, const WyrmOracleOptions *options)
{
  g_autofree char *cart = g_strconcat ("--set=bs=", wyrm_cart_type_name (options->cart), NULL);

  g_strv_builder_add (command, cart);
  if (options->tv != NULL)
    g_strv_builder_add_many (command, "--tv", options->tv, NULL);
  if (options->first != 0)
    add_number (command, "--first", options->first);
  if (options->count != 0)
    add_number (command, "--count", options->count);
  if (options->color_loss)
    g_strv_builder_add (command, "--colour-loss");
  if (options->hostile)
    g_strv_builder_add_many (command, "--set=dev.ramrandom=1", "--set=dev.cpurandom=SAXYP",
                             "--set=dev.tiarandom=1", "--set=dev.bankrandom=1",
                             "--set=dev.tiadriven=1", NULL);
  for (uint32_t input = 1; input != 0; input <<= 1)
    if (options->inputs & input)
      g_strv_builder_add_many (command, "--hold", wyrm_input_name (input), NULL);
}

/* What follows "NAME=" in a line that stella-frames printed. */
static const char *
field (const char *line, const char *name)
{
  const char *found = strstr (line, name);

  g_assert_nonnull (found);
  return found + strlen (name) + 1;
}

static guint64
number_field (const char *line, const char *name)
{
  return g_ascii_strtoull (field (line, name), NULL, 10);
}

static WyrmOracleFrame *
read_frame (const Folder *folder, const char *line)
{
  WyrmOracleFrame *result = g_new0 (WyrmOracleFrame, 1);
  WyrmVideoFrame *frame = &result->frame;
  const char *hex = field (line, " ram");

  frame->number = number_field (line, "frame");
  frame->scanlines = (int) number_field (line, "scanlines");
  frame->row0 = (int) number_field (line, "row0");
  frame->rows = (int) number_field (line, "rows");
  frame->cycles = number_field (line, "cycles");
  for (int i = 0; i < WYRM_RAM_SIZE; i++, hex += 2)
    result->ram[i] = g_ascii_xdigit_value (hex[0]) * 16 + g_ascii_xdigit_value (hex[1]);

  g_autoptr (GError) error = NULL;
  g_autoptr (GBytes) file = folder_read (folder, field (line, "file"), &error);
  const gsize n_pixels = (gsize) frame->rows * WYRM_VIDEO_WIDTH;
  gsize size = 0;

  g_assert_no_error (error);
  g_assert_cmpint (frame->rows, <=, WYRM_VIDEO_MAX_ROWS);
  const uint8_t *pgm = g_bytes_get_data (file, &size);
  memcpy (frame->pixels, pgm + size - n_pixels, n_pixels);
  return result;
}

GPtrArray *
wyrm_oracle_run_stella (GBytes *rom, const WyrmOracleOptions *options, GError **error)
{
  g_autoptr (Folder) folder =
      folder_new ("rom.bin", g_bytes_get_data (rom, NULL), g_bytes_get_size (rom));
  g_autoptr (GStrvBuilder) command = g_strv_builder_new ();

  g_strv_builder_add_many (command, WYRM_PYTHON, WYRM_STELLA_FRAMES, "rom.bin", "--ram", NULL);
  add_options (command, options);

  g_autofree char *out = run (folder, command, error);
  if (out == NULL)
    return NULL;

  g_auto (GStrv) lines = g_strsplit (g_strchomp (out), "\n", -1);
  GPtrArray *frames = g_ptr_array_new_with_free_func (g_free);

  for (char **line = lines; *line != NULL; line++)
    g_ptr_array_add (frames, read_frame (folder, *line));
  return frames;
}
