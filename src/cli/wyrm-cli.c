/* Finds the command, parses its options, and turns its error into a message and a status. */
#include "cli/wyrm-cli.h"

#include <errno.h>
#include <locale.h>
#include <stdio.h>

enum { STATUS_OK, STATUS_BAD_INPUT, STATUS_BAD_USAGE };

/* meson.build lists the commands. */
#define COMMAND(name) extern const WyrmCliCommand wyrm_command_##name;
WYRM_COMMANDS
#undef COMMAND

#define COMMAND(name) &wyrm_command_##name,
static const WyrmCliCommand *const commands[] = { WYRM_COMMANDS };
#undef COMMAND

static void
print_usage (FILE *stream)
{
  fputs (_ ("Usage: wyrm-cli COMMAND [OPTION...]\n\n"
            "Works on Wyrm's Atari 2600 sprite documents with no display.\n\n"),
         stream);
  for (gsize i = 0; i < G_N_ELEMENTS (commands); i++)
    fprintf (stream, "  %-10s %s\n", commands[i]->name, _ (commands[i]->summary));
  fputs (_ ("\n“wyrm-cli COMMAND --help” lists a command's options, and “wyrm-cli --version”\n"
            "prints the version. The status is 0 on success, 1 for bad input and 2 for bad "
            "usage.\n"),
         stream);
}

static const WyrmCliCommand *
find_command (const char *name)
{
  for (gsize i = 0; i < G_N_ELEMENTS (commands); i++) {
    if (g_str_equal (commands[i]->name, name))
      return commands[i];
  }
  return NULL;
}

/* dasm's users write -DPAL=1 and -ogame.bin, which GLib takes only with a space. */
static char **
part_short_options (const GOptionEntry *options, char **argv)
{
  g_autoptr (GStrvBuilder) parted = g_strv_builder_new ();

  for (bool ended = false; *argv != NULL; argv++) {
    const char *word = *argv;

    ended |= g_str_equal (word, "--");
    for (const GOptionEntry *each = options; each->long_name != NULL && !ended; each++) {
      const char option[] = { '-', each->short_name, '\0' };

      if (each->short_name != '\0' && g_str_has_prefix (*argv, option) && (*argv)[2] != '\0') {
        g_strv_builder_add (parted, option);
        word += 2;
      }
    }
    g_strv_builder_add (parted, word);
  }
  return g_strv_builder_end (parted);
}

static gboolean
parse_and_run (const WyrmCliCommand *command, char **argv, GError **error)
{
  g_auto (GStrv) words = part_short_options (command->options, argv);
  g_autoptr (GOptionContext) context = g_option_context_new (NULL);
  g_auto (GStrv) files = NULL;
  const GOptionEntry remaining[] = {
    { G_OPTION_REMAINING, 0, 0, G_OPTION_ARG_FILENAME_ARRAY, &files, NULL, command->arguments },
    G_OPTION_ENTRY_NULL,
  };

  g_option_context_set_translation_domain (context, GETTEXT_PACKAGE);
  g_option_context_set_summary (context, command->summary);
  g_option_context_set_description (context, command->description);
  g_option_context_add_main_entries (context, command->options, GETTEXT_PACKAGE);
  g_option_context_add_main_entries (context, remaining, GETTEXT_PACKAGE);
  if (!g_option_context_parse_strv (context, &words, error))
    return FALSE;

  if (files == NULL && !command->file_is_optional)
    return wyrm_cli_misuse (error, _ ("Name the file to work on"));

  const bool has_several = files != NULL && files[1] != NULL;

  if (has_several && command->run_several == NULL)
    return wyrm_cli_misuse (error, _ ("It takes one file, but “%s” is a second"), files[1]);
  if (has_several ? !command->run_several ((const char *const *) files, error)
                  : !command->run (files ? files[0] : NULL, error))
    return FALSE;
  if (fflush (stdout) == 0 && !ferror (stdout))
    return TRUE;
  g_set_error (error, G_FILE_ERROR, G_FILE_ERROR_IO, _ ("standard output: cannot be written: %s"),
               g_strerror (errno));
  return FALSE;
}

static int
run_command (const WyrmCliCommand *command, char **argv)
{
  g_autofree char *program = g_strconcat ("wyrm-cli ", command->name, NULL);
  g_autoptr (GError) error = NULL;

  g_set_prgname (program);
  if (parse_and_run (command, argv, &error))
    return STATUS_OK;

  fflush (stdout);
  if (error->domain == G_OPTION_ERROR) {
    fprintf (stderr, _ ("%s: %s. See “%s --help”.\n"), program, error->message, program);
    return STATUS_BAD_USAGE;
  }
  fprintf (stderr, "%s\n", error->message);
  return STATUS_BAD_INPUT;
}

int
main (int argc, char **argv)
{
  setlocale (LC_ALL, "");
  setlocale (LC_NUMERIC, "C"); /* Scripts read the figures. */
  bindtextdomain (GETTEXT_PACKAGE, WYRM_LOCALEDIR);
  bind_textdomain_codeset (GETTEXT_PACKAGE, "UTF-8");
  textdomain (GETTEXT_PACKAGE);

  if (argc < 2) {
    print_usage (stderr);
    return STATUS_BAD_USAGE;
  }
  if (g_strv_contains ((const char *const[]){ "--help", "-h", "help", NULL }, argv[1])) {
    print_usage (stdout);
    return STATUS_OK;
  }
  if (g_str_equal (argv[1], "--version")) {
    puts ("wyrm-cli " WYRM_VERSION);
    return STATUS_OK;
  }

  const WyrmCliCommand *command = find_command (argv[1]);

  if (command == NULL) {
    fprintf (stderr, _ ("wyrm-cli: There is no command “%s”. See “wyrm-cli --help”.\n"), argv[1]);
    return STATUS_BAD_USAGE;
  }
  return run_command (command, argv + 1);
}
