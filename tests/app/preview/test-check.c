#include "wyrm-preview-tests.h"

#include "app/check/wyrm-check.h"

#include <string.h>

static const WyrmRandomSpec one_frame = { .shape = { 24, 10, 2, .n_fields = 1 }, .n_frames = 1 };

static WyrmRom *
link_all_frames (const WyrmDocument *document, WyrmTv tv)
{
  return wyrm_rom_link (document, wyrm_document_sprite (document, 0),
                        &(WyrmRomOptions){ .tv = tv, .all_frames = true }, NULL);
}

static void
test_a_wrong_picture_is_found (void)
{
  g_autoptr (WyrmDocument) document = wyrm_random_document (1, one_frame);
  g_autoptr (WyrmRom) rom = link_all_frames (document, WYRM_TV_NTSC);
  g_autoptr (WyrmCheckReport) report = wyrm_check_report_new ();

  for (guint i = 0; i < document->swatches->len; i++)
    wyrm_document_swatch (document, i)->color.value[WYRM_ENCODING_NTSC] ^= 0x80;
  wyrm_check_frame (report, document, wyrm_document_sprite (document, 0), rom, WYRM_TV_NTSC, 0);

  g_assert_cmpint (report->n_failures, ==, 4);

  const WyrmFinding *found = report->findings->pdata[3];

  g_assert_cmpint (found->kind, ==, WYRM_FINDING_PICTURE);
  g_assert_cmphex (found->expected ^ found->actual, ==, 0x80);
  g_assert_cmpint (found->n_positions, ==, 160);
  g_assert_nonnull (strstr (found->message, "frame 1, mirrored and upside down"));
}

static void
test_a_wrong_line_count_is_found (void)
{
  g_autoptr (WyrmDocument) document = wyrm_random_document (1, one_frame);
  g_autoptr (WyrmRom) rom = link_all_frames (document, WYRM_TV_PAL60);
  g_autoptr (WyrmCheckReport) report = wyrm_check_report_new ();

  wyrm_check_frame (report, document, wyrm_document_sprite (document, 0), rom, WYRM_TV_PAL, 0);
  g_assert_cmpint (report->n_failures, >, 0);
  for (guint i = 0; i < report->findings->len; i++) {
    const WyrmFinding *found = report->findings->pdata[i];

    if (found->kind == WYRM_FINDING_LINES && found->expected == 312 && found->actual == 262)
      return;
  }
  g_assert_not_reached ();
}

static void
test_changing_widths_only_warn (void)
{
  const WyrmRandomSpec spec = { .shape = { 48, 20, 2, .n_fields = 2 },
                                .n_frames = 2,
                                .mixed_widths = true,
                                .never_flipped = true };
  g_autoptr (WyrmDocument) document = wyrm_random_document (2, spec);
  WyrmProgress progress = { 0 };
  g_autoptr (WyrmCheckReport) report =
      wyrm_check (document, &(WyrmCheckOptions){ 0 }, &progress, NULL);

  g_assert_cmpint (report->n_pictures, ==, 2 * 2 * 160);
  g_assert_cmpint (report->n_failures, ==, 0);
  g_assert_cmpint (report->n_warnings, >, 0);
  g_assert_cmpint (progress.permille, ==, 1000);
}

static void
test_cancelling_gives_no_report (void)
{
  g_autoptr (WyrmDocument) document = wyrm_random_document (1, one_frame);
  g_autoptr (GCancellable) cancellable = g_cancellable_new ();
  g_autoptr (GError) error = NULL;

  g_cancellable_cancel (cancellable);
  g_assert_null (
      wyrm_check (document, &(WyrmCheckOptions){ 0 }, &(WyrmProgress){ cancellable, 0 }, &error));
  g_assert_error (error, G_IO_ERROR, G_IO_ERROR_CANCELLED);
}

void
add_check_tests (void)
{
  g_test_add_func ("/check/wrong-picture", test_a_wrong_picture_is_found);
  g_test_add_func ("/check/wrong-line-count", test_a_wrong_line_count_is_found);
  g_test_add_func ("/check/changing-widths", test_changing_widths_only_warn);
  g_test_add_func ("/check/cancel", test_cancelling_gives_no_report);
}
