#include "import/picture/wyrm-quantizer.h"

#include <glib/gi18n.h>
#include <math.h>
#include <stdlib.h>

enum {
  CACHE_BITS = 16,
  MAX_EDGE_SAMPLES = 8192, /* along one side */
  MAX_SAMPLES = 5,         /* pixels sampled across and down one cell */
  KEY_COLOR_NOISE = 8      /* tolerance in each channel, for noisy screen captures */
};

struct WyrmQuantizer {
  WyrmLab labs[WYRM_N_TIA_COLORS];
  WyrmRgb key_color_rgb;
  uint8_t key_color;
  struct {
    WyrmRgb rgb;
    uint8_t tone; /* 0 while the entry is unused */
  } cache[1 << CACHE_BITS];
};

/* As wyrm_palette_nearest, which is too slow to call for every pixel. */
static uint8_t
nearest (WyrmQuantizer *quantizer, WyrmRgb rgb)
{
  const guint slot = rgb * 2654435761U >> (32 - CACHE_BITS);

  if (quantizer->cache[slot].tone == 0 || quantizer->cache[slot].rgb != rgb) {
    const WyrmLab wanted = wyrm_rgb_to_lab (rgb);
    float least = INFINITY;

    quantizer->cache[slot].rgb = rgb;
    for (int i = 0; i < WYRM_N_TIA_COLORS; i++) {
      const float distance = wyrm_lab_distance (wanted, quantizer->labs[i]);

      if (distance < least) {
        least = distance;
        quantizer->cache[slot].tone = i * 2 + 1;
      }
    }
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

static bool
has_transparency (const WyrmImageSequence *images)
{
  GHashTableIter each;
  gpointer bytes;

  g_hash_table_iter_init (&each, images->distinct);
  while (g_hash_table_iter_next (&each, &bytes, NULL)) {
    const WyrmPixel *pixels = g_bytes_get_data (bytes, NULL);

    for (int i = 0; i < images->width * images->height; i++) {
      if (!wyrm_pixel_is_opaque (pixels[i]))
        return true;
    }
  }
  return false;
}

/* The colours along the edge of a box, from which the key colour is guessed. */
typedef struct {
  WyrmRgb commonest;
  int count, length;
} Edge;

static Edge
survey_edge (const WyrmPixel *pixels, int stride, WyrmRect box)
{
  g_autoptr (GHashTable) counts = g_hash_table_new (NULL, NULL);
  Edge edge = { 0 };

  for (int y = 0; y < box.height; y += 1 + box.height / MAX_EDGE_SAMPLES) {
    const int step =
        y == 0 || y == box.height - 1 ? 1 + box.width / MAX_EDGE_SAMPLES : MAX (box.width - 1, 1);

    for (int x = 0; x < box.width; x += step, edge.length++) {
      const WyrmRgb rgb = wyrm_pixel_rgb (pixels[(box.y + y) * stride + box.x + x]);
      const int count = GPOINTER_TO_INT (g_hash_table_lookup (counts, GUINT_TO_POINTER (rgb))) + 1;

      g_hash_table_insert (counts, GUINT_TO_POINTER (rgb), GINT_TO_POINTER (count));
      if (count > edge.count) {
        edge.commonest = rgb;
        edge.count = count;
      }
    }
  }
  return edge;
}

/* Whether a colour holds all four corners, and lies both left and right of another on some row. */
static bool
surrounds (const WyrmPixel *pixels, int stride, WyrmRect box, WyrmRgb rgb)
{
  bool encloses = false;

  for (int y = 0; y < box.height; y++) {
    const WyrmPixel *row = &pixels[(box.y + y) * stride + box.x];
    const bool at_ends =
        wyrm_pixel_rgb (row[0]) == rgb && wyrm_pixel_rgb (row[box.width - 1]) == rgb;

    if (!at_ends && (y == 0 || y == box.height - 1))
      return false;
    for (int x = 0; at_ends && !encloses && x < box.width; x++)
      encloses = wyrm_pixel_rgb (row[x]) != rgb;
  }
  return encloses && box.height > 2;
}

/* The commonest colour of the edge may be art, as in a small solid sprite. It is taken as the key
 * colour only if it is black, surrounds the figure, or the frame is wider than the players. */
static bool
guess_key_color (const WyrmImageSequence *images, const WyrmGrid *grid,
                 const WyrmPictureOptions *options, WyrmRgb *rgb)
{
  if (images->is_own || has_transparency (images))
    return false;

  const WyrmPixel *pixels = wyrm_image_sequence_pixels (images, 0);
  const Edge edge = survey_edge (pixels, images->width, grid->crop);

  *rgb = edge.commonest;
  return *rgb == 0 || grid->first.width * options->scale_x > wyrm_picture_reach (options) ||
         (edge.count * 2 > edge.length && surrounds (pixels, images->width, grid->crop, *rgb));
}

WyrmQuantizer *
wyrm_quantizer_new (const WyrmImageSequence *images, const WyrmGrid *grid,
                    const WyrmPictureOptions *options, GPtrArray *notes)
{
  const WyrmEncoding encoding = wyrm_tv_info (options->tv)->encoding;
  WyrmQuantizer *quantizer = g_new0 (WyrmQuantizer, 1);

  for (int i = 0; i < WYRM_N_TIA_COLORS; i++)
    quantizer->labs[i] = wyrm_rgb_to_lab (options->palette.rgb[i][encoding]);

  quantizer->key_color_rgb = options->key_color_rgb;
  if (options->key_color == WYRM_KEY_COLOR_GUESS &&
      guess_key_color (images, grid, options, &quantizer->key_color_rgb))
    wyrm_note (notes, _ ("Nothing is transparent, so #%06X was taken as the background."),
               quantizer->key_color_rgb);
  else if (options->key_color != WYRM_KEY_COLOR_GIVEN)
    return quantizer;
  quantizer->key_color = nearest (quantizer, quantizer->key_color_rgb);
  return quantizer;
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
                       WyrmShape shape)
{
  const int across = CLAMP (box.width / shape.width, 1, MAX_SAMPLES);
  const int down = CLAMP (box.height / shape.height, 1, MAX_SAMPLES);
  const int n_cells = shape.width * shape.height;
  uint8_t *cells = g_malloc (n_cells);

  for (int cell = 0; cell < n_cells; cell++) {
    uint8_t tones[MAX_SAMPLES * MAX_SAMPLES] = { 0 };

    for (int i = 0; i < across * down; i++) {
      const int x =
          middle_of (cell % shape.width * across + i % across, shape.width * across, box.width);
      const int y =
          middle_of (cell / shape.width * down + i / across, shape.height * down, box.height);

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
