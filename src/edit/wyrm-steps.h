/* Edits of a sprite's timeline. Ranges of steps run from first to last, both included.
 *
 * A frame goes when the last step that shows it does.
 */
#pragma once

#include "model/wyrm-document.h"

/* Inserts, after step index, a blank frame with that step's positions, colours and background. */
void wyrm_steps_insert_blank (WyrmSprite *sprite, WyrmClip *clip, int index);

/* Repeats the steps after themselves, with copies of their frames or with the same ones. */
void wyrm_steps_duplicate (WyrmSprite *sprite, WyrmClip *clip, int first, int last,
                           bool copy_frames);

/* A clip that would be left empty gets one blank frame. */
void wyrm_steps_delete (WyrmSprite *sprite, WyrmClip *clip, int first, int last);

/* Moves the steps so that the first of them has the index to. */
void wyrm_steps_move (WyrmClip *clip, int first, int last, int to);
void wyrm_steps_reverse (WyrmClip *clip, int first, int last);

/* Sets the 50 Hz holds so that each step begins as near as possible to when it does at 60 Hz. */
void wyrm_steps_match_pace (WyrmClip *clip);

/* Deletes a clip that is not the only one. Clips that went on to it now loop, and objects that
 * showed it show the first clip. */
void wyrm_steps_delete_clip (WyrmDocument *document, WyrmSprite *sprite, WyrmClip *clip);

/* Deletes a sprite that is not the only one, and the objects that showed it. */
void wyrm_steps_delete_sprite (WyrmDocument *document, WyrmSprite *sprite);
