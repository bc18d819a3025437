#include "edit/wyrm-floating-selections.h"

enum { MOST_REMEMBERED = 128 }; /* but always all of one gesture */

typedef struct {
  WyrmFrame *frame;
  WyrmRect selection;
  WyrmRegion *region;
  guint gesture;
} Floating;

struct WyrmFloats {
  GQueue states; /* of Floating, newest first */
};

static void
free_floating (gpointer data)
{
  Floating *floating = data;

  wyrm_frame_unref (floating->frame);
  g_clear_pointer (&floating->region, wyrm_region_free);
  g_free (floating);
}

WyrmFloats *
wyrm_floats_new (void)
{
  return g_new0 (WyrmFloats, 1);
}

void
wyrm_floats_free (WyrmFloats *floats)
{
  g_queue_clear_full (&floats->states, free_floating);
  g_free (floats);
}

void
wyrm_floats_put (WyrmFloats *floats, const WyrmFrame *frame, WyrmRect selection, WyrmRegion *region,
                 guint gesture)
{
  const Floating floating = { wyrm_frame_ref (frame), selection, region, gesture };

  g_queue_push_head (&floats->states, g_memdup2 (&floating, sizeof floating));
  while (floats->states.length > MOST_REMEMBERED &&
         ((Floating *) g_queue_peek_tail (&floats->states))->gesture != gesture)
    free_floating (g_queue_pop_tail (&floats->states));
}

WyrmRegion *
wyrm_floats_take (WyrmFloats *floats, const WyrmFrame *frame, WyrmRect selection, guint gesture)
{
  for (GList *link = floats->states.head; link != NULL; link = link->next) {
    Floating *floating = link->data;

    if (floating->frame != frame || floating->region == NULL ||
        memcmp (&floating->selection, &selection, sizeof selection) != 0)
      continue;

    WyrmRegion *region = wyrm_region_copy (floating->region);

    /* Undo never returns to the middle of a gesture. */
    if (floating->gesture == gesture) {
      free_floating (floating);
      g_queue_delete_link (&floats->states, link);
    }
    return region;
  }
  return NULL;
}

void
wyrm_floats_recall (const WyrmFloats *floats, const WyrmFrame *frame, WyrmRect *selection)
{
  for (const GList *link = floats->states.head; link != NULL; link = link->next) {
    const Floating *floating = link->data;

    if (floating->frame == frame) {
      *selection = floating->selection;
      return;
    }
  }
}
