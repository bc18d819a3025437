/* How the TIA's registers share out a row of a 48-pixel picture or a playfield. */
#pragma once

#include "model/wyrm-sprite.h"

enum { WYRM_MAX_ROW_PARTS = 6 };

/* The pixels of a row that one byte shows. */
typedef struct {
  const char *name; /* of its table, in exports */
  int n_pixels;
  int first_bit, direction; /* of the leftmost pixel, and to the next one's */
} WyrmRowPart;

/* A sprite's parts from the left, ending in one with no name. Unless a playfield's halves are
 * separate, they are those of its left half. */
const WyrmRowPart *wyrm_row_parts (const WyrmSprite *sprite);

/* Whether a playfield's parts need the reflect bit of CTRLPF. */
bool wyrm_playfield_is_reflected (const WyrmSprite *sprite);

/* These convert between a row, as wyrm_frame_pixels gives it, and a byte for each part. */
void wyrm_row_to_bytes (const WyrmSprite *sprite, uint64_t pixels, uint8_t *bytes);
uint64_t wyrm_row_from_bytes (const WyrmSprite *sprite, const uint8_t *bytes);
