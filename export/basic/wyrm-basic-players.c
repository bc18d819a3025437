/* A subroutine for each frame, which sets its players' columns, sizes, bitmaps and colours. */
#include "export/basic/wyrm-basic-kernel.h"
#include "model/wyrm-error.h"

#include <glib/gi18n.h>

/* Writes a table padded, and with an entry for each of the kernel's rows. */
static void
write_block (WyrmBasic *basic, int player, const WyrmTable *table)
{
  WyrmListing *listing = &basic->listing;
  const WyrmLayout *layout = &listing->layout;
  const int scanlines = listing->sprite->row_scanlines, each = basic->kernel->row_scanlines;
  const int height = (table->length * scanlines + each - 1) / each;
  const int length = layout->pad_above + height + layout->pad_below;

  wyrm_listing_printf (listing, " player%d%s:\n", player,
                       table->kind == WYRM_TABLE_COLOR ? "color" : "");
  for (int i = 0; i < length; i++) {
    const int y = (basic->kernel->top_first ? i : length - 1 - i) - layout->pad_above;
    const int inside = CLAMP (y, 0, height - 1);
    const WyrmEntry entry = table->entries[inside * each / scanlines];

    g_string_append_c (listing->text, ' ');
    if (table->kind == WYRM_TABLE_COLOR)
      wyrm_listing_entry (listing, wyrm_basic_color (listing, basic->options->tv, entry),
                          listing->text);
    else
      wyrm_listing_bits (listing, y == inside ? entry : 0);
    g_string_append_c (listing->text, '\n');
  }
  g_string_append (listing->text, "end\n");
}

/* No kernel takes a column past the screen's width, or a negative one, modulo that width. */
static void
write_column (WyrmBasic *basic, int player, int start)
{
  const int distance = start + basic->kernel->x_offsets[player > 0];

  wyrm_listing_printf (&basic->listing, " player%dx = _%s_X %c %d\n", player, basic->listing.word,
                       distance < 0 ? '-' : '+', ABS (distance));
  if (distance != 0)
    wyrm_listing_printf (&basic->listing, " if player%dx > %d then player%dx = player%dx %c %d\n",
                         player, WYRM_SCREEN_WIDTH - 1, player, player, distance < 0 ? '+' : '-',
                         WYRM_SCREEN_WIDTH);
}

static void
write_player (WyrmBasic *basic, const WyrmTableSet *set, const WyrmTable *where)
{
  WyrmListing *listing = &basic->listing;
  const int player = wyrm_basic_first_player (basic, set->sprite) + where->player;
  const WyrmPlayerSetup *setup =
      wyrm_table_set_setup (set, where->frame, where->field, where->player);
  const WyrmTable *colors = wyrm_table_set_find (set, where, WYRM_TABLE_COLOR);
  /* The variables of virtual player 1 would otherwise have the names of the TIA's registers. */
  const char *mark = basic->kernel->has_virtual_players && player == 1 ? "_" : "";

  write_column (basic, player, setup->start[WYRM_UNFLIPPED]);
  wyrm_listing_printf (listing, " %sNUSIZ%d = $%02X\n", mark, player, setup->size);
  write_block (basic, player, wyrm_table_set_find (set, where, WYRM_TABLE_BITS));
  if (colors != NULL && basic->color_tables[player > 0])
    write_block (basic, player, colors);
  else if (colors != NULL)
    wyrm_listing_printf (listing, " %sCOLUP%d = $%02X\n", mark, player,
                         wyrm_basic_color (listing, basic->options->tv, colors->entries[0]));
}

static gboolean
check_players (const WyrmBasic *basic, GError **error)
{
  const WyrmSprite *sprite = basic->listing.sprite;
  const int first = wyrm_basic_first_player (basic, sprite);

  if (first >= basic->kernel->n_players)
    return wyrm_fail (error, WYRM_ERROR_IMPOSSIBLE, _ ("%s has only the players 0 to %d"),
                      _ (basic->kernel->name), basic->kernel->n_players - 1);
  if (first > 0 && sprite->shape.n_players > 1)
    return wyrm_fail (error, WYRM_ERROR_IMPOSSIBLE,
                      _ ("sprite “%s” has two players, and only 0 and 1 can share scanlines"),
                      sprite->name);
  return TRUE;
}

static gboolean
check_copies (const WyrmBasic *basic, const WyrmTableSet *set, const WyrmTable *where,
              GError **error)
{
  const WyrmTable *sizes = wyrm_table_set_find (set, where, WYRM_TABLE_SIZE);

  for (int y = 1; sizes != NULL && y < sizes->length; y++) {
    if (sizes->entries[y] != sizes->entries[0]) {
      g_autofree char *why =
          g_strdup_printf (_ ("%s has the same copies on every row, but they change in row %d"),
                           _ (basic->kernel->name), y + 1);

      return wyrm_refuse_frame (set->sprite, where, why, error);
    }
  }
  return TRUE;
}

static void
describe (WyrmBasic *basic, WyrmLayout layout)
{
  WyrmListing *listing = &basic->listing;
  const int first = wyrm_basic_first_player (basic, listing->sprite);
  g_autofree char *more =
      g_strdup_printf (" basic_player=%d x_offset0=%d x_offset1=%d", first,
                       basic->kernel->x_offsets[first > 0], basic->kernel->x_offsets[1]);

  layout.order = basic->kernel->top_first ? WYRM_TOP_FIRST : WYRM_BOTTOM_FIRST;
  if (layout.colors != WYRM_COLORS_NONE)
    layout.colors = basic->color_tables[first > 0] ? WYRM_COLORS_ROW : WYRM_COLORS_PLAYER;
  wyrm_basic_describe (basic, &layout, more);
  wyrm_listing_printf (listing,
                       " rem Give _%s_X a variable with dim. It is the column of the origin, 0 to "
                       "159.\n rem You set player%dy",
                       listing->word, first);
  if (listing->sprite->shape.n_players > 1 && basic->kernel->y_offset != 0)
    wyrm_listing_printf (listing, ", and player1y to %d less", -basic->kernel->y_offset);
  else if (listing->sprite->shape.n_players > 1)
    g_string_append (listing->text, ", and player1y to the same");
  g_string_append (listing->text, ".\n");
}

gboolean
wyrm_basic_write_players (WyrmBasic *basic, GError **error)
{
  WyrmListing *listing = &basic->listing;
  const WyrmSprite *sprite = listing->sprite;
  const int n_fields = sprite->shape.n_fields, colors = listing->layout.colors;
  const bool one_color =
      wyrm_basic_uses (basic, WYRM_BASIC_MULTISPRITE) && colors != WYRM_COLORS_NONE;
  const WyrmTableOptions options = {
    .layout = { .order = WYRM_TOP_FIRST,
                .colors = colors == WYRM_COLORS_PLAYER && basic->color_tables[0] ? WYRM_COLORS_ROW
                                                                                 : colors,
                .facings = WYRM_FACINGS_RIGHT,
                .shifts = WYRM_SHIFTS_NONE,
                .blank_colors =
                    one_color ? WYRM_BLANK_COLORS_NEIGHBOR : listing->layout.blank_colors },
    .target = _ (basic->kernel->name),
    .needs = (sprite->row_scanlines < basic->kernel->row_scanlines ? WYRM_NEEDS_PAIRS : 0) |
             (one_color ? WYRM_NEEDS_ONE_COLOR : 0),
  };
  g_autoptr (WyrmTableSet) set = wyrm_table_set_new (sprite, &options);

  if (!check_players (basic, error))
    return FALSE;
  describe (basic, listing->layout);
  for (int i = 0; i < (int) sprite->frames->len * n_fields; i++) {
    WyrmTable where = { .frame = i / n_fields, .field = i % n_fields };

    if (!wyrm_table_set_add (set, where.frame, where.field, error))
      return FALSE;
    wyrm_listing_printf (listing, "\n__%s_Frame%d%s\n", listing->word, where.frame,
                         wyrm_field_letter (sprite, where.field));
    for (; where.player < sprite->shape.n_players; where.player++) {
      if (!check_copies (basic, set, &where, error))
        return FALSE;
      write_player (basic, set, &where);
    }
    g_string_append (listing->text, " return\n");
  }
  return TRUE;
}
