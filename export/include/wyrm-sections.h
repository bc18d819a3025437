/* The sections of an include: each sprite, or each part of one that no bank holds whole.
 *
 * A part is complete in itself, with its own word, numbers for frames, lists and routine, because
 * code can read only the bank that it runs in.
 */
#pragma once

#include "export/asm/wyrm-listing.h"
#include "export/tables/wyrm-table-set.h"

typedef struct {
  const WyrmSprite *sprite;
  WyrmSprite *part;  /* owned; the sprite, if that is a part or has had its rows doubled */
  char *word;        /* owned */
  WyrmTableSet *set; /* owned and packed; NULL for the clips of a sprite that is split by frame */
  int first_frame;   /* of the whole sprite, in a part that is split by frame; otherwise -1 */
} WyrmSection;

/* The bytes that a section takes from the start of a page, or -1 with an error. */
typedef int (*WyrmMeasureFunc) (const WyrmSection *section, gpointer data, GError **error);

/* The bytes of a bank that sections may take under a layout. */
int wyrm_bank_capacity (const WyrmLayout *layout);

/* Returns the listing's sprites as an array of WyrmSection, built on every core in the listing's
 * layout, and gives the listing their aliases. measure is called only if the layout splits. */
GPtrArray *wyrm_sections_new (WyrmListing *listing, const WyrmExportOptions *options,
                              WyrmMeasureFunc measure, gpointer data, GError **error);

/* Makes its sprite, word and layout the listing's current ones. */
void wyrm_section_enter (const WyrmSection *section, WyrmListing *listing);
