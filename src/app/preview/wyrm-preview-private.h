/* Shared by wyrm-preview.c, which plays any ROM, and wyrm-preview-sprite.c, which knows the state
 * of a sprite's test ROM. */
#pragma once

#include "app/preview/wyrm-preview.h"
#include "app/preview/wyrm-rewind.h"

struct _WyrmPreview {
  GObject parent_instance;
  WyrmEditor *editor; /* owned */
  WyrmRewind *rewind;
  WyrmTrace *trace;  /* or NULL */
  GError *problem;   /* why nothing is shown */
  WyrmTv tv;         /* of the running console */
  WyrmCursor cursor; /* as it was last followed */

  bool paused, slow;
  bool waiting;        /* paused only because a scene flickers */
  bool flicker_wanted; /* the user has let one run */
  bool phosphor[2];    /* by whether the picture may flicker */
  uint32_t switches, held;
  uint32_t unseen; /* pressed since the last frame */

  /* At most one of these two is set. */
  WyrmRom *rom;      /* a sprite's */
  GBytes *cartridge; /* a scene's or a file's, whose RAM means nothing here */
  char *file_name;

  WyrmRomState shown; /* by the last frame of a sprite's ROM */
  WyrmId shown_sprite;
};

/* Emits "frame". A fresh picture has no afterglow of those before it. */
void wyrm_preview_emit_frame (WyrmPreview *self, gboolean fresh);
void wyrm_preview_emit_linked (WyrmPreview *self);

/* Catches up with the cursor and, if edited, with the document. */
void wyrm_preview_sprite_follow (WyrmPreview *self, gboolean edited);

/* These need self->rom. */
void wyrm_preview_sprite_run (WyrmPreview *self, uint32_t inputs);
void wyrm_preview_sprite_show_again (WyrmPreview *self);
void wyrm_preview_sprite_step_back (WyrmPreview *self);
void wyrm_preview_sprite_lead_cursor (WyrmPreview *self);
