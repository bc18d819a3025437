/* A test ROM's whole state is a WyrmRomState, so any moment can be shown by writing it to RAM. */
#include "app/preview/wyrm-preview-private.h"

#include "app/preview/wyrm-rom-loader.h"

static const WyrmSprite *
sprite_of (WyrmPreview *self)
{
  return wyrm_editor_get_sprite (self->editor);
}

/* Links around self->shown and inserts the ROM. Returns whether there is one. */
static gboolean
link_rom (WyrmPreview *self)
{
  const WyrmDocument *document = wyrm_editor_get_document (self->editor);
  const WyrmSprite *sprite = sprite_of (self);
  const WyrmRomOptions options = { .tv = document->tv, .around = &self->shown.playhead };
  WyrmConsole *console = wyrm_rewind_console (self->rewind);
  const gboolean same_sprite = self->shown_sprite == sprite->id;
  const gboolean running = self->rom != NULL && same_sprite && self->tv == document->tv;

  g_clear_error (&self->problem);
  g_clear_pointer (&self->rom, wyrm_rom_free);
  self->rom = wyrm_rom_link (document, sprite, &options, &self->problem);

  /* The middle of the screen is another row under another standard. */
  self->shown.y += (wyrm_tv_info (document->tv)->rows - wyrm_tv_info (self->tv)->rows) / 2;
  self->tv = document->tv;
  if (self->rom == NULL)
    return FALSE;

  if (!same_sprite) {
    const WyrmPlayhead playhead = self->shown.playhead;

    self->shown = wyrm_rom_first_state (self->rom);
    self->shown.playhead = playhead;
    self->shown_sprite = sprite->id;
  }

  gsize size;
  const uint8_t *bytes = g_bytes_get_data (self->rom->bytes, &size);
  const WyrmConsoleOptions power =
      wyrm_rom_loader_options (self->tv, wyrm_rom_loader_own_cart (self->rom->bytes));

  if (running) {
    wyrm_console_swap_rom (console, bytes, size, power.cart);
  } else {
    wyrm_console_load (console, bytes, size, &power);
    console->inputs = self->switches;
    wyrm_console_run_frame (console, NULL);
  }
  return TRUE;
}

/* A sprite that outgrows the cartridge is linked a stretch at a time. */
static gboolean
cover_playhead (WyrmPreview *self)
{
  if (wyrm_rom_covers (self->rom, &self->shown.playhead))
    return TRUE;

  if (link_rom (self))
    wyrm_rom_write_state (self->rom, &self->shown, wyrm_rewind_console (self->rewind)->ram);
  wyrm_preview_emit_linked (self);
  return self->rom != NULL;
}

void
wyrm_preview_sprite_run (WyrmPreview *self, uint32_t inputs)
{
  WyrmConsole *console = wyrm_rewind_console (self->rewind);

  self->shown = wyrm_rom_read_state (self->rom, console->ram);
  if (!cover_playhead (self))
    return;
  console->inputs = inputs;
  wyrm_console_run_frame (console, self->trace);
  wyrm_preview_emit_frame (self, FALSE);
}

void
wyrm_preview_sprite_show_again (WyrmPreview *self)
{
  WyrmConsole *console = wyrm_rewind_console (self->rewind);
  const int n_fields = sprite_of (self)->shape.n_fields;

  if (!cover_playhead (self))
    return;
  self->shown.upside_down = self->switches & WYRM_INPUT_LEFT_A;
  console->inputs = self->switches | (self->paused ? 0 : self->held);

  /* The other field comes first, to leave its afterglow. */
  for (int earlier = n_fields - 1; earlier >= 0; earlier--) {
    WyrmRomState state = self->shown;

    state.field ^= earlier;
    wyrm_rom_write_state (self->rom, &state, console->ram);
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

void
wyrm_preview_sprite_follow (WyrmPreview *self, gboolean edited)
{
  const WyrmCursor *cursor = wyrm_editor_get_cursor (self->editor);
  const WyrmClip *clip = wyrm_editor_get_clip (self->editor);
  const gboolean other_sprite = self->shown_sprite != cursor->sprite;
  WyrmPlayhead *playhead = &self->shown.playhead;

  if (self->paused && (other_sprite || !is_on_step (playhead, clip, cursor->step)))
    *playhead = (WyrmPlayhead){ .clip = clip->id, .position = cursor->step };
  else if (other_sprite || has_passed (playhead, clip, cursor->step))
    *playhead = (WyrmPlayhead){ .clip = clip->id };
  playhead->age =
      MIN (playhead->age, wyrm_step_hold (wyrm_playhead_step (playhead, sprite_of (self)),
                                          wyrm_editor_get_document (self->editor)->tv) -
                              1);

  if (edited || other_sprite || self->rom == NULL) {
    link_rom (self);
    wyrm_preview_emit_linked (self);
  }
  if (self->paused && cursor->field != WYRM_ALL_FIELDS && sprite_of (self)->shape.n_fields > 1)
    self->shown.field = cursor->field;
  if (self->rom != NULL)
    wyrm_preview_sprite_show_again (self);
}

void
wyrm_preview_sprite_step_back (WyrmPreview *self)
{
  WyrmPlayhead *playhead = &self->shown.playhead;
  const int length = wyrm_clip_length (wyrm_sprite_find_clip (sprite_of (self), playhead->clip));

  self->shown.field ^= 1;
  if (--playhead->age < 0) {
    playhead->position = (playhead->position + length - 1) % length;
    playhead->age = wyrm_step_hold (wyrm_playhead_step (playhead, sprite_of (self)), self->tv) - 1;
  }
  wyrm_preview_sprite_show_again (self);
}

void
wyrm_preview_sprite_lead_cursor (WyrmPreview *self)
{
  const WyrmPlayhead *playhead = &self->shown.playhead;
  const WyrmSprite *sprite = sprite_of (self);

  self->cursor = *wyrm_editor_get_cursor (self->editor);
  self->cursor.clip = playhead->clip;
  self->cursor.step =
      wyrm_clip_step_index (wyrm_sprite_find_clip (sprite, playhead->clip), playhead->position);
  if (self->cursor.field != WYRM_ALL_FIELDS && sprite->shape.n_fields > 1)
    self->cursor.field = self->shown.field;
  wyrm_editor_set_cursor (self->editor, self->cursor);
}
