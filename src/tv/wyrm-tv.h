/* The four television standards: their timing, picture window and pixel shape. */
#pragma once

#include <stdbool.h>

enum {
  WYRM_SCREEN_WIDTH = 160,    /* colour clocks */
  WYRM_MAX_SCREEN_ROWS = 274, /* the tallest picture window */
};

typedef enum { WYRM_TV_NTSC, WYRM_TV_PAL, WYRM_TV_PAL60, WYRM_TV_SECAM, WYRM_N_TVS } WyrmTv;

/* How a TIA value becomes a colour. PAL and PAL60 share one encoding. */
typedef enum {
  WYRM_ENCODING_NTSC,
  WYRM_ENCODING_PAL,
  WYRM_ENCODING_SECAM,
  WYRM_N_ENCODINGS,
} WyrmEncoding;

typedef struct {
  const char *id;   /* in files and on the command line: "pal60" */
  const char *name; /* for people, and for Stella's -format: "PAL60" */
  WyrmEncoding encoding;
  bool is_50hz;
  double rate;         /* frames a second */
  int scanlines;       /* in a whole frame */
  int first_row;       /* scanline of the picture's top row, counted from the fall of VSYNC */
  int rows;            /* in the picture */
  double pixel_aspect; /* width of a colour clock over the height of a scanline */
} WyrmTvInfo;

const WyrmTvInfo *wyrm_tv_info (WyrmTv tv);

/* Accepts an id in any letter case. Returns whether it names a standard. */
bool wyrm_tv_from_id (const char *id, WyrmTv *tv);

/* The first standard that uses an encoding. */
WyrmTv wyrm_tv_from_encoding (WyrmEncoding encoding);
