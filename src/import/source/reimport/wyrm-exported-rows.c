/* The frames of an exported sprite of the kind players, in any layout. */
#include "import/source/reimport/wyrm-exported.h"
#include "import/source/wyrm-sprite-builder.h"
#include "model/wyrm-rules.h"
#include "solve/wyrm-orient.h"

enum { RECORD_STARTS = 4 };

/* A byte for each row, or else one for them all; that is -1 if there is none. */
typedef struct {
  const uint8_t *table;
  int value;
} Column;

/* One player of one field. */
typedef struct {
  Column bits, colors, shifts, sizes;
  int start;
  bool has_widths; /* its sizes are in its shifts */
  bool low_nibble;
} Player;

typedef struct {
  int frame, field, player;
} Place;

static bool
find (const WyrmExported *exported, const Place *at, const char *role, Column *column)
{
  g_autofree char *name =
      g_strdup_printf ("P%d%s", wyrm_sprite_player (exported->sprite, at->player), role);

  column->table = wyrm_exported_table (exported, at->frame, at->field, name, &column->value);
  return column->table != NULL || column->value >= 0;
}

/* A ROM's record of a frame has, for each picture, a bank and then each player's starts and size.
 * The record's pointers are labels, which the reader leaves out of its bytes. */
static void
read_record (const WyrmExported *exported, const Place *at, Player *player)
{
  g_autofree char *label = g_strdup_printf ("%s_Frame%d", exported->word, at->frame);
  const WyrmSourceTable *record = g_hash_table_lookup (exported->source->labels, label);
  const WyrmShape shape = exported->sprite->shape;
  const int each = player->has_widths ? 1 : RECORD_STARTS + 1;

  if (record == NULL || record->length / shape.n_fields < 1 + shape.n_players * each)
    return;

  const uint8_t *entry =
      record->bytes + at->field * (record->length / shape.n_fields) + 1 + at->player * each;

  player->start =
      (uint8_t) (entry[0] < WYRM_SCREEN_WIDTH / 2 ? entry[0] : entry[0] - WYRM_SCREEN_WIDTH);
  if (!player->has_widths)
    player->sizes.value = entry[RECORD_STARTS];
}

static bool
find_shifts (const WyrmExported *exported, const Place *at, Player *player)
{
  Column *shifts = &player->shifts;

  if (!wyrm_exported_says (exported, " shifts=nibbles"))
    return find (exported, at, "ShiftRight", shifts) ||
           wyrm_exported_says (exported, " shifts=none") ||
           exported->sprite->rules.shifts == WYRM_FIXED;
  player->low_nibble = at->player == 1;
  shifts->table =
      wyrm_exported_table (exported, at->frame, at->field, "ShiftRight", &shifts->value);
  return shifts->table != NULL || shifts->value >= 0;
}

static bool
find_in_assembly (const WyrmExported *exported, const Place *at, Player *player)
{
  Column start;

  player->has_widths = find (exported, at, "MoveRight", &player->shifts);
  if (player->has_widths)
    player->sizes = player->shifts;
  else if (!find (exported, at, "Sizes", &player->sizes))
    find (exported, at, "Size", &player->sizes);
  find (exported, at, "StartRight", &start);
  player->start = start.value;
  if (exported->form == WYRM_FROM_ROM)
    read_record (exported, at, player);
  find (exported, at, player->has_widths ? "BitsRight" : "Bits", &player->bits);
  return player->bits.table != NULL && player->start >= 0 &&
         (find (exported, at, "Color", &player->colors) ||
          find (exported, at, "ColorRight", &player->colors) ||
          wyrm_exported_says (exported, " colors=none")) &&
         (player->has_widths || find_shifts (exported, at, player));
}

/* The names are those that wyrm-basic.c gives to what it finds under a label. */
static bool
find_in_basic (const WyrmExported *exported, const Place *at, Player *player)
{
  const char *letter = exported->sprite->shape.n_fields == 1 ? "" : at->field == 0 ? "A" : "B";
  const int number = wyrm_exported_number (exported, "basic_player", 0) + at->player;
  const int length = wyrm_exported_length (exported);
  g_autofree char *label = g_strdup_printf ("__%s_Frame%d%s", exported->word, at->frame, letter);
  g_autofree char *x = g_strdup_printf ("%s_player%dx", label, number);
  g_autofree char *size = g_strdup_printf ("%s_nusiz%d", label, number);

  player->bits.table = at->player == 0
                           ? wyrm_exported_bytes (exported, length, "%s", label)
                           : wyrm_exported_bytes (exported, length, "%s_player%d", label, number);
  player->colors.table = wyrm_exported_bytes (exported, length, "%s_player%dcolor", label, number);
  player->colors.value = wyrm_exported_entry (exported, 0, "%s_colup%d", label, number);
  if (player->bits.table == NULL || !wyrm_names_get (exported->names, x, &player->start))
    return false;
  player->start -= wyrm_exported_number (exported, at->player == 0 ? "x_offset0" : "x_offset1", 0);
  return wyrm_names_get (exported->names, size, &player->sizes.value);
}

static int
byte_at (const Column *column, int index)
{
  return column->table != NULL ? column->table[index] : column->value;
}

/* Fills a row for every entry of the tables, placed from the origin. */
static void
decode (const WyrmExported *exported, const Player *player, WyrmRow *rows)
{
  const int length = wyrm_exported_length (exported);
  const bool top_first = wyrm_exported_says (exported, " order=top");
  const bool next = wyrm_exported_says (exported, " shift_row=next") ||
                    (player->has_widths && !wyrm_exported_says (exported, " shift_row=this"));
  const bool has_blank_colors = wyrm_exported_says (exported, " blank_colors=drawn") ||
                                exported->sprite->rules.colors == WYRM_FIXED;
  int position = exported->sprite->origin_x + (int8_t) player->start;

  for (int y = 0; y < length; y++) {
    const int index = top_first ? y : length - 1 - y;
    const int shift = MAX (byte_at (&player->shifts, index), 0);
    const int nusiz = MAX (byte_at (&player->sizes, index), 0) & WYRM_NUSIZ_MASK;
    const int step = wyrm_nibble_step (player->low_nibble ? shift : shift >> 4);
    const int width = wyrm_nusiz_width (nusiz);

    position += next ? 0 : step;
    rows[index] = (WyrmRow){ .left = (int16_t) (position + (width > 1)),
                             .bits = player->bits.table[index],
                             .width = width,
                             .copies = width == 1 ? nusiz : WYRM_COPIES_ONE };
    if (rows[index].bits != 0 || has_blank_colors)
      rows[index].swatch =
          wyrm_sprite_builder_swatch (exported->import, byte_at (&player->colors, index));
    position += next ? step : 0;
  }
}

/* Exported starts wrap at the screen's width, so move the rows back onto the canvas. With tight
 * packing (is_loose), the shifts above and below the lit rows are arbitrary, and are discarded. */
static void
bring_onto_canvas (const WyrmExported *exported, WyrmRow *rows, bool is_loose)
{
  const int height = exported->sprite->shape.height;
  int first = 0, last = height - 1;

  while (first < last && rows[first].bits == 0)
    first++;
  while (first < last && rows[last].bits == 0)
    last--;

  const int blanks = rows[first].bits != 0 ? 7 - g_bit_nth_msf (rows[first].bits, -1) : 0;
  const int x = rows[first].left + blanks * rows[first].width;
  const int turn = rows[first].bits != 0 ? wyrm_wrap_column (x) - x : 0;

  for (int y = 0; y < height; y++)
    rows[y].left = (int16_t) (rows[y].left + turn);
  for (int y = 0; is_loose && y < height; y++)
    rows[y].left = rows[CLAMP (y, first, last)].left;
  wyrm_sprite_builder_tidy_rows (exported->import, rows, exported->sprite->shape);
}

static bool
read_player (const WyrmExported *exported, const Place *at, WyrmRow *rows)
{
  WyrmRow padded[WYRM_MAX_SCANLINES + 2 * WYRM_MAX_PADDING];
  Player player = { 0 };

  if (!(exported->form == WYRM_FROM_BASIC ? find_in_basic : find_in_assembly) (exported, at,
                                                                               &player))
    return false;
  decode (exported, &player, padded);
  for (int y = 0; y < exported->sprite->shape.height; y++)
    rows[y] = padded[wyrm_exported_index (exported, y)];
  bring_onto_canvas (exported, rows,
                     wyrm_exported_says (exported, " packing=tight") && !player.has_widths);
  return true;
}

bool
wyrm_exported_read_players (const WyrmExported *exported, int number, WyrmFrame *frame)
{
  const WyrmShape shape = frame->shape;

  for (int i = 0; i < shape.n_fields * shape.n_players; i++) {
    const Place at = { number, i / shape.n_players, i % shape.n_players };
    WyrmRow *rows = wyrm_frame_edit_rows (frame, at.field, at.player);

    if (exported->form == WYRM_FROM_SCENE
            ? !wyrm_exported_read_pose (exported, number, at.field, at.player, rows)
            : !read_player (exported, &at, rows))
      return false;
  }
  return true;
}

/* A lit row of a track in any frame, or else its first row. */
static WyrmRow
typical_row (const WyrmSprite *sprite, int track)
{
  const int height = sprite->shape.height;

  for (guint i = 0; i < sprite->frames->len; i++) {
    for (int y = 0; y < height; y++) {
      if (wyrm_sprite_frame (sprite, i)->rows[track * height + y].bits != 0)
        return wyrm_sprite_frame (sprite, i)->rows[track * height + y];
    }
  }
  return wyrm_sprite_frame (sprite, 0)->rows[(gsize) track * height];
}

static bool
keeps_to (const WyrmSprite *sprite, const WyrmRules *rules)
{
  for (guint i = 0; i < sprite->frames->len; i++) {
    if (!wyrm_rules_check_frame (rules, sprite, i, NULL))
      return false;
  }
  return true;
}

void
wyrm_exported_settle_rules (WyrmSprite *sprite)
{
  const WyrmShape shape = sprite->shape;
  const WyrmRules stated = sprite->rules;

  for (int track = 0; stated.shifts == WYRM_FIXED && track < shape.n_fields * shape.n_players;
       track++) {
    const WyrmRow typical = typical_row (sprite, track);

    for (guint i = 0; i < sprite->frames->len * shape.height; i++) {
      WyrmRow *row = &wyrm_sprite_edit_frame (sprite, i / shape.height)
                          ->rows[track * shape.height + i % shape.height];

      if (row->bits == 0)
        row->left = (int16_t) (wyrm_row_position (&typical) + (row->width > 1));
    }
  }
  sprite->rules = (WyrmRules){ .player = stated.player };
  if (!keeps_to (sprite, &sprite->rules))
    sprite->rules.copies = WYRM_COPIES_BY_ROW;
  for (WyrmRule rule = 0; rule < WYRM_N_RULES; rule++) {
    WyrmRules tried = sprite->rules;

    wyrm_rules_set (&tried, rule, wyrm_rules_get (&stated, rule));
    if (wyrm_rules_get (&stated, rule) != 0 && keeps_to (sprite, &tried))
      sprite->rules = tried;
  }
}
