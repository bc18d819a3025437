#include "import/picture/wyrm-picture-import.h"

#include "import/picture/wyrm-frame-guess.h"
#include "import/picture/wyrm-key-color.h"
#include "import/picture/wyrm-picture-candidates.h"
#include "import/picture/wyrm-picture-fit.h"
#include "model/wyrm-error.h"

#include <glib/gi18n.h>

/* Candidates are tried on a sample of the frames, and only those that pass on all of them. */
typedef struct {
  const WyrmImageSequence *images;
  WyrmPictureOptions asked;
  WyrmProgress *progress;
  int which; /* frames, as for wyrm_cut_new */
  WyrmGrid grid;
  WyrmFrameSize size;
  WyrmEdge edge;
  GPtrArray *notes;

  WyrmPictureOptions tried; /* the last candidate */
  WyrmCut *sample, *cut;    /* for that; NULL until they are needed */
} Search;

void
wyrm_picture_options_init (WyrmPictureOptions *options)
{
  *options = (WyrmPictureOptions){ .n_fields = 1, .palette = *wyrm_palette_default () };
}

bool
wyrm_rgb_parse (const char *text, WyrmRgb *rgb)
{
  const char *digits = text + (text[0] == '#');
  guint64 value = 0;

  if (strlen (digits) != 6 || !g_ascii_string_to_unsigned (digits, 16, 0, 0xFFFFFF, &value, NULL))
    return false;
  *rgb = (WyrmRgb) value;
  return true;
}

/* A picture that is too large for one frame, even with its enlargement undone, may be a sheet. */
static gboolean
measure (Search *self, GError **error)
{
  WyrmPictureOptions *asked = &self->asked;
  WyrmFrameSize *size = &self->size;

  if (!wyrm_grid_init (&self->grid, self->images, asked, error))
    return FALSE;
  *size = (WyrmFrameSize){ self->grid.first.width, self->grid.first.height, 1, 1 };
  if (asked->scale_x > 0)
    return TRUE;
  wyrm_guess_block_size (self->images, &self->grid, &size->block_width, &size->block_height);

  const int even = wyrm_gcd (size->block_width, size->block_height);

  /* One flat colour says nothing of its pixels' size. */
  if (size->block_width == size->width && size->block_height == size->height) {
    size->block_width = size->block_height = 1;
    return TRUE;
  }
  if (self->images->frames->len > 1 || size->width < self->images->width ||
      size->height < self->images->height || asked->frame_width > 0 ||
      (size->width / size->block_width <= WYRM_MAX_CANVAS_WIDTH &&
       size->height / even <= WYRM_MAX_SCANLINES))
    return TRUE;
  wyrm_guess_frame_size (self->images, even, &asked->frame_width, &asked->frame_height);
  if (asked->frame_width == 0 && asked->frame_height == 0)
    return TRUE;
  if (!wyrm_grid_init (&self->grid, self->images, asked, error))
    return FALSE;
  size->width = self->grid.first.width;
  size->height = self->grid.first.height;
  size->block_width = wyrm_gcd (size->block_width, size->width);
  size->block_height = wyrm_gcd (size->block_height, size->height);
  wyrm_note (self->notes, _ ("Took the picture for a sheet with frames of %d×%d pixels."),
             size->width, size->height);
  return TRUE;
}

static void
take_candidate (Search *self, const WyrmCandidate *candidate)
{
  const WyrmCandidate usual = wyrm_candidate_usual (&self->asked);
  const int reach = WYRM_PLAYER_BITS * usual.pixel_width * usual.n_players * self->asked.n_fields;
  WyrmPictureOptions options = self->asked;

  wyrm_candidate_apply (candidate, &options);
  if (options.key_color == WYRM_KEY_COLOR_GUESS)
    options.key_color =
        wyrm_key_color_guess (&self->edge, candidate->kind,
                              self->size.width * options.scale_x > reach, &options.key_color_rgb)
            ? WYRM_KEY_COLOR_GIVEN
            : WYRM_KEY_COLOR_NONE;
  if (options.scale_x != self->tried.scale_x || options.scale_y != self->tried.scale_y ||
      options.key_color != self->tried.key_color ||
      options.key_color_rgb != self->tried.key_color_rgb) {
    g_clear_pointer (&self->sample, wyrm_cut_free);
    g_clear_pointer (&self->cut, wyrm_cut_free);
  }
  self->tried = options;
}

/* Whether no row has more colours or more lit cells than the candidate could ever show. It spares
 * the solver most candidates. */
static bool
may_be_exact (const WyrmCut *cut, const WyrmPictureOptions *options)
{
  const WyrmRules *rules = &options->target.rules;
  const bool is_players = options->target.kind == WYRM_KIND_PLAYERS;
  const int n_layers =
      options->n_players * options->n_fields + wyrm_kinds[options->target.kind].has_background;
  const int most_width = options->free_widths               ? 4
                         : rules->copies != WYRM_COPIES_ONE ? MAX (3, options->pixel_width)
                                                            : options->pixel_width;

  for (guint i = 0; i < cut->pictures->len; i++) {
    const uint8_t *tones = g_bytes_get_data (cut->pictures->pdata[i], NULL);
    int last_row[WYRM_N_TONES] = { 0 }, in_frame = 0; /* in which each tone was seen, from 1 */

    for (int y = 1; y <= cut->height; y++) {
      int in_row = 0, n_lit = 0;

      for (int x = 0; x < cut->width; x++, tones++) {
        in_frame += *tones != 0 && last_row[*tones] == 0;
        in_row += *tones != 0 && last_row[*tones] != y;
        n_lit += *tones != 0;
        last_row[*tones] = y;
      }
      if (in_row > n_layers || (is_players && n_lit > WYRM_PLAYER_BITS * most_width * n_layers))
        return false;
    }
    if (rules->colors == WYRM_FIXED && in_frame > n_layers &&
        (!wyrm_kinds[options->target.kind].has_background || rules->background == WYRM_FIXED))
      return false;
  }
  return true;
}

static WyrmImport *
fit (Search *self, const WyrmCut *cut, WyrmProgress *progress, GError **error)
{
  WyrmImport *import = wyrm_picture_fit (cut, &self->tried, progress, error);

  if (import == NULL && error != NULL && (*error)->domain == WYRM_ERROR)
    g_prefix_error (error, "%s: ", self->images->path);
  return import;
}

/* Fits the sample. Gives NULL and no error if it must be exact and plainly cannot be. */
static WyrmImport *
fit_sample (Search *self, bool must_be_exact, GError **error)
{
  WyrmProgress quiet = { .cancellable =
                             self->progress != NULL ? self->progress->cancellable : NULL };

  if (self->sample == NULL)
    self->sample =
        wyrm_cut_new (self->images, &self->tried,
                      self->which == WYRM_CUT_ALL ? WYRM_CUT_SAMPLE : self->which, &quiet, error);
  if (self->sample == NULL || (must_be_exact && !may_be_exact (self->sample, &self->tried)))
    return NULL;
  return fit (self, self->sample, &quiet, error);
}

/* Likewise for all the frames. The size is checked first, since fitting can take minutes. */
static WyrmImport *
fit_all (Search *self, const WyrmImport *trial, bool must_be_exact, GError **error)
{
  if (self->cut == NULL)
    self->cut = wyrm_cut_new (self->images, &self->tried, self->which, self->progress, error);
  if (self->cut == NULL || (must_be_exact && !may_be_exact (self->cut, &self->tried)))
    return NULL;
  if (wyrm_picture_check_size (trial, self->cut->pictures->len, error))
    return fit (self, self->cut, self->progress, error);
  g_prefix_error (error, "%s: ", self->images->path);
  return NULL;
}

/* Adds a frame that lost cells to the sample, so that the next candidates fail on it quickly. */
static void
add_hard_frame (Search *self, const WyrmSprite *sprite)
{
  guint hard = 0;

  while (hard + 1 < sprite->frames->len && wyrm_sprite_frame (sprite, hard)->sketch == NULL)
    hard++;
  g_ptr_array_add (self->sample->pictures, g_bytes_ref (self->cut->pictures->pdata[hard]));
  memcpy (self->sample->counts, self->cut->counts, sizeof self->cut->counts);
}

/* The first candidate that shows every cell. One that passes a limit is passed over. */
static WyrmImport *
find_exact (Search *self, const GArray *candidates, GError **error)
{
  for (guint i = 0; i < candidates->len; i++) {
    g_autoptr (GError) failure = NULL;

    take_candidate (self, &g_array_index (candidates, WyrmCandidate, i));

    g_autoptr (WyrmImport) trial = fit_sample (self, true, &failure);
    g_autoptr (WyrmImport) import =
        trial != NULL && trial->n_lost == 0 ? fit_all (self, trial, true, &failure) : NULL;

    if (import != NULL && import->n_lost == 0)
      return g_steal_pointer (&import);
    if (import != NULL)
      add_hard_frame (self, wyrm_document_sprite (import->document, 0));
    if (failure != NULL && failure->domain != WYRM_ERROR) {
      g_propagate_error (error, g_steal_pointer (&failure));
      break;
    }
  }
  return NULL;
}

/* The first of the candidates that lose the fewest cells of the sample. */
static WyrmImport *
find_best (Search *self, const GArray *candidates, GError **error)
{
  g_autoptr (WyrmImport) best = NULL;
  guint best_index = 0;

  for (guint i = 0; i < candidates->len; i++) {
    take_candidate (self, &g_array_index (candidates, WyrmCandidate, i));

    g_autoptr (WyrmImport) trial = fit_sample (self, false, error);

    if (trial == NULL)
      return NULL;
    if (best == NULL || trial->n_lost < best->n_lost) {
      g_clear_pointer (&best, wyrm_import_free);
      best = g_steal_pointer (&trial);
      best_index = i;
    }
  }
  if (best == NULL) {
    wyrm_fail (error, WYRM_ERROR_IMPOSSIBLE,
               _ ("%s: no sprite has those rules with that pixel width and those players. Copies "
                  "need single width, and player=1 needs one player."),
               self->images->path);
    return NULL;
  }
  take_candidate (self, &g_array_index (candidates, WyrmCandidate, best_index));
  return fit_all (self, best, false, error);
}

static void
explain_sprite (const Search *self)
{
  const WyrmPictureOptions *chosen = &self->tried;
  const WyrmKind kind = chosen->target.kind;
  const WyrmCandidate usual = wyrm_candidate_usual (&self->asked);
  g_autofree char *rules = wyrm_rules_to_string (&chosen->target.rules, kind);

  if (kind == WYRM_KIND_PLAYERS && chosen->n_players == usual.n_players &&
      chosen->pixel_width == usual.pixel_width && chosen->free_widths == usual.free_widths &&
      memcmp (&chosen->target.rules, &usual.rules, sizeof usual.rules) == 0)
    return;
  if (kind == WYRM_KIND_PLAYERS)
    wyrm_note (self->notes,
               ngettext ("Chose %d player with a pixel width of %d, and the rules %s.",
                         "Chose %d players with a pixel width of %d, and the rules %s.",
                         chosen->n_players),
               chosen->n_players, chosen->pixel_width, rules);
  else
    wyrm_note (self->notes,
               kind == WYRM_KIND_WIDE ? _ ("Chose a 48-pixel picture with the rules %s.")
                                      : _ ("Chose a playfield with the rules %s."),
               rules);
  if (!self->asked.target.has_kind && !self->asked.target.given_rules)
    wyrm_note (self->notes, _ ("--players %d --width %d undoes that choice."), usual.n_players,
               usual.pixel_width);
}

static void
explain (const Search *self)
{
  const WyrmPictureOptions *chosen = &self->tried;
  const bool is_scaled = self->asked.scale_x == 0 &&
                         (chosen->scale_x != 1 || chosen->scale_y * chosen->row_scanlines < 0.999);

  if (self->asked.key_color != chosen->key_color && chosen->key_color == WYRM_KEY_COLOR_GIVEN)
    wyrm_note (self->notes, _ ("Nothing is transparent, so #%06X was taken as the background."),
               chosen->key_color_rgb);
  if (self->asked.key_color != chosen->key_color && chosen->key_color == WYRM_KEY_COLOR_GIVEN &&
      chosen->is_for_script)
    wyrm_note (self->notes, _ ("--background none keeps that colour."));
  if (is_scaled)
    wyrm_note (self->notes, _ ("Scaled each frame from %d×%d pixels to %d×%d."), self->size.width,
               self->size.height, self->cut->width, self->cut->height);
  if (is_scaled && chosen->is_for_script)
    wyrm_note (self->notes, _ ("--scale 1 keeps the picture's own size."));
  if (chosen->is_for_script)
    explain_sprite (self);
}

static WyrmImport *
search (Search *self, GError **error)
{
  const WyrmPictureOptions *asked = &self->asked;
  const WyrmCandidate usual = wyrm_candidate_usual (asked);
  g_autoptr (GArray) exact = wyrm_candidates_exact (asked, self->size);
  g_autoptr (GArray) lossy = wyrm_candidates_lossy (asked, self->size);
  g_autoptr (GError) failure = NULL;

  if (asked->is_for_script && !asked->target.has_kind && !asked->target.given_rules)
    g_array_prepend_val (exact, usual);

  WyrmImport *import = find_exact (self, exact, &failure);

  if (failure == NULL)
    return import != NULL ? import : find_best (self, lossy, error);
  g_propagate_error (error, g_steal_pointer (&failure));
  return NULL;
}

static void
copy_notes (GPtrArray *to, const GPtrArray *from)
{
  for (guint i = 0; i < from->len; i++)
    wyrm_note (to, "%s", (char *) from->pdata[i]);
}

static gboolean
finish (Search *self, WyrmImport *import, WyrmPictureChoices *choices, GError **error)
{
  WyrmSprite *sprite = wyrm_document_sprite (import->document, 0);

  g_free (sprite->name);
  sprite->name = wyrm_path_stem (self->images->path);
  if (self->which != WYRM_CUT_ALL) {
    wyrm_clip_add_step (wyrm_sprite_add_clip (sprite, sprite->name),
                        wyrm_sprite_frame (sprite, 0)->id, WYRM_DEFAULT_HOLD);
    return TRUE;
  }

  g_autoptr (WyrmQuantizer) quantizer = wyrm_quantizer_new (&self->tried);

  explain (self);
  copy_notes (import->notes, self->notes);
  copy_notes (import->notes, self->cut->notes);

  const WyrmColorMatches colors =
      wyrm_quantizer_list (quantizer, self->images, self->grid.crop, import->notes);

  if (choices != NULL)
    *choices = (WyrmPictureChoices){ self->tried, colors };
  return wyrm_image_clips_add (self->cut->timeline, self->images, sprite, import->notes, error);
}

static WyrmImport *
import_frames (const WyrmImageSequence *images, const WyrmPictureOptions *options, int which,
               WyrmPictureChoices *choices, WyrmProgress *progress, GError **error)
{
  g_autoptr (GPtrArray) notes = g_ptr_array_new_with_free_func (g_free);
  Search self = { images, *options, progress, which, .notes = notes };

  if (!wyrm_progress_step (progress, 0, 1, error) ||
      !wyrm_grid_init (&self.grid, images, options, error))
    return NULL;
  if (options->row_scanlines > wyrm_kinds[options->target.kind].max_row_scanlines ||
      options->n_fields > wyrm_kinds[options->target.kind].max_fields) {
    wyrm_fail (error, WYRM_ERROR_IMPOSSIBLE,
               _ ("%s: the kind “%s” has at most %d scanlines a row and %d fields"), images->path,
               wyrm_kind_ids[options->target.kind],
               wyrm_kinds[options->target.kind].max_row_scanlines,
               wyrm_kinds[options->target.kind].max_fields);
    return NULL;
  }

  g_autoptr (WyrmImageSequence) screens =
      options->scale_x == 0 ? wyrm_undo_snapshot (images, &self.asked) : NULL;

  copy_notes (notes, images->notes);
  if (screens != NULL) {
    self.images = screens;
    wyrm_note (notes,
               _ ("This is a snapshot from Stella, so %d×%d pixels were read as %d clocks by %d "
                  "scanlines."),
               images->width, images->height, screens->width, screens->height);
  }
  if (!measure (&self, error))
    return NULL;
  if (screens != NULL)
    self.size.block_width = self.size.block_height = 1;
  self.edge = wyrm_edge_survey (self.images, self.grid.crop);

  g_autoptr (WyrmImport) import = search (&self, error);
  const bool is_done = import != NULL && finish (&self, import, choices, error);

  /* The choices are in the pixels of the picture that was given. */
  if (is_done && choices != NULL && screens != NULL) {
    choices->options.crop = options->crop;
    choices->options.frame_width = options->frame_width;
    choices->options.frame_height = options->frame_height;
    choices->options.gap_x = options->gap_x;
    choices->options.gap_y = options->gap_y;
    choices->options.scale_x = choices->options.scale_y = 0;
  }
  g_clear_pointer (&self.sample, wyrm_cut_free);
  g_clear_pointer (&self.cut, wyrm_cut_free);
  return is_done ? g_steal_pointer (&import) : NULL;
}

WyrmImport *
wyrm_import_picture (const WyrmImageSequence *images, const WyrmPictureOptions *options,
                     WyrmPictureChoices *choices, WyrmProgress *progress, GError **error)
{
  return import_frames (images, options, WYRM_CUT_ALL, choices, progress, error);
}

WyrmImport *
wyrm_import_picture_frame (const WyrmImageSequence *images, const WyrmPictureOptions *options,
                           int index, WyrmProgress *progress, GError **error)
{
  g_return_val_if_fail (index >= 0, NULL);

  return import_frames (images, options, index, NULL, progress, error);
}

char *
wyrm_picture_summary (const WyrmImport *import)
{
  const WyrmSprite *sprite = wyrm_document_sprite (import->document, 0);
  const guint n = sprite->frames->len;

  return g_strdup_printf (ngettext ("%u frame of %d×%d; cells lost: %lu of %lu",
                                    "%u frames of %d×%d; cells lost: %lu of %lu", n),
                          n, sprite->shape.width, sprite->shape.height, (gulong) import->n_lost,
                          (gulong) import->n_cells);
}
