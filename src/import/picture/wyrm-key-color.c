#include "import/picture/wyrm-key-color.h"

enum { MAX_EDGE_SAMPLES = 8192 }; /* along one side */
enum { BLACK = 0, MAGENTA = 0xFF00FF, GREEN = 0x00FF00, CYAN = 0x00FFFF };

static void
survey_all (const WyrmImageSequence *images, WyrmEdge *edge)
{
  GHashTableIter each;
  gpointer bytes;

  g_hash_table_iter_init (&each, images->distinct);
  while (!edge->has_transparency && g_hash_table_iter_next (&each, &bytes, NULL)) {
    const WyrmPixel *pixels = g_bytes_get_data (bytes, NULL);

    for (int i = 0; i < images->width * images->height; i++) {
      edge->has_transparency |= !wyrm_pixel_is_opaque (pixels[i]);
      edge->has_magenta |= wyrm_pixel_rgb (pixels[i]) == MAGENTA;
    }
  }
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

WyrmEdge
wyrm_edge_survey (const WyrmImageSequence *images, WyrmRect box)
{
  g_autoptr (GHashTable) counts = g_hash_table_new (NULL, NULL);
  const WyrmPixel *pixels = wyrm_image_sequence_pixels (images, 0);
  WyrmEdge edge = { .has_transparency = images->is_own };
  int most = 0, length = 0;

  for (int y = 0; y < box.height; y += 1 + box.height / MAX_EDGE_SAMPLES) {
    const int step =
        y == 0 || y == box.height - 1 ? 1 + box.width / MAX_EDGE_SAMPLES : MAX (box.width - 1, 1);

    for (int x = 0; x < box.width; x += step, length++) {
      const WyrmRgb rgb = wyrm_pixel_rgb (pixels[(box.y + y) * images->width + box.x + x]);
      const int count = GPOINTER_TO_INT (g_hash_table_lookup (counts, GUINT_TO_POINTER (rgb))) + 1;

      g_hash_table_insert (counts, GUINT_TO_POINTER (rgb), GINT_TO_POINTER (count));
      if (count > most) {
        edge.commonest = rgb;
        most = count;
      }
    }
  }
  edge.surrounds = most * 2 > length && surrounds (pixels, images->width, box, edge.commonest);
  edge.has_black = g_hash_table_contains (counts, GUINT_TO_POINTER (BLACK));
  survey_all (images, &edge);
  return edge;
}

/* No TV standard has pure magenta, green or cyan, which artists use as keys. Any other commonest
 * colour of the edge may be art, as in a small solid sprite. A playfield draws its own background.
 */
bool
wyrm_key_color_guess (const WyrmEdge *edge, WyrmKind kind, bool is_wide, WyrmRgb *rgb)
{
  const bool prefers_black = kind == WYRM_KIND_PLAYFIELD ||
                             (kind == WYRM_KIND_WIDE && edge->has_black && !edge->surrounds);

  *rgb = edge->has_magenta && !(edge->commonest == BLACK && edge->surrounds) ? MAGENTA
         : prefers_black                                                     ? BLACK
                                                                             : edge->commonest;
  return !edge->has_transparency && (*rgb == BLACK || *rgb == MAGENTA || *rgb == GREEN ||
                                     *rgb == CYAN || is_wide || edge->surrounds);
}
