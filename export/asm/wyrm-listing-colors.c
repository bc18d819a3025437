/* The part of wyrm-listing.h that defines the colours. */
#include "export/asm/wyrm-asm-names.h"
#include "export/asm/wyrm-listing.h"

/* The background, whose id is 0, or a swatch. */
typedef struct {
  WyrmSwatchId id;
  const char *name, *word;
  const WyrmColor *color;
} Color;

static const struct {
  const char *if_defined, *otherwise, *endif;
} conditionals[] = {
  [WYRM_SYNTAX_DASM] = { "    IFCONST", "    ELSE", "    ENDIF" },
  [WYRM_SYNTAX_CA65] = { "    .ifdef", "    .else", "    .endif" },
  [WYRM_SYNTAX_C] = { "#ifdef", "#else", "#endif" },
};

static const char *
encoding_name (WyrmEncoding encoding)
{
  return wyrm_tv_info (wyrm_tv_from_encoding (encoding))->name;
}

/* Defines WORD_TV as WYRM_TV, or else as the standard of the export. */
static void
define_standard (WyrmListing *listing, WyrmTv tv)
{
  g_autofree char *name = g_strconcat (listing->word, "_TV", NULL);

  wyrm_listing_printf (
      listing, "%s Define WYRM_TV above this file to choose: 0 NTSC, 1 PAL or PAL60, 2 SECAM.\n",
      wyrm_listing_opener (listing));
  wyrm_listing_printf (listing, "%s WYRM_TV\n", conditionals[listing->syntax].if_defined);
  wyrm_listing_define (listing, name, "WYRM_TV");
  wyrm_listing_printf (listing, "%s\n", conditionals[listing->syntax].otherwise);
  wyrm_listing_define (listing, name, "%d", wyrm_tv_info (tv)->encoding);
  wyrm_listing_printf (listing, "%s\n", conditionals[listing->syntax].endif);
}

/* Gives each colour's COLOR constant the value that it has in one encoding. */
static void
choose_encoding (WyrmListing *listing, const Color *colors, int n, WyrmEncoding encoding)
{
  for (int i = 0; i < n; i++)
    wyrm_listing_printf (listing, "%s = %s_%s_%s\n", listing->colors[colors[i].id], listing->word,
                         encoding_name (encoding), colors[i].word);
}

static void
define_in_full (WyrmListing *listing, const Color *colors, int n, WyrmTv tv, bool switchable)
{
  wyrm_listing_heading (listing, "Colours");
  for (int i = 0; i < n; i++) {
    g_autofree char *quoted = wyrm_name_for_comment (colors[i].name);

    wyrm_listing_printf (listing, "; %s\n", quoted);
    for (WyrmEncoding encoding = 0; encoding < WYRM_N_ENCODINGS; encoding++)
      wyrm_listing_printf (listing, "%s_%s_%s = $%02X\n", listing->word, encoding_name (encoding),
                           colors[i].word, colors[i].color->value[encoding]);
  }
  wyrm_listing_printf (listing, "\n");
  if (!switchable) {
    choose_encoding (listing, colors, n, wyrm_tv_info (tv)->encoding);
    return;
  }
  define_standard (listing, tv);
  for (WyrmEncoding encoding = 0; encoding < WYRM_N_ENCODINGS; encoding++) {
    wyrm_listing_printf (listing,
                         listing->syntax == WYRM_SYNTAX_CA65 ? "    .if %s_TV = %d\n"
                                                             : "    IF %s_TV == %d\n",
                         listing->word, encoding);
    choose_encoding (listing, colors, n, encoding);
    wyrm_listing_printf (listing, "%s\n", conditionals[listing->syntax].endif);
  }
}

static void
find_used (const WyrmListing *listing, bool *used)
{
  for (guint i = 0; i < listing->sprites->len; i++) {
    const WyrmSprite *sprite = g_ptr_array_index (listing->sprites, i);

    for (guint n = 0; n < sprite->frames->len; n++) {
      const WyrmFrame *frame = wyrm_sprite_frame (sprite, n);

      for (int row = 0; row < wyrm_frame_n_rows (frame); row++)
        used[frame->rows[row].swatch] = true;
    }
  }
}

/* A line for each colour, which picks one byte of the three. */
static void
define_briefly (WyrmListing *listing, const Color *colors, int n, WyrmTv tv)
{
  const bool c = listing->syntax == WYRM_SYNTAX_C;
  g_autofree char *shift = g_strconcat (listing->word, "_TV_SHIFT", NULL);
  bool used[WYRM_MAX_SWATCHES + 1] = { [0] = true };

  find_used (listing, used);
  wyrm_listing_printf (listing, "\n");
  define_standard (listing, tv);
  wyrm_listing_define (listing, shift, c ? "(16 - 8 * %s_TV)" : "16 - 8 * %s_TV", listing->word);
  for (int i = 0; i < n; i++) {
    const uint8_t *value = colors[i].color->value;
    g_autofree char *quoted = wyrm_name_for_comment (colors[i].name);

    if (used[colors[i].id])
      wyrm_listing_define (
          listing, listing->colors[colors[i].id],
          c ? "(0x%02X%02X%02X >> %s & 0xFF) // %s: NTSC $%02X, PAL $%02X, SECAM $%02X"
            : "$%02X%02X%02X >> %s & $FF ; %s: NTSC $%02X, PAL $%02X, SECAM $%02X",
          value[0], value[1], value[2], shift, quoted, value[0], value[1], value[2]);
  }
}

void
wyrm_listing_colors (WyrmListing *listing, WyrmTv tv, bool switchable)
{
  const WyrmDocument *document = listing->document;
  g_autoptr (GHashTable) taken = wyrm_words_new ();
  Color colors[WYRM_MAX_SWATCHES + 1] = {
    { 0, "background", wyrm_words_add (taken, "Background", ""), &document->background }
  };
  const int n = (int) document->swatches->len + 1;

  for (int i = 1; i < n; i++) {
    const WyrmSwatch *swatch = wyrm_document_swatch (document, i - 1);

    colors[i] = (Color){ swatch->id, swatch->name, wyrm_words_add (taken, swatch->name, "Swatch"),
                         &swatch->color };
  }
  for (int i = 0; i < n; i++)
    listing->colors[colors[i].id] = g_strdup_printf ("%s_COLOR_%s", listing->word, colors[i].word);
  if (listing->brief)
    define_briefly (listing, colors, n, tv);
  else
    define_in_full (listing, colors, n, tv, switchable);
}
