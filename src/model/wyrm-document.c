#include "model/wyrm-document.h"

#include "model/wyrm-ids.h"

static WyrmSwatch *
append_swatch (WyrmDocument *document, WyrmSwatch model)
{
  WyrmSwatch *swatch = g_memdup2 (&model, sizeof model);

  swatch->name = g_strdup (model.name);
  g_ptr_array_add (document->swatches, swatch);
  return swatch;
}

static void
free_swatch (gpointer swatch)
{
  g_free (((WyrmSwatch *) swatch)->name);
  g_free (swatch);
}

WyrmDocument *
wyrm_document_new (void)
{
  WyrmDocument *document = g_new0 (WyrmDocument, 1);

  document->motion = wyrm_default_motion;
  document->swatches = g_ptr_array_new_with_free_func (free_swatch);
  document->sprites = g_ptr_array_new_with_free_func ((GDestroyNotify) wyrm_sprite_free);
  document->scenes = g_ptr_array_new_with_free_func ((GDestroyNotify) wyrm_scene_free);
  return document;
}

WyrmDocument *
wyrm_document_copy (const WyrmDocument *document)
{
  WyrmDocument *copy = wyrm_document_new ();

  copy->tv = document->tv;
  copy->background = document->background;
  copy->motion = document->motion;
  copy->layout = document->layout;
  copy->game = document->game;
  copy->game_setup = document->game_setup;
  for (guint i = 0; i < document->swatches->len; i++)
    append_swatch (copy, *wyrm_document_swatch (document, i));
  for (guint i = 0; i < document->sprites->len; i++)
    g_ptr_array_add (copy->sprites, wyrm_sprite_copy (wyrm_document_sprite (document, i)));
  for (guint i = 0; i < document->scenes->len; i++)
    g_ptr_array_add (copy->scenes, wyrm_scene_copy (wyrm_document_scene (document, i)));
  return copy;
}

void
wyrm_document_free (WyrmDocument *document)
{
  g_ptr_array_unref (document->swatches);
  g_ptr_array_unref (document->sprites);
  g_ptr_array_unref (document->scenes);
  g_free (document);
}

const WyrmSwatch *
wyrm_swatches_find (const GPtrArray *swatches, WyrmSwatchId id)
{
  for (guint i = 0; i < swatches->len; i++) {
    const WyrmSwatch *swatch = g_ptr_array_index (swatches, i);

    if (swatch->id == id)
      return swatch;
  }
  return NULL;
}

WyrmSwatch *
wyrm_document_add_swatch (WyrmDocument *document, const char *name, WyrmColor color)
{
  for (int id = 1; id <= WYRM_MAX_SWATCHES; id++) {
    if (wyrm_document_find_swatch (document, id) == NULL)
      return append_swatch (document, (WyrmSwatch){ id, (char *) name, color });
  }
  return NULL;
}

WyrmSwatchId
wyrm_document_ensure_swatch (WyrmDocument *document, WyrmTv tv, uint8_t value)
{
  for (guint i = 0; i < document->swatches->len; i++) {
    if (wyrm_color_value (&wyrm_document_swatch (document, i)->color, tv) == value)
      return wyrm_document_swatch (document, i)->id;
  }

  g_autofree char *name = g_strdup_printf ("$%02X", value);
  const WyrmSwatch *swatch = wyrm_document_add_swatch (
      document, name, wyrm_color_from_value (wyrm_tv_info (tv)->encoding, value));

  return swatch != NULL ? swatch->id : 0;
}

WyrmSprite *
wyrm_document_add_sprite (WyrmDocument *document, WyrmSprite *sprite)
{
  sprite->id = wyrm_ids_unused (document->sprites, offsetof (WyrmSprite, id));
  g_ptr_array_add (document->sprites, sprite);
  return sprite;
}

WyrmScene *
wyrm_document_add_scene (WyrmDocument *document, WyrmScene *scene)
{
  scene->id = wyrm_ids_unused (document->scenes, offsetof (WyrmScene, id));
  g_ptr_array_add (document->scenes, scene);
  return scene;
}

guint
wyrm_document_n_frames (const WyrmDocument *document)
{
  guint count = 0;

  for (guint i = 0; i < document->sprites->len; i++)
    count += wyrm_document_sprite (document, i)->frames->len;
  return count;
}

void
wyrm_document_convert_paths (WyrmDocument *document,
                             WyrmPath (*convert) (WyrmPath path, const char *file),
                             const char *file)
{
  document->game = convert (document->game, file);
  for (WyrmPath *folder = document->game_setup.folders; *folder != NULL; folder++)
    *folder = convert (*folder, file);
  for (guint i = 0; i < document->sprites->len; i++) {
    WyrmSprite *sprite = wyrm_document_sprite (document, i);

    sprite->backdrop.picture = convert (sprite->backdrop.picture, file);
    sprite->underlay.picture = convert (sprite->underlay.picture, file);
  }
  for (guint i = 0; i < document->scenes->len; i++) {
    WyrmBackdrop *backdrop = &wyrm_document_scene (document, i)->backdrop;

    backdrop->picture = convert (backdrop->picture, file);
  }
}
