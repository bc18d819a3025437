/* Builds one sprite from picked tables, once every import option has a value. */
#pragma once

#include "import/source/wyrm-table-import.h"
#include "tv/wyrm-hardware.h"

typedef struct {
  WyrmImport *import;
  const char *name;
  const WyrmPick *picks;
  int n_picks;
  WyrmTableImportOptions settings; /* with frame_height still 0 if each bitmap is one frame */
  int height, n_frames, n_players;
} WyrmSpriteBuilder;

/* The part of a table that its mark covers, or all of it. */
static inline int
wyrm_table_rows (const WyrmSourceTable *table)
{
  return table->n_marked > 0 ? table->n_marked : table->length;
}

static inline int
wyrm_sprite_builder_frame_rows (const WyrmSpriteBuilder *builder, const WyrmPick *pick)
{
  return builder->settings.frame_height > 0 ? builder->height
                                            : wyrm_table_rows (pick->tables[0][0]);
}

static inline int
wyrm_sprite_builder_n_frames (const WyrmSpriteBuilder *builder, const WyrmPick *pick)
{
  return MAX (1, (wyrm_table_rows (pick->tables[0][0]) + builder->height - 1) / builder->height);
}

/* Chooses a value for each option that was not given, and works out the sprite's size. */
gboolean wyrm_sprite_builder_fill_defaults (WyrmSpriteBuilder *builder, GError **error);

/* Adds the sprite to the builder's import. */
gboolean wyrm_sprite_builder_build (const WyrmSpriteBuilder *builder, GError **error);

/* The step of a nibble of HMPx, in clocks to the right. */
static inline int
wyrm_nibble_step (int nibble)
{
  return (nibble & 8) - (nibble & 7);
}

/* The swatch for a TIA value, or for white if that is negative. */
WyrmSwatchId wyrm_sprite_builder_swatch (WyrmImport *import, int value);

/* Gives one player's blank rows a lit row's swatch, and keeps them near the canvas. Colours that
 * never show thereby make no swatches. */
void wyrm_sprite_builder_tidy_rows (WyrmImport *import, WyrmRow *rows, WyrmShape shape);

/* Adds a clip that loops over every frame. */
void wyrm_sprite_add_plain_clip (WyrmSprite *sprite);

/* Gives a sprite the flags and the pixel width that its rows call for. */
void wyrm_sprite_suit_rows (WyrmSprite *sprite);
