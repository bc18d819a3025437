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

enum { WYRM_MAX_LISTED_COLORS = 32 };

/* A colour of a picture, and the TIA value that it becomes. */
typedef struct {
  WyrmRgb rgb;
  uint8_t value;
} WyrmColorMatch;

typedef struct {
  int n;
  WyrmColorMatch each[WYRM_MAX_LISTED_COLORS];
} WyrmColorMatches;

/* A 0 leaves the frame size, the scale, pixel_width, n_players or row_scanlines to the importer. */
typedef struct {
  WyrmRect crop;                 /* a width or height of 0 reaches the picture's edge */
  int frame_width, frame_height; /* of the grid, in pixels */
  int gap_x, gap_y;              /* pixels between the grid's frames */
  double scale_x, scale_y;       /* colour clocks and rows for each pixel */
  WyrmKeyColor key_color;        /* the colour that is treated as transparent */
  WyrmRgb key_color_rgb;
  int tones; /* the most colours to keep, or 0 for all */
  int pixel_width, n_players, n_fields, row_scanlines;
  bool free_widths;
  WyrmImportTarget target;
  WyrmTv tv;
  WyrmPalette palette;
  WyrmColorMatches remaps; /* which take these values, and not the nearest */

  /* Scripts rely on two double-width players with every rule open, and one pixel a clock, wherever
   * those lose no cell; and on a refusal of what is too large. Without this, the simplest sprite
   * is always chosen, and what is too large is shrunk. */
  bool is_for_script;
} WyrmPictureOptions;

/* One field, NTSC, and everything else left to the importer. */
void wyrm_picture_options_init (WyrmPictureOptions *options);

/* Reads RRGGBB, with or without a #. */
bool wyrm_rgb_parse (const char *text, WyrmRgb *rgb);

/* What an import decided. */
typedef struct {
  WyrmPictureOptions options; /* with nothing left open */
  WyrmColorMatches colors;    /* in the order that they appear; none if there are too many */
} WyrmPictureChoices;

/* choices may be NULL. */
WyrmImport *wyrm_import_picture (const WyrmImageSequence *images, const WyrmPictureOptions *options,
                                 WyrmPictureChoices *choices, WyrmProgress *progress,
                                 GError **error);

/* For a preview: only one frame, counted before repeats are merged. With the options that a whole
 * import chose, it is as it is there. */
WyrmImport *wyrm_import_picture_frame (const WyrmImageSequence *images,
                                       const WyrmPictureOptions *options, int index,
                                       WyrmProgress *progress, GError **error);

/* A line with the number of frames, their size, and the cells lost. */
char *wyrm_picture_summary (const WyrmImport *import);

/* Where the frames lie in each picture of an image sequence, in reading order. */
typedef struct {
  WyrmRect crop, first;
  int columns, rows, gap_x, gap_y;
} WyrmGrid;

gboolean wyrm_grid_init (WyrmGrid *grid, const WyrmImageSequence *images,
                         const WyrmPictureOptions *options, GError **error);
WyrmRect wyrm_grid_box (const WyrmGrid *grid, int index);
