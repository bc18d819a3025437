/* The part of "wyrm-cli import" that reads pictures. */
#pragma once

#include "cli/wyrm-cli.h"
#include "import/picture/wyrm-picture-import.h"

/* The options that only pictures have, as they were typed. */
typedef struct {
  char *frame_size, *gap, *crop, *scale, *background, *tones, *scanlines;
} WyrmCliPicture;

#define WYRM_CLI_PICTURE_OPTIONS(typed)                                                            \
  WYRM_CLI_OPTION ("frame-size", &(typed).frame_size,                                              \
                   N_ ("Cut a picture into frames of this many pixels"), N_ ("WxH")),              \
      WYRM_CLI_OPTION ("gap", &(typed).gap, N_ ("The pixels between those frames"), N_ ("N")),     \
      WYRM_CLI_OPTION ("crop", &(typed).crop, N_ ("Use only this part of a picture"),              \
                       N_ ("WxH+X+Y")),                                                            \
      WYRM_CLI_OPTION ("scale", &(typed).scale,                                                    \
                       N_ ("Clocks and rows for each pixel, such as 0.5 or 2x1"), N_ ("SCALE")),   \
      WYRM_CLI_OPTION ("background", &(typed).background,                                          \
                       N_ ("The colour that is not drawn: RRGGBB, auto or none"), N_ ("COLOR")),   \
      WYRM_CLI_OPTION ("tones", &(typed).tones,                                                    \
                       N_ ("Keep at most this many of a picture's colours"), N_ ("N")),            \
      WYRM_CLI_OPTION ("scanlines", &(typed).scanlines,                                            \
                       N_ ("Scanlines for each row of a picture: 1 or 2"), N_ ("N"))

/* Changes options as typed asks. Any error is one of usage. */
gboolean wyrm_cli_picture_parse (const WyrmCliPicture *typed, WyrmPictureOptions *options,
                                 GError **error);

WyrmImport *wyrm_cli_picture_import (const char *file, GBytes *contents,
                                     const WyrmPictureOptions *options, GError **error);
