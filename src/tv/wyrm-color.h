/* One colour of a document: a TIA value for each encoding.
 *
 * NTSC leads. PAL and SECAM are suggested from it until they are pinned. { 0 } is black.
 */
#pragma once

#include "tv/wyrm-palette.h"

typedef struct {
  uint8_t value[WYRM_N_ENCODINGS]; /* bit 0 is clear */
  bool pinned[WYRM_N_ENCODINGS];   /* never set for NTSC */
} WyrmColor;

/* A colour that has this value in this encoding, and the nearest in the others. */
WyrmColor wyrm_color_from_value (WyrmEncoding encoding, uint8_t value);

/* Sets one value. PAL or SECAM becomes pinned; NTSC renews the suggestions. */
void wyrm_color_set (WyrmColor *color, WyrmEncoding encoding, uint8_t value);

/* Goes back to the suggested value. */
void wyrm_color_unpin (WyrmColor *color, WyrmEncoding encoding);

static inline uint8_t
wyrm_color_value (const WyrmColor *color, WyrmTv tv)
{
  return color->value[wyrm_tv_info (tv)->encoding];
}
