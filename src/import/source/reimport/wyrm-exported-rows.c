/* The frames of an exported sprite, in any layout. */
#include "import/source/reimport/wyrm-exported.h"
#include "import/source/wyrm-sprite-builder.h"
#include "model/wyrm-validate.h"
#include "solve/wyrm-orient.h"

enum { RECORD_STARTS = 4, MAX_PADDING = 64 };

/* One player of one field. A table that is NULL has the same value in every row. */
typedef struct {
  const uint8_t *bits, *colors, *shifts;
  int color, shift;
  int start, size; /* size is -1 where it is in the shifts */
  bool low_nibble;
} Player;

typedef struct {
  int frame, field, player;
  const char *letter; /* of the field in a frame's labels */
  const char *list;   /* and in the labels of lists */
  int length;         /* of each table */
} Place;

static const WyrmSourceTable *
find_table (const WyrmExported *exported, const char *label)
{
  return g_hash_table_lookup (exported->source->labels, label);
}

const uint8_t *
wyrm_exported_bytes (const WyrmExported *exported, int n, const char *format, ...)
{
  va_list arguments;

  va_start (arguments, format);
  g_autofree char *label = g_strdup_vprintf (format, arguments);
  va_end (arguments);

  const WyrmSourceTable *table = find_table (exported, label);

  return table != NULL && table->fault == NULL && table->reach >= n ? table->bytes : NULL;
}

int
wyrm_exported_entry (const WyrmExported *exported, int index, const char *format, ...)
{
  va_list arguments;
  int value;

  va_start (arguments, format);
  g_autofree char *label = g_strdup_vprintf (format, arguments);
  va_end (arguments);

  g_autofree char *constant = g_strconcat (label, "_ALL", NULL);
  const uint8_t *list = wyrm_exported_bytes (exported, index + 1, "%s", label);

  if (list != NULL)
    return list[index];
  return wyrm_names_get (exported->names, constant, &value) ? value & 0xFF : -1;
}

int
wyrm_exported_number (const WyrmExported *exported, const char *name, int missing)
{
  g_autofree char *constant = g_strconcat (exported->word, "_", name, NULL);
  g_autofree char *lower = g_ascii_strdown (name, -1);
  g_autofree char *key = g_strconcat (" ", lower, "=", NULL);
  const char *setting = strstr (exported->settings, key);
  int value = missing;

  if (!wyrm_names_get (exported->names, constant, &value) && setting != NULL)
    value = (int) CLAMP (g_ascii_strtoll (setting + strlen (key), NULL, 10), G_MININT, G_MAXINT);
  return CLAMP (value, G_MININT16, G_MAXINT16);
}

static bool
says (const WyrmExported *exported, const char *setting)
{
  return strstr (exported->settings, setting) != NULL;
}

/* Finds a table such as Color or Shift. Where the layout has one value for a whole frame instead,
 * finds that value. */
static bool
find_role (const WyrmExported *exported, const Place *at, const char *owner, const char *role,
           const uint8_t **table, int *value)
{
  *table = wyrm_exported_bytes (exported, at->length, "%s_Frame%d%s_%s%s", exported->word,
                                at->frame, at->letter, owner, role);
  if (*table == NULL)
    *value = wyrm_exported_entry (exported, at->frame, "%s_%s%s%s", exported->word, at->list, owner,
                                  role);
  return *table != NULL || *value >= 0;
}

/* A ROM's record of a frame has, for each picture, a bank and then each player's starts and size.
 * The record's pointers are labels, which the reader leaves out of its bytes. */
static void
read_record (const WyrmExported *exported, const Place *at, Player *player)
{
  g_autofree char *label = g_strdup_printf ("%s_Frame%d", exported->word, at->frame);
  const WyrmSourceTable *record = find_table (exported, label);
  const WyrmShape shape = exported->sprite->shape;
  const int each = player->size < 0 ? 1 : RECORD_STARTS + 1;

  if (record == NULL || record->length / shape.n_fields < 1 + shape.n_players * each)
    return;

  const uint8_t *entry =
      record->bytes + at->field * (record->length / shape.n_fields) + 1 + at->player * each;

  player->start =
      (uint8_t) (entry[0] < WYRM_SCREEN_WIDTH / 2 ? entry[0] : entry[0] - WYRM_SCREEN_WIDTH);
  player->size = player->size < 0 ? -1 : entry[RECORD_STARTS];
}

static bool
find_in_assembly (const WyrmExported *exported, const Place *at, Player *player)
{
  const char *owner = at->player == 0 ? "P0" : "P1";
  const bool nibbles = says (exported, " shifts=nibbles");
  const bool widths = find_role (exported, at, owner, "MoveRight", &player->shifts, &player->shift);
  int unused;

  player->low_nibble = nibbles && at->player == 1;
  player->size = widths ? -1
                        : MAX (0, wyrm_exported_entry (exported, at->frame, "%s_%s%sSize",
                                                       exported->word, at->list, owner));
  player->start = wyrm_exported_entry (exported, at->frame, "%s_%s%sStartRight", exported->word,
                                       at->list, owner);
  if (exported->form == WYRM_FROM_ROM)
    read_record (exported, at, player);
  find_role (exported, at, owner, widths ? "BitsRight" : "Bits", &player->bits, &unused);
  return player->bits != NULL && player->start >= 0 &&
         (find_role (exported, at, owner, "Color", &player->colors, &player->color) ||
          find_role (exported, at, owner, "ColorRight", &player->colors, &player->color) ||
          says (exported, " colors=none")) &&
         (widths ||
          find_role (exported, at, nibbles ? "" : owner, "ShiftRight", &player->shifts,
                     &player->shift) ||
          says (exported, " shifts=none"));
}

/* The names are those that wyrm-basic.c gives to what it finds under a label. */
static bool
find_in_basic (const WyrmExported *exported, const Place *at, Player *player)
{
  g_autofree char *label =
      g_strdup_printf ("__%s_Frame%d%s", exported->word, at->frame, at->letter);
  g_autofree char *x = g_strdup_printf ("%s_player%dx", label, at->player);
  g_autofree char *size = g_strdup_printf ("%s_nusiz%d", label, at->player);

  player->bits =
      wyrm_exported_bytes (exported, at->length, "%s%s", label, at->player == 0 ? "" : "_player1");
  player->colors =
      wyrm_exported_bytes (exported, at->length, "%s_player%dcolor", label, at->player);
  player->color = wyrm_exported_entry (exported, 0, "%s_colup%d", label, at->player);
  return player->bits != NULL && wyrm_names_get (exported->names, x, &player->start) &&
         wyrm_names_get (exported->names, size, &player->size);
}

/* Fills a row for every entry of the tables, top first, placed from the origin. */
static void
decode (const WyrmExported *exported, const Player *player, int length, WyrmRow *rows)
{
  const bool top_first = says (exported, " order=top");
  const bool next = says (exported, " shift_row=next") ||
                    (player->size < 0 && !says (exported, " shift_row=this"));
  int position = exported->sprite->origin_x + (int8_t) player->start;

  for (int y = 0; y < length; y++) {
    const int index = top_first ? y : length - 1 - y;
    const int shift = player->shifts != NULL ? player->shifts[index] : MAX (player->shift, 0);
    const int color = player->colors != NULL ? player->colors[index] : player->color;
    const int step = wyrm_nibble_step (player->low_nibble ? shift : shift >> 4);
    const int width = wyrm_nusiz_width (player->size < 0 ? shift : player->size);

    position += next ? 0 : step;
    rows[y] = (WyrmRow){ .left = (int16_t) (position + (width > 1)),
                         .bits = player->bits[index],
                         .width = width };
    if (rows[y].bits != 0)
      rows[y].swatch = wyrm_sprite_builder_swatch (exported->import, color);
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
read_player (const WyrmExported *exported, Place *at, WyrmRow *rows)
{
  const WyrmSprite *sprite = exported->sprite;
  const int above = CLAMP (wyrm_exported_number (exported, "pad_above", 0), 0, MAX_PADDING);
  const int below = CLAMP (wyrm_exported_number (exported, "pad_below", 0), 0, MAX_PADDING);
  /* In batari Basic, the kernel decides how many scanlines a row has. */
  const int each = exported->form != WYRM_FROM_BASIC       ? sprite->row_scanlines
                   : says (exported, " basic_kernel=dpc+") ? 1
                                                           : 2;
  WyrmRow padded[WYRM_MAX_SCANLINES + 2 * MAX_PADDING];
  Player player = { .color = -1 };

  at->length = above + (sprite->shape.height * sprite->row_scanlines + each - 1) / each + below;
  if (!(exported->form == WYRM_FROM_BASIC ? find_in_basic : find_in_assembly) (exported, at,
                                                                               &player))
    return false;
  decode (exported, &player, at->length, padded);
  for (int y = 0; y < sprite->shape.height; y++)
    rows[y] = padded[above + y * sprite->row_scanlines / each];
  bring_onto_canvas (exported, rows, says (exported, " packing=tight") && player.size >= 0);
  return true;
}

bool
wyrm_exported_add_frame (WyrmExported *exported, int number)
{
  const WyrmShape shape = exported->sprite->shape;
  g_autoptr (WyrmFrame) frame = wyrm_frame_new (shape, 1, 1);
  bool whole = true;

  for (int i = 0; whole && i < shape.n_fields * shape.n_players; i++) {
    Place at = { number, i / shape.n_players, i % shape.n_players, "", "", 0 };

    if (shape.n_fields > 1) {
      at.letter = at.field == 0 ? "A" : "B";
      at.list = at.field == 0 ? "A_" : "B_";
    }

    WyrmRow *rows = wyrm_frame_edit_rows (frame, at.field, at.player);

    whole = exported->form == WYRM_FROM_SCENE
                ? wyrm_exported_read_pose (exported, number, at.field, rows)
                : read_player (exported, &at, rows);
  }
  if (!whole || !wyrm_frame_validate (frame, WYRM_MAX_STEP_UNFLIPPED, NULL)) {
    exported->lack = g_strdup_printf ("%s_Frame%d", exported->word, number);
    return false;
  }
  wyrm_sprite_add_frame (exported->sprite, g_steal_pointer (&frame));
  return true;
}
