/* Runs, on the embedded console, the ROM of whatever the editor's cursor is on, or a user's game.
 *
 * Each edit links the ROM again and shows the same moment afresh, so a stroke appears at once and
 * the sprite stays where it is. It has no timer: its owner calls wyrm_preview_run at the rate of
 * wyrm_preview_get_rate. While it is paused, a sprite shows the cursor's step, and stepping takes
 * the cursor along.
 *
 * Signals:
 * - "frame" (WyrmPreview *, int blend): the console holds a new picture, to show with this blend.
 * - "linked" (WyrmPreview *): the ROM or its problem has changed.
 * - "changed" (WyrmPreview *): a setting has changed, and perhaps the rate.
 */
#pragma once

#include "app/wyrm-editor.h"
#include "console/wyrm-console.h"
#include "export/sprite-rom/wyrm-sprite-rom.h"

#define WYRM_TYPE_PREVIEW (wyrm_preview_get_type ())
G_DECLARE_FINAL_TYPE (WyrmPreview, wyrm_preview, WYRM, PREVIEW, GObject)

enum { WYRM_PREVIEW_SLOWDOWN = 8 };

typedef struct {
  WyrmTv tv; /* only on view; it becomes the document's again whenever that changes */
  bool paused;
  bool slow;
  /* Kept apart for pictures that may flicker, where it starts on, and for steady ones. */
  bool phosphor;
  uint32_t switches; /* the WyrmInput flags of the difficulty and TV switches */
} WyrmPreviewSettings;

WyrmPreview *wyrm_preview_new (WyrmEditor *editor);

/* Another preview of the same document, with the same settings and the sprite in the same place,
 * which keeps a trace of each frame. */
WyrmPreview *wyrm_preview_new_tracing (WyrmPreview *other);

/* Another preview of the same document: in PAL while the leader shows NTSC, and otherwise in NTSC.
 * It takes its other settings and its inputs from the leader. */
WyrmPreview *wyrm_preview_new_twin (WyrmPreview *leader);

WyrmEditor *wyrm_preview_get_editor (WyrmPreview *self);

/* A preview for a user's game, which keeps a trace and follows bytes. It shows nothing until a game
 * is opened, with a ROM that is known to load. */
WyrmPreview *wyrm_preview_new_for_game (WyrmEditor *editor);
void wyrm_preview_open_game (WyrmPreview *self, GBytes *rom, const char *name, WyrmCartType type,
                             WyrmTv tv);

/* Puts an edited ROM of the same size under the running game. A paused picture is drawn again. */
void wyrm_preview_patch_game (WyrmPreview *self, GBytes *rom);

/* Pauses a game, and goes back a second, or as far as it can. */
void wyrm_preview_rewind_game (WyrmPreview *self);

/* The open ROM file's name, for people, or NULL while the document is shown. */
const char *wyrm_preview_get_file_name (WyrmPreview *self);

/* The test ROM, or NULL if there is a problem or no sprite is shown. A problem that comes with a
 * ROM is why Export would refuse it. Both last until "linked". problem may be NULL. */
const WyrmRom *wyrm_preview_get_rom (WyrmPreview *self, const GError **problem);

/* The clocks and scanlines of the screen that the sprite's canvas covers; empty if no sprite is
 * shown. */
WyrmRect wyrm_preview_get_sprite_box (WyrmPreview *self);

/* NULL while no ROM is shown. */
const WyrmConsole *wyrm_preview_get_console (WyrmPreview *self);
const WyrmTrace *wyrm_preview_get_trace (WyrmPreview *self);

/* The TIA values to show: the console's, over any backdrop that its ROM does not draw. A scene
 * that has no ROM gives the lab's picture. NULL while nothing can be shown. */
const uint8_t *wyrm_preview_get_pixels (WyrmPreview *self);

/* Says that the backdrop is only a picture, or why it is missing. NULL if the ROM draws all that is
 * shown. It is up to date at each "changed". */
char *wyrm_preview_dup_backdrop_note (WyrmPreview *self);

WyrmPreviewSettings wyrm_preview_get_settings (WyrmPreview *self);
void wyrm_preview_set_settings (WyrmPreview *self, WyrmPreviewSettings settings);

/* The first scene that flickers is paused until the user resumes it or presses an input. */
gboolean wyrm_preview_is_waiting (WyrmPreview *self);

/* TV frames a second; 0 if it is paused or has nothing to run. */
double wyrm_preview_get_rate (WyrmPreview *self);

void wyrm_preview_run (WyrmPreview *self, int n_frames);

/* Where several views show one preview, only one may run it. A claim succeeds unless another view
 * has made one and not released it. */
bool wyrm_preview_claim (WyrmPreview *self, gconstpointer view);
void wyrm_preview_release (WyrmPreview *self, gconstpointer view);

/* Pauses, and goes one TV frame forwards or backwards. */
void wyrm_preview_step (WyrmPreview *self, gboolean forwards);

/* Emits "frame" for the present picture. */
void wyrm_preview_show_again (WyrmPreview *self);

/* Presses or releases WyrmInput flags. However short a press is, one frame sees it. */
void wyrm_preview_hold (WyrmPreview *self, uint32_t inputs, gboolean held);

/* Presses a console button for a few frames, which run at once. */
void wyrm_preview_tap (WyrmPreview *self, uint32_t input);
