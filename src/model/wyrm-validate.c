#include "model/wyrm-validate.h"

#include "model/wyrm-error.h"
#include "model/wyrm-ids.h"
#include "model/wyrm-rules.h"

#include <glib/gi18n.h>

typedef struct {
  const WyrmDocument *document;
  const WyrmDocument *original; /* or NULL */
  bool has_swatch[WYRM_MAX_SWATCHES + 1];
  WyrmPlace *place;
  GError **error;
} Check;

/* Records that the check has reached an item, depth levels down. */
static void
enter (Check *check, int depth, const char *key, guint index)
{
  check->place->depth = depth + 1;
  check->place->path[depth].key = key;
  check->place->path[depth].index = (int) index;
}

/* Returns the set of the items' ids, or NULL if two share one. */
static GHashTable *
collect_ids (Check *check, int depth, const char *key, const GPtrArray *items, size_t id_offset)
{
  g_autoptr (GHashTable) ids = g_hash_table_new (NULL, NULL);

  for (guint i = 0; i < items->len; i++) {
    const WyrmId id = wyrm_ids_get (items, id_offset, i);

    enter (check, depth, key, i);
    if (!g_hash_table_add (ids, GUINT_TO_POINTER (id))) {
      wyrm_fail (check->error, WYRM_ERROR_MALFORMED, _ ("two %s have the id %u; give each its own"),
                 key, id);
      return NULL;
    }
  }
  check->place->depth = depth;
  return g_steal_pointer (&ids);
}

static gboolean
check_count (Check *check, const char *key, guint count, guint least, guint most)
{
  if (count < least)
    return wyrm_fail (check->error, WYRM_ERROR_MALFORMED,
                      _ ("there are no %s; at least one is needed"), key);
  if (count > most)
    return wyrm_fail (check->error, WYRM_ERROR_LIMIT, _ ("there are %u %s, but the limit is %u"),
                      count, key, most);
  return TRUE;
}

static gboolean
check_row (const WyrmFrame *frame, int index, int max_step, GError **error)
{
  const WyrmRow *row = &frame->rows[index];
  const int y = index % frame->shape.height;
  const int player = index / frame->shape.height % frame->shape.n_players;
  const int step = y > 0 ? wyrm_row_position (row) - wyrm_row_position (row - 1) : 0;

  if (row->copies != WYRM_COPIES_ONE && row->width != 1)
    return wyrm_fail (error, WYRM_ERROR_IMPOSSIBLE,
                      _ ("row %d of P%d has copies, which the TIA draws only at single width"),
                      y + 1, player);
  if (!wyrm_row_fits (row, frame->shape.width))
    return wyrm_fail (error, WYRM_ERROR_IMPOSSIBLE,
                      _ ("row %d of P%d lies outside the canvas, which is %d clocks wide"), y + 1,
                      player, frame->shape.width);
  if (step < -WYRM_MAX_STEP || step > max_step)
    return wyrm_fail (error, WYRM_ERROR_IMPOSSIBLE,
                      _ ("row %d of P%d moves by %+d, but one HMOVE reaches only -%d to +%d"),
                      y + 1, player, step, WYRM_MAX_STEP, max_step);
  return TRUE;
}

gboolean
wyrm_frame_validate (const WyrmFrame *frame, int max_step, GError **error)
{
  for (int i = 0; i < wyrm_frame_n_rows (frame); i++) {
    if (!check_row (frame, i, max_step, error))
      return FALSE;
  }
  return TRUE;
}

static gboolean
check_swatch (Check *check, WyrmSwatchId id)
{
  return check->has_swatch[id] ||
         wyrm_fail (check->error, WYRM_ERROR_NOT_FOUND, _ ("no swatch has the id %d"), id);
}

static gboolean
check_frame (Check *check, const WyrmSprite *sprite, const WyrmFrame *frame)
{
  const WyrmShape shape = sprite->shape;

  g_return_val_if_fail (memcmp (&frame->shape, &shape, sizeof shape) == 0, FALSE);

  for (int i = 0; frame->sketch != NULL && i < shape.width * shape.height; i++) {
    const WyrmCell cell = frame->sketch[i];

    enter (check, 2, "sketch", i / shape.width);
    if ((cell.a && !check_swatch (check, cell.a)) || (cell.b && !check_swatch (check, cell.b)))
      return FALSE;
  }
  for (int i = 0; i < wyrm_frame_n_rows (frame); i++) {
    enter (check, 2, "fields", i / shape.height / wyrm_shape_n_tracks (shape));
    enter (check, 3, NULL, i / shape.height % shape.n_players);
    enter (check, 4, NULL, i % shape.height);
    if (!check_swatch (check, frame->rows[i].swatch) ||
        !check_row (frame, i, wyrm_sprite_max_step (sprite), check->error))
      return FALSE;
  }
  return TRUE;
}

static gboolean
check_clip (Check *check, const WyrmSprite *sprite, const WyrmClip *clip, GHashTable *frame_ids)
{
  if (!check_count (check, "steps", clip->steps->len, 1, WYRM_MAX_STEPS))
    return FALSE;
  if (clip->mode == WYRM_CLIP_NEXT && wyrm_sprite_find_clip (sprite, clip->next) == NULL)
    return wyrm_fail (check->error, WYRM_ERROR_NOT_FOUND,
                      _ ("it goes on to the clip with id %u, but there is none"), clip->next);

  for (guint i = 0; i < clip->steps->len; i++) {
    const WyrmStep *step = wyrm_clip_step (clip, i);

    enter (check, 2, "steps", i);
    if (!g_hash_table_contains (frame_ids, GUINT_TO_POINTER (step->frame)))
      return wyrm_fail (check->error, WYRM_ERROR_NOT_FOUND,
                        _ ("step %u shows the frame with id %u, but there is none"), i + 1,
                        step->frame);
    if (sprite->never_flipped && (step->flip_h || step->flip_v))
      return wyrm_fail (check->error, WYRM_ERROR_IMPOSSIBLE,
                        _ ("step %u is flipped, but the sprite is marked as never flipped"), i + 1);
  }
  return TRUE;
}

static gboolean
check_kind (Check *check, const WyrmSprite *sprite)
{
  const WyrmShape shape = sprite->shape;
  const WyrmKindInfo *kind = &wyrm_kinds[shape.kind];
  const char *unsuited = NULL;

  if (kind->pixel_width != 0 && sprite->pixel_width != kind->pixel_width)
    unsuited = "pixel_width";
  else if (!wyrm_kind_allows_width (shape.kind, shape.width))
    unsuited = "width";
  else if (shape.n_players > kind->max_players)
    unsuited = "players";
  else if (shape.n_fields > kind->max_fields)
    unsuited = "fields";
  else if (sprite->row_scanlines > kind->max_row_scanlines)
    unsuited = "row_scanlines";
  else if (!kind->flips && !sprite->never_flipped)
    unsuited = "never_flipped";
  for (WyrmRule rule = 0; rule < WYRM_N_RULES; rule++) {
    if (!wyrm_kind_has_rule (shape.kind, rule) && wyrm_rules_get (&sprite->rules, rule) != 0)
      unsuited = wyrm_rules[rule].id;
  }
  if (unsuited != NULL)
    return wyrm_fail (check->error, WYRM_ERROR_IMPOSSIBLE,
                      _ ("the kind “%s” does not allow this value of “%s”"),
                      wyrm_kind_ids[shape.kind], unsuited);
  if (sprite->rules.player != 0 && shape.n_players > 1)
    return wyrm_fail (check->error, WYRM_ERROR_IMPOSSIBLE,
                      _ ("the rule player=1 is only for a sprite of one player"));
  return TRUE;
}

static gboolean
check_backdrop (Check *check, const WyrmBackdrop *backdrop)
{
  if (backdrop->kind != WYRM_BACKDROP_PLAYFIELD)
    return TRUE;

  const WyrmSprite *sprite = wyrm_document_find_sprite (check->document, backdrop->playfield);

  return (sprite != NULL && sprite->shape.kind == WYRM_KIND_PLAYFIELD) ||
         wyrm_fail (check->error, WYRM_ERROR_NOT_FOUND,
                    _ ("its backdrop is the playfield with id %u, but there is none"),
                    backdrop->playfield);
}

/* The sprite at an index as it was before the edit, if the frames that were valid there still are.
 */
static const WyrmSprite *
comparable_original (const Check *check, guint index)
{
  const WyrmDocument *original = check->original;

  if (original == NULL || index >= original->sprites->len)
    return NULL;

  const WyrmSprite *old = wyrm_document_sprite (original, index);
  const WyrmSprite *sprite = wyrm_document_sprite (check->document, index);

  if (memcmp (&old->shape, &sprite->shape, sizeof old->shape) != 0 ||
      memcmp (&old->rules, &sprite->rules, sizeof old->rules) != 0 ||
      old->pixel_width != sprite->pixel_width || old->never_flipped != sprite->never_flipped)
    return NULL;
  /* Fixed positions are those of the first frame. */
  if (sprite->rules.shifts == WYRM_FIXED && sprite->frames->len > 0 &&
      wyrm_sprite_frame (old, 0) != wyrm_sprite_frame (sprite, 0))
    return NULL;
  return old;
}

static gboolean
check_sprite (Check *check, const WyrmSprite *sprite, const WyrmSprite *old)
{
  const WyrmShape shape = sprite->shape;

  if (shape.width > WYRM_MAX_CANVAS_WIDTH ||
      shape.height * sprite->row_scanlines > WYRM_MAX_SCANLINES)
    return wyrm_fail (check->error, WYRM_ERROR_LIMIT,
                      _ ("the canvas is %d clocks by %d scanlines, but the limit is %d by %d"),
                      shape.width, shape.height * sprite->row_scanlines, WYRM_MAX_CANVAS_WIDTH,
                      WYRM_MAX_SCANLINES);
  if (sprite->origin_x < 0 || sprite->origin_x > shape.width || sprite->origin_y < 0 ||
      sprite->origin_y > shape.height)
    return wyrm_fail (check->error, WYRM_ERROR_LIMIT, _ ("the origin lies outside the canvas"));
  if (!check_kind (check, sprite) || !check_backdrop (check, &sprite->backdrop) ||
      !check_count (check, "frames", sprite->frames->len, 1, WYRM_MAX_FRAMES) ||
      !check_count (check, "clips", sprite->clips->len, 1, WYRM_MAX_CLIPS))
    return FALSE;

  g_autoptr (GHashTable) frame_ids =
      collect_ids (check, 1, "frames", sprite->frames, offsetof (WyrmFrame, id));
  g_autoptr (GHashTable) clip_ids =
      frame_ids ? collect_ids (check, 1, "clips", sprite->clips, offsetof (WyrmClip, id)) : NULL;

  if (clip_ids == NULL)
    return FALSE;
  for (guint i = 0; i < sprite->frames->len; i++) {
    if (old != NULL && i < old->frames->len &&
        wyrm_sprite_frame (old, i) == wyrm_sprite_frame (sprite, i))
      continue;
    enter (check, 1, "frames", i);
    if (!wyrm_rules_check_frame (&sprite->rules, sprite, i, check->error) ||
        !check_frame (check, sprite, wyrm_sprite_frame (sprite, i))) {
      g_prefix_error (check->error, _ ("frame %u: "), i + 1);
      return FALSE;
    }
  }
  for (guint i = 0; i < sprite->clips->len; i++) {
    enter (check, 1, "clips", i);
    if (!check_clip (check, sprite, wyrm_sprite_clip (sprite, i), frame_ids)) {
      g_prefix_error (check->error, _ ("clip “%s”: "), wyrm_sprite_clip (sprite, i)->name);
      return FALSE;
    }
  }
  return TRUE;
}

static gboolean
check_scene (Check *check, const WyrmScene *scene)
{
  if (!check_count (check, "objects", scene->objects->len, 0, WYRM_MAX_OBJECTS) ||
      !check_backdrop (check, &scene->backdrop))
    return FALSE;

  for (guint i = 0; i < scene->objects->len; i++) {
    const WyrmObject *object = wyrm_scene_object (scene, i);
    const WyrmSprite *sprite = wyrm_document_find_sprite (check->document, object->sprite);

    enter (check, 1, "objects", i);
    if (sprite == NULL || wyrm_sprite_find_clip (sprite, object->clip) == NULL)
      return wyrm_fail (check->error, WYRM_ERROR_NOT_FOUND,
                        _ ("object %u shows clip %u of sprite %u, but those ids name no clip"),
                        i + 1, object->clip, object->sprite);
    if (sprite->shape.kind != WYRM_KIND_PLAYERS)
      return wyrm_fail (check->error, WYRM_ERROR_IMPOSSIBLE,
                        _ ("“%s” cannot be an object, because it is not of the kind players"),
                        sprite->name);
  }
  return TRUE;
}

static gboolean
check_lists (Check *check)
{
  const WyrmDocument *document = check->document;

  if (!check_count (check, "swatches", document->swatches->len, 1, WYRM_MAX_SWATCHES) ||
      !check_count (check, "sprites", document->sprites->len, 1, WYRM_MAX_SPRITES) ||
      !check_count (check, "scenes", document->scenes->len, 0, WYRM_MAX_SCENES) ||
      !check_count (check, "frames", wyrm_document_n_frames (document), 0, WYRM_MAX_FRAMES))
    return FALSE;

  for (guint i = 0; i < document->swatches->len; i++) {
    const WyrmSwatchId id = wyrm_document_swatch (document, i)->id;

    enter (check, 0, "swatches", i);
    if (check->has_swatch[id])
      return wyrm_fail (check->error, WYRM_ERROR_MALFORMED,
                        _ ("two %s have the id %u; give each its own"), "swatches", id);
    check->has_swatch[id] = true;
  }

  g_autoptr (GHashTable) sprite_ids =
      collect_ids (check, 0, "sprites", document->sprites, offsetof (WyrmSprite, id));
  g_autoptr (GHashTable) scene_ids =
      sprite_ids ? collect_ids (check, 0, "scenes", document->scenes, offsetof (WyrmScene, id))
                 : NULL;

  return scene_ids != NULL;
}

static gboolean
validate (const WyrmDocument *document, const WyrmDocument *original, WyrmPlace *place,
          GError **error)
{
  WyrmPlace unwanted;
  Check check = { document, original, .place = place ? place : &unwanted, .error = error };

  check.place->depth = 0;
  if (!check_lists (&check))
    return FALSE;
  /* Any frame may use a swatch that has gone. */
  for (guint i = 0; original != NULL && i < original->swatches->len; i++) {
    if (!check.has_swatch[wyrm_document_swatch (original, i)->id])
      check.original = NULL;
  }

  for (guint i = 0; i < document->sprites->len; i++) {
    enter (&check, 0, "sprites", i);
    if (!check_sprite (&check, wyrm_document_sprite (document, i),
                       comparable_original (&check, i))) {
      g_prefix_error (error, _ ("sprite “%s”: "), wyrm_document_sprite (document, i)->name);
      return FALSE;
    }
  }
  for (guint i = 0; i < document->scenes->len; i++) {
    enter (&check, 0, "scenes", i);
    if (!check_scene (&check, wyrm_document_scene (document, i))) {
      g_prefix_error (error, _ ("scene “%s”: "), wyrm_document_scene (document, i)->name);
      return FALSE;
    }
  }
  return TRUE;
}

gboolean
wyrm_document_validate (const WyrmDocument *document, WyrmPlace *place, GError **error)
{
  return validate (document, NULL, place, error);
}

gboolean
wyrm_document_validate_edit (const WyrmDocument *document, const WyrmDocument *original,
                             GError **error)
{
  return validate (document, original, NULL, error);
}
