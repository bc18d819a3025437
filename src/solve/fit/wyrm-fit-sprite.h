/* Fits many frames at once, on every core. After an error the frames are as they were. */
#pragma once

#include "model/wyrm-document.h"
#include "model/wyrm-progress.h"
#include "solve/fit/wyrm-solver.h"

/* Fits every frame to its sketch, or to its own picture if it has none, under the sprite's rules,
 * which the rows need not keep to yet. Under shifts=none it first chooses the positions that lose
 * the fewest cells over all frames. n_wrong, which may be NULL, takes the number lost. */
gboolean wyrm_fit_sprite (WyrmSprite *sprite, int *n_wrong, WyrmProgress *progress, GError **error);

/* Finishes the fits that wyrm_fit_later has put off. Whatever saves or exports an editor's document
 * calls this on its copy first. Every document that shares a frame gets the same answer for it. */
gboolean wyrm_fit_document (WyrmDocument *document, WyrmProgress *progress, GError **error);

typedef struct {
  WyrmSolver *solver;     /* for the calling thread's share, or NULL */
  const WyrmFrame *first; /* the frame to begin with, or NULL */
  int is_outdated;        /* set it atomically to leave the frames after the first unfitted */
} WyrmFitWork;

gboolean wyrm_fit_document_with (WyrmDocument *document, WyrmFitWork *work, WyrmProgress *progress,
                                 GError **error);

/* Puts in the answers that any thread has found for such frames, and returns whether it had any. */
bool wyrm_fit_collect (WyrmDocument *document);

/* Whether any frame of the sprite is unfitted. */
bool wyrm_fit_is_due (const WyrmSprite *sprite);

/* The wyrm_solve_effort of all the fits that are put off. 0 means that there are none. */
gint64 wyrm_fit_effort_due (const WyrmDocument *document);
