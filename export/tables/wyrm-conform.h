/* Makes one player's rows suit a kernel that lacks shifts, widths or colours, or else fails and
 * names the rows that need them.
 *
 * The picture never changes: a lit row moves only if its bits can slide the other way within their
 * byte, and a blank row may move anywhere.
 */
#pragma once

#include "export/tables/wyrm-table.h"

typedef enum {
  WYRM_NEEDS_ONE_WIDTH = 1 << 0,
  WYRM_NEEDS_NO_SHIFTS = 1 << 1, /* with ONE_WIDTH */
  WYRM_NEEDS_ONE_COLOR = 1 << 2,
  WYRM_NEEDS_PAIRS = 1 << 3, /* with NO_SHIFTS: each even row is like the one below */
} WyrmNeeds;

/* frame is a private copy of the sprite's; where names it, the field and the player. target is what
 * cannot show the rows, translated, such as "this layout". */
gboolean wyrm_conform (const WyrmSprite *sprite, WyrmFrame *frame, const WyrmTable *where,
                       WyrmNeeds needs, const char *target, GError **error);

/* Sets an error that names the sprite, and where's frame and field. Returns FALSE. */
gboolean wyrm_refuse_frame (const WyrmSprite *sprite, const WyrmTable *where, const char *why,
                            GError **error);

/* Slides bits so that as few rows as possible are shifted, in a way that depends only on the
 * picture. Rows that change width are left alone. */
void wyrm_steady_rows (WyrmRow *rows, int height);

/* The first and last lit rows. Where there is none, first is 0 and last is -1. */
typedef struct {
  int first, last;
} WyrmLitRows;

WyrmLitRows wyrm_lit_rows (const WyrmRow *rows, int height);
