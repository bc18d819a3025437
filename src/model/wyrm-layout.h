/* How a document's tables are laid out for the user's own kernel. docs/layouts.md has the meanings.
 *
 * A layout holds no pointers, and { 0 } is the default. Files, exports and the dialog go through
 * wyrm_layout_keys, so every setting is an int.
 */
#pragma once

#include <glib.h>
#include <stdbool.h>

enum {
  WYRM_MAX_PADDING = 32, /* rows at either end, so that the tallest table still fits in a page */
  WYRM_MAX_PREFIX = 16,
};

enum { WYRM_PRESET_NONE, WYRM_PRESET_PLAIN, WYRM_PRESET_SHIFTED, WYRM_PRESET_WIDTHS };
enum { WYRM_BOTTOM_FIRST, WYRM_TOP_FIRST };
enum { WYRM_NUMBERS_BINARY, WYRM_NUMBERS_HEX };
enum { WYRM_COLORS_ROW, WYRM_COLORS_PLAYER, WYRM_COLORS_NONE };
enum { WYRM_FACINGS_ALL, WYRM_FACINGS_BOTH, WYRM_FACINGS_RIGHT };
enum {
  WYRM_SHIFTS_AUTO, /* NUSIZ if the sprite changes width, and otherwise TABLE */
  WYRM_SHIFTS_TABLE,
  WYRM_SHIFTS_NIBBLES,
  WYRM_SHIFTS_NUSIZ,
  WYRM_SHIFTS_NONE,
};
enum { WYRM_SHIFT_ROW_AUTO, WYRM_SHIFT_ROW_THIS, WYRM_SHIFT_ROW_NEXT }; /* AUTO: NEXT with NUSIZ */
enum { WYRM_POINTERS_SPLIT, WYRM_POINTERS_WORDS, WYRM_POINTERS_NONE };
enum { WYRM_ALIGN_NEEDED, WYRM_ALIGN_PAGE, WYRM_ALIGN_NONE };
enum { WYRM_PACKING_OVERLAP, WYRM_PACKING_TIGHT, WYRM_PACKING_SHARE, WYRM_PACKING_NONE };
enum {
  WYRM_BASIC_AUTO, /* DPC_PLUS if any sprite has one scanline a row */
  WYRM_BASIC_STANDARD,
  WYRM_BASIC_DPC_PLUS,
};

typedef struct {
  int preset; /* fixes some of the others, and adds its drawing routine */
  int order, pad_above, pad_below, numbers, colors, facings;
  int shifts, shift_row;
  int pointers, align, checks;
  int packing, drop_constant;
  int basic_kernel;
  char prefix[WYRM_MAX_PREFIX + 1];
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
  WYRM_N_LAYOUT_KEYS,
} WyrmLayoutKey;

typedef struct {
  const char *id;
  size_t offset;
  int most;               /* values run from 0 */
  const char *choices[6]; /* their names, ending in NULL; none for a number, or a flag (most 1) */
} WyrmLayoutKeyInfo;

extern const WyrmLayoutKeyInfo wyrm_layout_keys[WYRM_N_LAYOUT_KEYS];

int wyrm_layout_get (const WyrmLayout *layout, WyrmLayoutKey key);

/* Setting a preset also sets what it fixes. A fixed setting stays as it is. */
void wyrm_layout_set (WyrmLayout *layout, WyrmLayoutKey key, int value);
bool wyrm_layout_is_fixed (const WyrmLayout *layout, WyrmLayoutKey key);

/* Returns false, and changes nothing, unless the text can begin a label. */
bool wyrm_layout_set_prefix (WyrmLayout *layout, const char *prefix);

/* Appends " id=value" for a setting. */
void wyrm_layout_describe (const WyrmLayout *layout, WyrmLayoutKey key, GString *out);

/* The optional member "layout" of a file's root. Defaults are not written. */
struct WyrmJson;
WyrmLayout wyrm_layout_read (struct WyrmJson *json);
void wyrm_layout_write (const WyrmLayout *layout, GString *out);
