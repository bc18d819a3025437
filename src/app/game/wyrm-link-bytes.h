/* Between a frame's rows and the bytes of a link's table. */
#pragma once

#include "model/wyrm-document.h"

/* The bits of a table's bytes that the rows give. */
uint8_t wyrm_link_mask (const WyrmLinkTable *table);

/* What row y of a frame needs in the table, in those bits; or -1 if no byte can say it. The frame
 * has the link's shape. */
int wyrm_link_get_byte (const WyrmDocument *document, const WyrmLink *link,
                        const WyrmLinkTable *table, const WyrmFrame *frame, int y);

/* Makes the row show a byte. The frame may then break its sprite's rules. */
void wyrm_link_set_byte (WyrmDocument *document, const WyrmLink *link, const WyrmLinkTable *table,
                         WyrmFrame *frame, int y, uint8_t byte);

/* Whether the table's byte shows on the row: a blank row hides its colour, place and size. */
bool wyrm_link_byte_shows (const WyrmLinkTable *table, const WyrmFrame *frame, int y);
