/* The frames in a scene's ROM, where they are flipped and cut down to what the clips show. */
#include "import/source/reimport/wyrm-exported.h"
#include "import/source/wyrm-sprite-builder.h"

/* The comma-separated values of a setting such as "frame0.0=". */
enum { BITS, COLORS, FIRST, STRIDE, MIRRORED, LEFT, WIDTH, N_PARTS };

const char *
wyrm_exported_pose (const WyrmExported *exported, int frame, int field)
{
  g_autofree char *key = g_strdup_printf (" frame%d.%d=", frame, field);
  const char *found = strstr (exported->settings, key);

  return found != NULL ? found + strlen (key) : NULL;
}

static bool
fill_rows (const WyrmExported *exported, const char *pose, WyrmRow *rows)
{
  g_autofree char *text = g_strndup (pose, strcspn (pose, " "));
  g_auto (GStrv) parts = g_strsplit (text, ",", -1);
  gint64 numbers[N_PARTS];

  if (g_strv_length (parts) != N_PARTS)
    return false;
  for (int i = FIRST; i < N_PARTS; i++) {
    if (!g_ascii_string_to_signed (parts[i], 10, G_MININT16, G_MAXINT16, &numbers[i], NULL))
      return false;
  }

  const WyrmSourceTable *bits = g_hash_table_lookup (exported->source->labels, parts[BITS]);
  const uint8_t *colors = bits != NULL && bits->fault == NULL
                              ? wyrm_exported_bytes (exported, bits->length, "%s", parts[COLORS])
                              : NULL;

  if (colors == NULL || (numbers[WIDTH] != 1 && numbers[WIDTH] != 2 && numbers[WIDTH] != 4))
    return false;
  for (int y = 0; y < exported->sprite->shape.height; y++) {
    const gint64 at = numbers[FIRST] + y * numbers[STRIDE];

    rows[y] = (WyrmRow){ .left = (int16_t) numbers[LEFT],
                         .bits = at >= 0 && at < bits->length ? bits->bytes[at] : 0,
                         .width = numbers[WIDTH] };
    if (numbers[MIRRORED])
      rows[y].bits = wyrm_row_mirror (&rows[y], 0).bits;
    if (rows[y].bits != 0)
      rows[y].swatch = wyrm_sprite_builder_swatch (exported->import, colors[at]);
  }
  return true;
}

bool
wyrm_exported_read_pose (const WyrmExported *exported, int frame, int field, WyrmRow *rows)
{
  const char *pose = wyrm_exported_pose (exported, frame, field);

  for (int y = 0; y < exported->sprite->shape.height; y++)
    rows[y] = (WyrmRow){ .width = 1 };
  if (pose != NULL && !fill_rows (exported, pose, rows))
    return false;
  wyrm_sprite_builder_tidy_rows (exported->import, rows, exported->sprite->shape);
  return true;
}
