/* Private to the solver: the exact search for both players of one field.
 *
 * It is a dynamic programme whose state is the two players' positions on a row. One sweep comes
 * down from the top and one up from the bottom, and each leaves a checkpoint every few rows. They
 * meet where the row targets last changed, so a stroke costs only the rows around it.
 */
#pragma once

#include "solve/fit/wyrm-row-costs.h"

typedef struct WyrmPairPath WyrmPairPath;

WyrmPairPath *wyrm_pair_path_new (void);
void wyrm_pair_path_free (WyrmPairPath *path);

/* Writes the best rows for the row targets into one field, and returns their cost. Their pins must
 * be within each other's reach. If the fit is cancelled it writes nothing, and no cost is lower. */
int64_t wyrm_pair_path_solve (WyrmPairPath *path, WyrmRowCosts *costs, const WyrmTask *task,
                              const WyrmRowTarget *targets, WyrmFrame *frame, int field);

/* Without a search, a cost that the targets cannot beat: the last cost, less the most that each
 * cell which has changed since could add. It is G_MININT64 if more than the sketch has changed. */
int64_t wyrm_pair_path_bound (const WyrmPairPath *path, const WyrmTask *task,
                              const WyrmRowTarget *targets, int height);
