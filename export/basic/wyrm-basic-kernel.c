#include "export/basic/wyrm-basic-kernel.h"

#include <glib/gi18n.h>

enum { MOST_ROWS_WITHOUT_SUPERCHIP = 12 };

const WyrmBasicKernel wyrm_basic_kernels[] = {
  [WYRM_BASIC_STANDARD] = { N_ ("batari Basic's standard kernel"), .n_players = 2,
                            .row_scanlines = 2, .x_offsets = { 1, 1 }, .y_down = 1 },
  [WYRM_BASIC_DPC_PLUS] = { N_ ("batari Basic's DPC+ kernel"), "set kernel DPC+", .n_players = 10,
                            .has_virtual_players = true, .row_scanlines = 1, .top_first = true,
                            .y_down = 1 },
  [WYRM_BASIC_MULTISPRITE] = { N_ ("batari Basic's multisprite kernel"), "set kernel multisprite",
                               .n_players = 6, .has_virtual_players = true, .row_scanlines = 2,
                               .x_offsets = { 0, 8 }, .y_offset = -2, .y_down = -1 },
};

static bool
needs_dpc_plus (const WyrmSprite *sprite)
{
  if (sprite->shape.kind != WYRM_KIND_PLAYFIELD)
    return sprite->shape.kind == WYRM_KIND_PLAYERS && sprite->row_scanlines == 1;
  return !wyrm_basic_check_playfield (WYRM_BASIC_STANDARD, sprite, NULL, NULL) &&
         wyrm_basic_check_playfield (WYRM_BASIC_DPC_PLUS, sprite, NULL, NULL);
}

static int
choose_kernel (const WyrmDocument *document)
{
  if (document->layout.basic_kernel != WYRM_BASIC_AUTO)
    return document->layout.basic_kernel;
  for (guint i = 0; i < document->sprites->len; i++) {
    if (needs_dpc_plus (wyrm_document_sprite (document, i)))
      return WYRM_BASIC_DPC_PLUS;
  }
  return WYRM_BASIC_STANDARD;
}

int
wyrm_basic_first_player (const WyrmBasic *basic, const WyrmSprite *sprite)
{
  const int asked = basic->listing.layout.basic_player;

  return asked == WYRM_BASIC_PLAYER_AUTO ? sprite->rules.player : asked - WYRM_BASIC_PLAYER_0;
}

/* The standard kernel reads a table of colours for player 0 only if it does for player 1 too, and
 * for the playfield. */
static void
choose_options (WyrmBasic *basic, const WyrmDocument *document)
{
  const WyrmLayout *layout = &basic->listing.layout;

  for (guint i = 0; i < document->sprites->len; i++) {
    const WyrmSprite *sprite = wyrm_document_sprite (document, i);
    const int colors = wyrm_layout_for_rules (layout, sprite).colors;
    const bool by_row = colors == WYRM_COLORS_AUTO || colors == WYRM_COLORS_ROW;

    if (sprite->shape.kind == WYRM_KIND_PLAYERS) {
      basic->color_tables[0] |= by_row && wyrm_basic_first_player (basic, sprite) == 0;
      basic->color_tables[1] |= by_row;
    } else if (sprite->shape.kind == WYRM_KIND_PLAYFIELD &&
               wyrm_basic_check_playfield (layout->basic_kernel, sprite, basic->playfield, NULL)) {
      basic->playfield = basic->playfield != NULL ? basic->playfield : sprite;
      basic->playfield_colors |= by_row;
    }
  }
  basic->playfield_colors |= basic->color_tables[0];
  if (!wyrm_basic_uses (basic, WYRM_BASIC_STANDARD))
    basic->color_tables[0] = basic->color_tables[1] = basic->playfield_colors =
        wyrm_basic_uses (basic, WYRM_BASIC_DPC_PLUS);
}

gboolean
wyrm_basic_begin (WyrmBasic *basic, const WyrmDocument *document, const WyrmExportOptions *options,
                  GError **error)
{
  WyrmLayout *layout = &basic->listing.layout;

  *basic = (WyrmBasic){ .options = options };
  if (!wyrm_listing_begin (&basic->listing, document, options, error))
    return FALSE;
  layout->preset = WYRM_PRESET_NONE;
  layout->basic_kernel = choose_kernel (document);
  basic->kernel = &wyrm_basic_kernels[layout->basic_kernel];
  choose_options (basic, document);
  return TRUE;
}

void
wyrm_basic_clear (WyrmBasic *basic)
{
  wyrm_listing_clear (&basic->listing);
}

void
wyrm_basic_write_setup (WyrmBasic *basic, const char *opening)
{
  WyrmListing *listing = &basic->listing;
  const WyrmSprite *playfield = basic->playfield;
  const int pfres = playfield != NULL ? wyrm_basic_pfres (playfield) : 0;
  /* Beside pfcolors, it would change the colour two scanlines into each row. */
  const bool no_blank_lines = playfield != NULL && !basic->playfield_colors;

  if (basic->kernel->statement != NULL) {
    wyrm_listing_printf (listing, "%s%s\n", opening, basic->kernel->statement);
    return;
  }
  if (pfres > MOST_ROWS_WITHOUT_SUPERCHIP)
    wyrm_listing_printf (listing, "%sset romsize 8kSC\n", opening);
  if (basic->color_tables[1] || basic->playfield_colors || no_blank_lines)
    wyrm_listing_printf (listing, "%sset kernel_options%s%s%s%s\n", opening,
                         basic->color_tables[0] ? " playercolors" : "",
                         basic->color_tables[1] ? " player1colors" : "",
                         basic->playfield_colors ? " pfcolors" : "",
                         no_blank_lines ? " no_blank_lines" : "");
  if (pfres != 0)
    wyrm_listing_printf (listing, "%sconst pfres = %d\n%sconst pfrowheight = %d\n", opening, pfres,
                         opening, playfield->row_scanlines / 2);
}

uint8_t
wyrm_basic_color (const WyrmListing *listing, WyrmTv tv, WyrmEntry entry)
{
  const WyrmSwatch *swatch =
      wyrm_document_find_swatch (listing->document, entry - WYRM_ENTRY_SWATCH);

  return wyrm_color_value (swatch != NULL ? &swatch->color : &listing->document->background, tv);
}

void
wyrm_basic_describe (WyrmBasic *basic, const WyrmLayout *layout, const char *more)
{
  WyrmListing *listing = &basic->listing;
  const WyrmSprite *sprite = listing->sprite;
  const WyrmLayout asked = listing->layout;
  /* Colours are plain numbers here, so an import needs to be told their standard. */
  g_autofree char *ending = g_strconcat (more, " tv=", wyrm_tv_info (basic->options->tv)->id, NULL);

  g_string_append_c (listing->text, '\n');
  listing->layout = *layout;
  wyrm_listing_describe (listing, " rem",
                         1U << WYRM_KEY_ORDER | 1U << WYRM_KEY_PAD_ABOVE |
                             1U << WYRM_KEY_PAD_BELOW | 1U << WYRM_KEY_COLORS |
                             1U << WYRM_KEY_BASIC_KERNEL,
                         ending);
  listing->layout = asked;
  wyrm_listing_printf (
      listing,
      " rem wyrm-canvas %s width=%d height=%d scanlines=%d origin_x=%d origin_y=%d frames=%u\n",
      listing->word, sprite->shape.width, sprite->shape.height, sprite->row_scanlines,
      sprite->origin_x, sprite->origin_y, sprite->frames->len);
  wyrm_listing_rules (listing, " rem", sprite);
}
