#include "cli/wyrm-cli-game.h"

#include "app/game/watch/wyrm-seen-sprite.h"
#include "app/game/wyrm-patch.h"
#include "app/game/wyrm-survey.h"
#include "cli/wyrm-cli-output.h"
#include "model/wyrm-error.h"
#include "model/wyrm-io.h"

#include <jansson.h>
#include <stdio.h>

enum { MAX_FRAMES = 1000000 };

static WyrmCliTools tools;
static char *output, *frames_text, *input, *tv_text, *cart_text;
static char **folders, **definitions;
static gboolean as_json, takes_all;

static gboolean
fill_list (const char **list, char **texts, int most, const char *option, bool are_paths,
           GError **error)
{
  for (int i = 0; texts != NULL && texts[i] != NULL; i++) {
    g_autofree char *text =
        are_paths ? g_canonicalize_filename (texts[i], NULL) : g_strdup (texts[i]);

    if (i == most)
      return wyrm_cli_misuse (error, _ ("%s may be given at most %d times"), option, most);
    list[i] = g_intern_string (text);
  }
  return TRUE;
}

static gboolean
parse (WyrmGameSetup *setup, WyrmSurveyOptions *options, GError **error)
{
  WyrmCartType cart = WYRM_CART_AUTO;

  if (output == NULL)
    return wyrm_cli_misuse (error, _ ("Name the document to write with -o"));
  if (!wyrm_cli_cartridge (cart_text, &cart, error))
    return FALSE;
  setup->cartridge = cart != WYRM_CART_AUTO ? g_intern_string (wyrm_cart_type_name (cart)) : NULL;
  options->has_tv = tv_text != NULL;
  return wyrm_cli_tv (tv_text, &options->tv, error) &&
         wyrm_cli_number ("--frames", frames_text, 1, MAX_FRAMES, &options->n_frames, error) &&
         fill_list (setup->folders, folders, WYRM_MAX_GAME_FOLDERS, "-I", true, error) &&
         fill_list (setup->definitions, definitions, WYRM_MAX_GAME_DEFINITIONS, "-D", false, error);
}

static gboolean
check_output (const WyrmBuild *build, GError **error)
{
  bool is_input = wyrm_io_is_same_file (output, build->path) ||
                  (input != NULL && wyrm_io_is_same_file (output, input));

  for (guint i = 0; build->text != NULL && i < build->text->files->len; i++)
    is_input |= wyrm_io_is_same_file (output, wyrm_game_text_file (build->text, (int) i)->path);
  if (is_input) {
    wyrm_fail (error, WYRM_ERROR_MALFORMED,
               _ ("the document would replace one of the game's own files"));
    return wyrm_cli_blame (output, error);
  }
  return TRUE;
}

static json_t *
describe (const WyrmSprite *sprite, const WyrmFind *find, const WyrmBuild *build)
{
  g_autofree char *rules = wyrm_rules_to_string (&sprite->rules, sprite->shape.kind);
  const WyrmLinkTable *table = sprite->link->tables;

  while (table + 1 < sprite->link->tables + sprite->link->n_tables &&
         (table->part != WYRM_PART_BITS || table->lock != WYRM_LOCK_NONE))
    table++;

  const int at = wyrm_link_locate (sprite->link, table, build);
  g_autofree char *place = at >= 0 ? wyrm_build_describe (build, at) : NULL;

  return json_pack ("{ss ss ss? si si si si si si si ss ss? sb}", "name", sprite->name, "kind",
                    wyrm_kind_ids[sprite->shape.kind], "place", place, "frames",
                    (int) sprite->frames->len, "unreached", find->n_unreached, "width",
                    sprite->shape.width, "height", sprite->shape.height, "pixel_width",
                    sprite->pixel_width, "row_scanlines", sprite->row_scanlines, "players",
                    sprite->shape.n_players, "rules", rules, "order",
                    at < 0            ? NULL
                    : table->step < 0 ? "bottom-first"
                                      : "top-first",
                    "editable", at >= 0);
}

static void
report (json_t *sprites, const GPtrArray *notes, WyrmTv tv)
{
  json_auto_t *list = json_array ();
  size_t index;
  json_t *each;

  for (guint i = 0; i < notes->len; i++) {
    json_array_append_new (list, json_string (notes->pdata[i]));
    if (!as_json)
      fprintf (stderr, "%s\n", (char *) notes->pdata[i]);
  }
  if (as_json) {
    json_auto_t *root =
        json_pack ("{ss sO sO}", "tv", wyrm_tv_info (tv)->id, "sprites", sprites, "notes", list);

    json_dumpf (root, stdout, JSON_INDENT (2));
    putchar ('\n');
    return;
  }
  json_array_foreach (sprites, index, each) {
    const char *name, *kind, *rules;
    int n_frames, width, height;

    json_unpack (each, "{ss ss ss si si si}", "name", &name, "kind", &kind, "rules", &rules,
                 "frames", &n_frames, "width", &width, "height", &height);
    printf ("%s: kind=%s frames=%d size=%dx%d %s\n", name, kind, n_frames, width, height, rules);
  }
}

/* Bars and computed pictures are taken only if the game has nothing else. */
static gboolean
take_finds (WyrmDocument *document, const WyrmSurvey *survey, const WyrmBuild *build,
            json_t *sprites, GError **error)
{
  guint n_art = 0;

  for (guint i = 0; i < survey->finds->len; i++)
    n_art += ((WyrmFind *) survey->finds->pdata[i])->is_art;
  if (survey->finds->len == 0)
    return wyrm_fail (error, WYRM_ERROR_NOT_FOUND,
                      _ ("%s: the game drew no sprite. If it waits for a player, say what to press "
                         "with --input."),
                      build->name);
  for (guint i = 0; i < survey->finds->len; i++) {
    const WyrmFind *find = survey->finds->pdata[i];

    if (!find->is_art && n_art > 0 && !takes_all)
      continue;

    const WyrmId id = wyrm_import_merge (find->import, document, error);

    if (id == 0)
      return wyrm_cli_blame (build->name, error);
    json_array_append_new (sprites,
                           describe (wyrm_document_find_sprite (document, id), find, build));
    wyrm_link_explain_locks (wyrm_document_find_sprite (document, id), survey->notes);
  }

  const guint n_left = survey->finds->len - document->sprites->len;

  if (n_left > 0)
    wyrm_note (survey->notes,
               ngettext ("%u picture that the game computes, or draws as a plain bar, is left out; "
                         "--all takes it.",
                         "%u pictures that the game computes, or draws as plain bars, are left "
                         "out; --all takes them.",
                         n_left),
               n_left);
  return TRUE;
}

static bool
has_unwritten_edits (const WyrmDocument *old, gconstpointer data)
{
  const WyrmBuild *build = data;
  g_autoptr (WyrmPatch) patch = wyrm_patch_new (old, build, WYRM_KEEP_DOCUMENT, NULL);

  return patch->n_bytes > 0 || patch->problems->len > 0;
}

static gboolean
run (const char *file, GError **error)
{
  g_autoptr (WyrmDocument) document = wyrm_document_new ();
  WyrmSurveyOptions options = { 0 };

  if (!parse (&document->game_setup, &options, error))
    return FALSE;

  g_autoptr (GArray) script = input != NULL ? wyrm_input_script_load (input, error) : NULL;

  if (input != NULL && script == NULL)
    return FALSE;
  options.script = script;

  g_autoptr (WyrmBuild) build = wyrm_cli_build (file, &document->game_setup, &tools, error);
  g_autoptr (WyrmSurvey) survey = build != NULL && check_output (build, error)
                                      ? wyrm_survey_new (build, &options, NULL, error)
                                      : NULL;
  json_auto_t *sprites = json_array ();

  if (survey == NULL)
    return FALSE;
  document->game = build->path;
  document->tv = survey->tv;
  if (!take_finds (document, survey, build, sprites, error) ||
      !wyrm_cli_save (document, output, has_unwritten_edits, build, error))
    return FALSE;
  report (sprites, survey->notes, survey->tv);
  return TRUE;
}

const WyrmCliCommand wyrm_command_link = {
  .name = "link",
  .arguments = N_ ("GAME"),
  .summary = N_ ("Play a game's source or ROM, and make a document of the art that it draws"),
  .description =
      N_ ("Without --input it plays for a minute by itself. Edit the document, and “wyrm-cli\n"
          "write-back” puts the changes into the game."),
  .options =
      (const GOptionEntry[]){
          { "output", 'o', 0, G_OPTION_ARG_FILENAME, &output, N_ ("The document to write"),
            N_ ("DOC") },
          WYRM_CLI_OPTION ("frames", &frames_text, N_ ("Frames to run (default 3600)"), "N"),
          WYRM_CLI_INPUT_OPTION (&input),
          WYRM_CLI_LIST_OPTION ("include-dir", 'I', &folders, N_ ("A folder with more includes"),
                                N_ ("DIR")),
          WYRM_CLI_LIST_OPTION ("define", 'D', &definitions, N_ ("Define a name, as dasm does"),
                                N_ ("NAME=VALUE")),
          WYRM_CLI_TOOL_OPTIONS (tools),
          WYRM_CLI_CARTRIDGE_OPTION (&cart_text),
          WYRM_CLI_TV_OPTION (&tv_text),
          { "all", 0, 0, G_OPTION_ARG_NONE, &takes_all,
            N_ ("Also take pictures that are not in the game's tables"), NULL },
          { "json", 0, 0, G_OPTION_ARG_NONE, &as_json, N_ ("Print JSON"), NULL },
          G_OPTION_ENTRY_NULL,
      },
  .run = run,
};
