#include "model/wyrm-layout.h"

#include "model/wyrm-error.h"
#include "model/wyrm-json.h"

#include <glib/gi18n.h>

#define MEMBER(name) #name, offsetof(WyrmLayout, name)

const WyrmLayoutKeyInfo wyrm_layout_keys[WYRM_N_LAYOUT_KEYS] = {
  { MEMBER (preset), 5, { "none", "plain", "shifted", "widths", "bare", "two-sprites" } },
  { MEMBER (order), 1, { "bottom", "top" } },
  { MEMBER (pad_above), WYRM_MAX_PADDING, { NULL } },
  { MEMBER (pad_below), WYRM_MAX_PADDING, { NULL } },
  { MEMBER (numbers), 1, { "binary", "hex" } },
  { MEMBER (colors), 3, { "auto", "row", "player", "none" } },
  { MEMBER (facings), 2, { "all", "both", "right" } },
  { MEMBER (shifts), 4, { "auto", "table", "nibbles", "nusiz", "none" } },
  { MEMBER (shift_row), 2, { "auto", "this", "next" } },
  { MEMBER (pointers), 2, { "split", "words", "none" } },
  { MEMBER (align), 2, { "needed", "page", "none" } },
  { MEMBER (checks), 1, { NULL } },
  { MEMBER (packing), 4, { "auto", "overlap", "tight", "share", "none" } },
  { MEMBER (drop_constant), 1, { NULL } },
  { MEMBER (basic_kernel), 3, { "auto", "standard", "dpc+", "multisprite" } },
  { MEMBER (basic_player), 10, { "auto", "0", "1", "2", "3", "4", "5", "6", "7", "8", "9" } },
  { MEMBER (grouping), 1, { "frame", "kind" } },
  { MEMBER (blank_colors), 1, { "neighbor", "drawn" } },
  { MEMBER (start), 2, { "frame", "fixed", "auto" } },
  { MEMBER (frame_values), 1, { "lists", "constants" } },
  { MEMBER (clips), 1, { "lists", "none" } },
  { MEMBER (split), 2, { "none", "clip", "frame" } },
  { MEMBER (bank_reserve), WYRM_MAX_BANK_RESERVE, { NULL } },
};

const WyrmLayoutTextInfo wyrm_layout_texts[WYRM_N_LAYOUT_TEXTS] = {
  { MEMBER (prefix) },
  { MEMBER (labels) },
  { MEMBER (color_labels) },
  { MEMBER (shift_labels) },
};

const char *const wyrm_label_placeholders[] = { "{sprite}", "{table}",  "{frame}",  "{frame1}",
                                                "{field}",  "{player}", "{facing}", NULL };

#define KEY(name) (1U << WYRM_KEY_##name)
#define ROUTINE_KEYS                                                                               \
  (KEY (ORDER) | KEY (FACINGS) | KEY (SHIFTS) | KEY (SHIFT_ROW) | KEY (POINTERS) |                 \
   KEY (DROP_CONSTANT) | KEY (FRAME_VALUES))

/* A preset's keys that its values do not name take their defaults. */
static const struct {
  unsigned fixed;    /* the keys that its routine relies on */
  unsigned proposed; /* those that it sets, and that the user may then change */
  WyrmLayout values;
} presets[] = {
  [WYRM_PRESET_PLAIN] = { ROUTINE_KEYS,
                          KEY (COLORS),
                          { .facings = WYRM_FACINGS_BOTH, .shifts = WYRM_SHIFTS_NONE } },
  [WYRM_PRESET_SHIFTED] = { ROUTINE_KEYS,
                            KEY (COLORS),
                            { .facings = WYRM_FACINGS_BOTH,
                              .shifts = WYRM_SHIFTS_TABLE,
                              .shift_row = WYRM_SHIFT_ROW_THIS } },
  [WYRM_PRESET_WIDTHS] = { ROUTINE_KEYS,
                           KEY (COLORS),
                           { .facings = WYRM_FACINGS_BOTH,
                             .shifts = WYRM_SHIFTS_NUSIZ,
                             .shift_row = WYRM_SHIFT_ROW_NEXT } },
  [WYRM_PRESET_BARE] = { 0,
                         ROUTINE_KEYS - KEY (ORDER) + KEY (PAD_ABOVE) + KEY (PAD_BELOW) +
                             KEY (COLORS) + KEY (ALIGN) + KEY (PACKING) + KEY (GROUPING) +
                             KEY (BLANK_COLORS) + KEY (START) + KEY (CLIPS),
                         { .facings = WYRM_FACINGS_RIGHT,
                           .pointers = WYRM_POINTERS_NONE,
                           .align = WYRM_ALIGN_NONE,
                           .packing = WYRM_PACKING_NONE,
                           .grouping = WYRM_GROUPING_KIND,
                           .blank_colors = WYRM_BLANK_COLORS_DRAWN,
                           .start = WYRM_START_AUTO,
                           .frame_values = WYRM_FRAME_VALUES_CONSTANTS,
                           .clips = WYRM_CLIPS_NONE } },
  [WYRM_PRESET_TWO_SPRITES] = { ROUTINE_KEYS | KEY (COLORS),
                                0,
                                { .colors = WYRM_COLORS_ROW,
                                  .facings = WYRM_FACINGS_BOTH,
                                  .shifts = WYRM_SHIFTS_NONE } },
};

int
wyrm_layout_get (const WyrmLayout *layout, WyrmLayoutKey key)
{
  return G_STRUCT_MEMBER (int, layout, wyrm_layout_keys[key].offset);
}

bool
wyrm_layout_is_fixed (const WyrmLayout *layout, WyrmLayoutKey key)
{
  return presets[layout->preset].fixed >> key & 1;
}

bool
wyrm_layout_preset_sets (const WyrmLayout *layout, WyrmLayoutKey key)
{
  return (presets[layout->preset].fixed | presets[layout->preset].proposed) >> key & 1;
}

/* What a key is until the user changes it. */
static int
default_value (const WyrmLayout *layout, WyrmLayoutKey key)
{
  return wyrm_layout_get (&presets[layout->preset].values, key);
}

void
wyrm_layout_set (WyrmLayout *layout, WyrmLayoutKey key, int value)
{
  g_return_if_fail (value >= 0 && value <= wyrm_layout_keys[key].most);

  if (!wyrm_layout_is_fixed (layout, key))
    G_STRUCT_MEMBER (int, layout, wyrm_layout_keys[key].offset) = value;
  for (WyrmLayoutKey each = 0; key == WYRM_KEY_PRESET && each < WYRM_N_LAYOUT_KEYS; each++) {
    if (wyrm_layout_preset_sets (layout, each))
      G_STRUCT_MEMBER (int, layout, wyrm_layout_keys[each].offset) = default_value (layout, each);
  }
}

const char *
wyrm_layout_get_text (const WyrmLayout *layout, WyrmLayoutText key)
{
  return G_STRUCT_MEMBER_P (layout, wyrm_layout_texts[key].offset);
}

static bool
can_begin_label (const char *text)
{
  return text[strspn (text, G_CSET_A_2_Z G_CSET_a_2_z G_CSET_DIGITS "_")] == '\0' &&
         !g_ascii_isdigit (text[0]);
}

/* Only the first two placeholders always begin with a letter. */
static bool
is_pattern (const char *text)
{
  g_autoptr (GString) label = g_string_new (text);

  for (int i = 0; wyrm_label_placeholders[i] != NULL; i++)
    g_string_replace (label, wyrm_label_placeholders[i], i < 2 ? "A" : "0", 0);
  return can_begin_label (label->str);
}

gboolean
wyrm_layout_set_text (WyrmLayout *layout, WyrmLayoutText key, const char *text, GError **error)
{
  const bool prefix = key == WYRM_TEXT_PREFIX;
  const size_t most = prefix ? WYRM_MAX_PREFIX : WYRM_MAX_PATTERN;
  g_autofree char *placeholders = g_strjoinv (" ", (char **) wyrm_label_placeholders);

  if (strlen (text) <= most && (prefix ? can_begin_label (text) : is_pattern (text))) {
    strncpy (G_STRUCT_MEMBER_P (layout, wyrm_layout_texts[key].offset), text, most + 1);
    return TRUE;
  }
  if (prefix)
    return wyrm_fail (error, WYRM_ERROR_MALFORMED,
                      _ ("“prefix” takes up to %d ASCII letters, digits and underscores, and "
                         "cannot begin with a digit"),
                      WYRM_MAX_PREFIX);
  return wyrm_fail (error, WYRM_ERROR_MALFORMED,
                    _ ("“%s” takes up to %d characters: ASCII letters, digits, underscores and %s. "
                       "It cannot begin with a number"),
                    wyrm_layout_texts[key].id, WYRM_MAX_PATTERN, placeholders);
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

static void
read_text (WyrmJson *json, json_t *object, WyrmLayout *layout, WyrmLayoutText key)
{
  const char *id = wyrm_layout_texts[key].id;
  g_autoptr (GError) error = NULL;

  if (!wyrm_layout_set_text (layout, key, wyrm_json_string (json, object, id), &error))
    wyrm_json_fail (json, json_object_get (object, id), WYRM_ERROR_MALFORMED, "%s", error->message);
}

WyrmLayout
wyrm_layout_read (WyrmJson *json)
{
  json_t *object = json_object_get (json->root, "layout");
  g_autoptr (GString) allowed = g_string_new (NULL);
  WyrmLayout layout = { 0 };

  if (object == NULL)
    return layout;
  for (WyrmLayoutKey key = 0; key < WYRM_N_LAYOUT_KEYS; key++)
    g_string_append_printf (allowed, " %s", wyrm_layout_keys[key].id);
  for (WyrmLayoutText key = 0; key < WYRM_N_LAYOUT_TEXTS; key++)
    g_string_append_printf (allowed, " %s", wyrm_layout_texts[key].id);
  wyrm_json_allow (json, object, allowed->str + 1);

  for (WyrmLayoutKey key = 0; key < WYRM_N_LAYOUT_KEYS; key++) {
    if (json_object_get (object, wyrm_layout_keys[key].id) != NULL)
      read_setting (json, object, &layout, key);
  }
  for (WyrmLayoutText key = 0; key < WYRM_N_LAYOUT_TEXTS; key++) {
    if (json_object_get (object, wyrm_layout_texts[key].id) != NULL)
      read_text (json, object, &layout, key);
  }
  return layout;
}

void
wyrm_layout_write (const WyrmLayout *layout, GString *out)
{
  g_autoptr (GString) members = g_string_new (NULL);

  for (WyrmLayoutKey key = 0; key < WYRM_N_LAYOUT_KEYS; key++) {
    if (wyrm_layout_get (layout, key) != default_value (layout, key)) {
      g_string_append_printf (members, ", \"%s\": ", wyrm_layout_keys[key].id);
      append_value (layout, key, "\"", members);
    }
  }
  for (WyrmLayoutText key = 0; key < WYRM_N_LAYOUT_TEXTS; key++) {
    if (*wyrm_layout_get_text (layout, key) != '\0')
      g_string_append_printf (members, ", \"%s\": \"%s\"", wyrm_layout_texts[key].id,
                              wyrm_layout_get_text (layout, key));
  }
  if (members->len > 0)
    g_string_append_printf (out, ",\n \"layout\": {%s}", members->str + strlen (", "));
}
