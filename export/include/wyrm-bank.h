/* Writes an include's sections one after another, keeping their tables inside pages and counting
 * their bytes. An include that is not split is one bank, however large. */
#pragma once

#include "export/include/wyrm-include.h"
#include "export/include/wyrm-sections.h"

typedef struct {
  WyrmListing *listing;
  WyrmCost cost;
  GString *checks;      /* of the current section, which follow all that they refer to */
  GHashTable *routines; /* the word of the sprite that holds each routine that others can share */
} WyrmBank;

void wyrm_bank_begin (WyrmBank *bank, WyrmListing *listing);
gboolean wyrm_bank_add (WyrmBank *bank, const WyrmSection *section, GError **error);
void wyrm_bank_clear (WyrmBank *bank);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (WyrmBank, wyrm_bank_clear)
