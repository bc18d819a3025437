#include "app/workspace/wyrm-rows.h"

#include "edit/wyrm-swatches.h"

#include <glib/gi18n.h>

typedef bool (*Change) (const WyrmTrack *track, int top, int bottom, int value);

static void
apply (WyrmTransaction *edit, Change change, int value)
{
  g_autoptr (GArray) frames = wyrm_transaction_list_frames (edit);

  if (edit->error != NULL || !wyrm_transaction_check_unlocked (edit))
    return;
  for (guint i = 0; i < frames->len && edit->error == NULL; i++) {
    const WyrmTrack track = wyrm_transaction_track (edit, g_array_index (frames, guint, i));

    if (!change (&track, edit->top, edit->bottom, value))
      wyrm_fail (&edit->error, WYRM_ERROR_IMPOSSIBLE,
                 _ ("P%d would leave the canvas, or move more than %d clocks between rows"),
                 edit->cursor.player, WYRM_MAX_STEP);
  }
}

void
wyrm_rows_shift (WyrmTransaction *edit, int clocks)
{
  apply (edit, wyrm_track_shift, clocks);
}

void
wyrm_rows_slant (WyrmTransaction *edit, int clocks)
{
  apply (edit, wyrm_track_slant, clocks);
}

void
wyrm_rows_set_width (WyrmTransaction *edit, int width)
{
  apply (edit, wyrm_track_set_width, width);
}

static bool
set_swatch (const WyrmTrack *track, int top, int bottom, int swatch)
{
  wyrm_track_set_swatch (track, top, bottom, swatch);
  return true;
}

void
wyrm_rows_set_swatch (WyrmTransaction *edit, int swatch)
{
  apply (edit, set_swatch, swatch);
}

static bool
set_pinned (const WyrmTrack *track, int top, int bottom, int pinned)
{
  wyrm_track_set_pinned (track, top, bottom, pinned);
  return true;
}

void
wyrm_rows_set_pinned (WyrmTransaction *edit, int pinned)
{
  apply (edit, set_pinned, pinned);
}

void
wyrm_rows_ramp (WyrmTransaction *edit, WyrmSwatchId from, WyrmSwatchId to)
{
  const WyrmEncoding encoding = wyrm_tv_info (edit->document->tv)->encoding;
  const uint8_t start = wyrm_document_find_swatch (edit->document, from)->color.value[encoding];
  const uint8_t end = wyrm_document_find_swatch (edit->document, to)->color.value[encoding];
  const int top = edit->top, count = edit->bottom - top + 1;

  for (int i = 0; i < count && edit->error == NULL; i++) {
    const uint8_t value = wyrm_swatches_ramp (encoding, start, end, i, count);
    WyrmSwatchId swatch = value == start ? from : to;

    if (value != start && value != end)
      swatch = wyrm_document_ensure_swatch (edit->document, edit->document->tv, value);
    if (swatch == 0)
      wyrm_fail (&edit->error, WYRM_ERROR_LIMIT, _ ("A document holds at most %d swatches"),
                 WYRM_MAX_SWATCHES);
    edit->top = edit->bottom = top + i;
    wyrm_rows_set_swatch (edit, swatch);
  }
}
