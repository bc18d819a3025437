#include "export/include/wyrm-basic-export.h"

#include "export/asm/wyrm-listing.h"
#include "export/tables/wyrm-conform.h"

#include <glib/gi18n.h>

/* Names begin with underscores, because batari Basic misreads one that begins like a keyword. */

typedef struct {
  WyrmListing *listing;
  WyrmEncoding encoding;
  bool dpc_plus;
} Program;

/* The rows that the kernel draws, top first and padded. Returns how many. */
static int
kernel_rows (const Program *program, const WyrmFrame *frame, const WyrmTable *where, WyrmRow *rows)
{
  const WyrmLayout *layout = &program->listing->layout;
  const WyrmRow *own = wyrm_frame_rows (frame, where->field, where->player);
  const int scanlines = program->listing->sprite->row_scanlines, each = program->dpc_plus ? 1 : 2;
  const int height = (frame->shape.height * scanlines + each - 1) / each;

  for (int y = -layout->pad_above; y < height + layout->pad_below; y++) {
    const int inside = CLAMP (y, 0, height - 1);

    rows[layout->pad_above + y] = own[inside * each / scanlines];
    if (y != inside)
      rows[layout->pad_above + y].bits = 0;
  }
  return layout->pad_above + height + layout->pad_below;
}

static uint8_t
color_of (const Program *program, WyrmEntry entry)
{
  return wyrm_document_find_swatch (program->listing->document, entry - WYRM_ENTRY_SWATCH)
      ->color.value[program->encoding];
}

static void
write_block (Program *program, const WyrmTable *table)
{
  WyrmListing *listing = program->listing;

  wyrm_listing_printf (listing, " player%d%s:\n", table->player,
                       table->kind == WYRM_TABLE_COLOR ? "color" : "");
  for (int i = 0; i < table->length; i++) {
    const WyrmEntry entry = table->entries[program->dpc_plus ? table->length - 1 - i : i];

    g_string_append_c (listing->text, ' ');
    if (table->kind == WYRM_TABLE_COLOR)
      wyrm_listing_entry (listing, color_of (program, entry), listing->text);
    else
      wyrm_listing_bits (listing, entry);
    g_string_append_c (listing->text, '\n');
  }
  g_string_append (listing->text, "end\n");
}

static void
write_player (Program *program, const WyrmFrame *frame, WyrmTable table)
{
  WyrmListing *listing = program->listing;
  WyrmRow rows[WYRM_MAX_SCANLINES + 2 * WYRM_MAX_PADDING];
  WyrmEntry entries[G_N_ELEMENTS (rows)];

  table.entries = entries;
  table.length = kernel_rows (program, frame, &table, rows);

  const int start = wyrm_start_of (listing->sprite, wyrm_row_position (rows));

  wyrm_listing_printf (listing, " player%dx = _%s_X %c %d\n", table.player, listing->word,
                       start < 0 ? '-' : '+', ABS (start));
  /* In DPC+, player 1 is one of the virtual sprites, whose widths are variables. */
  wyrm_listing_printf (listing, " %sNUSIZ%d = $%02X\n",
                       program->dpc_plus && table.player == 1 ? "_" : "", table.player,
                       wyrm_row_nusiz (rows));
  table.kind = WYRM_TABLE_BITS;
  wyrm_table_fill (&table, rows);
  write_block (program, &table);

  table.kind = WYRM_TABLE_COLOR;
  wyrm_table_fill (&table, rows);
  if (listing->layout.colors == WYRM_COLORS_ROW)
    write_block (program, &table);
  else if (listing->layout.colors == WYRM_COLORS_PLAYER)
    wyrm_listing_printf (listing, " COLUP%d = $%02X\n", table.player, color_of (program, *entries));
}

static gboolean
write_frame (Program *program, WyrmTable where, GError **error)
{
  WyrmListing *listing = program->listing;
  const WyrmSprite *sprite = listing->sprite;
  g_autoptr (WyrmFrame) frame = wyrm_frame_copy (wyrm_sprite_frame (sprite, where.frame));
  const char *target =
      program->dpc_plus ? _ ("batari Basic's DPC+ kernel") : _ ("batari Basic's standard kernel");
  const WyrmNeeds needs = WYRM_NEEDS_ONE_WIDTH | WYRM_NEEDS_NO_SHIFTS |
                          (!program->dpc_plus && sprite->row_scanlines == 1 ? WYRM_NEEDS_PAIRS : 0);
  const WyrmNeeds colors = listing->layout.colors == WYRM_COLORS_PLAYER ? WYRM_NEEDS_ONE_COLOR : 0;

  for (where.field = 0; where.field < sprite->shape.n_fields; where.field++) {
    wyrm_listing_printf (listing, "\n__%s_Frame%d%s\n", listing->word, where.frame,
                         sprite->shape.n_fields == 1 ? ""
                         : where.field == 0          ? "A"
                                                     : "B");
    for (where.player = 0; where.player < sprite->shape.n_players; where.player++) {
      if (!wyrm_conform (sprite, frame, &where, needs, target, error) ||
          !wyrm_conform (sprite, frame, &where, colors, _ ("this layout"), error))
        return FALSE;
      write_player (program, frame, where);
    }
    g_string_append (listing->text, " return\n");
  }
  return TRUE;
}

static gboolean
write_sprite (gpointer data, GError **error)
{
  Program *program = data;
  WyrmListing *listing = program->listing;
  const WyrmSprite *sprite = listing->sprite;

  g_string_append_c (listing->text, '\n');
  wyrm_listing_describe (listing, " rem",
                         1U << WYRM_KEY_ORDER | 1U << WYRM_KEY_PAD_ABOVE |
                             1U << WYRM_KEY_PAD_BELOW | 1U << WYRM_KEY_COLORS |
                             1U << WYRM_KEY_BASIC_KERNEL);
  wyrm_listing_printf (
      listing,
      " rem wyrm-canvas %s width=%d height=%d scanlines=%d origin_x=%d origin_y=%d\n"
      " rem Give _%s_X a variable with dim. It is the column of the origin.\n",
      listing->word, sprite->shape.width, sprite->shape.height, sprite->row_scanlines,
      sprite->origin_x, sprite->origin_y, listing->word);
  for (int frame = 0; frame < (int) sprite->frames->len; frame++) {
    if (!write_frame (program, (WyrmTable){ .frame = frame }, error))
      return FALSE;
  }
  return TRUE;
}

/* One game has one kernel, so every sprite has a say, whichever are exported. */
static bool
uses_dpc_plus (const WyrmDocument *document)
{
  for (guint i = 0; document->layout.basic_kernel == WYRM_BASIC_AUTO && i < document->sprites->len;
       i++) {
    if (wyrm_document_sprite (document, i)->row_scanlines == 1)
      return true;
  }
  return document->layout.basic_kernel == WYRM_BASIC_DPC_PLUS;
}

GBytes *
wyrm_basic_write (const WyrmDocument *document, const WyrmExportOptions *options, GError **error)
{
  g_auto (WyrmListing) text;
  Program program = { &text, .encoding = wyrm_tv_info (options->tv)->encoding,
                      .dpc_plus = uses_dpc_plus (document) };
  WyrmListing *listing = program.listing;

  if (!wyrm_listing_begin (listing, document, options, error))
    return NULL;
  listing->layout.basic_kernel = program.dpc_plus ? WYRM_BASIC_DPC_PLUS : WYRM_BASIC_STANDARD;
  listing->layout.order = program.dpc_plus ? WYRM_TOP_FIRST : WYRM_BOTTOM_FIRST;
  if (program.dpc_plus && listing->layout.colors == WYRM_COLORS_PLAYER)
    listing->layout.colors = WYRM_COLORS_ROW; /* that kernel always reads a table */

  wyrm_listing_printf (
      listing,
      " rem Sprites for batari Basic in %s colours, exported by Wyrm. They are yours to use,\n"
      " rem with no conditions. Put this after your main loop, and gosub a frame before\n"
      " rem every drawscreen.%s\n",
      wyrm_tv_info (options->tv)->name,
      program.dpc_plus ? " It is for the DPC+ kernel."
      : listing->layout.colors == WYRM_COLORS_ROW
          ? " It needs the kernel options playercolors and player1colors."
          : "");
  if (!wyrm_listing_each_sprite (listing, write_sprite, &program, error))
    return NULL;
  return wyrm_listing_finish (listing);
}
