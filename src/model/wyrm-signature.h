/* How Wyrm knows a text that it exported, and that nobody has edited since. The first line of every
 * text export says "exported by Wyrm", and a checksum of the text follows those words. */
#pragma once

#include <glib.h>

/* The text with its checksum. */
GBytes *wyrm_signature_add (GBytes *text);

/* Line ends and a byte-order mark do not count. An export of the first release has no checksum, and
 * passes. */
gboolean wyrm_signature_holds (GBytes *text);
