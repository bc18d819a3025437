#include "import/source/basic/wyrm-basic-blocks.h"

#include <glib/gi18n.h>

/* The standard kernel's playfield has 11 rows on the screen, of 16 scanlines each. */
enum { PLAYFIELD_SCANLINES = 176, USUAL_ROW_SCANLINES = 16 };

/* A kernel that reads a player's colour blocks ignores assignments to that player's COLUPx. */
static void
ignore_plain_colors (GArray *blocks)
{
  g_autoptr (GHashTable) colorful = g_hash_table_new (g_str_hash, g_str_equal);
  WyrmBasicBlock *const first = (WyrmBasicBlock *) blocks->data;

  for (guint i = 0; i < blocks->len; i++) {
    if (first[i].is_color && !first[i].is_plain)
      g_hash_table_add (colorful, first[i].player);
  }
  for (guint i = 0; i < blocks->len; i++) {
    if (first[i].is_plain && first[i].is_color && g_hash_table_contains (colorful, first[i].player))
      first[i].table = NULL;
  }
}

/* A colour block applies to its player's bitmaps under the same label, and then to the bitmaps that
 * follow. A block that comes after all the bitmaps applies to those that have no colours yet. */
static void
pair_blocks (GArray *blocks)
{
  g_autoptr (GHashTable) nearest = g_hash_table_new (g_str_hash, g_str_equal);

  ignore_plain_colors (blocks);
  for (guint i = 0; i < blocks->len; i++) {
    WyrmBasicBlock *block = &g_array_index (blocks, WyrmBasicBlock, i);

    if (block->table != NULL && block->is_color)
      g_hash_table_insert (nearest, block->player, block->table);
    else if (block->table != NULL)
      block->table->colors = g_hash_table_lookup (nearest, block->player);
  }

  bool colors_lead = false;

  for (guint i = blocks->len; i-- > 0;) {
    const WyrmBasicBlock *block = &g_array_index (blocks, WyrmBasicBlock, i);

    colors_lead = block->table != NULL && !block->is_plain ? block->is_color : colors_lead;
  }
  g_hash_table_remove_all (nearest);
  for (guint i = blocks->len; i-- > 0;) {
    WyrmBasicBlock *block = &g_array_index (blocks, WyrmBasicBlock, i);
    const WyrmBasicBlock *next = g_hash_table_lookup (nearest, block->player);
    const WyrmBasicBlock *before = i > 0 ? block - 1 : NULL;

    if (block->table != NULL && block->is_color)
      g_hash_table_insert (nearest, block->player, block);
    if (block->table == NULL || block->is_color || next == NULL)
      continue;

    const bool has_own = before != NULL && before->is_color && before->section == block->section &&
                         g_str_equal (before->player, block->player) && colors_lead;

    if (block->table->colors == NULL || (next->section == block->section && !has_own))
      block->table->colors = next->table;
  }
}

/* The byte that a plain block sets, or -1 if it is not a constant. */
static int
plain_value (WyrmNames *names, const WyrmBasicBlock *block)
{
  const WyrmValue value = wyrm_evaluate (names, block->value);

  if (value.error != WYRM_VALUE_OK || value.run != 0 || block->value.start == block->value.end)
    return -1;
  return (uint8_t) value.number;
}

/* A player's size is the last that is set before its bitmap, or else the first that is set. */
static void
give_sizes (WyrmNames *names, GArray *blocks)
{
  g_autoptr (GHashTable) sizes = g_hash_table_new (g_str_hash, g_str_equal);

  for (int i = -(int) blocks->len; i < (int) blocks->len; i++) {
    const WyrmBasicBlock *block = &g_array_index (blocks, WyrmBasicBlock, i < 0 ? -1 - i : i);
    const int size = block->is_plain && !block->is_color ? plain_value (names, block) : -1;

    if (size >= 0)
      g_hash_table_insert (sizes, block->player, GINT_TO_POINTER (size & 7));
    else if (block->table != NULL)
      block->table->nusiz = GPOINTER_TO_INT (g_hash_table_lookup (sizes, block->player));
  }
}

/* Every kernel has a playfield's top row first. */
static void
declare_playfields (WyrmSource *source, GArray *blocks)
{
  const WyrmSourceTable *backgrounds = NULL;

  for (int i = -(int) blocks->len; i < (int) blocks->len; i++) {
    const WyrmBasicBlock *block = &g_array_index (blocks, WyrmBasicBlock, i < 0 ? -1 - i : i);
    WyrmSourceTable *table = block->table;

    if (table != NULL && table->fault == NULL && g_str_equal (block->player, WYRM_BASIC_BACKGROUND))
      backgrounds = table;
    if (g_str_equal (block->player, WYRM_BASIC_HEIGHTS))
      wyrm_note (
          source->notes, "%s",
          _ ("The heights in pfheights were left out, so a playfield's rows are all alike."));
    if (table == NULL || block->row_bytes == 0)
      continue;

    const int n_rows = MAX (1, table->length / block->row_bytes);

    table->part_of = WYRM_KIND_PLAYFIELD;
    table->row_bytes = block->row_bytes;
    table->order = WYRM_ORDER_TOP_FIRST;
    table->backgrounds = backgrounds;
    table->row_scanlines = n_rows * USUAL_ROW_SCANLINES <= WYRM_MAX_SCANLINES
                               ? USUAL_ROW_SCANLINES
                               : MAX (1, PLAYFIELD_SCANLINES / n_rows);
  }
}

/* Returns NULL if the block is no constant colour. */
static WyrmSourceTable *
add_plain_color (WyrmSource *source, WyrmNames *names, const WyrmBasicBlock *block)
{
  const int value = block->is_color ? plain_value (names, block) : -1;

  if (value < 0)
    return NULL;

  WyrmSourceTable *table = wyrm_source_add (source, block->name, source->name, block->line);

  wyrm_source_fill (source, table, &(uint8_t){ (uint8_t) value }, 1);
  return table;
}

void
wyrm_basic_declare (WyrmSource *source, WyrmNames *names, GArray *blocks, bool top_first)
{
  for (guint i = 0; i < blocks->len; i++) {
    WyrmBasicBlock *block = &g_array_index (blocks, WyrmBasicBlock, i);
    WyrmSourceTable *table = block->table = block->is_plain
                                                ? add_plain_color (source, names, block)
                                                : g_hash_table_lookup (source->labels, block->name);

    if (table == NULL)
      continue;
    table->declared = true;
    table->kind = block->is_color ? WYRM_SOURCE_COLORS : WYRM_SOURCE_BITMAP;
    table->order = top_first ? WYRM_ORDER_TOP_FIRST : WYRM_ORDER_BOTTOM_FIRST;
    table->row_scanlines = top_first ? 1 : 2;
    table->group =
        wyrm_source_printf (source, "%s%s", block->player, block->is_color ? "color" : "");
  }
  pair_blocks (blocks);
  give_sizes (names, blocks);
  declare_playfields (source, blocks);
}
