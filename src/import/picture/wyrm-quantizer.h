/* From pixels to tones. A tone is a TIA value with bit 0 set, and 0 is nothing. */
#pragma once

#include "import/picture/wyrm-picture-import.h"

enum { WYRM_N_TONES = 256 };

typedef struct WyrmToner WyrmToner;

/* Settles the backdrop, and adds a note if that was a guess. */
WyrmToner *wyrm_toner_new (const WyrmFilm *film, const WyrmGrid *grid,
                           const WyrmPictureOptions *options, GPtrArray *notes);

/* Frees with g_free. */
G_DEFINE_AUTOPTR_CLEANUP_FUNC (WyrmToner, g_free)

/* The tone nearest to the backdrop's colour, or 0 if there is no backdrop. */
uint8_t wyrm_toner_backdrop (const WyrmToner *toner);

/* Scales a box of a picture to shape.width x shape.height tones. Each takes the commonest tone of
 * the pixels under it, so that edges stay crisp and no new colour appears. */
GBytes *wyrm_toner_sample (WyrmToner *toner, const WyrmPixel *pixels, int stride, WyrmArea box,
                           WyrmShape shape);

/* Given the cells of each tone, fills map with what each becomes when at most limit are kept. */
void wyrm_toner_reduce (const WyrmToner *toner, const gsize counts[WYRM_N_TONES], int limit,
                        uint8_t map[WYRM_N_TONES]);
