#include "cli/wyrm-cli-game.h"

#include "app/game/wyrm-write-back.h"
#include "model/wyrm-error.h"
#include "model/wyrm-file.h"

#include <stdio.h>

static WyrmCliTools tools;
static char *output, *keep_text;
static gboolean is_dry_run, replace_expressions, skip_problems;

static gboolean
explain (const WyrmWriteBack *write, const char *file, GError **error)
{
  const char *advice[] = {
    [WYRM_OBSTACLE_OTHER] = "",
    [WYRM_OBSTACLE_CONFLICTS] = _ ("These bytes conflict, since they changed on both sides. Choose "
                                   "with --keep document or --keep game."),
    [WYRM_OBSTACLE_PROBLEMS] = _ ("Undo these edits, or leave them out with --partial."),
    [WYRM_OBSTACLE_EXPRESSIONS] =
        _ ("Change them by hand, or allow numbers with --replace-expressions."),
  };
  const char *chosen = advice[wyrm_write_back_obstacle (write, *error)];
  g_autoptr (GError) cause = g_steal_pointer (error);

  g_set_error (error, cause->domain, cause->code, "%s\n%s%s%s", _ ("nothing was written."),
               cause->message, *chosen != '\0' ? "\n" : "", chosen);
  return wyrm_cli_blame (file, error);
}

static void
print_notes (const GPtrArray *notes)
{
  for (guint i = 0; i < notes->len; i++)
    fprintf (stderr, "%s\n", (char *) notes->pdata[i]);
}

static void
print_diff (const WyrmRewrite *rewrite)
{
  g_autofree char *folder = g_get_current_dir ();
  g_autoptr (GBytes) diff = wyrm_rewrite_diff (rewrite, folder);

  if (g_bytes_get_size (diff) > 0)
    fwrite (g_bytes_get_data (diff, NULL), 1, g_bytes_get_size (diff), stdout);
}

static void
print_files (const WyrmWriteBack *write)
{
  g_auto (GStrv) files = wyrm_rewrite_list_files (write->rewrite);

  for (char **path = files; *path != NULL; path++)
    printf ("%s\n", wyrm_path_relative (*path, "here"));
  if (write->rom_path != NULL)
    printf ("%s\n", wyrm_path_relative (write->rom_path, "here"));
}

static gboolean
write_back (WyrmWriteBack *write, const char *file, GError **error)
{
  if (!wyrm_write_back_prepare (write, NULL, error))
    return explain (write, file, error);
  print_notes (write->patch->problems);
  print_notes (write->rewrite->notes);
  if (is_dry_run) {
    print_diff (write->rewrite);
    return TRUE;
  }
  if (write->rewrite->n_bytes == 0)
    fprintf (stderr, "%s\n", _ ("The document has no edits that the game lacks."));
  else if (wyrm_write_back_apply (write, NULL, error))
    print_files (write);
  else
    return explain (write, file, error);
  return (write->rewrite->n_bytes == 0 && write->keep == WYRM_KEEP_NEITHER) ||
         !wyrm_write_back_update (write, write->document) ||
         wyrm_document_save (write->document, file, error);
}

static gboolean
run (const char *file, GError **error)
{
  int keep = -1;

  if (!wyrm_cli_choice ("--keep", keep_text, (const char *const[]){ "document", "game", NULL },
                        &keep, error))
    return FALSE;

  g_autoptr (WyrmDocument) document = wyrm_document_load (file, error);

  if (document == NULL)
    return FALSE;
  if (document->game == NULL) {
    wyrm_fail (error, WYRM_ERROR_NOT_FOUND,
               _ ("the document has no game; “wyrm-cli link” makes one that has"));
    return wyrm_cli_blame (file, error);
  }

  g_autoptr (WyrmBuild) build =
      wyrm_cli_build (document->game, &document->game_setup, &tools, error);

  if (build == NULL)
    return FALSE;
  if (output != NULL && build->kind != WYRM_BUILD_ROM)
    return wyrm_cli_misuse (error, _ ("-o is only for a game that is a ROM"));

  g_autoptr (WyrmWriteBack) write = wyrm_write_back_new (document, build, NULL);

  write->keep = WYRM_KEEP_DOCUMENT + keep;
  write->replace_expressions = replace_expressions;
  write->skip_problems = skip_problems;
  if (output != NULL) {
    g_free (write->rom_path);
    write->rom_path = g_strdup (output);
  }
  return write_back (write, file, error);
}

const WyrmCliCommand wyrm_command_write_back = {
  .name = "write-back",
  .arguments = N_ ("DOC"),
  .summary = N_ ("Put the changes of a linked document into its game's source"),
  .description =
      N_ ("It changes only the operands that differ, and only if the result builds to exactly\n"
          "the edited ROM. It prints the files that it changed."),
  .options =
      (const GOptionEntry[]){
          { "dry-run", 0, 0, G_OPTION_ARG_NONE, &is_dry_run,
            N_ ("Print a unified diff, and change nothing"), NULL },
          WYRM_CLI_OPTION ("keep", &keep_text, N_ ("Which side wins a conflict: document or game"),
                           N_ ("SIDE")),
          { "replace-expressions", 0, 0, G_OPTION_ARG_NONE, &replace_expressions,
            N_ ("Allow a number in place of an expression"), NULL },
          { "partial", 0, 0, G_OPTION_ARG_NONE, &skip_problems,
            N_ ("Leave out the edits that the game cannot take"), NULL },
          { "output", 'o', 0, G_OPTION_ARG_FILENAME, &output,
            N_ ("For a ROM, the patched copy (default NAME-edited.bin)"), N_ ("FILE") },
          WYRM_CLI_TOOL_OPTIONS (tools),
          G_OPTION_ENTRY_NULL,
      },
  .run = run,
};
