/* CPU time from a click of the pencil to the preview's new picture in RGB: the paint, the fit, the
 * validation, the link and one TV frame. */
#include "app/preview/wyrm-preview.h"
#include "app/preview/wyrm-screen.h"
#include "app/workspace/wyrm-stroke.h"
#include "bench/wyrm-clock.h"
#include "tests/support/wyrm-random.h"

#include <stdlib.h>

enum { N_EDITS = 200, TARGET_MS = 4 };

typedef struct {
  WyrmScreen screen;
  double shown_at;
} Tv;

static void
show_frame (WyrmPreview *preview, int blend, Tv *tv)
{
  wyrm_screen_show (&tv->screen, wyrm_preview_get_pixels (preview), 228, wyrm_palette_default (),
                    WYRM_TV_NTSC, blend);
  if (tv->shown_at == 0)
    tv->shown_at = wyrm_cpu_ms ();
}

/* Takes the document, and returns whether it meets the target. */
static bool
measure (const char *name, WyrmDocument *document)
{
  const WyrmShape shape = wyrm_document_sprite (document, 0)->shape;
  g_autoptr (WyrmEditor) editor = wyrm_editor_new (document);
  g_autoptr (WyrmWorkspace) workspace = wyrm_workspace_new (editor);
  g_autoptr (WyrmPreview) preview = wyrm_preview_new (editor);
  g_autofree Tv *tv = g_new0 (Tv, 1);
  double times[N_EDITS];

  g_signal_connect (preview, "frame", G_CALLBACK (show_frame), tv);
  for (int i = 0; i < N_EDITS; i++) {
    const WyrmPoint cell = { i * 28 % shape.width, i * 5 % shape.height };
    const double start = wyrm_cpu_ms ();

    tv->shown_at = 0;
    wyrm_stroke_end (wyrm_stroke_begin (workspace, WYRM_TOOL_PENCIL, cell, i % 3 == 0));
    g_assert (tv->shown_at > 0 && !wyrm_editor_get_frame (editor)->unfitted.is_due);
    times[i] = tv->shown_at - start;
  }
  qsort (times, N_EDITS, sizeof *times, wyrm_compare_times);
  g_print ("%-40s median %5.2f ms, 95th percentile %5.2f\n", name, times[N_EDITS / 2],
           times[N_EDITS * 95 / 100]);
  return times[N_EDITS / 2] <= TARGET_MS;
}

static WyrmDocument *
full_screen (int n_frames)
{
  return wyrm_random_document (
      1, (WyrmRandomSpec){ { 160, 192, .kind = WYRM_KIND_PLAYFIELD }, .n_frames = n_frames });
}

static WyrmDocument *
sprite_over_playfield (int shifts)
{
  WyrmDocument *document = wyrm_random_document (
      1, (WyrmRandomSpec){ { 16, 24, .n_players = 1 }, 8, 1, 2, .rules.shifts = shifts });
  g_autoptr (WyrmDocument) other = full_screen (1);
  const WyrmSprite *playfield =
      wyrm_document_add_sprite (document, wyrm_sprite_copy (wyrm_document_sprite (other, 0)));

  wyrm_document_sprite (document, 0)->backdrop =
      (WyrmBackdrop){ WYRM_BACKDROP_PLAYFIELD, .playfield = playfield->id };
  return document;
}

int
main (void)
{
  bool met = measure ("40 x 192, separate halves", full_screen (1));

  met &= measure ("the same in 8 frames, which fill 32K", full_screen (8));
  met &= measure ("the same in 64 frames, beyond 32K", full_screen (64));
  met &= measure ("a plain sprite over it, in the ROM", sprite_over_playfield (WYRM_FIXED));
  met &= measure ("a shifted sprite over it, as a picture", sprite_over_playfield (WYRM_BY_ROW));
  g_print ("The target for each is %d ms.\n", TARGET_MS);
  return met ? EXIT_SUCCESS : EXIT_FAILURE;
}
