/* Starting points for new documents and sprites. */
#pragma once

#include "model/wyrm-document.h"

typedef enum {
  WYRM_TEMPLATE_BLANK, /* two double-width players on an empty canvas; what New gives */
  WYRM_TEMPLATE_EIGHT_BIT,
  WYRM_TEMPLATE_SHIFTED,
  WYRM_TEMPLATE_WINGS,
  WYRM_TEMPLATE_V,
  WYRM_TEMPLATE_FLICKER,
  WYRM_TEMPLATE_SCENE,
  WYRM_N_TEMPLATES,
} WyrmTemplate;

/* Translated. */
const char *wyrm_template_name (WyrmTemplate kind);
const char *wyrm_template_description (WyrmTemplate kind);

WyrmDocument *wyrm_template_new (WyrmTemplate kind);

/* Appends a sprite with one blank frame in one clip, P0 in the first swatch and P1 in the next. */
WyrmSprite *wyrm_template_add_blank_sprite (WyrmDocument *document, const char *name,
                                            WyrmShape shape, int pixel_width);
