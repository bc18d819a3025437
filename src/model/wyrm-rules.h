/* Whether a sprite's rows keep to rules. wyrm-kind.h says what the rules mean. */
#pragma once

#include "model/wyrm-sprite.h"

/* Checks the frame at an index against rules, which need not be the sprite's own. Positions are
 * compared with the first frame's. The error names the row and the rule. */
gboolean wyrm_rules_check_frame (const WyrmRules *rules, const WyrmSprite *sprite, guint index,
                                 GError **error);

/* The cheapest rules that the sprite's rows keep to as they are. The rule player stays. */
WyrmRules wyrm_rules_cheapest (const WyrmSprite *sprite);
