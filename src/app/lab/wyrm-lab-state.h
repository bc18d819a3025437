/* The cursor's scene, tried under every flicker method, and the object that is selected in it.
 *
 * The signal "changed" (WyrmLabState *) follows any change while the cursor is in a scene. The
 * getters may be called only then.
 */
#pragma once

#include "app/lab/wyrm-flicker-summary.h"
#include "app/workspace/wyrm-transaction.h"

#define WYRM_TYPE_LAB_STATE (wyrm_lab_state_get_type ())
G_DECLARE_FINAL_TYPE (WyrmLabState, wyrm_lab_state, WYRM, LAB_STATE, GObject)

WyrmLabState *wyrm_lab_state_new (WyrmWorkspace *workspace);
WyrmWorkspace *wyrm_lab_state_get_workspace (WyrmLabState *self);
WyrmEditor *wyrm_lab_state_get_editor (WyrmLabState *self);

/* NULL while the cursor is on a sprite, and until this has caught up with its return to a scene:
 * the lab may be put on screen before that. */
const WyrmScene *wyrm_lab_state_get_scene (WyrmLabState *self);
const WyrmSceneMotion *wyrm_lab_state_get_motion (WyrmLabState *self);
const WyrmAnalysis *wyrm_lab_state_get_analysis (WyrmLabState *self, WyrmMethod method);

/* The scene under its own method, until the next change. */
WyrmFlickerCase wyrm_lab_state_get_case (WyrmLabState *self);

/* Limits that are tried in the lab only, and are not saved. */
void wyrm_lab_state_set_limits (WyrmLabState *self, gboolean one_player, gboolean two_frames);

int wyrm_lab_state_get_selected (WyrmLabState *self);
void wyrm_lab_state_select (WyrmLabState *self, int object);

/* Fills the standard's picture with the TIA values that a method shows on a TV frame. */
void wyrm_lab_state_draw (WyrmLabState *self, WyrmMethod method, int frame, uint8_t *screen);

/* The cursor's scene within an edit. */
WyrmScene *wyrm_transaction_scene (const WyrmTransaction *edit);

/* Each of these is one undo step, and selects what it adds or moves. A sprite is added as an enemy,
 * where it meets the least crowding and covers least. */
void wyrm_lab_state_add_sprite (WyrmLabState *self, const WyrmSprite *sprite);
void wyrm_lab_state_apply (WyrmLabState *self, WyrmRemedy remedy);
void wyrm_lab_state_set_method (WyrmLabState *self, WyrmMethod method);
void wyrm_lab_state_add (WyrmLabState *self, WyrmObject object);
void wyrm_lab_state_delete_selected (WyrmLabState *self);
