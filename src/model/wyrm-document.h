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
  GPtrArray *swatches; /* of WyrmSwatch; a finished document has at least one */
  GPtrArray *sprites;  /* of WyrmSprite; likewise */
  GPtrArray *scenes;   /* of WyrmScene */
} WyrmDocument;

/* An NTSC document with a black background and nothing in it yet. */
WyrmDocument *wyrm_document_new (void);
WyrmDocument *wyrm_document_copy (const WyrmDocument *document);
void wyrm_document_free (WyrmDocument *document);
G_DEFINE_AUTOPTR_CLEANUP_FUNC (WyrmDocument, wyrm_document_free)

static inline WyrmSwatch *
wyrm_document_swatch (const WyrmDocument *document, guint index)
{
  return g_ptr_array_index (document->swatches, index);
}

static inline WyrmSprite *
wyrm_document_sprite (const WyrmDocument *document, guint index)
{
  return g_ptr_array_index (document->sprites, index);
}

static inline WyrmScene *
wyrm_document_scene (const WyrmDocument *document, guint index)
{
  return g_ptr_array_index (document->scenes, index);
}

/* These give NULL for an unknown id. */
WyrmSwatch *wyrm_document_find_swatch (const WyrmDocument *document, WyrmSwatchId id);
WyrmSprite *wyrm_document_find_sprite (const WyrmDocument *document, WyrmId id);
WyrmScene *wyrm_document_find_scene (const WyrmDocument *document, WyrmId id);

/* Appends a swatch under an unused id. Returns NULL if there are WYRM_MAX_SWATCHES already. */
WyrmSwatch *wyrm_document_add_swatch (WyrmDocument *document, const char *name, WyrmColor color);

/* The swatch that has this value in a standard. If there is none it is added, named after the
 * value. Returns 0 if there is no room. */
WyrmSwatchId wyrm_document_ensure_swatch (WyrmDocument *document, WyrmTv tv, uint8_t value);

/* These take the sprite or scene, append it under an unused id, and return it. */
WyrmSprite *wyrm_document_add_sprite (WyrmDocument *document, WyrmSprite *sprite);
WyrmScene *wyrm_document_add_scene (WyrmDocument *document, WyrmScene *scene);

guint wyrm_document_n_frames (const WyrmDocument *document);
