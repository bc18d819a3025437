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

/* The rows of a pick's longer bitmap. A second player's table that all the picks share is cut up
 * among them instead. */
static inline int
wyrm_sprite_builder_pick_rows (const WyrmSpriteBuilder *builder, const WyrmPick *pick)
{
  const WyrmSourceTable *second = pick->tables[1][0];
  const int rows = wyrm_table_rows (pick->tables[0][0]);
  const bool is_shared =
      builder->n_picks > 1 && second == builder->picks[pick == builder->picks].tables[1][0];

  return second == NULL || is_shared ? rows : MAX (rows, wyrm_table_rows (second));
}

static inline int
wyrm_sprite_builder_frame_rows (const WyrmSpriteBuilder *builder, const WyrmPick *pick)
{
  return builder->settings.frame_height > 0 ? builder->height
                                            : wyrm_sprite_builder_pick_rows (builder, pick);
}

static inline int
wyrm_sprite_builder_n_frames (const WyrmSpriteBuilder *builder, const WyrmPick *pick)
{
  return MAX (1, (wyrm_sprite_builder_pick_rows (builder, pick) + builder->height - 1) /
                     builder->height);
}

/* Chooses a value for each option that was not given, and works out the sprite's size. */
gboolean wyrm_sprite_builder_fill_defaults (WyrmSpriteBuilder *builder, GError **error);

/* The parts of that which every kind needs. */
void wyrm_sprite_builder_choose_order (WyrmSpriteBuilder *builder);
gboolean wyrm_sprite_builder_check_height (const WyrmSpriteBuilder *builder, int row_scanlines,
                                           GError **error);

/* The kind that the picks make: the one asked for, or else what their labels say. */
WyrmKind wyrm_column_builder_kind (const WyrmSpriteBuilder *builder);

/* Adds a playfield or a 48-pixel picture, whose columns the picks are, to the builder's import. */
gboolean wyrm_column_builder_build (WyrmSpriteBuilder *builder, WyrmKind kind, GError **error);

/* Adds a sprite of players to the builder's import. */
gboolean wyrm_sprite_builder_build (const WyrmSpriteBuilder *builder, GError **error);

/* The step of a nibble of HMPx, in clocks to the right. */
static inline int
wyrm_nibble_step (int nibble)
{
  return (nibble & 8) - (nibble & 7);
}

/* The swatch for a TIA value, or for white if that is negative. */
WyrmSwatchId wyrm_sprite_builder_swatch (WyrmImport *import, int value);

/* Gives one player's rows that have no swatch a neighbour's, and keeps blank rows near the canvas.
 */
void wyrm_sprite_builder_tidy_rows (WyrmImport *import, WyrmRow *rows, WyrmShape shape);

/* Adds a clip that loops over every frame. */
void wyrm_sprite_add_plain_clip (WyrmSprite *sprite);

/* Gives a sprite the flags, the pixel width and the rule for copies that its rows call for. */
void wyrm_sprite_suit_rows (WyrmSprite *sprite);
