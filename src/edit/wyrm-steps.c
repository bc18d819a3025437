#include "edit/wyrm-steps.h"

#include <math.h>

void
wyrm_steps_insert_blank (WyrmSprite *sprite, WyrmClip *clip, int index)
{
  const WyrmStep *model = wyrm_clip_step (clip, index);
  WyrmFrame *frame = wyrm_frame_copy (wyrm_sprite_find_frame (sprite, model->frame));
  const int background_rows = wyrm_kinds[frame->shape.kind].has_background * frame->shape.height;

  g_clear_pointer (&frame->sketch, g_free);
  frame->unfitted.is_due = false;
  g_clear_pointer (&frame->protection, g_free);
  for (int i = 0; i < wyrm_frame_n_rows (frame) - background_rows; i++) {
    frame->rows[i].bits = 0;
    frame->rows[i].pinned = false;
  }

  const WyrmStep step = { .frame = wyrm_sprite_add_frame (sprite, frame),
                          .hold = model->hold,
                          .hold_50hz = model->hold_50hz };

  g_array_insert_val (clip->steps, index + 1, step);
}

void
wyrm_steps_duplicate (WyrmSprite *sprite, WyrmClip *clip, int first, int last, bool copy_frames)
{
  for (int i = first; i <= last; i++) {
    WyrmStep step = *wyrm_clip_step (clip, i);

    if (copy_frames)
      step.frame = wyrm_sprite_add_frame (
          sprite, wyrm_frame_copy (wyrm_sprite_find_frame (sprite, step.frame)));
    g_array_insert_val (clip->steps, last + 1 + i - first, step);
  }
}

/* Removes steps, and those of their frames that no other step shows. */
static void
remove_steps (WyrmSprite *sprite, WyrmClip *clip, int first, int last)
{
  g_autoptr (GHashTable) orphans = g_hash_table_new (NULL, NULL);

  for (int i = first; i <= last; i++)
    g_hash_table_add (orphans, GUINT_TO_POINTER (wyrm_clip_step (clip, i)->frame));
  g_array_remove_range (clip->steps, first, last - first + 1);

  for (guint c = 0; c < sprite->clips->len; c++) {
    const WyrmClip *other = wyrm_sprite_clip (sprite, c);

    for (guint i = 0; i < other->steps->len; i++)
      g_hash_table_remove (orphans, GUINT_TO_POINTER (wyrm_clip_step (other, i)->frame));
  }
  for (guint i = sprite->frames->len; i-- > 0;) {
    if (g_hash_table_contains (orphans, GUINT_TO_POINTER (wyrm_sprite_frame (sprite, i)->id)))
      g_ptr_array_remove_index (sprite->frames, i);
  }
}

void
wyrm_steps_delete (WyrmSprite *sprite, WyrmClip *clip, int first, int last)
{
  if (last - first + 1 == (int) clip->steps->len)
    wyrm_steps_insert_blank (sprite, clip, last);
  remove_steps (sprite, clip, first, last);
}

void
wyrm_steps_move (WyrmClip *clip, int first, int last, int to)
{
  const guint count = last - first + 1;
  g_autofree WyrmStep *moved = g_memdup2 (wyrm_clip_step (clip, first), count * sizeof *moved);

  g_array_remove_range (clip->steps, first, count);
  g_array_insert_vals (clip->steps, to, moved, count);
}

void
wyrm_steps_reverse (WyrmClip *clip, int first, int last)
{
  for (; first < last; first++, last--) {
    const WyrmStep step = *wyrm_clip_step (clip, first);

    *wyrm_clip_step (clip, first) = *wyrm_clip_step (clip, last);
    *wyrm_clip_step (clip, last) = step;
  }
}

void
wyrm_steps_match_pace (WyrmClip *clip)
{
  long at_60hz = 0, at_50hz = 0;

  for (guint i = 0; i < clip->steps->len; i++) {
    WyrmStep *step = wyrm_clip_step (clip, i);

    at_60hz += step->hold;

    const long hold = MAX (lround ((double) at_60hz * 50 / 60) - at_50hz, 1);

    at_50hz += hold;
    step->hold_50hz = hold == step->hold ? 0 : hold;
  }
}

/* Switches the scene objects that show this clip of the sprite to the clip `heir`, or removes them
 * if heir is 0. A clip of 0 matches every clip. */
static void
release_objects (WyrmDocument *document, WyrmId sprite, WyrmId clip, WyrmId heir)
{
  for (guint s = 0; s < document->scenes->len; s++) {
    WyrmScene *scene = wyrm_document_scene (document, s);

    for (guint i = scene->objects->len; i-- > 0;) {
      WyrmObject *object = wyrm_scene_object (scene, i);

      if (object->sprite != sprite || (clip != 0 && object->clip != clip))
        continue;
      if (heir != 0)
        object->clip = heir;
      else
        g_array_remove_index (scene->objects, i);
    }
  }
}

void
wyrm_steps_delete_clip (WyrmDocument *document, WyrmSprite *sprite, WyrmClip *clip)
{
  const WyrmId id = clip->id;

  g_return_if_fail (sprite->clips->len > 1);

  remove_steps (sprite, clip, 0, (int) clip->steps->len - 1);
  g_ptr_array_remove (sprite->clips, clip);
  for (guint i = 0; i < sprite->clips->len; i++) {
    WyrmClip *other = wyrm_sprite_clip (sprite, i);

    if (other->next == id) {
      other->mode = WYRM_CLIP_LOOP;
      other->next = 0;
    }
  }
  release_objects (document, sprite->id, id, wyrm_sprite_clip (sprite, 0)->id);
}

static void
release_backdrop (WyrmBackdrop *backdrop, WyrmId playfield)
{
  if (backdrop->kind == WYRM_BACKDROP_PLAYFIELD && backdrop->playfield == playfield)
    *backdrop = (WyrmBackdrop){ 0 };
}

void
wyrm_steps_delete_sprite (WyrmDocument *document, WyrmSprite *sprite)
{
  g_return_if_fail (document->sprites->len > 1);

  release_objects (document, sprite->id, 0, 0);
  for (guint i = 0; i < document->sprites->len; i++)
    release_backdrop (&wyrm_document_sprite (document, i)->backdrop, sprite->id);
  for (guint i = 0; i < document->scenes->len; i++)
    release_backdrop (&wyrm_document_scene (document, i)->backdrop, sprite->id);
  g_ptr_array_remove (document->sprites, sprite);
}
