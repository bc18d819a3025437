/* The dasm files that batari Basic programs take 48-pixel pictures and score fonts from. */
#include "export/basic/wyrm-basic-export.h"
#include "export/basic/wyrm-basic-kernel.h"
#include "model/wyrm-error.h"

#include <glib/gi18n.h>

enum { N_COLUMNS = 6, N_SLOTS = 8, MOST_ROWS = 254, DIGIT_ROWS = 8 };

/* With no sprite asked for, the export is of the document's first that suits. */
static gboolean
begin (WyrmListing *listing, const WyrmDocument *document, const WyrmExportOptions *options,
       bool font, GError **error)
{
  WyrmExportOptions chosen = *options;

  for (guint i = 0; i < document->sprites->len && chosen.sprite == 0 && chosen.animation.clip == 0;
       i++) {
    const WyrmSprite *sprite = wyrm_document_sprite (document, i);

    if (sprite->shape.kind == WYRM_KIND_WIDE && wyrm_sprite_is_font (sprite) == font)
      chosen.sprite = sprite->id;
  }
  if (!wyrm_listing_begin (listing, document, &chosen, error))
    return FALSE;
  listing->layout = (WyrmLayout){ .numbers = document->layout.numbers };
  return (listing->sprite->shape.kind == WYRM_KIND_WIDE &&
          wyrm_sprite_is_font (listing->sprite) == font) ||
         wyrm_fail (error, WYRM_ERROR_IMPOSSIBLE,
                    font ? _ ("sprite “%s” is not a score font")
                         : _ ("sprite “%s” is not a 48-pixel picture"),
                    listing->sprite->name);
}

/* Bottom first, with a colour for each row. */
static WyrmTableSet *
tables_new (const WyrmSprite *sprite)
{
  WyrmTableSet *set = wyrm_table_set_new (sprite, &(WyrmTableOptions){ 0 });

  for (int frame = 0; frame < (int) sprite->frames->len; frame++)
    wyrm_table_set_add (set, frame, 0, NULL);
  return set;
}

static void
write_table (WyrmListing *listing, WyrmTv tv, const WyrmTable *table)
{
  for (int i = 0; i < table->length; i++) {
    g_string_append (listing->text, "    .byte ");
    if (table->kind == WYRM_TABLE_BITS)
      wyrm_listing_art (listing, table, i, "");
    else
      wyrm_listing_printf (listing, "$%02X\n", wyrm_basic_color (listing, tv, table->entries[i]));
  }
}

/* The kernel's frames are one tall picture, bottom row first, so the last frame comes first. */
static void
write_role (WyrmListing *listing, WyrmTv tv, const WyrmTableSet *set, guint role)
{
  for (guint frame = set->sprite->frames->len; frame-- > 0;)
    write_table (listing, tv, wyrm_table_set_table (set, frame, role));
}

static void
keep_in_page (WyrmListing *listing, int size)
{
  wyrm_listing_printf (listing, "\n    IF [. & $FF] + %d > 256\n    ALIGN 256\n    ENDIF\n", size);
}

/* The one colour of all the lit rows as an entry, or 0 if they differ. */
static WyrmEntry
only_color (const WyrmSprite *sprite)
{
  WyrmSwatchId swatch = 0;

  for (guint i = 0; i < sprite->frames->len; i++) {
    const WyrmFrame *frame = wyrm_sprite_frame (sprite, i);

    for (int y = 0; y < frame->shape.height; y++) {
      if (wyrm_frame_pixels (frame, y) == 0)
        continue;
      if (swatch != 0 && swatch != frame->rows[y].swatch)
        return 0;
      swatch = frame->rows[y].swatch;
    }
  }
  return WYRM_ENTRY_SWATCH + swatch;
}

/* The kernel has numbered places for each height of row. Pictures take them in order. */
static int
slot_of (const WyrmListing *listing)
{
  int slot = 0;

  for (guint i = 0;; i++) {
    const WyrmSprite *other = wyrm_document_sprite (listing->document, i);

    slot += other->shape.kind == WYRM_KIND_WIDE && !wyrm_sprite_is_font (other) &&
            other->row_scanlines == listing->sprite->row_scanlines;
    if (other == listing->sprite)
      return slot;
  }
}

static gboolean
check_picture (const WyrmListing *listing, GError **error)
{
  const WyrmSprite *sprite = listing->sprite;
  const int rows = sprite->shape.height * (int) sprite->frames->len;

  if (sprite->row_scanlines == 1 && only_color (sprite) == 0)
    return wyrm_fail (error, WYRM_ERROR_IMPOSSIBLE,
                      _ ("sprite “%s” has several colours, which the Titlescreen Kernel draws only "
                         "with two scanlines a row"),
                      sprite->name);
  if (rows > MOST_ROWS)
    return wyrm_fail (error, WYRM_ERROR_LIMIT,
                      _ ("the frames of sprite “%s” have %d rows together, but the Titlescreen "
                         "Kernel reaches only %d"),
                      sprite->name, rows, MOST_ROWS);
  return slot_of (listing) <= N_SLOTS ||
         wyrm_fail (error, WYRM_ERROR_LIMIT,
                    _ ("the Titlescreen Kernel has only %d pictures of each height of row"),
                    N_SLOTS);
}

GBytes *
wyrm_titlescreen_write (const WyrmDocument *document, const WyrmExportOptions *options,
                        GError **error)
{
  g_auto (WyrmListing) listing;

  if (!begin (&listing, document, options, false, error) || !check_picture (&listing, error))
    return NULL;

  const WyrmSprite *sprite = listing.sprite;
  const int height = sprite->shape.height, rows = height * (int) sprite->frames->len;
  g_autoptr (WyrmTableSet) set = tables_new (sprite);
  g_autofree char *slot = g_strdup_printf ("48x%d_%d", sprite->row_scanlines, slot_of (&listing));
  g_autofree char *word = g_strconcat ("bmp_", slot, NULL);

  wyrm_listing_printf (&listing,
                       "; A picture for the Titlescreen Kernel in %s colours, exported by Wyrm.\n"
                       "; It is yours to use, with no conditions. Save it as\n"
                       "; titlescreen/%s_image.asm, and list draw_%s in titlescreen_layout.asm.\n",
                       wyrm_tv_info (options->tv)->name, slot, slot);
  listing.word = word;
  wyrm_listing_canvas (&listing, sprite, "titlescreen", options->tv);
  if (rows > height)
    wyrm_listing_printf (&listing, "; To show frame N, dim bmp_%s_index and set it to N * %d.\n",
                         slot, height);
  wyrm_listing_printf (&listing, "\nbmp_%s_window = %d\nbmp_%s_height = %d\n", slot, height, slot,
                       rows);
  if (sprite->row_scanlines == 1) {
    wyrm_listing_printf (&listing,
                         "\n    IFNCONST bmp_%s_color\nbmp_%s_color\n    ENDIF\n    .byte $%02X\n",
                         slot, slot, wyrm_basic_color (&listing, options->tv, only_color (sprite)));
  } else {
    keep_in_page (&listing, rows + 1);
    wyrm_listing_printf (&listing,
                         "    .byte 0 ; the kernel reads one colour ahead\nbmp_%s_colors\n", slot);
    write_role (&listing, options->tv, set, N_COLUMNS);
  }
  for (int column = 0; column < N_COLUMNS; column++) {
    keep_in_page (&listing, rows);
    wyrm_listing_printf (&listing, "bmp_%s_%02d\n", slot, column);
    write_role (&listing, options->tv, set, column);
  }
  return wyrm_listing_finish (&listing);
}

/* The digits end where the code that switches banks begins, or else at the vectors. DPC+, whose
 * bankswitch is 28, and PXE leave them wherever they fall. */
static const char score_origin[] = "    IFNCONST PXE\n"
                                   "    IFCONST bankswitch\n"
                                   "    IF bankswitch == 64\n"
                                   "    ORG $10FE0 - bscode_length - %1$d\n"
                                   "    RORG $1FFE0 - bscode_length - %1$d\n"
                                   "    ELSE\n"
                                   "    IF bankswitch != 28\n"
                                   "    ORG bankswitch * $400 + $FF4 - bscode_length - %1$d\n"
                                   "    RORG $FFF4 - bscode_length - %1$d\n"
                                   "    ENDIF\n"
                                   "    ENDIF\n"
                                   "    ELSE\n"
                                   "    IFCONST ROM2k\n"
                                   "    ORG $F7FC - %2$d\n"
                                   "    ELSE\n"
                                   "    ORG $FFFC - %1$d\n"
                                   "    ENDIF\n"
                                   "    ENDIF\n"
                                   "    ENDIF\n";

/* Only DPC+ has a colour for each row, and the program sets those. */
static void
write_score_colors (WyrmListing *listing, WyrmTv tv, const WyrmTable *colors)
{
  wyrm_listing_printf (listing,
                       "; Its colours, from the top, are for scorecolor or scorecolors.\n"
                       "; wyrm-colors %s rows=",
                       listing->word);
  for (int y = 0; y < colors->length; y++)
    wyrm_listing_printf (listing, y > 0 ? ",$%02X" : "$%02X",
                         wyrm_basic_color (listing, tv, colors->entries[colors->length - 1 - y]));
  g_string_append (listing->text, "\n\n");
}

GBytes *
wyrm_basic_score_write (const WyrmDocument *document, const WyrmExportOptions *options,
                        GError **error)
{
  g_auto (WyrmListing) listing;

  if (!begin (&listing, document, options, true, error))
    return NULL;

  const WyrmSprite *sprite = listing.sprite;
  const int blank_rows = DIGIT_ROWS - sprite->shape.height;

  if (blank_rows < 0 || sprite->row_scanlines != 1 || sprite->frames->len < WYRM_N_DIGITS) {
    wyrm_fail (error, WYRM_ERROR_IMPOSSIBLE,
               _ ("for batari Basic, the score font “%s” must have ten digits, each with up to %d "
                  "rows of one scanline"),
               sprite->name, DIGIT_ROWS);
    return NULL;
  }

  g_autoptr (WyrmTableSet) set = tables_new (sprite);

  wyrm_listing_printf (&listing,
                       "; A score font for batari Basic, exported by Wyrm. It is yours to "
                       "use,\n; with no conditions. Save it beside your program as "
                       "score_graphics.asm.\n");
  listing.word = "scoretable";
  wyrm_listing_canvas (&listing, sprite, "score", options->tv);
  write_score_colors (&listing, options->tv, wyrm_table_set_table (set, 0, 1));
  wyrm_listing_printf (&listing, score_origin, 12 * DIGIT_ROWS, 11 * DIGIT_ROWS);
  g_string_append (listing.text, "\nscoretable\n");
  for (int digit = 0; digit < WYRM_N_DIGITS; digit++) {
    wyrm_listing_printf (&listing, "    ; %d\n", digit);
    if (blank_rows > 0)
      wyrm_listing_printf (&listing, "    ds %d, 0\n", blank_rows);
    write_table (&listing, options->tv, wyrm_table_set_table (set, digit, 0));
  }
  wyrm_listing_printf (
      &listing, "    IFNCONST DPC_kernel_options\n    ds %d, 0 ; a blank digit\n    ENDIF\n\n",
      DIGIT_ROWS);
  wyrm_listing_printf (&listing, score_origin, 0, 0);
  return wyrm_listing_finish (&listing);
}
