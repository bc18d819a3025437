#include "app/check/wyrm-check.h"

#include "app/preview/wyrm-rom-loader.h"
#include "model/wyrm-error.h"
#include "model/wyrm-parallel.h"

#include <glib/gi18n.h>
#include <string.h>

/* The findings of one frame in one orientation, by kind. */
typedef struct {
  WyrmFinding found[WYRM_N_FINDING_KINDS];
  int last_x[WYRM_N_FINDING_KINDS];
} Tally;

typedef struct {
  WyrmConsole console;
  uint8_t drawing[WYRM_MAX_SCREEN_ROWS * WYRM_SCREEN_WIDTH];
  bool excused[WYRM_MAX_SCREEN_ROWS];
} Screens;

static void
finding_free (gpointer data)
{
  g_free (((WyrmFinding *) data)->message);
  g_free (data);
}

WyrmCheckReport *
wyrm_check_report_new (void)
{
  WyrmCheckReport *report = g_new0 (WyrmCheckReport, 1);

  report->findings = g_ptr_array_new_with_free_func (finding_free);
  return report;
}

void
wyrm_check_report_free (WyrmCheckReport *report)
{
  g_ptr_array_unref (report->findings);
  g_free (report);
}

char *
wyrm_check_report_summary (const WyrmCheckReport *report)
{
  if (report->findings->len == 0)
    return g_strdup_printf (_ ("All %d pictures match the drawing, and every line count is right."),
                            report->n_pictures);
  return g_strdup_printf (_ ("Pictures checked: %d. Failures: %d. Warnings: %d."),
                          report->n_pictures, report->n_failures, report->n_warnings);
}

void
wyrm_check_report_add (WyrmCheckReport *report, WyrmFinding finding)
{
  g_ptr_array_add (report->findings, g_memdup2 (&finding, sizeof finding));
  if (wyrm_finding_is_warning (&finding))
    report->n_warnings++;
  else
    report->n_failures++;
}

static char *
describe (const WyrmFinding *found, const WyrmSprite *sprite)
{
  const char *const orientations[2][2] = { { _ ("unflipped"), _ ("upside down") },
                                           { _ ("mirrored"), _ ("mirrored and upside down") } };
  const char *orientation = orientations[found->flip_h][found->flip_v];

  if (found->kind == WYRM_FINDING_LINES)
    return g_strdup_printf (_ ("sprite “%s”, frame %d, %s: at x = %d the TV frame has %d scanlines "
                               "in place of %d (%d of 160 positions)"),
                            sprite->name, found->frame + 1, orientation, found->x, found->actual,
                            found->expected, found->n_positions);
  if (found->kind == WYRM_FINDING_EDGE)
    return g_strdup_printf (
        _ ("sprite “%s”, frame %d, %s: a row that changes width or copies is inexact near "
           "the sides of the screen, first at x = %d (%d of 160 positions)"),
        sprite->name, found->frame + 1, orientation, found->x, found->n_positions);
  return g_strdup_printf (_ ("sprite “%s”, frame %d, %s: at x = %d, scanline %d has $%02X at clock "
                             "%d where the drawing has $%02X (%d of 160 positions)"),
                          sprite->name, found->frame + 1, orientation, found->x, found->scanline,
                          found->actual, found->clock, found->expected, found->n_positions);
}

static void
count (Tally *tally, WyrmFinding seen)
{
  WyrmFinding *found = &tally->found[seen.kind];

  if (found->n_positions == 0)
    *found = seen;
  if (found->n_positions == 0 || tally->last_x[seen.kind] != seen.x)
    found->n_positions++;
  tally->last_x[seen.kind] = seen.x;
}

static void
compare (const Screens *screens, WyrmTv tv, WyrmFinding seen, Tally *tally)
{
  const WyrmVideoFrame *picture = &screens->console.frame;

  if (picture->scanlines != wyrm_tv_info (tv)->scanlines) {
    seen.kind = WYRM_FINDING_LINES;
    seen.expected = wyrm_tv_info (tv)->scanlines;
    seen.actual = picture->scanlines;
    count (tally, seen);
  }
  for (int row = 0; row < picture->rows; row++) {
    const uint8_t *expected = &screens->drawing[row * WYRM_SCREEN_WIDTH];
    const uint8_t *actual = &picture->pixels[row * WYRM_SCREEN_WIDTH];

    if (memcmp (expected, actual, WYRM_SCREEN_WIDTH) == 0)
      continue;
    seen.clock = 0;
    while (expected[seen.clock] == actual[seen.clock])
      seen.clock++;
    seen.kind = screens->excused[row] ? WYRM_FINDING_EDGE : WYRM_FINDING_PICTURE;
    seen.scanline = picture->row0 + row;
    seen.expected = expected[seen.clock];
    seen.actual = actual[seen.clock];
    count (tally, seen);
  }
}

void
wyrm_check_frame (WyrmCheckReport *report, const WyrmDocument *document, const WyrmSprite *sprite,
                  const WyrmRom *rom, WyrmTv tv, int frame)
{
  const WyrmConsoleOptions console_options =
      wyrm_rom_loader_options (tv, wyrm_rom_loader_own_cart (rom->bytes));
  const int n_fields = sprite->shape.n_fields;
  g_autofree Screens *screens = g_new0 (Screens, 1);
  WyrmRomState state = wyrm_rom_first_state (rom);

  wyrm_rom_loader_insert (&screens->console, rom->bytes, sprite->name, &console_options, NULL);
  wyrm_console_run_frame (&screens->console, NULL);
  state.playhead = (WyrmPlayhead){ .clip = WYRM_ROM_ALL_FRAMES, .position = frame };
  state.paused = true;

  for (int orientation = 0; orientation < (rom->flips ? 4 : 1); orientation++) {
    WyrmFinding seen = { .sprite = sprite->id, .frame = frame };
    Tally tally = { 0 };

    seen.flip_h = state.facing_left = orientation & 1;
    seen.flip_v = state.upside_down = orientation & 2;
    for (int i = 0; i < WYRM_SCREEN_WIDTH * n_fields; i++) {
      seen.x = state.x = i / n_fields;
      seen.field = state.field = i % n_fields;
      /* These kernels' timing depends on the height, or they have no x to vary. */
      if (rom->has_backdrop || sprite->shape.kind != WYRM_KIND_PLAYERS)
        state.y = seen.x * wyrm_tv_info (tv)->rows / WYRM_SCREEN_WIDTH;
      state.score = (frame + seen.x) % WYRM_N_DIGITS * 111111;
      wyrm_rom_write_state (rom, &state, screens->console.ram);
      wyrm_console_run_frame (&screens->console, NULL);
      wyrm_rom_draw (rom, document, &state, screens->drawing, screens->excused);
      compare (screens, tv, seen, &tally);
      report->n_pictures++;
    }
    for (WyrmFinding *found = tally.found; found < tally.found + WYRM_N_FINDING_KINDS; found++) {
      if (found->n_positions > 0) {
        found->message = describe (found, sprite);
        wyrm_check_report_add (report, *found);
      }
    }
  }
}

/* One frame or scene, with a report of its own so that it can be checked on any thread. A part with
 * neither holds a refusal. */
typedef struct {
  const WyrmSprite *sprite;
  const WyrmRom *rom;
  int frame;
  const WyrmScene *scene;
  WyrmCheckReport *report;
} Part;

typedef struct {
  const WyrmDocument *document;
  WyrmTv tv;
  GArray *parts; /* in the order of their findings */
  GPtrArray *roms;
} Check;

static void
part_clear (gpointer part)
{
  wyrm_check_report_free (((Part *) part)->report);
}

static WyrmCheckReport *
add_part (Check *check, Part part)
{
  part.report = wyrm_check_report_new ();
  g_array_append_val (check->parts, part);
  return part.report;
}

static void
add_refusal (Check *check, const WyrmSprite *sprite, WyrmFindingKind kind, const GError *error)
{
  wyrm_check_report_add (
      add_part (check, (Part){ 0 }),
      (WyrmFinding){
          .kind = kind, .sprite = sprite->id, .frame = -1, .message = g_strdup (error->message) });
}

static void
add_sprite (Check *check, const WyrmSprite *sprite)
{
  WyrmPlayhead playhead = { .clip = WYRM_ROM_ALL_FRAMES };
  const WyrmRomOptions every_frame = { .tv = check->tv, .around = &playhead, .all_frames = true };
  g_autoptr (GError) refusal = NULL;
  g_autoptr (GError) error = NULL;
  WyrmRom *rom = NULL;
  g_autoptr (WyrmRom) exported =
      wyrm_rom_link (check->document, sprite, &(WyrmRomOptions){ .tv = check->tv }, &refusal);

  for (; playhead.position < (int) sprite->frames->len; playhead.position++) {
    if (rom == NULL || !wyrm_rom_covers (rom, &playhead)) {
      rom = wyrm_rom_link (check->document, sprite, &every_frame, &error);
      if (rom == NULL) {
        add_refusal (check, sprite, WYRM_FINDING_LINK, error);
        return;
      }
      g_ptr_array_add (check->roms, rom);
    }
    add_part (check, (Part){ .sprite = sprite, .rom = rom, .frame = playhead.position });
  }

  if (exported == NULL)
    add_refusal (check, sprite,
                 refusal->code == WYRM_ERROR_LIMIT ? WYRM_FINDING_SIZE : WYRM_FINDING_LINK,
                 refusal);
  /* An export leaves out frames that no clip plays. If such a frame cannot be flipped, then no
   * frame was checked flipped, although the exported ROM flips them. */
  else if (rom != NULL && exported->flips && !rom->flips && rom->shortfall != NULL)
    add_refusal (check, sprite, WYRM_FINDING_LINK, rom->shortfall);
}

static gboolean
check_part (guint index, guint worker, gpointer data, GError **error)
{
  const Check *check = data;
  const Part *part = &g_array_index (check->parts, Part, index);

  if (part->rom != NULL)
    wyrm_check_frame (part->report, check->document, part->sprite, part->rom, check->tv,
                      part->frame);
  else if (part->scene != NULL)
    wyrm_check_scene (part->report, check->document, part->scene, check->tv);
  return TRUE;
}

static WyrmCheckReport *
join_reports (const GArray *parts)
{
  WyrmCheckReport *whole = wyrm_check_report_new ();

  for (guint i = 0; i < parts->len; i++) {
    WyrmCheckReport *report = g_array_index (parts, Part, i).report;

    whole->n_pictures += report->n_pictures;
    for (guint j = 0; j < report->findings->len; j++) {
      WyrmFinding *found = report->findings->pdata[j];

      wyrm_check_report_add (whole, *found);
      found->message = NULL;
    }
  }
  return whole;
}

WyrmCheckReport *
wyrm_check (const WyrmDocument *document, const WyrmCheckOptions *options, WyrmProgress *progress,
            GError **error)
{
  const bool all =
      wyrm_document_find_sprite (document, options->sprite) == NULL && options->scene == 0;
  g_autoptr (GArray) parts = g_array_new (FALSE, FALSE, sizeof (Part));
  g_autoptr (GPtrArray) roms = g_ptr_array_new_with_free_func ((GDestroyNotify) wyrm_rom_free);
  Check check = { document, options->tv, parts, roms };

  g_array_set_clear_func (parts, part_clear);
  for (guint i = 0; i < document->sprites->len; i++) {
    if (!wyrm_progress_step (progress, 0, 1, error))
      return NULL;
    if (all || wyrm_document_sprite (document, i)->id == options->sprite)
      add_sprite (&check, wyrm_document_sprite (document, i));
  }
  for (guint i = 0; i < document->scenes->len; i++) {
    if (all || wyrm_document_scene (document, i)->id == options->scene)
      add_part (&check, (Part){ .scene = wyrm_document_scene (document, i) });
  }
  if (!wyrm_parallel_for (parts->len, check_part, &check, progress, error) ||
      !wyrm_progress_step (progress, 1, 1, error))
    return NULL;
  return join_reports (parts);
}
