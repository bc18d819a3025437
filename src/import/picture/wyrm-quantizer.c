#include "import/picture/wyrm-quantizer.h"

#include <glib/gi18n.h>
#include <math.h>
#include <stdlib.h>

enum {
  CACHE_BITS = 16,
  MAX_SAMPLES = 5,    /* pixels sampled across and down one cell */
  KEY_COLOR_NOISE = 8 /* tolerance in each channel, for noisy screen captures */
};

struct WyrmQuantizer {
  WyrmLab labs[WYRM_N_TIA_COLORS];
  WyrmColorMatches remaps;
  bool keeps_tints;
  WyrmRgb key_color_rgb;
  uint8_t key_color;
  struct {
    WyrmRgb rgb;
    uint8_t tone; /* 0 while the entry is unused */
  } cache[1 << CACHE_BITS];
};

static float
chroma (WyrmLab lab)
{
  return hypotf (lab.a, lab.b);
}

/* The TIA has no pale colours, so the nearest to peach would be a grey. An artist would rather keep
 * the hue. */
static uint8_t
match (const WyrmQuantizer *quantizer, WyrmRgb rgb)
{
  const float least_tint = 0.04F, most_grey = 0.02F;
  const WyrmLab wanted = wyrm_rgb_to_lab (rgb);
  const bool is_tint = quantizer->keeps_tints && wanted.l > 0.5F && chroma (wanted) > least_tint;
  float least = INFINITY;
  uint8_t tone = 1;

  for (int i = 0; i < quantizer->remaps.n; i++) {
    if (quantizer->remaps.each[i].rgb == rgb)
      return quantizer->remaps.each[i].value | 1;
  }
  for (int i = 0; i < WYRM_N_TIA_COLORS; i++) {
    const float distance = wyrm_lab_distance (wanted, quantizer->labs[i]);

    if (distance < least && !(is_tint && chroma (quantizer->labs[i]) < most_grey)) {
      least = distance;
      tone = i * 2 + 1;
    }
  }
  return tone;
}

static uint8_t
nearest (WyrmQuantizer *quantizer, WyrmRgb rgb)
{
  const guint slot = rgb * 2654435761U >> (32 - CACHE_BITS);

  if (quantizer->cache[slot].tone == 0 || quantizer->cache[slot].rgb != rgb) {
    quantizer->cache[slot].rgb = rgb;
    quantizer->cache[slot].tone = match (quantizer, rgb);
  }
  return quantizer->cache[slot].tone;
}

static uint8_t
tone_of (WyrmQuantizer *quantizer, WyrmPixel pixel)
{
  if (!wyrm_pixel_is_opaque (pixel))
    return 0;

  const WyrmRgb rgb = wyrm_pixel_rgb (pixel);
  const uint8_t tone = nearest (quantizer, rgb);
  bool is_key_color = tone == quantizer->key_color;

  for (int shift = 0; is_key_color && shift < 24; shift += 8)
    is_key_color = abs ((int) (rgb >> shift & 0xFF) -
                        (int) (quantizer->key_color_rgb >> shift & 0xFF)) <= KEY_COLOR_NOISE;
  return is_key_color ? 0 : tone;
}

WyrmQuantizer *
wyrm_quantizer_new (const WyrmPictureOptions *options)
{
  const WyrmEncoding encoding = wyrm_tv_info (options->tv)->encoding;
  WyrmQuantizer *quantizer = g_new0 (WyrmQuantizer, 1);

  for (int i = 0; i < WYRM_N_TIA_COLORS; i++)
    quantizer->labs[i] = wyrm_rgb_to_lab (options->palette.rgb[i][encoding]);
  quantizer->remaps = options->remaps;
  quantizer->keeps_tints = encoding != WYRM_ENCODING_SECAM;
  quantizer->key_color_rgb = options->key_color_rgb;
  if (options->key_color == WYRM_KEY_COLOR_GIVEN)
    quantizer->key_color = nearest (quantizer, quantizer->key_color_rgb);
  return quantizer;
}

static void
note_merges (const WyrmColorMatches *colors, GPtrArray *notes)
{
  for (int i = 0; i < colors->n; i++) {
    for (int before = 0; before < i; before++) {
      if (colors->each[before].value != colors->each[i].value)
        continue;
      wyrm_note (notes,
                 _ ("The colours #%06X and #%06X merge into $%02X. If the art was drawn in a "
                    "palette for the 2600, give Wyrm that palette."),
                 colors->each[before].rgb, colors->each[i].rgb, colors->each[i].value);
      break;
    }
  }
}

/* Returns false if the colour is one too many. */
static bool
list_color (WyrmQuantizer *quantizer, WyrmPixel pixel, WyrmColorMatches *colors)
{
  const uint8_t tone = tone_of (quantizer, pixel);

  for (int i = 0; i < colors->n; i++) {
    if (colors->each[i].rgb == wyrm_pixel_rgb (pixel))
      return true;
  }
  if (tone != 0 && colors->n < WYRM_MAX_LISTED_COLORS) {
    colors->each[colors->n++] = (WyrmColorMatch){ wyrm_pixel_rgb (pixel), tone - 1 };
    return true;
  }
  return tone == 0;
}

WyrmColorMatches
wyrm_quantizer_list (WyrmQuantizer *quantizer, const WyrmImageSequence *images, WyrmRect crop,
                     GPtrArray *notes)
{
  g_autoptr (GHashTable) seen = g_hash_table_new (NULL, NULL);
  WyrmColorMatches colors = { 0 };

  for (guint i = 0; i < images->frames->len; i++) {
    const WyrmPixel *pixels = wyrm_image_sequence_pixels (images, i);
    const bool is_new = g_hash_table_add (seen, (gpointer) pixels);

    for (int y = crop.y; is_new && y < crop.y + crop.height; y++) {
      const WyrmPixel *row = &pixels[y * images->width + crop.x];

      for (int x = 0; x < crop.width; x++) {
        if ((x > 0 && memcmp (&row[x], &row[x - 1], sizeof *row) == 0) ||
            list_color (quantizer, row[x], &colors))
          continue;
        wyrm_note (notes,
                   _ ("The picture has more than %d colours, and those that are alike may merge."),
                   WYRM_MAX_LISTED_COLORS);
        return (WyrmColorMatches){ 0 };
      }
    }
  }
  note_merges (&colors, notes);
  return colors;
}

uint8_t
wyrm_quantizer_key_color (const WyrmQuantizer *quantizer)
{
  return quantizer->key_color;
}

/* The middle of part index, when length is cut into n. */
static int
middle_of (int index, int n, int length)
{
  return (int) ((2 * (gint64) index + 1) * length / (2 * (gint64) n));
}

/* In a tie between a lit tone and transparency the lit tone wins, or thin lines would vanish. */
static uint8_t
commonest (const uint8_t *tones, int n)
{
  uint8_t counts[WYRM_N_TONES] = { 0 };
  uint8_t best = 0;

  for (int i = 0; i < n; i++) {
    if (++counts[tones[i]] > counts[best] || best == 0)
      best = tones[i] != 0 ? tones[i] : best;
  }
  return counts[0] * 2 > n ? 0 : best;
}

GBytes *
wyrm_quantizer_sample (WyrmQuantizer *quantizer, const WyrmPixel *pixels, int stride, WyrmRect box,
                       int width, int height)
{
  const int across = CLAMP (box.width / width, 1, MAX_SAMPLES);
  const int down = CLAMP (box.height / height, 1, MAX_SAMPLES);
  const int n_cells = width * height;
  uint8_t *cells = g_malloc (n_cells);

  for (int cell = 0; cell < n_cells; cell++) {
    uint8_t tones[MAX_SAMPLES * MAX_SAMPLES] = { 0 };

    for (int i = 0; i < across * down; i++) {
      const int x = middle_of (cell % width * across + i % across, width * across, box.width);
      const int y = middle_of (cell / width * down + i / across, height * down, box.height);

      tones[i] = tone_of (quantizer, pixels[(box.y + y) * stride + box.x + x]);
    }
    cells[cell] = across * down == 1 ? tones[0] : commonest (tones, across * down);
  }
  return g_bytes_new_take (cells, n_cells);
}

/* Finds the tone whose cells would change least by taking another that is in use. */
static void
cheapest_merge (const WyrmQuantizer *quantizer, const gsize *weights, int *from, int *into)
{
  float least = INFINITY;

  for (int i = 1; i < WYRM_N_TONES; i += 2) {
    for (int j = 1; weights[i] > 0 && j < WYRM_N_TONES; j += 2) {
      const float distance = wyrm_lab_distance (quantizer->labs[i / 2], quantizer->labs[j / 2]);
      const float cost = (float) weights[i] * distance * distance;

      if (j != i && weights[j] > 0 && cost < least) {
        least = cost;
        *from = i;
        *into = j;
      }
    }
  }
}

void
wyrm_quantizer_reduce (const WyrmQuantizer *quantizer, const gsize counts[WYRM_N_TONES], int limit,
                       uint8_t map[WYRM_N_TONES])
{
  gsize weights[WYRM_N_TONES];
  int in_use = 0;

  for (int tone = 0; tone < WYRM_N_TONES; tone++) {
    map[tone] = tone;
    weights[tone] = counts[tone];
    in_use += tone > 0 && counts[tone] > 0;
  }
  for (; limit > 0 && in_use > limit; in_use--) {
    int from = 0, into = 0;

    cheapest_merge (quantizer, weights, &from, &into);
    weights[into] += weights[from];
    weights[from] = 0;
    for (int tone = 1; tone < WYRM_N_TONES; tone += 2)
      map[tone] = map[tone] == from ? into : map[tone];
  }
}
