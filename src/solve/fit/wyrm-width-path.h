/* Private to the solver: the search for one player whose width may change, while the rest stays.
 *
 * Its state is a position and a width. Each path also records the positions that its mirror image
 * could have reached, and is dropped when there are none. Only the cheapest path to a state is
 * kept, so the answer always has a mirror image, but need not be the best that has one.
 */
#pragma once

#include "solve/fit/wyrm-row-costs.h"

/* Rewrites height rows of a player. In the row targets the other player must be pinned. Rows keep
 * their widths unless the task has free_widths. If pins leave no path, the rows stay as they are.
 */
void wyrm_width_path_solve (WyrmRowCosts *costs, const WyrmTask *task, const WyrmRowTarget *targets,
                            int height, int player, WyrmRow *rows);
