#include "model/wyrm-palette-io.h"

#include "model/wyrm-error.h"
#include "model/wyrm-io.h"

#include <glib/gi18n.h>
#include <math.h>

enum { N_HUES = 16, N_LUMINANCES = 8, MAX_ENTRIES = 256 };

#define GPL_SIGNATURE "GIMP Palette"

typedef struct {
  WyrmRgb rgb[MAX_ENTRIES];
  int values[MAX_ENTRIES]; /* from names such as $44, or -1 */
  int n, n_named;
} Entries;

/* Aseprite goes through the hues first, and pads to 256 colours with black. Tables taken from an
 * emulator have every colour twice. */
typedef enum { BY_VALUE, HUES_FIRST, DOUBLED, N_ORDERS } Order;

static bool
read_entry (const GRegex *pattern, const char *line, Entries *entries)
{
  g_autoptr (GMatchInfo) match = NULL;
  WyrmRgb rgb = 0;

  if (!g_regex_match (pattern, line, 0, &match))
    return false;
  for (int i = 1; i <= 3; i++) {
    g_autofree char *digits = g_match_info_fetch (match, i);
    const guint64 level = g_ascii_strtoull (digits, NULL, 10);

    if (level > 255)
      return false;
    rgb = rgb << 8 | level;
  }

  g_autofree char *name = g_match_info_fetch (match, 4);
  const bool is_named = name != NULL && *name != '\0';

  if (entries->n < MAX_ENTRIES) {
    entries->rgb[entries->n] = rgb;
    entries->values[entries->n] = is_named ? (int) g_ascii_strtoull (name, NULL, 16) : -1;
    entries->n_named += is_named;
  }
  entries->n++;
  return true;
}

static gboolean
read_entries (const char *text, const char *name, Entries *entries, GError **error)
{
  g_autoptr (GRegex) pattern = g_regex_new (
      "^(\\d{1,3})\\s+(\\d{1,3})\\s+(\\d{1,3})(?:\\s+\\$([[:xdigit:]]{2})\\b|\\s|$)", 0, 0, NULL);
  int number = 1;

  for (const char *at = text; *at != '\0' && entries->n <= MAX_ENTRIES; number++) {
    g_autofree char *line = g_strstrip (g_strndup (at, strcspn (at, "\r\n")));

    at += strcspn (at, "\r\n");
    at += g_str_has_prefix (at, "\r\n") ? 2 : *at != '\0';
    if (*line != '\0' && *line != '#' && !g_ascii_isalpha (*line) &&
        !read_entry (pattern, line, entries))
      return wyrm_fail (error, WYRM_ERROR_MALFORMED,
                        _ ("%s:%d: a colour is three numbers from 0 to 255"), name, number);
  }
  return TRUE;
}

static WyrmRgb
color_at (const Entries *entries, Order order, int index)
{
  for (int i = 0; entries->n_named == entries->n && i < entries->n; i++) {
    if (entries->values[i] == 2 * index)
      return entries->rgb[i];
  }
  if (entries->n == N_LUMINANCES)
    return entries->rgb[index % N_LUMINANCES];
  if (order == HUES_FIRST)
    return entries->rgb[index % N_LUMINANCES * N_HUES + index / N_LUMINANCES];
  return entries->rgb[order == DOUBLED && entries->n == MAX_ENTRIES ? 2 * index : index];
}

static float
distance_from_standard (const Entries *entries, Order order, WyrmEncoding encoding)
{
  float sum = 0;

  for (int i = 0; i < WYRM_N_TIA_COLORS; i++)
    sum += wyrm_lab_distance (wyrm_rgb_to_lab (color_at (entries, order, i)),
                              wyrm_rgb_to_lab (wyrm_palette_default ()->rgb[i][encoding]));
  return sum;
}

/* The file says neither its order nor its TV standard, so the pair that is nearest to Stella's
 * colours is taken. */
static gboolean
read_gpl (WyrmPalette *palette, const char *text, const char *name, WyrmEncoding *encoding,
          GError **error)
{
  const WyrmEncoding asked = *encoding;
  Entries entries = { 0 };
  Order best = BY_VALUE;
  float least = INFINITY;

  if (!read_entries (text, name, &entries, error))
    return FALSE;
  if (entries.n != WYRM_N_TIA_COLORS && entries.n != MAX_ENTRIES && entries.n != N_LUMINANCES)
    return wyrm_fail (
        error, WYRM_ERROR_MALFORMED,
        _ ("%s: a palette for the 2600 has 128 or 256 colours, or 8 for SECAM, but this has %d"),
        name, entries.n);
  for (WyrmEncoding each = 0; each < WYRM_N_ENCODINGS; each++) {
    for (Order order = 0; order < N_ORDERS && (asked == each || asked == WYRM_N_ENCODINGS);
         order++) {
      const float distance = distance_from_standard (&entries, order, each);

      if (distance < least) {
        least = distance;
        best = order;
        *encoding = each;
      }
    }
  }
  for (int i = 0; i < WYRM_N_TIA_COLORS; i++)
    palette->rgb[i][*encoding] = color_at (&entries, best, i);
  return TRUE;
}

gboolean
wyrm_palette_read (WyrmPalette *palette, GBytes *contents, const char *name, WyrmEncoding *encoding,
                   GError **error)
{
  g_autofree char *text = wyrm_io_text (contents);

  if (g_ascii_strncasecmp (text + strspn (text, " \t\r\n"), GPL_SIGNATURE,
                           strlen (GPL_SIGNATURE)) == 0)
    return read_gpl (palette, text, name, encoding, error);
  return wyrm_palette_init_from_stella (palette, g_bytes_get_data (contents, NULL),
                                        g_bytes_get_size (contents)) ||
         wyrm_fail (error, WYRM_ERROR_MALFORMED,
                    _ ("%s: this is no .gpl, and a Stella palette has %d bytes, but this has %zu"),
                    name, WYRM_STELLA_PALETTE_SIZE, g_bytes_get_size (contents));
}

gboolean
wyrm_palette_load (WyrmPalette *palette, const char *path, WyrmEncoding *encoding, GError **error)
{
  g_autoptr (GBytes) contents = wyrm_io_read (path, error);
  g_autofree char *name = g_filename_display_name (path);

  return contents != NULL && wyrm_palette_read (palette, contents, name, encoding, error);
}

GBytes *
wyrm_palette_to_gpl (const WyrmPalette *palette, WyrmTv tv)
{
  const WyrmTvInfo *info = wyrm_tv_info (tv);
  GString *text = g_string_new (NULL);

  g_string_printf (text, GPL_SIGNATURE "\nName: Atari 2600 %s, exported by Wyrm\nColumns: %d\n#\n",
                   info->name, N_LUMINANCES);
  for (int i = 0; i < (info->encoding == WYRM_ENCODING_SECAM ? N_LUMINANCES : WYRM_N_TIA_COLORS);
       i++) {
    const WyrmRgb rgb = palette->rgb[i][info->encoding];

    g_string_append_printf (text, "%3u %3u %3u\t$%02X\n", rgb >> 16, rgb >> 8 & 0xFF, rgb & 0xFF,
                            2 * i);
  }
  return g_string_free_to_bytes (text);
}
