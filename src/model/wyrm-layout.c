#include "model/wyrm-layout.h"

#include "model/wyrm-json.h"

#include <glib/gi18n.h>

#define MEMBER(name) #name, offsetof(WyrmLayout, name)

const WyrmLayoutKeyInfo wyrm_layout_keys[WYRM_N_LAYOUT_KEYS] = {
  { MEMBER (preset), 3, { "none", "plain", "shifted", "widths" } },
  { MEMBER (order), 1, { "bottom", "top" } },
  { MEMBER (pad_above), WYRM_MAX_PADDING, { NULL } },
  { MEMBER (pad_below), WYRM_MAX_PADDING, { NULL } },
  { MEMBER (numbers), 1, { "binary", "hex" } },
  { MEMBER (colors), 2, { "row", "player", "none" } },
  { MEMBER (facings), 2, { "all", "both", "right" } },
  { MEMBER (shifts), 4, { "auto", "table", "nibbles", "nusiz", "none" } },
  { MEMBER (shift_row), 2, { "auto", "this", "next" } },
  { MEMBER (pointers), 2, { "split", "words", "none" } },
  { MEMBER (align), 2, { "needed", "page", "none" } },
  { MEMBER (checks), 1, { NULL } },
  { MEMBER (packing), 3, { "overlap", "tight", "share", "none" } },
  { MEMBER (drop_constant), 1, { NULL } },
  { MEMBER (basic_kernel), 2, { "auto", "standard", "dpc+" } },
};

/* What each preset's routine relies on. The fixed settings not named here are their defaults. */
static const WyrmLayout presets[] = {
  [WYRM_PRESET_PLAIN] = { .facings = WYRM_FACINGS_BOTH, .shifts = WYRM_SHIFTS_NONE },
  [WYRM_PRESET_SHIFTED] = { .facings = WYRM_FACINGS_BOTH,
                            .shifts = WYRM_SHIFTS_TABLE,
                            .shift_row = WYRM_SHIFT_ROW_THIS },
  [WYRM_PRESET_WIDTHS] = { .facings = WYRM_FACINGS_BOTH,
                           .shifts = WYRM_SHIFTS_NUSIZ,
                           .shift_row = WYRM_SHIFT_ROW_NEXT },
};

static const unsigned fixed_keys =
    1 << WYRM_KEY_ORDER | 1 << WYRM_KEY_COLORS | 1 << WYRM_KEY_FACINGS | 1 << WYRM_KEY_SHIFTS |
    1 << WYRM_KEY_SHIFT_ROW | 1 << WYRM_KEY_POINTERS | 1 << WYRM_KEY_DROP_CONSTANT;

int
wyrm_layout_get (const WyrmLayout *layout, WyrmLayoutKey key)
{
  return G_STRUCT_MEMBER (int, layout, wyrm_layout_keys[key].offset);
}

bool
wyrm_layout_is_fixed (const WyrmLayout *layout, WyrmLayoutKey key)
{
  return layout->preset != WYRM_PRESET_NONE && fixed_keys >> key & 1;
}

void
wyrm_layout_set (WyrmLayout *layout, WyrmLayoutKey key, int value)
{
  g_return_if_fail (value >= 0 && value <= wyrm_layout_keys[key].most);

  G_STRUCT_MEMBER (int, layout, wyrm_layout_keys[key].offset) = value;
  for (WyrmLayoutKey each = 0; each < WYRM_N_LAYOUT_KEYS; each++) {
    if (wyrm_layout_is_fixed (layout, each))
      G_STRUCT_MEMBER (int, layout, wyrm_layout_keys[each].offset) =
          wyrm_layout_get (&presets[layout->preset], each);
  }
}

bool
wyrm_layout_set_prefix (WyrmLayout *layout, const char *prefix)
{
  const size_t length = strspn (prefix, G_CSET_A_2_Z G_CSET_a_2_z G_CSET_DIGITS "_");

  if (prefix[length] != '\0' || length > WYRM_MAX_PREFIX || g_ascii_isdigit (prefix[0]))
    return false;
  g_strlcpy (layout->prefix, prefix, sizeof layout->prefix);
  return true;
}

static void
append_value (const WyrmLayout *layout, WyrmLayoutKey key, const char *quote, GString *out)
{
  const WyrmLayoutKeyInfo *info = &wyrm_layout_keys[key];
  const int value = wyrm_layout_get (layout, key);

  if (info->choices[0] != NULL)
    g_string_append_printf (out, "%s%s%s", quote, info->choices[value], quote);
  else if (info->most == 1)
    g_string_append (out, value ? "true" : "false");
  else
    g_string_append_printf (out, "%d", value);
}

void
wyrm_layout_describe (const WyrmLayout *layout, WyrmLayoutKey key, GString *out)
{
  g_string_append_printf (out, " %s=", wyrm_layout_keys[key].id);
  append_value (layout, key, "", out);
}

static void
read_setting (WyrmJson *json, json_t *object, WyrmLayout *layout, WyrmLayoutKey key)
{
  const WyrmLayoutKeyInfo *info = &wyrm_layout_keys[key];
  const int value = info->choices[0]  ? wyrm_json_choice (json, object, info->id, info->choices)
                    : info->most == 1 ? wyrm_json_flag (json, object, info->id)
                                      : wyrm_json_int (json, object, info->id, 0, info->most);

  wyrm_layout_set (layout, key, value);
  if (wyrm_layout_get (layout, key) != value)
    wyrm_json_fail (json, json_object_get (object, info->id), WYRM_ERROR_MALFORMED,
                    _ ("the preset “%s” needs another value of “%s”; remove one of them"),
                    wyrm_layout_keys[WYRM_KEY_PRESET].choices[layout->preset], info->id);
}

WyrmLayout
wyrm_layout_read (WyrmJson *json)
{
  json_t *object = json_object_get (json->root, "layout");
  g_autoptr (GString) allowed = g_string_new ("prefix");
  WyrmLayout layout = { 0 };

  if (object == NULL)
    return layout;
  for (WyrmLayoutKey key = 0; key < WYRM_N_LAYOUT_KEYS; key++)
    g_string_append_printf (allowed, " %s", wyrm_layout_keys[key].id);
  wyrm_json_allow (json, object, allowed->str);

  for (WyrmLayoutKey key = 0; key < WYRM_N_LAYOUT_KEYS; key++) {
    if (json_object_get (object, wyrm_layout_keys[key].id) != NULL)
      read_setting (json, object, &layout, key);
  }
  if (json_object_get (object, "prefix") != NULL &&
      !wyrm_layout_set_prefix (&layout, wyrm_json_string (json, object, "prefix")))
    wyrm_json_fail (json, json_object_get (object, "prefix"), WYRM_ERROR_MALFORMED,
                    _ ("“prefix” takes up to %d ASCII letters, digits and underscores, and cannot "
                       "begin with a digit"),
                    WYRM_MAX_PREFIX);
  return layout;
}

void
wyrm_layout_write (const WyrmLayout *layout, GString *out)
{
  g_autoptr (GString) members = g_string_new (NULL);

  for (WyrmLayoutKey key = 0; key < WYRM_N_LAYOUT_KEYS; key++) {
    if (wyrm_layout_get (layout, key) != 0 && !wyrm_layout_is_fixed (layout, key)) {
      g_string_append_printf (members, ", \"%s\": ", wyrm_layout_keys[key].id);
      append_value (layout, key, "\"", members);
    }
  }
  if (layout->prefix[0] != '\0')
    g_string_append_printf (members, ", \"prefix\": \"%s\"", layout->prefix);
  if (members->len > 0)
    g_string_append_printf (out, ",\n \"layout\": {%s}", members->str + strlen (", "));
}
