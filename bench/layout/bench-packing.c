/* Bytes a frame of the example dragon in Medieval Mayhem's layout, and the time that packing takes.
 *
 * That layout has 44 rows, a bitmap for each player, a table of nibbles for each facing, and no
 * colour tables: 176 bytes a frame before packing.
 */
#include "export/include/wyrm-include.h"
#include "export/tables/wyrm-table-set.h"
#include "tests/support/wyrm-random.h"

#include <stdlib.h>
#include <time.h>

enum { ROWS = 44, TARGET_PERCENT = 20 };

typedef struct {
  double span, bare, whole; /* the tables with page padding, without it, and the whole include */
  double ms;
} Result;

static Result
measure (WyrmDocument *document, int packing)
{
  const WyrmSprite *sprite = wyrm_document_sprite (document, 0);
  const double n_frames = sprite->frames->len;
  g_autoptr (GError) error = NULL;
  WyrmCost cost;

  document->layout.packing = packing;

  const clock_t start = clock ();
  g_autoptr (GBytes) text = wyrm_include_write_with_cost (
      document, &(WyrmExportOptions){ .sprite = sprite->id }, &cost, &error);
  const double ms = 1e3 * (double) (clock () - start) / CLOCKS_PER_SEC;

  g_assert_no_error (error);
  g_assert_nonnull (text);

  g_autoptr (WyrmTableSet) set = wyrm_table_set_new_packed (sprite, &document->layout, 1, NULL);

  return (Result){ wyrm_table_set_span (set) / n_frames,
                   wyrm_packer_table_bytes (set->packer) / n_frames, cost.total / n_frames, ms };
}

static double
under (double bytes, double shared)
{
  return 100 * (1 - bytes / shared);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL); /* which finds the examples */

  static const int packings[] = { WYRM_PACKING_NONE, WYRM_PACKING_SHARE, WYRM_PACKING_OVERLAP,
                                  WYRM_PACKING_TIGHT };
  const char *const *names = wyrm_layout_keys[WYRM_KEY_PACKING].choices;
  g_autoptr (WyrmDocument) dragon = wyrm_example_document ("dragon");
  const WyrmSprite *sprite = wyrm_document_sprite (dragon, 0);
  Result result;

  g_assert_cmpint (sprite->shape.height, <=, ROWS);
  dragon->layout = (WyrmLayout){ .pad_below = ROWS - sprite->shape.height,
                                 .colors = WYRM_COLORS_NONE,
                                 .facings = WYRM_FACINGS_BOTH,
                                 .shifts = WYRM_SHIFTS_NIBBLES };

  const Result shared = measure (dragon, WYRM_PACKING_SHARE);

  g_print ("Bytes a frame, over %u frames, and how far under sharing alone:\n%-8s %18s %18s %18s\n",
           sprite->frames->len, "", "with page padding", "without it", "whole include");
  for (gsize i = 0; i < G_N_ELEMENTS (packings); i++) {
    result = measure (dragon, packings[i]);
    g_print ("%-8s %10.1f %6.1f%% %10.1f %6.1f%% %10.1f %6.1f%% %6.0f ms\n", names[packings[i]],
             result.span, under (result.span, shared.span), result.bare,
             under (result.bare, shared.bare), result.whole, under (result.whole, shared.whole),
             result.ms);
  }
  for (int n_frames = 64; n_frames <= WYRM_MAX_FRAMES; n_frames *= 8) {
    g_autoptr (WyrmDocument) large = wyrm_random_document (
        1, (WyrmRandomSpec){ { 48, ROWS, 2, 1, WYRM_KIND_PLAYERS }, .n_frames = n_frames });

    g_print ("%4d random frames: overlap %5.0f ms, tight %5.0f ms\n", n_frames,
             measure (large, WYRM_PACKING_OVERLAP).ms, measure (large, WYRM_PACKING_TIGHT).ms);
  }
  g_print ("The target for tight, with page padding, is %d%%.\n", TARGET_PERCENT);
  return under (result.span, shared.span) >= TARGET_PERCENT ? EXIT_SUCCESS : EXIT_FAILURE;
}
