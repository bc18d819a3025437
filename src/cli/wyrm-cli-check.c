#include "cli/wyrm-cli.h"

#include "app/check/wyrm-check.h"
#include "app/wyrm-job.h"
#include "model/wyrm-error.h"

#include <jansson.h>
#include <stdio.h>
#include <unistd.h>

static WyrmCliSubject subject;
static gboolean as_json;

typedef struct {
  const WyrmDocument *document;
  WyrmCheckOptions options;
  WyrmCheckReport *report;
} Request;

static gpointer
work (gpointer input, WyrmProgress *progress, GError **error)
{
  const Request *request = input;

  return wyrm_check (request->document, &request->options, progress, error);
}

static void
done (gpointer request, gpointer report, const GError *error)
{
  ((Request *) request)->report = report;
}

static void
show_progress (gpointer data, double fraction)
{
  fprintf (stderr, "%3.0f%%\r", 100 * fraction);
}

/* Shows progress if a person is watching. */
static WyrmCheckReport *
check (const WyrmDocument *document, const WyrmExportOptions *options)
{
  static const WyrmJobKind kind = { work, done, NULL, (GDestroyNotify) wyrm_check_report_free };
  Request request = { document, { options->tv, options->sprite, options->scene }, NULL };
  WyrmJob *job = wyrm_job_start (&kind, &request, &request);
  const gboolean watched = isatty (STDERR_FILENO);

  if (watched)
    wyrm_job_watch (job, show_progress, NULL);
  while (request.report == NULL)
    g_main_context_iteration (NULL, TRUE);
  if (watched)
    fputs ("    \r", stderr);
  wyrm_job_drop (job);
  return request.report;
}

static json_t *
finding_to_json (const WyrmDocument *document, const WyrmFinding *found)
{
  static const char *const kinds[WYRM_N_FINDING_KINDS] = { "picture", "lines", "link",
                                                           "edge",    "size",  "lab" };
  const char *name = found->scene != 0 ? wyrm_document_find_scene (document, found->scene)->name
                                       : wyrm_document_find_sprite (document, found->sprite)->name;
  json_t *json =
      json_pack ("{s:s, s:s, s:s}", "kind", kinds[found->kind],
                 found->scene != 0 ? "scene" : "sprite", name, "message", found->message);

  if (found->frame >= 0)
    json_object_update_new (json, json_pack ("{s:i, s:b, s:b, s:i, s:i, s:i, s:i, s:i}", "frame",
                                             found->frame + 1, "flip_h", found->flip_h, "flip_v",
                                             found->flip_v, "positions", found->n_positions,
                                             "field", found->field + 1, "x", found->x, "expected",
                                             found->expected, "actual", found->actual));
  if (found->kind == WYRM_FINDING_PICTURE || found->kind == WYRM_FINDING_EDGE)
    json_object_update_new (
        json, json_pack ("{s:i, s:i}", "scanline", found->scanline, "clock", found->clock));
  return json;
}

static void
print_json (const WyrmDocument *document, WyrmTv tv, const WyrmCheckReport *report)
{
  json_t *failures = json_array ();
  json_t *warnings = json_array ();

  for (guint i = 0; i < report->findings->len; i++) {
    const WyrmFinding *found = g_ptr_array_index (report->findings, i);

    json_array_append_new (wyrm_finding_is_warning (found) ? warnings : failures,
                           finding_to_json (document, found));
  }

  json_t *root = json_pack ("{s:b, s:s, s:i, s:o, s:o}", "ok", report->n_failures == 0, "tv",
                            wyrm_tv_info (tv)->id, "pictures", report->n_pictures, "failures",
                            failures, "warnings", warnings);

  json_dumpf (root, stdout, JSON_INDENT (2));
  putchar ('\n');
  json_decref (root);
}

static gboolean
run (const char *file, GError **error)
{
  WyrmExportOptions options = { 0 };
  g_autoptr (WyrmDocument) document = wyrm_cli_open (file, &subject, &options, error);

  if (document == NULL)
    return FALSE;

  g_autoptr (WyrmCheckReport) report = check (document, &options);
  g_autofree char *name = g_filename_display_name (file);
  g_autofree char *summary = wyrm_check_report_summary (report);

  if (as_json)
    print_json (document, options.tv, report);
  for (guint i = 0; !as_json && i < report->findings->len; i++) {
    const WyrmFinding *found = g_ptr_array_index (report->findings, i);

    fprintf (stderr, wyrm_finding_is_warning (found) ? _ ("%s: warning: %s\n") : "%s: %s\n", name,
             found->message);
  }
  if (report->n_failures > 0)
    return wyrm_fail (error, WYRM_ERROR_IMPOSSIBLE, "%s: %s", name, summary);
  if (!as_json)
    printf ("%s: %s\n", name, summary);
  return TRUE;
}

const WyrmCliCommand wyrm_command_check = {
  .name = "check",
  .arguments = N_ ("DOC"),
  .summary = N_ ("Compare the console's picture with the drawing, everywhere on the screen"),
  .description = N_ ("Every frame of every sprite runs in each orientation at each x, and each "
                     "scene is compared with the lab and played. The status "
                     "is 1 after a failure; warnings leave it 0."),
  .options =
      (const GOptionEntry[]){
          { "json", 0, 0, G_OPTION_ARG_NONE, &as_json, N_ ("Print the report as JSON"), NULL },
          WYRM_CLI_TV_OPTION (&subject.tv),
          WYRM_CLI_OPTION ("sprite", &subject.sprite, N_ ("Check only this sprite"), N_ ("NAME")),
          WYRM_CLI_OPTION ("scene", &subject.scene, N_ ("Check only this scene"), N_ ("NAME")),
          G_OPTION_ENTRY_NULL,
      },
  .run = run,
};
