/* The sources for a user's game and for a scene. The preview cannot interpret the RAM of either, so
 * it goes back in time by rewinding the console. */
#include "app/preview/wyrm-preview-private.h"

#include "app/preview/wyrm-rom-loader.h"
#include "export/scene-rom/wyrm-scene-rom.h"

#include <glib/gi18n.h>

enum { WARM_UP_FRAMES = 3 };

typedef struct {
  GBytes *rom;
  WyrmCartType type;
  char *name; /* for messages */
} Cartridge;

static void
clear (gpointer state)
{
  g_bytes_unref (((Cartridge *) state)->rom);
  g_free (((Cartridge *) state)->name);
}

/* Switches the console on with a ROM that is known to load, and runs it up to its first picture. */
static void
restart (WyrmPreview *self, WyrmTv tv)
{
  const Cartridge *cartridge = self->state;
  WyrmConsoleOptions options = wyrm_rom_loader_options (tv, cartridge->type);

  options.tracking = self->source == &wyrm_cartridge_source;
  g_clear_error (&self->problem);
  self->tv = tv;
  self->loaded = wyrm_rom_loader_insert (wyrm_rewind_console (self->rewind), cartridge->rom,
                                         cartridge->name, &options, &self->problem);
  wyrm_rewind_forget (self->rewind);
  for (int frame = 0; frame < WARM_UP_FRAMES; frame++)
    wyrm_rewind_run (self->rewind, self->switches, self->trace);
  wyrm_preview_emit_linked (self);
  wyrm_preview_show_again (self);
}

/* The problem lasts as long as the CPU is jammed; stepping back ends it. */
static void
report_jam (WyrmPreview *self)
{
  const WyrmConsole *console = wyrm_rewind_console (self->rewind);

  if (console->jammed == (self->problem != NULL))
    return;
  g_clear_error (&self->problem);
  wyrm_rom_loader_check_running (console, ((Cartridge *) self->state)->name, &self->problem);
  wyrm_preview_emit_linked (self);
}

static void
run (WyrmPreview *self, uint32_t inputs)
{
  wyrm_rewind_run (self->rewind, inputs, self->trace);
  wyrm_preview_emit_frame (self, FALSE);
  report_jam (self);
}

static void
show_again (WyrmPreview *self)
{
  const uint32_t inputs = wyrm_rewind_console (self->rewind)->inputs;

  /* The frame before comes first, to leave its afterglow. */
  if (wyrm_rewind_go_back (self->rewind, 1, NULL)) {
    wyrm_preview_emit_frame (self, TRUE);
    run (self, inputs);
  } else {
    wyrm_rewind_go_back (self->rewind, 0, self->trace);
    wyrm_preview_emit_frame (self, TRUE);
    report_jam (self);
  }
}

static void
step_back (WyrmPreview *self)
{
  if (wyrm_rewind_go_back (self->rewind, 1, NULL))
    show_again (self);
}

void
wyrm_preview_follow_scene (WyrmPreview *self, gboolean edited)
{
  const WyrmDocument *document = wyrm_editor_get_document (self->editor);
  const WyrmExportOptions options = { .format = WYRM_FORMAT_ROM,
                                      .tv = self->wanted_tv,
                                      .scene = self->cursor.scene };
  g_autoptr (GError) problem = NULL;
  g_autoptr (WyrmSceneRom) rom = wyrm_scene_rom_export (document, &options, &problem);

  if (rom == NULL) {
    wyrm_preview_play_lab (self, problem);
    return;
  }
  wyrm_preview_wait_if_flickering (self, rom->flickers);
  if (self->loaded && self->tv == self->wanted_tv &&
      g_bytes_equal (rom->bytes, ((Cartridge *) self->state)->rom))
    return;

  wyrm_preview_use_source (self, &wyrm_scene_source);
  *(Cartridge *) self->state =
      (Cartridge){ g_bytes_ref (rom->bytes), wyrm_rom_loader_own_cart (rom->bytes),
                   g_strdup (_ ("The scene's ROM")) };
  restart (self, self->wanted_tv);
}

const WyrmPreviewSource wyrm_scene_source = {
  .state_size = sizeof (Cartridge),
  .may_flicker = true,
  .clear = clear,
  .run = run,
  .show_again = show_again,
  .step_back = step_back,
  .follow = wyrm_preview_follow_scene,
};

const WyrmPreviewSource wyrm_cartridge_source = {
  .state_size = sizeof (Cartridge),
  .may_flicker = true,
  .clear = clear,
  .run = run,
  .show_again = show_again,
  .step_back = step_back,
  .set_tv = restart,
};

void
wyrm_preview_open_game (WyrmPreview *self, GBytes *rom, const char *name, WyrmCartType type,
                        WyrmTv tv)
{
  wyrm_preview_use_source (self, &wyrm_cartridge_source);
  *(Cartridge *) self->state = (Cartridge){ g_bytes_ref (rom), type, g_strdup (name) };
  memset (self->trace->uses, 0, sizeof self->trace->uses);
  restart (self, tv);
}

void
wyrm_preview_patch_game (WyrmPreview *self, GBytes *rom)
{
  Cartridge *cartridge = self->state;

  if (g_bytes_equal (rom, cartridge->rom))
    return;
  g_bytes_unref (cartridge->rom);
  cartridge->rom = g_bytes_ref (rom);
  wyrm_rewind_patch (self->rewind, rom);
  if (self->paused) {
    wyrm_rewind_repeat (self->rewind, self->trace);
    wyrm_preview_emit_frame (self, TRUE);
  }
}

void
wyrm_preview_rewind_game (WyrmPreview *self)
{
  int n_frames = (int) wyrm_tv_info (self->tv)->rate;

  while (n_frames > 0 && !wyrm_rewind_go_back (self->rewind, n_frames, NULL))
    n_frames--;
  wyrm_preview_step (self, FALSE);
  wyrm_preview_show_again (self);
}

const char *
wyrm_preview_get_file_name (WyrmPreview *self)
{
  return self->source == &wyrm_cartridge_source ? ((Cartridge *) self->state)->name : NULL;
}
