#include "cli/wyrm-cli.h"

#include "app/export/wyrm-stella.h"
#include "cli/wyrm-cli-output.h"

#include <glib-unix.h>

static WyrmCliSubject subject;
static char *command;

static gboolean
interrupted (gpointer cancellable)
{
  g_cancellable_cancel (cancellable);
  return G_SOURCE_CONTINUE;
}

static void
ended (GObject *source, GAsyncResult *result, gpointer data)
{
  *(GAsyncResult **) data = g_object_ref (result);
}

static gboolean
run (const char *file, GError **error)
{
  WyrmExportOptions options = { .format = WYRM_FORMAT_ROM };
  g_autoptr (WyrmDocument) document = wyrm_cli_open (file, &subject, &options, error);
  g_autoptr (GCancellable) cancellable = g_cancellable_new ();
  g_autoptr (GAsyncResult) result = NULL;

  if (document == NULL)
    return FALSE;

  g_autoptr (WyrmStellaRom) rom = wyrm_stella_rom_new (document, &options, error);

  if (rom == NULL)
    return wyrm_cli_blame (file, error);
  wyrm_cli_warn_of_subject (&subject, document, &options);

  const guint watches[] = { g_unix_signal_add (SIGINT, interrupted, cancellable),
                            g_unix_signal_add (SIGTERM, interrupted, cancellable),
                            g_unix_signal_add (SIGHUP, interrupted, cancellable) };

  wyrm_stella_play_async (rom, command ? command : g_getenv ("WYRM_STELLA"), cancellable, ended,
                          &result);
  while (result == NULL)
    g_main_context_iteration (NULL, TRUE);
  for (gsize i = 0; i < G_N_ELEMENTS (watches); i++)
    g_source_remove (watches[i]);

  return g_cancellable_is_cancelled (cancellable) ||
         wyrm_stella_play_finish (result, NULL, error) || wyrm_cli_blame (file, error);
}

const WyrmCliCommand wyrm_command_play = {
  .name = "play",
  .arguments = N_ ("DOC"),
  .summary = N_ ("Play a document's ROM in Stella"),
  .options =
      (const GOptionEntry[]){
          WYRM_CLI_SUBJECT_OPTIONS (subject),
          WYRM_CLI_OPTION ("stella", &command,
                           N_ ("How to run Stella (default $WYRM_STELLA, or stella on PATH)"),
                           N_ ("COMMAND")),
          G_OPTION_ENTRY_NULL,
      },
  .run = run,
};
