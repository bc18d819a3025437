/* What a sprite may use of the TIA, as its properties set it, and how its art follows a change. */
#pragma once

#include "model/wyrm-progress.h"
#include "model/wyrm-sprite.h"

/* Every member is an int, so that two can be compared as bytes. */
typedef struct {
  int n_players, n_fields, pixel_width, row_scanlines;
  int free_widths, never_flipped;
  WyrmRules rules;
} WyrmSpriteSettings;

WyrmSpriteSettings wyrm_sprite_settings_get (const WyrmSprite *sprite);

/* Changes the settings, and fits to them the frames that need it, which may take seconds. What a
 * frame can no longer show stays in its sketch. After an error the sprite is only fit to be freed.
 *
 * A new pixel width, row height or pattern of copies keeps the bytes, and the canvas follows. With
 * keeps_size the canvas keeps its size on the TV instead, and the picture is fitted again.
 *
 * A lone layer that may no longer change colour takes its commonest one, in the sketch too. So
 * *compared, unless compared is NULL, becomes a copy whose sketches still hold every loss. */
gboolean wyrm_sprite_settings_apply (WyrmSprite *sprite, WyrmSpriteSettings settings,
                                     bool keeps_size, WyrmSprite **compared, WyrmProgress *progress,
                                     GError **error);
