#include "export/asm/wyrm-listing.h"

#include "export/asm/wyrm-asm-names.h"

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
  g_clear_pointer (&listing->excerpt, wyrm_document_free);
  g_strfreev (listing->sprite_words);
  for (int id = 0; id <= WYRM_MAX_SWATCHES; id++)
    g_free (listing->colors[id]);
}

void
wyrm_listing_describe (WyrmListing *listing, const char *opener, unsigned keys, const char *ending)
{
  wyrm_listing_printf (listing, "%s wyrm-layout %s", opener, listing->word);
  for (WyrmLayoutKey key = 0; key < WYRM_N_LAYOUT_KEYS; key++) {
    if (keys >> key & 1)
      wyrm_layout_describe (&listing->layout, key, listing->text);
  }
  wyrm_listing_printf (listing, "%s\n", ending);
}

void
wyrm_listing_end_label (WyrmListing *listing)
{
  g_string_append (listing->text, listing->ca65 ? ":\n" : "\n");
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
  const bool ca65 = listing->ca65;
  const char *endif = ca65 ? ".endif" : "ENDIF";

  wyrm_listing_printf (listing,
                       "; Define WYRM_TV above this file to choose: 0 NTSC, 1 PAL or PAL60, 2 "
                       "SECAM.\n    %s WYRM_TV\n%s_TV = WYRM_TV\n    %s\n%s_TV = %d\n    %s\n",
                       ca65 ? ".ifdef" : "IFCONST", listing->word, ca65 ? ".else" : "ELSE",
                       listing->word, wyrm_tv_info (tv)->encoding, endif);
  for (WyrmEncoding encoding = 0; encoding < WYRM_N_ENCODINGS; encoding++) {
    wyrm_listing_printf (listing, ca65 ? "    .if %s_TV = %d\n" : "    IF %s_TV == %d\n",
                         listing->word, encoding);
    choose_encoding (listing, words, encoding);
    wyrm_listing_printf (listing, "    %s\n", endif);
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
  listing->colors[0] = g_strdup_printf ("%s_COLOR_Background", listing->word);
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

char *
wyrm_table_role_name (const WyrmTable *table)
{
  return g_strconcat (table->name, wyrm_orientation_suffix (table->orientation), NULL);
}

char *
wyrm_listing_dup_label (const WyrmListing *listing, const WyrmTable *table)
{
  const char *field = listing->sprite->shape.n_fields == 1 ? "" : table->field == 0 ? "A" : "B";
  g_autofree char *role = wyrm_table_role_name (table);

  return g_strdup_printf ("%s_Frame%d%s_%s", listing->word, table->frame, field, role);
}

void
wyrm_listing_table_label (WyrmListing *listing, const WyrmTable *table)
{
  g_autofree char *label = wyrm_listing_dup_label (listing, table);

  g_string_append (listing->text, label);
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

void
wyrm_listing_entry (const WyrmListing *listing, WyrmEntry entry, GString *out)
{
  if (entry >= WYRM_ENTRY_SWATCH)
    g_string_append (out, listing->colors[entry - WYRM_ENTRY_SWATCH]);
  else
    g_string_append_printf (out, "$%02X", entry);
}

void
wyrm_listing_bits (WyrmListing *listing, uint8_t bits)
{
  if (listing->layout.numbers == WYRM_NUMBERS_HEX) {
    wyrm_listing_entry (listing, bits, listing->text);
    return;
  }
  g_string_append_c (listing->text, '%');
  for (int bit = WYRM_PLAYER_BITS - 1; bit >= 0; bit--)
    g_string_append_c (listing->text, bits >> bit & 1 ? '1' : '0');
}

/* One byte of a bitmap, beside its pixels as they lie on the canvas. */
static void
write_art (WyrmListing *listing, const WyrmTable *table, int index)
{
  const WyrmFrame *frame = wyrm_sprite_frame (listing->sprite, table->frame);
  const bool top_first =
      (table->orientation >= WYRM_FLIP_V) != (listing->layout.order == WYRM_TOP_FIRST);
  const int y = (top_first ? index : table->length - 1 - index) - listing->layout.pad_above;
  const bool inside = y >= 0 && y < frame->shape.height;
  const int pixel_width = wyrm_kinds[frame->shape.kind].pixel_width;

  g_string_append (listing->text, "    .byte ");
  wyrm_listing_bits (listing, table->entries[index]);
  g_string_append (listing->text, " ; |");
  for (int x = table->left; x < table->right; x += MAX (pixel_width, 1)) {
    const int track = pixel_width == 0 ? table->player : x / (WYRM_PLAYER_BITS * pixel_width);
    const WyrmRow *row = &wyrm_frame_rows (frame, table->field, track)[inside ? y : 0];

    g_string_append_c (listing->text, inside && row->bits & wyrm_row_bit_at (row, x) ? 'X' : ' ');
  }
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
    wyrm_listing_printf (
        listing, listing->ca65 ? "    .res %d, %s\n" : "    REPEAT %d\n    .byte %s\n    REPEND\n",
        same, listing->colors[entries[0] - WYRM_ENTRY_SWATCH]);
    return same;
  }

  n = MIN (n, colors ? COLORS_A_LINE : BYTES_A_LINE);
  for (int i = 0; i < n; i++) {
    g_string_append (listing->text, i == 0 ? "    .byte " : ", ");
    wyrm_listing_entry (listing, entries[i], listing->text);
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
      wyrm_listing_end_label (listing);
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

void
wyrm_listing_canvas (WyrmListing *listing, const WyrmSprite *sprite, const char *format, WyrmTv tv)
{
  g_autofree char *name = wyrm_name_for_comment (sprite->name);

  wyrm_listing_printf (listing,
                       "; Sprite %s\n"
                       "; wyrm-canvas %s format=%s tv=%s width=%d height=%d scanlines=%d "
                       "origin_x=%d origin_y=%d players=%d fields=%d frames=%u\n",
                       name, listing->word, format, wyrm_tv_info (tv)->id, sprite->shape.width,
                       sprite->shape.height, sprite->row_scanlines, sprite->origin_x,
                       sprite->origin_y, sprite->shape.n_players, sprite->shape.n_fields,
                       sprite->frames->len);
}
