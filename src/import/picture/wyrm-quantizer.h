/* From pixels to tones. A tone is a TIA value with bit 0 set, and 0 is nothing. */
#pragma once

#include "import/picture/wyrm-picture-import.h"

enum { WYRM_N_TONES = 256 };

typedef struct WyrmQuantizer WyrmQuantizer;

/* Settles the key color, and adds a note if that was a guess. */
WyrmQuantizer *wyrm_quantizer_new (const WyrmImageSequence *images, const WyrmGrid *grid,
                                   const WyrmPictureOptions *options, GPtrArray *notes);

/* Frees with g_free. */
G_DEFINE_AUTOPTR_CLEANUP_FUNC (WyrmQuantizer, g_free)

/* The tone nearest to the key color's colour, or 0 if there is no key color. */
uint8_t wyrm_quantizer_key_color (const WyrmQuantizer *quantizer);

/* Scales a box of a picture to shape.width x shape.height tones. Each takes the commonest tone of
 * the pixels under it, so that edges stay crisp and no new colour appears. */
GBytes *wyrm_quantizer_sample (WyrmQuantizer *quantizer, const WyrmPixel *pixels, int stride,
                               WyrmRect box, WyrmShape shape);

/* Given the cells of each tone, fills map with what each becomes when at most limit are kept. */
void wyrm_quantizer_reduce (const WyrmQuantizer *quantizer, const gsize counts[WYRM_N_TONES],
                            int limit, uint8_t map[WYRM_N_TONES]);
