/* The frames in a scene's ROM, where they are flipped and cut down to what the clips show. */
#include "import/source/reimport/wyrm-exported.h"
#include "import/source/wyrm-sprite-builder.h"

/* The comma-separated values of a setting such as "frame0.0=", or "frame0.0.1=" for a second
 * player. The values from COPIES on may be absent. */
enum { BITS, COLORS, FIRST, STRIDE, MIRRORED, LEFT, WIDTH, COPIES, SHIFT_SIGN, SHIFTS, N_PARTS };

const char *
wyrm_exported_pose (const WyrmExported *exported, int frame, int field, int player)
{
  g_autofree char *key = g_strdup_printf (" frame%d.%d%s=", frame, field, player > 0 ? ".1" : "");
  const char *found = strstr (exported->settings, key);

  return found != NULL ? found + strlen (key) : NULL;
}

static bool
fill_rows (const WyrmExported *exported, const char *pose, WyrmRow *rows)
{
  g_autofree char *text = g_strndup (pose, strcspn (pose, " "));
  g_auto (GStrv) parts = g_strsplit (text, ",", -1);
  const int n_parts = (int) g_strv_length (parts);
  gint64 numbers[N_PARTS] = { 0 };

  if (n_parts < COPIES || n_parts > N_PARTS)
    return false;
  for (int i = FIRST; i < MIN (n_parts, SHIFTS); i++) {
    if (!g_ascii_string_to_signed (parts[i], 10, G_MININT16, G_MAXINT16, &numbers[i], NULL))
      return false;
  }

  const WyrmSourceTable *bits = g_hash_table_lookup (exported->source->labels, parts[BITS]);
  const uint8_t *colors = bits != NULL && bits->fault == NULL
                              ? wyrm_exported_bytes (exported, bits->length, "%s", parts[COLORS])
                              : NULL;
  const uint8_t *shifts = colors != NULL && n_parts > SHIFTS
                              ? wyrm_exported_bytes (exported, bits->length, "%s", parts[SHIFTS])
                              : NULL;

  if (colors == NULL || (n_parts > SHIFTS && shifts == NULL) ||
      (numbers[WIDTH] != 1 && numbers[WIDTH] != 2 && numbers[WIDTH] != 4) || numbers[COPIES] < 0 ||
      numbers[COPIES] > WYRM_COPIES_THREE_MEDIUM)
    return false;
  for (int y = 0; y < exported->sprite->shape.height; y++) {
    const gint64 at = numbers[FIRST] + y * numbers[STRIDE];
    /* A shift leads down to its scanline, and the last entry is not one. */
    const gint64 shift_at = numbers[STRIDE] < 0 ? at : at - 1;

    if (shifts != NULL && y > 0 && shift_at >= 0 && shift_at < bits->length - 1)
      numbers[LEFT] += numbers[SHIFT_SIGN] * ((int8_t) shifts[shift_at] / 16);
    rows[y] = (WyrmRow){ .left = (int16_t) numbers[LEFT],
                         .bits = at >= 0 && at < bits->length ? bits->bytes[at] : 0,
                         .width = numbers[WIDTH],
                         .copies = numbers[COPIES] };
    if (numbers[MIRRORED])
      rows[y].bits = wyrm_row_mirror (&rows[y], 0).bits;
    if (rows[y].bits != 0)
      rows[y].swatch = wyrm_sprite_builder_swatch (exported->import, colors[at]);
  }
  return true;
}

bool
wyrm_exported_read_pose (const WyrmExported *exported, int frame, int field, int player,
                         WyrmRow *rows)
{
  const char *pose = wyrm_exported_pose (exported, frame, field, player);

  for (int y = 0; y < exported->sprite->shape.height; y++)
    rows[y] = (WyrmRow){ .width = 1 };
  if (pose != NULL && !fill_rows (exported, pose, rows))
    return false;
  wyrm_sprite_builder_tidy_rows (exported->import, rows, exported->sprite->shape);
  return true;
}
