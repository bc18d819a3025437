/* The source for a sprite. Its test ROM's whole state is a WyrmRomState, so any moment can be shown
 * by writing it to RAM. */
#include "app/preview/wyrm-preview-private.h"

#include "app/preview/wyrm-rom-loader.h"

typedef struct {
  WyrmRom *rom;       /* or NULL, if it cannot be linked */
  WyrmRomState shown; /* by the last frame */
  int field;          /* of the console's picture, which may be the one before shown */
  WyrmId sprite;      /* the one that shown belongs to */
} SpriteSource;

static const WyrmSprite *
sprite_of (WyrmPreview *self)
{
  return wyrm_editor_get_sprite (self->editor);
}

/* Links and inserts a ROM that holds the step on show. Returns whether there is one. */
static gboolean
link_rom (WyrmPreview *self)
{
  SpriteSource *source = self->state;
  const WyrmDocument *document = wyrm_editor_get_document (self->editor);
  const WyrmSprite *sprite = sprite_of (self);
  const WyrmRomOptions options = { .tv = self->wanted_tv, .around = &source->shown.playhead };
  WyrmConsole *console = wyrm_rewind_console (self->rewind);
  const gboolean same_sprite = source->sprite == sprite->id;
  const gboolean running = source->rom != NULL && same_sprite && self->tv == self->wanted_tv;

  g_clear_error (&self->problem);
  g_clear_pointer (&source->rom, wyrm_rom_free);
  source->rom = wyrm_rom_link (document, sprite, &options, &self->problem);

  /* The middle of the screen is another row under another standard. */
  source->shown.y += (wyrm_tv_info (self->wanted_tv)->rows - wyrm_tv_info (self->tv)->rows) / 2;
  self->tv = self->wanted_tv;
  self->loaded = source->rom != NULL;
  if (!self->loaded)
    return FALSE;

  if (!same_sprite) {
    const WyrmPlayhead playhead = source->shown.playhead;

    source->shown = wyrm_rom_first_state (source->rom);
    source->shown.playhead = playhead;
    source->sprite = sprite->id;
  }

  gsize size;
  const uint8_t *bytes = g_bytes_get_data (source->rom->bytes, &size);
  const WyrmConsoleOptions console_options =
      wyrm_rom_loader_options (self->tv, wyrm_rom_loader_own_cart (source->rom->bytes));

  if (running) {
    wyrm_console_swap_rom (console, bytes, size, console_options.cart);
  } else {
    wyrm_console_load (console, bytes, size, &console_options);
    console->inputs = self->switches;
    wyrm_console_run_frame (console, NULL);
  }
  return TRUE;
}

/* If a sprite is too large for one cartridge, only the steps near the playhead are linked. */
static gboolean
cover_playhead (WyrmPreview *self)
{
  SpriteSource *source = self->state;

  if (wyrm_rom_covers (source->rom, &source->shown.playhead))
    return TRUE;

  if (link_rom (self))
    wyrm_rom_write_state (source->rom, &source->shown, wyrm_rewind_console (self->rewind)->ram);
  wyrm_preview_emit_linked (self);
  return source->rom != NULL;
}

static void
run (WyrmPreview *self, uint32_t inputs)
{
  SpriteSource *source = self->state;
  WyrmConsole *console = wyrm_rewind_console (self->rewind);

  source->shown = wyrm_rom_read_state (source->rom, console->ram);
  if (!cover_playhead (self))
    return;
  source->field = source->shown.field;
  console->inputs = inputs;
  wyrm_console_run_frame (console, self->trace);
  wyrm_preview_emit_frame (self, FALSE);
}

static void
show_again (WyrmPreview *self)
{
  SpriteSource *source = self->state;
  WyrmConsole *console = wyrm_rewind_console (self->rewind);
  const int n_fields = sprite_of (self)->shape.n_fields;

  if (!cover_playhead (self))
    return;
  source->shown.upside_down = self->switches & WYRM_INPUT_LEFT_A;
  console->inputs = self->switches | (self->paused ? 0 : self->held);

  /* The other field comes first, to leave its afterglow. */
  for (int earlier = n_fields - 1; earlier >= 0; earlier--) {
    WyrmRomState state = source->shown;

    source->field = state.field ^= earlier;
    wyrm_rom_write_state (source->rom, &state, console->ram);
    wyrm_console_run_frame (console, self->trace);
    wyrm_preview_emit_frame (self, earlier == n_fields - 1);
  }
}

static gboolean
is_on_step (const WyrmPlayhead *playhead, const WyrmClip *clip, int step)
{
  return playhead->clip == clip->id && playhead->position < wyrm_clip_length (clip) &&
         wyrm_clip_step_index (clip, playhead->position) == step;
}

/* Whether playing on from here would never show the step. */
static gboolean
has_passed (const WyrmPlayhead *playhead, const WyrmClip *clip, int step)
{
  const int last = wyrm_clip_length (clip) - 1;

  return playhead->clip != clip->id || playhead->position > last ||
         (clip->mode == WYRM_CLIP_ONCE && playhead->position == last && step != last);
}

/* Six digits that count up from one. */
static int
score_from (int digit)
{
  int score = 0;

  for (int i = 0; i < WYRM_SCORE_DIGITS; i++)
    score = score * WYRM_N_DIGITS + (digit + i) % WYRM_N_DIGITS;
  return score;
}

static void
follow (WyrmPreview *self, gboolean edited)
{
  SpriteSource *source = self->state;
  const WyrmCursor *cursor = wyrm_editor_get_cursor (self->editor);
  const WyrmClip *clip = wyrm_editor_get_clip (self->editor);
  const gboolean other_sprite = source->sprite != cursor->sprite;
  WyrmPlayhead *playhead = &source->shown.playhead;

  wyrm_preview_wait_if_flickering (self, false);
  if (self->paused && (other_sprite || !is_on_step (playhead, clip, cursor->step)))
    *playhead = (WyrmPlayhead){ .clip = clip->id, .position = cursor->step };
  else if (other_sprite || has_passed (playhead, clip, cursor->step))
    *playhead = (WyrmPlayhead){ .clip = clip->id };
  playhead->age =
      MIN (playhead->age,
           wyrm_step_hold (wyrm_playhead_step (playhead, sprite_of (self)), self->wanted_tv) - 1);

  if (edited || other_sprite || source->rom == NULL) {
    link_rom (self);
    wyrm_preview_emit_linked (self);
  }
  if (self->paused && cursor->field != WYRM_ALL_FIELDS && sprite_of (self)->shape.n_fields > 1)
    source->shown.field = cursor->field;
  if (self->paused)
    source->shown.score = score_from (
        wyrm_sprite_frame_index (sprite_of (self), wyrm_editor_get_frame (self->editor)->id));
  if (source->rom != NULL)
    show_again (self);
}

static void
step_back (WyrmPreview *self)
{
  SpriteSource *source = self->state;
  WyrmPlayhead *playhead = &source->shown.playhead;
  const int length = wyrm_clip_length (wyrm_sprite_find_clip (sprite_of (self), playhead->clip));

  source->shown.field ^= 1;
  if (--playhead->age < 0) {
    playhead->position = (playhead->position + length - 1) % length;
    playhead->age = wyrm_step_hold (wyrm_playhead_step (playhead, sprite_of (self)), self->tv) - 1;
  }
  show_again (self);
}

static void
lead_cursor (WyrmPreview *self)
{
  SpriteSource *source = self->state;
  const WyrmPlayhead *playhead = &source->shown.playhead;
  const WyrmSprite *sprite = sprite_of (self);

  self->cursor = *wyrm_editor_get_cursor (self->editor);
  self->cursor.clip = playhead->clip;
  self->cursor.step =
      wyrm_clip_step_index (wyrm_sprite_find_clip (sprite, playhead->clip), playhead->position);
  if (self->cursor.field != WYRM_ALL_FIELDS && sprite->shape.n_fields > 1)
    self->cursor.field = source->shown.field;
  wyrm_editor_set_cursor (self->editor, self->cursor);
}

static void
draw_art (WyrmPreview *self, uint8_t *screen)
{
  SpriteSource *source = self->state;
  WyrmRomState state = source->shown;

  state.field = source->field;
  wyrm_rom_draw_sprite (source->rom, wyrm_editor_get_document (self->editor), &state, screen);
}

static void
clear (gpointer state)
{
  g_clear_pointer (&((SpriteSource *) state)->rom, wyrm_rom_free);
}

static void
copy_position (gpointer state, gconstpointer other)
{
  *(SpriteSource *) state = *(const SpriteSource *) other;
  ((SpriteSource *) state)->rom = NULL;
}

const WyrmPreviewSource wyrm_sprite_source = {
  .state_size = sizeof (SpriteSource),
  .clear = clear,
  .run = run,
  .show_again = show_again,
  .step_back = step_back,
  .follow = follow,
  .lead_cursor = lead_cursor,
  .copy_position = copy_position,
  .draw_art = draw_art,
};

const WyrmRom *
wyrm_preview_get_rom (WyrmPreview *self, const GError **problem)
{
  const WyrmRom *rom =
      self->source == &wyrm_sprite_source ? ((SpriteSource *) self->state)->rom : NULL;

  if (problem != NULL)
    *problem = rom ? rom->shortfall : self->problem;
  return rom;
}

WyrmRect
wyrm_preview_get_sprite_box (WyrmPreview *self)
{
  const WyrmRom *rom = wyrm_preview_get_rom (self, NULL);
  const WyrmSprite *sprite = sprite_of (self);
  const WyrmShape shape = sprite->shape;
  WyrmPlacement at;

  if (rom == NULL)
    return (WyrmRect){ 0 };
  wyrm_rom_placement (rom, &((SpriteSource *) self->state)->shown, &at);

  const int left = at.flip_h ? shape.width - sprite->origin_x : sprite->origin_x;
  const int above = at.flip_v ? shape.height - sprite->origin_y : sprite->origin_y;
  const int width = shape.width * (wyrm_sprite_is_font (sprite) ? WYRM_SCORE_DIGITS : 1);

  return (WyrmRect){ at.x - left - (width - shape.width) / 2, at.y - above * sprite->row_scanlines,
                     width, shape.height * sprite->row_scanlines };
}
