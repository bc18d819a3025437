#include "edit/wyrm-floating-selections.h"

enum { MOST_REMEMBERED = 128 }; /* states; more if one gesture made them all */

typedef struct {
  WyrmFrame *frame;
  WyrmArea selection;
  WyrmRegion *region;
  guint gesture;
} Floating;

struct WyrmFloatingSelections {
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

/* A frame that was waiting for its fit has since been replaced by the answer. */
static bool
is_about (const Floating *floating, const WyrmFrame *frame)
{
  return floating->frame == frame ||
         g_atomic_pointer_get (&floating->frame->unfitted.result) == frame;
}

WyrmFloatingSelections *
wyrm_floating_selections_new (void)
{
  return g_new0 (WyrmFloatingSelections, 1);
}

void
wyrm_floating_selections_free (WyrmFloatingSelections *selections)
{
  g_queue_clear_full (&selections->states, free_floating);
  g_free (selections);
}

void
wyrm_floating_selections_put (WyrmFloatingSelections *selections, const WyrmFrame *frame,
                              const WyrmArea *selection, WyrmRegion *region, guint gesture)
{
  const Floating floating = { wyrm_frame_ref (frame), *selection, region, gesture };

  g_queue_push_head (&selections->states, g_memdup2 (&floating, sizeof floating));
  while (selections->states.length > MOST_REMEMBERED &&
         ((Floating *) g_queue_peek_tail (&selections->states))->gesture != gesture)
    free_floating (g_queue_pop_tail (&selections->states));
}

WyrmRegion *
wyrm_floating_selections_take (WyrmFloatingSelections *selections, const WyrmFrame *frame,
                               const WyrmArea *selection, guint gesture)
{
  for (GList *link = selections->states.head; link != NULL; link = link->next) {
    Floating *floating = link->data;

    if (!is_about (floating, frame) || floating->region == NULL ||
        memcmp (&floating->selection, selection, sizeof *selection) != 0)
      continue;

    WyrmRegion *region = wyrm_region_copy (floating->region);

    /* Undo never returns to the middle of a gesture. */
    if (floating->gesture == gesture) {
      free_floating (floating);
      g_queue_delete_link (&selections->states, link);
    }
    return region;
  }
  return NULL;
}

void
wyrm_floating_selections_recall (const WyrmFloatingSelections *selections, const WyrmFrame *frame,
                                 WyrmArea *selection)
{
  for (const GList *link = selections->states.head; link != NULL; link = link->next) {
    const Floating *floating = link->data;

    if (is_about (floating, frame)) {
      *selection = floating->selection;
      return;
    }
  }
}
