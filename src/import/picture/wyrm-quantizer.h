/* Reduces a picture's pixels to tones, one byte for each cell. A tone is a TIA value with bit 0
 * set, so that black differs from 0, which means unlit. The key colour is the colour in the picture
 * that is treated as transparent. */
#pragma once

#include "import/picture/wyrm-picture-import.h"

enum { WYRM_N_TONES = 256 };

typedef struct WyrmQuantizer WyrmQuantizer;

/* A key colour that is left to a guess counts as none. */
WyrmQuantizer *wyrm_quantizer_new (const WyrmPictureOptions *options);

/* A quantizer is freed with g_free. */
G_DEFINE_AUTOPTR_CLEANUP_FUNC (WyrmQuantizer, g_free)

/* The tone nearest to the key colour, or 0 if there is none. */
uint8_t wyrm_quantizer_key_color (const WyrmQuantizer *quantizer);

/* Scales a box of a picture to width x height tones. Each takes the commonest tone of
 * the pixels under it, so that edges stay crisp and no new colour appears. */
GBytes *wyrm_quantizer_sample (WyrmQuantizer *quantizer, const WyrmPixel *pixels, int stride,
                               WyrmRect box, int width, int height);

/* The colours that are drawn in a crop of the pictures, or none if there are too many. Adds a note
 * for those that merge. */
WyrmColorMatches wyrm_quantizer_list (WyrmQuantizer *quantizer, const WyrmImageSequence *images,
                                      WyrmRect crop, GPtrArray *notes);

/* counts has the number of cells in each tone. Fills map with the tone that replaces each one, so
 * that at most limit tones remain. */
void wyrm_quantizer_reduce (const WyrmQuantizer *quantizer, const gsize counts[WYRM_N_TONES],
                            int limit, uint8_t map[WYRM_N_TONES]);
