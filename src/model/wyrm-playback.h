/* The order in which a clip's steps are shown.
 *
 * A position counts along one pass of a clip. It equals the step's index, except on the way back
 * of a ping-pong clip.
 */
#pragma once

#include "model/wyrm-sprite.h"

/* Positions in one pass. */
int wyrm_clip_length (const WyrmClip *clip);
int wyrm_clip_step_index (const WyrmClip *clip, int position);

/* TV frames in one pass. */
int wyrm_clip_duration (const WyrmClip *clip, WyrmTv tv);

/* { .clip = id } is the first TV frame of a clip. */
typedef struct {
  WyrmId clip;
  int position;
  int age; /* TV frames for which the step has already been shown */
} WyrmPlayhead;

const WyrmStep *wyrm_playhead_step (const WyrmPlayhead *playhead, const WyrmSprite *sprite);

/* Moves on by one TV frame. */
void wyrm_playhead_advance (WyrmPlayhead *playhead, const WyrmSprite *sprite, WyrmTv tv);
