#include "export/wyrm-listing.h"

#include "export/wyrm-labels.h"
#include "model/wyrm-draw.h"

enum { BYTES_A_LINE = 8, COLORS_A_LINE = 3 };

void
wyrm_listing_init (WyrmListing *listing, const WyrmDocument *document)
{
  *listing = (WyrmListing){ .text = g_string_new (NULL),
                            .document = document,
                            .sprite_words = wyrm_sprite_words (document) };
}

void
wyrm_listing_clear (WyrmListing *listing)
{
  if (listing->text != NULL)
    g_string_free (listing->text, TRUE);
  g_strfreev (listing->sprite_words);
  for (int id = 0; id <= WYRM_MAX_SWATCHES; id++)
    g_free (listing->colors[id]);
}

GBytes *
wyrm_listing_finish (WyrmListing *listing)
{
  return g_string_free_to_bytes (g_steal_pointer (&listing->text));
}

void
wyrm_listing_heading (WyrmListing *listing, const char *title)
{
  g_autofree char *rule = g_strnfill (79, '-');

  wyrm_listing_printf (listing, "\n;%s\n; %s\n;%s\n\n", rule, title, rule);
}

void
wyrm_listing_set_sprite (WyrmListing *listing, const WyrmSprite *sprite)
{
  guint index = 0;

  g_ptr_array_find (listing->document->sprites, sprite, &index);
  listing->sprite = sprite;
  listing->word = listing->sprite_words[index];
}

static const char *
encoding_name (WyrmEncoding encoding)
{
  return wyrm_tv_info (wyrm_tv_from_encoding (encoding))->name;
}

/* Gives each colour's COLOR constant the value that it has in one encoding. */
static void
choose_encoding (WyrmListing *listing, const GPtrArray *words, WyrmEncoding encoding)
{
  for (guint i = 0; i < words->len; i++) {
    const char *word = g_ptr_array_index (words, i);

    wyrm_listing_printf (listing, "%s_COLOR_%s = %s_%s_%s\n", listing->word, word, listing->word,
                         encoding_name (encoding), word);
  }
}

static void
choose_by_switch (WyrmListing *listing, const GPtrArray *words, WyrmTv tv)
{
  wyrm_listing_printf (listing,
                       "; Define WYRM_TV above this file to choose: 0 NTSC, 1 PAL or PAL60, 2 "
                       "SECAM.\n    IFCONST WYRM_TV\n%s_TV = WYRM_TV\n    ELSE\n%s_TV = %d\n"
                       "    ENDIF\n",
                       listing->word, listing->word, wyrm_tv_info (tv)->encoding);
  for (WyrmEncoding encoding = 0; encoding < WYRM_N_ENCODINGS; encoding++) {
    wyrm_listing_printf (listing, "    IF %s_TV == %d\n", listing->word, encoding);
    choose_encoding (listing, words, encoding);
    wyrm_listing_printf (listing, "    ENDIF\n");
  }
}

static void
define_color (WyrmListing *listing, const char *word, const char *name, const WyrmColor *color)
{
  g_autofree char *quoted = wyrm_name_for_comment (name);

  wyrm_listing_printf (listing, "; %s\n", quoted);
  for (WyrmEncoding encoding = 0; encoding < WYRM_N_ENCODINGS; encoding++)
    wyrm_listing_printf (listing, "%s_%s_%s = $%02X\n", listing->word, encoding_name (encoding),
                         word, color->value[encoding]);
}

void
wyrm_listing_colors (WyrmListing *listing, WyrmTv tv, bool switchable)
{
  const WyrmDocument *document = listing->document;
  g_autoptr (GHashTable) taken = wyrm_words_new ();
  g_autoptr (GPtrArray) words = g_ptr_array_new ();

  wyrm_listing_heading (listing, "Colours");
  g_ptr_array_add (words, (char *) wyrm_words_add (taken, "Background", ""));
  define_color (listing, "Background", "background", &document->background);
  for (guint i = 0; i < document->swatches->len; i++) {
    const WyrmSwatch *swatch = wyrm_document_swatch (document, i);
    const char *word = wyrm_words_add (taken, swatch->name, "Swatch");

    g_ptr_array_add (words, (char *) word);
    define_color (listing, word, swatch->name, &swatch->color);
    listing->colors[swatch->id] = g_strdup_printf ("%s_COLOR_%s", listing->word, word);
  }
  wyrm_listing_printf (listing, "\n");
  if (switchable)
    choose_by_switch (listing, words, tv);
  else
    choose_encoding (listing, words, wyrm_tv_info (tv)->encoding);
}

const char *
wyrm_orientation_suffix (int orientation)
{
  static const char *const suffixes[] = { "Right", "Left", "RightUp", "LeftUp" };

  return orientation == WYRM_ANY_ORIENTATION ? "" : suffixes[orientation];
}

void
wyrm_listing_table_role (WyrmListing *listing, const WyrmTable *table)
{
  static const char *const kinds[] = { "Bits", "Color", "Shift", "Move" };

  wyrm_listing_printf (listing, "P%d%s%s", table->player, kinds[table->kind],
                       wyrm_orientation_suffix (table->orientation));
}

void
wyrm_listing_table_label (WyrmListing *listing, const WyrmTable *table)
{
  const char *field = listing->sprite->shape.n_fields == 1 ? "" : table->field == 0 ? "A" : "B";

  wyrm_listing_printf (listing, "%s_Frame%d%s_", listing->word, table->frame, field);
  wyrm_listing_table_role (listing, table);
}

static int
compare_places (gconstpointer first, gconstpointer second)
{
  const WyrmTable *a = *(WyrmTable *const *) first, *b = *(WyrmTable *const *) second;

  return a->page != b->page ? a->page - b->page : a->offset - b->offset;
}

void
wyrm_listing_sort (WyrmPacker *packer)
{
  g_ptr_array_sort (packer->tables, compare_places);
}

/* One byte of a bitmap, beside the player's row as it lies on the canvas. */
static void
write_art (WyrmListing *listing, const WyrmTable *table, int index)
{
  const WyrmFrame *frame = wyrm_sprite_frame (listing->sprite, table->frame);
  const bool upside_down = table->orientation >= WYRM_FLIP_V;
  WyrmSwatchId swatches[WYRM_MAX_CANVAS_WIDTH];

  g_string_append (listing->text, "    .byte %");
  for (int bit = WYRM_PLAYER_BITS - 1; bit >= 0; bit--)
    g_string_append_c (listing->text, table->entries[index] >> bit & 1 ? '1' : '0');
  g_string_append (listing->text, " ; |");
  wyrm_draw_row (frame, table->field, upside_down ? index : table->length - 1 - index,
                 1U << table->player, swatches);
  for (int x = 0; x < frame->shape.width; x++)
    g_string_append_c (listing->text, swatches[x] != 0 ? 'X' : ' ');
  g_string_append (listing->text, "|\n");
}

/* Writes one line of up to n entries, and returns how many it took. */
static int
write_line (WyrmListing *listing, const WyrmEntry *entries, int n)
{
  const bool colors = entries[0] >= WYRM_ENTRY_SWATCH;
  int same = 1;

  while (same < n && entries[same] == entries[0])
    same++;
  if (colors && same > COLORS_A_LINE) {
    wyrm_listing_printf (listing, "    REPEAT %d\n    .byte %s\n    REPEND\n", same,
                         listing->colors[entries[0] - WYRM_ENTRY_SWATCH]);
    return same;
  }

  n = MIN (n, colors ? COLORS_A_LINE : BYTES_A_LINE);
  for (int i = 0; i < n; i++) {
    g_string_append (listing->text, i == 0 ? "    .byte " : ", ");
    if (entries[i] >= WYRM_ENTRY_SWATCH)
      g_string_append (listing->text, listing->colors[entries[i] - WYRM_ENTRY_SWATCH]);
    else
      wyrm_listing_printf (listing, "$%02X", entries[i]);
  }
  g_string_append_c (listing->text, '\n');
  return n;
}

/* The index of the first sorted table that lies on a page or after it. */
static guint
first_table_from (const WyrmPacker *packer, int page)
{
  guint low = 0;

  for (guint high = packer->tables->len; low < high;) {
    const guint middle = (low + high) / 2;

    if (((const WyrmTable *) g_ptr_array_index (packer->tables, middle))->page < page)
      low = middle + 1;
    else
      high = middle;
  }
  return low;
}

void
wyrm_listing_page (WyrmListing *listing, const WyrmPacker *packer, int page_index)
{
  const WyrmPage *page = wyrm_packer_page (packer, page_index);
  WyrmTable *const *tables = (WyrmTable *const *) packer->tables->pdata;
  const guint end = first_table_from (packer, page_index + 1);
  guint next = first_table_from (packer, page_index);
  const WyrmTable *bitmap = NULL; /* the last to have begun */

  for (int at = page->first; at < page->end;) {
    for (; next < end && tables[next]->offset == at; next++) {
      wyrm_listing_table_label (listing, tables[next]);
      g_string_append_c (listing->text, '\n');
      if (tables[next]->kind == WYRM_TABLE_BITS)
        bitmap = tables[next];
    }
    if (bitmap != NULL && at < bitmap->offset + bitmap->length)
      write_art (listing, bitmap, at++ - bitmap->offset);
    else
      at += write_line (listing, &page->entries[at],
                        (next < end ? tables[next]->offset : page->end) - at);
  }
}
