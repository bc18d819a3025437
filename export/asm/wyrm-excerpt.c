/* The part of wyrm-listing.h that chooses what an export of tables holds. */
#include "export/asm/wyrm-listing.h"
#include "export/tables/wyrm-table-set.h"
#include "model/wyrm-error.h"

#include <glib/gi18n.h>

/* Leaves a sprite one clip, and its frames in the order that they first appear. */
static void
keep_clip (WyrmSprite *sprite, const WyrmClip *original)
{
  g_autoptr (GPtrArray) frames = sprite->frames;
  g_autoptr (GHashTable) indexes = wyrm_frame_indexes_new (sprite);
  WyrmClip *clip = wyrm_clip_copy (original);

  if (clip->mode == WYRM_CLIP_NEXT && clip->next != clip->id) {
    clip->mode = WYRM_CLIP_ONCE;
    clip->next = 0;
  }
  g_ptr_array_set_size (sprite->clips, 0);
  g_ptr_array_add (sprite->clips, clip);
  sprite->frames = g_ptr_array_new_with_free_func ((GDestroyNotify) wyrm_frame_unref);
  for (guint i = 0; i < clip->steps->len; i++) {
    gpointer index = NULL;

    if (g_hash_table_steal_extended (indexes, GUINT_TO_POINTER (wyrm_clip_step (clip, i)->frame),
                                     NULL, &index))
      g_ptr_array_add (sprite->frames, wyrm_frame_ref (frames->pdata[GPOINTER_TO_INT (index)]));
  }
}

gboolean
wyrm_listing_begin (WyrmListing *listing, const WyrmDocument *document,
                    const WyrmExportOptions *options, GError **error)
{
  const WyrmSprite *sprite = wyrm_export_sprite (document, options);
  const WyrmClip *clip = wyrm_sprite_find_clip (sprite, options->animation.clip);

  wyrm_listing_init (listing, document);
  listing->layout = document->layout;
  listing->alone = options->sprite != 0 || clip != NULL;
  if (clip == NULL && options->animation.clip != 0)
    return wyrm_fail (error, WYRM_ERROR_NOT_FOUND, _ ("sprite “%s” no longer has that clip"),
                      sprite->name);
  if (clip != NULL) {
    listing->document = listing->excerpt = wyrm_document_copy (document);
    keep_clip (wyrm_document_find_sprite (listing->excerpt, sprite->id), clip);
  }
  for (char **word = listing->sprite_words; *word != NULL; word++) {
    g_autofree char *bare = *word;

    *word = g_strconcat (listing->layout.prefix, bare, NULL);
  }
  wyrm_listing_set_sprite (listing, wyrm_export_sprite (listing->document, options));
  return TRUE;
}

gboolean
wyrm_listing_each_sprite (WyrmListing *listing, gboolean (*write) (gpointer data, GError **error),
                          gpointer data, GError **error)
{
  for (guint i = 0; i < (listing->alone ? 1 : listing->document->sprites->len); i++) {
    if (!listing->alone)
      wyrm_listing_set_sprite (listing, wyrm_document_sprite (listing->document, i));
    if (write (data, error))
      continue;
    if (listing->excerpt != NULL)
      g_prefix_error (error, _ ("counting only the frames of clip “%s”: "),
                      wyrm_sprite_clip (listing->sprite, 0)->name);
    return FALSE;
  }
  return TRUE;
}
