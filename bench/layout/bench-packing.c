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

enum {
  ROWS = 44,
  UNDER_SHARING_PERCENT = 20, /* the targets */
  UNDER_OVERLAP_PERCENT = 5,
  LARGE_DOCUMENT_MS = 3000,
};

typedef struct {
  double span, bare, whole; /* the tables with page padding, without it, and the whole include */
  double ms;
} Result;

static Result
measure (WyrmDocument *document, int packing, int start)
{
  const WyrmSprite *sprite = wyrm_document_sprite (document, 0);
  const double n_frames = sprite->frames->len;
  g_autoptr (GError) error = NULL;
  WyrmCost cost;

  document->layout.packing = packing;
  document->layout.start = start;

  const clock_t begun = clock ();
  g_autoptr (GBytes) text = wyrm_include_write_with_cost (
      document, &(WyrmExportOptions){ .sprite = sprite->id }, &cost, &error);
  const double ms = 1e3 * (double) (clock () - begun) / CLOCKS_PER_SEC;

  g_assert_no_error (error);
  g_assert_nonnull (text);

  g_autoptr (WyrmTableSet) set = wyrm_table_set_new_packed (sprite, &document->layout, 1, NULL);

  return (Result){ wyrm_table_set_span (set) / n_frames,
                   wyrm_packer_table_bytes (set->packer) / n_frames, cost.total / n_frames, ms };
}

static double
under (double bytes, double other)
{
  return 100 * (1 - bytes / other);
}

static void
print_result (const char *name, Result result, Result other)
{
  g_print ("%-12s %10.1f %6.1f%% %10.1f %6.1f%% %10.1f %6.1f%% %6.0f ms\n", name, result.span,
           under (result.span, other.span), result.bare, under (result.bare, other.bare),
           result.whole, under (result.whole, other.whole), result.ms);
}

/* Returns whether it meets its targets. */
static bool
pack_the_dragon (void)
{
  static const int packings[] = { WYRM_PACKING_SHARE, WYRM_PACKING_NONE, WYRM_PACKING_OVERLAP,
                                  WYRM_PACKING_TIGHT };
  g_autoptr (WyrmDocument) dragon = wyrm_example_document ("dragon");
  const WyrmSprite *sprite = wyrm_document_sprite (dragon, 0);
  Result results[WYRM_PACKING_NONE + 1];

  g_assert_cmpint (sprite->shape.height, <=, ROWS);
  dragon->layout = (WyrmLayout){ .pad_below = ROWS - sprite->shape.height,
                                 .colors = WYRM_COLORS_NONE,
                                 .facings = WYRM_FACINGS_BOTH,
                                 .shifts = WYRM_SHIFTS_NIBBLES };
  g_print (
      "Bytes a frame, over %u frames, and how far under sharing alone:\n%-12s %18s %18s %18s\n",
      sprite->frames->len, "", "with page padding", "without it", "whole include");
  for (gsize i = 0; i < G_N_ELEMENTS (packings); i++) {
    results[packings[i]] = measure (dragon, packings[i], WYRM_START_FRAME);
    print_result (wyrm_layout_keys[WYRM_KEY_PACKING].choices[packings[i]], results[packings[i]],
                  results[WYRM_PACKING_SHARE]);
  }

  const Result fixed = measure (dragon, WYRM_PACKING_TIGHT, WYRM_START_FIXED);

  g_print ("Tight with a fixed start, and how far under overlap:\n");
  print_result ("these tables", fixed, results[WYRM_PACKING_OVERLAP]);
  dragon->layout = (WyrmLayout){ 0 };

  const Result usual = measure (dragon, WYRM_PACKING_OVERLAP, WYRM_START_FRAME);

  print_result ("the default", measure (dragon, WYRM_PACKING_TIGHT, WYRM_START_FIXED), usual);
  g_print ("The targets, with page padding, are %d%% for tight and %d%% with a fixed start.\n",
           UNDER_SHARING_PERCENT, UNDER_OVERLAP_PERCENT);
  return under (results[WYRM_PACKING_TIGHT].span, results[WYRM_PACKING_SHARE].span) >=
             UNDER_SHARING_PERCENT &&
         under (fixed.span, results[WYRM_PACKING_OVERLAP].span) >= UNDER_OVERLAP_PERCENT;
}

static WyrmDocument *
random_document (guint32 seed, int n_frames)
{
  return wyrm_random_document (
      seed, (WyrmRandomSpec){ { 48, ROWS, 2, 1, WYRM_KIND_PLAYERS }, .n_frames = n_frames });
}

/* Returns the milliseconds on the clock, since it uses every core. */
static double
export_all (const WyrmDocument *document, const char *what)
{
  const gint64 begun = g_get_monotonic_time ();
  const clock_t cpu = clock ();

  g_bytes_unref (wyrm_include_write (document, &(WyrmExportOptions){ 0 }, NULL));

  const double ms = (double) (g_get_monotonic_time () - begun) / 1e3;

  g_print ("400 sprites of 10 frames, %-18s %5.0f ms, with %5.0f ms of CPU time\n", what, ms,
           1e3 * (double) (clock () - cpu) / CLOCKS_PER_SEC);
  return ms;
}

static bool
pack_a_large_document (void)
{
  g_autoptr (WyrmDocument) document = random_document (0, 10);

  for (int seed = 1; seed < 400; seed++) {
    g_autoptr (WyrmDocument) other = random_document (seed, 10);

    wyrm_document_add_sprite (document, wyrm_sprite_copy (wyrm_document_sprite (other, 0)));
  }

  const double overlap = export_all (document, "overlap:");

  document->layout.packing = WYRM_PACKING_TIGHT;

  const double tight = export_all (document, "tight:");

  wyrm_sprite_edit_frame (wyrm_document_sprite (document, 0), 0)->rows[0].bits = 0;
  export_all (document, "after an edit:");
  g_print ("The target is %d ms.\n", LARGE_DOCUMENT_MS);
  return MAX (overlap, tight) <= LARGE_DOCUMENT_MS;
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL); /* which finds the examples */

  const bool is_small = pack_the_dragon (), is_quick = pack_a_large_document ();

  for (int n_frames = 64; n_frames <= WYRM_MAX_FRAMES; n_frames *= 8) {
    g_autoptr (WyrmDocument) large = random_document (1, n_frames);

    g_print ("%4d random frames: overlap %5.0f ms, tight %5.0f ms\n", n_frames,
             measure (large, WYRM_PACKING_OVERLAP, WYRM_START_FRAME).ms,
             measure (large, WYRM_PACKING_TIGHT, WYRM_START_FRAME).ms);
  }
  return is_small && is_quick ? EXIT_SUCCESS : EXIT_FAILURE;
}
