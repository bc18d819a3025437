/* Keeps a document within WYRM_MAX_FILE_SIZE without writing all of it out after each edit. */
#pragma once

#include "model/wyrm-document.h"

/* Remembers the sizes of the frames that it measured last, and holds references to those frames. */
typedef struct WyrmSizeCache WyrmSizeCache;

WyrmSizeCache *wyrm_size_cache_new (void);
void wyrm_size_cache_free (WyrmSizeCache *cache);
G_DEFINE_AUTOPTR_CLEANUP_FUNC (WyrmSizeCache, wyrm_size_cache_free)

/* The size of the document's file. Only frames that are new to the cache are written out. */
gsize wyrm_document_file_size (const WyrmDocument *document, WyrmSizeCache *cache);

/* Fails if the file would be too large. Most documents are so small that no frame is measured. */
gboolean wyrm_document_check_size (const WyrmDocument *document, WyrmSizeCache *cache,
                                   GError **error);
