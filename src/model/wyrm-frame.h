/* One picture of a sprite: for each field and track, one row for each row of the canvas.
 *
 * Row 0 is the top row, and x counts colour clocks from the canvas's left edge. The rows are the
 * truth; the sketch only remembers what the artist asked for.
 *
 * Frames are shared between undo snapshots and threads. Change one only if it came from
 * wyrm_frame_new, wyrm_frame_copy or wyrm_sprite_edit_frame.
 */
#pragma once

#include "model/wyrm-kind.h"
#include "model/wyrm-limits.h"
#include "model/wyrm-rect.h"

#include <glib.h>
#include <stdbool.h>
#include <stdint.h>

/* Stable names of things. A frame's or clip's is unique in its sprite. 0 is none. */
typedef uint32_t WyrmId;
typedef uint8_t WyrmSwatchId;

enum {
  WYRM_PLAYER_BITS = 8,
  WYRM_MAX_STEP = 7,            /* either way, so that every step has a mirror image */
  WYRM_MAX_STEP_UNFLIPPED = 8,  /* to the right, in a sprite that is never flipped */
  WYRM_MAX_OVERHANG = 4 * 8 + 8 /* how far outside the canvas a row's left edge may lie */
};

typedef struct {
  int16_t left;        /* where the first pixel really appears */
  uint8_t bits;        /* GRPx; bit 7 is the leftmost pixel */
  uint8_t width;       /* colour clocks a pixel: 1, 2 or 4 */
  WyrmSwatchId swatch; /* a blank row has one too */
  bool pinned;         /* the solver leaves it alone */
  uint16_t copies;     /* a WyrmCopies; more than one only at single width */
} WyrmRow;

/* One colour clock of one row, over both fields, with a <= b. { 0, 0 } is empty, { s, s } is a
 * steady swatch, { s, t } is two that flicker, and { 0, s } is lit in one field only. */
typedef struct {
  WyrmSwatchId a, b;
} WyrmCell;

/* The size that all frames of a sprite share. */
typedef struct {
  int width;     /* colour clocks */
  int height;    /* rows */
  int n_players; /* 1 in the kinds that are not players */
  int n_fields;
  WyrmKind kind;
} WyrmShape;

/* The pixels on a row, in a kind whose pixels are all of one width; otherwise 0. */
static inline int
wyrm_shape_n_pixels (WyrmShape shape)
{
  return shape.kind == WYRM_KIND_PLAYERS ? 0 : shape.width / wyrm_kinds[shape.kind].pixel_width;
}

/* The tracks in each field. An earlier one covers a later one. */
static inline int
wyrm_shape_n_tracks (WyrmShape shape)
{
  if (shape.kind == WYRM_KIND_PLAYERS)
    return shape.n_players;
  return wyrm_shape_n_pixels (shape) / WYRM_PLAYER_BITS + wyrm_kinds[shape.kind].has_background;
}

/* A fit that the editor has put off. Until it arrives the rows are legal, but older than the
 * sketch. No file holds such a frame. */
typedef struct {
  bool is_due;
  uint8_t locked_players; /* as in the solver's options */
  int16_t top, end;       /* the rows in which the sketch has changed */
  gpointer result;        /* owned: the fitted WyrmFrame. Set once, atomically, even if shared */
} WyrmUnfitted;

typedef struct {
  gatomicrefcount references;
  WyrmId id;
  WyrmShape shape;
  WyrmCell *sketch; /* width x height, owned; NULL when the rows' own picture is the sketch */
  bool *protection; /* width x height, owned: the cells that the solver keeps first; or NULL */
  WyrmUnfitted unfitted;
  WyrmRow rows[]; /* reach them through wyrm_frame_rows */
} WyrmFrame;

/* A blank frame, with its players side by side in the middle of the canvas. For a sprite that has
 * rules, use wyrm_sprite_new_frame. */
WyrmFrame *wyrm_frame_new (WyrmShape shape, int pixel_width, WyrmSwatchId swatch);
WyrmFrame *wyrm_frame_copy (const WyrmFrame *frame);
WyrmFrame *wyrm_frame_ref (const WyrmFrame *frame);
void wyrm_frame_unref (WyrmFrame *frame);
G_DEFINE_AUTOPTR_CLEANUP_FUNC (WyrmFrame, wyrm_frame_unref)

/* Whether the rows, sketches and protected cells are the same, whatever the ids. */
bool wyrm_frame_equal (const WyrmFrame *first, const WyrmFrame *second);

/* The shape.height rows of one track in one field. */
static inline const WyrmRow *
wyrm_frame_rows (const WyrmFrame *frame, int field, int track)
{
  return &frame->rows[(field * wyrm_shape_n_tracks (frame->shape) + track) * frame->shape.height];
}

static inline WyrmRow *
wyrm_frame_edit_rows (WyrmFrame *frame, int field, int track)
{
  return (WyrmRow *) wyrm_frame_rows (frame, field, track);
}

/* The length of frame->rows. */
static inline int
wyrm_frame_n_rows (const WyrmFrame *frame)
{
  return frame->shape.n_fields * wyrm_shape_n_tracks (frame->shape) * frame->shape.height;
}

/* For the kinds that are not players: a whole row, as wyrm_shape_n_pixels bits with the rightmost
 * pixel in bit 0. Its swatch is that of track 0. Neither touches the sketch. */
uint64_t wyrm_frame_pixels (const WyrmFrame *frame, int y);
void wyrm_frame_set_pixels (WyrmFrame *frame, int y, uint64_t pixels, WyrmSwatchId swatch);

/* For a playfield: a row's background, where 0 is the document's. */
WyrmSwatchId wyrm_frame_background (const WyrmFrame *frame, int y);
void wyrm_frame_set_background (WyrmFrame *frame, int y, WyrmSwatchId swatch);

/* Sets or clears the protection of the cells in a rectangle on the canvas. */
void wyrm_frame_protect (WyrmFrame *frame, WyrmRect cells, bool is_protected);

/* The TIA's own idea of the row's place: it draws double and quad width one clock late. The
 * step between two rows is the difference of their positions. */
static inline int
wyrm_row_position (const WyrmRow *row)
{
  return row->left - (row->width > 1);
}

/* The row with another width, at the same position. */
static inline WyrmRow
wyrm_row_with_width (WyrmRow row, int width)
{
  row.left = wyrm_row_position (&row) + (width > 1);
  row.width = width;
  return row;
}

/* Clocks from the row's left edge to the right edge of its last copy. */
static inline int
wyrm_row_span (const WyrmRow *row)
{
  return WYRM_PLAYER_BITS * row->width + wyrm_copies_reach (row->copies);
}

/* The bit of row->bits that covers x in any copy, or 0 if the row does not reach there. */
static inline uint8_t
wyrm_row_bit_at (const WyrmRow *row, int x)
{
  int offset = x - row->left;

  if (row->copies != WYRM_COPIES_ONE && offset >= 0 && offset < wyrm_row_span (row) &&
      wyrm_copies_starts (row->copies) >> offset / 16 & 1)
    offset %= 16;
  return offset >= 0 && offset < WYRM_PLAYER_BITS * row->width ? 0x80 >> offset / row->width : 0;
}

/* Whether all its lit pixels, and its left edge, are where a canvas this wide allows. */
bool wyrm_row_fits (const WyrmRow *row, int canvas_width);

/* The row as a mirror shows it, when the mirror stands at the left edge of clock axis. */
WyrmRow wyrm_row_mirror (const WyrmRow *row, int axis);

static inline WyrmCell
wyrm_cell (WyrmSwatchId first, WyrmSwatchId second)
{
  return (WyrmCell){ MIN (first, second), MAX (first, second) };
}

static inline bool
wyrm_cell_equal (WyrmCell first, WyrmCell second)
{
  return first.a == second.a && first.b == second.b;
}

/* Whether a cell that should be steady is lit in one field only. */
static inline bool
wyrm_cell_is_dim (WyrmCell shown, WyrmCell wanted)
{
  return wanted.a != 0 && wanted.a == wanted.b && wyrm_cell_equal (shown, wyrm_cell (0, wanted.b));
}
