/* Users' names as assembly: valid, distinct labels, and comments that stay comments.
 *
 * A word is ASCII letters and digits with no underscore, and labels are words joined by
 * underscores, so distinct words make distinct labels. docs/reference/labels.md promises these
 * rules.
 */
#pragma once

#include "model/wyrm-document.h"

/* Words that differ from each other in more than letter case. */
typedef GHashTable WyrmWords;

WyrmWords *wyrm_words_new (void);

/* The name as a new word, which the set owns. fallback stands in for a name with no letters, and
 * goes before one that begins with a digit. */
const char *wyrm_words_add (WyrmWords *words, const char *name, const char *fallback);

/* The words of a document's sprites, or of a sprite's clips, in order. A sprite has the same word
 * whether it is exported alone or with the others. */
GStrv wyrm_sprite_words (const WyrmDocument *document);
GStrv wyrm_clip_words (const WyrmSprite *sprite);

/* The name in quotes, on one line, and short enough for any assembler's comment. */
char *wyrm_name_for_comment (const char *name);
