/* What batari Basic's kernels draw, and how a program must set one up for a document.
 *
 * The figures were measured with batari Basic 1.9 in Stella. Names begin with underscores, because
 * the compiler misreads one that begins like a keyword.
 */
#pragma once

#include "export/asm/wyrm-listing.h"
#include "export/tables/wyrm-table-set.h"

typedef struct {
  const char *name;      /* for messages; pass it through gettext */
  const char *statement; /* that chooses it, or NULL */
  int n_players;
  bool has_virtual_players; /* all but player 0 share the TIA's player 1, and have variables */
  int row_scanlines;        /* of a player */
  bool top_first;
  int x_offsets[2]; /* for player 0 and the others: playerNx less the position that it gives */
  int y_offset;     /* what playerNy must add to player0y to be level with it */
  int y_down;       /* 1 if playerNy counts down the screen, or else -1 */
} WyrmBasicKernel;

/* One game has one kernel and one set of options, so they depend on all the document's sprites,
 * exported or not. */
typedef struct {
  WyrmListing listing; /* its layout's basic_kernel is not AUTO */
  const WyrmExportOptions *options;
  const WyrmBasicKernel *kernel;
  bool color_tables[2];        /* whether player 0 and the others read one */
  const WyrmSprite *playfield; /* the first that the kernel can draw, or NULL */
  bool playfield_colors;       /* whether the kernel reads a pfcolors table */
} WyrmBasic;

gboolean wyrm_basic_begin (WyrmBasic *basic, const WyrmDocument *document,
                           const WyrmExportOptions *options, GError **error);
void wyrm_basic_clear (WyrmBasic *basic);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (WyrmBasic, wyrm_basic_clear)

static inline bool
wyrm_basic_uses (const WyrmBasic *basic, int kernel)
{
  return basic->listing.layout.basic_kernel == kernel;
}

/* The player that draws a sprite's first track. */
int wyrm_basic_first_player (const WyrmBasic *basic, const WyrmSprite *sprite);

/* Appends the statements that a program must begin with, each after opening. */
void wyrm_basic_write_setup (WyrmBasic *basic, const char *opening);

/* The TIA value of an entry of a table of colours. */
uint8_t wyrm_basic_color (const WyrmListing *listing, WyrmTv tv, WyrmEntry entry);

/* Appends the current sprite's comments, which say that it has this layout, and its subroutines. */
void wyrm_basic_describe (WyrmBasic *basic, const WyrmLayout *layout, const char *more);
gboolean wyrm_basic_write_players (WyrmBasic *basic, GError **error);
gboolean wyrm_basic_write_playfield (WyrmBasic *basic, GError **error);

/* Fails, saying why, if a kernel cannot draw a playfield. first is the one that the program is set
 * up for, or NULL. */
gboolean wyrm_basic_check_playfield (int kernel, const WyrmSprite *sprite, const WyrmSprite *first,
                                     GError **error);

/* The standard kernel's pfres for a playfield, or 0 if the usual 12 rows of 16 scanlines suit. */
int wyrm_basic_pfres (const WyrmSprite *sprite);

/* By the layout's basic_kernel. */
extern const WyrmBasicKernel wyrm_basic_kernels[];
