#include "model/wyrm-sprite.h"

#include "model/wyrm-ids.h"

static void
init_lists (WyrmSprite *sprite)
{
  sprite->frames = g_ptr_array_new_with_free_func ((GDestroyNotify) wyrm_frame_unref);
  sprite->clips = g_ptr_array_new_with_free_func ((GDestroyNotify) wyrm_clip_free);
}

WyrmSprite *
wyrm_sprite_new (const char *name, WyrmShape shape)
{
  WyrmSprite *sprite = g_new0 (WyrmSprite, 1);

  sprite->name = g_strdup (name);
  sprite->shape = shape;
  sprite->origin_x = shape.width / 2;
  sprite->origin_y = shape.height / 2;
  sprite->row_scanlines = 1;
  sprite->pixel_width = shape.kind == WYRM_KIND_PLAYERS ? 2 : wyrm_kinds[shape.kind].pixel_width;
  sprite->never_flipped = !wyrm_kinds[shape.kind].flips;
  init_lists (sprite);
  return sprite;
}

WyrmSprite *
wyrm_sprite_copy (const WyrmSprite *sprite)
{
  WyrmSprite *copy = g_memdup2 (sprite, sizeof *sprite);

  copy->name = g_strdup (sprite->name);
  wyrm_link_ref (copy->link);
  init_lists (copy);
  for (guint i = 0; i < sprite->frames->len; i++)
    g_ptr_array_add (copy->frames, wyrm_frame_ref (wyrm_sprite_frame (sprite, i)));
  for (guint i = 0; i < sprite->clips->len; i++)
    g_ptr_array_add (copy->clips, wyrm_clip_copy (wyrm_sprite_clip (sprite, i)));
  return copy;
}

void
wyrm_sprite_free (WyrmSprite *sprite)
{
  g_free (sprite->name);
  wyrm_link_unref (sprite->link);
  g_ptr_array_unref (sprite->frames);
  g_ptr_array_unref (sprite->clips);
  g_free (sprite);
}

int
wyrm_sprite_frame_index (const WyrmSprite *sprite, WyrmId id)
{
  return wyrm_ids_index (sprite->frames, offsetof (WyrmFrame, id), id);
}

const WyrmFrame *
wyrm_sprite_find_frame (const WyrmSprite *sprite, WyrmId id)
{
  return wyrm_ids_find (sprite->frames, offsetof (WyrmFrame, id), id);
}

WyrmFrame *
wyrm_sprite_edit_frame (WyrmSprite *sprite, guint index)
{
  WyrmFrame *frame = g_ptr_array_index (sprite->frames, index);

  if (!g_atomic_ref_count_compare (&frame->references, 1) || frame->unfitted.result != NULL)
    wyrm_sprite_replace_frame (sprite, index, wyrm_frame_copy (frame));
  return g_ptr_array_index (sprite->frames, index);
}

WyrmFrame *
wyrm_sprite_new_frame (const WyrmSprite *sprite, WyrmSwatchId swatch)
{
  const WyrmRules *rules = &sprite->rules;
  const int copies = rules->copies == WYRM_COPIES_BY_ROW ? WYRM_COPIES_ONE : rules->copies;
  WyrmFrame *frame = wyrm_frame_new (sprite->shape, sprite->pixel_width, swatch);

  for (int i = 0; i < wyrm_frame_n_rows (frame); i++) {
    WyrmRow *row = &frame->rows[i];

    row->copies = copies;
    if (rules->shifts == WYRM_FIXED && sprite->frames->len > 0)
      row->left = wyrm_row_with_width (wyrm_sprite_frame (sprite, 0)->rows[i], row->width).left;
    else
      row->left = MAX (row->left - wyrm_copies_reach (copies) / 2, 0);
  }
  return frame;
}

WyrmId
wyrm_sprite_add_frame (WyrmSprite *sprite, WyrmFrame *frame)
{
  frame->id = wyrm_ids_unused (sprite->frames, offsetof (WyrmFrame, id));
  g_ptr_array_add (sprite->frames, frame);
  return frame->id;
}

void
wyrm_sprite_replace_frame (WyrmSprite *sprite, guint index, WyrmFrame *frame)
{
  WyrmFrame *old = g_ptr_array_index (sprite->frames, index);

  frame->id = old->id;
  g_ptr_array_index (sprite->frames, index) = frame;
  wyrm_frame_unref (old);
}

WyrmClip *
wyrm_sprite_add_clip (WyrmSprite *sprite, const char *name)
{
  WyrmClip *clip = wyrm_clip_new (wyrm_ids_unused (sprite->clips, offsetof (WyrmClip, id)), name);

  g_ptr_array_add (sprite->clips, clip);
  return clip;
}
