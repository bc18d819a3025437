#include "model/wyrm-signature.h"

#include "model/wyrm-io.h"

#define WORDS "exported by Wyrm"
#define OPENING " (checksum "

enum { N_DIGITS = 8 };

/* The place after the words, or -1. A palette's first line is fixed, so it has them in its second.
 */
static gssize
find_place (const char *text)
{
  const char *line = g_str_has_prefix (text, "GIMP Palette") ? text + strcspn (text, "\n") : text;
  const char *words =
      g_strstr_len (line, (gssize) (1 + strcspn (line + (*line != '\0'), "\r\n")), WORDS);

  return words != NULL ? words + strlen (WORDS) - text : -1;
}

static char *
describe_checksum (const char *text)
{
  g_autoptr (GChecksum) checksum = g_checksum_new (G_CHECKSUM_SHA256);

  for (const char *at = text; *at != '\0'; at += strspn (at, "\r")) {
    const gsize length = strcspn (at, "\r");

    g_checksum_update (checksum, (const guchar *) at, (gssize) length);
    at += length;
  }
  return g_strdup_printf (OPENING "%.*s)", N_DIGITS, g_checksum_get_string (checksum));
}

GBytes *
wyrm_signature_add (GBytes *text)
{
  g_autofree char *plain = wyrm_io_text (text);
  g_autofree char *checksum = describe_checksum (plain);
  const gssize place = find_place (plain);

  g_return_val_if_fail (place >= 0, g_bytes_ref (text));

  return g_string_free_to_bytes (g_string_insert (g_string_new (plain), place, checksum));
}

gboolean
wyrm_signature_holds (GBytes *text)
{
  g_autofree char *plain = wyrm_io_text (text);
  const gssize place = find_place (plain);

  if (place < 0 || !g_str_has_prefix (plain + place, OPENING))
    return place >= 0;

  g_autofree char *stated = g_strndup (plain + place, strlen (OPENING ")") + N_DIGITS);
  g_autoptr (GString) rest = g_string_erase (g_string_new (plain), place, (gssize) strlen (stated));
  g_autofree char *actual = describe_checksum (rest->str);

  return g_str_equal (stated, actual);
}
