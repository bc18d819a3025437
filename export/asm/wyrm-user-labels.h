/* The user's own labels, which a layout's patterns give to tables beside Wyrm's. */
#pragma once

#include "export/asm/wyrm-listing.h"
#include "export/tables/wyrm-table-set.h"

/* Adds the labels of a packed set to listing->aliases. word begins Wyrm's labels for that set, and
 * taken is a set of strings, which it adds to. Fails if one label would mean different tables. */
gboolean wyrm_user_labels_add (WyrmListing *listing, const WyrmTableSet *set, const char *word,
                               GHashTable *taken, GError **error);
