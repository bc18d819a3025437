#include "model/wyrm-file-size.h"

#include "model/wyrm-error.h"
#include "model/wyrm-file.h"

#include <glib/gi18n.h>

/* Upper bounds on the text in a file, in bytes. */
enum { MOST_PER_FRAME = 256, MOST_PER_ROW = 96, MOST_PER_CELL = 24 };

struct WyrmSizeCache {
  GHashTable *sizes; /* by frame */
};

static GHashTable *
sizes_new (void)
{
  return g_hash_table_new_full (NULL, NULL, (GDestroyNotify) wyrm_frame_unref, NULL);
}

WyrmSizeCache *
wyrm_size_cache_new (void)
{
  WyrmSizeCache *cache = g_new (WyrmSizeCache, 1);

  cache->sizes = sizes_new ();
  return cache;
}

void
wyrm_size_cache_free (WyrmSizeCache *cache)
{
  g_hash_table_unref (cache->sizes);
  g_free (cache);
}

static gsize
upper_bound (const WyrmDocument *document)
{
  gsize bound = wyrm_document_size_without_frames (document);

  for (guint s = 0; s < document->sprites->len; s++) {
    const WyrmSprite *sprite = wyrm_document_sprite (document, s);
    const gsize n_cells = (gsize) (sprite->shape.width + 1) * sprite->shape.height;

    for (guint f = 0; f < sprite->frames->len; f++) {
      const WyrmFrame *frame = wyrm_sprite_frame (sprite, f);
      const int n_layers = (frame->sketch != NULL) + (frame->protection != NULL);

      bound += MOST_PER_FRAME + (gsize) wyrm_frame_n_rows (frame) * MOST_PER_ROW +
               n_cells * n_layers * MOST_PER_CELL;
    }
  }
  return bound;
}

gsize
wyrm_document_file_size (const WyrmDocument *document, WyrmSizeCache *cache)
{
  g_autoptr (GHashTable) known = cache->sizes;
  gsize total = wyrm_document_size_without_frames (document);

  cache->sizes = sizes_new ();
  for (guint s = 0; s < document->sprites->len; s++) {
    const WyrmSprite *sprite = wyrm_document_sprite (document, s);

    for (guint f = 0; f < sprite->frames->len; f++) {
      const WyrmFrame *frame = wyrm_sprite_frame (sprite, f);
      gsize size = GPOINTER_TO_SIZE (g_hash_table_lookup (known, frame));

      if (size == 0)
        size = wyrm_frame_size_in_file (sprite, frame);
      g_hash_table_replace (cache->sizes, wyrm_frame_ref (frame), GSIZE_TO_POINTER (size));
      total += size - (f == 0); /* no comma comes before the first */
    }
  }
  return total;
}

gboolean
wyrm_document_check_size (const WyrmDocument *document, WyrmSizeCache *cache, GError **error)
{
  return upper_bound (document) <= WYRM_MAX_FILE_SIZE ||
         wyrm_document_file_size (document, cache) <= WYRM_MAX_FILE_SIZE ||
         wyrm_fail (error, WYRM_ERROR_LIMIT,
                    _ ("The document would pass the limit of %d MiB, and could not be saved. Move "
                       "some sprites to another document."),
                    WYRM_MAX_FILE_SIZE >> 20);
}
