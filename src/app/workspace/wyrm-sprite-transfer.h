/* Takes whole sprites from one document to another, with their clips, rules and swatches. */
#pragma once

#include "app/workspace/wyrm-transaction.h"

#define WYRM_SPRITES_MIME_TYPE "application/x-wyrm-sprites"

/* A new document of one sprite, or with NULL of all, and the swatches that they use. A backdrop
 * that would be left behind is dropped. */
WyrmDocument *wyrm_sprite_transfer_extract (const WyrmDocument *document, const WyrmSprite *sprite);

/* Adds the sprites of such a document to the draft, and moves the cursor to the first. */
void wyrm_sprite_transfer_add (WyrmTransaction *edit, const WyrmDocument *extract);
