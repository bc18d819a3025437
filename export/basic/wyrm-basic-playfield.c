/* A subroutine for each frame of a playfield, which sets its pixels and colours. */
#include "export/basic/wyrm-basic-kernel.h"
#include "model/wyrm-error.h"
#include "model/wyrm-rules.h"

#include <glib/gi18n.h>

enum {
  N_COLUMNS = 32,
  USUAL_ROWS = 12, /* of the standard kernel; the last shows only while the playfield scrolls */
  USUAL_SCANLINES = 16,
  MOST_PFRES = 32,
  SCREEN_SCANLINES = 176,
  MOST_STANDARD_SCANLINES = 58, /* in a row; with more, the rows leave the TV frame too short */
  MOST_MULTISPRITE_SCANLINES = 16,
};

static bool
is_power_of_two (int n)
{
  return (n & (n - 1)) == 0;
}

/* A row's middle 32 pixels. */
static uint32_t
pixels_of (const WyrmFrame *frame, int y)
{
  const int margin = (wyrm_shape_n_pixels (frame->shape) - N_COLUMNS) / 2;

  return y < frame->shape.height ? (uint32_t) (wyrm_frame_pixels (frame, y) >> margin) : 0;
}

static bool
lights_pf0 (const WyrmSprite *sprite)
{
  const int margin = (wyrm_shape_n_pixels (sprite->shape) - N_COLUMNS) / 2;

  for (guint i = 0; i < sprite->frames->len; i++) {
    const WyrmFrame *frame = wyrm_sprite_frame (sprite, i);

    for (int y = 0; y < frame->shape.height; y++) {
      if ((uint64_t) pixels_of (frame, y) << margin != wyrm_frame_pixels (frame, y))
        return true;
    }
  }
  return false;
}

int
wyrm_basic_pfres (const WyrmSprite *sprite)
{
  return sprite->row_scanlines == USUAL_SCANLINES
             ? 0
             : MIN (SCREEN_SCANLINES / sprite->row_scanlines + 1, MOST_PFRES);
}

/* What the kernel has that the playfield does not suit, or NULL. */
static const char *
find_limit (int kernel, const WyrmSprite *sprite, const WyrmSprite *first)
{
  const WyrmRules least = wyrm_rules_cheapest (sprite);
  const int scanlines = sprite->row_scanlines;
  const bool standard = kernel == WYRM_BASIC_STANDARD;

  if (lights_pf0 (sprite))
    return _ ("only the middle 32 columns");
  if (kernel == WYRM_BASIC_DPC_PLUS)
    return scanlines < 2 || !is_power_of_two (scanlines)
               ? _ ("rows of 2, 4, 8, 16, 32, 64 or 128 scanlines")
               : NULL;
  if (least.background == WYRM_BY_ROW)
    return _ ("one background");
  if (standard && (scanlines % 2 != 0 || scanlines < 4 || scanlines > MOST_STANDARD_SCANLINES))
    return _ ("rows of an even number of scanlines, from 4 to 58");
  if (standard && sprite->shape.height >= MOST_PFRES)
    return _ ("at most 31 rows");
  if (standard && first != NULL && first->row_scanlines != scanlines)
    return _ ("rows as tall as those of the document's first playfield");
  if (!standard && least.halves != WYRM_HALVES_MIRROR)
    return _ ("mirrored halves");
  if (!standard && least.colors == WYRM_BY_ROW)
    return _ ("one colour");
  if (!standard &&
      (scanlines < 2 || scanlines > MOST_MULTISPRITE_SCANLINES || !is_power_of_two (scanlines)))
    return _ ("rows of 2, 4, 8 or 16 scanlines");
  return NULL;
}

gboolean
wyrm_basic_check_playfield (int kernel, const WyrmSprite *sprite, const WyrmSprite *first,
                            GError **error)
{
  const char *limit = find_limit (kernel, sprite, first);

  return limit == NULL ||
         wyrm_fail (error, WYRM_ERROR_IMPOSSIBLE,
                    _ ("%s cannot draw the playfield “%s”, since its playfields have %s"),
                    _ (wyrm_basic_kernels[kernel].name), sprite->name, limit);
}

/* A kernel draws its own number of rows, so blank ones make that up. */
static int
rows_to_write (const WyrmBasic *basic)
{
  const WyrmSprite *sprite = basic->listing.sprite;
  const int scanlines = sprite->row_scanlines, pfres = wyrm_basic_pfres (sprite);

  if (wyrm_basic_uses (basic, WYRM_BASIC_STANDARD))
    return pfres != 0 ? pfres : USUAL_ROWS;
  if (wyrm_basic_uses (basic, WYRM_BASIC_DPC_PLUS))
    return MAX (sprite->shape.height, SCREEN_SCANLINES / scanlines + 1);
  return SCREEN_SCANLINES / scanlines;
}

static void
write_pixels (WyrmBasic *basic, const WyrmFrame *frame)
{
  const int n_columns = wyrm_basic_uses (basic, WYRM_BASIC_MULTISPRITE) ? N_COLUMNS / 2 : N_COLUMNS;
  GString *text = basic->listing.text;

  g_string_append (text, " playfield:\n");
  for (int y = 0; y < rows_to_write (basic); y++) {
    g_string_append_c (text, ' ');
    for (int x = 0; x < n_columns; x++)
      g_string_append_c (text, pixels_of (frame, y) >> (N_COLUMNS - 1 - x) & 1 ? 'X' : '.');
    g_string_append_c (text, '\n');
  }
  g_string_append (text, "end\n");
}

/* With two scanlines a row, DPC+ adds 255/256 of a row at a time, and so reads the first colour
 * twice. The table then begins with the second row's. */
static bool
skips_first_color (const WyrmBasic *basic)
{
  return wyrm_basic_uses (basic, WYRM_BASIC_DPC_PLUS) && basic->listing.sprite->row_scanlines == 2;
}

/* As a block if one is named, and otherwise as a store to a register. */
static void
write_colors (WyrmBasic *basic, const WyrmTable *table, const char *block, const char *reg)
{
  WyrmListing *listing = &basic->listing;
  const WyrmTv tv = basic->options->tv;
  const int first = skips_first_color (basic);

  if (block == NULL) {
    wyrm_listing_printf (listing, " %s = $%02X\n", reg,
                         wyrm_basic_color (listing, tv, table->entries[0]));
    return;
  }
  wyrm_listing_printf (listing, " %s:\n", block);
  for (int y = first; y < first + rows_to_write (basic); y++)
    wyrm_listing_printf (
        listing, " $%02X\n",
        wyrm_basic_color (listing, tv, table->entries[MIN (y, table->length - 1)]));
  g_string_append (listing->text, "end\n");
}

/* DPC+ adds a fraction of a row on each scanline for the pixels, and on every other for colours. */
static void
write_row_height (WyrmBasic *basic)
{
  WyrmListing *listing = &basic->listing;
  const int scanlines = listing->sprite->row_scanlines;

  if (wyrm_basic_uses (basic, WYRM_BASIC_MULTISPRITE))
    wyrm_listing_printf (listing, " pfheight = %d\n", scanlines / 2 - 1);
  for (int i = 0; wyrm_basic_uses (basic, WYRM_BASIC_DPC_PLUS) && i < 6; i++)
    wyrm_listing_printf (listing, " DF%cFRACINC = %d\n", "012346"[i],
                         MIN ((i < 4 ? 256 : 512) / scanlines, UINT8_MAX));
}

gboolean
wyrm_basic_write_playfield (WyrmBasic *basic, GError **error)
{
  WyrmListing *listing = &basic->listing;
  const WyrmSprite *sprite = listing->sprite;
  const bool dpc_plus = wyrm_basic_uses (basic, WYRM_BASIC_DPC_PLUS);
  const WyrmRules least = wyrm_rules_cheapest (sprite);
  const int shown_rows = SCREEN_SCANLINES / sprite->row_scanlines;
  WyrmTableOptions options = { .layout = { .order = WYRM_TOP_FIRST,
                                           .colors = listing->layout.colors,
                                           .basic_kernel = listing->layout.basic_kernel,
                                           .blank_colors = listing->layout.blank_colors } };

  if (options.layout.colors != WYRM_COLORS_NONE)
    options.layout.colors = basic->playfield_colors ? WYRM_COLORS_ROW : WYRM_COLORS_PLAYER;

  g_autoptr (WyrmTableSet) set = wyrm_table_set_new (sprite, &options);

  if (!wyrm_basic_check_playfield (listing->layout.basic_kernel, sprite, basic->playfield, error))
    return FALSE;
  if (sprite->shape.height > shown_rows)
    wyrm_export_warn (basic->options, _ ("batari Basic shows only the top %d rows of “%s”."),
                      shown_rows, sprite->name);
  if (skips_first_color (basic) && (least.colors == WYRM_BY_ROW || least.background == WYRM_BY_ROW))
    wyrm_export_warn (basic->options,
                      _ ("In batari Basic, the top row of “%s” has the colours of the second."),
                      sprite->name);
  wyrm_basic_describe (basic, &options.layout, skips_first_color (basic) ? " first_color=1" : "");
  for (WyrmTable where = { 0 }; where.frame < (int) sprite->frames->len; where.frame++) {
    if (!wyrm_table_set_add (set, where.frame, 0, error))
      return FALSE;
    wyrm_listing_printf (listing, "\n__%s_Frame%d\n", listing->word, where.frame);
    write_row_height (basic);
    write_pixels (basic, wyrm_sprite_frame (sprite, where.frame));
    if (options.layout.colors != WYRM_COLORS_NONE) {
      write_colors (basic, wyrm_table_set_find (set, &where, WYRM_TABLE_COLOR),
                    basic->playfield_colors ? "pfcolors" : NULL, "COLUPF");
      write_colors (basic, wyrm_table_set_find (set, &where, WYRM_TABLE_BACKGROUND),
                    dpc_plus ? "bkcolors" : NULL, "COLUBK");
    }
    g_string_append (listing->text, " return\n");
  }
  return TRUE;
}
