/* What every import shares: the options, the choice of importer, the report and the saving. */
#include "cli/wyrm-cli-import-picture.h"
#include "model/wyrm-file.h"
#include "model/wyrm-io.h"

#include <stdio.h>

static char *out, *tv_text, *width_text, *players_text, *fields_text;
static WyrmCliPicture picture_texts;

static gboolean
parse_options (WyrmPictureOptions *options, GError **error)
{
  int doublings = 1;

  wyrm_picture_options_init (options);
  if (!wyrm_cli_choice ("--width", width_text, (const char *[]){ "1", "2", "4", NULL }, &doublings,
                        error))
    return FALSE;
  options->pixel_width = 1 << doublings;
  return wyrm_cli_tv (tv_text, &options->tv, error) &&
         wyrm_cli_number ("--players", players_text, 1, WYRM_MAX_PLAYERS, &options->n_players,
                          error) &&
         wyrm_cli_number ("--fields", fields_text, 1, WYRM_MAX_FIELDS, &options->n_fields, error) &&
         wyrm_cli_picture_parse (&picture_texts, options, error);
}

static void
report (const char *file, const WyrmImport *import, const char *summary)
{
  g_autofree char *name = g_filename_display_name (file);

  for (guint i = 0; i < import->notes->len; i++)
    fprintf (stderr, "%s: %s\n", name, (const char *) import->notes->pdata[i]);
  printf ("%s: %s\n", name, summary);
}

static gboolean
run (const char *file, GError **error)
{
  WyrmPictureOptions options;

  if (out == NULL)
    return wyrm_cli_misuse (error, _ ("Name the file to write with -o"));
  if (!parse_options (&options, error))
    return FALSE;
  if (wyrm_io_is_same_file (file, out))
    return wyrm_cli_misuse (error, _ ("The document would replace the file that it comes from"));

  g_autoptr (GBytes) contents = wyrm_io_read (file, error);
  g_autoptr (WyrmImport) import =
      contents ? wyrm_cli_picture_import (file, contents, &options, error) : NULL;

  if (import == NULL || !wyrm_document_save (import->document, out, error))
    return FALSE;

  g_autofree char *summary = wyrm_picture_summary (import);

  report (file, import, summary);
  return TRUE;
}

const WyrmCommand wyrm_command_import = {
  .name = "import",
  .arguments = N_ ("FILE -o DOC"),
  .summary = N_ ("Make a document from a PNG, a GIF or an Aseprite sheet"),
  .description = N_ ("One pixel is one color clock unless --scale says otherwise. A failure leaves "
                     "DOC as it was."),
  .options =
      (const GOptionEntry[]){
          { "output", 'o', 0, G_OPTION_ARG_FILENAME, &out, N_ ("The document to write"),
            N_ ("DOC") },
          WYRM_CLI_TV_OPTION (&tv_text),
          WYRM_CLI_OPTION ("width", &width_text, N_ ("Color clocks for each bit: 1, 2 or 4"),
                           N_ ("N")),
          WYRM_CLI_OPTION ("players", &players_text, N_ ("1 or 2"), N_ ("N")),
          WYRM_CLI_OPTION ("fields", &fields_text, N_ ("1, or 2 for flicker"), N_ ("N")),
          WYRM_CLI_PICTURE_OPTIONS (picture_texts),
          G_OPTION_ENTRY_NULL,
      },
  .run = run,
};
