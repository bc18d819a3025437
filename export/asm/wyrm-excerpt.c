/* The part of wyrm-listing.h that chooses what an export of tables holds. */
#include "export/asm/wyrm-listing.h"
#include "export/tables/wyrm-table-set.h"
#include "model/wyrm-error.h"

#include <glib/gi18n.h>

WyrmSprite *
wyrm_sprite_excerpt (const WyrmSprite *sprite, guint first_clip, guint n_clips)
{
  g_autoptr (GHashTable) indexes = wyrm_frame_indexes_new (sprite);
  WyrmSprite *excerpt = wyrm_sprite_copy (sprite);

  g_ptr_array_set_size (excerpt->clips, (int) (first_clip + n_clips));
  g_ptr_array_remove_range (excerpt->clips, 0, first_clip);
  g_ptr_array_set_size (excerpt->frames, 0);
  for (guint n = 0; n < n_clips; n++) {
    WyrmClip *clip = wyrm_sprite_clip (excerpt, n);

    if (clip->mode == WYRM_CLIP_NEXT && wyrm_sprite_find_clip (excerpt, clip->next) == NULL) {
      clip->mode = WYRM_CLIP_ONCE;
      clip->next = 0;
    }
    for (guint i = 0; i < clip->steps->len; i++) {
      gpointer index = NULL;

      if (g_hash_table_steal_extended (indexes, GUINT_TO_POINTER (wyrm_clip_step (clip, i)->frame),
                                       NULL, &index))
        g_ptr_array_add (excerpt->frames,
                         wyrm_frame_ref (wyrm_sprite_frame (sprite, GPOINTER_TO_INT (index))));
    }
  }
  return excerpt;
}

static void
cut_down_to (WyrmListing *listing, const WyrmSprite *sprite, const WyrmClip *clip)
{
  guint sprite_index = 0, clip_index = 0;

  g_ptr_array_find (listing->document->sprites, sprite, &sprite_index);
  g_ptr_array_find (sprite->clips, clip, &clip_index);
  listing->document = listing->excerpt = wyrm_document_copy (listing->document);
  g_ptr_array_remove_index (listing->excerpt->sprites, sprite_index);
  g_ptr_array_insert (listing->excerpt->sprites, (int) sprite_index,
                      wyrm_sprite_excerpt (sprite, clip_index, 1));
}

gboolean
wyrm_listing_begin (WyrmListing *listing, const WyrmDocument *document,
                    const WyrmExportOptions *options, GError **error)
{
  const WyrmSprite *sprite = wyrm_export_sprite (document, options);
  const WyrmClip *clip = wyrm_sprite_find_clip (sprite, options->animation.clip);

  wyrm_listing_init (listing, document);
  listing->layout = document->layout;
  if (clip == NULL && options->animation.clip != 0)
    return wyrm_fail (error, WYRM_ERROR_NOT_FOUND, _ ("sprite “%s” no longer has that clip"),
                      sprite->name);
  if (clip != NULL)
    cut_down_to (listing, sprite, clip);
  for (char **word = listing->sprite_words; *word != NULL; word++) {
    g_autofree char *bare = *word;

    *word = g_strconcat (listing->layout.prefix, bare, NULL);
  }
  wyrm_listing_set_sprite (listing, wyrm_export_sprite (listing->document, options));
  listing->sprites = g_ptr_array_new ();
  if (options->sprite != 0 || clip != NULL)
    g_ptr_array_add (listing->sprites, (gpointer) listing->sprite);
  else
    g_ptr_array_extend (listing->sprites, document->sprites, NULL, NULL);
  listing->brief = true;
  for (guint i = 0; listing->layout.preset != WYRM_PRESET_BARE && i < listing->sprites->len; i++)
    listing->brief &= wyrm_sprite_has_rules (g_ptr_array_index (listing->sprites, i));
  return TRUE;
}

void
wyrm_listing_blame (const WyrmListing *listing, GError **error)
{
  const WyrmSprite *sprite = g_ptr_array_index (listing->sprites, 0);

  if (listing->excerpt != NULL)
    g_prefix_error (error, _ ("counting only the frames of clip “%s”: "),
                    wyrm_sprite_clip (sprite, 0)->name);
}

gboolean
wyrm_listing_each_sprite (WyrmListing *listing, gboolean (*write) (gpointer data, GError **error),
                          gpointer data, GError **error)
{
  for (guint i = 0; i < listing->sprites->len; i++) {
    wyrm_listing_set_sprite (listing, g_ptr_array_index (listing->sprites, i));
    if (!write (data, error)) {
      wyrm_listing_blame (listing, error);
      return FALSE;
    }
  }
  return TRUE;
}
