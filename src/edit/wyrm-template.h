/* Starting points for new documents and sprites. */
#pragma once

#include "model/wyrm-document.h"

typedef enum {
  WYRM_TEMPLATE_BLANK, /* two double-width players on an empty canvas; what New gives */
  WYRM_TEMPLATE_PLAIN,
  WYRM_TEMPLATE_DOUBLE,
  WYRM_TEMPLATE_QUAD,
  WYRM_TEMPLATE_COPIES,
  WYRM_TEMPLATE_SHIFTED,
  WYRM_TEMPLATE_WINGS,
  WYRM_TEMPLATE_V,
  WYRM_TEMPLATE_FLICKER,
  WYRM_TEMPLATE_OBJECT,
  WYRM_TEMPLATE_BASIC,
  WYRM_TEMPLATE_BASIC_COLORS,
  WYRM_TEMPLATE_MULTISPRITE,
  WYRM_TEMPLATE_DPC_PLUS,
  WYRM_TEMPLATE_BASIC_PLAYFIELD,
  WYRM_TEMPLATE_PLAYFIELD,
  WYRM_TEMPLATE_LANDSCAPE,
  WYRM_TEMPLATE_TITLE,
  WYRM_TEMPLATE_FONT,
  WYRM_TEMPLATE_SCENE, /* the only one that is more than a sprite */
  WYRM_N_TEMPLATES,
} WyrmTemplate;

/* Translated. */
const char *wyrm_template_name (WyrmTemplate kind);
const char *wyrm_template_description (WyrmTemplate kind);

/* A document with the template's picture, or with only its size and rules. A font and a scene have
 * their pictures either way. */
WyrmDocument *wyrm_template_new (WyrmTemplate kind);
WyrmDocument *wyrm_template_new_empty (WyrmTemplate kind);

/* Appends the template's sprite, and any swatches that its picture needs. */
WyrmSprite *wyrm_template_add_sprite (WyrmDocument *document, const char *name, WyrmTemplate kind,
                                      bool has_picture);

/* Appends a blank sprite with the size, the rules and the backdrop of another. */
WyrmSprite *wyrm_template_add_similar_sprite (WyrmDocument *document, const char *name,
                                              const WyrmSprite *model);

/* A new name for the document's next sprite. */
char *wyrm_template_name_sprite (const WyrmDocument *document);

/* Appends a sprite with one blank frame in one clip, P0 in the first swatch and P1 in the next. */
WyrmSprite *wyrm_template_add_blank_sprite (WyrmDocument *document, const char *name,
                                            WyrmShape shape, int pixel_width);
