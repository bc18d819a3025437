#include "cli/wyrm-cli.h"

#include "model/wyrm-io.h"

#include <glib/gstdio.h>
#include <stdio.h>

static WyrmCliSubject subject;
static char *out, *format_text;

static gboolean
choose_format (WyrmFormat *format, GError **error)
{
  const char *ids[WYRM_N_FORMATS + 1] = { NULL };
  int choice = 0;

  for (WyrmFormat each = 0; each < WYRM_N_FORMATS; each++)
    ids[each] = wyrm_format_info (each)->id;
  if (!wyrm_cli_choice ("--format", format_text, ids, &choice, error))
    return FALSE;
  *format = choice;
  if (format_text != NULL || wyrm_format_from_path (out, format))
    return TRUE;

  g_autofree char *list = g_strjoinv (", ", (char **) ids);

  return wyrm_cli_misuse (
      error, _ ("The extension of \"%s\" names no format, so add --format with one of %s"), out,
      list);
}

static gboolean
is_same_file (const char *first, const char *second)
{
  GStatBuf one, other;

  return g_stat (first, &one) == 0 && g_stat (second, &other) == 0 && one.st_dev == other.st_dev &&
         one.st_ino == other.st_ino;
}

static gboolean
run (const char *file, GError **error)
{
  WyrmExportOptions options = { 0 };

  if (out == NULL)
    return wyrm_cli_misuse (error, _ ("Name the file to write with -o"));
  if (!choose_format (&options.format, error))
    return FALSE;
  if (is_same_file (file, out))
    return wyrm_cli_misuse (error, _ ("The export would replace the document itself"));

  g_autoptr (WyrmDocument) document = wyrm_cli_open (file, &subject, &options, error);

  if (document == NULL)
    return FALSE;

  g_autoptr (GBytes) contents = wyrm_export (document, &options, error);

  if (contents == NULL)
    return wyrm_cli_blame (file, error);
  if (!g_str_equal (out, "-"))
    return wyrm_io_write (out, contents, error);
  fwrite (g_bytes_get_data (contents, NULL), 1, g_bytes_get_size (contents), stdout);
  return TRUE;
}

const WyrmCommand wyrm_command_export = {
  .name = "export",
  .arguments = N_ ("DOC -o OUT"),
  .summary = N_ ("Write a document as tables, a ROM, the ROM's source or a picture"),
  .description = N_ ("With no --format, the extension of OUT decides. A failure leaves OUT as it "
                     "was."),
  .options =
      (const GOptionEntry[]){
          { "output", 'o', 0, G_OPTION_ARG_FILENAME, &out,
            N_ ("The file to write, or - for standard output"), N_ ("OUT") },
          WYRM_CLI_OPTION ("format", &format_text, N_ ("Such as dasm, rom, rom-source or png"),
                           N_ ("FORMAT")),
          WYRM_CLI_SUBJECT_OPTIONS (subject),
          G_OPTION_ENTRY_NULL,
      },
  .run = run,
};
