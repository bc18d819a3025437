#include "app/game/watch/wyrm-seen-sprite.h"

#include "model/wyrm-error.h"
#include "model/wyrm-rules.h"
#include "model/wyrm-validate.h"

#include <glib/gi18n.h>

WyrmSeenSprite *
wyrm_seen_sprite_new (WyrmKind kind, int n_parts, int height, int row_scanlines)
{
  WyrmSeenSprite *seen = g_new (WyrmSeenSprite, 1);

  *seen = (WyrmSeenSprite){
    .kind = kind,
    .n_parts = n_parts,
    .height = height,
    .row_scanlines = row_scanlines,
    .width = wyrm_kinds[kind].canvas_widths[0],
    .frames = g_ptr_array_new_with_free_func (g_free),
    .clips = g_ptr_array_new_with_free_func ((GDestroyNotify) wyrm_clip_free),
  };
  return seen;
}

void
wyrm_seen_sprite_free (WyrmSeenSprite *seen)
{
  g_ptr_array_unref (seen->frames);
  g_ptr_array_unref (seen->clips);
  g_free (seen);
}

WyrmSeenPart *
wyrm_seen_sprite_add_frame (WyrmSeenSprite *seen)
{
  WyrmSeenPart *parts = g_new0 (WyrmSeenPart, seen->n_parts);

  for (int i = 0; i < seen->n_parts; i++)
    parts[i].column = seen->kind == WYRM_KIND_PLAYERS ? i : WYRM_PLAYER_BITS * i;
  g_ptr_array_add (seen->frames, parts);
  return parts;
}

WyrmClip *
wyrm_seen_sprite_add_clip (WyrmSeenSprite *seen, const char *name)
{
  g_autofree char *numbered = g_strdup_printf (_ ("clip %u"), seen->clips->len + 1);
  WyrmClip *clip = wyrm_clip_new (seen->clips->len + 1, name != NULL ? name : numbered);

  g_ptr_array_add (seen->clips, clip);
  return clip;
}

bool
wyrm_trace_shows_bars (const WyrmTrace *trace, WyrmRect box)
{
  for (int y = MAX (box.y, 0); y < MIN (box.y + box.height, WYRM_VIDEO_MAX_ROWS); y++) {
    for (int x = MAX (box.x, 0); x < MIN (box.x + box.width, WYRM_VIDEO_WIDTH); x++) {
      const int object = trace->drawn_by[y * WYRM_VIDEO_WIDTH + x];

      if (object >= WYRM_TIA_M0 && object <= WYRM_TIA_BALL)
        return true;
    }
  }
  return false;
}

static bool
is_lit (const WyrmSeenRow *row)
{
  return row->width != 0 && row->bits.value != 0;
}

static const WyrmOrigin *
origin_at (const WyrmSeenRow *row, size_t member)
{
  return G_STRUCT_MEMBER_P (row, member);
}

/* Whether the lit rows of a part take one of their registers from a table. */
static bool
reads_table (const WyrmSeenPart *part, int height, size_t member)
{
  const WyrmOrigin *first = NULL;

  for (const WyrmSeenRow *row = part->rows; row < part->rows + height; row++) {
    const WyrmOrigin *origin = origin_at (row, member);

    if (!is_lit (row) || origin->kind != WYRM_ORIGIN_TABLE)
      continue;
    if (first != NULL && first->offset != origin->offset)
      return true;
    first = origin;
  }
  return false;
}

static bool
any_reads_table (const WyrmSeenSprite *seen, size_t member)
{
  for (guint i = 0; i < seen->frames->len * seen->n_parts; i++) {
    const WyrmSeenPart *parts = seen->frames->pdata[i / seen->n_parts];

    if (reads_table (&parts[i % seen->n_parts], seen->height, member))
      return true;
  }
  return false;
}

static int
position_of (const WyrmSeenRow *row)
{
  return row->left - (row->width > 1);
}

/* Gives a player's blank rows what its lit ones have, with a straight path between those, unless
 * the game reads that from a table. A part with no lit row takes fallback. */
static void
tidy_blanks (WyrmSeenPart *part, int height, const WyrmSeenRow *fallback)
{
  const bool has_colors = reads_table (part, height, offsetof (WyrmSeenRow, color));
  const bool has_shifts = reads_table (part, height, offsetof (WyrmSeenRow, shift));
  const bool has_sizes = reads_table (part, height, offsetof (WyrmSeenRow, size));
  WyrmSeenRow *rows = part->rows;

  for (int y = 0, above = -1, below = -1; y < height; y++) {
    if (!has_shifts)
      rows[y].shift = (WyrmOrigin){ 0 };
    if (is_lit (&rows[y])) {
      above = y;
      continue;
    }
    for (below = MAX (below, y); below < height && !is_lit (&rows[below]);)
      below++;

    const WyrmSeenRow *near = above >= 0 ? &rows[above] : below < height ? &rows[below] : fallback;
    const int travel =
        above >= 0 && below < height ? position_of (&rows[below]) - position_of (near) : 0;
    WyrmSeenRow row = *near;

    row.bits = rows[y].width != 0 ? rows[y].bits : (WyrmOrigin){ 0 };
    row.shift = (WyrmOrigin){ 0 };
    row.left += travel * (y - above) / (below - above);
    if (has_colors)
      row.color = rows[y].width != 0 && rows[y].color.kind == WYRM_ORIGIN_TABLE
                      ? rows[y].color
                      : (WyrmOrigin){ .value = near->color.value };
    if (rows[y].width != 0 && (has_shifts || has_sizes)) {
      rows[y].color = row.color;
      continue;
    }
    rows[y] = row;
  }
}

static const WyrmSeenRow *
any_lit_row (const WyrmSeenSprite *seen, int part)
{
  for (guint i = 0; i < seen->frames->len * seen->height * seen->n_parts; i++) {
    const WyrmSeenPart *parts = seen->frames->pdata[i / seen->height % seen->frames->len];
    const int shifted = (part + (int) (i / seen->height / seen->frames->len)) % seen->n_parts;

    if (is_lit (&parts[shifted].rows[i % seen->height]))
      return &parts[shifted].rows[i % seen->height];
  }
  return NULL;
}

/* Moves the players onto a canvas that holds them, and returns their usual pixel width. */
static int
place_players (WyrmSeenSprite *seen)
{
  int left = G_MAXINT, right = G_MININT, n_of_width[5] = { 0 };
  const guint n_parts = seen->frames->len * seen->n_parts;

  for (guint i = 0; i < n_parts; i++) {
    WyrmSeenPart *part =
        (WyrmSeenPart *) seen->frames->pdata[i / seen->n_parts] + i % seen->n_parts;
    WyrmSeenRow fallback = *any_lit_row (seen, (int) (i % seen->n_parts));

    fallback.color.kind = fallback.size.kind = WYRM_ORIGIN_NONE;
    tidy_blanks (part, seen->height, &fallback);
    for (const WyrmSeenRow *row = part->rows; row < part->rows + seen->height; row++) {
      left = MIN (left, row->left);
      right =
          MAX (right, row->left + WYRM_PLAYER_BITS * row->width + wyrm_copies_reach (row->copies));
      n_of_width[row->width] += is_lit (row);
    }
  }
  for (guint i = 0; seen->width == 0 && i < n_parts * seen->height; i++) {
    WyrmSeenPart *parts = seen->frames->pdata[i / seen->height / seen->n_parts];

    parts[i / seen->height % seen->n_parts].rows[i % seen->height].left -= left;
  }
  seen->width = seen->width != 0 ? seen->width : right - left;
  return n_of_width[1] >= MAX (n_of_width[2], n_of_width[4]) ? 1
         : n_of_width[2] >= n_of_width[4]                    ? 2
                                                             : 4;
}

static uint8_t
shown_bits (const WyrmSeenPart *part, int y)
{
  const uint8_t bits = part->rows[y].bits.value;

  if (part->nibble)
    return (part->mirrored ? wyrm_tia_reverse (bits) : bits >> 4) & 0x0F;
  return part->mirrored ? wyrm_tia_reverse (bits) : bits;
}

typedef struct {
  WyrmDocument *document;
  WyrmTv tv;
  bool is_full;
} Swatches;

static WyrmSwatchId
swatch_for (Swatches *swatches, const WyrmOrigin *color)
{
  const WyrmSwatchId id =
      wyrm_document_ensure_swatch (swatches->document, swatches->tv, color->value & 0xFE);

  swatches->is_full |= id == 0;
  return id;
}

static void
fill_players (WyrmFrame *frame, const WyrmSeenPart *parts, Swatches *swatches)
{
  for (int i = 0; i < wyrm_frame_n_rows (frame); i++) {
    const WyrmSeenPart *part = &parts[i / frame->shape.height];
    const WyrmSeenRow *row = &part->rows[i % frame->shape.height];

    frame->rows[i] = (WyrmRow){ .left = row->left,
                                .bits = shown_bits (part, i % frame->shape.height),
                                .width = row->width,
                                .copies = row->copies,
                                .swatch = swatch_for (swatches, &row->color) };
  }
}

static void
fill_columns (WyrmFrame *frame, const WyrmSeenPart *parts, int n_parts, Swatches *swatches)
{
  const int n_pixels = wyrm_shape_n_pixels (frame->shape);
  const uint8_t plain = wyrm_color_value (&swatches->document->background, swatches->tv);

  for (int y = 0; y < frame->shape.height; y++) {
    const WyrmSeenRow *first = &parts[0].rows[y];
    uint64_t pixels = 0;

    for (const WyrmSeenPart *part = parts; part < parts + n_parts; part++)
      pixels |= (uint64_t) shown_bits (part, y)
                << (n_pixels - part->column - (part->nibble ? 4 : 8));
    wyrm_frame_set_pixels (frame, y, pixels, swatch_for (swatches, &first->color));
    if (wyrm_kinds[frame->shape.kind].has_background)
      wyrm_frame_set_background (frame, y,
                                 (first->background.value & 0xFE) == plain
                                     ? 0
                                     : swatch_for (swatches, &first->background));
  }
}

static void
choose_rules (WyrmSprite *sprite, const WyrmSeenSprite *seen)
{
  WyrmRules *rules = &sprite->rules;

  *rules = wyrm_rules_cheapest (sprite);
  rules->halves = seen->halves;
  if (any_reads_table (seen, offsetof (WyrmSeenRow, color)))
    rules->colors = WYRM_BY_ROW;
  if (any_reads_table (seen, offsetof (WyrmSeenRow, background)))
    rules->background = WYRM_BY_ROW;
  if (seen->kind != WYRM_KIND_PLAYERS)
    return;
  if (any_reads_table (seen, offsetof (WyrmSeenRow, shift)))
    rules->shifts = WYRM_BY_ROW;
  if (rules->copies == WYRM_COPIES_ONE && any_reads_table (seen, offsetof (WyrmSeenRow, size)))
    rules->widths = WYRM_BY_ROW;
  if (rules->copies == WYRM_COPIES_BY_ROW)
    rules->widths = WYRM_BY_ROW;
  sprite->free_widths = rules->widths == WYRM_BY_ROW;
}

/* Mixed widths have no mirror image that a kernel can draw. */
static gboolean
check_steps (WyrmSprite *sprite, GError **error)
{
  sprite->never_flipped |= sprite->free_widths;
  for (guint i = 0; i < sprite->frames->len; i++) {
    const WyrmFrame *frame = wyrm_sprite_frame (sprite, i);

    sprite->never_flipped |= !wyrm_frame_validate (frame, WYRM_MAX_STEP, NULL);
    if (!wyrm_frame_validate (frame, WYRM_MAX_STEP_UNFLIPPED, error)) {
      g_prefix_error (error, _ ("frame %u: "), i + 1);
      return FALSE;
    }
  }
  return TRUE;
}

WyrmSprite *
wyrm_seen_sprite_build (WyrmSeenSprite *seen, WyrmDocument *document, WyrmTv tv, const char *name,
                        GError **error)
{
  const bool is_players = seen->kind == WYRM_KIND_PLAYERS;
  const int pixel_width = is_players ? place_players (seen) : wyrm_kinds[seen->kind].pixel_width;
  const WyrmShape shape = { seen->width, seen->height, is_players ? seen->n_parts : 1, 1,
                            seen->kind };
  Swatches swatches = { document, tv, false };

  if (shape.width > WYRM_MAX_CANVAS_WIDTH ||
      shape.height * seen->row_scanlines > WYRM_MAX_SCANLINES) {
    wyrm_fail (error, WYRM_ERROR_LIMIT, _ ("A sprite is at most %d clocks by %d scanlines."),
               WYRM_MAX_CANVAS_WIDTH, WYRM_MAX_SCANLINES);
    return NULL;
  }

  g_autoptr (WyrmSprite) sprite = wyrm_sprite_new (name, shape);

  sprite->row_scanlines = seen->row_scanlines;
  sprite->pixel_width = pixel_width;
  sprite->rules.player = is_players && seen->n_parts == 1 ? seen->player : 0;
  for (guint i = 0; i < seen->frames->len; i++) {
    WyrmFrame *frame = wyrm_frame_new (shape, pixel_width, 1);

    if (is_players)
      fill_players (frame, seen->frames->pdata[i], &swatches);
    else
      fill_columns (frame, seen->frames->pdata[i], seen->n_parts, &swatches);
    frame->id = i + 1;
    g_ptr_array_add (sprite->frames, frame);
  }
  for (guint i = 0; i < seen->clips->len; i++)
    g_ptr_array_add (sprite->clips, wyrm_clip_copy (seen->clips->pdata[i]));
  if (swatches.is_full) {
    wyrm_fail (error, WYRM_ERROR_LIMIT,
               _ ("Its colours would take the document past the limit of %d swatches."),
               WYRM_MAX_SWATCHES);
    return NULL;
  }
  choose_rules (sprite, seen);
  return !is_players || check_steps (sprite, error) ? g_steal_pointer (&sprite) : NULL;
}
