/* The .wyrm file, which docs/reference/file-format.md describes.
 *
 * The same document always gives the same bytes. Reading never solves or repairs anything: it
 * gives a valid document or an error of the form "name:line: what is wrong".
 */
#pragma once

#include "model/wyrm-document.h"

enum { WYRM_FILE_VERSION = 2 }; /* version 1 is version 2 without its optional keys */

/* path names the file in messages, and the paths in it are taken from there. */
WyrmDocument *wyrm_document_from_bytes (GBytes *contents, const char *path, GError **error);
WyrmDocument *wyrm_document_load (const char *path, GError **error);

/* The first writes the document's paths as they are, and the second relative to a file's. */
GBytes *wyrm_document_to_bytes (const WyrmDocument *document);
GBytes *wyrm_document_to_bytes_at (const WyrmDocument *document, const char *path);

/* Whether two documents would be saved as the same bytes. */
bool wyrm_document_equal (const WyrmDocument *first, const WyrmDocument *second);

/* The parts of a file's size, for wyrm-file-size.h. A frame's includes the comma before it. */
gsize wyrm_document_size_without_frames (const WyrmDocument *document);
gsize wyrm_frame_size_in_file (const WyrmSprite *sprite, const WyrmFrame *frame);

/* The bytes to save at path. It refuses a document that could not be opened again. */
GBytes *wyrm_document_encode (const WyrmDocument *document, const char *path, GError **error);

/* Encodes and writes. */
gboolean wyrm_document_save (const WyrmDocument *document, const char *path, GError **error);
