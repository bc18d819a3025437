#include "app/game/wyrm-game-private.h"

#include "app/game/watch/wyrm-seen-sprite.h"
#include "app/workspace/wyrm-transaction.h"

#include <glib/gi18n.h>

void
wyrm_game_use_survey (WyrmGame *self, WyrmSurvey *survey, WyrmTv tv)
{
  if (survey == NULL) {
    survey = g_new0 (WyrmSurvey, 1);
    survey->tv = tv;
    survey->gallery = wyrm_gallery_new (self->build);
    survey->notes = g_ptr_array_new_with_free_func (g_free);
  }
  g_clear_pointer (&self->survey, wyrm_survey_free);
  self->survey = survey;
  wyrm_game_emit_finds_changed (self);
}

static gboolean
announce (gpointer data)
{
  WyrmGame *self = data;

  self->news_timer = 0;
  if (self->survey->gallery != NULL)
    g_clear_pointer (&self->survey->finds, g_ptr_array_unref);
  wyrm_game_emit_finds_changed (self);
  return G_SOURCE_REMOVE;
}

static void
watch (WyrmGame *self)
{
  const WyrmConsole *console = wyrm_preview_get_console (self->preview);

  if (wyrm_gallery_watch (self->survey->gallery, console, wyrm_preview_get_trace (self->preview)) &&
      self->news_timer == 0)
    self->news_timer = g_timeout_add_seconds (1, announce, self);
}

/* A frame that is shown again is not news. */
void
wyrm_game_watch_frame (WyrmGame *self)
{
  const WyrmConsole *console = wyrm_preview_get_console (self->preview);

  if (!self->is_running || self->survey->gallery == NULL)
    return;
  if (console->frame.number == self->watched + 1 && wyrm_preview_get_rate (self->preview) > 0)
    watch (self);
  self->watched = console->frame.number;
}

GPtrArray *
wyrm_game_get_finds (WyrmGame *self)
{
  WyrmSurvey *survey = self->survey;

  if (survey->finds == NULL)
    survey->finds = self->build != NULL
                        ? wyrm_gallery_list (survey->gallery, self->build, survey->tv)
                        : g_ptr_array_new ();
  return survey->finds;
}

const GPtrArray *
wyrm_game_get_notes (WyrmGame *self)
{
  return self->survey->notes;
}

static bool
has_table_at (const WyrmLink *link, const WyrmBuild *build, WyrmLinkPart part, int at)
{
  for (int i = 0; i < link->n_tables; i++) {
    if (link->tables[i].part == part && wyrm_link_locate (link, &link->tables[i], build) == at)
      return true;
  }
  return false;
}

/* 0 if two links have no picture in common, 2 if they have a colour as well, and otherwise 1. */
static int
likeness (const WyrmLink *link, const WyrmLink *other, const WyrmBuild *build)
{
  bool shares[WYRM_N_PARTS] = { false }, has_colors = false;

  for (int i = 0; other != NULL && i < link->n_tables; i++) {
    const WyrmLinkPart part = link->tables[i].part;
    const int at = shares[part] ? -1 : wyrm_link_locate (link, &link->tables[i], build);

    has_colors |= at >= 0 && part == WYRM_PART_COLOR;
    shares[part] |= at >= 0 && has_table_at (other, build, part, at);
  }
  return !shares[WYRM_PART_BITS] ? 0 : 1 + (shares[WYRM_PART_COLOR] || !has_colors);
}

const WyrmSprite *
wyrm_game_find_linked (WyrmGame *self, const WyrmFind *find)
{
  const WyrmDocument *document = wyrm_editor_get_document (self->editor);
  const WyrmSprite *found = wyrm_find_sprite (find);

  for (guint i = 0; self->build != NULL && i < document->sprites->len; i++) {
    const WyrmSprite *sprite = wyrm_document_sprite (document, i);
    const int alike = likeness (found->link, sprite->link, self->build);

    if (alike == 2 || wyrm_link_equal (found->link, sprite->link) ||
        (alike == 1 && sprite->rules.player == found->rules.player &&
         g_str_equal (sprite->name, found->name)))
      return sprite;
  }
  return NULL;
}

static bool
is_untouched (const WyrmDocument *document)
{
  const WyrmSprite *sprite = wyrm_document_sprite (document, 0);
  const WyrmFrame *frame = wyrm_sprite_frame (sprite, 0);

  for (int i = 0; i < wyrm_frame_n_rows (frame); i++) {
    if (frame->rows[i].bits != 0)
      return false;
  }
  return document->sprites->len == 1 && sprite->frames->len == 1 && document->scenes->len == 0 &&
         sprite->link == NULL && frame->sketch == NULL && sprite->underlay.picture == NULL;
}

/* The ink is the sprite's own, so that the first stroke changes no colour. */
static WyrmCursor
cursor_on (const WyrmSprite *sprite)
{
  const WyrmClip *clip = wyrm_sprite_clip (sprite, 0);
  const WyrmFrame *frame = wyrm_sprite_find_frame (sprite, wyrm_clip_step (clip, 0)->frame);
  const WyrmSwatchId swatch = frame->rows[frame->shape.height / 2].swatch;

  return (WyrmCursor){ .sprite = sprite->id, .clip = clip->id, .ink = wyrm_cell (swatch, swatch) };
}

gboolean
wyrm_game_take (WyrmGame *self, const WyrmFind *find, GError **error)
{
  const WyrmSprite *linked = wyrm_game_find_linked (self, find);

  if (linked != NULL) {
    wyrm_editor_set_cursor (self->editor, cursor_on (linked));
    return TRUE;
  }

  WyrmTransaction edit =
      wyrm_transaction_begin_for_editor (self->editor, _ ("Take Sprite from Game"));

  if (is_untouched (edit.document)) {
    g_ptr_array_set_size (edit.document->sprites, 0);
    g_ptr_array_set_size (edit.document->swatches, 0);
    edit.document->tv = find->import->document->tv;
  }

  const WyrmId id = wyrm_import_merge (find->import, edit.document, &edit.error);

  if (id != 0)
    edit.cursor = cursor_on (wyrm_document_find_sprite (edit.document, id));
  return wyrm_transaction_try_finish (&edit, error);
}

gboolean
wyrm_game_take_at (WyrmGame *self, int x, int row, GError **error)
{
  if (!self->is_running || self->survey->gallery == NULL || x < 0 || x >= WYRM_VIDEO_WIDTH ||
      row < 0 || row >= WYRM_VIDEO_MAX_ROWS)
    return wyrm_fail (error, WYRM_ERROR_NOT_FOUND, _ ("No sprite is drawn there."));

  const int object = wyrm_preview_get_trace (self->preview)->drawn_by[row * WYRM_VIDEO_WIDTH + x];

  if (object >= WYRM_TIA_M0 && object <= WYRM_TIA_BALL)
    return wyrm_fail (error, WYRM_ERROR_NOT_FOUND,
                      _ ("That is a missile or the ball, which has no pixels to edit."));

  /* A paused game may have been rewound to a frame that the gallery has forgotten. */
  watch (self);

  const int picked = wyrm_gallery_pick (self->survey->gallery, x, row);

  g_clear_handle_id (&self->news_timer, g_source_remove);
  announce (self);

  g_autoptr (GPtrArray) finds = g_ptr_array_ref (wyrm_game_get_finds (self));

  for (guint i = 0; picked >= 0 && i < finds->len; i++) {
    if (wyrm_find_shows (finds->pdata[i], picked))
      return wyrm_game_take (self, finds->pdata[i], error);
  }
  return wyrm_fail (
      error, WYRM_ERROR_NOT_FOUND, "%s",
      object == WYRM_TIA_PLAYFIELD ? _ ("The game does not read this part of the playfield from a "
                                        "table, so it cannot be edited.")
      : object <= WYRM_TIA_P1      ? _ ("The game draws its own code there, which is not art.")
                                   : _ ("No sprite is drawn there."));
}

GArray *
wyrm_game_list_sharers (WyrmGame *self)
{
  const WyrmDocument *document = wyrm_editor_get_document (self->editor);
  const WyrmSprite *sprite = wyrm_editor_get_sprite (self->editor);
  const WyrmId frame = wyrm_editor_get_frame (self->editor)->id;
  GArray *sharers = g_array_new (FALSE, FALSE, sizeof (WyrmSharer));

  if (self->build == NULL || sprite->link == NULL)
    return sharers;

  const GPtrArray *finds = wyrm_game_get_finds (self);

  for (guint i = 0; i < document->sprites->len; i++)
    wyrm_link_list_sharers (sprite, frame, wyrm_document_sprite (document, i), self->build,
                            sharers);
  for (guint i = 0; i < finds->len; i++) {
    const guint n = sharers->len;

    wyrm_link_list_sharers (sprite, frame, wyrm_find_sprite (finds->pdata[i]), self->build,
                            sharers);
    if (sharers->len > n && wyrm_game_find_linked (self, finds->pdata[i]) != NULL)
      g_array_set_size (sharers, n);
  }
  return sharers;
}

GPtrArray *
wyrm_game_list_locks (WyrmGame *self)
{
  GPtrArray *notes = g_ptr_array_new_with_free_func (g_free);

  wyrm_link_explain_locks (wyrm_editor_get_sprite (self->editor), notes);
  return notes;
}
