/* Commands on whole sprites, clips and scenes. */
#include "app/workspace/wyrm-commands.h"

#include "edit/wyrm-reshape.h"
#include "edit/wyrm-steps.h"
#include "edit/wyrm-template.h"

#include <glib/gi18n.h>

static void
go_to_sprite (WyrmTransaction *edit, const WyrmSprite *sprite)
{
  edit->cursor =
      (WyrmCursor){ .sprite = sprite->id, .field = WYRM_ALL_FIELDS, .ink = edit->cursor.ink };
}

static void
add_sprite (WyrmTransaction *edit, int value)
{
  g_autofree char *name = wyrm_template_name_sprite (edit->document);

  go_to_sprite (edit, wyrm_template_add_similar_sprite (edit->document, name, edit->sprite));
}

static void
duplicate_sprite (WyrmTransaction *edit, int value)
{
  WyrmSprite *copy = wyrm_document_add_sprite (edit->document, wyrm_sprite_copy (edit->sprite));
  g_autofree char *name = g_strdup_printf (_ ("%s copy"), copy->name);

  g_clear_pointer (&copy->link, wyrm_link_unref);
  wyrm_transaction_rename (&copy->name, name);
  go_to_sprite (edit, copy);
}

static bool
has_other_sprites (const WyrmTransaction *edit)
{
  return edit->document->sprites->len > 1;
}

static void
delete_sprite (WyrmTransaction *edit, int value)
{
  wyrm_steps_delete_sprite (edit->document, edit->sprite);
  go_to_sprite (edit, wyrm_document_sprite (edit->document, 0));
}

static void
go_to_clip (WyrmTransaction *edit, const WyrmClip *clip)
{
  edit->cursor.clip = clip->id;
  edit->cursor.step = 0;
}

/* A new clip starts from the selected steps, sharing their frames or with copies of them. */
static void
add_clip (WyrmTransaction *edit, int copy_frames)
{
  g_autofree char *name = g_strdup_printf (_ ("clip %u"), edit->sprite->clips->len + 1);
  WyrmClip *clip = wyrm_sprite_add_clip (edit->sprite, name);
  const int count = edit->last_step - edit->first_step + 1;

  g_array_append_vals (clip->steps, wyrm_clip_step (edit->clip, edit->first_step), count);
  if (copy_frames) {
    wyrm_steps_duplicate (edit->sprite, clip, 0, count - 1, true);
    wyrm_steps_delete (edit->sprite, clip, 0, count - 1);
  }
  go_to_clip (edit, clip);
}

static bool
has_other_clips (const WyrmTransaction *edit)
{
  return edit->sprite->clips->len > 1;
}

static void
delete_clip (WyrmTransaction *edit, int value)
{
  wyrm_steps_delete_clip (edit->document, edit->sprite, edit->clip);
  go_to_clip (edit, wyrm_sprite_clip (edit->sprite, 0));
}

static guint
clip_index (const WyrmTransaction *edit)
{
  guint index = 0;

  g_ptr_array_find (edit->sprite->clips, edit->clip, &index);
  return index;
}

static void
go_by_clips (WyrmTransaction *edit, int clips)
{
  const guint count = edit->sprite->clips->len;

  go_to_clip (edit, wyrm_sprite_clip (edit->sprite, (clip_index (edit) + count + clips) % count));
}

static void
make_clip_first (WyrmTransaction *edit, int value)
{
  GPtrArray *clips = edit->sprite->clips;

  g_ptr_array_insert (clips, 0, g_ptr_array_steal_index (clips, clip_index (edit)));
}

static void
swap_players (WyrmTransaction *edit, int value)
{
  wyrm_reshape_swap_players (edit->sprite);
}

static void
add_scene (WyrmTransaction *edit, int value)
{
  g_autofree char *name = g_strdup_printf (_ ("scene %u"), edit->document->scenes->len + 1);

  edit->cursor.scene = wyrm_document_add_scene (edit->document, wyrm_scene_new (name))->id;
}

static bool
is_in_scene (const WyrmTransaction *edit)
{
  return edit->cursor.scene != 0;
}

static void
delete_scene (WyrmTransaction *edit, int value)
{
  g_ptr_array_remove (edit->document->scenes,
                      wyrm_document_find_scene (edit->document, edit->cursor.scene));
}

const WyrmCommand wyrm_sprite_commands[] = {
  { "add-sprite", N_ ("Add Sprite"), add_sprite, .for_scenes = true },
  { "duplicate-sprite", N_ ("Duplicate Sprite"), .run = duplicate_sprite },
  { "delete-sprite", N_ ("Delete Sprite"), delete_sprite, .is_enabled = has_other_sprites },
  { "add-clip", N_ ("Add Clip"), add_clip, .value = true },
  { "add-linked-clip", N_ ("Add Clip"), add_clip, .value = false },
  { "delete-clip", N_ ("Delete Clip"), delete_clip, .is_enabled = has_other_clips },
  { "previous-clip", NULL, go_by_clips, -1, .is_enabled = has_other_clips },
  { "next-clip", NULL, go_by_clips, +1, .is_enabled = has_other_clips },
  { "first-clip", N_ ("Make Clip First"), make_clip_first, .is_enabled = has_other_clips },
  { "swap-players", N_ ("Swap Players"), swap_players,
    .is_enabled = wyrm_transaction_has_two_players },
  { "add-scene", N_ ("Add Scene"), add_scene, .for_scenes = true },
  { "delete-scene", N_ ("Delete Scene"), delete_scene, .is_enabled = is_in_scene,
    .for_scenes = true },
  { 0 },
};
