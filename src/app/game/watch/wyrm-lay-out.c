/* Lays a group of figures out on one canvas, as the frames of a sprite. */
#include "app/game/watch/wyrm-gallery-private.h"

enum { MAX_DRIFT = 3 };

/* In scanlines from the top of the figure. */
static int
part_top (const WyrmLister *lister, int figure, int part)
{
  const int row_scanlines = lister->row_scanlines[figure];
  const int dy = wyrm_figure (&lister->figures, figure)->dy / row_scanlines * row_scanlines;

  return MAX (part == 0 ? -dy : dy, 0);
}

void
wyrm_measure_figure (WyrmLister *lister, int figure)
{
  lister->row_scanlines[figure] = wyrm_part_look (lister, figure, 0)->row_scanlines;
  for (int part = 0; part < wyrm_figure (&lister->figures, figure)->n_parts; part++)
    lister->heights[figure] =
        MAX (lister->heights[figure],
             part_top (lister, figure, part) +
                 wyrm_part_look (lister, figure, part)->n_rows * lister->row_scanlines[figure]);
}

/* Frames of one height begin on one row. A shorter one stays where it was on the screen as it took
 * turns with the others, so that it does not bob. */
static int
choose_top (const WyrmLister *lister, const WyrmFigureGroup *group, int index, int tallest)
{
  const int figure = group->figures[index], room = tallest - lister->heights[figure];
  int votes[WYRM_VIDEO_MAX_ROWS + 1] = { 0 }, best = 0;

  for (guint i = 0; room > 0 && i < lister->successions->len; i++) {
    const WyrmSuccession *each = &g_array_index (lister->successions, WyrmSuccession, i);
    const int other = each->figure == figure  ? each->after
                      : each->after == figure ? each->figure
                                              : -1;

    for (int j = 0; other >= 0 && j < group->n; j++) {
      const int top = group->tops[j] + (other == each->figure ? each->dy : -each->dy);

      if (group->figures[j] == other && group->tops[j] >= 0)
        votes[CLAMP (top, 0, room)]++;
    }
  }
  for (int top = 0; top <= room; top++)
    best = votes[top] > votes[best] ? top : best;
  return room > 0 && votes[best] == 0
             ? -1
             : best / lister->row_scanlines[figure] * lister->row_scanlines[figure];
}

static int
align (const WyrmLister *lister, WyrmFigureGroup *group)
{
  int tallest = 0;

  for (int i = 0; i < group->n; i++) {
    tallest = MAX (tallest, lister->heights[group->figures[i]]);
    group->tops[i] = -1;
  }
  for (bool goes_on = true; goes_on;) {
    goes_on = false;
    for (int i = 0; i < group->n; i++) {
      if (group->tops[i] < 0 && (group->tops[i] = choose_top (lister, group, i, tallest)) >= 0)
        goes_on = true;
    }
  }
  for (int i = 0; i < group->n; i++)
    group->tops[i] = MAX (group->tops[i], 0);
  return tallest;
}

static int
first_shift (const WyrmSighting *look)
{
  return look->rows[0].shift.kind == WYRM_ORIGIN_TABLE ? (int8_t) look->rows[0].shift.value >> 4
                                                       : 0;
}

/* Votes for a frame's start by the steps between it and the frames that have theirs. */
static bool
choose_start (const WyrmLister *lister, WyrmFigureGroup *group, int index, const bool *is_placed)
{
  const int figure = group->figures[index];
  int votes[WYRM_VIDEO_WIDTH] = { 0 }, best = 0;

  for (guint i = 0; i < lister->successions->len; i++) {
    const WyrmSuccession *each = &g_array_index (lister->successions, WyrmSuccession, i);
    const int other = each->figure == figure ? each->after : each->figure;

    if ((each->figure != figure && each->after != figure) ||
        each->n_reflected != 2 * group->is_mirrored)
      continue;
    for (int j = 0; j < group->n; j++) {
      if (group->figures[j] != other || !is_placed[j])
        continue;

      const int start = group->starts[j] + (other == each->figure ? each->dx : -each->dx) +
                        first_shift (wyrm_part_look (lister, figure, 0)) -
                        first_shift (wyrm_part_look (lister, other, 0));

      votes[(start + 2 * WYRM_VIDEO_WIDTH) % WYRM_VIDEO_WIDTH]++;
    }
  }
  for (int start = 0; start < WYRM_VIDEO_WIDTH; start++)
    best = votes[start] > votes[best] ? start : best;
  group->starts[index] = wyrm_screen_distance (0, best);
  return votes[best] > 0;
}

/* A game may place each frame of a shifted sprite by a start of its own. Small differences are
 * more likely the sprite's own movement. */
static void
align_starts (const WyrmLister *lister, WyrmFigureGroup *group)
{
  bool is_placed[WYRM_MAX_GROUP] = { true }, differ = false;

  for (bool goes_on = wyrm_figure (&lister->figures, group->figures[0])->sway > 0; goes_on;) {
    goes_on = false;
    for (int i = 0; i < group->n; i++) {
      if (!is_placed[i] && (is_placed[i] = choose_start (lister, group, i, is_placed)))
        goes_on = true;
      differ |= ABS (group->starts[i]) > MAX_DRIFT;
    }
  }
  if (!differ)
    memset (group->starts, 0, sizeof group->starts);
}

/* The user may have painted over the running game, so values are taken from the build. */
static void
take_values (WyrmSeenRow *row, const uint8_t *image)
{
  WyrmOrigin *origins[] = { &row->bits, &row->color, &row->background };

  for (size_t i = 0; i < G_N_ELEMENTS (origins); i++) {
    if (origins[i]->kind >= WYRM_ORIGIN_IMMEDIATE)
      origins[i]->value = image[origins[i]->offset];
  }
}

/* A row that is higher than the kind allows is repeated. */
static void
copy_rows (const WyrmLister *lister, const WyrmSeenSprite *seen, WyrmSeenPart *part,
           const WyrmSeenRow *rows, int n_rows, int scanlines, int top, int position)
{
  const int repeats = scanlines / seen->row_scanlines, first = top / seen->row_scanlines;
  const bool is_shifted = rows[0].shift.kind == WYRM_ORIGIN_TABLE && n_rows > 1 &&
                          rows[1].shift.kind == WYRM_ORIGIN_TABLE;
  const int left =
      position + (rows[0].width > 1) - (is_shifted ? (int8_t) rows[0].shift.value >> 4 : 0);

  for (int i = 0; i < MIN (n_rows * repeats, seen->height - first); i++) {
    WyrmSeenRow *row = &part->rows[first + i];

    *row = rows[i / repeats];
    row->left = left + wyrm_screen_distance (rows[0].left, row->left);
    if (i % repeats != 0)
      row->shift = (WyrmOrigin){ 0 };
    take_values (row, g_bytes_get_data (lister->build->image, NULL));
  }
}

static int
second_position (const WyrmLister *lister, int index, bool mirrored)
{
  const WyrmFigure *figure = wyrm_figure (&lister->figures, index);
  const WyrmSeenRow *first = wyrm_part_look (lister, index, 0)->rows,
                    *second = wyrm_part_look (lister, index, 1)->rows;
  const int dx = figure->was_seen[mirrored]
                     ? figure->dx[mirrored]
                     : WYRM_PLAYER_BITS * (first->width - second->width) - figure->dx[!mirrored];
  const int shifts = first_shift (wyrm_part_look (lister, index, 1)) -
                     first_shift (wyrm_part_look (lister, index, 0));

  return dx + (first->width > 1) - (second->width > 1) + shifts;
}

static void
add_players (const WyrmLister *lister, const WyrmFigureGroup *group, int index,
             WyrmSeenSprite *seen)
{
  const int figure = group->figures[index];
  WyrmSeenPart *parts = wyrm_seen_sprite_add_frame (seen);

  for (int i = 0; i < seen->n_parts; i++) {
    const WyrmSighting *look = wyrm_part_look (lister, figure, i);

    parts[i].mirrored =
        group->is_mirrored != (i > 0 && wyrm_figure (&lister->figures, figure)->is_turned);
    copy_rows (lister, seen, &parts[i], look->rows, look->n_rows, lister->row_scanlines[figure],
               group->tops[index] + part_top (lister, figure, i),
               group->starts[index] + (i == 1 && seen->n_parts == 2
                                           ? second_position (lister, figure, group->is_mirrored)
                                           : 0));
  }
}

static int
halves_of (const WyrmSighting *look)
{
  const int half = WYRM_N_COLUMNS / 2;

  for (int i = 0; i < half * look->n_rows; i++) {
    const int column = i / look->n_rows,
              twin = look->rows[0].reflected ? 2 * half - 1 - column : half + column;
    const WyrmOrigin *a = &look->rows[i].bits,
                     *b = &look->rows[twin * look->n_rows + i % look->n_rows].bits;

    if (a->value != b->value || (a->offset != b->offset && a->kind == WYRM_ORIGIN_TABLE))
      return WYRM_HALVES_SEPARATE;
  }
  return look->rows[0].reflected ? WYRM_HALVES_MIRROR : WYRM_HALVES_REPEAT;
}

static void
add_playfield (const WyrmLister *lister, const WyrmFigureGroup *group, int index,
               WyrmSeenSprite *seen)
{
  /* PF0, PF1 and PF2, and then those again or, if the right half is reflected, backwards. */
  static const struct {
    int column;
    bool nibble, mirrored;
  } layouts[2][WYRM_N_COLUMNS] = {
    { { 0, true, true },
      { 4, false, false },
      { 12, false, true },
      { 20, true, true },
      { 24, false, false },
      { 32, false, true } },
    { { 0, true, true },
      { 4, false, false },
      { 12, false, true },
      { 20, false, false },
      { 28, false, true },
      { 36, true, false } },
  };
  const WyrmSighting *look = wyrm_part_look (lister, group->figures[index], 0);
  WyrmSeenPart *parts = wyrm_seen_sprite_add_frame (seen);

  seen->halves =
      index == 0 || seen->halves == halves_of (look) ? halves_of (look) : WYRM_HALVES_SEPARATE;
  for (int i = 0; i < WYRM_N_COLUMNS; i++) {
    parts[i].column = layouts[look->rows[0].reflected][i].column;
    parts[i].nibble = layouts[look->rows[0].reflected][i].nibble;
    parts[i].mirrored = layouts[look->rows[0].reflected][i].mirrored;
    copy_rows (lister, seen, &parts[i], look->rows + i * look->n_rows, look->n_rows,
               look->row_scanlines, group->tops[index], 0);
  }
}

WyrmSeenSprite *
wyrm_lay_out (const WyrmLister *lister, WyrmFigureGroup *group)
{
  const WyrmFigure *first = wyrm_figure (&lister->figures, group->figures[0]);
  const bool is_playfield = first->kind == WYRM_KIND_PLAYFIELD;
  const int scanlines = lister->row_scanlines[group->figures[0]];
  const int row_scanlines = is_playfield ? scanlines : 2 - scanlines % 2;
  const int height = MIN (align (lister, group), WYRM_MAX_SCANLINES) / row_scanlines;
  WyrmSeenSprite *seen = wyrm_seen_sprite_new (
      first->kind, is_playfield ? WYRM_N_COLUMNS : first->n_parts, height, row_scanlines);
  int lead = 0;

  group->is_mirrored = true;
  for (int i = 0; i < group->n; i++) {
    const WyrmFigure *figure = wyrm_figure (&lister->figures, group->figures[i]);

    group->is_mirrored &= !figure->was_seen[false];
    lead += figure->n_by_player[1] - figure->n_by_player[0];
  }
  seen->player = lead > 0;
  align_starts (lister, group);
  for (int i = 0; i < group->n; i++)
    (is_playfield ? add_playfield : add_players) (lister, group, i, seen);
  wyrm_add_seen_clips (seen, lister->successions, group->figures, group->n);
  return seen;
}
