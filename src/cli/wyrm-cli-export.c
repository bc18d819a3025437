#include "cli/wyrm-cli.h"

#include "cli/wyrm-cli-output.h"
#include "export/image/wyrm-screen-gif.h"
#include "model/wyrm-error.h"
#include "model/wyrm-io.h"

static WyrmCliSubject subject;
static char *out, *format_text, *clip_name, *scale_text, *flicker_text, *frames_text;
static char **layout_texts;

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
      error, _ ("The extension of “%s” names no format, so add --format with one of %s"), out,
      list);
}

static gboolean
choose_animation (WyrmExportOptions *options, GError **error)
{
  const bool is_animation = wyrm_format_info (options->format)->is_animation;
  int raw = 0;

  if (!is_animation && (scale_text != NULL || flicker_text != NULL))
    return wyrm_cli_misuse (error, _ ("--scale and --flicker need --format gif or sheet"));
  if (!wyrm_format_takes_clip (options->format) && clip_name != NULL)
    return wyrm_cli_misuse (
        error, _ ("--clip needs --format dasm, ca65, c, bb, bb-demo, titlescreen, gif or sheet"));
  if (frames_text != NULL && (options->format != WYRM_FORMAT_GIF || subject.scene == NULL))
    return wyrm_cli_misuse (error, _ ("--frames needs --format gif and --scene"));
  if (clip_name != NULL && options->format == WYRM_FORMAT_GIF && subject.scene != NULL)
    return wyrm_cli_misuse (error,
                            _ ("--clip does not go with --scene, whose objects have their own"));
  if (!wyrm_cli_number ("--frames", frames_text, 1, WYRM_MAX_GIF_FRAMES,
                        &options->animation.n_frames, error) ||
      !wyrm_cli_choice ("--flicker", flicker_text, (const char *[]){ "mixed", "raw", NULL }, &raw,
                        error))
    return FALSE;
  options->animation.raw = raw;
  return wyrm_cli_number ("--scale", scale_text, 1, WYRM_MAX_SCALE, &options->animation.scale,
                          error);
}

static gboolean
choose_clip (const WyrmDocument *document, WyrmExportOptions *options, GError **error)
{
  const WyrmSprite *sprite = wyrm_export_sprite (document, options);
  g_autoptr (GString) names = g_string_new (NULL);

  for (guint i = 0; i < sprite->clips->len; i++) {
    const WyrmClip *clip = wyrm_sprite_clip (sprite, i);

    if (g_str_equal (clip->name, clip_name)) {
      options->animation.clip = clip->id;
      return TRUE;
    }
    g_string_append_printf (names, "%s“%s”", i > 0 ? ", " : "", clip->name);
  }

  g_autofree char *shown = g_utf8_make_valid (clip_name, -1);

  return wyrm_fail (error, WYRM_ERROR_NOT_FOUND, _ ("sprite “%s” has no clip “%s”; it has %s"),
                    sprite->name, shown, names->str);
}

/* setting is spelled as in an export's wyrm-layout line: "key=value". */
static gboolean
apply_setting (WyrmLayout *layout, const char *setting, GError **error)
{
  const char *ids[WYRM_N_LAYOUT_KEYS + WYRM_N_LAYOUT_TEXTS + 1] = { NULL };
  g_autoptr (GError) why = NULL;
  g_autofree char *id = g_strndup (setting, strcspn (setting, "="));
  const char *text = setting + strlen (id) + (strchr (setting, '=') != NULL);
  int key = 0, value = 0;

  for (WyrmLayoutKey each = 0; each < WYRM_N_LAYOUT_KEYS; each++)
    ids[each] = wyrm_layout_keys[each].id;
  for (WyrmLayoutText each = 0; each < WYRM_N_LAYOUT_TEXTS; each++)
    ids[WYRM_N_LAYOUT_KEYS + each] = wyrm_layout_texts[each].id;
  if (!wyrm_cli_choice ("--layout", id, ids, &key, error))
    return FALSE;
  if (key >= WYRM_N_LAYOUT_KEYS)
    return wyrm_layout_set_text (layout, key - WYRM_N_LAYOUT_KEYS, text, &why) ||
           wyrm_cli_misuse (error, "%s", why->message);

  const WyrmLayoutKeyInfo *info = &wyrm_layout_keys[key];
  const char *const *choices =
      info->choices[0] != NULL ? info->choices : (const char *[]){ "false", "true", NULL };

  if (info->choices[0] != NULL || info->most == 1
          ? !wyrm_cli_choice (info->id, text, choices, &value, error)
          : !wyrm_cli_number (info->id, text, 0, info->most, &value, error))
    return FALSE;
  wyrm_layout_set (layout, key, value);
  if (wyrm_layout_get (layout, key) != value)
    return wyrm_cli_misuse (error, _ ("The preset fixes %s; add preset=none to change it"),
                            info->id);
  return TRUE;
}

/* The preset goes first, so that one that would undo another setting is always refused. */
static gboolean
choose_layout (WyrmLayout *layout, WyrmFormat format, GError **error)
{
  g_autofree char *text = g_strjoinv (",", layout_texts);
  g_auto (GStrv) settings = g_strsplit (text, ",", -1);

  if (!wyrm_format_has_layout (format))
    return wyrm_cli_misuse (error, _ ("--layout needs --format dasm, ca65, c, bb or bb-demo"));
  for (int pass = 0; pass < 2; pass++) {
    for (char **setting = settings; *setting != NULL; setting++) {
      const bool is_preset = g_ascii_strncasecmp (g_strstrip (*setting), "preset=", 7) == 0;

      if (is_preset == (pass == 0) && !apply_setting (layout, *setting, error))
        return FALSE;
    }
  }
  return TRUE;
}

static gboolean
run (const char *file, GError **error)
{
  g_autoptr (GPtrArray) warnings = g_ptr_array_new_with_free_func (g_free);
  WyrmExportOptions options = { .warnings = warnings };

  if (out == NULL)
    return wyrm_cli_misuse (error, _ ("Name the file to write with -o"));
  if (!choose_format (&options.format, error) || !choose_animation (&options, error))
    return FALSE;
  if (wyrm_io_is_same_file (file, out))
    return wyrm_cli_misuse (error, _ ("The export would replace the document itself"));

  g_autoptr (WyrmDocument) document = wyrm_cli_open (file, &subject, &options, error);

  if (document == NULL ||
      (layout_texts != NULL && !choose_layout (&document->layout, options.format, error)))
    return FALSE;
  if (clip_name != NULL && options.sprite == 0 && document->sprites->len > 1 &&
      wyrm_format_holds_all (options.format))
    return wyrm_cli_misuse (error,
                            _ ("The document has several sprites, so --clip needs --sprite"));
  if (clip_name != NULL && !choose_clip (document, &options, error))
    return wyrm_cli_blame (file, error);

  g_autoptr (GBytes) contents = wyrm_export (document, &options, error);

  if (contents == NULL)
    return wyrm_cli_blame (file, error);
  wyrm_cli_warn_of_subject (&subject, document, &options);
  for (guint i = 0; i < warnings->len; i++)
    wyrm_cli_warn ("%s", (const char *) warnings->pdata[i]);
  return wyrm_cli_write (out, contents, error);
}

const WyrmCliCommand wyrm_command_export = {
  .name = "export",
  .arguments = N_ ("DOC -o OUT"),
  .summary = N_ ("Write a document as tables, a ROM, the ROM's source or a picture"),
  .description = N_ ("With no --format, the extension of OUT decides. A failure leaves OUT as it "
                     "was."),
  .options =
      (const GOptionEntry[]){
          { "output", 'o', 0, G_OPTION_ARG_FILENAME, &out,
            N_ ("The file to write, or - for standard output"), N_ ("OUT") },
          WYRM_CLI_OPTION ("format", &format_text,
                           N_ ("Such as dasm, ca65, bb, rom, rom-source or png"), N_ ("FORMAT")),
          WYRM_CLI_SUBJECT_OPTIONS (subject),
          WYRM_CLI_OPTION ("clip", &clip_name,
                           N_ ("The clip for a gif or a sheet, or the only one in tables"),
                           N_ ("NAME")),
          WYRM_CLI_LIST_OPTION ("layout", 0, &layout_texts,
                                N_ ("Override the document's layout of tables"),
                                N_ ("KEY=VALUE,...")),
          WYRM_CLI_OPTION ("scale", &scale_text,
                           N_ ("Pixels for each scanline in a gif or a sheet, 1 to 16"), N_ ("N")),
          WYRM_CLI_OPTION ("flicker", &flicker_text,
                           N_ ("Flicker in a gif or a sheet: raw or mixed"), N_ ("HOW")),
          WYRM_CLI_OPTION ("frames", &frames_text, N_ ("TV frames in a scene's gif (default 300)"),
                           N_ ("N")),
          G_OPTION_ENTRY_NULL,
      },
  .run = run,
};
