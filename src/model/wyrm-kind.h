/* The kinds of sprite, and the rules that say what may vary in one.
 *
 * Every kind keeps its picture in tracks. A track is one byte for each row, with a place, a pixel
 * width and a swatch. In the kind players it is a player. The other kinds have a track for each
 * eight pixels from the left, and a playfield has one more beneath those for its background. So
 * direct drawing, undo and the timeline need not know the kind. A layer that does need to, such as
 * the solver or the exports, has a table of its own with a row for each WyrmKind.
 */
#pragma once

#include <glib.h>
#include <stdbool.h>

typedef enum {
  WYRM_KIND_PLAYERS,
  WYRM_KIND_WIDE, /* 48 pixels, from three copies of each player */
  WYRM_KIND_PLAYFIELD,
  WYRM_N_KINDS,
} WyrmKind;

/* The kinds as files and the command line spell them, ending in NULL. */
extern const char *const wyrm_kind_ids[];

typedef enum {
  WYRM_RULE_SHIFTS,
  WYRM_RULE_COLORS,
  WYRM_RULE_WIDTHS,
  WYRM_RULE_COPIES,
  WYRM_RULE_PLAYER,
  WYRM_RULE_HALVES,
  WYRM_RULE_BACKGROUND,
  WYRM_N_RULES,
} WyrmRule;

typedef struct {
  const char *name;     /* for people; pass it through gettext */
  unsigned rules;       /* bit n: WyrmRule n applies */
  int pixel_width;      /* in colour clocks; 0 where the sprite chooses */
  int canvas_widths[2]; /* the only ones, the usual first; 0 where any will do */
  int max_players, max_fields, max_row_scanlines;
  bool has_background;
  bool flips; /* if not, its sprites are never_flipped */
} WyrmKindInfo;

extern const WyrmKindInfo wyrm_kinds[WYRM_N_KINDS];

/* The values of shifts, colors, widths and background. */
enum {
  WYRM_BY_ROW,
  /* shifts: each player has one position in all frames (in each field, where there are two).
   * colors: each player has one swatch in a frame. widths: every row has the sprite's pixel width.
   * background: a frame has one. */
  WYRM_FIXED,
};

/* The low three bits of NUSIZx, for a player of single width. */
typedef enum {
  WYRM_COPIES_ONE = 0,
  WYRM_COPIES_TWO_CLOSE = 1,
  WYRM_COPIES_TWO_MEDIUM = 2,
  WYRM_COPIES_THREE_CLOSE = 3,
  WYRM_COPIES_TWO_WIDE = 4,
  WYRM_COPIES_BY_ROW = 5, /* only as a rule; to the TIA, 5 is double width */
  WYRM_COPIES_THREE_MEDIUM = 6,
} WyrmCopies;

/* Bit n is set if a copy begins 16 n clocks right of the player's left edge. */
static inline unsigned
wyrm_copies_starts (WyrmCopies copies)
{
  return (const guint8[]){ 0x01, 0x03, 0x05, 0x07, 0x11, 0x01, 0x15 }[copies];
}

/* Clocks from the left edge of the first copy to that of the last. */
static inline int
wyrm_copies_reach (WyrmCopies copies)
{
  return 16 * ((int) g_bit_storage (wyrm_copies_starts (copies)) - 1);
}

enum { WYRM_HALVES_SEPARATE, WYRM_HALVES_MIRROR, WYRM_HALVES_REPEAT };

/* The tools, the solver, validation, the ROMs and the exports all read this. { 0 } allows all that
 * version 1 of the file did, and a rule that does not apply to a sprite's kind is 0. */
typedef struct {
  int shifts, colors, widths;
  int copies; /* a WyrmCopies, which every row has unless it is WYRM_COPIES_BY_ROW */
  int player; /* that draws a one-player sprite, whose rows are track 0 either way */
  int halves, background;
} WyrmRules;

typedef struct {
  const char *id;
  size_t offset;
  const char *values[8]; /* their names, ending in NULL */
} WyrmRuleInfo;

extern const WyrmRuleInfo wyrm_rules[WYRM_N_RULES];

static inline int
wyrm_rules_get (const WyrmRules *rules, WyrmRule rule)
{
  return G_STRUCT_MEMBER (int, rules, wyrm_rules[rule].offset);
}

static inline void
wyrm_rules_set (WyrmRules *rules, WyrmRule rule, int value)
{
  G_STRUCT_MEMBER (int, rules, wyrm_rules[rule].offset) = value;
}

static inline bool
wyrm_kind_has_rule (WyrmKind kind, WyrmRule rule)
{
  return wyrm_kinds[kind].rules >> rule & 1;
}

static inline bool
wyrm_kind_allows_width (WyrmKind kind, int width)
{
  const int *widths = wyrm_kinds[kind].canvas_widths;

  return widths[0] == 0 || width == widths[0] || width == widths[1];
}

/* Sets the rules that a text such as "shifts=none,colors=player" names, in any letter case, and
 * bit n of *given for each WyrmRule n among them. */
gboolean wyrm_rules_parse (WyrmRules *rules, unsigned *given, const char *text, GError **error);

/* Every rule of a kind, as a new text of that form. */
char *wyrm_rules_to_string (const WyrmRules *rules, WyrmKind kind);
