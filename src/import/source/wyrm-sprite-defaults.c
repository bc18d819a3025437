/* Guesses the import options that the user did not give, and adds a note for each guess. */
#include "import/source/wyrm-sprite-builder.h"
#include "model/wyrm-error.h"

#include <glib/gi18n.h>

enum { TALLEST_GUESS = 64, MOST_PAIRS_NAMED = 8 };

void
wyrm_sprite_builder_choose_order (WyrmSpriteBuilder *builder)
{
  WyrmTableImportOptions *settings = &builder->settings;
  const WyrmSourceTable *first = builder->picks->tables[0][0];

  settings->order = settings->order != WYRM_ORDER_UNKNOWN ? settings->order : first->order;
  if (settings->order == WYRM_ORDER_UNKNOWN) {
    settings->order = WYRM_ORDER_BOTTOM_FIRST;
    wyrm_note (builder->import->notes, "%s",
               _ ("Assumed that the bottom row comes first. If a picture is upside down, change "
                  "the row order."));
  }
}

static void
choose_scanlines (WyrmSpriteBuilder *builder)
{
  WyrmTableImportOptions *settings = &builder->settings;
  const WyrmSourceTable *first = builder->picks->tables[0][0];

  settings->row_scanlines =
      settings->row_scanlines ? settings->row_scanlines : first->row_scanlines;
  if (settings->row_scanlines == 0) {
    settings->row_scanlines = 1;
    wyrm_note (builder->import->notes, "%s", _ ("Assumed one scanline for each row."));
  }
}

/* A font has ten digits, or sixteen, or letters of eight or five rows. Returns 0 for a table that
 * is too short to be one. */
static int
glyph_height (int rows)
{
  const int heights[] = { rows / 10, 8, rows / 16, 5 };

  for (gsize i = 0; i < G_N_ELEMENTS (heights); i++) {
    if (heights[i] >= 4 && heights[i] <= 16 && rows % heights[i] == 0 && rows / heights[i] >= 10)
      return heights[i];
  }
  return 0;
}

/* For one long table: the length of its colours if that divides it, or a font's height, or else
 * eight rows. */
static int
guess_height (const WyrmPick *pick, int most)
{
  const WyrmSourceTable *colors = pick->tables[0][WYRM_SOURCE_COLORS];
  const int rows = wyrm_table_rows (pick->tables[0][0]);
  const int shared = colors != NULL ? wyrm_table_rows (colors) : 0;

  if (shared >= 4 && shared <= TALLEST_GUESS && shared < rows && rows % shared == 0)
    return shared;
  if (pick->tables[0][0]->is_font && glyph_height (rows) > 0)
    return glyph_height (rows);
  return rows > most ? WYRM_PLAYER_BITS : 0;
}

gboolean
wyrm_sprite_builder_check_height (const WyrmSpriteBuilder *builder, int row_scanlines,
                                  GError **error)
{
  return builder->height <= WYRM_MAX_SCANLINES / row_scanlines ||
         wyrm_fail (error, WYRM_ERROR_LIMIT,
                    _ ("“%s” would be %d scanlines tall, and the limit is %d"), builder->name,
                    builder->height * row_scanlines, WYRM_MAX_SCANLINES);
}

static gboolean
choose_height (WyrmSpriteBuilder *builder, GError **error)
{
  WyrmTableImportOptions *settings = &builder->settings;
  const int most = WYRM_MAX_SCANLINES / settings->row_scanlines;
  const WyrmPick *tallest = builder->picks;
  bool uneven = false;

  for (const WyrmPick *pick = builder->picks; pick < builder->picks + builder->n_picks; pick++) {
    const int more = wyrm_sprite_builder_pick_rows (builder, pick) -
                     wyrm_sprite_builder_pick_rows (builder, tallest);

    uneven |= more != 0;
    tallest = more > 0 ? pick : tallest;
    builder->n_players = pick->tables[1][0] != NULL ? 2 : builder->n_players;
  }
  if (settings->frame_height == 0)
    settings->frame_height = tallest->tables[0][0]->frame_height;
  if (settings->frame_height == 0 &&
      (!tallest->tables[0][0]->declared || wyrm_table_rows (tallest->tables[0][0]) > most)) {
    settings->frame_height = guess_height (tallest, most);
    if (settings->frame_height > 0)
      wyrm_note (builder->import->notes, _ ("Assumed that “%s” holds frames of %d rows."),
                 tallest->tables[0][0]->name, settings->frame_height);
    else
      wyrm_note (builder->import->notes, "%s", _ ("Assumed that each label holds one frame."));
  }
  if (settings->frame_height == 0 && uneven)
    wyrm_note (builder->import->notes,
               _ ("The frames of “%s” differ in height, so short ones end in blank rows."),
               builder->name);
  builder->height = settings->frame_height > 0
                        ? settings->frame_height
                        : MAX (1, wyrm_sprite_builder_pick_rows (builder, tallest));
  if (!wyrm_sprite_builder_check_height (builder, settings->row_scanlines, error))
    return FALSE;

  const int room = WYRM_MAX_FRAMES - (int) wyrm_document_n_frames (builder->import->document);

  for (int i = 0; i < builder->n_picks && builder->n_frames <= room; i++)
    builder->n_frames += wyrm_sprite_builder_n_frames (builder, &builder->picks[i]);
  if (builder->n_frames > room)
    return wyrm_fail (error, WYRM_ERROR_LIMIT,
                      _ ("the tables hold more than the limit of %d frames. Choose fewer."),
                      WYRM_MAX_FRAMES);
  return TRUE;
}

/* Returns WYRM_PACKED_UNKNOWN if there are no shifts. */
static WyrmShiftPacking
guess_packing (const WyrmSpriteBuilder *builder)
{
  bool any = false, own = false, is_named_nusiz = false;
  unsigned low_nibbles = 0; /* a bit for each value */

  for (int i = 0; i < builder->n_picks * WYRM_MAX_PLAYERS; i++) {
    const WyrmSourceTable *table = builder->picks[i / 2].tables[i % 2][WYRM_SOURCE_SHIFTS];

    any |= table != NULL;
    is_named_nusiz |=
        table != NULL && g_regex_match_simple ("nusiz", table->name, G_REGEX_CASELESS, 0);
    own |=
        table != NULL && i % 2 == 1 && table != builder->picks[i / 2].tables[0][WYRM_SOURCE_SHIFTS];
    for (int at = 0; table != NULL && at < MIN (table->length, WYRM_MAX_SCANLINES); at++)
      low_nibbles |= 1U << (table->bytes[at] & 0xF);
  }
  if (!any || low_nibbles <= 1)
    return any ? WYRM_PACKED_TABLE : WYRM_PACKED_UNKNOWN;
  if (is_named_nusiz)
    return WYRM_PACKED_NUSIZ;
  if ((low_nibbles & ~(1U << 0 | 1U << 5 | 1U << 7)) == 0 && (own || builder->n_players == 1))
    return WYRM_PACKED_NUSIZ;
  return own ? WYRM_PACKED_TABLE : WYRM_PACKED_NIBBLES;
}

static void
choose_shifts (WyrmSpriteBuilder *builder)
{
  static const char *const packings[] = {
    [WYRM_PACKED_TABLE] = N_ ("Assumed that each player has a shift table of its own."),
    [WYRM_PACKED_NIBBLES] =
        N_ ("Assumed that shifts have P0 in the high nibble and P1 in the low."),
    [WYRM_PACKED_NUSIZ] = N_ ("Assumed that shifts have the row’s NUSIZ in their low bits."),
  };
  WyrmTableImportOptions *settings = &builder->settings;
  GPtrArray *notes = builder->import->notes;
  const WyrmShiftPacking guess = guess_packing (builder);
  const int nusiz = builder->picks->tables[0][0]->nusiz;

  if (guess != WYRM_PACKED_UNKNOWN && settings->packing == WYRM_PACKED_UNKNOWN) {
    settings->packing = guess;
    wyrm_note (notes, "%s", _ (packings[guess]));
  }
  if (guess != WYRM_PACKED_UNKNOWN && settings->timing == WYRM_MOVES_UNKNOWN) {
    const bool next = settings->packing == WYRM_PACKED_NUSIZ;

    settings->timing = next ? WYRM_MOVES_NEXT_ROW : WYRM_MOVES_THIS_ROW;
    wyrm_note (notes, "%s",
               next ? _ ("Assumed that a row’s shift moves the row below it.")
                    : _ ("Assumed that a row’s shift moves that row."));
  }
  if (settings->pixel_width == 0 && settings->packing != WYRM_PACKED_NUSIZ)
    wyrm_note (notes, "%s",
               nusiz != 0 ? _ ("The pixel width and copies are those that the program sets in "
                               "NUSIZ. --width overrides them.")
                          : _ ("Assumed single-width pixels."));
  if (!settings->has_gap)
    settings->gap = WYRM_PLAYER_BITS *
                    (settings->pixel_width > 0 ? settings->pixel_width : wyrm_nusiz_width (nusiz));
  if (!settings->has_gap && builder->n_players > 1 && builder->picks->tables[0][0]->partner == NULL)
    wyrm_note (notes, _ ("Assumed that the second player starts %d clocks right of the first."),
               settings->gap);
}

static void
compare_comment_colors (GPtrArray *notes, const WyrmSourceTable *bitmap,
                        const WyrmSourceTable *colors)
{
  for (int i = 0; i < MIN (bitmap->length, colors->length); i++) {
    if (bitmap->bytes[i] != 0 && (bitmap->comment_colors->bytes[i] ^ colors->bytes[i]) > 1) {
      wyrm_note (notes, _ ("The comments of “%s” disagree with “%s”. The table was used."),
                 bitmap->name, colors->name);
      return;
    }
  }
}

/* Lists the tables that were paired by a guess, and adds a note for each problem with them. */
static void
explain_player (GPtrArray *notes, const WyrmSourceTable *const *tables, GPtrArray *pairs)
{
  const WyrmSourceTable *bitmap = tables[WYRM_SOURCE_BITMAP], *colors = tables[WYRM_SOURCE_COLORS];
  const WyrmSourceTable *likely[] = { NULL, bitmap->colors, bitmap->shifts };

  for (int role = WYRM_SOURCE_COLORS; role < WYRM_N_TABLE_ROLES; role++) {
    if (likely[role] != NULL && likely[role]->fault != NULL && tables[role] == NULL)
      wyrm_note (notes, _ ("“%s” was left out. %s."), likely[role]->name, likely[role]->fault);
    if (tables[role] != NULL && tables[role] == likely[role] &&
        tables[role] != bitmap->comment_colors)
      g_ptr_array_add (pairs, g_strconcat (bitmap->name, " + ", tables[role]->name, NULL));
  }
  if (colors == NULL)
    wyrm_note (notes, "%s", _ ("A bitmap with no colour table is white."));
  else if (colors == bitmap->comment_colors)
    wyrm_note (notes, "%s", _ ("Colours were taken from the comments beside the rows."));
  else if (bitmap->comment_colors != NULL)
    compare_comment_colors (notes, bitmap, colors);
  if (bitmap->mirrored)
    wyrm_note (notes, _ ("The 8bitworkshop mark of “%s” lacks brev:1, so bit 0 is on the left."),
               bitmap->name);
  if (bitmap->n_marked > 0 && bitmap->n_marked < bitmap->length)
    wyrm_note (notes, _ ("Only the marked part of “%s” was read."), bitmap->name);
}

static void
explain_pairs (const WyrmSpriteBuilder *builder)
{
  g_autoptr (GPtrArray) pairs = g_ptr_array_new_null_terminated (1, g_free, TRUE);

  for (int i = 0; i < builder->n_picks * WYRM_MAX_PLAYERS; i++) {
    if (builder->picks[i / 2].tables[i % 2][0] != NULL)
      explain_player (builder->import->notes, builder->picks[i / 2].tables[i % 2], pairs);
  }
  if (pairs->len > MOST_PAIRS_NAMED) {
    g_ptr_array_set_size (pairs, MOST_PAIRS_NAMED);
    g_ptr_array_add (pairs, g_strdup ("…"));
  }

  g_autofree char *list = g_strjoinv (", ", (char **) pairs->pdata);

  if (pairs->len > 0)
    wyrm_note (builder->import->notes, _ ("Paired %s."), list);
}

gboolean
wyrm_sprite_builder_fill_defaults (WyrmSpriteBuilder *builder, GError **error)
{
  wyrm_sprite_builder_choose_order (builder);
  choose_scanlines (builder);
  if (!choose_height (builder, error))
    return FALSE;
  choose_shifts (builder);
  explain_pairs (builder);
  return TRUE;
}
