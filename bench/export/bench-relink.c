/* CPU time from an edit to the preview's new picture: a link, a swap and one TV frame. */
#include "bench/wyrm-clock.h"
#include "export/sprite-rom/wyrm-sprite-rom.h"
#include "tests/support/wyrm-sprite-rom-fixture.h"

#include <stdlib.h>

enum { N_EDITS = 200, TARGET_MS = 4 };

/* Takes the document, and returns the median. */
static double
measure (const char *name, WyrmDocument *document)
{
  WyrmSprite *sprite = wyrm_document_sprite (document, 0);
  WyrmSpriteRomFixture *fixture =
      wyrm_sprite_rom_fixture_new (document, (WyrmRomOptions){ .around = &(WyrmPlayhead){ 0 } });
  double times[N_EDITS], linking = 0;

  for (int i = 0; i < N_EDITS; i++) {
    const double start = wyrm_cpu_ms ();
    const WyrmRomState state = wyrm_sprite_rom_fixture_state (fixture);

    wyrm_sprite_edit_frame (sprite, i % sprite->frames->len)->rows[9].swatch = 1 + i % 3;
    wyrm_sprite_rom_fixture_relink (fixture, document, &state);
    linking += wyrm_cpu_ms () - start;
    wyrm_console_run_frame (&fixture->console, NULL);
    times[i] = wyrm_cpu_ms () - start;
  }
  qsort (times, N_EDITS, sizeof *times, wyrm_compare_times);
  g_print ("%-28s %s, %5d table bytes: median %5.2f ms (linking %5.2f), 95th percentile %5.2f\n",
           name, fixture->rom->cart, fixture->rom->table_bytes, times[N_EDITS / 2],
           linking / N_EDITS, times[N_EDITS * 95 / 100]);
  wyrm_sprite_rom_fixture_free (fixture);
  wyrm_document_free (document);
  return times[N_EDITS / 2];
}

int
main (void)
{
  const WyrmShape shape = { 48, 44, 2, 1, WYRM_KIND_PLAYERS };
  const double median = measure (
      "32 frames of 44 rows", wyrm_random_document (1, (WyrmRandomSpec){ .shape = shape, 32, 1 }));

  measure ("320 frames, beyond 32K",
           wyrm_random_document (1, (WyrmRandomSpec){ .shape = shape, 320, 1 }));
  measure ("16 frames, width for each row",
           wyrm_sprite_rom_fixture_widths_document (1, (WyrmRandomSpec){ .shape = shape, 16, 1 }));
  g_print ("The target for the first is %d ms.\n", TARGET_MS);
  return median <= TARGET_MS ? EXIT_SUCCESS : EXIT_FAILURE;
}
