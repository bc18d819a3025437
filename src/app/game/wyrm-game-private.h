/* wyrm-game.c builds and patches the game, and wyrm-game-finds.c keeps its gallery. */
#pragma once

#include "app/game/wyrm-game.h"
#include "app/wyrm-job.h"

struct _WyrmGame {
  GObject parent_instance;
  WyrmEditor *editor;   /* owned */
  WyrmPreview *preview; /* owned */
  WyrmGameState state;
  GError *problem;

  /* What the next build is made from. The strings are interned. */
  WyrmPath path;
  WyrmGameSetup setup;
  WyrmBuildTools tools;

  guint timer; /* until the next build */
  WyrmJob *job;
  GPtrArray *monitors;

  WyrmBuild *build;
  bool is_running;
  bool owes_pull; /* until the gesture that was open has ended */
  WyrmPatch *patch;
  GBytes *expected; /* what the last write-back made of the image, or NULL */
  bool *written;    /* as wyrm_patch_new takes it */

  WyrmSurvey *survey; /* never NULL; its finds are NULL while they are out of date */
  uint32_t watched;   /* the number of the last TV frame that the gallery saw */
  guint news_timer;
};

void wyrm_game_emit_finds_changed (WyrmGame *self);

/* Takes a survey, or with NULL begins an empty one. */
void wyrm_game_use_survey (WyrmGame *self, WyrmSurvey *survey, WyrmTv tv);

/* The handler of the preview's "frame". */
void wyrm_game_watch_frame (WyrmGame *self);
