/* Turns the origins of a seen sprite's rows into the tables of a link. */
#include "app/game/watch/wyrm-seen-sprite.h"

#include "import/wyrm-import.h"
#include "tv/wyrm-hardware.h"

#include <glib/gi18n.h>

enum { MAX_STEP = 64 };

typedef struct {
  const WyrmBuild *build;
  const uint8_t *uses;
  GArray *tables;
} Linker;

/* One row's share of a table. */
typedef struct {
  WyrmLinkLock lock;
  int offset;
  bool is_operand;
  uint8_t value;
} Entry;

/* value is what the row shows, in the bits of mask. */
static Entry
entry_for (const Linker *linker, const WyrmOrigin *origin, uint8_t value, uint8_t mask, WyrmUse use)
{
  const uint8_t *image = g_bytes_get_data (linker->build->image, NULL);
  const bool is_operand = origin->kind == WYRM_ORIGIN_IMMEDIATE;

  if (origin->kind < WYRM_ORIGIN_IMMEDIATE || (image[origin->offset] ^ value) & mask)
    return (Entry){ origin->kind == WYRM_ORIGIN_NONE ? WYRM_LOCK_UNREAD : WYRM_LOCK_COMPUTED,
                    .value = value };

  /* The zero that clears all of memory is every register's origin at first. */
  const uint8_t uses = linker->uses != NULL ? linker->uses[origin->offset] : 0;

  if (uses & (is_operand ? ~(use | WYRM_USE_READ) : WYRM_USE_OPCODE))
    return (Entry){ WYRM_LOCK_REUSED, .value = value };
  if (is_operand && use == WYRM_USE_BITS && value == 0)
    return (Entry){ WYRM_LOCK_UNREAD, .value = value };
  return (Entry){ WYRM_LOCK_NONE, origin->offset, is_operand, image[origin->offset] };
}

/* How many rows from the first on take the same byte. */
static int
count_span (const Entry *entries, int n)
{
  int span = 1;

  while (span < n && entries[span].lock == entries[0].lock &&
         entries[span].offset == entries[0].offset && entries[span].value == entries[0].value)
    span++;
  return span;
}

static void
name_place (const Linker *linker, WyrmLinkTable *table, const Entry *first)
{
  gsize size;
  const uint8_t *image = g_bytes_get_data (linker->build->image, &size);
  const int lowest = first->offset + MIN (table->step * (table->length - 1), 0);
  const WyrmBuildLabel *label = wyrm_build_label_before (linker->build, lowest);

  table->label = label != NULL ? label->name : NULL;
  table->offset = first->offset - (label != NULL ? label->offset : 0);
  if (first->is_operand && first->offset > 0 && first->offset + 2 < (int) size)
    memcpy (
        table->code,
        (uint8_t[]){ image[first->offset - 1], image[first->offset + 1], image[first->offset + 2] },
        WYRM_LINK_CODE_SIZE);
}

/* Cuts the rows into runs that each take bytes at even steps. */
static void
add_tables (Linker *linker, WyrmLinkTable model, const Entry *entries, int height)
{
  for (int row = 0; row < height;) {
    const Entry *first = &entries[row];
    const bool is_placed = first->lock == WYRM_LOCK_NONE;
    WyrmLinkTable table = model;

    table.row = row;
    table.lock = first->lock;
    table.step = 1;
    table.span = count_span (first, height - row);
    if (!is_placed && row + table.span < height && entries[row + table.span].lock == first->lock)
      table.span = 1;
    do {
      const int gone = entries[row].offset - first->offset;

      if (is_placed && table.length == 1)
        table.step = gone;
      table.seen[table.length++] = entries[row].value;
      row += table.span;
    } while (row < height && entries[row].lock == first->lock &&
             (!is_placed
                  ? table.span == 1
                  : !first->is_operand && !entries[row].is_operand &&
                        count_span (&entries[row], height - row) == table.span &&
                        (table.length == 1
                             ? ABS (entries[row].offset - first->offset) <= MAX_STEP
                             : entries[row].offset - first->offset == table.step * table.length)));
    if (is_placed)
      name_place (linker, &table, first);
    g_array_append_val (linker->tables, table);
  }
}

static void
link_part (Linker *linker, WyrmLinkTable model, const WyrmSeenPart *part, int height)
{
  static const WyrmOrigin unread = { 0 };
  Entry entries[WYRM_MAX_SCANLINES];
  int position = model.start;

  for (int y = 0; y < height; y++) {
    const WyrmSeenRow *row = &part->rows[y];
    const int step = row->left - (row->width > 1) - position;
    const uint8_t size = row->copies != 0 ? row->copies : wyrm_nusiz_code (row->width);

    position += step;
    if (model.part == WYRM_PART_BITS)
      entries[y] = entry_for (linker, &row->bits, row->bits.value, part->nibble ? 0xF0 : 0xFF,
                              WYRM_USE_BITS);
    else if (model.part == WYRM_PART_COLOR)
      entries[y] = entry_for (linker, &row->color, row->color.value & 0xFE, 0xFE, WYRM_USE_COLOR);
    else if (model.part == WYRM_PART_BACKGROUND)
      entries[y] =
          entry_for (linker, &row->background, row->background.value & 0xFE, 0xFE, WYRM_USE_COLOR);
    else if (model.part == WYRM_PART_SHIFT)
      entries[y] = entry_for (linker, row->shift.kind == WYRM_ORIGIN_TABLE ? &row->shift : &unread,
                              (unsigned) -step << 4, 0xF0, WYRM_USE_PLACE);
    else
      entries[y] = entry_for (linker, row->size.kind == WYRM_ORIGIN_TABLE ? &row->size : &unread,
                              size, WYRM_NUSIZ_MASK, WYRM_USE_PLACE);
  }
  add_tables (linker, model, entries, height);
}

static void
link_frame (Linker *linker, const WyrmSeenSprite *seen, const WyrmSeenPart *parts, WyrmId frame)
{
  const int n_parts = seen->n_parts / (seen->halves != WYRM_HALVES_SEPARATE ? 2 : 1);

  for (const WyrmSeenPart *part = parts; part < parts + n_parts; part++) {
    const WyrmSeenRow *top = &part->rows[0];
    const int first_step =
        top->shift.kind == WYRM_ORIGIN_TABLE ? -((int8_t) top->shift.value >> 4) : 0;
    const bool is_player = seen->kind == WYRM_KIND_PLAYERS;
    const WyrmLinkTable models[] = {
      { frame, WYRM_PART_BITS, part->column, part->nibble, part->mirrored, .start = 0 },
      { frame, WYRM_PART_COLOR, .column = is_player ? part->column : 0 },
      { frame, WYRM_PART_SHIFT, part->column, .start = top->left - (top->width > 1) - first_step },
      { frame, WYRM_PART_SIZE, .column = part->column },
      { frame, .part = WYRM_PART_BACKGROUND },
    };
    const bool applies[] = { true, is_player || part == parts, is_player, is_player,
                             wyrm_kinds[seen->kind].has_background && part == parts };

    for (WyrmLinkPart i = 0; i < WYRM_N_PARTS; i++) {
      if (applies[i])
        link_part (linker, models[i], part, seen->height);
    }
  }
}

WyrmLink *
wyrm_seen_sprite_link (const WyrmSeenSprite *seen, const WyrmSprite *sprite, WyrmTv tv,
                       const WyrmBuild *build, const uint8_t *uses)
{
  g_autoptr (GArray) tables = g_array_new (FALSE, FALSE, sizeof (WyrmLinkTable));
  Linker linker = { build, uses, tables };

  for (guint i = 0; i < seen->frames->len; i++)
    link_frame (&linker, seen, seen->frames->pdata[i], wyrm_sprite_frame (sprite, i)->id);
  return wyrm_link_new (sprite->shape, tv, &g_array_index (tables, WyrmLinkTable, 0),
                        (int) tables->len);
}

static bool
covers_lit_row (const WyrmSprite *sprite, const WyrmLinkTable *table)
{
  const WyrmFrame *frame = wyrm_sprite_find_frame (sprite, table->frame);
  const int end = MIN (table->row + table->length * table->span, sprite->shape.height);

  for (int y = table->row; frame != NULL && y < end; y++) {
    if (sprite->shape.kind != WYRM_KIND_PLAYERS
            ? table->part != WYRM_PART_BITS || table->seen[(y - table->row) / table->span] != 0
            : table->column < sprite->shape.n_players &&
                  wyrm_frame_rows (frame, 0, table->column)[y].bits != 0)
      return true;
  }
  return false;
}

const char *
wyrm_link_explain_lock (const WyrmLinkTable *table)
{
  const bool is_color = table->part == WYRM_PART_COLOR || table->part == WYRM_PART_BACKGROUND;

  if (table->lock == WYRM_LOCK_REUSED)
    return _ ("the game uses that byte for other things too.");
  if (table->part == WYRM_PART_SHIFT)
    return _ ("the game reads no table that moves this row.");
  if (table->part == WYRM_PART_SIZE)
    return _ ("the game reads no table for this row's width or copies.");
  if (table->lock == WYRM_LOCK_COMPUTED)
    return is_color ? _ ("the game computes this colour.") : _ ("the game computes these pixels.");
  return is_color ? _ ("no byte of the game is known to give this colour.")
                  : _ ("no byte of the game is known to give these pixels.");
}

void
wyrm_link_explain_locks (const WyrmSprite *sprite, GPtrArray *notes)
{
  for (int i = 0; sprite->link != NULL && i < sprite->link->n_tables; i++) {
    const WyrmLinkTable *table = &sprite->link->tables[i];
    const char *why = wyrm_link_explain_lock (table);

    if (table->lock == WYRM_LOCK_NONE || !covers_lit_row (sprite, table))
      continue;
    if (table->part == WYRM_PART_BITS)
      wyrm_note (notes, _ ("“%s” has pixels that cannot be edited: %s"), sprite->name, why);
    else if (table->part == WYRM_PART_COLOR)
      wyrm_note (notes, _ ("“%s” has a colour that cannot be edited: %s"), sprite->name, why);
    else if (table->part == WYRM_PART_BACKGROUND)
      wyrm_note (notes, _ ("“%s” has a background that cannot be edited: %s"), sprite->name, why);
  }
}
