#include "model/wyrm-row-parts.h"

static const WyrmRowPart digit[] = { { "Column0", 8, 7, -1 }, { 0 } };
static const WyrmRowPart columns[] = { { "Column0", 8, 7, -1 },
                                       { "Column1", 8, 7, -1 },
                                       { "Column2", 8, 7, -1 },
                                       { "Column3", 8, 7, -1 },
                                       { "Column4", 8, 7, -1 },
                                       { "Column5", 8, 7, -1 },
                                       { 0 } };
static const WyrmRowPart one_half[] = {
  { "PF0", 4, 4, 1 }, { "PF1", 8, 7, -1 }, { "PF2", 8, 0, 1 }, { 0 }
};
static const WyrmRowPart repeated_halves[] = { { "PF0Left", 4, 4, 1 },
                                               { "PF1Left", 8, 7, -1 },
                                               { "PF2Left", 8, 0, 1 },
                                               { "PF0Right", 4, 4, 1 },
                                               { "PF1Right", 8, 7, -1 },
                                               { "PF2Right", 8, 0, 1 },
                                               { 0 } };
static const WyrmRowPart reflected_halves[] = { { "PF1Left", 8, 7, -1 },
                                                { "PF2Left", 8, 0, 1 },
                                                { "PF2Right", 8, 7, -1 },
                                                { "PF1Right", 8, 0, 1 },
                                                { 0 } };

static bool
uses_pf0 (const WyrmSprite *sprite)
{
  return sprite->shape.width == WYRM_MAX_CANVAS_WIDTH;
}

bool
wyrm_playfield_is_reflected (const WyrmSprite *sprite)
{
  return sprite->rules.halves == WYRM_HALVES_MIRROR || !uses_pf0 (sprite);
}

const WyrmRowPart *
wyrm_row_parts (const WyrmSprite *sprite)
{
  if (sprite->shape.kind == WYRM_KIND_WIDE)
    return wyrm_sprite_is_font (sprite) ? digit : columns;
  if (sprite->rules.halves != WYRM_HALVES_SEPARATE)
    return uses_pf0 (sprite) ? one_half : one_half + 1;
  return uses_pf0 (sprite) ? repeated_halves : reflected_halves;
}

void
wyrm_row_to_bytes (const WyrmSprite *sprite, uint64_t pixels, uint8_t *bytes)
{
  int bit = wyrm_shape_n_pixels (sprite->shape);

  for (const WyrmRowPart *part = wyrm_row_parts (sprite); part->name != NULL; part++, bytes++) {
    *bytes = 0;
    for (int i = 0; i < part->n_pixels; i++)
      *bytes |= (pixels >> --bit & 1) << (part->first_bit + i * part->direction);
  }
}

uint64_t
wyrm_row_from_bytes (const WyrmSprite *sprite, const uint8_t *bytes)
{
  uint64_t left = 0;
  int n = 0;

  for (const WyrmRowPart *part = wyrm_row_parts (sprite); part->name != NULL; part++, bytes++) {
    for (int i = 0; i < part->n_pixels; i++, n++)
      left = left << 1 | (*bytes >> (part->first_bit + i * part->direction) & 1);
  }

  uint64_t pixels = left;

  for (int i = 0; i < n && n + i < wyrm_shape_n_pixels (sprite->shape); i++)
    pixels = pixels << 1 | (left >> (wyrm_playfield_is_reflected (sprite) ? i : n - 1 - i) & 1);
  return pixels;
}
