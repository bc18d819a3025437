/* The source for a scene that has no ROM. It plays the lab's picture over and over. */
#include "app/preview/wyrm-preview-private.h"

#include "flicker/wyrm-composition.h"

#include <glib/gi18n.h>

/* The prediction points into the editor's document, and each edit makes a new one. */
typedef struct {
  WyrmPrediction prediction;
  WyrmSceneMotion motion;
  WyrmAnalysis *analysis;
  int frame;
  uint8_t screen[WYRM_MAX_SCREEN_PIXELS];
} LabSource;

static void
clear (gpointer state)
{
  g_free (((LabSource *) state)->analysis);
}

static void
advance (WyrmPreview *self, int n_frames, gboolean fresh)
{
  LabSource *lab = self->state;

  lab->frame = (lab->frame + n_frames + WYRM_LAB_FRAMES) % WYRM_LAB_FRAMES;
  wyrm_prediction_draw (&lab->prediction, lab->frame, lab->screen);
  wyrm_preview_emit_frame (self, fresh);
}

static void
run (WyrmPreview *self, uint32_t inputs)
{
  advance (self, 1, FALSE);
}

/* The frame before comes first, to leave its afterglow. */
static void
show_again (WyrmPreview *self)
{
  advance (self, -1, TRUE);
  advance (self, 1, FALSE);
}

static void
step_back (WyrmPreview *self)
{
  advance (self, -2, TRUE);
  advance (self, 1, FALSE);
}

static const WyrmPreviewSource lab_source = {
  .state_size = sizeof (LabSource),
  .may_flicker = true,
  .clear = clear,
  .run = run,
  .show_again = show_again,
  .step_back = step_back,
  .follow = wyrm_preview_follow_scene,
};

void
wyrm_preview_play_lab (WyrmPreview *self, const GError *refusal)
{
  const WyrmDocument *document = wyrm_editor_get_document (self->editor);
  const WyrmScene *scene = wyrm_editor_get_scene (self->editor);

  wyrm_preview_use_source (self, &lab_source);

  LabSource *lab = self->state;

  wyrm_scene_motion_init (&lab->motion, document, scene);
  lab->analysis = wyrm_analyse (
      &lab->motion, &(WyrmFlickerOptions){ scene->method, .gap = scene->gap }, WYRM_LAB_FRAMES);
  lab->prediction =
      (WyrmPrediction){ document, scene, &lab->motion, lab->analysis, self->wanted_tv };
  lab->frame = 1;

  self->tv = self->wanted_tv;
  self->loaded = true;
  self->picture = lab->screen;
  self->problem = g_error_new (refusal->domain, refusal->code,
                               _ ("This is the lab’s picture, because there can be no ROM of %s."),
                               refusal->message);
  wyrm_preview_wait_if_flickering (self, wyrm_analysis_flickers (lab->analysis, &lab->motion));
  wyrm_preview_emit_linked (self);
  show_again (self);
}
