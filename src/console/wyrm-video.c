#include "console/wyrm-video.h"

#include <string.h>

enum {
  SYNC_LINES = 3,
  PATIENCE = 50, /* lines to wait for an overdue edge of VSYNC */
};

void
wyrm_video_init (WyrmVideo *video, WyrmVideoFrame *frame, bool fifty_hertz, bool color_loss)
{
  *video = (WyrmVideo){
    .fifty_hertz = fifty_hertz,
    .color_loss = color_loss,
    .phase = WYRM_VIDEO_BELOW_PICTURE,
  };
  memset (frame, 0, sizeof *frame);
  frame->row0 = fifty_hertz ? 32 : 23;
  frame->rows = fifty_hertz ? WYRM_VIDEO_MAX_ROWS : 228;
}

static void
end_frame (WyrmVideo *video, WyrmVideoFrame *frame)
{
  /* A frame that is cut short is black from the row it was in. */
  if (!video->filled || video->row < frame->rows - 1)
    memset (frame->pixels + video->row * WYRM_VIDEO_WIDTH, 0,
            (size_t) (frame->rows - video->row) * WYRM_VIDEO_WIDTH);

  frame->number = ++video->frames;
  frame->scanlines = video->scanline;
  video->grey = video->color_loss && video->scanline % 2 == 1;
  video->phase = WYRM_VIDEO_ABOVE_PICTURE;
  video->scanline = 0;
  video->lines_late = 0;
}

void
wyrm_video_set_vsync (WyrmVideo *video, WyrmVideoFrame *frame, bool vsync)
{
  if (vsync == video->vsync)
    return;

  /* After a pulse so long that the frame ended without it, the edges swap roles. */
  video->vsync = vsync;
  if (video->phase == WYRM_VIDEO_IN_SYNC)
    end_frame (video, frame);
  else
    video->phase = WYRM_VIDEO_IN_SYNC;
}

void
wyrm_video_next_line (WyrmVideo *video, WyrmVideoFrame *frame)
{
  const int sync_due = (video->fifty_hertz ? 312 : 262) - SYNC_LINES;

  video->scanline++;
  if (video->phase == WYRM_VIDEO_ABOVE_PICTURE) {
    if (video->scanline == frame->row0) {
      video->phase = WYRM_VIDEO_IN_PICTURE;
      video->row = 0;
    }
  } else if (video->phase == WYRM_VIDEO_IN_PICTURE) {
    if (video->row < frame->rows - 1) {
      video->row++;
    } else {
      video->phase = WYRM_VIDEO_BELOW_PICTURE;
      video->filled = true;
    }
  } else if (video->phase == WYRM_VIDEO_IN_SYNC || video->scanline > sync_due ||
             video->frames == 0) {
    if (++video->lines_late > PATIENCE)
      end_frame (video, frame);
  }
}
