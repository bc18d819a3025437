/* Finds all of a game's art with nobody playing it. It takes a second or two, so run it in a job.
 */
#pragma once

#include "app/game/watch/wyrm-gallery.h"
#include "app/game/wyrm-input-script.h"

typedef struct {
  const GArray *script; /* NULL for the built-in minute of play */
  int n_frames;         /* 0 for that minute, or for ten seconds past a longer script */
  gboolean has_tv;      /* if not, the game's line count decides */
  WyrmTv tv;
} WyrmSurveyOptions;

typedef struct {
  WyrmTv tv;
  WyrmGallery *gallery; /* NULL if the console cannot run the game */
  GPtrArray *finds;     /* of WyrmFind */
  GPtrArray *notes;     /* of sentences about the game as a whole */
} WyrmSurvey;

/* Source that the console cannot run is read by the table importer, and a note says why. It is an
 * error if that finds nothing either. options may be NULL. */
WyrmSurvey *wyrm_survey_new (const WyrmBuild *build, const WyrmSurveyOptions *options,
                             WyrmProgress *progress, GError **error);
void wyrm_survey_free (WyrmSurvey *survey);
G_DEFINE_AUTOPTR_CLEANUP_FUNC (WyrmSurvey, wyrm_survey_free)

/* Fails, with the reason, if the console cannot run the build. Otherwise gives NTSC or PAL. */
gboolean wyrm_build_check_runs (const WyrmBuild *build, WyrmTv *tv, GError **error);

/* wyrm-link-tables.c: the finds of the table importer. */
GPtrArray *wyrm_find_in_tables (const WyrmBuild *build, WyrmTv tv, GPtrArray *notes,
                                WyrmProgress *progress, GError **error);
