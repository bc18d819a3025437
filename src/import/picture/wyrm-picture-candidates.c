#include "import/picture/wyrm-picture-candidates.h"

#include "import/picture/wyrm-frame-guess.h"

#include <math.h>

enum { PLAYFIELD_PIXEL = 4, WIDE_PIXELS = 48, NARROW_PLAYFIELD = 128 };

typedef struct {
  double x, y;
} Scale;

typedef struct {
  const WyrmPictureOptions *options;
  WyrmFrameSize size;
  Scale scales[3]; /* the likeliest first */
  int n_scales;
  GArray *list;
} Lister;

WyrmCandidate
wyrm_candidate_usual (const WyrmPictureOptions *options)
{
  WyrmCandidate usual = {
    .scale_x = options->scale_x > 0 ? options->scale_x : 1,
    .scale_y = options->scale_x > 0 ? options->scale_y : 1,
    .pixel_width = options->pixel_width > 0 ? options->pixel_width : 2,
    .n_players = options->n_players > 0 ? options->n_players : 2,
    .row_scanlines = MAX (options->row_scanlines, 1),
    .free_widths = options->free_widths,
  };

  wyrm_import_target_apply (&options->target, &usual.rules);
  return usual;
}

void
wyrm_candidate_apply (const WyrmCandidate *candidate, WyrmPictureOptions *options)
{
  options->scale_x = candidate->scale_x;
  options->scale_y = candidate->scale_y;
  options->target =
      (WyrmImportTarget){ true, candidate->kind, (1U << WYRM_N_RULES) - 1, candidate->rules };
  options->pixel_width = candidate->pixel_width;
  options->n_players = candidate->n_players;
  options->row_scanlines = candidate->row_scanlines;
  options->free_widths = candidate->free_widths;
}

static int
width_at (const Lister *self, Scale scale)
{
  return (int) fmin (round (self->size.width * scale.x), G_MAXINT);
}

static bool
fits (const Lister *self, Scale scale)
{
  return width_at (self, scale) <= WYRM_MAX_CANVAS_WIDTH &&
         round (self->size.height * scale.y) * MAX (self->options->row_scanlines, 1) <=
             WYRM_MAX_SCANLINES;
}

/* Blocks that are wider than tall are more likely wide pixels than an uneven enlargement. */
static Lister
lister_new (const WyrmPictureOptions *options, WyrmFrameSize size)
{
  const int even = wyrm_gcd (size.block_width, size.block_height);
  const Scale guesses[] = { { 1.0 / even, 1.0 / even },
                            { 1, 1 },
                            { 1.0 / size.block_width, 1.0 / even } };
  Lister self = { options, size, .list = g_array_new (FALSE, FALSE, sizeof (WyrmCandidate)) };

  for (int i = even > 1 ? 0 : 1; options->scale_x == 0 && i < (size.block_width > even ? 3 : 2);
       i++) {
    if (fits (&self, guesses[i]))
      self.scales[self.n_scales++] = guesses[i];
  }
  if (options->scale_x > 0)
    self.scales[self.n_scales++] = (Scale){ options->scale_x, options->scale_y };
  return self;
}

static bool
are_equal (const WyrmCandidate *a, const WyrmCandidate *b)
{
  return a->scale_x == b->scale_x && a->scale_y == b->scale_y && a->kind == b->kind &&
         memcmp (&a->rules, &b->rules, sizeof a->rules) == 0 && a->pixel_width == b->pixel_width &&
         a->n_players == b->n_players && a->free_widths == b->free_widths;
}

static bool
obeys (const WyrmPictureOptions *options, const WyrmCandidate *candidate)
{
  const WyrmImportTarget *target = &options->target;
  const WyrmRules *rules = &candidate->rules;
  const bool has_copies = rules->copies != WYRM_COPIES_ONE && rules->copies != WYRM_COPIES_BY_ROW;

  if (candidate->kind != WYRM_KIND_PLAYERS)
    return target->has_kind ? target->kind == candidate->kind
                            : !options->pixel_width && !options->n_players &&
                                  options->n_fields == 1 && !target->given_rules;
  return target->kind == WYRM_KIND_PLAYERS &&
         (options->pixel_width == 0 || (options->pixel_width == candidate->pixel_width &&
                                        candidate->free_widths == options->free_widths)) &&
         (options->n_players == 0 || options->n_players == candidate->n_players) &&
         !(has_copies && (candidate->pixel_width > 1 || candidate->free_widths)) &&
         !(rules->player != 0 && candidate->n_players > 1) &&
         !(candidate->free_widths && rules->widths == WYRM_FIXED);
}

static void
add (Lister *self, Scale scale, WyrmCandidate candidate)
{
  candidate.scale_x = scale.x;
  candidate.scale_y = scale.y;
  candidate.row_scanlines = MAX (candidate.row_scanlines, MAX (self->options->row_scanlines, 1));
  wyrm_import_target_apply (&self->options->target, &candidate.rules);
  for (guint i = 0; i < self->list->len; i++) {
    if (are_equal (&g_array_index (self->list, WyrmCandidate, i), &candidate))
      return;
  }
  if (obeys (self->options, &candidate))
    g_array_append_val (self->list, candidate);
}

/* At each width, with one colour a player and then with colours by row. */
static void
add_players (Lister *self, Scale scale, int n_players, int shifts, WyrmCopies copies)
{
  for (int width = 1; width <= (copies == WYRM_COPIES_ONE ? 4 : 1); width *= 2) {
    for (int colors = WYRM_FIXED; colors >= WYRM_BY_ROW; colors--)
      add (self, scale,
           (WyrmCandidate){ .rules = { .shifts = shifts,
                                       .colors = colors,
                                       .widths = WYRM_FIXED,
                                       .copies = copies },
                            .pixel_width = width,
                            .n_players = n_players });
  }
}

/* Giving both the players and their width turns off the search for other hardware. */
static bool
may_be_unusual (const Lister *self)
{
  return self->options->n_players == 0 || self->options->pixel_width == 0;
}

static void
add_copies (Lister *self, Scale scale, int n_players, int shifts)
{
  for (WyrmCopies copies = WYRM_COPIES_TWO_CLOSE; copies <= WYRM_COPIES_THREE_MEDIUM; copies++) {
    if (copies != WYRM_COPIES_BY_ROW && may_be_unusual (self) &&
        width_at (self, scale) > wyrm_copies_reach (copies))
      add_players (self, scale, n_players, shifts, copies);
  }
}

static void
add_changing_widths (Lister *self, Scale scale, int n_players, WyrmCopies copies)
{
  if (may_be_unusual (self))
    add (self, scale,
         (WyrmCandidate){ .rules.copies = copies,
                          .pixel_width = 1,
                          .n_players = n_players,
                          .free_widths = true });
}

static void
add_wide (Lister *self, Scale scale)
{
  for (int colors = WYRM_FIXED; colors >= WYRM_BY_ROW; colors--)
    add (self, scale,
         (WyrmCandidate){
             .kind = WYRM_KIND_WIDE, .rules.colors = colors, .pixel_width = 1, .n_players = 1 });
}

/* Rows that repeat become one row of several scanlines. A picture that is no wider than a playfield
 * has columns has a pixel for each. */
static void
add_playfields (Lister *self, Scale scale)
{
  static const int halves[] = { WYRM_HALVES_MIRROR, WYRM_HALVES_REPEAT, WYRM_HALVES_SEPARATE };
  const bool is_free = self->options->scale_x == 0 && self->options->row_scanlines == 0;
  const int scanlines = is_free ? MAX (1, (int) lround (self->size.block_height * scale.y)) : 1;

  scale.x *=
      width_at (self, scale) <= WYRM_MAX_CANVAS_WIDTH / PLAYFIELD_PIXEL ? PLAYFIELD_PIXEL : 1;
  scale.y /= scanlines;
  for (int i = 0; i < 12; i++) {
    const WyrmRules rules = { .halves = halves[i / 4],
                              .background = i & 2 ? WYRM_BY_ROW : WYRM_FIXED,
                              .colors = i & 1 ? WYRM_BY_ROW : WYRM_FIXED };

    if (rules.halves != WYRM_HALVES_REPEAT || width_at (self, scale) != NARROW_PLAYFIELD)
      add (self, scale,
           (WyrmCandidate){ .kind = WYRM_KIND_PLAYFIELD,
                            .rules = rules,
                            .pixel_width = PLAYFIELD_PIXEL,
                            .n_players = 1,
                            .row_scanlines = scanlines });
  }
}

static bool
is_screen_wide (const Lister *self, Scale scale)
{
  return wyrm_kind_allows_width (WYRM_KIND_PLAYFIELD, width_at (self, scale));
}

GArray *
wyrm_candidates_exact (const WyrmPictureOptions *options, WyrmFrameSize size)
{
  Lister self = lister_new (options, size);
  const Scale *const end = self.scales + self.n_scales, same = { 1, 1 };
  const WyrmKind asked = options->target.kind;

  /* Pixels of four clocks that are not square are no enlargement. */
  if (options->scale_x == 0 && fits (&self, same) && is_screen_wide (&self, same) &&
      (asked == WYRM_KIND_PLAYFIELD ||
       (size.block_width == PLAYFIELD_PIXEL && size.block_height != PLAYFIELD_PIXEL)))
    add_playfields (&self, same);
  for (const Scale *scale = self.scales; scale < end; scale++) {
    for (int shifts = WYRM_FIXED; shifts >= WYRM_BY_ROW; shifts--) {
      add_players (&self, *scale, 1, shifts, WYRM_COPIES_ONE);
      add_copies (&self, *scale, 1, shifts);
      add_players (&self, *scale, 2, shifts, WYRM_COPIES_ONE);
    }
    if (width_at (&self, *scale) == WIDE_PIXELS)
      add_wide (&self, *scale);
  }
  for (const Scale *scale = self.scales; scale < end; scale++) {
    if (is_screen_wide (&self, *scale))
      add_playfields (&self, *scale);
  }
  for (const Scale *scale = self.scales; scale < end; scale++) {
    const int width = width_at (&self, *scale);

    add_changing_widths (&self, *scale, 1, WYRM_COPIES_ONE);
    add_changing_widths (&self, *scale, 1, WYRM_COPIES_BY_ROW);
    if (width * PLAYFIELD_PIXEL == WYRM_MAX_CANVAS_WIDTH)
      add_playfields (&self, *scale);
    if (width < WIDE_PIXELS && (width > 2 * WYRM_PLAYER_BITS || asked == WYRM_KIND_WIDE))
      add_wide (&self, *scale);
    add_copies (&self, *scale, 2, WYRM_FIXED);
    add_copies (&self, *scale, 2, WYRM_BY_ROW);
    add_changing_widths (&self, *scale, 2, WYRM_COPIES_ONE);
    add_changing_widths (&self, *scale, 2, WYRM_COPIES_BY_ROW);
    if (asked == WYRM_KIND_PLAYFIELD)
      add_playfields (&self, *scale);
  }
  return self.list;
}

/* As wide as the hardware reaches, and of the same shape on a TV. */
static Scale
shrink (const Lister *self, const WyrmCandidate *usual)
{
  const WyrmKind kind = self->options->target.kind;
  const double aspect = wyrm_tv_info (self->options->tv)->pixel_aspect;
  const int reach = kind != WYRM_KIND_PLAYERS ? wyrm_kinds[kind].canvas_widths[0]
                                              : WYRM_PLAYER_BITS * usual->pixel_width *
                                                    usual->n_players * self->options->n_fields;
  const double across =
      fmin ((double) reach / self->size.width, WYRM_MAX_SCANLINES / aspect / self->size.height);

  return (Scale){ across, across * aspect / usual->row_scanlines };
}

GArray *
wyrm_candidates_lossy (const WyrmPictureOptions *options, WyrmFrameSize size)
{
  Lister self = lister_new (options, size);
  const WyrmCandidate usual = wyrm_candidate_usual (options);
  const WyrmKind kind = options->target.kind;
  Scale scale = self.n_scales > 0 ? self.scales[0] : (Scale){ 1, 1 };

  if (options->scale_x == 0 && !options->is_for_script &&
      (self.n_scales == 0 || (kind == WYRM_KIND_WIDE && width_at (&self, scale) > WIDE_PIXELS)))
    scale = shrink (&self, &usual);
  add (&self, scale, usual);
  for (int i = 0; i < 6; i++)
    add (&self, scale,
         (WyrmCandidate){ .pixel_width = 1 << i % 3,
                          .n_players = i < 3 || usual.rules.player == 0 ? usual.n_players : 1 });
  if (kind == WYRM_KIND_WIDE)
    add_wide (&self, scale);
  if (kind == WYRM_KIND_PLAYFIELD)
    add_playfields (&self, scale);
  return self.list;
}
