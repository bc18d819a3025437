/* Edits of a document's swatches, and the check that they stay apart on every TV. */
#pragma once

#include "model/wyrm-document.h"

/* Deletes a swatch, which must not be the only one. Whatever used it takes the most similar swatch
 * that remains. */
void wyrm_swatches_delete (WyrmDocument *document, WyrmSwatchId id);

/* Step index of count from one TIA value to another, both ends included. Within one hue it goes
 * by luminance; between hues it takes the colours nearest to a blend. */
uint8_t wyrm_swatches_ramp (WyrmEncoding encoding, uint8_t from, uint8_t to, int index, int count);

/* Says that a swatch looks the same as the background or as another swatch, or returns NULL. */
char *wyrm_swatches_describe_clash (const WyrmDocument *document, const WyrmSwatch *swatch,
                                    WyrmEncoding encoding);
