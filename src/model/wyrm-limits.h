/* What a document and its sources may hold. Anything beyond is refused, with the limit named. */
#pragma once

enum {
  WYRM_MAX_CANVAS_WIDTH = 160, /* colour clocks */
  WYRM_MAX_SCANLINES = 192,    /* rows times scanlines a row */
  WYRM_MAX_PLAYERS = 2,
  WYRM_MAX_FIELDS = 2,
  WYRM_MAX_FRAMES = 4096, /* in a document */
  WYRM_MAX_STEPS = 4096,  /* in a clip */
  WYRM_MAX_CLIPS = 255,   /* in a sprite */
  WYRM_MAX_SPRITES = 4096,
  WYRM_MAX_SCENES = 255,
  WYRM_MAX_SWATCHES = 255,
  WYRM_MAX_OBJECTS = 64, /* in a scene */
  WYRM_MAX_HOLD = 255,   /* TV frames */
  WYRM_MAX_ID = 999999999,
  WYRM_MAX_FILE_SIZE = 32 * 1024 * 1024,
  WYRM_MAX_PICTURE_PIXELS = 16000000,
  WYRM_MAX_ANIMATION_PIXELS = 256000000, /* all frames of a GIF together */
  WYRM_MAX_INCLUDE_DEPTH = 32,
};
