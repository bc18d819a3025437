/* The part of "wyrm-cli import" that reads pictures. */
#pragma once

#include "cli/wyrm-cli.h"
#include "import/picture/wyrm-picture-import.h"

/* The options that only pictures have, as they were typed. */
typedef struct {
  char *frame_size, *gap, *crop, *scale, *background, *tones, *scanlines, *palette;
  char **remaps;
} WyrmCliPicture;

#define WYRM_CLI_PICTURE_OPTIONS(typed)                                                            \
  WYRM_CLI_OPTION ("frame-size", &(typed).frame_size,                                              \
                   N_ ("Cut a picture into frames of this many pixels"), N_ ("WxH")),              \
      WYRM_CLI_OPTION ("gap", &(typed).gap, N_ ("The pixels between those frames"), N_ ("N|XxY")), \
      WYRM_CLI_OPTION ("palette", &(typed).palette,                                                \
                       N_ ("Match colours in this .gpl or Stella palette"), N_ ("FILE")),          \
      WYRM_CLI_LIST_OPTION ("remap", 0, &(typed).remaps,                                           \
                            N_ ("Give a picture's colour this TIA value"), N_ ("RRGGBB=XX")),      \
      WYRM_CLI_OPTION ("crop", &(typed).crop, N_ ("Use only this part of a picture"),              \
                       N_ ("WxH+X+Y")),                                                            \
      WYRM_CLI_OPTION ("scale", &(typed).scale,                                                    \
                       N_ ("Clocks and rows for each pixel, such as 0.5, 1/8 or 2x1"),             \
                       N_ ("SCALE")),                                                              \
      WYRM_CLI_OPTION ("background", &(typed).background,                                          \
                       N_ ("The colour that is not drawn: RRGGBB, auto or none"), N_ ("COLOR")),   \
      WYRM_CLI_OPTION ("tones", &(typed).tones,                                                    \
                       N_ ("Keep at most this many of a picture's colours"), N_ ("N")),            \
      WYRM_CLI_OPTION ("scanlines", &(typed).scanlines,                                            \
                       N_ ("Scanlines for each row: 1 or 2, or more in a playfield"), N_ ("N"))

/* Changes options as typed asks. Any error is one of usage. */
gboolean wyrm_cli_picture_parse (const WyrmCliPicture *typed, WyrmPictureOptions *options,
                                 GError **error);

/* Loads the palette that was named. Unless the TV standard was typed, it follows the palette. */
gboolean wyrm_cli_picture_load_palette (const WyrmCliPicture *typed, bool has_tv,
                                        WyrmPictureOptions *options, GError **error);
