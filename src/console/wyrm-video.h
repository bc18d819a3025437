/* The television's side of the TIA: where frames begin and end, and which lines are in view. */
#pragma once

#include <stdbool.h>
#include <stdint.h>

enum {
  WYRM_VIDEO_WIDTH = 160,
  WYRM_VIDEO_MAX_ROWS = 274,
  WYRM_CYCLES_PER_LINE = 76,
};

typedef struct {
  uint32_t number; /* from 1; 0 before the first frame */
  int scanlines;   /* 262 for a well-made NTSC frame */
  int row0;        /* the scanline of the top row; VSYNC fell on scanline 0 */
  int rows;        /* 228 at 60 Hz, 274 at 50 Hz */
  uint64_t cycles; /* CPU cycles from power-on to the end of the frame */
  /* TIA color values, row after row. Bit 0 is clear, except where color loss turned it grey. */
  uint8_t pixels[WYRM_VIDEO_MAX_ROWS * WYRM_VIDEO_WIDTH];
} WyrmVideoFrame;

typedef enum {
  WYRM_VIDEO_ABOVE_PICTURE,
  WYRM_VIDEO_IN_PICTURE,
  WYRM_VIDEO_BELOW_PICTURE,
  WYRM_VIDEO_IN_SYNC,
} WyrmVideoPhase;

typedef struct {
  bool fifty_hertz;
  bool color_loss;
  bool vsync;
  WyrmVideoPhase phase;
  int scanline;
  int row;         /* being drawn, or the last one that was */
  bool filled;     /* some frame has reached the bottom row */
  int lines_late;  /* spent waiting for VSYNC to rise or fall */
  uint8_t grey;    /* 1 while color is lost, to be set in every color */
  uint32_t frames; /* ended so far */
} WyrmVideo;

/* Also sets the rows and row0 of FRAME, and blanks it. */
void wyrm_video_init (WyrmVideo *video, WyrmVideoFrame *frame, bool fifty_hertz, bool color_loss);

/* Either may end FRAME, which sets its number and scanlines. */
void wyrm_video_set_vsync (WyrmVideo *video, WyrmVideoFrame *frame, bool vsync);
void wyrm_video_next_line (WyrmVideo *video, WyrmVideoFrame *frame);
