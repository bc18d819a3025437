/* How a document's tables are laid out for the user's own kernel. docs/reference/layouts.md has
 * the meanings.
 *
 * A layout holds no pointers, and { 0 } is the default. Files, exports and the dialog go through
 * wyrm_layout_keys and wyrm_layout_texts, so every setting is an int or a short text.
 */
#pragma once

#include <glib.h>
#include <stdbool.h>

enum {
  WYRM_MAX_PADDING = 32, /* rows at either end, so that the tallest table still fits in a page */
  WYRM_MAX_PREFIX = 16,
  WYRM_MAX_PATTERN = 48,
  WYRM_MAX_BANK_RESERVE = 3584, /* bytes */
};

enum {
  WYRM_PRESET_NONE,
  WYRM_PRESET_PLAIN,
  WYRM_PRESET_SHIFTED,
  WYRM_PRESET_WIDTHS,
  WYRM_PRESET_BARE, /* the only one with no routine */
  WYRM_PRESET_TWO_SPRITES,
};
enum { WYRM_BOTTOM_FIRST, WYRM_TOP_FIRST };
enum { WYRM_NUMBERS_BINARY, WYRM_NUMBERS_HEX };
enum { WYRM_COLORS_AUTO, WYRM_COLORS_ROW, WYRM_COLORS_PLAYER, WYRM_COLORS_NONE };
enum { WYRM_FACINGS_ALL, WYRM_FACINGS_BOTH, WYRM_FACINGS_RIGHT };
enum {
  WYRM_SHIFTS_AUTO, /* the least that the sprite needs of NONE, TABLE and NUSIZ */
  WYRM_SHIFTS_TABLE,
  WYRM_SHIFTS_NIBBLES,
  WYRM_SHIFTS_NUSIZ,
  WYRM_SHIFTS_NONE,
};
enum { WYRM_SHIFT_ROW_AUTO, WYRM_SHIFT_ROW_THIS, WYRM_SHIFT_ROW_NEXT }; /* AUTO: NEXT with NUSIZ */
enum { WYRM_POINTERS_SPLIT, WYRM_POINTERS_WORDS, WYRM_POINTERS_NONE };
enum { WYRM_ALIGN_NEEDED, WYRM_ALIGN_PAGE, WYRM_ALIGN_NONE };
enum {
  WYRM_PACKING_AUTO, /* OVERLAP for a sprite that may shift, and otherwise SHARE */
  WYRM_PACKING_OVERLAP,
  WYRM_PACKING_TIGHT,
  WYRM_PACKING_SHARE,
  WYRM_PACKING_NONE,
};
enum {
  WYRM_BASIC_AUTO, /* DPC_PLUS if any sprite has one scanline a row */
  WYRM_BASIC_STANDARD,
  WYRM_BASIC_DPC_PLUS,
  WYRM_BASIC_MULTISPRITE,
};
enum { WYRM_BASIC_PLAYER_AUTO, WYRM_BASIC_PLAYER_0 }; /* the players 1 to 9 follow */
enum { WYRM_GROUPING_FRAME, WYRM_GROUPING_KIND };
enum { WYRM_BLANK_COLORS_NEIGHBOR, WYRM_BLANK_COLORS_DRAWN };
enum { WYRM_START_FRAME, WYRM_START_FIXED, WYRM_START_AUTO }; /* AUTO: FIXED where that can be */
enum { WYRM_FRAME_VALUES_LISTS, WYRM_FRAME_VALUES_CONSTANTS };
enum { WYRM_CLIPS_LISTS, WYRM_CLIPS_NONE };
enum { WYRM_SPLIT_NONE, WYRM_SPLIT_CLIP, WYRM_SPLIT_FRAME };

typedef struct {
  int preset; /* sets some of the others, and may add a drawing routine */
  int order, pad_above, pad_below, numbers, colors, facings;
  int shifts, shift_row;
  int pointers, align, checks;
  int packing, drop_constant;
  int basic_kernel, basic_player;
  int grouping, blank_colors, start, frame_values, clips;
  int split, bank_reserve;
  char prefix[WYRM_MAX_PREFIX + 1];
  /* Patterns for the user's own labels. The first serves where the others are empty. */
  char labels[WYRM_MAX_PATTERN + 1], color_labels[WYRM_MAX_PATTERN + 1],
      shift_labels[WYRM_MAX_PATTERN + 1];
} WyrmLayout;

typedef enum {
  WYRM_KEY_PRESET,
  WYRM_KEY_ORDER,
  WYRM_KEY_PAD_ABOVE,
  WYRM_KEY_PAD_BELOW,
  WYRM_KEY_NUMBERS,
  WYRM_KEY_COLORS,
  WYRM_KEY_FACINGS,
  WYRM_KEY_SHIFTS,
  WYRM_KEY_SHIFT_ROW,
  WYRM_KEY_POINTERS,
  WYRM_KEY_ALIGN,
  WYRM_KEY_CHECKS,
  WYRM_KEY_PACKING,
  WYRM_KEY_DROP_CONSTANT,
  WYRM_KEY_BASIC_KERNEL,
  WYRM_KEY_BASIC_PLAYER,
  WYRM_KEY_GROUPING,
  WYRM_KEY_BLANK_COLORS,
  WYRM_KEY_START,
  WYRM_KEY_FRAME_VALUES,
  WYRM_KEY_CLIPS,
  WYRM_KEY_SPLIT,
  WYRM_KEY_BANK_RESERVE,
  WYRM_N_LAYOUT_KEYS,
} WyrmLayoutKey;

typedef struct {
  const char *id;
  size_t offset;
  int most;                /* values run from 0 */
  const char *choices[12]; /* their names, ending in NULL; none for a number or a flag (most 1) */
} WyrmLayoutKeyInfo;

extern const WyrmLayoutKeyInfo wyrm_layout_keys[WYRM_N_LAYOUT_KEYS];

int wyrm_layout_get (const WyrmLayout *layout, WyrmLayoutKey key);

/* Setting a preset also sets its own keys. Of those, a fixed one then stays as it is. */
void wyrm_layout_set (WyrmLayout *layout, WyrmLayoutKey key, int value);
bool wyrm_layout_is_fixed (const WyrmLayout *layout, WyrmLayoutKey key);
bool wyrm_layout_preset_sets (const WyrmLayout *layout, WyrmLayoutKey key);

static inline bool
wyrm_layout_has_routine (const WyrmLayout *layout)
{
  return layout->preset != WYRM_PRESET_NONE && layout->preset != WYRM_PRESET_BARE;
}

typedef enum {
  WYRM_TEXT_PREFIX,
  WYRM_TEXT_LABELS,
  WYRM_TEXT_COLOR_LABELS,
  WYRM_TEXT_SHIFT_LABELS,
  WYRM_N_LAYOUT_TEXTS,
} WyrmLayoutText;

typedef struct {
  const char *id;
  size_t offset;
} WyrmLayoutTextInfo;

extern const WyrmLayoutTextInfo wyrm_layout_texts[WYRM_N_LAYOUT_TEXTS];

/* What a pattern may hold besides letters, digits and underscores, ending in NULL. */
extern const char *const wyrm_label_placeholders[];

const char *wyrm_layout_get_text (const WyrmLayout *layout, WyrmLayoutText key);

/* Fails, and changes nothing, unless the text can make or begin a label. */
gboolean wyrm_layout_set_text (WyrmLayout *layout, WyrmLayoutText key, const char *text,
                               GError **error);

/* Appends " id=value" for a setting. */
void wyrm_layout_describe (const WyrmLayout *layout, WyrmLayoutKey key, GString *out);

/* The optional member "layout" of a file's root. Defaults are not written. */
struct WyrmJson;
WyrmLayout wyrm_layout_read (struct WyrmJson *json);
void wyrm_layout_write (const WyrmLayout *layout, GString *out);
