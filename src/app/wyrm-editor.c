#include "app/wyrm-editor.h"

#include "edit/wyrm-history.h"
#include "model/wyrm-file-size.h"
#include "model/wyrm-file.h"
#include "solve/fit/wyrm-fit-sprite.h"

struct _WyrmEditor {
  GObject parent_instance;
  WyrmHistory *history;
  WyrmCursor cursor;
  gboolean fits_later;
  WyrmPalette palette;
  WyrmInks inks; /* derived from the document and the palette */
  WyrmSizeCache *sizes;

  /* The open gesture. */
  WyrmDocument *draft;
  WyrmDocument *shown; /* the draft as it was at the last update, or NULL */
  char *gesture_name;
  WyrmCursor cursor_at_begin;
  guint n_gestures;
};

enum { SIGNAL_CHANGED, SIGNAL_NOTICE, N_SIGNALS };

static guint signals[N_SIGNALS];

G_DEFINE_FINAL_TYPE (WyrmEditor, wyrm_editor, G_TYPE_OBJECT)

static void
announce (WyrmEditor *self, guint changes)
{
  const WyrmDocument *document = wyrm_editor_get_document (self);
  const WyrmCursor unsettled = self->cursor;

  wyrm_cursor_settle (&self->cursor, document);
  if (!wyrm_cursor_equal (&unsettled, &self->cursor))
    changes |= WYRM_CHANGE_CURSOR;
  wyrm_inks_init (&self->inks, document, &self->palette, document->tv);
  g_signal_emit (self, signals[SIGNAL_CHANGED], 0, changes);
}

static void
drop_draft (WyrmEditor *self)
{
  g_clear_pointer (&self->draft, wyrm_document_free);
  g_clear_pointer (&self->shown, wyrm_document_free);
  g_clear_pointer (&self->gesture_name, g_free);
}

static void
wyrm_editor_finalize (GObject *object)
{
  WyrmEditor *self = WYRM_EDITOR (object);

  drop_draft (self);
  wyrm_history_free (self->history);
  wyrm_size_cache_free (self->sizes);

  G_OBJECT_CLASS (wyrm_editor_parent_class)->finalize (object);
}

static void
wyrm_editor_class_init (WyrmEditorClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = wyrm_editor_finalize;

  signals[SIGNAL_CHANGED] = g_signal_new ("changed", WYRM_TYPE_EDITOR, G_SIGNAL_RUN_LAST, 0, NULL,
                                          NULL, NULL, G_TYPE_NONE, 1, G_TYPE_UINT);
  signals[SIGNAL_NOTICE] = g_signal_new ("notice", WYRM_TYPE_EDITOR, G_SIGNAL_RUN_LAST, 0, NULL,
                                         NULL, NULL, G_TYPE_NONE, 1, G_TYPE_STRING);
}

static void
wyrm_editor_init (WyrmEditor *self)
{
  self->palette = *wyrm_palette_default ();
  self->sizes = wyrm_size_cache_new ();
}

WyrmEditor *
wyrm_editor_new (WyrmDocument *document)
{
  WyrmEditor *self = g_object_new (WYRM_TYPE_EDITOR, NULL);

  wyrm_editor_reset (self, document);
  return self;
}

void
wyrm_editor_reset (WyrmEditor *self, WyrmDocument *document)
{
  drop_draft (self);
  g_clear_pointer (&self->history, wyrm_history_free);
  self->history = wyrm_history_new (document);
  self->cursor = (WyrmCursor){ .field = WYRM_ALL_FIELDS };
  if (document->scenes->len > 0)
    self->cursor.scene = wyrm_document_scene (document, 0)->id;
  announce (self, WYRM_CHANGE_DOCUMENT | WYRM_CHANGE_HISTORY | WYRM_CHANGE_CURSOR);
}

const WyrmDocument *
wyrm_editor_get_committed (WyrmEditor *self)
{
  return wyrm_history_current (self->history);
}

const WyrmDocument *
wyrm_editor_get_document (WyrmEditor *self)
{
  return self->draft ? self->draft : wyrm_history_current (self->history);
}

const WyrmCursor *
wyrm_editor_get_cursor (WyrmEditor *self)
{
  return &self->cursor;
}

void
wyrm_editor_set_cursor (WyrmEditor *self, WyrmCursor cursor)
{
  wyrm_cursor_settle (&cursor, wyrm_editor_get_document (self));
  if (wyrm_cursor_equal (&cursor, &self->cursor))
    return;
  self->cursor = cursor;
  announce (self, WYRM_CHANGE_CURSOR);
}

const WyrmSprite *
wyrm_editor_get_sprite (WyrmEditor *self)
{
  return wyrm_document_find_sprite (wyrm_editor_get_document (self), self->cursor.sprite);
}

const WyrmClip *
wyrm_editor_get_clip (WyrmEditor *self)
{
  return wyrm_sprite_find_clip (wyrm_editor_get_sprite (self), self->cursor.clip);
}

const WyrmStep *
wyrm_editor_get_step (WyrmEditor *self)
{
  return wyrm_clip_step (wyrm_editor_get_clip (self), self->cursor.step);
}

const WyrmFrame *
wyrm_editor_get_frame (WyrmEditor *self)
{
  return wyrm_sprite_find_frame (wyrm_editor_get_sprite (self), wyrm_editor_get_step (self)->frame);
}

const WyrmScene *
wyrm_editor_get_scene (WyrmEditor *self)
{
  return wyrm_document_find_scene (wyrm_editor_get_document (self), self->cursor.scene);
}

const WyrmPalette *
wyrm_editor_get_palette (WyrmEditor *self)
{
  return &self->palette;
}

void
wyrm_editor_set_palette (WyrmEditor *self, const WyrmPalette *palette)
{
  self->palette = *palette;
  announce (self, WYRM_CHANGE_PALETTE);
}

const WyrmInks *
wyrm_editor_get_inks (WyrmEditor *self)
{
  return &self->inks;
}

WyrmDocument *
wyrm_editor_begin (WyrmEditor *self, const char *name)
{
  wyrm_editor_commit (self);
  self->draft = wyrm_document_copy (wyrm_history_current (self->history));
  self->gesture_name = g_strdup (name);
  self->cursor_at_begin = self->cursor;
  self->n_gestures++;
  return self->draft;
}

void
wyrm_editor_update (WyrmEditor *self)
{
  g_clear_pointer (&self->shown, wyrm_document_free);
  self->shown = wyrm_document_copy (self->draft);
  announce (self, WYRM_CHANGE_DOCUMENT);
}

/* A file can grow past the limit just by being written in Wyrm's own way, and such a document may
 * still be made smaller. */
static bool
refuse_if_too_large (WyrmEditor *self)
{
  g_autoptr (GError) error = NULL;

  if (wyrm_document_check_size (self->draft, self->sizes, &error))
    return false;

  const gsize size = wyrm_document_file_size (self->draft, self->sizes);

  if (size <= wyrm_document_file_size (wyrm_history_current (self->history), self->sizes))
    return false;
  wyrm_editor_cancel (self);
  wyrm_editor_notice (self, error->message);
  return true;
}

void
wyrm_editor_commit_at (WyrmEditor *self, WyrmCursor cursor)
{
  if (self->draft == NULL || refuse_if_too_large (self))
    return;

  guint changes = WYRM_CHANGE_HISTORY;

  /* A stroke has shown its result already, and linking the preview again would double its cost. */
  if (self->shown == NULL || !wyrm_document_equal (self->draft, self->shown))
    changes |= WYRM_CHANGE_DOCUMENT;
  if (!wyrm_cursor_equal (&cursor, &self->cursor))
    changes |= WYRM_CHANGE_CURSOR;

  self->cursor = cursor;
  if (!wyrm_document_equal (self->draft, wyrm_history_current (self->history)))
    wyrm_history_push (self->history, g_steal_pointer (&self->draft), self->gesture_name,
                       self->cursor_at_begin, cursor);
  drop_draft (self);
  announce (self, changes);
}

void
wyrm_editor_commit (WyrmEditor *self)
{
  wyrm_editor_commit_at (self, self->cursor);
}

void
wyrm_editor_cancel (WyrmEditor *self)
{
  if (self->draft == NULL)
    return;
  drop_draft (self);
  announce (self, WYRM_CHANGE_DOCUMENT);
}

guint
wyrm_editor_get_gesture (WyrmEditor *self)
{
  return self->draft ? self->n_gestures : 0;
}

WyrmDocument *
wyrm_editor_get_draft (WyrmEditor *self)
{
  return self->draft;
}

gboolean
wyrm_editor_get_fits_later (WyrmEditor *self)
{
  return self->fits_later;
}

void
wyrm_editor_set_fits_later (WyrmEditor *self, gboolean fits_later)
{
  self->fits_later = fits_later;
}

void
wyrm_editor_collect_fits (WyrmEditor *self)
{
  const bool in_draft = self->draft != NULL && wyrm_fit_collect (self->draft);

  if (wyrm_fit_collect ((WyrmDocument *) wyrm_history_current (self->history)) || in_draft)
    announce (self, WYRM_CHANGE_DOCUMENT);
}

const char *
wyrm_editor_get_undo_name (WyrmEditor *self)
{
  return wyrm_history_undo_name (self->history);
}

const char *
wyrm_editor_get_redo_name (WyrmEditor *self)
{
  return wyrm_history_redo_name (self->history);
}

static void
move_in_history (WyrmEditor *self, bool (*move) (WyrmHistory *, WyrmCursor *))
{
  wyrm_editor_commit (self);
  if (move (self->history, &self->cursor))
    announce (self,
              WYRM_CHANGE_DOCUMENT | WYRM_CHANGE_HISTORY | WYRM_CHANGE_CURSOR | WYRM_CHANGE_UNDO);
}

void
wyrm_editor_undo (WyrmEditor *self)
{
  move_in_history (self, wyrm_history_undo);
}

void
wyrm_editor_redo (WyrmEditor *self)
{
  move_in_history (self, wyrm_history_redo);
}

gboolean
wyrm_editor_is_modified (WyrmEditor *self)
{
  return !wyrm_history_is_saved (self->history) ||
         (self->draft && !wyrm_document_equal (self->draft, wyrm_history_current (self->history)));
}

void
wyrm_editor_mark_saved (WyrmEditor *self, gboolean saved)
{
  wyrm_editor_commit (self);
  wyrm_editor_mark_place_saved (self, saved ? wyrm_editor_get_place (self) : 0);
}

guint
wyrm_editor_get_place (WyrmEditor *self)
{
  return wyrm_history_place (self->history);
}

void
wyrm_editor_mark_place_saved (WyrmEditor *self, guint place)
{
  wyrm_history_mark_saved (self->history, place);
  announce (self, WYRM_CHANGE_HISTORY);
}

void
wyrm_editor_notice (WyrmEditor *self, const char *text)
{
  g_signal_emit (self, signals[SIGNAL_NOTICE], 0, text);
}
