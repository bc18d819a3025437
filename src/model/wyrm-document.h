/* Everything in a .wyrm file. It holds hardware values, never RGB or milliseconds.
 *
 * A copy shares only frames, which are copied on write, so it is a cheap snapshot that another
 * thread may read.
 */
#pragma once

#include "model/wyrm-layout.h"
#include "model/wyrm-motion.h"
#include "model/wyrm-scene.h"
#include "model/wyrm-sprite.h"
#include "tv/wyrm-color.h"

typedef struct {
  WyrmSwatchId id;
  char *name; /* owned */
  WyrmColor color;
} WyrmSwatch;

typedef struct {
  WyrmTv tv;
  WyrmColor background;
  WyrmMotion motion;
  WyrmLayout layout;
  WyrmPath game; /* the source or ROM of the user's game, or NULL */
  WyrmGameSetup game_setup;
  GPtrArray *swatches; /* of WyrmSwatch; a finished document has at least one */
  GPtrArray *sprites;  /* of WyrmSprite; likewise */
  GPtrArray *scenes;   /* of WyrmScene */
} WyrmDocument;

/* An NTSC document with a black background and nothing in it yet. */
WyrmDocument *wyrm_document_new (void);
WyrmDocument *wyrm_document_copy (const WyrmDocument *document);
void wyrm_document_free (WyrmDocument *document);
G_DEFINE_AUTOPTR_CLEANUP_FUNC (WyrmDocument, wyrm_document_free)

#define WYRM_IN_DOCUMENT(document, Part, pointer)                                                  \
  WYRM_PART_OF (WyrmDocument, document, Part, pointer)

#define wyrm_document_swatch(document, index)                                                      \
  WYRM_IN_DOCUMENT (document, WyrmSwatch, (document)->swatches->pdata[index])
#define wyrm_document_sprite(document, index)                                                      \
  WYRM_IN_DOCUMENT (document, WyrmSprite, (document)->sprites->pdata[index])
#define wyrm_document_scene(document, index)                                                       \
  WYRM_IN_DOCUMENT (document, WyrmScene, (document)->scenes->pdata[index])

/* These give NULL for an unknown id. */
const WyrmSwatch *wyrm_swatches_find (const GPtrArray *swatches, WyrmSwatchId id);
#define wyrm_document_find_swatch(document, swatch_id)                                             \
  WYRM_IN_DOCUMENT (document, WyrmSwatch, wyrm_swatches_find ((document)->swatches, swatch_id))
#define wyrm_document_find_sprite(document, sprite_id)                                             \
  WYRM_IN_DOCUMENT (document, WyrmSprite,                                                          \
                    wyrm_ids_find ((document)->sprites, offsetof (WyrmSprite, id), sprite_id))
#define wyrm_document_find_scene(document, scene_id)                                               \
  WYRM_IN_DOCUMENT (document, WyrmScene,                                                           \
                    wyrm_ids_find ((document)->scenes, offsetof (WyrmScene, id), scene_id))

/* Appends a swatch under an unused id. Returns NULL if there are WYRM_MAX_SWATCHES already. */
WyrmSwatch *wyrm_document_add_swatch (WyrmDocument *document, const char *name, WyrmColor color);

/* The swatch that has this value in a standard. If there is none it is added, named after the
 * value. Returns 0 if there is no room. */
WyrmSwatchId wyrm_document_ensure_swatch (WyrmDocument *document, WyrmTv tv, uint8_t value);

/* These take the sprite or scene, append it under an unused id, and return it. */
WyrmSprite *wyrm_document_add_sprite (WyrmDocument *document, WyrmSprite *sprite);
WyrmScene *wyrm_document_add_scene (WyrmDocument *document, WyrmScene *scene);

guint wyrm_document_n_frames (const WyrmDocument *document);

/* Replaces every path that the document holds: convert is wyrm_path_absolute or wyrm_path_relative,
 * and file is where the document is stored. */
void wyrm_document_convert_paths (WyrmDocument *document,
                                  WyrmPath (*convert) (WyrmPath path, const char *file),
                                  const char *file);
