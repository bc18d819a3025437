#include "edit/wyrm-cursor.h"

#include "edit/wyrm-layer.h"

void
wyrm_cursor_settle (WyrmCursor *cursor, const WyrmDocument *document)
{
  const WyrmSprite *sprite = wyrm_document_find_sprite (document, cursor->sprite);

  if (sprite == NULL)
    sprite = wyrm_document_sprite (document, 0);

  const WyrmClip *clip = wyrm_sprite_find_clip (sprite, cursor->clip);

  if (clip == NULL)
    clip = wyrm_sprite_clip (sprite, 0);

  cursor->sprite = sprite->id;
  cursor->clip = clip->id;
  cursor->step = CLAMP (cursor->step, 0, (int) clip->steps->len - 1);
  cursor->player = CLAMP (cursor->player, 0, wyrm_shape_n_layers (sprite->shape) - 1);
  if (sprite->shape.n_fields == 1)
    cursor->field = WYRM_ALL_FIELDS;
  if (wyrm_document_find_scene (document, cursor->scene) == NULL)
    cursor->scene = 0;

  if (wyrm_document_find_swatch (document, cursor->ink.b) == NULL)
    cursor->ink.a = cursor->ink.b = wyrm_document_swatch (document, 0)->id;
  if (sprite->shape.n_fields == 1 ||
      (cursor->ink.a != 0 && wyrm_document_find_swatch (document, cursor->ink.a) == NULL))
    cursor->ink.a = cursor->ink.b;
}

bool
wyrm_cursor_equal (const WyrmCursor *first, const WyrmCursor *second)
{
  return first->sprite == second->sprite && first->scene == second->scene &&
         first->clip == second->clip && first->step == second->step &&
         first->player == second->player && first->field == second->field &&
         wyrm_cell_equal (first->ink, second->ink);
}
