/* What every import shares: the options, the choice of importer, the report and the saving. */
#include "cli/wyrm-cli-import-picture.h"
#include "cli/wyrm-cli-import-source.h"
#include "model/wyrm-file.h"
#include "model/wyrm-io.h"

#include <stdio.h>

static char *out, *tv_text, *width_text, *players_text, *fields_text;
static WyrmCliPicture picture_texts;
static WyrmCliSource source_texts;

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

/* Options that were not typed stay 0, so that the importer reads or guesses them. */
static gboolean
parse_settings (const WyrmPictureOptions *options, WyrmTableImportOptions *settings, GError **error)
{
  *settings = (WyrmTableImportOptions){
    .frame_height = options->frame_height,
    .canvas_width = options->frame_width,
    .row_scanlines = picture_texts.scanlines != NULL ? options->row_scanlines : 0,
    .pixel_width = width_text != NULL ? options->pixel_width : 0,
    .has_tv = tv_text != NULL,
    .tv = options->tv,
  };
  return wyrm_cli_source_parse (&source_texts, settings, error);
}

static void
print_notes (const char *file, const GPtrArray *notes)
{
  g_autofree char *name = g_filename_display_name (file);

  for (guint i = 0; i < notes->len; i++) {
    const char *note = notes->pdata[i];
    const bool has_place = g_str_has_prefix (note, name) && note[strlen (name)] == ':';

    fprintf (stderr, "%s%s%s\n", has_place ? "" : name, has_place ? "" : ": ", note);
  }
}

/* Takes the import, which is NULL after an error. */
static gboolean
save (const char *file, WyrmImport *taken, char *(*summarise) (const WyrmImport *), GError **error)
{
  g_autoptr (WyrmImport) import = taken;

  if (import == NULL || !wyrm_document_save (import->document, out, error))
    return FALSE;

  g_autofree char *name = g_filename_display_name (file);
  g_autofree char *summary = summarise (import);

  print_notes (file, import->notes);
  printf ("%s: %s\n", name, summary);
  return TRUE;
}

static gboolean
run_on_source (const char *file, GBytes *contents, const WyrmPictureOptions *options,
               const WyrmTableImportOptions *settings, GError **error)
{
  const WyrmCliPicture *typed = &picture_texts;

  if (typed->gap || typed->crop || typed->scale || typed->background || typed->tones ||
      (fields_text != NULL && options->n_fields > 1))
    return wyrm_cli_misuse (
        error, _ ("--gap, --crop, --scale, --background, --tones and --fields are for pictures"));
  if (settings->canvas_width > WYRM_MAX_CANVAS_WIDTH || settings->frame_height > WYRM_MAX_SCANLINES)
    return wyrm_cli_misuse (error, _ ("--frame-size is at most %dx%d for tables"),
                            WYRM_MAX_CANVAS_WIDTH, WYRM_MAX_SCANLINES);

  g_autoptr (WyrmSource) source = wyrm_cli_source_read (&source_texts, file, contents, error);
  const bool in_pairs = players_text != NULL && options->n_players > 1;

  if (source != NULL && source_texts.list) {
    print_notes (file, source->notes);
    wyrm_cli_source_list (source);
    return TRUE;
  }
  return source != NULL &&
         save (file, wyrm_cli_source_import (&source_texts, source, *settings, in_pairs, error),
               wyrm_table_import_summary, error);
}

static gboolean
run (const char *file, GError **error)
{
  WyrmPictureOptions options;
  WyrmTableImportOptions settings;

  if (out == NULL && !source_texts.list)
    return wyrm_cli_misuse (error, _ ("Name the file to write with -o"));
  if (g_strcmp0 (out, "-") == 0)
    return wyrm_cli_misuse (error, _ ("A document is written to a file, so -o cannot be -"));
  if (!parse_options (&options, error) || !parse_settings (&options, &settings, error))
    return FALSE;
  if (out != NULL && wyrm_io_is_same_file (file, out))
    return wyrm_cli_misuse (error, _ ("The document would replace the file that it comes from"));

  g_autoptr (GBytes) contents = wyrm_io_read (file, error);

  if (contents == NULL)
    return FALSE;
  if (!wyrm_image_sequence_recognise (contents, file))
    return run_on_source (file, contents, &options, &settings, error);
  if (wyrm_cli_source_is_used (&source_texts))
    return wyrm_cli_misuse (
        error, _ ("This is a picture, but --list, --label and their like are for tables"));
  return save (file, wyrm_cli_picture_import (file, contents, &options, error),
               wyrm_picture_summary, error);
}

const WyrmCliCommand wyrm_command_import = {
  .name = "import",
  .arguments = N_ ("FILE -o DOC"),
  .summary = N_ ("Make a document from pictures, or from the tables in a source file"),
  .description = N_ ("It reads PNG, GIF, Aseprite sheets, dasm, batari Basic and .spe files. One "
                     "pixel is one colour clock unless --scale says otherwise. With no --label, it "
                     "takes the tables that look like sprites. A failure leaves DOC as it was."),
  .options =
      (const GOptionEntry[]){
          { "output", 'o', 0, G_OPTION_ARG_FILENAME, &out, N_ ("The document to write"),
            N_ ("DOC") },
          WYRM_CLI_TV_OPTION (&tv_text),
          WYRM_CLI_OPTION ("width", &width_text, N_ ("Colour clocks for each bit: 1, 2 or 4"),
                           N_ ("N")),
          WYRM_CLI_OPTION ("players", &players_text, N_ ("1 or 2"), N_ ("N")),
          WYRM_CLI_OPTION ("fields", &fields_text, N_ ("1, or 2 for flicker"), N_ ("N")),
          WYRM_CLI_PICTURE_OPTIONS (picture_texts),
          WYRM_CLI_SOURCE_OPTIONS (source_texts),
          G_OPTION_ENTRY_NULL,
      },
  .run = run,
};
