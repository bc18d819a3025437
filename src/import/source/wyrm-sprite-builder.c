/* Turns the bytes of picked tables into a sprite's rows. */
#include "import/source/wyrm-sprite-builder.h"

#include "model/wyrm-error.h"

#include <glib/gi18n.h>

enum { WHITE = 0x0E };

/* Where one table's bytes for each frame of a pick lie. */
typedef struct {
  const WyrmSourceTable *table;
  int start, stride;
} Cursor;

typedef struct {
  int total, used; /* rows, of the bitmaps that one table goes with */
} Share;

typedef struct {
  const WyrmSpriteBuilder *builder;
  GHashTable *shares[WYRM_MAX_PLAYERS][WYRM_N_TABLE_ROLES]; /* of Share, by table */
  Cursor cursors[WYRM_MAX_PLAYERS][WYRM_N_TABLE_ROLES];
  int frame, n_rows; /* within the pick */
} RowReader;

static Share *
share_of (RowReader *reader, const WyrmPick *pick, int player, int role)
{
  GHashTable **shares = &reader->shares[player][role];
  gpointer table = (gpointer) pick->tables[player][role];

  if (*shares == NULL)
    *shares = g_hash_table_new_full (NULL, NULL, NULL, g_free);
  if (!g_hash_table_contains (*shares, table))
    g_hash_table_insert (*shares, table, g_new0 (Share, 1));
  return g_hash_table_lookup (*shares, table);
}

/* A table of colours or shifts may cover all the bitmaps that it goes with, or all the frames of
 * one bitmap, or a single frame's rows, which all the frames then share. */
static void
aim_cursor (RowReader *reader, const WyrmPick *pick, int player, int role)
{
  const WyrmSourceTable *table = pick->tables[player][role], *bitmap = pick->tables[0][0];
  Cursor *cursor = &reader->cursors[player][role];

  *cursor = (Cursor){ .table = table };
  if (table == NULL)
    return;

  Share *share = share_of (reader, pick, player, role);
  const int rows = wyrm_table_rows (table), wanted = wyrm_table_rows (bitmap);

  cursor->start = table->n_marked > 0 ? table->skip : rows > wanted ? bitmap->skip : 0;
  cursor->stride = table == bitmap || rows >= MIN (wanted, 2 * reader->n_rows) ? reader->n_rows : 0;
  if (table != bitmap && rows == share->total)
    cursor->start += share->used;
  share->used += wanted;
}

/* Reads on past a table's end as the console would. Returns -1 where nothing follows it. */
static int
byte_at (const RowReader *reader, int player, int role, int index)
{
  const Cursor *cursor = &reader->cursors[player][role];
  const WyrmSourceTable *table = cursor->table;
  GPtrArray *notes = reader->builder->import->notes;

  if (table == NULL || index >= reader->n_rows)
    return -1;
  if (role == WYRM_SOURCE_COLORS && table->length == 1)
    return table->bytes[0];

  const int at = cursor->start + reader->frame * cursor->stride + index;
  /* With no frame height, what follows a shorter second player is not part of it. */
  const bool ends = role == WYRM_SOURCE_BITMAP && reader->builder->settings.frame_height == 0;
  const bool is_marked = role == WYRM_SOURCE_BITMAP && table->n_marked > 0;
  const int reach = is_marked ? table->skip + table->n_marked : ends ? table->length : table->reach;

  if (at == table->length && at < reach)
    wyrm_note (notes, _ ("“%s” is too short, so it runs on into the table after it."), table->name);
  if (at == reach && role == WYRM_SOURCE_COLORS)
    wyrm_note (notes, _ ("“%s” is too short, so its last colour is repeated."), table->name);
  else if (at == reach)
    wyrm_note (notes, _ ("“%s” is too short, so it is filled with zeros."), table->name);
  if (at < reach)
    return table->bytes[at];
  return role == WYRM_SOURCE_COLORS && reach > 0 ? table->bytes[reach - 1] : -1;
}

static int
index_of (const WyrmSpriteBuilder *builder, int y)
{
  return builder->settings.order == WYRM_ORDER_TOP_FIRST ? y : builder->height - 1 - y;
}

static int
step_to (const RowReader *reader, int player, int y)
{
  const WyrmTableImportOptions *settings = &reader->builder->settings;
  const bool shared = settings->packing == WYRM_PACKED_NIBBLES;

  y -= settings->timing == WYRM_MOVES_NEXT_ROW;

  const int byte = y < 0 ? 0
                         : byte_at (reader, shared ? 0 : player, WYRM_SOURCE_SHIFTS,
                                    index_of (reader->builder, y));

  return byte < 0 ? 0 : wyrm_nibble_step (shared && player == 1 ? byte : byte >> 4);
}

/* The row's NUSIZx: from its shift table, or the user's width, or what the program sets. */
static int
size_at (const RowReader *reader, int player, int index)
{
  const WyrmTableImportOptions *settings = &reader->builder->settings;
  const WyrmSourceTable *bitmap = reader->cursors[player][WYRM_SOURCE_BITMAP].table;
  const int size = settings->packing == WYRM_PACKED_NUSIZ
                       ? byte_at (reader, player, WYRM_SOURCE_SHIFTS, index)
                       : -1;

  if (size >= 0)
    return size;
  return settings->pixel_width > 0 ? wyrm_nusiz_code (settings->pixel_width)
         : bitmap != NULL          ? bitmap->nusiz
                                   : 0;
}

/* Left edges are from P0's start, until the canvas is known. */
static void
fill_player (const RowReader *reader, int player, WyrmRow *rows)
{
  const WyrmSpriteBuilder *builder = reader->builder;
  const WyrmSourceTable *bitmap = reader->cursors[player][WYRM_SOURCE_BITMAP].table;
  int position = player * builder->settings.gap;

  for (int y = 0; y < builder->height; y++) {
    const int index = index_of (builder, y);
    const int bits = byte_at (reader, player, WYRM_SOURCE_BITMAP, index);
    const int color = byte_at (reader, player, WYRM_SOURCE_COLORS, index);
    const int size = size_at (reader, player, index);

    position += step_to (reader, player, y);
    rows[y] = (WyrmRow){ .bits = MAX (bits, 0), .width = wyrm_nusiz_width (size) };
    rows[y].copies = rows[y].width == 1 ? size & WYRM_NUSIZ_MASK : WYRM_COPIES_ONE;
    if (bitmap != NULL && bitmap->mirrored)
      rows[y].bits = wyrm_row_mirror (&rows[y], 0).bits;
    rows[y].left = (int16_t) (position + (rows[y].width > 1));
    if (bits > 0 || (bits == 0 && color >= 0))
      rows[y].swatch = wyrm_sprite_builder_swatch (builder->import, color);
  }
}

/* Returns every frame's rows in turn. */
static WyrmRow *
read_rows (const WyrmSpriteBuilder *builder)
{
  WyrmRow *const all = g_new0 (WyrmRow, builder->n_frames * builder->n_players * builder->height);
  WyrmRow *rows = all;
  RowReader reader = { .builder = builder };
  const int n_cursors = builder->n_players * WYRM_N_TABLE_ROLES;

  for (const WyrmPick *pick = builder->picks; pick < builder->picks + builder->n_picks; pick++) {
    for (int i = 0; i < n_cursors; i++)
      share_of (&reader, pick, i / WYRM_N_TABLE_ROLES, i % WYRM_N_TABLE_ROLES)->total +=
          wyrm_table_rows (pick->tables[0][0]);
  }
  for (const WyrmPick *pick = builder->picks; pick < builder->picks + builder->n_picks; pick++) {
    reader.n_rows = wyrm_sprite_builder_frame_rows (builder, pick);
    for (int i = 0; i < n_cursors; i++)
      aim_cursor (&reader, pick, i / WYRM_N_TABLE_ROLES, i % WYRM_N_TABLE_ROLES);
    for (reader.frame = 0; reader.frame < wyrm_sprite_builder_n_frames (builder, pick);
         reader.frame++) {
      for (int player = 0; player < builder->n_players; player++, rows += builder->height)
        fill_player (&reader, player, rows);
    }
  }
  for (int i = 0; i < n_cursors; i++)
    g_clear_pointer (&reader.shares[i / WYRM_N_TABLE_ROLES][i % WYRM_N_TABLE_ROLES],
                     g_hash_table_unref);
  return all;
}

/* Slides the rows onto a canvas, and returns its width. It holds all eight pixels of each lit row,
 * or with tight only the lit ones. */
static int
fit_canvas (WyrmRow *rows, int n, bool tight)
{
  int left = G_MAXINT, right = G_MININT;

  for (const WyrmRow *row = rows; row < rows + n; row++) {
    if (row->bits == 0)
      continue;
    left = MIN (left, row->left + (tight ? 7 - g_bit_nth_msf (row->bits, -1) : 0) * row->width);
    right = MAX (right, row->left + wyrm_row_span (row) -
                            (tight ? g_bit_nth_lsf (row->bits, -1) : 0) * row->width);
  }
  if (left > right) {
    left = rows->left;
    right = left + WYRM_PLAYER_BITS * rows->width;
  }
  for (WyrmRow *row = rows; row < rows + n; row++)
    row->left = (int16_t) (row->left - left);
  return right - left;
}

void
wyrm_sprite_suit_rows (WyrmSprite *sprite)
{
  sprite->pixel_width = wyrm_sprite_frame (sprite, 0)->rows[0].width;
  sprite->rules.copies = wyrm_sprite_frame (sprite, 0)->rows[0].copies;
  for (guint i = 0; i < sprite->frames->len; i++) {
    const WyrmFrame *frame = wyrm_sprite_frame (sprite, i);

    for (int n = 0; n < wyrm_frame_n_rows (frame); n++) {
      const WyrmRow *row = &frame->rows[n];

      if (row->copies != sprite->rules.copies)
        sprite->rules.copies = WYRM_COPIES_BY_ROW;
      if (n % frame->shape.height == 0)
        continue;
      sprite->free_widths |= row->width != row[-1].width;
      sprite->never_flipped |=
          wyrm_row_position (row) - wyrm_row_position (row - 1) > WYRM_MAX_STEP;
    }
  }
}

WyrmSwatchId
wyrm_sprite_builder_swatch (WyrmImport *import, int value)
{
  const WyrmDocument *document = import->document;
  const uint8_t wanted = value < 0 ? WHITE : value & 0xFE;

  if (document->swatches->len < WYRM_MAX_SWATCHES)
    return wyrm_import_swatch (import, wanted);
  for (guint i = 0; i < document->swatches->len; i++) {
    if (wyrm_color_value (&wyrm_document_swatch (document, i)->color, document->tv) == wanted)
      return wyrm_document_swatch (document, i)->id;
  }
  wyrm_note (import->notes, _ ("There is no room for the colour $%02X."), wanted);
  return wyrm_document_swatch (document, 0)->id;
}

void
wyrm_sprite_builder_tidy_rows (WyrmImport *import, WyrmRow *rows, WyrmShape shape)
{
  WyrmSwatchId swatch = 0;

  for (int y = 0; y < shape.height && swatch == 0; y++)
    swatch = rows[y].swatch;
  if (swatch == 0)
    swatch = import->document->swatches->len > 0 ? wyrm_document_swatch (import->document, 0)->id
                                                 : wyrm_sprite_builder_swatch (import, -1);
  for (WyrmRow *row = rows; row < rows + shape.height; row++) {
    /* Clamping never increases the step between two rows, so they stay legal. */
    const int position =
        CLAMP (wyrm_row_position (row), -WYRM_MAX_OVERHANG, shape.width + WYRM_MAX_OVERHANG - 1);

    row->swatch = swatch = row->swatch != 0 ? row->swatch : swatch;
    if (!wyrm_row_fits (row, shape.width) && row->bits == 0)
      row->left = (int16_t) (position + (row->width > 1));
  }
}

void
wyrm_sprite_add_plain_clip (WyrmSprite *sprite)
{
  WyrmClip *clip = wyrm_sprite_add_clip (sprite, "all");

  for (guint i = 0; i < sprite->frames->len; i++)
    wyrm_clip_add_step (clip, wyrm_sprite_frame (sprite, i)->id, WYRM_DEFAULT_HOLD);
}

static void
add_frames (const WyrmSpriteBuilder *builder, WyrmSprite *sprite, const WyrmRow *rows)
{
  for (int i = 0; i < builder->n_frames; i++) {
    WyrmFrame *frame = wyrm_frame_new (sprite->shape, 1, 1);
    const int n_rows = wyrm_frame_n_rows (frame);

    memcpy (frame->rows, rows + i * n_rows, n_rows * sizeof *rows);
    for (int player = 0; player < builder->n_players; player++)
      wyrm_sprite_builder_tidy_rows (builder->import, wyrm_frame_edit_rows (frame, 0, player),
                                     sprite->shape);
    wyrm_sprite_add_frame (sprite, frame);
  }
  wyrm_sprite_add_plain_clip (sprite);
}

gboolean
wyrm_sprite_builder_build (const WyrmSpriteBuilder *builder, GError **error)
{
  g_autofree WyrmRow *rows = read_rows (builder);
  const int n_rows = builder->n_frames * builder->n_players * builder->height;
  int width = fit_canvas (rows, n_rows, false);

  if (width > WYRM_MAX_CANVAS_WIDTH)
    width = fit_canvas (rows, n_rows, true);
  if (width > WYRM_MAX_CANVAS_WIDTH)
    return wyrm_fail (
        error, WYRM_ERROR_LIMIT,
        _ ("“%s” would be %d clocks wide, and the limit is %d. Check its shift tables "
           "and how they are packed."),
        builder->name, width, WYRM_MAX_CANVAS_WIDTH);

  const WyrmShape shape = { MAX (width, builder->settings.canvas_width), builder->height,
                            builder->n_players, 1, WYRM_KIND_PLAYERS };
  WyrmSprite *sprite =
      wyrm_document_add_sprite (builder->import->document, wyrm_sprite_new (builder->name, shape));

  sprite->row_scanlines = builder->settings.row_scanlines;
  add_frames (builder, sprite, rows);
  wyrm_sprite_suit_rows (sprite);
  if (sprite->never_flipped)
    wyrm_note (builder->import->notes,
               _ ("“%s” has a shift of 8 to the right, so it is marked as never flipped."),
               builder->name);
  return TRUE;
}
