#include "export/include/wyrm-basic-export.h"

#include "export/asm/wyrm-listing.h"
#include "export/tables/wyrm-table-set.h"

#include <glib/gi18n.h>

/* Names begin with underscores, because batari Basic misreads one that begins like a keyword. */

typedef struct {
  WyrmListing *listing;
  const WyrmTvInfo *tv;
  bool dpc_plus;
} Basic;

static uint8_t
color_of (const Basic *basic, WyrmEntry entry)
{
  return wyrm_document_find_swatch (basic->listing->document, entry - WYRM_ENTRY_SWATCH)
      ->color.value[basic->tv->encoding];
}

/* Writes a table padded, and with an entry for each of the kernel's rows, which are two scanlines
 * tall in the standard kernel and one in DPC+. */
static void
write_block (Basic *basic, const WyrmTable *table)
{
  WyrmListing *listing = basic->listing;
  const WyrmLayout *layout = &listing->layout;
  const int scanlines = listing->sprite->row_scanlines, each = basic->dpc_plus ? 1 : 2;
  const int height = (table->length * scanlines + each - 1) / each;
  const int length = layout->pad_above + height + layout->pad_below;

  wyrm_listing_printf (listing, " player%d%s:\n", table->player,
                       table->kind == WYRM_TABLE_COLOR ? "color" : "");
  for (int i = 0; i < length; i++) {
    const int y = (basic->dpc_plus ? i : length - 1 - i) - layout->pad_above;
    const int inside = CLAMP (y, 0, height - 1);
    const WyrmEntry entry = table->entries[inside * each / scanlines];

    g_string_append_c (listing->text, ' ');
    if (table->kind == WYRM_TABLE_COLOR)
      wyrm_listing_entry (listing, color_of (basic, entry), listing->text);
    else
      wyrm_listing_bits (listing, y == inside ? entry : 0);
    g_string_append_c (listing->text, '\n');
  }
  g_string_append (listing->text, "end\n");
}

static void
write_player (Basic *basic, const WyrmTableSet *set, const WyrmTable *where)
{
  WyrmListing *listing = basic->listing;
  const int player = where->player;
  const WyrmPlayerSetup *setup = wyrm_table_set_setup (set, where->frame, where->field, player);
  const WyrmTable *colors = wyrm_table_set_find (set, where, WYRM_TABLE_COLOR);

  wyrm_listing_printf (listing, " player%dx = _%s_X %c %d\n", player, listing->word,
                       *setup->start < 0 ? '-' : '+', ABS (*setup->start));
  /* In DPC+, player 1 is one of the virtual sprites, whose widths are variables. */
  wyrm_listing_printf (listing, " %sNUSIZ%d = $%02X\n", basic->dpc_plus && player == 1 ? "_" : "",
                       player, setup->size);
  write_block (basic, wyrm_table_set_find (set, where, WYRM_TABLE_BITS));
  if (listing->layout.colors == WYRM_COLORS_ROW)
    write_block (basic, colors);
  else if (listing->layout.colors == WYRM_COLORS_PLAYER)
    wyrm_listing_printf (listing, " COLUP%d = $%02X\n", player,
                         color_of (basic, colors->entries[0]));
}

static gboolean
write_frames (Basic *basic, GError **error)
{
  WyrmListing *listing = basic->listing;
  const WyrmSprite *sprite = listing->sprite;
  const int n_fields = sprite->shape.n_fields;
  const WyrmTableOptions options = {
    .layout = { .order = WYRM_TOP_FIRST,
                .colors = listing->layout.colors,
                .facings = WYRM_FACINGS_RIGHT,
                .shifts = WYRM_SHIFTS_NONE },
    .target =
        basic->dpc_plus ? _ ("batari Basic's DPC+ kernel") : _ ("batari Basic's standard kernel"),
    .needs = !basic->dpc_plus && sprite->row_scanlines == 1 ? WYRM_NEEDS_PAIRS : 0,
  };
  g_autoptr (WyrmTableSet) set = wyrm_table_set_new (sprite, &options);

  for (int i = 0; i < (int) sprite->frames->len * n_fields; i++) {
    WyrmTable where = { .frame = i / n_fields, .field = i % n_fields };

    if (!wyrm_table_set_add (set, where.frame, where.field, error))
      return FALSE;
    wyrm_listing_printf (listing, "\n__%s_Frame%d%s\n", listing->word, where.frame,
                         n_fields == 1      ? ""
                         : where.field == 0 ? "A"
                                            : "B");
    for (; where.player < sprite->shape.n_players; where.player++)
      write_player (basic, set, &where);
    g_string_append (listing->text, " return\n");
  }
  return TRUE;
}

static gboolean
write_sprite (gpointer data, GError **error)
{
  Basic *basic = data;
  WyrmListing *listing = basic->listing;
  const WyrmSprite *sprite = listing->sprite;
  /* Colours are plain numbers here, so an import needs to be told their standard. */
  g_autofree char *tv = g_strconcat (" tv=", basic->tv->id, NULL);

  g_string_append_c (listing->text, '\n');
  wyrm_listing_describe (listing, " rem",
                         1U << WYRM_KEY_ORDER | 1U << WYRM_KEY_PAD_ABOVE |
                             1U << WYRM_KEY_PAD_BELOW | 1U << WYRM_KEY_COLORS |
                             1U << WYRM_KEY_BASIC_KERNEL,
                         tv);
  wyrm_listing_printf (
      listing,
      " rem wyrm-canvas %s width=%d height=%d scanlines=%d origin_x=%d origin_y=%d\n"
      " rem Give _%s_X a variable with dim. It is the column of the origin.\n",
      listing->word, sprite->shape.width, sprite->shape.height, sprite->row_scanlines,
      sprite->origin_x, sprite->origin_y, listing->word);
  return write_frames (basic, error);
}

/* One game has one kernel, so the choice depends on all the sprites, exported or not. */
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
  Basic basic = { &text, .tv = wyrm_tv_info (options->tv), .dpc_plus = uses_dpc_plus (document) };
  WyrmListing *listing = basic.listing;

  if (!wyrm_listing_begin (listing, document, options, error))
    return NULL;
  listing->layout.basic_kernel = basic.dpc_plus ? WYRM_BASIC_DPC_PLUS : WYRM_BASIC_STANDARD;
  listing->layout.order = basic.dpc_plus ? WYRM_TOP_FIRST : WYRM_BOTTOM_FIRST;
  if (listing->layout.colors == WYRM_COLORS_AUTO ||
      (basic.dpc_plus && listing->layout.colors == WYRM_COLORS_PLAYER))
    listing->layout.colors = WYRM_COLORS_ROW; /* that kernel always reads a table */

  wyrm_listing_printf (
      listing,
      " rem Sprites for batari Basic in %s colours, exported by Wyrm. They are yours to use,\n"
      " rem with no conditions. Put this after your main loop, and gosub a frame before\n"
      " rem every drawscreen.%s\n",
      basic.tv->name,
      basic.dpc_plus ? " It is for the DPC+ kernel."
      : listing->layout.colors == WYRM_COLORS_ROW
          ? " It needs the kernel options playercolors and player1colors."
          : "");
  if (!wyrm_listing_each_sprite (listing, write_sprite, &basic, error))
    return NULL;
  return wyrm_listing_finish (listing);
}
