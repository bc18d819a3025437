#include "model/wyrm-rules.h"

#include "model/wyrm-error.h"

#include <glib/gi18n.h>

static bool
halves_agree (const WyrmFrame *frame, int y, int halves)
{
  const int n_pixels = wyrm_shape_n_pixels (frame->shape), half = n_pixels / 2;
  const uint64_t pixels = wyrm_frame_pixels (frame, y);

  for (int i = 0; i < half; i++) {
    const int twin = halves == WYRM_HALVES_MIRROR ? n_pixels - 1 - i : half + i;

    if ((pixels >> i & 1) != (pixels >> twin & 1))
      return false;
  }
  /* The TIA repeats from PF0 on, which the narrower playfield leaves out. */
  return halves == WYRM_HALVES_MIRROR || frame->shape.width == WYRM_MAX_CANVAS_WIDTH;
}

/* The first rule that a row breaks, or WYRM_N_RULES. */
static WyrmRule
broken_rule (const WyrmRules *rules, const WyrmSprite *sprite, const WyrmFrame *frame, int field,
             int player, int y)
{
  const WyrmRow *rows = wyrm_frame_rows (frame, field, player), *row = &rows[y];
  const WyrmRow *first = wyrm_frame_rows (wyrm_sprite_frame (sprite, 0), field, player);

  if (rules->shifts == WYRM_FIXED && wyrm_row_position (row) != wyrm_row_position (first))
    return WYRM_RULE_SHIFTS;
  if (rules->colors == WYRM_FIXED && row->swatch != rows[0].swatch)
    return WYRM_RULE_COLORS;
  if (rules->widths == WYRM_FIXED && row->width != sprite->pixel_width)
    return WYRM_RULE_WIDTHS;
  if (rules->copies != WYRM_COPIES_BY_ROW && row->copies != rules->copies)
    return WYRM_RULE_COPIES;
  if (rules->halves != WYRM_HALVES_SEPARATE && !halves_agree (frame, y, rules->halves))
    return WYRM_RULE_HALVES;
  if (rules->background == WYRM_FIXED &&
      wyrm_frame_background (frame, y) != wyrm_frame_background (frame, 0))
    return WYRM_RULE_BACKGROUND;
  return WYRM_N_RULES;
}

gboolean
wyrm_rules_check_frame (const WyrmRules *rules, const WyrmSprite *sprite, guint index,
                        GError **error)
{
  const WyrmFrame *frame = wyrm_sprite_frame (sprite, index);
  const WyrmShape shape = frame->shape;

  for (int i = 0; i < shape.n_fields * shape.n_players; i++) {
    for (int y = 0; y < shape.height; y++) {
      const WyrmRule rule =
          broken_rule (rules, sprite, frame, i / shape.n_players, i % shape.n_players, y);

      if (rule != WYRM_N_RULES)
        return wyrm_fail (error, WYRM_ERROR_IMPOSSIBLE, _ ("row %d breaks the rule %s=%s"), y + 1,
                          wyrm_rules[rule].id,
                          wyrm_rules[rule].values[wyrm_rules_get (rules, rule)]);
    }
  }
  return TRUE;
}

/* Sets a rule if it applies to the sprite and every frame keeps to it. */
static void
try_rule (WyrmRules *rules, const WyrmSprite *sprite, WyrmRule rule, int value)
{
  WyrmRules tried = *rules;
  bool holds = wyrm_kind_has_rule (sprite->shape.kind, rule);

  wyrm_rules_set (&tried, rule, value);
  for (guint i = 0; holds && i < sprite->frames->len; i++)
    holds = wyrm_rules_check_frame (&tried, sprite, i, NULL);
  if (holds)
    *rules = tried;
}

WyrmRules
wyrm_rules_cheapest (const WyrmSprite *sprite)
{
  WyrmRules rules = { .player = sprite->rules.player };

  try_rule (&rules, sprite, WYRM_RULE_COPIES, WYRM_COPIES_BY_ROW);
  try_rule (&rules, sprite, WYRM_RULE_COPIES, wyrm_sprite_frame (sprite, 0)->rows[0].copies);
  try_rule (&rules, sprite, WYRM_RULE_SHIFTS, WYRM_FIXED);
  try_rule (&rules, sprite, WYRM_RULE_COLORS, WYRM_FIXED);
  try_rule (&rules, sprite, WYRM_RULE_WIDTHS, WYRM_FIXED);
  try_rule (&rules, sprite, WYRM_RULE_HALVES, WYRM_HALVES_REPEAT);
  try_rule (&rules, sprite, WYRM_RULE_HALVES, WYRM_HALVES_MIRROR);
  try_rule (&rules, sprite, WYRM_RULE_BACKGROUND, WYRM_FIXED);
  return rules;
}
