/* Turns picked tables that stand side by side into a playfield or a 48-pixel picture. */
#include "import/source/wyrm-sprite-builder.h"
#include "model/wyrm-error.h"
#include "model/wyrm-row-parts.h"

#include <glib/gi18n.h>

enum { N_COLUMNS = 6, N_REGISTERS = 3, N_DIGITS = 10 };

/* The registers of a playfield without PF0, from the left. */
static const int narrow_order[] = { 1, 2, 5, 4 };

typedef struct {
  const uint8_t *bytes; /* NULL for a blank column */
  int step;             /* from one row's byte to the next */
} Column;

/* The tables of one picture, which the frame height may cut into several frames. */
typedef struct {
  Column columns[N_COLUMNS]; /* from the left; or PF0 to PF2, and then those of the right half */
  int n_bytes;               /* of a row, where the columns are simply eight pixels each; else 0 */
  int n_rows;
  const WyrmPick *pick; /* its first, which has its colours */
} Picture;

static const WyrmSourceTable *
bitmap_of (const WyrmSpriteBuilder *builder, int index)
{
  return builder->picks[index].tables[0][WYRM_SOURCE_BITMAP];
}

WyrmKind
wyrm_column_builder_kind (const WyrmSpriteBuilder *builder)
{
  const WyrmSourceTable *first = bitmap_of (builder, 0);

  if (builder->settings.target.has_kind)
    return builder->settings.target.kind;
  for (int i = 0; i < builder->n_picks; i++) {
    if (bitmap_of (builder, i)->part_of != first->part_of || builder->picks[i].tables[1][0] != NULL)
      return WYRM_KIND_PLAYERS;
  }

  const bool is_whole = first->part_of == WYRM_KIND_WIDE
                            ? builder->n_picks % N_COLUMNS == 0
                            : builder->n_picks > 1 || first->row_bytes > 0;

  if (is_whole && first->part_of != WYRM_KIND_PLAYERS && !first->declared)
    wyrm_note (builder->import->notes,
               first->part_of == WYRM_KIND_WIDE
                   ? _ ("Took the tables of “%s” as the columns of a 48-pixel picture. --kind "
                        "players makes them frames.")
                   : _ ("Took the tables of “%s” as the registers of a playfield. --kind players "
                        "makes them frames."),
               builder->name);
  return is_whole ? first->part_of : WYRM_KIND_PLAYERS;
}

static Picture *
add_picture (GArray *pictures, const WyrmPick *pick, int n_bytes, int n_rows)
{
  const Picture picture = { .n_bytes = n_bytes, .n_rows = n_rows, .pick = pick };

  g_array_append_val (pictures, picture);
  return &g_array_index (pictures, Picture, pictures->len - 1);
}

static void
set_column (Picture *picture, int index, const WyrmSourceTable *table)
{
  picture->columns[index] = (Column){ table->bytes, 1 };
  picture->n_rows = MIN (picture->n_rows, table->length);
}

/* Six tables are a picture. So is one that holds the six columns in turn. A font's digits are in
 * ten tables, or in one. */
static gboolean
gather_wide (WyrmSpriteBuilder *builder, GArray *pictures, GError **error)
{
  const WyrmSourceTable *first = bitmap_of (builder, 0);
  const int n = builder->n_picks;

  if (n == N_DIGITS || (n == 1 && first->is_font && first->length % N_DIGITS == 0)) {
    if (n == 1 && builder->settings.frame_height == 0)
      builder->settings.frame_height = first->length / N_DIGITS;
    for (int i = 0; i < n; i++)
      set_column (add_picture (pictures, &builder->picks[i], 1, G_MAXINT), 0,
                  bitmap_of (builder, i));
  } else if (n == 1 && first->length % N_COLUMNS == 0) {
    Picture *picture = add_picture (pictures, builder->picks, N_COLUMNS, first->length / N_COLUMNS);

    for (int i = 0; i < N_COLUMNS; i++)
      picture->columns[i] = (Column){ &first->bytes[i * picture->n_rows], 1 };
  } else if (n % N_COLUMNS == 0) {
    for (int i = 0; i < n; i += N_COLUMNS) {
      Picture *picture = add_picture (pictures, &builder->picks[i], N_COLUMNS, G_MAXINT);

      for (int column = 0; column < N_COLUMNS; column++)
        set_column (picture, column, bitmap_of (builder, i + column));
    }
  } else {
    return wyrm_fail (error, WYRM_ERROR_MALFORMED,
                      _ ("a 48-pixel picture needs six tables for each frame, but “%s” has %d"),
                      builder->name, n);
  }
  return TRUE;
}

/* The registers of n tables whose labels do not name them. Four are in batari Basic's order. */
static int
register_by_position (int index, int n)
{
  if (n % N_REGISTERS == 0)
    return index % (n % N_COLUMNS == 0 ? N_COLUMNS : N_REGISTERS);
  return n == 2 || n == 4 ? narrow_order[index] : -1;
}

static gboolean
gather_playfields (WyrmSpriteBuilder *builder, GArray *pictures, GError **error)
{
  Picture *picture = NULL;

  for (int i = 0; i < builder->n_picks; i++) {
    const WyrmSourceTable *table = bitmap_of (builder, i);
    const bool is_named = table->part_of == WYRM_KIND_PLAYFIELD;
    const int index = is_named ? table->pf_register : register_by_position (i, builder->n_picks);

    if (index < 0)
      return wyrm_fail (error, WYRM_ERROR_MALFORMED,
                        _ ("a playfield needs 2, 3, 4 or 6 tables for each frame, but “%s” has %d"),
                        builder->name, builder->n_picks);
    if (table->row_bytes > 0) {
      picture = add_picture (pictures, &builder->picks[i], table->row_bytes,
                             table->length / table->row_bytes);
      for (int column = 0; column < table->row_bytes; column++)
        picture->columns[column] = (Column){ table->bytes + column, table->row_bytes };
      picture = NULL;
      continue;
    }
    if (picture == NULL || picture->columns[index].bytes != NULL ||
        (is_named && table->group != bitmap_of (builder, i - 1)->group))
      picture = add_picture (pictures, &builder->picks[i], 0, G_MAXINT);
    set_column (picture, index, table);
  }
  return TRUE;
}

static uint8_t
byte_of (const Column *column, int row)
{
  return column->bytes != NULL ? column->bytes[row * column->step] : 0;
}

static bool
has_right_half (const Picture *picture)
{
  return picture->columns[4].bytes != NULL || picture->columns[5].bytes != NULL;
}

/* A playfield of the same width and halves as a picture of registers. One whose right half has
 * tables of its own is taken to repeat if it uses PF0, and otherwise to mirror. */
static WyrmSprite
registers_layout (const WyrmSpriteBuilder *builder, const Picture *picture)
{
  const WyrmImportTarget *target = &builder->settings.target;
  const bool repeats =
      target->given_rules >> WYRM_RULE_HALVES & 1 && target->rules.halves == WYRM_HALVES_REPEAT;
  const int halves = has_right_half (picture) ? WYRM_HALVES_SEPARATE
                     : repeats                ? WYRM_HALVES_REPEAT
                                              : WYRM_HALVES_MIRROR;
  const bool is_narrow = picture->columns[0].bytes == NULL && halves != WYRM_HALVES_REPEAT;

  return (WyrmSprite){ .shape = { wyrm_kinds[WYRM_KIND_PLAYFIELD].canvas_widths[is_narrow],
                                  .kind = WYRM_KIND_PLAYFIELD },
                       .rules.halves = halves };
}

static int
n_pixels_of (const WyrmSpriteBuilder *builder, const Picture *picture)
{
  return picture->n_bytes > 0 ? picture->n_bytes * WYRM_PLAYER_BITS
                              : wyrm_shape_n_pixels (registers_layout (builder, picture).shape);
}

/* A row, in the middle of n_pixels. */
static uint64_t
pixels_of (const WyrmSpriteBuilder *builder, const Picture *picture, int row, int n_pixels)
{
  const WyrmSprite layout = registers_layout (builder, picture);
  const bool is_narrow = layout.shape.width < WYRM_MAX_CANVAS_WIDTH;
  uint8_t registers[N_COLUMNS];
  uint64_t pixels = 0;

  for (int i = 0; i < picture->n_bytes; i++)
    pixels = pixels << WYRM_PLAYER_BITS | byte_of (&picture->columns[i], row);
  if (picture->n_bytes == 0) {
    for (int i = 0; i < N_COLUMNS; i++)
      registers[i] = byte_of (&picture->columns[is_narrow ? narrow_order[i % 4] : i], row);
    pixels = wyrm_row_from_bytes (&layout, registers);
  }
  return pixels << (n_pixels - n_pixels_of (builder, picture)) / 2;
}

/* A table that is too short for the whole picture serves each frame, and repeats its last colour.
 */
static int
color_of (const WyrmSourceTable *colors, const Picture *picture, int start, int index)
{
  if (colors == NULL || colors->length == 0)
    return -1;
  return colors
      ->bytes[MIN (colors->length >= picture->n_rows ? start + index : index, colors->length - 1)];
}

static void
add_frame (const WyrmSpriteBuilder *builder, WyrmSprite *sprite, const Picture *picture, int start)
{
  const WyrmSourceTable *colors = picture->pick->tables[0][WYRM_SOURCE_COLORS];
  const WyrmSourceTable *backgrounds = picture->pick->tables[0][WYRM_SOURCE_BITMAP]->backgrounds;
  const WyrmShape shape = sprite->shape;
  WyrmFrame *frame = wyrm_frame_new (shape, sprite->pixel_width, 1);

  for (int y = 0; y < shape.height; y++) {
    const int index = builder->settings.order == WYRM_ORDER_TOP_FIRST ? y : shape.height - 1 - y;
    const bool has_row = start + index < picture->n_rows;
    const int background = color_of (backgrounds, picture, start, index);

    wyrm_frame_set_pixels (
        frame, y,
        has_row ? pixels_of (builder, picture, start + index, wyrm_shape_n_pixels (shape)) : 0,
        wyrm_sprite_builder_swatch (builder->import, color_of (colors, picture, start, index)));
    if (background > 0 && wyrm_kinds[shape.kind].has_background)
      wyrm_frame_set_background (frame, y,
                                 wyrm_sprite_builder_swatch (builder->import, background));
  }
  wyrm_sprite_add_frame (sprite, frame);
}

static int
choose_scanlines (const WyrmSpriteBuilder *builder, WyrmKind kind, int height)
{
  const WyrmSourceTable *first = bitmap_of (builder, 0);
  int scanlines =
      builder->settings.row_scanlines ? builder->settings.row_scanlines : first->row_scanlines;

  if (scanlines > 0)
    return scanlines;
  /* The Titlescreen Kernel names its two-line pictures bmp_48x2. */
  scanlines = kind == WYRM_KIND_WIDE ? 1 + (strstr (first->name, "48x2") != NULL)
                                     : MAX (1, WYRM_MAX_SCANLINES / height);
  wyrm_note (builder->import->notes,
             ngettext ("Assumed %d scanline for each row of “%s”.",
                       "Assumed %d scanlines for each row of “%s”.", scanlines),
             scanlines, builder->name);
  return scanlines;
}

static void
explain (const WyrmSpriteBuilder *builder, const Picture *picture)
{
  GPtrArray *notes = builder->import->notes;
  const WyrmSourceTable *colors = picture->pick->tables[0][WYRM_SOURCE_COLORS];
  const WyrmSprite layout = registers_layout (builder, picture);

  if (colors == NULL)
    wyrm_note (notes, "%s", _ ("A bitmap with no colour table is white."));
  else if (colors->length > 1 && colors->length < MIN (picture->n_rows, builder->height))
    wyrm_note (notes, _ ("“%s” is too short, so its last colour is repeated."), colors->name);
  if (picture->n_bytes == 0 && !(builder->settings.target.given_rules >> WYRM_RULE_HALVES & 1))
    wyrm_note (notes,
               wyrm_playfield_is_reflected (&layout)
                   ? _ ("Assumed that the TIA mirrors the right half of “%s”.")
                   : _ ("Assumed that the TIA does not mirror the right half of “%s”."),
               builder->name);
}

gboolean
wyrm_column_builder_build (WyrmSpriteBuilder *builder, WyrmKind kind, GError **error)
{
  g_autoptr (GArray) pictures = g_array_new (FALSE, FALSE, sizeof (Picture));
  WyrmShape shape = { .height = 1, .n_players = 1, .n_fields = 1, .kind = kind };

  if (!(kind == WYRM_KIND_WIDE ? gather_wide : gather_playfields) (builder, pictures, error))
    return FALSE;

  const Picture *const first = (Picture *) pictures->data, *const end = first + pictures->len;

  for (const Picture *picture = first; picture < end; picture++) {
    shape.width = MAX (shape.width, n_pixels_of (builder, picture) * wyrm_kinds[kind].pixel_width);
    shape.height = builder->settings.frame_height > 0 ? builder->settings.frame_height
                                                      : MAX (shape.height, picture->n_rows);
  }
  for (int i = 1; i < builder->n_picks; i++) {
    if (bitmap_of (builder, i)->length != bitmap_of (builder, 0)->length &&
        first->n_bytes % N_COLUMNS == 0)
      wyrm_note (builder->import->notes,
                 _ ("The tables of “%s” differ in length, so each picture ends with its shortest."),
                 builder->name);
  }
  builder->height = shape.height;
  wyrm_sprite_builder_choose_order (builder);

  WyrmDocument *document = builder->import->document;
  WyrmSprite *sprite = wyrm_document_add_sprite (document, wyrm_sprite_new (builder->name, shape));
  const int room = WYRM_MAX_FRAMES - (int) wyrm_document_n_frames (document);

  sprite->row_scanlines = choose_scanlines (builder, kind, shape.height);
  if (!wyrm_sprite_builder_check_height (builder, sprite->row_scanlines, error))
    return FALSE;
  for (const Picture *picture = first; picture < end; picture++) {
    explain (builder, picture);
    for (int start = 0; start < MAX (picture->n_rows, 1) && (int) sprite->frames->len <= room;
         start += shape.height)
      add_frame (builder, sprite, picture, start);
  }
  wyrm_sprite_add_plain_clip (sprite);
  return TRUE;
}
