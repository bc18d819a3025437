/* An analysis in words, for the lab and the command line. Objects are numbered from 0. */
#pragma once

#include "flicker/wyrm-analysis.h"

/* Names the scanlines on which more players are needed than there are. */
char *wyrm_flicker_report_on_scanlines (const WyrmAnalysis *analysis);

/* Names the objects that never appear, or else those whose fields are slowed, or gives NULL. */
char *wyrm_flicker_report_on_starving (const WyrmAnalysis *analysis);

/* The worst share and the longest absence, each beside its bound. */
char *wyrm_flicker_report_on_method (const WyrmAnalysis *analysis);

enum { WYRM_N_FIGURES = 6 };

/* The translated heading of a column of an object's figures, its explanation, and what stands in
 * it. */
const char *wyrm_flicker_report_heading (int column);
const char *wyrm_flicker_report_meaning (int column);
char *wyrm_flicker_report_figure (const WyrmObjectFigures *figures, int column);
