/* Private to the model: lookup in arrays of pointers to structs that have a WyrmId. */
#pragma once

#include "model/wyrm-frame.h"

static inline WyrmId
wyrm_ids_get (const GPtrArray *items, size_t id_offset, guint index)
{
  return G_STRUCT_MEMBER (WyrmId, g_ptr_array_index (items, index), id_offset);
}

/* The index of the item with this id, or -1. */
static inline int
wyrm_ids_index (const GPtrArray *items, size_t id_offset, WyrmId id)
{
  for (guint i = 0; i < items->len; i++) {
    if (wyrm_ids_get (items, id_offset, i) == id)
      return (int) i;
  }
  return -1;
}

static inline gpointer
wyrm_ids_find (const GPtrArray *items, size_t id_offset, WyrmId id)
{
  const int index = wyrm_ids_index (items, id_offset, id);

  return index < 0 ? NULL : g_ptr_array_index (items, index);
}

/* An id that no item has: one more than the highest, while there is room above it. */
static inline WyrmId
wyrm_ids_unused (const GPtrArray *items, size_t id_offset)
{
  WyrmId id = 0;

  for (guint i = 0; i < items->len; i++)
    id = MAX (id, wyrm_ids_get (items, id_offset, i));
  do
    id = id % WYRM_MAX_ID + 1;
  while (wyrm_ids_index (items, id_offset, id) >= 0);
  return id;
}
