/* Writes an animated GIF, one picture at a time. A picture is a grid of cells, which is stretched
 * to the GIF's size. */
#pragma once

#include "tv/wyrm-palette.h"

#include <glib.h>

typedef struct {
  int n_columns, n_rows; /* of cells */
  int width, height;     /* pixels; the height is a multiple of n_rows */
  WyrmTv tv;
  bool loops;
  bool only_changes; /* a picture holds only the cells that differ from the one before */
} WyrmGifShape;

typedef struct WyrmGifWriter WyrmGifWriter;

WyrmGifWriter *wyrm_gif_writer_new (const WyrmGifShape *shape);
void wyrm_gif_writer_free (WyrmGifWriter *writer);
G_DEFINE_AUTOPTR_CLEANUP_FUNC (WyrmGifWriter, wyrm_gif_writer_free)

/* Appends a picture that stays for some TV frames. */
void wyrm_gif_writer_add (WyrmGifWriter *writer, const WyrmRgb *cells, int tv_frames);

/* Returns the file. Nothing can be added after it. */
GBytes *wyrm_gif_writer_finish (WyrmGifWriter *writer, GError **error);
