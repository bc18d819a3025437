/* What is shown behind art without being part of it: a backdrop in the preview, and an underlay on
 * the canvas. Assignment copies either, and { 0 } is none. */
#pragma once

#include "model/wyrm-frame.h"
#include "model/wyrm-path.h"

typedef enum {
  WYRM_BACKDROP_NONE,
  WYRM_BACKDROP_PLAYFIELD,
  WYRM_BACKDROP_PICTURE,
  WYRM_BACKDROP_GAME,
} WyrmBackdropKind;

enum { WYRM_MAX_GAME_FRAME = 60 * 60 * 10 };

typedef struct {
  WyrmBackdropKind kind;
  WyrmId playfield; /* a sprite of that kind */
  WyrmPath picture;
  int game_frame; /* TV frames since the document's game was switched on */
} WyrmBackdrop;

typedef struct {
  WyrmPath picture;
  int opacity;                  /* per cent */
  int left, top, width, height; /* in clocks and rows of the canvas */
  int columns, rows;            /* of frames in a sheet */
  int first;                    /* the frame under a clip's first step, from 1 */
} WyrmUnderlay;

/* The optional members "backdrop" and "underlay" of an object in a file. */
struct WyrmJson;
struct json_t;
WyrmBackdrop wyrm_backdrop_read (struct WyrmJson *json, struct json_t *owner);
void wyrm_backdrop_write (const WyrmBackdrop *backdrop, GString *out);
WyrmUnderlay wyrm_underlay_read (struct WyrmJson *json, struct json_t *owner);
void wyrm_underlay_write (const WyrmUnderlay *underlay, GString *out);
