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
  g_clear_pointer (&listing->sprites, g_ptr_array_unref);
  g_clear_pointer (&listing->aliases, g_hash_table_unref);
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

const char *
wyrm_listing_opener (const WyrmListing *listing)
{
  return listing->syntax == WYRM_SYNTAX_C ? "//" : ";";
}

void
wyrm_listing_define (WyrmListing *listing, const char *name, const char *format, ...)
{
  va_list arguments;

  wyrm_listing_printf (listing, listing->syntax == WYRM_SYNTAX_C ? "#define %s " : "%s = ", name);
  va_start (arguments, format);
  g_string_append_vprintf (listing->text, format, arguments);
  va_end (arguments);
  g_string_append_c (listing->text, '\n');
}

void
wyrm_listing_end_label (WyrmListing *listing)
{
  g_string_append (listing->text, listing->syntax == WYRM_SYNTAX_CA65 ? ":\n" : "\n");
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

  if (listing->brief)
    wyrm_listing_printf (listing, "\n%s %s\n", wyrm_listing_opener (listing), title);
  else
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

const char *
wyrm_orientation_suffix (int orientation)
{
  static const char *const suffixes[] = { "Right", "Left", "RightUp", "LeftUp" };

  return orientation == WYRM_ANY_ORIENTATION ? "" : suffixes[orientation];
}

const char *
wyrm_field_letter (const WyrmSprite *sprite, int field)
{
  return sprite->shape.n_fields == 1 ? "" : field == 0 ? "A" : "B";
}

char *
wyrm_table_label (const WyrmSprite *sprite, const char *word, const WyrmTable *table)
{
  return g_strdup_printf ("%s_Frame%d%s_%s%s", word, table->frame,
                          wyrm_field_letter (sprite, table->field), table->name,
                          wyrm_orientation_suffix (table->orientation));
}

char *
wyrm_listing_dup_label (const WyrmListing *listing, const WyrmTable *table)
{
  return wyrm_table_label (listing->sprite, listing->word, table);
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
    g_string_append_printf (out, listing->syntax == WYRM_SYNTAX_C ? "0x%02X" : "$%02X", entry);
}

void
wyrm_listing_bits (WyrmListing *listing, uint8_t bits)
{
  if (listing->layout.numbers == WYRM_NUMBERS_HEX) {
    wyrm_listing_entry (listing, bits, listing->text);
    return;
  }
  g_string_append (listing->text, listing->syntax == WYRM_SYNTAX_C ? "0b" : "%");
  for (int bit = WYRM_PLAYER_BITS - 1; bit >= 0; bit--)
    g_string_append_c (listing->text, bits >> bit & 1 ? '1' : '0');
}

void
wyrm_listing_art (WyrmListing *listing, const WyrmTable *table, int index, const char *after)
{
  const WyrmFrame *frame = wyrm_sprite_frame (listing->sprite, table->frame);
  const bool top_first =
      (table->orientation >= WYRM_FLIP_V) != (listing->layout.order == WYRM_TOP_FIRST);
  const int y = (top_first ? index : table->length - 1 - index) - listing->layout.pad_above;
  const bool inside = y >= 0 && y < frame->shape.height;
  const bool players = frame->shape.kind == WYRM_KIND_PLAYERS;
  const int pixel_width = players ? 1 : wyrm_kinds[frame->shape.kind].pixel_width;

  wyrm_listing_bits (listing, table->entries[index]);
  g_string_append (listing->text, after);
  g_string_append (listing->text, listing->syntax == WYRM_SYNTAX_C ? " // |" : " ; |");
  for (int x = table->left; x < table->right; x += pixel_width) {
    const int track = players ? table->player : x / (WYRM_PLAYER_BITS * pixel_width);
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
    wyrm_listing_printf (listing,
                         listing->syntax == WYRM_SYNTAX_CA65
                             ? "    .res %d, %s\n"
                             : "    REPEAT %d\n    .byte %s\n    REPEND\n",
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

static void
write_labels (WyrmListing *listing, const WyrmTable *table)
{
  const char *alias = listing->aliases ? g_hash_table_lookup (listing->aliases, table) : NULL;

  wyrm_listing_table_label (listing, table);
  wyrm_listing_end_label (listing);
  if (alias != NULL) {
    g_string_append (listing->text, alias);
    wyrm_listing_end_label (listing);
  }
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
      write_labels (listing, tables[next]);
      if (tables[next]->kind == WYRM_TABLE_BITS)
        bitmap = tables[next];
    }
    if (bitmap != NULL && at < bitmap->offset + bitmap->length) {
      g_string_append (listing->text, "    .byte ");
      wyrm_listing_art (listing, bitmap, at++ - bitmap->offset, "");
    } else {
      at += write_line (listing, &page->entries[at],
                        (next < end ? tables[next]->offset : page->end) - at);
    }
  }
}

void
wyrm_listing_rules (WyrmListing *listing, const char *opener, const WyrmSprite *sprite)
{
  g_autofree char *rules = wyrm_rules_to_string (&sprite->rules, sprite->shape.kind);

  if (wyrm_sprite_has_rules (sprite))
    wyrm_listing_printf (listing, "%s wyrm-rules %s kind=%s rules=%s\n", opener, listing->word,
                         wyrm_kind_ids[sprite->shape.kind], rules);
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
  wyrm_listing_rules (listing, ";", sprite);
}
