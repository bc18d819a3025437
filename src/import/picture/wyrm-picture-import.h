/* Turns an image sequence into a sprite: cut into frames, scale, map to TIA colours, merge repeats,
 * and fit.
 *
 * A frame keeps the picture as its sketch wherever the hardware cannot show all of it.
 */
#pragma once

#include "import/picture/wyrm-image-sequence.h"
#include "model/wyrm-rect.h"

typedef enum {
  WYRM_KEY_COLOR_GUESS, /* none if anything is transparent; otherwise judged by the edges */
  WYRM_KEY_COLOR_NONE,
  WYRM_KEY_COLOR_GIVEN,
} WyrmKeyColor;

typedef struct {
  WyrmRect crop;                 /* a width or height of 0 reaches the picture's edge */
  int frame_width, frame_height; /* of the grid, in pixels; 0 is the whole crop */
  int gap;                       /* pixels between the grid's frames */
  double scale_x, scale_y;       /* colour clocks and rows for each pixel */
  WyrmKeyColor key_color;        /* the colour that is treated as transparent */
  WyrmRgb key_color_rgb;
  int tones; /* the most colours to keep, or 0 for all */
  int pixel_width, n_players, n_fields, row_scanlines;
  WyrmTv tv;
  WyrmPalette palette;
} WyrmPictureOptions;

/* One pixel a colour clock, the whole picture as the canvas, two double-width players, NTSC. */
void wyrm_picture_options_init (WyrmPictureOptions *options);

/* The clocks that all the players of all the fields cover side by side. */
static inline int
wyrm_picture_reach (const WyrmPictureOptions *options)
{
  return WYRM_PLAYER_BITS * options->pixel_width * options->n_players * options->n_fields;
}

/* Reads RRGGBB, with or without a #. */
bool wyrm_rgb_parse (const char *text, WyrmRgb *rgb);

WyrmImport *wyrm_import_picture (const WyrmImageSequence *images, const WyrmPictureOptions *options,
                                 WyrmProgress *progress, GError **error);

/* For a preview: only one frame, counted before repeats are merged, with the tones that it has in
 * the whole import. An index of -1 takes them all. */
WyrmImport *wyrm_import_picture_frame (const WyrmImageSequence *images,
                                       const WyrmPictureOptions *options, int index,
                                       WyrmProgress *progress, GError **error);

/* A line with the number of frames, their size, and the cells lost. */
char *wyrm_picture_summary (const WyrmImport *import);

/* Where the frames lie in each picture of an image sequence, in reading order. */
typedef struct {
  WyrmRect crop, first;
  int columns, rows, gap;
} WyrmGrid;

gboolean wyrm_grid_init (WyrmGrid *grid, const WyrmImageSequence *images,
                         const WyrmPictureOptions *options, GError **error);
WyrmRect wyrm_grid_box (const WyrmGrid *grid, int index);
