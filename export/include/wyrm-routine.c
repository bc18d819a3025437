#include "export/include/wyrm-routine.h"

#include "model/wyrm-error.h"

#include <glib/gi18n.h>

enum {
  MOST_FRAMES = 256,      /* the frame number is in X */
  MOST_WIDTHS_ROWS = 128, /* with two players there are no cycles for a cpy, so it ends on bpl */
};

static gboolean
check_widths (const WyrmTableSet *set, GError **error)
{
  return set->sprite->shape.n_players == 1 || set->length <= MOST_WIDTHS_ROWS ||
         wyrm_fail (error, WYRM_ERROR_LIMIT,
                    _ ("sprite “%s” has %d rows with its padding, but this preset's routine "
                       "draws only %d for two players"),
                    set->sprite->name, set->length, MOST_WIDTHS_ROWS);
}

static const WyrmRoutine routines[] = {
  { WYRM_KIND_PLAYERS, WYRM_PRESET_PLAIN, "memory prepare", .timed = "place plain" },
  { WYRM_KIND_PLAYERS, WYRM_PRESET_SHIFTED, "memory prepare", .timed = "place shifted" },
  { WYRM_KIND_PLAYERS, WYRM_PRESET_WIDTHS, "memory prepare", "place widths",
    .check = check_widths },
};

const WyrmRoutine *
wyrm_routine_find (const WyrmTableSet *set, GError **error)
{
  const WyrmSprite *sprite = set->sprite;

  if (sprite->frames->len > MOST_FRAMES) {
    wyrm_fail (error, WYRM_ERROR_LIMIT,
               _ ("sprite “%s” has %u frames, but a preset's routine reaches only %d"),
               sprite->name, sprite->frames->len, MOST_FRAMES);
    return NULL;
  }
  for (const WyrmRoutine *each = routines; each < routines + G_N_ELEMENTS (routines); each++) {
    if (each->kind == sprite->shape.kind && each->preset == set->layout.preset)
      return each->check == NULL || each->check (set, error) ? each : NULL;
  }
  wyrm_fail (error, WYRM_ERROR_IMPOSSIBLE, _ ("the preset “%s” has no routine for sprite “%s”"),
             wyrm_layout_keys[WYRM_KEY_PRESET].choices[set->layout.preset], sprite->name);
  return NULL;
}
