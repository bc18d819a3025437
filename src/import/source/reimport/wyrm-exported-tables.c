/* Finds an exported sprite's tables, lists and constants, in any layout. */
#include "import/source/reimport/wyrm-exported-metadata.h"
#include "import/source/reimport/wyrm-exported.h"

const uint8_t *
wyrm_exported_bytes (const WyrmExported *exported, int n, const char *format, ...)
{
  va_list arguments;

  va_start (arguments, format);
  g_autofree char *label = g_strdup_vprintf (format, arguments);
  va_end (arguments);

  /* In C, a table that equals an earlier one is a macro for that one's name. */
  const char *other = wyrm_names_formula (exported->names, label);
  const WyrmSourceTable *table =
      g_hash_table_lookup (exported->source->labels, other != NULL ? other : label);

  return table != NULL && table->fault == NULL && table->reach >= n ? table->bytes : NULL;
}

int
wyrm_exported_entry (const WyrmExported *exported, int index, const char *format, ...)
{
  va_list arguments;
  int value;

  va_start (arguments, format);
  g_autofree char *label = g_strdup_vprintf (format, arguments);
  va_end (arguments);

  g_autofree char *constant = g_strconcat (label, "_ALL", NULL);
  g_autofree char *own = g_strdup_printf ("%s_%d", label, index);
  const uint8_t *list = wyrm_exported_bytes (exported, index + 1, "%s", label);

  if (list != NULL)
    return list[index];
  if (wyrm_exported_constant (exported->names, constant, &value) ||
      wyrm_exported_constant (exported->names, own, &value))
    return value & 0xFF;
  return -1;
}

int
wyrm_exported_number (const WyrmExported *exported, const char *name, int missing)
{
  g_autofree char *constant = g_strconcat (exported->word, "_", name, NULL);
  g_autofree char *lower = g_ascii_strdown (name, -1);
  g_autofree char *key = g_strconcat (" ", lower, "=", NULL);
  const char *setting = strstr (exported->settings, key);
  int value = missing;

  if (!wyrm_exported_constant (exported->names, constant, &value) && setting != NULL)
    value = (int) CLAMP (g_ascii_strtoll (setting + strlen (key), NULL, 10), G_MININT, G_MAXINT);
  return CLAMP (value, G_MININT16, G_MAXINT16);
}

bool
wyrm_exported_says (const WyrmExported *exported, const char *setting)
{
  return strstr (exported->settings, setting) != NULL;
}

static int
pad_above (const WyrmExported *exported)
{
  return CLAMP (wyrm_exported_number (exported, "pad_above", 0), 0, WYRM_MAX_PADDING);
}

/* In batari Basic, the kernel decides how many scanlines an entry of a player has. */
static int
scanlines_an_entry (const WyrmExported *exported)
{
  if (exported->form != WYRM_FROM_BASIC || exported->sprite->shape.kind != WYRM_KIND_PLAYERS)
    return exported->sprite->row_scanlines;
  return wyrm_exported_says (exported, " basic_kernel=dpc+") ? 1 : 2;
}

int
wyrm_exported_length (const WyrmExported *exported)
{
  const int scanlines = exported->sprite->shape.height * exported->sprite->row_scanlines;
  const int each = scanlines_an_entry (exported);

  return pad_above (exported) + (scanlines + each - 1) / each +
         CLAMP (wyrm_exported_number (exported, "pad_below", 0), 0, WYRM_MAX_PADDING);
}

int
wyrm_exported_index (const WyrmExported *exported, int y)
{
  const int from_top =
      pad_above (exported) + y * exported->sprite->row_scanlines / scanlines_an_entry (exported);

  return wyrm_exported_says (exported, " order=top")
             ? from_top
             : wyrm_exported_length (exported) - 1 - from_top;
}

/* Its frames are one tall picture, whose first bytes are the last frame's. */
static const uint8_t *
titlescreen_table (const WyrmExported *exported, int frame, const char *role, int *value)
{
  const int height = exported->sprite->shape.height;
  const int end = (wyrm_exported_number (exported, "FRAMES", 0) - frame) * height;
  const uint8_t *table =
      g_str_has_prefix (role, "Column")
          ? wyrm_exported_bytes (exported, end, "%s_0%s", exported->word, role + strlen ("Column"))
          : wyrm_exported_bytes (exported, end, "%s_colors", exported->word);

  *value = wyrm_exported_entry (exported, 0, "%s_color", exported->word);
  return table != NULL ? table + end - height : NULL;
}

const uint8_t *
wyrm_exported_table (const WyrmExported *exported, int frame, int field, const char *role,
                     int *value)
{
  if (exported->form == WYRM_FROM_TITLESCREEN)
    return titlescreen_table (exported, frame, role, value);

  const char *letter = exported->sprite->shape.n_fields == 1 ? "" : field == 0 ? "A" : "B";
  const int length = wyrm_exported_length (exported);
  const uint8_t *table = wyrm_exported_bytes (exported, length, "%s_Frame%d%s_%s", exported->word,
                                              frame, letter, role);

  /* In C, the first frame's array then holds them all. */
  if (table == NULL && exported->source->is_c && wyrm_exported_says (exported, " grouping=kind")) {
    table = wyrm_exported_bytes (exported, (frame + 1) * length, "%s_Frame0%s_%s", exported->word,
                                 letter, role);
    table = table != NULL ? table + (gsize) frame * length : NULL;
  }
  *value = table != NULL ? -1
                         : wyrm_exported_entry (exported, frame, "%s_%s%s%s", exported->word,
                                                letter, *letter != '\0' ? "_" : "", role);
  return table;
}
