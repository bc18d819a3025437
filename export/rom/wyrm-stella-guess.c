#include "export/rom/wyrm-stella-guess.h"

#include "tv/wyrm-hardware.h"

#include <glib/gi18n.h>

/* Sizes, as numbers of banks. */
enum { IN_4K = 1, IN_8K = 2, IN_16K = 4, IN_32K = 8, IN_ANY = 15 };

typedef struct {
  const char *type;
  unsigned sizes;
  int times;         /* that one of the marks must appear */
  const char *marks; /* in hexadecimal, with spaces between them */
  const char *twice; /* a mark that must also appear twice, or NULL */
} Sign;

/* The first that fits decides. The tests hold each against the real Stella. */
static const Sign signs[] = {
  { "3E+", IN_ANY, 1, "544A3345", NULL },
  { "MDM", IN_ANY, 1, "4D444D43", NULL },
  { "CV", IN_4K, 1, "9DFFF3 9900F4", NULL },
  { "CTY", IN_32K, 1, "4C454E494E", NULL },
  { "CDF", IN_32K, 3, "434446", NULL },
  { "DPC+", IN_32K, 2, "4450432B", NULL },
  { "E0", IN_8K, 1, "8DE01F 8DE05F 8DE9FF 0CE01F ADE01F ADE9FF ADEDFF ADF3BF", NULL },
  { "E7", IN_16K, 1, "ADE2FF ADE5FF ADE51F ADE71F 0CE71F 8DE7FF 8DE71F", NULL },
  { "3EX", IN_8K | IN_16K | IN_32K, 2, "334558", NULL },
  { "3E", IN_8K | IN_16K | IN_32K, 1, "853E", "853F" },
  { "3F", IN_8K | IN_32K, 2, "853F", NULL },
  { "BUS", IN_32K, 2, "425553", NULL },
  { "UA", IN_8K, 1, "8D4002 AD4002 BD1F02 2CC002 8DC002 ADC002", NULL },
  { "0FA0", IN_8K, 1, "2CC00F 8DC00F ADC00F 2CC0EF", NULL },
  { "FE", IN_8K, 1, "2000D0C6C5 20C3F8A582 D0FB2073FE 2000F084D6", NULL },
  { "0840", IN_8K, 2, "AD0008 AD4008 2C0008 0C00084C 0CFF0F4C", NULL },
  { "E7", IN_8K, 1, "ADE4FF ADE5FF ADE6FF", NULL },
  { "WD", IN_8K, 1, "A5394C", NULL },
  { "FC", IN_ANY, 1, "8DF81F4A4A8D 8DF8FF8DFCFF 8CF9FFADFCFF", NULL },
};

/* Like Stella, it skips the byte after each appearance. */
static int
count_mark (GBytes *rom, const char *hex)
{
  gsize size, length = 0;
  const guint8 *at = g_bytes_get_data (rom, &size), *end = at + size;
  guint8 mark[8] = { 0 };
  int count = 0;

  for (; g_ascii_isxdigit (*hex); hex += 2)
    mark[length++] = g_ascii_xdigit_value (hex[0]) << 4 | g_ascii_xdigit_value (hex[1]);
  while (at + length < end && (at = memchr (at, mark[0], end - length - at)) != NULL) {
    const gboolean found = memcmp (at, mark, length) == 0;

    count += found;
    at += found ? length + 1 : 1;
  }
  return count;
}

const char *
wyrm_stella_wrong_guess (GBytes *rom)
{
  for (const Sign *sign = signs; sign < signs + G_N_ELEMENTS (signs); sign++) {
    if (!(sign->sizes & g_bytes_get_size (rom) / WYRM_BANK_SIZE))
      continue;
    for (const char *mark = sign->marks; mark != NULL; mark = strchr (mark, ' ')) {
      mark += *mark == ' ';
      if (count_mark (rom, mark) >= sign->times &&
          (sign->twice == NULL || count_mark (rom, sign->twice) >= 2))
        return sign->type;
    }
  }
  return NULL;
}

const char *
wyrm_cart_name (guint n_banks)
{
  return n_banks == 1 ? "4K" : n_banks == 2 ? "F8" : n_banks <= 4 ? "F6" : "F4";
}

/* F6 gives its banks 2 and 3 the hotspots of F8's two. */
static GBytes *
double_f8 (GBytes *rom)
{
  GByteArray *twice = g_byte_array_new ();

  for (int i = 0; i < 2; i++)
    g_byte_array_append (twice, g_bytes_get_data (rom, NULL), g_bytes_get_size (rom));
  return g_byte_array_free_to_bytes (twice);
}

void
wyrm_stella_guess_warn (const WyrmExportOptions *options, GBytes *rom, const char *enlarged_from)
{
  const char *guess = wyrm_stella_wrong_guess (rom);
  const char *cart = wyrm_cart_name (g_bytes_get_size (rom) / WYRM_BANK_SIZE);

  if (guess != NULL)
    wyrm_export_warn (
        options,
        _ ("Some bytes of the art make Stella take this %s cartridge for the type %s. "
           "End the ROM’s name in “.%s”, or run “stella -bs %s”."),
        cart, guess, cart, cart);
  else if (enlarged_from != NULL)
    wyrm_export_warn (
        options,
        _ ("The art fits a cartridge of the type %s, but some of its bytes would make "
           "Stella take that for another type. So the ROM is of the larger type %s."),
        enlarged_from, cart);
}

GBytes *
wyrm_stella_suit_f8 (const WyrmExportOptions *options, GBytes *rom)
{
  const bool mistaken =
      g_bytes_get_size (rom) == IN_8K * WYRM_BANK_SIZE && wyrm_stella_wrong_guess (rom) != NULL;
  g_autoptr (GBytes) twice = mistaken ? double_f8 (rom) : NULL;
  const bool helps = mistaken && wyrm_stella_wrong_guess (twice) == NULL;

  wyrm_stella_guess_warn (options, helps ? twice : rom, helps ? wyrm_cart_name (IN_8K) : NULL);
  return g_bytes_ref (helps ? twice : rom);
}
