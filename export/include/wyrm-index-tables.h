/* An include's small tables, with an entry for each frame or for each step of a clip. They are made
 * before anything is written, so that they can fill the ends of pages. */
#pragma once

#include "export/asm/wyrm-listing.h"
#include "export/tables/wyrm-table-set.h"

typedef struct {
  char *label;
  GString *lines; /* what follows the label */
  int size;       /* bytes */
  bool of_clip;
} WyrmList;

/* Returns an array of WyrmList for the listing's current sprite. The constants that go with them,
 * or stand in for them, are appended to the listing. */
GPtrArray *wyrm_lists_new (WyrmListing *listing, const WyrmTableSet *set);
