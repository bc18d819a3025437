/* What the preview shares with its sources.
 *
 * wyrm-preview.c keeps the settings and the inputs. A source loads a ROM into the console and runs
 * it, and its own data is in WyrmPreview.state. source_for_cursor chooses among the sources that
 * show the document.
 */
#pragma once

#include "app/preview/wyrm-backdrop-loader.h"
#include "app/preview/wyrm-preview.h"
#include "app/preview/wyrm-rewind.h"

typedef struct {
  gsize state_size; /* the state starts as zeros */
  bool may_flicker; /* even if the cursor's sprite has one field */
  void (*clear) (gpointer state);

  /* These three are called only while a ROM is loaded. */
  void (*run) (WyrmPreview *self, uint32_t inputs);
  void (*show_again) (WyrmPreview *self);
  void (*step_back) (WyrmPreview *self);

  /* The rest may be NULL. */

  /* Catches up with the cursor and, if edited, with the document. Without it, the source is
   * never replaced. */
  void (*follow) (WyrmPreview *self, gboolean edited);
  /* Moves the cursor to the step on show. Such a source shows the cursor's step when paused. */
  void (*lead_cursor) (WyrmPreview *self);
  /* Without it, a change of wanted_tv is followed as an edit is. */
  void (*set_tv) (WyrmPreview *self, WyrmTv tv);
  /* Makes a new state start from the moment that another one shows. */
  void (*copy_position) (gpointer state, gconstpointer other);
  /* Draws the art of the last frame directly, so that no backdrop shows through any of it. */
  void (*draw_art) (WyrmPreview *self, uint8_t *screen);
} WyrmPreviewSource;

extern const WyrmPreviewSource wyrm_sprite_source, wyrm_scene_source, wyrm_cartridge_source;

struct _WyrmPreview {
  GObject parent_instance;
  WyrmEditor *editor; /* owned */
  WyrmRewind *rewind;
  WyrmTrace *trace;  /* or NULL */
  WyrmCursor cursor; /* as it was last followed */

  WyrmPreview *leader; /* owned, or NULL */
  WyrmTv wanted_tv;    /* the standard in which to show the document */
  WyrmTv document_tv;  /* as it was last followed */

  gconstpointer runner; /* the view that has claimed it, or NULL */

  bool paused, slow;
  bool waiting;        /* paused only because a scene flickers */
  bool flicker_wanted; /* the user has resumed such a scene before */
  bool phosphor[2];    /* indexed by whether the picture may flicker */
  uint32_t switches, held;
  uint32_t unseen; /* pressed since the last frame */

  const WyrmPreviewSource *source;
  WyrmBackdropLoader *backdrop;             /* has none if the ROM draws it */
  uint8_t composed[WYRM_MAX_SCREEN_PIXELS]; /* the last picture that was put over it */

  /* The source keeps these up to date. */
  gpointer state;
  bool loaded;            /* the console holds its ROM */
  const uint8_t *picture; /* or NULL; a loaded source that needs no console shows this screen */
  GError *problem;        /* why no ROM is shown */
  WyrmTv tv;              /* of the running console */
};

/* Replaces the source with a new one that has nothing loaded. */
void wyrm_preview_use_source (WyrmPreview *self, const WyrmPreviewSource *source);

/* Pauses a picture that flickers, until the user asks for it. */
void wyrm_preview_wait_if_flickering (WyrmPreview *self, bool flickers);

/* Emits "frame". A fresh picture has no afterglow of those before it. */
void wyrm_preview_emit_frame (WyrmPreview *self, gboolean fresh);
void wyrm_preview_emit_linked (WyrmPreview *self);

/* The two sources for a scene share their follow. It plays the ROM, or else the lab's picture with
 * the reason as the problem. */
void wyrm_preview_follow_scene (WyrmPreview *self, gboolean edited);
void wyrm_preview_play_lab (WyrmPreview *self, const GError *refusal);

/* Catches up with the backdrop of what the source has loaded. */
void wyrm_preview_follow_backdrop (WyrmPreview *self);
