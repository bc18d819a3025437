/* What every import shares: the options, the choice of importer, the report and the saving. */
#include "cli/wyrm-cli-import-picture.h"
#include "cli/wyrm-cli-import-source.h"
#include "cli/wyrm-cli-output.h"
#include "model/wyrm-io.h"

#include <stdio.h>

static char *out, *tv_text, *width_text, *players_text, *fields_text, *kind_text, *rules_text,
    *sprite_name;
static WyrmCliPicture picture_texts;
static WyrmCliSource source_texts;

static char
    *endangered; /* a file that was read for the import, and that the document would replace */

static GBytes *
fetch (const char *path, GError **error)
{
  if (out != NULL && endangered == NULL && wyrm_io_is_same_file (path, out))
    endangered = g_filename_display_name (path);
  return wyrm_fetch_file (path, error);
}

static gboolean
parse_target (WyrmImportTarget *target, GError **error)
{
  g_autoptr (GError) cause = NULL;
  int kind = WYRM_KIND_PLAYERS;

  if (!wyrm_cli_choice ("--kind", kind_text, wyrm_kind_ids, &kind, error))
    return FALSE;
  *target = (WyrmImportTarget){ .has_kind = kind_text != NULL, .kind = kind };
  if (rules_text != NULL &&
      !wyrm_rules_parse (&target->rules, &target->given_rules, rules_text, &cause))
    return wyrm_cli_misuse (error, "--rules: %s", cause->message);
  for (WyrmRule rule = 0; rule < WYRM_N_RULES; rule++) {
    if (!(target->given_rules >> rule & 1) || wyrm_kind_has_rule (target->kind, rule))
      continue;
    if (target->has_kind || !wyrm_kind_has_rule (WYRM_KIND_PLAYFIELD, rule))
      return wyrm_cli_misuse (error, _ ("The kind “%s” has no rule “%s”"),
                              wyrm_kind_ids[target->kind], wyrm_rules[rule].id);
    target->has_kind = true;
    target->kind = WYRM_KIND_PLAYFIELD;
  }
  return TRUE;
}

/* Options that were not typed stay 0, so that the importer reads or guesses them. */
static gboolean
parse_options (WyrmPictureOptions *options, GError **error)
{
  int doublings = -1;

  wyrm_picture_options_init (options);
  if (!wyrm_cli_choice ("--width", width_text, (const char *[]){ "1", "2", "4", NULL }, &doublings,
                        error))
    return FALSE;
  options->pixel_width = doublings >= 0 ? 1 << doublings : 0;
  options->is_for_script = true;
  return parse_target (&options->target, error) && wyrm_cli_tv (tv_text, &options->tv, error) &&
         wyrm_cli_number ("--players", players_text, 1, WYRM_MAX_PLAYERS, &options->n_players,
                          error) &&
         wyrm_cli_number ("--fields", fields_text, 1, WYRM_MAX_FIELDS, &options->n_fields, error) &&
         wyrm_cli_picture_parse (&picture_texts, options, error);
}

static gboolean
parse_settings (const WyrmPictureOptions *options, WyrmTableImportOptions *settings, GError **error)
{
  *settings = (WyrmTableImportOptions){
    .frame_height = options->frame_height,
    .canvas_width = options->frame_width,
    .row_scanlines = options->row_scanlines,
    .pixel_width = options->pixel_width,
    .has_tv = tv_text != NULL,
    .tv = options->tv,
    .target = options->target,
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

/* Several sprites keep their own names, after the one that was given. */
static void
rename_sprites (WyrmDocument *document)
{
  g_autofree char *given = g_utf8_make_valid (sprite_name, -1);

  for (guint i = 0; i < document->sprites->len; i++) {
    WyrmSprite *sprite = wyrm_document_sprite (document, i);
    g_autofree char *old = sprite->name;

    sprite->name =
        document->sprites->len == 1 ? g_strdup (given) : g_strjoin (" ", given, old, NULL);
  }
}

/* An export by Wyrm says how its tables are to be read. */
static void
warn_of_unused_options (void)
{
  const struct {
    const char *name;
    const void *value;
  } options[] = {
    { "--width", width_text },
    { "--players", players_text },
    { "--kind", kind_text },
    { "--rules", rules_text },
    { "--frame-size", picture_texts.frame_size },
    { "--scanlines", picture_texts.scanlines },
    { "--order", source_texts.order },
    { "--packing", source_texts.packing },
    { "--shift-row", source_texts.shift_row },
    { "--distance", source_texts.distance },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (options); i++) {
    if (options[i].value != NULL)
      wyrm_cli_warn (_ ("%s does not apply to a sprite that Wyrm exported"), options[i].name);
  }
  for (int i = 1; i < WYRM_MAX_PLAYERS * WYRM_N_TABLE_ROLES; i++) {
    const int player = i / WYRM_N_TABLE_ROLES, role = i % WYRM_N_TABLE_ROLES;

    if (source_texts.labels[player][role] != NULL)
      wyrm_cli_warn (_ ("%s does not apply to a sprite that Wyrm exported"),
                     wyrm_cli_label_options[player][role]);
  }
}

/* Takes the import, which is NULL after an error. */
static gboolean
save (const char *file, WyrmImport *taken, char *(*summarise) (const WyrmImport *), GError **error)
{
  g_autoptr (WyrmImport) import = taken;

  if (import == NULL)
    return FALSE;
  if (endangered != NULL)
    return wyrm_cli_misuse (error, _ ("The document would replace “%s”, which it comes from"),
                            endangered);
  if (sprite_name != NULL)
    rename_sprites (import->document);
  if (!wyrm_cli_save (import->document, out, NULL, NULL, error))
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
      typed->palette || typed->remaps || options->n_fields > 1)
    return wyrm_cli_misuse (error, _ ("--gap, --crop, --scale, --background, --tones, --palette, "
                                      "--remap and --fields are for pictures"));
  if (settings->canvas_width > WYRM_MAX_CANVAS_WIDTH || settings->frame_height > WYRM_MAX_SCANLINES)
    return wyrm_cli_misuse (error, _ ("--frame-size is at most %dx%d for tables"),
                            WYRM_MAX_CANVAS_WIDTH, WYRM_MAX_SCANLINES);

  g_autoptr (WyrmSource) source =
      wyrm_cli_source_read (&source_texts, file, contents, fetch, error);
  const bool in_pairs = options->n_players > 1;

  if (source != NULL && source_texts.list) {
    if (out != NULL)
      wyrm_cli_warn (_ ("-o does not apply with --list, which writes nothing"));
    print_notes (file, source->notes);
    wyrm_cli_source_list (source);
    return TRUE;
  }

  WyrmImport *import =
      source != NULL ? wyrm_cli_source_import (&source_texts, source, *settings, in_pairs, error)
                     : NULL;

  if (import != NULL && import->has_exports)
    warn_of_unused_options ();
  if (import != NULL && source->is_game && source->exported == NULL)
    wyrm_note (import->notes, "%s",
               _ ("This is a whole game. “wyrm-cli link” runs it and guesses nothing."));
  return save (file, import, wyrm_table_import_summary, error);
}

/* contents is NULL where there are several files. */
static gboolean
run_on_pictures (const char *const *files, GBytes *contents, WyrmPictureOptions *options,
                 GError **error)
{
  if (wyrm_cli_source_is_used (&source_texts))
    return wyrm_cli_misuse (
        error, _ ("This is a picture, but --list, --label and their like are for tables"));
  if (picture_texts.palette != NULL && wyrm_io_is_same_file (picture_texts.palette, out))
    endangered = g_filename_display_name (out);
  if (!wyrm_cli_picture_load_palette (&picture_texts, tv_text != NULL, options, error))
    return FALSE;

  g_autoptr (WyrmImageSequence) images =
      contents != NULL ? wyrm_image_sequence_read (contents, files[0], fetch, NULL, error)
                       : wyrm_image_sequence_read_files (files, fetch, NULL, error);
  WyrmImport *import =
      images != NULL ? wyrm_import_picture (images, options, NULL, NULL, error) : NULL;

  if (import != NULL && tv_text == NULL && options->tv != WYRM_TV_NTSC)
    wyrm_note (import->notes, _ ("The colours are %s, as the palette's are. --tv overrides that."),
               wyrm_tv_info (options->tv)->name);
  return save (files[0], import, wyrm_picture_summary, error);
}

static gboolean
run_several (const char *const *files, GError **error)
{
  WyrmPictureOptions options;
  WyrmTableImportOptions settings;

  if (out == NULL && !source_texts.list)
    return wyrm_cli_misuse (error, _ ("Name the file to write with -o"));
  if (g_strcmp0 (out, "-") == 0)
    return wyrm_cli_misuse (error, _ ("A document is written to a file, so -o cannot be -"));
  if (!parse_options (&options, error) || !parse_settings (&options, &settings, error))
    return FALSE;
  if (out != NULL && wyrm_io_is_same_file (files[0], out))
    return wyrm_cli_misuse (error, _ ("The document would replace the file that it comes from"));

  g_autoptr (GBytes) contents = wyrm_io_read (files[0], error);

  if (contents == NULL)
    return FALSE;
  if (wyrm_image_sequence_recognise (contents, files[0]))
    return run_on_pictures (files, files[1] == NULL ? contents : NULL, &options, error);
  if (files[1] != NULL)
    return wyrm_cli_misuse (error, _ ("It takes one source file, but “%s” is a second"), files[1]);
  return run_on_source (files[0], contents, &options, &settings, error);
}

static gboolean
run (const char *file, GError **error)
{
  return run_several ((const char *[]){ file, NULL }, error);
}

const WyrmCliCommand wyrm_command_import = {
  .name = "import",
  .arguments = N_ ("FILE… -o DOC"),
  .summary = N_ ("Make a document from pictures, or from the tables in a source file"),
  .description =
      N_ ("It reads PNG, GIF, BMP, Aseprite's files and sheets, dasm, batari Basic, C and .spe "
          "files. Several pictures are the frames of one sprite. With no --label, it takes the "
          "tables that look like sprites. Each guess is stated. A failure leaves DOC as it was."),
  .options =
      (const GOptionEntry[]){
          { "output", 'o', 0, G_OPTION_ARG_FILENAME, &out, N_ ("The document to write"),
            N_ ("DOC") },
          WYRM_CLI_TV_OPTION (&tv_text),
          WYRM_CLI_OPTION ("kind", &kind_text, N_ ("players, wide (48 pixels) or playfield"),
                           N_ ("KIND")),
          WYRM_CLI_OPTION ("rules", &rules_text,
                           N_ ("What may vary, such as shifts=none,colors=player"),
                           N_ ("KEY=VALUE,…")),
          WYRM_CLI_OPTION ("name", &sprite_name, N_ ("The sprite's name"), N_ ("NAME")),
          WYRM_CLI_OPTION ("width", &width_text, N_ ("Colour clocks for each bit: 1, 2 or 4"),
                           N_ ("N")),
          WYRM_CLI_OPTION ("players", &players_text, N_ ("1 or 2"), N_ ("N")),
          WYRM_CLI_OPTION ("fields", &fields_text, N_ ("1, or 2 for flicker"), N_ ("N")),
          WYRM_CLI_PICTURE_OPTIONS (picture_texts),
          WYRM_CLI_SOURCE_OPTIONS (source_texts),
          G_OPTION_ENTRY_NULL,
      },
  .run = run,
  .run_several = run_several,
};
