/* Lists the operands of batari Basic, C and the like: the lines that hold nothing but numbers or a
 * playfield's picture. The last name on the line above a block of those is its label. */
#include "app/game/source/wyrm-game-text.h"

#include "console/wyrm-tia.h"

typedef struct {
  WyrmGameText *text;
  const char *clean;
  GRegex *numbers, *number, *picture, *color, *heading;
  WyrmOperand place; /* on the line being read */
  WyrmText label;    /* for the next block */
} Scan;

static WyrmText
fetch (const GMatchInfo *match, int group)
{
  const char *subject = g_match_info_get_string (match);
  int start = 0, end = 0;

  g_match_info_fetch_pos (match, group, &start, &end);
  return (WyrmText){ subject + MAX (start, 0), subject + MAX (end, 0) };
}

static GMatchInfo *
match_in (const GRegex *regex, WyrmText text)
{
  GMatchInfo *match = NULL;

  g_regex_match_full (regex, text.start, wyrm_text_length (text), 0, 0, &match, NULL);
  return match;
}

static WyrmOperand *
add (Scan *scan, WyrmOperandKind kind, WyrmText spelling, int value)
{
  WyrmOperand operand = scan->place;

  if (!operand.follows && scan->label.start != scan->label.end)
    wyrm_game_text_add_label (scan->text, scan->text->labels, scan->label);
  operand.kind = kind;
  operand.start = (int) (spelling.start - scan->clean);
  operand.end = (int) (spelling.end - scan->clean);
  operand.value = value;
  g_array_append_val (scan->text->operands, operand);
  scan->place.follows = kind != WYRM_OPERAND_IMMEDIATE;
  return wyrm_game_text_operand (scan->text, (int) scan->text->operands->len - 1);
}

/* The kernel shows a row as PF1, PF2, PF2 and PF1, of which it mirrors the right half. */
static void
add_picture (Scan *scan, WyrmText picture)
{
  for (int column = 0; 8 * column < wyrm_text_length (picture); column++) {
    const char *pixels = picture.start + 8 * column;
    const bool mirrored = column % 2 == 1;
    const int n_pixels = MIN ((int) (picture.end - pixels), 8);
    int value = 0;

    for (int i = 0; i < n_pixels; i++)
      value |= (pixels[i] != '.') << (mirrored ? i : 7 - i);
    add (scan, WYRM_OPERAND_PICTURE, (WyrmText){ pixels, pixels + n_pixels }, value)->mirrored =
        mirrored;
  }
}

static void
add_colors (Scan *scan, WyrmText code)
{
  static const char *const registers[] = { "COLUP0", "COLUP1", "COLUPF", "COLUBK" };
  g_autoptr (GMatchInfo) match = match_in (scan->color, code);

  for (; g_match_info_matches (match); g_match_info_next (match, NULL)) {
    const WyrmText number = fetch (match, 2);

    scan->label = fetch (match, 1);
    for (size_t i = 0; i < G_N_ELEMENTS (registers); i++) {
      if (wyrm_text_is (scan->label, registers[i]))
        add (scan, WYRM_OPERAND_IMMEDIATE, number, wyrm_literal_value (number))->store_to =
            WYRM_COLUP0 + i;
    }
  }
}

static void
take_line (Scan *scan, WyrmText code)
{
  g_autoptr (GMatchInfo) picture = match_in (scan->picture, code);
  g_autoptr (GMatchInfo) numbers = match_in (scan->numbers, code);

  if (g_match_info_matches (picture)) {
    add_picture (scan, fetch (picture, 1));
    return;
  }
  if (!g_match_info_matches (numbers) || fetch (numbers, 1).start != fetch (numbers, 1).end) {
    g_autoptr (GMatchInfo) heading = match_in (scan->heading, code);

    scan->place.follows = false;
    add_colors (scan, code);
    if (g_match_info_matches (heading))
      scan->label = fetch (heading, 1);
  }
  if (!g_match_info_matches (numbers))
    return;

  g_autoptr (GMatchInfo) each = match_in (scan->number, fetch (numbers, 2));

  for (; g_match_info_matches (each); g_match_info_next (each, NULL))
    add (scan, WYRM_OPERAND_DATA, fetch (each, 0), wyrm_literal_value (fetch (each, 0)));
}

#define NUMBER "[$%]?[[:xdigit:]][[:xdigit:]xX]*"

void
wyrm_game_text_scan_other (WyrmGameText *text)
{
  const GRegexCompileFlags flags = G_REGEX_RAW | G_REGEX_CASELESS;
  g_autofree char *clean =
      wyrm_game_text_clean (wyrm_game_text_file (text, 0), WYRM_COMMENTS_BASIC);
  g_autoptr (GRegex) comment = g_regex_new (";|//|(?<![\\w.])rem\\b", flags, 0, NULL);
  g_autoptr (GRegex) number = g_regex_new (NUMBER, flags, 0, NULL);
  g_autoptr (GRegex) numbers =
      g_regex_new ("^([^{]*=\\s*\\{)?\\s*(?:\\.byte\\s|\\{)?((?:\\s*+(?=[$%0-9])" NUMBER
                   "+\\s*+(?:,|(?=\\}|$)))++)[\\s},]*$",
                   flags, 0, NULL);
  g_autoptr (GRegex) picture = g_regex_new ("^\\s*([.X]{8,}+)\\s*$", flags, 0, NULL);
  g_autoptr (GRegex) color =
      g_regex_new ("\\b(COLU(?:P[01F]|BK))\\s*=\\s*(" NUMBER ")\\s*(?=:|$)", flags, 0, NULL);
  g_autoptr (GRegex) heading =
      g_regex_new ("([a-z_][\\w-]*+)\\s*+(?::\\s*$|\\[|=\\s*\\{|$)", flags, 0, NULL);
  Scan scan = { text, clean, numbers, number, picture, color, heading, { 0 }, { clean, clean } };

  for (const char *at = clean; *at != '\0';) {
    const WyrmText line = { at, at + strcspn (at, "\n") };
    g_autoptr (GMatchInfo) mark = match_in (comment, line);
    const bool has_comment = g_match_info_matches (mark);
    const WyrmText code =
        wyrm_text_trim ((WyrmText){ at, has_comment ? fetch (mark, 0).start : line.end });

    scan.place.line++;
    scan.place.comment = has_comment ? (int) (fetch (mark, 0).end - clean) : 0;
    if (code.start != code.end)
      take_line (&scan, code);
    at = line.end + (*line.end == '\n');
  }
}
