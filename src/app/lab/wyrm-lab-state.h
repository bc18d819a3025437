/* The cursor's scene, tried under every flicker method, and the object that is selected in it.
 *
 * The signal "changed" (WyrmTrial *) follows any change while the cursor is in a scene. The getters
 * may be called only then.
 */
#pragma once

#include "app/workspace/wyrm-transaction.h"
#include "flicker/wyrm-analysis.h"

#define WYRM_TYPE_TRIAL (wyrm_trial_get_type ())
G_DECLARE_FINAL_TYPE (WyrmTrial, wyrm_trial, WYRM, TRIAL, GObject)

enum { WYRM_TRIAL_FRAMES = 600, WYRM_NO_OBJECT = -1 };

WyrmTrial *wyrm_trial_new (WyrmWorkspace *workspace);
WyrmWorkspace *wyrm_trial_get_workspace (WyrmTrial *self);
WyrmEditor *wyrm_trial_get_editor (WyrmTrial *self);

/* NULL while the cursor is on a sprite. */
const WyrmScene *wyrm_trial_get_scene (WyrmTrial *self);
const WyrmStage *wyrm_trial_get_stage (WyrmTrial *self);
const WyrmAnalysis *wyrm_trial_get_analysis (WyrmTrial *self, WyrmMethod method);

/* Limits that are tried in the lab only, and are not saved. */
void wyrm_trial_set_limits (WyrmTrial *self, gboolean one_player, gboolean two_frames);

int wyrm_trial_get_selected (WyrmTrial *self);
void wyrm_trial_select (WyrmTrial *self, int object);

/* Fills the standard's picture with the TIA values that a method shows on a TV frame. */
void wyrm_trial_draw (WyrmTrial *self, WyrmMethod method, int frame, uint8_t *screen);

/* The cursor's scene within an edit. */
WyrmScene *wyrm_edit_scene (const WyrmEdit *edit);

/* Each of these is one undo step, and selects what it adds. */
void wyrm_trial_add (WyrmTrial *self, WyrmObject object);
void wyrm_trial_delete_selected (WyrmTrial *self);
