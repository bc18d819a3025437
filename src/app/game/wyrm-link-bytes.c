#include "app/game/wyrm-link-bytes.h"

#include "console/wyrm-tia-counter.h"
#include "tv/wyrm-hardware.h"

uint8_t
wyrm_link_mask (const WyrmLinkTable *table)
{
  static const uint8_t masks[WYRM_N_PARTS] = { 0xFF, 0xFE, 0xF0, WYRM_NUSIZ_MASK, 0xFE };

  return table->nibble ? 0xF0 : masks[table->part];
}

static int
track_of (const WyrmLinkTable *table, const WyrmFrame *frame)
{
  return frame->shape.kind == WYRM_KIND_PLAYERS ? table->column : 0;
}

/* How many pixels lie to the right of the table's. */
static int
pixels_after (const WyrmLinkTable *table, const WyrmFrame *frame)
{
  return wyrm_shape_n_pixels (frame->shape) - table->column - (table->nibble ? 4 : 8);
}

static uint8_t
get_bits (const WyrmLinkTable *table, const WyrmFrame *frame, int y)
{
  const uint8_t shown =
      frame->shape.kind == WYRM_KIND_PLAYERS
          ? wyrm_frame_rows (frame, 0, table->column)[y].bits
          : (uint8_t) (wyrm_frame_pixels (frame, y) >> pixels_after (table, frame));

  return table->mirrored ? wyrm_tia_reverse (shown) : table->nibble ? shown << 4 : shown;
}

static int
color_of (const WyrmDocument *document, WyrmTv tv, WyrmSwatchId id)
{
  const WyrmSwatch *swatch = wyrm_document_find_swatch (document, id);

  return wyrm_color_value (swatch != NULL ? &swatch->color : &document->background, tv);
}

static int
step_of (const WyrmLinkTable *table, const WyrmRow *rows, int y)
{
  return wyrm_row_position (&rows[y]) - (y > 0 ? wyrm_row_position (&rows[y - 1]) : table->start);
}

int
wyrm_link_get_byte (const WyrmDocument *document, const WyrmLink *link, const WyrmLinkTable *table,
                    const WyrmFrame *frame, int y)
{
  const WyrmRow *rows = wyrm_frame_rows (frame, 0, track_of (table, frame));
  const int step = step_of (table, rows, y);

  switch (table->part) {
  case WYRM_PART_BITS:
    return get_bits (table, frame, y) & wyrm_link_mask (table);
  case WYRM_PART_COLOR:
    return color_of (document, link->tv, rows[y].swatch);
  case WYRM_PART_BACKGROUND:
    return color_of (document, link->tv, wyrm_frame_background (frame, y));
  case WYRM_PART_SHIFT:
    return step < -WYRM_MAX_STEP || step > WYRM_MAX_STEP_UNFLIPPED ? -1 : (-step & 0x0F) << 4;
  default:
    return rows[y].copies != WYRM_COPIES_ONE ? rows[y].copies : wyrm_nusiz_code (rows[y].width);
  }
}

static void
set_bits (const WyrmLinkTable *table, WyrmFrame *frame, int y, uint8_t byte)
{
  const uint8_t width = table->nibble ? 0x0F : 0xFF;
  const uint8_t shown = (table->mirrored ? wyrm_tia_reverse (byte)
                         : table->nibble ? byte >> 4
                                         : byte) &
                        width;

  if (frame->shape.kind == WYRM_KIND_PLAYERS) {
    wyrm_frame_edit_rows (frame, 0, table->column)[y].bits = shown;
    return;
  }

  const int after = pixels_after (table, frame);
  const uint64_t others = wyrm_frame_pixels (frame, y) & ~((uint64_t) width << after);

  wyrm_frame_set_pixels (frame, y, others | (uint64_t) shown << after, frame->rows[y].swatch);
}

void
wyrm_link_set_byte (WyrmDocument *document, const WyrmLink *link, const WyrmLinkTable *table,
                    WyrmFrame *frame, int y, uint8_t byte)
{
  WyrmRow *rows = wyrm_frame_edit_rows (frame, 0, track_of (table, frame));
  const bool is_color = table->part == WYRM_PART_COLOR || table->part == WYRM_PART_BACKGROUND;
  const WyrmSwatchId swatch =
      is_color ? wyrm_document_ensure_swatch (document, link->tv, byte & 0xFE) : 0;

  if (table->part == WYRM_PART_BITS) {
    set_bits (table, frame, y, byte);
  } else if (table->part == WYRM_PART_BACKGROUND) {
    wyrm_frame_set_background (frame, y, swatch);
  } else if (is_color && frame->shape.kind != WYRM_KIND_PLAYERS) {
    wyrm_frame_set_pixels (frame, y, wyrm_frame_pixels (frame, y), swatch);
  } else if (is_color) {
    rows[y].swatch = swatch;
  } else if (table->part == WYRM_PART_SHIFT) {
    const int further = -((int8_t) byte >> 4) - step_of (table, rows, y);

    for (; y < frame->shape.height; y++)
      rows[y].left += further;
  } else {
    rows[y] = wyrm_row_with_width (rows[y], wyrm_nusiz_width (byte));
    rows[y].copies = rows[y].width == 1 ? byte & WYRM_NUSIZ_MASK : WYRM_COPIES_ONE;
  }
}

bool
wyrm_link_byte_shows (const WyrmLinkTable *table, const WyrmFrame *frame, int y)
{
  if (table->part == WYRM_PART_BITS || table->part == WYRM_PART_BACKGROUND)
    return true;
  return frame->shape.kind == WYRM_KIND_PLAYERS
             ? wyrm_frame_rows (frame, 0, table->column)[y].bits != 0
             : wyrm_frame_pixels (frame, y) != 0;
}
