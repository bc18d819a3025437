#include "app/preview/wyrm-preview-private.h"

#include "app/preview/wyrm-rom-loader.h"
#include "export/scene-rom/wyrm-scene-rom.h"
#include "model/wyrm-io.h"
#include "tv/wyrm-phosphor.h"

#include <glib/gi18n.h>

enum { WARM_UP_FRAMES = 3, TAP_FRAMES = 3 };
enum { SIGNAL_FRAME, SIGNAL_LINKED, SIGNAL_CHANGED, N_SIGNALS };

static guint signals[N_SIGNALS];

G_DEFINE_FINAL_TYPE (WyrmPreview, wyrm_preview, G_TYPE_OBJECT)

static bool *
phosphor_setting (WyrmPreview *self)
{
  return &self->phosphor[self->cartridge != NULL ||
                         wyrm_editor_get_sprite (self->editor)->shape.n_fields > 1];
}

void
wyrm_preview_emit_frame (WyrmPreview *self, gboolean fresh)
{
  g_signal_emit (self, signals[SIGNAL_FRAME], 0,
                 !fresh && *phosphor_setting (self) ? WYRM_BLEND_PHOSPHOR : WYRM_BLEND_RAW);
}

void
wyrm_preview_emit_linked (WyrmPreview *self)
{
  g_signal_emit (self, signals[SIGNAL_LINKED], 0);
  g_signal_emit (self, signals[SIGNAL_CHANGED], 0);
}

static void
eject (WyrmPreview *self)
{
  g_clear_pointer (&self->rom, wyrm_rom_free);
  g_clear_pointer (&self->cartridge, g_bytes_unref);
  g_clear_error (&self->problem);
  self->shown_sprite = 0;
}

/* Takes a ROM that is known to load, and runs it up to its first picture. */
static void
insert (WyrmPreview *self, GBytes *cartridge, WyrmTv tv)
{
  const WyrmConsoleOptions options = wyrm_rom_loader_options (
      tv, self->file_name ? WYRM_CART_AUTO : wyrm_rom_loader_own_cart (cartridge));
  gsize size;
  const uint8_t *bytes = g_bytes_get_data (cartridge, &size);

  eject (self);
  self->cartridge = cartridge;
  self->tv = tv;
  wyrm_console_load (wyrm_rewind_console (self->rewind), bytes, size, &options);
  wyrm_rewind_forget (self->rewind);
  for (int frame = 0; frame < WARM_UP_FRAMES; frame++)
    wyrm_rewind_run (self->rewind, self->switches, NULL);
  wyrm_preview_emit_linked (self);
  wyrm_preview_show_again (self);
}

/* Full-speed flicker starts only when the user asks for it. */
static void
wait_if_flickering (WyrmPreview *self, bool flickers)
{
  if (self->waiting || !self->paused)
    self->paused = self->waiting = flickers && !self->flicker_wanted;
}

static void
follow_scene (WyrmPreview *self)
{
  const WyrmDocument *document = wyrm_editor_get_document (self->editor);
  const WyrmExportOptions options = { .format = WYRM_FORMAT_ROM,
                                      .tv = document->tv,
                                      .scene = self->cursor.scene };
  GError *problem = NULL;
  g_autoptr (WyrmSceneRom) rom = wyrm_scene_rom_export (document, &options, &problem);

  wait_if_flickering (self, rom != NULL && rom->flickers);
  if (rom == NULL) {
    eject (self);
    self->tv = document->tv;
    self->problem = problem;
    wyrm_preview_emit_linked (self);
  } else if (self->cartridge == NULL || self->tv != document->tv ||
             !g_bytes_equal (rom->bytes, self->cartridge)) {
    insert (self, g_bytes_ref (rom->bytes), document->tv);
  }
}

static void
follow (WyrmPreview *self, gboolean edited)
{
  self->cursor = *wyrm_editor_get_cursor (self->editor);
  if (self->cursor.scene != 0) {
    follow_scene (self);
  } else {
    g_clear_pointer (&self->cartridge, g_bytes_unref);
    wait_if_flickering (self, false);
    wyrm_preview_sprite_follow (self, edited);
  }
}

static void
editor_changed (WyrmPreview *self, guint changes)
{
  const WyrmCursor *now = wyrm_editor_get_cursor (self->editor);
  const WyrmCursor *then = &self->cursor;
  const gboolean moved = now->sprite != then->sprite || now->scene != then->scene ||
                         now->clip != then->clip || now->step != then->step ||
                         now->field != then->field;

  if (self->file_name == NULL && (moved || changes & WYRM_CHANGE_DOCUMENT))
    follow (self, (changes & WYRM_CHANGE_DOCUMENT) != 0);
  if (changes & WYRM_CHANGE_PALETTE)
    wyrm_preview_show_again (self);
}

static void
wyrm_preview_finalize (GObject *object)
{
  WyrmPreview *self = WYRM_PREVIEW (object);

  eject (self);
  wyrm_rewind_free (self->rewind);
  g_free (self->trace);
  g_free (self->file_name);
  g_object_unref (self->editor);

  G_OBJECT_CLASS (wyrm_preview_parent_class)->finalize (object);
}

static void
wyrm_preview_class_init (WyrmPreviewClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = wyrm_preview_finalize;

  signals[SIGNAL_FRAME] = g_signal_new ("frame", WYRM_TYPE_PREVIEW, G_SIGNAL_RUN_LAST, 0, NULL,
                                        NULL, NULL, G_TYPE_NONE, 1, G_TYPE_INT);
  signals[SIGNAL_LINKED] = g_signal_new ("linked", WYRM_TYPE_PREVIEW, G_SIGNAL_RUN_LAST, 0, NULL,
                                         NULL, NULL, G_TYPE_NONE, 0);
  signals[SIGNAL_CHANGED] = g_signal_new ("changed", WYRM_TYPE_PREVIEW, G_SIGNAL_RUN_LAST, 0, NULL,
                                          NULL, NULL, G_TYPE_NONE, 0);
}

static void
wyrm_preview_init (WyrmPreview *self)
{
  self->rewind = wyrm_rewind_new ();
  self->phosphor[TRUE] = true;
}

static WyrmPreview *
attach (WyrmPreview *self, WyrmEditor *editor)
{
  self->editor = g_object_ref (editor);
  g_signal_connect_object (editor, "changed", G_CALLBACK (editor_changed), self, G_CONNECT_SWAPPED);
  follow (self, TRUE);
  return self;
}

WyrmPreview *
wyrm_preview_new (WyrmEditor *editor)
{
  g_return_val_if_fail (WYRM_IS_EDITOR (editor), NULL);

  return attach (g_object_new (WYRM_TYPE_PREVIEW, NULL), editor);
}

WyrmPreview *
wyrm_preview_new_tracing (WyrmPreview *other)
{
  WyrmPreview *self = g_object_new (WYRM_TYPE_PREVIEW, NULL);

  self->trace = g_new0 (WyrmTrace, 1);
  self->tv = other->tv;
  self->paused = other->paused;
  self->waiting = other->waiting;
  self->flicker_wanted = other->flicker_wanted;
  self->slow = other->slow;
  self->phosphor[FALSE] = other->phosphor[FALSE];
  self->phosphor[TRUE] = other->phosphor[TRUE];
  self->switches = other->switches;
  self->shown = other->shown;
  self->shown_sprite = other->shown_sprite;
  return attach (self, other->editor);
}

WyrmEditor *
wyrm_preview_get_editor (WyrmPreview *self)
{
  return self->editor;
}

gboolean
wyrm_preview_open (WyrmPreview *self, const char *path, GError **error)
{
  g_autofree char *name = g_filename_display_basename (path);
  g_autoptr (GBytes) rom = wyrm_io_read (path, error);
  WyrmTv tv;

  if (rom == NULL || !wyrm_rom_loader_probe (rom, name, &tv, error))
    return FALSE;
  g_free (self->file_name);
  self->file_name = g_steal_pointer (&name);
  self->paused = self->waiting = false;
  self->phosphor[TRUE] = true;
  insert (self, g_steal_pointer (&rom), tv);
  return TRUE;
}

void
wyrm_preview_close (WyrmPreview *self)
{
  g_clear_pointer (&self->file_name, g_free);
  eject (self);
  follow (self, TRUE);
}

const char *
wyrm_preview_get_file_name (WyrmPreview *self)
{
  return self->file_name;
}

const WyrmRom *
wyrm_preview_get_rom (WyrmPreview *self, const GError **problem)
{
  if (problem != NULL)
    *problem = self->rom ? self->rom->shortfall : self->problem;
  return self->rom;
}

const WyrmConsole *
wyrm_preview_get_console (WyrmPreview *self)
{
  return self->rom || self->cartridge ? wyrm_rewind_console (self->rewind) : NULL;
}

const WyrmTrace *
wyrm_preview_get_trace (WyrmPreview *self)
{
  return wyrm_preview_get_console (self) ? self->trace : NULL;
}

WyrmPreviewSettings
wyrm_preview_get_settings (WyrmPreview *self)
{
  return (WyrmPreviewSettings){ self->tv, self->paused, self->slow, *phosphor_setting (self),
                                self->switches };
}

static void
set_tv (WyrmPreview *self, WyrmTv tv)
{
  if (self->file_name != NULL) {
    insert (self, g_bytes_ref (self->cartridge), tv);
  } else {
    wyrm_editor_begin (self->editor, _ ("Change TV Standard"))->tv = tv;
    wyrm_editor_commit (self->editor);
  }
}

void
wyrm_preview_set_settings (WyrmPreview *self, WyrmPreviewSettings settings)
{
  const gboolean pausing = settings.paused && !self->paused;

  if (self->paused && !settings.paused && self->cartridge != NULL) {
    self->waiting = false;
    self->flicker_wanted = true;
  }
  self->paused = settings.paused;
  self->slow = settings.slow;
  self->switches = settings.switches;
  self->unseen = 0;
  *phosphor_setting (self) = settings.phosphor;

  if (settings.tv != self->tv)
    set_tv (self, settings.tv);
  else if (pausing && self->rom != NULL)
    follow (self, FALSE);
  else
    wyrm_preview_show_again (self);
  g_signal_emit (self, signals[SIGNAL_CHANGED], 0);
}

gboolean
wyrm_preview_is_waiting (WyrmPreview *self)
{
  return self->waiting;
}

double
wyrm_preview_get_rate (WyrmPreview *self)
{
  const WyrmConsole *console = wyrm_preview_get_console (self);

  if (self->paused || console == NULL || console->jammed)
    return 0;
  return wyrm_tv_info (self->tv)->rate / (self->slow ? WYRM_PREVIEW_SLOWDOWN : 1);
}

/* A jam stays on show, and stepping back leads out of it. */
static void
report_jam (WyrmPreview *self)
{
  const WyrmConsole *console = wyrm_rewind_console (self->rewind);

  if (console->jammed == (self->problem != NULL))
    return;
  g_clear_error (&self->problem);
  wyrm_rom_loader_check_running (console, self->file_name ? self->file_name : _ ("The scene's ROM"),
                                 &self->problem);
  wyrm_preview_emit_linked (self);
}

void
wyrm_preview_run (WyrmPreview *self, int n_frames)
{
  for (int frame = 0; frame < n_frames; frame++) {
    const uint32_t inputs = self->switches | self->held | self->unseen;

    self->unseen = 0;
    if (self->rom != NULL) {
      wyrm_preview_sprite_run (self, inputs);
    } else if (self->cartridge != NULL) {
      wyrm_rewind_run (self->rewind, inputs, self->trace);
      wyrm_preview_emit_frame (self, FALSE);
      report_jam (self);
    }
  }
}

void
wyrm_preview_show_again (WyrmPreview *self)
{
  const uint32_t inputs = wyrm_rewind_console (self->rewind)->inputs;

  if (self->rom != NULL) {
    wyrm_preview_sprite_show_again (self);
  } else if (self->cartridge != NULL) {
    /* The frame before comes first, to leave its afterglow. */
    const gboolean has_past = wyrm_rewind_go_back (self->rewind, 1, NULL);

    if (has_past) {
      wyrm_preview_emit_frame (self, TRUE);
      wyrm_rewind_run (self->rewind, inputs, self->trace);
    } else {
      wyrm_rewind_go_back (self->rewind, 0, self->trace);
    }
    wyrm_preview_emit_frame (self, !has_past);
    report_jam (self);
  }
}

void
wyrm_preview_step (WyrmPreview *self, gboolean forwards)
{
  if (!self->paused) {
    self->paused = true;
    g_signal_emit (self, signals[SIGNAL_CHANGED], 0);
  }

  if (forwards)
    wyrm_preview_run (self, 1);
  else if (self->rom != NULL)
    wyrm_preview_sprite_step_back (self);
  else if (self->cartridge != NULL && wyrm_rewind_go_back (self->rewind, 1, NULL))
    wyrm_preview_show_again (self);

  if (self->rom != NULL)
    wyrm_preview_sprite_lead_cursor (self);
}

void
wyrm_preview_hold (WyrmPreview *self, uint32_t inputs, gboolean held)
{
  if (held && self->waiting) {
    WyrmPreviewSettings settings = wyrm_preview_get_settings (self);

    settings.paused = false;
    wyrm_preview_set_settings (self, settings);
  }
  self->held = held ? self->held | inputs : self->held & ~inputs;
  if (held && !self->paused)
    self->unseen |= inputs;
}

void
wyrm_preview_tap (WyrmPreview *self, uint32_t input)
{
  wyrm_preview_hold (self, input, TRUE);
  wyrm_preview_run (self, TAP_FRAMES);
  wyrm_preview_hold (self, input, FALSE);
  wyrm_preview_run (self, 1);
  if (self->paused && self->rom != NULL)
    wyrm_preview_sprite_lead_cursor (self);
}
